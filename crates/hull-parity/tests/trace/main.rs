//! Traces, first departures and coverage.

mod coverage;
mod departures;
mod sources;
mod traces;

use std::path::{Path, PathBuf};

use hull_artifact::{Fixture, find_fixtures};

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn fixtures_in(folder: impl AsRef<Path>) -> Vec<Fixture> {
    find_fixtures(&[folder], None).unwrap()
}

/// A scenario of one call to a program without objects.
const ONE_CALL: &str = r#"{"schema": "hull.scenario.v1", "steps": [{"kind": "call"}]}"#;
