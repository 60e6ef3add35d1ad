//! What each word of a call's arguments is, and the values worth putting in its place.

use alloy_dyn_abi::DynSolType;
use hull_evm::Word;
use rand::Rng;

/// The role of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Bool,
    Address,
    /// With this many bits.
    Uint(usize),
    /// With this many bits.
    Int(usize),
    /// With this many bytes.
    Bytes(usize),
    Full,
    /// Counted from this byte of the arguments.
    Offset(usize),
    /// With this many bytes of the arguments after it.
    Length(usize),
    Content,
    /// The hash that selects a constructor of a data type, or what looks like one.
    Tag,
    Unclassified,
}

pub(super) fn power(exponent: usize) -> Word {
    Word::ONE << exponent
}

/// The lowest `bits` bits, set.
pub(super) fn mask(bits: usize) -> Word {
    Word::MAX >> (256 - bits)
}

/// The whole word at byte `at`.
pub(super) fn word_at(bytes: &[u8], at: usize) -> Option<Word> {
    Some(Word::from_be_bytes(*bytes.get(at..)?.first_chunk::<32>()?))
}

impl Class {
    /// The values at the edges of the class, for a word that holds `recorded` among `length` bytes.
    pub(super) fn boundaries(self, recorded: Word, length: usize) -> Vec<Word> {
        let number = |value: usize| Word::from(value);
        let (zero, one, word, all, length) = (Word::ZERO, Word::ONE, number(32), Word::MAX, number(length));
        let (above, below) = (recorded + one, recorded - one);
        let mut values = match self {
            Self::Bool => vec![zero, one, number(2), all],
            Self::Address => vec![zero, one, mask(160), power(160), all],
            Self::Uint(bits) => vec![zero, mask(bits), power(bits), all],
            Self::Int(bits) => {
                let (max, min) = (mask(bits - 1), !mask(bits - 1));
                vec![zero, one, all, max, min, max + one, min - one]
            }
            Self::Bytes(size) => {
                vec![zero, !(all >> (8 * size)), recorded | one, recorded >> (256 - 8 * size)]
            }
            Self::Full => vec![zero, one, power(255), all, above, below],
            Self::Offset(base) => {
                let base = number(base);
                let near = [zero, word, above, recorded + word, recorded - word];
                let at_the_end = [length, length - number(31), length - base + one];
                let wrapping = [power(64), power(255), -word, all, -number(4) - base];
                [&near[..], &at_the_end, &wrapping].concat()
            }
            Self::Length(room) => {
                let rounded = (recorded + number(31)) & !number(31);
                vec![zero, above, below, rounded, number(room + 1), power(32), power(64), all]
            }
            Self::Content => vec![zero, all, recorded ^ one],
            Self::Tag => vec![zero, one, above, below, power(255), all],
            Self::Unclassified => vec![zero, one, word, above, below, power(64), power(255), -word, all],
        };
        values.sort_unstable();
        values.dedup();
        values.retain(|&value| value != recorded);
        values
    }

    /// A value that a decoder accepts, or for an offset or a length one that stays near the arguments.
    pub(super) fn in_range(self, length: usize, rng: &mut impl Rng) -> Word {
        match self {
            Self::Bool => Word::from(rng.random::<bool>()),
            Self::Address => any_word(rng) & mask(160),
            Self::Uint(bits) => any_word(rng) & mask(bits),
            Self::Int(bits) => (any_word(rng) << (256 - bits)).arithmetic_shr(256 - bits),
            Self::Bytes(size) => any_word(rng) << (256 - 8 * size),
            Self::Offset(_) => Word::from(32 * rng.random_range(0..=length / 32)),
            Self::Length(room) => Word::from(rng.random_range(0..=room + 32)),
            Self::Full | Self::Content | Self::Tag | Self::Unclassified => any_word(rng),
        }
    }
}

/// A word of any magnitude, often small or next to a power of two.
pub(super) fn any_word(rng: &mut impl Rng) -> Word {
    let magnitude = match rng.random_range(0..8) {
        0 | 1 => Word::from(rng.random_range(0..=8)),
        2 | 3 => Word::from(rng.random_range(0..=300)),
        4 => power(rng.random_range(0..256)) + Word::from(rng.random_range(0..3)) - Word::ONE,
        5 => power(8 * rng.random_range(1..32) - rng.random_range(0..2)) - Word::from(rng.random_range(0..2)),
        6 => Word::from_limbs(rng.random()) >> rng.random_range(0..256usize),
        _ => Word::from_limbs(rng.random()),
    };
    if rng.random_ratio(1, 6) { -magnitude } else { magnitude }
}

/// The class of each whole word of `arguments`: by their `types` as far as those fit, else by their looks.
pub(super) fn classify(arguments: &[u8], types: Option<&[DynSolType]>) -> Vec<Class> {
    let mut walk = Walk { arguments, classes: vec![Class::Unclassified; arguments.len() / 32] };
    match types {
        Some(types) => _ = walk.sequence(types.iter(), 0),
        None => walk.guess(),
    }
    walk.classes
}

struct Walk<'a> {
    arguments: &'a [u8],
    classes: Vec<Class>,
}

