//! The meaning of Hull's statements and expressions.

use hull_evm::{Builtin, Halt, Host, Word};
use hull_ir::{Callee, Expr, ExprKind, FunctionId, Match, Pattern, Stmt, StmtKind, TypeId, left_aligned};

use crate::{
    state::{Loop, State, Step, Task},
    value::{Side, Value, tags},
};

impl<'p> State<'p> {
    pub(crate) fn start(&mut self, stmt: &'p Stmt, host: &mut Host) -> Step {
        match &stmt.kind {
            StmtKind::Let(variable, ty) => {
                *self.variable(variable) = self.heap.zero(&self.program.types, *ty)
            }
            StmtKind::Expr(value) => self.then([Task::Evaluate(value), Task::Discard]),
            StmtKind::Assign(_, value) | StmtKind::Return(value) => {
                self.then([Task::Evaluate(value), Task::Finish(stmt)]);
            }
            StmtKind::Match(it) => self.then([Task::Evaluate(&it.scrutinee), Task::Finish(stmt)]),
            StmtKind::Block(body) => self.then([Task::Run(body)]),
            StmtKind::Assembly(body) => self.then([Task::RunYul(body)]),
            StmtKind::For(it) => {
                self.test(Loop::Hull(it));
                self.then([Task::Run(&it.init)]);
            }
            StmtKind::Break => self.break_loop(),
            StmtKind::Continue => self.continue_loop(),
            StmtKind::Revert(message) => {
                let message = self.program.names[*message].as_bytes();
                let text = left_aligned(message).expect("the checker saw at most 32 bytes");
                host.apply(Builtin::Mstore, &[Word::ZERO, text])?;
                host.apply(Builtin::Revert, &[Word::ZERO, Word::from(message.len())])?;
            }
            StmtKind::Comment(_) => {}
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self, stmt: &'p Stmt) {
        match &stmt.kind {
            StmtKind::Assign(place, _) => self.assign(place),
            StmtKind::Match(it) => self.choose_arm(it),
            StmtKind::Return(_) => self.skip_to(|task| matches!(task, Task::Return(_))),
            _ => unreachable!("no other statement waits for a value"),
        }
    }

    /// The whole value is computed before any part of the variable changes.
    fn assign(&mut self, mut place: &Expr) {
        let mut path = Vec::new();
        let variable = loop {
            let (side, pair) = match &place.kind {
                ExprKind::Variable(variable) => break variable,
                ExprKind::Fst(pair) => (Side::Left, pair),
                ExprKind::Snd(pair) => (Side::Right, pair),
                _ => unreachable!("the checker saw a variable under `fst` and `snd`"),
            };
            path.push(side);
            place = pair;
        };
        path.reverse();
        let (old, new) = (self.variable(variable).clone(), self.pop());
        *self.variable(variable) = self.heap.replace(&old, &path, new);
    }

    /// Runs the first arm that fits. If none does, nothing happens.
    fn choose_arm(&mut self, it: &'p Match) {
        let scrutinee = self.pop();
        for arm in &it.arms {
            let bound = match arm.pattern {
                Pattern::Wildcard | Pattern::Variable(_) => Some(&scrutinee),
                Pattern::Word(number) => (scrutinee.word() == number.value).then_some(&scrutinee),
                Pattern::Inject(injection) => {
                    scrutinee.payload(&tags(&self.program.types, it.target, injection))
                }
            };
            if let Some(bound) = bound {
                *self.variable(&arm.binder) = bound.clone();
                return self.then([Task::Run(&arm.body)]);
            }
        }
    }

    /// Operands run left to right.
    pub(crate) fn evaluate(&mut self, expr: &'p Expr) {
        let combine = Task::Combine(expr);
        match &expr.kind {
            ExprKind::Word(number) => self.values.push(Value::Word(number.value)),
            ExprKind::Bool(truth) => self.push_truth(*truth),
            ExprKind::Unit => self.values.push(Value::Unit),
            ExprKind::Variable(variable) => self.push_variable(variable),
            ExprKind::Pair(left, right) => self.then([Task::Evaluate(left), Task::Evaluate(right), combine]),
            ExprKind::Fst(value) | ExprKind::Snd(value) | ExprKind::Inject { value, .. } => {
                self.then([Task::Evaluate(value), combine]);
            }
            ExprKind::Call { args, .. } => self.then(args.iter().map(Task::Evaluate).chain([combine])),
            ExprKind::If { cond, .. } => self.then([Task::Evaluate(cond), combine]),
        }
    }

    pub(crate) fn combine(&mut self, expr: &'p Expr, host: &mut Host) -> Step {
        match &expr.kind {
            ExprKind::Pair(..) => {
                let (right, left) = (self.pop(), self.pop());
                self.values.push(self.heap.pair(left, right));
            }
            ExprKind::Fst(_) => self.project(Side::Left),
            ExprKind::Snd(_) => self.project(Side::Right),
            ExprKind::Inject { injection, target, .. } => {
                let payload = self.pop();
                self.values.push(self.heap.tagged(&tags(&self.program.types, *target, *injection), payload));
            }
            ExprKind::If { then, otherwise, .. } => {
                let branch = if self.pop_truth() { then } else { otherwise };
                self.then([Task::Evaluate(branch)]);
            }
            ExprKind::Call { callee: Callee::Function(function), .. } => self.call(*function, host),
            ExprKind::Call { callee: Callee::Identity, .. } => {}
            ExprKind::Call { callee: Callee::Builtin(builtin), .. } => {
                self.apply(*builtin, host)?;
                if builtin.is_comparison() {
                    let truth = self.pop_truth();
                    self.push_truth(truth);
                } else if builtin.results() == 0 {
                    self.values.push(Value::Unit);
                }
            }
            _ => unreachable!("no other expression has operands"),
        }
        Ok(())
    }

    fn project(&mut self, side: Side) {
        let pair = self.pop();
        self.values.push(pair.side(side).clone());
    }

    /// Calls a function on the arguments on the stack, for a unit of fuel.
    pub(crate) fn call(&mut self, function: FunctionId, host: &mut Host) {
        let function = self.index.functions[function.0 as usize];
        host.fuel -= 1;
        self.open_scope(function.params.len(), function.locals.len());
        self.then([Task::Run(&function.body), Task::RunOff(function.ret)]);
    }

    /// A result that is no words wide has only one value, so it needs no `return`. Any other has no
    /// meaning, and ends the transaction.
    pub(crate) fn run_off(&mut self, result: TypeId, host: &mut Host) -> Step {
        let types = &self.program.types;
        if types.width(result) > 0 {
            return Err(host.abort(Halt::MissingReturn));
        }
        self.values.push(self.heap.zero(types, result));
        Ok(())
    }
}
