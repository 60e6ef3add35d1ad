//! Why a file was not imported.

use std::fmt;
use std::ops::Range;

/// A place in the file that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A node of the JSON form, such as `program.functions[0].body[2].value`.
    Path(String),
    /// A character. Both numbers count from 1.
    Text {
        /// The line.
        line: usize,
        /// The character within it.
        column: usize,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => f.write_str(path),
            Self::Text { line, column } => write!(f, "{line}:{column}"),
        }
    }
}

/// A [`Span`](crate::Span) that names its file outright.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceRange {
    /// The URL of a Solcore source, or the name under which the Hull file itself was read.
    pub file: String,
    /// Byte offsets into that file.
    pub bytes: Range<usize>,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The cause.
    pub message: String,
    /// Where it is in the file that was read, unless it concerns the whole file.
    pub place: Option<Place>,
    /// The text to show with it.
    pub source: Option<SourceRange>,
}

/// How far a file got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// It is malformed, of another kind, or past a limit.
    Unreadable,
    /// It is text from which the compiler's printer dropped statements.
    StatementsLost,
    /// It was read, and breaks a rule: an ill-typed program, or images that do not link.
    Invalid,
}

/// Everything that is wrong with a file. It displays as a line per diagnostic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    /// How far the file got.
    pub kind: ErrorKind,
    /// The name under which it was read. Empty for a program that came from no file.
    pub file: String,
    /// At least one.
    pub diagnostics: Vec<Diagnostic>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, Diagnostic { message, place, .. }) in self.diagnostics.iter().enumerate() {
            if position > 0 {
                writeln!(f)?;
            }
            match (self.file.as_str(), place) {
                ("", None) => {}
                ("", Some(place)) => write!(f, "{place}: ")?,
                (file, None) => write!(f, "{file}: ")?,
                (file, Some(place @ Place::Text { .. })) => write!(f, "{file}:{place}: ")?,
                (file, Some(place @ Place::Path(_))) => write!(f, "{file}: {place}: ")?,
            }
            f.write_str(message)?;
        }
        Ok(())
    }
}
