//! A trace as plain data.

use hull_evm::{Address, B256, Builtin, Bytes, Word};
use serde::{Deserialize, Serialize};

use crate::{Location, Observation, Outcome, PathKind};

/// What one transaction did on one path, in order, including what was later undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// The path.
    pub path: PathKind,
    /// A tree in pre-order. [`Trace::lines`] lays it out.
    pub events: Vec<Event>,
    /// How many calls within library code the events leave out.
    pub library_calls: u64,
    /// How the transaction ended, and what it left.
    pub result: Observation,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// How many of the calls shown are around it. A call's end has the depth of its start.
    pub depth: usize,
    /// What it was.
    #[serde(flatten)]
    pub kind: EventKind,
    /// The contract that a call runs, or the name of a precompile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub callee: Option<String>,
    /// Its data in the terms of the ABI, or the reason of a revert.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoded: Option<String>,
    /// The code that caused it, on Core.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// The instruction that caused it, on bytecode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pc: Option<usize>,
}

/// The kinds of [`Event`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum EventKind {
    /// A Hull or Yul function is called.
    Enter(FunctionCall),
    /// It returns. One that is cut short by the end of its contract call does not.
    Leave {
        /// Its readable name.
        function: String,
        /// Its result, unless that has no words.
        result: Option<String>,
    },
    /// A contract call or a creation begins.
    Call {
        /// Which.
        kind: CallKind,
        /// The callee's `caller()`.
        from: Address,
        /// The account whose code runs.
        to: Address,
        /// The callee's `callvalue()`.
        value: Word,
        /// The calldata, or the init code.
        input: Data,
    },
    /// It ends.
    Exit {
        /// How.
        status: Outcome,
        /// What it returned or reverted with.
        output: Data,
        /// Why it halted.
        cause: Option<String>,
    },
    /// An `sstore`.
    Store {
        /// Whose storage.
        account: Address,
        /// The key.
        slot: Word,
        /// The value before.
        old: Word,
        /// The value after.
        new: Word,
    },
    /// A `tstore` is attempted.
    TransientStore {
        /// The key.
        slot: Word,
        /// The value.
        new: Word,
    },
    /// A log is written.
    Log {
        /// Its topics.
        topics: Vec<B256>,
        /// Its data.
        data: Data,
    },
    /// A `selfdestruct` is attempted.
    SelfDestruct {
        /// Who gets the balance.
        heir: Address,
    },
    /// The middle of a long trace.
    Omitted {
        /// How many events it has.
        count: usize,
    },
}

/// A function with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionCall {
    /// Its readable name, such as `Add.add<uint256>`.
    pub function: String,
    /// Its name in Hull.
    pub symbol: String,
    /// Whether it was written for this program, and not in a library.
    pub own: bool,
    /// Those that have any words.
    pub arguments: Vec<Argument>,
}

/// One argument of a [`FunctionCall`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Argument {
    /// The parameter's name.
    pub name: String,
    /// Such as `7`, `true` or `Option.inr(uint256(7))`.
    pub value: String,
}

/// The builtin that began a contract call; `call` or `create` for a transaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CallKind {
    /// `call`
    Call,
    /// `callcode`
    CallCode,
    /// `delegatecall`
    DelegateCall,
    /// `staticcall`
    StaticCall,
    /// `create`
    Create,
    /// `create2`
    Create2,
}

impl CallKind {
    const ALL: [(Self, Builtin); 6] = [
        (Self::Call, Builtin::Call),
        (Self::CallCode, Builtin::CallCode),
        (Self::DelegateCall, Builtin::DelegateCall),
        (Self::StaticCall, Builtin::StaticCall),
        (Self::Create, Builtin::Create),
        (Self::Create2, Builtin::Create2),
    ];

    pub(super) fn of(builtin: Builtin) -> Self {
        Self::ALL.into_iter().find(|&(_, known)| known == builtin).map_or(Self::Call, |(kind, _)| kind)
    }

    pub(super) fn name(self) -> &'static str {
        Self::ALL[self as usize].1.name()
    }

    pub(super) fn creates(self) -> bool {
        matches!(self, Self::Create | Self::Create2)
    }
}

/// Bytes, of which a trace that has grown large keeps only the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Data {
    /// All of them, or their start.
    pub bytes: Bytes,
    /// How many there were.
    pub length: usize,
    /// The BLAKE3 hash of them all, if some are missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blake3: Option<B256>,
}

impl Data {
    pub(super) fn new(bytes: &[u8], most: usize) -> Self {
        let (length, kept) = (bytes.len(), Bytes::copy_from_slice(&bytes[..most.min(bytes.len())]));
        Self { blake3: (length > most).then(|| hash(bytes)), bytes: kept, length }
    }

    pub(super) fn whole(&self) -> Option<&[u8]> {
        self.blake3.is_none().then_some(&self.bytes)
    }
}

/// Whether the two stand for the same bytes, however many each has kept.
impl PartialEq for Data {
    fn eq(&self, other: &Self) -> bool {
        let digest = |data: &Self| data.blake3.unwrap_or_else(|| hash(&data.bytes));
        match (self.whole(), other.whole()) {
            (Some(ours), Some(theirs)) => ours == theirs,
            _ => digest(self) == digest(other),
        }
    }
}

impl Eq for Data {}

fn hash(bytes: &[u8]) -> B256 {
    B256::new(blake3::hash(bytes).into())
}
