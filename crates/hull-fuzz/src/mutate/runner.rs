//! Runs one batch of visits to seeds, on one thread, against a pool that does not change meanwhile.

use std::collections::BTreeSet;
use std::sync::{Arc, PoisonError};

use hull_parity::{Discrepancy, Excuse, Ruling, Step, StepError, StepKind};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::edit::{Edit, Input};
use super::feedback::{Coverage, Novelty};
use super::havoc::Havoc;
use super::pool::{Pool, Visit};
use super::rig::Rig;
use super::seed::{Allowance, Cost, Seed, State};
use super::sequence::{Reorder, followers};
use super::study::study;
use super::target::Target;
use super::witness::{Symptom, Witness};
use super::words::word_at;
use super::{Stop, Tally};

/// The most steps that the search adds to the recorded ones in a world that it goes on from.
const DEEPEST: usize = 48;
/// How many steps follow a mutant that is committed.
const FOLLOW_UPS: usize = 6;

/// What a batch brought in.
#[derive(Default)]
pub(super) struct Harvest {
    pub(super) tally: Tally,
    pub(super) seeds: Vec<(Seed, Novelty)>,
    pub(super) witnesses: Vec<Witness>,
    /// What was seen under an allowance and then confirmed, so that it need not be again.
    pub(super) confirmed: BTreeSet<Symptom>,
}

/// What became of a mutant, as far as the next depends on it.
#[derive(PartialEq)]
enum Ran {
    /// On every path.
    Held,
    TooCostly,
    Otherwise,
}

pub(super) struct Runner<'a> {
    target: &'a Target<'a>,
    pool: &'a Pool,
    stop: Stop<'a>,
    rig: Rig<'a>,
    scenario: usize,
    /// The steps committed since the world of the seed being visited.
    added: Vec<Step>,
    /// How many more steps this visit may run.
    left: u64,
    /// What did not show again without the allowance.
    refuted: BTreeSet<Symptom>,
    harvest: Harvest,
}

impl<'a> Runner<'a> {
    /// Makes the visits, and gives their harvest and the coverage after them.
    pub(super) fn run(
        target: &'a Target<'a>,
        pool: &'a Pool,
        visits: &[Visit],
        stop: Stop<'a>,
    ) -> (Harvest, Coverage) {
        let rig = target.rig(0, pool.coverage.clone());
        let (added, refuted, harvest) = Default::default();
        let mut runner = Self { target, pool, stop, rig, scenario: 0, added, left: 0, refuted, harvest };
        visits.iter().take_while(|_| !stop()).for_each(|visit| runner.visit(visit));
        (runner.harvest, runner.rig.feedback().coverage().clone())
    }

    fn visit(&mut self, visit: &Visit) {
        let (Target { case, options, methods, .. }, pool) = (self.target, self.pool);
        let seed = &pool.seeds[visit.seed];
        self.left = visit.runs;
        self.enter(&seed.state);
        let study = seed.study.get_or_init(|| {
            let survey = |step: &Step| self.rig.survey(step, seed.allowance);
            study(seed, options.guided.then_some(survey), &mut options.rng(&case.name, !(visit.seed as u64)))
        });
        for &edit in study.edits.iter().skip(visit.edits.start).take(visit.edits.len()) {
            self.execute(seed, &Input::of(&seed.step).with(edit).into_step(&seed.step), false);
        }
        let rng = &mut options.rng(&case.name, visit.number);
        let mut havoc =
            Havoc { seed, study, types: methods.types(&seed.step), donors: &pool.seeds, modest: 0 };
        if let Some((index, reorder)) = seed.recorded.zip(Reorder::ALL.get(visit.turn.wrapping_sub(1))) {
            self.reorder(seed, index, *reorder);
        }
        while self.left > 0 {
            let step = havoc.mutant(rng).into_step(&seed.step);
            match self.execute(seed, &step, false) {
                Ran::Held if self.left > 1 && self.rig.changed_state() && rng.random_ratio(1, 8) => {
                    // The seed itself is often the only step that gets as far as it does.
                    self.commit(seed, if rng.random_ratio(1, 4) { seed.step.clone() } else { step }, rng);
                }
                Ran::TooCostly => havoc.avoid(&step),
                _ => {}
            }
        }
    }

    /// Puts every path in `state`.
    fn enter(&mut self, state: &State) {
        let (lockstep, scenario) = (&mut self.rig.lockstep, self.target.scenario(state.scenario));
        let mark = state.mark.get();
        if self.scenario != state.scenario || mark.is_none() {
            lockstep.reset(scenario);
            self.scenario = state.scenario;
        }
        match mark {
            Some(mark) => lockstep.restore(mark),
            None => {
                // Each of these was judged when it first ran.
                state.steps(&scenario.steps).for_each(|step| _ = lockstep.step(step));
                _ = state.mark.set(lockstep.mark());
            }
        }
        self.added.clear();
        self.rig.note_live_paths();
    }

    fn reorder(&mut self, seed: &Seed, index: usize, reorder: Reorder) {
        let scenario = seed.state.scenario;
        let (steps, recordings) = (&self.target.scenario(scenario).steps, &self.target.recordings[scenario]);
        self.play(seed, reorder.apply(&steps[index..], &recordings[index..], seed.allowance));
    }

