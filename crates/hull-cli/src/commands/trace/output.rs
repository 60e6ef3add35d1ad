//! The forms in which `hull trace` prints. Each step is written as it ends, so none is held for long.

use std::io::{self, Write};

use hull_parity::{Observation, Outcome, PathKind, Replay, Step, StepError, Trace, TraceOptions};
use serde::Serialize;

use crate::report::write_trace;
use crate::terminal::{STRONG, escape, paint};

const SCHEMA: &str = "hull.trace.v1";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Tree,
    Document,
    Lines,
    Eip3155,
}

/// Which step of a fixture a trace is of.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Heading<'a> {
    pub(super) scenario: &'a str,
    pub(super) step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) label: Option<&'a str>,
}

#[derive(Serialize)]
struct Traced<'a> {
    #[serde(flatten)]
    heading: Option<Heading<'a>>,
    #[serde(flatten)]
    trace: &'a Trace,
}

/// The lines around a step's events.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Bracket<'a> {
    Begin {
        schema: &'static str,
        #[serde(flatten)]
        heading: Option<Heading<'a>>,
        path: PathKind,
    },
    End {
        library_calls: u64,
        result: &'a Observation,
    },
}

pub(super) struct Output<'a> {
    format: Format,
    options: TraceOptions,
    out: &'a mut dyn Write,
    is_first: bool,
}

impl<'a> Output<'a> {
    pub(super) fn begin(format: Format, options: TraceOptions, out: &'a mut dyn Write) -> io::Result<Self> {
        if format == Format::Document {
            writeln!(out, r#"{{"schema": "{SCHEMA}", "traces": ["#)?;
        }
        Ok(Self { format, options, out, is_first: true })
    }

    pub(super) fn end(self) -> io::Result<()> {
        if self.format == Format::Document { writeln!(self.out, "]}}") } else { Ok(()) }
    }

    /// Takes a step, writes its trace, and gives how it ended.
    pub(super) fn step(
        &mut self,
        replay: &mut Replay<'_>,
        step: &Step,
        heading: Option<Heading<'_>>,
    ) -> io::Result<Result<Outcome, StepError>> {
        let written = match self.format {
            Format::Eip3155 => replay.write_eip3155(step, self.out).map(|seen| Ok(seen?.status)),
            _ => replay
                .trace(step, self.options)
                .map(|trace| self.write(&trace, heading).map(|()| trace.result.status)),
        };
        written.map_or_else(|error| Ok(Err(error)), |status| status.map(Ok))
    }

    fn write(&mut self, trace: &Trace, heading: Option<Heading<'_>>) -> io::Result<()> {
        let is_first = std::mem::take(&mut self.is_first);
        match (self.format, heading) {
            (Format::Document, _) => {
                write!(self.out, "{}", if is_first { "" } else { "," })?;
                self.line(&Traced { heading, trace })
            }
            (Format::Lines, _) => {
                self.line(&Bracket::Begin { schema: SCHEMA, heading, path: trace.path })?;
                trace.events.iter().try_for_each(|event| self.line(event))?;
                self.line(&Bracket::End { library_calls: trace.library_calls, result: &trace.result })
            }
            (_, Some(Heading { scenario, step, label })) => {
                let label = label.map(|label| format!(": {label}")).unwrap_or_default();
                let title = paint(STRONG, escape(&format!("{scenario} step {step}{label}")));
                writeln!(self.out, "{}{title}", if is_first { "" } else { "\n" })?;
                write_trace(trace, "  ", self.out)
            }
            (_, None) => write_trace(trace, "", self.out),
        }
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self.out, value)?;
        writeln!(self.out)
    }
}
