//! The evidence for `docs/semantics.md`.

mod accounts;
mod calls;
mod creation;
mod generated;
mod journal;
mod limits;
mod meaning;
mod opcodes;
mod precompiles;
mod transactions;
mod trees;

use hull_evidence::{Seen, Twins, call};
use hull_evm::{Address, Block, Word};

/// An object whose code is this Yul. It may say `show(x)` to add a word to the logs.
fn object(name: &str, yul: &str, children: &str) -> String {
    format!(
        "object \"{name}\" {{ code {{ assembly {{\n{}\n}} }} {children} }}\n",
        yul.replace("show(", "log1(0, 0, ")
    )
}

/// Contracts at 0xc0, 0xc1 and so on. In the mixed world every other one is foreign.
fn contracts(codes: &[&str]) -> Twins {
    twins(
        &codes
            .iter()
            .zip(0..)
            .map(|(yul, number)| object(&format!("C{number}"), yul, ""))
            .collect::<String>(),
    )
}

fn twins(text: &str) -> Twins {
    Twins::new(text, Block::default(), u64::MAX / 3)
}

/// The words that a transaction showed.
fn shown(seen: &Seen) -> Vec<Word> {
    seen.logs.iter().map(|log| log.topics()[0].into()).collect()
}

/// Calls the first of these contracts with no data, and gives the words shown.
fn run(codes: &[&str]) -> Vec<Word> {
    shown(&contracts(codes).send(&call([])))
}

fn words<const N: usize>(numbers: [u64; N]) -> [Word; N] {
    numbers.map(Word::from)
}

fn encode(words: &[Word]) -> Vec<u8> {
    words.iter().flat_map(Word::to_be_bytes::<32>).collect()
}

fn at(last: u8) -> Address {
    Address::with_last_byte(last)
}
