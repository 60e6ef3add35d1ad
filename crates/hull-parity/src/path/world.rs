//! The accounts that revm runs against. Nothing here is shared with `hull-evm`, which revm is to check.

use std::convert::Infallible;
use std::sync::Arc;

use revm::Database;
use revm::database_interface::EmptyDB;
use revm::primitives::{Address, AddressMap, B256, HashMap, U256};
use revm::state::{AccountInfo, Bytecode, EvmState};

use crate::Scenario;

/// A database that is cheap to copy and, unlike revm's `CacheDB`, does not grow with every read.
#[derive(Clone, Debug, Default)]
pub struct RevmWorld(Arc<AddressMap<Stored>>);

#[derive(Clone, Debug, Default)]
struct Stored {
    /// Always with its code, already analysed.
    info: AccountInfo,
    storage: HashMap<U256, U256>,
}

impl RevmWorld {
    pub(super) fn new(scenario: &Scenario) -> Self {
        let accounts = scenario.genesis().map(|(address, account)| {
            let code = Bytecode::new_raw_checked(account.code.clone())
                .unwrap_or_else(|_| Bytecode::new_legacy(account.code));
            let info = AccountInfo::new(account.balance, account.nonce, code.hash_slow(), code);
            (address, Stored { info, storage: account.storage.into_iter().collect() })
        });
        Self(Arc::new(accounts.collect()))
    }

    pub(super) fn nonce(&self, address: Address) -> u64 {
        self.0.get(&address).map_or(0, |account| account.info.nonce)
    }

    pub(super) fn nonces(&self) -> impl Iterator<Item = (Address, u64)> {
        self.0.iter().map(|(&address, account)| (address, account.info.nonce))
    }

    pub(super) fn balance(&self, address: Address) -> U256 {
        self.0.get(&address).map_or(U256::ZERO, |account| account.info.balance)
    }

    pub(super) fn apply(&mut self, changes: EvmState) {
        let accounts = Arc::make_mut(&mut self.0);
        for (address, account) in changes.into_iter().filter(|(_, account)| account.is_touched()) {
            if account.is_selfdestructed() {
                accounts.remove(&address);
                continue;
            }
            let stored = accounts.entry(address).or_default();
            if account.is_created() {
                stored.storage.clear();
            }
            stored
                .storage
                .extend(account.changed_storage_slots().map(|(&key, slot)| (key, slot.present_value)));
            stored.info = account.info;
        }
    }
}

impl Database for RevmWorld {
    type Error = Infallible;

    #[inline]
    fn basic(&mut self, address: Address) -> Result<Option<AccountInfo>, Infallible> {
        Ok(self.0.get(&address).map(|account| account.info.clone()))
    }

    fn code_by_hash(&mut self, hash: B256) -> Result<Bytecode, Infallible> {
        let holder = self.0.values().find(|account| account.info.code_hash == hash);
        Ok(holder.and_then(|account| account.info.code.clone()).unwrap_or_default())
    }

    #[inline]
    fn storage(&mut self, address: Address, key: U256) -> Result<U256, Infallible> {
        Ok(self.0.get(&address).and_then(|account| account.storage.get(&key)).copied().unwrap_or_default())
    }

    fn block_hash(&mut self, number: u64) -> Result<B256, Infallible> {
        EmptyDB::new().block_hash(number)
    }
}
