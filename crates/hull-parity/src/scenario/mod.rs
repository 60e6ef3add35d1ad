//! Scenarios: a world to start from, and transactions with what each should do.

mod directive;
mod vector;

use std::collections::BTreeMap;

use alloy_primitives::{address, uint};
use hull_evm::{Account, Address, B256, Block, Bytes, DEFAULT_GAS, Word};
use serde::{Deserialize, Deserializer, Serialize};

pub use self::directive::{Directives, read_directives};
pub use self::vector::read_vector;
use crate::observation::{BalanceChanges, Log, Outcome, StorageChanges};
use crate::wire::{self, Quantity, UniqueMap};

/// Sends the steps of vectors and raw directives, and any step that names no sender.
pub const VECTOR_SENDER: Address = address!("0x1212121212121212121212121212120000000012");
/// What [`VECTOR_SENDER`] holds unless a scenario says otherwise: 2^100 wei.
pub const VECTOR_FUNDS: Word = uint!(0x10000000000000000000000000_U256);
/// The most gas that a step may have, which bounds its time and memory on every path.
pub const MAX_GAS: u64 = 1_000_000_000;

/// Why a scenario, a vector or a source's directives cannot be read. It gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScenarioError(pub(crate) String);

/// A `hull.scenario.v1` document, or its like read from directives or a vector.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The format's version.
    pub schema: ScenarioSchema,
    /// What `deploy` steps deploy unless they say: `C` is the object `CDeploy`. A program with one
    /// outermost object needs no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contract: Option<String>,
    /// The accounts that exist before the first step.
    #[serde(default, deserialize_with = "accounts", skip_serializing_if = "BTreeMap::is_empty")]
    pub accounts: BTreeMap<Address, AccountSetup>,
    /// The block that holds every step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub block: BlockSetup,
    /// The transactions, in order.
    pub steps: Vec<Step>,
}

/// The versions of the scenario format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScenarioSchema {
    /// `hull.scenario.v1`
    #[default]
    #[serde(rename = "hull.scenario.v1")]
    V1,
}

/// An account before the first step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AccountSetup {
    /// Zero if not given, but [`VECTOR_FUNDS`] for [`VECTOR_SENDER`].
    #[serde(deserialize_with = "wire::some_number", skip_serializing_if = "Option::is_none")]
    pub balance: Option<Word>,
    /// Its nonce.
    #[serde(
        deserialize_with = "wire::number",
        serialize_with = "hex_nonce",
        skip_serializing_if = "is_default"
    )]
    pub nonce: u64,
    /// Its bytecode, the same on every path.
    #[serde(skip_serializing_if = "is_default")]
    pub code: Bytes,
    /// Its storage.
    #[serde(deserialize_with = "slots", skip_serializing_if = "BTreeMap::is_empty")]
    pub storage: BTreeMap<Word, Word>,
}

macro_rules! block_setup {
    ($($field:ident: $ty:ty, $opcode:literal;)*) => {
        /// Departures from the default block, by the opcode that reads each value.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct BlockSetup {
            $(
                #[doc = concat!("`", $opcode, "`")]
                #[serde(rename = $opcode, deserialize_with = "wire::some_number")]
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $field: Option<$ty>,
            )*
            /// `coinbase`
            #[serde(skip_serializing_if = "Option::is_none")]
            pub coinbase: Option<Address>,
            /// `blobhash`, by index.
            #[serde(rename = "blobhash", skip_serializing_if = "Vec::is_empty")]
            pub blob_hashes: Vec<B256>,
        }
    };
}

block_setup! {
    chain_id: u64, "chainid";
    number: u64, "number";
    timestamp: u64, "timestamp";
    prevrandao: Word, "prevrandao";
    base_fee: u64, "basefee";
    gas_price: u128, "gasprice";
    blob_base_fee: u128, "blobbasefee";
    gas_limit: u64, "gaslimit";
    gas: u64, "gas";
}

/// One transaction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What sort it is.
    pub kind: StepKind,
    /// Its name in reports.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The contract to deploy; for other steps, the one whose latest instance to call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contract: Option<String>,
    /// The sender.
    #[serde(default = "vector_sender")]
    pub from: Address,
    /// The account to call. Without it or `contract`, the contract last deployed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Address>,
    /// The wei sent.
    #[serde(default, deserialize_with = "wire::number", skip_serializing_if = "is_default")]
    pub value: Word,
    /// The calldata, or what follows the creation image.
    #[serde(default, skip_serializing_if = "is_default")]
    pub data: Bytes,
    /// Its gas, if not that of the block's other steps.
    #[serde(default, deserialize_with = "wire::some_number", skip_serializing_if = "Option::is_none")]
    pub gas: Option<u64>,
    /// What every path must observe.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expect: Expectation,
}

/// The sorts of [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// Creates a contract.
    Deploy,
    /// Calls one, and keeps the changes.
    Send,
    /// Calls one, and rolls the changes back.
    Call,
}

/// The parts of an observation that a step states. Each that is given must match exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expectation {
    /// How the step ends.
    #[serde(deserialize_with = "wire::some", skip_serializing_if = "Option::is_none")]
    pub status: Option<ExpectedStatus>,
    /// What it returns or reverts with.
    #[serde(deserialize_with = "wire::some", skip_serializing_if = "Option::is_none")]
    pub output: Option<Bytes>,
    /// All its logs, in order.
    #[serde(deserialize_with = "wire::some", skip_serializing_if = "Option::is_none")]
    pub logs: Option<Vec<Log>>,
    /// All the storage that it changes.
    #[serde(deserialize_with = "wire::some", skip_serializing_if = "Option::is_none")]
    pub storage: Option<StorageChanges>,
    /// All the balances that it changes.
    #[serde(deserialize_with = "wire::some", skip_serializing_if = "Option::is_none")]
    pub balances: Option<BalanceChanges>,
}

