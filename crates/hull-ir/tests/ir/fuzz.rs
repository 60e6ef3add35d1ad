//! Damaged files never panic a reader, and whatever is accepted prints back.

use hull_ir::{CodeImages, Error};

use crate::damage::fuzz;
use crate::{EVERY_NODE, accepted, assert_round_trips, images, import, loss};

const HASKELL: &str = r#"object D { code { function _start () -> unit { revertLit "\233" } }
  object C { code { { function main () -> sum{unit + unit} * word { for ({ let i : word }; true; {}) i := 1
  match<sum(word, bool)> in(0) sum(word, bool) 1 with { in(1) $_ => {/* c */ return (inl<unit + unit> (), fst (1, 2, 3))} } } } } } }"#;

fn round_trip(bytes: &[u8]) -> Result<(), Error> {
    hull_ir::import("m", bytes).map(|program| assert_round_trips(&program))
}

#[test]
fn text() {
    fuzz(EVERY_NODE, round_trip);
    fuzz(HASKELL, round_trip);
}

#[test]
fn json() {
    fuzz(&accepted(EVERY_NODE).to_json(), |bytes| {
        // A space keeps spans and types from the reader's fast path, which must give what the ordinary path does.
        if let Ok(text) = str::from_utf8(bytes) {
            let read = |text: &str| import(text).map(|program| program.to_json()).ok();
            assert!(read(text) == read(&text.replace(r#""span":{"#, r#""span": {"#)), "{text}");
        }
        round_trip(bytes)
    });
}

#[test]
fn code_images() {
    let program = accepted(images::PROGRAM);
    fuzz(images::IMAGES, |bytes| CodeImages::read("m", bytes)?.validate("m", &program));
}

#[test]
fn emitted_yul() {
    let program = accepted(loss::LOOP);
    fuzz(&loss::emitted(""), |bytes| program.check_against_yul("m", bytes));
}
