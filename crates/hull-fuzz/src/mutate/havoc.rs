//! Random changes, several at a time.

use alloy_dyn_abi::{DynSolType, DynSolValue};
use alloy_primitives::I256;
use hull_evm::{Address, Word};
use hull_parity::Step;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::edit::{Edit, Input};
use super::seed::{Seed, Study};
use super::words::{Class, any_word, mask, power, word_at};

/// Mutation lengthens no data past this many bytes.
const LONGEST: usize = 4096;

/// What mutants of one seed are made of.
pub(super) struct Havoc<'a> {
    pub(super) seed: &'a Seed,
    pub(super) study: &'a Study,
    pub(super) types: Option<&'a [DynSolType]>,
    /// Every seed of the fixture, to borrow from.
    pub(super) donors: &'a [Seed],
    /// A bit for each of the first words that is to stay small, because it seems to count iterations.
    pub(super) modest: u64,
}

impl Havoc<'_> {
    pub(super) fn mutant(&self, rng: &mut impl Rng) -> Input {
        let mut input = self.unbounded_mutant(rng);
        if self.modest != 0 {
            let large =
                Vec::from_iter(self.enlarged(&input.data).filter(|(index, _)| self.modest >> index & 1 == 1));
            for (index, word) in large {
                input.apply(Edit::word(self.seed.head + 32 * index, word & mask(rng.random_range(1..=12))));
            }
        }
        input
    }

    /// Makes later mutants less like `costly`, which did not finish.
    pub(super) fn avoid(&mut self, costly: &Step) {
        self.modest |= self.enlarged(&costly.data).fold(0, |bits, (index, _)| bits | 1 << index);
    }

    /// The words of `data` that are large and not the seed's, each with its index.
    fn enlarged(&self, data: &[u8]) -> impl Iterator<Item = (usize, Word)> {
        let Seed { head, step, .. } = self.seed;
        let words = (0..64).map_while(move |index| Some((index, word_at(data, head + 32 * index)?)));
        words.filter(move |&(index, word)| {
            word.bit_len() > 8 && word_at(&step.data, head + 32 * index) != Some(word)
        })
    }

    fn unbounded_mutant(&self, rng: &mut impl Rng) -> Input {
        let mut input = Input::of(&self.seed.step);
        if let Some(types) = self.types.filter(|types| !types.is_empty() && rng.random_ratio(1, 5)) {
            input.data.truncate(self.seed.head);
            input.data.extend(well_formed(types, &self.study.dictionary, rng));
            return input;
        }
        for _ in 0..[1, 1, 1, 2, 2, 3, 4][rng.random_range(0..7)] {
            match rng.random_range(0..16) {
                0 => self.change_frame(&mut input, rng),
                1 => self.change_length(&mut input, rng),
                2 => self.change_byte(&mut input, rng),
                _ => self.change_word(&mut input, rng),
            }
        }
        input
    }

    fn donor(&self, rng: &mut impl Rng) -> &Seed {
        self.donors.choose(rng).unwrap_or(self.seed)
    }

    /// A word that means something to the program.
    fn familiar(&self, rng: &mut impl Rng) -> Word {
        let donor = if rng.random() { self.seed } else { self.donor(rng) };
        let argument = |index| word_at(&donor.step.data, donor.head + 32 * index);
        let word = match rng.random_range(0..8) {
            0 => Some(donor.step.from.into_word().into()),
            1..4 => argument(rng.random_range(0..donor.classes.len().max(1))),
            _ => self.study.dictionary.choose(rng).copied(),
        };
        word.unwrap_or_else(|| any_word(rng))
    }

    fn change_word(&self, input: &mut Input, rng: &mut impl Rng) {
        let length = input.data.len() - self.seed.head;
        if length < 32 {
            return self.change_byte(input, rng);
        }
        let index = rng.random_range(0..length / 32);
        let at = self.seed.head + 32 * index;
        let old = word_at(&input.data, at).unwrap_or_default();
        let class = self.seed.classes.get(index).copied().unwrap_or(Class::Unclassified);
        let new = match rng.random_range(0..12) {
            0 | 1 => class.boundaries(old, length).choose(rng).copied().unwrap_or(old),
            2..4 => self.familiar(rng),
            4 => old + Word::from(rng.random_range(0..=66)) - Word::from(33),
            5 => old ^ power(rng.random_range(0..256)),
            6 => any_word(rng),
            _ => class.in_range(length, rng),
        };
        input.apply(Edit::word(at, new));
    }

    fn change_byte(&self, input: &mut Input, rng: &mut impl Rng) {
        let start = self.seed.pinned;
        if input.data.len() == start {
            return if rng.random() { self.change_length(input, rng) } else { self.change_frame(input, rng) };
        }
        let at = rng.random_range(start..input.data.len());
        let word = if rng.random() { self.familiar(rng) } else { any_word(rng) };
        input.apply(Edit::Write { at, size: 1, word });
    }

    fn change_length(&self, input: &mut Input, rng: &mut impl Rng) {
        let (head, data) = (self.seed.head, &mut input.data);
        let at = head + 32 * rng.random_range(0..=(data.len() - head) / 32);
        match rng.random_range(0..if data.len() < LONGEST { 6 } else { 2 }) {
            0 => data.truncate(rng.random_range(head..=data.len())),
            1 => _ = data.drain(at..data.len().min(at + 32)),
            2 => _ = data.splice(at..at, self.familiar(rng).to_be_bytes::<32>()),
            3 => data.extend((0..rng.random_range(1..=96)).map(|_| rng.random::<u8>())),
            4 => (0..rng.random_range(1..=4)).for_each(|_| data.extend(any_word(rng).to_be_bytes::<32>())),
            _ => {
                let donor = self.donor(rng);
                data.truncate(at);
                data.extend(donor.step.data.iter().skip(donor.head + at - head).take(LONGEST));
            }
        }
    }

    fn change_frame(&self, input: &mut Input, rng: &mut impl Rng) {
        input.apply(match rng.random_range(0..4) {
            0 => Edit::Sender(self.donor(rng).step.from),
            1 => Edit::Sender(Address::from_word(self.familiar(rng).into())),
            2 => Edit::Value(self.donor(rng).step.value),
            // Anything greater is more than senders commonly hold, and so would not start.
            _ => Edit::Value(Word::from(any_word(rng).wrapping_to::<u64>())),
        });
    }
}

