//! Finds the Core instructions that need none of their own, because every reader can do their work:
//! comparisons that only decide branches, and sums that are only addresses.

use hull_core::{Constants, End, Function, Instruction, Op, Operand, Register};
use hull_evm::{Builtin, Word, word};
use rustc_hash::FxHashMap;

/// An index below 2^32 that is shifted this far still fits a limb.
const LONGEST_SHIFT: u64 = 16;

/// `base + (index << shift) + offset`.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) base: Register,
    pub(super) index: Option<(Register, u8)>,
    pub(super) offset: i32,
}

/// The word as a signed offset, if it is that small.
pub(super) fn offset_of(value: Word) -> Option<i32> {
    let magnitude = |value| i32::try_from(word::small(value)?).ok();
    magnitude(value).or_else(|| Some(-magnitude(value.wrapping_neg())?))
}

#[derive(Clone, Copy, Default)]
struct Facts<'a> {
    definition: Option<&'a Instruction>,
    reads: u32,
    reads_as_test: u32,
    reads_as_address: u32,
    is_fused: bool,
}

pub(super) struct Fusion<'a> {
    facts: Vec<Facts<'a>>,
    addresses: FxHashMap<Register, Address>,
}

impl<'a> Fusion<'a> {
    pub(super) fn new(function: &'a Function, constants: &Constants) -> Self {
        let mut facts = vec![Facts::default(); function.registers.len()];
        for block in &function.blocks {
            block.operands().filter_map(Operand::register).for_each(|read| facts[read.index()].reads += 1);
            for instruction in &block.instructions {
                if let [result] = instruction.results[..] {
                    facts[result.index()].definition = Some(instruction);
                }
                if let Op::Builtin(Builtin::Mload | Builtin::Mstore | Builtin::Mstore8) = instruction.op
                    && let Operand::Register(address) = instruction.operands[0]
                {
                    facts[address.index()].reads_as_address += 1;
                }
            }
            if let End::Branch(Operand::Register(flag), _) = block.end {
                facts[flag.index()].reads_as_test += 1;
            }
        }
        let mut fusion = Self { facts, addresses: FxHashMap::default() };
        for register in (0..function.registers.len() as u32).map(Register) {
            let Facts { reads, reads_as_test, reads_as_address, .. } = fusion.facts[register.index()];
            if reads > 0 && reads == reads_as_address {
                let address = fusion.fuse_address(register, constants);
                fusion.addresses.insert(register, address);
            } else if reads == reads_as_test
                && fusion.builtin(register).is_some_and(|it| it.0.is_comparison())
            {
                fusion.facts[register.index()].is_fused = true;
            }
        }
        fusion
    }

    fn builtin(&self, register: Register) -> Option<(Builtin, &'a [Operand])> {
        let definition = self.facts[register.index()].definition?;
        let Op::Builtin(builtin) = definition.op else { return None };
        Some((builtin, &definition.operands))
    }

    /// Takes in the sums and shifts behind `root` for as long as they fit, and nothing else reads them.
    fn fuse_address(&mut self, root: Register, constants: &Constants) -> Address {
        let mut address = Address { base: root, index: None, offset: 0 };
        loop {
            let swapped = match address.index {
                Some((index, 0)) => Some(Address { base: index, index: Some((address.base, 0)), ..address }),
                _ => None,
            };
            let mut choices = [Some(address), swapped].into_iter().flatten();
            let Some((taken, wider)) = choices.find_map(|it| {
                let is_private = it.base == root || self.facts[it.base.index()].reads == 1;
                Some((it.base, self.expand_base(it, constants).filter(|_| is_private)?))
            }) else {
                return address;
            };
            self.facts[taken.index()].is_fused = true;
            address = wider;
        }
    }

    fn expand_base(&self, address: Address, constants: &Constants) -> Option<Address> {
        use Operand::{Constant, Register};
        match (self.builtin(address.base)?, address.index) {
            ((Builtin::Add, &[Register(base), Constant(offset)]), _) => Some(Address {
                base,
                offset: address.offset.checked_add(offset_of(constants[offset])?)?,
                ..address
            }),
            ((Builtin::Add, &[Register(base), Register(index)]), None) => {
                Some(Address { base, index: Some((index, 0)), ..address })
            }
            ((Builtin::Shl, &[Constant(shift), Register(index)]), Some((base, 0))) => {
                let shift = word::small(constants[shift]).filter(|&shift| shift <= LONGEST_SHIFT)?;
                Some(Address { base, index: Some((index, shift as u8)), ..address })
            }
            _ => None,
        }
    }

    /// Whether the instruction's readers do its work.
    pub(super) fn is_fused(&self, instruction: &Instruction) -> bool {
        instruction.results.first().is_some_and(|result| self.facts[result.index()].is_fused)
    }

    /// The comparison that a branch on `flag` must make for itself.
    pub(super) fn test(&self, flag: Register) -> Option<(Builtin, &'a [Operand])> {
        self.builtin(flag).filter(|_| self.facts[flag.index()].is_fused)
    }

    pub(super) fn address(&self, register: Register) -> Address {
        self.addresses.get(&register).copied().unwrap_or(Address { base: register, index: None, offset: 0 })
    }

    /// Calls `each` on the registers that are really read where Core reads `operand`.
    #[inline]
    pub(super) fn for_each_read(&self, operand: Operand, mut each: impl FnMut(Register)) {
        let Operand::Register(register) = operand else { return };
        if !self.facts[register.index()].is_fused {
            each(register);
        } else if let Some(address) = self.addresses.get(&register) {
            each(address.base);
            address.index.into_iter().for_each(|(index, _)| each(index));
        } else if let Some((_, operands)) = self.test(register) {
            operands.iter().filter_map(|operand| operand.register()).for_each(each);
        }
    }
}
