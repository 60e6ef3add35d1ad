//! Programs that only the checker vouches for.

use std::ops::Range;

use crate::{Dice, generate};

const ATTEMPTS: usize = 12;

/// A generated program after blind edits, of which those that the checker accepts are kept. The generator
/// writes only what its own rules allow; this finds what the checker allows beyond them.
pub fn scramble(dice: &mut Dice) -> String {
    let mut text = generate(dice);
    for _ in 0..ATTEMPTS {
        let pieces = if dice.one_in(2) { names(&text) } else { lines(&text) };
        let (place, other) = (dice.pick(&pieces), dice.pick(&pieces));
        let mut edited = text.clone();
        edited.replace_range(place, if dice.one_in(5) { "" } else { &text[other] });
        if hull_ir::import("scrambled.hull", edited.as_bytes()).is_ok_and(|it| !it.objects.is_empty()) {
            text = edited;
        }
    }
    text
}

/// Keywords, types, variables and functions.
fn names(text: &str) -> Vec<Range<usize>> {
    let mut names = pieces(text, |it| !it.is_ascii_alphanumeric());
    names.retain(|name| text[name.clone()].starts_with(char::is_alphabetic));
    names
}

fn lines(text: &str) -> Vec<Range<usize>> {
    pieces(text, |it| it == '\n')
}

fn pieces(text: &str, is_gap: fn(char) -> bool) -> Vec<Range<usize>> {
    let place = |piece: &str| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        start..start + piece.len()
    };
    text.split(is_gap).filter(|piece| !piece.is_empty()).map(place).collect()
}
