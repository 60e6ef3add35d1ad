//! A path is compared for as long as its world is Core's, and no longer.

use hull_artifact::Backend;
use hull_parity::Verdict::{Fail, Inconclusive};
use hull_parity::{FixtureReport, Lockstep, PathKind, RunOptions, Step, StepError};

use crate::rig::*;

/// How many steps the path ran, and how many it did not.
fn steps(report: &FixtureReport, path: PathKind) -> (usize, usize) {
    (report.paths[&path].steps, report.paths[&path].not_compared)
}

const YUL: PathKind = PathKind::Backend(Backend::Yul);

#[test]
fn later_steps_are_not_compared_after_a_difference_in_state() {
    let backends = [code("1 0 SSTORE"), code("1 0 SSTORE"), code("2 0 SSTORE")];
    let report = run("sstore(0, 1)", backends, &[send(), send(), call()]);
    assert_ruled(&report, Fail, &["yul:storage"]);
    assert_eq!(steps(&report, YUL), (2, 2));
    assert_eq!(steps(&report, PathKind::Backend(Backend::SonatinaO0)), (4, 0));
}

#[test]
fn an_excused_difference_in_state_ends_the_comparison_too() {
    let report = run("sstore(0, gas())", yul("GAS 0 SSTORE"), &[send(), call()]);
    assert_ruled(&report, Inconclusive, &["gas:storage"]);
    assert_eq!(steps(&report, YUL), (2, 1));
}

#[test]
fn a_difference_that_leaves_the_state_alike_does_not() {
    for (body, backend, step) in [
        ("sstore(0, 1)", "2 0 SSTORE", call()),
        ("sstore(0, 1)", "1 0 SSTORE 1 0 RETURN", send()),
        ("stop()", "INVALID", send()),
        ("revert(0, 0)", "STOP", send()),
    ] {
        let report = run(body, yul(backend), &[step.clone(), step]);
        assert_eq!((steps(&report, YUL), report.incidents.len()), ((3, 0), 2), "{backend}");
    }
}

#[test]
fn a_contract_made_on_one_side_only_is_a_difference_in_state() {
    for (body, backend) in [("pop(create(0, 0, 0))", "INVALID"), ("revert(0, 0)", "0 0 0 CREATE")] {
        assert_eq!(steps(&run(body, yul(backend), &[send(), send()]), YUL), (2, 1), "{backend}");
    }
}

#[test]
fn a_step_that_costs_too_much_leaves_no_trace_and_a_mark_brings_a_path_back() {
    let body = "sstore(0, add(sload(0), 1)) for {} calldatasize() {} {}";
    let case = case(body, yul("1 0 SSTORE"), &[]);
    let scenario = &case.scenarios[0].scenario;
    let mut lockstep = Lockstep::new(&case.subject, scenario, &RunOptions::default());
    lockstep.step(&scenario.steps[0]).unwrap();
    let endless = Step { data: [1].into(), ..send() };
    assert_eq!(lockstep.step_within(&endless, true, 100, 100_000), Err(StepError::TooCostly));
    let mark = lockstep.mark();
    for _ in 0..2 {
        assert_eq!(lockstep.step(&send()).unwrap(), []);
        assert_eq!(lockstep.step(&send()).unwrap()[0].signature(), "yul:storage");
        assert_eq!(lockstep.live_paths().count(), 1);
        lockstep.restore(&mark);
    }
}
