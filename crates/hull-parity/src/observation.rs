//! What a transaction did, in the same terms on every path.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use hull_evm::{Address, B256, Bytes, Word};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::wire::{Quantity, UniqueMap};

/// What one transaction did on one path. Paths fill it in place, so that a loop allocates next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observation {
    /// How it ended.
    pub status: Outcome,
    /// What it returned or reverted with. A deployment that succeeds returns its code.
    #[serde(with = "alloy_primitives::hex")]
    pub output: Vec<u8>,
    /// Its logs, in order.
    pub logs: Vec<Log>,
    /// The slots that hold another value than before.
    pub storage: StorageChanges,
    /// The accounts that hold another balance than before.
    pub balances: BalanceChanges,
    /// Why it halted, could not start or did not finish, in the path's own words. Never compared.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub cause: String,
    /// The fuel that Hull used, or the gas that bytecode did. Backends are never compared on it.
    pub cost: u64,
}

/// How a transaction ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It returned or stopped.
    Success,
    /// It reverted.
    Revert,
    /// It halted exceptionally.
    Halt,
    /// It could not start.
    #[default]
    Invalid,
    /// Hull used all its fuel, or met another limit of this tool, before the end.
    OutOfFuel,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Success => "success",
            Self::Revert => "revert",
            Self::Halt => "halt",
            Self::Invalid => "invalid",
            Self::OutOfFuel => "out-of-fuel",
        })
    }
}

/// One log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    /// The account that wrote it.
    pub address: Address,
    /// Its topics.
    #[serde(default, deserialize_with = "topics")]
    pub topics: Vec<B256>,
    /// Its data.
    #[serde(default)]
    pub data: Bytes,
}

impl From<&alloy_primitives::Log> for Log {
    fn from(log: &alloy_primitives::Log) -> Self {
        Self { address: log.address, topics: log.topics().to_vec(), data: log.data.data.clone() }
    }
}

fn topics<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<B256>, D::Error> {
    Ok(Vec::<Quantity>::deserialize(deserializer)?.into_iter().map(|topic| topic.0.into()).collect())
}

/// New values, in order of their keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes<K>(Vec<(K, Word)>);

/// New values by account and slot.
pub type StorageChanges = Changes<(Address, Word)>;
/// New balances by account.
pub type BalanceChanges = Changes<Address>;

impl<K> Default for Changes<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Copy> Changes<K> {
    /// The changes, in order of their keys.
    pub fn as_slice(&self) -> &[(K, Word)] {
        &self.0
    }

    /// The new value, if it changed.
    pub fn get(&self, key: K) -> Option<Word> {
        self.0.binary_search_by_key(&key, |change| change.0).ok().map(|index| self.0[index].1)
    }

    /// The keys at which the two do not say the same, in order.
    pub(crate) fn differing_keys(&self, other: &Self) -> Vec<K> {
        let keys = self.0.iter().chain(&other.0).map(|change| change.0);
        let mut keys: Vec<K> = keys.filter(|&key| self.get(key) != other.get(key)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Replaces the contents with `changes`, whose keys all differ.
    pub(crate) fn set(&mut self, changes: impl IntoIterator<Item = (K, Word)>) {
        self.0.clear();
        self.0.extend(changes);
        self.0.sort_unstable_by_key(|change| change.0);
    }
}

impl<K: Ord + Copy> FromIterator<(K, Word)> for Changes<K> {
    /// Of two changes with one key, the later counts.
    fn from_iter<I: IntoIterator<Item = (K, Word)>>(changes: I) -> Self {
        Self(changes.into_iter().collect::<BTreeMap<_, _>>().into_iter().collect())
    }
}

impl Serialize for StorageChanges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.chunk_by(|a, b| a.0.0 == b.0.0).map(|account| {
            let slots: BTreeMap<_, _> = account.iter().map(|&((_, slot), value)| (slot, value)).collect();
            (account[0].0.0, slots)
        }))
    }
}

impl<'de> Deserialize<'de> for StorageChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let UniqueMap::<Address, UniqueMap<Quantity, Quantity>>(accounts) =
            UniqueMap::deserialize(deserializer)?;
        let changes = accounts.into_iter().flat_map(|(account, slots)| {
            slots.0.into_iter().map(move |(slot, value)| ((account, slot.0), value.0))
        });
        Ok(Self(changes.collect()))
    }
}

impl Serialize for BalanceChanges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl<'de> Deserialize<'de> for BalanceChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let UniqueMap::<Address, Quantity>(balances) = UniqueMap::deserialize(deserializer)?;
        Ok(Self(balances.into_iter().map(|(account, balance)| (account, balance.0)).collect()))
    }
}

impl Observation {
    /// Whether it ran out of fuel and can go on, as one that met another limit cannot.
    pub fn is_suspended(&self) -> bool {
        self.status == Outcome::OutOfFuel && self.cause.is_empty()
    }

    /// Empties it for a transaction that ended so, keeping its buffers.
    pub(crate) fn reset(&mut self, status: Outcome, cost: u64) {
        self.status = status;
        self.cost = cost;
        self.cause.clear();
        self.output.clear();
        self.logs.clear();
        self.storage.0.clear();
        self.balances.0.clear();
    }

    pub(crate) fn explain(&mut self, cause: impl fmt::Display) {
        write!(self.cause, "{cause}").expect("a string takes any write");
    }
}
