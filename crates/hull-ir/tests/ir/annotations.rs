//! A false annotation on any kind of node is refused, at that node.

use std::collections::BTreeSet;

use hull_ir::{ErrorKind, Place};
use serde_json::{Value, json};

use crate::{accepted, every_node_json, import, refused};

/// The JSON pointer of every object under `value`.
pub(crate) fn objects(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Array(all) => {
            all.iter().enumerate().for_each(|(i, it)| objects(it, format!("{pointer}/{i}"), found))
        }
        Value::Object(all) => {
            all.iter().for_each(|(key, it)| objects(it, format!("{pointer}/{key}"), found));
            found.push(pointer);
        }
        _ => {}
    }
}

fn path_of(pointer: &str) -> String {
    let step =
        |part: &str| if part.parse::<u32>().is_ok() { format!("[{part}]") } else { format!(".{part}") };
    pointer.split('/').skip(1).map(step).collect::<String>()[1..].to_owned()
}

#[test]
fn every_false_type_is_refused_at_its_node() {
    let document = every_node_json();
    let (word, unit) = (json!({"tag": "word"}), json!({"tag": "unit"}));
    let lies = [
        json!({"tag": "product", "left": word, "right": unit}),
        json!({"tag": "sum", "left": unit, "right": word}),
        json!({"tag": "named", "name": "Amount", "inner": {"tag": "product", "left": unit, "right": unit}}),
        json!({"tag": "function", "params": [word], "ret": word}),
    ];
    let (mut pointers, mut kinds) = (Vec::new(), BTreeSet::new());
    objects(&document, String::new(), &mut pointers);
    for pointer in &pointers {
        let node = document.pointer(pointer).unwrap();
        let Some(tag) = node["tag"].as_str().filter(|&tag| tag != "let") else { continue };
        for key in ["ty", "target"].into_iter().filter(|&key| node.get(key).is_some()) {
            kinds.insert(format!("{tag}.{key}"));
            for lie in &lies {
                let mut changed = document.clone();
                changed.pointer_mut(pointer).unwrap()[key] = lie.clone();
                let error = import(&changed.to_string()).expect_err(pointer);
                assert_eq!(error.kind, ErrorKind::Invalid);
                let Some(Place::Path(place)) = &error.diagnostics[0].place else { panic!("{error}") };
                assert!(place.starts_with(&path_of(pointer)), "{pointer}: {error}");
            }
        }
    }
    let expected = "bool.ty call.ty fst.ty if.target if.ty inK.target inK.ty inl.target inl.ty inr.target inr.ty \
                    match.target pair.ty snd.ty unit.ty var.ty word.ty";
    assert_eq!(Vec::from_iter(kinds).join(" "), expected);
}

#[test]
fn a_false_declaration_is_refused_where_it_is_used() {
    let source = "function f (a : word) -> word { let b : word b := a return b }";
    for pointer in ["args/0/ty", "ret", "body/0/ty"] {
        let mut document: Value = serde_json::from_str(&accepted(source).to_json()).unwrap();
        *document.pointer_mut(&format!("/program/functions/0/{pointer}")).unwrap() = json!({"tag": "bool"});
        refused(&document.to_string(), ErrorKind::Invalid, "`bool`");
    }
}

#[test]
fn only_literals_and_comparisons_may_be_either_truth_type() {
    let flag = json!({"tag": "sum", "left": {"tag": "unit"}, "right": {"tag": "unit"}});
    let annotate = |expr: &str, ty: &Value| {
        let source = format!("function f (b : bool, s : unit + unit) -> unit {{ {expr} }}");
        let mut document: Value = serde_json::from_str(&accepted(&source).to_json()).unwrap();
        document["program"]["functions"][0]["body"][0]["value"]["ty"] = ty.clone();
        import(&document.to_string()).is_ok()
    };
    for either in ["true", "lt(1, 2)", "iszero(b)", "primEqWord(1, 2)"] {
        assert!(annotate(either, &flag) && annotate(either, &json!({"tag": "bool"})), "{either}");
        assert!(!annotate(either, &json!({"tag": "word"})), "{either}");
    }
    assert!(!annotate("b", &flag) && !annotate("s", &json!({"tag": "bool"})));
}
