//! Every path taking the same steps, judged as they go.

use std::borrow::Cow;

use hull_artifact::Backend;
use hull_evm::DEFAULT_FUEL;
use hull_machine::Machine;
use hull_reference::Evaluator;

use crate::verdict::{Evidence, Trial, translate_code};
use crate::{
    Action, BytecodePath, Directory, Discrepancy, HullPath, Observation, Outcome, Path, PathKind, Scenario,
    Snapshot, Step, StepError, Subject, Target,
};

/// Which paths run, and how far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunOptions {
    /// The paths to judge. Core runs even if it is not among them, because the others are held to it.
    pub paths: Vec<PathKind>,
    /// The fuel of each step.
    pub fuel: u64,
}

impl Default for RunOptions {
    /// Every path but `reference`.
    fn default() -> Self {
        let paths = PathKind::ALL.into_iter().filter(|&path| path != PathKind::Reference).collect();
        Self { paths, fuel: DEFAULT_FUEL }
    }
}

/// A path, and what it last observed.
pub(crate) struct Lane<P: ?Sized> {
    pub(crate) kind: PathKind,
    pub(crate) seen: Observation,
    /// Whether its world is still Core's, so that it can be compared.
    pub(crate) live: bool,
    pub(crate) path: P,
}

impl<P> Lane<P> {
    fn new(kind: PathKind, path: P) -> Self {
        Self { kind, seen: Observation::default(), live: true, path }
    }
}

pub(crate) struct Lanes {
    pub(crate) core: Lane<HullPath<Machine>>,
    pub(crate) reference: Option<Lane<HullPath<Evaluator>>>,
    pub(crate) backends: Vec<(Backend, Lane<BytecodePath>)>,
}

impl Lanes {
    fn all(&mut self) -> impl Iterator<Item = &mut Lane<dyn Path>> {
        let reference = self.reference.iter_mut().map(|lane| lane as &mut Lane<dyn Path>);
        let backends = self.backends.iter_mut().map(|(_, lane)| lane as &mut Lane<dyn Path>);
        [&mut self.core as &mut Lane<dyn Path>].into_iter().chain(reference).chain(backends)
    }

    fn live(&mut self) -> impl Iterator<Item = &mut Lane<dyn Path>> {
        self.all().filter(|lane| lane.live)
    }

    /// What a backend must observe: what Core did, but with the backend's own image as the code deployed.
    #[inline]
    pub(crate) fn expected_of(&self, lane: &Lane<BytecodePath>, action: &Action) -> Cow<'_, Observation> {
        let core = &self.core.seen;
        if !matches!((action.target, core.status), (Target::Deploy(_), Outcome::Success)) {
            return Cow::Borrowed(core);
        }
        let output =
            translate_code(&core.output, self.core.path.evm.images(), lane.path.images(), &lane.seen.output);
        Cow::Owned(Observation { output, ..core.clone() })
    }

    /// Whether every path met the expectation and agreed with Core.
    #[inline]
    fn all_hold(&self, step: &Step, action: &Action) -> bool {
        let core = &self.core.seen;
        let reference_holds =
            |lane: &Lane<_>| !lane.live || (lane.seen.agrees(core) && lane.seen.cost == core.cost);
        core.status != Outcome::OutOfFuel
            && step.expect.is_met(core)
            && self.reference.as_ref().is_none_or(reference_holds)
            && self.backends.iter().all(|(_, lane)| {
                !lane.live
                    || (lane.seen.agrees(&self.expected_of(lane, action)) && step.expect.is_met(&lane.seen))
            })
    }

    /// Stops comparing each path whose world has parted from Core's.
    fn retire_diverged(&mut self, action: &Action) {
        let finished = self.core.seen.status != Outcome::OutOfFuel;
        self.core.live &= finished;
        if let Some(lane) = &mut self.reference {
            lane.live &= finished && lane.seen.agrees(&self.core.seen);
        }
        for index in 0..self.backends.len() {
            let lane = &self.backends[index].1;
            let expected = self.expected_of(lane, action);
            let deployed = matches!((action.target, expected.status), (Target::Deploy(_), Outcome::Success));
            // No observation shows the contracts that a step made, but the nonces do.
            let alike = lane.seen.leaves_same_state(&expected)
                && (!deployed || lane.seen.output == expected.output)
                && lane.path.nonces().all(|(address, nonce)| self.core.path.evm.nonce(address) == nonce);
            self.backends[index].1.live &= finished && alike;
        }
    }
}

