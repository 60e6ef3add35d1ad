//! Exit codes.

use std::process::ExitCode;

use hull_parity::Verdict;

/// How a command ended. A later variant outranks an earlier one, so combine results with `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    /// 0: all held.
    Success,
    /// 3: nothing failed, but something was inconclusive or out of fuel, or nothing ran.
    Inconclusive,
    /// 1: a check failed.
    Failure,
    /// 2: bad usage or unreadable input. A command that returns `Err` ends this way too.
    Error,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass => Self::Success,
            Verdict::Skipped | Verdict::Inconclusive => Self::Inconclusive,
            Verdict::Fail => Self::Failure,
            Verdict::Error => Self::Error,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::Failure => 1,
            Exit::Error => 2,
            Exit::Inconclusive => 3,
        })
    }
}
