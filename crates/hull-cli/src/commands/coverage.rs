//! `hull coverage`: not built yet.

use crate::context::Context;
use crate::exit::Exit;

/// Not built yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull coverage")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`hull coverage` is not built yet")
}
