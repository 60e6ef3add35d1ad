//! The meaning of every builtin that is not pure.

use std::{cell::Cell, ops::Range, sync::Arc};

use alloy_primitives::{KECCAK256_EMPTY, map::HashMap};

use crate::{
    Address, B256, Block, Builtin, Bytes, Effect, Halt, Images, Interrupt, Layout, Limit, Log, ObjectId,
    Observer, Status, Word,
    code::bytes_of,
    frame::{Frame, copy_padded, memory_price},
    hash_cache::HashCache,
    limits,
    message::Action,
    word::{self, from_address, from_u64, saturate, to_address},
    world::World,
};

/// The running frame and the world around it, as an [`Engine`](crate::Engine) sees them.
pub struct Host {
    /// The fuel left. An engine takes a unit for each function call and loop iteration.
    ///
    /// It may go below zero while nothing that can be seen from outside happens, but it must be
    /// exact whenever [`apply`](Self::apply) is given a builtin of class [`Effect::Memory`] or
    /// above. So every engine stops with the same world, however it counts.
    pub fuel: i64,
    pub(crate) fuel_granted: i64,
    pub(crate) frame: Box<Frame>,
    pub(crate) world: World,
    pub(crate) block: Block,
    pub(crate) origin: Address,
    pub(crate) images: Arc<Images>,
    pub(crate) layout: Layout,
    /// What the running frame has asked of the driver.
    pub(crate) action: Option<Action>,
    /// The output of the frame that is ending, and at last of the transaction.
    pub(crate) output: Vec<u8>,
    pub(crate) traffic: u64,
    /// What [`Layout::gas_step`] has taken off `gas()` so far.
    pub(crate) gas_drift: Cell<u64>,
    pub(crate) hashes: HashCache,
    /// Each slot that foreign code has written, as it first found it (EIP-2200).
    pub(crate) original_slots: HashMap<(Address, Word), Word>,
    pub(crate) observer: Option<Box<dyn Observer>>,
}

impl Host {
    pub(crate) fn new(images: Arc<Images>, block: Block) -> Self {
        Self {
            fuel: 0,
            fuel_granted: 0,
            frame: Box::default(),
            world: World::default(),
            block,
            origin: Address::ZERO,
            images,
            layout: Layout::default(),
            action: None,
            output: Vec::new(),
            traffic: 0,
            gas_drift: Cell::new(0),
            hashes: HashCache::default(),
            original_slots: HashMap::default(),
            observer: None,
        }
    }

    /// Applies a builtin to operands in Yul order. One without a result gives zero.
    ///
    /// An engine may work out a builtin below [`Effect::Memory`] by itself, but for `exp` and
    /// `blockhash`: they are slow enough to count as [traffic](limits::TRAFFIC).
    ///
    /// # Panics
    /// If the number of operands is not the builtin's arity.
    #[inline(always)]
    pub fn apply(&mut self, builtin: Builtin, operands: &[Word]) -> Result<Word, Interrupt> {
        match builtin.effect() {
            Effect::Pure | Effect::Context | Effect::Read => self.compute(builtin, operands),
            _ if self.fuel < 0 => Err(Interrupt::OutOfFuel),
            Effect::Memory => self.access(builtin, operands),
            Effect::Write => self.write(builtin, operands).map(|()| Word::ZERO),
            Effect::Call => self.call(builtin, operands).and(Err(Interrupt::Call)),
            Effect::Exit => self.exit(builtin, operands).and(Err(Interrupt::Done)),
        }
    }

    #[inline(never)]
    fn compute(&mut self, builtin: Builtin, operands: &[Word]) -> Result<Word, Interrupt> {
        match (builtin, operands) {
            (Builtin::Exp, [_, power]) => {
                self.add_traffic(power.bit_len() * limits::TRAFFIC_PER_EXPONENT_BIT)
            }
            (Builtin::BlockHash, _) => self.add_traffic(limits::TRAFFIC_PER_HASH),
            _ => Ok(()),
        }
        .map_err(Interrupt::Limit)?;
        Ok(match builtin.effect() {
            Effect::Pure => builtin.evaluate(operands).expect("the builtin's arity"),
            _ => self.read(builtin, operands.first().copied().unwrap_or_default()),
        })
    }

