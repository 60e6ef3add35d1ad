//! Reruns of Core that tell the effects of layout, gas and resources from real faults.

use std::sync::Arc;

use hull_artifact::Backend;
use hull_evm::{Halt, Layout, Observer, Status};
use hull_machine::Machine;
use revm::Inspector;
use revm::handler::FrameResult;
use revm::interpreter::{FrameInput, InstructionResult};

use super::compare::places;
use super::meter::{self, Meter};
use super::{Excuse, Field};
use crate::lockstep::Lane;
use crate::subject::can_stand_for_hull;
use crate::{
    Action, BytecodePath, Expectation, HullPath, Observation, Outcome, Path, RevmContext, Scenario, Subject,
    Target,
};

/// Where newer Sonatina starts the heap at O2 and at O0, less the 0x80 that programs ask for.
const KNOWN_HEAP_SHIFTS: [u64; 2] = [0x140 - 0x80, 0x200 - 0x80];

/// One step that did not hold everywhere, and what came before it.
pub(crate) struct Trial<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) scenario: &'a Scenario,
    pub(crate) history: &'a [Action],
    pub(crate) action: &'a Action,
    pub(crate) expect: &'a Expectation,
}

/// What the evidence makes of a backend's difference from Core.
pub(super) enum Explanation {
    Excused(Excuse),
    /// These fields differ from what Core gives with the backend's images, in places that nothing moves.
    Wrong {
        expected: Box<Observation>,
        fields: Vec<Field>,
    },
}

/// Copies of Core, made on first need and brought up to each step by replay.
pub(crate) struct Evidence {
    fuel: u64,
    /// With each backend's images, then with Core's own.
    replicas: [Option<Replica>; 4],
    metered: Option<Replica>,
}

struct Replica {
    path: HullPath<Machine>,
    /// How much of the history it has run, if its world belongs to this history at all.
    replayed: Option<usize>,
}

/// One way in which a correct backend may differ from Core.
#[derive(Clone, Copy)]
struct Variant {
    excuse: Excuse,
    layout: Layout,
    gas: u64,
}

/// How many frames of a run on Core halted.
#[derive(Clone, Copy, Default)]
struct Halts {
    on_memory: usize,
    for_gas: usize,
}

impl Observer for Halts {
    fn exit(&mut self, status: Status, _: &[u8]) {
        self.on_memory += usize::from(status == Status::Halt(Halt::Memory));
        self.for_gas += usize::from(status == Status::Halt(Halt::OutOfGas));
    }
}

impl Halts {
    /// The frames that the EVM would count as out of gas.
    fn starved(self) -> usize {
        self.on_memory + self.for_gas
    }
}

/// How many frames of a run on revm ran short.
#[derive(Default)]
pub(super) struct Shortage {
    of_gas: usize,
    of_stack: usize,
}

impl Shortage {
    pub(super) fn any(&self) -> bool {
        self.of_gas + self.of_stack > 0
    }
}

impl Inspector<RevmContext> for Shortage {
    fn frame_end(&mut self, _: &mut RevmContext, _: &FrameInput, ended: &mut FrameResult) {
        use InstructionResult::*;
        match ended.interpreter_result().result {
            OutOfGas | MemoryOOG | MemoryLimitOOG | PrecompileOOG | InvalidOperandOOG
            | ReentrancySentryOOG => {
                self.of_gas += 1;
            }
            StackOverflow => self.of_stack += 1,
            _ => {}
        }
    }
}

impl Trial<'_> {
    pub(super) fn shortage(&self, lane: &Lane<BytecodePath>) -> Shortage {
        lane.path.inspect(self.action, Shortage::default())
    }

    fn heap_variant(&self, heap_shift: u64) -> Variant {
        Variant {
            excuse: Excuse::HeapBase,
            layout: Layout { heap_shift, ..Layout::default() },
            gas: self.action.gas,
        }
    }

    /// Small changes, which keep a result's shape, and large ones, which reach its high bits and cross thresholds.
    fn variants(&self, backend: &Observation) -> impl Iterator<Item = Variant> {
        let gas = self.action.gas;
        let msize = move |msize_shift| Variant {
            excuse: Excuse::MemorySize,
            layout: Layout { msize_shift, ..Layout::default() },
            gas,
        };
        let spend = move |spent: u64, gas_step| Variant {
            excuse: Excuse::Gas,
            layout: Layout { gas_step, ..Layout::default() },
            gas: gas.saturating_sub(spent),
        };
        // A halt uses all the gas, and so tells nothing of what was left on the way there.
        let used = if backend.status == Outcome::Halt { gas / 64 } else { backend.cost };
        let heaps = KNOWN_HEAP_SHIFTS.into_iter().chain([0x1fe0]).map(|shift| self.heap_variant(shift));
        heaps.chain([msize(0x20), msize(0x1fe0), spend(1, 1), spend(used, 0), spend(0, used.min(gas / 64))])
    }
}

impl Replica {
    fn new(path: HullPath<Machine>) -> Self {
        Self { path, replayed: None }
    }

    /// The history runs in the default layout, in which the backend was seen to reach the same state.
    fn catch_up(&mut self, trial: &Trial<'_>) {
        let replayed = self.replayed.unwrap_or_else(|| {
            self.path.reset(trial.scenario);
            0
        });
        let mut seen = Observation::default();
        for action in &trial.history[replayed..] {
            self.path.transact(action, &mut seen);
            self.path.commit();
        }
        self.replayed = Some(trial.history.len());
    }