    /// Keeps what `step` changes, and goes on with the scenario or with steps from anywhere.
    fn commit(&mut self, seed: &Seed, mut step: Step, rng: &mut impl Rng) {
        if step.kind == StepKind::Call {
            step.kind = StepKind::Send;
        }
        let (scenario, next) = (seed.state.scenario, seed.recorded.map_or(seed.state.recorded, |it| it + 1));
        let (steps, recordings) = (&self.target.scenario(scenario).steps, &self.target.recordings[scenario]);
        let mut sequence = vec![step];
        if rng.random_ratio(1, 3) {
            let following = followers(&steps[next..], &recordings[next..], seed.allowance);
            sequence.extend(following.take(FOLLOW_UPS).map(|(step, _)| step.clone()));
        }
        for _ in sequence.len()..=FOLLOW_UPS {
            let usable = |it: &&Seed| it.step.kind != StepKind::Deploy && it.cost.fits(seed.allowance);
            let Some(other) = self.pool.seeds.choose(rng).filter(usable) else { continue };
            let mut input = Input::of(&other.step);
            // What was written under a key is read under the same.
            let key = word_at(&sequence[0].data, seed.head + 32 * rng.random_range(0..2));
            if let Some(key) = key.filter(|_| rng.random()) {
                input.apply(Edit::word(other.head + 32 * rng.random_range(0..2), key));
            }
            sequence.push(input.into_step(&other.step));
        }
        self.play(seed, sequence);
    }

    /// Runs steps in order up to the first that does not hold, and goes back to the seed's world.
    fn play(&mut self, seed: &Seed, sequence: Vec<Step>) {
        for step in sequence {
            let commit = step.kind.commits();
            if self.execute(seed, &Input::of(&step).into_step(&step), commit) != Ran::Held {
                break;
            }
        }
        if !self.added.is_empty() {
            self.enter(&seed.state);
        }
    }

    /// Runs and judges one mutant.
    fn execute(&mut self, seed: &Seed, step: &Step, commit: bool) -> Ran {
        if self.left == 0 || (self.stop)() {
            self.left = 0;
            return Ran::Otherwise;
        }
        self.left -= 1;
        self.rig.feedback().begin();
        let Allowance { fuel, gas } = seed.allowance;
        let discrepancies = match self.rig.lockstep.step_within(step, commit, fuel, gas) {
            Ok(discrepancies) => discrepancies,
            Err(StepError::TooCostly) => {
                self.harvest.tally.count(&[], [(Ruling::Excused(Excuse::OutOfFuel), self.rig.live.clone())]);
                return Ran::TooCostly;
            }
            Err(_) => return Ran::Otherwise,
        };
        if let Some(listing) = &self.target.listing {
            let gas = gas.min(step.gas.unwrap_or(self.target.scenario(self.scenario).block.step_gas()));
            let mutant = (self.state(seed), Step { gas: Some(gas), ..step.clone() });
            listing.lock().unwrap_or_else(PoisonError::into_inner).push(mutant);
        }
        let paths = |it: &Discrepancy| it.mismatches.iter().map(|mismatch| mismatch.path).collect();
        let rulings: Vec<_> =
            discrepancies.iter().map(|it| (self.confirm(seed, step, it), paths(it))).collect();
        self.harvest.tally.count(&self.rig.live, rulings);
        if let Some(novelty) = self.rig.feedback().end().filter(|_| self.target.options.guided) {
            self.adopt(seed, step, novelty);
        }
        if commit {
            self.added.push(step.clone());
        }
        if discrepancies.is_empty() { Ran::Held } else { Ran::Otherwise }
    }

    /// The world that the next step runs in.
    fn state(&self, seed: &Seed) -> Arc<State> {
        let State { scenario, recorded, added, .. } = &*seed.state;
        if self.added.is_empty() {
            return Arc::clone(&seed.state);
        }
        State::new(*scenario, *recorded, [&added[..], &self.added].concat())
    }

    fn adopt(&mut self, parent: &Seed, step: &Step, novelty: Novelty) {
        let state = self.state(parent);
        if state.added.len() <= DEEPEST {
            let cost = Cost::measure(&self.rig.lockstep, &self.rig.live);
            let seed = Seed::new(state, step.clone(), &self.target.methods, cost);
            self.harvest.seeds.push((Seed { allowance: parent.allowance, ..seed }, novelty));
        }
    }

    /// A failure counts only if it shows again in a fresh world, without probes and with all its gas.
    fn confirm(&mut self, seed: &Seed, step: &Step, discrepancy: &Discrepancy) -> Ruling {
        let Ruling::Blamed(_) = discrepancy.ruling else { return discrepancy.ruling };
        let Target { case, options, methods, .. } = self.target;
        let symptom = Symptom::new(methods.name(step), discrepancy);
        if self.pool.confirmed.contains(&symptom) || self.harvest.confirmed.contains(&symptom) {
            return discrepancy.ruling;
        }
        if !self.refuted.contains(&symptom) {
            let mut scenario = self.state(seed).scenario_to(self.target.scenario(self.scenario));
            scenario.steps.push(step.clone());
            let witnesses = Witness::replay(&case.subject, &scenario, methods.name(step), &options.run);
            if !witnesses.is_empty() {
                self.harvest.witnesses.extend(witnesses);
                self.harvest.confirmed.insert(symptom);
                return discrepancy.ruling;
            }
            self.refuted.insert(symptom);
        }
        Ruling::Excused(Excuse::Gas)
    }
}
