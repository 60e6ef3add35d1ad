//! Programs without end, under the default fuel and gas. Each stops at a named limit within
//! 1 GiB, and is undone.

use std::sync::Mutex;

use hull_evidence::{AnyEngine, call, import, installed};
use hull_evm::{DEFAULT_FUEL, Halt, Limit, Progress, Status};

/// Each takes a few hundred megabytes, so they take turns.
static TURN: Mutex<()> = Mutex::new(());

fn ends_in(expected: Progress, code: &str) {
    let _turn = TURN.lock();
    let program = import(&format!("object \"Main\" {{ code {{ {code} }} }}"));
    let [reference, _, optimised] = AnyEngine::all(&program);
    for (name, engine) in [reference, optimised] {
        let mut evm = installed(&program, engine);
        let before = evm.accounts();
        let used = allocation_counter::measure(|| {
            assert_eq!(evm.transact(&call([]), DEFAULT_FUEL), expected, "{name}");
        });
        println!("{name} held {} MiB", used.bytes_max >> 20);
        assert!(used.bytes_max < 1 << 30, "{name} held too much");
        evm.rollback();
        assert_eq!(evm.accounts(), before, "{name}");
    }
}

fn for_ever(body: &str) -> String {
    format!("assembly {{ for {{ let i := 1 }} 1 {{ i := add(i, 1) }} {{ {body} }} }}")
}

fn meets(limit: Limit, code: &str) {
    ends_in(Progress::Limit(limit), code);
}

#[test]
fn an_endless_loop_runs_out_of_fuel() {
    ends_in(Progress::OutOfFuel, "assembly { for { } 1 { } { } }");
}

#[test]
fn an_endless_copy_runs_out_of_fuel() {
    ends_in(Progress::OutOfFuel, &for_ever("mcopy(0, 32, 1000000)"));
}

#[test]
fn endless_foreign_code_runs_out_of_fuel() {
    // JUMPDEST PUSH0 JUMP
    ends_in(Progress::OutOfFuel, "mstore(0, 0x5b5f56) create(0, 29, 3)");
}

#[test]
fn endless_recursion_fills_the_stack() {
    meets(Limit::Stack, "function f (n : word) -> word { return add(f(n), 1) } f(0)");
}

#[test]
fn endless_recursion_in_yul_fills_the_stack() {
    meets(Limit::Stack, "assembly { function f() { f() } f() }");
}

#[test]
fn endless_recursion_with_wide_values_fills_the_stack() {
    let wide = "(word * ".repeat(200) + "word" + &")".repeat(200);
    meets(Limit::Stack, &format!("function f () -> {wide} {{ let p : {wide} return fst((p, f())) }} f()"));
}

#[test]
fn one_huge_access_halts_its_frame() {
    ends_in(Progress::Finished(Status::Halt(Halt::Memory)), "mstore(0xffffffff, 1)");
}

#[test]
fn memory_over_all_frames_is_bounded() {
    meets(Limit::Memory, "mstore(4000000, 1) call(gas(), address(), 0, 0, 0, 0, 0)");
}

#[test]
fn call_data_over_all_frames_is_bounded() {
    meets(Limit::Memory, "call(gas(), address(), 0, 0, 3000000, 0, 0)");
}

#[test]
fn a_flood_of_call_data_ends() {
    meets(Limit::Traffic, &for_ever("pop(call(0, 0xdead, 0, 0, 1000000, 0, 0))"));
}

#[test]
fn a_flood_of_fresh_memory_ends() {
    let callee = "match<word> calldatasize() with { 1 _ => { mstore(500000, 1) stop() } }";
    meets(Limit::Traffic, &format!("{callee} {}", for_ever("pop(call(gas(), address(), 0, 0, 1, 0, 0))")));
}

#[test]
fn a_tree_of_calls_that_uses_no_fuel_ends() {
    meets(Limit::Traffic, "call(gas(), address(), 0, 0, 0, 0, 0) call(gas(), address(), 0, 0, 0, 0, 0)");
}

#[test]
fn a_flood_of_precompile_work_paid_by_stipends_ends() {
    // 2300 rounds of BLAKE2.
    meets(
        Limit::Traffic,
        &format!("mstore(0, shl(224, 2300)) {}", for_ever("pop(callcode(0, 9, 1, 0, 213, 0, 0))")),
    );
}

#[test]
fn a_flood_of_hashes_or_powers_ends() {
    for dear in ["keccak256(0, 0)", "keccak256(0, 64)", "blockhash(and(i, 1))", "exp(i, not(0))"] {
        meets(Limit::Traffic, &for_ever(&format!("mstore(0, {dear})")));
    }
}

#[test]
fn more_hashes_and_powers_than_a_block_pays_for_are_allowed() {
    let times = |count: u32, dear| {
        format!("for (let i : word; lt(i, {count}); i := add(i, 1)) {{ mstore(0, {dear}) }}")
    };
    ends_in(Progress::Finished(Status::Success), &times(100_000_000 / 36, "keccak256(0, 32)"));
    ends_in(Progress::Finished(Status::Success), &times(100_000_000 / 1610, "exp(i, not(0))"));
}

#[test]
fn a_flood_of_logs_ends() {
    meets(Limit::Changes, &for_ever("log0(0, 0)"));
    meets(Limit::Changes, &for_ever("log1(0, 1000000, i)"));
}

#[test]
fn a_flood_of_storage_ends() {
    meets(Limit::Changes, &for_ever("sstore(i, i)"));
    meets(Limit::Changes, &for_ever("tstore(i, i)"));
}

#[test]
fn a_flood_of_accounts_ends() {
    meets(Limit::Changes, &for_ever("pop(create(0, 0, 0))"));
    meets(Limit::Changes, &for_ever("pop(call(0, shl(16, i), 0, 0, 0, 0, 0))"));
}

/// Return data that a frame no longer needs must not be kept while it waits.
#[test]
fn spent_return_data_is_let_go() {
    let callee = "match<word> calldatasize() with { 1 _ => { assembly { return(0, 3000000) } } }";
    let level = "match<word> call(gas(), address(), 0, 0, 1, 0, 0) with { 1 _ => { call(gas(), address(), 0, 0, 0, 0, 0) } }";
    let program = import(&format!("object \"Main\" {{ code {{ {callee} {level} }} }}"));
    let [.., (_, engine)] = AnyEngine::all(&program);
    let mut evm = installed(&program, engine);
    let used = allocation_counter::measure(|| {
        assert_eq!(evm.transact(&call([]), 0), Progress::Finished(Status::Success));
    });
    assert!(used.bytes_total > 300 << 20 && used.bytes_max < 32 << 20, "{used:?}");
}

#[test]
fn memory_changes_and_stack_all_but_full_fit_together() {
    let fill = "for (let i : word; lt(i, 700000); i := add(i, 1)) { sstore(i, 1) }";
    meets(
        Limit::Stack,
        &format!(
            "function f (n : word) -> word {{ return add(f(n), 1) }}
            mstore(4000000, 1)
            match<word> calldatasize() with {{
                65 _ => {{ {fill} f(0) }}
                _ n => {{ call(gas(), address(), 0, 0, add(n, 1), 0, 0) }}
            }}"
        ),
    );
}

#[test]
fn what_was_undone_does_not_count_against_the_limit() {
    let callee = "match<word> calldatasize() with { 1 _ => { log0(0, 1000000) revert(0, 0) } }";
    let calls = "for (let i : word; lt(i, 150); i := add(i, 1)) { call(gas(), address(), 0, 0, 1, 0, 0) }";
    ends_in(Progress::Finished(Status::Success), &format!("{callee} {calls}"));
}
