//! `mulmod` by a constant, without dividing.

use hull_evm::{Builtin, Word, word};

/// An odd modulus, ready for Montgomery multiplication.
#[derive(Clone, Debug)]
pub(crate) struct Modulus {
    modulus: Word,
    /// `-1 / modulus`, modulo 2^64.
    inverse: u64,
    /// 2^512, modulo the modulus.
    radix_squared: Word,
}

impl Modulus {
    /// `None` where dividing is as quick, or is the only way.
    pub(crate) fn new(modulus: Word) -> Option<Self> {
        let inverse =
            modulus.inv_ring().filter(|_| word::small(modulus).is_none())?.as_limbs()[0].wrapping_neg();
        let radix = modulus.wrapping_neg() % modulus;
        Some(Self { modulus, inverse, radix_squared: radix.mul_mod(radix, modulus) })
    }

    #[inline(never)]
    pub(crate) fn multiply(&self, a: Word, b: Word) -> Word {
        let Self { modulus, inverse, radix_squared } = *self;
        if word::less(a, modulus) && word::less(b, modulus) {
            a.mul_redc(b, modulus, inverse).mul_redc(radix_squared, modulus, inverse)
        } else {
            Builtin::MulMod.evaluate(&[a, b, modulus]).unwrap_or_default()
        }
    }
}
