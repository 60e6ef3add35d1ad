//! What each compiler's text means.

use crate::{EVERY_NODE, accepted, assert_round_trips};

/// The program as printed, on one line.
#[track_caller]
fn reads_as(source: &str) -> String {
    let program = accepted(source);
    assert_round_trips(&program);
    program.to_text().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_reads(source: &str, part: &str) {
    let text = reads_as(source);
    assert!(text.contains(part), "{text}");
}

#[test]
fn every_node_prints_back() {
    let program = accepted(EVERY_NODE);
    assert_eq!(program.to_text(), EVERY_NODE);
    assert_round_trips(&program);
}

#[test]
fn haskell_entries_become_calls() {
    let source = "object CDeploy { code { function _start () -> unit {} }
                  object C { code { function main () -> unit {} } } }";
    let expected = "object \"CDeploy\" { code { function _start () -> unit { } _start() } object \"C\" { code { \
                    function main () -> unit { } let _mainresult : word main() \
                    assembly { mstore(0, _mainresult) return(0, 32) } } } }";
    assert_eq!(reads_as(source), expected);
}

#[test]
fn a_childless_haskell_object_gets_a_deployer_and_returns_its_word() {
    let with_result = |ty: &str| format!("object C {{ code {{ function main () -> {ty} {{}} }} }}");
    assert_reads(&with_result("word"), "object \"CDeploy\" { code { } object \"C\"");
    assert_reads(&with_result("N{word}"), "_mainresult := main()");
    assert_reads(&with_result("unit * word"), "_mainresult := snd(main())");
    assert_reads(&with_result("bool"), "_mainresult := if<word> main() then (1) else (0)");
    assert_reads(&with_result("unit + unit"), "main() with { inr _ => { _mainresult := 1 } }");
    assert_eq!(reads_as("object C { code { } }"), "object \"C\" { code { } }");
    assert!(!reads_as("object \"C\" { code { function main () -> word {} } }").contains("_mainresult"));
}

#[test]
fn haskell_functions_are_lifted_out_of_blocks() {
    let source = "object C { code { { function even (n : word) -> word { return odd(n) }
        function odd (n : word) -> word { function inner () -> word { return 1 } return inner() } }
        function main () -> word { return even(2) } } }";
    assert_eq!(accepted(source).objects[0].inners[0].code.functions.len(), 4);
    assert_reads(source, "_mainresult := main()");
}

#[test]
fn haskell_grammar() {
    let body = |body: &str| format!("object C {{ code {{ function f (w : word) -> word{{ {body} }} }} }}");
    for (written, meaning) in [
        ("let t : word * bool * unit + word + N {word}", "((word * (bool * unit)) + (word + N{word}))"),
        ("return fst snd (1, 2, 3)", "return fst(snd((1, (2, 3))))"),
        ("in(1) sum(word, bool, unit) true", "in(1)<(word + (bool + unit))>(true)"),
        ("let t : sum(word, word + word)", "(word + ((word + word) + unit))"),
        ("w := f (w)", "w := f(w)"),
        ("w := w\n()", "w := w ()"),
        (
            "for ({ let i : word\n}; lt(i, w); { {} }) w := i",
            "for (let i : word; lt(i, w); { { } }) { w := i }",
        ),
        (r#"revertLit "caf\233\&1""#, "revertLit \"café1\""),
        ("// gone\n /* kept */ /**/", "{ /* kept */ /* */ }"),
    ] {
        assert_reads(&body(written), meaning);
    }
}

#[test]
fn rust_prints_names_that_look_like_other_things() {
    let source = "function 041pair_é$1 (with : word, fst : word, true : word) -> List {
        let inl : word  let in : bool{word}  let revertLit : sum{word}
        inl := with  revertLit := fst  in := true
        match<word> with with { _ then => { return if<word> lt(in, then) then (then) else (fst((fst, 1))) } }
        let l : List
        { return(0, 1) }
        return (l) }";
    for part in
        ["inl := with", "revertLit := `fst` `in` := `true`", "fst((`fst`, 1))", "`return`(0, 1)", "return l"]
    {
        assert_reads(source, part);
    }
}

#[test]
fn any_name_from_json_stays_a_name_in_text() {
    let json = accepted("function f (NAME : NAME) -> word { assembly { NAME := 1 } return NAME }").to_json();
    for name in
        ["", "12", "0x1", "word", "let", "leave", "a b", "x } function g", "`\\\\", "\\u001b[2J", "a/*"]
    {
        let program = accepted(&json.replace("NAME", name));
        assert_round_trips(&program);
        assert!(!program.to_text().contains('\x1b'));
    }
}
