//! Statements and expressions.

use alloy_primitives::keccak256;
use hull_evm::Word;

use super::memory::Memory;
use super::{Ending, Message, Session, Status, Undefined};
use crate::source::{
    Arm, Expr, Function, Head, Library, Method, Name, Pattern, Shape, Stmt, Ty, Value, encode,
};

/// Deeper calls could overflow the EVM's stack.
const MAX_NESTING: usize = 16;
const NODE_GAS: u64 = 200;
const BYTE_GAS: u64 = 50;
const ALLOCATION_GAS: u64 = 5_000;

/// Why a frame stopped before its function returned.
pub(super) enum Stop {
    Exit(Status, Vec<u8>),
    Undefined(Undefined),
}

impl From<Undefined> for Stop {
    fn from(undefined: Undefined) -> Self {
        Self::Undefined(undefined)
    }
}

pub(super) type Step<T> = Result<T, Stop>;

/// What the checker rules out.
pub(super) const ILL_FORMED: Undefined = Undefined("the program is ill-formed");

enum Flow {
    Next,
    Break,
    Continue,
    Return(Value),
}

/// The variables of a running function, the innermost last.
type Variables = Vec<(Name, Value)>;

pub(super) struct Frame<'s, 'a> {
    pub(super) session: &'s mut Session<'a>,
    pub(super) message: Message,
    pub(super) memory: Memory,
    pub(super) return_data: Vec<u8>,
    variables: Variables,
    /// The closures and Yul functions defined so far, each with what it captured.
    local_functions: Vec<(&'a Function, Variables)>,
    in_assembly: bool,
    nesting: usize,
}

impl<'s, 'a> Frame<'s, 'a> {
    pub(super) fn new(session: &'s mut Session<'a>, message: Message) -> Self {
        Self {
            session,
            message,
            memory: Memory::new(),
            return_data: Vec::new(),
            variables: Vec::new(),
            local_functions: Vec::new(),
            in_assembly: false,
            nesting: 0,
        }
    }

    pub(super) fn run(mut self, function: &'a Function, arguments: Vec<Value>) -> Result<Ending, Undefined> {
        let (status, output) = match self.invoke(function, Vec::new(), arguments) {
            Ok(result) => (Status::Success, encode(&[result])),
            Err(Stop::Exit(..)) if self.message.is_constructor => {
                return Err(Undefined("the constructor exits"));
            }
            Err(Stop::Exit(status, output)) => (status, output),
            Err(Stop::Undefined(undefined)) => return Err(undefined),
        };
        let allowance = if status == Status::Halt { 0 } else { self.message.allowance };
        Ok(Ending { status, output, allowance })
    }

    pub(super) fn charge(&mut self, gas: u64) -> Result<(), Undefined> {
        self.message.allowance = self.message.allowance.checked_sub(gas).ok_or(Undefined("too much work"))?;
        Ok(())
    }

    fn invoke(&mut self, function: &'a Function, mut scope: Variables, arguments: Vec<Value>) -> Step<Value> {
        if self.nesting == MAX_NESTING {
            return Err(Undefined("calls nest too deeply").into());
        }
        scope.extend(function.parameters.iter().map(|(name, _)| *name).zip(arguments));
        let callers = std::mem::replace(&mut self.variables, scope);
        self.nesting += 1;
        let flow = self.block(&function.body)?;
        self.nesting -= 1;
        self.variables = callers;
        Ok(if let Flow::Return(value) = flow { value } else { UNIT })
    }

    fn scoped(&mut self, inside: impl FnOnce(&mut Self) -> Step<Flow>) -> Step<Flow> {
        let (variables, local_functions) = (self.variables.len(), self.local_functions.len());
        let flow = inside(self)?;
        self.variables.truncate(variables);
        self.local_functions.truncate(local_functions);
        Ok(flow)
    }

    fn block(&mut self, block: &'a [Stmt]) -> Step<Flow> {
        self.scoped(|frame| frame.statements(block))
    }

