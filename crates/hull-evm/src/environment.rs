//! What a transaction is given: accounts, the block, and the choices that Hull leaves to a backend.

use std::collections::BTreeMap;

use alloy_primitives::keccak256;

use crate::{Address, Bytes, Word, word};

/// The gas of a block and of a transaction unless a scenario says otherwise.
pub const DEFAULT_GAS: u64 = 100_000_000;

/// More than a transaction that fits [`DEFAULT_GAS`] commonly needs, yet spent within seconds.
pub const DEFAULT_FUEL: u64 = 50_000_000;

/// An account as scenarios describe it. Slots that hold zero may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub balance: Word,
    pub nonce: u64,
    pub code: Bytes,
    pub storage: BTreeMap<Word, Word>,
}

/// A call, or a creation if `to` is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transaction {
    pub from: Address,
    pub to: Option<Address>,
    pub value: Word,
    /// The call data, or the init code with its arguments.
    pub data: Bytes,
    /// The allowance of the first frame.
    pub gas: u64,
}

/// What the opcodes of the same names read. No fee is ever charged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub chain_id: u64,
    pub number: u64,
    pub timestamp: u64,
    pub coinbase: Address,
    pub prevrandao: Word,
    pub gas_limit: u64,
    pub base_fee: u64,
    pub gas_price: u128,
    pub blob_base_fee: u128,
    pub blob_hashes: Vec<Word>,
}

impl Default for Block {
    fn default() -> Self {
        Self {
            chain_id: 31337,
            number: 1,
            timestamp: 1,
            coinbase: Address::ZERO,
            prevrandao: Word::ZERO,
            gas_limit: DEFAULT_GAS,
            base_fee: 0,
            gas_price: 0,
            blob_base_fee: 1,
            blob_hashes: Vec::new(),
        }
    }
}

impl Block {
    /// The hash of one of the 256 blocks before this one, as revm's empty database gives it.
    pub(crate) fn hash_of(&self, number: Word) -> Word {
        match word::small(number) {
            Some(number) if number < self.number && self.number - number <= 256 => {
                keccak256(number.to_string()).into()
            }
            _ => Word::ZERO,
        }
    }

    pub(crate) fn blob_hash(&self, index: Word) -> Word {
        self.blob_hashes.get(word::saturate(index)).copied().unwrap_or_default()
    }
}

/// Facts that differ between correct backends. A rerun that varies them shows whether a
/// result depends on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Added to the result of `memoryguard`.
    pub heap_shift: u64,
    /// Added to the result of `msize`.
    pub msize_shift: u64,
    /// How much less each `gas()` of a transaction gives than the one before.
    pub gas_step: u64,
}
