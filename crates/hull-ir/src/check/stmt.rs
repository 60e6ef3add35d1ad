//! Rules for Hull statements and patterns.

use super::Checker;
use crate::{Arm, Expr, ExprKind, For, Match, Pattern, Stmt, StmtKind, TypeId};

impl Checker<'_> {
    /// Checks statements in a scope of their own.
    pub(super) fn block(&mut self, key: &'static str, stmts: &mut [Stmt]) {
        let scope = self.variables.open();
        self.each(key, stmts, Self::stmt);
        self.variables.close(scope);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        let span = stmt.span;
        self.nested(span, (), |this| match &mut stmt.kind {
            StmtKind::Let(variable, ty) => {
                let ty = this.annotation("ty", *ty, span);
                this.declare(variable, ty);
            }
            StmtKind::Assign(place, value) => {
                let ty = this.within("lhs", |this| this.place(place));
                this.within("rhs", |this| this.expect(value, ty));
            }
            StmtKind::Expr(value) => this.within("value", |this| this.expect(value, TypeId::INFER)),
            StmtKind::Return(value) => this.within("value", |this| this.expect(value, this.ret)),
            StmtKind::Block(body) => this.block("body", body),
            StmtKind::For(it) => this.for_loop(it),
            StmtKind::Break | StmtKind::Continue if this.frame.in_loop => {}
            StmtKind::Break => this.report(span, "`break` is not inside a loop".into()),
            StmtKind::Continue => this.report(span, "`continue` is not inside a loop".into()),
            StmtKind::Match(it) => this.match_arms(it),
            StmtKind::Assembly(body) => this.yul_block("body", body),
            StmtKind::Revert(message) => {
                let length = this.names[*message].len();
                if length > 32 {
                    this.report(
                        span,
                        format!("a revert message is at most 32 bytes, and this one is {length}"),
                    );
                }
            }
            StmtKind::Comment(_) => {}
        });
    }

    fn place(&mut self, place: &mut Expr) -> TypeId {
        let mut root = &*place;
        while let ExprKind::Fst(pair) | ExprKind::Snd(pair) = &root.kind {
            root = pair;
        }
        if !matches!(root.kind, ExprKind::Variable(_)) {
            self.report(place.span, "only a variable, or `fst` or `snd` of one, can be assigned".into());
        }
        self.expr(place, TypeId::INFER)
    }

    fn for_loop(&mut self, it: &mut For) {
        let scope = self.variables.open();
        self.each("init", &mut it.init, Self::stmt);
        self.within("cond", |this| this.condition(&mut it.cond));
        let outside = std::mem::replace(&mut self.frame.in_loop, true);
        self.block("post", &mut it.post);
        self.block("body", &mut it.body);
        self.frame.in_loop = outside;
        self.variables.close(scope);
    }

    fn match_arms(&mut self, it: &mut Match) {
        let target = self.annotation("target", it.target, it.scrutinee.span);
        self.within("scrutinee", |this| this.expect(&mut it.scrutinee, target));
        self.each("alts", &mut it.arms, |this, arm| {
            let bound = this.within("pat", |this| this.pattern(arm, target));
            let scope = this.variables.open();
            this.declare(&mut arm.binder, bound);
            this.block("body", &mut arm.body);
            this.variables.close(scope);
        });
    }

    /// The type of the arm's binder.
    fn pattern(&mut self, arm: &Arm, target: TypeId) -> TypeId {
        let span = arm.pattern_span.or(arm.span);
        match arm.pattern {
            Pattern::Inject(injection) => self.payload(target, injection, span),
            Pattern::Word(_) if !self.fits(TypeId::WORD, target) => {
                self.report(span, format!("a number matches only a word, not {}", self.show(target)));
                target
            }
            Pattern::Word(_) | Pattern::Variable(_) | Pattern::Wildcard => target,
        }
    }
}
