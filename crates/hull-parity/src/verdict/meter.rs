//! A bound on the gas and stack that honest bytecode could need for what Core did.
//!
//! Core spends no gas, so this follows its trace and charges each frame dearly: every access is cold, every
//! store is the costliest, and every call of a function is left uninlined. A backend that runs out where
//! this meter does not has burnt its gas on something that the Hull does not do.

use std::sync::Arc;

use hull_core::{ProbeKind, Verified};
use hull_evm::{Builtin, Entry, Halt, Observer, Status, Word};
use hull_machine::{Executable, Machine};

/// Jumps and stack shuffling around one call, return, branch or builtin.
const OVERHEAD: u64 = 60;
/// Moving one operand, which a backend may keep in memory.
const PER_OPERAND: u64 = 15;
/// A frame's prologue, its dispatch on the selector included.
const PROLOGUE: u64 = 1_000;
/// The words of memory that a backend may keep for itself, which push the heap up.
const BELOW_HEAP: u64 = 32;
/// A precompile or foreign code, whose own spending shows only in the fuel.
const UNSEEN_CALLEE: u64 = 50_000;
/// A unit of fuel stands for at least a jump and a test, or for one unit of foreign gas.
const GAS_PER_FUEL: u64 = 20;
/// This many calls of 21 slots each fill the EVM's stack, and an instruction reaches only 16.
const DEEP: usize = 48;

/// Whether so much fuel is heavy work whatever it was spent on, so that no trace is needed.
pub(super) fn is_heavy(fuel: u64, gas: u64) -> bool {
    fuel.saturating_mul(GAS_PER_FUEL) >= gas
}

/// A program with the probes that a [`Meter`] listens to.
pub(crate) struct Metered {
    executable: Arc<Executable>,
    probes: Arc<[ProbeKind]>,
}

impl Metered {
    pub(crate) fn new(traced: &Verified) -> Self {
        let probes = traced.probes.iter().map(|probe| probe.kind).collect();
        Self { executable: Arc::new(Executable::new(traced)), probes }
    }

    pub(super) fn machine(&self) -> Machine {
        Machine::new(Arc::clone(&self.executable))
    }
}

#[derive(Default)]
pub(super) struct Meter {
    probes: Arc<[ProbeKind]>,
    frames: Vec<Frame>,
    /// Whether a frame that Core finished cost more than it could have had.
    pub(super) ran_dry: bool,
    pub(super) recursed_deeply: bool,
}

#[derive(Default)]
struct Frame {
    given: u64,
    spent: u64,
    memory_words: u64,
    is_creation: bool,
    runs_hull: bool,
    /// The entry probe of each unfinished function.
    functions: Vec<u32>,
}

impl Meter {
    pub(super) fn new(metered: &Metered) -> Self {
        Self { probes: Arc::clone(&metered.probes), ..Self::default() }
    }
}

impl Frame {
    fn charge(&mut self, gas: u64) {
        self.spent = self.spent.saturating_add(gas);
    }

    fn touch(&mut self, offset: Word, length: Word) {
        let price = |words: u64| words.saturating_mul(words) / 512 + 3 * words;
        if !length.is_zero() {
            let words =
                (small(offset.saturating_add(length)).div_ceil(32) + BELOW_HEAP).max(self.memory_words);
            self.charge(price(words) - price(self.memory_words));
            self.memory_words = words;
        }
    }

    /// Touches a range, and pays for each of its bytes.
    fn traverse(&mut self, offset: Word, length: Word, per_byte: u64) {
        self.touch(offset, length);
        self.charge(small(length) * per_byte);
    }

    fn apply(&mut self, builtin: Builtin, operands: &[Word]) {
        use Builtin::*;
        self.charge(match builtin {
            Sstore => 22_100,
            Sload | Balance | ExtCodeSize | ExtCodeHash | ExtCodeCopy | DelegateCall | StaticCall => 2_600,
            Call | CallCode | SelfDestruct => 36_600,
            Create | Create2 => 32_000,
            Log0 | Log1 | Log2 | Log3 | Log4 | Exp => 1_875,
            Tload | Tstore => 100,
            _ => 0,
        });
        match (builtin, operands) {
            (Mload | Mstore | Mstore8, &[offset, ..]) => self.touch(offset, Word::from(32)),
            (Return | Revert, &[offset, length]) => self.touch(offset, length),
            (Log0 | Log1 | Log2 | Log3 | Log4, &[offset, length, ..]) => self.traverse(offset, length, 8),
            (Mcopy, &[to, from, length]) => self.traverse(to.max(from), length, 1),
            (Keccak256, &[offset, length])
            | (CallDataCopy | CodeCopy | DataCopy | ReturnDataCopy | ExtCodeCopy, &[.., offset, _, length])
            | (Create | Create2, &[_, offset, length, ..]) => self.traverse(offset, length, 1),
            (
                Call | CallCode | DelegateCall | StaticCall,
                &[.., input, input_length, output, output_length],
            ) => {
                self.touch(input, input_length);
                self.touch(output, output_length);
            }
            _ => {}
        }
    }
}

/// Far above any memory that can be paid for, and far below overflow.
fn small(word: Word) -> u64 {
    word.saturating_to::<u32>().into()
}

impl Observer for Meter {
    fn enter(&mut self, entry: &Entry<'_>) {
        let is_creation = matches!(entry.kind, Builtin::Create | Builtin::Create2);
        let (given, intrinsic) = match self.frames.last() {
            Some(caller) => {
                let left = caller.given.saturating_sub(caller.spent);
                (entry.gas.min(left - left / 64), 0)
            }
            None => {
                (entry.gas, 21_000 + 40 * entry.input.len() as u64 + if is_creation { 32_000 } else { 0 })
            }
        };
        self.frames.push(Frame { given, spent: intrinsic + PROLOGUE, is_creation, ..Frame::default() });
    }

    fn exit(&mut self, status: Status, output: &[u8]) {
        let Some(mut frame) = self.frames.pop() else { return };
        if frame.is_creation && status == Status::Success {
            frame.charge(200 * output.len() as u64);
        }
        let never_began =
            matches!(status, Status::Halt(Halt::CallDepth | Halt::InsufficientFunds | Halt::NonceOverflow));
        let halted = matches!(status, Status::Halt(_));
        // A frame that halts on Core fails with or without gas, so its running dry changes nothing.
        self.ran_dry |= frame.runs_hull && !halted && frame.spent >= frame.given;
        if let Some(caller) = self.frames.last_mut().filter(|_| !never_began) {
            let unseen = if frame.runs_hull { 0 } else { UNSEEN_CALLEE };
            caller.charge(if halted { frame.given } else { frame.spent.min(frame.given) + unseen });
        }
    }

    fn probe(&mut self, probe: u32, values: &[Word]) {
        let Some(frame) = self.frames.last_mut() else { return };
        frame.runs_hull = true;
        frame.charge(OVERHEAD + PER_OPERAND * values.len() as u64);
        match self.probes[probe as usize] {
            ProbeKind::Enter => {
                self.recursed_deeply = self.recursed_deeply
                    || (frame.functions.len() >= DEEP && frame.functions.contains(&probe));
                frame.functions.push(probe);
            }
            ProbeKind::Leave => _ = frame.functions.pop(),
            ProbeKind::Apply(builtin) => frame.apply(builtin, values),
            _ => {}
        }
    }
}
