//! The order of a function's blocks, their predecessors and their dominators.

use std::mem;

use smallvec::SmallVec;

use crate::{Block, BlockId, Function};

/// Drops the blocks that cannot run, and puts the rest in reverse postorder: every edge then goes
/// forward, but for those that close a loop.
pub(crate) fn sort_blocks(function: &mut Function) {
    let blocks = &mut function.blocks;
    if blocks.len() == 1 {
        return;
    }
    const UNSEEN: u32 = u32::MAX;
    let mut places = vec![UNSEEN; blocks.len()];
    let mut postorder = Vec::with_capacity(blocks.len());
    let mut stack = vec![(0, blocks[0].end.edges())];
    places[0] = 0;
    while let Some((block, unvisited)) = stack.last_mut() {
        // Taking the last edge first puts the first edge's target next in the final order.
        match unvisited.split_off_last().map(|edge| edge.to.index()) {
            Some(next) if places[next] == UNSEEN => {
                places[next] = 0;
                stack.push((next, blocks[next].end.edges()));
            }
            Some(_) => {}
            None => {
                postorder.push(*block);
                stack.pop();
            }
        }
    }
    postorder.iter().rev().zip(0..).for_each(|(&block, place)| places[block] = place);
    *blocks = postorder.iter().rev().map(|&block| mem::take(&mut blocks[block])).collect();
    for edge in blocks.iter_mut().flat_map(|block| block.end.edges_mut()) {
        edge.to = BlockId(places[edge.to.index()]);
    }
}

/// For each block, the sources of the edges into it, in order.
pub(crate) fn predecessors(blocks: &[Block]) -> Vec<SmallVec<[u32; 4]>> {
    let mut sources = vec![SmallVec::new(); blocks.len()];
    for (block, source) in blocks.iter().zip(0..) {
        block.end.edges().iter().for_each(|edge| sources[edge.to.index()].push(source));
    }
    sources
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// Its place in a preorder walk of the tree.
    place: u32,
    /// How many blocks it dominates, itself included.
    size: u32,
}

/// The dominator tree of sorted blocks.
///
/// Backward edges are passed over, which is right when each goes to a block that dominates its source.
/// Hull's loops have one way in, so they do, and the verifier checks it.
pub(crate) struct Dominators(SmallVec<[Node; 8]>);

impl Dominators {
    pub(crate) fn new(blocks: &[Block]) -> Self {
        const NONE: u32 = u32::MAX;
        let mut tree = Self(SmallVec::from_elem(Node { parent: NONE, place: 0, size: 1 }, blocks.len()));
        tree.0[0].parent = 0;
        if blocks.len() == 1 {
            return tree;
        }
        for (block, sources) in predecessors(blocks).iter().enumerate().skip(1) {
            // Latest first, so that a long chain of tests that all leave to one block is climbed once.
            let forward =
                sources.iter().rev().map(|&source| source as usize).filter(|&source| source < block);
            tree.0[block].parent = forward.reduce(|a, b| tree.common(a, b)).unwrap_or(0) as u32;
        }
        let nodes = &mut tree.0;
        for block in (1..nodes.len()).rev() {
            let Node { parent, size, .. } = nodes[block];
            // Until the next loop, the offset from the parent's place.
            nodes[block].place = nodes[parent as usize].size;
            nodes[parent as usize].size += size;
        }
        for block in 1..nodes.len() {
            nodes[block].place += nodes[nodes[block].parent as usize].place;
        }
        tree
    }

    pub(crate) fn parent(&self, block: usize) -> usize {
        self.0[block].parent as usize
    }

    /// The nearest block that dominates both.
    pub(crate) fn common(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            (a, b) = (self.parent(a.max(b)), a.min(b));
        }
        a
    }

    /// Whether every way to `block` passes through `over`, which may be the block itself.
    #[inline]
    pub(crate) fn dominates(&self, over: usize, block: usize) -> bool {
        self.0[block].place.wrapping_sub(self.0[over].place) < self.0[over].size
    }

    /// The blocks, each followed at once by those it dominates.
    pub(crate) fn preorder(&self) -> SmallVec<[usize; 8]> {
        let mut order = SmallVec::from_elem(0, self.0.len());
        self.0.iter().enumerate().for_each(|(block, node)| order[node.place as usize] = block);
        order
    }
}
