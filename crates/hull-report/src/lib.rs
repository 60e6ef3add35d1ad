//! Reports as people and CI read them: differences between runs, JUnit, Markdown and HTML.
//!
//! A [`Diff`] holds a report to a [`Baseline`], and an [`Inventory`] to a pinned revision's fixtures. A
//! [`Review`] is the report with both, and gives the verdict of the whole.
//!
//! ```
//! use hull_parity::{Report, Verdict};
//! use hull_report::{Baseline, Diff};
//!
//! let report = |verdict: &str| {
//!     Report::from_json(&format!(
//!         r#"{{"schema": "hull.report.v1", "fixtures": [{{"name": "token", "verdict": "{verdict}",
//!             "paths": {{"yul": {{"verdict": "{verdict}", "steps": 3}}}}}}]}}"#
//!     ))
//! };
//! let diff = Diff::between(&Baseline::from(report("pass")?), &report("fail")?);
//! assert_eq!(diff.verdict, Verdict::Fail);
//! assert!(diff.to_markdown().contains("| `token` | yul | pass | **fail** |"));
//!
//! // A failure that the baseline has too fails nothing.
//! assert_eq!(Diff::between(&Baseline::from(report("fail")?), &report("fail")?).verdict, Verdict::Pass);
//! # Ok::<(), String>(())
//! ```

mod baseline;
mod diff;
mod html;
mod inventory;
mod junit;
mod layout;
mod markdown;
mod movement;
mod review;
mod text;

pub use baseline::{Baseline, read_report};
pub use diff::{Change, Diff, Transition};
pub use html::coverage_html;
pub use inventory::Inventory;
pub use layout::{Table, describe_step, steps_run, uncompiled};
pub use movement::{Measure, Movement, Shift};
pub use review::Review;
pub use text::{escape, escape_lines, path_names};
