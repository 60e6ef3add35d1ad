//! `hull resume`: go on from a checkpoint.

use std::path::PathBuf;

use hull_artifact::{FileError, read_text};
use hull_parity::Checkpoint;

use crate::call::{self, Ending};
use crate::context::Context;
use crate::exit::Exit;
use crate::selection::CoreArgs;

/// Go on with a call that ran out of fuel, with --fuel more
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull resume fib.json --fuel 1000000 --checkpoint fib.json")]
pub(crate) struct Args {
    /// A checkpoint that `hull run` or `hull resume` saved
    file: PathBuf,
    #[command(flatten)]
    core: CoreArgs,
    /// Save the call here if its fuel runs out again
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let checkpoint = Checkpoint::from_json(&read_text(&args.file)?);
    let checkpoint = checkpoint.map_err(|cause| FileError::content(&args.file, cause))?;
    let ending = Ending { input: &args.file, on_bytecode: false, checkpoint: args.checkpoint.as_deref() };
    call::conclude(checkpoint.resume(args.core.fuel, args.core.optimize()), ending, |_| None, context)
}