    /// The memory touched so far. Reading or writing within it needs no [`apply`](Self::apply).
    #[inline]
    pub fn memory(&mut self) -> &mut [u8] {
        &mut self.frame.memory
    }

    /// Passes a probe on to the observer, if there is one.
    #[inline]
    pub fn probe(&mut self, probe: u32, values: &[Word]) -> Result<(), Interrupt> {
        if self.fuel < 0 {
            return Err(Interrupt::OutOfFuel);
        }
        if let Some(observer) = &mut self.observer {
            observer.probe(probe, values);
        }
        Ok(())
    }

    /// Halts the whole transaction, for a fault of the program that no caller may catch.
    pub fn abort(&mut self, halt: Halt) -> Interrupt {
        self.action = Some(Action::Abort(halt));
        Interrupt::Done
    }

    #[cold]
    pub(crate) fn halt(&mut self, halt: Halt) -> Interrupt {
        self.output.clear();
        self.action = Some(Action::Finish(Status::Halt(halt)));
        Interrupt::Done
    }

    pub(crate) fn fuel_used(&self) -> u64 {
        (self.fuel_granted - self.fuel.max(0)) as u64
    }

    pub(crate) fn charge_words(&mut self, bytes: usize) {
        self.fuel -= bytes.div_ceil(32) as i64;
    }

