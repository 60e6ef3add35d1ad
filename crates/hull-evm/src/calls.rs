//! The rules of calling and creating, the same for every kind of code.

use std::{mem, sync::Arc};

use alloy_primitives::Bytes;

use crate::{
    Address, Builtin, Engine, Entry, Evm, Halt, Limit, Status, Word,
    code::Code,
    foreign,
    frame::trim,
    limits,
    message::{Action, Message},
    precompile::{self, is_precompile},
    word,
    world::{AccountId, Flag},
};

/// The gas that foreign init code pays for each byte it deploys.
const DEPOSIT_PER_BYTE: u64 = 200;

/// What a frame that may start has to run.
enum Body {
    Code(Option<Arc<Code>>),
    Precompile,
}

impl<E: Engine> Evm<E> {
    /// Pushes a frame for `message`. One that has nothing to run is left asking to finish.
    #[inline]
    pub(crate) fn begin(&mut self, message: &Message) -> Result<(), Limit> {
        let host = &mut self.host;
        let parent = &mut *host.frame;
        parent.forget_return_data(self.depth);
        if self.depth == self.frames.len() {
            self.frames.push(Box::default());
        }
        let frame = &mut self.frames[self.depth];
        mem::swap(&mut frame.input, &mut host.output);
        trim(&mut frame.input, self.depth);
        frame.is_creation = matches!(message.kind, Builtin::Create | Builtin::Create2);
        frame.is_static = parent.is_static || message.kind == Builtin::StaticCall;
        frame.allowance = parent.waiting.given;
        frame.bytes_below = parent.bytes_held();
        (frame.caller, frame.value) = match message.kind {
            Builtin::DelegateCall => (parent.caller, parent.value),
            _ => (parent.address, message.value),
        };
        frame.address = match message.kind {
            Builtin::Call | Builtin::StaticCall => message.target,
            Builtin::Create => parent.address.create(host.world.account(parent.account).nonce),
            Builtin::Create2 => {
                parent.address.create2_from_code(message.salt.to_be_bytes::<32>(), &frame.input)
            }
            _ => parent.address,
        };
        if let Some(observer) = &mut host.observer {
            observer.enter(&Entry {
                kind: message.kind,
                caller: frame.caller,
                address: frame.address,
                code_address: if frame.is_creation { frame.address } else { message.target },
                value: frame.value,
                input: &frame.input,
                gas: frame.allowance,
            });
        }
        let payer = parent.account;
        mem::swap(frame, &mut host.frame);
        self.depth += 1;

        host.frame.code = None;
        host.frame.mark = host.world.mark();
        if host.frame.bytes_held() > limits::MEMORY {
            return Err(Limit::Memory);
        }
        host.add_traffic(limits::TRAFFIC_PER_FRAME + host.frame.input.len())?;
        let body = if self.depth > limits::CALL_DEPTH + 1 {
            Err(Halt::CallDepth)
        } else if host.frame.is_creation {
            self.open_creation(payer)
        } else {
            self.open_call(payer, message)
        };
        let host = &mut self.host;
        // Only a first frame has intrinsic gas, and Hull does not pay it.
        let intrinsic_gas = if self.depth == 1 { self.intrinsic_gas } else { 0 };
        match body {
            Err(halt) => _ = host.halt(halt),
            Ok(Body::Precompile) => {
                let frame = &mut *host.frame;
                frame.allowance -= intrinsic_gas;
                let result =
                    precompile::run(message.target, &frame.input, &mut frame.allowance, &mut host.output);
                host.action = Some(Action::Finish(result.map_or_else(Status::Halt, |()| Status::Success)));
            }
            Ok(Body::Code(None)) => host.action = Some(Action::Finish(Status::Success)),
            Ok(Body::Code(Some(code))) => {
                match code.object {
                    Some(object) => self.engine.enter(object),
                    None => {
                        host.frame.allowance -= intrinsic_gas;
                        host.warm_callee();
                        host.frame.foreign = Some(foreign::start(&host.frame, &code, self.depth - 1));
                    }
                }
                host.frame.code = Some(code);
            }
        }
        host.check_weight()
    }

    #[inline]
    fn open_call(&mut self, payer: AccountId, message: &Message) -> Result<Body, Halt> {
        let (world, frame) = (&mut self.host.world, &mut *self.host.frame);
        frame.account = world.open(frame.address);
        world.transfer(payer, frame.account, message.value)?;
        if is_precompile(message.target) {
            return Ok(Body::Precompile);
        }
        let code_at = |address: Address| world.find(address).and_then(|account| account.code.as_ref());
        let code = if frame.address == message.target {
            world.account(frame.account).code.as_ref()
        } else {
            code_at(message.target)
        };
        Ok(Body::Code(code.and_then(|code| code.delegate().map_or(Some(code), code_at)).cloned()))
    }

