//! A fixture's first seeds: its recorded steps, and a call of each method that they miss.

use std::collections::BTreeSet;
use std::sync::Arc;

use hull_parity::{Case, Observation, Outcome, Step, StepKind};

use super::Options;
use super::havoc::well_formed;
use super::methods::Methods;
use super::rig::Rig;
use super::seed::{Cost, Seed, State};

/// Of a longer scenario, only about this many steps are seeds, besides those that reach something new.
const MOST_RECORDED: usize = 256;
/// The fuel for the first call of a method, whose cost no recorded step tells.
const FIRST_CALL_FUEL: u64 = 200_000;

/// What a recorded step did.
#[derive(Clone, Copy)]
pub(super) struct Recording {
    pub(super) cost: Cost,
    pub(super) changes_state: bool,
}

/// What a call that does nothing observes.
pub(super) fn nothing() -> Observation {
    Observation { status: Outcome::Success, ..Observation::default() }
}

pub(super) struct Sower<'a> {
    case: &'a Case,
    options: &'a Options,
    pub(super) methods: Methods,
    pub(super) seeds: Vec<Seed>,
    /// The first four bytes of each call that is recorded or sown.
    called: BTreeSet<Vec<u8>>,
}

fn opening(data: &[u8]) -> Vec<u8> {
    data[..data.len().min(4)].to_vec()
}

impl<'a> Sower<'a> {
    pub(super) fn new(case: &'a Case, options: &'a Options) -> Self {
        let steps = case.scenarios.iter().flat_map(|named| &named.scenario.steps);
        let called =
            steps.filter(|step| step.kind != StepKind::Deploy).map(|step| opening(&step.data)).collect();
        Self { case, options, methods: Methods::from_abi(case.abi.as_ref()), seeds: Vec::new(), called }
    }

    /// Takes `rig` through a scenario, as far as the world is known and some path is compared with Core.
    pub(super) fn record(&mut self, scenario: usize, rig: &mut Rig<'_>) -> Vec<Recording> {
        let steps = &self.case.scenarios[scenario].scenario.steps;
        let (mut recordings, mut takes_any_data) = (Vec::new(), true);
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
            let (cost, changes_state) = (Cost::measure(&rig.lockstep, &rig.live), rig.changed_state());
            recordings.push(Recording { cost, changes_state });
            let is_chosen =
                rig.feedback().end().is_some() || index % steps.len().div_ceil(MOST_RECORDED) == 0;
            let goes_to_latest =
                step.kind != StepKind::Deploy && step.to.is_none() && step.contract.is_none();
            if is_chosen && (takes_any_data || !goes_to_latest || self.methods.selector(step).is_some()) {
                let seed = Seed::new(Arc::clone(&state), step.clone(), &self.methods, cost);
                self.seeds.push(Seed { recorded: Some(index), ..seed });
            }
            if step.kind.commits() {
                state = State::new(scenario, index + 1, Vec::new());
            }
            if step.kind == StepKind::Deploy && changes_state {
                takes_any_data = self.discover(step, &state, rig);
            }
        }
        recordings
    }

    /// Sows calls of the contract that `deployment` has just made. Says whether it is to be sent data that
    /// selects no method, as a contract with a fallback or without a dispatcher is.
    fn discover(&mut self, deployment: &Step, state: &Arc<State>, rig: &mut Rig<'_>) -> bool {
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

        let mut rng = self.options.rng(&self.case.name, 0);
        let selected = selectors.into_iter().map(|selector| {
            let types = self.methods.types(&call(selector.to_vec()));
            [selector.to_vec(), types.map_or(vec![0; 128], |types| well_formed(types, &[], &mut rng))]
                .concat()
        });
        let unselected = [Methods::stranger(), Vec::new()].into_iter().filter(|_| takes_any_data);
        rig.note_live_paths();
        for step in selected.chain(unselected).filter(|data| self.called.insert(opening(data))).map(call) {
            let finished =
                rig.lockstep.step_within(&step, false, FIRST_CALL_FUEL, 100 * FIRST_CALL_FUEL).is_ok();
            let cost = if finished { Cost::measure(&rig.lockstep, &rig.live) } else { Cost::default() };
            self.seeds.push(Seed::new(Arc::clone(state), step, &self.methods, cost));
        }
        takes_any_data
    }
}
