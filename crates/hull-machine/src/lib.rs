//! The register machine that runs verified Core.
//!
//! [`Executable::new`] encodes a program once; a [`Machine`] is an [`Engine`](hull_evm::Engine) that runs
//! it. Registers and return addresses live in the machine's own stacks, so it can stop anywhere and
//! recurse as deeply as [`limits::STACK`](hull_evm::limits::STACK) allows.
//!
//! ```
//! use std::sync::Arc;
//!
//! use hull_core::{Probes, lower, optimize};
//! use hull_evm::*;
//! use hull_machine::{Executable, Machine};
//!
//! let text = r#"object "Answer" { code { sstore(0, mulWord(6, 7)) } }"#;
//! let core = optimize(lower(&hull_ir::import("answer.hull", text.as_bytes())?, Probes::None));
//! let images = Images::stand_ins(&[None]);
//! let data = images.get(ObjectId(0)).bytes.clone();
//! let mut evm = Evm::new(Machine::new(Arc::new(Executable::new(&core))), images.into(), Block::default());
//!
//! let deployment = Transaction { from: Address::ZERO, to: None, value: Word::ZERO, data, gas: DEFAULT_GAS };
//! assert_eq!(evm.transact(&deployment, DEFAULT_FUEL), Progress::Finished(Status::Success));
//! assert_eq!(evm.storage_changes()[0].2, Word::from(42));
//! # Ok::<(), hull_ir::Error>(())
//! ```

mod encode;
mod instruction;
mod machine;
mod modulus;
mod run;

pub use instruction::Executable;
pub use machine::Machine;
