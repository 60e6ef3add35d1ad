//! The exit codes and output of `hull export` and `hull verify`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// A folder with the mock tools of hull-artifact's tests, and a fixture with this source.
fn project(source: &str) -> TempDir {
    let project = TempDir::new().unwrap();
    let mocks = Path::new(env!("CARGO_MANIFEST_DIR")).join("../hull-artifact/tests/artifact/mocks/.");
    assert!(Command::new("cp").arg("-R").arg(mocks).arg(project.path()).status().unwrap().success());
    hull_artifact::write_atomic(&project.path().join("fixtures/a/main.solc"), source).unwrap();
    project
}

/// Asserts the exit code, and that stdout or stderr holds `text`.
#[track_caller]
fn expect(project: &TempDir, arguments: &str, code: i32, text: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hull"));
    command.args(arguments.split(' ')).current_dir(project).env_remove("HULL_SONATINA");
    let output = command.env("HULL_CACHE", "cache").env("HULL_SOLC", "solc.sh").output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.code() == Some(code) && said.contains(text), "{:?}: {said}", output.status);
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
