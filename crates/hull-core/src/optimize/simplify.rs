//! One forward walk that propagates copies and constants, reuses values already computed, decides the
//! branches that are known, and moves fuel down to where it is next needed.

use std::mem;

use hull_evm::{Builtin, Effect};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::{SmallVec, smallvec};

use super::algebra::{Algebra, Binary, Rewrite, fold};
use crate::{
    Block, Constants, End, Function, Instruction, Kind, Op, Operand, Register,
    graph::{Dominators, sort_blocks},
    ir::{map_all, substitute},
};

/// A block, and which of its edges.
type Way = (u32, u8);

/// Gives whether a branch was decided. Parameters that it replaces are left for pruning.
pub(super) fn simplify(function: &mut Function, constants: &mut Constants) -> bool {
    let count = function.registers.len();
    let mut walk = Walk {
        constants,
        kinds: &mut function.registers,
        dominators: Dominators::new(&function.blocks),
        values: (0..count as u32).map(|register| Register(register).into()).collect(),
        definitions: vec![None; count],
        computed: FxHashMap::with_capacity_and_hasher(count / 2, FxBuildHasher),
        tested: FxHashMap::default(),
        block: 0,
    };
    let blocks = &mut function.blocks;
    let mut ways_in = vec![SmallVec::<[Way; 2]>::new(); blocks.len()];
    for (source, block) in blocks.iter().enumerate() {
        add_ways(&mut ways_in, source, block, |target| target <= source);
    }
    let mut decided = false;
    for index in 0..blocks.len() {
        let ways = mem::take(&mut ways_in[index]);
        if index > 0 && ways.iter().all(|&(source, _)| source as usize >= index) {
            continue;
        }
        walk.block = index;
        walk.enter(blocks, &ways);
        let block = &mut blocks[index];
        let fuel = walk.instructions(&mut block.instructions);
        decided |= walk.end(block, fuel);
        add_ways(&mut ways_in, index, block, |target| target > index);
    }
    if decided {
        sort_blocks(function);
    }
    decided
}

fn add_ways(
    ways_in: &mut [SmallVec<[Way; 2]>],
    source: usize,
    block: &Block,
    wanted: impl Fn(usize) -> bool,
) {
    for (edge, side) in block.end.edges().iter().zip(0..).filter(|(edge, _)| wanted(edge.to.index())) {
        ways_in[edge.to.index()].push((source as u32, side));
    }
}

struct Walk<'a> {
    constants: &'a mut Constants,
    kinds: &'a mut [Kind],
    dominators: Dominators,
    /// What stands for each register.
    values: Vec<Operand>,
    definitions: Vec<Option<Binary>>,
    /// The latest register to hold each computation, and its block.
    computed: FxHashMap<(Builtin, [Operand; 3]), (Register, usize)>,
    /// A block that is entered only when the flag chose the edge of this number.
    tested: FxHashMap<(Operand, u8), usize>,
    block: usize,
}

impl Walk<'_> {
    fn algebra(&mut self) -> Algebra<'_> {
        Algebra { constants: self.constants, kinds: self.kinds, definitions: &self.definitions }
    }

    /// Learns what the ways into the block have in common.
    fn enter(&mut self, blocks: &[Block], ways: &[Way]) {
        let end = |source: u32| &blocks[source as usize].end;
        if let &[(source, side)] = ways
            && let End::Branch(flag, _) = end(source)
        {
            self.tested.insert((*flag, side), self.block);
        }
        for (position, &param) in blocks[self.block].params.iter().enumerate() {
            let arguments =
                ways.iter().map(|&(source, side)| end(source).edges()[side as usize].arguments[position]);
            let mut others =
                arguments.map(|value| substitute(&self.values, value)).filter(|&it| it != param.into());
            if let Some(first) = others.next()
                && others.all(|other| other == first)
            {
                self.values[param.index()] = first;
            }
        }
    }

    /// Gives the fuel that is still to be spent after the last instruction.
    fn instructions(&mut self, instructions: &mut Vec<Instruction>) -> u32 {
        let mut fuel = 0;
        let mut kept = Vec::with_capacity(instructions.len());
        for mut instruction in instructions.drain(..) {
            map_all(&mut instruction.operands, |operand| substitute(&self.values, operand));
            let known = match instruction.op {
                Op::Fuel(amount) => {
                    fuel += amount;
                    continue;
                }
                Op::Copy => Some(instruction.operands[0]),
                Op::Builtin(builtin) if builtin.effect() <= Effect::Context && builtin.results() == 1 => {
                    self.reduce(builtin, &mut instruction)
                }
                _ => None,
            };
            if let Some(value) = known {
                self.values[instruction.results[0].index()] = value;
                continue;
            }
            if fuel > 0 && !instruction.is_silent() {
                kept.push(Instruction::fuel(mem::take(&mut fuel)));
            }
            kept.push(instruction);
        }
        *instructions = kept;
        fuel
    }

    /// Rewrites a builtin whose result depends only on its operands, and gives that result if it is at hand.
    fn reduce(&mut self, mut builtin: Builtin, instruction: &mut Instruction) -> Option<Operand> {
        let Instruction { op, operands, results, .. } = instruction;
        if let Some(word) = fold(builtin, operands.iter().map(|&operand| self.constants.value(operand))) {
            return Some(self.constants.operand(word));
        }
        if builtin == Builtin::IsZero {
            (builtin, *operands) = (Builtin::Eq, smallvec![operands[0], Operand::ZERO]);
        }
        let result = results[0];
        if let [left, right] = operands.as_mut_slice() {
            let mut binary = Binary(builtin, *left, *right);
            while let Some(rewrite) = self.algebra().rewrite(binary) {
                match rewrite {
                    Rewrite::Value(value) => return Some(value),
                    Rewrite::Into(simpler) => binary = simpler,
                }
            }
            Binary(builtin, *left, *right) = binary;
            self.definitions[result.index()] = Some(binary);
        }
        *op = Op::Builtin(builtin);
        self.kinds[result.index()] = Kind::of_result(builtin, operands, self.kinds);

        let key = (builtin, [0, 1, 2].map(|index| operands.get(index).copied().unwrap_or(Operand::ZERO)));
        let (earlier, home) = self.computed.entry(key).or_insert((result, self.block));
        if *earlier != result && self.dominators.dominates(*home, self.block) {
            return Some((*earlier).into());
        }
        (*earlier, *home) = (result, self.block);
        None
    }

    /// Gives whether the block's branch was decided.
    fn end(&mut self, block: &mut Block, fuel: u32) -> bool {
        block.end.map_operands(|operand| substitute(&self.values, operand));
        block.end.edges_mut().iter_mut().for_each(|edge| edge.fuel += fuel);
        if fuel > 0 && block.end.edges().is_empty() {
            block.instructions.push(Instruction::fuel(fuel));
        }
        let End::Branch(flag, edges) = &mut block.end else { return false };
        while let Some(opposite) = self.algebra().negated(*flag) {
            *flag = opposite;
            edges.swap(0, 1);
        }
        let is_taken = |side| {
            self.tested.get(&(*flag, side)).is_some_and(|&it| self.dominators.dominates(it, self.block))
        };
        let side = match *flag {
            Operand::ONE => 0,
            Operand::ZERO => 1,
            _ if is_taken(0) => 0,
            _ if is_taken(1) => 1,
            _ => return false,
        };
        block.end = End::Jump(edges[side].clone());
        true
    }
}
