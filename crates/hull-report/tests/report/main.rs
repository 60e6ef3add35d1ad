//! Diffs, and the forms that they take.

mod diff;
mod forms;

use hull_parity::Report;
use hull_report::{Diff, Review};
use serde_json::{Map, Value, json};

/// A fixture with only the fields that the format fixes. `paths` reads as `core=pass yul=fail`.
fn fixture(name: &str, verdict: &str, paths: &str) -> Value {
    let paths = paths.split_whitespace().map(|path| path.split_once('=').unwrap());
    let paths: Map<_, _> =
        paths.map(|(path, verdict)| (path.into(), json!({"verdict": verdict, "steps": 2}))).collect();
    json!({"name": name, "verdict": verdict, "paths": paths})
}

fn report(fixtures: &[Value]) -> Report {
    Report::from_json(&json!({"schema": "hull.report.v1", "fixtures": fixtures}).to_string()).unwrap()
}

fn diff(old: &[Value], new: &[Value]) -> Diff {
    Diff::between(&report(old).into(), &report(new))
}

fn review(old: &[Value], new: &[Value]) -> Review {
    Review { report: report(new), diff: Some(diff(old, new)), inventory: None }
}
