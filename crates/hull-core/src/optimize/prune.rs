//! Removes the instructions and block parameters whose values nothing needs, and renumbers the rest.

use std::mem;

use crate::{Function, Operand, Register, graph::predecessors, ir::add_register};

/// Where a register gets its value.
#[derive(Clone, Copy)]
enum Source {
    Param { block: u32, position: u32 },
    Instruction { block: u32, position: u32 },
    Unknown,
}

pub(super) fn prune(function: &mut Function) {
    let needed = needed_registers(function);
    let is_needed = |register: &Register| needed[register.index()];
    let blocks = &mut function.blocks;
    for index in 0..blocks.len() {
        let mut end = mem::take(&mut blocks[index].end);
        for edge in end.edges_mut() {
            let mut params = blocks[edge.to.index()].params.iter();
            edge.arguments.retain(|_| params.next().is_some_and(is_needed));
        }
        blocks[index].end = end;
    }
    let kinds = mem::take(&mut function.registers);
    let mut numbers = vec![Register(0); kinds.len()];
    for block in blocks.iter_mut() {
        block.params.retain(|param| is_needed(param));
        block.instructions.retain(|it| !it.is_silent() || it.results.iter().any(is_needed));
        for register in block.definitions() {
            numbers[register.index()] = add_register(&mut function.registers, kinds[register.index()]);
        }
        // A register's block comes before every block that reads it.
        block.map_registers(|register| numbers[register.index()]);
    }
}

fn needed_registers(function: &Function) -> Vec<bool> {
    let blocks = &function.blocks;
    let mut sources = vec![Source::Unknown; function.registers.len()];
    let mut waiting: Vec<Operand> = Vec::with_capacity(function.registers.len());
    waiting.extend(blocks[0].params.iter().map(|&param| Operand::from(param)));
    for (it, block) in blocks.iter().zip(0..) {
        for (param, position) in it.params.iter().zip(0..).filter(|_| block > 0) {
            sources[param.index()] = Source::Param { block, position };
        }
        for (instruction, position) in it.instructions.iter().zip(0..) {
            if !instruction.is_silent() {
                waiting.extend_from_slice(&instruction.operands);
            } else if let Some(result) = instruction.results.first() {
                sources[result.index()] = Source::Instruction { block, position };
            }
        }
        waiting.extend_from_slice(it.end.own_operands());
    }
    let predecessors = if blocks.len() > 1 { predecessors(blocks) } else { Vec::new() };
    let mut needed = vec![false; sources.len()];
    while let Some(operand) = waiting.pop() {
        let Some(register) = operand.register().filter(|it| !mem::replace(&mut needed[it.index()], true))
        else {
            continue;
        };
        match sources[register.index()] {
            Source::Instruction { block, position } => {
                waiting.extend_from_slice(&blocks[block as usize].instructions[position as usize].operands);
            }
            Source::Param { block, position } => {
                let edges = predecessors[block as usize]
                    .iter()
                    .flat_map(|&source| blocks[source as usize].end.edges());
                waiting.extend(
                    edges.filter(|edge| edge.to.0 == block).map(|edge| edge.arguments[position as usize]),
                );
            }
            Source::Unknown => {}
        }
    }
    needed
}
