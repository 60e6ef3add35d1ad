//! The machine's instructions, and a program encoded in them.
//!
//! **Names.** A plain name takes slots. `…Small` takes a 64-bit constant in place of one operand,
//! and `Jump…` tests and jumps in one step, if the test comes out as `when`.
//!
//! **Fuel.** Straight code spends none at run time: the encoder knows how much is `owed` at each
//! instruction, and the machine settles it only when it leaves for the host. Jumps, calls and returns
//! take `fuel`, which is what is owed before them less what is owed at their target. The counter is thus
//! never below the true amount, and a loop always lowers it.

use hull_evm::{Builtin, Word};

use crate::modulus::Modulus;

/// A register's offset in bytes from the start of its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) u32);

impl Slot {
    pub(crate) fn at(index: usize) -> Self {
        Self(u32::try_from(index * size_of::<Word>()).expect("a frame is smaller than 4 GiB"))
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize / size_of::<Word>()
    }
}

/// An operand of an instruction that takes a list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Slot(Slot),
    /// A position in [`Executable::words`].
    Word(u32),
}

/// The distance in bytes from the next instruction.
pub(crate) type Distance = i32;

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[rustfmt::skip]
pub(crate) enum Instruction {
    Move { to: Slot, from: Slot },
    SetSmall { to: Slot, small: u64 },
    Set { to: Slot, word: u32 },

    Add { to: Slot, a: Slot, b: Slot },
    Sub { to: Slot, a: Slot, b: Slot },
    Mul { to: Slot, a: Slot, b: Slot },
    Div { to: Slot, a: Slot, b: Slot },
    Mod { to: Slot, a: Slot, b: Slot },
    And { to: Slot, a: Slot, b: Slot },
    Or { to: Slot, a: Slot, b: Slot },
    Xor { to: Slot, a: Slot, b: Slot },
    Shl { to: Slot, a: Slot, b: Slot },
    Shr { to: Slot, a: Slot, b: Slot },
    Eq { to: Slot, a: Slot, b: Slot },
    Lt { to: Slot, a: Slot, b: Slot },
    AddMod { to: Slot, a: Slot, b: Slot, modulus: Slot },
    /// By a position in [`Executable::moduli`].
    MulModConstant { to: Slot, a: Slot, b: Slot, modulus: u32 },
    /// Any other pure builtin. It ignores the slots past its arity.
    Pure { builtin: Builtin, to: Slot, operands: [Slot; 3] },

    AddSmall { to: Slot, a: Slot, small: u64 },
    SubSmall { to: Slot, a: Slot, small: u64 },
    MulSmall { to: Slot, a: Slot, small: u64 },
    DivSmall { to: Slot, a: Slot, small: u64 },
    ModSmall { to: Slot, a: Slot, small: u64 },
    AndSmall { to: Slot, a: Slot, small: u64 },
    EqSmall { to: Slot, a: Slot, small: u64 },
    /// In these three the constant is the first operand.
    ShlSmall { to: Slot, a: Slot, small: u64 },
    ShrSmall { to: Slot, a: Slot, small: u64 },
    ByteSmall { to: Slot, a: Slot, small: u64 },

    /// The address is `base + (index << shift) + offset`, as far as each form has those.
    LoadAt { to: Slot, offset: i32, owed: i32 },
    Load { to: Slot, base: Slot, offset: i32, owed: i32 },
    LoadIndexed { shift: u8, to: Slot, base: Slot, index: Slot, offset: i32, owed: i32 },
    StoreAt { value: Slot, offset: i32, owed: i32 },
    Store { value: Slot, base: Slot, offset: i32, owed: i32 },
    StoreIndexed { shift: u8, value: Slot, base: Slot, index: Slot, offset: i32, owed: i32 },
    StoreByte { value: Slot, base: Slot, offset: i32, owed: i32 },
    StoreByteIndexed { shift: u8, value: Slot, base: Slot, index: Slot, offset: i32, owed: i32 },

    /// A builtin that only reads.
    Read { builtin: Builtin, to: Slot, operand: Slot },
    /// Any builtin, on the [`Executable::sources`] from `first` on.
    Apply { builtin: Builtin, to: Slot, first: u32, owed: i32 },
    Probe { probe: u32, first: u32, count: u32, owed: i32 },
    MissingReturn { owed: i32 },

    Jump { distance: Distance, fuel: i32 },
    JumpFlag { when: bool, distance: Distance, fuel: i32, a: Slot },
    JumpEq { when: bool, distance: Distance, fuel: i32, a: Slot, b: Slot },
    JumpLt { when: bool, distance: Distance, fuel: i32, a: Slot, b: Slot },
    JumpSlt { when: bool, distance: Distance, fuel: i32, a: Slot, b: Slot },
    JumpEqSmall { when: bool, distance: Distance, fuel: i32, a: Slot, small: u64 },
    JumpLtSmall { when: bool, distance: Distance, fuel: i32, a: Slot, small: u64 },
    JumpGtSmall { when: bool, distance: Distance, fuel: i32, a: Slot, small: u64 },

    /// The callee's frame starts at `frame`, with `argument` in its first slot and any other arguments
    /// already after it. Its first result goes to `to`, and the others stay in its slots from the second on.
    Call { distance: Distance, fuel: i32, frame: Slot, argument: Slot, to: Slot },
    Return { fuel: i32, result: Slot },
}

const _: () = assert!(size_of::<Instruction>() == 24);

impl Instruction {
    /// The distance and fuel of a jump or call.
    pub(crate) fn transfer_mut(&mut self) -> Option<(&mut Distance, &mut i32)> {
        match self {
            Self::Jump { distance, fuel }
            | Self::JumpFlag { distance, fuel, .. }
            | Self::JumpEq { distance, fuel, .. }
            | Self::JumpLt { distance, fuel, .. }
            | Self::JumpSlt { distance, fuel, .. }
            | Self::JumpEqSmall { distance, fuel, .. }
            | Self::JumpLtSmall { distance, fuel, .. }
            | Self::JumpGtSmall { distance, fuel, .. }
            | Self::Call { distance, fuel, .. } => Some((distance, fuel)),
            _ => None,
        }
    }
}

/// A Core program encoded for the machine.
///
/// The machine relies on what the encoder makes sure of:
/// - every slot that a function names is within `reach` words of the start of its frame;
/// - every distance leads to an instruction, and only calls lead to another function's;
/// - no function runs on past its last instruction, and an object's function has no `Return`.
#[derive(Debug, Default)]
pub struct Executable {
    pub(crate) code: Vec<Instruction>,
    /// The first instruction of each object.
    pub(crate) objects: Vec<usize>,
    pub(crate) words: Vec<Word>,
    pub(crate) sources: Vec<Source>,
    pub(crate) moduli: Vec<Modulus>,
    pub(crate) reach: usize,
}
