//! Transactions: starting, suspending, observing, keeping and undoing them.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use alloy_primitives::Keccak256;

use crate::{
    Account, Address, B256, Block, Builtin, Engine, Halt, Host, Images, Interrupt, Invalid, Layout, Limit,
    Log, Observer, Progress, Status, Transaction, Word,
    code::Code,
    foreign,
    frame::{Frame, Waiting},
    limits,
    message::{Action, Message},
    world::{Mark, World},
};

/// Far more than can be spent, and far enough from overflow for any overdraft.
const MOST_FUEL: i64 = 1 << 62;

/// The frame driver: one world, and the transaction that is running in it.
///
/// A finished transaction can be inspected until it is [committed](Self::commit) or
/// [rolled back](Self::rollback). Anything else that changes the world commits it first.
pub struct Evm<E> {
    pub(crate) engine: E,
    pub(crate) host: Host,
    /// The sender and the waiting frames up to `depth`, then spent frames kept for their buffers.
    #[expect(clippy::vec_box, reason = "frames are swapped with the host's by pointer")]
    pub(crate) frames: Vec<Box<Frame>>,
    /// The number of live frames.
    pub(crate) depth: usize,
    pub(crate) intrinsic_gas: u64,
    /// The result of the running frame's last call, until its engine takes it.
    reply: Option<Word>,
    progress: Progress,
}

/// A copy of the world between transactions, for an [`Evm`] with the same images.
#[derive(Clone, Debug)]
pub struct Snapshot(World);

impl<E: Engine> Evm<E> {
    /// An empty world in which code that starts with one of `images` runs on `engine`.
    pub fn new(engine: E, images: Arc<Images>, block: Block) -> Self {
        Self {
            engine,
            host: Host::new(images, block),
            frames: Vec::new(),
            depth: 0,
            intrinsic_gas: 0,
            reply: None,
            progress: Progress::Finished(Status::Success),
        }
    }

    /// The images that it was made with.
    pub fn images(&self) -> &Arc<Images> {
        &self.host.images
    }

    /// Sets the block of later transactions.
    pub fn set_block(&mut self, block: Block) {
        self.host.block = block;
    }

    /// Sets the layout of later transactions.
    pub fn set_layout(&mut self, layout: Layout) {
        self.host.layout = layout;
    }

    /// Replaces the observer.
    pub fn set_observer(&mut self, observer: Option<Box<dyn Observer>>) {
        self.host.observer = observer;
    }

