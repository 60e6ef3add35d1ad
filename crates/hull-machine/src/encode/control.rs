//! Lays out a function's blocks, and encodes the ways between them.

use hull_core::{BlockId, Edge, End, Op, Operand};
use hull_evm::Builtin;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Encoder, aim, select::as_binary};
use crate::instruction::{Instruction, Slot};

/// A block of up to this many instructions is repeated in place of a jump to it, so that a loop tests
/// its condition at the bottom.
const SHORT: usize = 3;

type Moves = SmallVec<[(Slot, Operand); 4]>;

#[derive(Default)]
struct Layout<'a> {
    /// The block that follows the one being encoded.
    following: usize,
    /// Each jump to a block.
    jumps: Vec<(usize, BlockId)>,
    /// Each jump whose edge must first move values, with what is owed there.
    detours: Vec<(usize, &'a Edge, i32)>,
}

impl<'a> Encoder<'a> {
    /// Gives the function's first instruction.
    pub(super) fn function(mut self) -> usize {
        let blocks = &self.function.blocks;
        let mut layout = Layout::default();
        // Each block's first instruction and what is owed there, which is whatever falls into it.
        let mut labels = Vec::with_capacity(blocks.len());
        for index in 0..blocks.len() {
            labels.push((self.position(), self.owed));
            layout.following = index + 1;
            self.block(index, &mut layout, 2);
        }
        while let Some((jump, edge, owed)) = layout.detours.pop() {
            let start = self.position();
            self.owed = owed;
            // A detour repeats no block, or a branch there could ask for the same detour again.
            self.go(edge, &mut layout, 0);
            aim(&mut self.output.executable.code, jump, start, owed);
        }
        for (jump, block) in layout.jumps {
            let (target, owed) = labels[block.index()];
            aim(&mut self.output.executable.code, jump, target, owed);
        }
        labels[0].0
    }

    /// Encodes a block, and up to `repeats` short ones after it.
    fn block(&mut self, index: usize, layout: &mut Layout<'a>, repeats: usize) {
        let block = &self.function.blocks[index];
        block.instructions.iter().for_each(|instruction| self.instruction(instruction));
        match &block.end {
            End::Jump(edge) => return self.go(edge, layout, repeats),
            End::Branch(flag, edges) => return self.branch(*flag, edges, layout, repeats),
            End::Return(results) => self.leave(results),
            End::MissingReturn => self.emit(Instruction::MissingReturn { owed: self.owed }),
            End::Exited => {}
        }
        self.owed = 0;
    }

    fn leave(&mut self, results: &[Operand]) {
        let result = match *results {
            [only] => self.in_slot(only, 0),
            _ => {
                let moves =
                    results.iter().enumerate().map(|(position, &it)| (self.slot_at(position), it)).collect();
                self.move_all(moves);
                self.slot_at(0)
            }
        };
        self.emit(Instruction::Return { fuel: self.owed, result });
    }

    /// Takes the edge, whatever the flags.
    fn go(&mut self, edge: &'a Edge, layout: &mut Layout<'a>, repeats: usize) {
        let moves = self.moves(edge);
        self.move_all(moves);
        self.spend(edge.fuel);
        let target = edge.to.index();
        if target == layout.following {
            return;
        }
        let instructions = self.function.blocks[target].instructions.iter();
        let mut real = instructions.filter(|it| !matches!(it.op, Op::Fuel(_)) && !self.fusion.is_fused(it));
        if repeats > 0 && real.nth(SHORT).is_none() {
            return self.block(target, layout, repeats - 1);
        }
        layout.jumps.push((self.position(), edge.to));
        self.emit(Instruction::Jump { distance: 0, fuel: self.owed });
        self.owed = 0;
    }

