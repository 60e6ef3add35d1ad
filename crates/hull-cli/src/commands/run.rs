//! `hull run`: deploy and call once.

pub(super) mod target;

use std::path::PathBuf;

use anyhow::bail;
use hull_parity::{Call, abi};

use self::target::TargetArgs;
use crate::call::{self, Ending};
use crate::context::Context;
use crate::exit::Exit;

/// Deploy a program and call it once
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull run fixtures/token --sig 'balanceOf(address)' 0x1212121212121212121212121212120000000012
  hull run fixtures/token --data 0x18160ddd --path yul
  hull run main.hull --function fib 30 --fuel 1000 --checkpoint fib.json")]
pub(crate) struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// Save the call here if its fuel runs out
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let Args { target, checkpoint } = args;
    let on_bytecode = target.is_on_bytecode();
    if on_bytecode && checkpoint.is_some() {
        bail!("--checkpoint needs a path that runs Hull: core or reference");
    }
    let (build, script) = match target.load(target.fixture()?.as_ref(), context) {
        Ok(loaded) => loaded,
        Err(exit) => return Ok(exit),
    };
    let (request, function) = target.request(&build, &script)?;
    let result = Call::new(build, request, target.core.optimize())
        .and_then(|call| call.run(target.path, target.core.fuel));
    let decode = |output: &[u8]| {
        abi::describe_values(&function.as_ref()?.outputs, output).filter(|values| !values.is_empty())
    };
    let ending = Ending { input: &target.program, on_bytecode, checkpoint: checkpoint.as_deref() };
    call::conclude(result, ending, decode, context)
}
