//! Tells a [`Recorder`] what bytecode does on revm, in the terms in which the frame driver tells of Hull.

use hull_evm::{Builtin, Entry, Log, Observer, Word, word};
use revm::Inspector;
use revm::bytecode::opcode;
use revm::context::ContextTr;
use revm::handler::FrameResult;
use revm::interpreter::interpreter_types::{Jumps, LoopControl};
use revm::interpreter::{CallInputs, CallOutcome, CallScheme, CreateInputs, CreateOutcome, CreateScheme};
use revm::interpreter::{FrameInput, InstructionResult, Interpreter};

use super::EventKind;
use super::recorder::{Recorder, Site};
use crate::{Outcome, RevmContext};

pub(super) struct Listener {
    pub(super) recorder: Recorder,
    /// The slot, its value if the transaction has touched it, and the new value of the `sstore` under way.
    storing: Option<(Word, Option<Word>, Word)>,
}

impl Listener {
    pub(super) fn new(recorder: Recorder) -> Self {
        Self { recorder, storing: None }
    }
}

impl Inspector<RevmContext> for Listener {
    fn step(&mut self, interpreter: &mut Interpreter, context: &mut RevmContext) {
        self.recorder.site = Site::Pc(interpreter.bytecode.pc());
        match (interpreter.bytecode.opcode(), &interpreter.stack.data()[..]) {
            (opcode::SSTORE, &[.., new, slot]) => {
                let account = context.journal_ref().state.get(&interpreter.input.target_address);
                let old = account.and_then(|account| Some(account.storage.get(&slot)?.present_value));
                self.storing = Some((slot, old, new));
            }
            (opcode::TSTORE, &[.., new, slot]) => {
                self.recorder.effect(EventKind::TransientStore { slot, new })
            }
            (opcode::SELFDESTRUCT, &[.., heir]) => {
                self.recorder.effect(EventKind::SelfDestruct { heir: word::to_address(heir) });
            }
            _ => {}
        }
    }

    fn step_end(&mut self, interpreter: &mut Interpreter, context: &mut RevmContext) {
        let Some((slot, old, new)) = self.storing.take().filter(|_| !interpreter.bytecode.is_end()) else {
            return;
        };
        let address = interpreter.input.target_address;
        let first = || Some(context.journal_ref().state.get(&address)?.storage.get(&slot)?.original_value);
        self.recorder.store(address, slot, old.or_else(first).unwrap_or_default(), new);
    }

    fn log(&mut self, _: &mut RevmContext, log: Log) {
        self.recorder.log(&log);
    }

    fn call(&mut self, context: &mut RevmContext, call: &mut CallInputs) -> Option<CallOutcome> {
        self.recorder.enter(&Entry {
            kind: match call.scheme {
                CallScheme::Call => Builtin::Call,
                CallScheme::CallCode => Builtin::CallCode,
                CallScheme::DelegateCall => Builtin::DelegateCall,
                CallScheme::StaticCall => Builtin::StaticCall,
            },
            caller: call.caller,
            address: call.target_address,
            code_address: call.bytecode_address,
            value: call.call_value(),
            input: &call.input.as_bytes(context),
            gas: call.gas_limit,
        });
        None
    }

    fn create(&mut self, context: &mut RevmContext, create: &mut CreateInputs) -> Option<CreateOutcome> {
        let creator = context.journal_ref().state.get(&create.caller());
        // `created_address` remembers its answer, and an inspector must leave the run as it is.
        let address = create.clone().created_address(creator.map_or(0, |account| account.info.nonce));
        self.recorder.enter(&Entry {
            kind: if create.scheme() == CreateScheme::Create { Builtin::Create } else { Builtin::Create2 },
            caller: create.caller(),
            address,
            code_address: address,
            value: create.value(),
            input: create.init_code(),
            gas: create.gas_limit(),
        });
        None
    }

    fn frame_end(&mut self, _: &mut RevmContext, _: &FrameInput, ended: &mut FrameResult) {
        let ended = ended.interpreter_result();
        match ended.result {
            InstructionResult::Revert => self.recorder.end(Outcome::Revert, None, &ended.output),
            result if result.is_ok() => self.recorder.end(Outcome::Success, None, &ended.output),
            result => self.recorder.end(Outcome::Halt, Some(format!("{result:?}")), &[]),
        }
    }
}
