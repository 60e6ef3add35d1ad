//! Differential search over inputs and programs, with reduction.
//!
//! [`fuzz`] tries generated [`Program`]s on a compiler, and saves each new fault, reduced, in a
//! [`Registry`]. The generator needs no compiler:
//!
//! ```
//! use hull_fuzz::{Program, Syntax};
//!
//! let files = Program::generate(7, 0, Syntax::Solc).print(Syntax::Solc);
//! assert_eq!(files[0].name, "main.solc");
//! assert!(files[0].text.contains("contract Case {"));
//! ```

mod campaign;
mod evaluate;
mod findings;
mod generate;
pub mod mutate;
mod print;
mod shard;
mod shrink;
mod source;

pub use campaign::{Counts, Event, FuzzError, FuzzOptions, FuzzReport, fuzz};
pub use findings::{FaultKind, Finding, Record, Registry, Signature};
pub use print::{SourceFile, Syntax};
pub use shard::{Shard, ShardError};
pub use source::Program;
