//! One live call or creation.

use std::{ops::Range, sync::Arc};

use revm::interpreter::Interpreter;

use crate::{
    Address, ObjectId, Word,
    code::Code,
    world::{AccountId, Mark},
};

/// A frame keeps spare room up to this size in each buffer, for its next use.
const KEPT_BYTES: usize = 1 << 20;
/// Frames deeper than this keep none, so that what the memory limit does not count stays small.
const KEPT_DEPTH: usize = 8;

#[derive(Default)]
pub(crate) struct Frame {
    pub(crate) account: AccountId,
    pub(crate) address: Address,
    pub(crate) caller: Address,
    pub(crate) value: Word,
    pub(crate) is_static: bool,
    pub(crate) is_creation: bool,
    /// What `gas()` gives. Foreign code keeps its own count.
    pub(crate) allowance: u64,
    pub(crate) code: Option<Arc<Code>>,
    pub(crate) input: Vec<u8>,
    /// Always a whole number of words.
    pub(crate) memory: Vec<u8>,
    pub(crate) return_data: Vec<u8>,
    /// The world before this frame.
    pub(crate) mark: Mark,
    /// The bytes that the frames below hold.
    pub(crate) bytes_below: usize,
    pub(crate) foreign: Option<Box<Interpreter>>,
    /// The call that this frame is waiting for.
    pub(crate) waiting: Waiting,
}

#[derive(Clone, Default)]
pub(crate) struct Waiting {
    /// Where in memory the callee's output goes.
    pub(crate) window: Range<usize>,
    /// The callee's allowance when it began.
    pub(crate) given: u64,
    /// The part of it that was not a stipend.
    pub(crate) forwarded: u64,
}

impl Frame {
    #[inline]
    pub(crate) fn object(&self) -> Option<ObjectId> {
        self.code.as_ref()?.object
    }

    /// The bytes that this frame and those below hold.
    #[inline]
    pub(crate) fn bytes_held(&self) -> usize {
        let foreign = self.foreign.as_ref().map_or(0, |interpreter| interpreter.memory.len());
        self.bytes_below + self.input.len() + self.memory.len() + foreign
    }

    /// Readies a spent frame for its next use.
    #[inline]
    pub(crate) fn recycle(&mut self, depth: usize) {
        for buffer in [&mut self.input, &mut self.memory, &mut self.return_data] {
            buffer.clear();
            trim(buffer, depth);
        }
        self.foreign = None;
    }

    /// Called as the frame starts to wait for another.
    #[inline]
    pub(crate) fn forget_return_data(&mut self, depth: usize) {
        self.return_data.clear();
        trim(&mut self.return_data, depth);
    }
}

/// Frees the buffer's spare room if that is more than a frame at this depth may keep.
#[inline]
pub(crate) fn trim(buffer: &mut Vec<u8>, depth: usize) {
    if buffer.capacity() - buffer.len() > if depth > KEPT_DEPTH { 0 } else { KEPT_BYTES } {
        buffer.shrink_to_fit();
    }
}

/// Fills `target` from `source` at `offset`, with zeros past the source's end.
#[inline]
pub(crate) fn copy_padded(target: &mut [u8], source: &[u8], offset: usize) {
    let source = source.get(offset..).unwrap_or_default();
    let (copied, padding) = target.split_at_mut(source.len().min(target.len()));
    copied.copy_from_slice(&source[..copied.len()]);
    padding.fill(0);
}

/// The gas that the EVM charges for this many words of memory.
#[inline]
pub(crate) fn memory_price(words: usize) -> u128 {
    let words = words as u128;
    3 * words + words * words / 512
}
