//! What `bench` times, and what it refuses to.

use std::time::Duration;

use hull_parity::{BenchOptions, BenchReport, PathKind, RunOptions, Scenario, Verdict, bench};

use crate::{case, contract};

fn timed(labels: &[&str], second_output: &str) -> BenchReport {
    let counter = contract("assembly { sstore(0, add(sload(0), 1)) mstore8(0, sload(0)) return(0, 1) }");
    let scenario = format!(
        r#"{{"schema": "hull.scenario.v1", "steps": [{{"kind": "deploy", "label": "deploy"}},
          {{"kind": "send", "label": "first", "expect": {{"output": "0x01"}}}},
          {{"kind": "send", "label": "second", "expect": {{"output": "{second_output}"}}}}]}}"#
    );
    let labels = labels.iter().map(ToString::to_string).collect();
    let options = BenchOptions { run: RunOptions::default(), labels, time: Duration::ZERO };
    bench(&[case(&counter, Scenario::from_json(&scenario).unwrap())], &options, || {})
}

fn labels(report: &BenchReport) -> Vec<&str> {
    report
        .steps
        .iter()
        .inspect(|step| assert!(step.ns[&PathKind::Core] > 0.0))
        .map(|it| &it.label[..])
        .collect()
}

#[test]
fn each_step_is_timed_from_its_own_pre_state() {
    let all = timed(&[], "0x02");
    assert_eq!((all.verdict, labels(&all)), (Verdict::Pass, vec!["deploy", "first", "second"]));
    let one = timed(&["second"], "0x02");
    assert_eq!((one.verdict, labels(&one)), (Verdict::Pass, vec!["second"]));
    assert_eq!(timed(&["absent"], "0x02").verdict, Verdict::Skipped);
}

#[test]
fn a_step_with_a_wrong_result_has_no_time() {
    let report = timed(&[], "0x03");
    assert_eq!((report.verdict, labels(&report)), (Verdict::Fail, vec!["deploy", "first"]));
    assert_eq!(report.problems, ["t: t step 3: before-hull:output"]);
}
