//! Runs a generated program's own tree, so that each call has an expected result that owes nothing
//! to the compiler. Beyond the meaning of pure word operations it shares nothing with Core.

mod builtins;
mod frame;
mod memory;
mod scenario;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use hull_evm::{Address, Log, Word};
use hull_parity::{Changes, Expectation, ExpectedStatus as Status, VECTOR_FUNDS, VECTOR_SENDER as SENDER};
use rustc_hash::{FxHashMap, FxHashSet};

use self::frame::Frame;
use crate::source::{Call, Expr, Function, Method, Program, Stmt, Value, encode};

/// What a transaction may cost. Every charge is above the real one, and this is a fraction of a
/// step's real gas, so a call that ends here cannot run out of gas on a correct backend.
const ALLOWANCE: u64 = 6_400_000;

/// Why a call has no result that every correct compiler must give.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Undefined(pub(crate) &'static str);

/// What ran, and the last value of each expression that did. Nodes are known by their address.
#[derive(Default)]
pub(crate) struct Trace {
    statements: FxHashSet<*const Stmt>,
    values: FxHashMap<*const Expr, Value>,
}

impl Trace {
    pub(crate) fn ran(&self, stmt: &Stmt) -> bool {
        self.statements.contains(&std::ptr::from_ref(stmt))
    }

    pub(crate) fn value(&self, expr: &Expr) -> Option<&Value> {
        self.values.get(&std::ptr::from_ref(expr))
    }
}

#[derive(Clone, Default)]
struct World {
    contracts: Vec<Address>,
    storage: BTreeMap<(Address, Word), Word>,
    transient: BTreeMap<(Address, Word), Word>,
    balances: BTreeMap<Address, Word>,
    logs: Vec<Log>,
}

impl World {
    fn balance(&self, account: Address) -> Word {
        self.balances.get(&account).copied().unwrap_or_default()
    }

    /// Moves value, unless the sender is short of it.
    fn transfer(&mut self, from: Address, to: Address, value: Word) -> bool {
        let Some(left) = self.balance(from).checked_sub(value) else { return false };
        self.balances.insert(from, left);
        *self.balances.entry(to).or_default() += value;
        true
    }
}

/// What a frame is told about the call that began it.
#[derive(Clone, Default)]
struct Message {
    address: Address,
    caller: Address,
    value: Word,
    data: Vec<u8>,
    is_static: bool,
    is_constructor: bool,
    depth: usize,
    allowance: u64,
}

/// How a frame ended.
struct Ending {
    status: Status,
    output: Vec<u8>,
    allowance: u64,
}

/// A program deployed in a world of its own.
pub(crate) struct Session<'a> {
    program: &'a Program,
    methods: Vec<Method<'a>>,
    world: World,
    trace: Option<Trace>,
}

/// Where the first contract that the sender deploys stands: the peer, if there is one.
pub(crate) fn peer_address() -> Address {
    SENDER.create(0)
}

impl<'a> Session<'a> {
    /// Deploys the contract, after its peer if it has one, and tells what each deployment did.
    pub(crate) fn deploy(
        program: &'a Program,
        trace: Option<Trace>,
    ) -> Result<(Self, Vec<Expectation>), Undefined> {
        let world = World { balances: [(SENDER, VECTOR_FUNDS)].into(), ..World::default() };
        let mut session = Self { program, methods: program.methods(), world, trace };
        let mut outcomes = Vec::new();
        for nonce in 0..=u64::from(program.peer) {
            let message =
                Message { address: SENDER.create(nonce), is_constructor: true, ..Message::default() };
            let outcome = session.transact(program.constructor.as_ref(), message)?;
            if outcome.status != Some(Status::Success) {
                return Err(Undefined("the deployment fails"));
            }
            session.world.contracts.push(SENDER.create(nonce));
            outcomes.push(outcome);
        }
        Ok((session, outcomes))
    }

    pub(crate) fn calldata(&self, call: &Call) -> Vec<u8> {
        let selector = Method::find(&self.methods, call.function).map(|method| method.selector);
        [&selector.unwrap_or_default()[..], &encode(&call.arguments)].concat()
    }

    /// Calls the contract. An undefined call leaves the world as it was.
    pub(crate) fn call(&mut self, call: &Call) -> Result<Expectation, Undefined> {
        let address = SENDER.create(self.program.peer.into());
        self.transact(Some(call), Message { address, data: self.calldata(call), ..Message::default() })
    }

    fn transact(&mut self, call: Option<&Call>, message: Message) -> Result<Expectation, Undefined> {
        let before = self.world.clone();
        let ending = match call {
            Some(call) => self.start(call, message),
            None => Ok(Ending { status: Status::Success, output: Vec::new(), allowance: 0 }),
        };
        let after = std::mem::replace(&mut self.world, before);
        let Ending { status, output, .. } = ending?;
        let after = if status == Status::Success { after } else { self.world.clone() };
        let storage = changes(&self.world.storage, &after.storage);
        let balances = changes(&self.world.balances, &after.balances);
        if call.is_none_or(|call| call.persists) {
            (self.world.storage, self.world.balances) = (after.storage, after.balances);
        }
        let logs = Some(after.logs.iter().map(Into::into).collect());
        Ok(Expectation {
            logs,
            storage: Some(storage),
            balances: Some(balances),
            ..Expectation::new(status, Some(output.into()))
        })
    }

    fn start(&mut self, call: &Call, message: Message) -> Result<Ending, Undefined> {
        let function = self.program.function(call.function).ok_or(Undefined("unknown function"))?;
        if !self.world.transfer(SENDER, message.address, call.value) {
            return Err(Undefined("the sender is short of funds"));
        }
        let message = Message { caller: SENDER, value: call.value, allowance: ALLOWANCE, ..message };
        self.enter(function, call.arguments.clone(), message)
    }

    fn enter(
        &mut self,
        function: &'a Function,
        arguments: Vec<Value>,
        message: Message,
    ) -> Result<Ending, Undefined> {
        Frame::new(self, message).run(function, arguments)
    }
}

fn changes<K: Ord + Copy>(before: &BTreeMap<K, Word>, after: &BTreeMap<K, Word>) -> Changes<K> {
    let differs = |(key, value): &(K, Word)| before.get(key).copied().unwrap_or_default() != *value;
    after.iter().map(|(key, value)| (*key, *value)).filter(differs).collect()
}

impl Program {
    /// Runs every call, and tells what ran. It fails unless every call is defined.
    pub(crate) fn trace(&self) -> Result<Trace, Undefined> {
        let mut trace = Some(Trace::default());
        for run in &self.runs {
            let (mut session, _) = Session::deploy(self, trace)?;
            run.iter().try_for_each(|call| session.call(call).map(drop))?;
            trace = session.trace;
        }
        Ok(trace.unwrap_or_default())
    }
}
