//! Why a compiler stage gave no output.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::file::{FileError, read_json};

/// A stage that gave no output: the contents of `failure.<path>.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Failure {
    pub kind: FailureKind,
    /// `None` if no one stage is the cause, or another tool wrote the file.
    pub stage: Option<Stage>,
    pub message: String,
}

/// How a stage failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FailureKind {
    /// It declined the program with a diagnostic.
    Refusal,
    /// It panicked, was killed by a signal, or wrote output that makes no sense.
    Crash,
    /// It ran past the time limit and was killed.
    Timeout,
}

/// A step on the way from source to bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The driver, from source to Hull.
    Frontend,
    /// Reading the Hull that the driver printed.
    Import,
    /// The driver, from Hull to Yul.
    Yul,
    /// solc, from Yul to bytecode.
    Solc,
    /// The driver, from Hull to Sonatina IR.
    SonatinaIr,
    /// Sonatina, from its IR to bytecode.
    Sonatina,
}

/// Begins the message of a stage that was killed from outside, as when memory runs out.
pub(crate) const KILLED: &str = "killed from outside";

impl Failure {
    pub(crate) const SCHEMA: &str = "hull.backend-failure.v1";

    pub(crate) fn new(kind: FailureKind, stage: Stage, message: impl fmt::Display) -> Self {
        Self { kind, stage: Some(stage), message: message.to_string() }
    }

    pub(crate) fn crash(stage: Stage, message: impl fmt::Display) -> Self {
        Self::new(FailureKind::Crash, stage, message)
    }

    pub(crate) fn refusal(stage: Stage, message: impl fmt::Display) -> Self {
        Self::new(FailureKind::Refusal, stage, message)
    }

    /// For a tool that does not refuse programs by its exit code.
    pub(crate) fn never_refusal(self) -> Self {
        if self.kind == FailureKind::Refusal { Self { kind: FailureKind::Crash, ..self } } else { self }
    }

    /// Whether the machine's state, rather than the program, may be the cause.
    pub(crate) fn is_transient(&self) -> bool {
        self.kind == FailureKind::Timeout || self.message.starts_with(KILLED)
    }

    /// Reads a `failure.<path>.json`.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_json(path)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = match self.stage {
            None => "the backend",
            Some(Stage::Frontend) => "the compiler",
            Some(Stage::Import) => return write!(f, "the compiler's Hull cannot be used: {}", self.message),
            Some(Stage::Yul) => "the Yul backend",
            Some(Stage::Solc) => "solc",
            Some(Stage::SonatinaIr) => "the Sonatina backend",
            Some(Stage::Sonatina) => "Sonatina",
        };
        match self.kind {
            FailureKind::Refusal => write!(f, "rejected by {who}: {}", self.message),
            FailureKind::Crash => write!(f, "{who} crashed: {}", self.message),
            FailureKind::Timeout => write!(f, "{who} timed out: {}", self.message),
        }
    }
}

/// The file format knows two kinds, so a time-out is stored as a marked crash.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    schema: Schema,
    kind: StoredKind,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<Stage>,
    message: String,
}

#[derive(Serialize, Deserialize)]
enum Schema {
    #[serde(rename = "hull.backend-failure.v1")]
    V1,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredKind {
    Crash,
    Refusal,
}

impl From<Stored> for Failure {
    fn from(stored: Stored) -> Self {
        let kind = match stored.kind {
            StoredKind::Refusal => FailureKind::Refusal,
            StoredKind::Crash if stored.timed_out => FailureKind::Timeout,
            StoredKind::Crash => FailureKind::Crash,
        };
        Self { kind, stage: stored.stage, message: stored.message }
    }
}

impl From<Failure> for Stored {
    fn from(Failure { kind, stage, message }: Failure) -> Self {
        let timed_out = kind == FailureKind::Timeout;
        let kind = if kind == FailureKind::Refusal { StoredKind::Refusal } else { StoredKind::Crash };
        Self { schema: Schema::V1, kind, timed_out, stage, message }
    }
}
