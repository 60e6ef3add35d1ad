//! Accounts, transient storage and logs, with a journal that can undo every change.

use std::{collections::hash_map, hash::Hash, mem, sync::Arc};

use alloy_primitives::map::{AddressMap, HashMap, HashSet, U256Map};

use crate::{Account, Address, Halt, Log, Word, code::Code};

/// An account's place in the world. It holds until the change that opened it is undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct AccountId(u32);

#[derive(Clone, Copy, Debug)]
struct Slot {
    value: Word,
    /// The stretch of the journal that already holds this slot's earlier value.
    saved_in: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct AccountState {
    pub(crate) address: Address,
    pub(crate) balance: Word,
    pub(crate) nonce: u64,
    pub(crate) code: Option<Arc<Code>>,
    storage: U256Map<Slot>,
}

impl AccountState {
    /// Empty in the sense of EIP-161.
    pub(crate) fn is_empty(&self) -> bool {
        self.balance.is_zero() && self.nonce == 0 && self.code.is_none()
    }

    pub(crate) fn describe(&self) -> Account {
        let slots = self.storage.iter().map(|(&key, slot)| (key, slot.value));
        Account {
            balance: self.balance,
            nonce: self.nonce,
            code: self.code.as_ref().map(|code| code.bytes.clone()).unwrap_or_default(),
            storage: slots.filter(|(_, value)| !value.is_zero()).collect(),
        }
    }
}

/// A fact that lasts until the transaction ends, unless its frame is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Flag {
    Created(Address),
    Destroyed(Address),
    /// Foreign code has paid to reach the account (EIP-2929).
    WarmAccount(Address),
    /// Foreign code has paid to reach the slot.
    WarmSlot(Address, Word),
}

/// A change, held as what it takes to undo it.
#[derive(Clone, Debug)]
enum Change {
    /// The last account was added.
    Opened,
    Balance(AccountId, Word),
    Nonce(AccountId, u64),
    Code(AccountId, Option<Arc<Code>>),
    /// The key, and its value unless it was absent.
    Storage(AccountId, Word, Option<Word>),
    Transient(AccountId, Word, Option<Word>),
    Raised(Flag),
    /// The last log was added.
    Logged,
}

/// A point that the world can go back to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mark {
    journal: usize,
    payload: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    accounts: Vec<AccountState>,
    index: AddressMap<AccountId>,
    transient: HashMap<(AccountId, Word), Slot>,
    flags: HashSet<Flag>,
    logs: Vec<Log>,
    journal: Vec<Change>,
    /// Counts marks and undoings, so that a slot is journalled once between any two.
    stretch: u64,
    /// Bytes of log data and code written by this transaction.
    payload: usize,
}