    #[inline]
    pub(crate) fn add_traffic(&mut self, bytes: usize) -> Result<(), Limit> {
        self.traffic += bytes as u64;
        let excess = self.traffic.saturating_sub(limits::TRAFFIC);
        if excess / limits::TRAFFIC_PER_FUEL > self.fuel_used() { Err(Limit::Traffic) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn check_weight(&self) -> Result<(), Limit> {
        if self.world.weight() > limits::CHANGES { Err(Limit::Changes) } else { Ok(()) }
    }

    /// The range in memory, which grows to hold it unless it is empty.
    #[inline(always)]
    pub(crate) fn touch(&mut self, offset: Word, length: Word) -> Result<Range<usize>, Interrupt> {
        let (start, length) = (saturate(offset), saturate(length));
        if length == 0 {
            return Ok(0..0);
        }
        let end = start.saturating_add(length);
        if end > self.frame.memory.len() {
            self.grow(end.div_ceil(32))?;
        }
        Ok(start..end)
    }

    #[inline(never)]
    fn grow(&mut self, words: usize) -> Result<(), Interrupt> {
        if memory_price(words) > self.frame.allowance.into() {
            return Err(self.halt(Halt::Memory));
        }
        let added = words * 32 - self.frame.memory.len();
        if self.frame.bytes_held() + added > limits::MEMORY {
            return Err(Interrupt::Limit(Limit::Memory));
        }
        self.add_traffic(added).map_err(Interrupt::Limit)?;
        self.frame.memory.resize(words * 32, 0);
        Ok(())
    }

    fn code_at(&self, address: Word) -> &[u8] {
        self.world.find(to_address(address)).map_or(&[], |account| bytes_of(&account.code))
    }

    /// The result of a builtin of class [`Effect::Context`] or [`Effect::Read`], which takes at
    /// most one operand.
    // Inlined, as `access` is, because a word that is returned through memory stalls the load that copies it.
    #[inline(always)]
    pub fn read(&self, builtin: Builtin, operand: Word) -> Word {
        let (frame, block) = (&*self.frame, &self.block);
        let size = |bytes: &[u8]| from_u64(bytes.len() as u64);
        let account = || self.world.find(to_address(operand)).filter(|account| !account.is_empty());
        let object = || ObjectId(operand.as_limbs()[0] as u32);
        match builtin {
            Builtin::Address => from_address(frame.address),
            Builtin::Origin => from_address(self.origin),
            Builtin::Caller => from_address(frame.caller),
            Builtin::CallValue => frame.value,
            Builtin::CallDataLoad => padded_word(&frame.input, saturate(operand)),
            Builtin::CallDataSize => size(&frame.input),
            Builtin::CodeSize => size(bytes_of(&frame.code)),
            Builtin::GasPrice => Word::from(block.gas_price),
            Builtin::BlockHash => block.hash_of(operand),
            Builtin::Coinbase => from_address(block.coinbase),
            Builtin::Timestamp => from_u64(block.timestamp),
            Builtin::Number => from_u64(block.number),
            Builtin::PrevRandao => block.prevrandao,
            Builtin::GasLimit => from_u64(block.gas_limit),
            Builtin::ChainId => from_u64(block.chain_id),
            Builtin::BaseFee => from_u64(block.base_fee),
            Builtin::BlobHash => block.blob_hash(operand),
            Builtin::BlobBaseFee => Word::from(block.blob_base_fee),
            Builtin::Pop => Word::ZERO,
            Builtin::MemoryGuard => operand.wrapping_add(from_u64(self.layout.heap_shift)),
            Builtin::DataSize => size(&self.images.get(object()).bytes),
            Builtin::DataOffset if frame.object() == Some(object()) => Word::ZERO,
            Builtin::DataOffset => from_u64(self.images.get(object()).offset as u64),
            Builtin::Balance => account().map_or(Word::ZERO, |account| account.balance),
            Builtin::ExtCodeSize => size(self.code_at(operand)),
            Builtin::ReturnDataSize => size(&frame.return_data),
            Builtin::ExtCodeHash => account().map_or(Word::ZERO, |account| {
                account.code.as_ref().map_or(KECCAK256_EMPTY, |code| code.hash()).into()
            }),
            Builtin::SelfBalance => self.world.account(frame.account).balance,
            Builtin::Sload => self.world.load(frame.account, operand),
            Builtin::Msize => size(&frame.memory) + from_u64(self.layout.msize_shift),
            Builtin::Gas => {
                let drift = self.gas_drift.replace(self.gas_drift.get().saturating_add(self.layout.gas_step));
                from_u64(frame.allowance.saturating_sub(drift))
            }
            Builtin::Tload => self.world.load_transient(frame.account, operand),
            _ => unreachable!("`{builtin}` does more than read"),
        }
    }

    #[inline(always)]
    fn access(&mut self, builtin: Builtin, operands: &[Word]) -> Result<Word, Interrupt> {
        match (builtin, operands) {
            (Builtin::Mload, &[offset]) => {
                let range = self.touch(offset, from_u64(32))?;
                return Ok(padded_word(&self.frame.memory, range.start));
            }
            (Builtin::Keccak256, &[offset, length]) => {
                let range = self.touch(offset, length)?;
                self.charge_words(range.len());
                self.add_traffic(limits::TRAFFIC_PER_HASH).map_err(Interrupt::Limit)?;
                return Ok(self.hashes.hash(&self.frame.memory[range]).into());
            }
            (Builtin::Mstore, &[offset, value]) => {
                let range = self.touch(offset, from_u64(32))?;
                self.frame.memory[range][..32].copy_from_slice(&value.to_be_bytes::<32>());
            }
            (Builtin::Mstore8, &[offset, value]) => {
                let range = self.touch(offset, from_u64(1))?;
                self.frame.memory[range.start] = value.byte(0);
            }
            (Builtin::Mcopy, &[target, source, length]) => {
                let (target, source) = (self.touch(target, length)?, self.touch(source, length)?);
                self.charge_words(source.len());
                self.frame.memory.copy_within(source, target.start);
            }
            _ => self.copy_in(builtin, operands)?,
        }
        Ok(Word::ZERO)
    }

    /// Copies call data, return data or code into memory.
    fn copy_in(&mut self, builtin: Builtin, operands: &[Word]) -> Result<(), Interrupt> {
        let &[.., target, offset, length] = operands else { unreachable!("the arity of `{builtin}`") };
        let offset = saturate(offset);
        if builtin == Builtin::ReturnDataCopy
            && offset.saturating_add(saturate(length)) > self.frame.return_data.len()
        {
            return Err(self.halt(Halt::ReturnDataRange));
        }
        let target = self.touch(target, length)?;
        self.charge_words(target.len());
        let frame = &mut *self.frame;
        let source = match builtin {
            Builtin::CallDataCopy => &frame.input,
            Builtin::ReturnDataCopy => &frame.return_data,
            Builtin::CodeCopy | Builtin::DataCopy => bytes_of(&frame.code),
            _ => self.world.find(to_address(operands[0])).map_or(&[][..], |other| bytes_of(&other.code)),
        };
        copy_padded(&mut frame.memory[target], source, offset);
        Ok(())
    }

    pub(crate) fn require_writable(&mut self) -> Result<(), Interrupt> {
        if self.frame.is_static { Err(self.halt(Halt::StaticViolation)) } else { Ok(()) }
    }

    fn write(&mut self, builtin: Builtin, operands: &[Word]) -> Result<(), Interrupt> {
        self.require_writable()?;
        match (builtin, operands) {
            (Builtin::Sstore, &[key, value]) => _ = self.store(key, value),
            (Builtin::Tstore, &[key, value]) => self.world.store_transient(self.frame.account, key, value),
            (_, &[offset, length, ref topics @ ..]) => {
                let range = self.touch(offset, length)?;
                self.add_traffic(range.len()).map_err(Interrupt::Limit)?;
                let topics = topics.iter().copied().map(B256::from).collect();
                let data = Bytes::copy_from_slice(&self.frame.memory[range]);
                self.write_log(Log::new_unchecked(self.frame.address, topics, data));
            }
            _ => unreachable!("the arity of `{builtin}`"),
        }
        self.check_weight().map_err(Interrupt::Limit)
    }

    /// Gives the slot's old value.
    #[inline]
    pub(crate) fn store(&mut self, key: Word, value: Word) -> Word {
        let old = self.world.store(self.frame.account, key, value);
        if let Some(observer) = &mut self.observer {
            observer.store(self.frame.address, key, old, value);
        }
        old
    }

    pub(crate) fn write_log(&mut self, log: Log) {
        if let Some(observer) = &mut self.observer {
            observer.log(&log);
        }
        self.world.log(log);
    }

    fn exit(&mut self, builtin: Builtin, operands: &[Word]) -> Result<(), Interrupt> {
        let output = match (builtin, operands) {
            (Builtin::Return | Builtin::Revert, &[offset, length]) => self.touch(offset, length)?,
            (Builtin::SelfDestruct, &[heir]) => {
                self.require_writable()?;
                self.world.self_destruct(self.frame.account, word::to_address(heir));
                0..0
            }
            (Builtin::Stop, []) => 0..0,
            (Builtin::Invalid, []) => return Err(self.halt(Halt::InvalidOpcode)),
            _ => unreachable!("the arity of `{builtin}`"),
        };
        self.output.clear();
        self.output.extend_from_slice(&self.frame.memory[output]);
        let status = if builtin == Builtin::Revert { Status::Revert } else { Status::Success };
        self.action = Some(Action::Finish(status));
        Ok(())
    }
}

#[inline(always)]
fn padded_word(bytes: &[u8], offset: usize) -> Word {
    match bytes.get(offset..).and_then(<[u8]>::first_chunk::<32>) {
        Some(whole) => Word::from_be_bytes(*whole),
        None => {
            let mut padded = [0; 32];
            copy_padded(&mut padded, bytes, offset);
            Word::from_be_bytes(padded)
        }
    }
}
