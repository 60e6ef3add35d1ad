//! Differential search over inputs and programs, with reduction.

mod findings;
pub mod mutate;
mod shard;

pub use findings::{FaultKind, Finding, Record, Registry, Signature};
pub use shard::{Shard, ShardError};
