//! `hull mutate` and `hull reduce`, on a real miscompilation.

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{copy_folder, hull, project, write};
use serde_json::json;
use tempfile::TempDir;

/// A folder with `fib`, whose own directives fail on Sonatina at O0.
fn with_failing_fixture() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&project().join("examples/miscompilation"), &folder.path().join("fib"));
    folder
}

/// A folder with `fib`, whose only call is one that every path gets right.
fn with_passing_fixture() -> TempDir {
    let folder = with_failing_fixture();
    fs::remove_file(folder.path().join("fib/main.solc")).unwrap();
    let steps = json!([{"kind": "deploy"}, {"kind": "call", "data": "0x01"}]);
    write(
        &folder,
        "fib/one.scenario.json",
        json!({"schema": "hull.scenario.v1", "steps": steps}).to_string(),
    );
    folder
}

#[track_caller]
fn only_finding(registry: &Path) -> PathBuf {
    let mut entries: Vec<_> = fs::read_dir(registry).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries.remove(0)
}

fn steps_of(finding: &Path) -> serde_json::Value {
    hull_artifact::read_json::<serde_json::Value>(&finding.join("reduced.scenario.json")).unwrap()["steps"]
        .take()
}

#[test]
fn a_finding_is_reduced_and_replays_without_its_fixture() {
    let folder = with_passing_fixture();
    hull(&folder, "scenario fib").expect(0, "1 pass");
    let run = hull(&folder, "mutate fib --runs 500 -o out --json");
    let report = run.expect(1, "found wrong-code in sonatina-o0: fib: output").json();
    let paths = &report["fixtures"][0]["paths"];
    assert_eq!((&report["schema"], &report["mutants"]["runs"]), (&json!("hull.report.v1"), &json!(500)));
    assert_eq!(
        (&paths["sonatina-o0"]["verdict"], &paths["yul"]["verdict"]),
        (&json!("fail"), &json!("pass"))
    );
    assert_eq!(paths["yul"]["steps"], 502);
    let steps = steps_of(&only_finding(&folder.path().join("out")));
    assert_eq!((steps.as_array().unwrap().len(), &steps[1]["data"]), (2, &json!("0x02")));

    fs::remove_dir_all(folder.path().join("fib")).unwrap();
    let command = report["fixtures"][0]["reproduce"].as_str().unwrap();
    hull(&folder, command.strip_prefix("hull ").unwrap()).expect(1, "blame: Sonatina at O0");
}

#[test]
fn a_known_finding_fails_no_run() {
    let folder = with_passing_fixture();
    hull(&folder, "mutate fib --runs 500").expect(1, "1 finding, 1 new");
    hull(&folder, "mutate fib --runs 500 --seed 1").expect(1, "1 finding, 1 new");
    hull(&folder, "findings --mark all").expect(0, "0 new");
    hull(&folder, "mutate . --filter fib --runs 500 --seed 2").expect(0, "1 finding, 0 new");
}

#[test]
fn sound_code_passes_and_nothing_is_written() {
    let folder = with_passing_fixture();
    hull(&folder, "mutate fib --runs 500 --path core,reference,sonatina-o2,yul").expect(0, "500 agreed");
    hull(&folder, "mutate fib --time 0.2 --path yul").expect(0, "0 failed");
    assert!(!folder.path().join("findings").exists());
}

#[test]
fn a_search_that_compares_nothing_does_not_pass() {
    let folder = with_passing_fixture();
    hull(&folder, "mutate fib --runs 500 --path core").expect(3, "no path has code to compare with Core");
    fs::remove_file(folder.path().join("fib/main.hull")).unwrap();
    hull(&folder, "mutate fib --runs 500").expect(3, "no hull.json or main.hull");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let output = |jobs| {
        let (folder, fixtures) = (with_passing_fixture(), project().join("fixtures"));
        let chosen = format!("'{0}/token' '{0}/escrow'", fixtures.display());
        let run = hull(&folder, &format!("mutate {chosen} --seed 3 --runs 20000 --json --jobs {jobs}"));
        assert_eq!(run.json()["mutants"]["runs"], 20_000);
        run.stdout
    };
    assert_eq!(output(1), output(4));
}

#[test]
fn bad_input_is_an_error_that_names_its_cause() {
    let folder = with_passing_fixture();
    hull(&folder, "mutate fib --shard 2/2").expect(2, "I from 0 to N - 1");
    hull(&folder, "mutate fib --time nan").expect(2, "seconds above 0");
    write(&folder, "taken", "");
    hull(&folder, "mutate fib --runs 500 -o taken").expect(2, "taken: cannot write");
    write(&folder, "fib/one.scenario.json", "{");
    hull(&folder, "mutate fib --runs 500").expect(2, "one.scenario.json: not valid JSON");
}

#[test]
fn reduce_saves_the_failing_step_alone_with_its_source() {
    let folder = with_failing_fixture();
    hull(&folder, "reduce fib -o out").expect(0, "blame: Sonatina at O0");
    let finding = only_finding(&folder.path().join("out"));
    assert_eq!(steps_of(&finding)[1]["data"], "0x02");
    let size = |fixture: &Path| fs::metadata(fixture.join("main.solc")).unwrap().len();
    assert_eq!(size(&finding), size(&folder.path().join("fib")));
    let replay = hull(&folder, "scenario out --json");
    assert_eq!(replay.expect(1, "sonatina-o0:output").json()["fixtures"][0]["paths"]["core"]["steps"], 2);
    hull(&folder, "reduce fib --path yul").expect(3, "nothing to reduce");
}

#[test]
fn a_backend_that_crashed_is_a_finding_too() {
    let folder = with_passing_fixture();
    fs::remove_file(folder.path().join("fib/images.sonatina-o0.json")).unwrap();
    let failure = json!({"schema": "hull.backend-failure.v1", "kind": "crash", "message": "overflow"});
    write(&folder, "fib/failure.sonatina-o0.json", failure.to_string());
    hull(&folder, "mutate fib --runs 100").expect(1, "crash in sonatina-o0: fib");
    hull(&folder, "scenario findings").expect(1, "overflow");
}

#[cfg(unix)]
#[test]
fn neither_an_interrupt_nor_a_kill_loses_a_finding_that_was_reported() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    for (signal, code) in [("-INT", Some(1)), ("-KILL", None)] {
        let folder = with_passing_fixture();
        let mut command = common::command(&folder, &["mutate", "fib", "--time", "120", "--json"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(lines.next().unwrap().unwrap().starts_with("found "));
        Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.is_empty()), (code, code.is_none()));
        hull(&folder, "scenario findings").expect(1, "sonatina-o0:output");
    }
}