    fn statements(&mut self, block: &'a [Stmt]) -> Step<Flow> {
        for stmt in block {
            if let Some(trace) = &mut self.session.trace {
                trace.statements.insert(stmt);
            }
            match self.statement(stmt)? {
                Flow::Next => {}
                jump => return Ok(jump),
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, stmt: &'a Stmt) -> Step<Flow> {
        match stmt {
            Stmt::Let { name, value, .. } => {
                let value =
                    value.as_ref().map_or(Ok(Value::word(Word::ZERO)), |value| self.expression(value))?;
                self.variables.push((*name, value));
            }
            Stmt::Allocate(name) => {
                self.charge(ALLOCATION_GAS)?;
                self.variables.push((*name, Value::Buffer(self.memory.allocate())));
            }
            Stmt::Assign { target, operator, value } => {
                let keys = self.operands(&target.args)?;
                let value = match operator {
                    Some(operator) => {
                        let operands = [self.apply(&target.head, keys.clone())?, self.expression(value)?];
                        Value::word(operator.apply(&words(&operands)?).ok_or(ILL_FORMED)?)
                    }
                    None => self.expression(value)?,
                };
                match target.head {
                    Head::Variable(name) => *self.variable(name)? = value,
                    Head::Field(name) => self.store(self.slot(name, &keys)?, word(&value)?)?,
                    _ => return Err(ILL_FORMED.into()),
                }
            }
            Stmt::Evaluate(expr) => drop(self.expression(expr)?),
            Stmt::If { condition, then, otherwise } => {
                let branch = if self.holds(condition)? { then } else { otherwise };
                return self.block(branch);
            }
            Stmt::Match { subjects, arms } => return self.select(subjects, arms),
            Stmt::For { init, condition, step, body } => {
                return self.scoped(|frame| frame.repeat(init, condition, step, body));
            }
            Stmt::Block(body) => return self.block(body),
            Stmt::Assembly(body) => {
                self.memory.forget_scratch();
                self.in_assembly = true;
                self.block(body)?;
                self.in_assembly = false;
            }
            Stmt::Define(function) => self.local_functions.push((function, self.variables.clone())),
            Stmt::Break => return Ok(Flow::Break),
            Stmt::Continue => return Ok(Flow::Continue),
            Stmt::Return(value) => return Ok(Flow::Return(self.expression(value)?)),
        }
        Ok(Flow::Next)
    }

    fn repeat(
        &mut self,
        init: &'a [Stmt],
        condition: &'a Expr,
        step: &'a [Stmt],
        body: &'a [Stmt],
    ) -> Step<Flow> {
        self.statements(init)?;
        while self.holds(condition)? {
            match self.block(body)? {
                Flow::Break => break,
                Flow::Next | Flow::Continue => self.block(step)?,
                returned => return Ok(returned),
            };
        }
        Ok(Flow::Next)
    }

    fn select(&mut self, subjects: &'a [Expr], arms: &'a [Arm]) -> Step<Flow> {
        let subjects = self.operands(subjects)?;
        for arm in arms {
            let mut bound = Vec::new();
            if fit(&arm.patterns, &subjects, &mut bound) {
                return self.scoped(|frame| {
                    frame.variables.extend(bound);
                    frame.statements(&arm.body)
                });
            }
        }
        Ok(Flow::Next)
    }

    fn holds(&mut self, condition: &'a Expr) -> Step<bool> {
        Ok(!word(&self.expression(condition)?)?.is_zero())
    }

    fn variable(&mut self, name: Name) -> Result<&mut Value, Undefined> {
        let found = self.variables.iter_mut().rfind(|(declared, _)| *declared == name);
        found.map(|(_, value)| value).ok_or(ILL_FORMED)
    }

    /// Solcore runs operands from left to right, and Yul from right to left.
    fn operands(&mut self, operands: &'a [Expr]) -> Step<Vec<Value>> {
        if !self.in_assembly {
            return operands.iter().map(|operand| self.expression(operand)).collect();
        }
        let mut values =
            operands.iter().rev().map(|operand| self.expression(operand)).collect::<Step<Vec<_>>>()?;
        values.reverse();
        Ok(values)
    }

    fn expression(&mut self, expr: &'a Expr) -> Step<Value> {
        self.charge(NODE_GAS)?;
        let value = if let (Head::Conditional, [condition, then, otherwise]) = (&expr.head, &expr.args[..]) {
            let branch = if self.holds(condition)? { then } else { otherwise };
            self.expression(branch)?
        } else {
            let operands = self.operands(&expr.args)?;
            self.apply(&expr.head, operands)?
        };
        if let Some(trace) = &mut self.session.trace {
            trace.values.insert(expr, value.clone());
        }
        Ok(value)
    }

    fn apply(&mut self, head: &Head, operands: Vec<Value>) -> Step<Value> {
        let program = self.session.program;
        Ok(match head {
            Head::Build(Shape::Bool(flag)) if self.in_assembly => Value::word(Word::from(*flag)),
            Head::Build(shape) => Value::Built(*shape, operands),
            Head::Variable(name) => self.variable(*name)?.clone(),
            Head::Field(name) => Value::word(self.load(self.slot(*name, &operands)?)?),
            Head::Operator(operator) => match operator.apply(&words(&operands)?).ok_or(ILL_FORMED)? {
                result if operator.is_arithmetic() => Value::word(result),
                result => Value::Built(Shape::Bool(!result.is_zero()), Vec::new()),
            },
            Head::Call(name) => {
                let local =
                    self.local_functions.iter().rfind(|(function, _)| function.name == *name).cloned();
                let global = || Some((program.function(*name)?, Vec::new()));
                let (function, captured) = local.or_else(global).ok_or(ILL_FORMED)?;
                self.invoke(function, captured, operands)?
            }
            Head::Method(class) => {
                let mut instances = program.class(*class).into_iter().flat_map(|class| &class.instances);
                let instance = instances.find(|instance| has_head(&operands[0], &instance.parameters[0].1));
                self.invoke(instance.ok_or(ILL_FORMED)?, Vec::new(), operands)?
            }
            Head::Library(library) => self.library(*library, &operands)?,
            Head::Builtin(builtin) => Value::word(self.builtin(*builtin, &words(&operands)?)?),
            Head::Text(text) => Value::word(Word::from_be_slice(text.as_bytes()) << (256 - 8 * text.len())),
            Head::Selector(name) => {
                let method = Method::find(&self.session.methods, *name).ok_or(ILL_FORMED)?;
                Value::word(Word::from_be_slice(&method.selector[..]))
            }
            Head::Conditional => return Err(ILL_FORMED.into()),
        })
    }

    fn library(&mut self, library: Library, operands: &[Value]) -> Result<Value, Undefined> {
        let length = |value: &Value| if let Value::Bytes(bytes) = value { bytes.len() as u64 } else { 0 };
        self.charge(ALLOCATION_GAS + BYTE_GAS * operands.iter().map(length).sum::<u64>())?;
        Ok(match (library, operands) {
            (Library::Length, [bytes]) => Value::word(Word::from(length(bytes))),
            (Library::Hash, [Value::Bytes(bytes)]) => Value::word(keccak256(bytes).into()),
            (Library::Concat, [Value::Bytes(left), Value::Bytes(right)]) => {
                Value::Bytes([&left[..], right].concat())
            }
            (Library::FromWord, [value]) => Value::Bytes(word(value)?.to_be_bytes_vec()),
            _ => return Err(ILL_FORMED),
        })
    }

    /// Fields take slots in order, and a mapping's entry is at the hash of its slot and key.
    fn slot(&self, field: Name, keys: &[Value]) -> Result<Word, Undefined> {
        let index = self.session.program.fields.iter().position(|candidate| candidate.name == field);
        let slot = Word::from(index.ok_or(ILL_FORMED)?);
        Ok(match keys {
            [key] => keccak256([slot, word(key)?].map(|word| word.to_be_bytes::<32>()).concat()).into(),
            _ => slot,
        })
    }
}

const UNIT: Value = Value::Built(Shape::Tuple, Vec::new());

fn word(value: &Value) -> Result<Word, Undefined> {
    match value {
        Value::Built(Shape::Word(word), _) | Value::Buffer(word) => Ok(*word),
        Value::Built(Shape::Bool(flag), _) => Ok(Word::from(*flag)),
        _ => Err(ILL_FORMED),
    }
}

fn words(values: &[Value]) -> Result<Vec<Word>, Undefined> {
    values.iter().map(word).collect()
}

fn fit(patterns: &[Pattern], values: &[Value], bound: &mut Variables) -> bool {
    patterns.iter().zip(values).all(|(pattern, value)| match (pattern, value) {
        (Pattern::Any, _) => true,
        (Pattern::Bind(name), _) => {
            bound.push((*name, value.clone()));
            true
        }
        (Pattern::Is(wanted, inner), Value::Built(shape, parts)) => {
            wanted == shape && fit(inner, parts, bound)
        }
        (Pattern::Is(..), _) => false,
    })
}

fn has_head(value: &Value, head: &Ty) -> bool {
    match (value, head) {
        (Value::Built(Shape::Word(_), _), Ty::Word) | (Value::Built(Shape::Bool(_), _), Ty::Bool) => true,
        (Value::Built(Shape::Variant { data, .. }, _), Ty::Data(name, _)) => data == name,
        _ => false,
    }
}
