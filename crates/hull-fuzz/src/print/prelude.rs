//! The operators of a program without std. The compiler finds them by name.

use std::collections::BTreeSet;

use super::{Lines, Printer};
use crate::source::{Family, Head, Operator, Stmt, Ty, statements};

impl Printer<'_> {
    /// A definition of each operator that the program uses, and the names to export.
    pub(super) fn prelude(&self) -> (Lines, Vec<String>) {
        let mut used = BTreeSet::new();
        used.extend(self.program.expressions().filter_map(|expr| match expr.head {
            Head::Operator(operator) => Some(operator),
            _ => None,
        }));
        let all_statements = self.program.definitions().flat_map(|function| statements(&function.body));
        used.extend(all_statements.filter_map(|stmt| match stmt {
            Stmt::Assign { operator, .. } => *operator,
            _ => None,
        }));
        let exports =
            used.iter().map(|operator| operator.row()).map(|row| row.class.unwrap_or(row.function).into());
        (used.iter().flat_map(|&operator| self.operator(operator)).collect(), exports.collect())
    }

    fn operator(&self, operator: Operator) -> Lines {
        let row = operator.row();
        let signature = |operand: &str| {
            let parameters =
                [format!("l: {operand}"), format!("r: {operand}")][..row.builtin.arity()].join(", ");
            self.signature(
                row.function,
                &parameters,
                "",
                if operator.is_arithmetic() { operand } else { "bool" },
            )
        };
        let compute = format!("assembly {{ l := {}(l, r) }}", row.builtin);
        let (if_zero, otherwise) = (row.negated, !row.negated);
        let body = match (row.family, operator) {
            (Family::Arithmetic, _) => format!("{compute} return l;"),
            (Family::Comparison, _) => self.pick(
                format!("{compute} match l {{ | 0 => return {if_zero}; | _ => return {otherwise}; }}"),
                format!("{compute} match (l) {{ case 0 {{ return {if_zero}; }} default {{ return {otherwise}; }} }}"),
            ),
            (_, Operator::And) => "return l ? r : false;".into(),
            (_, Operator::Or) => "return l ? true : r;".into(),
            _ => "return l ? false : true;".into(),
        };
        let definition =
            format!("{} {{ {body} }}", signature(if row.family == Family::Logic { "bool" } else { "word" }));
        let Some(class) = row.class else { return vec![definition] };
        vec![
            format!("{} {{ {}; }}", self.class_header(class, None), signature("ty")),
            format!("{} {{ {definition} }}", self.instance_header(class, &Ty::Word, None)),
        ]
    }
}
