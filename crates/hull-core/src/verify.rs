//! The verifier. In a [`Verified`] program:
//!
//! - every function, block, register, constant and probe that is named exists;
//! - an object's function takes and gives nothing, and never returns;
//! - no edge enters a function's first block, an earlier block reaches every other, and a backward
//!   edge goes to a block that dominates its source;
//! - each register is assigned once, and on every way to each of its uses;
//! - every builtin, call, edge and return has the right number of values, and no word stands for a flag;
//! - a block is left by [`End::Exited`] exactly when its last instruction, and no other, ends the frame;
//! - `datasize` and `dataoffset` name an object by a constant.

use std::ops::Deref;

use hull_evm::{Builtin, word};
use thiserror::Error;

use crate::{Block, End, Function, Instruction, Kind, Op, Operand, Program, Register, graph::Dominators};

/// A [`Program`] that passed [`verify`]. It dereferences to that program, and prints as text.
#[derive(Clone, Debug)]
pub struct Verified(Program);

impl Deref for Verified {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.0
    }
}

impl Verified {
    /// Gives the program back, to change it and verify it again.
    pub fn into_program(self) -> Program {
        self.0
    }
}

/// A rule that a program breaks.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{function}, block b{block}: {rule}")]
pub struct Fault {
    pub function: Box<str>,
    pub block: usize,
    pub rule: &'static str,
}

/// Checks a program, and gives the first fault of each faulty block.
pub fn verify(program: Program) -> Result<Verified, Vec<Fault>> {
    let mut faults = Vec::new();
    for &object in &program.objects {
        let is_entry = |function: &Function| {
            function.blocks.first().is_some_and(|first| first.params.is_empty())
                && !function.blocks.iter().any(|block| matches!(block.end, End::Return(_)))
        };
        if !program.functions.get(object.index()).is_some_and(is_entry) {
            let rule = "an object's code must be a function that takes nothing and never returns";
            faults.push(Fault { function: format!("f{}", object.0).into(), block: 0, rule });
        }
    }
    program.functions.iter().for_each(|function| verify_function(&program, function, &mut faults));
    if faults.is_empty() { Ok(Verified(program)) } else { Err(faults) }
}

/// For the stages of this crate, which may only make programs that verify.
#[track_caller]
pub(crate) fn stage_failed(stage: &str, faults: &[Fault]) -> ! {
    panic!("a bug in hull: {stage} made Core that does not verify: {}", faults[0])
}

type Outcome = Result<(), &'static str>;

fn require(holds: bool, rule: &'static str) -> Outcome {
    if holds { Ok(()) } else { Err(rule) }
}

pub(crate) fn verify_function(program: &Program, function: &Function, faults: &mut Vec<Fault>) {
    let mut report = |block, rule| faults.push(Fault { function: function.name.clone(), block, rule });
    if let Err((block, rule)) = check_order(&function.blocks) {
        return report(block, rule);
    }
    let mut checker = Checker {
        program,
        function,
        dominators: Dominators::new(&function.blocks),
        homes: vec![None; function.registers.len()],
        block: 0,
    };
    for (index, block) in function.blocks.iter().enumerate() {
        checker.block = index;
        if let Err(rule) = checker.check_block(block) {
            report(index, rule);
        }
    }
}

fn check_order(blocks: &[Block]) -> Result<(), (usize, &'static str)> {
    require(!blocks.is_empty(), "the function has no block").map_err(|rule| (0, rule))?;
    let mut reached = smallvec::SmallVec::<[bool; 16]>::from_elem(false, blocks.len());
    for (index, block) in blocks.iter().enumerate() {
        require(index == 0 || reached[index], "no earlier block reaches it").map_err(|rule| (index, rule))?;
        for edge in block.end.edges() {
            let target = reached.get_mut(edge.to.index()).filter(|_| edge.to.0 != 0);
            *target.ok_or((index, "an edge goes to the first block or to none"))? = true;
        }
    }
    Ok(())
}

struct Checker<'a> {
    program: &'a Program,
    function: &'a Function,
    dominators: Dominators,
    /// The block of each register assigned so far.
    homes: Vec<Option<u32>>,
    block: usize,
}

/// The types of `registers`, which may not have been checked yet.
fn kinds<'a>(function: &'a Function, registers: &'a [Register]) -> impl ExactSizeIterator<Item = Kind> + 'a {
    registers.iter().map(|register| function.registers.get(register.index()).copied().unwrap_or(Kind::Word))
}

