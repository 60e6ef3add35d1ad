//! From verified Core to machine instructions.

mod allocate;
mod control;
mod fuse;
mod select;

use hull_core::{Constant, Constants, Function, FunctionId, Operand, Verified};
use rustc_hash::FxHashMap;

use self::fuse::Fusion;
use crate::{
    Executable,
    instruction::{Instruction, Slot, Source},
};

/// Slots after a function's own, for constants that must be in one and for results that nothing takes.
const SCRATCH: usize = 3;

impl Executable {
    /// Encodes a program.
    pub fn new(program: &Verified) -> Self {
        let mut output = Output::default();
        let starts: Vec<usize> = program
            .functions
            .iter()
            .map(|function| Encoder::new(function, &program.constants, &mut output).function())
            .collect();
        let Output { mut executable, calls, .. } = output;
        calls
            .into_iter()
            .for_each(|(call, callee)| aim(&mut executable.code, call, starts[callee.index()], 0));
        executable.objects = program.objects.iter().map(|object| starts[object.index()]).collect();
        executable
    }
}

/// Makes the jump or call at `from` lead to `target`, where `owed` is owed.
fn aim(code: &mut [Instruction], from: usize, target: usize, owed: i32) {
    assert!(target < code.len());
    let (distance, fuel) = code[from].transfer_mut().expect("a jump or call");
    let bytes = (target as isize - from as isize - 1) * size_of::<Instruction>() as isize;
    *distance = bytes.try_into().expect("code is smaller than 2 GiB");
    *fuel -= owed;
}

#[derive(Default)]
struct Output {
    executable: Executable,
    /// Each call instruction, and its callee.
    calls: Vec<(usize, FunctionId)>,
    /// Where each constant is in the executable's words.
    words: FxHashMap<Constant, u32>,
}

struct Encoder<'a> {
    function: &'a Function,
    constants: &'a Constants,
    output: &'a mut Output,
    fusion: Fusion<'a>,
    slots: Vec<u32>,
    /// The first scratch slot. Callees' frames start after the last.
    scratch: usize,
    /// The fuel spent since the counter was last right.
    owed: i32,
}

impl<'a> Encoder<'a> {
    fn new(function: &'a Function, constants: &'a Constants, output: &'a mut Output) -> Self {
        let fusion = Fusion::new(function, constants);
        let allocation = allocate::allocate(function, &fusion);
        let scratch = allocation.count.max(function.results.len()).max(1);
        Self { function, constants, output, fusion, slots: allocation.slots, scratch, owed: 0 }
    }

    /// The only way to a [`Slot`], so that the executable's reach covers every one.
    fn slot_at(&mut self, index: usize) -> Slot {
        let reach = &mut self.output.executable.reach;
        *reach = (*reach).max(index + 1);
        Slot::at(index)
    }

    fn slot(&mut self, register: hull_core::Register) -> Slot {
        self.slot_at(self.slots[register.index()] as usize)
    }

    fn scratch(&mut self, which: usize) -> Slot {
        debug_assert!(which < SCRATCH);
        self.slot_at(self.scratch + which)
    }

    /// The operand's slot; a constant is put in the scratch slot `which`.
    fn in_slot(&mut self, operand: Operand, which: usize) -> Slot {
        operand.register().map(|register| self.slot(register)).unwrap_or_else(|| {
            let scratch = self.scratch(which);
            self.assign(scratch, operand);
            scratch
        })
    }

    fn source(&mut self, operand: Operand) -> Source {
        match operand {
            Operand::Register(register) => Source::Slot(self.slot(register)),
            Operand::Constant(constant) => {
                Source::Word(*self.output.words.entry(constant).or_insert_with(|| {
                    self.output.executable.words.push(self.constants[constant]);
                    self.output.executable.words.len() as u32 - 1
                }))
            }
        }
    }

    fn small(&self, operand: Operand) -> Option<u64> {
        hull_evm::word::small(self.constants.value(operand)?)
    }

    fn assign(&mut self, to: Slot, value: Operand) {
        match self.small(value).ok_or_else(|| self.source(value)) {
            Ok(small) => self.emit(Instruction::SetSmall { to, small }),
            Err(Source::Word(word)) => self.emit(Instruction::Set { to, word }),
            Err(Source::Slot(from)) if from != to => self.emit(Instruction::Move { to, from }),
            Err(Source::Slot(_)) => {}
        }
    }

    fn spend(&mut self, fuel: u32) {
        self.owed =
            self.owed.checked_add_unsigned(fuel).expect("a function spends less than 2^31 without looping");
    }

    fn emit(&mut self, instruction: Instruction) {
        self.output.executable.code.push(instruction);
    }

    fn position(&self) -> usize {
        self.output.executable.code.len()
    }
}
