//! Chooses the machine instructions for one Core instruction.

use hull_core::{FunctionId, Op, Operand, Register};
use hull_evm::{Builtin, Effect, word};

use super::{
    Encoder, SCRATCH,
    fuse::{Address, offset_of},
};
use crate::{
    instruction::{Instruction, Slot},
    modulus::Modulus,
};

/// The same comparison as `eq`, `lt` or `slt` of two operands. Any other builtin is left as it is.
pub(super) fn as_binary(builtin: Builtin, operands: &[Operand]) -> Option<(Builtin, Operand, Operand)> {
    match (builtin, operands) {
        (Builtin::IsZero, &[a]) => Some((Builtin::Eq, a, Operand::ZERO)),
        (Builtin::Gt, &[a, b]) => Some((Builtin::Lt, b, a)),
        (Builtin::Sgt, &[a, b]) => Some((Builtin::Slt, b, a)),
        (_, &[a, b]) => Some((builtin, a, b)),
        _ => None,
    }
}

impl Encoder<'_> {
    pub(super) fn instruction(&mut self, instruction: &hull_core::Instruction) {
        if self.fusion.is_fused(instruction) {
            return;
        }
        let (operands, owed) = (&instruction.operands[..], self.owed);
        let to = match instruction.results.first() {
            Some(&result) => self.slot(result),
            None => self.scratch(0),
        };
        let chosen = match instruction.op {
            Op::Fuel(fuel) => return self.spend(fuel),
            Op::Copy => return self.assign(to, operands[0]),
            Op::Call(callee) => return self.call(callee, operands, to, &instruction.results),
            Op::Probe(probe) => {
                Instruction::Probe { probe, first: self.list(operands), count: operands.len() as u32, owed }
            }
            Op::Builtin(builtin) => match builtin.effect() {
                Effect::Pure if builtin != Builtin::Exp => self.pure(builtin, to, operands),
                Effect::Context | Effect::Read if builtin != Builtin::BlockHash => {
                    let operand = operands.first().map_or(to, |&operand| self.in_slot(operand, 0));
                    Instruction::Read { builtin, to, operand }
                }
                _ => self.access(builtin, to, operands).unwrap_or_else(|| Instruction::Apply {
                    builtin,
                    to,
                    first: self.list(operands),
                    owed,
                }),
            },
        };
        self.emit(chosen);
    }

    fn list(&mut self, operands: &[Operand]) -> u32 {
        let first = self.output.executable.sources.len() as u32;
        for &operand in operands {
            let source = self.source(operand);
            self.output.executable.sources.push(source);
        }
        first
    }

    fn call(&mut self, callee: FunctionId, arguments: &[Operand], to: Slot, results: &[Register]) {
        let frame = self.scratch + SCRATCH;
        for (position, &argument) in arguments.iter().enumerate().skip(1) {
            let slot = self.slot_at(frame + position);
            self.assign(slot, argument);
        }
        let argument = arguments.first().map_or(to, |&first| self.in_slot(first, 0));
        let call =
            Instruction::Call { distance: 0, fuel: self.owed, frame: self.slot_at(frame), argument, to };
        self.output.calls.push((self.position(), callee));
        self.emit(call);
        self.owed = 0;
        for (position, &result) in results.iter().enumerate().skip(1) {
            let copy = Instruction::Move { to: self.slot(result), from: self.slot_at(frame + position) };
            self.emit(copy);
        }
    }

    fn pure(&mut self, builtin: Builtin, to: Slot, operands: &[Operand]) -> Instruction {
        use Instruction::*;
        let binary = as_binary(builtin, operands);
        if let Some(chosen) = binary.and_then(|(builtin, a, b)| self.with_small(builtin, to, a, b)) {
            return chosen;
        }
        if builtin == Builtin::MulMod
            && let Some(prepared) = self.constants.value(operands[2]).and_then(Modulus::new)
        {
            let modulus = self.output.executable.moduli.len() as u32;
            self.output.executable.moduli.push(prepared);
            return MulModConstant {
                to,
                a: self.in_slot(operands[0], 0),
                b: self.in_slot(operands[1], 1),
                modulus,
            };
        }
        let (builtin, operands) = match binary {
            Some((builtin, a, b)) => (builtin, &[a, b][..]),
            None => (builtin, operands),
        };
        let slots =
            [0, 1, 2].map(|which| operands.get(which).map_or(to, |&operand| self.in_slot(operand, which)));
        let [a, b, modulus] = slots;
        match builtin {
            Builtin::Add => Add { to, a, b },
            Builtin::Sub => Sub { to, a, b },
            Builtin::Mul => Mul { to, a, b },
            Builtin::Div => Div { to, a, b },
            Builtin::Mod => Mod { to, a, b },
            Builtin::And => And { to, a, b },
            Builtin::Or => Or { to, a, b },
            Builtin::Xor => Xor { to, a, b },
            Builtin::Shl => Shl { to, a, b },
            Builtin::Shr => Shr { to, a, b },
            Builtin::Eq => Eq { to, a, b },
            Builtin::Lt => Lt { to, a, b },
            Builtin::AddMod => AddMod { to, a, b, modulus },
            _ => Pure { builtin, to, operands: slots },
        }
    }

    fn with_small(
        &mut self,
        builtin: Builtin,
        to: Slot,
        first: Operand,
        second: Operand,
    ) -> Option<Instruction> {
        use Instruction::*;
        let (register, constant) = match builtin {
            Builtin::Shl | Builtin::Shr | Builtin::Byte => (second, first),
            _ => (first, second),
        };
        let (a, value) = (self.slot(register.register()?), self.constants.value(constant)?);
        let Some(small) = word::small(value) else {
            let small = word::small(value.wrapping_neg()).filter(|_| builtin == Builtin::Add)?;
            return Some(SubSmall { to, a, small });
        };
        Some(match builtin {
            Builtin::Add => AddSmall { to, a, small },
            Builtin::Sub => SubSmall { to, a, small },
            Builtin::Mul => MulSmall { to, a, small },
            Builtin::Div => DivSmall { to, a, small },
            Builtin::Mod => ModSmall { to, a, small },
            Builtin::And => AndSmall { to, a, small },
            Builtin::Eq => EqSmall { to, a, small },
            Builtin::Shl => ShlSmall { to, a, small },
            Builtin::Shr => ShrSmall { to, a, small },
            Builtin::Byte => ByteSmall { to, a, small },
            _ => return None,
        })
    }

    /// A load or store, unless it is better left to the host.
    fn access(&mut self, builtin: Builtin, to: Slot, operands: &[Operand]) -> Option<Instruction> {
        use Instruction::*;
        if !matches!(builtin, Builtin::Mload | Builtin::Mstore | Builtin::Mstore8) {
            return None;
        }
        let owed = self.owed;
        let Address { base, index, offset } = match operands[0] {
            Operand::Register(register) => self.fusion.address(register),
            Operand::Constant(constant) => {
                let offset = offset_of(self.constants[constant])?;
                return match builtin {
                    Builtin::Mload => Some(LoadAt { to, offset, owed }),
                    Builtin::Mstore => Some(StoreAt { value: self.in_slot(operands[1], 0), offset, owed }),
                    _ => None,
                };
            }
        };
        let value = operands.get(1).map_or(to, |&value| self.in_slot(value, 0));
        let (base, index) = (self.slot(base), index.map(|(index, shift)| (self.slot(index), shift)));
        Some(match (builtin, index) {
            (Builtin::Mload, None) => Load { to, base, offset, owed },
            (Builtin::Mload, Some((index, shift))) => LoadIndexed { shift, to, base, index, offset, owed },
            (Builtin::Mstore, None) => Store { value, base, offset, owed },
            (Builtin::Mstore, Some((index, shift))) => {
                StoreIndexed { shift, value, base, index, offset, owed }
            }
            (_, None) => StoreByte { value, base, offset, owed },
            (_, Some((index, shift))) => StoreByteIndexed { shift, value, base, index, offset, owed },
        })
    }
}