    fn open_creation(&mut self, payer: AccountId) -> Result<Body, Halt> {
        let (world, frame) = (&mut self.host.world, &mut *self.host.frame);
        if world.account(payer).balance < frame.value {
            return Err(Halt::InsufficientFunds);
        }
        world.set_nonce(payer, world.account(payer).nonce.checked_add(1).ok_or(Halt::NonceOverflow)?);
        world.raise(Flag::WarmAccount(frame.address));
        // The creator's nonce stays raised, and the address warm, whatever happens from here.
        frame.mark = world.mark();
        frame.account = world.open(frame.address);
        let account = world.account(frame.account);
        if account.nonce != 0 || account.code.is_some() {
            return Err(Halt::Collision);
        }
        world.raise(Flag::Created(frame.address));
        world.set_nonce(frame.account, 1);
        world.clear_storage(frame.account);
        world.transfer(payer, frame.account, frame.value)?;
        let init_code = Bytes::from(mem::take(&mut frame.input));
        Ok(Body::Code(Code::new(init_code, &self.host.images, self.frames[self.depth - 1].object())))
    }

    /// Deploys the output of init code that succeeded.
    fn deposit(&mut self) -> Result<(), Halt> {
        let host = &mut self.host;
        if host.output.len() > limits::CODE_SIZE {
            return Err(Halt::CodeSize);
        }
        if host.output.first() == Some(&0xef) {
            return Err(Halt::ReservedPrefix);
        }
        if host.frame.foreign.is_some() {
            let price = DEPOSIT_PER_BYTE * host.output.len() as u64;
            host.frame.allowance = host.frame.allowance.checked_sub(price).ok_or(Halt::OutOfGas)?;
        }
        let code = Code::new(Bytes::copy_from_slice(&host.output), &host.images, host.frame.object());
        host.world.set_code(host.frame.account, code);
        Ok(())
    }

    /// Pops the running frame, and gives how it ended. Its output stays in the host's buffer.
    #[inline]
    pub(crate) fn end(&mut self, mut status: Status) -> Status {
        if self.host.frame.is_creation
            && status == Status::Success
            && let Err(halt) = self.deposit()
        {
            status = Status::Halt(halt);
            self.host.output.clear();
        }
        let host = &mut self.host;
        if status != Status::Success {
            host.world.undo(host.frame.mark);
        }
        if matches!(status, Status::Halt(_)) && host.frame.foreign.is_some() {
            host.frame.allowance = 0;
        }
        if let Some(observer) = &mut host.observer {
            observer.exit(status, &host.output);
        }
        self.pop();
        status
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        if self.host.frame.object().is_some() {
            self.engine.leave();
        }
        self.depth -= 1;
        self.host.frame.recycle(self.depth);
        mem::swap(&mut self.frames[self.depth], &mut self.host.frame);
    }

    /// Hands the running frame the end of the one just popped, and gives its builtin's result.
    pub(crate) fn deliver(&mut self, status: Status) -> Result<Word, Limit> {
        let (host, callee) = (&mut self.host, &self.frames[self.depth]);
        host.add_traffic(host.output.len())?;
        let result = match status {
            Status::Success if callee.is_creation => {
                host.output.clear();
                word::from_address(callee.address)
            }
            _ => word::flag(status == Status::Success),
        };
        let frame = &mut *host.frame;
        mem::swap(&mut frame.return_data, &mut host.output);
        let window = frame.waiting.window.clone();
        let shown = &frame.return_data[..window.len().min(frame.return_data.len())];
        if let Some(interpreter) = &mut frame.foreign {
            let burnt = matches!(status, Status::Halt(halt) if !halt.keeps_gas());
            let unspent = if burnt { 0 } else { callee.allowance };
            foreign::deliver(interpreter, result, &frame.return_data, (window.start, shown), unspent);
        } else {
            frame.memory[window][..shown.len()].copy_from_slice(shown);
            let spent = frame.waiting.given.saturating_sub(callee.allowance);
            let paid = spent.min(frame.waiting.forwarded);
            frame.allowance -= paid;
            host.add_traffic((spent - paid) as usize * limits::TRAFFIC_PER_STIPEND_GAS)?;
        }
        Ok(result)
    }
}
