//! The Hull syntax tree.
//!
//! Fields marked *resolved* are written by [`check`](crate::check), whatever they held before, so no
//! later stage looks a name up. The constructors leave them at their defaults.

use hull_evm::{Builtin, Word};

use crate::limits::deep_node;
use crate::{Injection, Names, Number, Span, Symbol, TypeId, Types, yul};

/// A Hull program, in one language whichever compiler wrote it.
///
/// Running an object means running the statements of its [`Code`]: the text reader spells out the entry
/// calls that the Haskell compiler leaves implicit, and lifts functions out of blocks.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Its strings.
    pub names: Names,
    /// Its types.
    pub types: Types,
    /// The compiler revision that wrote it. Text does not say.
    pub upstream_commit: Option<String>,
    /// The top-level functions that start a program without objects. Text does not say.
    pub entry_points: Vec<Symbol>,
    /// Functions that every object sees.
    pub functions: Vec<Function>,
    /// The outermost objects. Contract `C` is the object `CDeploy` holding the object `C`.
    pub objects: Vec<Object>,
    /// Whether it was read from solcore-rs text, where an empty `for` header may hide a statement.
    pub from_lossy_text: bool,
    /// Where it was written.
    pub span: Option<Span>,
}

/// Code that becomes one image, and the objects embedded in that image.
pub struct Object {
    /// Its name.
    pub name: Symbol,
    /// Its code.
    pub code: Code,
    /// Its direct children.
    pub inners: Vec<Object>,
    /// Where it was written.
    pub span: Option<Span>,
}
deep_node!(Object { name, code, inners, span });

/// An object's functions and statements. Running off the end succeeds with no data.
#[derive(Clone, Debug, Default)]
pub struct Code {
    /// Functions that only this object sees. They see none of the statements' variables.
    pub functions: Vec<Function>,
    /// What runs. A `return` here gives unit and ends the code.
    pub stmts: Vec<Stmt>,
    /// *Resolved:* the type of each [`Local`] of the statements.
    pub locals: Vec<TypeId>,
    /// Where it was written.
    pub span: Option<Span>,
}

/// A Hull function. The checker does not ask that it ends in a `return`, as the Haskell compiler's need not.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name. A definition outranks a builtin of the same name, except in assembly.
    pub name: Symbol,
    /// Its parameters, which are locals `0..params.len()`.
    pub params: Vec<Param>,
    /// Its result type.
    pub ret: TypeId,
    /// Its statements.
    pub body: Vec<Stmt>,
    /// *Resolved:* the type of each [`Local`].
    pub locals: Vec<TypeId>,
    /// Where it was written.
    pub span: Option<Span>,
}

impl Function {
    /// A function with no span.
    pub fn new(name: Symbol, params: Vec<Param>, ret: TypeId, body: Vec<Stmt>) -> Self {
        Self { name, params, ret, body, locals: Vec::new(), span: None }
    }
}

/// A parameter, which is a mutable copy of its argument.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// Its name and span.
    pub variable: Variable,
    /// Its type.
    pub ty: TypeId,
}

/// One declaration among those of a Hull function, an object's statements or a Yul function.
///
/// Every declaration has a number of its own, shadowed or not. Variables that inline assembly declares
/// outside any Yul function are numbered with those of the Hull code around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Local(pub u32);

/// A Hull function's position in [`Index::functions`](crate::Index::functions).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub u32);

/// A declaration or a use of a variable, in Hull or in Yul.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    /// Its name.
    pub name: Symbol,
    /// *Resolved:* the declaration that it is or means.
    pub local: Local,
    /// Where it was written. Only parameters and Yul names have a span of their own.
    pub span: Option<Span>,
}

impl From<Symbol> for Variable {
    fn from(name: Symbol) -> Self {
        Self { name, local: Local::default(), span: None }
    }
}

/// A statement. `kind.into()` makes one with no span.
pub struct Stmt {
    /// What it does.
    pub kind: StmtKind,
    /// Where it was written.
    pub span: Option<Span>,
}
deep_node!(Stmt { kind, span });

impl From<StmtKind> for Stmt {
    fn from(kind: StmtKind) -> Self {
        Self { kind, span: None }
    }
}

/// What a statement does.
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// Declares a variable, and sets all its words to zero each time it runs.
    Let(Variable, TypeId),
    /// Copies the second expression's value into the first, a variable under any chain of `fst` and `snd`.
    Assign(Box<Expr>, Box<Expr>),
    /// Evaluates an expression of any type and drops its value.
    Expr(Box<Expr>),
    /// Leaves the function.
    Return(Box<Expr>),
    /// Statements in a scope of their own.
    Block(Vec<Stmt>),
    /// A loop.
    For(Box<For>),
    /// Leaves the innermost loop in whose `body` or `post` it stands.
    Break,
    /// Goes on to the `post` of that loop; from its `post`, to its condition.
    Continue,
    /// Runs the first arm that fits, or none.
    Match(Box<Match>),
    /// Inline Yul, in a scope of its own. It may read and assign the word variables around it.
    Assembly(Vec<yul::Stmt>),
    /// Writes this text, at most 32 bytes, [left-aligned](crate::left_aligned) in the word at memory 0,
    /// and reverts with exactly its bytes.
    Revert(Symbol),
    /// Does nothing.
    Comment(Symbol),
}

/// A loop. What `init` declares reaches the rest; `post` and `body` each have a scope of their own.
#[derive(Clone, Debug)]
pub struct For {
    /// Runs once. A `break` or `continue` here belongs to the loop around this one.
    pub init: Vec<Stmt>,
    /// A truth value, tested before each iteration.
    pub cond: Expr,
    /// Runs after each iteration.
    pub post: Vec<Stmt>,
    /// The iteration.
    pub body: Vec<Stmt>,
}

