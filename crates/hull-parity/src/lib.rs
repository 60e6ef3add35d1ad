//! Scenarios that hold Solcore backends to the meaning of their Hull.
//!
//! A [`Subject`] is a program with each backend's code. A [`Lockstep`] takes it through [`Step`]s on every
//! [`Path`] at once and judges each; a [`Case`] does so for whole [`Scenario`]s and gives a report. None of
//! these touches a file. [`run_fixtures`] loads fixtures from disk and runs them in parallel.
//!
//! ```
//! use hull_parity::{Lockstep, Optimize, PathKind, RunOptions, Scenario, Subject};
//!
//! let hull = r#"object "EchoDeploy" {
//!     code { assembly { datacopy(0, dataoffset("Echo"), datasize("Echo")) return(0, datasize("Echo")) } }
//!     object "Echo" { code { assembly { calldatacopy(0, 0, 2) return(0, 2) } } }
//! }"#;
//! let subject = Subject::new(hull_ir::import("echo.hull", hull.as_bytes())?, Default::default(), Optimize::Yes);
//! let scenario = Scenario::from_json(
//!     r#"{"schema": "hull.scenario.v1", "steps": [
//!         {"kind": "deploy"},
//!         {"kind": "call", "data": "0xbeef", "expect": {"output": "0xdead"}}]}"#,
//! )?;
//!
//! let mut lockstep = Lockstep::new(&subject, &scenario, &RunOptions::default());
//! assert_eq!(lockstep.step(&scenario.steps[0])?, []);
//! assert_eq!(lockstep.step(&scenario.steps[1])?[0].signature(), "before-hull:output");
//! assert_eq!(lockstep.observed(PathKind::Core).unwrap().output, [0xbe, 0xef]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod abi;
mod bench;
mod call;
mod case;
mod checkpoint;
mod coverage;
mod directory;
mod entry;
mod load;
mod lockstep;
mod observation;
mod path;
mod report;
mod scenario;
mod source;
mod subject;
mod suite;
mod symbols;
mod trace;
mod verdict;
mod wire;

pub use bench::{BenchOptions, BenchReport, BenchSummary, Timing, bench};
pub use call::{Call, CallError, CallInput, CallRequest, CallResult};
pub use case::{Case, NamedScenario};
pub use checkpoint::Checkpoint;
pub use coverage::{
    Coverage, CoverageOptions, FileCoverage, FixtureCoverage, ItemCoverage, OpcodeCoverage,
    PrecompileCoverage, Share, Totals, measure_coverage,
};
use directory::Directory;
pub use directory::StepError;
pub use load::{Build, LoadError, Script, holds_scenario};
pub use lockstep::{Lockstep, Mark, RunOptions};
pub use observation::{BalanceChanges, Changes, Log, Observation, Outcome, StorageChanges};
pub use path::{Action, BytecodePath, HullPath, Path, PathKind, RevmContext, RevmWorld, Snapshot, Target};
pub use report::{
    FixtureReport, Incident, PathReport, Report, ReportSchema, ScenarioOrigin, ScenarioSummary,
};
pub use scenario::{
    AccountSetup, BlockSetup, Directives, Expectation, ExpectedStatus, MAX_GAS, Scenario, ScenarioError,
    ScenarioSchema, Step, StepKind, VECTOR_FUNDS, VECTOR_SENDER, read_directives, read_vector,
};
pub use source::{Excerpt, ExcerptLine, Location, SourceFile, SourceFiles};
pub use subject::{BackendCode, Optimize, Subject};
pub use suite::{SuiteOptions, run_fixture, run_fixtures};
pub use trace::{
    Argument, CallKind, Calls, Data, Departure, Event, EventKind, FunctionCall, Replay, StackFrame, Tone,
    Trace, TraceLine, TraceOptions, Tracer,
};
pub use verdict::{Against, Blame, Discrepancy, Excuse, Field, Mismatch, Row, Ruling, Verdict, show_words};
pub use wire::{parse_word, shorten};
