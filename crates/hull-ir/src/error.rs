//! Why a file was not imported.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::{Names, Span};

/// A place in the file that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

/// A [`Span`] that names its file outright.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SourceRange {
    /// The URL of a Solcore source, or the name under which the Hull file itself was read.
    pub file: String,
    /// Byte offsets into that file.
    pub bytes: Range<usize>,
}

impl SourceRange {
    pub(crate) fn of(span: Span, names: &Names) -> Self {
        Self { file: names[span.file].to_owned(), bytes: span.start as usize..span.end as usize }
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// The cause.
    pub message: String,
    /// Where it is in the file that was read, unless it concerns the whole file.
    pub place: Option<Place>,
    /// The text to show with it.
    pub source: Option<SourceRange>,
}

impl Diagnostic {
    pub(crate) fn new(message: impl Into<String>, place: Option<Place>) -> Self {
        Self { message: message.into(), place, source: None }
    }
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

impl Error {
    pub(crate) fn new(kind: ErrorKind, file: &str, diagnostics: Vec<Diagnostic>) -> Self {
        Self { kind, file: file.to_owned(), diagnostics }
    }

    /// An unreadable file, for a cause that has no one place.
    pub(crate) fn unreadable(file: &str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unreadable, file, vec![Diagnostic::new(message, None)])
    }

    /// Places each diagnostic at the line and column where its range starts in `text`, in that order.
    pub(crate) fn placed_in(mut self, text: &str) -> Self {
        self.diagnostics.sort_by_key(|it| it.source.as_ref().map_or(usize::MAX, |range| range.bytes.start));
        let (mut offset, mut line, mut column) = (crate::input::content_start(text), 1, 1);
        for diagnostic in &mut self.diagnostics {
            diagnostic.place = diagnostic.source.as_ref().and_then(|range| {
                for character in text.get(offset..range.bytes.start)?.chars() {
                    (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
                }
                offset = range.bytes.start;
                Some(Place::Text { line, column })
            });
        }
        self
    }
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

/// A piece of the input for a message: in backticks, cut short, and with no character that acts on a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const MOST: usize = 200;
    let mut shown = String::from('`');
    for (position, character) in text.chars().take(MOST + 1).enumerate() {
        match character {
            _ if position == MOST => shown.push('…'),
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown + "`"
}

/// `1 argument`, `2 arguments`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One step from a JSON object to a child: a key, and a position if the key holds a list.
#[derive(Clone, Copy)]
pub(crate) struct Step(pub(crate) &'static str, pub(crate) Option<u32>);

impl Place {
    /// The path made of `steps`, outermost first.
    pub(crate) fn at(steps: impl IntoIterator<Item = Step>) -> Option<Self> {
        let parts = steps.into_iter().map(|Step(key, position)| match position {
            Some(position) => format!("{key}[{position}]"),
            None => key.to_owned(),
        });
        let path = parts.collect::<Vec<_>>().join(".");
        (!path.is_empty()).then_some(Self::Path(path))
    }
}
