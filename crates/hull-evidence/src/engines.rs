//! Every way of running Hull behind one type, and the small world that most tests use.

use std::sync::Arc;

use hull_core::{Probes, Verified, lower, optimize};
use hull_evm::{
    Account, Address, Block, Bytes, DEFAULT_GAS, Engine, Evm, Host, Images, Interrupt, ObjectId, Transaction,
    Word,
};
use hull_ir::Checked;
use hull_machine::{Executable, Machine};
use hull_reference::Evaluator;

/// The account that sends transactions.
pub const SENDER: Address = Address::repeat_byte(0x5e);
/// The account that holds a program's first object.
pub const CONTRACT: Address = Address::with_last_byte(0xc0);

/// Reads Hull text that is known to be well typed.
pub fn import(text: &str) -> Arc<Checked> {
    Arc::new(hull_ir::import("test.hull", text.as_bytes()).unwrap_or_else(|error| panic!("{error}")))
}

/// A call of [`CONTRACT`] by [`SENDER`].
pub fn call(data: impl Into<Bytes>) -> Transaction {
    Transaction { from: SENDER, to: Some(CONTRACT), value: Word::ZERO, data: data.into(), gas: DEFAULT_GAS }
}

/// A world with stand-in images, in which [`SENDER`] and [`CONTRACT`] have funds.
pub fn installed(program: &Checked, engine: AnyEngine) -> Evm<AnyEngine> {
    let parents: Vec<_> = program.object_tree().into_iter().map(|(_, parent)| parent).collect();
    let images = Images::stand_ins(&parents);
    let code = images.get(ObjectId(0)).bytes.clone();
    let mut evm = Evm::new(engine, images.into(), Block::default());
    evm.set_account(SENDER, &Account { balance: Word::from(1000), ..Account::default() });
    evm.set_account(CONTRACT, &Account { balance: Word::from(5), nonce: 1, code, ..Account::default() });
    evm
}

/// The reference evaluator, or a machine running Core.
pub struct AnyEngine(Box<dyn Engine>);

impl AnyEngine {
    /// The reference, Core and optimised Core, with their names.
    pub fn all(program: &Arc<Checked>) -> [(&'static str, Self); 3] {
        let core = lower(program, Probes::None);
        [
            ("the reference", Self(Box::new(Evaluator::new(Arc::clone(program))))),
            ("Core", Self::machine(&core)),
            ("optimised Core", Self::machine(&optimize(core))),
        ]
    }

    /// A machine running `core`.
    pub fn machine(core: &Verified) -> Self {
        Self(Box::new(Machine::new(Arc::new(Executable::new(core)))))
    }
}

impl Engine for AnyEngine {
    fn enter(&mut self, object: ObjectId) {
        self.0.enter(object);
    }

    fn run(&mut self, host: &mut Host, reply: Option<Word>) -> Interrupt {
        self.0.run(host, reply)
    }

    fn leave(&mut self) {
        self.0.leave();
    }
}
