//! Files as people have them: saved differently, damaged, or of another kind.

use hull_ir::{ErrorKind, Place};
use serde_json::{Value, json};

use crate::annotations::objects;
use crate::{EVERY_NODE, accepted, every_node_json, import, refused};

/// JSON text with each object's keys rotated by `turn` and then, for odd turns, reversed.
fn reordered(value: &Value, turn: usize) -> String {
    match value {
        Value::Array(all) => {
            format!("[{}]", all.iter().map(|it| reordered(it, turn)).collect::<Vec<_>>().join(","))
        }
        Value::Object(all) => {
            let mut members: Vec<_> =
                all.iter().map(|(key, it)| format!("{key:?}:{}", reordered(it, turn))).collect();
            members.rotate_left(turn / 2 % all.len());
            if turn % 2 == 1 {
                members.reverse();
            }
            format!("{{{}}}", members.join(","))
        }
        other => other.to_string(),
    }
}

#[test]
fn json_saved_any_way_is_the_same_program() {
    let (document, compact) = (every_node_json(), accepted(EVERY_NODE).to_json());
    let pretty = serde_json::to_string_pretty(&document).unwrap();
    let escaped = compact.replace("tag", "\\u0074ag").replace(".hull", "\\u002ehull");
    let forms = [format!("\u{feff}{compact}"), pretty.replace('\n', "\r\n"), escaped];
    for form in forms.into_iter().chain((0..12).map(|turn| reordered(&document, turn))) {
        assert!(accepted(&form).to_json() == compact);
    }
}

#[test]
fn text_saved_any_way_is_the_same_program() {
    let source = EVERY_NODE.replace("every pattern", "every\npattern").replace("s\\t", "s\nt");
    for form in [format!("\u{feff}{source}"), source.replace('\n', "\r\n"), source.replace("  ", "\t")] {
        assert_eq!(accepted(&form).to_text(), source);
    }
    assert_eq!(accepted(&EVERY_NODE.replace('\n', " ")).to_text(), EVERY_NODE);
    refused("\u{feff}function f () -> word { x }", ErrorKind::Invalid, "t.hull:1:25:");
}

#[test]
fn spans_are_optional_and_every_other_field_is_not() {
    let (document, mut pointers) = (every_node_json(), Vec::new());
    objects(&document, String::new(), &mut pointers);
    pointers.retain(|pointer| !pointer.ends_with("/span"));
    let mut bare = document.clone();
    for pointer in &pointers {
        bare.pointer_mut(pointer).unwrap().as_object_mut().unwrap().remove("span");
    }
    assert_eq!(accepted(&bare.to_string()).to_text(), EVERY_NODE);
    for pointer in &pointers {
        let members = bare.pointer(pointer).unwrap().as_object().unwrap();
        let without = members.keys().map(|key| (key.as_str(), None));
        let strays = [("extra", Some(json!(1))), ("message", Some(json!("m"))), ("index", Some(json!(0)))];
        for (key, value) in without.chain(strays.into_iter().filter(|(key, _)| !members.contains_key(*key))) {
            let mut changed = bare.clone();
            let members = changed.pointer_mut(pointer).unwrap().as_object_mut().unwrap();
            match value {
                Some(value) => members.insert(key.into(), value),
                None => members.remove(key),
            };
            let error = import(&changed.to_string()).expect_err(&format!("{pointer} {key}"));
            assert_eq!(error.kind, ErrorKind::Unreadable, "{pointer} {key}: {error}");
        }
    }
}

#[test]
fn a_bad_value_is_placed_by_its_path() {
    let json = accepted("function f () -> word { () return 7 }").to_json();
    let value = "program.functions[0].body[1].value";
    for (good, bad, place, cause) in [
        (r#""value":"7""#, r#""value":"-7""#, "", "found `-7`"),
        (r#""value":"7""#, r#""value":7"#, ".value", "invalid value: integer `7`"),
        (r#""value":"7""#, r#""value":7.5"#, ".value", "found a number"),
        (r#""value":"7""#, r#""value":"7","value":"8""#, "", "duplicate field `value`"),
        (r#""tag":"word","ty""#, r#""tag":"wird","ty""#, ".tag", "`wird` is not the tag of an expression"),
        (r#""start":34}"#, r#""start":36}"#, ".span", "ends before it starts"),
        (r#"{"end":35,"file":"t.hull","start":34}"#, "true", ".span", "expected a span"),
        (r#""start":34}"#, r#""start":4294967330}"#, ".span.start", "a whole number"),
        (r#""start":34}"#, r#""start":-1}"#, ".span.start", "a whole number"),
    ] {
        let error = refused(&json.replace(good, bad), ErrorKind::Unreadable, cause);
        assert_eq!(error.diagnostics[0].place, Some(Place::Path(format!("{value}{place}"))), "{error}");
    }
}

#[test]
fn every_truncation_is_refused() {
    let json =
        accepted("object \"A\" { code { assembly { let x := \"é\" } /* c */ revertLit \"m\" } }").to_json();
    for whole in [json.clone(), accepted(&json).to_text()] {
        for length in 0..whole.trim_end().len() {
            let error = hull_ir::import("t", &whole.as_bytes()[..length]).expect_err(&whole);
            assert_eq!(error.kind, ErrorKind::Unreadable);
        }
        refused(&whole[..whole.len() - 2], ErrorKind::Unreadable, "truncated");
    }
}

#[test]
fn a_file_of_another_kind_is_told_what_it_is() {
    let later = accepted(EVERY_NODE).to_json().replace("hull.v1", "hull.v2");
    for (contents, cause) in [
        ("", "t.hull: the file is empty"),
        ("\u{feff} \r\n", "the file is empty"),
        ("hello", "t.hull:1:1: expected Hull: JSON, or text"),
        ("{'a': 1}", "not valid JSON"),
        (&accepted(EVERY_NODE).to_json().replace("t.hull", "t\n"), "not valid JSON"),
        (&accepted(EVERY_NODE).to_json().replace(r#""end":"#, r#""end":0"#), "not valid JSON"),
        ("{}", "JSON with no `schema`"),
        (&later, "unknown schema `solcore-rs.hull.v2`"),
        (r#"{"images": [], "schema": "solcore-rs.code-images.v1"}"#, "this is a file of code images"),
        (r#"{"outputSha256": "00", "schema": "solcore-rs.hull.v1"}"#, "this is a provenance sidecar"),
        (r#"[{"name": "f", "type": "function"}]"#, "ABI"),
        (r#"{"schema": "hull.scenario.v1", "steps": []}"#, "this is a scenario"),
        (r#"{"suite": {"contract": "C", "tests": []}}"#, "this is a scenario"),
        (r#"object "C" { code { let x := 1 } data "d" hex"00" }"#, "this is Yul"),
        ("{ mstore(0, 1) }", "this is Yul"),
        ("import std.{*};\ncontract C {}", "this is Solcore source"),
        ("0x6080604052\n", "this is bytecode"),
    ] {
        refused(contents, ErrorKind::Unreadable, cause);
    }
    let utf16: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(hull_ir::import("t", &utf16).unwrap_err().to_string().contains("not UTF-8"));
}
