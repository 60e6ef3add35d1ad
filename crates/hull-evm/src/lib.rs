//! EVM words, builtins, world state and the frame driver.

mod builtin;
pub mod word;

pub use alloy_primitives::{Address, B256, Bytes, Log, U256 as Word};
pub use builtin::{Builtin, Effect};
