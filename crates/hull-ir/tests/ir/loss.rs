//! Text from which solcore-rs's printer dropped statements.

use hull_ir::ErrorKind;

use crate::{accepted, refused};

/// The Yul backend puts the catch-all arm last, so the two loops change places.
pub(crate) const LOOP: &str = r#"object "CDeploy" { code {} object "C" { code {
    function f (i : word) -> unit {
        assembly { for {} 0 {} {} }
        match<word> i with {
            _ x => { for ({}; lt(wordToInteger(add(i, 1)), 4); {}) {} }
            0 y => { for ({}; true; i := 1) {} }
        }
    } } } }"#;

/// [`LOOP`] as that backend compiles it when the lone `{}` stands for `step`.
pub(crate) fn emitted(step: &str) -> String {
    let test = "_v0 := add(i, 1) _v1 := lt(_v0, 4)";
    format!(
        r#"object "CDeploy" {{ code {{}} object "C" {{ code {{ function usr$f(i) {{
            for {{}} 0 {{}} {{}}
            switch i
            case 0 {{ for {{}} true {{ i := 1 }} {{}} }}
            default {{ for {{ let _v0 let _v1 {test} }} _v1 {{ {step} {test} }} {{}} }}
        }} }} }} }}"#
    )
}

#[test]
fn a_visible_loss_is_refused_with_its_place_and_the_way_out() {
    for header in ["{}; true; { i := 1 {} }", "{ {} i := 1 }; true; {}", "{}; true; { { i := 1 { {} } } }"] {
        let source = format!("function f (i : word) -> unit {{\n for ({header}) {{ {{}} }} }}");
        let error = refused(&source, ErrorKind::StatementsLost, "hull.json");
        assert!(error.diagnostics.len() == 1 && error.to_string().starts_with("t.hull:2:"), "{error}");
    }
}

#[test]
fn the_yul_tells_an_empty_header_from_a_lost_one() {
    let program = accepted(LOOP);
    assert!(program.may_have_lost_statements() && program.may_have_lost_a_step());
    for nothing in ["", "{ /* comment */ }"] {
        program.check_against_yul("t.hull", emitted(nothing).as_bytes()).unwrap();
    }
    let in_init = emitted("").replace("let _v0 let", "sstore(0, 1) let _v0 let");
    let steps = ["sstore(0, i)", "{ i := 2 }", "switch i case 0 {}", "for {} 0 {} {}"].map(emitted);
    for yul in steps.into_iter().chain([in_init]) {
        let error = program.check_against_yul("t.hull", yul.as_bytes()).unwrap_err();
        assert_eq!(error.kind, ErrorKind::StatementsLost);
        assert!(LOOP[error.diagnostics[0].source.clone().unwrap().bytes].starts_with("for ({}; lt("));
    }
}

#[test]
fn yul_that_cannot_vouch_for_a_loop_is_no_pass() {
    for yul in [emitted("").replace("usr$f", "usr$g"), emitted("").replace("\"C\"", "\"E\""), String::new()] {
        assert!(accepted(LOOP).check_against_yul("t.hull", yul.as_bytes()).is_err());
    }
}

#[test]
fn the_yul_is_not_read_when_nothing_can_be_lost() {
    let haskell = "object C { code { for ({}; true; {}) {} } }";
    for source in [haskell, &accepted(LOOP).to_json(), "function f () -> unit {}"] {
        let program = accepted(source);
        assert!(!program.may_have_lost_statements());
        program.check_against_yul("t.hull", b"\xff").unwrap();
    }
}
