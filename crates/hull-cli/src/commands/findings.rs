use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use hull_fuzz::{Finding, Registry};
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::terminal::{BAD, FAINT, STRONG, escape, paint};

/// List, merge and mark what `hull fuzz` and `hull mutate` have found
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hull findings findings
  hull findings shard-0 shard-1 -o findings --check
  hull findings findings --mark 3fa4c1d09b")]
pub(crate) struct Args {
    /// Folders of findings, searched recursively
    #[arg(value_name = "DIR", default_value = "findings")]
    folders: Vec<PathBuf>,
    /// Merge them into this folder, keeping one finding per signature, and list that
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Mark findings as known, by id or `all`, so that they fail no run
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    mark: Vec<String>,
    /// Mark findings as new again, by id or `all`
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    unmark: Vec<String>,
    /// Exit 1 if any finding is not marked as known
    #[arg(long)]
    check: bool,
}

#[derive(Serialize)]
struct Document<'a> {
    schema: &'static str,
    findings: &'a [Finding],
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let mut registries =
        args.folders.iter().map(|folder| Registry::open(folder)).collect::<Result<Vec<_>, _>>()?;
    if let Some(output) = &args.output {
        let merged = Registry::create(output)?;
        registries.iter().try_for_each(|registry| merged.merge(registry).map(drop))?;
        registries = vec![merged];
    }
    let mut findings = registries.iter().map(Registry::list).collect::<Result<Vec<_>, _>>()?.concat();
    findings.sort_by(|a, b| a.record.signature.cmp(&b.record.signature));
    let names = |id: &String, finding: &Finding| id == "all" || id.eq_ignore_ascii_case(&finding.id);
    let mut ids = args.mark.iter().chain(&args.unmark).filter(|id| *id != "all");
    if let Some(id) = ids.find(|id| !findings.iter().any(|finding| names(id, finding))) {
        bail!("no finding has the id `{id}`; `hull findings` lists the ids");
    }
    for (ids, known) in [(&args.mark, true), (&args.unmark, false)] {
        let mut named = findings.iter_mut().filter(|finding| ids.iter().any(|id| names(id, finding)));
        named.try_for_each(|finding| finding.set_known(known))?;
    }
    if context.json {
        context.print_json(&Document { schema: "hull.findings.v1", findings: &findings })?;
    } else {
        context.print(|out| write_findings(out, &findings))?;
    }
    Ok(if args.check { exit_for(&findings) } else { Exit::Success })
}

/// Only a finding that is not known fails a run.
pub(super) fn exit_for(findings: &[Finding]) -> Exit {
    if findings.iter().all(|finding| finding.record.known) { Exit::Success } else { Exit::Failure }
}

/// A few lines for each finding, then their count.
pub(super) fn write_findings(out: &mut dyn Write, findings: &[Finding]) -> io::Result<()> {
    for Finding { id, folder, record } in findings {
        let mark = if record.known { paint(FAINT, "known") } else { paint(BAD, "new") };
        writeln!(out, "{id}  {mark:<5}  {}", paint(STRONG, escape(&record.signature.to_string())))?;
        writeln!(out, "    {}", escape(&record.summary))?;
        writeln!(out, "    {}", paint(FAINT, escape(&folder.to_string_lossy())))?;
    }
    let new = findings.iter().filter(|finding| !finding.record.known).count();
    writeln!(out, "{} finding{}, {new} new", findings.len(), if findings.len() == 1 { "" } else { "s" })
}
