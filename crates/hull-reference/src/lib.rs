//! The reference evaluator: what Hull means, written to be read.
//!
//! It walks the checked tree, keeps values in the shape of their types, and uses nothing of Core. The
//! rules are in `hull.rs` and `yul.rs`; what a builtin does is [`hull_evm::Host::apply`]'s to say.
//!
//! ```
//! use std::sync::Arc;
//!
//! use hull_evm::*;
//! use hull_reference::Evaluator;
//!
//! let text = r#"object "Answer" { code {
//!     function twice (x : word) -> word { return add(x, x) }
//!     mstore(0, twice(21))
//!     assembly { revert(31, 1) }
//! } }"#;
//! let program = Arc::new(hull_ir::import("answer.hull", text.as_bytes())?);
//! let images = Images::stand_ins(&[None]);
//! let data = images.get(ObjectId(0)).bytes.clone();
//! let mut evm = Evm::new(Evaluator::new(program), images.into(), Block::default());
//! let deployment = Transaction { from: Address::ZERO, to: None, value: Word::ZERO, data, gas: DEFAULT_GAS };
//! assert_eq!(evm.transact(&deployment, DEFAULT_FUEL), Progress::Finished(Status::Revert));
//! assert_eq!((evm.output(), evm.fuel_used()), (&[42][..], 1));
//! # Ok::<(), hull_ir::Error>(())
//! ```

mod hull;
mod state;
mod value;
mod yul;

use std::sync::Arc;

use hull_evm::{Engine, Host, Interrupt, ObjectId, Word};
use hull_ir::Checked;

use crate::state::State;

self_cell::self_cell!(
    struct ProgramAndState {
        owner: Arc<Checked>,
        #[covariant]
        dependent: State,
    }
);

/// An [`Engine`] that evaluates the Hull tree directly.
pub struct Evaluator(ProgramAndState);

impl Evaluator {
    /// An evaluator of `program`'s objects.
    pub fn new(program: Arc<Checked>) -> Self {
        Self(ProgramAndState::new(program, |program| State::new(program)))
    }
}

impl Engine for Evaluator {
    fn enter(&mut self, object: ObjectId) {
        self.0.with_dependent_mut(|_, state| state.enter(object));
    }

    fn run(&mut self, host: &mut Host, reply: Option<Word>) -> Interrupt {
        self.0.with_dependent_mut(|_, state| state.run(host, reply))
    }

    fn leave(&mut self) {
        self.0.with_dependent_mut(|_, state| state.leave());
    }
}
