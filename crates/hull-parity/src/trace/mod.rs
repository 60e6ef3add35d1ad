//! Traces: what a transaction did, call by call, and where bytecode first departs from Core.

mod align;
mod bytecode;
mod departure;
mod describe;
mod eip3155;
mod event;
mod lines;
mod recorder;
mod replay;
mod value;

use std::sync::Arc;

use alloy_json_abi::JsonAbi;
use hull_core::{ProbeKind, Probes};
use hull_machine::Executable;

pub use self::departure::{Departure, StackFrame};
use self::describe::Describer;
pub use self::event::{Argument, CallKind, Data, Event, EventKind, FunctionCall, Trace};
pub use self::lines::{Tone, TraceLine};
use self::recorder::Point;
pub use self::replay::Replay;
use crate::source::Places;
use crate::symbols::Symbols;
use crate::{Call, Scenario, SourceFiles, Subject};

/// How much of a transaction a trace shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceOptions {
    /// Which calls.
    pub calls: Calls,
    /// Nothing that is nested more deeply than this. The transaction itself is at depth 0.
    pub depth: usize,
    /// The most events. Of more, the first and the last are kept.
    pub limit: usize,
}

impl TraceOptions {
    /// Short enough to stand in a report.
    pub const BRIEF: Self = Self { calls: Calls::Own, depth: usize::MAX, limit: 200 };
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self { limit: 10_000, ..Self::BRIEF }
    }
}

/// Which calls a trace shows. Stores and logs show under the innermost of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Calls {
    /// Only those between contracts.
    #[default]
    Contracts,
    /// Also every function call, but those from one library function to another.
    Own,
    /// Every one.
    All,
}

/// A program lowered with probes, and what it takes to name the things that they report.
///
/// ```
/// use hull_parity::{Optimize, PathKind, Scenario, SourceFiles, Step, StepKind, Subject, TraceOptions, Tracer};
///
/// let hull = "function double (x : word) -> word { return add(x, x) }
///             function main () -> unit { return sstore(1, double(21)) }";
/// let subject = Subject::new(hull_ir::import("a.hull", hull.as_bytes())?, Default::default(), Optimize::Yes);
/// let (files, scenario) = (SourceFiles::of_text("a.hull", hull), Scenario::default());
/// let tracer = Tracer::new(&subject, None, &files);
///
/// let mut replay = tracer.replay(&scenario, PathKind::Core, 1_000)?;
/// let lines = replay.trace(&Step::new(StepKind::Send, []), TraceOptions::default())?.lines();
/// assert_eq!(lines[2].text, "double(x: 21) → 42");
/// assert_eq!(lines[3].text, "sstore [0x1] 0 → 42");
/// assert_eq!(lines[3].place.as_deref(), Some("a.hull:2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tracer<'a> {
    subject: &'a Subject,
    executable: Arc<Executable>,
    points: Arc<[Point]>,
    describer: Describer<'a>,
}

impl<'a> Tracer<'a> {
    /// Lowers the subject's program again. `abi` decodes calls, and `files` give places their lines.
    pub fn new(subject: &'a Subject, abi: Option<&'a JsonAbi>, files: &'a SourceFiles) -> Self {
        let (program, core) = (&**subject.program(), subject.lower(Probes::Trace));
        let (symbols, places) = (Symbols::new(program), Places::new(program, files));
        let points = core.probes.iter().map(|probe| Point {
            kind: probe.kind,
            within: probe.within,
            is_own: match probe.kind {
                ProbeKind::Enter | ProbeKind::Leave => symbols.get(probe.within).is_own,
                _ => symbols.is_own_code(probe),
            },
        });
        Self {
            subject,
            executable: Arc::new(Executable::new(&core)),
            points: points.collect(),
            describer: Describer { program, abi, symbols, places, probes: core.probes.clone() },
        }
    }
}

impl Call {
    /// The program, and a scenario whose last step is the call, for a [`Tracer`].
    pub fn parts(&self) -> (&Subject, &Scenario) {
        (&self.subject, &self.scenario)
    }
}
