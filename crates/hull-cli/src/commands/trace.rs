//! `hull trace`: not built yet.

use crate::context::Context;
use crate::exit::Exit;

/// Not built yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull trace")]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> anyhow::Result<Exit> {
    anyhow::bail!("`hull trace` is not built yet")
}
