//! `hull bench`: time each step on each path.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::time::Duration;

use hull_parity::{BenchOptions, BenchReport, BenchSummary, Case, Verdict, bench};
use rayon::prelude::*;

use crate::context::Context;
use crate::exit::Exit;
use crate::selection::{FixtureArgs, PathArgs};
use crate::terminal::{STRONG, escape, paint};

/// The most characters of a label in the table.
const LABEL_WIDTH: usize = 40;

/// Time each step on each path, and compare Core with the fastest bytecode
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hull bench fixtures/\n  hull bench workloads/ --label hot --json")]
pub(crate) struct Args {
    #[command(flatten)]
    fixtures: FixtureArgs,
    /// Time only the steps with exactly this label; repeatable
    #[arg(long = "label", value_name = "LABEL")]
    labels: Vec<String>,
    /// About how long to spend on all the steps together
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    paths: PathArgs,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let fixtures = args.fixtures.find(context)?;
    let loaded: Vec<_> =
        fixtures.par_iter().map(|fixture| Case::load(fixture, args.paths.core.optimize())).collect();
    let (mut cases, mut exit) = (Vec::new(), Exit::Success);
    for (case, fixture) in loaded.into_iter().zip(&fixtures) {
        match case {
            Ok(case) => cases.push(case),
            Err(error) => {
                context.error(format_args!("{}: {error}", fixture.name));
                exit = exit.max(error.verdict().into());
            }
        }
    }
    let options = BenchOptions { run: args.paths.run_options(), labels: args.labels, time: args.time };
    let progress = context.progress(Some(options.count_steps(&cases) as u64), "timing");
    let report = bench(&cases, &options, || progress.inc(1));
    drop(progress);

    report.problems.iter().for_each(|problem| context.warn(format_args!("not timed: {problem}")));
    if report.verdict == Verdict::Skipped && !cases.is_empty() {
        context.warn("no step has such a label, or none of the paths has code");
    }
    if context.json {
        context.print_json(&report)?;
    } else if !report.steps.is_empty() {
        context.print(|out| write(&report, out))?;
    }
    Ok(exit.max(report.verdict.into()))
}

fn write(report: &BenchReport, out: &mut dyn Write) -> io::Result<()> {
    let paths: BTreeSet<_> = report.steps.iter().flat_map(|step| step.ns.keys()).collect();
    let cut = |label: &str| escape(label).chars().take(LABEL_WIDTH).collect::<String>();
    let names: Vec<_> = report.steps.iter().map(|step| (escape(&step.fixture), cut(&step.label))).collect();
    let first = names.iter().map(|name| name.0.chars().count()).fold("fixture".len(), usize::max);
    let second = names.iter().map(|name| name.1.chars().count()).fold("step".len(), usize::max);
    write!(out, "{:first$}  {:second$}", paint(STRONG, "fixture"), paint(STRONG, "step"))?;
    paths.iter().try_for_each(|path| write!(out, "  {:>11}", paint(STRONG, path)))?;
    writeln!(out, "  {:>7}", paint(STRONG, "ratio"))?;
    for (step, (fixture, label)) in report.steps.iter().zip(names) {
        write!(out, "{fixture:first$}  {label:second$}")?;
        for path in &paths {
            let time = step.ns.get(path).map(|&ns| format!("{:.1?}", Duration::from_nanos(ns as u64)));
            write!(out, "  {:>11}", time.as_deref().unwrap_or("-"))?;
        }
        writeln!(out, "  {:>7}", step.ratio().map_or("-".to_owned(), |ratio| format!("{ratio:.2}x")))?;
    }
    let Some(BenchSummary { calls, geometric_mean, median, least }) = report.summary else { return Ok(()) };
    writeln!(
        out,
        "\nCore against the fastest image on revm, over {calls} call(s): \
         geometric mean {geometric_mean:.2}x, median {median:.2}x, least {least:.2}x"
    )
}
