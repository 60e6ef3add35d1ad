//! A line of JSON for each instruction that bytecode runs, as EIP-3155 describes.
//!
//! revm has such a tracer, but it gives every `returnData` as empty, calls a return an `error`, and cannot
//! say that its output failed.

use std::io::{self, Write};

use hull_evm::{Bytes, Word};
use revm::Inspector;
use revm::bytecode::OpCode;
use revm::handler::FrameResult;
use revm::interpreter::interpreter_types::{Jumps, LoopControl, ReturnData};
use revm::interpreter::{FrameInput, Interpreter};
use serde::Serialize;

use crate::{Observation, Outcome, RevmContext};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Instruction {
    pc: usize,
    op: u8,
    gas: Word,
    gas_cost: Word,
    mem_size: usize,
    stack: Vec<Word>,
    depth: usize,
    return_data: Bytes,
    refund: i64,
    op_name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// It has no `stateRoot`, because no trie is kept.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    #[serde(with = "alloy_primitives::hex")]
    output: &'a [u8],
    gas_used: Word,
    pass: bool,
    fork: &'static str,
}

pub(super) struct Logger<'a> {
    out: &'a mut dyn Write,
    written: io::Result<()>,
    running: Instruction,
    /// The refund that each live frame has earned.
    refunds: Vec<i64>,
}

impl<'a> Logger<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, written: Ok(()), running: Instruction::default(), refunds: Vec::new() }
    }

    pub(super) fn finish(self, seen: &Observation) -> io::Result<()> {
        self.written?;
        let pass = seen.status == Outcome::Success;
        write_line(
            self.out,
            &Summary { output: &seen.output, gas_used: Word::from(seen.cost), pass, fork: "Osaka" },
        )
    }
}

fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

impl Inspector<RevmContext> for Logger<'_> {
    fn frame_start(&mut self, _: &mut RevmContext, _: &mut FrameInput) -> Option<FrameResult> {
        self.refunds.push(0);
        None
    }

    fn frame_end(&mut self, _: &mut RevmContext, _: &FrameInput, _: &mut FrameResult) {
        self.refunds.pop();
    }

    fn step(&mut self, interpreter: &mut Interpreter, _: &mut RevmContext) {
        if self.written.is_err() {
            return;
        }
        if let Some(refund) = self.refunds.last_mut() {
            *refund = interpreter.gas.refunded();
        }
        let op = interpreter.bytecode.opcode();
        self.running = Instruction {
            pc: interpreter.bytecode.pc(),
            op,
            gas: Word::from(interpreter.gas.remaining()),
            gas_cost: Word::ZERO,
            mem_size: interpreter.memory.len(),
            stack: interpreter.stack.data().clone(),
            depth: self.refunds.len(),
            return_data: interpreter.return_data.buffer().clone(),
            refund: self.refunds.iter().sum(),
            op_name: OpCode::new(op).map_or("INVALID", OpCode::as_str),
            error: None,
        };
    }

    fn step_end(&mut self, interpreter: &mut Interpreter, _: &mut RevmContext) {
        if self.written.is_err() {
            return;
        }
        self.running.gas_cost = self.running.gas.saturating_sub(Word::from(interpreter.gas.remaining()));
        let result = interpreter.bytecode.action().as_ref().and_then(|action| action.instruction_result());
        self.running.error = result.filter(|result| !result.is_ok()).map(|result| format!("{result:?}"));
        self.written = write_line(self.out, &self.running);
    }
}
