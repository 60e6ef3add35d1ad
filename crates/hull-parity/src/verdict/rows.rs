//! A mismatch laid out as a table: expected beside observed, word by word.

use alloy_primitives::hex;
use hull_evm::Word;

use super::compare::words;
use super::{Against, Field, Mismatch};
use crate::{Changes, Log};

/// One line of the table. A side that has nothing at this place is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Such as `status`, `output[2]` or `log[0].topic[1]`.
    pub place: String,
    /// What should be there.
    pub expected: Option<String>,
    /// What is there.
    pub observed: Option<String>,
    /// Whether that is a difference.
    pub differs: bool,
}

/// Each word of an output without its leading zeros, and a selector or a short last word byte for byte.
pub fn show_words(bytes: &[u8]) -> impl Iterator<Item = String> {
    words(bytes).map(show_word)
}

fn show_word(bytes: &[u8]) -> String {
    if bytes.len() == 32 { format!("{:#x}", Word::from_be_slice(bytes)) } else { hex::encode_prefixed(bytes) }
}

#[derive(Default)]
struct Table(Vec<Row>);

impl Mismatch {
    /// The status, then every word of each field that differs.
    pub fn rows(&self) -> Vec<Row> {
        let Self { expected, observed, .. } = self;
        let cause = if observed.cause.is_empty() { String::new() } else { format!(" ({})", observed.cause) };
        let mut table = Table(vec![Row {
            place: "status".to_owned(),
            expected: expected.status.map(|status| status.name().to_owned()),
            observed: Some(format!("{}{cause}", observed.status)),
            differs: self.fields.contains(&Field::Status),
        }]);
        if let Against::Reference(fuel) = self.against {
            table.pair("fuel".to_owned(), Some(fuel.to_string()), Some(observed.cost.to_string()));
        }
        let differs = |field| self.fields.contains(&field);
        if let Some(output) = expected.output.as_ref().filter(|_| differs(Field::Output)) {
            table.bytes("output", output, &observed.output);
        }
        if let Some(logs) = expected.logs.as_ref().filter(|_| differs(Field::Logs)) {
            for index in 0..logs.len().max(observed.logs.len()) {
                table.log(index, logs.get(index), observed.logs.get(index));
            }
        }
        if let Some(storage) = expected.storage.as_ref().filter(|_| differs(Field::Storage)) {
            table.changes(storage, &observed.storage, |(account, slot)| {
                format!("storage[{account:#}][{slot:#x}]")
            });
        }
        if let Some(balances) = expected.balances.as_ref().filter(|_| differs(Field::Balances)) {
            table.changes(balances, &observed.balances, |account| format!("balance[{account:#x}]"));
        }
        table.0
    }
}

impl Table {
    fn pair(&mut self, place: String, expected: Option<String>, observed: Option<String>) {
        self.0.push(Row { differs: expected != observed, place, expected, observed });
    }

    fn bytes(&mut self, name: &str, expected: &[u8], observed: &[u8]) {
        if expected.len() != observed.len() {
            let length = |bytes: &[u8]| Some(format!("{} bytes", bytes.len()));
            self.pair(format!("{name} length"), length(expected), length(observed));
        }
        self.sequence(name, words(expected).collect(), words(observed).collect());
    }

    fn sequence(&mut self, name: &str, expected: Vec<&[u8]>, observed: Vec<&[u8]>) {
        for index in 0..expected.len().max(observed.len()) {
            let (expected, observed) = (expected.get(index).copied(), observed.get(index).copied());
            self.0.push(Row {
                place: format!("{name}[{index}]"),
                expected: expected.map(show_word),
                observed: observed.map(show_word),
                differs: expected != observed,
            });
        }
    }

    fn log(&mut self, index: usize, expected: Option<&Log>, observed: Option<&Log>) {
        fn topics(log: Option<&Log>) -> Vec<&[u8]> {
            log.iter().flat_map(|log| &log.topics).map(|topic| &topic[..]).collect()
        }
        fn data(log: Option<&Log>) -> &[u8] {
            log.map_or(&[], |log| &log.data)
        }
        let address = |log: Option<&Log>| log.map(|log| format!("{:#x}", log.address));
        self.pair(format!("log[{index}].address"), address(expected), address(observed));
        self.sequence(&format!("log[{index}].topic"), topics(expected), topics(observed));
        self.bytes(&format!("log[{index}].data"), data(expected), data(observed));
    }

    fn changes<K: Ord + Copy>(
        &mut self,
        expected: &Changes<K>,
        observed: &Changes<K>,
        place: impl Fn(K) -> String,
    ) {
        let show =
            |value: Option<Word>| Some(value.map_or("unchanged".to_owned(), |value| format!("{value:#x}")));
        for key in expected.differing_keys(observed) {
            self.pair(place(key), show(expected.get(key)), show(observed.get(key)));
        }
    }
}
