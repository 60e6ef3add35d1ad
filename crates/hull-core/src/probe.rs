//! Points at which a running program reports to an [`Observer`](hull_evm::Observer).
//!
//! Probes are instructions, so a program lowered without them pays nothing for them.

use hull_evm::Builtin;
use hull_ir::Span;

use crate::Origin;

/// Which probes the lowering puts in. They change neither results nor fuel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Probes {
    #[default]
    None,
    /// What guides a search: [`ProbeKind::Arm`] and [`ProbeKind::Compare`].
    Search,
    /// What a trace or a coverage report needs: every kind but [`ProbeKind::Compare`].
    Trace,
}

/// One probe. A program lists them all, even those in code that cannot run.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub kind: ProbeKind,
    /// The code that it stands in.
    pub within: Origin,
    /// The function, call, arm or builtin that it reports.
    pub span: Option<Span>,
}

/// What a probe reports, and with which values. Values of Hull types come as their rows of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeKind {
    /// A function is about to be called from here.
    Call,
    /// The function begins; with its arguments.
    Enter,
    /// The function returns; with its results.
    Leave,
    /// An arm of a `match` or `switch`, a side of an `if`, or a loop's body is taken.
    Arm,
    /// Two words are compared, by a builtin or against a pattern; with both.
    Compare,
    /// The builtin is about to be applied; with its operands.
    Apply(Builtin),
    /// The builtin, which is not pure, gave this value.
    Result(Builtin),
}

impl Probes {
    pub(crate) fn include(self, kind: ProbeKind) -> bool {
        match self {
            Self::None => false,
            Self::Search => matches!(kind, ProbeKind::Arm | ProbeKind::Compare),
            Self::Trace => kind != ProbeKind::Compare,
        }
    }
}
