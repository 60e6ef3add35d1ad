//! What the frame driver asks of an evaluator, and what it tells an observer.

use std::any::Any;

use crate::{Address, Builtin, Host, Limit, Log, ObjectId, Status, Word};

/// An evaluator of Hull objects. It keeps one activation for each live frame that runs Hull.
pub trait Engine {
    /// Starts an activation of `object`, above any that are waiting for a call.
    fn enter(&mut self, object: ObjectId);

    /// Runs the newest activation until it has an [`Interrupt`] to pass on. `reply` is the result
    /// of the builtin that last gave [`Interrupt::Call`], and `None` at any other time.
    /// Code that runs off its end applies `stop`.
    fn run(&mut self, host: &mut Host, reply: Option<Word>) -> Interrupt;

    /// Drops the newest activation.
    fn leave(&mut self);
}

/// Why an engine hands control back. Only [`Host`]'s methods make the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// A builtin started another frame. Its result comes as the next `reply`.
    Call,
    /// The frame is over.
    Done,
    /// The fuel is overdrawn. The builtin that gave this did nothing, and is to be applied again.
    OutOfFuel,
    /// The transaction is to be given up.
    Limit(Limit),
}

/// A call or creation as it begins.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// The builtin that began it; `call` or `create` for a transaction.
    pub kind: Builtin,
    pub caller: Address,
    /// The account whose storage and balance it acts on.
    pub address: Address,
    /// The account whose code runs.
    pub code_address: Address,
    pub value: Word,
    /// The call data, or the init code.
    pub input: &'a [u8],
    pub gas: u64,
}

/// Hears what a transaction does, in order, including what is later undone.
pub trait Observer: Any + Send {
    /// A call or creation begins. Each is matched by an `exit` unless the transaction is cut short.
    fn enter(&mut self, _entry: &Entry<'_>) {}

    /// The newest call or creation ends.
    fn exit(&mut self, _status: Status, _output: &[u8]) {}

    /// An `sstore`, whether or not it changes the slot.
    fn store(&mut self, _address: Address, _key: Word, _old: Word, _new: Word) {}

    /// A log is written.
    fn log(&mut self, _log: &Log) {}

    /// The engine reached one of its program's probes.
    fn probe(&mut self, _probe: u32, _values: &[Word]) {}
}
