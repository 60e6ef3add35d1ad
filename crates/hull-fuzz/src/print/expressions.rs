//! Expressions and patterns, which both syntaxes and Yul write alike.

use super::{Printer, Role, commas, number, with_parts};
use crate::source::{Expr, Head, Library, Method, Pattern, Shape};

impl Printer<'_> {
    pub(super) fn expression(&self, expr: &Expr) -> String {
        let args = || expr.args.iter().map(|arg| self.expression(arg));
        let call = |callee: &str| format!("{callee}({})", commas(args()));
        let operand = |index: usize| match (&expr.args[index].head, self.expression(&expr.args[index])) {
            (Head::Operator(_) | Head::Conditional, text) => format!("({text})"),
            (_, text) => text,
        };
        match &expr.head {
            Head::Build(shape) => self.shape(*shape, args()),
            Head::Variable(name) => self.spell(Role::Variable, *name),
            Head::Field(name) => {
                args().fold(self.spell(Role::Field, *name), |field, key| format!("{field}[{key}]"))
            }
            Head::Operator(operator) if expr.args.len() == 1 => {
                format!("{}{}", operator.row().symbol, operand(0))
            }
            Head::Operator(operator) => format!("{} {} {}", operand(0), operator.row().symbol, operand(1)),
            Head::Conditional => format!("{} ? {} : {}", operand(0), operand(1), operand(2)),
            Head::Call(name) => call(&self.spell(Role::Function, *name)),
            Head::Method(class) => {
                call(&format!("{}.{}", self.spell(Role::Class, *class), self.method_name(*class)))
            }
            Head::Library(Library::Length) => call("MemorySize.len"),
            Head::Library(Library::Hash) => format!("toWord({})", call("keccak256_")),
            Head::Library(Library::Concat) => call("concat"),
            Head::Library(Library::FromWord) => format!("to_bytes({})", call("bytes32")),
            Head::Builtin(builtin) => call(builtin.name()),
            Head::Text(text) => format!("{text:?}"),
            Head::Selector(name) => Method::find(&self.methods, *name)
                .map(|method| method.selector)
                .unwrap_or_default()
                .to_string(),
        }
    }

    pub(super) fn pattern(&self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Any => "_".into(),
            Pattern::Bind(name) => self.spell(Role::Variable, *name),
            Pattern::Is(shape, parts) => self.shape(*shape, parts.iter().map(|part| self.pattern(part))),
        }
    }

    fn shape(&self, shape: Shape, parts: impl Iterator<Item = String>) -> String {
        match shape {
            Shape::Word(word) => number(word),
            Shape::Bool(flag) => flag.to_string(),
            Shape::Tuple => format!("({})", commas(parts)),
            Shape::Variant { data, variant } => with_parts(
                format!("{}.{}", self.spell(Role::Data, data), self.spell(Role::Variant, variant)),
                parts,
            ),
        }
    }
}
