//! One module per command. A command is registered three times below: module, variant and arm.

mod completions;
mod export;
mod import;
mod verify;

use crate::context::Context;
use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Import(import::Args),
    Verify(verify::Args),
    Export(export::Args),
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> anyhow::Result<Exit> {
        match self {
            Self::Import(args) => import::run(args, context),
            Self::Verify(args) => verify::run(args, context),
            Self::Export(args) => export::run(args, context),
            Self::Completions(args) => completions::run(args, context),
        }
    }
}
