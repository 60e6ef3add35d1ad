//! `hull scenario`: run fixtures on every path.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{Args as _, CommandFactory};
use hull_artifact::{Fixture, Pin};
use hull_parity::{Report, SuiteOptions, TraceOptions, Verdict, run_fixtures};
use hull_report::{Baseline, Diff, Inventory, Review, read_report};
use serde::Serialize;

use super::diff::output::{OutputArgs, write_diff, write_inventory};
use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::selection::{FixtureArgs, PathArgs};
use crate::terminal::escape;
use crate::{Cli, diagnostics, report};

/// Run fixtures on every path that has code, against their expectations and each other
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull scenario fixtures/
  hull scenario fixtures/ --filter token --path core,yul
  hull scenario solcore-rs/tests/e2e --compiler target/release/solcore-driver
  hull scenario fixtures/ --json > baseline.json
  hull scenario fixtures/ --baseline baseline.json --junit hull.xml --html hull.html")]
#[command(mut_arg("markdown", |flag| flag.requires("baseline")))]
pub(crate) struct Args {
    #[command(flatten)]
    fixtures: FixtureArgs,
    /// Print the fixtures' names and run nothing
    #[arg(long, conflicts_with_all = ["baseline", "inventory", "OutputArgs"])]
    list: bool,
    #[command(flatten)]
    paths: PathArgs,
    /// Show the trace of each step that does not hold
    #[arg(short, long)]
    verbose: bool,
    /// Stop after the first fixture that fails
    #[arg(long)]
    fail_fast: bool,
    /// Fail a fixture whose artifacts are not of a pinned compiler revision
    #[arg(long)]
    require_pin: bool,
    /// Fail if a fixture or call of this pinned revision's tests/e2e is missing
    #[arg(long, value_name = "REV", value_parser = pinned)]
    inventory: Option<&'static Pin>,
    /// Compare with an earlier --json report, and fail only on what is worse than there
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    compiler: CompilerArgs,
}

fn pinned(revision: &str) -> Result<&'static Pin, String> {
    Pin::find(revision).ok_or_else(|| {
        let names: Vec<_> = Pin::all().iter().map(|pin| pin.name.as_str()).collect();
        format!("the pinned revisions are {}", names.join(" and "))
    })
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let mut fixtures = args.fixtures.find(context)?;
    if args.list {
        return list(&fixtures, context);
    }
    args.output.check(context)?;
    let run = args.paths.run_options();
    let mut baseline = args.baseline.as_deref().map(read_report).transpose()?.map(Baseline::from);
    baseline.iter_mut().for_each(|baseline| baseline.retain_paths(&run.paths));
    args.compiler.compile_fixtures(&mut fixtures, context)?;
    let options = SuiteOptions {
        run,
        optimize: args.paths.core.optimize(),
        fail_fast: args.fail_fast,
        known_failures: baseline.as_ref().map(Baseline::failures).unwrap_or_default(),
        require_pin: args.require_pin,
        trace: (args.verbose || args.output.html.is_some()).then_some(TraceOptions::BRIEF),
        std_root: args.compiler.std_root.clone(),
        digests: context.json || baseline.is_some(),
        artifact_arguments: artifact_arguments(),
    };
    let progress = context.progress(Some(fixtures.len() as u64), "running");
    let report = run_fixtures(&fixtures, &options, |_| progress.inc(1));
    drop(progress);

    diagnose(&report, &fixtures, context);
    let unreached: BTreeSet<_> =
        fixtures[report.fixtures.len()..].iter().map(|it| it.name.as_str()).collect();
    let diff = baseline.map(|mut baseline| {
        baseline.retain_fixtures(|name| args.fixtures.selects(name) && !unreached.contains(name));
        Diff::between(&baseline, &report)
    });
    // A run that stopped early has failed already, and what it did not reach is not missing.
    let inventory = args.inventory.filter(|_| unreached.is_empty()).map(|pin| Inventory::take(pin, &report));
    let review = Review { report, diff, inventory };
    // Traces that were taken only for the page are not printed.
    let printed = if args.verbose { review.clone() } else { review.clone().without_traces() };
    args.output.emit(&review, &printed, context, |out| {
        report::write(&printed.report, out)?;
        review.inventory.iter().try_for_each(|inventory| write_inventory(inventory, out))?;
        review.diff.iter().try_for_each(|diff| writeln!(out).and_then(|()| write_diff(diff, out)))
    })?;
    Ok(review.verdict().into())
}

/// Warnings, and whatever could not be read, go to stderr.
pub(super) fn diagnose(report: &Report, fixtures: &[Fixture], context: &Context) {
    for (result, fixture) in report.fixtures.iter().zip(fixtures) {
        result.warnings.iter().for_each(|warning| context.warn(warning));
        match (&result.diagnostics, &result.reason) {
            (Some(error), _) => context.eprint(diagnostics::render(error, &fixture.folder)),
            (None, Some(reason)) if result.verdict == Verdict::Error => context.error(reason),
            _ => {}
        }
    }
}

fn list(fixtures: &[Fixture], context: &Context) -> anyhow::Result<Exit> {
    #[derive(Serialize)]
    struct Listing<'a> {
        schema: &'static str,
        fixtures: Vec<Listed<'a>>,
    }

    #[derive(Serialize)]
    struct Listed<'a> {
        name: &'a str,
        folder: String,
    }

    if context.json {
        let listed =
            fixtures.iter().map(|it| Listed { name: &it.name, folder: it.folder.display().to_string() });
        context.print_json(&Listing { schema: "hull.list.v1", fixtures: listed.collect() })?;
    } else {
        context.print(|out| {
            fixtures.iter().try_for_each(|fixture| writeln!(out, "{}", escape(&fixture.name)))
        })?;
    }
    Ok(if fixtures.is_empty() { Exit::Inconclusive } else { Exit::Success })
}

/// The flags of this run that say where artifacts come from, as they were typed.
pub(super) fn artifact_arguments() -> Vec<String> {
    let matches = Cli::command().get_matches();
    let Some((_, matches)) = matches.subcommand() else { return Vec::new() };
    let compiler = CompilerArgs::augment_args(clap::Command::new(""));
    let valued = compiler.get_arguments().filter(|flag| flag.get_action().takes_values());
    let flags = valued.filter_map(|flag| Some((flag.get_id().as_str(), flag.get_long()?)));
    let mut arguments = Vec::new();
    for (id, long) in flags.chain([("artifacts", "artifacts")]) {
        if matches.value_source(id) == Some(ValueSource::CommandLine) {
            for value in matches.get_raw(id).into_iter().flatten().map(|value| value.to_string_lossy()) {
                if value.starts_with('-') {
                    arguments.push(format!("--{long}={value}"));
                } else {
                    arguments.extend([format!("--{long}"), value.into_owned()]);
                }
            }
        }
    }
    arguments
}
