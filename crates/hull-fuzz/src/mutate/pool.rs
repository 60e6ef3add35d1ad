//! What a search has learnt of one fixture, and which seeds it visits next.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

use super::Tally;
use super::feedback::Coverage;
use super::runner::Harvest;
use super::seed::Seed;
use super::witness::{Symptom, Witness};

/// The mutants of a first visit, which is short so that a short search still meets every seed.
const FIRST_VISIT: u64 = 8;
/// The mutants of a later visit.
const VISIT: u64 = 64;
/// The [work](super::seed::Seed::work) of a common mutant. Costlier seeds get fewer.
const COMMON_WORK: u64 = 200;
/// Each seed keeps a world, so their number is bounded.
const MOST_SEEDS: usize = 4096;

/// Some mutants of one seed.
pub(super) struct Visit {
    /// Counts the fixture's visits, and so names the visit's random numbers.
    pub(super) number: u64,
    pub(super) seed: usize,
    /// Counts the visits to this seed.
    pub(super) turn: usize,
    pub(super) runs: u64,
    /// Which of the seed's single changes are due.
    pub(super) edits: Range<usize>,
}

/// A seed's place in the queue, in which the one that has had the least work comes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    work: u64,
    seed: usize,
    turn: usize,
    edits: usize,
}

pub(super) struct Pool {
    pub(super) seeds: Vec<Seed>,
    pub(super) coverage: Coverage,
    pub(super) confirmed: BTreeSet<Symptom>,
    pub(super) tally: Tally,
    reported: BTreeSet<Symptom>,
    queue: BinaryHeap<Reverse<Ticket>>,
    visits: u64,
}

impl Pool {
    pub(super) fn new(seeds: Vec<Seed>, coverage: Coverage) -> Self {
        let queue = (0..seeds.len()).map(|seed| Reverse(Ticket { seed, ..Ticket::default() })).collect();
        let (confirmed, reported, tally) = Default::default();
        Self { seeds, coverage, confirmed, tally, reported, queue, visits: 0 }
    }

    /// Visits for at most `runs` mutants, and for fewer if they are costly.
    pub(super) fn plan(&mut self, mut runs: u64) -> Vec<Visit> {
        let (mut visits, mut work_left) = (Vec::new(), runs * COMMON_WORK);
        while runs > 0
            && work_left > 0
            && let Some(Reverse(Ticket { work, seed, turn, edits })) = self.queue.pop()
        {
            let each = self.seeds[seed].work();
            let most = if turn == 0 { FIRST_VISIT } else { VISIT };
            let taken = (VISIT * 4 * COMMON_WORK / each).clamp(1, most).min(runs);
            // A seed that affords one mutant a visit takes turns between the two kinds.
            let edits = edits..edits + (taken as usize + turn % 2) / 2;
            (runs, work_left) = (runs - taken, work_left.saturating_sub(taken * each));
            self.queue.push(Reverse(Ticket {
                work: work + taken * each,
                seed,
                turn: turn + 1,
                edits: edits.end,
            }));
            self.visits += 1;
            visits.push(Visit { number: self.visits, seed, turn, runs: taken, edits });
        }
        visits
    }

    /// Takes in a batch's results, and gives its witnesses of symptoms that are new.
    pub(super) fn absorb(&mut self, harvest: Harvest, coverage: &Coverage) -> Vec<Witness> {
        self.tally.add(&harvest.tally);
        self.coverage.add_arms(coverage);
        self.confirmed.extend(harvest.confirmed);
        for (seed, novelty) in harvest.seeds {
            if self.coverage.add(&novelty) && self.seeds.len() < MOST_SEEDS {
                self.queue.push(Reverse(Ticket { seed: self.seeds.len(), ..Ticket::default() }));
                self.seeds.push(seed);
            }
        }
        harvest.witnesses.into_iter().filter(|witness| self.is_new(witness.symptom())).collect()
    }

    /// Whether no witness of it has been given yet.
    pub(super) fn is_new(&mut self, symptom: Symptom) -> bool {
        self.reported.insert(symptom)
    }
}
