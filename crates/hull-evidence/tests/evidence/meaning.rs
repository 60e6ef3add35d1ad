//! Hull's rules, with results worked out from the language's description. The engines share the checker's
//! resolution of names, so their agreeing would not show a fault in it.

use hull_evidence::{AnyEngine, call, import, installed};
use hull_evm::{B256, Block, Evm, Halt, Image, Images, ObjectId, Progress, Status, Transaction, Word};

use crate::{object, words};

/// `say` shows a word and gives it back, for one unit of fuel.
fn on_every_engine(code: &str, check: impl Fn(&str, Progress, &Evm<AnyEngine>)) {
    let say = "function say (x : word) -> word { log1(0, 0, x) return x }";
    let program = import(&format!("{say} object \"Main\" {{ code {{ {code} }} }}"));
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = installed(&program, engine);
        let progress = evm.transact(&call([]), 1_000_000);
        check(name, progress, &evm);
    }
}

fn says<const N: usize>(code: &str, expected: [u64; N]) {
    on_every_engine(code, |name, progress, evm| {
        let said: Vec<Word> = evm.logs().iter().map(|log| log.topics()[0].into()).collect();
        assert_eq!(
            (progress, said),
            (Progress::Finished(Status::Success), words(expected).into()),
            "{name}: {code}"
        );
    });
}

fn costs(code: &str, fuel: u64) {
    on_every_engine(code, |name, _, evm| assert_eq!(evm.fuel_used(), fuel, "{name}: {code}"));
}

#[test]
fn hull_runs_left_to_right_and_yul_right_to_left() {
    says("say(sub(say(5), say(3))) (say(7), say(8))", [5, 3, 2, 7, 8]);
    says("assembly { pop(usr$say(sub(usr$say(5), usr$say(3)))) }", [3, 5, 2]);
    says("if<word> true then (say(1)) else (say(2))", [1]);
}

#[test]
fn values_are_copied() {
    says("let p : (word * word) p := (1, 2) p := (snd(p), fst(p)) say(fst(p)) say(snd(p))", [2, 1]);
    says("let x : word x := 1 match<word> x with { _ y => { x := 2 say(y) y := 3 say(x) } }", [1, 2]);
    says("function f (x : word) -> unit { x := 9 } let x : word f(x) say(x)", [0]);
    let nested = "let p : (word * (word * word)) p := (1, 2, 3) fst(snd(p)) := 7";
    says(&format!("{nested} say(fst(p)) say(fst(snd(p))) say(snd(snd(p)))"), [1, 7, 3]);
}

#[test]
fn let_zeroes_each_time_and_may_hide() {
    says("for (let i : word; lt(i, 2); i := add(i, 1)) { let x : word say(x) x := 5 }", [0, 0]);
    says(
        "assembly { for { let i } lt(i, 2) { i := add(i, 1) } { let a, b log1(0, 0, add(a, b)) a := 1 b := 2 } }",
        [0, 0],
    );
    says("let x : word x := 1 { let x : word say(x) x := 2 } say(x) let x : word say(x)", [0, 1, 0]);
    says(
        "let s : (word + unit) match<(word + unit)> s with { inr _ => { say(9) } inl x => { say(x) } }",
        [0],
    );
    says("let x : word x := 4 assembly { let x := add(x, 1) log1(0, 0, x) } say(x)", [5, 4]);
}

#[test]
fn a_match_takes_the_first_arm_that_fits_or_none() {
    says("match<word> say(2) with { 1 _ => { say(10) } _ x => { say(x) } 2 _ => { say(20) } }", [2, 2]);
    says("match<word> 2 with { 1 _ => { say(10) } } say(3)", [3]);
    let (ty, arms) =
        ("(word + (word + word))", "in(2) x => { say(x) } in(1) x => { say(1) } in(0) x => { say(0) }");
    says(&format!("match<{ty}> in(2)<{ty}>(7) with {{ {arms} }}"), [7]);
    says(&format!("match<{ty}> inr<{ty}>(inl<(word + word)>(7)) with {{ {arms} }}"), [1]);
    says("match<word> in(0)<word>(7) with { in(0) x => { say(x) } }", [7]);
    says("match<(unit + unit)> lt(1, 2) with { inl _ => { say(0) } inr _ => { say(1) } }", [1]);
}

#[test]
fn break_and_continue_mean_the_loop_they_stand_in() {
    says("for (let i : word; lt(i, 2); i := add(say(i), 1)) { continue say(9) }", [0, 1]);
    says("for (let i : word; true; { say(1) break }) { say(0) }", [0, 1]);
    says("for (let i : word; lt(say(i), 1); { i := 1 continue say(9) }) { }", [0, 1]);
    says("for (let i : word; true; say(8)) { for (break; true; say(9)) { say(7) } say(6) } say(5)", [5]);
}

