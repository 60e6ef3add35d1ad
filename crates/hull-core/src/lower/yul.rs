//! Lowers inline Yul.

use hull_evm::{Builtin, Word};
use hull_ir::{
    Variable, deeper,
    yul::{Callee, Expr, ExprKind, Function, Stmt, StmtKind, Switch},
};

use super::{builder::Builder, layout::Row};
use crate::{BlockId, FunctionId, Kind, Operand, Operands, Origin, ProbeKind};

impl Builder<'_, '_> {
    pub(super) fn yul_function(mut self, function: &Function) {
        (0..function.locals).for_each(|_| self.declare(&[Kind::Word]));
        self.function.results = Row::from_elem(Kind::Word, function.rets.len());
        self.begin(function.params.len(), function.name_span);
        self.yul_assign(&function.rets, None);
        self.yul_statements(&function.body);
        self.leave();
        self.finish(function.name_span);
    }

    fn leave(&mut self) {
        let Origin::Yul(id) = self.function.origin else { unreachable!("the checker saw a Yul function") };
        let results = &self.context.index.yul_functions[id.0 as usize].rets;
        self.return_values(results.iter().map(|result| self.home(result).into()).collect());
    }

    pub(super) fn yul_statements(&mut self, statements: &[Stmt]) {
        deeper(|| statements.iter().for_each(|statement| self.yul_statement(statement)));
    }

    fn yul_statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Block(body) => self.yul_statements(body),
            StmtKind::Let(variables, value) => self.yul_assign(variables, value.as_ref()),
            StmtKind::Assign(variables, value) => self.yul_assign(variables, Some(value)),
            StmtKind::Expr(value) => self.yul_expression(value),
            StmtKind::If(condition, body) => {
                let join = self.new_block();
                self.guard_nonzero(condition, join);
                self.probe(ProbeKind::Arm, &[], statement.span);
                self.yul_statements(body);
                self.jump(join);
                self.switch_to(join);
            }
            StmtKind::For(it) => {
                self.yul_statements(&it.init);
                self.repeat(
                    |this, exit| this.guard_nonzero(&it.cond, exit),
                    |this| this.yul_statements(&it.body),
                    |this| this.yul_statements(&it.post),
                    statement.span,
                );
            }
            StmtKind::Switch(it) => self.switch(it, statement),
            StmtKind::Function(_) => {}
            StmtKind::Leave => self.leave(),
            StmtKind::Break => self.leave_iteration(|it| it.exit),
            StmtKind::Continue => self.leave_iteration(|it| it.next),
        }
    }

    /// Several values come only from a call, in new registers, so they can be assigned one by one.
    fn yul_assign(&mut self, variables: &[Variable], value: Option<&Expr>) {
        if let Some(value) = value {
            self.yul_expression(value);
        }
        for variable in variables.iter().rev() {
            let word = if value.is_some() { self.pop() } else { Operand::ZERO };
            self.assign(self.home(variable), &[word]);
        }
    }

    fn guard_nonzero(&mut self, condition: &Expr, otherwise: BlockId) {
        self.yul_expression(condition);
        let value = self.pop();
        if value.kind(&self.function.registers) == Kind::Flag {
            return self.guard(value, true, otherwise);
        }
        let is_zero = self.compute(Builtin::IsZero, &[value], condition.span);
        self.guard(is_zero, false, otherwise);
    }

    fn switch(&mut self, it: &Switch, statement: &Stmt) {
        self.yul_expression(&it.value);
        let (value, join) = (self.pop(), self.new_block());
        for case in &it.cases {
            let next = self.new_block();
            self.guard_equal(value, case.literal.value(), next, case.span);
            self.probe(ProbeKind::Arm, &[], case.span);
            self.yul_statements(&case.body);
            self.jump(join);
            self.switch_to(next);
        }
        if let Some(body) = &it.default {
            self.probe(ProbeKind::Arm, &[], body.first().unwrap_or(statement).span);
            self.yul_statements(body);
        }
        self.jump(join);
        self.switch_to(join);
    }

    /// Leaves the expression's results on `values`.
    fn yul_expression(&mut self, expression: &Expr) {
        let span = expression.span;
        match &expression.kind {
            ExprKind::Literal(literal) => {
                let word = self.constant(literal.value());
                self.values.push(word);
            }
            ExprKind::Variable(variable) => self.values.push(self.home(variable).into()),
            ExprKind::Call { callee, args, .. } => match *callee {
                Callee::Object(builtin, object) => {
                    let object = self.constant(Word::from(object.0));
                    self.apply(builtin, &[object], span);
                }
                Callee::Builtin(builtin) => {
                    let operands = self.yul_arguments(args);
                    self.apply(builtin, &operands, span);
                }
                Callee::Hull(function) => {
                    let arguments = self.yul_arguments(args);
                    self.call_hull(function, arguments, span);
                }
                Callee::Function(function) => {
                    let (arguments, index) = (self.yul_arguments(args), self.context.index);
                    let results =
                        Row::from_elem(Kind::Word, index.yul_functions[function.0 as usize].rets.len());
                    self.call(
                        FunctionId(index.functions.len() as u32 + function.0),
                        arguments,
                        &results,
                        span,
                    );
                }
                Callee::Unresolved => unreachable!("the checker resolved it"),
            },
        }
    }

    /// Evaluates them right to left, and gives them left to right.
    fn yul_arguments(&mut self, arguments: &[Expr]) -> Operands {
        let start = self.values.len();
        deeper(|| arguments.iter().rev().for_each(|argument| self.yul_expression(argument)));
        let mut operands = self.take(start);
        operands.reverse();
        operands
    }
}
