//! The parts of a report that the terminal and the page lay out alike.

use std::collections::BTreeMap;

use alloy_primitives::hex;
use hull_parity::{
    Against, Blame, Discrepancy, FixtureReport, Incident, Mismatch, Outcome, PathKind, PathReport, Row, abi,
};

/// The most hex digits of calldata on a line: a selector and three words.
const MOST_DIGITS: usize = 8 + 3 * 64;
/// The most rows on end, in a long table, of what only one side has.
const MOST_ONE_SIDED: usize = 3;

/// Expected beside observed, for the paths that went wrong in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The paths.
    pub paths: Vec<PathKind>,
    /// The heading of the expected side, which says where that comes from.
    pub expected: &'static str,
    /// The rows to show.
    pub rows: Vec<Row>,
    /// How many more there are.
    pub left_out: usize,
    /// The decoded reason, if the paths reverted with one.
    pub reverted_with: Option<String>,
}

impl Table {
    /// The tables of a discrepancy. One longer than `most_rows` keeps the status, each row that differs
    /// with its neighbours, and the start of what only one side has.
    pub fn of(discrepancy: &Discrepancy, most_rows: usize) -> Vec<Self> {
        let mut groups: Vec<(&Mismatch, Vec<Row>, Vec<PathKind>)> = Vec::new();
        for mismatch in &discrepancy.mismatches {
            let rows = mismatch.rows();
            match groups
                .iter_mut()
                .find(|(first, same, _)| first.against == mismatch.against && *same == rows)
            {
                Some((.., paths)) => paths.push(mismatch.path),
                None => groups.push((mismatch, rows, vec![mismatch.path])),
            }
        }
        groups
            .into_iter()
            .map(|(mismatch, rows, paths)| Self::new(mismatch, &rows, paths, most_rows))
            .collect()
    }

    fn new(mismatch: &Mismatch, all: &[Row], paths: Vec<PathKind>, most_rows: usize) -> Self {
        let rows = worth_showing(all, most_rows);
        let expected = match mismatch.against {
            Against::Expectation => "expected",
            Against::Core => "expected (core)",
            Against::Reference(_) => "expected (reference)",
        };
        let reverted = mismatch.observed.status == Outcome::Revert;
        let reverted_with = reverted.then(|| abi::describe_revert(&mismatch.observed.output)).flatten();
        Self { paths, expected, left_out: all.len() - rows.len(), rows, reverted_with }
    }
}

fn worth_showing(all: &[Row], most_rows: usize) -> Vec<Row> {
    let near_difference = |index: usize| all[index.saturating_sub(1)..].iter().take(3).any(|row| row.differs);
    let one_sided = |row: &Row| row.expected.is_none() || row.observed.is_none();
    let deep_in_surplus = |index: usize| {
        index.checked_sub(MOST_ONE_SIDED).is_some_and(|start| all[start..=index].iter().all(one_sided))
    };
    let is_shown = |&index: &usize| {
        all.len() <= most_rows || index == 0 || near_difference(index) && !deep_in_surplus(index)
    };
    (0..all.len()).filter(is_shown).take(most_rows).map(|it| all[it].clone()).collect()
}

/// An incident's step in one line, not yet escaped: `call f(1) from 0x… with 5 wei`.
pub fn describe_step(Incident { step, call, .. }: &Incident) -> String {
    let data = call.clone().unwrap_or_else(|| match step.data.get(..MOST_DIGITS / 2) {
        Some(start) if start.len() < step.data.len() => {
            format!("{}… ({} bytes)", hex::encode_prefixed(start), step.data.len())
        }
        _ => hex::encode_prefixed(&step.data),
    });
    let mut line = format!("{} {data} from {:#x}", step.kind.name(), step.from);
    line.extend(step.to.map(|to| format!(" to {to:#x}")));
    line.extend((!step.value.is_zero()).then(|| format!(" with {} wei", step.value)));
    line
}

/// The steps that a path ran, if any: `7`, or `3/7` if the others were not compared.
pub fn steps_run(path: &PathReport) -> Option<String> {
    match (path.steps, path.not_compared) {
        (0, _) => None,
        (steps, 0) => Some(steps.to_string()),
        (steps, left) => Some(format!("{steps}/{}", steps.saturating_add(left))),
    }
}

/// The backends that gave no code for a fixture, by reason and blame.
pub fn uncompiled(fixture: &FixtureReport) -> BTreeMap<(&str, Option<Blame>), Vec<PathKind>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (&kind, path) in fixture.paths.iter().filter(|(_, path)| path.compile_failure.is_some()) {
        groups.entry((path.reason.as_deref().unwrap_or_default(), path.blame)).or_default().push(kind);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_table_keeps_what_tells_the_sides_apart() {
        let row = |index: usize| {
            let observed = (index < 40).then(|| u8::from(index == 20).to_string());
            let expected = Some("0".to_owned());
            Row { place: index.to_string(), differs: observed != expected, expected, observed }
        };
        let kept = |count| {
            let rows = worth_showing(&(0..count).map(row).collect::<Vec<_>>(), 24);
            rows.into_iter().map(|row| row.place).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(kept(3), "0 1 2");
        assert_eq!(kept(100), "0 19 20 21 39 40 41 42");
    }
}
