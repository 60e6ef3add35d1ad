//! Where two observations differ.

use std::collections::BTreeSet;
use std::fmt;

use hull_evm::{Address, Images, Word};
use serde::{Deserialize, Serialize};

use crate::{Changes, Expectation, ExpectedStatus, Observation, Outcome};

/// A compared part of an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// How the step ended.
    Status,
    /// What it returned or reverted with.
    Output,
    /// Its logs.
    Logs,
    /// The storage that it changed.
    Storage,
    /// The balances that it changed.
    Balances,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Status => "status",
            Self::Output => "output",
            Self::Logs => "logs",
            Self::Storage => "storage",
            Self::Balances => "balances",
        })
    }
}

impl Expectation {
    /// Every field of `seen`, or `None` if it did not finish.
    pub fn exactly(seen: &Observation) -> Option<Self> {
        let status = match seen.status {
            Outcome::Success => ExpectedStatus::Success,
            Outcome::Revert => ExpectedStatus::Revert,
            Outcome::Halt => ExpectedStatus::Halt,
            Outcome::Invalid => ExpectedStatus::Invalid,
            Outcome::OutOfFuel => return None,
        };
        Some(Self {
            status: Some(status),
            output: Some(seen.output.clone().into()),
            logs: Some(seen.logs.clone()),
            storage: Some(seen.storage.clone()),
            balances: Some(seen.balances.clone()),
        })
    }

    /// The fields that are given, and that `seen` does not have.
    #[inline]
    pub fn missed(&self, seen: &Observation) -> impl Iterator<Item = Field> + use<> {
        let misses = [
            (Field::Status, self.status.is_some_and(|status| !status.admits(seen.status))),
            (Field::Output, self.output.as_ref().is_some_and(|output| output[..] != seen.output)),
            (Field::Logs, self.logs.as_ref().is_some_and(|logs| *logs != seen.logs)),
            (Field::Storage, self.storage.as_ref().is_some_and(|storage| *storage != seen.storage)),
            (Field::Balances, self.balances.as_ref().is_some_and(|balances| *balances != seen.balances)),
        ];
        misses.into_iter().filter_map(|(field, missed)| missed.then_some(field))
    }

    /// Whether `seen` has every field that is given.
    #[inline]
    pub fn is_met(&self, seen: &Observation) -> bool {
        self.missed(seen).next().is_none()
    }
}

impl Observation {
    /// Whether the two are the same in every compared field.
    #[inline]
    pub fn agrees(&self, other: &Self) -> bool {
        self.status == other.status
            && self.output == other.output
            && self.logs == other.logs
            && self.storage == other.storage
            && self.balances == other.balances
    }

    /// Whether two worlds that were alike before these transactions still have the same storage and balances.
    pub(crate) fn leaves_same_state(&self, other: &Self) -> bool {
        (self.status == Outcome::Invalid) == (other.status == Outcome::Invalid)
            && self.storage == other.storage
            && self.balances == other.balances
    }
}

/// The code that a path with the images `to` must deploy, where one with the images `from` deployed `code`.
pub(crate) fn translate_code(code: &[u8], from: &Images, to: &Images, actual: &[u8]) -> Vec<u8> {
    let starts = from.iter().filter(|(_, image)| !image.bytes.is_empty() && code.starts_with(&image.bytes));
    let translations = starts.map(|(id, image)| {
        let translated = [&to.get(id).bytes[..], &code[image.bytes.len()..]].concat();
        // Two objects may share an image on one backend and not on another.
        (image.bytes.len(), translated == actual, translated)
    });
    translations.max().map_or_else(|| code.to_vec(), |(.., translated)| translated)
}

/// The words of an output or of log data. Four bytes too many are taken for a selector, which comes first.
pub(crate) fn words(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (selector, rest) = bytes.split_at(if bytes.len() % 32 == 4 { 4 } else { 0 });
    selector.chunks(4).chain(rest.chunks(32))
}

/// The smallest part of an observation that evidence can excuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Status,
    /// The output's length, and with it all its words.
    OutputLength,
    OutputWord(usize),
    /// The number of logs, and with it all of them.
    LogCount,
    /// A log's number of topics or length of data, and with them the whole log.
    LogShape(usize),
    LogAddress(usize),
    LogTopic(usize, usize),
    LogWord(usize, usize),
    Slot((Address, Word)),
    /// The slots that only the second observation changed.
    OtherSlots,
    Balance(Address),
    /// The balances that only the second observation changed.
    OtherBalances,
}

impl Place {
    pub(super) fn field(self) -> Field {
        match self {
            Self::Status => Field::Status,
            Self::OutputLength | Self::OutputWord(_) => Field::Output,
            Self::LogCount
            | Self::LogShape(_)
            | Self::LogAddress(_)
            | Self::LogTopic(..)
            | Self::LogWord(..) => Field::Logs,
            Self::Slot(_) | Self::OtherSlots => Field::Storage,
            Self::Balance(_) | Self::OtherBalances => Field::Balances,
        }
    }
}

/// The places at which `other` differs from `base`.
pub(super) fn places(base: &Observation, other: &Observation) -> BTreeSet<Place> {
    let mut places = BTreeSet::new();
    if base.status != other.status {
        places.insert(Place::Status);
    }
    if base.output.len() == other.output.len() {
        places.extend(unequal(words(&base.output), words(&other.output)).map(Place::OutputWord));
    } else {
        places.insert(Place::OutputLength);
    }
    if base.logs.len() == other.logs.len() {
        for (log, (a, b)) in base.logs.iter().zip(&other.logs).enumerate() {
            if (a.topics.len(), a.data.len()) != (b.topics.len(), b.data.len()) {
                places.insert(Place::LogShape(log));
                continue;
            }
            places.extend((a.address != b.address).then_some(Place::LogAddress(log)));
            places.extend(unequal(a.topics.iter(), b.topics.iter()).map(|topic| Place::LogTopic(log, topic)));
            places.extend(unequal(words(&a.data), words(&b.data)).map(|word| Place::LogWord(log, word)));
        }
    } else {
        places.insert(Place::LogCount);
    }
    places.extend(changed(&base.storage, &other.storage, Place::Slot, Place::OtherSlots));
    places.extend(changed(&base.balances, &other.balances, Place::Balance, Place::OtherBalances));
    places
}

fn unequal<T: PartialEq>(
    a: impl Iterator<Item = T>,
    b: impl Iterator<Item = T>,
) -> impl Iterator<Item = usize> {
    a.zip(b).enumerate().filter_map(|(index, (a, b))| (a != b).then_some(index))
}

fn changed<K: Ord + Copy>(
    base: &Changes<K>,
    other: &Changes<K>,
    at_key: fn(K) -> Place,
    elsewhere: Place,
) -> impl Iterator<Item = Place> {
    let keys = base.differing_keys(other).into_iter();
    keys.map(move |key| if base.get(key).is_some() { at_key(key) } else { elsewhere })
}
