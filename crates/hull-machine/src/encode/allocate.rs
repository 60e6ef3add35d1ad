//! Gives each register a slot. Registers that are never live together share one, and those that an edge
//! would copy into each other are given the same one where they can be, so that most edges move nothing.

use fixedbitset::FixedBitSet;
use hull_core::{Block, Function, Instruction, Operand, Register};

use super::fuse::Fusion;

/// Past this many pairs of a block and a register, every register just gets a slot of its own.
const LARGEST: usize = 1 << 26;

pub(super) struct Allocation {
    /// By register. The function's parameters have the first slots, in order.
    pub(super) slots: Vec<u32>,
    pub(super) count: usize,
}

pub(super) fn allocate(function: &Function, fusion: &Fusion<'_>) -> Allocation {
    let (registers, params) = (function.registers.len(), &function.blocks[0].params);
    let mut allocator = Allocator {
        slots: vec![0; registers],
        families: families(function),
        wishes: vec![None; registers],
        taken: FixedBitSet::with_capacity(registers),
        reserved: FixedBitSet::with_capacity(registers),
        count: 0,
    };
    params.iter().for_each(|&param| allocator.reserve_new(param));
    if registers * function.blocks.len() > LARGEST {
        let others = function.blocks.iter().flat_map(Block::definitions).skip(params.len());
        others.for_each(|register| allocator.reserve_new(register));
    } else {
        let liveness = Liveness::new(function, fusion);
        (0..function.blocks.len()).for_each(|index| allocator.block(&liveness, index));
    }
    Allocation { slots: allocator.slots, count: allocator.count }
}

/// For each register that an edge reads or writes, one of all those linked to it by edges.
fn families(function: &Function) -> Vec<Option<Register>> {
    let mut links: Vec<Option<Register>> = vec![None; function.registers.len()];
    fn head(links: &mut [Option<Register>], register: Register) -> Register {
        let mut current = register;
        loop {
            let link = *links[current.index()].get_or_insert(current);
            if link == current {
                return current;
            }
            links[current.index()] = links[link.index()];
            current = link;
        }
    }
    for edge in function.blocks.iter().flat_map(|block| block.end.edges()) {
        for (&param, argument) in function.blocks[edge.to.index()].params.iter().zip(&edge.arguments) {
            let (a, b) = (head(&mut links, param), head(&mut links, argument.register().unwrap_or(param)));
            links[a.index()] = Some(b);
        }
    }
    (0..links.len() as u32).map(Register).map(|it| links[it.index()].map(|_| head(&mut links, it))).collect()
}

struct Liveness<'a> {
    function: &'a Function,
    fusion: &'a Fusion<'a>,
    /// What is live on entering each block, its own parameters aside.
    entering: Vec<FixedBitSet>,
}

impl<'a> Liveness<'a> {
    fn new(function: &'a Function, fusion: &'a Fusion<'a>) -> Self {
        let empty = FixedBitSet::with_capacity(function.registers.len());
        let mut liveness = Self { function, fusion, entering: vec![empty; function.blocks.len()] };
        let mut is_head = vec![false; function.blocks.len()];
        let mut again = true;
        while std::mem::take(&mut again) {
            for (index, block) in function.blocks.iter().enumerate().skip(1).rev() {
                block
                    .end
                    .edges()
                    .iter()
                    .for_each(|edge| is_head[edge.to.index()] |= edge.to.index() <= index);
                let mut live = liveness.walk_back(block, |_, _| {});
                block.params.iter().for_each(|param| live.remove(param.index()));
                // Only a backward edge has already looked at the old set.
                again |= is_head[index] && live != liveness.entering[index];
                liveness.entering[index] = live;
            }
        }
        liveness
    }

    fn instructions(&self, block: &'a Block) -> impl DoubleEndedIterator<Item = (usize, &'a Instruction)> {
        block.instructions.iter().enumerate().filter(|(_, instruction)| !self.fusion.is_fused(instruction))
    }

    /// Gives what is live before the first instruction. Tells `dies` of each register's last read, and of
    /// each result that is never read, as being just before or after (`2n`, `2n + 1`) instruction `n`'s results.
    fn walk_back(&self, block: &'a Block, mut dies: impl FnMut(usize, Register)) -> FixedBitSet {
        let mut live = FixedBitSet::with_capacity(self.function.registers.len());
        block.end.edges().iter().for_each(|edge| live.union_with(&self.entering[edge.to.index()]));
        block
            .end
            .operands()
            .for_each(|operand: Operand| self.fusion.for_each_read(operand, |it| live.insert(it.index())));
        for (position, instruction) in self.instructions(block).rev() {
            for &result in &instruction.results {
                if !live.contains(result.index()) {
                    dies(2 * position + 1, result);
                }
                live.remove(result.index());
            }
            for &operand in &instruction.operands {
                self.fusion.for_each_read(operand, |read| {
                    if !live.put(read.index()) {
                        dies(2 * position, read);
                    }
                });
            }
        }
        live
    }
}

struct Allocator {
    slots: Vec<u32>,
    families: Vec<Option<Register>>,
    /// The slot that each family would like.
    wishes: Vec<Option<u32>>,
    /// The slots of the live registers.
    taken: FixedBitSet,
    /// The slots that are kept for families.
    reserved: FixedBitSet,
    count: usize,
}

impl Allocator {
    /// Blocks come after those that dominate them, so all that is live on entry has its slot.
    fn block(&mut self, liveness: &Liveness<'_>, index: usize) {
        let block = &liveness.function.blocks[index];
        let mut deaths = Vec::new();
        liveness.walk_back(block, |time, register| deaths.push((time, register)));
        self.taken.clear();
        liveness.entering[index].ones().for_each(|live| self.taken.insert(self.slots[live] as usize));
        for &param in &block.params {
            if index == 0 {
                self.taken.insert(self.slots[param.index()] as usize);
            } else {
                self.define(param);
            }
        }
        for (position, instruction) in liveness.instructions(block) {
            while let Some((_, dead)) = deaths.pop_if(|(time, _)| *time <= 2 * position) {
                self.taken.remove(self.slots[dead.index()] as usize);
            }
            instruction.results.iter().for_each(|&result| self.define(result));
        }
    }

    fn define(&mut self, register: Register) {
        let choice = match self.families[register.index()] {
            Some(family) => self.wishes[family.index()].filter(|&wish| !self.taken.contains(wish as usize)),
            None => {
                let words = self.taken.as_slice().iter().zip(self.reserved.as_slice()).map(|(a, b)| a | b);
                let free = words.zip(0..).find(|&(busy, _)| busy != usize::MAX);
                free.map(|(busy, word)| word * usize::BITS + busy.trailing_ones())
            }
        };
        match choice {
            Some(slot) => self.place(register, slot),
            None => self.reserve_new(register),
        }
    }

    /// Gives the register a new slot, which the rest of its family will then wish for.
    fn reserve_new(&mut self, register: Register) {
        let slot = self.count as u32;
        self.reserved.insert(self.count);
        if let Some(family) = self.families[register.index()] {
            self.wishes[family.index()] = Some(slot);
        }
        self.place(register, slot);
    }

    fn place(&mut self, register: Register, slot: u32) {
        self.slots[register.index()] = slot;
        self.taken.insert(slot as usize);
        self.count = self.count.max(slot as usize + 1);
    }
}
