//! One program in our world and on revm, side by side.

use std::collections::BTreeMap;

use hull_evm::{
    Account, Address, Block, Bytes, DEFAULT_FUEL, Evm, Image, Images, Progress, Status, Transaction, Word,
};

use crate::{AnyEngine, CONTRACT, Ending, SENDER, Seen, assemble, import, oracle::on_revm};

/// A program that [`assemble`] can compile, run on revm and in five worlds of ours: as Hull on each
/// engine, as foreign bytecode, and with some objects as Hull and the rest foreign.
///
/// Its outermost objects are installed at [`CONTRACT`] and the addresses after it, each with 100 wei.
pub struct Twins {
    images: Vec<Image>,
    block: Block,
    accounts: BTreeMap<Address, Account>,
    /// The first runs everything as foreign bytecode.
    ours: Vec<(&'static str, Evm<AnyEngine>)>,
}

impl Twins {
    /// In the mixed world, an object is foreign if the bit of its number is set in `foreign`.
    pub fn new(text: &str, block: Block, foreign: u64) -> Self {
        let program = import(text);
        let images = assemble(&program);
        let world = |engine, foreign: u64| {
            let mut known = images.clone();
            for (_, image) in
                known.iter_mut().enumerate().filter(|(number, _)| foreign >> (number % 64) & 1 == 1)
            {
                // Code is Hull only if it starts with an image.
                image.bytes = [&[0xfe], &image.bytes[1..]].concat().into();
            }
            Evm::new(engine, Images::new(known).into(), block.clone())
        };
        let [(_, unused), _, (_, mixed)] = AnyEngine::all(&program);
        let mut ours = vec![("foreign code", world(unused, u64::MAX)), ("a mix", world(mixed, foreign))];
        ours.extend(AnyEngine::all(&program).map(|(name, engine)| (name, world(engine, 0))));

        let mut twins = Self { images: images.clone(), block, accounts: BTreeMap::new(), ours };
        twins.set_account(SENDER, Account { balance: Word::from(1000), ..Account::default() });
        for (image, last) in images.into_iter().filter(|image| image.parent.is_none()).zip(CONTRACT[19]..) {
            let account =
                Account { balance: Word::from(100), nonce: 1, code: image.bytes, ..Account::default() };
            twins.set_account(Address::with_last_byte(last), account);
        }
        twins
    }

    /// The bytecode of the object with this number.
    pub fn code(&self, object: usize) -> Bytes {
        self.images[object].bytes.clone()
    }

    /// Replaces an account everywhere.
    pub fn set_account(&mut self, address: Address, account: Account) {
        self.ours.iter_mut().for_each(|(_, evm)| evm.set_account(address, &account));
        self.accounts.insert(address, account);
    }

    /// Runs a transaction everywhere, and gives what revm saw.
    ///
    /// # Panics
    /// If any of our worlds saw anything else.
    pub fn send(&mut self, transaction: &Transaction) -> Seen {
        let (expected, _) = on_revm(&self.accounts, &self.block, transaction);
        self.expect(transaction, expected)
    }

    /// As [`send`](Self::send), but Hull spends no gas, so if a frame ran out on revm only the foreign
    /// world is compared, from then on. Also tells whether every world still is.
    pub fn send_unless_starved(&mut self, transaction: &Transaction) -> (Seen, bool) {
        let (expected, starved) = on_revm(&self.accounts, &self.block, transaction);
        if starved {
            self.keep_only_foreign();
        }
        (self.expect(transaction, expected), self.ours.len() > 1)
    }

    /// Leaves the one world that must match revm to the last unit of gas.
    pub fn keep_only_foreign(&mut self) {
        self.ours.truncate(1);
    }

    /// Leaves the worlds in which everything is Hull.
    pub fn keep_only_hull(&mut self) {
        self.ours.drain(..2);
    }

    fn expect(&mut self, transaction: &Transaction, expected: Seen) -> Seen {
        let (slots, balances) = changes(&self.accounts, &expected.accounts);
        for (name, evm) in &mut self.ours {
            let progress = evm.transact(transaction, DEFAULT_FUEL);
            let ending = match progress {
                Progress::Finished(Status::Success) => Ending::Success,
                Progress::Finished(Status::Revert) => Ending::Revert,
                Progress::Finished(Status::Halt(_)) => Ending::Halt,
                Progress::Finished(Status::Invalid(_)) => Ending::Invalid,
                Progress::OutOfFuel | Progress::Limit(_) => {
                    panic!("{name} gave {progress:?} on {transaction:?}")
                }
            };
            let context = format_args!("{name} (left) and revm on {transaction:?}");
            assert_eq!(ending, expected.ending, "{progress:?}: {context}");
            assert_eq!(Bytes::copy_from_slice(evm.output()), expected.output, "{context}");
            assert_eq!(evm.logs(), expected.logs, "{context}");
            assert_eq!(evm.storage_changes(), slots, "{context}");
            assert_eq!(evm.balance_changes(), balances, "{context}");
            assert_eq!(evm.accounts(), expected.accounts, "{context}");
        }
        self.accounts.clone_from(&expected.accounts);
        expected
    }
}

type Changes = (Vec<(Address, Word, Word)>, Vec<(Address, Word)>);

/// The slots and balances that differ, in order, with their new values.
fn changes(before: &BTreeMap<Address, Account>, after: &BTreeMap<Address, Account>) -> Changes {
    fn keys<K: Ord + Copy, V>(a: &BTreeMap<K, V>, b: &BTreeMap<K, V>) -> std::collections::BTreeSet<K> {
        a.keys().chain(b.keys()).copied().collect()
    }
    let (empty, mut slots, mut balances) = (Account::default(), Vec::new(), Vec::new());
    for address in keys(before, after) {
        let [old, new] = [before, after].map(|world| world.get(&address).unwrap_or(&empty));
        let changed = keys(&old.storage, &new.storage)
            .into_iter()
            .filter(|key| old.storage.get(key) != new.storage.get(key));
        slots.extend(changed.map(|key| (address, key, new.storage.get(&key).copied().unwrap_or_default())));
        balances.extend((old.balance != new.balance).then_some((address, new.balance)));
    }
    (slots, balances)
}
