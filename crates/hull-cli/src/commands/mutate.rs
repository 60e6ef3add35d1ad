//! `hull mutate`: not built yet.

use crate::context::Context;
use crate::exit::Exit;

/// Not built yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull mutate")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`hull mutate` is not built yet")
}
