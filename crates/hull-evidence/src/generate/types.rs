//! The generator's own idea of Hull types, so that it shares no rule with the checker.

use std::{fmt, rc::Rc};

use crate::Dice;

#[derive(Clone)]
pub(super) enum Ty {
    Word,
    Bool,
    Unit,
    Product(Rc<Ty>, Rc<Ty>),
    Sum(Rc<Ty>, Rc<Ty>),
    Named(Rc<Ty>),
    NamedRef,
}

impl Ty {
    pub(super) fn random(dice: &mut Dice, depth: usize) -> Self {
        let choice = if depth == 0 || dice.one_in(5) { dice.below(8) } else { 8 + dice.below(8) };
        let mut inner = || Rc::new(Self::random(dice, depth - 1));
        match choice {
            0..=2 => Self::Word,
            3 => Self::NamedRef,
            4 => Self::Bool,
            5 => Self::flag(),
            6 | 7 => Self::Unit,
            8..=10 => Self::Product(inner(), inner()),
            11..=14 => Self::Sum(inner(), inner()),
            _ => Self::Named(inner()),
        }
    }

    pub(super) fn flag() -> Self {
        Self::Sum(Rc::new(Self::Unit), Rc::new(Self::Unit))
    }

    /// The type under any names.
    pub(super) fn bare(&self) -> &Self {
        match self {
            Self::Named(inner) => inner.bare(),
            Self::NamedRef => &Self::Word,
            other => other,
        }
    }

    pub(super) fn fits(&self, other: &Self) -> bool {
        match (self.bare(), other.bare()) {
            (Self::Word, Self::Word) | (Self::Bool, Self::Bool) | (Self::Unit, Self::Unit) => true,
            (Self::Product(a, b), Self::Product(c, d)) | (Self::Sum(a, b), Self::Sum(c, d)) => {
                a.fits(c) && b.fits(d)
            }
            _ => false,
        }
    }

    pub(super) fn is_word(&self) -> bool {
        self.fits(&Self::Word)
    }

    pub(super) fn is_unit(&self) -> bool {
        self.fits(&Self::Unit)
    }

    pub(super) fn is_truth(&self) -> bool {
        match self.bare() {
            Self::Sum(left, right) => left.is_unit() && right.is_unit(),
            other => matches!(other, Self::Bool),
        }
    }

    /// Every injection into this type, with its payload's type.
    pub(super) fn injections(&self) -> Vec<(String, Self)> {
        let (mut all, mut rest, mut k) = (Vec::new(), self, 0);
        while let Self::Sum(left, right) = rest.bare() {
            if k == 0 {
                all.extend([("inl".into(), Self::clone(left)), ("inr".into(), Self::clone(right))]);
            }
            all.push((format!("in({k})"), Self::clone(left)));
            (rest, k) = (right, k + 1);
        }
        all.push((format!("in({k})"), rest.clone()));
        all
    }

    /// `place` and everything that `fst` and `snd` reach from it.
    pub(super) fn places(&self, place: String, found: &mut Vec<(String, Self)>) {
        if let Self::Product(left, right) = self.bare() {
            left.places(format!("fst({place})"), found);
            right.places(format!("snd({place})"), found);
        }
        found.push((place, self.clone()));
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word => f.write_str("word"),
            Self::Bool => f.write_str("bool"),
            Self::Unit => f.write_str("unit"),
            Self::Product(left, right) => write!(f, "({left} * {right})"),
            Self::Sum(left, right) => write!(f, "({left} + {right})"),
            Self::Named(inner) => write!(f, "Name{{{inner}}}"),
            Self::NamedRef => f.write_str("Name"),
        }
    }
}
