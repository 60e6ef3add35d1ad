//! Differential search over inputs, and reduction of failing scenarios.
//!
//! A mutant is a step that no scenario has. It runs on every path, and the backends are held to Core.
//! [`find_failures`] searches one [`Case`](hull_parity::Case) in memory, a [`Search`] many on every core, and
//! [`reduce`] makes what they find small. A [`Campaign`] does all that for fixtures on disk, and saves findings.
//!
//! ```
//! use hull_fuzz::mutate::{Options, find_failures, reduce};
//! use hull_parity::{Case, Optimize};
//!
//! // Sonatina at O0 gets the Fibonacci numbers wrong. Leave only the step that passes: fib(1).
//! let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/miscompilation");
//! let mut case = Case::load(&hull_artifact::Fixture::open(folder.as_ref(), None)?, Optimize::Yes)?;
//! case.scenarios[0].scenario.steps.truncate(2);
//!
//! let options = Options { seed: 7, runs: Some(200), ..Options::default() };
//! let (mut witnesses, tally) = find_failures(&case, &options);
//! let smallest = reduce(&case, witnesses.remove(0), &options.run);
//! assert_eq!(smallest.discrepancy.signature(), "sonatina-o0:output");
//! assert_eq!((tally.runs, smallest.scenario.steps.len()), (200, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod edit;
mod feedback;
mod havoc;
mod methods;
mod pool;
mod reduce;
mod rig;
mod runner;
mod save;
mod search;
mod seed;
mod sequence;
mod sowing;
mod study;
mod tally;
mod target;
mod witness;
mod words;

use hull_parity::RunOptions;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

pub use self::campaign::{Campaign, Event, Summary};
pub use self::reduce::reduce;
pub use self::search::{Search, find_failures, list_mutants};
pub use self::tally::Tally;
pub use self::witness::Witness;
use crate::Shard;

/// Says whether to end a search now. It is asked before each mutant.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// How to search.
#[derive(Clone, Debug)]
pub struct Options {
    /// The paths and the fuel.
    pub run: RunOptions,
    /// Every random choice follows from it.
    pub seed: u64,
    /// This machine's part of the search.
    pub shard: Shard,
    /// How many mutants to run over all the fixtures. Without it, only a [`Stop`] ends the search.
    pub runs: Option<u64>,
    /// Whether Core's coverage and comparisons steer the search.
    pub guided: bool,
    /// Whether a contract without a fallback is also sent selectors that it does not have.
    pub unknown_selectors: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            run: RunOptions::default(),
            seed: 0,
            shard: Shard::WHOLE,
            runs: None,
            guided: true,
            unknown_selectors: false,
        }
    }
}

impl Options {
    /// The `nth` stream of random numbers that this shard has for a fixture.
    fn rng(&self, fixture: &str, nth: u64) -> Xoshiro256PlusPlus {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.seed.to_le_bytes()).update(&self.shard.case(nth).to_le_bytes());
        Xoshiro256PlusPlus::from_seed(hasher.update(fixture.as_bytes()).finalize().into())
    }
}
