//! The tree of a generated program. Solcore and its inline Yul share one set of nodes.

use hull_evm::{Builtin, Word};

use super::Operator;

/// The size in bytes of what [`Stmt::Allocate`] takes from the heap.
pub(crate) const BUFFER_BYTES: usize = 256;

/// The name of anything. The printer spells it by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ty {
    Word,
    Bool,
    /// Unit when empty. Solcore flattens a tuple that ends in a tuple, so none does.
    Tuple(Vec<Ty>),
    Data(Name, Option<Box<Ty>>),
    /// The one type variable of a generic function, instance or data type.
    Parameter,
    /// A word that points into the heap. Its value differs by backend, so it serves only as an address.
    Buffer,
    /// std's `memory(bytes)`.
    Bytes,
}

/// How a value is built: the head of a literal, a pattern or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Word(Word),
    Bool(bool),
    Tuple,
    Variant { data: Name, variant: Name },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Built(Shape, Vec<Value>),
    /// The address of a buffer.
    Buffer(Word),
    Bytes(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expr {
    pub(crate) head: Head,
    pub(crate) args: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Head {
    Build(Shape),
    Variable(Name),
    /// A storage field, with a key if it is a mapping.
    Field(Name),
    Operator(Operator),
    Conditional,
    /// A function, closure or Yul function.
    Call(Name),
    /// The one method of a class.
    Method(Name),
    Library(Library),
    /// Only in assembly, as are the heads below.
    Builtin(Builtin),
    /// A string literal, by the bytes it stands for.
    Text(String),
    /// The selector of the method that calls this function.
    Selector(Name),
}

/// std's functions on byte strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Library {
    Length,
    Hash,
    Concat,
    FromWord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Any,
    Bind(Name),
    Is(Shape, Vec<Pattern>),
}

pub(crate) type Block = Vec<Stmt>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stmt {
    /// Without a value the variable is a word, and starts at zero.
    Let {
        name: Name,
        ty: Ty,
        comptime: bool,
        value: Option<Expr>,
    },
    /// Takes a zeroed buffer from the heap.
    Allocate(Name),
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    Evaluate(Expr),
    If {
        condition: Expr,
        then: Block,
        otherwise: Block,
    },
    /// A `switch` in assembly.
    Match {
        subjects: Vec<Expr>,
        arms: Vec<Arm>,
    },
    For {
        init: Block,
        condition: Expr,
        step: Block,
        body: Block,
    },
    Block(Block),
    Assembly(Block),
    /// A closure, or in assembly a Yul function.
    Define(Function),
    Break,
    Continue,
    Return(Expr),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arm {
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) body: Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    pub(crate) name: Name,
    /// Whether it stands in the contract, where it sees the fields.
    pub(crate) member: bool,
    /// The class that the type variable must belong to.
    pub(crate) bound: Option<Name>,
    pub(crate) parameters: Vec<(Name, Ty)>,
    pub(crate) result: Ty,
    pub(crate) body: Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Data {
    pub(crate) name: Name,
    pub(crate) generic: bool,
    pub(crate) variants: Vec<(Name, Vec<Ty>)>,
}

/// A class with one method, from its type and a word to a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub(crate) name: Name,
    pub(crate) parent: Option<Name>,
    /// Each instance's method. The first parameter's type is the instance's head.
    pub(crate) instances: Vec<Function>,
}

/// A word in storage, or a mapping from words to words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) name: Name,
    pub(crate) mapping: bool,
}

/// A transaction that runs a function through the contract's dispatcher or constructor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub(crate) function: Name,
    pub(crate) arguments: Vec<Value>,
    pub(crate) value: Word,
    /// Whether later calls see its effects.
    pub(crate) persists: bool,
}

/// A generated contract, with the transactions that exercise it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// Whether it imports std. Otherwise it defines its own operators and dispatcher.
    pub(crate) standard: bool,
    /// Whether all that is outside the contract goes in a module of its own.
    pub(crate) module: bool,
    /// Whether a second copy of the contract is deployed first, to be called.
    pub(crate) peer: bool,
    pub(crate) data: Vec<Data>,
    pub(crate) classes: Vec<Class>,
    pub(crate) fields: Vec<Field>,
    pub(crate) functions: Vec<Function>,
    pub(crate) constructor: Option<Call>,
    /// Sequences of calls, each from a fresh deployment.
    pub(crate) runs: Vec<Vec<Call>>,
}