/// A choice among arms.
#[derive(Clone, Debug)]
pub struct Match {
    /// The scrutinee's type.
    pub target: TypeId,
    /// Evaluated once.
    pub scrutinee: Expr,
    /// Tried in order.
    pub arms: Vec<Arm>,
}

/// One arm of a [`Match`].
#[derive(Clone, Debug)]
pub struct Arm {
    /// What it fits.
    pub pattern: Pattern,
    /// Declares a copy of an injection's payload, or for any other pattern of the whole value.
    pub binder: Variable,
    /// What it runs.
    pub body: Vec<Stmt>,
    /// Where the pattern was written.
    pub pattern_span: Option<Span>,
    /// Where the arm was written.
    pub span: Option<Span>,
}

impl Arm {
    /// An arm with no spans.
    pub fn new(pattern: Pattern, binder: Symbol, body: Vec<Stmt>) -> Self {
        Self { pattern, binder: binder.into(), body, pattern_span: None, span: None }
    }
}

/// What an [`Arm`] fits.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// Anything. The name declares nothing; only the arm's binder does.
    Variable(Symbol),
    /// Anything.
    Wildcard,
    /// This word.
    Word(Number),
    /// Values whose tags follow this injection's [`path`](Types::path) through the target.
    Inject(Injection),
}

/// An expression. `kind.into()` makes one with no span, whose type the checker infers.
pub struct Expr {
    /// What it computes.
    pub kind: ExprKind,
    /// Its annotation, or [`TypeId::INFER`]. After checking, its type.
    pub ty: TypeId,
    /// Where it was written.
    pub span: Option<Span>,
}
deep_node!(Expr { kind, ty, span });

impl From<ExprKind> for Expr {
    fn from(kind: ExprKind) -> Self {
        Self { kind, ty: TypeId::INFER, span: None }
    }
}

impl From<Word> for Expr {
    fn from(value: Word) -> Self {
        ExprKind::Word(value.into()).into()
    }
}

impl Expr {
    /// A call of the function or builtin `name`.
    pub fn call(name: Symbol, args: Vec<Expr>) -> Self {
        ExprKind::Call { name, callee: Callee::Unresolved, args }.into()
    }

    /// A use of the variable `name`.
    pub fn variable(name: Symbol) -> Self {
        ExprKind::Variable(name.into()).into()
    }
}

/// What an expression computes. Operands run left to right.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A word.
    Word(Number),
    /// A truth value. Its type is `bool` or `unit + unit`.
    Bool(bool),
    /// `()`
    Unit,
    /// A copy of a variable's value at this moment.
    Variable(Variable),
    /// A pair.
    Pair(Box<Expr>, Box<Expr>),
    /// The left side of a pair.
    Fst(Box<Expr>),
    /// The right side of a pair.
    Snd(Box<Expr>),
    /// `inl`, `inr` or `in(k)`.
    Inject {
        /// Which one.
        injection: Injection,
        /// The type of the result.
        target: TypeId,
        /// The payload.
        value: Box<Expr>,
    },
    /// A call.
    Call {
        /// The name called.
        name: Symbol,
        /// *Resolved:* what the name means.
        callee: Callee,
        /// The arguments.
        args: Vec<Expr>,
    },
    /// Evaluates the condition and then one branch.
    If {
        /// The type of both branches.
        target: TypeId,
        /// A truth value.
        cond: Box<Expr>,
        /// The result if it is true.
        then: Box<Expr>,
        /// The result if it is false.
        otherwise: Box<Expr>,
    },
}

/// What a name called from Hull means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// Not yet checked. Never in a [`Checked`](crate::Checked).
    Unresolved,
    /// A builtin other than `datasize` and `dataoffset`. Each argument is one word, as is the result if
    /// there is one: a comparison's 0 or 1 is already a truth value's representation.
    Builtin(Builtin),
    /// Gives its one word back.
    Identity,
    /// A Hull function.
    Function(FunctionId),
}

impl Callee {
    /// The names that Hull has for builtins besides their Yul names.
    pub const ALIASES: &[(&str, Self)] = &[
        ("primAddWord", Self::Builtin(Builtin::Add)),
        ("integerAdd", Self::Builtin(Builtin::Add)),
        ("subWord", Self::Builtin(Builtin::Sub)),
        ("integerSub", Self::Builtin(Builtin::Sub)),
        ("mulWord", Self::Builtin(Builtin::Mul)),
        ("integerMul", Self::Builtin(Builtin::Mul)),
        ("bandWord", Self::Builtin(Builtin::And)),
        ("borWord", Self::Builtin(Builtin::Or)),
        ("bxorWord", Self::Builtin(Builtin::Xor)),
        ("bnotWord", Self::Builtin(Builtin::Not)),
        ("primEqWord", Self::Builtin(Builtin::Eq)),
        ("integerEq", Self::Builtin(Builtin::Eq)),
        ("integerLt", Self::Builtin(Builtin::Lt)),
        ("gtWord", Self::Builtin(Builtin::Gt)),
        ("wordToInteger", Self::Identity),
        ("wordFromInteger", Self::Identity),
    ];

    /// What `name` means in Hull when no function has it.
    pub fn predefined(name: &str) -> Option<Self> {
        match Builtin::from_name(name) {
            Some(builtin) => (!builtin.names_object()).then_some(Self::Builtin(builtin)),
            None => Self::ALIASES.iter().find(|(alias, _)| *alias == name).map(|&(_, callee)| callee),
        }
    }
}
