//! Parsing Hull statements.

use super::lexer::{Kind, block_comments};
use super::parser::{Dialect, Parsed, Parser};
use crate::{Arm, Expr, ExprKind, For, Injection, Match, Pattern, Stmt, StmtKind};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Parsed<Vec<Stmt>> {
        self.expect("{")?;
        let mut stmts = Vec::new();
        loop {
            self.comments(&mut stmts);
            if self.eat("}") {
                return Ok(stmts);
            }
            if !self.at("function") {
                stmts.push(self.stmt()?);
            } else if self.in_function {
                self.nested(Self::function)?;
            } else {
                self.function()?;
            }
        }
    }

    /// Adds the `/* */` comments before the current token, which are statements.
    fn comments(&mut self, stmts: &mut Vec<Stmt>) {
        if !self.token.after_comment {
            return;
        }
        for (start, comment) in block_comments(self.source, self.token) {
            if !self.count_token() {
                return;
            }
            let inside = &comment[2..comment.len() - 2];
            let inside = inside.strip_prefix(' ').unwrap_or(inside);
            let text = self.as_printed(inside.strip_suffix(' ').unwrap_or(inside));
            let span = Some(self.span_of(start..start + comment.len()));
            stmts.push(Stmt { kind: StmtKind::Comment(self.names.intern(&text)), span });
        }
    }

    fn stmt(&mut self) -> Parsed<Stmt> {
        let start = self.token.start;
        let kind = self.nested(Self::stmt_kind)?;
        Ok(Stmt { kind, span: self.span_from(start) })
    }

    fn stmt_kind(&mut self) -> Parsed<StmtKind> {
        Ok(match self.token.text {
            "{" => {
                if self.in_header && self.dialect == Dialect::Rust && self.at_bare_braces() {
                    self.losses.push(self.span_of(self.token.start..self.token.start + 2));
                }
                StmtKind::Block(self.block()?)
            }
            "let" => {
                self.advance();
                let variable = self.declaration()?;
                self.expect(":")?;
                StmtKind::Let(variable, self.ty()?)
            }
            "return" => self.return_stmt()?,
            "break" => self.just(StmtKind::Break),
            "continue" => self.just(StmtKind::Continue),
            "for" => StmtKind::For(Box::new(self.for_loop()?)),
            "match" => StmtKind::Match(Box::new(self.match_arms()?)),
            "assembly" => {
                self.advance();
                StmtKind::Assembly(self.yul_block()?)
            }
            "revertLit" if self.peek().kind == Kind::String => {
                self.advance();
                StmtKind::Revert(self.string()?)
            }
            _ => {
                let first = Box::new(self.expr()?);
                if self.eat(":=") {
                    StmtKind::Assign(first, Box::new(self.expr()?))
                } else {
                    StmtKind::Expr(first)
                }
            }
        })
    }

    /// Skips a one-word construct and gives what it means.
    pub(super) fn just<T>(&mut self, meaning: T) -> T {
        self.advance();
        meaning
    }

    /// solcore-rs prints a call of the builtin as `return(a, b)`, and the statement as `return (a, b)`.
    fn return_stmt(&mut self) -> Parsed<StmtKind> {
        let start = self.advance().start;
        let is_call = self.dialect == Dialect::Rust && self.at("(") && self.token.is_attached();
        let value = self.expr()?;
        Ok(match value.kind {
            ExprKind::Pair(offset, size) if is_call => {
                let call = Expr::call(self.names.intern("return"), vec![*offset, *size]);
                StmtKind::Expr(Box::new(Expr { span: self.span_from(start), ..call }))
            }
            _ => StmtKind::Return(Box::new(value)),
        })
    }

    fn at_bare_braces(&self) -> bool {
        self.source[self.token.start..].starts_with("{}")
    }

    fn for_loop(&mut self) -> Parsed<For> {
        self.advance();
        let outside = std::mem::replace(&mut self.in_header, true);
        let init = self.between("(", ";", |this| this.loop_part(";"))?;
        let cond = self.expr()?;
        let post = self.between(";", ")", |this| this.loop_part(")"))?;
        self.in_header = outside;
        let body = if self.at("{") { self.block()? } else { vec![self.stmt()?] };
        Ok(For { init, cond, post, body })
    }

    /// The braces around a header's statements are no block: what an `init` declares reaches the loop.
    fn loop_part(&mut self, close: &str) -> Parsed<Vec<Stmt>> {
        if self.at("{") {
            return self.block();
        }
        let mut stmts = Vec::new();
        self.comments(&mut stmts);
        if stmts.is_empty() || !self.at(close) {
            stmts.push(self.stmt()?);
        }
        Ok(stmts)
    }

    fn match_arms(&mut self) -> Parsed<Match> {
        self.advance();
        let target = self.target()?;
        let scrutinee = self.expr()?;
        self.expect("with")?;
        Ok(Match { target, scrutinee, arms: self.braced(Self::arm)? })
    }

    fn arm(&mut self) -> Parsed<Arm> {
        let start = self.token.start;
        let pattern = match self.token.text {
            "inl" => self.just(Pattern::Inject(Injection::Left)),
            "inr" => self.just(Pattern::Inject(Injection::Right)),
            "in" if self.peek().text == "(" => Pattern::Inject(self.nth()?),
            "_" => self.just(Pattern::Wildcard),
            _ if self.token.kind == Kind::Number => Pattern::Word(self.number()?),
            _ => Pattern::Variable(self.name("a pattern or `}`")?),
        };
        let pattern_span = self.span_from(start);
        let binder = self.declaration()?;
        self.expect("=>")?;
        let body = self.block()?;
        Ok(Arm { pattern, binder, body, pattern_span, span: self.span_from(start) })
    }
}
