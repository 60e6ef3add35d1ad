//! The EVM world that Hull runs in: words, builtins, accounts, precompiles and the frame driver.
//!
//! This crate knows nothing of Hull. An [`Engine`] runs the frames whose code is a known image, and
//! the driver, [`Evm`], does the rest: calls, creation, rollback, precompiles and foreign bytecode.
//!
//! ```
//! use hull_evm::*;
//!
//! /// An engine whose every object stores the call's value in slot 0.
//! struct Recorder;
//!
//! impl Engine for Recorder {
//!     fn enter(&mut self, _: ObjectId) {}
//!     fn leave(&mut self) {}
//!     fn run(&mut self, host: &mut Host, _: Option<Word>) -> Interrupt {
//!         let value = host.apply(Builtin::CallValue, &[]).unwrap();
//!         host.apply(Builtin::Sstore, &[Word::ZERO, value]).unwrap();
//!         host.apply(Builtin::Stop, &[]).unwrap_err()
//!     }
//! }
//!
//! let images = Images::stand_ins(&[None]);
//! let data = images.get(ObjectId(0)).bytes.clone();
//! let mut evm = Evm::new(Recorder, images.into(), Block::default());
//! let (from, value) = (Address::repeat_byte(1), Word::from(7));
//! evm.set_account(from, &Account { balance: value, ..Account::default() });
//! let deployment = Transaction { from, to: None, value, data, gas: DEFAULT_GAS };
//! assert_eq!(evm.transact(&deployment, DEFAULT_FUEL), Progress::Finished(Status::Success));
//! assert_eq!(evm.storage_changes(), [(from.create(0), Word::ZERO, value)]);
//! ```

mod builtin;
mod calls;
mod code;
mod driver;
mod engine;
mod environment;
mod foreign;
mod frame;
mod hash_cache;
mod host;
mod images;
pub mod limits;
mod message;
mod outcome;
mod precompile;
pub mod word;
mod world;

pub use alloy_primitives::{Address, B256, Bytes, Log, U256 as Word};
pub use builtin::{Builtin, Effect};
pub use driver::{Evm, Snapshot};
pub use engine::{Engine, Entry, Interrupt, Observer};
pub use environment::{Account, Block, DEFAULT_FUEL, DEFAULT_GAS, Layout, Transaction};
pub use host::Host;
pub use images::{Image, Images, ObjectId};
pub use outcome::{Halt, Invalid, Limit, Progress, Status};
pub use precompile::is_precompile;
