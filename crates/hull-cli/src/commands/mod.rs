//! One module per command. A command is registered three times below: module, variant and arm.

mod bench;
mod completions;
mod coverage;
mod diff;
mod export;
mod findings;
mod fuzz;
mod import;
mod mutate;
mod reduce;
mod resume;
mod run;
mod scenario;
mod trace;
mod verify;

use crate::context::Context;
use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Scenario(scenario::Args),
    Import(import::Args),
    Run(run::Args),
    Resume(resume::Args),
    Trace(trace::Args),
    Coverage(coverage::Args),
    Verify(verify::Args),
    Export(export::Args),
    Diff(diff::Args),
    Mutate(mutate::Args),
    Fuzz(fuzz::Args),
    Reduce(reduce::Args),
    Findings(findings::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> anyhow::Result<Exit> {
        match self {
            Self::Scenario(args) => scenario::run(args, context),
            Self::Import(args) => import::run(args, context),
            Self::Run(args) => run::run(args, context),
            Self::Resume(args) => resume::run(args, context),
            Self::Trace(args) => trace::run(args, context),
            Self::Coverage(args) => coverage::run(args, context),
            Self::Verify(args) => verify::run(args, context),
            Self::Export(args) => export::run(args, context),
            Self::Diff(args) => diff::run(args, context),
            Self::Mutate(args) => mutate::run(args, context),
            Self::Fuzz(args) => fuzz::run(args, context),
            Self::Reduce(args) => reduce::run(args, context),
            Self::Findings(args) => findings::run(args, context),
            Self::Bench(args) => bench::run(args, context),
            Self::Completions(args) => completions::run(args, context),
        }
    }
}
