//! Hull and Yul syntax trees, their JSON and text forms, and the checker.
//!
//! [`import`] turns the bytes of a `hull.json` or `main.hull` into a [`Checked`] program, in which every
//! expression is typed and every name resolved. A [`Program`] built by hand becomes one through [`check`].
//! [`CodeImages`] holds a backend's bytecode to the same program's objects.
//!
//! ```
//! let text = "function double (x : word) -> word {\n  return add(x, x)\n}\n";
//! let program = hull_ir::import("double.hull", text.as_bytes())?;
//! let again = hull_ir::import("double.json", program.to_json().as_bytes())?;
//! assert_eq!(again.to_text(), text);
//!
//! let error = hull_ir::import("bad.hull", b"function f () -> word { return () }").unwrap_err();
//! assert_eq!(error.to_string(), "bad.hull:1:32: expected `word`, found `unit`");
//! # Ok::<(), hull_ir::Error>(())
//! ```

mod check;
mod checked;
mod error;
mod images;
mod input;
mod json;
mod limits;
mod literal;
mod names;
mod text;
mod tree;
mod types;
pub mod yul;

pub use check::check;
pub use checked::{Checked, Index};
pub use error::{Diagnostic, Error, ErrorKind, Place, SourceRange};
pub use images::{Backend, CodeImage, CodeImages, Embed};
pub use input::{import, read};
pub use json::SCHEMA;
pub use limits::{MAX_DEPTH, MAX_FILE_BYTES, MAX_TOKENS, MAX_TYPE_NODES, MAX_WIDTH, deeper};
pub use literal::{Number, left_aligned};
pub use names::{Names, Span, Symbol};
pub use tree::{
    Arm, Callee, Code, Expr, ExprKind, For, Function, FunctionId, Local, Match, Object, Param, Pattern,
    Program, Stmt, StmtKind, Variable,
};
pub use types::{Injection, Shape, SumPath, Type, TypeId, Types};
