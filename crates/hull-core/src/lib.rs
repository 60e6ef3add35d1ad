//! Core, a typed register IR for Hull, with its lowering, verifier and optimiser.
//!
//! Core is flat where Hull is nested: a value of any type is a row of registers. Functions are graphs
//! of blocks in static single assignment form, with block parameters in place of phi nodes.
//!
//! ```
//! use hull_core::{Probes, lower, optimize};
//!
//! let text = "function twice (x : word) -> word { return mulWord(x, primAddWord(1, 1)) }";
//! let checked = hull_ir::import("twice.hull", text.as_bytes())?;
//! let core = optimize(lower(&checked, Probes::None));
//! assert!(core.to_string().contains("r1: word = shl 1, r0"));
//! # Ok::<(), hull_ir::Error>(())
//! ```

mod constants;
mod graph;
mod ir;
mod lower;
mod optimize;
mod print;
mod probe;
mod ssa;
mod verify;

pub use constants::{Constant, Constants};
pub use ir::{
    Block, BlockId, Edge, End, Function, FunctionId, Instruction, Kind, Op, Operand, Operands, Origin,
    Program, Register,
};
pub use lower::lower;
pub use optimize::optimize;
pub use probe::{Probe, ProbeKind, Probes};
pub use verify::{Fault, Verified, verify};
