//! Bytecode with no Hull behind it, on revm's interpreter but in our world and under our driver.

use std::{borrow::Cow, sync::LazyLock};

use revm::{
    context_interface::{cfg::GasParams, host::LoadError, journaled_state::AccountInfoLoad},
    interpreter::{
        self, CallInput, CallScheme, CreateScheme, FrameInput, GasTable, InputsImpl, InstructionResult,
        InstructionTable, Interpreter, InterpreterAction, SStoreResult, SelfDestructResult, SharedMemory,
        StateLoad,
        instructions::gas_table_spec,
        interpreter::{EthInterpreter, ExtBytecode},
        interpreter_types::{LoopControl, ReturnData},
    },
    primitives::hardfork::SpecId,
    state::AccountInfo,
};

use crate::{
    Address, B256, Builtin, Bytes, Halt, Host, Interrupt, Log, Status, Word,
    code::Code,
    frame::{Frame, Waiting},
    is_precompile, limits,
    message::{Action, Message},
    world::Flag,
};

static INSTRUCTIONS: InstructionTable<EthInterpreter, Host> = interpreter::instruction_table();
static STATIC_GAS: GasTable = gas_table_spec(SpecId::OSAKA);
static GAS_PARAMS: LazyLock<GasParams> = LazyLock::new(|| GasParams::new_spec(SpecId::OSAKA));

/// Gas is all that bounds the interpreter's memory. This much pays for 95 MB.
const MOST_GAS: u64 = 1 << 34;

pub(crate) fn start(frame: &Frame, code: &Code, depth: usize) -> Box<Interpreter> {
    let inputs = InputsImpl {
        target_address: frame.address,
        bytecode_address: None,
        caller_address: frame.caller,
        input: CallInput::Bytes(Bytes::copy_from_slice(&frame.input)),
        call_value: frame.value,
        depth,
    };
    let (bytecode, gas) = (ExtBytecode::new(code.analysed()), frame.allowance.min(MOST_GAS));
    Box::new(Interpreter::new(SharedMemory::new(), bytecode, inputs, frame.is_static, SpecId::OSAKA, gas))
}

/// Hands a waiting interpreter the end of its call; `shown` is what goes into memory, and where.
pub(crate) fn deliver(
    interpreter: &mut Interpreter,
    result: Word,
    output: &[u8],
    shown: (usize, &[u8]),
    unspent: u64,
) {
    interpreter.return_data.set_buffer(Bytes::copy_from_slice(output));
    interpreter.memory.set(shown.0, shown.1);
    interpreter.gas.erase_cost(unspent);
    // The call took more words off the stack than this.
    let _ = interpreter.stack.push(result);
}

/// Runs the host's frame, taking a unit of fuel for each unit of gas that its instructions cost.
pub(crate) fn run(host: &mut Host) -> Interrupt {
    let mut interpreter = host.frame.foreign.take().expect("a foreign frame");
    let interrupt = loop {
        if host.fuel < 0 {
            break Interrupt::OutOfFuel;
        }
        if let Err(limit) = host.check_weight() {
            break Interrupt::Limit(limit);
        }
        let before = interpreter.gas.remaining();
        let stop = interpreter.step(&INSTRUCTIONS, &STATIC_GAS, host).err();
        // Gas that a halt burns bought no work.
        if let Some(stop) = stop.filter(|stop| stop.is_halt()) {
            break host.halt(halt_of(stop));
        }
        let spent = before - interpreter.gas.remaining();
        let Some(stop) = stop else {
            host.fuel -= spent as i64;
            continue;
        };
        if interpreter.bytecode.action().is_none() {
            interpreter.halt(stop);
        }
        host.output.clear();
        match interpreter.take_next_action() {
            InterpreterAction::NewFrame(input) => {
                let message = message_of(input, &interpreter, host);
                interpreter.return_data.set_buffer(Bytes::new());
                host.fuel -= spent.saturating_sub(host.frame.waiting.given) as i64;
                host.action = Some(Action::Send(message));
                break Interrupt::Call;
            }
            InterpreterAction::Return(end) => {
                host.fuel -= spent as i64;
                host.output.extend_from_slice(&end.output);
                host.frame.allowance = end.gas.remaining();
                host.action =
                    Some(Action::Finish(if end.is_ok() { Status::Success } else { Status::Revert }));
                break Interrupt::Done;
            }
        }
    };
    host.frame.foreign = Some(interpreter);
    interrupt
}

