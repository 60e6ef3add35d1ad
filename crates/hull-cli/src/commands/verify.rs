//! `hull verify`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use hull_artifact::{FolderReport, Pin, Trust, VerifyOptions, verify};
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::terminal::{BAD, FAINT, GOOD, UNSURE, escape, escape_lines, paint};

/// Check artifacts' hashes, provenance, pins and image linking
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull verify --require-pin fixtures artifacts")]
pub(crate) struct Args {
    /// Artifacts, or folders to search for artifacts and fixtures
    #[arg(value_name = "DIR|FILE", required = true)]
    inputs: Vec<PathBuf>,
    /// Fail whatever does not come from a revision in upstream-pin/
    #[arg(long)]
    require_pin: bool,
    /// Where fixtures' compiler output is kept [default: `artifacts` beside the argument]
    #[arg(long, value_name = "DIR")]
    artifacts: Option<PathBuf>,
    /// Also read sources whose recorded URL lies in this folder; repeatable
    #[arg(long = "source-root", value_name = "DIR")]
    source_roots: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Document<'a> {
    schema: &'static str,
    verdict: Trust,
    folders: &'a [FolderReport],
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let Args { inputs, require_pin, artifacts: store, source_roots } = args;
    let folders = verify(&inputs, &VerifyOptions { require_pin, store, source_roots })?;
    let verdict = folders.iter().map(|folder| folder.verdict).max().unwrap_or(Trust::Unverified);
    if folders.is_empty() {
        context.warn("no artifacts were found, so nothing was checked");
    }
    if context.json {
        context.print_json(&Document { schema: "hull.verify.v1", verdict, folders: &folders })?;
    } else if !folders.is_empty() {
        context.print(|out| print(out, &folders))?;
    }
    Ok(match verdict {
        Trust::Verified => Exit::Success,
        Trust::Unverified => Exit::Inconclusive,
        Trust::Failed => Exit::Failure,
        Trust::Unreadable => Exit::Error,
    })
}

fn label(verdict: Trust) -> (anstyle::Style, &'static str) {
    match verdict {
        Trust::Verified => (GOOD, "verified"),
        Trust::Unverified => (UNSURE, "unverified"),
        Trust::Failed => (BAD, "failed"),
        Trust::Unreadable => (BAD, "unreadable"),
    }
}

fn print(out: &mut dyn Write, folders: &[FolderReport]) -> io::Result<()> {
    for folder in folders {
        let (style, word) = label(folder.verdict);
        writeln!(
            out,
            "{:10}  {}  {}",
            paint(style, word),
            escape(&folder.folder),
            paint(FAINT, details(folder))
        )?;
        let mut shown = BTreeSet::new();
        for problem in folder.files.iter().flat_map(|file| &file.problems).filter(|&it| shown.insert(it)) {
            writeln!(out, "    {}", escape_lines(problem).replace('\n', "\n    "))?;
        }
    }
    let counts = [Trust::Verified, Trust::Unverified, Trust::Failed, Trust::Unreadable].map(|verdict| {
        let count = folders.iter().filter(|folder| folder.verdict == verdict).count();
        (count > 0).then(|| format!("{count} {}", label(verdict).1))
    });
    let total = |count: fn(&FolderReport) -> usize| folders.iter().map(count).sum::<usize>();
    writeln!(out, "\nfolders: {}", counts.into_iter().flatten().collect::<Vec<_>>().join(", "))?;
    let (compared, absent) = (total(|it| it.sources_compared), total(|it| it.sources_not_at_hand.len()));
    writeln!(out, "sources: {compared} compared, {absent} not at hand")
}

fn details(folder: &FolderReport) -> String {
    if folder.files.is_empty() {
        return "no compiler output".to_owned();
    }
    let commits: BTreeSet<_> =
        folder.files.iter().filter_map(|file| file.upstream_commit.as_deref()).collect();
    let revisions = commits.into_iter().map(|commit| match Pin::find(commit) {
        Some(pin) => format!("revision {}", pin.name),
        None => format!("revision {} (not pinned)", escape(commit)),
    });
    let absent = folder.sources_not_at_hand.len();
    let sources =
        (absent > 0).then(|| format!("{absent} of {} sources not at hand", absent + folder.sources_compared));
    let uncovered =
        (!folder.not_covered.is_empty()).then(|| format!("no hash for {}", folder.not_covered.join(", ")));
    revisions.chain(sources).chain(uncovered).collect::<Vec<_>>().join("; ")
}
