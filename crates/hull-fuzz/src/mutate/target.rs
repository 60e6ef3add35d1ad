//! One fixture made ready for a search: its recorded steps as seeds, and a call of each method they miss.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use hull_core::{ProbeKind, Probes};
use hull_machine::{Executable, Machine};
use hull_parity::{Case, HullPath, Lockstep, Observation, Outcome, Path, PathKind, Scenario, Step, StepKind};

use super::Options;
use super::feedback::{Coverage, Feedback};
use super::havoc::well_formed;
use super::methods::Methods;
use super::seed::{Allowance, Cost, Seed, State};
use super::study::Survey;

/// Of a longer scenario, only about this many steps are seeds, besides those that reach something new.
const MOST_RECORDED: usize = 256;

/// What does not change during a search.
pub(super) struct Target<'a> {
    pub(super) case: &'a Case,
    pub(super) options: &'a Options,
    pub(super) methods: Methods,
    /// For each scenario, what each step did, as far as the steps ran.
    pub(super) recordings: Vec<Vec<Recording>>,
    pub(super) arms: usize,
    /// Where to list each mutant that is compared, with its world, if anywhere.
    pub(super) listing: Option<Mutex<Vec<(Arc<State>, Step)>>>,
    probed: Arc<Executable>,
}

/// What a recorded step did.
#[derive(Clone, Copy)]
pub(super) struct Recording {
    pub(super) cost: Cost,
    pub(super) changes_state: bool,
}

/// A lockstep whose Core reports to a [`Feedback`].
pub(super) struct Rig<'a> {
    pub(super) lockstep: Lockstep<'a>,
    /// The paths that are compared in the present world.
    pub(super) live: Vec<PathKind>,
}

impl Rig<'_> {
    pub(super) fn feedback(&mut self) -> &mut Feedback {
        self.lockstep.core().evm.observer().expect("a rig is made with one")
    }

    pub(super) fn note_live_paths(&mut self) {
        self.live.clear();
        self.live.extend(self.lockstep.live_paths().map(|(path, _)| path));
    }

    fn has_finished(&self) -> bool {
        self.lockstep.observed(PathKind::Core).is_some_and(|seen| seen.status != Outcome::OutOfFuel)
    }

    /// Whether the last step would leave another world behind.
    pub(super) fn changed_state(&mut self) -> bool {
        let created = self.feedback().created;
        self.lockstep.observed(PathKind::Core).is_some_and(|seen| {
            let changes = seen.storage.as_slice().len() + seen.balances.as_slice().len();
            seen.status == Outcome::Success && (created || changes > 0)
        })
    }

    /// Runs `step` on Core alone, and undoes it.
    pub(super) fn survey(&mut self, step: &Step, allowance: Allowance) -> Survey {
        let mut survey = Survey::default();
        let Ok(mut action) = self.lockstep.resolve(step) else { return survey };
        self.feedback().record_comparisons();
        let core = self.lockstep.core();
        let fuel = core.fuel;
        (core.fuel, action.gas) = (fuel.min(allowance.fuel), action.gas.min(allowance.gas));
        core.transact(&action, &mut survey.seen);
        core.rollback();
        core.fuel = fuel;
        survey.comparisons = self.feedback().take_comparisons();
        survey
    }
}

impl<'a> Target<'a> {
    /// Runs the scenarios once. There are no seeds if no path can be compared with Core.
    pub(super) fn new(case: &'a Case, options: &'a Options) -> (Self, Vec<Seed>, Coverage) {
        let program = case.subject.lower(Probes::Search);
        let mut target = Self {
            case,
            options,
            methods: Methods::from_abi(case.abi.as_ref()),
            recordings: Vec::new(),
            arms: program.probes.iter().filter(|probe| probe.kind == ProbeKind::Arm).count(),
            listing: None,
            probed: Arc::new(Executable::new(&program)),
        };
        let mut coverage = Coverage::new(program.probes.len());
        let (mut seeds, mut offered) = (Vec::new(), Vec::new());
        for scenario in 0..case.scenarios.len() {
            let mut rig = target.rig(scenario, coverage);
            target.record(scenario, &mut rig, &mut seeds, &mut offered);
            coverage = rig.feedback().coverage.clone();
        }
        let opening = |step: &Step| step.data.slice(..step.data.len().min(4));
        let calls = seeds.iter().filter(|seed| seed.step.kind != StepKind::Deploy);
        let mut called: BTreeSet<_> = calls.map(|seed| opening(&seed.step)).collect();
        let mut rng = options.rng(&case.name, 0);
        for (state, mut step) in offered {
            if !called.insert(opening(&step)) {
                continue;
            }
            if target.methods.selector(&step).is_some() {
                let types = target.methods.types(&step);
                let arguments = types.map_or(vec![0; 128], |types| well_formed(types, &[], &mut rng));
                step.data = [&step.data[..], &arguments].concat().into();
            }
            seeds.push(Seed::new(state, step, &target.methods, Cost::default()));
        }
        (target, seeds, coverage)
    }

