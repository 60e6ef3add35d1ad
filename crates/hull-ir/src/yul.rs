//! The syntax tree of inline Yul.
//!
//! Fields marked *resolved* are written by [`check`](crate::check). Every list of statements is a scope,
//! but what a loop's `init` declares reaches the whole loop. Arguments run right to left.

use hull_evm::{Builtin, ObjectId, Word};

use crate::limits::deep_node;
use crate::{Number, Span, Symbol, Variable};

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

impl Stmt {
    /// Calls `each` on every list of statements directly inside this one.
    pub(crate) fn for_each_block<'a>(&'a self, mut each: impl FnMut(&'a [Stmt])) {
        match &self.kind {
            StmtKind::Block(body) | StmtKind::If(_, body) => each(body),
            StmtKind::Function(function) => each(&function.body),
            StmtKind::For(it) => [&it.init, &it.post, &it.body].into_iter().for_each(|part| each(part)),
            StmtKind::Switch(it) => {
                it.cases.iter().map(|case| &case.body).chain(&it.default).for_each(|body| each(body));
            }
            _ => {}
        }
    }
}

/// What a statement does.
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// A nested scope.
    Block(Vec<Stmt>),
    /// Declares variables, which are zero if there is no expression. The expression does not see them.
    Let(Vec<Variable>, Option<Expr>),
    /// Assigns each of the expression's results to one of the variables, which all differ.
    Assign(Vec<Variable>, Expr),
    /// Evaluates an expression that has no results.
    Expr(Expr),
    /// Runs the statements unless the expression is zero.
    If(Expr, Vec<Stmt>),
    /// A loop.
    For(Box<For>),
    /// A choice among cases.
    Switch(Box<Switch>),
    /// Defines a function for the whole of its block. Running it does nothing.
    Function(Box<Function>),
    /// Leaves the innermost Yul function.
    Leave,
    /// Leaves the innermost Yul loop. Only in a loop's `body`.
    Break,
    /// Goes on to the `post` of that loop.
    Continue,
}

/// A loop.
#[derive(Clone, Debug)]
pub struct For {
    /// Runs once.
    pub init: Vec<Stmt>,
    /// The loop ends when this is zero.
    pub cond: Expr,
    /// Runs after each iteration.
    pub post: Vec<Stmt>,
    /// The iteration.
    pub body: Vec<Stmt>,
}

/// A choice among cases.
#[derive(Clone, Debug)]
pub struct Switch {
    /// Evaluated once.
    pub value: Expr,
    /// No two have the same value.
    pub cases: Vec<Case>,
    /// Runs if no case does.
    pub default: Option<Vec<Stmt>>,
}

/// One case of a [`Switch`].
#[derive(Clone, Debug)]
pub struct Case {
    /// The value that selects it.
    pub literal: Literal,
    /// What it runs.
    pub body: Vec<Stmt>,
    /// Where it was written.
    pub span: Option<Span>,
}

/// A Yul function's position in [`Index::yul_functions`](crate::Index::yul_functions).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub u32);

/// A Yul function. It sees no variable but its own.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name, which outranks a builtin's.
    pub name: Symbol,
    /// Its parameters, which are its first locals.
    pub params: Vec<Variable>,
    /// Its results, which are the next locals and start at zero.
    pub rets: Vec<Variable>,
    /// Its statements.
    pub body: Vec<Stmt>,
    /// *Resolved:* its number.
    pub id: FunctionId,
    /// *Resolved:* how many [`Local`](crate::Local)s it has, all words.
    pub locals: usize,
    /// Where its name was written.
    pub name_span: Option<Span>,
}

impl Function {
    /// A function with no span.
    pub fn new(name: Symbol, params: Vec<Variable>, rets: Vec<Variable>, body: Vec<Stmt>) -> Self {
        Self { name, params, rets, body, id: FunctionId::default(), locals: 0, name_span: None }
    }
}

/// An expression. `kind.into()` makes one with no span.
pub struct Expr {
    /// What it computes.
    pub kind: ExprKind,
    /// Where it was written.
    pub span: Option<Span>,
}
deep_node!(Expr { kind, span });

impl From<ExprKind> for Expr {
    fn from(kind: ExprKind) -> Self {
        Self { kind, span: None }
    }
}

impl From<Word> for Expr {
    fn from(value: Word) -> Self {
        ExprKind::Literal(Literal::Number(value.into())).into()
    }
}

impl Expr {
    /// A call of the function or builtin `name`. Hull's function `f` is named `usr$f`.
    pub fn call(name: Symbol, args: Vec<Expr>) -> Self {
        ExprKind::Call { name, name_span: None, callee: Callee::Unresolved, args }.into()
    }

    /// A use of the variable `name`.
    pub fn variable(name: Symbol) -> Self {
        ExprKind::Variable(name.into()).into()
    }
}

/// What an expression computes.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A constant.
    Literal(Literal),
    /// A Yul variable, or a Hull variable that is a word.
    Variable(Variable),
    /// A call.
    Call {
        /// The name called.
        name: Symbol,
        /// Where the name was written.
        name_span: Option<Span>,
        /// *Resolved:* what the name means.
        callee: Callee,
        /// The arguments, one word each.
        args: Vec<Expr>,
    },
}

/// What a name called from Yul means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// Not yet checked. Never in a [`Checked`](crate::Checked).
    Unresolved,
    /// A builtin other than `datasize` and `dataoffset`.
    Builtin(Builtin),
    /// `datasize` or `dataoffset` of the object that holds this code, or of a direct child. The call's one
    /// argument is the object's name, and is not evaluated.
    Object(Builtin, ObjectId),
    /// A Yul function.
    Function(FunctionId),
    /// A Hull function whose parameters are words and whose result is a word or unit.
    Hull(crate::FunctionId),
}

/// A constant. [`Literal::value`] gives its word.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    /// A decimal or hexadecimal number.
    Number(Number),
    /// 1 or 0.
    Bool(bool),
    /// A string, left-aligned in its word.
    String {
        /// As written, with its quotes and escapes.
        spelling: Symbol,
        /// *Resolved:* its word.
        value: Word,
    },
}

impl Literal {
    /// The string written as `spelling`, quotes and escapes included.
    pub fn string(spelling: Symbol) -> Self {
        Self::String { spelling, value: Word::ZERO }
    }

    /// Its word, once checked.
    pub fn value(&self) -> Word {
        match *self {
            Self::Number(Number { value, .. }) | Self::String { value, .. } => value,
            Self::Bool(value) => hull_evm::word::flag(value),
        }
    }
}
