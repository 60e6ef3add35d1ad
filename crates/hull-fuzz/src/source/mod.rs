//! Generated programs as typed trees, and the rules that they keep.

mod check;
mod coverage;
mod feature;
mod interface;
mod operator;
mod tree;
mod typing;
mod walk;

pub(crate) use coverage::is_exhaustive;
pub(crate) use feature::{Feature, Features};
pub(crate) use interface::{CONTRACT, Method, encode};
pub(crate) use operator::{Family, Operator};
pub use tree::Program;
pub(crate) use tree::{
    Arm, BUFFER_BYTES, Block, Call, Class, Data, Expr, Field, Function, Head, Library, Name, Pattern, Shape,
    Stmt, Ty, Value,
};
pub(crate) use typing::takes_count;
pub(crate) use walk::{diverges, expressions, rewrite_expressions, rewrite_statements, statements};
