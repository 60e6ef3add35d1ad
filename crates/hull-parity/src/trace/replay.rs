//! A scenario taken step by step on one path, under a recorder.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::Arc;

use hull_evm::{Engine, Images};
use hull_machine::Machine;
use hull_reference::Evaluator;

use super::bytecode::Listener;
use super::eip3155::Logger;
use super::recorder::{Knowledge, Recorder, Recording, Scope};
use super::{Trace, TraceOptions, Tracer};
use crate::{
    Action, BytecodePath, Directory, HullPath, Observation, Outcome, Path, PathKind, Scenario, Step,
    StepError, Target,
};

/// One path in one scenario's world. It takes steps whatever they expect, and whatever other paths do.
pub struct Replay<'a> {
    tracer: &'a Tracer<'a>,
    scenario: Cow<'a, Scenario>,
    kind: PathKind,
    runner: Runner,
    directory: Directory,
    known: Knowledge,
    /// Whether a step that should have changed the world ran out of fuel.
    is_lost: bool,
}

enum Runner {
    Core(Box<HullPath<Machine>>),
    Reference(Box<HullPath<Evaluator>>),
    Bytecode(Box<BytecodePath>),
}

impl Runner {
    fn path(&mut self) -> &mut dyn Path {
        match self {
            Self::Core(path) => &mut **path,
            Self::Reference(path) => &mut **path,
            Self::Bytecode(path) => &mut **path,
        }
    }

    fn transact(&mut self, action: &Action, seen: &mut Observation, recorder: Recorder) -> Recorder {
        fn on_hull<E: Engine>(
            path: &mut HullPath<E>,
            action: &Action,
            seen: &mut Observation,
            recorder: Recorder,
        ) -> Recorder {
            path.evm.set_observer(Some(Box::new(recorder)));
            path.transact(action, seen);
            std::mem::take(path.evm.observer().expect("it was just set"))
        }

        match self {
            Self::Core(path) => on_hull(path, action, seen, recorder),
            Self::Reference(path) => on_hull(path, action, seen, recorder),
            Self::Bytecode(path) => {
                path.transact(action, seen);
                path.inspect(action, Listener::new(recorder)).recorder
            }
        }
    }
}

impl<'a> Tracer<'a> {
    /// `path` in the scenario's first world, with `fuel` for each step. It fails if the path has no code.
    pub fn replay(&'a self, scenario: &'a Scenario, path: PathKind, fuel: u64) -> Result<Replay<'a>, String> {
        let subject = self.subject;
        let (runner, images) = match path {
            PathKind::Core => return Ok(self.replay_core(scenario, subject.images(), fuel)),
            PathKind::Reference => {
                (Runner::Reference(Box::new(subject.reference_path(fuel))), subject.images())
            }
            PathKind::Backend(backend) => {
                let code = subject.backend(backend);
                let images = code.images().ok_or_else(|| format!("{backend}: {}", code.absence(backend)))?;
                (Runner::Bytecode(Box::new(BytecodePath::new(Arc::clone(images)))), images)
            }
        };
        Ok(self.start(scenario, path, runner, images))
    }

    pub(super) fn replay_core(
        &'a self,
        scenario: &'a Scenario,
        images: &Arc<Images>,
        fuel: u64,
    ) -> Replay<'a> {
        let path = HullPath::new(Machine::new(Arc::clone(&self.executable)), Arc::clone(images), fuel);
        self.start(scenario, PathKind::Core, Runner::Core(Box::new(path)), images)
    }

    fn start(
        &'a self,
        scenario: &'a Scenario,
        kind: PathKind,
        mut runner: Runner,
        images: &Arc<Images>,
    ) -> Replay<'a> {
        let scenario = self.subject.with_entry_account(scenario);
        runner.path().reset(&scenario);
        let contracts = scenario.accounts.iter();
        let contracts =
            contracts.filter_map(|(&address, it)| Some((address, images.recognise(&it.code, None)?)));
        let known = Knowledge {
            points: Arc::clone(&self.points),
            images: Arc::clone(images),
            contracts: contracts.collect(),
        };
        Replay {
            tracer: self,
            scenario,
            kind,
            runner,
            directory: Directory::default(),
            known,
            is_lost: false,
        }
    }
}

impl Replay<'_> {
    /// Sets the fuel of later steps.
    pub fn set_fuel(&mut self, fuel: u64) {
        match &mut self.runner {
            Runner::Core(path) => path.fuel = fuel,
            Runner::Reference(path) => path.fuel = fuel,
            Runner::Bytecode(_) => {}
        }
    }

    /// Takes a step without tracing it.
    pub fn skip(&mut self, step: &Step) -> Result<Observation, StepError> {
        Ok(self.record(step, Scope::default(), step.kind.commits())?.1)
    }

    /// Takes a step, and gives its trace.
    pub fn trace(&mut self, step: &Step, options: TraceOptions) -> Result<Trace, StepError> {
        self.trace_step(step, options, step.kind.commits())
    }

    pub(super) fn trace_step(
        &mut self,
        step: &Step,
        options: TraceOptions,
        commit: bool,
    ) -> Result<Trace, StepError> {
        let TraceOptions { calls, depth, limit } = options;
        let scope = Scope { calls, depth, head: limit.div_ceil(2), tail: limit / 2, moment: None };
        let (recording, result) = self.record(step, scope, commit)?;
        let library_calls = recording.library_calls;
        let events = self.tracer.describer.events(recording, self.images());
        Ok(Trace { path: self.kind, events, library_calls, result })
    }

    /// Takes a step on a bytecode path, and writes a line for each instruction and a summary, as in EIP-3155.
    pub fn write_eip3155(
        &mut self,
        step: &Step,
        out: &mut dyn Write,
    ) -> Result<io::Result<Observation>, StepError> {
        let Runner::Bytecode(path) = &self.runner else {
            return Err(StepError::Unfit(format!(
                "{} runs no bytecode, so it has no EIP-3155 trace",
                self.kind
            )));
        };
        let logger = path.inspect(&self.resolve(step)?, Logger::new(out));
        let seen = self.skip(step)?;
        Ok(logger.finish(&seen).map(|()| seen))
    }

    pub(super) fn images(&self) -> &Images {
        &self.known.images
    }

    pub(super) fn record(
        &mut self,
        step: &Step,
        scope: Scope,
        commit: bool,
    ) -> Result<(Recording, Observation), StepError> {
        let (action, mut seen) = (self.resolve(step)?, Observation::default());
        let recorder = Recorder::new(std::mem::take(&mut self.known), scope);
        let Recorder { known, recording, .. } = self.runner.transact(&action, &mut seen, recorder);
        self.known = known;
        if commit {
            self.runner.path().commit();
            self.is_lost = seen.status == Outcome::OutOfFuel;
            if let Target::Deploy(object) = action.target {
                self.directory.record(object, recording.created.filter(|_| seen.status == Outcome::Success));
            }
        } else {
            self.runner.path().rollback();
        }
        Ok((recording, seen))
    }

    fn resolve(&self, step: &Step) -> Result<Action, StepError> {
        if self.is_lost {
            return Err(StepError::Unfinished);
        }
        self.directory.resolve(self.tracer.subject, &self.scenario, step)
    }
}
