//! Verdicts: what a difference between paths means, and whose fault it is.

mod compare;
mod evidence;
mod judge;
mod meter;
mod rows;

use std::fmt;

use hull_artifact::Backend;
use serde::{Deserialize, Serialize};

pub use self::compare::Field;
pub(crate) use self::compare::translate_code;
pub(crate) use self::evidence::{Evidence, Trial};
pub(crate) use self::meter::Metered;
pub use self::rows::{Row, show_words};
use crate::{Expectation, Observation, PathKind};

/// What became of a path or a fixture. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Nothing ran.
    #[default]
    Skipped,
    /// Every step ran and held.
    Pass,
    /// Nothing failed, but a difference was excused or a step could not be judged.
    Inconclusive,
    /// A check failed.
    Fail,
    /// The input was unreadable, or `hull` itself is wrong.
    Error,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Skipped => "skipped",
            Self::Pass => "pass",
            Self::Inconclusive => "inconclusive",
            Self::Fail => "fail",
            Self::Error => "error",
        })
    }
}

/// The stage that is likely at fault, going by who agrees with whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    /// The Hull itself misses the expectation.
    BeforeHull,
    /// Every backend departs from the Hull, and in the same way.
    EveryBackend,
    /// Both levels of Sonatina depart from the Hull.
    Sonatina,
    /// Only Sonatina at O0 does.
    SonatinaO0,
    /// Only Sonatina at O2 does.
    SonatinaO2,
    /// The Yul backend's code does.
    Yul,
    /// Core and the reference evaluator disagree.
    Tool,
}

impl Blame {
    /// Its name in reports and signatures.
    pub fn name(self) -> &'static str {
        match self {
            Self::BeforeHull => "before-hull",
            Self::EveryBackend => "every-backend",
            Self::Sonatina => "sonatina",
            Self::SonatinaO0 => "sonatina-o0",
            Self::SonatinaO2 => "sonatina-o2",
            Self::Yul => "yul",
            Self::Tool => "tool",
        }
    }

    /// The blame for `backend`, which is among those that are `wrong` in a way not shared by all.
    pub(crate) fn among(backend: Backend, wrong: &[Backend]) -> Self {
        match backend {
            Backend::Yul => Self::Yul,
            _ if wrong.contains(&Backend::SonatinaO0) && wrong.contains(&Backend::SonatinaO2) => {
                Self::Sonatina
            }
            Backend::SonatinaO0 => Self::SonatinaO0,
            Backend::SonatinaO2 => Self::SonatinaO2,
        }
    }
}

impl fmt::Display for Blame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BeforeHull => "before Hull: the frontend, the program or the expectation itself",
            Self::EveryBackend => "every backend: they agree with each other, but not with the Hull",
            Self::Sonatina => "Hull to Sonatina, or Sonatina at both levels",
            Self::SonatinaO0 => "Sonatina at O0",
            Self::SonatinaO2 => "Sonatina at O2",
            Self::Yul => "Hull to Yul, or solc",
            Self::Tool => "core differs from reference, which is a bug in hull and not in the compiler",
        })
    }
}

/// The evidence on which a difference is no failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Excuse {
    /// Core's result moves with the code images.
    CodeImages,
    /// Core's result moves with the heap's base.
    HeapBase,
    /// Core's result moves with `msize`.
    MemorySize,
    /// Core's result moves with what `gas` gives.
    Gas,
    /// Hull did not finish.
    OutOfFuel,
    /// Core halted on a memory access that the backend dropped.
    MemoryBound,
    /// The backend ran out of gas, and Core's work could cost that much.
    HeavyWork,
    /// The backend ran out of stack, and Core recursed deeply.
    DeepRecursion,
}

impl Excuse {
    /// Its name in reports and signatures.
    pub fn name(self) -> &'static str {
        match self {
            Self::CodeImages => "code-images",
            Self::HeapBase => "heap-base",
            Self::MemorySize => "memory-size",
            Self::Gas => "gas",
            Self::OutOfFuel => "out-of-fuel",
            Self::MemoryBound => "memory-bound",
            Self::HeavyWork => "heavy-work",
            Self::DeepRecursion => "deep-recursion",
        }
    }

    /// Whether one side was cut short, so that its result says nothing of the program.
    fn is_resource(self) -> bool {
        matches!(self, Self::OutOfFuel | Self::MemoryBound | Self::HeavyWork | Self::DeepRecursion)
    }
}

impl fmt::Display for Excuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CodeImages => "layout: Core's own result moves with the code images",
            Self::HeapBase => "layout: Core's own result moves with the heap base",
            Self::MemorySize => "layout: Core's own result moves with msize",
            Self::Gas => "gas: Core's own result moves with the gas allowance",
            Self::OutOfFuel => {
                "resources: the Hull ran out of fuel, or met another limit, before it finished"
            }
            Self::MemoryBound => "resources: Core hit the memory bound on an access that the backend dropped",
            Self::HeavyWork => "resources: the backend ran out of gas where Core did heavy work too",
            Self::DeepRecursion => "resources: the backend ran out of stack where Core recursed deeply too",
        })
    }
}

/// Whose fault a difference is, or why it is nobody's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    /// It is a failure.
    Blamed(Blame),
    /// It is inconclusive.
    Excused(Excuse),
}

impl Ruling {
    /// The verdict of the paths that it concerns.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Blamed(Blame::Tool) => Verdict::Error,
            Self::Blamed(_) => Verdict::Fail,
            Self::Excused(_) => Verdict::Inconclusive,
        }
    }
}

/// The paths that did not hold in one step, for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Discrepancy {
    /// The reason.
    pub ruling: Ruling,
    /// One for each path, in the order of reports.
    pub mismatches: Vec<Mismatch>,
}

/// What one path should have observed, and what it did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mismatch {
    /// The path.
    pub path: PathKind,
    /// Where `expected` comes from.
    pub against: Against,
    /// The fields that differ; of a failure, only those that no evidence excuses.
    pub fields: Vec<Field>,
    /// What it was held to.
    pub expected: Expectation,
    /// What it did.
    pub observed: Observation,
}

/// What a path is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// The step's own `expect`.
    Expectation,
    /// What `core` observed.
    Core,
    /// What `reference` observed, having used this much fuel.
    Reference(u64),
}

impl Discrepancy {
    /// Names the kind of fault, and nothing of the values, so that it survives reduction and other inputs:
    /// `sonatina-o0:output+storage`, `sonatina:success>halt` or `heap-base:output`.
    pub fn signature(&self) -> String {
        let ruling = match self.ruling {
            Ruling::Blamed(blame) => blame.name(),
            Ruling::Excused(excuse) => excuse.name(),
        };
        let mut symptoms = std::collections::BTreeSet::new();
        for Mismatch { fields, expected, observed, .. } in &self.mismatches {
            match expected.status {
                // Whatever else differs follows from the status.
                Some(status) if fields.contains(&Field::Status) => {
                    symptoms.insert(format!("{}>{}", status.name(), observed.status));
                }
                _ => symptoms.extend(fields.iter().map(Field::to_string)),
            }
        }
        if symptoms.is_empty() {
            return ruling.to_owned();
        }
        format!("{ruling}:{}", Vec::from_iter(symptoms).join("+"))
    }
}
