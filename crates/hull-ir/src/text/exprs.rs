//! Parsing Hull expressions and types.

use super::lexer::Kind;
use super::parser::{Dialect, Parsed, Parser};
use crate::{Expr, ExprKind, Injection, Shape, Symbol, Type, TypeId};

impl Parser<'_> {
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        self.nested(|this| {
            let start = this.token.start;
            let kind = this.expr_kind()?;
            Ok(Expr { span: this.span_from(start), ..kind.into() })
        })
    }

    fn expr_kind(&mut self) -> Parsed<ExprKind> {
        Ok(match self.token.text {
            "(" => self.parenthesised()?.kind,
            side @ ("inl" | "inr") if self.peek().text == "<" => {
                self.advance();
                self.inject(if side == "inl" { Injection::Left } else { Injection::Right })?
            }
            "in" if self.at_operator() => self.nth().and_then(|injection| self.inject(injection))?,
            side @ ("fst" | "snd") if self.at_operator() => {
                self.advance();
                (if side == "fst" { ExprKind::Fst } else { ExprKind::Snd })(self.operand()?)
            }
            "if" => self.conditional()?,
            text @ ("true" | "false") if !self.is_variable(text) => self.just(ExprKind::Bool(text == "true")),
            _ if self.token.kind == Kind::Number => ExprKind::Word(self.number()?),
            _ => self.variable_or_call()?,
        })
    }

    /// Whether the current word is an operator rather than a variable that has its name.
    fn at_operator(&self) -> bool {
        let next = self.peek();
        next.text == "(" && next.is_attached() || !self.is_variable(self.token.text)
    }

    /// Newlines separate nothing, yet `x := y` and then the statement `()` is no call of `y`.
    fn variable_or_call(&mut self) -> Parsed<ExprKind> {
        let name = self.name("an expression")?;
        if self.at("(") && (self.token.is_attached() || !self.is_variable(&self.names[name])) {
            return Ok(Expr::call(name, self.list(Self::expr)?).kind);
        }
        Ok(ExprKind::Variable(name.into()))
    }

    /// An operator's operand. The parentheses that the printers put around it are no level of nesting.
    fn operand(&mut self) -> Parsed<Box<Expr>> {
        if self.at("(") { self.parenthesised() } else { self.expr() }.map(Box::new)
    }

    /// `()`, one expression in parentheses, or a tuple.
    fn parenthesised(&mut self) -> Parsed<Expr> {
        let start = self.advance().start;
        if self.eat(")") {
            return Ok(Expr { span: self.span_from(start), ..ExprKind::Unit.into() });
        }
        let first = self.expr()?;
        self.tuple_after(first, start)
    }

    /// Reads on to the closing parenthesis. Tuples nest to the right.
    fn tuple_after(&mut self, first: Expr, start: usize) -> Parsed<Expr> {
        if !self.eat(",") {
            self.expect(")")?;
            return Ok(first);
        }
        let (second_start, second) = (self.token.start, self.expr()?);
        let rest = self.nested(|this| this.tuple_after(second, second_start))?;
        Ok(Expr { span: self.span_from(start), ..ExprKind::Pair(Box::new(first), Box::new(rest)).into() })
    }

    fn conditional(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let (target, cond) = (self.target()?, Box::new(self.expr()?));
        self.expect("then")?;
        let then = self.operand()?;
        self.expect("else")?;
        Ok(ExprKind::If { target, cond, then, otherwise: self.operand()? })
    }

    /// `in(k)`
    pub(super) fn nth(&mut self) -> Parsed<Injection> {
        self.advance();
        self.between("(", ")", |this| {
            let index = this.token.text.parse().map_err(|_| this.unexpected("a whole number below 2^32"))?;
            Ok(this.just(Injection::Nth(index)))
        })
    }

    fn inject(&mut self, injection: Injection) -> Parsed<ExprKind> {
        let target = if self.at("<") { self.target()? } else { self.ty()? };
        Ok(ExprKind::Inject { injection, target, value: self.operand()? })
    }

    /// `<type>`
    pub(super) fn target(&mut self) -> Parsed<TypeId> {
        self.between("<", ">", Self::ty)
    }

    pub(super) fn ty(&mut self) -> Parsed<TypeId> {
        self.chain("+", Type::Sum, |this| this.chain("*", Type::Product, Self::simple_type))
    }

    /// Operands with `operator` between, nested to the right.
    fn chain(
        &mut self,
        operator: &str,
        join: fn(TypeId, TypeId) -> Type,
        operand: impl Fn(&mut Self) -> Parsed<TypeId> + Copy,
    ) -> Parsed<TypeId> {
        let start = self.token.start;
        let left = operand(self)?;
        if !self.eat(operator) {
            return Ok(left);
        }
        let right = self.nested_type(|this| this.chain(operator, join, operand))?;
        Ok(self.types.annotate(join(left, right), self.span_from(start)))
    }

    fn simple_type(&mut self) -> Parsed<TypeId> {
        let start = self.token.start;
        if self.at("(") {
            return self.nested_type(|this| this.between("(", ")", Self::parenthesised_type));
        }
        let primitive = match self.token.text {
            "word" => Some(Type::Word),
            "bool" => Some(Type::Bool),
            "unit" => Some(Type::Unit),
            _ => None,
        };
        if let Some(primitive) = primitive.filter(|_| !self.source[self.token.end()..].starts_with('{')) {
            self.advance();
            return Ok(self.types.annotate(primitive, self.span_from(start)));
        }
        let name = self.name("a type")?;
        // The Haskell dialect has no bare names, so there a space cannot end the type.
        let goes_on = self.token.is_attached() || self.dialect == Dialect::Haskell;
        let written = match primitive {
            _ if goes_on && self.at("(") && self.names[name] == *"sum" => return self.flat_sum(),
            None if goes_on && self.at("{") => self.named_type(name)?,
            None => Type::NamedRef(name),
            Some(primitive) => {
                // Either a type that is called `word`, or a function's body with no space before it.
                let brace = self.token;
                self.named_type(name).unwrap_or_else(|_| {
                    self.token = brace;
                    primitive
                })
            }
        };
        Ok(self.types.annotate(written, self.span_from(start)))
    }

    fn named_type(&mut self, name: Symbol) -> Parsed<Type> {
        self.nested_type(|this| this.between("{", "}", Self::ty)).map(|inner| Type::Named(name, inner))
    }

    /// A type, or a function type's `A, B -> R`.
    fn parenthesised_type(&mut self) -> Parsed<TypeId> {
        let start = self.token.start;
        let mut params = Vec::new();
        if !self.at("->") {
            let first = self.ty()?;
            if !self.at(",") && !self.at("->") {
                return Ok(first);
            }
            params.push(first);
            while self.eat(",") {
                params.push(self.ty()?);
            }
        }
        self.expect("->")?;
        let written = Type::Function(self.types.parameter_list(&params), self.ty()?);
        Ok(self.types.annotate(written, self.span_from(start)))
    }

    /// Haskell's `sum(A, B, C)` as `A + (B + C)`. If `C` is itself a sum, `+ unit` follows it, so that
    /// `in(2)` stops at `C` and not inside it.
    fn flat_sum(&mut self) -> Parsed<TypeId> {
        let mut alternatives =
            self.nested_type(|this| this.between("(", ")", |this| this.separated(Self::ty)))?;
        let last = alternatives.pop_if(|&mut last| !matches!(self.types.shape(last), Shape::Sum(..)));
        let join = |rest, first| self.types.annotate(Type::Sum(first, rest), None);
        Ok(alternatives.into_iter().rfold(last.unwrap_or(TypeId::UNIT), join))
    }
}
