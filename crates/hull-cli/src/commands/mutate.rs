//! `hull mutate`: differential search over inputs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hull_fuzz::mutate::{Campaign, Event, Options, Summary, Tally};
use hull_fuzz::{Finding, Shard};
use hull_parity::{Report, SuiteOptions};
use serde::Serialize;

use super::findings::write_findings;
use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::report;
use crate::selection::{FixtureArgs, PathArgs};
use crate::terminal::{FAINT, escape, paint};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Search for inputs on which a backend departs from the Hull, and reduce them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hull mutate fixtures/ --time 60
  hull mutate fixtures/token --seed 7 --runs 1000000 -o findings
  hull mutate fixtures/ --seed 7 --shard 2/8 --time 1800")]
pub(crate) struct Args {
    #[command(flatten)]
    common: CampaignArgs,
    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this long [default: 10, or no limit with --runs]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Stop after this many mutants in all; the result is then the same at any --jobs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Search only part I of N, counting from 0
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// Do not steer by Core's coverage and comparisons
    #[arg(long)]
    unguided: bool,
    /// Also send unknown selectors to contracts that have no fallback
    #[arg(long)]
    unknown_selectors: bool,
    #[command(flatten)]
    compiler: CompilerArgs,
}

/// What `mutate` and `reduce` both take.
#[derive(clap::Args)]
pub(super) struct CampaignArgs {
    #[command(flatten)]
    fixtures: FixtureArgs,
    #[command(flatten)]
    paths: PathArgs,
    /// The folder of findings, which is made with the first
    #[arg(short, long, value_name = "DIR", default_value = "findings")]
    output: PathBuf,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or_else(|| "give a number of seconds above 0".to_owned())
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    #[derive(Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        report: &'a Report,
        seed: u64,
        shard: String,
        mutants: Tally,
        #[serde(rename = "mutantsByFixture")]
        by_fixture: std::collections::BTreeMap<&'a str, &'a Tally>,
        findings: &'a [Finding],
    }

    let Args { common, seed, time, runs, shard, unguided, unknown_selectors, compiler } = args;
    let options = Options { seed, shard, runs, guided: !unguided, unknown_selectors, ..Options::default() };
    let mut origin = format!("hull mutate --seed {seed}");
    if shard != Shard::WHOLE {
        origin += &format!(" --shard {shard}");
    }
    let time = time.or(runs.is_none().then_some(DEFAULT_TIME));
    let summary = common.run(&compiler, options, time, &origin, context)?;
    let Summary { report, tallies, findings, elapsed, .. } = &summary;
    let total = summary.total();
    if total.runs > 0 {
        let speed = format!("{:.1} s, {:.0} mutants a second", elapsed.as_secs_f64(), rate(&total, *elapsed));
        context.eprint(format_args!("{}\n", paint(FAINT, speed)));
    }
    if context.json {
        let by_fixture = report.fixtures.iter().map(|fixture| &fixture.name[..]).zip(tallies).collect();
        let shard = shard.to_string();
        context.print_json(&Document { report, seed, shard, mutants: total, by_fixture, findings })?;
    } else {
        context.print(|out| {
            report::write(report, out)?;
            write_tally(&total, out)?;
            write_findings(out, findings)
        })?;
    }
    Ok(summary.verdict.into())
}

impl CampaignArgs {
    /// Runs a campaign, and shows its progress and each finding on stderr. Ctrl-C ends it in good order.
    pub(super) fn run(
        &self,
        compiler: &CompilerArgs,
        options: Options,
        time: Option<Duration>,
        origin: &str,
        context: &Context,
    ) -> anyhow::Result<Summary> {
        let mut fixtures = self.fixtures.find(context)?;
        compiler.compile_fixtures(&mut fixtures, context)?;
        let options = Options { run: self.paths.run_options(), ..options };
        let suite = SuiteOptions {
            run: options.run.clone(),
            optimize: self.paths.core.optimize(),
            std_root: compiler.std_root.clone(),
            digests: context.json,
            artifact_arguments: super::scenario::artifact_arguments(),
            ..SuiteOptions::default()
        };
        let interrupted = context.catch_interrupt()?;
        let interrupt = &|| interrupted.load(Ordering::Relaxed);
        let (fixtures, output) = (&fixtures[..], &self.output);
        let campaign =
            Campaign { fixtures, suite: &suite, options: &options, time, output, origin, interrupt };
        let progress = context.progress(None, "running the recorded steps");
        let mut found = 0;
        let summary = campaign.run(|event| match event {
            Event::Progress(tally, elapsed) => progress.set_message(format!(
                "{} mutants, {:.0}/s, {}/{} arms, {found} found, {:.1}% inconclusive",
                tally.runs,
                rate(tally, elapsed),
                tally.arms_reached,
                tally.arms,
                100.0 * tally.inconclusive_share(),
            )),
            Event::Found(Finding { folder, record, .. }) => {
                found += 1;
                let line = format!("found {} ({})", record.signature, folder.display());
                progress.suspend(|| context.eprint(format_args!("{}\n", escape(&line))));
            }
        })?;
        drop(progress);
        super::scenario::diagnose(&summary.report, fixtures, context);
        Ok(summary)
    }
}

fn rate(tally: &Tally, elapsed: Duration) -> f64 {
    tally.runs as f64 / elapsed.as_secs_f64().max(f64::EPSILON)
}

fn write_tally(tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
    let Tally { runs, failed, inconclusive, arms, arms_recorded, arms_reached, .. } = tally;
    let (unsure, share) = (inconclusive.values().sum::<u64>(), 100.0 * tally.inconclusive_share());
    writeln!(
        out,
        "{runs} mutants: {} agreed, {failed} failed, {unsure} inconclusive ({share:.1}%)",
        runs - failed - unsure
    )?;
    for (excuse, count) in inconclusive {
        writeln!(out, "{}", paint(FAINT, format_args!("{count:>10}  {excuse}")))?;
    }
    writeln!(
        out,
        "{arms_reached} of {arms} arms reached, {} of them only by mutants",
        arms_reached - arms_recorded
    )
}
