use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{copy_folder, hull, project, write};
use crate::{ECHO, echo};

const HELD: &str = "scenario suite --baseline old.json";

/// A suite in which `b` fails and `a` and `c` pass, and its report as `old.json`.
fn suite() -> TempDir {
    let project = TempDir::new().unwrap();
    for name in ["a", "b", "c"] {
        echo(&project, name, "one", name != "b");
    }
    save(&project, "old.json");
    project
}

fn save(project: &TempDir, name: &str) {
    write(project, name, hull(project, "scenario suite --json").stdout);
}

/// Asserts that `--baseline` and `hull diff` both end so.
#[track_caller]
fn expect(project: &TempDir, code: i32, text: &str) {
    hull(project, HELD).expect(code, text);
    save(project, "new.json");
    hull(project, "diff old.json new.json").expect(code, text);
}

#[test]
fn only_what_is_worse_fails() {
    let project = suite();
    expect(&project, 0, "3 fixtures compared: no change");
    echo(&project, "b", "one", true);
    expect(&project, 0, "Fixed\n  b  core  fail → pass\n");
    echo(&project, "d", "one", true);
    expect(&project, 0, "Appeared\n  d  all  absent → pass\n");
    write(&project, "suite/a/main.hull", ECHO.replace("(0, 0, 1)", "(0, 0, 2)"));
    expect(&project, 0, "Moved\n  a      its Hull changed\n");
    echo(&project, "c", "one", false);
    expect(
        &project,
        1,
        "Broke\n  c  core  pass → fail\n    a.scenario.json step 2 (one); blame: before Hull",
    );
    fs::remove_dir_all(project.path().join("suite/c")).unwrap();
    expect(&project, 1, "Vanished\n  c  all  pass → absent\n");
    write(&project, "suite/a/a.scenario.json", "{");
    expect(&project, 2, "pass → error");
}

#[test]
fn a_known_failure_that_changes_its_kind_is_listed() {
    let project = suite();
    write(&project, "suite/b/main.hull", ECHO.replace("return(0, 1)", "revert(0, 0) "));
    let steps = json!([{"kind": "deploy"}, {"kind": "call", "expect": {"status": "success"}}]);
    write(
        &project,
        "suite/b/a.scenario.json",
        json!({"schema": "hull.scenario.v1", "steps": steps}).to_string(),
    );
    expect(&project, 0, "new signature before-hull:success>revert");
}

#[test]
fn what_the_run_leaves_out_on_purpose_has_not_vanished() {
    let project = suite();
    hull(&project, &format!("{HELD} --filter b")).expect(0, "1 fixture compared: no change");
    hull(&project, &format!("{HELD} --filter z")).expect(3, "matches none");
    hull(&project, &format!("{HELD} --path reference --filter a")).expect(0, "No worse");
    echo(&project, "a", "one", false);
    hull(&project, &format!("{HELD} --fail-fast")).expect(1, "1 fixture compared: 1 broke.");
}

#[test]
fn fail_fast_goes_past_a_known_failure() {
    let project = suite();
    echo(&project, "c", "one", false);
    hull(&project, &format!("{HELD} --fail-fast")).expect(1, "3 fixtures compared: 1 broke.");
}

#[test]
fn a_run_with_a_baseline_is_the_next_baseline() {
    let project = suite();
    echo(&project, "c", "one", false);
    let run = hull(&project, &format!("{HELD} --json"));
    write(&project, "new.json", &run.stdout);
    let diff = hull(&project, "diff old.json new.json --json").json();
    assert_eq!((run.code, &run.json()["diff"]), (1, &diff));
    assert_eq!(
        (&diff["schema"], &diff["transitions"][0]["paths"]),
        (&json!("hull.diff.v1"), &json!(["core"]))
    );
    hull(&project, "scenario suite --baseline new.json").expect(0, "no change");
}

#[test]
fn a_real_miscompilation_breaks_a_baseline_written_by_hand() {
    let folder = TempDir::new().unwrap();
    copy_folder(&project().join("examples/miscompilation"), &folder.path().join("suite/fib"));
    let pass = json!({"verdict": "pass", "steps": 3});
    let fib =
        json!({"name": "fib", "verdict": "pass", "paths": {"core": pass, "sonatina-o0": pass, "yul": pass}});
    write(&folder, "old.json", json!({"schema": "hull.report.v1", "fixtures": [fib]}).to_string());
    let row =
        "| `fib` | sonatina-o0 | pass | **fail** | `main.solc step 3 (fib(10)); blame: Sonatina at O0` |";
    hull(&folder, &format!("{HELD} --markdown")).expect(1, row);
    hull(&folder, &format!("{HELD} --markdown out/pr.md --junit out/j.xml --color always"))
        .expect(1, "Worse than");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("out/pr.md").contains(row));
    let junit = read("out/j.xml");
    assert!(
        junit.contains(r#"tests="4" failures="1""#) && junit.contains("0x200") && !junit.contains("[0m"),
        "{junit}"
    );
}

#[test]
fn names_and_labels_cannot_steer_the_terminal() {
    let project = suite();
    echo(&project, "\x1b[2Jx\ny", "\x1b]0;title\x07", false);
    save(&project, "new.json");
    let run = hull(&project, "diff old.json new.json --color always");
    run.expect(1, r"\u{1b}[2Jx\ny").expect(1, r"(\u{1b}]0;title\u{7})");
}

#[test]
fn bad_usage_and_unreadable_reports_are_named() {
    let project = suite();
    hull(&project, "diff old.json absent.json").expect(2, "absent.json: cannot read");
    hull(&project, "scenario suite --baseline suite/a/a.scenario.json").expect(2, "not `hull.report.v1`");
    hull(&project, "scenario suite --markdown pr.md").expect(2, "--baseline");
    hull(&project, "diff old.json old.json --markdown --json").expect(2, "give --markdown a file");
    hull(&project, "diff old.json old.json --junit old.json/x").expect(2, "cannot write");
    hull(&project, "scenario . --baseline old.json").expect(1, "names depend on the folders given");
}