    fn observe<O: Observer + Default>(&mut self, action: &Action, observer: O) -> (Observation, O) {
        let mut seen = Observation::default();
        self.path.evm.set_observer(Some(Box::new(observer)));
        self.path.transact(action, &mut seen);
        self.path.rollback();
        let observer = std::mem::take(self.path.evm.observer::<O>().expect("it was just set"));
        self.path.evm.set_observer(None);
        (seen, observer)
    }

    fn vary(&mut self, trial: &Trial<'_>, variant: Variant) -> (Observation, Halts) {
        self.path.evm.set_layout(variant.layout);
        let result = self.observe(&Action { gas: variant.gas, ..trial.action.clone() }, Halts::default());
        self.path.evm.set_layout(Layout::default());
        result
    }
}

impl Evidence {
    pub(crate) fn new(fuel: u64) -> Self {
        Self { fuel, replicas: Default::default(), metered: None }
    }

    /// The history has been rewritten.
    pub(crate) fn forget(&mut self) {
        self.replicas
            .iter_mut()
            .chain([&mut self.metered])
            .flatten()
            .for_each(|replica| replica.replayed = None);
    }

    /// Looks for evidence that would excuse a backend for not observing `core`.
    pub(super) fn explain(
        &mut self,
        trial: &Trial<'_>,
        backend: Backend,
        lane: &Lane<BytecodePath>,
        core: &Observation,
    ) -> Explanation {
        let (mut base, halts) = self.replica(trial, Some(backend)).observe(trial.action, Halts::default());
        if !can_stand_for_hull(lane.path.images()) {
            base.clone_from(core);
        }
        let mut unexplained = places(&base, &lane.seen);
        if unexplained.is_empty() {
            return Explanation::Excused(Excuse::CodeImages);
        }
        if base.status == Outcome::OutOfFuel {
            return Explanation::Excused(Excuse::OutOfFuel);
        }
        if let Some(excuse) = self.resources(trial, lane, core, halts) {
            return Explanation::Excused(excuse);
        }
        let replica = self.replica(trial, Some(backend));
        for variant in trial.variants(&lane.seen) {
            let (rerun, rerun_halts) = replica.vary(trial, variant);
            // A rerun that ends otherwise, or that its own lack of gas derailed, says nothing of this backend.
            let derailed = variant.excuse == Excuse::Gas && rerun_halts.starved() > halts.starved();
            if rerun.status == lane.seen.status && !derailed {
                let moved = places(&base, &rerun);
                unexplained.retain(|place| !moved.contains(place));
            }
            if unexplained.is_empty() {
                return Explanation::Excused(variant.excuse);
            }
        }
        let mut fields: Vec<Field> = unexplained.into_iter().map(|place| place.field()).collect();
        fields.dedup();
        Explanation::Wrong { expected: Box::new(base), fields }
    }

    /// The layout, if any, in which Core meets the expectation that it missed.
    pub(super) fn meet_expectation(&mut self, trial: &Trial<'_>) -> Option<Excuse> {
        if matches!(trial.action.target, Target::Deploy(_)) && trial.expect.output.is_some() {
            return None;
        }
        let with_images = Variant { excuse: Excuse::CodeImages, ..trial.heap_variant(0) };
        let backends =
            Backend::ALL.into_iter().filter(|&backend| trial.subject.backend(backend).images().is_some());
        let reruns = backends.map(|backend| (Some(backend), with_images));
        let mut reruns = reruns.chain(KNOWN_HEAP_SHIFTS.map(|shift| (None, trial.heap_variant(shift))));
        let met = reruns.find(|&(backend, variant)| {
            let (rerun, _) = self.replica(trial, backend).vary(trial, variant);
            rerun.status != Outcome::OutOfFuel && trial.expect.is_met(&rerun)
        });
        met.map(|(_, variant)| variant.excuse)
    }

    fn resources(
        &mut self,
        trial: &Trial<'_>,
        lane: &Lane<BytecodePath>,
        core: &Observation,
        halts: Halts,
    ) -> Option<Excuse> {
        let shortage = trial.shortage(lane);
        if halts.on_memory > 0 && shortage.of_gas < halts.starved() {
            return Some(Excuse::MemoryBound);
        }
        if !shortage.any() {
            return None;
        }
        if shortage.of_gas > 0 && meter::is_heavy(core.cost, trial.action.gas) {
            return Some(Excuse::HeavyWork);
        }
        let meter = self.meter(trial);
        if shortage.of_gas > 0 && meter.ran_dry {
            Some(Excuse::HeavyWork)
        } else {
            (shortage.of_stack > 0 && meter.recursed_deeply).then_some(Excuse::DeepRecursion)
        }
    }

    fn meter(&mut self, trial: &Trial<'_>) -> Meter {
        let metered = trial.subject.metered();
        let replica = self.metered.get_or_insert_with(|| {
            Replica::new(HullPath::new(metered.machine(), Arc::clone(trial.subject.images()), self.fuel))
        });
        replica.catch_up(trial);
        replica.observe(trial.action, Meter::new(metered)).1
    }

    fn replica(&mut self, trial: &Trial<'_>, backend: Option<Backend>) -> &mut Replica {
        let subject = trial.subject;
        let theirs = backend.and_then(|backend| Some((backend as usize, subject.backend(backend).images()?)));
        let theirs = theirs.filter(|(_, images)| can_stand_for_hull(images));
        let (slot, images) = theirs.unwrap_or((Backend::ALL.len(), subject.images()));
        let replica = self.replicas[slot]
            .get_or_insert_with(|| Replica::new(subject.core_path_with(Arc::clone(images), self.fuel)));
        replica.catch_up(trial);
        replica
    }
}
