//! The checker's rules, and what it resolves.

use hull_evm::{Builtin, ObjectId, Word};
use hull_ir::{
    Callee, ErrorKind, ExprKind, FunctionId, Injection, Local, StmtKind, SumPath, TypeId, left_aligned, yul,
};

use crate::{EVERY_NODE, accepted, assert_round_trips, refused};

fn in_function(body: &str) -> String {
    format!(
        "function pair (p : word * word) -> word {{ return fst(p) }}
         function flag () -> bool {{ return true }}
         function f (w : word, b : bool, s : word + unit) -> word {{ {body} }}"
    )
}

#[test]
fn each_broken_rule_gives_one_error() {
    for (body, cause) in [
        ("return x", "the variable `x` is not defined"),
        ("{ let x : word } return x", "`x` is not defined"),
        ("for (let i : word; b; {}) {} return i", "`i` is not defined"),
        ("for ({}; b; let x : word) { w := x }", "`x` is not defined"),
        ("for ({}; b; w := x) { let x : word }", "`x` is not defined"),
        ("match<word> w with { x y => { return x } }", "`x` is not defined"),
        ("match<word> w with { _ y => {} } return y", "`y` is not defined"),
        ("return g(w)", "the function `g` is not defined"),
        ("return add(w)", "`add` takes 2 arguments, but is given 1"),
        ("return pair(w, w)", "`pair` takes 1 argument, but is given 2"),
        ("return pair(w)", "expected `(word * word)`, found `word`"),
        ("return lt(w, w)", "expected `word`, found `(unit + unit)`"),
        ("let l : List{word + unit} let next : List l := next", "never unfolded"),
        ("iszero(w)", "expected `bool` or `(unit + unit)`, found `word`"),
        ("for ({}; w; {}) {}", "found `word`"),
        ("return if<word> b then w else b", "expected `word`, found `bool`"),
        ("return datasize(w)", "only in assembly"),
        ("return snd(s)", "`snd` takes a pair"),
        ("inl<word>(w)", "`word` has no alternative `inl`"),
        ("in(2)<word + unit>(())", "has no alternative `in(2)`"),
        ("match<bool> b with { inr x => {} }", "`bool` has no alternative `inr`"),
        ("match<word + unit> s with { 0 x => {} }", "a number matches only a word"),
        ("add(w, w) := w", "can be assigned"),
        ("fst((w, w)) := w", "can be assigned"),
        ("break", "not inside a loop"),
        ("for (continue; b; {}) {}", "not inside a loop"),
        ("let g : (word -> word)", "function"),
        ("revertLit \"ééééééééééééééééé\"", "this one is 34"),
        ("assembly { w := s }", "only word variables, and `s`"),
        ("assembly { b := 1 }", "only word variables, and `b`"),
        ("assembly { let x := x }", "`x` is not defined"),
        ("assembly { let x } return x", "`x` is not defined"),
        ("assembly { if 1 { let x } w := x }", "`x` is not defined"),
        ("assembly { let x, x }", "declared twice"),
        ("assembly { function g(x) -> x {} }", "declared twice"),
        ("assembly { function g() -> x, y {} w, w := g() }", "assigned twice"),
        ("assembly { function g() {} function g() {} }", "defined twice"),
        ("assembly { function g() { w := 1 } }", "outside this Yul function"),
        ("assembly { { function g() {} } g() }", "`g` is not defined"),
        ("assembly { add(1, 2) }", "expected 0 values, but this gives 1"),
        ("assembly { let x, y := 1 }", "expected 2 values, but this gives 1"),
        ("assembly { pop(stop()) }", "expected 1 value, but this gives 0"),
        ("assembly { mstore(0) }", "takes 2 arguments"),
        ("assembly { leave }", "not inside a Yul function"),
        ("for ({}; b; {}) { assembly { break } }", "not in the body of a Yul loop"),
        ("assembly { for {} 1 {} { for {} 1 { continue } {} } }", "not in the body of a Yul loop"),
        ("assembly { for {} 1 {} { function g() { break } } }", "not in the body of a Yul loop"),
        ("assembly { switch w case 1 {} case 0x01 {} }", "also has the value 1"),
        ("assembly { switch w case true {} case 1 {} }", "also has the value 1"),
        ("assembly { w := \"123456789012345678901234567890123\" }", "at most 32 bytes"),
        (r#"assembly { w := "\q" }"#, "escapes"),
        ("assembly { w := pair(1) }", "with `usr$` before its name"),
        ("assembly { w := usr$pair(1) }", "takes `(word * word)`"),
        ("assembly { w := usr$flag() }", "returns `bool`"),
        ("assembly { w := primAddWord(1, 2) }", "is not defined"),
        ("assembly { w := pc() }", "no meaning in Hull"),
        ("assembly { w := datasize(w) }", "one string literal"),
    ] {
        let error = refused(&in_function(body), ErrorKind::Invalid, cause);
        assert_eq!(error.diagnostics.len(), 1, "{body}: {error}");
    }
}

#[test]
fn rules_of_objects_and_functions() {
    let f = "function f () -> unit {}";
    let nested = |outer: &str, inner: &str| {
        format!(
            r#"object "A" {{ code {{ {outer} }} object "B" {{ code {{ {inner} }} object "C" {{ code {{}} }} }} }}"#
        )
    };
    for (source, cause) in [
        (format!("{f} {f}"), "defined twice"),
        (format!("{f} {}", nested("", f)), "defined twice"),
        ("function f (a : word, a : word) -> unit {}".into(), "declared twice"),
        (nested(f, "f()"), "`f` is not defined"),
        (nested("let x : word function g () -> word { return x }", ""), "`x` is not defined"),
        (nested("return 1", ""), "expected `unit`"),
        (nested(r#"assembly { pop(datasize("C")) }"#, ""), "`C` is neither"),
        (nested("", r#"assembly { pop(dataoffset("A")) }"#), "`A` is neither"),
        (nested("", "") + &nested("", ""), "name of its parent or a sibling"),
    ] {
        refused(&source, ErrorKind::Invalid, cause);
    }
    let json = accepted(f).to_json().replace(r#""entryPoints":[]"#, r#""entryPoints":["g"]"#);
    refused(&json, ErrorKind::Invalid, "program.entryPoints[0]: the entry point `g`");
}

#[test]
fn what_the_rules_allow() {
    for body in [
        "",
        "let w : bool let w : unit return 1 w",
        "b := lt(w, w) b := iszero(b) let t : unit + unit t := true t := fst(snd((1, (false, 2))))",
        "let n : List n := w return n",
        "return in(0)<word>(w)",
        "for ({}; b; break) {}",
        "assembly { let w := w let b := 1 w := b }",
        "assembly { w := add(1) function add(w) -> r { r := add(w) } }",
    ] {
        assert_round_trips(&accepted(&in_function(body)));
    }
}

#[test]
fn all_errors_come_at_once_in_order() {
    let source = "function f () -> word {\n  é := b\n\treturn ()\n}\nfunction f () -> unit {}";
    let expected = "t.hull:2:3: the variable `é` is not defined\n\
                    t.hull:2:8: the variable `b` is not defined\n\
                    t.hull:3:9: expected `word`, found `unit`\n\
                    t.hull:5:1: the function `f` is defined twice";
    assert_eq!(refused(source, ErrorKind::Invalid, "").to_string(), expected);
    let many = refused(&in_function(&"x ".repeat(1500)), ErrorKind::Invalid, "and 500 more errors");
    assert_eq!(many.diagnostics.len(), 1001);
}

#[test]
fn names_resolve_to_the_nearest_declaration() {
    let program = accepted(
        "function f (x : word) -> word { { let x : bool x } assembly { let x := x } add(x) return sub(x, x) }
         function add (x : word) -> unit {}",
    );
    let function = &program.functions[0];
    assert_eq!(function.locals, [TypeId::WORD, TypeId::BOOL, TypeId::WORD]);
    let [StmtKind::Block(block), StmtKind::Assembly(assembly), StmtKind::Expr(add), StmtKind::Return(sub)] =
        [0, 1, 2, 3].map(|position| &function.body[position].kind)
    else {
        panic!()
    };
    let StmtKind::Expr(inner) = &block[1].kind else { panic!() };
    assert!(matches!(inner.kind, ExprKind::Variable(it) if it.local == Local(1)));
    let yul::StmtKind::Let(names, Some(init)) = &assembly[0].kind else { panic!() };
    assert_eq!(names[0].local, Local(2));
    assert!(matches!(init.kind, yul::ExprKind::Variable(it) if it.local == Local(0)));
    assert!(matches!(add.kind, ExprKind::Call { callee: Callee::Function(FunctionId(1)), .. }));
    let ExprKind::Call { callee: Callee::Builtin(Builtin::Sub), args, .. } = &sub.kind else { panic!() };
    assert!(matches!(args[0].kind, ExprKind::Variable(it) if it.local == Local(0)));
}

#[test]
fn the_index_follows_the_numbers_in_the_tree() {
    let program = accepted(EVERY_NODE);
    let index = program.index();
    let names = |symbols: Vec<_>| symbols.into_iter().map(|it| &program.names[it]).collect::<Vec<_>>();
    assert_eq!(names(index.objects.iter().map(|it| it.name).collect()), ["AllDeploy", "All"]);
    assert_eq!(names(index.functions.iter().map(|it| it.name).collect()), ["shared", "pick"]);
    assert_eq!((index.yul_functions.len(), index.yul_functions[0].locals), (1, 4));
    let deployer = format!("{:?}", index.objects[0].code.stmts);
    assert!(deployer.contains(&format!("{:?}", yul::Callee::Object(Builtin::DataOffset, ObjectId(1)))));
}

#[test]
fn paths_through_sums() {
    let program = accepted("function f (s : N{word + M{bool + unit}}) -> unit {}");
    let (types, ty) = (&program.types, program.functions[0].params[0].ty);
    let path = |rights, left, payload| Some(SumPath { rights, left, payload });
    assert_eq!(types.width(ty), 3);
    assert_eq!(types.path(ty, Injection::Nth(0)), path(0, true, TypeId::WORD));
    assert_eq!(types.path(ty, Injection::Nth(1)), path(1, true, TypeId::BOOL));
    assert_eq!(types.path(ty, Injection::Nth(2)), path(2, false, TypeId::UNIT));
    assert_eq!(types.path(ty, Injection::Nth(u32::MAX)), None);
}

#[test]
fn literals_have_their_values() {
    let past_the_top = "115792089237316195423570985008687907853269984665640564039457584007913129639941";
    for (spelling, value) in [
        ("000", Word::ZERO),
        ("18446744073709551616", Word::ONE << 64),
        ("0XfF", Word::from(255)),
        (&Word::MAX.to_string(), Word::MAX),
        (past_the_top, Word::from(5)),
        (&format!("0x7{}2", "0".repeat(63)), Word::from(2)),
        ("true", Word::ONE),
        (r#""é\t\\\"\x00\u20ac""#, left_aligned("é\t\\\"\0€".as_bytes()).unwrap()),
    ] {
        let program = accepted(&format!("function f () -> unit {{ assembly {{ let x := {spelling} }} }}"));
        let StmtKind::Assembly(body) = &program.functions[0].body[0].kind else { panic!() };
        let yul::StmtKind::Let(_, Some(init)) = &body[0].kind else { panic!() };
        assert!(matches!(&init.kind, yul::ExprKind::Literal(it) if it.value() == value), "{spelling}");
        assert!(program.to_text().contains(&format!(":= {spelling}\n")));
        assert_round_trips(&program);
    }
}
