//! Values, in the shape of their types. They never change, so sharing one is copying it.

use std::{ops::Deref, sync::Arc};

use hull_evm::{Word, word};
use hull_ir::{Injection, Shape, TypeId, Types, deeper};

/// `bool` has the values of `unit + unit`: left is false.
#[derive(Clone)]
pub(crate) enum Value {
    Unit,
    Word(Word),
    Pair(Part, Part),
    Tagged(Side, Part),
}

/// A side of a product or of a sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Value {
    /// A word, or a truth value as 0 or 1.
    pub(crate) fn word(&self) -> Word {
        match self {
            Self::Word(word) => *word,
            Self::Tagged(side, _) => word::flag(*side == Side::Right),
            _ => unreachable!("the checker saw a word or a truth value"),
        }
    }

    pub(crate) fn side(&self, side: Side) -> &Value {
        let Self::Pair(left, right) = self else { unreachable!("the checker saw a pair") };
        if side == Side::Left { left } else { right }
    }

    /// What lies under these tags, if the value has them.
    pub(crate) fn payload(&self, tags: &[Side]) -> Option<&Value> {
        tags.iter().try_fold(self, |value, wanted| match value {
            Self::Tagged(side, payload) if side == wanted => Some(&**payload),
            _ => None,
        })
    }
}

/// The tags that an injection into `target` puts around its payload, outermost first.
pub(crate) fn tags(types: &Types, target: TypeId, injection: Injection) -> Vec<Side> {
    match injection {
        Injection::Left => vec![Side::Left],
        Injection::Right => vec![Side::Right],
        // `in(k)` goes right k times, then left if a sum remains.
        Injection::Nth(k) => {
            let (mut tags, mut rest) = (Vec::new(), target);
            while let Shape::Sum(_, right) = types.shape(rest) {
                if tags.len() == k as usize {
                    tags.push(Side::Left);
                    break;
                }
                tags.push(Side::Right);
                rest = right;
            }
            tags
        }
    }
}

/// A value inside another.
#[derive(Clone)]
pub(crate) struct Part(Arc<(Value, Heap)>);

impl Deref for Part {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0.0
    }
}

/// Makes values. Every [`Part`] holds a copy of it, which is how it knows how many are alive.
#[derive(Clone, Default)]
pub(crate) struct Heap(Arc<()>);

impl Heap {
    pub(crate) fn bytes(&self) -> usize {
        Arc::strong_count(&self.0) * size_of::<(Value, Heap, [usize; 2])>()
    }

    fn part(&self, value: Value) -> Part {
        Part(Arc::new((value, self.clone())))
    }

    pub(crate) fn pair(&self, left: Value, right: Value) -> Value {
        Value::Pair(self.part(left), self.part(right))
    }

    pub(crate) fn tagged(&self, tags: &[Side], payload: Value) -> Value {
        tags.iter().rfold(payload, |value, &side| Value::Tagged(side, self.part(value)))
    }

    /// What `let` gives a variable.
    pub(crate) fn zero(&self, types: &Types, ty: TypeId) -> Value {
        let zero = |ty| deeper(|| self.zero(types, ty));
        match types.shape(ty) {
            Shape::Unit => Value::Unit,
            Shape::Word => Value::Word(Word::ZERO),
            Shape::Bool => self.tagged(&[Side::Left], Value::Unit),
            Shape::Product(left, right) => self.pair(zero(left), zero(right)),
            Shape::Sum(left, _) => self.tagged(&[Side::Left], zero(left)),
        }
    }

    /// `whole` with `new` in place of what `path` leads to through its pairs.
    pub(crate) fn replace(&self, whole: &Value, path: &[Side], new: Value) -> Value {
        let Some((&side, rest)) = path.split_first() else { return new };
        let changed = deeper(|| self.replace(whole.side(side), rest, new));
        match side {
            Side::Left => self.pair(changed, whole.side(Side::Right).clone()),
            Side::Right => self.pair(whole.side(Side::Left).clone(), changed),
        }
    }
}