#[test]
fn yul_functions_are_hoisted_and_outrank_builtins() {
    says(
        "assembly { let a, b := f(3) log1(0, 0, a) log1(0, 0, b) function f(n) -> x, y { x := n leave y := n } }",
        [3, 0],
    );
    says("assembly { function add(a, b) -> c { c := mul(a, b) } log1(0, 0, add(3, 4)) }", [12]);
    says(
        "function add (a : word, b : word) -> word { return 1 } say(add(3, 4)) assembly { log1(0, 0, add(3, 4)) }",
        [1, 7],
    );
    says(
        r#"assembly { switch shr(240, "\na") case 0x0a61 { log1(0, 0, true) } default { log1(0, 0, 9) } }"#,
        [1],
    );
}

#[test]
fn a_revert_message_is_its_bare_bytes() {
    on_every_engine("revertLit \"no é\"", |name, progress, evm| {
        assert_eq!(
            (progress, evm.output()),
            (Progress::Finished(Status::Revert), "no é".as_bytes()),
            "{name}"
        );
    });
}

#[test]
fn only_a_function_without_result_words_may_run_off_its_end() {
    says("function f () -> (unit * unit) { say(1) } snd(f()) say(2) return () say(3)", [1, 2]);
    let caught = "function f () -> word { } match<word> calldatasize() with { 1 _ => { f() } }
        sstore(0, 1) call(gas(), address(), 0, 0, 1, 0, 0)";
    on_every_engine(caught, |name, progress, evm| {
        assert_eq!(progress, Progress::Finished(Status::Halt(Halt::MissingReturn)), "{name}");
        assert_eq!(evm.storage_changes(), [], "{name}");
    });
}

#[test]
fn fuel_counts_calls_iterations_words_and_foreign_gas() {
    costs("sstore(0, add(1, wordToInteger(2))) mstore(0, mload(64)) log0(0, 99) return(0, 99)", 0);
    costs("say(say(1)) assembly { function f() { } f() pop(usr$say(1)) }", 4);
    costs("for (let i : word; lt(i, 3); i := add(i, 1)) { } assembly { for { } 1 { } { break } }", 4);
    costs("keccak256(0, 33)", 2);
    costs(
        "calldatacopy(0, 0, 32) codecopy(0, 0, 33) mcopy(0, 1, 65) extcodecopy(0, 0, 0, 1) datacopy(0, 0, 0)",
        7,
    );
    costs("staticcall(gas(), 4, 0, 64, 0, 0) returndatacopy(0, 0, 64)", 2);
    // One word of init code to hash; then PUSH0 and POP, at 2 gas each.
    costs("mstore(0, shl(240, 0x5f50)) create2(0, 0, 2, 0)", 5);
}

#[test]
fn an_allowance_is_passed_on_and_spent_only_by_precompiles_and_foreign_code() {
    let callee = "match<word> calldatasize() with { 1 _ => { say(gas()) stop() } }";
    let calls = "say(gas()) call(700, address(), 0, 0, 1, 0, 0) call(700, address(), 1, 0, 1, 0, 0)
        call(not(0), address(), 0, 0, 1, 0, 0) say(gas()) call(gas(), 4, 0, 0, 33, 0, 0) say(gas())";
    says(&format!("{callee} {calls}"), [100_000_000, 700, 3000, 98_437_500, 100_000_000, 99_999_979]);
}

#[test]
fn a_callee_costs_its_hull_caller_no_more_than_was_forwarded() {
    let costs_gas = |action: &str, gas| {
        let callee = "match<word> calldatasize() with { 1 _ => { invalid() } }";
        says(&format!("{callee} {action} say(sub(100000000, gas()))"), [gas]);
    };
    // The identity of nothing costs 15, and BLAKE2 refuses it.
    costs_gas("call(0, 4, 1, 0, 0, 0, 0)", 0);
    costs_gas("call(700, 9, 1, 0, 0, 0, 0)", 700);
    costs_gas("call(700, address(), 0, 0, 1, 0, 0)", 0);
    costs_gas("create2(0, 0, 0, 0) create2(0, 0, 0, 0)", 0);
    // Foreign INVALID burns 63/64.
    costs_gas("mstore8(0, 0xfe) create(0, 0, 1)", 98_437_500);
}

#[test]
fn a_hull_callee_may_store_on_a_stipend() {
    let callee = "match<word> calldatasize() with { 1 _ => { sstore(0, 7) stop() } }";
    says(&format!("{callee} say(call(0, address(), 1, 0, 1, 0, 0)) say(sload(0))"), [1, 7]);
}

#[test]
fn memory_ends_where_the_allowance_could_not_pay() {
    // 1024 words cost 3 * 1024 + 1024^2 / 512.
    let callee = "match<word> calldatasize() with { 1 _ => { mstore8(32767, 1) stop() } }";
    says(
        &format!(
            "{callee} say(call(5120, address(), 0, 0, 1, 0, 0)) say(call(5119, address(), 0, 0, 1, 0, 0))"
        ),
        [1, 0],
    );
}

