//! Replaces calls by the bodies of their callees.

use std::mem;

use smallvec::SmallVec;

use crate::{
    Block, BlockId, Edge, End, Function, FunctionId, Instruction, Op, Register,
    graph::{predecessors, sort_blocks},
};

/// A callee this small is inlined anywhere.
const SMALL: usize = 24;
/// A callee up to this size is inlined in a loop or a recursive function.
const MEDIUM: usize = 250;
/// A function may grow by this much, and by [`SMALL`] for each call that it began with.
const GROWTH: usize = 1500;
/// Wrappers that fold to nothing still cost fuel. This keeps the sums far below what a `u32` holds.
const MOST_FUEL: u64 = 4096;

/// What a caller needs to know of an optimised function.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    size: usize,
}

impl Summary {
    pub(super) fn if_inlinable(function: &Function, id: FunctionId) -> Option<Self> {
        let (mut size, mut fuel) = (0, 0);
        for block in &function.blocks {
            size += 1 + block.params.len() / 4;
            fuel += block.end.edges().iter().map(|edge| u64::from(edge.fuel)).sum::<u64>();
            for instruction in &block.instructions {
                match instruction.op {
                    Op::Call(callee) if callee == id => return None,
                    Op::Fuel(amount) => fuel += u64::from(amount),
                    _ => size += 1,
                }
            }
        }
        (size <= MEDIUM && fuel <= MOST_FUEL).then_some(Self { size })
    }
}

/// Inlines the calls of function `id` to those that have a summary, and the calls that this brings in.
pub(super) fn inline_calls(functions: &mut [Function], id: FunctionId, summaries: &[Option<Summary>]) {
    let function = &functions[id.index()];
    let calls = function.callees().count();
    if calls == 0 {
        return;
    }
    let mut budget = GROWTH + SMALL * calls;
    let is_recursive = function.callees().any(|callee| callee == id);
    let mut is_hot = in_loops(&function.blocks);
    let mut blocks = mem::take(&mut functions[id.index()].blocks);
    let mut registers = mem::take(&mut functions[id.index()].registers);

    let mut next = 0;
    while next < blocks.len() {
        // The instructions still to look at, the next one last.
        let mut waiting = mem::take(&mut blocks[next].instructions);
        waiting.reverse();
        let (mut current, hot) = (next, is_hot[next]);
        blocks[current].instructions.reserve(2 * waiting.len());
        while let Some(call) = waiting.pop() {
            let limit = budget.min(if hot || is_recursive { MEDIUM } else { SMALL });
            let chosen = match call.op {
                Op::Call(callee) => {
                    summaries[callee.index()].filter(|it| it.size <= limit).map(|it| (callee, it))
                }
                _ => None,
            };
            let Some((callee, summary)) = chosen else {
                blocks[current].instructions.push(call);
                continue;
            };
            budget -= summary.size;
            let callee = &functions[callee.index()];
            let shift = registers.len() as u32;
            registers.extend_from_slice(&callee.registers);
            let mut body = callee.blocks.iter().map(|block| {
                let mut block = block.clone();
                block.map_registers(|register| Register(register.0 + shift));
                block
            });
            if let [Block { end: End::Return(_), .. }] = callee.blocks.as_slice()
                && let Some(Block { params, instructions, end }) = body.next()
            {
                let results = call.results.iter().zip(end.own_operands());
                waiting.extend(results.map(|(&result, &value)| Instruction::copy(result, value)));
                waiting.extend(instructions.into_iter().rev());
                let arguments = params.iter().zip(&call.operands);
                blocks[current]
                    .instructions
                    .extend(arguments.map(|(&param, &value)| Instruction::copy(param, value)));
            } else {
                current = splice(&mut blocks, current, call, body);
                is_hot.resize(blocks.len(), hot);
            }
        }
        next += 1;
    }
    let function = &mut functions[id.index()];
    (function.blocks, function.registers) = (blocks, registers);
    sort_blocks(function);
}

/// Ends block `caller` with a jump into `body`, and gives the new block that its returns go to.
fn splice(
    blocks: &mut Vec<Block>,
    caller: usize,
    call: Instruction,
    body: impl Iterator<Item = Block>,
) -> usize {
    let after = BlockId(blocks.len() as u32);
    let first = BlockId(after.0 + 1);
    let end = mem::replace(
        &mut blocks[caller].end,
        End::Jump(Edge { to: first, arguments: call.operands, fuel: 0 }),
    );
    blocks.push(Block { params: call.results, instructions: Vec::new(), end });
    blocks.extend(body.map(|mut block| {
        block.end.edges_mut().iter_mut().for_each(|edge| edge.to.0 += first.0);
        if let End::Return(values) = &mut block.end {
            block.end = End::Jump(Edge { to: after, arguments: mem::take(values), fuel: 0 });
        }
        block
    }));
    after.index()
}

/// For each block, whether it is part of a loop.
fn in_loops(blocks: &[Block]) -> SmallVec<[bool; 16]> {
    let mut in_loop = SmallVec::from_elem(false, blocks.len());
    if blocks.len() == 1 {
        return in_loop;
    }
    let sources = predecessors(blocks);
    // An outer loop's head comes first, and its walk covers the loops inside it.
    for head in 0..blocks.len() {
        let mut waiting: Vec<_> =
            sources[head].iter().copied().filter(|&source| source as usize >= head).collect();
        in_loop[head] |= !waiting.is_empty();
        while let Some(block) = waiting.pop() {
            if !mem::replace(&mut in_loop[block as usize], true) {
                waiting.extend(&sources[block as usize]);
            }
        }
    }
    in_loop
}
