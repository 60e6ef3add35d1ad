//! The exit codes and output of `hull export` and `hull verify`.

use std::fs;

use tempfile::TempDir;

use crate::common::{self, Run, command, copy_folder, write};

/// A folder with the mock tools of hull-artifact's tests, and a fixture with this source.
fn project(source: &str) -> TempDir {
    let project = TempDir::new().unwrap();
    copy_folder(&common::project().join("crates/hull-artifact/tests/artifact/mocks"), project.path());
    write(&project, "fixtures/a/main.solc", source);
    project
}

/// Asserts the exit code, and that stdout or stderr holds `text`.
#[track_caller]
fn expect(project: &TempDir, arguments: &str, code: i32, text: &str) {
    let mut command = command(project, &arguments.split(' ').collect::<Vec<_>>());
    Run::of(command.env("HULL_CACHE", "cache").env("HULL_SOLC", "solc.sh")).expect(code, text);
}

const EXPORT: &str = "export fixtures --compiler driver.sh -o artifacts";

#[test]
fn export_fails_unless_every_program_compiles_and_no_backend_breaks() {
    expect(&project(""), EXPORT, 0, "sonatina-o0 is skipped; compile with --sonatina BIN");
    expect(&project("SOLC_REFUSES"), EXPORT, 0, "rejected by solc: YulException: no");
    expect(&project("SOLC_BREAKS"), EXPORT, 1, "solc crashed");
    expect(&project("REJECT"), EXPORT, 1, "rejected by the compiler: main.solc:1:1");
    expect(&project("PANIC"), &format!("{EXPORT} --json"), 1, r#""status": "crashed""#);
    expect(&project("HANG"), &format!("{EXPORT} --timeout 1"), 1, "the compiler timed out");
    expect(&project(""), "export fixtures --compiler ./absent -o artifacts", 2, "./absent: cannot read");
    expect(&project(""), "export fixtures -o artifacts", 2, "--compiler");
}

#[test]
fn verify_exits_by_the_worst_verdict() {
    let project = project("");
    expect(&project, "verify fixtures", 3, "no compiler output");
    expect(&project, EXPORT, 0, "1 exported");
    expect(&project, "verify fixtures", 0, "sources: 1 compared, 0 not at hand");
    expect(&project, "verify cache/facts", 3, "nothing was checked");
    expect(&project, "verify artefacts", 2, "artefacts: cannot read");
    expect(&project, "verify --require-pin artifacts", 1, "not recognised");
    fs::remove_file(project.path().join("artifacts/a/images.yul.json.provenance.json")).unwrap();
    expect(&project, "verify --json artifacts", 3, r#""verdict": "unverified""#);
    fs::write(project.path().join("fixtures/a/main.solc"), "edited").unwrap();
    expect(&project, "verify fixtures", 1, "main.solc: has changed");
    fs::write(project.path().join("artifacts/a/main.hull.provenance.json"), "").unwrap();
    expect(&project, "verify fixtures", 2, "the file is empty");
}

#[test]
fn a_stored_rejection_counts_only_for_the_source_that_was_rejected() {
    let project = project("REJECT");
    write(
        &project,
        "fixtures/a/a.scenario.json",
        r#"{"schema": "hull.scenario.v1", "steps": [{"kind": "deploy"}]}"#,
    );
    expect(&project, EXPORT, 1, "rejected by the compiler");
    expect(&project, "scenario fixtures", 3, "rejected by the compiler");
    write(&project, "fixtures/a/main.solc", "mended");
    expect(&project, "scenario fixtures", 1, "stale artifacts");
}
