//! The words that a program mentions, each stored once.

use std::ops::Index;

use hull_evm::Word;
use rustc_hash::FxHashMap;

use crate::Operand;

/// A word in a program's [`Constants`]. Equal words are equal constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constant(pub(crate) u32);

/// A program's constants. `constants[constant]` gives the word.
#[derive(Clone, Debug)]
pub struct Constants {
    words: Vec<Word>,
    places: FxHashMap<Word, Constant>,
}

impl Default for Constants {
    fn default() -> Self {
        let mut constants = Self { words: Vec::new(), places: FxHashMap::default() };
        // These are `Operand::ZERO` and `Operand::ONE`.
        constants.operand(Word::ZERO);
        constants.operand(Word::ONE);
        constants
    }
}

impl Constants {
    /// The operand that is always `word`.
    pub fn operand(&mut self, word: Word) -> Operand {
        Operand::Constant(*self.places.entry(word).or_insert_with(|| {
            self.words.push(word);
            Constant(self.words.len() as u32 - 1)
        }))
    }

    /// The operand's word, if it is a constant.
    #[inline]
    pub fn value(&self, operand: Operand) -> Option<Word> {
        match operand {
            Operand::Constant(constant) => Some(self[constant]),
            Operand::Register(_) => None,
        }
    }

    pub(crate) fn holds(&self, constant: Constant) -> bool {
        (constant.0 as usize) < self.words.len()
    }
}

impl Index<Constant> for Constants {
    type Output = Word;

    #[inline]
    fn index(&self, constant: Constant) -> &Word {
        &self.words[constant.0 as usize]
    }
}
