//! `hull coverage`: what a suite executes.

use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::Style;
use hull_artifact::write_atomic;
use hull_parity::{Coverage, CoverageOptions, FileCoverage, Share, Totals, Verdict, measure_coverage};

use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::selection::{CoreArgs, FixtureArgs};
use crate::terminal::{FAINT, GOOD, STRONG, UNSURE, escape, paint};

/// The most functions and arms named as not run, unless all are asked for.
const MOST_MISSES: usize = 20;

/// Show which functions, arms and opcodes the fixtures' steps execute
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull coverage fixtures/
  hull coverage fixtures/token --missing
  hull coverage fixtures/ --lcov lcov.info --html coverage.html")]
pub(crate) struct Args {
    #[command(flatten)]
    fixtures: FixtureArgs,
    /// Write an lcov tracefile over the sources, or over the Hull text where there are no source spans
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
    /// Write a page that shows each file with the lines that ran
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// List every function and arm that did not run, and not only the first
    #[arg(long)]
    missing: bool,
    /// Count only the steps on which Core meets the expectation and some backend's bytecode agrees with it
    #[arg(long)]
    confirmed: bool,
    #[command(flatten)]
    core: CoreArgs,
    #[command(flatten)]
    compiler: CompilerArgs,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let mut fixtures = args.fixtures.find(context)?;
    args.compiler.compile_fixtures(&mut fixtures, context)?;
    let options = CoverageOptions {
        fuel: args.core.fuel,
        optimize: args.core.optimize(),
        confirmed: args.confirmed,
        std_root: args.compiler.std_root.clone(),
    };
    let progress = context.progress(Some(fixtures.len() as u64), "running");
    let coverage = measure_coverage(&fixtures, &options, || progress.inc(1));
    drop(progress);

    coverage.warnings.iter().for_each(|warning| context.warn(warning));
    for fixture in &coverage.fixtures {
        match &fixture.reason {
            Some(reason) if fixture.verdict >= Verdict::Fail => {
                context.error(format_args!("{}: {reason}", fixture.name))
            }
            Some(reason) => context.warn(format_args!("{}: {reason}", fixture.name)),
            None => {}
        }
    }
    args.lcov.iter().try_for_each(|path| coverage.write_lcov(path))?;
    args.html.iter().try_for_each(|path| write_atomic(path, hull_report::coverage_html(&coverage)))?;
    if context.json {
        context.print_json(&coverage)?;
    } else if !coverage.files.is_empty() {
        context.print(|out| {
            write_table(&coverage, out)?;
            write_misses(&coverage, if args.missing { usize::MAX } else { MOST_MISSES }, out)?;
            write_opcodes(&coverage, out)
        })?;
    }
    Ok(coverage.verdict().into())
}

fn style(share: Share) -> Style {
    match share {
        Share { total: 0, .. } => FAINT,
        Share { hit, total } if hit == total => GOOD,
        _ => UNSURE,
    }
}

fn write_table(coverage: &Coverage, out: &mut dyn Write) -> io::Result<()> {
    let files = coverage.files.iter().map(|file| (escape(&file.name), file.totals));
    let rows: Vec<_> = files.chain([("total".to_owned(), coverage.totals)]).collect();
    let name_width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let shares = |totals: Totals| [totals.functions, totals.arms, totals.lines];
    let width = shares(coverage.totals)
        .iter()
        .map(|share| share.to_string().len())
        .fold("functions".len(), usize::max);
    write!(out, "{:name_width$}", paint(STRONG, "file"))?;
    ["functions", "arms", "lines"]
        .iter()
        .try_for_each(|title| write!(out, "  {:>width$}", paint(STRONG, title)))?;
    for (name, totals) in rows {
        write!(out, "\n{name:name_width$}")?;
        shares(totals)
            .into_iter()
            .try_for_each(|share| write!(out, "  {:>width$}", paint(style(share), share)))?;
    }
    writeln!(out)?;
    if coverage.files.iter().any(|file| file.text.is_none()) {
        let note = "A file named by its URL was not found as compiled, so it has no lines; see --std-root.";
        writeln!(out, "{}", paint(FAINT, note))?;
    }
    Ok(())
}

fn write_misses(coverage: &Coverage, most: usize, out: &mut dyn Write) -> io::Result<()> {
    let misses: Vec<_> = coverage.files.iter().flat_map(misses).collect();
    if !misses.is_empty() {
        writeln!(out, "\n{}", paint(STRONG, "not run"))?;
    }
    misses.iter().take(most).try_for_each(|miss| writeln!(out, "  {}", escape(miss)))?;
    if misses.len() > most {
        writeln!(
            out,
            "  {}",
            paint(FAINT, format!("and {} more; --missing lists all", misses.len() - most))
        )?;
    }
    Ok(())
}

fn misses(file: &FileCoverage) -> impl Iterator<Item = String> {
    file.misses().into_iter().map(|(item, is_arm)| {
        let place = item.line.map_or_else(|| format!(", byte {}", item.offset), |line| format!(":{line}"));
        format!("{}{place}: {} {}", file.name, if is_arm { "an arm in" } else { "function" }, item.function)
    })
}

fn write_opcodes(coverage: &Coverage, out: &mut dyn Write) -> io::Result<()> {
    let (share, all) = (coverage.opcode_share(), coverage.opcodes.len());
    writeln!(
        out,
        "\n{} {} of {all} ran; the programs name {}",
        paint(STRONG, "opcodes:"),
        share.hit,
        share.total
    )?;
    let unrun = |is_named: bool| {
        let unrun =
            coverage.opcodes.iter().filter(|opcode| opcode.hits == 0 && (opcode.sites > 0) == is_named);
        unrun.map(|opcode| opcode.name).collect::<Vec<_>>()
    };
    write_names("named but not run", &unrun(true), out)?;
    write_names("not named", &unrun(false), out)?;
    let share = coverage.precompile_share();
    writeln!(out, "{} {} of {} ran", paint(STRONG, "precompiles:"), share.hit, share.total)?;
    let unrun = coverage.precompiles.iter().filter(|precompile| precompile.hits == 0 && share.hit > 0);
    write_names("not run", &unrun.map(|precompile| &precompile.name[..]).collect::<Vec<_>>(), out)?;
    let steps: usize = coverage.fixtures.iter().map(|fixture| fixture.steps).sum();
    writeln!(out, "{} fixture(s), {steps} step(s)", coverage.fixtures.len())
}

fn write_names(title: &str, names: &[&str], out: &mut dyn Write) -> io::Result<()> {
    if names.is_empty() { Ok(()) } else { writeln!(out, "  {title}: {}", names.join(" ")) }
}
