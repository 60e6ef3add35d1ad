//! Parsing Yul: inline assembly, and the objects that a Yul backend emits.

use super::lexer::Kind;
use super::parser::{Parsed, Parser};
use crate::yul::{Callee, Case, Expr, ExprKind, For, Function, Literal, Stmt, StmtKind, Switch};
use crate::{Error, Names, Symbol, Variable};

/// An object of a Yul file.
pub(super) struct YulObject {
    /// Its parent's position in the file's pre-order list of objects.
    pub(super) parent: Option<usize>,
    pub(super) name: Symbol,
    pub(super) code: Vec<Stmt>,
}

/// Reads a file of Yul objects, in pre-order.
pub(super) fn read_yul(file: &str, source: &str) -> Result<(Vec<YulObject>, Names), Error> {
    let (mut parser, mut objects) = (Parser::new(file, source), Vec::new());
    loop {
        parser.nested(|it| it.yul_object(None, &mut objects)).map_err(|fault| parser.error(*fault))?;
        if parser.token.kind == Kind::End {
            return Ok((objects, parser.names));
        }
    }
}

/// Whether `source` is Yul: objects, or one block with something in it.
pub(crate) fn is_yul(source: &str) -> bool {
    let mut parser = Parser::new("", source);
    let is_block = parser.yul_block().is_ok_and(|body| !body.is_empty()) && parser.token.kind == Kind::End;
    is_block || read_yul("", source).is_ok()
}

impl Parser<'_> {
    fn yul_object(&mut self, parent: Option<usize>, objects: &mut Vec<YulObject>) -> Parsed<()> {
        self.expect("object")?;
        let name = self.string()?;
        self.expect("{")?;
        self.expect("code")?;
        let position = objects.len();
        objects.push(YulObject { parent, name, code: self.yul_block()? });
        while !self.eat("}") {
            if self.eat("data") {
                self.string()?;
                self.eat("hex");
                self.literal()?;
            } else {
                self.nested(|this| this.yul_object(Some(position), objects))?;
            }
        }
        Ok(())
    }

    pub(super) fn yul_block(&mut self) -> Parsed<Vec<Stmt>> {
        self.braced(|this| {
            let start = this.token.start;
            let kind = this.nested(Self::yul_stmt)?;
            Ok(Stmt { kind, span: this.span_from(start) })
        })
    }

    fn yul_stmt(&mut self) -> Parsed<StmtKind> {
        Ok(match self.token.text {
            "{" => StmtKind::Block(self.yul_block()?),
            "let" => {
                self.advance();
                let names = self.separated(Self::yul_name)?;
                StmtKind::Let(names, self.eat(":=").then(|| self.yul_expr()).transpose()?)
            }
            "if" => {
                self.advance();
                StmtKind::If(self.yul_expr()?, self.yul_block()?)
            }
            "for" => {
                self.advance();
                let (init, cond) = (self.yul_block()?, self.yul_expr()?);
                StmtKind::For(Box::new(For { init, cond, post: self.yul_block()?, body: self.yul_block()? }))
            }
            "switch" if !self.at_assignment() => StmtKind::Switch(Box::new(self.switch()?)),
            "function" => StmtKind::Function(Box::new(self.yul_function()?)),
            "leave" if !self.at_assignment() => self.just(StmtKind::Leave),
            "break" => self.just(StmtKind::Break),
            "continue" => self.just(StmtKind::Continue),
            _ if self.at_assignment() => {
                let names = self.separated(Self::yul_name)?;
                self.expect(":=")?;
                StmtKind::Assign(names, self.yul_expr()?)
            }
            _ => StmtKind::Expr(self.yul_expr()?),
        })
    }

    fn at_assignment(&self) -> bool {
        matches!(self.peek().text, ":=" | ",")
    }

    fn switch(&mut self) -> Parsed<Switch> {
        self.advance();
        let (value, mut cases) = (self.yul_expr()?, Vec::new());
        while self.at("case") {
            let start = self.advance().start;
            cases.push(Case {
                literal: self.literal()?,
                body: self.yul_block()?,
                span: self.span_from(start),
            });
        }
        Ok(Switch { value, cases, default: self.eat("default").then(|| self.yul_block()).transpose()? })
    }

    fn yul_function(&mut self) -> Parsed<Function> {
        self.advance();
        let Variable { name, span: name_span, .. } = self.yul_name()?;
        let params = self.list(Self::yul_name)?;
        let rets = if self.eat("->") { self.separated(Self::yul_name)? } else { Vec::new() };
        Ok(Function { name_span, ..Function::new(name, params, rets, self.yul_block()?) })
    }

    fn yul_name(&mut self) -> Parsed<Variable> {
        let start = self.token.start;
        let name = self.name("a Yul name")?;
        Ok(Variable { span: self.span_from(start), ..name.into() })
    }

    fn yul_expr(&mut self) -> Parsed<Expr> {
        let start = self.token.start;
        let kind = self.nested(|this| {
            if !matches!(this.token.kind, Kind::Word | Kind::QuotedName)
                || this.at("true")
                || this.at("false")
            {
                return this.literal().map(ExprKind::Literal);
            }
            let variable @ Variable { name, span: name_span, .. } = this.yul_name()?;
            if !this.at("(") {
                return Ok(ExprKind::Variable(variable));
            }
            Ok(ExprKind::Call {
                name,
                name_span,
                callee: Callee::Unresolved,
                args: this.list(Self::yul_expr)?,
            })
        })?;
        Ok(Expr { kind, span: self.span_from(start) })
    }

    fn literal(&mut self) -> Parsed<Literal> {
        match (self.token.kind, self.token.text) {
            (Kind::Number, _) => self.number().map(Literal::Number),
            (Kind::String, spelling) => {
                self.advance();
                Ok(Literal::string(self.names.intern(&self.as_printed(spelling))))
            }
            (_, text @ ("true" | "false")) => Ok(self.just(Literal::Bool(text == "true"))),
            _ => Err(self.unexpected("a Yul expression")),
        }
    }
}
