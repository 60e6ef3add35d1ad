//! Rules for Hull expressions.

use hull_evm::Builtin;

use super::Checker;
use crate::error::counted;
use crate::{Callee, Expr, ExprKind, Injection, Shape, Span, Symbol, Type, TypeId};

impl Checker<'_> {
    pub(super) fn fits(&self, expected: TypeId, found: TypeId) -> bool {
        self.types.same_layout(expected, found) || expected == TypeId::INFER || found == TypeId::INFER
    }

    pub(super) fn expect(&mut self, expr: &mut Expr, expected: TypeId) {
        let found = self.expr(expr, expected);
        if !self.fits(expected, found) {
            let is_recursive = |ty| matches!(self.types.get(ty), Type::NamedRef(_));
            let note = if is_recursive(expected) || is_recursive(found) {
                ": a recursive type's bare name is one word, and is never unfolded"
            } else {
                ""
            };
            self.report(
                expr.span,
                format!("expected {}, found {}{note}", self.show(expected), self.show(found)),
            );
        }
    }

    pub(super) fn condition(&mut self, expr: &mut Expr) {
        let found = self.expr(expr, TypeId::INFER);
        if found != TypeId::INFER && !self.types.is_truth_value(found) {
            self.report(expr.span, format!("expected `bool` or `(unit + unit)`, found {}", self.show(found)));
        }
    }

    /// Infers the type and holds the annotation to it. `hint` is the type that the context wants, or as
    /// much of it as is known: it only settles whether a truth value is `bool` or `unit + unit`.
    pub(super) fn expr(&mut self, expr: &mut Expr, hint: TypeId) -> TypeId {
        self.nested(expr.span, TypeId::INFER, |this| {
            if expr.ty == TypeId::INFER {
                expr.ty = this.infer(expr, hint);
                return expr.ty;
            }
            let annotated = this.annotation("ty", expr.ty, expr.span);
            let inferred = this.infer(expr, annotated);
            if !this.fits(annotated, inferred) {
                let (annotated, inferred) = (this.show(annotated), this.show(inferred));
                this.report(expr.span, format!("this is annotated {annotated}, but its type is {inferred}"));
            }
            inferred
        })
    }

    fn infer(&mut self, expr: &mut Expr, hint: TypeId) -> TypeId {
        let span = expr.span;
        match &mut expr.kind {
            ExprKind::Word(_) => TypeId::WORD,
            ExprKind::Bool(_) => self.truth_type(hint, TypeId::BOOL),
            ExprKind::Unit => TypeId::UNIT,
            ExprKind::Variable(variable) => self.variable(variable, span),
            ExprKind::Pair(left, right) => self.pair(left, right, hint, span),
            ExprKind::Fst(pair) => self.sides("fst", pair, Type::Product(hint, TypeId::INFER)).0,
            ExprKind::Snd(pair) => self.sides("snd", pair, Type::Product(TypeId::INFER, hint)).1,
            ExprKind::Inject { injection, target, value } => {
                let target = self.annotation("target", *target, span);
                let payload = self.payload(target, *injection, span);
                self.within("value", |this| this.expect(value, payload));
                target
            }
            ExprKind::Call { name, callee, args } => {
                *callee = self.callee(*name, span);
                self.call(*name, *callee, args, hint, span)
            }
            ExprKind::If { target, cond, then, otherwise } => {
                let target = self.annotation("target", *target, span);
                self.within("cond", |this| this.condition(cond));
                self.within("thenExpr", |this| this.expect(then, target));
                self.within("elseExpr", |this| this.expect(otherwise, target));
                target
            }
        }
    }

    fn truth_type(&self, hint: TypeId, default: TypeId) -> TypeId {
        if self.types.is_truth_value(hint) { hint } else { default }
    }

    fn pair(&mut self, left: &mut Expr, right: &mut Expr, hint: TypeId, span: Option<Span>) -> TypeId {
        let hints = match self.types.shape(hint) {
            Shape::Product(left, right) => (left, right),
            _ => (TypeId::INFER, TypeId::INFER),
        };
        let left = self.within("left", |this| this.expr(left, hints.0));
        let right = self.within("right", |this| this.expr(right, hints.1));
        if left == TypeId::INFER || right == TypeId::INFER {
            return TypeId::INFER;
        }
        let ty = self.types.intern(Type::Product(left, right));
        if self.type_problem(ty).is_some() { self.refuse_type(ty, span) } else { ty }
    }

    fn sides(&mut self, projection: &str, pair: &mut Expr, hint: Type) -> (TypeId, TypeId) {
        let may_use_hint = matches!(pair.kind, ExprKind::Pair(..) | ExprKind::Fst(_) | ExprKind::Snd(_));
        let hint =
            if may_use_hint && pair.ty == TypeId::INFER { self.types.intern(hint) } else { TypeId::INFER };
        let found = self.within("value", |this| this.expr(pair, hint));
        if let Shape::Product(left, right) = self.types.shape(found) {
            return (left, right);
        }
        if found != TypeId::INFER {
            self.report(pair.span, format!("`{projection}` takes a pair, not {}", self.show(found)));
        }
        (TypeId::INFER, TypeId::INFER)
    }

    /// The type that `injection` carries in `target`.
    pub(super) fn payload(&mut self, target: TypeId, injection: Injection, span: Option<Span>) -> TypeId {
        if target == TypeId::INFER {
            return target;
        }
        self.types.path(target, injection).map(|path| path.payload).unwrap_or_else(|| {
            self.report(span, format!("{} has no alternative `{injection}`", self.show(target)));
            TypeId::INFER
        })
    }

    fn callee(&mut self, name: Symbol, span: Option<Span>) -> Callee {
        let defined = self.functions.find(name).map(Callee::Function);
        defined.or_else(|| Callee::predefined(&self.names[name])).unwrap_or_else(|| {
            self.unknown_function(name, span);
            Callee::Unresolved
        })
    }

    #[cold]
    pub(super) fn unknown_function(&mut self, name: Symbol, span: Option<Span>) {
        let shown = self.name(name);
        let message = match &self.names[name] {
            "datasize" | "dataoffset" => format!("{shown} can be called only in assembly"),
            "setimmutable" | "loadimmutable" | "linkersymbol" => {
                format!("{shown} needs a linker, and has no meaning in Hull")
            }
            "pc" => format!("{shown} depends on the bytecode, and has no meaning in Hull"),
            "difficulty" => format!("{shown} is called `prevrandao` since the Paris fork"),
            _ if self.functions.find(name).is_some() => {
                format!("{shown} is a Hull function: assembly calls it with `usr$` before its name")
            }
            _ => format!("the function {shown} is not defined"),
        };
        self.report(span, message);
    }

    pub(super) fn arity(&mut self, name: Symbol, takes: usize, given: usize, span: Option<Span>) {
        if takes != given {
            let (name, takes) = (self.name(name), counted(takes, "argument"));
            self.report(span, format!("{name} takes {takes}, but is given {given}"));
        }
    }

    fn call(
        &mut self,
        name: Symbol,
        callee: Callee,
        args: &mut [Expr],
        hint: TypeId,
        span: Option<Span>,
    ) -> TypeId {
        let (takes, ret) = match callee {
            Callee::Unresolved => (args.len(), TypeId::INFER),
            Callee::Identity => (1, TypeId::WORD),
            Callee::Builtin(it) if it.is_comparison() => (it.arity(), self.truth_type(hint, TypeId::FLAG)),
            Callee::Builtin(it) => (it.arity(), if it.results() == 0 { TypeId::UNIT } else { TypeId::WORD }),
            Callee::Function(id) => {
                let signature = &self.signatures[id.0 as usize];
                (signature.params.len(), signature.ret)
            }
        };
        self.arity(name, takes, args.len(), span);
        let typed = takes == args.len();
        self.each("args", args.iter_mut().enumerate(), |this, (position, arg)| match callee {
            Callee::Builtin(Builtin::IsZero) if typed => this.condition(arg),
            Callee::Builtin(_) | Callee::Identity if typed => this.expect(arg, TypeId::WORD),
            Callee::Function(id) if typed => {
                let first = this.signatures[id.0 as usize].params.start;
                this.expect(arg, this.param_types[first + position]);
            }
            _ => this.expect(arg, TypeId::INFER),
        });
        // A result type that was refused has been reported at the definition.
        if self.type_problem(ret).is_some() { TypeId::INFER } else { ret }
    }
}
