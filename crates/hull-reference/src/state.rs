//! What is left to do, and the rules that Hull and Yul share: loops, calls, builtins and fuel.
//!
//! The work is a stack of [`Task`]s rather than the host's own stack, so a program may recurse deeply
//! and be suspended between any two tasks.

use hull_evm::{Builtin, Host, Interrupt, Limit, ObjectId, Word, limits};
use hull_ir::{Checked, Expr, Index, Stmt, TypeId, Variable, yul};

use crate::value::{Heap, Side, Value};

pub(crate) type Step = Result<(), Interrupt>;

#[derive(Clone, Copy)]
pub(crate) enum Task<'p> {
    /// Runs statements in order.
    Run(&'p [Stmt]),
    /// Does the rest of a statement, whose expression's value is on the stack.
    Finish(&'p Stmt),
    /// Puts an expression's value on the stack.
    Evaluate(&'p Expr),
    /// Does the rest of an expression, whose operands are on the stack.
    Combine(&'p Expr),
    RunYul(&'p [yul::Stmt]),
    FinishYul(&'p yul::Stmt),
    EvaluateYul(&'p yul::Expr),
    CombineYul(&'p yul::Expr),
    /// Drops a value.
    Discard,
    /// Tests a loop's condition again. `break` skips past it.
    Repeat(Loop<'p>),
    /// Begins an iteration if the condition, which is on the stack, holds.
    Iterate(Loop<'p>),
    /// Does nothing. `continue` skips to it.
    Continue,
    /// A Hull function with this result type runs off its end.
    RunOff(TypeId),
    /// Puts a Yul function's results on the stack. `leave` skips to it.
    GiveResults(&'p yul::Function),
    /// Goes back to the caller's variables, which start here. `return` skips to it.
    Return(usize),
    /// Object code is over.
    Stop,
}

#[derive(Clone, Copy)]
pub(crate) enum Loop<'p> {
    Hull(&'p hull_ir::For),
    Yul(&'p yul::For),
}

impl<'p> Loop<'p> {
    /// Its condition, body and post.
    fn parts(self) -> [Task<'p>; 3] {
        match self {
            Self::Hull(it) => [Task::Evaluate(&it.cond), Task::Run(&it.body), Task::Run(&it.post)],
            Self::Yul(it) => [Task::EvaluateYul(&it.cond), Task::RunYul(&it.body), Task::RunYul(&it.post)],
        }
    }
}

/// The stacks as an activation found them.
struct Mark {
    tasks: usize,
    values: usize,
    variables: usize,
    base: usize,
}

pub(crate) struct State<'p> {
    pub(crate) program: &'p Checked,
    pub(crate) index: Index<'p>,
    pub(crate) heap: Heap,
    /// False and true.
    truths: [Value; 2],
    /// The next one is last.
    tasks: Vec<Task<'p>>,
    /// Values that have been computed and not yet used.
    pub(crate) values: Vec<Value>,
    /// The variables of every unfinished call. The running function's start at `base`.
    variables: Vec<Value>,
    base: usize,
    activations: Vec<Mark>,
}

impl<'p> State<'p> {
    pub(crate) fn new(program: &'p Checked) -> Self {
        let heap = Heap::default();
        Self {
            program,
            index: program.index(),
            truths: [Side::Left, Side::Right].map(|side| heap.tagged(&[side], Value::Unit)),
            heap,
            tasks: Vec::new(),
            values: Vec::new(),
            variables: Vec::new(),
            base: 0,
            activations: Vec::new(),
        }
    }

    /// Object code runs as a function from nothing to unit that costs no fuel.
    pub(crate) fn enter(&mut self, object: ObjectId) {
        let (tasks, values, variables) = (self.tasks.len(), self.values.len(), self.variables.len());
        self.activations.push(Mark { tasks, values, variables, base: self.base });
        let code = &self.index.objects[object.0 as usize].code;
        self.then([Task::Stop]);
        self.open_scope(0, code.locals.len());
        self.then([Task::Run(&code.stmts), Task::RunOff(TypeId::UNIT)]);
    }

    pub(crate) fn leave(&mut self) {
        let mark = self.activations.pop().expect("the driver entered an object");
        self.tasks.truncate(mark.tasks);
        self.values.truncate(mark.values);
        self.variables.truncate(mark.variables);
        self.base = mark.base;
    }

    pub(crate) fn run(&mut self, host: &mut Host, reply: Option<Word>) -> Interrupt {
        self.values.extend(reply.map(Value::Word));
        while host.fuel >= 0 {
            if self.bytes() > limits::STACK {
                return Interrupt::Limit(Limit::Stack);
            }
            let task = self.tasks.pop().expect("`Stop` comes last");
            if let Err(interrupt) = self.perform(task, host) {
                return interrupt;
            }
        }
        Interrupt::OutOfFuel
    }

    fn bytes(&self) -> usize {
        let values = size_of_val(&self.values[..]) + size_of_val(&self.variables[..]) + self.heap.bytes();
        size_of_val(&self.tasks[..]) + values
    }

    fn perform(&mut self, task: Task<'p>, host: &mut Host) -> Step {
        match task {
            Task::Run([]) | Task::RunYul([]) | Task::Continue => {}
            Task::Run([first, rest @ ..]) => {
                self.then([Task::Run(rest)]);
                self.start(first, host)?;
            }
            Task::Finish(stmt) => self.finish(stmt),
            Task::Evaluate(expr) => self.evaluate(expr),
            Task::Combine(expr) => self.combine(expr, host)?,
            Task::RunYul([first, rest @ ..]) => {
                self.then([Task::RunYul(rest)]);
                self.start_yul(first);
            }
            Task::FinishYul(stmt) => self.finish_yul(stmt),
            Task::EvaluateYul(expr) => self.evaluate_yul(expr, host)?,
            Task::CombineYul(expr) => self.combine_yul(expr, host)?,
            Task::Discard => _ = self.pop(),
            Task::Repeat(it) => self.test(it),
            Task::Iterate(it) => {
                if self.pop_truth() {
                    host.fuel -= 1;
                    let [_, body, post] = it.parts();
                    self.then([body, Task::Continue, post, Task::Continue, Task::Repeat(it)]);
                }
            }
            Task::RunOff(result) => self.run_off(result, host)?,
            Task::GiveResults(function) => self.give_results(function),
            Task::Return(base) => {
                self.variables.truncate(self.base);
                self.base = base;
            }
            Task::Stop => self.apply(Builtin::Stop, host)?,
        }
        Ok(())
    }

    /// Does these tasks, in this order, before any others.
    pub(crate) fn then(&mut self, tasks: impl IntoIterator<Item = Task<'p>, IntoIter: DoubleEndedIterator>) {
        self.tasks.extend(tasks.into_iter().rev());
    }

    /// Drops tasks until the next one is a `target`.
    pub(crate) fn skip_to(&mut self, target: impl Fn(&Task) -> bool) {
        let position = self.tasks.iter().rposition(target).expect("the checker saw something to leave");
        self.tasks.truncate(position + 1);
    }

    pub(crate) fn test(&mut self, it: Loop<'p>) {
        let [condition, ..] = it.parts();
        self.then([condition, Task::Iterate(it)]);
    }

    pub(crate) fn break_loop(&mut self) {
        self.skip_to(|task| matches!(task, Task::Repeat(_)));
        self.tasks.pop();
    }

    pub(crate) fn continue_loop(&mut self) {
        self.skip_to(|task| matches!(task, Task::Continue));
    }

    /// Begins a call: the top `parameters` values become the first of its `locals` variables.
    pub(crate) fn open_scope(&mut self, parameters: usize, locals: usize) {
        self.then([Task::Return(self.base)]);
        self.base = self.variables.len();
        self.variables.extend(self.values.drain(self.values.len() - parameters..));
        self.variables.resize(self.base + locals, Value::Word(Word::ZERO));
    }

    pub(crate) fn variable(&mut self, variable: &Variable) -> &mut Value {
        &mut self.variables[self.base + variable.local.0 as usize]
    }

    pub(crate) fn push_variable(&mut self, variable: &Variable) {
        let value = self.variable(variable).clone();
        self.values.push(value);
    }

    pub(crate) fn pop(&mut self) -> Value {
        self.values.pop().expect("an earlier task computed it")
    }

    pub(crate) fn push_truth(&mut self, truth: bool) {
        self.values.push(self.truths[usize::from(truth)].clone());
    }

    /// Any word but zero is true.
    pub(crate) fn pop_truth(&mut self) -> bool {
        !self.pop().word().is_zero()
    }

    /// Replaces a builtin's operands by its result, if it has one. The result of a call or creation
    /// comes later, as the reply to [`run`](Self::run).
    pub(crate) fn apply(&mut self, builtin: Builtin, host: &mut Host) -> Step {
        let operands = &mut [Word::ZERO; Builtin::MAX_ARITY][..builtin.arity()];
        operands.iter_mut().rev().for_each(|operand| *operand = self.pop().word());
        let result = host.apply(builtin, operands)?;
        self.values.extend((builtin.results() == 1).then_some(Value::Word(result)));
        Ok(())
    }
}
