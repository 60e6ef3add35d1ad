//! `hull export`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hull_artifact::{BackendOutput, Export, Exported, Failure, FailureKind, Pin, Toolchain, UNKNOWN_COMMIT};
use serde::Serialize;

use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::terminal::{BAD, FAINT, GOOD, UNSURE, escape, escape_lines, paint};

const EXAMPLE: &str = "\
Example:
  hull export fixtures --compiler target/release/solcore-driver --solc scripts/solc.cjs -o artifacts";

/// Compile sources into hashed artifacts
#[derive(clap::Args)]
#[command(after_help = EXAMPLE, mut_arg("compiler", |compiler| compiler.required(true)))]
pub(crate) struct Args {
    /// A source file, or a folder to search for main.sol and main.solc
    #[arg(value_name = "SOURCE|DIR")]
    input: PathBuf,
    /// The artifact store; each program gets a folder in it
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    compiler: CompilerArgs,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let programs = Export::find(&args.input)?;
    let toolchain = args.compiler.toolchain(context)?;
    let progress = context.progress(Some(programs.len() as u64), "compiling");
    let exported = toolchain.export(&programs, &args.output, || progress.inc(1))?;
    drop(progress);

    let rows: Vec<_> = programs.iter().zip(&exported).map(|(program, it)| Row::new(program, it)).collect();
    let exit = if rows.iter().any(Row::failed) { Exit::Failure } else { Exit::Success };
    if context.json {
        let driver_fingerprint = toolchain.driver_fingerprint();
        context.print_json(&Document { schema: "hull.export.v1", driver_fingerprint, fixtures: rows })?;
    } else {
        context.print(|out| print(out, &rows, &toolchain, &args.output))?;
    }
    Ok(exit)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Document<'a> {
    schema: &'static str,
    driver_fingerprint: Option<String>,
    fixtures: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    cached: bool,
    hull: Cell<'a>,
    paths: BTreeMap<&'static str, Cell<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Cell<'a> {
    Built,
    Skipped { reason: &'static str },
    Rejected { failure: &'a Failure },
    Crashed { failure: &'a Failure },
    Timeout { failure: &'a Failure },
}

impl<'a> From<&'a Failure> for Cell<'a> {
    fn from(failure: &'a Failure) -> Self {
        match failure.kind {
            FailureKind::Refusal => Self::Rejected { failure },
            FailureKind::Crash => Self::Crashed { failure },
            FailureKind::Timeout => Self::Timeout { failure },
        }
    }
}

impl Cell<'_> {
    fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Built | Self::Skipped { .. } => None,
            Self::Rejected { failure } | Self::Crashed { failure } | Self::Timeout { failure } => {
                Some(failure)
            }
        }
    }
}

impl<'a> Row<'a> {
    fn new(program: &'a Export, exported: &'a Exported) -> Self {
        let paths = exported.outcome.iter().flatten().map(|(backend, output)| {
            let cell = match output {
                BackendOutput::Images(_) => Cell::Built,
                BackendOutput::Failed(failure) => failure.into(),
                BackendOutput::Absent => Cell::Skipped { reason: backend.how_to_enable() },
            };
            (backend.name(), cell)
        });
        let hull = exported.outcome.as_ref().map_or_else(Cell::from, |_| Cell::Built);
        Self { name: &program.name, cached: exported.cached, hull, paths: paths.collect() }
    }

    /// A backend may refuse a program, but not break on it.
    fn failed(&self) -> bool {
        let broke = |cell: &Cell| matches!(cell, Cell::Crashed { .. } | Cell::Timeout { .. });
        self.hull.failure().is_some() || self.paths.values().any(broke)
    }

    fn cells(&self) -> impl Iterator<Item = (&'static str, &Cell<'a>)> {
        [("hull", &self.hull)].into_iter().chain(self.paths.iter().map(|(&name, cell)| (name, cell)))
    }
}

fn print(out: &mut dyn Write, rows: &[Row], toolchain: &Toolchain, store: &Path) -> io::Result<()> {
    let width = rows.iter().map(|row| escape(row.name).chars().count()).max().unwrap_or(0);
    for row in rows {
        write!(out, "{:width$}", escape(row.name))?;
        for (name, cell) in row.cells() {
            let (style, word) = match cell {
                Cell::Built => (GOOD, "built"),
                Cell::Skipped { .. } => (FAINT, "skipped"),
                Cell::Rejected { .. } => (UNSURE, "rejected"),
                Cell::Crashed { .. } => (BAD, "crashed"),
                Cell::Timeout { .. } => (BAD, "timed out"),
            };
            write!(out, "  {} {}", paint(FAINT, name), paint(style, word))?;
        }
        writeln!(out)?;
        let mut failures: Vec<_> = row.cells().filter_map(|(_, cell)| cell.failure()).collect();
        failures.dedup();
        for failure in failures {
            writeln!(out, "    {}", escape_lines(&failure.to_string()).replace('\n', "\n    "))?;
        }
    }
    let failed = rows.iter().filter(|row| row.failed()).count();
    let cached = rows.iter().filter(|row| row.cached).count();
    let commit = toolchain.upstream_commit().unwrap_or(UNKNOWN_COMMIT);
    let revision = Pin::find(commit)
        .map_or_else(|| format!("{commit}, not pinned"), |pin| format!("{}, pinned", pin.name));
    let store = escape(&store.display().to_string());
    let exported = rows.len() - failed;
    writeln!(
        out,
        "\n{exported} exported to {store}, {failed} failed, {cached} from the cache; driver revision {revision}"
    )
}