impl Ty {
    pub(crate) const UNIT: Self = Self::Tuple(Vec::new());

    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Tuple(parts) => parts,
            Self::Data(_, Some(argument)) => std::slice::from_ref(argument),
            _ => &[],
        }
    }

    pub(crate) fn is_generic(&self) -> bool {
        *self == Self::Parameter || self.parts().iter().any(Self::is_generic)
    }

    /// This type with `argument`, if there is one, for its type variable.
    pub(crate) fn instantiate(&self, argument: Option<&Self>) -> Self {
        match self {
            Self::Parameter => argument.unwrap_or(self).clone(),
            Self::Tuple(parts) => Self::Tuple(parts.iter().map(|part| part.instantiate(argument)).collect()),
            Self::Data(name, Some(inner)) => Self::Data(*name, Some(inner.instantiate(argument).into())),
            _ => self.clone(),
        }
    }

    /// The part of `actual` that stands where this type has its variable.
    pub(crate) fn argument_in<'a>(&self, actual: &'a Self) -> Option<&'a Self> {
        match self {
            Self::Parameter => Some(actual),
            _ => self.parts().iter().zip(actual.parts()).find_map(|(ours, theirs)| ours.argument_in(theirs)),
        }
    }
}

impl Value {
    pub(crate) fn word(word: Word) -> Self {
        Self::Built(Shape::Word(word), Vec::new())
    }

    /// The literal that gives this value. Memory has none.
    pub(crate) fn literal(&self) -> Option<Expr> {
        let Self::Built(shape, parts) = self else { return None };
        Some(Expr::new(Head::Build(*shape), parts.iter().map(Self::literal).collect::<Option<Vec<_>>>()?))
    }
}

impl Expr {
    pub(crate) fn new(head: Head, args: impl Into<Vec<Self>>) -> Self {
        Self { head, args: args.into() }
    }

    pub(crate) fn word(word: Word) -> Self {
        Self::new(Head::Build(Shape::Word(word)), [])
    }

    pub(crate) fn number(number: usize) -> Self {
        Self::word(Word::from(number))
    }

    pub(crate) fn variable(name: Name) -> Self {
        Self::new(Head::Variable(name), [])
    }

    pub(crate) fn builtin(builtin: Builtin, args: impl Into<Vec<Self>>) -> Self {
        Self::new(Head::Builtin(builtin), args)
    }

    pub(crate) fn as_word(&self) -> Option<Word> {
        match self.head {
            Head::Build(Shape::Word(word)) => Some(word),
            _ => None,
        }
    }

    /// Whether its type follows from itself alone. A number could be a word or an unbounded
    /// integer, and a variant may leave its type's argument open.
    pub(crate) fn is_anchored(&self) -> bool {
        match self.head {
            Head::Build(Shape::Word(_) | Shape::Variant { .. }) => false,
            Head::Build(Shape::Tuple) | Head::Conditional => self.args.iter().all(Self::is_anchored),
            Head::Operator(operator) if operator.is_arithmetic() => self.args.iter().any(Self::is_anchored),
            _ => true,
        }
    }
}

impl Stmt {
    pub(crate) fn declare(name: Name, ty: Ty, value: Expr) -> Self {
        Self::Let { name, ty, comptime: false, value: Some(value) }
    }

    pub(crate) fn assign(name: Name, value: Expr) -> Self {
        Self::Assign { target: Expr::variable(name), operator: None, value }
    }

    pub(crate) fn builtin(builtin: Builtin, args: impl Into<Vec<Expr>>) -> Self {
        Self::Evaluate(Expr::builtin(builtin, args))
    }
}

impl Function {
    pub(crate) fn is_generic(&self) -> bool {
        self.parameters.iter().any(|(_, ty)| ty.is_generic())
    }

    pub(crate) fn types(&self) -> impl Iterator<Item = &Ty> {
        self.parameters.iter().map(|(_, ty)| ty).chain([&self.result])
    }
}

impl Library {
    /// Its parameters and its result.
    pub(crate) fn signature(self) -> (&'static [Ty], Ty) {
        match self {
            Self::Length | Self::Hash => (&[Ty::Bytes], Ty::Word),
            Self::Concat => (&[Ty::Bytes, Ty::Bytes], Ty::Bytes),
            Self::FromWord => (&[Ty::Word], Ty::Bytes),
        }
    }
}
