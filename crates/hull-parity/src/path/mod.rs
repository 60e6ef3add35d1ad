//! The ways of running a program, behind one interface.

mod bytecode;
mod hull;
mod world;

use std::fmt;
use std::str::FromStr;

use hull_artifact::Backend;
use hull_evm::{Address, Bytes, Images, ObjectId, Transaction, Word};
use serde::{Deserialize, Serialize};

pub use self::bytecode::{BytecodePath, RevmContext};
pub use self::hull::HullPath;
pub use self::world::RevmWorld;
use crate::{Observation, Scenario};

/// One way of running a program, with a world of its own.
pub trait Path {
    /// Starts a fresh world with the scenario's accounts and block. It runs none of the steps.
    fn reset(&mut self, scenario: &Scenario);

    /// Deploys or calls, and describes the result in `seen`. Follow it with [`commit`](Self::commit) or
    /// [`rollback`](Self::rollback).
    fn transact(&mut self, action: &Action, seen: &mut Observation);

    /// Keeps what the last transaction changed.
    fn commit(&mut self);

    /// Undoes the last transaction.
    fn rollback(&mut self);

    /// Copies the world.
    fn snapshot(&mut self) -> Snapshot;

    /// Puts back a world that this path copied.
    fn restore(&mut self, snapshot: &Snapshot);
}

/// A copy of one path's world.
#[derive(Clone)]
pub struct Snapshot(World);

#[derive(Clone)]
enum World {
    Hull(Box<hull_evm::Snapshot>),
    Bytecode(RevmWorld),
}

/// A step whose names have been looked up: a transaction that means the same on every path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// What it deploys or calls.
    pub target: Target,
    /// The sender.
    pub from: Address,
    /// The wei sent.
    pub value: Word,
    /// The calldata, or what follows the creation image.
    pub data: Bytes,
    /// Its gas.
    pub gas: u64,
}

/// Where an [`Action`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// It runs each path's own image of this object as init code.
    Deploy(ObjectId),
    /// It calls this account.
    Call(Address),
}

impl Action {
    /// The transaction that a path with these images runs.
    #[inline]
    pub fn transaction(&self, images: &Images) -> Transaction {
        let (to, data) = match self.target {
            Target::Call(to) => (Some(to), self.data.clone()),
            Target::Deploy(object) => (None, [&images.get(object).bytes[..], &self.data].concat().into()),
        };
        Transaction { from: self.from, to, value: self.value, data, gas: self.gas }
    }
}

/// The name of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum PathKind {
    /// Hull lowered to Core, on the machine. Every other path is held to it.
    Core,
    /// Hull evaluated directly.
    Reference,
    /// A backend's bytecode, on revm.
    Backend(Backend),
}

impl PathKind {
    /// Every path, in the order of reports.
    pub const ALL: [Self; 5] = [
        Self::Core,
        Self::Reference,
        Self::Backend(Backend::SonatinaO0),
        Self::Backend(Backend::SonatinaO2),
        Self::Backend(Backend::Yul),
    ];

    /// Its name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "core",
            Self::Reference => "reference",
            Self::Backend(backend) => backend.name(),
        }
    }
}

impl fmt::Display for PathKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PathKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|path| path.name() == name).ok_or_else(|| {
            format!("`{name}` is not a path; the paths are {}", Self::ALL.map(Self::name).join(", "))
        })
    }
}

impl TryFrom<String> for PathKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<PathKind> for &'static str {
    fn from(path: PathKind) -> Self {
        path.name()
    }
}
