//! At a limit everything works on a test thread's 2 MiB stack; past it a file is refused.

use hull_ir::{Checked, ErrorKind, MAX_DEPTH, MAX_FILE_BYTES, MAX_TOKENS, MAX_WIDTH, Stmt, StmtKind};

use crate::{accepted, assert_round_trips, refused};

fn wrapped(open: &str, core: &str, close: &str, times: usize) -> String {
    open.repeat(times) + core + &close.repeat(times)
}

/// Programs that nest exactly `depth` deep, each in another way.
fn nestings(depth: usize) -> Vec<String> {
    let function = |body: String| format!("function f (w : word, b : bool) -> unit {{ {body} }}");
    let assembly = |body: String| function(format!("assembly {{ {body} }}"));
    vec![
        function(wrapped("{", "", "}", depth)),
        function(wrapped("match<word> w with { _ x => {", "", "} }", depth - 1)),
        function(wrapped("for ({}; b; ", "{}", ") {}", depth - 1)),
        function(wrapped("not(", "w", ")", depth - 2)),
        function(wrapped("if<word> b then (", "w", ") else (w)", depth - 2)),
        function(wrapped("in(0)<word>(", "w", ")", depth - 2)),
        function(format!("let t : {}", wrapped("N{", "word", "}", depth - 1))),
        function(format!("let t : {}", wrapped("(unit + ", "word", ")", depth - 1))),
        assembly(wrapped("switch 1 case 1 {", "", "}", depth - 2)),
        assembly(wrapped("function g() {", "", "}", depth - 1)),
        assembly(format!("w := {}", wrapped("not(", "1", ")", depth - 3))),
        (0..depth).map(|level| format!("object \"O{level}\" {{ code {{}} ")).collect::<String>()
            + &"}".repeat(depth),
    ]
}

#[test]
fn the_deepest_programs_are_read_printed_cloned_and_dropped() {
    for source in nestings(MAX_DEPTH) {
        let program: Checked = accepted(&source).clone();
        assert_round_trips(&program);
        assert!(format!("{:?}", program.index().functions).starts_with('['));
    }
}

#[test]
fn deeper_text_is_refused() {
    for depth in [MAX_DEPTH + 1, 20 * MAX_DEPTH] {
        let tuple = format!("function f () -> unit {{ ({}1) }}", "1, ".repeat(depth));
        let definitions = wrapped("function f () -> unit {", "", "}", depth + 1);
        for source in nestings(depth).into_iter().chain([tuple, definitions]) {
            refused(&source, ErrorKind::Unreadable, "more than 2048 levels deep");
        }
    }
}

#[test]
fn deeper_json_and_trees_are_refused() {
    let json = accepted("function f () -> unit {}").to_json();
    let blocks = wrapped(r#"{"tag":"block","body":["#, "", "]}", 20 * MAX_DEPTH);
    let names = wrapped(r#"{"tag":"named","name":"N","inner":"#, r#"{"tag":"word"}"#, "}", 20 * MAX_DEPTH);
    for (good, bad) in [
        (r#""body":["#, format!(r#""body":[{blocks}"#)),
        (r#""args":["#, format!(r#""args":[{{"ty":{names}}}"#)),
    ] {
        refused(&json.replace(good, &bad), ErrorKind::Unreadable, "levels deep");
    }
    refused(&"[".repeat(1 << 20), ErrorKind::Unreadable, "expected a Hull document");

    let mut program = accepted(&nestings(MAX_DEPTH)[0]).into_program();
    let body = std::mem::take(&mut program.functions[0].body);
    program.functions[0].body.push(Stmt::from(StmtKind::Block(body)));
    assert!(hull_ir::check(program).unwrap_err().to_string().contains("levels deep"));
}

#[test]
fn wide_and_large_types_are_refused() {
    let doubled = |leaf: &str, times| (0..times).fold(leaf.to_owned(), |ty, _| format!("({ty} * {ty})"));
    let with = |ty: String, value: &str| format!("function f (x : {ty}) -> unit {{ {value} }}");
    let widest = doubled("word", MAX_WIDTH.ilog2());
    accepted(&with(widest.clone(), "x"));
    refused(&with(format!("{widest} + unit"), ""), ErrorKind::Unreadable, "over 4096 words wide");
    refused(&with(widest, "(x, 1)"), ErrorKind::Unreadable, "over 4096 words wide");
    refused(&with(doubled("unit", 16), ""), ErrorKind::Unreadable, "over 65536 nodes");
}

#[test]
fn text_with_too_many_tokens_is_refused() {
    let source = format!("function f () -> unit {{ assembly {{ let x{} }} }}", ",x".repeat(MAX_TOKENS / 2));
    refused(&source, ErrorKind::Unreadable, "over 10000000 tokens");
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let error = hull_ir::import("big", &vec![0; MAX_FILE_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "big: the file is over 256 MiB, which is the limit");
}