    /// The observer, if it is a `T`.
    pub fn observer<T: Observer>(&mut self) -> Option<&mut T> {
        (self.host.observer.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// Replaces an account.
    pub fn set_account(&mut self, address: Address, account: &Account) {
        self.commit();
        let world = &mut self.host.world;
        let id = world.open(address);
        world.set_balance(id, account.balance);
        world.set_nonce(id, account.nonce);
        world.set_code(id, Code::new(account.code.clone(), &self.host.images, None));
        world.clear_storage(id);
        for (&key, &value) in &account.storage {
            world.store(id, key, value);
        }
        world.commit();
    }

    /// The account at `address`; an empty one if there is none.
    pub fn account(&self, address: Address) -> Account {
        self.host.world.find(address).map(|account| account.describe()).unwrap_or_default()
    }

    /// The nonce at `address`.
    pub fn nonce(&self, address: Address) -> u64 {
        self.host.world.find(address).map_or(0, |account| account.nonce)
    }

    /// Every account that holds anything.
    pub fn accounts(&self) -> BTreeMap<Address, Account> {
        let all = self.host.world.accounts().iter().map(|account| (account.address, account.describe()));
        all.filter(|(_, account)| *account != Account::default()).collect()
    }

    /// Starts a transaction and runs it until it ends or has used `fuel`.
    pub fn transact(&mut self, transaction: &Transaction, fuel: u64) -> Progress {
        self.commit();
        let host = &mut self.host;
        (host.fuel, host.fuel_granted, host.traffic) = (0, 0, 0);
        host.origin = transaction.from;
        host.gas_drift.set(0);
        host.hashes.forget();
        host.original_slots.clear();
        host.output.clear();
        self.progress = match self.send(transaction) {
            Ok(()) => Progress::OutOfFuel,
            Err(invalid) => Progress::Finished(Status::Invalid(invalid)),
        };
        self.resume(fuel)
    }

    /// Checks the transaction as revm does, and has the sender ask for its frame.
    #[inline]
    fn send(&mut self, transaction: &Transaction) -> Result<(), Invalid> {
        let Transaction { from, to, value, ref data, gas } = *transaction;
        let host = &mut self.host;
        if gas > host.block.gas_limit {
            return Err(Invalid::GasAboveBlock);
        }
        if to.is_none() && data.len() > limits::INIT_CODE_SIZE {
            return Err(Invalid::InitCodeSize);
        }
        // Sums that fit in a byte are made sixteen at a time.
        let nonzero = |bytes: &[u8]| u64::from(bytes.iter().map(|&byte| byte.min(1)).sum::<u8>());
        let tokens = data.len() as u64 + 3 * data.chunks(128).map(nonzero).sum::<u64>();
        let creation = if to.is_none() { 32_000 + 2 * data.len().div_ceil(32) as u64 } else { 0 };
        self.intrinsic_gas = 21_000 + 4 * tokens + creation;
        // The second figure is the floor of EIP-7623.
        if gas < self.intrinsic_gas.max(21_000 + 10 * tokens) {
            return Err(Invalid::GasBelowIntrinsic);
        }
        let sender = host.world.open(from);
        let account = host.world.account(sender);
        if account.code.as_ref().is_some_and(|code| code.delegate().is_none()) {
            return Err(Invalid::SenderHasCode);
        }
        let next_nonce = account.nonce.checked_add(1).ok_or(Invalid::NonceOverflow)?;
        if account.balance < value {
            return Err(Invalid::InsufficientFunds);
        }
        if to.is_some() {
            host.world.set_nonce(sender, next_nonce);
        }
        (host.frame.account, host.frame.address) = (sender, from);
        host.frame.waiting = Waiting { window: 0..0, given: gas, forwarded: gas };
        host.output.extend_from_slice(data);
        let kind = if to.is_some() { Builtin::Call } else { Builtin::Create };
        host.action =
            Some(Action::Send(Message { kind, target: to.unwrap_or_default(), value, salt: Word::ZERO }));
        Ok(())
    }

    /// Goes on with a suspended transaction, with `fuel` more. Otherwise gives how the last one ended.
    pub fn resume(&mut self, fuel: u64) -> Progress {
        if self.progress == Progress::OutOfFuel {
            let added = i64::try_from(fuel).unwrap_or(MOST_FUEL).min(MOST_FUEL - self.host.fuel_granted);
            self.host.fuel += added;
            self.host.fuel_granted += added;
            self.progress = self.drive().unwrap_or_else(|limit| {
                self.rollback();
                Progress::Limit(limit)
            });
        }
        self.progress
    }

    #[inline]
    fn drive(&mut self) -> Result<Progress, Limit> {
        loop {
            if self.host.fuel < 0 {
                return Ok(Progress::OutOfFuel);
            }
            match self.host.action.take() {
                Some(Action::Send(message)) => self.begin(&message)?,
                Some(Action::Finish(status)) => {
                    let status = self.end(status);
                    if self.depth == 0 {
                        self.host.world.delete_destroyed();
                        return Ok(Progress::Finished(status));
                    }
                    let result = self.deliver(status)?;
                    self.reply = self.host.frame.foreign.is_none().then_some(result);
                }
                Some(Action::Abort(halt)) => return Ok(self.abort(halt)),
                None => {
                    let interrupt = if self.host.frame.foreign.is_some() {
                        foreign::run(&mut self.host)
                    } else {
                        self.engine.run(&mut self.host, self.reply.take())
                    };
                    // A limit met on borrowed fuel has not been reached yet.
                    if let Interrupt::Limit(limit) = interrupt
                        && self.host.fuel >= 0
                    {
                        return Err(limit);
                    }
                }
            }
        }
    }

    #[cold]
    fn abort(&mut self, halt: Halt) -> Progress {
        self.host.output.clear();
        while self.depth > 0 {
            self.end(Status::Halt(halt));
        }
        Progress::Finished(Status::Halt(halt))
    }

    /// What the finished transaction returned or reverted with. A creation returns the code deployed.
    pub fn output(&self) -> &[u8] {
        if matches!(self.progress, Progress::Finished(_)) { &self.host.output } else { &[] }
    }

    /// The transaction's logs, in order.
    pub fn logs(&self) -> &[Log] {
        self.host.world.logs()
    }

    /// The account, key and new value of each slot that the transaction changed, sorted.
    pub fn storage_changes(&self) -> Vec<(Address, Word, Word)> {
        self.host.world.storage_changes()
    }

    /// The account and new balance of each balance that the transaction changed, sorted.
    pub fn balance_changes(&self) -> Vec<(Address, Word)> {
        self.host.world.balance_changes()
    }

    /// The fuel used since the transaction began: all that it was given, if it is suspended.
    pub fn fuel_used(&self) -> u64 {
        self.host.fuel_used()
    }

    /// Keeps a finished transaction's changes. One that is suspended is undone.
    #[inline]
    pub fn commit(&mut self) {
        if self.progress == Progress::OutOfFuel {
            self.rollback();
        }
        self.host.world.commit();
    }

    /// Undoes the transaction, finished or not, with its sender's nonce.
    #[inline]
    pub fn rollback(&mut self) {
        if self.progress == Progress::OutOfFuel {
            while self.depth > 0 {
                self.pop();
            }
            (self.host.action, self.reply) = (None, None);
            self.host.output.clear();
            self.progress = Progress::Finished(Status::Revert);
        }
        self.host.world.undo(Mark::default());
    }

    /// Commits, and copies the world.
    pub fn snapshot(&mut self) -> Snapshot {
        self.commit();
        Snapshot(self.host.world.clone())
    }

    /// Puts a copied world back.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.rollback();
        self.host.world.clone_from(&snapshot.0);
    }

    /// A hash of the accounts, transient storage, logs, live frames and fuel used.
    ///
    /// It is the same on every engine, optimised or not. Checkpoints store it, so it must not change.
    pub fn digest(&self) -> B256 {
        let mut hasher = Keccak256::new();
        let mut put = |parts: &[&[u8]]| {
            for part in parts {
                hasher.update((part.len() as u64).to_be_bytes());
                hasher.update(part);
            }
        };
        let bytes = Word::to_be_bytes::<32>;
        put(&[b"fuel", &self.fuel_used().to_be_bytes()]);
        for (address, account) in self.accounts() {
            put(&[
                b"account",
                &address[..],
                &bytes(&account.balance),
                &account.nonce.to_be_bytes(),
                &account.code,
            ]);
            account.storage.iter().for_each(|(key, value)| put(&[b"slot", &bytes(key), &bytes(value)]));
        }
        let mut transient: Vec<_> = self.host.world.transient().collect();
        transient.sort_unstable();
        for (address, key, value) in transient {
            put(&[b"transient", &address[..], &bytes(&key), &bytes(&value)]);
        }
        for log in self.logs() {
            put(&[
                b"log",
                &log.address[..],
                &log.topics().iter().flatten().copied().collect::<Vec<u8>>(),
                &log.data.data,
            ]);
        }
        for frame in self.frames[..self.depth].iter().chain([&self.host.frame]).skip(1) {
            put(&[b"frame", &frame.address[..], &frame.caller[..], &bytes(&frame.value), &frame.input]);
        }
        hasher.finalize()
    }
}
