//! `hull run`, `hull resume` and `hull bench`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{hull, project, write};

const FIBONACCI: &str = "function fib (n : word) -> word {
  return if<word> lt(n, 2) then n else add(fib(sub(n, 1)), fib(sub(n, 2)))
}";

fn word(value: u64) -> String {
    format!("0x{value:064x}")
}

#[test]
fn a_method_is_called_on_any_path_after_the_fixtures_own_deployment() {
    let holder = "0x1212121212121212121212121212120000000012";
    for path in ["core", "reference", "sonatina-o0", "sonatina-o2", "yul"] {
        let call = format!(
            "run fixtures/token --constructor-data {} --sig 'balanceOf(address)' {holder} --path {path} --json",
            word(77)
        );
        assert_eq!(hull(project(), &call).expect(0, "success").json()["output"], word(77), "{path}");
    }
    hull(project(), "run fixtures/token --sig 'totalSupply()(uint256)'").expect(0, "decoded");
    hull(project(), "run examples/miscompilation --data 0x0a").expect(0, &word(55));
    hull(project(), "run examples/miscompilation --data 0x0a --path sonatina-o0").expect(0, &word(512));
}

#[test]
fn a_revert_is_a_finished_call_and_bad_usage_is_not() {
    let run = hull(project(), "run fixtures/token --data 0x18160ddd --value 1 --json");
    assert_eq!(
        (run.code, &run.json()["status"], &run.json()["output"]),
        (0, &json!("revert"), &json!("0x1574f9f3"))
    );
    hull(project(), "run fixtures/token").expect(2, "say what to call");
    hull(project(), "run fixtures/token --sig 'f(uint256)'").expect(2, "takes 1 argument(s), not 0");
    hull(project(), "run fixtures/token --sig 'f(uint8)' 256").expect(2, "not a value of type uint8");
    hull(project(), "run fixtures/tokne --data 0x").expect(2, "fixtures/tokne: cannot read");
}

#[test]
fn a_deployment_that_fails_is_told_apart_from_the_call() {
    let folder = TempDir::new().unwrap();
    for (code, exit, status, message) in [
        ("revert(0, 1)", 1, "revert", "ended in revert (0x00), so"),
        ("for { } 1 { } { }", 3, "out-of-fuel", "ended in out-of-fuel, so"),
    ] {
        write(&folder, "main.hull", format!(r#"object "C" {{ code {{ assembly {{ {code} }} }} }}"#));
        let result = hull(&folder, "run main.hull --data 0x --json").expect(exit, message).json();
        assert_eq!((&result["status"], &result["inDeployment"]), (&json!(status), &json!(true)));
    }
}

#[test]
fn a_call_goes_on_from_its_checkpoint_with_more_fuel() {
    let folder = TempDir::new().unwrap();
    write(&folder, "fib.hull", FIBONACCI);
    let whole = hull(&folder, "run fib.hull --function fib 10 --checkpoint saved.json --json").json();
    assert!(whole["output"] == word(55) && !folder.path().join("saved.json").exists());

    let first = hull(&folder, "run fib.hull --function fib 10 --fuel 50 --checkpoint saved.json --json");
    assert_eq!(first.expect(3, "out-of-fuel").json()["fuel"], 50);
    fs::remove_file(folder.path().join("fib.hull")).unwrap();
    let second = hull(&folder, "resume saved.json --fuel 60 --checkpoint saved.json --json");
    assert_eq!(second.expect(3, "out-of-fuel").json()["fuel"], 110);
    assert_eq!(hull(&folder, "resume saved.json --json").expect(0, "success").json(), whole);

    let saved = fs::read_to_string(folder.path().join("saved.json")).unwrap();
    for (contents, cause) in [
        (&saved[..saved.len() / 2], "not valid JSON"),
        (&saved.replace(r#""fuel": 110"#, r#""fuel": 111"#), "damaged"),
        (r#"{"schema": "hull.scenario.v1"}"#, "not `hull.checkpoint.v1`"),
        ("[{}]", "a list, not a `hull.checkpoint.v1`"),
        ("", "empty"),
    ] {
        write(&folder, "bad.json", contents);
        hull(&folder, "resume bad.json").expect(2, "bad.json: ").expect(2, cause);
    }
}

#[test]
fn bench_gives_each_paths_time_and_leaves_out_a_wrong_result() {
    let run = hull(project(), "bench examples/miscompilation --time 0 --json");
    let report = run.expect(1, "not timed").json();
    let timed =
        |index: usize| report["steps"][index]["ns"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(
        (&report["steps"][1]["fixture"], &report["steps"][1]["label"]),
        (&json!("miscompilation"), &json!("fib(1)"))
    );
    assert_eq!(timed(1), ["core", "sonatina-o0", "sonatina-o2", "yul"]);
    assert_eq!(timed(2), ["core", "sonatina-o2", "yul"]);
}
