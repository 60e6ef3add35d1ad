//! Hull held to bytecode written by hand, as a right or a wrong optimiser might leave it.

use std::sync::Arc;

use hull_evm::{Builtin, Image, Images, ObjectId};
use hull_parity::{
    BackendCode, Case, Departure, NamedScenario, Optimize, Report, RunOptions, Scenario, ScenarioOrigin,
    SourceFiles, Step, StepKind, Subject, TraceOptions,
};

/// Bytes to push and the names of opcodes, in the order in which they run.
fn assemble(program: &str) -> Vec<u8> {
    let opcode = |name| Builtin::from_name(name).unwrap().opcode().unwrap();
    program
        .split_whitespace()
        .flat_map(|word| word.parse().map_or_else(|_| vec![opcode(word)], |byte| vec![0x60, byte]))
        .collect()
}

fn departure(code: &str, bytecode: &str) -> Departure {
    let hull = format!(
        "object \"CDeploy\" {{\n\
         code {{ assembly {{ datacopy(0, dataoffset(\"C\"), datasize(\"C\")) return(0, datasize(\"C\")) }} }}\n\
         object \"C\" {{ code {{\n{code}\n}} }} }}"
    );
    let runtime = assemble(bytecode);
    let deployer = assemble(&format!("{0} 12 0 codecopy {0} 0 return", runtime.len()));
    let images = Images::new(vec![
        Image { bytes: [deployer, runtime.clone()].concat().into(), parent: None, offset: 0 },
        Image { bytes: runtime.into(), parent: Some(ObjectId(0)), offset: 12 },
    ]);
    let backends = [BackendCode::Absent, BackendCode::Absent, BackendCode::Images(Arc::new(images))];
    let subject = Subject::new(hull_ir::import("c.hull", hull.as_bytes()).unwrap(), backends, Optimize::Yes);
    let steps = [StepKind::Deploy, StepKind::Send].map(|kind| Step::new(kind, [])).into();
    let scenario = Scenario { steps, ..Scenario::default() };
    let scenarios = vec![NamedScenario { name: "s".into(), origin: ScenarioOrigin::Scenario, scenario }];
    let (case, options) = (Case { name: "c".into(), subject, scenarios, abi: None }, RunOptions::default());
    let mut fixture = case.run(&options);
    let files = SourceFiles::of_text("c.hull", &hull);
    case.explain(&case.scenarios, &mut fixture, options.fuel, &files, Some(TraceOptions::BRIEF));
    let report = Report { fixtures: vec![fixture], ..Report::default() };
    assert_eq!(Report::from_json(&serde_json::to_string(&report).unwrap()).unwrap(), report);
    report.fixtures[0].incidents[0].departures[0].clone()
}

#[track_caller]
fn check(assembly: &str, bytecode: &str, expected: [&str; 2]) {
    let sides = departure(&format!("assembly {{ {assembly} }} assembly {{ stop() }}"), bytecode).sides();
    assert_eq!(sides.map(|(_, text, _)| text), expected);
}

#[test]
fn a_wrong_missing_surplus_or_misplaced_store_is_the_departure() {
    check("sstore(1, 5) sstore(2, 6)", "5 1 sstore 7 2 sstore", ["sstore [0x2] 0 → 6", "sstore [0x2] 0 → 7"]);
    check("sstore(1, 5) sstore(2, 6)", "6 2 sstore", ["sstore [0x1] 0 → 5", "no such store"]);
    check("sstore(1, 5)", "5 1 sstore 6 2 sstore", ["no such store", "sstore [0x2] 0 → 6"]);
    check("sstore(1, 5)", "5 3 sstore", ["sstore [0x1] 0 → 5", "sstore [0x3] 0 → 5"]);
}

