//! The paths that run Hull: `core` and `reference`.

use std::sync::Arc;

use hull_evm::{Block, Engine, Evm, Images, Progress, Status};

use super::{Action, Path, Snapshot, World};
use crate::{Observation, Outcome, Scenario};

/// An [`Engine`] under the frame driver.
pub struct HullPath<E> {
    /// The driver, for setting an observer or a layout and for reading accounts.
    pub evm: Evm<E>,
    /// The fuel of each transaction.
    pub fuel: u64,
    empty: hull_evm::Snapshot,
}

impl<E: Engine> HullPath<E> {
    /// An empty world in which `images` stand for the engine's objects.
    pub fn new(engine: E, images: Arc<Images>, fuel: u64) -> Self {
        let mut evm = Evm::new(engine, images, Block::default());
        Self { empty: evm.snapshot(), evm, fuel }
    }

    /// Goes on with a transaction that ran out of fuel, with `fuel` more.
    pub fn resume(&mut self, fuel: u64, seen: &mut Observation) {
        let progress = self.evm.resume(fuel);
        self.observe(progress, seen);
    }

    #[inline]
    fn observe(&self, progress: Progress, seen: &mut Observation) {
        let fuel = self.evm.fuel_used();
        match progress {
            Progress::Finished(Status::Success) => {
                seen.reset(Outcome::Success, fuel);
                seen.output.extend_from_slice(self.evm.output());
                seen.logs.extend(self.evm.logs().iter().map(Into::into));
                let slots = self.evm.storage_changes().into_iter();
                seen.storage.set(slots.map(|(account, slot, value)| ((account, slot), value)));
                seen.balances.set(self.evm.balance_changes());
            }
            Progress::Finished(Status::Revert) => {
                seen.reset(Outcome::Revert, fuel);
                seen.output.extend_from_slice(self.evm.output());
            }
            Progress::Finished(Status::Halt(cause)) => {
                seen.reset(Outcome::Halt, fuel);
                seen.explain(cause);
            }
            Progress::Finished(Status::Invalid(cause)) => {
                seen.reset(Outcome::Invalid, 0);
                seen.explain(cause);
            }
            Progress::OutOfFuel => seen.reset(Outcome::OutOfFuel, fuel),
            Progress::Limit(cause) => {
                seen.reset(Outcome::OutOfFuel, fuel);
                seen.explain(cause);
            }
        }
    }
}

impl<E: Engine> Path for HullPath<E> {
    fn reset(&mut self, scenario: &Scenario) {
        self.evm.restore(&self.empty);
        self.evm.set_block(scenario.block.block());
        for (address, account) in scenario.genesis() {
            self.evm.set_account(address, &account);
        }
    }

    fn transact(&mut self, action: &Action, seen: &mut Observation) {
        let progress = self.evm.transact(&action.transaction(self.evm.images()), self.fuel);
        self.observe(progress, seen);
    }

    fn commit(&mut self) {
        self.evm.commit();
    }

    fn rollback(&mut self) {
        self.evm.rollback();
    }

    fn snapshot(&mut self) -> Snapshot {
        Snapshot(World::Hull(Box::new(self.evm.snapshot())))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let World::Hull(world) = &snapshot.0 else { panic!("the snapshot is of a bytecode path") };
        self.evm.restore(world);
    }
}