/// The paths of one [`Subject`] in one world. A step on which all hold allocates next to nothing.
///
/// It reads no file, and each thread of a search makes its own.
pub struct Lockstep<'a> {
    subject: &'a Subject,
    scenario: Cow<'a, Scenario>,
    lanes: Lanes,
    directory: Directory,
    /// The committed steps, which evidence reruns replay.
    history: Vec<Action>,
    evidence: Evidence,
}

/// A moment that a [`Lockstep`] can go back to.
#[derive(Clone)]
pub struct Mark {
    lanes: Vec<(bool, Snapshot)>,
    directory: Directory,
    history: Vec<Action>,
}

impl<'a> Lockstep<'a> {
    /// Core, and each chosen path that has code, in the scenario's first world. No step has run.
    pub fn new(subject: &'a Subject, scenario: &'a Scenario, options: &RunOptions) -> Self {
        Self::with_core(subject, scenario, options, subject.core_path(options.fuel))
    }

    /// As [`new`](Self::new), around a `core` path made with probes or an observer, and with [`Subject::images`].
    pub fn with_core(
        subject: &'a Subject,
        scenario: &'a Scenario,
        options: &RunOptions,
        core: HullPath<Machine>,
    ) -> Self {
        let chosen = |kind| options.paths.contains(&kind).then_some(kind);
        let backends = Backend::ALL.into_iter().filter_map(|backend| {
            Some((backend, Lane::new(chosen(PathKind::Backend(backend))?, subject.bytecode_path(backend)?)))
        });
        let lanes = Lanes {
            core: Lane::new(PathKind::Core, core),
            reference: chosen(PathKind::Reference)
                .map(|kind| Lane::new(kind, subject.reference_path(options.fuel))),
            backends: backends.collect(),
        };
        let mut lockstep = Self {
            subject,
            scenario: Cow::Borrowed(scenario),
            lanes,
            directory: Directory::default(),
            history: Vec::new(),
            evidence: Evidence::new(options.fuel),
        };
        lockstep.reset(scenario);
        lockstep
    }

    /// Starts again, in the first world of `scenario`.
    pub fn reset(&mut self, scenario: &'a Scenario) {
        self.scenario = self.subject.with_entry_account(scenario);
        for lane in self.lanes.all() {
            lane.path.reset(&self.scenario);
            lane.live = true;
        }
        self.directory = Directory::default();
        self.history.clear();
        self.evidence.forget();
    }

    /// Runs a step on every path that is still compared, and judges it. No discrepancy means that all held.
    pub fn step(&mut self, step: &Step) -> Result<Vec<Discrepancy>, StepError> {
        self.run(step, step.kind.commits(), None)
    }

    /// As [`step`](Self::step), but spends no more than `fuel` and `gas`, and commits only if told to.
    /// A step that Core does not finish is undone, and runs nowhere else.
    pub fn step_within(
        &mut self,
        step: &Step,
        commit: bool,
        fuel: u64,
        gas: u64,
    ) -> Result<Vec<Discrepancy>, StepError> {
        self.run(step, commit, Some((fuel, gas)))
    }

    /// The transaction that `step` would be now.
    pub fn resolve(&self, step: &Step) -> Result<Action, StepError> {
        self.directory.resolve(self.subject, &self.scenario, step)
    }

