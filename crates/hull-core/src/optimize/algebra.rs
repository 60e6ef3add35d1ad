//! Rewrites of one pure builtin, given how its operands were computed.

use hull_evm::{Builtin, Word};

use crate::{Constants, Kind, Operand};

/// A pure builtin of two operands.
#[derive(Clone, Copy)]
pub(super) struct Binary(pub(super) Builtin, pub(super) Operand, pub(super) Operand);

pub(super) enum Rewrite {
    /// It always gives this.
    Value(Operand),
    /// This gives the same, and is simpler or more usual.
    Into(Binary),
}

pub(super) struct Algebra<'a> {
    pub(super) constants: &'a mut Constants,
    pub(super) kinds: &'a [Kind],
    /// How each register was computed, where that is a [`Binary`].
    pub(super) definitions: &'a [Option<Binary>],
}

/// The value of a pure builtin whose operands are all known.
pub(super) fn fold(builtin: Builtin, operands: impl Iterator<Item = Option<Word>>) -> Option<Word> {
    let mut words = [Word::ZERO; 3];
    let mut count = 0;
    for operand in operands {
        *words.get_mut(count)? = operand?;
        count += 1;
    }
    builtin.evaluate(&words[..count])
}

impl Algebra<'_> {
    /// One step toward the usual form, in which there is no `gt`, `sgt` or subtraction of a constant,
    /// and a constant stands on the right where it can.
    pub(super) fn rewrite(&mut self, Binary(builtin, left, right): Binary) -> Option<Rewrite> {
        use Builtin::*;
        let (zero, one) = (Operand::ZERO, Operand::ONE);
        let into = |builtin, left, right| Some(Rewrite::Into(Binary(builtin, left, right)));
        let is_flag = left.kind(self.kinds) == Kind::Flag;
        let value = match builtin {
            Gt => return into(Lt, right, left),
            Sgt => return into(Slt, right, left),
            Add | Mul | And | Or | Xor | Eq if left > right => return into(builtin, right, left),
            Sub | Xor | Lt | Slt if left == right => zero,
            Eq if left == right => one,
            And | Or if left == right => left,
            Add | Sub | Or | Xor if right == zero => left,
            Mul | Div | Mod | And | Lt if right == zero => zero,
            Mul | Div if right == one => left,
            And | Eq if right == one && is_flag => left,
            Shl | Shr | Sar if left == zero => right,
            Eq if right == zero => self.negated(left)?,
            _ => {
                return self.rewrite_constant(builtin, left, self.constants.value(right)?).map(Rewrite::Into);
            }
        };
        Some(Rewrite::Value(value))
    }

    fn rewrite_constant(&mut self, builtin: Builtin, left: Operand, right: Word) -> Option<Binary> {
        use Builtin::*;
        let log2 = right.is_power_of_two().then(|| Word::from(right.trailing_zeros()));
        Some(match builtin {
            Sub => Binary(Add, left, self.constants.operand(right.wrapping_neg())),
            Mul => Binary(Shl, self.constants.operand(log2?), left),
            Div => Binary(Shr, self.constants.operand(log2?), left),
            Mod if log2.is_some() => Binary(And, left, self.constants.operand(right - Word::ONE)),
            Add | And => {
                let Binary(_, base, inner) = self.definition(left).filter(|it| it.0 == builtin)?;
                let both = builtin.evaluate(&[self.constants.value(inner)?, right])?;
                Binary(builtin, base, self.constants.operand(both))
            }
            _ => return None,
        })
    }

    fn definition(&self, operand: Operand) -> Option<Binary> {
        self.definitions[operand.register()?.index()]
    }

    /// The flag of which `operand` is the opposite.
    pub(super) fn negated(&self, operand: Operand) -> Option<Operand> {
        match self.definition(operand)? {
            Binary(Builtin::Eq, flag, Operand::ZERO) if flag.kind(self.kinds) == Kind::Flag => Some(flag),
            _ => None,
        }
    }
}