impl Checker<'_> {
    fn check_block(&mut self, block: &Block) -> Outcome {
        self.assign(&block.params)?;
        for (index, instruction) in block.instructions.iter().enumerate() {
            instruction.operands.iter().try_for_each(|&operand| self.read(operand))?;
            self.assign(&instruction.results)?;
            self.check_instruction(instruction)?;
            let is_last = index + 1 == block.instructions.len();
            require(is_last || !instruction.ends_frame(), "an instruction follows the end of the frame")?;
        }
        let exits = block.instructions.last().is_some_and(Instruction::ends_frame);
        require(exits == matches!(block.end, End::Exited), "its end and its last instruction disagree")?;
        block.end.operands().try_for_each(|operand| self.read(operand))?;
        match &block.end {
            End::Branch(flag, _) => self.pass(&[*flag], [Kind::Flag].into_iter())?,
            End::Return(values) => self.pass(values, self.function.results.iter().copied())?,
            _ => {}
        }
        block.end.edges().iter().try_for_each(|edge| {
            let target = edge.to.index();
            let is_sound = target > self.block || self.dominators.dominates(target, self.block);
            require(is_sound, "a backward edge goes to a block that does not dominate it")?;
            self.pass(&edge.arguments, kinds(self.function, &self.function.blocks[target].params))
        })
    }

    fn check_instruction(&self, instruction: &Instruction) -> Outcome {
        let Instruction { op, operands, results, .. } = instruction;
        let registers = &self.function.registers;
        match *op {
            Op::Copy => {
                require(results.len() == 1, "a copy must have one result")?;
                self.pass(operands, kinds(self.function, results))
            }
            Op::Builtin(builtin) => {
                require(operands.len() == builtin.arity(), "a builtin has the wrong number of operands")?;
                require(
                    !builtin.names_object() || self.is_object(operands[0]),
                    "an object is not a known constant",
                )?;
                let kind = Kind::of_result(builtin, operands, registers);
                self.receive(results, &[kind][..Builtin::results(builtin)])
            }
            Op::Call(callee) => {
                let callee = self.program.functions.get(callee.index()).ok_or("a call names no function")?;
                let first = callee.blocks.first().ok_or("a call names a function with no block")?;
                self.pass(operands, kinds(callee, &first.params))?;
                self.receive(results, &callee.results)
            }
            Op::Fuel(_) => require(operands.is_empty() && results.is_empty(), "fuel takes and gives nothing"),
            Op::Probe(probe) => {
                require((probe as usize) < self.program.probes.len(), "a probe is not listed")?;
                self.receive(results, &[])
            }
        }
    }

    fn is_object(&self, operand: Operand) -> bool {
        self.program
            .constants
            .value(operand)
            .is_some_and(|id| word::saturate(id) < self.program.objects.len())
    }

    fn assign(&mut self, registers: &[Register]) -> Outcome {
        registers.iter().try_for_each(|register| {
            let home = self.homes.get_mut(register.index()).ok_or("a register has no type")?;
            require(home.replace(self.block as u32).is_none(), "a register is assigned twice")
        })
    }

    fn read(&self, operand: Operand) -> Outcome {
        match operand {
            Operand::Constant(constant) => {
                require(self.program.constants.holds(constant), "a constant is not listed")
            }
            Operand::Register(register) => {
                let home = self.homes.get(register.index()).copied().flatten();
                let is_assigned =
                    home.is_some_and(|home| self.dominators.dominates(home as usize, self.block));
                require(is_assigned, "a register is read where it may be unassigned")
            }
        }
    }

    fn pass(&self, values: &[Operand], wanted: impl ExactSizeIterator<Item = Kind>) -> Outcome {
        fits(values.iter().map(|value| value.kind(&self.function.registers)), wanted)
    }

    fn receive(&self, registers: &[Register], given: &[Kind]) -> Outcome {
        fits(given.iter().copied(), kinds(self.function, registers))
    }
}

fn fits(given: impl ExactSizeIterator<Item = Kind>, wanted: impl ExactSizeIterator<Item = Kind>) -> Outcome {
    require(given.len() == wanted.len(), "the number of values is wrong")?;
    require(given.zip(wanted).all(|(given, wanted)| given <= wanted), "a word stands for a flag")
}
