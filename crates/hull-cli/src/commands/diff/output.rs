//! The forms in which `hull scenario` and `hull diff` give a review.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use anyhow::ensure;
use hull_artifact::write_atomic;
use hull_parity::{FixtureReport, Verdict};
use hull_report::{Diff, Inventory, Review, Shift, Transition};
use serde::Serialize;

use crate::context::Context;
use crate::report::{self, style};
use crate::terminal::{BAD, FAINT, STRONG, escape, paint};

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub(crate) struct OutputArgs {
    /// Write the report as one self-contained page
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    /// Write JUnit XML, with a test for each fixture and path
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the difference from the baseline for a pull request [default: in place of the usual output]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    markdown: Option<PathBuf>,
}

impl OutputArgs {
    fn prints_markdown(&self) -> bool {
        self.markdown.as_deref() == Some(Path::new("-"))
    }

    /// Refuses, before any work is done, what [`emit`](Self::emit) cannot do.
    pub(crate) fn check(&self, context: &Context) -> anyhow::Result<()> {
        ensure!(!(context.json && self.prints_markdown()), "--json takes stdout, so give --markdown a file");
        Ok(())
    }

    /// Prints `document` or `text`, then writes the files that were asked for.
    pub(crate) fn emit(
        &self,
        review: &Review,
        document: &impl Serialize,
        context: &Context,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        if review.diff.as_ref().is_some_and(Diff::is_disjoint) {
            context
                .warn("no fixture is in both reports; names depend on the folders given, so give the same");
        }
        let markdown = || review.diff.as_ref().map(Diff::to_markdown).unwrap_or_default();
        if context.json {
            context.print_json(document)?;
        } else if self.prints_markdown() {
            context.print_raw(|out| out.write_all(markdown().as_bytes()))?;
        } else {
            context.print(text)?;
        }
        if let Some(file) = self.markdown.as_ref().filter(|_| !self.prints_markdown()) {
            write_atomic(file, markdown())?;
        }
        if let Some(file) = &self.html {
            write_atomic(file, review.to_html())?;
        }
        if let Some(file) = &self.junit {
            write_atomic(file, review.to_junit(plain_details))?;
        }
        Ok(())
    }
}

/// What the terminal says of a fixture, without styles.
fn plain_details(fixture: &FixtureReport) -> String {
    let mut styled = Vec::new();
    report::write_details(fixture, &mut styled).expect("a vector takes any write");
    anstream::adapter::strip_str(&String::from_utf8_lossy(&styled)).to_string()
}

pub(crate) fn write_inventory(inventory: &Inventory, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", paint(style(inventory.verdict()), inventory.summary()))?;
    inventory.shortfalls.iter().try_for_each(|shortfall| writeln!(out, "  {shortfall}"))
}

/// Writes the figures that moved, then the verdicts, so that the worst news is nearest the prompt.
pub(crate) fn write_diff(diff: &Diff, out: &mut dyn Write) -> io::Result<()> {
    write_movements(diff, out)?;
    for (change, transitions) in diff.sections().collect::<Vec<_>>().into_iter().rev() {
        writeln!(out, "{}", paint(STRONG, change.title()))?;
        write_transitions(transitions, out)?;
    }
    diff.compilers().iter().try_for_each(|compilers| writeln!(out, "Compiler: {}", escape(compilers)))?;
    writeln!(out, "{}. {}.", paint(style(diff.verdict), diff.headline()), diff.summary())
}

fn write_transitions(transitions: &[Transition], out: &mut dyn Write) -> io::Result<()> {
    let name_width = widest(transitions.iter().map(|it| escape(&it.fixture)));
    let scope_width = widest(transitions.iter().map(Transition::scope));
    for transition in transitions {
        let (name, scope, [before, after]) =
            (escape(&transition.fixture), transition.scope(), transition.words());
        let colour = if transition.worse { BAD } else { style(transition.after.unwrap_or(Verdict::Skipped)) };
        writeln!(out, "  {name:name_width$}  {scope:scope_width$}  {before} → {}", paint(colour, after))?;
        transition.cause.iter().try_for_each(|cause| writeln!(out, "    {}", paint(FAINT, escape(cause))))?;
    }
    writeln!(out)
}

fn write_movements(diff: &Diff, out: &mut dyn Write) -> io::Result<()> {
    if diff.movements.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}", paint(STRONG, "Moved"))?;
    let shifts = || diff.movements.iter().flat_map(|movement| &movement.shifts).chain(&diff.totals);
    let name_width = widest(diff.movements.iter().map(|it| escape(&it.fixture)).chain(["total".to_owned()]));
    let path_width = widest(shifts().map(|shift| shift.path.to_string()));
    let width = widest(shifts().flat_map(|shift| shift.cells().into_iter().take(2)));
    let figures = |shift: &Shift| {
        let (path, measure, [before, after, by]) = (shift.path.name(), shift.measure.name(), shift.cells());
        format!("{path:path_width$}  {measure:9}  {before:>width$} → {after:>width$}  {by}")
    };
    let mut write = |style, name: &str, lines: Vec<String>| {
        lines.iter().enumerate().try_for_each(|(index, line)| {
            writeln!(out, "  {:name_width$}  {line}", paint(style, if index == 0 { name } else { "" }))
        })
    };
    for movement in &diff.movements {
        let lines = movement.notes().map(|note| escape(&note)).chain(movement.shifts.iter().map(figures));
        write(Style::new(), &escape(&movement.fixture), lines.collect())?;
    }
    write(STRONG, "total", diff.totals.iter().map(figures).collect())?;
    writeln!(out)
}

/// The width of a column. One very long text overflows rather than widen every row.
fn widest(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|text| text.chars().count()).max().unwrap_or(0).min(60)
}
