//! The machine's stacks, and its side of the [`Engine`] contract.

use std::sync::Arc;

use hull_evm::{Engine, Host, Interrupt, Limit, ObjectId, Word, limits};

use crate::{Executable, instruction::Slot, run::run};

/// The most registers. A frame has at least four, so its return address adds at most a sixteenth.
const MOST_REGISTERS: usize = limits::STACK / size_of::<Word>() * 15 / 16;
/// An idle machine keeps this many registers.
const KEPT_REGISTERS: usize = 1 << 15;

/// Runs an [`Executable`] under [`Evm`](hull_evm::Evm).
#[derive(Debug)]
pub struct Machine {
    executable: Arc<Executable>,
    stacks: Stacks,
    activations: Vec<Activation>,
}

#[derive(Debug, Default)]
pub(crate) struct Stacks {
    pub(crate) registers: Vec<Word>,
    /// For each unfinished function call, the offset in bytes of the instruction after it.
    pub(crate) returns: Vec<usize>,
    /// The values of the probe being reported.
    pub(crate) shown: Vec<Word>,
}

/// Where a frame's object code has come to.
#[derive(Debug)]
pub(crate) struct Activation {
    /// The next instruction.
    pub(crate) next: usize,
    /// The first register of the running function.
    pub(crate) frame: usize,
    /// The fuel that was settled for the host, and that the code after `next` will count again.
    pub(crate) owed: i32,
    /// Where the result of the call being waited for goes.
    pub(crate) reply_to: Slot,
    /// The number of return addresses that belong to the activations below.
    returns_below: usize,
}

impl Stacks {
    /// Makes sure of `count` registers, if the limit allows.
    #[inline]
    pub(crate) fn reserve(&mut self, count: usize) -> Result<(), Limit> {
        if count > self.registers.len() {
            if count > MOST_REGISTERS {
                return Err(Limit::Stack);
            }
            self.registers.resize(count.next_power_of_two().min(MOST_REGISTERS), Word::ZERO);
        }
        Ok(())
    }
}

impl Machine {
    /// A machine with nothing running.
    pub fn new(executable: Arc<Executable>) -> Self {
        Self { executable, stacks: Stacks::default(), activations: Vec::new() }
    }
}

impl Engine for Machine {
    #[inline]
    fn enter(&mut self, object: ObjectId) {
        self.activations.push(Activation {
            next: self.executable.objects[object.0 as usize],
            frame: self.activations.last().map_or(0, |below| below.frame + self.executable.reach),
            owed: 0,
            reply_to: Slot(0),
            returns_below: self.stacks.returns.len(),
        });
    }

    #[inline]
    fn run(&mut self, host: &mut Host, reply: Option<Word>) -> Interrupt {
        let activation = self.activations.last_mut().expect("an object has been entered");
        if let Some(reply) = reply {
            self.stacks.registers[activation.frame + activation.reply_to.index()] = reply;
        }
        run(&self.executable, &mut self.stacks, activation, host)
    }

    #[inline]
    fn leave(&mut self) {
        let activation = self.activations.pop().expect("an object has been entered");
        self.stacks.returns.truncate(activation.returns_below);
        if self.activations.is_empty() && self.stacks.registers.len() > KEPT_REGISTERS {
            self.stacks = Stacks::default();
        }
    }
}
