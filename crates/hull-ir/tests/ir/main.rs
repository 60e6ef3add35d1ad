//! Hull as files bring it: text or JSON in, a checked program or every fault out.

mod annotations;
mod corpus;
mod damage;
mod dialects;
mod files;
mod fuzz;
mod images;
mod limits;
mod loss;
mod rules;

use hull_ir::{Checked, Error, ErrorKind};

/// Every kind of node, as the printer writes it.
const EVERY_NODE: &str = include_str!("every_node.hull");

fn import(source: &str) -> Result<Checked, Error> {
    hull_ir::import("t.hull", source.as_bytes())
}

#[track_caller]
fn accepted(source: &str) -> Checked {
    import(source).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn refused(source: &str, kind: ErrorKind, cause: &str) -> Error {
    let Err(error) = import(source) else { panic!("accepted, though {cause}: {source:.300}") };
    assert!(
        error.kind == kind && error.to_string().contains(cause),
        "wanted {cause}, got {:?} {error}",
        error.kind
    );
    error
}

/// The program reads back from both of its forms as itself.
#[track_caller]
fn assert_round_trips(program: &Checked) {
    let (text, json) = (program.to_text(), program.to_json());
    assert!(accepted(&text).to_text() == text, "text differs after reading:\n{text:.2000}");
    let from_json = accepted(&json);
    assert!(from_json.to_json() == json, "JSON differs after reading:\n{text:.2000}");
    assert!(from_json.to_text() == text, "JSON holds another program:\n{text:.2000}");
}

fn every_node_json() -> serde_json::Value {
    serde_json::from_str(&accepted(EVERY_NODE).to_json()).unwrap()
}
