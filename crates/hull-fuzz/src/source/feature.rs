//! The features of the language. One table serves three ends: a program draws the features it may
//! use, a reduced program's features name its fault, and those of known faults are drawn less.

use serde::{Deserialize, Serialize};

/// Where a feature that survives reduction is likely the cause of a fault, rather than a means of
/// showing it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Telling {
    Anywhere,
    BeforeHull,
    AfterHull,
    Nowhere,
}

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident $label:literal $percent:literal $telling:ident;)*) => {
        /// Something that a program may or may not use, from the most particular to the most common.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) enum Feature { $($(#[$doc])* #[serde(rename = $label)] $name,)* }

        impl Feature {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn label(self) -> &'static str {
                match self { $(Self::$name => $label,)* }
            }

            /// The share of programs that may use it, before any steering.
            pub(crate) fn percent(self) -> u32 {
                match self { $(Self::$name => $percent,)* }
            }

            fn telling(self) -> Telling {
                match self { $(Self::$name => Telling::$telling,)* }
            }
        }
    };
}

features! {
    StringEscapes "string-escapes" 40 Anywhere;
    /// A Yul operand with an effect, beside one that is not pure.
    OperandEffects "operand-effects" 35 Anywhere;
    /// A buffer taken from the heap.
    Heap "heap" 75 AfterHull;
    /// More variables in scope than the EVM can reach on its stack.
    ManyValues "many-values" 15 AfterHull;
    Closures "closures" 25 BeforeHull;
    CompileTime "comptime" 25 BeforeHull;
    AssemblyFunctions "assembly-functions" 6 Anywhere;
    AssemblyShadowing "assembly-shadowing" 30 Anywhere;
    PatternShadowing "pattern-shadowing" 35 Anywhere;
    Shadowing "let-shadowing" 35 Anywhere;
    /// A variable whose value comes from the one that it hides.
    Rebinding "rebinding" 100 BeforeHull;
    /// A `let` under an `if`, in a match arm or named by assembly.
    BranchLets "let-in-branch" 5 BeforeHull;
    /// A `let` without a value.
    Uninitialised "uninitialised-let" 35 Anywhere;
    /// One variable assigned to another in a loop.
    Copies "loop-copies" 40 AfterHull;
    /// A call with an effect inside a Solcore expression.
    ArgumentEffects "argument-effects" 40 BeforeHull;
    /// A match on values that are known at compile time.
    ConstantSubjects "constant-match" 10 BeforeHull;
    /// A branch or call whose operands are all known at compile time.
    Constants "constants" 45 BeforeHull;
    /// A statement or loop step that control never reaches.
    DeadCode "dead-code" 20 Anywhere;
    /// A shift count or byte index that is a literal beyond 64 bits.
    WideOperands "wide-operands" 25 Anywhere;
    Recursion "recursion" 30 Anywhere;
    DynamicValues "dynamic-values" 8 AfterHull;
    Constructor "constructor" 12 Nowhere;
    Modules "modules" 15 Nowhere;
    Classes "classes" 30 Nowhere;
    Generics "generics" 35 Nowhere;
    Mappings "mappings" 10 Nowhere;
    Strings "strings" 30 Nowhere;
    Loops "loops" 70 Nowhere;
    ExternalCalls "external-calls" 40 Nowhere;
    Data "data-types" 55 Nowhere;
    Tuples "tuples" 55 Nowhere;
    Transient "transient-storage" 35 Nowhere;
    Fields "fields" 40 Nowhere;
    Storage "storage" 45 Nowhere;
    Memory "memory" 60 Nowhere;
    Logs "logs" 35 Nowhere;
    /// Leaving the frame from assembly.
    Exits "exits" 35 Nowhere;
    /// Value, addresses and calldata.
    Context "context" 30 Nowhere;
    Matches "matches" 75 Nowhere;
    Helpers "helpers" 80 Nowhere;
    Branches "branches" 85 Nowhere;
    Assembly "assembly" 80 Nowhere;
}

/// A set of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Feature>", into = "Vec<Feature>")]
pub(crate) struct Features(u64);

impl Features {
    pub(crate) const ALL: Self = Self((1 << Feature::ALL.len()) - 1);
    /// Those that cannot be had without std.
    pub(crate) const OF_STD: Self = Self(
        1 << Feature::DynamicValues as u32 | 1 << Feature::Constructor as u32 | 1 << Feature::Mappings as u32,
    );

    pub(crate) fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    pub(crate) fn insert(&mut self, feature: Feature) {
        self.0 |= 1 << feature as u32;
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(move |&feature| self.has(feature))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Those that name the fault of a reduced program. A backend's faults turn on the state of its
    /// stack, so that bystanders survive reduction, and only the most particular counts.
    pub(crate) fn causes(self, before_hull: bool) -> Self {
        self.telling(before_hull).iter().take(if before_hull { usize::MAX } else { 1 }).collect()
    }

    /// Those that would explain a fault before Hull, or one after it.
    pub(crate) fn telling(self, before_hull: bool) -> Self {
        let side = if before_hull { Telling::BeforeHull } else { Telling::AfterHull };
        self.iter().filter(|feature| [Telling::Anywhere, side].contains(&feature.telling())).collect()
    }

    /// Its features by name.
    pub(crate) fn label(self) -> String {
        if self.is_empty() {
            "plain code".to_owned()
        } else {
            self.iter().map(Feature::label).collect::<Vec<_>>().join(", ")
        }
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        Self(features.into_iter().fold(0, |set, feature| set | 1 << feature as u32))
    }
}

impl From<Vec<Feature>> for Features {
    fn from(features: Vec<Feature>) -> Self {
        features.into_iter().collect()
    }
}

impl From<Features> for Vec<Feature> {
    fn from(features: Features) -> Self {
        features.iter().collect()
    }
}
