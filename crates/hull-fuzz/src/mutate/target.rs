//! One fixture made ready for a search.

use std::sync::{Arc, Mutex};

use hull_core::{ProbeKind, Probes};
use hull_machine::{Executable, Machine};
use hull_parity::{Case, HullPath, Lockstep, Scenario, Step};

use super::Options;
use super::feedback::{Coverage, Feedback};
use super::methods::Methods;
use super::rig::Rig;
use super::seed::{Seed, State};
use super::sowing::{Recording, Sower};

/// Mutants, each with the world that it ran in.
pub(super) type Listing = Vec<(Arc<State>, Step)>;

/// What does not change during a search.
pub(super) struct Target<'a> {
    pub(super) case: &'a Case,
    pub(super) options: &'a Options,
    pub(super) methods: Methods,
    /// For each scenario, what each step did, as far as the steps ran.
    pub(super) recordings: Vec<Vec<Recording>>,
    pub(super) arms: usize,
    /// Where to list each mutant that is compared, if anywhere.
    pub(super) listing: Option<Mutex<Listing>>,
    probed: Arc<Executable>,
}

impl<'a> Target<'a> {
    /// Runs the scenarios once. There are no seeds if no path can be compared with Core.
    pub(super) fn new(case: &'a Case, options: &'a Options) -> (Self, Vec<Seed>, Coverage) {
        let program = case.subject.lower(Probes::Search);
        let mut target = Self {
            case,
            options,
            methods: Methods::default(),
            recordings: Vec::new(),
            arms: program.probes.iter().filter(|probe| probe.kind == ProbeKind::Arm).count(),
            listing: None,
            probed: Arc::new(Executable::new(&program)),
        };
        let (mut sower, mut coverage) = (Sower::new(case, options), Coverage::new(program.probes.len()));
        for scenario in 0..case.scenarios.len() {
            let mut rig = target.rig(scenario, coverage);
            target.recordings.push(sower.record(scenario, &mut rig));
            coverage = rig.feedback().coverage().clone();
        }
        (Self { methods: sower.methods, ..target }, sower.seeds, coverage)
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
}
