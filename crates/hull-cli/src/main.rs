//! The `hull` binary: arguments and rendering. Every job is a library call.

mod call;
mod commands;
mod compiler;
mod context;
mod diagnostics;
mod exit;
mod report;
mod selection;
mod terminal;

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::Parser;
use hull_artifact::Pin;

use crate::commands::Command;
use crate::context::Context;
use crate::exit::Exit;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const AFTER_HELP: &str = "\
Example:
  hull scenario fixtures/

Exit codes:
  0  all held
  1  a check failed
  2  bad usage or unreadable input
  3  nothing failed, but something was inconclusive or out of fuel, or nothing ran";

/// Checks that Solcore bytecode means what the compiler's Hull IR says.
#[derive(Parser)]
#[command(name = "hull", version = version(), after_help = AFTER_HELP, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on stdout
    #[arg(long, global = true, help_heading = "Global options")]
    json: bool,
    /// Threads to use [default: one per core]
    #[arg(short, long, global = true, value_name = "N", help_heading = "Global options")]
    jobs: Option<NonZeroUsize>,
    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = "Global options")]
    color: clap::ColorChoice,
}

/// The release, and the compiler revisions that it has pins for.
fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let pins: Vec<_> = Pin::all().iter().map(|pin| &pin.name[..]).collect();
        format!("{} (pinned solcore-rs revisions: {})", env!("CARGO_PKG_VERSION"), pins.join(", "))
    });
    &VERSION
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let context = Context::new(cli.json, cli.color);
    let exit = start_threads(cli.jobs).and_then(|()| cli.command.run(&context)).unwrap_or_else(|error| {
        context.error(format_args!("{error:#}"));
        Exit::Error
    });
    exit.into()
}

/// Sizes rayon's global pool, which every parallel job uses. Without `--jobs` it starts on first use.
fn start_threads(jobs: Option<NonZeroUsize>) -> anyhow::Result<()> {
    if let Some(jobs) = jobs {
        rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build_global()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::Cli;

    #[test]
    fn every_command_is_well_formed_and_shows_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let example = format!("hull {}", command.get_name());
            assert!(help.contains(&example), "`{example} --help` shows no example");
        }
    }
}