/// How a step is expected to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExpectedStatus {
    /// It returns or stops.
    Success,
    /// It reverts.
    Revert,
    /// It halts exceptionally.
    Halt,
    /// It reverts or halts.
    Failure,
    /// It cannot start.
    Invalid,
}

impl ExpectedStatus {
    /// Whether a step that ends so meets this expectation.
    pub(crate) fn admits(self, outcome: Outcome) -> bool {
        matches!(
            (self, outcome),
            (Self::Success, Outcome::Success)
                | (Self::Revert | Self::Failure, Outcome::Revert)
                | (Self::Halt | Self::Failure, Outcome::Halt)
                | (Self::Invalid, Outcome::Invalid)
        )
    }

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Revert => "revert",
            Self::Halt => "halt",
            Self::Failure => "failure",
            Self::Invalid => "invalid",
        }
    }
}

impl Expectation {
    /// This status and, if given, this output.
    pub fn new(status: ExpectedStatus, output: Option<Bytes>) -> Self {
        Self { status: Some(status), output, ..Self::default() }
    }
}

impl StepKind {
    /// Whether the world keeps what the step changes.
    pub fn commits(self) -> bool {
        self != Self::Call
    }

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deploy => "deploy",
            Self::Send => "send",
            Self::Call => "call",
        }
    }
}

impl Step {
    /// A step from [`VECTOR_SENDER`] with no value, label or expectation.
    pub fn new(kind: StepKind, data: impl Into<Bytes>) -> Self {
        Self {
            kind,
            label: None,
            contract: None,
            from: VECTOR_SENDER,
            to: None,
            value: Word::ZERO,
            data: data.into(),
            gas: None,
            expect: Expectation::default(),
        }
    }
}

impl Scenario {
    /// The name of the format.
    pub const SCHEMA: &str = "hull.scenario.v1";

    /// Reads a `hull.scenario.v1` document. A key that the format does not have is an error.
    pub fn from_json(text: &str) -> Result<Self, ScenarioError> {
        let scenario: Self = wire::read_versioned(text, Self::SCHEMA).map_err(ScenarioError)?;
        scenario.validate()?;
        Ok(scenario)
    }

    /// The scenario as a `hull.scenario.v1` document.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of a scenario is a string") + "\n"
    }

    /// Checks what the types cannot: that no step contradicts itself or has more than [`MAX_GAS`].
    pub fn validate(&self) -> Result<(), ScenarioError> {
        for (index, step) in self.steps.iter().enumerate() {
            let cause = match (step.kind, step.to, &step.contract) {
                (StepKind::Deploy, Some(_), _) => "a `deploy` has no `to`".to_owned(),
                (_, Some(_), Some(_)) => "give `to` or `contract`, not both".to_owned(),
                _ if step.gas.unwrap_or(self.block.step_gas()) > MAX_GAS => {
                    format!("its gas is above the limit of {MAX_GAS}")
                }
                _ => continue,
            };
            return Err(ScenarioError(format!("step {}: {cause}", index + 1)));
        }
        Ok(())
    }

    /// The accounts before the first step, [`VECTOR_SENDER`] included.
    pub(crate) fn genesis(&self) -> impl Iterator<Item = (Address, Account)> {
        let listed = self.accounts.iter().map(|(&address, setup)| (address, setup.clone()));
        let unlisted = !self.accounts.contains_key(&VECTOR_SENDER);
        let all = listed.chain(unlisted.then(|| (VECTOR_SENDER, AccountSetup::default())));
        all.map(|(address, AccountSetup { balance, nonce, code, storage })| {
            let funds = if address == VECTOR_SENDER { VECTOR_FUNDS } else { Word::ZERO };
            (address, Account { balance: balance.unwrap_or(funds), nonce, code, storage })
        })
    }
}

impl BlockSetup {
    /// The gas of a step that states none.
    pub fn step_gas(&self) -> u64 {
        self.gas.unwrap_or(self.gas_limit.map_or(DEFAULT_GAS, |limit| limit.min(DEFAULT_GAS)))
    }

    /// The default block with these departures.
    pub fn block(&self) -> Block {
        let default = Block::default();
        Block {
            chain_id: self.chain_id.unwrap_or(default.chain_id),
            number: self.number.unwrap_or(default.number),
            timestamp: self.timestamp.unwrap_or(default.timestamp),
            coinbase: self.coinbase.unwrap_or(default.coinbase),
            prevrandao: self.prevrandao.unwrap_or(default.prevrandao),
            gas_limit: self.gas_limit.unwrap_or(default.gas_limit.max(self.step_gas())),
            base_fee: self.base_fee.unwrap_or(default.base_fee),
            gas_price: self.gas_price.unwrap_or(default.gas_price),
            blob_base_fee: self.blob_base_fee.unwrap_or(default.blob_base_fee),
            blob_hashes: self.blob_hashes.iter().map(|&hash| hash.into()).collect(),
        }
    }
}

fn vector_sender() -> Address {
    VECTOR_SENDER
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn hex_nonce<S: serde::Serializer>(nonce: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Word::from(*nonce).serialize(serializer)
}

fn accounts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Address, AccountSetup>, D::Error> {
    Ok(UniqueMap::deserialize(deserializer)?.0)
}

fn slots<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Word, Word>, D::Error> {
    let slots = UniqueMap::<Quantity, Quantity>::deserialize(deserializer)?.0;
    Ok(slots.into_iter().map(|(slot, value)| (slot.0, value.0)).collect())
}
