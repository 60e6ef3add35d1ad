//! Interned Hull types.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use crate::{Span, Symbol};

/// A type in a program's [`Types`].
///
/// `==` compares types as written, names included. [`Types::same_layout`] is Hull's type equality.
#[derive(Clone, Copy, Debug, Eq)]
pub struct TypeId {
    index: u32,
    /// Which annotation this is, counted from 1, so that its spans print back. Not part of its identity.
    annotation: u32,
}

impl TypeId {
    /// `word`
    pub const WORD: Self = Self::at(0);
    /// The primitive `bool`.
    pub const BOOL: Self = Self::at(1);
    /// `unit`
    pub const UNIT: Self = Self::at(2);
    /// `unit + unit`, the compilers' truth value: `inl` is false.
    pub const FLAG: Self = Self::at(3);
    /// No annotation: the checker infers the expression's type. Never in a [`Checked`](crate::Checked).
    pub const INFER: Self = Self::at(4);

    const fn at(index: u32) -> Self {
        Self { index, annotation: 0 }
    }
}

impl PartialEq for TypeId {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Hash for TypeId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// The outermost constructor of a type, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// One word.
    Word,
    /// One word, 0 or 1.
    Bool,
    /// No words.
    Unit,
    /// The left side's words, then the right side's.
    Product(TypeId, TypeId),
    /// A tag (0 left, 1 right), then as many words as the wider side has.
    Sum(TypeId, TypeId),
    /// `Name{inner}`, which is `inner` for all purposes but printing.
    Named(Symbol, TypeId),
    /// A recursive type's reference to itself, which is a word.
    NamedRef(Symbol),
    /// Parameters, as `a * (b * unit)`, and result. It can be read, and the checker refuses it.
    Function(TypeId, TypeId),
}

/// The outermost constructor of a type once its names are erased. The sides keep theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `word`, or a `namedRef`.
    Word,
    /// The primitive `bool`.
    Bool,
    /// `unit`
    Unit,
    /// `left * right`
    Product(TypeId, TypeId),
    /// `left + right`
    Sum(TypeId, TypeId),
}

/// Where an injection puts its payload: under `rights` times `inr`, then under one `inl` if `left`.
///
/// So the value's words are `rights` tags of 1, a tag of 0 if `left`, the payload, and padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SumPath {
    /// How many right steps come first.
    pub rights: usize,
    /// Whether a left step follows them.
    pub left: bool,
    /// The type found there.
    pub payload: TypeId,
}

/// An injection into a sum, or the pattern that undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Injection {
    /// `inl`
    Left,
    /// `inr`
    Right,
    /// `in(k)`: `k` right steps, then the left side if a sum remains.
    Nth(u32),
}

impl std::fmt::Display for Injection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Left => f.write_str("inl"),
            Self::Right => f.write_str("inr"),
            Self::Nth(index) => write!(f, "in({index})"),
        }
    }
}

/// What is known of a type without walking it. The counts saturate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub(crate) width: u32,
    pub(crate) depth: u32,
    pub(crate) nodes: u32,
    pub(crate) has_function: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    written: Type,
    shape: Shape,
    layout: TypeId,
    facts: Facts,
}

/// Every type of a program, each stored once. All questions but [`path`](Self::path) take constant time.
#[derive(Clone, Debug)]
pub struct Types {
    entries: Vec<Entry>,
    ids: FxHashMap<Type, TypeId>,
    annotations: Vec<(Type, Option<Span>)>,
}

impl Default for Types {
    fn default() -> Self {
        let mut types = Self { entries: Vec::new(), ids: FxHashMap::default(), annotations: Vec::new() };
        for written in [Type::Word, Type::Bool, Type::Unit, Type::Sum(TypeId::UNIT, TypeId::UNIT)] {
            types.add(written);
        }
        types.entries.push(Entry { layout: TypeId::INFER, ..types.entry(TypeId::UNIT).clone() });
        types
    }
}

impl Types {
    /// The id of a type, added if it is new.
    #[inline]
    pub fn intern(&mut self, written: Type) -> TypeId {
        match written {
            Type::Word => TypeId::WORD,
            Type::Bool => TypeId::BOOL,
            Type::Unit => TypeId::UNIT,
            _ => self.ids.get(&written).copied().unwrap_or_else(|| self.add(written)),
        }
    }

    /// The type's outermost constructor as written.
    pub fn get(&self, ty: TypeId) -> Type {
        self.entry(ty).written
    }

    /// The type's outermost constructor, seen through names.
    pub fn shape(&self, ty: TypeId) -> Shape {
        self.entry(ty).shape
    }

    /// How many words a value of the type occupies.
    pub fn width(&self, ty: TypeId) -> usize {
        self.entry(ty).facts.width as usize
    }

    /// The type with every name erased.
    pub fn layout(&self, ty: TypeId) -> TypeId {
        self.entry(ty).layout
    }

    /// Hull's type equality: whether the two are the same once names are erased.
    pub fn same_layout(&self, a: TypeId, b: TypeId) -> bool {
        self.layout(a) == self.layout(b)
    }

