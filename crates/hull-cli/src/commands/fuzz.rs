use std::io::{self, Write};
use std::path::PathBuf;

use std::time::{Duration, SystemTime};

use hull_fuzz::{Counts, Event, Finding, FuzzOptions, FuzzReport, Registry, Shard, fuzz};
use serde::Serialize;

use super::findings::{exit_for, write_findings};
use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::terminal::{FAINT, escape, paint};

const DEFAULT_SECONDS: u64 = 60;
const REFUSALS_SHOWN: usize = 5;

/// Generate programs, hold the compiler to their meaning, and reduce what it gets wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hull fuzz --compiler target/release/solcore-driver --time 600
  hull fuzz --compiler solcore-driver --seed 7 --shard 2/8 --time 1800 -o findings")]
pub(crate) struct Args {
    /// Decides the programs. The same seed, shard and folder go on where they stopped [default: the time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begin no program after this long [default: 60, or no limit with --runs]
    #[arg(long, value_name = "SECONDS")]
    time: Option<u64>,
    /// Stop after this many programs
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// Try only part I of N of the seed's programs, counting from 0
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// The folder of findings
    #[arg(short, long, value_name = "DIR", default_value = "findings")]
    output: PathBuf,
    /// Stop on meeting this many signatures
    #[arg(long, value_name = "N", default_value_t = 200)]
    max_findings: usize,
    #[command(flatten)]
    compiler: CompilerArgs,
}

#[derive(Serialize)]
struct Document<'a> {
    schema: &'static str,
    seed: u64,
    shard: String,
    syntax: &'static str,
    counts: &'a Counts,
    findings: Vec<Sighted<'a>>,
}

#[derive(Serialize)]
struct Sighted<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    sightings: u64,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let toolchain = args.compiler.toolchain(context)?;
    let registry = Registry::create(&args.output)?;
    let options = FuzzOptions {
        seed: args
            .seed
            .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64),
        shard: args.shard,
        time: args.time.or(args.runs.is_none().then_some(DEFAULT_SECONDS)).map(Duration::from_secs),
        programs: args.runs,
        max_findings: args.max_findings,
    };
    let stop = context.catch_interrupt()?;
    let progress = context.progress(None, "fuzzing");
    // Nowhere is left to report a failure to write to stderr.
    let note = |line: String| progress.suspend(|| drop(writeln!(io::stderr(), "{}", escape(&line))));
    note(format!("seed {}, shard {}", options.seed, options.shard));
    let report = fuzz(&toolchain, &registry, &options, stop, &|event| match event {
        Event::Progress(counts, signatures) => {
            progress.set_message(format!(
                "{} programs: {}; {signatures} signatures",
                counts.programs,
                classes(counts)
            ));
        }
        Event::Found(finding) => {
            note(format!("found {} ({})", finding.record.signature, finding.folder.display()))
        }
    })?;
    progress.finish_and_clear();

    let findings: Vec<_> = report.findings.iter().map(|(finding, _)| finding.clone()).collect();
    if context.json {
        context.print_json(&document(&options, &report))?;
    } else {
        context
            .print(|out| write_findings(out, &findings).and_then(|()| write_counts(out, &report.counts)))?;
    }
    if report.blames_hull() {
        context.error(
            "core and reference disagree on a finding, which is a bug in hull and not in the compiler",
        );
        return Ok(Exit::Error);
    }
    let tested = if report.counts.executions == 0 { Exit::Inconclusive } else { Exit::Success };
    Ok(tested.max(exit_for(&findings)))
}

fn document<'a>(options: &FuzzOptions, report: &'a FuzzReport) -> Document<'a> {
    Document {
        schema: "hull.fuzz.v1",
        seed: options.seed,
        shard: options.shard.to_string(),
        syntax: report.syntax.extension(),
        counts: &report.counts,
        findings: report
            .findings
            .iter()
            .map(|(finding, sightings)| Sighted { finding, sightings: *sightings })
            .collect(),
    }
}

fn classes(counts: &Counts) -> String {
    let Counts { agreement, wrong_code, crash, rejection, limit, .. } = counts;
    format!(
        "{agreement} agreement, {wrong_code} wrong code, {crash} crash, {rejection} rejection, {limit} limit"
    )
}

fn write_counts(out: &mut dyn Write, counts: &Counts) -> io::Result<()> {
    let &Counts { programs, accepted, executions, reductions, seconds, .. } = counts;
    let per_second = |count: u64| count as f64 / seconds.max(f64::EPSILON);
    writeln!(out, "\n{programs} programs: {}", classes(counts))?;
    let built: String = counts
        .built
        .iter()
        .map(|(backend, count)| format!(", {count} built by {}", escape(backend)))
        .collect();
    writeln!(out, "{accepted} accepted ({:.1}%){built}", 100.0 * accepted as f64 / programs.max(1) as f64)?;
    writeln!(
        out,
        "{seconds:.0} s: {:.1} programs and {:.0} executions a second, {reductions} reductions",
        per_second(programs),
        per_second(executions),
    )?;
    let mut refusals: Vec<_> = counts.refusals.iter().collect();
    refusals.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (message, count) in refusals.into_iter().take(REFUSALS_SHOWN) {
        writeln!(out, "{}", paint(FAINT, format_args!("{count:>6} refused: {}", escape(message))))?;
    }
    Ok(())
}
