//! Hull and Yul syntax trees, their JSON and text forms, and the checker.

mod checked;
mod error;
mod images;
mod limits;
mod literal;
mod names;
mod tree;
mod types;
pub mod yul;

pub use checked::{Checked, Index};
pub use error::{Diagnostic, Error, ErrorKind, Place, SourceRange};
pub use images::{Backend, CodeImage, CodeImages, Embed};
pub use limits::{MAX_DEPTH, MAX_FILE_BYTES, MAX_TYPE_NODES, MAX_WIDTH, deeper};
pub use literal::{Number, left_aligned};
pub use names::{Names, Span, Symbol};
pub use tree::{
    Arm, Callee, Code, Expr, ExprKind, For, Function, FunctionId, Local, Match, Object, Param, Pattern,
    Program, Stmt, StmtKind, Variable,
};
pub use types::{Injection, Shape, SumPath, Type, TypeId, Types};

/// Reads and checks the contents of a Hull file, JSON or text. `file` names it in errors and text spans.
pub fn import(_file: &str, _bytes: &[u8]) -> Result<Checked, Error> {
    todo!()
}

/// Reads the contents of a Hull file, JSON or text, without checking the program.
pub fn read(_file: &str, _bytes: &[u8]) -> Result<Program, Error> {
    todo!()
}

/// Checks a program, infers its missing types and resolves its names.
pub fn check(_program: Program) -> Result<Checked, Error> {
    todo!()
}

impl Checked {
    /// The program as compact `solcore-rs.hull.v1` JSON and a newline.
    pub fn to_json(&self) -> String {
        todo!()
    }
}

impl Program {
    /// The program as Hull text, in solcore-rs's dialect.
    pub fn to_text(&self) -> String {
        todo!()
    }

    /// Whether it came from solcore-rs text with a lone `{}` in a `for` header, which may hide a statement.
    pub fn may_have_lost_statements(&self) -> bool {
        todo!()
    }

    /// Refuses the program if the Yul that the same compiler run emitted (one text for each outermost
    /// object) shows a statement behind a lone `{}`. Does nothing unless
    /// [`may_have_lost_statements`](Self::may_have_lost_statements).
    pub fn check_against_yul(&self, _file: &str, _yul: &[u8]) -> Result<(), Error> {
        todo!()
    }
}