    /// The paths that the next step runs on. There are none once Core has left a committed step unfinished.
    pub fn live_paths(&mut self) -> impl Iterator<Item = (PathKind, &mut dyn Path)> {
        self.lanes.live().map(|lane| (lane.kind, &mut lane.path as &mut dyn Path))
    }

    /// What a path observed in the last step that it ran.
    pub fn observed(&self, kind: PathKind) -> Option<&Observation> {
        match kind {
            PathKind::Core => Some(&self.lanes.core.seen),
            PathKind::Reference => self.lanes.reference.as_ref().map(|lane| &lane.seen),
            PathKind::Backend(backend) => self.backend_lane(backend).map(|lane| &lane.seen),
        }
    }

    /// The `core` path, for its observer.
    pub fn core(&mut self) -> &mut HullPath<Machine> {
        &mut self.lanes.core.path
    }

    /// A backend's path, to [inspect](BytecodePath::inspect) a step on it.
    pub fn bytecode(&self, backend: Backend) -> Option<&BytecodePath> {
        self.backend_lane(backend).map(|lane| &lane.path)
    }

    /// Remembers every path's world.
    pub fn mark(&mut self) -> Mark {
        let lanes = self.lanes.all().map(|lane| (lane.live, lane.path.snapshot())).collect();
        Mark { lanes, directory: self.directory.clone(), history: self.history.clone() }
    }

    /// Goes back to a mark of this lockstep, or of another with the same subject, scenario and paths.
    pub fn restore(&mut self, mark: &Mark) {
        for (lane, (live, snapshot)) in self.lanes.all().zip(&mark.lanes) {
            lane.live = *live;
            lane.path.restore(snapshot);
        }
        self.directory.clone_from(&mark.directory);
        self.history.clone_from(&mark.history);
        self.evidence.forget();
    }

    fn backend_lane(&self, wanted: Backend) -> Option<&Lane<BytecodePath>> {
        self.lanes.backends.iter().find(|(backend, _)| *backend == wanted).map(|(_, lane)| lane)
    }

    fn run(
        &mut self,
        step: &Step,
        commit: bool,
        allowance: Option<(u64, u64)>,
    ) -> Result<Vec<Discrepancy>, StepError> {
        if !self.lanes.core.live {
            return Err(StepError::Unfinished);
        }
        let mut action = self.resolve(step)?;
        let nonce =
            matches!(action.target, Target::Deploy(_)).then(|| self.lanes.core.path.evm.nonce(action.from));
        let Lane { path: core, seen, .. } = &mut self.lanes.core;
        let fuel = core.fuel;
        if let Some((most_fuel, most_gas)) = allowance {
            (core.fuel, action.gas) = (fuel.min(most_fuel), action.gas.min(most_gas));
        }
        core.transact(&action, seen);
        core.fuel = fuel;
        if allowance.is_some() && seen.status == Outcome::OutOfFuel {
            core.rollback();
            return Err(StepError::TooCostly);
        }
        self.lanes.live().skip(1).for_each(|lane| lane.path.transact(&action, &mut lane.seen));
        let discrepancies = if self.lanes.all_hold(step, &action) {
            Vec::new()
        } else {
            let Self { subject, scenario, lanes, history, evidence, .. } = self;
            Trial { subject, scenario, history, action: &action, expect: &step.expect }.judge(lanes, evidence)
        };
        if !commit {
            self.lanes.live().for_each(|lane| lane.path.rollback());
            return Ok(discrepancies);
        }
        self.lanes.live().for_each(|lane| lane.path.commit());
        if !discrepancies.is_empty() {
            self.lanes.retire_diverged(&action);
        }
        if let (Target::Deploy(object), Some(nonce)) = (action.target, nonce) {
            let succeeded = self.lanes.core.seen.status == Outcome::Success;
            self.directory.record(object, succeeded.then(|| action.from.create(nonce)));
        }
        self.history.push(action);
        Ok(discrepancies)
    }
}
