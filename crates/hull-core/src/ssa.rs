//! Turns registers that are assigned many times into ones that are assigned once (Cytron et al.).

use smallvec::SmallVec;

use crate::{
    Block, Function, Op, Operand, Register,
    graph::{Dominators, predecessors, sort_blocks},
    ir::{add_register, map_all, substitute},
};

/// Sorts the blocks, gives each assignment a register of its own and removes copies.
/// Every register must be assigned on every way to each of its uses.
pub(crate) fn make_single_assignment(function: &mut Function) {
    sort_blocks(function);
    let dominators = Dominators::new(&function.blocks);
    if function.blocks.len() > 1 {
        add_parameters(function, &dominators);
    }
    rename(function, &dominators);
}

/// Makes a register a parameter, passed along unchanged, of each block where its assignments meet.
fn add_parameters(function: &mut Function, dominators: &Dominators) {
    let blocks = &mut function.blocks;
    let mut assigned_in = vec![SmallVec::<[u32; 4]>::new(); function.registers.len()];
    for (block, index) in blocks.iter().zip(0..) {
        for register in block.definitions() {
            let places = &mut assigned_in[register.index()];
            if places.last() != Some(&index) {
                places.push(index);
            }
        }
    }
    let frontiers = frontiers(blocks, dominators);
    let mut added = vec![SmallVec::<[Register; 4]>::new(); blocks.len()];
    for (mut waiting, register) in assigned_in.into_iter().zip((0..).map(Register)) {
        if waiting.len() < 2 {
            continue;
        }
        // Outside this block's subtree the register is unassigned on some way, so nothing reads it.
        let home = waiting.iter().rev().fold(waiting[0] as usize, |home, &block| {
            if dominators.dominates(home, block as usize) {
                home
            } else {
                dominators.common(home, block as usize)
            }
        });
        while let Some(block) = waiting.pop() {
            for &meeting in &frontiers[block as usize] {
                let index = meeting as usize;
                if index != home
                    && dominators.dominates(home, index)
                    && added[index].last() != Some(&register)
                {
                    added[index].push(register);
                    waiting.push(meeting);
                }
            }
        }
    }
    for (block, new) in blocks.iter_mut().zip(&added) {
        // In front, so that a parameter that the block already had overrides its twin.
        block.params.insert_from_slice(0, new);
        for edge in block.end.edges_mut() {
            edge.arguments.insert_many(0, added[edge.to.index()].iter().map(|&register| register.into()));
        }
    }
}

/// For each block, the first blocks on the ways from it that it does not strictly dominate.
fn frontiers(blocks: &[Block], dominators: &Dominators) -> Vec<SmallVec<[u32; 4]>> {
    let mut frontiers = vec![SmallVec::new(); blocks.len()];
    for (sources, meeting) in predecessors(blocks).into_iter().zip(0..) {
        for source in sources {
            let mut block = source as usize;
            while block != dominators.parent(meeting as usize) && frontiers[block].last() != Some(&meeting) {
                frontiers[block].push(meeting);
                block = dominators.parent(block);
            }
        }
    }
    frontiers
}

fn rename(function: &mut Function, dominators: &Dominators) {
    let kinds = std::mem::take(&mut function.registers);
    let registers = &mut function.registers;
    registers.reserve(kinds.len());
    let mut values = vec![Operand::ZERO; kinds.len()];
    // Each assignment in force: its block, its register and the value that it hides.
    let mut trail: Vec<(usize, Register, Operand)> = Vec::new();
    let is_straight = function.blocks.len() == 1;
    for index in dominators.preorder() {
        while let Some((_, register, hidden)) = trail.pop_if(|(over, ..)| !dominators.dominates(*over, index))
        {
            values[register.index()] = hidden;
        }
        let mut assign = |values: &mut [Operand], register: Register, value: Operand| {
            let hidden = std::mem::replace(&mut values[register.index()], value);
            if !is_straight {
                trail.push((index, register, hidden));
            }
        };
        let mut define = |old: Register| add_register(registers, kinds[old.index()]);
        let block = &mut function.blocks[index];
        for param in &mut block.params {
            let old = std::mem::replace(param, define(*param));
            assign(&mut values, old, (*param).into());
        }
        block.instructions.retain_mut(|instruction| {
            map_all(&mut instruction.operands, |operand| substitute(&values, operand));
            if instruction.op == Op::Copy {
                assign(&mut values, instruction.results[0], instruction.operands[0]);
                return false;
            }
            for result in &mut instruction.results {
                let old = std::mem::replace(result, define(*result));
                assign(&mut values, old, (*result).into());
            }
            true
        });
        block.end.map_operands(|operand| substitute(&values, operand));
    }
}
