//! `hull trace`, `hull coverage`, and the departures in `hull scenario`.

#[path = "../common/mod.rs"]
mod common;

use common::{Run, corpus, hull, project, write};
use serde_json::{Value, json};

fn json_lines(run: &Run) -> Vec<Value> {
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_step_is_traced_in_the_world_that_earlier_steps_left() {
    let run = hull(project(), "trace fixtures/token --step 4");
    run.expect(0, "transfer(from: 659918, to: 2827, amount: 301)  main.hull:")
        .expect(0, "ops.le(301, 300) → false")
        .expect(0, "└─ ← revert 0xf4d678b8");
    assert_eq!(run.stdout.matches(" step ").count(), 1);
    assert_eq!(hull(project(), "trace fixtures/token --step 'transfer(bob, 301)'").stdout, run.stdout);
    assert!(!hull(project(), "trace fixtures/token --step 4 --depth 1").stdout.contains("transfer(from"));
}

#[test]
fn one_call_is_taken_as_run_takes_it() {
    for path in ["core", "reference", "yul"] {
        hull(project(), &format!("trace fixtures/token --sig 'totalSupply()(uint256)' --path {path}"))
            .expect(0, " totalSupply()\n")
            .expect(0, "← return 1000");
    }
    hull(project(), "trace fixtures/token --function balanceSlot 5").expect(0, "balanceSlot(owner: 5)");
    hull(project(), "trace fixtures/token --data 0x18160ddd --fuel 3").expect(3, "└─ out-of-fuel");
    hull(project(), "trace fixtures/token --data 0x --constructor-value 1")
        .expect(1, "create Token@")
        .expect(1, "← revert");
}

#[test]
fn what_cannot_be_traced_is_refused_with_the_cause() {
    hull(project(), "trace fixtures/token --step 999").expect(2, "transfers.scenario.json (");
    hull(project(), "trace fixtures/token --eip3155").expect(2, "--path yul");
    hull(project(), "trace fixtures/token --value 1").expect(2, "say what to call");
    hull(project(), "trace fixtures/token --step 1 --value 1").expect(2, "--step");
    hull(project(), "trace no-such-folder").expect(2, "no-such-folder");
}

#[test]
fn the_document_and_the_lines_hold_the_same_events() {
    let document = hull(project(), "trace fixtures/token --step 1 --step 3 --json").json();
    assert_eq!((&document["schema"], &document["traces"][1]["step"]), (&json!("hull.trace.v1"), &json!(3)));
    let lines = json_lines(&hull(project(), "trace fixtures/token --step 3 --jsonl"));
    let [begin, events @ .., end] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!((&begin["schema"], &end["result"]["status"]), (&json!("hull.trace.v1"), &json!("success")));
    assert_eq!(document["traces"][1]["events"], json!(events));
    let store = events.iter().find(|event| event["event"] == "store").unwrap();
    assert_eq!((&store["old"], &store["new"]), (&json!("0x3e8"), &json!("0x2bc")));
}

#[test]
fn eip3155_accounts_for_every_unit_of_gas() {
    let lines =
        json_lines(&hull(project(), "trace examples/miscompilation --data 0x0a --path yul --eip3155"));
    let (summary, instructions) = lines.split_last().unwrap();
    let number = |value: &Value| u64::from_str_radix(&value.as_str().unwrap()[2..], 16).unwrap();
    let first = json!([0, 1, [], 0, "0x", 0]);
    assert_eq!(
        json!(["pc", "depth", "stack", "memSize", "returnData", "refund"].map(|key| &instructions[0][key])),
        first
    );
    for pair in instructions.windows(2) {
        assert_eq!(number(&pair[0]["gas"]) - number(&pair[0]["gasCost"]), number(&pair[1]["gas"]));
    }
    let spent: u64 = instructions.iter().map(|line| number(&line["gasCost"])).sum();
    assert_eq!(number(&summary["gasUsed"]), 21_016 + spent);
    assert_eq!((number(&summary["output"]), &summary["pass"]), (55, &json!(true)));
    assert_eq!(
        (&instructions.last().unwrap()["opName"], instructions.last().unwrap().get("error")),
        (&json!("RETURN"), None)
    );

    let nested = json_lines(&hull(project(), "trace fixtures/proxy --path yul --eip3155"));
    assert!(nested.iter().any(|line| line["depth"] == 2));
    assert!(nested.iter().any(|line| line["returnData"].as_str().is_some_and(|data| data.len() == 66)));
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let reason =
        "mstore(0, 0x08c379a0) mstore(32, 32) mstore(64, 3) mstore(96, shl(232, 0x1b5b4a)) revert(28, 100)";
    write(&folder, "main.hull", format!("function main () -> unit {{ assembly {{ {reason} }} }}"));
    write(
        &folder,
        "a.scenario.json",
        r#"{"schema": "hull.scenario.v1", "steps": [{"kind": "call", "label": "\u001b[2J"}]}"#,
    );
    let run = hull(&folder, "trace . --color always");
    run.expect(0, r"\u{1b}[2J").expect(0, r#"Error("\u{1b}[J")"#);
    assert!(!run.stdout.contains("\x1b[2J") && !run.stdout.contains("\x1b[J"));
}

#[test]
fn a_failure_shows_its_first_departure_and_on_request_its_trace() {
    let run = hull(project(), "scenario examples/miscompilation");
    run.expect(1, "sonatina-o0  ← return (0x200)  pc 0x")
        .expect(1, "in Fibonacci.main()  main.hull:")
        .expect(1, "return(0, 32)");
    assert!(!run.stdout.contains("trace on core"));
    hull(project(), "scenario examples/miscompilation -v").expect(1, "├─ Fibonacci.main()");
    let report = hull(project(), "scenario examples/miscompilation --json").json();
    let departure = &report["fixtures"][0]["incidents"][0]["departures"][0];
    assert_eq!(
        (&departure["path"], &departure["stack"][0]["function"]),
        (&json!("sonatina-o0"), &json!("Fibonacci.main"))
    );
}

#[test]
fn coverage_is_shown_stored_and_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = format!("coverage {} --filter token --filter vault", project().join("fixtures").display());
    hull(&folder, &format!("{fixtures} --lcov lcov.info --html page.html"))
        .expect(0, "function abi.unknownMethod")
        .expect(0, "of 81 ran");
    let read = |name| hull_artifact::read_text(&folder.path().join(name)).unwrap();
    assert_eq!(read("lcov.info").matches("main.hull\n").count(), 2);
    assert!(read("page.html").contains("unknownMethod"));
    let one = hull(&folder, &format!("{fixtures} --json -j 1")).json();
    assert_eq!(one, hull(&folder, &format!("{fixtures} --json -j 3")).json());
    assert_eq!(one["schema"], "hull.coverage.v1");
    hull(&folder, "coverage .").expect(3, "no fixture found");
    write(&folder, "bad/a.scenario.json", "{");
    write(&folder, "bad/main.hull", "function main () -> unit {}");
    hull(&folder, "coverage bad").expect(2, "a.scenario.json");
}

#[test]
#[ignore = "needs the corpus"]
fn every_backend_that_differs_from_core_in_the_findings_has_a_departure() {
    let report = hull(corpus(), "scenario findings --json").json();
    let incidents =
        report["fixtures"].as_array().unwrap().iter().filter_map(|fixture| fixture["incidents"].as_array());
    let mut found = 0;
    for incident in incidents.flatten() {
        let mismatches = incident["discrepancy"]["mismatches"].as_array().unwrap();
        let differing: Vec<_> =
            mismatches.iter().filter(|it| it["against"] == "core").map(|it| &it["path"]).collect();
        let departed: Vec<_> =
            incident["departures"].as_array().into_iter().flatten().map(|it| &it["path"]).collect();
        assert_eq!(differing, departed, "{incident}");
        found += departed.len();
    }
    assert!(found > 40);
    hull(corpus(), "scenario findings/loop-carried-copy")
        .expect(1, "after Carried.fib(count: uint256(10)) → uint256(55)  main.solc:");
}

#[test]
#[ignore = "needs the corpus"]
fn the_dispatcher_of_either_compiler_stays_out_of_the_way() {
    for fixture in ["dispatch/concat", "haskell/concat"] {
        let run = hull(corpus(), &format!("trace {fixture} --scenario vector --step 2"));
        run.expect(0, "concat_b32_b32(a: bytes32(0x1111");
        assert!(run.stdout.lines().count() < 16, "{}", run.stdout);
    }
}
