//! Lowers Hull statements and expressions.

use hull_evm::{Builtin, Word};
use hull_ir::{
    Arm, Callee, Code, Expr, ExprKind, Function, Match, Pattern, Shape, Span, Stmt, StmtKind, SumPath,
    TypeId, Types, Variable, deeper,
};

use super::{builder::Builder, layout::Row};
use crate::{BlockId, Edge, End, FunctionId, Operand, Operands, ProbeKind, Register};

/// The tags in front of an injection's payload.
fn tags(path: SumPath) -> impl Iterator<Item = bool> {
    std::iter::repeat_n(true, path.rights).chain(path.left.then_some(false))
}

fn flag(value: bool) -> Operand {
    if value { Operand::ONE } else { Operand::ZERO }
}

fn first_other_span(body: &[Stmt], shared: Option<Span>) -> Option<Span> {
    body.iter().find_map(|stmt| match &stmt.kind {
        StmtKind::Block(inner) => deeper(|| first_other_span(inner, shared)),
        _ => stmt.span.filter(|_| stmt.span != shared),
    })
}

impl<'a> Builder<'_, 'a> {
    pub(super) fn hull_function(mut self, function: &Function) {
        self.declare_locals(&function.locals);
        self.function.results = self.row(function.ret);
        self.begin(function.params.iter().map(|param| self.types().width(param.ty)).sum(), function.span);
        self.statements(&function.body);
        if self.function.results.is_empty() {
            self.return_values(Operands::new());
        } else {
            self.close(End::MissingReturn);
        }
        self.finish(function.span);
    }

    pub(super) fn object_code(mut self, code: &Code) {
        self.declare_locals(&code.locals);
        self.statements(&code.stmts);
        self.return_values(Operands::new());
        self.finish(code.span);
    }

    fn types(&self) -> &'a Types {
        &self.context.checked.types
    }

    fn row(&mut self, ty: TypeId) -> Row {
        self.context.layouts.row(self.types(), ty)
    }

    fn declare_locals(&mut self, locals: &[TypeId]) {
        for &ty in locals {
            let row = self.row(ty);
            self.declare(&row);
        }
    }

    /// The first of the variable's registers.
    pub(super) fn home(&self, variable: &Variable) -> Register {
        self.locals[variable.local.0 as usize]
    }

    pub(super) fn call_hull(&mut self, callee: hull_ir::FunctionId, arguments: Operands, span: Option<Span>) {
        let results = self.row(self.context.index.functions[callee.0 as usize].ret);
        self.call(FunctionId(callee.0), arguments, &results, span);
    }

    fn statements(&mut self, statements: &[Stmt]) {
        deeper(|| statements.iter().for_each(|statement| self.statement(statement)));
    }

    fn statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Let(variable, ty) => {
                self.assign(
                    self.home(variable),
                    &Operands::from_elem(Operand::ZERO, self.types().width(*ty)),
                );
            }
            StmtKind::Assign(target, value) => {
                let value = self.evaluate(value);
                self.assign(self.place(target).expect("the checker saw a variable here"), &value);
            }
            StmtKind::Expr(value) => _ = self.evaluate(value),
            StmtKind::Return(value) => {
                let value = self.evaluate(value);
                self.return_values(value);
            }
            StmtKind::Block(body) => self.statements(body),
            StmtKind::For(it) => {
                self.statements(&it.init);
                self.repeat(
                    |this, exit| this.guard_truth(&it.cond, exit),
                    |this| this.statements(&it.body),
                    |this| this.statements(&it.post),
                    statement.span,
                );
            }
            StmtKind::Break => self.leave_iteration(|it| it.exit),
            StmtKind::Continue => self.leave_iteration(|it| it.next),
            StmtKind::Match(it) => self.match_arms(it),
            StmtKind::Assembly(body) => self.yul_statements(body),
            StmtKind::Revert(message) => {
                let message = self.context.checked.names[*message].as_bytes();
                let text = self.constant(hull_ir::left_aligned(message).expect("the checker measured it"));
                let length = self.constant(Word::from(message.len()));
                self.apply(Builtin::Mstore, &[Operand::ZERO, text], statement.span);
                self.apply(Builtin::Revert, &[Operand::ZERO, length], statement.span);
            }
            StmtKind::Comment(_) => {}
        }
    }

    fn guard_truth(&mut self, condition: &Expr, otherwise: BlockId) {
        let truth = self.evaluate(condition)[0];
        self.guard(truth, true, otherwise);
    }

    /// All tests of the scrutinee come before any arm's body, so no assignment can change it first.
    fn match_arms(&mut self, it: &Match) {
        let scrutinee = self.evaluate(&it.scrutinee);
        let join = self.new_block();
        // What the failed tests so far have shown the first tag to be.
        let mut first_tag = None;
        // solcore-rs gives each arm the span of its whole match, so a statement's own span says more.
        let spans_are_shared = self.context.probes.include(ProbeKind::Arm)
            && it.arms.first().map(|arm| arm.span) == it.arms.last().map(|arm| arm.span);
        for arm in &it.arms {
            let next = self.new_block();
            let bound = self.test_pattern(arm, it.target, &scrutinee, next, &mut first_tag);
            self.assign(self.home(&arm.binder), bound);
            let own = spans_are_shared.then(|| first_other_span(&arm.body, arm.span)).flatten();
            self.probe(ProbeKind::Arm, &[], own.or(arm.span));
            self.statements(&arm.body);
            self.jump(join);
            self.switch_to(next);
        }
        self.jump(join);
        self.switch_to(join);
    }

    /// Leaves for `next` unless the arm fits, and gives the words that its binder gets.
    fn test_pattern<'v>(
        &mut self,
        arm: &Arm,
        target: TypeId,
        scrutinee: &'v [Operand],
        next: BlockId,
        first_tag: &mut Option<bool>,
    ) -> &'v [Operand] {
        match arm.pattern {
            Pattern::Wildcard | Pattern::Variable(_) => {}
            Pattern::Word(number) => self.guard_equal(scrutinee[0], number.value, next, arm.pattern_span),
            Pattern::Inject(injection) => {
                let path = self.types().path(target, injection).expect("the checker found the path");
                let depth = tags(path).count();
                for (index, wanted) in tags(path).enumerate() {
                    if index > 0 || *first_tag != Some(wanted) {
                        self.guard(scrutinee[index], wanted, next);
                    }
                    if depth == 1 {
                        first_tag.get_or_insert(!wanted);
                    }
                }
                return &scrutinee[depth..][..self.types().width(path.payload)];
            }
        }
        scrutinee
    }

    /// The first register of a variable under any chain of `fst` and `snd`.
    fn place(&self, mut expression: &Expr) -> Option<Register> {
        let mut offset = 0;
        loop {
            expression = match &expression.kind {
                ExprKind::Variable(variable) => return Some(Register(self.home(variable).0 + offset as u32)),
                ExprKind::Fst(pair) => pair,
                ExprKind::Snd(pair) => {
                    offset += self.left_width(pair);
                    pair
                }
                _ => return None,
            };
        }
    }

    fn left_width(&self, pair: &Expr) -> usize {
        let Shape::Product(left, _) = self.types().shape(pair.ty) else {
            unreachable!("the checker saw a pair")
        };
        self.types().width(left)
    }

    fn evaluate(&mut self, expression: &Expr) -> Operands {
        let start = self.values.len();
        self.expression(expression);
        self.take(start)
    }

    /// Leaves the expression's words on `values`. No expression assigns a variable, so a variable's
    /// own registers serve as its copy.
    fn expression(&mut self, expression: &Expr) {
        let (start, width) = (self.values.len(), self.types().width(expression.ty));
        match &expression.kind {
            ExprKind::Word(number) => {
                let word = self.constant(number.value);
                self.values.push(word);
            }
            ExprKind::Bool(value) => self.values.push(flag(*value)),
            ExprKind::Unit => {}
            ExprKind::Variable(variable) => {
                let registers = (self.home(variable).0..).take(width);
                self.values.extend(registers.map(|register| Operand::from(Register(register))));
            }
            ExprKind::Pair(left, right) => deeper(|| {
                self.expression(left);
                self.expression(right);
            }),
            ExprKind::Fst(pair) => {
                deeper(|| self.expression(pair));
                self.values.truncate(start + width);
            }
            ExprKind::Snd(pair) => {
                deeper(|| self.expression(pair));
                self.values.drain(start..start + self.left_width(pair));
            }
            ExprKind::Inject { injection, target, value } => {
                let path = self.types().path(*target, *injection).expect("the checker found the path");
                self.values.extend(tags(path).map(flag));
                deeper(|| self.expression(value));
                self.values.resize(start + width, Operand::ZERO);
            }
            ExprKind::Call { callee, args, .. } => {
                deeper(|| args.iter().for_each(|argument| self.expression(argument)));
                let arguments = self.take(start);
                match *callee {
                    Callee::Builtin(builtin) => self.apply(builtin, &arguments, expression.span),
                    Callee::Identity => self.values.extend(arguments),
                    Callee::Function(function) => self.call_hull(function, arguments, expression.span),
                    Callee::Unresolved => unreachable!("the checker resolved it"),
                }
            }
            ExprKind::If { target, cond, then, otherwise } => deeper(|| {
                let row = self.row(*target);
                let ((join, results), other) = (self.block_taking(&row), self.new_block());
                self.guard_truth(cond, other);
                for (side, next) in [(then, other), (otherwise, join)] {
                    self.probe(ProbeKind::Arm, &[], side.span);
                    let arguments = self.evaluate(side);
                    self.close(End::Jump(Edge { to: join, arguments, fuel: 0 }));
                    self.switch_to(next);
                }
                self.values.extend(results);
            }),
        }
    }
}
