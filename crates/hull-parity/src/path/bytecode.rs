//! The paths that run a backend's bytecode on revm.

use std::sync::Arc;

use hull_evm::{Address, Block, Images, Transaction};
use revm::bytecode::opcode;
use revm::context::result::{ExecutionResult, HaltReason};
use revm::context::{BlockEnv, CfgEnv, ContextTr, TxEnv};
use revm::context_interface::block::BlobExcessGasAndPrice;
use revm::handler::MainnetContext;
use revm::interpreter::interpreter::EthInterpreter;
use revm::interpreter::{Instruction, InstructionContext, InstructionExecResult, InstructionResult};
use revm::primitives::hardfork::SpecId;
use revm::primitives::{B256, U256};
use revm::state::EvmState;
use revm::{Context, ExecuteEvm, InspectEvm, Inspector, MainBuilder, MainContext, MainnetEvm};

use super::{Action, Path, RevmWorld, Snapshot, World};
use crate::{Observation, Outcome, Scenario};

/// The context in which an [`Inspector`] sees a bytecode path.
pub type RevmContext = MainnetContext<RevmWorld>;

/// One backend's images on one reused instance of revm, at Osaka and with no inspector.
pub struct BytecodePath {
    evm: MainnetEvm<RevmContext>,
    images: Arc<Images>,
    block: Block,
    /// What the last transaction changed, which the database does not hold until it is committed.
    pending: Option<EvmState>,
}

impl BytecodePath {
    /// An empty world in which deployments run `images`.
    pub fn new(images: Arc<Images>) -> Self {
        let block = Block::default();
        Self { evm: build(RevmWorld::default(), &block, ()), images, block, pending: None }
    }

    /// The images that it deploys.
    pub fn images(&self) -> &Arc<Images> {
        &self.images
    }

    /// Runs `action` under `inspector` on a copy of the committed world, and gives the inspector back.
    pub fn inspect<I: Inspector<RevmContext>>(&self, action: &Action, inspector: I) -> I {
        let mut evm = build(self.evm.ctx.db_ref().clone(), &self.block, inspector);
        // A transaction that cannot start shows the inspector nothing.
        let _ = evm.inspect_tx(self.environment(action));
        evm.inspector
    }

    /// The nonce of each account in the committed world.
    pub(crate) fn nonces(&self) -> impl Iterator<Item = (Address, u64)> {
        self.evm.ctx.db_ref().nonces()
    }

    #[inline]
    fn environment(&self, action: &Action) -> TxEnv {
        let Transaction { from, to, value, data, gas } = action.transaction(&self.images);
        TxEnv {
            tx_type: 0,
            caller: from,
            nonce: self.evm.ctx.db_ref().nonce(from),
            kind: to.into(),
            value,
            data,
            gas_limit: gas,
            gas_price: self.block.gas_price,
            gas_priority_fee: None,
            chain_id: Some(self.block.chain_id),
            access_list: Default::default(),
            blob_hashes: self.block.blob_hashes.iter().map(|&hash| B256::from(hash)).collect(),
            max_fee_per_blob_gas: 0,
            authorization_list: Vec::new(),
        }
    }

    fn observe_changes(&self, state: &EvmState, seen: &mut Observation) {
        let touched = || state.iter().filter(|(_, account)| account.is_touched());
        let surviving = touched().filter(|(_, account)| !account.is_selfdestructed());
        seen.storage.set(surviving.flat_map(|(&address, account)| {
            account.changed_storage_slots().map(move |(&key, slot)| ((address, key), slot.present_value))
        }));
        seen.balances.set(touched().filter_map(|(&address, account)| {
            let balance = if account.is_selfdestructed() { U256::ZERO } else { account.info.balance };
            (balance != self.evm.ctx.db_ref().balance(address)).then_some((address, balance))
        }));
    }
}

