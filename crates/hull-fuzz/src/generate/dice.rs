//! Random choices, and the words worth trying.

use std::ops::RangeInclusive;

use hull_evm::Word;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The widths at whose edges arithmetic tends to go wrong.
const BOUNDARY_BITS: &[usize] = &[5, 7, 8, 16, 31, 32, 63, 64, 127, 128, 160, 248, 255, 256];

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64, case: u64) -> Self {
        let hash = blake3::hash([seed, case].map(u64::to_le_bytes).as_flattened());
        Self(Xoshiro256PlusPlus::from_seed(hash.into()))
    }

    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.0.random_ratio(percent, 100)
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub(super) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    /// One item of a list that is never empty.
    pub(super) fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// An index drawn in proportion to the weights, unless there are none.
    pub(super) fn weighted(&mut self, mut weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let total: u32 = weights.clone().sum();
        let mut left = self.0.random_range(0..total.max(1));
        weights.position(|weight| left.checked_sub(weight).inspect(|rest| left = *rest).is_none())
    }

    pub(super) fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.0.random()).collect()
    }

    /// A small word, one beside a power of two or its negative, or any word.
    pub(super) fn word(&mut self) -> Word {
        match self.below(20) {
            0..=11 => Word::from(self.below(8)),
            12..=13 => Word::from(self.below(300)),
            14..=16 => {
                let power = Word::ONE << self.one_of(BOUNDARY_BITS);
                self.beside(power)
            }
            17 => (Word::ONE << self.one_of::<usize>(&[0, 1, 2, 3, 5, 7, 8, 64, 128])).wrapping_neg(),
            _ => Word::from_limbs(self.0.random()) >> self.one_of::<usize>(&[0, 0, 96, 192]),
        }
    }

    /// The word itself or a neighbour.
    pub(super) fn beside(&mut self, word: Word) -> Word {
        word.wrapping_add(Word::from(self.below(3))).wrapping_sub(Word::ONE)
    }
}