fn message_of(input: FrameInput, interpreter: &Interpreter, host: &mut Host) -> Message {
    let (message, window, gas) = match input {
        FrameInput::Call(call) => {
            let kind = match call.scheme {
                CallScheme::Call => Builtin::Call,
                CallScheme::CallCode => Builtin::CallCode,
                CallScheme::DelegateCall => Builtin::DelegateCall,
                CallScheme::StaticCall => Builtin::StaticCall,
            };
            if !call.input.is_empty() {
                host.output.extend_from_slice(&call.input.as_bytes_memory(&interpreter.memory));
            }
            let value = call.transfer_value().unwrap_or_default();
            let message = Message { kind, target: call.bytecode_address, value, salt: Word::ZERO };
            (message, call.return_memory_offset, call.gas_limit)
        }
        FrameInput::Create(create) => {
            let (kind, salt) = match create.scheme() {
                CreateScheme::Create2 { salt } => (Builtin::Create2, salt),
                _ => (Builtin::Create, Word::ZERO),
            };
            host.output.extend_from_slice(create.init_code());
            (Message { kind, target: Address::ZERO, value: create.value(), salt }, 0..0, create.gas_limit())
        }
        FrameInput::Empty => unreachable!("no instruction asks for an empty frame"),
    };
    host.frame.waiting = Waiting { window, given: gas, forwarded: gas };
    message
}

fn halt_of(stop: InstructionResult) -> Halt {
    use InstructionResult::*;
    match stop {
        InvalidFEOpcode => Halt::InvalidOpcode,
        OutOfOffset => Halt::ReturnDataRange,
        CallNotAllowedInsideStatic | StateChangeDuringStaticCall => Halt::StaticViolation,
        CreateInitCodeSizeLimit => Halt::InitCodeSize,
        MemoryOOG | InvalidOperandOOG => Halt::Memory,
        OutOfGas | ReentrancySentryOOG => Halt::OutOfGas,
        _ => Halt::BadBytecode,
    }
}

impl Host {
    /// Warms the frame's account and its delegate, which no foreign caller may have paid for.
    pub(crate) fn warm_callee(&mut self) {
        let delegate = self.world.account(self.frame.account).code.as_ref().and_then(|code| code.delegate());
        for address in delegate.into_iter().chain([self.frame.address]) {
            self.world.raise(Flag::WarmAccount(address));
        }
    }

    /// Warms what `flag` names, and gives whether it was cold.
    fn warm(&mut self, flag: Flag, skip_cold: bool) -> Result<bool, LoadError> {
        if let Flag::WarmAccount(address) = flag
            && ([self.origin, self.block.coinbase, self.frame.address, self.frame.caller].contains(&address)
                || is_precompile(address))
        {
            return Ok(false);
        }
        let cold = self.world.raise(flag);
        if cold && skip_cold { Err(LoadError::ColdLoadSkipped) } else { Ok(cold) }
    }
}

// The interpreter passes its own address wherever storage is meant, and that is the frame's.
impl interpreter::Host for Host {
    fn basefee(&self) -> Word {
        Word::from(self.block.base_fee)
    }

    fn blob_gasprice(&self) -> Word {
        Word::from(self.block.blob_base_fee)
    }

    fn gas_limit(&self) -> Word {
        Word::from(self.block.gas_limit)
    }

