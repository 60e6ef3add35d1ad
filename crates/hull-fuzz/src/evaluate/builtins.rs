//! The builtins that generated assembly uses.

use alloy_primitives::keccak256;
use hull_evm::{Address, Builtin, Effect, Log, Word};

use super::frame::{Frame, ILL_FORMED, Step, Stop};
use super::{Ending, Message, SENDER, Status, Undefined};
use crate::source::{Ty, Value};

/// What any access to the world is charged, and what a call is charged on top.
const WORLD_GAS: u64 = 25_000;
const CALL_GAS: u64 = 20_000;
const MAX_DEPTH: usize = 3;

const IDENTITY: Address = Address::with_last_byte(4);
/// No precompile has a longer address.
const PRECOMPILE_BITS: usize = 12;
const WORD_BYTES: Word = Word::from_limbs([32, 0, 0, 0]);

const HALT: Stop = Stop::Exit(Status::Halt, Vec::new());

impl Frame<'_, '_> {
    /// Runs a builtin. Those without a result give zero.
    pub(super) fn builtin(&mut self, builtin: Builtin, operands: &[Word]) -> Step<Word> {
        use Builtin as B;
        if let Some(result) = builtin.evaluate(operands) {
            return Ok(result);
        }
        let address = self.message.address;
        Ok(match (builtin, operands) {
            (B::Pop | B::Gas, _) => Word::ZERO,
            (B::Address, _) => address.into_word().into(),
            (B::Caller, _) => self.message.caller.into_word().into(),
            (B::Origin, _) => SENDER.into_word().into(),
            (B::CallValue, _) => self.message.value,
            (B::SelfBalance, _) => self.session.world.balance(address),
            (B::CallDataSize, _) => Word::from(self.message.data.len()),
            (B::CallDataLoad, &[offset]) => Word::from_be_slice(&self.calldata(offset, 32)),
            (B::ReturnDataSize, _) => Word::from(self.return_data.len()),
            (B::Mload, &[from]) => Word::from_be_slice(&self.memory.read(from, WORD_BYTES)?),
            (B::Keccak256, &[from, length]) => keccak256(self.memory.read(from, length)?).into(),
            (B::Sload, &[slot]) => self.load(self.beside_fields(slot)?)?,
            (B::Tload, &[slot]) => {
                self.session.world.transient.get(&(address, slot)).copied().unwrap_or_default()
            }
            (B::Call, &[_, to, value, ref ranges @ ..]) => self.call(builtin, to, value, ranges)?,
            (B::StaticCall | B::DelegateCall, &[_, to, ref ranges @ ..]) => {
                self.call(builtin, to, Word::ZERO, ranges)?
            }
            _ => self.perform(builtin, operands).map(|()| Word::ZERO)?,
        })
    }

    fn perform(&mut self, builtin: Builtin, operands: &[Word]) -> Step<()> {
        use Builtin as B;
        if builtin.effect() == Effect::Write {
            self.may_write()?;
        }
        let address = self.message.address;
        match (builtin, operands) {
            (B::Mstore, &[to, value]) => self.memory.write(to, &value.to_be_bytes::<32>())?,
            (B::Mstore8, &[to, value]) => self.memory.write(to, &[value.byte(0)])?,
            (B::Mcopy, &[to, from, length]) => {
                let bytes = self.memory.read(from, length)?;
                self.memory.write(to, &bytes)?;
            }
            (B::CallDataCopy, &[to, offset, length]) => {
                let length = self.memory.range(to, length)?.len();
                self.memory.write(to, &self.calldata(offset, length))?;
            }
            (B::Sstore, &[slot, value]) => self.store(self.beside_fields(slot)?, value)?,
            (B::Tstore, &[slot, value]) => drop(self.session.world.transient.insert((address, slot), value)),
            (B::Log0 | B::Log1 | B::Log2 | B::Log3 | B::Log4, &[from, length, ref topics @ ..]) => {
                let topics = topics.iter().map(|&topic| topic.into()).collect();
                let data = self.memory.read(from, length)?.into();
                self.session.world.logs.push(Log::new_unchecked(address, topics, data));
            }
            (B::Return, &[from, length]) => {
                return Err(Stop::Exit(Status::Success, self.memory.read(from, length)?));
            }
            (B::Revert, &[from, length]) => {
                return Err(Stop::Exit(Status::Revert, self.memory.read(from, length)?));
            }
            (B::Stop, _) => return Err(Stop::Exit(Status::Success, Vec::new())),
            (B::Invalid, _) => return Err(HALT),
            _ => return Err(ILL_FORMED.into()),
        }
        Ok(())
    }

