//! How a program showed a fault, and the signature that this gives once the program is reduced.

use hull_artifact::{Backend, Failure, FailureKind, Stage};
use hull_parity::Blame;

use crate::source::Features;
use crate::{FaultKind, Signature};

/// The stage of a finding in which `core` and `reference` disagree.
pub(super) const OWN_STAGE: &str = "hull-itself";
const MAX_GIST_CHARS: usize = 120;

/// What can be told of a fault before its program is reduced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    Wrong(Blame),
    /// With the [`gist`] of the message.
    Crash(Stage, String),
    Hang(Stage),
}

impl Symptom {
    /// A refusal is no symptom.
    pub(super) fn of(failure: &Failure) -> Option<Self> {
        let stage = failure.stage?;
        match failure.kind {
            FailureKind::Refusal => None,
            FailureKind::Crash => Some(Self::Crash(stage, gist(&failure.message))),
            FailureKind::Timeout => Some(Self::Hang(stage)),
        }
    }

    pub(super) fn is_before_hull(&self) -> bool {
        let stages = [Stage::Frontend, Stage::Import];
        match self {
            Self::Wrong(blame) => *blame == Blame::BeforeHull,
            Self::Crash(stage, _) | Self::Hang(stage) => stages.contains(stage),
        }
    }

    /// A fault of both of Sonatina's levels often shows at O0 alone, so the two are one stage.
    pub(super) fn stage(&self) -> &'static str {
        match self {
            Self::Wrong(Blame::SonatinaO0) => Blame::Sonatina.name(),
            Self::Wrong(Blame::Tool) => OWN_STAGE,
            Self::Wrong(blame) => blame.name(),
            Self::Crash(stage, _) | Self::Hang(stage) => match stage {
                Stage::Frontend => "frontend",
                Stage::Import => "hull-output",
                Stage::Yul => "yul",
                Stage::Solc => "solc",
                Stage::SonatinaIr => "sonatina-ir",
                Stage::Sonatina => "sonatina",
            },
        }
    }

    /// The features, of those that a reduced program has, that name its fault.
    pub(super) fn causes(&self, features: Features) -> Features {
        features.causes(self.is_before_hull())
    }

    /// The signature of a reduced program with these features. Only wrong code needs them.
    pub(super) fn signature(&self, features: Features) -> Signature {
        self.with_detail(match self {
            Self::Wrong(_) => self.causes(features).label(),
            Self::Crash(_, gist) => gist.clone(),
            Self::Hang(_) => "no result within the time limit".to_owned(),
        })
    }

    pub(super) fn with_detail(&self, detail: String) -> Signature {
        let kind = match self {
            Self::Wrong(_) => FaultKind::WrongCode,
            Self::Crash(..) => FaultKind::Crash,
            Self::Hang(_) => FaultKind::Hang,
        };
        Signature { kind, stage: self.stage().to_owned(), detail }
    }
}

/// The fewest backends that show wrong code of this kind. Each one left out speeds up reduction.
pub(super) fn witnesses(blame: Blame) -> Vec<Backend> {
    match blame {
        Blame::BeforeHull | Blame::Tool => Vec::new(),
        Blame::EveryBackend => vec![Backend::SonatinaO0, Backend::Yul],
        Blame::Sonatina | Blame::SonatinaO0 => vec![Backend::SonatinaO0],
        Blame::SonatinaO2 => vec![Backend::SonatinaO2],
        Blame::Yul => vec![Backend::Yul],
    }
}

/// A message's first line without what varies with the program or the build: places, quoted
/// names and numbers. A diagnostic's code stays.
pub(super) fn gist(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let start = ["panicked at ", "error["].iter().filter_map(|mark| line.find(mark)).min().unwrap_or(0);
    let unquoted: Vec<_> = line[start..].split(['`', '"']).step_by(2).collect();
    let plain = |word: &str| match word.split_once(".rs:") {
        Some((file, _)) => format!("{}.rs:", file.rsplit('/').next().unwrap_or(file)),
        None if word.starts_with("error[") || !word.contains(|c: char| c.is_ascii_digit()) => word.to_owned(),
        None => "_".to_owned(),
    };
    let words: Vec<_> = unquoted.join("_").split_whitespace().map(plain).collect();
    words.join(" ").chars().take(MAX_GIST_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gist_keeps_the_cause_and_nothing_of_the_program() {
        for (message, expected) in [
            (
                "thread 'a' panicked at uint-0.9/src/lib.rs:43:1: index 7 is past v12\nmore",
                "panicked at lib.rs: index _ is past _",
            ),
            ("lib.solc:3:9: error[SC0430]: undefined variable `b`", "error[SC0430]: undefined variable _"),
            ("YulException: Variable \"a\" is 3 too deep", "YulException: Variable _ is _ too deep"),
            ("", ""),
        ] {
            assert_eq!(gist(message), expected);
        }
    }
}
