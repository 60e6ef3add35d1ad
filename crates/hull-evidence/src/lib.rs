//! What the tests of `hull`'s own meaning are built from. `docs/semantics.md` lists what they claim.
//!
//! [`generate`] writes well-typed programs, and [`check_properties`] holds Core to the reference on one.
//! [`Twins`] runs the same transactions in our world and on revm.
//!
//! ```
//! use hull_evidence::{Dice, Tally, check_properties, generate};
//!
//! let (mut dice, mut tally) = (Dice::new(7), Tally::default());
//! check_properties(&generate(&mut dice), &mut dice, &mut tally);
//! assert_eq!(tally.programs, 1);
//! ```

mod assemble;
mod dice;
mod engines;
mod generate;
mod oracle;
mod properties;
mod scramble;
mod twins;

pub use assemble::assemble;
pub use dice::{Dice, boundaries, for_each_seed};
pub use engines::{AnyEngine, CONTRACT, SENDER, call, import, installed};
pub use generate::generate;
pub use oracle::{Ending, Seen};
pub use properties::{CASES_PER_PROGRAM, Tally, check_properties};
pub use scramble::scramble;
pub use twins::Twins;
