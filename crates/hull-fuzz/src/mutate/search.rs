//! The search, in rounds.
//!
//! A round's batches are planned before any runs, see only what earlier rounds learnt, and are taken in in the
//! order of the plan. So the result does not depend on how many threads there are, or on their timing.

use std::sync::{Arc, Mutex};

use hull_parity::{Case, Lockstep, NamedScenario, Scenario, Step};
use rayon::prelude::*;

use super::pool::{Pool, Visit};
use super::runner::Runner;
use super::target::Target;
use super::witness::{Symptom, is_failure};
use super::{Options, Stop, Tally, Witness};

/// The mutants of a batch in the first round. Small batches let the first discoveries be used soon.
const FIRST_BATCH: u64 = 128;
/// The mutants of a batch once the search is under way.
const BATCH: u64 = 1024;
/// The batches of a round once it is, or one for each fixture if those are more.
const WIDTH: usize = 256;

/// A search over the inputs of some fixtures.
pub struct Search<'a> {
    fixtures: Vec<(Target<'a>, Pool)>,
    /// How many mutants are still to run.
    left: u64,
    rounds: u32,
    width: usize,
}

impl<'a> Search<'a> {
    /// Runs the scenarios of `cases`, to learn what to mutate. It uses rayon's threads.
    pub fn new(cases: &'a [Case], options: &'a Options) -> Self {
        Self::of(cases.par_iter().map(|case| prepare(case, options)).collect(), options, WIDTH)
    }

    fn of(fixtures: Vec<(Target<'a>, Pool)>, options: &Options, width: usize) -> Self {
        Self { fixtures, left: options.runs.unwrap_or(u64::MAX), rounds: 0, width }
    }

    /// Runs some mutants. It gives each new failure with the index of its case, or `None` when none are left to run.
    pub fn round(&mut self, stop: Stop<'_>) -> Option<Vec<(usize, Witness)>> {
        let batches = self.plan();
        let run = |(index, visits): &(usize, Vec<Visit>)| {
            let (target, pool) = &self.fixtures[*index];
            (!stop()).then(|| (*index, Runner::run(target, pool, visits, stop)))
        };
        let harvests: Vec<_> = match &batches[..] {
            [only] => Vec::from_iter(run(only)),
            _ => batches.par_iter().with_max_len(1).filter_map(run).collect(),
        };
        let (mut found, before) = (Vec::new(), self.left);
        for (index, (harvest, coverage)) in harvests {
            self.left -= harvest.tally.runs;
            let witnesses = self.fixtures[index].1.absorb(harvest, &coverage);
            found.extend(witnesses.into_iter().map(|witness| (index, witness)));
        }
        (self.left < before).then_some(found)
    }

    /// A witness of each way in which the recorded steps of the case at `index` fail.
    pub(super) fn recorded_failures(&mut self, index: usize) -> Vec<Witness> {
        let (Target { case, options, methods, .. }, pool) = &mut self.fixtures[index];
        let mut witnesses = Vec::new();
        for NamedScenario { scenario, .. } in &case.scenarios {
            let mut lockstep = Lockstep::new(&case.subject, scenario, &options.run);
            for (index, step) in scenario.steps.iter().enumerate() {
                for discrepancy in lockstep.step(step).unwrap_or_default().into_iter().filter(is_failure) {
                    let method = methods.name(step);
                    if pool.is_new(Symptom::new(method.clone(), &discrepancy)) {
                        let mut scenario = scenario.clone();
                        scenario.steps.truncate(index + 1);
                        witnesses.push(Witness { scenario, discrepancy, method });
                    }
                }
            }
        }
        witnesses
    }

    /// The counts of each case, in order.
    pub fn tallies(&self) -> impl Iterator<Item = Tally> {
        self.fixtures
            .iter()
            .map(|(_, pool)| Tally { arms_reached: pool.coverage.arms(), ..pool.tally.clone() })
    }

    fn plan(&mut self) -> Vec<(usize, Vec<Visit>)> {
        let active = (0..self.fixtures.len()).filter(|&index| !self.fixtures[index].1.seeds.is_empty());
        let active: Vec<_> = active.collect();
        let each = (1 + self.rounds as usize / 2).min(self.width.div_ceil(active.len().max(1)));
        let size = (FIRST_BATCH << self.rounds.min(8)).min(BATCH);
        self.rounds = self.rounds.saturating_add(1);
        let (mut batches, mut left) = (Vec::new(), self.left);
        for (planned, &index) in active.iter().cycle().take(each * active.len()).enumerate() {
            let share = left.div_ceil((each * active.len() - planned) as u64);
            let visits = self.fixtures[index].1.plan(share.min(size));
            left -= visits.iter().map(|visit| visit.runs).sum::<u64>();
            batches.extend((!visits.is_empty()).then_some((index, visits)));
        }
        batches
    }
}

fn prepare<'a>(case: &'a Case, options: &'a Options) -> (Target<'a>, Pool) {
    let (target, seeds, coverage) = Target::new(case, options);
    let tally = Tally { arms: target.arms, arms_recorded: coverage.arms(), ..Tally::default() };
    let mut pool = Pool::new(seeds, coverage);
    pool.tally = tally;
    (target, pool)
}

/// Mutates the steps of one case on the calling thread, and gives a witness of each way in which mutants fail.
///
/// # Panics
/// If [`Options::runs`] does not bound it.
pub fn find_failures(case: &Case, options: &Options) -> (Vec<Witness>, Tally) {
    let (search, found) = run_alone(prepare(case, options), options);
    (found, search.tallies().sum())
}

/// The mutants that [`find_failures`] compares, for timing or running elsewhere. Each scenario leads to a world,
/// and then has mutants that were tried in it, each with the gas that it had. None of those is to be committed.
pub fn list_mutants(case: &Case, options: &Options) -> Vec<(Scenario, Vec<Step>)> {
    let mut fixture = prepare(case, options);
    fixture.0.listing = Some(Mutex::default());
    let (mut search, _) = run_alone(fixture, options);
    let target = &mut search.fixtures[0].0;
    let listing = target.listing.take().and_then(|it| it.into_inner().ok()).unwrap_or_default();
    let worlds = listing.chunk_by(|a, b| Arc::ptr_eq(&a.0, &b.0)).map(|mutants| {
        let state = &mutants[0].0;
        (state.scenario_to(target.scenario(state.scenario)), mutants.iter().map(|it| it.1.clone()).collect())
    });
    worlds.collect()
}

fn run_alone<'a>(fixture: (Target<'a>, Pool), options: &Options) -> (Search<'a>, Vec<Witness>) {
    assert!(options.runs.is_some(), "nothing else would end the search");
    let mut search = Search::of(vec![fixture], options, 1);
    let found =
        std::iter::from_fn(|| search.round(&|| false)).flatten().map(|(_, witness)| witness).collect();
    (search, found)
}
