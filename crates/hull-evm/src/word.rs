//! Word arithmetic as the EVM defines it. Most words are small, so costly operations try one limb first.

use alloy_primitives::{Address, B256};

use crate::Word;

/// The word as a `u64`, if it fits.
#[inline(always)]
pub fn small(word: Word) -> Option<u64> {
    let [low, a, b, c] = word.into_limbs();
    (a | b | c == 0).then_some(low)
}

/// A `u64` as a word.
#[inline(always)]
pub const fn from_u64(value: u64) -> Word {
    Word::from_limbs([value, 0, 0, 0])
}

#[inline(always)]
fn narrow(word: Word) -> Option<u128> {
    let [low, high, a, b] = word.into_limbs();
    (a | b == 0).then_some(u128::from(high) << 64 | u128::from(low))
}

#[inline(always)]
fn from_u128(value: u128) -> Word {
    Word::from_limbs([value as u64, (value >> 64) as u64, 0, 0])
}

/// The word as an offset or a count, with every larger value read as `usize::MAX`.
#[inline(always)]
pub fn saturate(word: Word) -> usize {
    small(word).and_then(|low| usize::try_from(low).ok()).unwrap_or(usize::MAX)
}

/// The low 160 bits.
#[inline]
pub fn to_address(word: Word) -> Address {
    Address::from_word(B256::from(word))
}

/// An address as a word.
#[inline]
pub fn from_address(address: Address) -> Word {
    address.into_word().into()
}

/// 1 or 0.
#[inline(always)]
pub const fn flag(value: bool) -> Word {
    from_u64(value as u64)
}

/// `a == b`, limb by limb.
#[inline(always)]
pub fn equal(a: Word, b: Word) -> bool {
    let (a, b) = (a.into_limbs(), b.into_limbs());
    a[0] == b[0] && (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]) == 0
}

/// Unsigned `a < b`.
#[inline(always)]
pub fn less(a: Word, b: Word) -> bool {
    let halves = |word: Word| {
        let [a, b, c, d] = word.into_limbs().map(u128::from);
        (b << 64 | a, d << 64 | c)
    };
    let ((a_low, a_high), (b_low, b_high)) = (halves(a), halves(b));
    if a_high == b_high { a_low < b_low } else { a_high < b_high }
}

#[inline(always)]
fn is_negative(word: Word) -> bool {
    word.bit(255)
}

/// Two's-complement `a < b`.
#[inline(always)]
pub fn signed_less(a: Word, b: Word) -> bool {
    less(a, b) ^ is_negative(a) ^ is_negative(b)
}

#[inline(always)]
pub(crate) fn mul(a: Word, b: Word) -> Word {
    match (small(a), small(b)) {
        (Some(a), Some(b)) => from_u128(u128::from(a) * u128::from(b)),
        _ => a.wrapping_mul(b),
    }
}

/// Quotient and remainder; both are 0 when the divisor is.
#[inline(always)]
pub(crate) fn div_rem(a: Word, b: Word) -> (Word, Word) {
    match (narrow(a), small(b)) {
        (_, Some(0)) => (Word::ZERO, Word::ZERO),
        (Some(a), Some(b)) => match u64::try_from(a) {
            Ok(a) => (from_u64(a / b), from_u64(a % b)),
            Err(_) => (from_u128(a / u128::from(b)), from_u128(a % u128::from(b))),
        },
        _ => wide_div_rem(a, b),
    }
}

#[inline(never)]
fn wide_div_rem(a: Word, b: Word) -> (Word, Word) {
    a.div_rem(b)
}

#[inline(always)]
fn negate_if(negate: bool, word: Word) -> Word {
    if negate { word.wrapping_neg() } else { word }
}

#[inline(always)]
fn magnitude(word: Word) -> Word {
    negate_if(is_negative(word), word)
}

#[inline(always)]
pub(crate) fn signed_div(a: Word, b: Word) -> Word {
    negate_if(is_negative(a) != is_negative(b), div_rem(magnitude(a), magnitude(b)).0)
}

#[inline(always)]
pub(crate) fn signed_rem(a: Word, b: Word) -> Word {
    negate_if(is_negative(a), div_rem(magnitude(a), magnitude(b)).1)
}

#[inline(always)]
pub(crate) fn add_mod(a: Word, b: Word, modulus: Word) -> Word {
    if !(less(a, modulus) && less(b, modulus)) {
        return a.add_mod(b, modulus);
    }
    let (sum, carried) = a.overflowing_add(b);
    let (reduced, borrowed) = sum.overflowing_sub(modulus);
    if borrowed && !carried { sum } else { reduced }
}

#[inline(always)]
pub(crate) fn mul_mod(a: Word, b: Word, modulus: Word) -> Word {
    match (small(a), small(b)) {
        (Some(_), Some(_)) => div_rem(mul(a, b), modulus).1,
        _ => a.mul_mod(b, modulus),
    }
}

pub(crate) fn exp(base: Word, exponent: Word) -> Word {
    let in_one_limb = || small(base)?.checked_pow(small(exponent)?.try_into().ok()?);
    in_one_limb().map_or_else(|| base.wrapping_pow(exponent), from_u64)
}

pub(crate) fn sign_extend(byte: Word, value: Word) -> Word {
    let spare_bits = 8 * 31usize.saturating_sub(saturate(byte));
    value.wrapping_shl(spare_bits).arithmetic_shr(spare_bits)
}

#[inline(always)]
pub(crate) fn byte(index: Word, value: Word) -> Word {
    from_u64(31usize.checked_sub(saturate(index)).map_or(0, |index| value.byte(index).into()))
}

#[inline(always)]
pub(crate) fn shift_left(count: Word, value: Word) -> Word {
    let [a, b, c, d] = value.into_limbs();
    let count = saturate(count);
    let join =
        |high: u64, low: u64| ((u128::from(high) << 64 | u128::from(low)) << (count % 64) >> 64) as u64;
    Word::from_limbs(match count / 64 {
        0 => [join(a, 0), join(b, a), join(c, b), join(d, c)],
        1 => [0, join(a, 0), join(b, a), join(c, b)],
        2 => [0, 0, join(a, 0), join(b, a)],
        3 => [0, 0, 0, join(a, 0)],
        _ => [0; 4],
    })
}

#[inline(always)]
pub(crate) fn shift_right(count: Word, value: Word) -> Word {
    let [a, b, c, d] = value.into_limbs();
    let count = saturate(count);
    let join = |high: u64, low: u64| ((u128::from(high) << 64 | u128::from(low)) >> (count % 64)) as u64;
    Word::from_limbs(match count / 64 {
        0 => [join(b, a), join(c, b), join(d, c), join(0, d)],
        1 => [join(c, b), join(d, c), join(0, d), 0],
        2 => [join(d, c), join(0, d), 0, 0],
        3 => [join(0, d), 0, 0, 0],
        _ => [0; 4],
    })
}

#[inline(always)]
pub(crate) fn signed_shift_right(count: Word, value: Word) -> Word {
    if is_negative(value) { !shift_right(count, !value) } else { shift_right(count, value) }
}
