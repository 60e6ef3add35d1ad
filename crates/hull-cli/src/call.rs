//! How `hull run` and `hull resume` end.

use std::io::{self, Write};
use std::path::Path;

use alloy_primitives::hex;
use hull_artifact::{FileError, write_json};
use hull_parity::{
    BalanceChanges, CallError, CallResult, Log, Observation, Outcome, StorageChanges, abi, show_words,
};
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::terminal::{BAD, FAINT, GOOD, UNSURE, escape, paint};

pub(crate) struct Ending<'a> {
    /// The program or checkpoint, which errors name.
    pub(crate) input: &'a Path,
    pub(crate) on_bytecode: bool,
    /// Where to save a call that ran out of fuel.
    pub(crate) checkpoint: Option<&'a Path>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Document<'a> {
    schema: &'static str,
    status: Outcome,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_deployment: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    cause: &'a str,
    output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    decoded: Option<String>,
    fuel: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    gas: Option<u64>,
    logs: &'a [Log],
    storage: &'a StorageChanges,
    balances: &'a BalanceChanges,
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<String>,
}

/// Saves the checkpoint, and prints the result. `decode` reads the output of a call that succeeded.
pub(crate) fn conclude(
    result: Result<CallResult, CallError>,
    ending: Ending<'_>,
    decode: impl Fn(&[u8]) -> Option<String>,
    context: &Context,
) -> anyhow::Result<Exit> {
    let CallResult { observation: seen, checkpoint } = match result {
        Ok(result) => result,
        Err(CallError::Deployment(seen)) => {
            if context.json {
                context
                    .print_json(&Document { in_deployment: true, ..Document::new(&seen, &ending, decode) })?;
            }
            return Ok(not_deployed(&seen, context));
        }
        Err(error) => return Err(FileError::content(ending.input, error).into()),
    };
    if seen.status == Outcome::Invalid {
        anyhow::bail!("the call cannot start: {}", seen.cause);
    }
    let saved = ending
        .checkpoint
        .zip(checkpoint)
        .map(|(path, checkpoint)| write_json(path, &checkpoint).map(|()| path));
    let checkpoint = saved.transpose()?.map(|path| path.display().to_string());
    let document = Document { checkpoint, ..Document::new(&seen, &ending, decode) };
    if context.json {
        context.print_json(&document)?;
    } else {
        context.print(|out| document.write(&seen.output, out))?;
    }
    Ok(if seen.status == Outcome::OutOfFuel { Exit::Inconclusive } else { Exit::Success })
}

/// Says how the deployment ended, and gives the exit code.
pub(crate) fn not_deployed(seen: &Observation, context: &Context) -> Exit {
    let detail = match seen.status {
        Outcome::Revert => {
            abi::describe_revert(&seen.output).unwrap_or_else(|| hex::encode_prefixed(&seen.output))
        }
        _ => seen.cause.clone(),
    };
    let detail = if detail.is_empty() { detail } else { format!(" ({detail})") };
    context.error(format_args!(
        "the deployment ended in {}{detail}, so no call was made; see --constructor-arg and --constructor-value",
        seen.status
    ));
    if seen.status == Outcome::OutOfFuel { Exit::Inconclusive } else { Exit::Failure }
}

impl<'a> Document<'a> {
    fn new(seen: &'a Observation, ending: &Ending<'_>, decode: impl Fn(&[u8]) -> Option<String>) -> Self {
        Self {
            schema: "hull.run.v1",
            status: seen.status,
            in_deployment: false,
            cause: &seen.cause,
            output: hex::encode_prefixed(&seen.output),
            decoded: match seen.status {
                Outcome::Success => decode(&seen.output),
                _ => abi::describe_revert(&seen.output),
            },
            fuel: if ending.on_bytecode { 0 } else { seen.cost },
            gas: ending.on_bytecode.then_some(seen.cost),
            logs: &seen.logs,
            storage: &seen.storage,
            balances: &seen.balances,
            checkpoint: None,
        }
    }

    fn write(&self, output: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let mut line =
            |label: &str, text: &dyn std::fmt::Display| writeln!(out, "{:<10}  {text}", paint(FAINT, label));
        let style = match self.status {
            Outcome::Success => GOOD,
            Outcome::OutOfFuel => UNSURE,
            _ => BAD,
        };
        line("status", &paint(style, self.status))?;
        if !self.cause.is_empty() {
            line("cause", &self.cause)?;
        }
        if matches!(self.status, Outcome::Success | Outcome::Revert) {
            line("output", &self.output)?;
        }
        match &self.decoded {
            Some(decoded) => line("decoded", &escape(decoded))?,
            None if output.len() >= 32 => line("words", &show_words(output).collect::<Vec<_>>().join(" "))?,
            None => {}
        }
        for Log { address, topics, data } in self.logs {
            line("log", &format_args!("{address:#x} topics {topics:?} data {data}"))?;
        }
        for ((account, slot), value) in self.storage.as_slice() {
            line("storage", &format_args!("{account:#x}[{slot:#x}] = {value:#x}"))?;
        }
        for (account, balance) in self.balances.as_slice() {
            line("balance", &format_args!("{account:#x} = {balance}"))?;
        }
        line(if self.gas.is_some() { "gas" } else { "fuel" }, &self.gas.unwrap_or(self.fuel))?;
        self.checkpoint.iter().try_for_each(|path| line("checkpoint", &escape(path)))
    }
}
