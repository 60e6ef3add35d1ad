//! A difference is put down to layout or gas only where Core's own result moves.

use hull_parity::BackendCode;
use hull_parity::Verdict::{Fail, Inconclusive, Pass};

use crate::rig::*;

/// Each returns a word that a backend is free to choose, and then a 7.
const FREE_WORDS: [(&str, &str, &str); 5] = [
    ("memoryguard(128)", "0x140", "heap-base"),
    ("memoryguard(128)", "0x200", "heap-base"),
    ("memoryguard(128)", "0xa0", "heap-base"),
    ("msize()", "0x60", "memory-size"),
    ("gas()", "GAS", "gas"),
];

fn pair(first: &str, second: u64) -> String {
    format!("{first} 0 MSTORE {second} 32 MSTORE 64 0 RETURN")
}

#[test]
fn a_word_that_moves_on_core_is_inconclusive() {
    for (free, chosen, excuse) in FREE_WORDS {
        let body = format!("mstore(0, {free}) mstore(32, 7) return(0, 64)");
        assert_ruled(
            &run(&body, yul(&pair(chosen, 7)), &[call()]),
            Inconclusive,
            &[&format!("{excuse}:output")],
        );
    }
}

#[test]
fn a_wrong_word_beside_one_that_moves_fails() {
    for (free, chosen, _) in FREE_WORDS {
        let body = format!("mstore(0, {free}) mstore(32, 7) return(0, 64)");
        assert_ruled(&run(&body, yul(&pair(chosen, 8)), &[call()]), Fail, &["yul:output"]);
    }
}

#[test]
fn reading_a_free_word_excuses_nothing_that_does_not_depend_on_it() {
    let body = "let p := memoryguard(128) mstore(p, add(7, iszero(gas()))) pop(msize()) return(p, 32)";
    assert_ruled(&run(body, yul(&format!("7 {RETURN}")), &[call()]), Pass, &[]);
    assert_ruled(&run(body, yul(&format!("8 {RETURN}")), &[call()]), Fail, &["yul:output"]);
}

#[test]
fn a_moving_output_excuses_neither_a_store_nor_a_revert() {
    let body = "sstore(0, 1) mstore(0, gas()) return(0, 32)";
    assert_ruled(&run(body, yul(&format!("2 0 SSTORE GAS {RETURN}")), &[call()]), Fail, &["yul:storage"]);
    assert_ruled(&run(body, yul("GAS 0 MSTORE 32 0 REVERT"), &[call()]), Fail, &["yul:success>revert"]);
}

#[test]
fn a_status_that_turns_on_the_heap_base_is_inconclusive() {
    let body = "if gt(memoryguard(128), 0x100) { revert(0, 0) }";
    assert_ruled(&run(body, yul("0 0 REVERT"), &[call()]), Inconclusive, &["heap-base:success>revert"]);
    assert_ruled(&run(body, yul("INVALID"), &[call()]), Fail, &["yul:success>halt"]);
}

#[test]
fn the_size_of_the_code_must_be_that_of_the_backends_own() {
    let body = "mstore(0, codesize()) return(0, 32)";
    let backends = |last: &str| [code(&format!("CODESIZE {RETURN}")), BackendCode::Absent, code(last)];
    let longer = run(body, backends(&format!("CODESIZE {RETURN} STOP")), &[call()]);
    assert_ruled(&longer, Inconclusive, &["code-images:output"]);
    assert_eq!(verdicts(&longer)[..2], [Pass, Pass]);
    assert_ruled(&run(body, backends(&format!("99 {RETURN}")), &[call()]), Fail, &["yul:output"]);
}

#[test]
fn an_expectation_is_excused_only_if_some_layout_meets_it() {
    let (body, backend) = ("mstore(0, memoryguard(128)) return(0, 32)", format!("128 {RETURN}"));
    assert_ruled(&run(body, yul(&backend), &[expecting(0x140)]), Inconclusive, &["heap-base:output"]);
    assert_ruled(&run(body, yul(&backend), &[expecting(7)]), Fail, &["before-hull:output"]);
}

#[test]
fn evidence_is_gathered_in_the_world_that_earlier_steps_made() {
    let body = "if sload(0) { mstore(0, gas()) return(0, 32) } sstore(0, 1)";
    let backend = format!("0 SLOAD 12 JUMPI 1 0 SSTORE STOP JUMPDEST GAS {RETURN}");
    assert_ruled(&run(body, yul(&backend), &[send(), call()]), Inconclusive, &["gas:output"]);
}
