//! Every field is compared, and the stage is named from who agrees with whom.

use std::sync::Arc;

use hull_artifact::{Failure, FailureKind};
use hull_evm::Word;
use hull_parity::Verdict::{Error, Fail, Pass, Skipped};
use hull_parity::{BackendCode, Blame, Lockstep, PathKind, Ruling, RunOptions, Step};

use crate::rig::*;

const SEVEN: &str = "mstore(0, 7) return(0, 32)";

fn returning(words: [u64; 3]) -> [BackendCode; 3] {
    words.map(|word| code(&format!("{word} {RETURN}")))
}

#[test]
fn backends_that_agree_with_core_pass() {
    let report = run(SEVEN, returning([7, 7, 7]), &[expecting(7)]);
    assert_eq!(verdicts(&report), [Pass; 4]);
    assert_ruled(&report, Pass, &[]);
}

#[test]
fn the_stage_follows_from_who_agrees_with_whom() {
    for (words, signatures) in [
        ([8, 7, 7], &["sonatina-o0:output"][..]),
        ([7, 8, 7], &["sonatina-o2:output"]),
        ([8, 9, 7], &["sonatina:output"]),
        ([7, 7, 8], &["yul:output"]),
        ([8, 8, 8], &["every-backend:output"]),
        ([8, 8, 9], &["sonatina:output", "yul:output"]),
    ] {
        let report = run(SEVEN, returning(words), &[call()]);
        assert_ruled(&report, Fail, signatures);
        assert_eq!(verdicts(&report)[0], Pass);
        assert_eq!(verdicts(&report)[1..], words.map(|word| if word == 7 { Pass } else { Fail }));
    }
}

#[test]
fn a_missed_expectation_fails_every_path_that_misses_it() {
    let report = run(SEVEN, returning([7, 7, 7]), &[expecting(8)]);
    assert_ruled(&report, Fail, &["before-hull:output"]);
    assert_eq!(verdicts(&report), [Fail; 4]);
}

#[test]
fn meeting_the_expectation_does_not_excuse_differing_from_core() {
    let report = run(SEVEN, returning([7, 7, 8]), &[expecting(8)]);
    assert_ruled(&report, Fail, &["before-hull:output", "yul:output"]);
}

#[test]
fn every_field_is_compared_whatever_the_step_expects() {
    let step = Step { value: Word::from(5), ..expecting(7) };
    for (extra, signature) in [
        ("1 0 SSTORE", "yul:storage"),
        ("0 0 LOG0", "yul:logs"),
        ("0 0 0 0 1 0xbeef GAS CALL POP", "yul:balances"),
        ("7 0 MSTORE 32 0 REVERT", "yul:success>revert"),
    ] {
        let report = run(SEVEN, yul(&format!("{extra} 7 {RETURN}")), std::slice::from_ref(&step));
        assert_ruled(&report, Fail, &[signature]);
    }
    assert_ruled(&run("revert(0, 0)", yul("INVALID"), &[call()]), Fail, &["yul:revert>halt"]);
    let swapped = run("log1(0, 0, 1) log1(0, 0, 2)", yul("2 0 0 LOG1 1 0 0 LOG1"), &[call()]);
    assert_ruled(&swapped, Fail, &["yul:logs"]);
}

#[test]
fn a_deployment_must_return_the_backends_own_runtime_image() {
    let padded = |padding: &str| format!("7 {RETURN} {padding}");
    let backends =
        |lost| [code(&padded("")), code(&padded("INVALID")), deploying(&padded("STOP STOP"), lost)];
    assert_ruled(&run(SEVEN, backends(0), &[call()]), Pass, &[]);
    let report = run(SEVEN, backends(1), &[call()]);
    assert_ruled(&report, Fail, &["yul:output"]);
    assert_eq!(report.incidents[0].number, 1);
}

#[test]
fn a_crash_fails_and_a_refusal_is_skipped_with_its_reason() {
    let failed = |kind| BackendCode::Failed(Failure { kind, stage: None, message: "too deep".into() });
    let sound = || code(&format!("7 {RETURN}"));
    let refused = run(SEVEN, [failed(FailureKind::Refusal), sound(), sound()], &[call()]);
    assert_eq!((refused.verdict, verdicts(&refused)), (Pass, vec![Pass, Skipped, Pass, Pass]));
    let path = refused.paths.values().nth(1).unwrap();
    assert!(path.reason.as_ref().unwrap().contains("too deep") && path.blame.is_none());

    let crashed = run(SEVEN, [failed(FailureKind::Crash), failed(FailureKind::Timeout), sound()], &[call()]);
    assert_eq!((crashed.verdict, verdicts(&crashed)), (Fail, vec![Pass, Fail, Fail, Pass]));
    assert_eq!(crashed.paths.values().nth(1).unwrap().blame, Some(Blame::Sonatina));
}

#[test]
fn core_differing_from_reference_is_an_error_of_the_tool() {
    let options = RunOptions { paths: vec![PathKind::Core, PathKind::Reference], ..RunOptions::default() };
    let right = case(SEVEN, Default::default(), &[call()]);
    assert_ruled(&right.run(&options), Pass, &[]);
    // The Core of another program stands for a faulty lowering: of the result, or only of the fuel.
    for body in ["mstore(0, 8) return(0, 32)", "function f() {} f() mstore(0, 7) return(0, 32)"] {
        let wrong = case(body, Default::default(), &[]).subject.core_path(options.fuel);
        assert_eq!(Arc::as_ref(wrong.evm.images()), Arc::as_ref(right.subject.images()));
        let scenario = &right.scenarios[0].scenario;
        let mut lockstep = Lockstep::with_core(&right.subject, scenario, &options, wrong);
        assert_eq!(lockstep.step(&scenario.steps[0]).unwrap(), []);
        let [discrepancy] = &lockstep.step(&scenario.steps[1]).unwrap()[..] else { panic!("{body}") };
        assert_eq!((discrepancy.ruling, discrepancy.ruling.verdict()), (Ruling::Blamed(Blame::Tool), Error));
    }
    assert!(Blame::Tool.to_string().contains("bug in hull"));
}
