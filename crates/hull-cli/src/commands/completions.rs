//! `hull completions`.

use clap::CommandFactory;
use clap_complete::{Generator, Shell};

use crate::Cli;
use crate::context::Context;
use crate::exit::Exit;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull completions bash > ~/.local/share/bash-completion/completions/hull")]
pub(crate) struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let mut command = Cli::command().bin_name("hull");
    command.build();
    context.print_raw(|out| args.shell.try_generate(&command, out))?;
    Ok(Exit::Success)
}
