//! Every field of an expectation can fail.

use hull_parity::Verdict;
use serde_json::{Value, json};

use crate::{CONTRACT, SENDER, contract, run};

const OTHER: &str = "0x00000000000000000000000000000000000000aa";

/// Stores, logs twice, pays one wei on, and returns two bytes.
fn busy() -> String {
    contract(
        "assembly {
           sstore(1, 7) sstore(2, 8)
           mstore(0, 0xbeef) log2(30, 2, 5, 6) log0(0, 0)
           pop(call(gas(), 0xaa, 1, 0, 0, 0, 0))
           return(30, 2)
         }",
    )
}

fn truth() -> Value {
    json!({
        "status": "success",
        "output": "0xbeef",
        "logs": [
            {"address": CONTRACT, "topics": ["0x5", "0x6"], "data": "0xbeef"},
            {"address": CONTRACT, "topics": [], "data": "0x"},
        ],
        "storage": {CONTRACT: {"0x1": "0x7", "0x2": "0x8"}},
        "balances": {SENDER: "0x7", CONTRACT: "0x2", OTHER: "0x1"},
    })
}

fn verdict(hull: &str, step: Value) -> Verdict {
    let accounts = json!({SENDER: {"balance": "0xa"}});
    let document =
        json!({"schema": "hull.scenario.v1", "accounts": accounts, "steps": [{"kind": "deploy"}, step]});
    run(hull, &document).verdict
}

#[test]
fn a_wrong_value_in_any_field_fails() {
    let truth = truth();
    let (first_log, second_log) = (&truth["logs"][0], &truth["logs"][1]);
    let storage = format!("/storage/{CONTRACT}");
    let wrong = [
        ("/status", json!("revert")),
        ("/status", json!("failure")),
        ("/output", json!("0xbeee")),
        ("/output", json!("0xbe")),
        ("/output", json!("0xbeef00")),
        ("/output", json!("0x")),
        ("/logs", json!([])),
        ("/logs", json!([first_log])),
        ("/logs", json!([second_log, first_log])),
        ("/logs", json!([first_log, second_log, second_log])),
        ("/logs/0/address", json!(OTHER)),
        ("/logs/0/topics", json!(["0x5"])),
        ("/logs/0/topics", json!(["0x6", "0x5"])),
        ("/logs/0/data", json!("0x")),
        ("/storage", json!({})),
        ("/storage", json!({OTHER: {"0x1": "0x7", "0x2": "0x8"}})),
        (&storage, json!({"0x1": "0x7"})),
        (&storage, json!({"0x1": "0x7", "0x2": "0x9"})),
        (&storage, json!({"0x1": "0x7", "0x2": "0x8", "0x3": "0x0"})),
        ("/balances", json!({})),
        ("/balances", json!({SENDER: "0x7", CONTRACT: "0x2"})),
        ("/balances", json!({SENDER: "0x7", CONTRACT: "0x3", OTHER: "0x1"})),
    ];
    for kind in ["send", "call"] {
        let with = |expect: &Value| verdict(&busy(), json!({"kind": kind, "value": "0x3", "expect": expect}));
        assert_eq!(with(&truth), Verdict::Pass);
        for (place, value) in &wrong {
            let mut expect = truth.clone();
            *expect.pointer_mut(place).unwrap() = value.clone();
            assert_eq!(with(&expect), Verdict::Fail, "{kind} with {place} = {value}");
            let field = place.split('/').nth(1).unwrap();
            assert_eq!(
                with(&json!({field: expect[field]})),
                Verdict::Fail,
                "{kind} with only {place} = {value}"
            );
        }
    }
}

#[test]
fn each_status_admits_its_own_endings_only() {
    let endings = [
        ("stop()", "0x0", &["success"][..]),
        ("revert(0, 0)", "0x0", &["revert", "failure"]),
        ("invalid()", "0x0", &["halt", "failure"]),
        ("stop()", "0xb", &["invalid"]),
    ];
    for (code, value, admitted) in endings {
        for status in ["success", "revert", "halt", "failure", "invalid"] {
            let step = json!({"kind": "send", "value": value, "expect": {"status": status}});
            let wanted = if admitted.contains(&status) { Verdict::Pass } else { Verdict::Fail };
            assert_eq!(
                verdict(&contract(&format!("assembly {{ {code} }}")), step),
                wanted,
                "{code} as {status}"
            );
        }
    }
}

#[test]
fn a_send_is_kept_and_a_call_is_rolled_back() {
    let counter = contract("assembly { sstore(0, add(sload(0), 1)) mstore8(0, sload(0)) return(0, 1) }");
    let step = |kind, output| json!({"kind": kind, "expect": {"output": output}});
    let steps = json!([{"kind": "deploy"}, step("call", "0x01"), step("send", "0x01"), step("call", "0x02"), step("send", "0x02")]);
    let report = run(&counter, &json!({"schema": "hull.scenario.v1", "steps": steps}));
    assert_eq!((report.verdict, report.paths[&hull_parity::PathKind::Core].steps), (Verdict::Pass, 5));
}

#[test]
fn a_scenario_that_runs_nothing_or_fits_nothing_does_not_pass() {
    let with = |contract_name: &str, steps: Value| {
        let report =
            run(&busy(), &json!({"schema": "hull.scenario.v1", "contract": contract_name, "steps": steps}));
        (report.verdict, report.reason.unwrap())
    };
    assert_eq!(with("C", json!([])).0, Verdict::Skipped);
    let (verdict, reason) = with("C", json!([{"kind": "send"}]));
    assert!(verdict == Verdict::Error && reason.contains("no earlier step deploys"), "{reason}");
    let (verdict, reason) = with("D", json!([{"kind": "deploy"}]));
    assert!(verdict == Verdict::Error && reason.contains("no contract `D`, only C"), "{reason}");
}
