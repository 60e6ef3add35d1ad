//! Numbers and strings: their spellings and their values.

use hull_evm::Word;

use crate::Symbol;

/// A word constant. `word.into()` makes one that prints in decimal.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Its value, reduced modulo 2^256.
    pub value: Word,
    /// How it was written, unless that is the plain decimal form of `value`.
    spelling: Option<Symbol>,
}

impl From<Word> for Number {
    fn from(value: Word) -> Self {
        Self { value, spelling: None }
    }
}

/// Up to 32 bytes at the high end of a word, as string literals and `revertLit` place them.
pub fn left_aligned(bytes: &[u8]) -> Option<Word> {
    let mut word = [0; 32];
    word.get_mut(..bytes.len())?.copy_from_slice(bytes);
    Some(Word::from_be_bytes(word))
}
