//! Seeded damage to a file's text, for fuzzing its reader.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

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

/// Reads mutants of `original`, none of which may panic, and prints how long the slowest took.
///
/// `HULL_FUZZ_SECONDS` goes on for that long after the first 2,000, and `HULL_FUZZ_SEED` picks others.
pub(crate) fn fuzz<E: Debug>(original: &str, read: impl Fn(&[u8]) -> Result<(), E>) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse::<u64>().unwrap());
    let (seconds, seed) = (setting("HULL_FUZZ_SECONDS", 0), setting("HULL_FUZZ_SEED", 1));
    let (mut random, pieces) = (Xoshiro256PlusPlus::seed_from_u64(seed), pieces(original));
    read(original.as_bytes()).unwrap();
    let (start, mut slowest, mut cases, mut survivors) = (Instant::now(), Duration::ZERO, 0, 0);
    while cases < 2000 || start.elapsed().as_secs() < seconds {
        let (mutant, before) = (mutant(&pieces, &mut random), Instant::now());
        survivors += u64::from(read(&mutant).is_ok());
        slowest = slowest.max(before.elapsed());
        cases += 1;
    }
    println!("{survivors} of {cases} mutants were accepted; the slowest took {slowest:?}");
    assert!(0 < survivors && survivors < cases);
}
