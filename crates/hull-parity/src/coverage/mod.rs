//! Which functions, arms and opcodes a suite executes.

mod lcov;
mod measure;
mod merge;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Add;
use std::path::PathBuf;

use serde::Serialize;

pub use self::measure::{CoverageOptions, measure_coverage};
use crate::Verdict;

/// The `hull.coverage.v1` document.
///
/// A function or arm is counted once for the place where it is written, however many types it is specialised for
/// and however many fixtures hold it. Code that the compiler left out of the Hull is not counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Coverage {
    /// [`Coverage::SCHEMA`]
    pub schema: &'static str,
    /// Over all files.
    pub totals: Totals,
    /// What ran, in the order given.
    pub fixtures: Vec<FixtureCoverage>,
    /// In order of name, those at hand first.
    pub files: Vec<FileCoverage>,
    /// All 81, in order of their codes.
    pub opcodes: Vec<OpcodeCoverage>,
    /// Those of Osaka, in order of address.
    pub precompiles: Vec<PrecompileCoverage>,
    /// Sources that were passed over, and doubts about the programs.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub warnings: BTreeSet<String>,
}

/// How many of some things ran.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Share {
    /// Those that ran.
    pub hit: usize,
    /// All of them.
    pub total: usize,
}

/// The shares of one file, or of all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    /// Hull and Yul functions.
    pub functions: Share,
    /// Arms of `match` and `switch`, sides of `if`, and bodies of loops.
    pub arms: Share,
    /// Lines on which a function, an arm, a call or a builtin starts, in the files at hand.
    pub lines: Share,
}

/// What one fixture added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FixtureCoverage {
    /// Its name.
    pub name: String,
    /// `pass` if every step ran to its end on Core, whatever it expected.
    pub verdict: Verdict,
    /// How many steps were counted.
    pub steps: usize,
    /// Why not all of them were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// One source, or one program's Hull text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FileCoverage {
    /// Its path, or the URL of a source that is not at hand.
    pub name: String,
    /// Where it is, if it is on disk.
    #[serde(skip)]
    pub path: Option<PathBuf>,
    /// Its contents, if it is at hand. Hull that was printed for want of spans has these and no path.
    #[serde(skip)]
    pub text: Option<String>,
    /// Its shares.
    pub totals: Totals,
    /// In the order in which they are written.
    pub functions: Vec<ItemCoverage>,
    /// Likewise.
    pub arms: Vec<ItemCoverage>,
    /// By line, counted from 1: how often the busiest thing that starts on it ran.
    pub lines: BTreeMap<usize, u64>,
}

/// A function or an arm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ItemCoverage {
    /// The readable name of the function, or of the one that holds the arm.
    pub function: String,
    /// The byte at which it starts.
    pub offset: usize,
    /// Its line, if the file is at hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// How often it was entered.
    pub hits: u64,
}

/// One opcode, as Hull and Yul name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OpcodeCoverage {
    /// Its name in Yul.
    pub name: &'static str,
    /// How many places in the programs name it.
    pub sites: usize,
    /// How often it was applied.
    pub hits: u64,
}

/// One precompile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PrecompileCoverage {
    /// Its name in EIP-7910, in lower case.
    pub name: String,
    /// Its address.
    pub address: hull_evm::Address,
    /// How many calls of it succeeded with some output.
    pub hits: u64,
}

impl Coverage {
    /// The name of the format.
    pub const SCHEMA: &str = "hull.coverage.v1";

    /// How many of the opcodes that the programs name ran.
    pub fn opcode_share(&self) -> Share {
        Share::of(self.opcodes.iter().filter(|opcode| opcode.sites > 0).map(|opcode| opcode.hits))
    }

    /// How many of the precompiles ran.
    pub fn precompile_share(&self) -> Share {
        Share::of(self.precompiles.iter().map(|precompile| precompile.hits))
    }

    /// The worst of its fixtures' verdicts, and at best inconclusive if one was skipped or none ran.
    pub fn verdict(&self) -> Verdict {
        let counted = |it: &FixtureCoverage| {
            if it.verdict == Verdict::Skipped { Verdict::Inconclusive } else { it.verdict }
        };
        self.fixtures.iter().map(counted).max().unwrap_or(Verdict::Inconclusive)
    }
}

impl FileCoverage {
    /// The functions that did not run and the arms that did not in the others, in order, each with whether it is an arm.
    pub fn misses(&self) -> Vec<(&ItemCoverage, bool)> {
        let mut functions = BTreeMap::<&str, u64>::new();
        self.functions.iter().for_each(|item| *functions.entry(&item.function).or_default() += item.hits);
        let arms = self.arms.iter().filter(|arm| functions.get(&arm.function[..]) != Some(&0));
        let items =
            self.functions.iter().map(|function| (function, false)).chain(arms.map(|arm| (arm, true)));
        let mut misses: Vec<_> = items.filter(|(item, _)| item.hits == 0).collect();
        misses.sort_by_key(|(item, _)| item.offset);
        misses
    }
}

impl Share {
    fn of(hits: impl Iterator<Item = u64>) -> Self {
        hits.fold(Self::default(), |share, hits| share + Self { hit: usize::from(hits > 0), total: 1 })
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { hit: self.hit + other.hit, total: self.total + other.total }
    }
}

/// Such as `7/8 87%`, rounded down so that only all is 100%; `-` if there is nothing to run.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (100 * self.hit).checked_div(self.total) {
            Some(percent) => f.pad(&format!("{}/{} {percent:>3}%", self.hit, self.total)),
            None => f.pad("-"),
        }
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            functions: self.functions + other.functions,
            arms: self.arms + other.arms,
            lines: self.lines + other.lines,
        }
    }
}