#[test]
fn deep_recursion_and_deep_nesting_need_no_host_stack() {
    says(
        "function f (n : word) -> word { return if<word> eq(n, 0) then (0) else (add(f(sub(n, 1)), 1)) } say(f(100000))",
        [100_000],
    );
    let (depth, ty) = (900, "(word * ".repeat(900) + "word" + &")".repeat(900));
    let place = "snd(".repeat(depth) + "p" + &")".repeat(depth);
    says(
        &format!("let p : {ty} {place} := {}1{} say({place})", "add(1, ".repeat(depth), ")".repeat(depth)),
        [901],
    );
}

#[test]
fn hashes_of_pairs_that_differ_in_one_byte_are_not_mixed_up() {
    let code = "for (let i : word; lt(i, 16384); i := add(i, 1)) {
        mstore8(div(i, 256), i) log1(0, 64, keccak256(0, 64)) log1(0, 64, keccak256(0, 64)) }";
    on_every_engine(code, |name, _, evm| {
        assert_eq!(evm.logs().len(), 2 * 16384, "{name}");
        for log in evm.logs() {
            assert_eq!(log.topics()[0], revm::primitives::keccak256(&log.data.data), "{name}");
        }
    });
}

#[test]
fn a_callee_that_ends_inside_functions_leaves_its_callers_functions_alone() {
    for ending in ["stop()", "revert(0, 0)", "invalid()"] {
        let code = format!(
            "function down (n : word) -> word {{
                match<word> n with {{ 0 _ => {{ {ending} }} }} return say(add(down(sub(n, 1)), 100)) }}
            function up (n : word) -> word {{
                match<word> n with {{ 0 _ => {{ call(gas(), address(), 0, 0, 3, 0, 0) return 0 }} }}
                return say(add(up(sub(n, 1)), 1)) }}
            match<word> calldatasize() with {{ 0 _ => {{ up(2) }} _ n => {{ down(n) }} }}"
        );
        says(&code, [1, 2]);
    }
}

/// Past these sizes the optimiser leaves a function alone, and the machine shares no slots.
#[test]
fn a_huge_function_means_the_same() {
    let steps = "assembly { if lt(a, b) { a := add(a, 1) } }".repeat(12_000);
    let function = format!(
        "function f (a : word, b : word) -> word {{ let c : word c := add(a, b) {steps} say(a) say(b) return c }}"
    );
    says(&format!("{function} say(f(5, 9000))"), [9000, 9000, 9005]);
}

/// Two contracts can compile to the same bytes, such as where a backend drops what it may.
#[test]
fn of_objects_with_equal_images_the_creators_child_is_meant() {
    let creating = r#"datacopy(0, dataoffset("Twin"), 1) pop(create(0, 0, 1))"#;
    let family = |name, said| object(name, creating, &object("Twin", &format!("show({said})"), ""));
    let program = import(&(family("First", 1) + &family("Second", 2)));
    let images =
        [(&[1, 9][..], None), (&[9], Some(0)), (&[2, 9], None), (&[9], Some(2))].map(|(bytes, parent)| {
            Image { bytes: bytes.to_vec().into(), parent: parent.map(ObjectId), offset: bytes.len() % 2 }
        });
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = Evm::new(engine, Images::new(images.to_vec()).into(), Block::default());
        for (code, said) in [(&[1, 9][..], 1), (&[2, 9], 2), (&[9], 1)] {
            evm.transact(&Transaction { to: None, ..call(code.to_vec()) }, 10);
            assert_eq!(evm.logs()[0].topics(), [B256::with_last_byte(said)], "{name}");
        }
    }
}

#[test]
fn fuel_is_paid_after_the_work_and_an_overdraft_holds_up_the_next_effect() {
    let program = import(&object("Main", "sstore(0, 1) sstore(1, keccak256(0, 320))", ""));
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = installed(&program, engine);
        assert_eq!(evm.transact(&call([]), 3), Progress::OutOfFuel, "{name}");
        assert_eq!(evm.resume(6), Progress::OutOfFuel, "{name}");
        assert_eq!((evm.fuel_used(), evm.storage_changes().len()), (9, 1), "{name}");
        assert_eq!(evm.resume(1), Progress::Finished(Status::Success), "{name}");
        assert_eq!((evm.fuel_used(), evm.storage_changes().len()), (10, 2), "{name}");
    }
}

#[test]
fn foreign_code_gets_at_most_2_to_the_34_gas() {
    // GAS PUSH0 SSTORE, as init code.
    let program = import(&object("Main", "mstore(0, 0x5a5f55) pop(create(0, 29, 3))", ""));
    for (name, engine) in AnyEngine::all(&program) {
        let mut evm = installed(&program, engine);
        evm.set_block(Block { gas_limit: 1 << 40, ..Block::default() });
        evm.transact(&Transaction { gas: 1 << 40, ..call([]) }, 100_000);
        assert_eq!(evm.storage_changes()[0].2, Word::from((1u64 << 34) - 2), "{name}");
    }
}