/// A valid encoding of random values.
pub(super) fn well_formed(types: &[DynSolType], dictionary: &[Word], rng: &mut impl Rng) -> Vec<u8> {
    DynSolValue::Tuple(types.iter().map(|ty| value(ty, dictionary, rng)).collect()).abi_encode_params()
}

fn value<R: Rng>(ty: &DynSolType, dictionary: &[Word], rng: &mut R) -> DynSolValue {
    let word = |class: Class, bits, rng: &mut R| {
        let familiar = dictionary.choose(rng).filter(|word| word.bit_len() <= bits && rng.random_ratio(1, 3));
        familiar.copied().unwrap_or_else(|| class.in_range(0, rng))
    };
    let items = |item, count, rng: &mut R| (0..count).map(|_| value(item, dictionary, rng)).collect();
    match *ty {
        DynSolType::Bool => DynSolValue::Bool(rng.random()),
        DynSolType::Address => DynSolValue::Uint(word(Class::Address, 160, rng), 160),
        DynSolType::Uint(bits) => DynSolValue::Uint(word(Class::Uint(bits), bits, rng), bits),
        DynSolType::Int(bits) => {
            DynSolValue::Int(I256::from_raw(word(Class::Int(bits), bits - 1, rng)), bits)
        }
        DynSolType::FixedBytes(size @ ..32) => DynSolValue::Uint(word(Class::Bytes(size), 0, rng), 256),
        DynSolType::Bytes | DynSolType::String => {
            let edge = [0, 1, 31, 32, 33, 63, 64, 65][rng.random_range(0..8)];
            let length = if rng.random() { edge } else { rng.random_range(0..200) };
            DynSolValue::Bytes((0..length).map(|_| rng.random()).collect())
        }
        DynSolType::Array(ref item) => DynSolValue::Array(items(item, rng.random_range(0..=4), rng)),
        DynSolType::FixedArray(ref item, count) => DynSolValue::FixedArray(items(item, count, rng)),
        DynSolType::Tuple(ref types) => {
            DynSolValue::Tuple(types.iter().map(|ty| value(ty, dictionary, rng)).collect())
        }
        _ => DynSolValue::Uint(word(Class::Full, 256, rng), 256),
    }
}
