//! revm, with its own database, as the judge of our world.

use std::collections::BTreeMap;

use hull_evm::{Account, Address, Block, Bytes, Log, Transaction, Word};
use revm::{
    Context, InspectEvm, Inspector, MainBuilder, MainContext,
    context::{
        BlockEnv, CfgEnv, TxEnv,
        result::{ExecutionResult, HaltReason},
    },
    context_interface::block::BlobExcessGasAndPrice,
    database::InMemoryDB,
    handler::FrameResult,
    interpreter::{FrameInput, InstructionResult},
    primitives::hardfork::SpecId,
    state::{AccountInfo, Bytecode},
};

/// How a transaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// Its changes stand.
    Success,
    /// It reverted.
    Revert,
    /// It failed without output.
    Halt,
    /// It could not start.
    Invalid,
}

/// A transaction's result, and the whole world after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    /// How it ended.
    pub ending: Ending,
    /// What it returned or reverted with.
    pub output: Bytes,
    /// Its logs.
    pub logs: Vec<Log>,
    /// Every account that holds anything.
    pub accounts: BTreeMap<Address, Account>,
}

impl Seen {
    /// The output as words.
    pub fn words(&self) -> Vec<Word> {
        self.output.chunks(32).map(Word::from_be_slice).collect()
    }
}

/// Whether any frame ran out of gas, other than on an offset that no gas could pay for.
#[derive(Default)]
struct Starved(bool);

impl<C> Inspector<C> for Starved {
    fn frame_end(&mut self, _: &mut C, _: &FrameInput, result: &mut FrameResult) {
        use InstructionResult::*;
        self.0 |=
            matches!(result.instruction_result(), OutOfGas | MemoryOOG | PrecompileOOG | ReentrancySentryOOG);
    }
}

/// Runs a transaction on `accounts`, and also tells whether a frame ran out of gas.
pub(crate) fn on_revm(
    accounts: &BTreeMap<Address, Account>,
    block: &Block,
    transaction: &Transaction,
) -> (Seen, bool) {
    let context =
        Context::mainnet().with_db(database(accounts)).with_cfg(rules(block)).with_block(header(block));
    let mut evm = context.build_mainnet_with_inspector(Starved::default());
    let Transaction { from, to, value, data, gas } = transaction.clone();
    let blob_hashes: Vec<_> = block.blob_hashes.iter().map(|&hash| hash.into()).collect();
    let environment = TxEnv {
        tx_type: if blob_hashes.is_empty() { 0 } else { 3 },
        caller: from,
        nonce: accounts.get(&from).map_or(0, |account| account.nonce),
        kind: to.into(),
        value,
        data,
        gas_limit: gas,
        gas_price: block.gas_price,
        gas_priority_fee: Some(block.gas_price),
        chain_id: Some(block.chain_id),
        max_fee_per_blob_gas: block.blob_base_fee,
        blob_hashes,
        ..TxEnv::default()
    };
    let mut seen =
        Seen { ending: Ending::Invalid, output: Bytes::new(), logs: Vec::new(), accounts: accounts.clone() };
    let Ok(ended) = evm.inspect_tx(environment) else { return (seen, false) };
    seen.output = ended.result.output().cloned().unwrap_or_default();
    (seen.ending, seen.logs) = match ended.result {
        ExecutionResult::Success { logs, .. } => (Ending::Success, logs),
        ExecutionResult::Revert { .. } => (Ending::Revert, Vec::new()),
        // Without fees revm leaves the sender's funds for the first frame to check.
        ExecutionResult::Halt { reason: HaltReason::OutOfFunds, .. } => return (seen, false),
        ExecutionResult::Halt { .. } => (Ending::Halt, Vec::new()),
    };
    for (address, changed) in ended.state.into_iter().filter(|(_, account)| account.is_touched()) {
        let mut storage = seen.accounts.remove(&address).unwrap_or_default().storage;
        if changed.is_created() {
            storage.clear();
        }
        storage.extend(changed.storage.iter().map(|(&key, slot)| (key, slot.present_value)));
        storage.retain(|_, value| !value.is_zero());
        let code = changed.info.code.as_ref().map(Bytecode::original_bytes).unwrap_or_default();
        let account = Account { balance: changed.info.balance, nonce: changed.info.nonce, code, storage };
        if !changed.is_selfdestructed() && account != Account::default() {
            seen.accounts.insert(address, account);
        }
    }
    (seen, evm.inspector.0)
}

fn database(accounts: &BTreeMap<Address, Account>) -> InMemoryDB {
    let mut database = InMemoryDB::default();
    for (&address, account) in accounts {
        let code = Bytecode::new_raw(account.code.clone());
        database.insert_account_info(
            address,
            AccountInfo::new(account.balance, account.nonce, code.hash_slow(), code),
        );
        for (&key, &value) in &account.storage {
            let Ok(()) = database.insert_account_storage(address, key, value);
        }
    }
    database
}

fn rules(block: &Block) -> CfgEnv {
    let mut rules = CfgEnv::new_with_spec(SpecId::OSAKA).with_chain_id(block.chain_id);
    rules.tx_gas_limit_cap = Some(u64::MAX);
    (rules.disable_fee_charge, rules.disable_base_fee) = (true, true);
    rules
}

fn header(block: &Block) -> BlockEnv {
    let blob_price = BlobExcessGasAndPrice { excess_blob_gas: 0, blob_gasprice: block.blob_base_fee };
    BlockEnv {
        number: Word::from(block.number),
        beneficiary: block.coinbase,
        timestamp: Word::from(block.timestamp),
        gas_limit: block.gas_limit,
        basefee: block.base_fee,
        prevrandao: Some(block.prevrandao.into()),
        blob_excess_gas_and_price: Some(blob_price),
        ..BlockEnv::default()
    }
}
