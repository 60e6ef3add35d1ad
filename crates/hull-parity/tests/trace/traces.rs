use hull_artifact::Backend;
use hull_evm::DEFAULT_FUEL;
use hull_parity::{
    Calls, Case, EventKind, Optimize, Outcome, PathKind, Scenario, SourceFiles, Step, StepKind, Subject,
    Trace, TraceOptions, Tracer, abi,
};

use crate::{fixtures_in, project};

fn trace_with(hull: &str, abi: &str, options: TraceOptions, fuel: u64) -> Trace {
    let subject =
        Subject::new(hull_ir::import("t.hull", hull.as_bytes()).unwrap(), Default::default(), Optimize::Yes);
    let (files, scenario, abi) = (SourceFiles::default(), Scenario::default(), abi::read_abi(abi).unwrap());
    let tracer = Tracer::new(&subject, Some(&abi), &files);
    tracer
        .replay(&scenario, PathKind::Core, fuel)
        .unwrap()
        .trace(&Step::new(StepKind::Send, []), options)
        .unwrap()
}

fn trace(hull: &str, options: TraceOptions) -> Trace {
    trace_with(hull, "[]", options, DEFAULT_FUEL)
}

/// The tree below the transaction's own line.
fn tree(trace: &Trace) -> String {
    trace.lines()[1..].iter().map(|line| format!("{}{}\n", line.guide, line.text)).collect()
}

const NESTED: &str = "
    function lib_inner$word (x : word) -> word { sstore(1, x) return x }
    function lib_outer$word (x : word) -> word { return lib_inner$word(x) }
    function own (x : word) -> word { return lib_outer$word(add(x, 1)) }
    function main () -> unit { tstore(2, own(4)) }";

#[test]
fn calls_within_a_library_are_hidden_and_their_effects_are_not() {
    let own = trace(NESTED, TraceOptions::default());
    let expected = "\
├─ main()
│  ├─ own(x: 4)
│  │  ├─ lib_outer<word>(5)
│  │  │  ├─ sstore [0x1] 0 → 5
│  │  │  └─ ← 5
│  │  └─ ← 5
│  └─ tstore [0x2] → 5
└─ ← return
";
    assert_eq!((&tree(&own)[..], own.library_calls), (expected, 1));
    let with = |calls, depth| tree(&trace(NESTED, TraceOptions { calls, depth, ..TraceOptions::default() }));
    assert!(with(Calls::All, 9).contains("├─ lib_inner<word>(5)"));
    assert_eq!(with(Calls::Contracts, 9), "├─ sstore [0x1] 0 → 5\n├─ tstore [0x2] → 5\n└─ ← return\n");
    assert_eq!(with(Calls::All, 2), "├─ main()\n│  ├─ own(x: 4) → 5\n│  └─ tstore [0x2] → 5\n└─ ← return\n");
}

#[test]
fn values_are_shown_by_their_types() {
    let cases = [
        ("word", "16777216", "0x1000000"),
        ("uint256{word}", "16777216", "uint256(16777216)"),
        ("memory{word}", "128", "memory(0x80)"),
        ("(unit + unit)", "inr<(unit + unit)>(())", "true"),
        ("Side{(unit + unit)}", "inl<(unit + unit)>(())", "Side.inl"),
        ("(word * (word * unit))", "(1, (2, ()))", "(1, 2, ())"),
        ("((word * word) * word)", "((1, 2), 3)", "((1, 2), 3)"),
        ("Option{(unit + (word * word))}", "inr<(unit + (word * word))>((1, 2))", "Option.inr(1, 2)"),
        ("(unit + (word + word))", "inr<(unit + (word + word))>(inr<(word + word)>(7))", "in2(7)"),
        ("((word + (word * word)) * word)", "(inl<(word + (word * word))>(1), 9)", "(inl(1), 9)"),
    ];
    for (ty, value, shown) in cases {
        let hull = format!(
            "function id (x : {ty}) -> {ty} {{ return x }} function main () -> unit {{ id({value}) }}"
        );
        assert_eq!(
            trace(&hull, TraceOptions::default()).lines()[2].text,
            format!("id(x: {shown}) → {shown}")
        );
    }
}