    fn difficulty(&self) -> Word {
        Word::ZERO
    }

    fn prevrandao(&self) -> Option<Word> {
        Some(self.block.prevrandao)
    }

    fn block_number(&self) -> Word {
        Word::from(self.block.number)
    }

    fn timestamp(&self) -> Word {
        Word::from(self.block.timestamp)
    }

    fn beneficiary(&self) -> Address {
        self.block.coinbase
    }

    fn slot_num(&self) -> Word {
        Word::ZERO
    }

    fn chain_id(&self) -> Word {
        Word::from(self.block.chain_id)
    }

    fn effective_gas_price(&self) -> Word {
        Word::from(self.block.gas_price)
    }

    fn caller(&self) -> Address {
        self.origin
    }

    fn blob_hash(&self, index: usize) -> Option<Word> {
        self.block.blob_hashes.get(index).copied()
    }

    fn max_initcode_size(&self) -> usize {
        limits::INIT_CODE_SIZE
    }

    fn gas_params(&self) -> &GasParams {
        &GAS_PARAMS
    }

    fn is_amsterdam_eip8037_enabled(&self) -> bool {
        false
    }

    fn block_hash(&mut self, number: u64) -> Option<B256> {
        Some(self.block.hash_of(Word::from(number)).into())
    }

    fn selfdestruct(
        &mut self,
        address: Address,
        heir: Address,
        skip_cold: bool,
    ) -> Result<StateLoad<SelfDestructResult>, LoadError> {
        let is_cold = self.warm(Flag::WarmAccount(heir), skip_cold)?;
        let data = SelfDestructResult {
            had_value: !self.world.account(self.frame.account).balance.is_zero(),
            target_exists: self.world.find(heir).is_some_and(|heir| !heir.is_empty()),
            previously_destroyed: self.world.is_raised(Flag::Destroyed(address)),
        };
        self.world.self_destruct(self.frame.account, heir);
        Ok(StateLoad { data, is_cold })
    }

    fn log(&mut self, log: Log) {
        self.write_log(log);
    }

    fn sstore_skip_cold_load(
        &mut self,
        address: Address,
        key: Word,
        new_value: Word,
        skip_cold: bool,
    ) -> Result<StateLoad<SStoreResult>, LoadError> {
        let is_cold = self.warm(Flag::WarmSlot(address, key), skip_cold)?;
        let present_value = self.store(key, new_value);
        let original_value = *self.original_slots.entry((address, key)).or_insert(present_value);
        Ok(StateLoad { data: SStoreResult { original_value, present_value, new_value }, is_cold })
    }

    fn sload_skip_cold_load(
        &mut self,
        address: Address,
        key: Word,
        skip_cold: bool,
    ) -> Result<StateLoad<Word>, LoadError> {
        let is_cold = self.warm(Flag::WarmSlot(address, key), skip_cold)?;
        Ok(StateLoad { data: self.world.load(self.frame.account, key), is_cold })
    }

    fn tstore(&mut self, _: Address, key: Word, value: Word) {
        self.world.store_transient(self.frame.account, key, value);
    }

    fn tload(&mut self, _: Address, key: Word) -> Word {
        self.world.load_transient(self.frame.account, key)
    }

    fn load_account_info_skip_cold_load(
        &mut self,
        address: Address,
        _: bool,
        skip_cold: bool,
    ) -> Result<AccountInfoLoad<'_>, LoadError> {
        let is_cold = self.warm(Flag::WarmAccount(address), skip_cold)?;
        let mut info = AccountInfo::default();
        if let Some(account) = self.world.find(address) {
            (info.balance, info.nonce) = (account.balance, account.nonce);
            if let Some(code) = &account.code {
                (info.code_hash, info.code) = (code.hash(), Some(code.analysed()));
            }
        }
        Ok(AccountInfoLoad { is_empty: info.is_empty(), account: Cow::Owned(info), is_cold })
    }
}
