//! Keccak, remembering for one transaction the hashes of word pairs.
//!
//! Mappings hash the same key and slot on every access. Nothing is kept from one transaction to the next.

use std::hash::BuildHasher;

use alloy_primitives::keccak256;
use rustc_hash::FxBuildHasher;

use crate::B256;

const LINES: usize = 2048;
/// The table is made only once a program has hashed this many pairs.
const PATIENCE: u32 = 64;

#[derive(Clone, Copy)]
struct Line {
    transaction: u64,
    pair: [u8; 64],
    hash: B256,
}

#[derive(Default)]
pub(crate) struct HashCache {
    lines: Vec<Line>,
    transaction: u64,
    pairs_seen: u32,
}

impl HashCache {
    /// Called as each transaction begins, so that no line is ever of transaction 0.
    #[inline]
    pub(crate) fn forget(&mut self) {
        self.transaction += 1;
    }

    pub(crate) fn hash(&mut self, bytes: &[u8]) -> B256 {
        let Ok(pair) = <&[u8; 64]>::try_from(bytes) else { return keccak256(bytes) };
        if self.pairs_seen < PATIENCE {
            self.pairs_seen += 1;
            return keccak256(bytes);
        }
        if self.lines.is_empty() {
            self.lines = vec![Line { transaction: 0, pair: [0; 64], hash: B256::ZERO }; LINES];
        }
        let line = &mut self.lines[FxBuildHasher.hash_one(pair) as usize % LINES];
        if line.transaction != self.transaction || line.pair != *pair {
            *line = Line { transaction: self.transaction, pair: *pair, hash: keccak256(bytes) };
        }
        line.hash
    }
}
