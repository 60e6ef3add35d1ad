//! The counts of a search.

use std::collections::BTreeMap;

use hull_parity::{Excuse, PathKind, Ruling, Verdict};
use serde::Serialize;

/// What became of the mutants so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// How many ran.
    pub runs: u64,
    /// How many of them failed on some path.
    pub failed: u64,
    /// How many others were inconclusive, by their first reason.
    pub inconclusive: BTreeMap<Excuse, u64>,
    /// The arms of matches, switches, conditionals and loops that the program has.
    pub arms: usize,
    /// How many of them the recorded steps take.
    pub arms_recorded: usize,
    /// How many of them the recorded steps and the mutants take.
    pub arms_reached: usize,
    /// For each path, the mutants that it ran and the worst verdict among them.
    #[serde(skip)]
    pub(super) paths: BTreeMap<PathKind, (u64, Verdict)>,
}

impl Tally {
    /// The part of the mutants that was inconclusive, from 0 to 1.
    pub fn inconclusive_share(&self) -> f64 {
        self.inconclusive.values().sum::<u64>() as f64 / self.runs.max(1) as f64
    }

    /// Adds the counts of another search.
    pub fn add(&mut self, other: &Self) {
        self.runs += other.runs;
        self.failed += other.failed;
        self.arms += other.arms;
        self.arms_recorded += other.arms_recorded;
        self.arms_reached += other.arms_reached;
        for (&excuse, count) in &other.inconclusive {
            *self.inconclusive.entry(excuse).or_default() += count;
        }
        other.paths.iter().for_each(|(&path, &(runs, verdict))| self.note(path, runs, verdict));
    }

    /// Counts a mutant that `ran` on these paths, with the rulings on those that did not hold.
    pub(super) fn count(
        &mut self,
        ran: &[PathKind],
        rulings: impl IntoIterator<Item = (Ruling, Vec<PathKind>)>,
    ) {
        self.runs += 1;
        ran.iter().for_each(|&path| self.note(path, 1, Verdict::Pass));
        let rulings = rulings.into_iter().map(|(ruling, paths)| {
            paths.into_iter().for_each(|path| self.note(path, 0, ruling.verdict()));
            ruling
        });
        match rulings.min() {
            Some(Ruling::Blamed(_)) => self.failed += 1,
            Some(Ruling::Excused(excuse)) => *self.inconclusive.entry(excuse).or_default() += 1,
            None => {}
        }
    }

    fn note(&mut self, path: PathKind, runs: u64, verdict: Verdict) {
        let (total, worst) = self.paths.entry(path).or_default();
        (*total, *worst) = (*total + runs, verdict.max(*worst));
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total.add(&tally));
        total
    }
}
