//! `hull reduce`: not built yet.

use crate::context::Context;
use crate::exit::Exit;

/// Not built yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull reduce")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`hull reduce` is not built yet")
}
