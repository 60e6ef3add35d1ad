//! `hull diff`: what changed between two reports.

pub(super) mod output;

use std::path::PathBuf;

use hull_report::{Diff, Review, read_report};

use self::output::{OutputArgs, write_diff};
use crate::context::Context;
use crate::exit::Exit;

/// List what broke, what was fixed and what changed between two reports
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull scenario fixtures/ --json > new.json
  hull diff old.json new.json
  hull diff old.json new.json --markdown comment.md --html diff.html

Only a verdict worse than before gives exit code 1, as does a fixture that vanished or a new one that fails.")]
pub(crate) struct Args {
    /// The baseline: what `hull scenario --json` printed before
    #[arg(value_name = "OLD.json")]
    old: PathBuf,
    /// What it prints now
    #[arg(value_name = "NEW.json")]
    new: PathBuf,
    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    args.output.check(context)?;
    let (baseline, report) = (read_report(&args.old)?.into(), read_report(&args.new)?);
    let diff = Diff::between(&baseline, &report);
    let review = Review { report, diff: Some(diff.clone()), inventory: None };
    args.output.emit(&review, &diff, context, |out| write_diff(&diff, out))?;
    Ok(review.verdict().into())
}