    fn may_write(&mut self) -> Step<()> {
        self.charge(WORLD_GAS)?;
        if self.message.is_static { Err(HALT) } else { Ok(()) }
    }

    pub(super) fn load(&mut self, slot: Word) -> Result<Word, Undefined> {
        self.charge(WORLD_GAS / 10)?;
        Ok(self.session.world.storage.get(&(self.message.address, slot)).copied().unwrap_or_default())
    }

    pub(super) fn store(&mut self, slot: Word, value: Word) -> Step<()> {
        self.may_write()?;
        self.session.world.storage.insert((self.message.address, slot), value);
        Ok(())
    }

    fn beside_fields(&self, slot: Word) -> Result<Word, Undefined> {
        let is_free = slot >= Word::from(self.session.program.fields.len());
        is_free.then_some(slot).ok_or(Undefined("assembly touches a field's slot"))
    }

    fn calldata(&self, offset: Word, length: usize) -> Vec<u8> {
        let bytes = self.message.data.iter().copied().skip(offset.saturating_to());
        bytes.chain(std::iter::repeat(0)).take(length).collect()
    }

    fn call(&mut self, kind: Builtin, to: Word, value: Word, ranges: &[Word]) -> Step<Word> {
        let &[input, input_length, output, output_length] = ranges else { return Err(ILL_FORMED.into()) };
        let data = self.memory.read(input, input_length)?;
        let window = self.memory.range(output, output_length)?.len();
        self.charge(WORLD_GAS + CALL_GAS)?;
        if !value.is_zero() {
            self.may_write()?;
        }
        let target = Address::from_word(to.into());
        let kept = self.message.allowance / 64;
        let ours = &self.message;
        let (address, caller, seen_value) = match kind {
            Builtin::DelegateCall => (ours.address, ours.caller, ours.value),
            _ => (target, ours.address, value),
        };
        let is_static = ours.is_static || kind == Builtin::StaticCall;
        let (depth, allowance) = (ours.depth + 1, ours.allowance - kept);
        let message =
            Message { address, caller, value: seen_value, data, is_static, depth, allowance, ..*ours };
        let before = self.session.world.clone();
        let ending = if self.session.world.transfer(self.message.address, target, value) {
            self.deliver(target, message)?
        } else {
            Ending { status: Status::Revert, output: Vec::new(), allowance }
        };
        if ending.status != Status::Success {
            self.session.world = before;
        }
        self.message.allowance = kept + ending.allowance;
        self.memory.write(output, &ending.output[..window.min(ending.output.len())])?;
        self.return_data = ending.output;
        Ok(Word::from(ending.status == Status::Success))
    }

    fn deliver(&mut self, target: Address, message: Message) -> Result<Ending, Undefined> {
        if !self.session.world.contracts.contains(&target) {
            let output = match target {
                IDENTITY => message.data,
                _ if Word::from_be_slice(&target[..]).bit_len() > PRECOMPILE_BITS => Vec::new(),
                _ => return Err(Undefined("calls a precompile")),
            };
            return Ok(Ending { status: Status::Success, output, allowance: message.allowance });
        }
        // What a dispatcher does with any other calldata depends on whose dispatcher it is.
        let stray = Undefined("calls the contract with calldata that fits no method");
        let method =
            self.session.methods.iter().find(|method| message.data.starts_with(&method.selector[..]));
        let Some(function) = method.map(|method| method.function) else { return Err(stray) };
        let words = message.data[4..].chunks_exact(32).take(function.parameters.len());
        let arguments: Vec<_> = words.map(|word| Value::word(Word::from_be_slice(word))).collect();
        if arguments.len() < function.parameters.len() || function.types().any(|ty| *ty != Ty::Word) {
            return Err(stray);
        }
        if message.depth > MAX_DEPTH {
            return Err(Undefined("calls between contracts nest too deeply"));
        }
        self.session.enter(function, arguments, Message { is_constructor: false, ..message })
    }
}
