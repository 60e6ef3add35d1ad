//! Printing inline Yul.

use super::print::Printer;
use crate::yul::{Expr, ExprKind, Literal, Stmt, StmtKind};
use crate::{Variable, deeper};

const KEYWORDS: &[&str] = &[
    "break", "case", "continue", "default", "false", "for", "function", "if", "leave", "let", "switch",
    "true",
];

impl Printer<'_> {
    pub(super) fn yul_block(&mut self, stmts: &[Stmt]) -> &mut Self {
        self.braced(stmts, Self::yul_stmt)
    }

    fn yul_stmt(&mut self, stmt: &Stmt) -> &mut Self {
        match &stmt.kind {
            StmtKind::Block(body) => self.yul_block(body),
            StmtKind::Let(names, None) => self.put("let ").yul_names(names),
            StmtKind::Let(names, Some(init)) => self.put("let ").yul_names(names).put(" := ").yul_expr(init),
            StmtKind::Assign(names, value) => self.yul_names(names).put(" := ").yul_expr(value),
            StmtKind::Expr(value) => self.yul_expr(value),
            StmtKind::If(cond, body) => self.put("if ").yul_expr(cond).put(" ").yul_block(body),
            StmtKind::For(it) => {
                self.put("for ").yul_block(&it.init).put(" ").yul_expr(&it.cond);
                self.put(" ").yul_block(&it.post).put(" ").yul_block(&it.body)
            }
            StmtKind::Switch(it) => self
                .put("switch ")
                .yul_expr(&it.value)
                .lines(&it.cases, |this, case| {
                    this.put("case ").literal(&case.literal).put(" ").yul_block(&case.body)
                })
                .lines(it.default.as_slice(), |this, body| this.put("default ").yul_block(body)),
            StmtKind::Function(it) => {
                self.put("function ").name(it.name, KEYWORDS).put("(").yul_names(&it.params);
                self.put(if it.rets.is_empty() { ")" } else { ") -> " }).yul_names(&it.rets);
                self.put(" ").yul_block(&it.body)
            }
            StmtKind::Leave => self.put("leave"),
            StmtKind::Break => self.put("break"),
            StmtKind::Continue => self.put("continue"),
        }
    }

    fn yul_names(&mut self, names: &[Variable]) -> &mut Self {
        self.separated(names, |this, variable| this.name(variable.name, KEYWORDS))
    }

    fn yul_expr(&mut self, expr: &Expr) -> &mut Self {
        deeper(|| match &expr.kind {
            ExprKind::Literal(literal) => self.literal(literal),
            ExprKind::Variable(variable) => self.name(variable.name, KEYWORDS),
            ExprKind::Call { name, args, .. } => {
                self.name(*name, KEYWORDS).put("(").separated(args, Self::yul_expr).put(")")
            }
        })
    }

    fn literal(&mut self, literal: &Literal) -> &mut Self {
        let names = self.names;
        match literal {
            Literal::Number(number) => self.put(&number.spelling(names)),
            Literal::Bool(value) => self.put(&value.to_string()),
            Literal::String { spelling, .. } => self.put(&names[*spelling]),
        }
    }
}
