//! A lack of gas, stack, memory or fuel excuses a difference only where Core was hard pressed too.

use hull_parity::Verdict::{Fail, Inconclusive, Pass};
use hull_parity::{BackendCode, RunOptions};

use crate::rig::*;

fn looping(count: u64, body: &str) -> String {
    format!("for {{ let i := 0 }} lt(i, {count}) {{ i := add(i, 1) }} {{ {body} }}")
}

#[test]
fn running_out_of_gas_is_excused_only_by_heavy_work() {
    let steps = [with_gas(200_000)];
    for heavy in [looping(20_000, ""), looping(10, "sstore(i, 1)"), "mstore(290000, 1)".to_owned()] {
        assert_ruled(&run(&heavy, yul(SPIN), &steps), Inconclusive, &["heavy-work:success>halt"]);
    }
    for cheap in [looping(100, ""), looping(2, "sstore(i, 1)"), "mstore(4000, 1)".to_owned()] {
        assert_ruled(&run(&cheap, yul(SPIN), &steps), Fail, &["yul:success>halt"]);
    }
}

#[test]
fn heavy_work_does_not_excuse_a_backend_that_had_gas_enough() {
    let (heavy, steps) = (looping(20_000, ""), [with_gas(200_000)]);
    assert_ruled(&run(&heavy, yul("INVALID"), &steps), Fail, &["yul:success>halt"]);
    assert_ruled(&run(&heavy, yul(&format!("1 {RETURN}")), &steps), Fail, &["yul:output"]);
}

#[test]
fn a_lack_of_gas_in_an_inner_frame_is_judged_in_the_same_way() {
    let body = |count| {
        let work = looping(count, "mstore(0, i)");
        format!(
            "if calldatasize() {{ {work} stop() }} mstore(0, call(50000, address(), 0, 0, 1, 0, 0)) return(0, 32)"
        )
    };
    let backend = format!("JUMPDEST CALLDATASIZE 0 JUMPI 0 0 1 0 0 ADDRESS 50000 CALL {RETURN}");
    assert_ruled(&run(&body(5_000), yul(&backend), &[call()]), Inconclusive, &["heavy-work:output"]);
    assert_ruled(&run(&body(5), yul(&backend), &[call()]), Fail, &["yul:output"]);
}

#[test]
fn running_out_of_stack_is_excused_only_by_deep_recursion() {
    let body = |depth| format!("function f(n) {{ if n {{ f(sub(n, 1)) }} }} f({depth})");
    let overflowing = "JUMPDEST 1 0 JUMP";
    assert_ruled(
        &run(&body(500), yul(overflowing), &[call()]),
        Inconclusive,
        &["deep-recursion:success>halt"],
    );
    assert_ruled(&run(&body(5), yul(overflowing), &[call()]), Fail, &["yul:success>halt"]);
    assert_ruled(&run(&body(500), yul(SPIN), &[with_gas(5_000_000)]), Fail, &["yul:success>halt"]);
}

#[test]
fn a_huge_access_may_be_dropped_but_no_other_halt_may() {
    let huge = "pop(mload(shl(64, 1)))";
    assert_ruled(&run(huge, yul("STOP"), &[call()]), Inconclusive, &["memory-bound:halt>success"]);
    assert_ruled(&run(huge, yul("0x10000000000000000 MLOAD"), &[call()]), Pass, &[]);
    assert_ruled(&run("invalid()", yul("STOP"), &[call()]), Fail, &["yul:halt>success"]);
    assert_ruled(&run("returndatacopy(0, 0, 1)", yul("STOP"), &[call()]), Fail, &["yul:halt>success"]);
}

#[test]
fn a_step_that_core_does_not_finish_is_never_a_pass() {
    let body = looping(5_000, "") + " mstore(0, 7) return(0, 32)";
    let run = |words: [u64; 3]| {
        let backends: [BackendCode; 3] = words.map(|word| code(&format!("{word} {RETURN}")));
        case(&body, backends, &[expecting(7)]).run(&RunOptions { fuel: 1_000, ..RunOptions::default() })
    };
    assert_eq!(verdicts(&run([7, 7, 7])), [Inconclusive; 4]);
    // The expectation needs no Core.
    let sonatina = run([8, 8, 7]);
    assert_eq!(verdicts(&sonatina), [Inconclusive, Fail, Fail, Inconclusive]);
    assert_eq!(sonatina.incidents[0].signature, "sonatina:output");
    assert_eq!(run([8, 8, 8]).incidents[0].signature, "before-hull:output");
}