    fn branch(&mut self, flag: Operand, edges: &'a [Edge; 2], layout: &mut Layout<'a>, repeats: usize) {
        // One edge is the jump and the other runs on. Best to run on is one that goes to the following
        // block; failing that, one that has values to move; failing that, one that leaves the loop.
        let [yes, no] = edges.each_ref().map(|edge| {
            let target = edge.to.index();
            (target == layout.following, !self.moves(edge).is_empty(), target > layout.following)
        });
        let when = no > yes;
        let (jumping, running_on, needs_moves) =
            if when { (&edges[0], &edges[1], yes.1) } else { (&edges[1], &edges[0], no.1) };
        let mut jump = self.test(flag, when);
        let (_, fuel) = jump.transfer_mut().expect("a jump");
        *fuel = self.owed;
        if needs_moves {
            layout.detours.push((self.position(), jumping, self.owed));
        } else {
            *fuel += jumping.fuel as i32;
            layout.jumps.push((self.position(), jumping.to));
        }
        self.emit(jump);
        self.go(running_on, layout, repeats);
    }

    /// A jump, not yet aimed, that is taken if the flag is `when`.
    fn test(&mut self, flag: Operand, when: bool) -> Instruction {
        use Instruction::*;
        let (distance, fuel) = (0, 0);
        let fused = flag.register().and_then(|flag| self.fusion.test(flag));
        let Some((builtin, a, b)) = fused.and_then(|(builtin, operands)| as_binary(builtin, operands)) else {
            return JumpFlag { when, distance, fuel, a: self.in_slot(flag, 0) };
        };
        match (builtin, self.small(a), self.small(b)) {
            (Builtin::Eq, _, Some(small)) => {
                JumpEqSmall { when, distance, fuel, a: self.in_slot(a, 0), small }
            }
            (Builtin::Lt, _, Some(small)) => {
                JumpLtSmall { when, distance, fuel, a: self.in_slot(a, 0), small }
            }
            (Builtin::Lt, Some(small), _) => {
                JumpGtSmall { when, distance, fuel, a: self.in_slot(b, 0), small }
            }
            _ => {
                let (a, b) = (self.in_slot(a, 0), self.in_slot(b, 1));
                match builtin {
                    Builtin::Eq => JumpEq { when, distance, fuel, a, b },
                    Builtin::Lt => JumpLt { when, distance, fuel, a, b },
                    _ => JumpSlt { when, distance, fuel, a, b },
                }
            }
        }
    }

    /// The arguments of the edge that are not already in their parameters' slots.
    fn moves(&mut self, edge: &Edge) -> Moves {
        let mut moves = Moves::new();
        for (&param, &argument) in self.function.blocks[edge.to.index()].params.iter().zip(&edge.arguments) {
            let to = self.slot(param);
            if argument.register().is_none_or(|register| self.slot(register) != to) {
                moves.push((to, argument));
            }
        }
        moves
    }

    /// Makes all the moves as if at once. No two have the same destination.
    fn move_all(&mut self, moves: Moves) {
        let mut source_of: FxHashMap<Slot, Slot> = FxHashMap::default();
        let mut readers: FxHashMap<Slot, u32> = FxHashMap::default();
        for &(to, value) in &moves {
            if let Some(from) =
                value.register().map(|register| self.slot(register)).filter(|&from| from != to)
            {
                source_of.insert(to, from);
                *readers.entry(from).or_default() += 1;
            }
        }
        // First the chains: a slot that nothing is still to read can be written, which may free its source.
        for &(mut to, _) in &moves {
            while readers.get(&to).is_none_or(|&count| count == 0)
                && let Some(from) = source_of.remove(&to)
            {
                self.emit(Instruction::Move { to, from });
                readers.entry(from).and_modify(|count| *count -= 1);
                to = from;
            }
        }
        // What is left are cycles, each opened by saving one slot.
        for &(first, _) in &moves {
            if source_of.contains_key(&first) {
                let (saved, mut to) = (self.scratch(0), first);
                self.emit(Instruction::Move { to: saved, from: first });
                while let Some(from) = source_of.remove(&to) {
                    self.emit(Instruction::Move { to, from: if from == first { saved } else { from } });
                    to = from;
                }
            }
        }
        moves
            .into_iter()
            .filter(|(_, value)| value.register().is_none())
            .for_each(|(to, value)| self.assign(to, value));
    }
}