#[test]
fn reverts_and_logs_are_decoded() {
    let abi = r#"[{"type": "error", "name": "Short", "inputs": [{"name": "by", "type": "uint256"}]},
                  {"type": "event", "name": "Paid", "anonymous": false, "inputs": [
                    {"name": "a", "type": "uint8", "indexed": false}, {"name": "b", "type": "bool", "indexed": true}]}]"#;
    let hash = |signature: &str| alloy_primitives::keccak256(signature);
    let paid = hash("Paid(uint8,bool)");
    let cases = [
        (
            "mstore(0, 0x4e487b71) mstore(32, 0x12) revert(28, 36)".to_owned(),
            "← revert Panic(18): division by zero",
        ),
        (
            r#"mstore(0, 0x08c379a0) mstore(32, 32) mstore(64, 2) mstore(96, "no") revert(28, 100)"#
                .to_owned(),
            r#"← revert Error("no")"#,
        ),
        (format!("mstore(0, {}) mstore(4, 3) revert(0, 36)", hash("Short(uint256)")), "← revert Short(3)"),
        ("invalid()".to_owned(), "← halt: it executed `invalid`"),
        (format!("mstore(0, 7) log2(0, 32, {paid}, 1)"), "log Paid(7, true)"),
        // A dirty truth value must not be shown as a clean one.
        (format!("mstore(0, 7) log2(0, 32, {paid}, 2)"), "0x2] (0x7)"),
    ];
    for (assembly, shown) in cases {
        let hull = format!("function main () -> unit {{ assembly {{ {assembly} }} }}");
        let tree = tree(&trace_with(&hull, abi, TraceOptions::default(), 100));
        assert!(tree.contains(&format!("{shown}\n")), "{tree}");
    }
}

#[test]
fn a_long_trace_keeps_its_start_and_its_end() {
    let hull = "function main () -> unit { assembly {
        function f(i) {} for { let i := 0 } lt(i, 100000) { i := add(i, 1) } { f(i) } revert(0, 0) } }";
    let trace = trace(hull, TraceOptions { limit: 8, ..TraceOptions::default() });
    let expected =
        "├─ main()\n│  ├─ f(i: 0)\n│  ├─ … 199995 event(s) left out\n│  └─ f(i: 99999)\n└─ ← revert\n";
    assert_eq!(tree(&trace), expected);
}

#[test]
fn endless_recursion_and_huge_data_leave_a_small_trace() {
    let endless = "function f (n : word) -> word { return add(f(add(n, 1)), 1) } function main () -> word { return f(0) }";
    let trace = trace_with(endless, "[]", TraceOptions::BRIEF, 300_000);
    assert_eq!((trace.result.status, trace.events.len()), (Outcome::OutOfFuel, 201));
    assert!(trace.lines().iter().all(|line| line.guide.chars().count() < 120));
    assert_eq!(trace.lines().last().unwrap().text, "out-of-fuel");

    let logs = "function main () -> unit { assembly { for { let i := 0 } lt(i, 60) { i := add(i, 1) } { log0(0, 1000000) } } }";
    let events = self::trace(logs, TraceOptions::default()).events.into_iter();
    let data = events
        .filter_map(|event| if let EventKind::Log { data, .. } = event.kind { Some(data) } else { None });
    let data: Vec<_> = data.collect();
    assert!(data.iter().map(|data| data.bytes.len()).sum::<usize>() < 17 << 20);
    assert!(data.len() == 60 && data.iter().all(|other| *other == data[0]));
}

/// Calls, creations, reverts and transient stores are told alike by the frame driver and by revm.
#[test]
fn every_path_gives_the_same_contract_trace() {
    let options = TraceOptions { calls: Calls::Contracts, ..TraceOptions::default() };
    let mut lines = 0;
    for name in ["vault", "proxy", "token", "static-calls"] {
        let fixture = &fixtures_in(project().join("fixtures").join(name))[0];
        let (case, files) = (Case::load(fixture, Optimize::Yes).unwrap(), SourceFiles::default());
        let tracer = Tracer::new(&case.subject, case.abi.as_ref(), &files);
        for named in &case.scenarios {
            let on = |path| {
                let mut replay = tracer.replay(&named.scenario, path, DEFAULT_FUEL).unwrap();
                let events =
                    named.scenario.steps.iter().flat_map(|step| replay.trace(step, options).unwrap().events);
                let told = events.filter_map(|event| match event.kind {
                    EventKind::Exit { status, output, .. } => {
                        Some(format!("{} {status} {output}", event.depth))
                    }
                    EventKind::TransientStore { .. } | EventKind::SelfDestruct { .. } => None,
                    kind => Some(format!("{} {kind:?} {:?}", event.depth, event.callee)),
                });
                told.collect::<Vec<_>>()
            };
            let core = on(PathKind::Core);
            assert_eq!(core, on(PathKind::Reference));
            assert_eq!(core, on(PathKind::Backend(Backend::SonatinaO0)), "{name}");
            lines += core.len();
        }
    }
    assert!(lines > 200);
}
