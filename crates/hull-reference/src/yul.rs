//! The meaning of inline Yul, whose values are all words.

use hull_evm::{Host, Word};
use hull_ir::yul::{Callee, Expr, ExprKind, Function, Stmt, StmtKind};

use crate::{
    state::{Loop, State, Step, Task},
    value::Value,
};

impl<'p> State<'p> {
    pub(crate) fn start_yul(&mut self, stmt: &'p Stmt) {
        match &stmt.kind {
            StmtKind::Let(variables, None) => {
                variables.iter().for_each(|variable| *self.variable(variable) = Value::Word(Word::ZERO));
            }
            StmtKind::Let(_, Some(value)) | StmtKind::Assign(_, value) | StmtKind::If(value, _) => {
                self.then([Task::EvaluateYul(value), Task::FinishYul(stmt)]);
            }
            StmtKind::Switch(it) => self.then([Task::EvaluateYul(&it.value), Task::FinishYul(stmt)]),
            StmtKind::Expr(call) => self.then([Task::EvaluateYul(call)]),
            StmtKind::Block(body) => self.then([Task::RunYul(body)]),
            StmtKind::For(it) => {
                self.test(Loop::Yul(it));
                self.then([Task::RunYul(&it.init)]);
            }
            StmtKind::Break => self.break_loop(),
            StmtKind::Continue => self.continue_loop(),
            StmtKind::Leave => self.skip_to(|task| matches!(task, Task::GiveResults(_))),
            StmtKind::Function(_) => {}
        }
    }

    pub(crate) fn finish_yul(&mut self, stmt: &'p Stmt) {
        match &stmt.kind {
            StmtKind::Let(variables, _) | StmtKind::Assign(variables, _) => {
                variables.iter().rev().for_each(|variable| *self.variable(variable) = self.pop());
            }
            StmtKind::If(_, body) => {
                if self.pop_truth() {
                    self.then([Task::RunYul(body)]);
                }
            }
            StmtKind::Switch(it) => {
                let value = self.pop().word();
                let case = it.cases.iter().find(|case| case.literal.value() == value);
                let body = case.map(|case| &case.body).or(it.default.as_ref());
                self.then(body.map(|body| Task::RunYul(body)));
            }
            _ => unreachable!("no other statement waits for a value"),
        }
    }

    /// Arguments run right to left. A call puts as many words on the stack as it has results.
    pub(crate) fn evaluate_yul(&mut self, expr: &'p Expr, host: &mut Host) -> Step {
        match &expr.kind {
            ExprKind::Literal(literal) => self.values.push(Value::Word(literal.value())),
            ExprKind::Variable(variable) => self.push_variable(variable),
            ExprKind::Call { callee: Callee::Object(builtin, object), .. } => {
                self.values.push(Value::Word(Word::from(object.0)));
                self.apply(*builtin, host)?;
            }
            ExprKind::Call { args, .. } => {
                self.then(args.iter().rev().map(Task::EvaluateYul).chain([Task::CombineYul(expr)]));
            }
        }
        Ok(())
    }

    pub(crate) fn combine_yul(&mut self, expr: &'p Expr, host: &mut Host) -> Step {
        let ExprKind::Call { callee, args, .. } = &expr.kind else {
            unreachable!("only a call has operands")
        };
        let first = self.values.len() - args.len();
        self.values[first..].reverse();
        match *callee {
            Callee::Builtin(builtin) => self.apply(builtin, host)?,
            Callee::Function(function) => {
                let function = self.index.yul_functions[function.0 as usize];
                host.fuel -= 1;
                self.open_scope(function.params.len(), function.locals);
                self.then([Task::RunYul(&function.body), Task::GiveResults(function)]);
            }
            Callee::Hull(function) => {
                // Hull's unit is no result at all in Yul.
                if self.program.types.width(self.index.functions[function.0 as usize].ret) == 0 {
                    self.then([Task::Discard]);
                }
                self.call(function, host);
            }
            Callee::Object(..) | Callee::Unresolved => unreachable!("it has no operands to wait for"),
        }
        Ok(())
    }

    /// A result that the function never assigned is zero.
    pub(crate) fn give_results(&mut self, function: &Function) {
        function.rets.iter().for_each(|result| self.push_variable(result));
    }
}
