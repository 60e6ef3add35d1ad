//! Where an edge carries constants that decide the branches after it, such as the tag of a sum that is
//! matched at once, gives that edge its own copy of the way and leaves the tests out.

use hull_evm::Word;
use smallvec::SmallVec;

use super::algebra::fold;
use crate::{
    Block, BlockId, Constants, Edge, End, Function, Instruction, Op, Operand, Register,
    ssa::make_single_assignment,
};

/// The most instructions and blocks that one edge may have copied.
const LONGEST: usize = 32;

/// Gives whether any edge was threaded.
pub(super) fn thread_jumps(function: &mut Function, constants: &Constants) -> bool {
    let count = function.blocks.len();
    if count == 1 {
        return false;
    }
    // Copying a loop's head would give the loop a second way in.
    let mut is_head = vec![false; count];
    for (source, block) in function.blocks.iter().enumerate() {
        block.end.edges().iter().for_each(|edge| is_head[edge.to.index()] |= edge.to.index() <= source);
    }
    let mut shortcuts = Vec::new();
    for (source, block) in function.blocks.iter().enumerate() {
        for (side, edge) in block.end.edges().iter().enumerate() {
            if edge.arguments.iter().any(|argument| argument.register().is_none()) {
                let way = decided_way(&function.blocks, &is_head, constants, edge);
                shortcuts.extend(copy_way(&function.blocks, &way).map(|copy| (source, side, copy)));
            }
        }
    }
    if shortcuts.is_empty() {
        return false;
    }
    for (source, side, copy) in shortcuts {
        let to: BlockId = function.add_block(copy);
        function.blocks[source].end.edges_mut()[side] = to.into();
    }
    // The copies assign the same registers as their originals.
    make_single_assignment(function);
    true
}

/// The edges that must be taken from `first` on, up to the last one that a decided branch chose.
fn decided_way<'a>(
    blocks: &'a [Block],
    is_head: &[bool],
    constants: &Constants,
    first: &'a Edge,
) -> SmallVec<[&'a Edge; 8]> {
    let mut known = SmallVec::<[(Register, Word); 8]>::new();
    let value = |known: &[(Register, Word)], operand: Operand| {
        let learnt =
            || known.iter().find(|(register, _)| operand == (*register).into()).map(|&(_, word)| word);
        constants.value(operand).or_else(learnt)
    };
    let mut way = SmallVec::new();
    let (mut edge, mut length, mut decided) = (first, 0, 0);
    loop {
        way.push(edge);
        let block = &blocks[edge.to.index()];
        length += 1 + block.instructions.len() + block.params.len() / 8;
        if is_head[edge.to.index()] || length > LONGEST {
            break;
        }
        for (&param, &argument) in block.params.iter().zip(&edge.arguments) {
            known.extend(value(&known, argument).map(|word| (param, word)));
        }
        for instruction in &block.instructions {
            let mut operands = instruction.operands.iter().map(|&operand| value(&known, operand));
            let result = match instruction.op {
                Op::Copy => operands.next().flatten(),
                Op::Builtin(builtin) => fold(builtin, operands),
                _ => None,
            };
            known.extend(result.map(|word| (instruction.results[0], word)));
        }
        edge = match &block.end {
            End::Jump(next) => next,
            End::Branch(flag, edges) => {
                let Some(flag) = value(&known, *flag) else { break };
                decided = way.len() + 1;
                &edges[usize::from(flag.is_zero())]
            }
            _ => break,
        };
    }
    way.truncate(decided);
    way
}

/// One block that does all that the way does.
fn copy_way(blocks: &[Block], way: &[&Edge]) -> Option<Block> {
    let (&last, passed) = way.split_last()?;
    let mut instructions = Vec::new();
    for edge in passed {
        let block = &blocks[edge.to.index()];
        instructions.push(Instruction::fuel(edge.fuel));
        // Only an edge to a loop's head can read the parameters that it assigns.
        let arguments = block.params.iter().zip(&edge.arguments);
        instructions.extend(arguments.map(|(&param, &value)| Instruction::copy(param, value)));
        instructions.extend_from_slice(&block.instructions);
    }
    Some(Block { params: SmallVec::new(), instructions, end: End::Jump(last.clone()) })
}
