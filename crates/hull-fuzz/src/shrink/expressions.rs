//! Edits of one expression.

use hull_evm::Word;

use super::Subject;
use crate::source::{Expr, Function, Head, Program, Stmt, statements};

/// How many variables are tried in place of an expression.
const VARIABLES_TRIED: usize = 2;

/// An expression, and the way to it.
pub(super) struct Site<'a> {
    pub(super) expr: &'a Expr,
    pub(super) stmt: &'a Stmt,
    block: usize,
    position: usize,
    node: usize,
}

impl Subject {
    /// Every expression, parents first.
    pub(super) fn expression_sites(&self) -> impl Iterator<Item = Site<'_>> {
        self.program.blocks().enumerate().flat_map(|(block, statements)| {
            statements.iter().enumerate().rev().flat_map(move |(position, stmt)| {
                let nodes = stmt.expressions().into_iter().flat_map(Expr::nodes);
                nodes.enumerate().map(move |(node, expr)| Site { expr, stmt, block, position, node })
            })
        })
    }

    pub(super) fn with_expression(&self, site: &Site, replacement: Expr) -> Program {
        self.edited(|program| {
            let Some(block) = program.block_mut(site.block) else { return };
            let mut pending = block[site.position].expressions_mut();
            pending.reverse();
            for _ in 0..site.node {
                let passed = pending.pop();
                pending.extend(passed.into_iter().flat_map(|expr| &mut expr.args));
            }
            if let Some(expr) = pending.pop() {
                *expr = replacement;
            }
        })
    }

    pub(super) fn function_of(&self, stmt: &Stmt) -> Option<&Function> {
        self.program
            .definitions()
            .find(|function| statements(&function.body).any(|own| std::ptr::eq(own, stmt)))
    }
}

/// Returns one of the variables that a result was mixed from, which leaves the others unused.
pub(super) fn simplify_result(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let is_result = |site: &Site| matches!(site.stmt, Stmt::Return(_)) && site.node == 0;
    let site = subject.expression_sites().filter(is_result).nth(site)?;
    let variables = site.expr.nodes().filter(|node| matches!(node.head, Head::Variable(_)));
    Some(variables.map(|variable| subject.with_expression(&site, variable.clone())).collect())
}

/// Puts in an expression's place one of its operands, the value it had, or a variable.
pub(super) fn simplify(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site = subject.expression_sites().filter(|site| !site.expr.args.is_empty()).nth(site)?;
    let children = site.expr.args.iter();
    let grandchildren =
        children.clone().flat_map(|child| &child.args).filter(|grandchild| !grandchild.args.is_empty());
    let value = subject.trace.value(site.expr).and_then(|value| value.literal());
    let literals = value.into_iter().chain([Expr::number(0), Expr::number(1)]);
    let variables =
        subject.function_of(site.stmt).into_iter().flat_map(Function::variables).map(Expr::variable);
    let with = |replacement| subject.with_expression(&site, replacement);
    let variables = variables.map(with).filter(|program| program.check().is_ok()).take(VARIABLES_TRIED);
    Some(children.chain(grandchildren).cloned().chain(literals).map(with).chain(variables).collect())
}

/// Plainer words to try in place of one.
pub(super) fn lower_words(word: Word) -> impl Iterator<Item = Word> {
    [Word::ZERO, Word::ONE, Word::from(2), Word::from(32), Word::ONE << 64]
        .into_iter()
        .filter(move |lower| *lower < word)
}

pub(super) fn lower_literal(subject: &Subject, site: usize) -> Option<Vec<Program>> {
    let site = subject.expression_sites().filter(|site| site.expr.args.is_empty()).nth(site)?;
    let lower: Vec<_> = match &site.expr.head {
        Head::Text(text) => {
            let characters = text.chars().map(|character| Expr::new(Head::Text(character.into()), []));
            let value = subject.trace.value(site.expr).and_then(|value| value.literal());
            [Expr::number(1)].into_iter().chain(value).chain(characters).collect()
        }
        _ => site.expr.as_word().into_iter().flat_map(lower_words).map(Expr::word).collect(),
    };
    Some(lower.into_iter().map(|replacement| subject.with_expression(&site, replacement)).collect())
}
