//! What a frame asks of the driver, and how the call and create builtins put it.

use crate::{
    Address, Builtin, Halt, Host, Interrupt, Status, Word,
    frame::Waiting,
    limits,
    word::{self, to_address},
};

/// Given on top of the forwarded gas when a call carries value.
const STIPEND: u64 = 2300;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// The message's input is in the host's output buffer.
    Send(Message),
    /// The output is in the host's output buffer.
    Finish(Status),
    Abort(Halt),
}

/// A call or creation by the running frame, whose `waiting` holds the gas and the output window.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    /// A builtin of class `Call`.
    pub(crate) kind: Builtin,
    /// The account whose code is called; unused by creations.
    pub(crate) target: Address,
    /// The value to move; unused by `delegatecall` and `staticcall`.
    pub(crate) value: Word,
    /// Used only by `create2`.
    pub(crate) salt: Word,
}

impl Host {
    pub(crate) fn call(&mut self, kind: Builtin, operands: &[Word]) -> Result<(), Interrupt> {
        let most = self.frame.allowance - self.frame.allowance / 64;
        let (message, input, waiting) = match (kind, operands) {
            (Builtin::Create | Builtin::Create2, &[value, offset, length, ref salt @ ..]) => {
                self.require_writable()?;
                if word::saturate(length) > limits::INIT_CODE_SIZE {
                    return Err(self.halt(Halt::InitCodeSize));
                }
                let input = self.touch(offset, length)?;
                if kind == Builtin::Create2 {
                    self.charge_words(input.len());
                }
                let salt = salt.first().copied().unwrap_or_default();
                let waiting = Waiting { window: 0..0, given: most, forwarded: most };
                (Message { kind, target: Address::ZERO, value, salt }, input, waiting)
            }
            (_, &[gas, target, ref value @ .., input_offset, input_length, window_offset, window_length]) => {
                let value = value.first().copied().unwrap_or_default();
                if kind == Builtin::Call && !value.is_zero() {
                    self.require_writable()?;
                }
                let input = self.touch(input_offset, input_length)?;
                let window = self.touch(window_offset, window_length)?;
                let forwarded = word::small(gas).map_or(most, |asked| asked.min(most));
                let given = forwarded + if value.is_zero() { 0 } else { STIPEND };
                let message = Message { kind, target: to_address(target), value, salt: Word::ZERO };
                (message, input, Waiting { window, given, forwarded })
            }
            _ => unreachable!("the arity of `{kind}`"),
        };
        self.output.clear();
        self.output.extend_from_slice(&self.frame.memory[input]);
        self.frame.waiting = waiting;
        self.action = Some(Action::Send(message));
        Ok(())
    }
}
