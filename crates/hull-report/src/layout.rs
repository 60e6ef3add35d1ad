//! The parts of a report that the terminal and the page lay out alike.

use std::collections::BTreeMap;

use alloy_primitives::hex;
use hull_parity::{
    Against, Blame, Discrepancy, FixtureReport, Incident, Mismatch, Outcome, PathKind, PathReport, Row, abi,
};

/// The most hex digits of calldata on a line: a selector and three words.
const MOST_DIGITS: usize = 8 + 3 * 64;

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
    /// The tables of a discrepancy. One longer than `most_rows` keeps the status, and each row that differs
    /// with its neighbours.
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
        let near_difference =
            |index: usize| all[index.saturating_sub(1)..].iter().take(3).any(|row| row.differs);
        let worth_showing = |&index: &usize| all.len() <= most_rows || index == 0 || near_difference(index);
        let rows: Vec<_> =
            (0..all.len()).filter(worth_showing).take(most_rows).map(|it| all[it].clone()).collect();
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
