//! Tidies control flow: skips empty blocks, turns branches that only choose 0 or 1 into values, and
//! joins a block to its only predecessor.

use std::mem;

use hull_evm::Builtin;
use smallvec::smallvec;

use crate::{
    Block, Edge, End, Function, Instruction, Kind, Op, Operand, graph::sort_blocks, ir::add_register,
};

/// Gives whether anything changed that simplifying could build on.
pub(super) fn straighten(function: &mut Function) -> bool {
    if function.blocks.len() == 1 {
        return false;
    }
    let mut changed = skip_empty_blocks(function);
    for block in &mut function.blocks {
        changed |= choose_without_branching(block, &mut function.registers);
    }
    if changed {
        sort_blocks(function);
    }
    if join_blocks(&mut function.blocks) {
        sort_blocks(function);
        changed = true;
    }
    changed
}

fn skip_empty_blocks(function: &mut Function) -> bool {
    let blocks = &mut function.blocks;
    // A block whose parameters are read in another cannot be passed by.
    let mut param_of = vec![None; function.registers.len()];
    let mut is_read_elsewhere = vec![false; blocks.len()];
    for (index, block) in blocks.iter().enumerate() {
        block.params.iter().for_each(|param| param_of[param.index()] = Some(index));
        for home in block.operands().filter_map(|operand| param_of[operand.register()?.index()]) {
            is_read_elsewhere[home] |= home != index;
        }
    }
    let mut changed = false;
    // From the end, so that a chain of empty blocks goes in one walk.
    for index in (0..blocks.len()).rev() {
        for side in 0..blocks[index].end.edges().len() {
            let edge = &blocks[index].end.edges()[side];
            let via = &blocks[edge.to.index()];
            let End::Jump(onward) = &via.end else { continue };
            if !via.instructions.is_empty()
                || is_read_elsewhere[edge.to.index()]
                || edge.to.index() <= index
                || onward.to == edge.to
            {
                continue;
            }
            let pass = |&value: &Operand| {
                via.params
                    .iter()
                    .position(|&param| value == param.into())
                    .map_or(value, |at| edge.arguments[at])
            };
            let arguments = onward.arguments.iter().map(pass).collect();
            blocks[index].end.edges_mut()[side] =
                Edge { to: onward.to, arguments, fuel: edge.fuel + onward.fuel };
            changed = true;
        }
    }
    changed
}

fn choose_without_branching(block: &mut Block, registers: &mut Vec<Kind>) -> bool {
    let End::Branch(flag, [yes, no]) = &block.end else { return false };
    let pairs = || yes.arguments.iter().copied().zip(no.arguments.iter().copied());
    let is_bit = |value| value == Operand::ZERO || value == Operand::ONE;
    if yes.to != no.to || yes.fuel != no.fuel || !pairs().all(|(a, b)| a == b || is_bit(a) && is_bit(b)) {
        return false;
    }
    let opposite = add_register(registers, Kind::Flag);
    let choose = |pair| match pair {
        (Operand::ONE, Operand::ZERO) => *flag,
        (Operand::ZERO, Operand::ONE) => opposite.into(),
        (same, _) => same,
    };
    let edge = Edge { arguments: pairs().map(choose).collect(), ..*yes };
    let (op, operands) = (Op::Builtin(Builtin::IsZero), smallvec![*flag]);
    block.instructions.push(Instruction { op, operands, results: smallvec![opposite], span: None });
    block.end = End::Jump(edge);
    true
}

fn join_blocks(blocks: &mut [Block]) -> bool {
    let mut ways_in = vec![0u32; blocks.len()];
    blocks.iter().flat_map(|block| block.end.edges()).for_each(|edge| ways_in[edge.to.index()] += 1);
    let mut changed = false;
    for index in 0..blocks.len() {
        while let End::Jump(edge) = &blocks[index].end
            && ways_in[edge.to.index()] == 1
        {
            let Edge { to, arguments, fuel } = edge.clone();
            let next = mem::take(&mut blocks[to.index()]);
            let block = &mut blocks[index];
            block.instructions.extend((fuel > 0).then(|| Instruction::fuel(fuel)));
            let copies =
                next.params.into_iter().zip(arguments).map(|(param, value)| Instruction::copy(param, value));
            block.instructions.extend(copies.chain(next.instructions));
            block.end = next.end;
            changed = true;
        }
    }
    changed
}