    /// Whether the type is `bool` or `unit + unit`. Both are one word, 0 for false and 1 for true.
    pub fn is_truth_value(&self, ty: TypeId) -> bool {
        matches!(self.layout(ty), layout if layout == TypeId::BOOL || layout == TypeId::FLAG)
    }

    /// The way from `target` to the payload of `injection`, or `None` if the type has no such part.
    pub fn path(&self, target: TypeId, injection: Injection) -> Option<SumPath> {
        let sides = |ty| match self.shape(ty) {
            Shape::Sum(left, right) => Some((left, right)),
            _ => None,
        };
        Some(match injection {
            Injection::Left => SumPath { rights: 0, left: true, payload: sides(target)?.0 },
            Injection::Right => SumPath { rights: 1, left: false, payload: sides(target)?.1 },
            Injection::Nth(rights) => {
                let rest = (0..rights).try_fold(target, |ty, _| Some(sides(ty)?.1))?;
                let left = sides(rest).map(|(left, _)| left);
                SumPath { rights: rights as usize, left: left.is_some(), payload: left.unwrap_or(rest) }
            }
        })
    }

    /// Interns a type and remembers where this mention of it was written.
    #[inline]
    pub(crate) fn annotate(&mut self, written: Type, span: Option<Span>) -> TypeId {
        self.annotations.push((written, span));
        TypeId { annotation: self.annotations.len() as u32, ..self.intern(written) }
    }

    /// The type as this mention of it was written, and where.
    pub(crate) fn annotation(&self, ty: TypeId) -> (Type, Option<Span>) {
        match ty.annotation.checked_sub(1) {
            Some(index) => self.annotations[index as usize],
            None => (self.get(ty), None),
        }
    }

    pub(crate) fn facts(&self, ty: TypeId) -> Facts {
        self.entry(ty).facts
    }

    /// The list that [`Type::Function`] holds for these parameters.
    pub(crate) fn parameter_list(&mut self, params: &[TypeId]) -> TypeId {
        params.iter().rfold(TypeId::UNIT, |rest, &first| self.annotate(Type::Product(first, rest), None))
    }

    /// The parameters in such a list.
    pub(crate) fn parameters(&self, mut list: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::from_fn(move || {
            let Type::Product(first, rest) = self.annotation(list).0 else { return None };
            list = rest;
            Some(first)
        })
    }

    fn entry(&self, ty: TypeId) -> &Entry {
        &self.entries[ty.index as usize]
    }

    fn add(&mut self, written: Type) -> TypeId {
        let written = map_sides(written, |side| TypeId::at(side.index));
        let erased = map_sides(written, |side| self.layout(side));
        let layout = match written {
            Type::Named(_, inner) => Some(self.layout(inner)),
            Type::NamedRef(_) => Some(TypeId::WORD),
            _ => (erased != written).then(|| self.intern(erased)),
        };
        let shape = match written {
            Type::Word | Type::NamedRef(_) | Type::Function(..) => Shape::Word,
            Type::Bool => Shape::Bool,
            Type::Unit => Shape::Unit,
            Type::Product(left, right) => Shape::Product(left, right),
            Type::Sum(left, right) => Shape::Sum(left, right),
            Type::Named(_, inner) => self.shape(inner),
        };
        let id = TypeId::at(self.entries.len() as u32);
        self.entries.push(Entry {
            written,
            shape,
            layout: layout.unwrap_or(id),
            facts: self.measure(written),
        });
        self.ids.insert(written, id);
        id
    }

    fn measure(&self, written: Type) -> Facts {
        const NOTHING: Facts = Facts { width: 0, depth: 0, nodes: 0, has_function: false };
        let (left, right) = match written {
            Type::Product(a, b) | Type::Sum(a, b) | Type::Function(a, b) => (self.facts(a), self.facts(b)),
            Type::Named(_, inner) => (self.facts(inner), NOTHING),
            _ => (NOTHING, NOTHING),
        };
        Facts {
            width: match written {
                Type::Unit | Type::Product(..) | Type::Named(..) => left.width.saturating_add(right.width),
                Type::Sum(..) => left.width.max(right.width).saturating_add(1),
                Type::Word | Type::Bool | Type::NamedRef(_) | Type::Function(..) => 1,
            },
            depth: left.depth.max(right.depth).saturating_add(1),
            nodes: left.nodes.saturating_add(right.nodes).saturating_add(1),
            has_function: left.has_function || right.has_function || matches!(written, Type::Function(..)),
        }
    }
}

fn map_sides(written: Type, map: impl Fn(TypeId) -> TypeId) -> Type {
    match written {
        Type::Product(a, b) => Type::Product(map(a), map(b)),
        Type::Sum(a, b) => Type::Sum(map(a), map(b)),
        Type::Function(a, b) => Type::Function(map(a), map(b)),
        Type::Named(name, inner) => Type::Named(name, map(inner)),
        leaf => leaf,
    }
}
