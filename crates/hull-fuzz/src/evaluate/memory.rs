//! Memory as a program may rely on it: its own buffers, and the scratch space once written.

use hull_evm::Word;

use super::Undefined;
use crate::source::BUFFER_BYTES;

const SCRATCH_BYTES: usize = 64;

/// Buffers stand this far apart, so that no offset strays from one into another by chance.
const SPACING: Word = Word::from_limbs([0, 0x9e37_79b9_7f4a_7c15, 0x2545_f491, 0]);

pub(super) struct Memory {
    /// The scratch space, then the buffers. `None` is a byte that the compiler may have used.
    regions: Vec<Vec<Option<u8>>>,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { regions: vec![vec![None; SCRATCH_BYTES]] }
    }

    /// The compiler may use the scratch space between any two assembly blocks.
    pub(super) fn forget_scratch(&mut self) {
        self.regions[0].fill(None);
    }

    pub(super) fn allocate(&mut self) -> Word {
        self.regions.push(vec![Some(0); BUFFER_BYTES]);
        SPACING * Word::from(self.regions.len() - 1)
    }

    pub(super) fn read(&mut self, address: Word, length: Word) -> Result<Vec<u8>, Undefined> {
        let bytes = self.range(address, length)?.iter().copied().collect::<Option<_>>();
        bytes.ok_or(Undefined("reads scratch space before writing it"))
    }

    pub(super) fn write(&mut self, address: Word, bytes: &[u8]) -> Result<(), Undefined> {
        let cells = self.range(address, Word::from(bytes.len()))?;
        cells.iter_mut().zip(bytes).for_each(|(cell, byte)| *cell = Some(*byte));
        Ok(())
    }

    pub(super) fn range(&mut self, address: Word, length: Word) -> Result<&mut [Option<u8>], Undefined> {
        let (region, start) = address.div_rem(SPACING);
        let start: usize = start.saturating_to();
        let range = start..start.saturating_add(length.saturating_to());
        let cells =
            self.regions.get_mut(region.saturating_to::<usize>()).and_then(|cells| cells.get_mut(range));
        cells.ok_or(Undefined("touches memory that it does not own"))
    }
}