impl Walk<'_> {
    /// Gives the word at `at` a class and reads it as a size. Each word is taken once, which bounds the walk.
    fn take(&mut self, at: usize, class: Class) -> Option<usize> {
        let slot = self.classes.get_mut(at / 32).filter(|_| at.is_multiple_of(32))?;
        (*slot == Class::Unclassified).then(|| *slot = class)?;
        Some(word_at(self.arguments, at)?.saturating_to::<u32>() as usize)
    }

    fn take_length(&mut self, at: usize) -> Option<usize> {
        self.take(at, Class::Length(self.arguments.len().saturating_sub(at + 32)))
    }

    /// Gives where the heads end.
    fn sequence<'t>(&mut self, types: impl Iterator<Item = &'t DynSolType>, base: usize) -> Option<usize> {
        let mut at = base;
        for ty in types.take(self.classes.len()) {
            if ty.is_dynamic() {
                let offset = self.take(at, Class::Offset(base))?;
                // A tail that is out of place leaves the later heads what they are.
                self.value(ty, base + offset);
                at += 32;
            } else {
                at = self.value(ty, at)?;
            }
        }
        Some(at)
    }

    fn value(&mut self, ty: &DynSolType, at: usize) -> Option<usize> {
        let class = match *ty {
            DynSolType::Bool => Class::Bool,
            DynSolType::Address => Class::Address,
            DynSolType::Int(bits) => Class::Int(bits),
            DynSolType::Uint(bits @ ..256) => Class::Uint(bits),
            DynSolType::FixedBytes(size @ ..32) => Class::Bytes(size),
            DynSolType::Bytes | DynSolType::String => {
                let words = self.take_length(at)?.div_ceil(32);
                return (0..words).try_fold(at + 32, |at, _| self.take(at, Class::Content).map(|_| at + 32));
            }
            DynSolType::Array(ref item) => {
                let count = self.take_length(at)?;
                return self.sequence(std::iter::repeat_n(&**item, count), at + 32);
            }
            DynSolType::FixedArray(ref item, count) => {
                return self.sequence(std::iter::repeat_n(&**item, count), at);
            }
            DynSolType::Tuple(ref items) => return self.sequence(items.iter(), at),
            _ => Class::Full,
        };
        self.take(at, class).map(|_| at + 32)
    }

    /// An offset is a multiple of 32 that points further on, counted from the start or from an enclosing tail.
    fn guess(&mut self) {
        let arguments = self.arguments;
        let size = |at| word_at(arguments, at).map(|word| word.saturating_to::<u32>() as usize);
        let mut tails = std::collections::BTreeSet::from([0]);
        for (at, word) in (0..).step_by(32).map_while(|at| Some((at, word_at(arguments, at)?))) {
            if word.bit_len() > 224 && word.trailing_zeros() < 32 && word.count_ones() < 192 {
                self.take(at, Class::Tag);
                continue;
            }
            let offset = size(at).unwrap_or_default();
            let tail = tails.range(..=at).next_back().copied().unwrap_or_default();
            let is_array = matches!(self.classes[tail / 32], Class::Length(_));
            let base = if is_array { tail + 32 } else { tail };
            let target = base + offset;
            if offset.is_multiple_of(32)
                && target > at
                && let Some(pointee) = size(target)
                && self.take(at, Class::Offset(base)).is_some()
            {
                tails.insert(target);
                if pointee <= arguments.len() - target - 32 {
                    self.take_length(target);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(types: &str, values: &str) -> (Vec<DynSolType>, Vec<u8>) {
        let tuple = DynSolType::parse(types).unwrap();
        (tuple.as_tuple().unwrap().to_vec(), tuple.coerce_str(values).unwrap().abi_encode_params())
    }

    #[test]
    fn types_give_each_word_its_class() {
        use Class::*;
        let (types, data) = encoded("(bool,bytes[],(int8,bytes2),uint256)", "(true,[0xabcd],(-1,0x1234),7)");
        let heads = [Bool, Offset(0), Int(8), Bytes(2), Full];
        let tail = [Length(96), Offset(192), Length(32), Content];
        assert_eq!(classify(&data, Some(&types)), [&heads[..], &tail].concat());
    }

    #[test]
    fn offsets_lengths_and_tags_are_recognised_without_types() {
        use Class::*;
        let tag = alloy_primitives::keccak256("Some(uint256)");
        let (_, data) = encoded("(bytes32,uint256,bytes[])", &format!("({tag},5,[0xabcd])"));
        let expected = [Tag, Unclassified, Offset(0), Length(96), Offset(128), Length(32), Unclassified];
        assert_eq!(classify(&data, None), expected);
    }

    #[test]
    fn boundaries_are_the_edges_of_the_type_without_the_recorded_value() {
        let numbers = |values: &[i64]| {
            let signed = |&value: &i64| alloy_primitives::I256::unchecked_from(value).into_raw();
            values.iter().map(signed).collect::<Vec<_>>()
        };
        assert_eq!(Class::Uint(8).boundaries(Word::ZERO, 32), numbers(&[255, 256, -1]));
        assert_eq!(Class::Int(8).boundaries(Word::ONE, 32), numbers(&[0, 127, 128, -129, -128, -1]));
        let offsets = Class::Offset(64).boundaries(Word::from(96), 256);
        assert!(numbers(&[64, 128, 97, 256, 225, 193, -68, -32]).iter().all(|it| offsets.contains(it)));
    }
}
