//! One module per command. A command is registered three times below: module, variant and arm.

mod completions;

use crate::context::Context;
use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> anyhow::Result<Exit> {
        match self {
            Self::Completions(args) => completions::run(args, context),
        }
    }
}
