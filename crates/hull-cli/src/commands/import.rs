//! `hull import`: decode, check, lower and verify one program.

use std::io::Write;
use std::path::{Path, PathBuf};

use hull_artifact::Pin;
use hull_core::Probes;
use hull_ir::{Checked, Diagnostic, ErrorKind};
use hull_parity::{Build, LoadError};
use serde::Serialize;

use crate::context::Context;
use crate::diagnostics;
use crate::exit::Exit;
use crate::terminal::{GOOD, escape, paint};

/// Decode, check, lower and verify a Hull program; print a summary or the chosen form
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hull import artifacts/token/main.hull --emit core")]
pub(crate) struct Args {
    /// Hull as JSON or as text
    file: PathBuf,
    /// Print the program in this form
    #[arg(long, value_name = "FORM")]
    emit: Option<Form>,
    /// Print Core as lowered, without optimising it
    #[arg(long)]
    no_opt: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// solcore-rs.hull.v1
    Json,
    /// Hull text
    Hull,
    /// The register IR that `hull` runs
    Core,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    schema: &'static str,
    file: &'a str,
    ok: bool,
    errors: &'a [Diagnostic],
    #[serde(flatten)]
    summary: Option<Summary<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    upstream_commit: Option<&'a str>,
    pinned: bool,
    objects: Vec<&'a str>,
    functions: usize,
    entry_points: Vec<&'a str>,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let file = args.file.to_string_lossy();
    let report = Report { schema: "hull.import.v1", file: &file, ..Report::default() };
    let Build { program, warnings, .. } = match Build::read(&args.file) {
        Ok(build) => build,
        Err(LoadError::Hull(error)) => {
            context.eprint(diagnostics::render(&error, args.file.parent().unwrap_or(Path::new(""))));
            if context.json {
                context.print_json(&Report { errors: &error.diagnostics, ..report })?;
            }
            return Ok(if error.kind == ErrorKind::Invalid { Exit::Failure } else { Exit::Error });
        }
        Err(error) => return Err(error.into()),
    };
    warnings.iter().for_each(|warning| context.warn(warning));

    let core = hull_core::lower(&program, Probes::None);
    let text = match args.emit {
        None => None,
        Some(Form::Hull) => Some(program.to_text()),
        Some(Form::Core) => Some(if args.no_opt { core } else { hull_core::optimize(core) }.to_string()),
        Some(Form::Json) => {
            context.print_raw(|out| program.write_json(out))?;
            return Ok(Exit::Success);
        }
    };
    let summary = Summary::of(&program);
    match text.as_deref() {
        text if context.json => {
            context.print_json(&Report { ok: true, summary: Some(summary), text, ..report })?
        }
        Some(text) => context.print_raw(|out| out.write_all(text.as_bytes()))?,
        None => context.print(|out| summary.write(&file, out))?,
    }
    Ok(Exit::Success)
}

impl<'a> Summary<'a> {
    fn of(program: &'a Checked) -> Self {
        let (index, upstream_commit) = (program.index(), program.upstream_commit.as_deref());
        Self {
            upstream_commit,
            pinned: upstream_commit.and_then(Pin::find).is_some(),
            objects: index.objects.iter().map(|object| &program.names[object.name]).collect(),
            functions: index.functions.len(),
            entry_points: program.entry_points.iter().map(|&name| &program.names[name]).collect(),
        }
    }

    fn write(&self, file: &str, out: &mut dyn Write) -> std::io::Result<()> {
        writeln!(out, "{}: {}", escape(file), paint(GOOD, "checked, lowered and verified"))?;
        let compiler = match (self.upstream_commit, self.pinned) {
            (Some(commit), true) => format!("{commit} (pinned)"),
            (Some(commit), false) => format!("{commit} (not a pinned revision)"),
            (None, _) => "not recorded".to_owned(),
        };
        let rows = [
            ("compiler", compiler),
            ("objects", self.objects.join(", ")),
            ("functions", self.functions.to_string()),
            ("entry points", self.entry_points.join(", ")),
        ];
        let mut rows = rows.iter().filter(|(_, value)| !value.is_empty());
        rows.try_for_each(|(label, value)| writeln!(out, "  {label:<12}  {}", escape(value)))
    }
}
