//! Which programs a compiler takes, learnt by showing it the smallest ones.

use std::time::Duration;

use hull_artifact::{FailureKind, Toolchain};
use hull_evm::Word;

use super::FuzzError;
use super::trial::Build;
use crate::generate::Dialect;
use crate::print::Syntax;
use crate::source::{Call, Expr, Function, Head, Name, Operator, Program, Stmt, Ty, Value};

/// A compiler that has not refused a program by then is taken to accept its syntax.
const PROBE_TIME: Duration = Duration::from_secs(3);

/// The first syntax in which the compiler does not refuse a program, with std or without. A
/// compiler that crashes or hangs has refused nothing: the campaign is what reports that.
pub(super) fn probe(toolchain: &Toolchain) -> Result<Dialect, FuzzError> {
    let mut syntaxes = Syntax::ALL;
    syntaxes.sort_by_key(|syntax| !toolchain.main_file().ends_with(syntax.extension()));
    let mut first_refusal = None;
    for syntax in syntaxes {
        let mut takes = |standard| -> Result<bool, FuzzError> {
            let build = Build::new(toolchain, smallest(standard).print(syntax), &[], PROBE_TIME)?;
            let refusal =
                build.compilation.program.err().filter(|failure| failure.kind == FailureKind::Refusal);
            let taken = refusal.is_none();
            first_refusal = first_refusal.take().or(refusal);
            Ok(taken)
        };
        let dialect = Dialect { syntax, without_std: takes(false)?, with_std: takes(true)? };
        if dialect.with_std || dialect.without_std {
            return Ok(dialect);
        }
    }
    Err(FuzzError::NoSyntax(first_refusal.map(|refusal| refusal.message).unwrap_or_default()))
}

/// A contract whose one method doubles a word.
fn smallest(standard: bool) -> Program {
    let (name, input) = (Name(0), Name(1));
    let doubled = Expr::new(Head::Operator(Operator::Add), [Expr::variable(input), Expr::variable(input)]);
    let (parameters, body) = (vec![(input, Ty::Word)], vec![Stmt::Return(doubled)]);
    let function = Function { name, member: true, bound: None, parameters, result: Ty::Word, body };
    let call =
        Call { function: name, arguments: vec![Value::word(Word::ONE)], value: Word::ZERO, persists: false };
    Program { standard, functions: vec![function], runs: vec![vec![call]], ..Program::default() }
}