impl Path for BytecodePath {
    fn reset(&mut self, scenario: &Scenario) {
        self.block = scenario.block.block();
        self.pending = None;
        configure(&mut self.evm.ctx, &self.block);
        *self.evm.ctx.db_mut() = RevmWorld::new(scenario);
    }

    fn transact(&mut self, action: &Action, seen: &mut Observation) {
        self.pending = None;
        let ended = match self.evm.transact(self.environment(action)) {
            Ok(ended) => ended,
            Err(cause) => {
                seen.reset(Outcome::Invalid, 0);
                return seen.explain(cause);
            }
        };
        let gas = ended.result.tx_gas_used();
        match ended.result {
            ExecutionResult::Success { logs, output, .. } => {
                seen.reset(Outcome::Success, gas);
                seen.output.extend_from_slice(output.data());
                seen.logs.extend(logs.iter().map(Into::into));
                self.observe_changes(&ended.state, seen);
            }
            ExecutionResult::Revert { output, .. } => {
                seen.reset(Outcome::Revert, gas);
                seen.output.extend_from_slice(&output);
            }
            // Without fees revm skips its check of the sender's funds, and meets the lack in the first frame.
            ExecutionResult::Halt { reason: reason @ HaltReason::OutOfFunds, .. } => {
                seen.reset(Outcome::Invalid, 0);
                return seen.explain(reason);
            }
            ExecutionResult::Halt { reason, .. } => {
                seen.reset(Outcome::Halt, gas);
                seen.explain(reason);
            }
        }
        self.pending = Some(ended.state);
    }

    fn commit(&mut self) {
        if let Some(changes) = self.pending.take() {
            self.evm.ctx.db_mut().apply(changes);
        }
    }

    fn rollback(&mut self) {
        self.pending = None;
    }

    fn snapshot(&mut self) -> Snapshot {
        self.commit();
        Snapshot(World::Bytecode(self.evm.ctx.db_ref().clone()))
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let World::Bytecode(world) = &snapshot.0 else { panic!("the snapshot is of a Hull path") };
        self.pending = None;
        self.evm.ctx.db_mut().clone_from(world);
    }
}

fn build<I>(world: RevmWorld, block: &Block, inspector: I) -> MainnetEvm<RevmContext, I> {
    let mut cfg = CfgEnv::new_with_spec(SpecId::OSAKA);
    cfg.tx_gas_limit_cap = Some(u64::MAX);
    // Hull spends no gas, so a fee would set every sender's balance apart.
    cfg.disable_fee_charge = true;
    cfg.disable_base_fee = true;
    let mut context = Context::mainnet().with_db(world).with_cfg(cfg);
    configure(&mut context, block);
    let mut evm = context.build_mainnet_with_inspector(inspector);
    evm.instruction.instruction_table_mut()[usize::from(opcode::BLOBHASH)] = Instruction::new(blob_hash);
    evm
}

fn configure(context: &mut RevmContext, block: &Block) {
    context.cfg.chain_id = block.chain_id;
    let blob_price = BlobExcessGasAndPrice { excess_blob_gas: 0, blob_gasprice: block.blob_base_fee };
    context.block = BlockEnv {
        number: U256::from(block.number),
        beneficiary: block.coinbase,
        timestamp: U256::from(block.timestamp),
        gas_limit: block.gas_limit,
        basefee: block.base_fee,
        prevrandao: Some(block.prevrandao.into()),
        blob_excess_gas_and_price: Some(blob_price),
        ..BlockEnv::default()
    };
}

/// revm's own shows hashes only to a blob transaction, which a deployment cannot be.
fn blob_hash(context: InstructionContext<'_, RevmContext, EthInterpreter>) -> InstructionExecResult {
    let top = context.interpreter.stack.data_mut().last_mut().ok_or(InstructionResult::StackUnderflow)?;
    let hash = context.host.tx.blob_hashes.get(top.saturating_to::<usize>());
    *top = hash.map_or(U256::ZERO, |&hash| hash.into());
    Ok(())
}
