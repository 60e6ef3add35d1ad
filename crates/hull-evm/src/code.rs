//! The code of an account or of a creation.

use std::sync::{Arc, OnceLock};

use alloy_primitives::keccak256;
use revm::bytecode::Bytecode;

use crate::{Address, B256, Bytes, Images, ObjectId};

/// Code that is not empty.
#[derive(Debug)]
pub(crate) struct Code {
    pub(crate) bytes: Bytes,
    /// The Hull behind it. Without any, it is foreign.
    pub(crate) object: Option<ObjectId>,
    hash: OnceLock<B256>,
    analysed: OnceLock<Bytecode>,
}

impl Code {
    pub(crate) fn new(bytes: Bytes, images: &Images, maker: Option<ObjectId>) -> Option<Arc<Self>> {
        let object = images.recognise(&bytes, maker);
        (!bytes.is_empty())
            .then(|| Arc::new(Self { bytes, object, hash: OnceLock::new(), analysed: OnceLock::new() }))
    }

    pub(crate) fn hash(&self) -> B256 {
        *self.hash.get_or_init(|| keccak256(&self.bytes))
    }

    /// The account whose code runs in its place (EIP-7702).
    pub(crate) fn delegate(&self) -> Option<Address> {
        Address::try_from(self.bytes.strip_prefix(&[0xef, 0x01, 0x00])?).ok()
    }

    pub(crate) fn analysed(&self) -> Bytecode {
        let analyse = || match self.delegate() {
            Some(address) => Bytecode::new_eip7702(address),
            None => Bytecode::new_legacy(self.bytes.clone()),
        };
        self.analysed.get_or_init(analyse).clone()
    }
}

pub(crate) fn bytes_of(code: &Option<Arc<Code>>) -> &[u8] {
    code.as_ref().map_or(&[], |code| &code.bytes)
}