/// Writes a slot. Gives its old value, and what to journal unless that is already there.
#[inline]
fn write_slot<K: Hash + Eq>(entry: hash_map::Entry<'_, K, Slot>, new: Slot) -> (Word, Option<Option<Word>>) {
    match entry {
        hash_map::Entry::Occupied(mut entry) => {
            let old = entry.insert(new);
            (old.value, (old.saved_in != new.saved_in).then_some(Some(old.value)))
        }
        hash_map::Entry::Vacant(entry) => {
            entry.insert(new);
            (Word::ZERO, Some(None))
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn find(&self, address: Address) -> Option<&AccountState> {
        self.index.get(&address).map(|&id| self.account(id))
    }

    #[inline]
    pub(crate) fn account(&self, id: AccountId) -> &AccountState {
        &self.accounts[id.0 as usize]
    }

    #[inline]
    fn account_mut(&mut self, id: AccountId) -> &mut AccountState {
        &mut self.accounts[id.0 as usize]
    }

    pub(crate) fn accounts(&self) -> &[AccountState] {
        &self.accounts
    }

    /// The account at `address`, added as an empty one if need be.
    #[inline]
    pub(crate) fn open(&mut self, address: Address) -> AccountId {
        *self.index.entry(address).or_insert_with(|| {
            self.accounts.push(AccountState { address, ..AccountState::default() });
            self.journal.push(Change::Opened);
            AccountId(self.accounts.len() as u32 - 1)
        })
    }

    pub(crate) fn set_balance(&mut self, id: AccountId, balance: Word) {
        let old = mem::replace(&mut self.account_mut(id).balance, balance);
        self.journal.push(Change::Balance(id, old));
    }

    #[inline]
    pub(crate) fn set_nonce(&mut self, id: AccountId, nonce: u64) {
        let old = mem::replace(&mut self.account_mut(id).nonce, nonce);
        self.journal.push(Change::Nonce(id, old));
    }

    pub(crate) fn set_code(&mut self, id: AccountId, code: Option<Arc<Code>>) {
        self.payload += code.as_ref().map_or(0, |code| code.bytes.len());
        let old = mem::replace(&mut self.account_mut(id).code, code);
        self.journal.push(Change::Code(id, old));
    }

    #[inline]
    pub(crate) fn transfer(&mut self, from: AccountId, to: AccountId, value: Word) -> Result<(), Halt> {
        if value.is_zero() {
            return Ok(());
        }
        let left = self.account(from).balance.checked_sub(value).ok_or(Halt::InsufficientFunds)?;
        if from != to {
            let sum = self.account(to).balance.checked_add(value).ok_or(Halt::BalanceOverflow)?;
            self.set_balance(from, left);
            self.set_balance(to, sum);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn load(&self, id: AccountId, key: Word) -> Word {
        self.account(id).storage.get(&key).map_or(Word::ZERO, |slot| slot.value)
    }

    /// Gives the slot's old value.
    #[inline]
    pub(crate) fn store(&mut self, id: AccountId, key: Word, value: Word) -> Word {
        let slot = Slot { value, saved_in: self.stretch };
        let (old, undo) = write_slot(self.account_mut(id).storage.entry(key), slot);
        if let Some(undo) = undo {
            self.journal.push(Change::Storage(id, key, undo));
        }
        old
    }

    pub(crate) fn clear_storage(&mut self, id: AccountId) {
        for (key, slot) in mem::take(&mut self.account_mut(id).storage) {
            self.journal.push(Change::Storage(id, key, Some(slot.value)));
        }
    }

    pub(crate) fn load_transient(&self, id: AccountId, key: Word) -> Word {
        self.transient.get(&(id, key)).map_or(Word::ZERO, |slot| slot.value)
    }

    pub(crate) fn store_transient(&mut self, id: AccountId, key: Word, value: Word) {
        let slot = Slot { value, saved_in: self.stretch };
        if let (_, Some(undo)) = write_slot(self.transient.entry((id, key)), slot) {
            self.journal.push(Change::Transient(id, key, undo));
        }
    }

    /// The transient slots that are not zero, in no order.
    pub(crate) fn transient(&self) -> impl Iterator<Item = (Address, Word, Word)> {
        let slots = self.transient.iter().filter(|(_, slot)| !slot.value.is_zero());
        slots.map(|(&(id, key), slot)| (self.account(id).address, key, slot.value))
    }

    /// Gives whether the flag is new.
    pub(crate) fn raise(&mut self, flag: Flag) -> bool {
        let new = self.flags.insert(flag);
        if new {
            self.journal.push(Change::Raised(flag));
        }
        new
    }

    pub(crate) fn is_raised(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub(crate) fn log(&mut self, log: Log) {
        self.payload += size_of::<Log>() + size_of_val(log.topics()) + log.data.data.len();
        self.logs.push(log);
        self.journal.push(Change::Logged);
    }

    pub(crate) fn logs(&self) -> &[Log] {
        &self.logs
    }

    /// SELFDESTRUCT by EIP-6780.
    pub(crate) fn self_destruct(&mut self, id: AccountId, heir: Address) {
        let AccountState { address, balance, .. } = *self.account(id);
        if heir != address {
            let heir = self.open(heir);
            self.set_balance(heir, self.account(heir).balance.wrapping_add(balance));
            self.set_balance(id, Word::ZERO);
        }
        if self.is_raised(Flag::Created(address)) {
            self.set_balance(id, Word::ZERO);
            self.raise(Flag::Destroyed(address));
        }
    }

    /// Deletes the accounts that this transaction both created and destroyed.
    #[inline]
    pub(crate) fn delete_destroyed(&mut self) {
        if self.flags.is_empty() {
            return;
        }
        for flag in self.flags.clone() {
            if let Flag::Destroyed(address) = flag {
                let id = self.open(address);
                self.set_balance(id, Word::ZERO);
                self.set_nonce(id, 0);
                self.set_code(id, None);
                self.clear_storage(id);
            }
        }
    }

    /// About how many bytes this transaction's changes hold.
    #[inline]
    pub(crate) fn weight(&self) -> usize {
        // A change is mostly matched by an entry in some table.
        self.journal.len() * 2 * size_of::<Change>() + self.payload
    }

    #[inline]
    pub(crate) fn mark(&mut self) -> Mark {
        self.stretch += 1;
        Mark { journal: self.journal.len(), payload: self.payload }
    }

    /// Undoes everything since `mark`; the default mark is the last commit.
    #[inline]
    pub(crate) fn undo(&mut self, mark: Mark) {
        let saved_in = self.stretch;
        self.stretch += 1;
        self.payload = mark.payload;
        while self.journal.len() > mark.journal
            && let Some(change) = self.journal.pop()
        {
            match change {
                Change::Opened => _ = self.accounts.pop().map(|gone| self.index.remove(&gone.address)),
                Change::Balance(id, old) => self.account_mut(id).balance = old,
                Change::Nonce(id, old) => self.account_mut(id).nonce = old,
                Change::Code(id, old) => self.account_mut(id).code = old,
                Change::Storage(id, key, None) => _ = self.account_mut(id).storage.remove(&key),
                Change::Storage(id, key, Some(value)) => {
                    self.account_mut(id).storage.insert(key, Slot { value, saved_in });
                }
                Change::Transient(id, key, None) => _ = self.transient.remove(&(id, key)),
                Change::Transient(id, key, Some(value)) => {
                    self.transient.insert((id, key), Slot { value, saved_in });
                }
                Change::Raised(flag) => _ = self.flags.remove(&flag),
                Change::Logged => _ = self.logs.pop(),
            }
        }
    }

    /// Makes the changes final, and forgets what lasts for one transaction.
    #[inline]
    pub(crate) fn commit(&mut self) {
        self.stretch += 1;
        if !self.journal.is_empty() {
            self.journal.clear();
            self.transient.clear();
            self.flags.clear();
            self.logs.clear();
            self.payload = 0;
        }
    }

    /// The slots that differ from the last commit, with their new values, in order.
    #[inline]
    pub(crate) fn storage_changes(&self) -> Vec<(Address, Word, Word)> {
        let writes = self.journal.iter().filter_map(|change| match *change {
            Change::Storage(id, key, old) => Some(((id, key), old.unwrap_or_default())),
            _ => None,
        });
        net_changes(writes, |(id, key), old| {
            let new = self.load(id, key);
            (new != old).then(|| (self.account(id).address, key, new))
        })
    }

    /// The balances that differ from the last commit, with their new values, in order.
    #[inline]
    pub(crate) fn balance_changes(&self) -> Vec<(Address, Word)> {
        let writes = self.journal.iter().filter_map(|change| match *change {
            Change::Balance(id, old) => Some((id, old)),
            _ => None,
        });
        net_changes(writes, |id, old| {
            let account = self.account(id);
            (account.balance != old).then_some((account.address, account.balance))
        })
    }
}

/// Takes the oldest value of each place written, and sorts what `differs` makes of them.
#[inline]
fn net_changes<Place: Copy + Ord, Net: Ord>(
    writes: impl Iterator<Item = (Place, Word)>,
    differs: impl Fn(Place, Word) -> Option<Net>,
) -> Vec<Net> {
    let mut oldest: Vec<_> = writes.collect();
    if oldest.is_empty() {
        return Vec::new();
    }
    oldest.sort_by_key(|&(place, _)| place);
    oldest.dedup_by_key(|&mut (place, _)| place);
    let mut changes: Vec<_> = oldest.into_iter().filter_map(|(place, old)| differs(place, old)).collect();
    changes.sort_unstable();
    changes
}