#[test]
fn stores_that_an_optimiser_may_drop_or_move_are_passed_over() {
    let wrong_log = ["log [0x8]", "log [0x9]"];
    check("sstore(1, 4) sstore(1, 5) log1(0, 0, 8)", "5 1 sstore 9 0 0 log1", wrong_log);
    check("sstore(1, 5) sstore(2, 6) log1(0, 0, 8)", "6 2 sstore 9 0 0 log1 5 1 sstore", wrong_log);
    check("sstore(1, 0) sstore(2, 6) sstore(2, 0) log1(0, 0, 8)", "9 0 0 log1", wrong_log);
    check(
        "sstore(1, 5) pop(staticcall(99, 4, 0, 0, 0, 0)) log1(0, 0, 8)",
        "0 0 0 0 4 99 staticcall 5 1 sstore 9 0 0 log1",
        wrong_log,
    );
    check("sstore(1, 5) log0(0, 0) revert(0, 1)", "2 0 revert", ["← revert 0x00", "← revert 0x0000"]);
    check("sstore(1, 5)", "invalid", ["← return", "← halt: InvalidFEOpcode"]);
}

#[test]
fn of_many_stores_to_a_slot_the_first_wrong_one_is_named() {
    let hull = "sstore(1, 1) sstore(1, 2) sstore(1, 3)";
    check(hull, "1 1 sstore 4 1 sstore 8 1 sstore", ["sstore [0x1] 1 → 2", "sstore [0x1] 1 → 4"]);
    check(hull, "8 1 sstore", ["sstore [0x1] 2 → 3", "sstore [0x1] 0 → 8"]);
}

#[test]
fn a_store_may_not_move_past_a_call_that_could_see_it() {
    let hull = "sstore(1, 5) pop(call(99, 200, 0, 0, 0, 0, 0)) return(0, 1)";
    check(hull, "0 0 0 0 0 200 99 call 5 1 sstore", ["sstore [0x1] 0 → 5", "no such store"]);
}

#[test]
fn logs_calls_and_heirs_keep_their_order() {
    check("log1(0, 0, 1) log1(0, 0, 2)", "2 0 0 log1 1 0 0 log1", ["log [0x1]", "log [0x2]"]);
    check("log1(0, 0, 1)", "stop", ["log [0x1]", "← return"]);
    let called = |data| format!("staticcall id@0x0000…0004 {data}");
    let hull = "pop(staticcall(99, 4, 0, 1, 0, 0)) return(0, returndatasize())";
    check(hull, "0 0 2 0 4 99 staticcall returndatasize 0 return", [&called("0x00"), &called("0x0000")]);
}

#[test]
fn it_has_cores_stack_and_line() {
    let code = "function put (k : word, v : word) -> unit {\n  return sstore(k, v)\n}\n\
                function outer (n : word) -> unit {\n  return put(1, add(n, 1))\n}\n\
                assembly { log0(0, 0) }\nouter(4)";
    let found = departure(code, "0 0 log0 4 1 sstore");
    let stack = found.stack.iter().map(|frame| format!("{frame} {}", frame.location.as_ref().unwrap()));
    assert_eq!(stack.collect::<Vec<_>>(), ["put(k: 1, v: 5) c.hull:5", "outer(n: 4) c.hull:8"]);
    assert_eq!((found.effects_before, found.bytecode.unwrap().pc), (1, Some(9)));
    let marked: String = found.source.unwrap().lines.iter().map(|line| &line.marked[..]).collect();
    assert_eq!(marked, "sstore(k, v)");
}

#[test]
fn a_deep_stack_keeps_its_ends_and_counts_the_rest() {
    for depth in [100, 30_000] {
        let code = format!(
            "assembly {{ function down(n) {{ if n {{ down(sub(n, 1)) leave }} sstore(1, 5) }} down({depth}) }}"
        );
        let stack = departure(&code, "6 1 sstore").stack;
        assert!(stack.len() <= 25);
        assert_eq!(stack.iter().map(|frame| 1 + frame.omitted_callers).sum::<usize>(), depth + 1);
        assert_eq!(stack.last().unwrap().to_string(), format!("down(n: {depth})"));
    }
}

#[test]
fn the_first_word_that_differs_is_named() {
    let found = departure("assembly { mstore(32, 7) return(0, 96) }", "8 32 mstore 96 0 return");
    assert_eq!(found.difference.as_deref(), Some("word 1 of the data is 0x8, not 0x7"));
}