    pub(super) fn scenario(&self, index: usize) -> &'a Scenario {
        &self.case.scenarios[index].scenario
    }

    /// A rig in the first world of a scenario.
    pub(super) fn rig(&self, scenario: usize, coverage: Coverage) -> Rig<'a> {
        let (subject, run) = (&self.case.subject, &self.options.run);
        let machine = Machine::new(Arc::clone(&self.probed));
        let mut core = HullPath::new(machine, Arc::clone(subject.images()), run.fuel);
        core.evm.set_observer(Some(Box::new(Feedback::new(coverage))));
        Rig { lockstep: Lockstep::with_core(subject, self.scenario(scenario), run, core), live: Vec::new() }
    }

    /// Makes seeds of a scenario's steps, and offers a call of each method of what they deploy.
    fn record(
        &mut self,
        scenario: usize,
        rig: &mut Rig<'a>,
        seeds: &mut Vec<Seed>,
        offered: &mut Vec<(Arc<State>, Step)>,
    ) {
        let steps = &self.scenario(scenario).steps;
        let (mut recordings, mut needs_selector) = (Vec::new(), false);
        let mut state = State::new(scenario, 0, Vec::new());
        for (index, step) in steps.iter().enumerate() {
            rig.note_live_paths();
            rig.feedback().begin();
            if rig.live.len() < 2 || rig.lockstep.step(step).is_err() || !rig.has_finished() {
                // A step that is rolled back leaves the world known, whatever became of it.
                if step.kind.commits() {
                    break;
                }
                recordings.push(Recording { cost: Cost::ENDLESS, changes_state: false });
                continue;
            }
            let cost = Cost::measure(&rig.lockstep, &rig.live);
            let changes_state = rig.changed_state();
            recordings.push(Recording { cost, changes_state });
            let is_chosen =
                rig.feedback().end().is_some() || index % steps.len().div_ceil(MOST_RECORDED) == 0;
            let goes_to_latest =
                step.kind != StepKind::Deploy && step.to.is_none() && step.contract.is_none();
            if is_chosen && !(needs_selector && goes_to_latest && self.methods.selector(step).is_none()) {
                let seed = Seed::new(Arc::clone(&state), step.clone(), &self.methods, cost);
                seeds.push(Seed { recorded: Some(index), ..seed });
            }
            if step.kind.commits() {
                state = State::new(scenario, index + 1, Vec::new());
            }
            if step.kind == StepKind::Deploy && changes_state {
                let Interface { calls, takes_any_data } = self.discover(step, rig);
                needs_selector = !takes_any_data;
                offered.extend(calls.into_iter().map(|call| (Arc::clone(&state), call)));
            }
        }
        self.recordings.push(recordings);
    }

    /// What the contract that `deployment` has just made can be asked.
    fn discover(&mut self, deployment: &Step, rig: &mut Rig<'a>) -> Interface {
        let call = |data: Vec<u8>| Step { from: deployment.from, ..Step::new(StepKind::Send, data) };
        let survey = rig.survey(&call(Methods::stranger()), Cost::default().allowance());
        let mut selectors = self.methods.learn(&survey.comparisons);
        let dispatches = !selectors.is_empty();
        if !dispatches || !self.options.guided {
            selectors = self.methods.declared().collect();
        }
        let declared =
            self.case.abi.as_ref().is_some_and(|abi| abi.fallback.is_some() || abi.receive.is_some());
        let has_fallback = declared || !survey.seen.agrees(&nothing());
        let takes_any_data = !dispatches || has_fallback || self.options.unknown_selectors;
        let unselected = [Methods::stranger(), Vec::new()].into_iter().filter(|_| takes_any_data);
        let calls = selectors.into_iter().map(|selector| selector.to_vec()).chain(unselected);
        Interface { calls: calls.map(call).collect(), takes_any_data }
    }
}

struct Interface {
    /// One of each method, without arguments, and those that reach a fallback.
    calls: Vec<Step>,
    /// If not, mutants are made only of steps that select a method, and keep their selector.
    takes_any_data: bool,
}

/// What a call that does nothing observes.
pub(super) fn nothing() -> Observation {
    Observation { status: Outcome::Success, ..Observation::default() }
}
