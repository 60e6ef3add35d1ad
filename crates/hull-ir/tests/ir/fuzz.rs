//! Damaged files never panic a reader, and whatever is accepted prints back.

use hull_ir::{CodeImages, Error};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{EVERY_NODE, accepted, assert_round_trips, images, import, loss};

const HASKELL: &str = r#"object D { code { function _start () -> unit { revertLit "\233" } }
  object C { code { { function main () -> sum{unit + unit} * word { for ({ let i : word }; true; {}) i := 1
  match<sum(word, bool)> in(0) sum(word, bool) 1 with { in(1) $_ => {/* c */ return (inl<unit + unit> (), fst (1, 2, 3))} } } } } } }"#;

/// Splits before and after each run of letters and digits.
fn pieces(text: &str) -> Vec<&[u8]> {
    text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()).collect()
}

fn mutant(pieces: &[&[u8]], random: &mut impl Rng) -> Vec<u8> {
    const ODD: [&[u8]; 10] =
        [b"\xff", "é".as_bytes(), b"\\", b"`", b"\r\n", b"{}", b"/*", b"null", b"4294967296", b"\0"];
    let is_word = |piece: &[u8]| piece[0].is_ascii_alphanumeric();
    let mut changed = pieces.to_vec();
    for _ in 0..random.random_range(1..4) {
        let at = random.random_range(0..changed.len());
        let end = changed.len().min(at + random.random_range(1..12));
        let from = random.random_range(0..pieces.len());
        match random.random_range(0..8) {
            0 => drop(changed.drain(at..end)),
            1 => drop(changed.splice(at..at, pieces[from..].iter().copied().take(end - at))),
            2 => changed[at] = ODD.choose(random).unwrap(),
            // One word for another keeps the syntax, so the checker is reached.
            _ => {
                let word = changed[at..].iter_mut().find(|piece| is_word(piece));
                if let Some((word, other)) = word.zip(pieces[from..].iter().find(|piece| is_word(piece))) {
                    *word = other;
                }
            }
        }
    }
    changed.concat()
}

/// `HULL_FUZZ_CASES` sets how many mutants are read, and `HULL_FUZZ_SEED` which.
fn fuzz(original: &str, read: impl Fn(&[u8]) -> Result<(), Error>) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse::<u64>().unwrap());
    let (cases, seed) = (setting("HULL_FUZZ_CASES", 2000), setting("HULL_FUZZ_SEED", 1));
    let (mut random, pieces) = (Xoshiro256PlusPlus::seed_from_u64(seed), pieces(original));
    read(original.as_bytes()).unwrap();
    let survivors = (0..cases).filter(|_| read(&mutant(&pieces, &mut random)).is_ok()).count() as u64;
    println!("{survivors} of {cases} mutants were accepted");
    assert!(0 < survivors && survivors < cases);
}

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
        // A space keeps a span from the reader's fast path, which must give what the ordinary path does.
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
