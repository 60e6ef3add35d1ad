//! A report as the terminal shows it.

mod trace;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use anstyle::Style;
use hull_parity::{Excerpt, FixtureReport, Incident, PathKind, PathReport, Report, Ruling, Verdict};
use hull_report::{Table, describe_step, path_names, steps_run, uncompiled};

pub(crate) use self::trace::write_trace;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, UNSURE, escape, escape_lines, paint};

/// The most rows of one table. The JSON report has them all.
const MOST_ROWS: usize = 24;

pub(crate) fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::Skipped => FAINT,
        Verdict::Inconclusive => UNSURE,
        Verdict::Fail | Verdict::Error => BAD,
    }
}

/// Writes a line per fixture with a column per path, then what did not pass, then the totals.
pub(crate) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    if report.fixtures.is_empty() {
        return Ok(());
    }
    write_matrix(report, out)?;
    report.fixtures.iter().try_for_each(|fixture| write_details(fixture, out))?;
    write_totals(report, out)
}

fn cell(path: &PathReport) -> String {
    steps_run(path).map_or_else(|| path.verdict.to_string(), |steps| format!("{} {steps}", path.verdict))
}

fn write_matrix(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let names: Vec<_> = report.fixtures.iter().map(|fixture| escape(&fixture.name)).collect();
    let name_width = names.iter().map(|name| name.chars().count()).fold("fixture".len(), usize::max);
    let mut columns = BTreeMap::new();
    for (&kind, path) in report.fixtures.iter().flat_map(|fixture| &fixture.paths) {
        let width = columns.entry(kind).or_insert(kind.name().len());
        *width = cell(path).len().max(*width);
    }
    if let Some(mut last) = columns.last_entry() {
        last.insert(0);
    }
    write!(out, "{:name_width$}", paint(STRONG, "fixture"))?;
    columns.iter().try_for_each(|(kind, &width)| write!(out, "  {:width$}", paint(STRONG, kind)))?;
    writeln!(out)?;
    for (fixture, name) in report.fixtures.iter().zip(names) {
        write!(out, "{name:name_width$}")?;
        for (kind, &width) in &columns {
            let (verdict, text) =
                fixture.paths.get(kind).map(|path| (path.verdict, cell(path))).unwrap_or_default();
            write!(out, "  {:width$}", paint(style(verdict), text))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Writes why a fixture did not pass, or why one of its backends has no code.
pub(crate) fn write_details(fixture: &FixtureReport, out: &mut dyn Write) -> io::Result<()> {
    let uncompiled = uncompiled(fixture);
    if fixture.reason.is_none()
        && uncompiled.is_empty()
        && fixture.reproduce.is_none()
        && fixture.incidents.is_empty()
    {
        return Ok(());
    }
    writeln!(
        out,
        "\n{}: {}",
        paint(STRONG, escape(&fixture.name)),
        paint(style(fixture.verdict), fixture.verdict)
    )?;
    if let Some(reason) = &fixture.reason {
        writeln!(out, "  {}", indented(reason))?;
    }
    for ((reason, blame), paths) in uncompiled {
        writeln!(out, "  {}: {}", path_names(&paths), indented(reason))?;
        blame.iter().try_for_each(|blame| writeln!(out, "    {} {blame}", paint(BAD, "blame:")))?;
    }
    let mut excerpts = Vec::new();
    fixture.incidents.iter().try_for_each(|incident| write_incident(incident, &mut excerpts, out))?;
    if fixture.omitted_incidents > 0 {
        writeln!(out, "  and {} more with the same signatures", fixture.omitted_incidents)?;
    }
    for (kind, path) in fixture.paths.iter().filter(|(_, path)| path.not_compared > 0) {
        writeln!(out, "  {kind}: {} later step(s) not compared", path.not_compared)?;
    }
    fixture.reproduce.iter().try_for_each(|command| writeln!(out, "  reproduce: {}", escape(command)))
}

fn indented(message: &str) -> String {
    escape_lines(message.trim_end()).replace('\n', "\n  ")
}

fn write_incident<'a>(
    incident: &'a Incident,
    excerpts: &mut Vec<&'a Excerpt>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Incident { scenario, number, step, signature, discrepancy, departures, trace, .. } = incident;
    let label = step.label.as_deref().map(|label| format!(": {}", escape(label))).unwrap_or_default();
    writeln!(out, "  {}", paint(STRONG, format!("{} step {number}{label}", escape(scenario))))?;
    writeln!(out, "    {}", escape(&describe_step(incident)))?;
    Table::of(discrepancy, MOST_ROWS).iter().try_for_each(|table| write_table(table, out))?;
    trace::write_departures(departures, excerpts, out)?;
    if let Some(trace) = trace {
        writeln!(out, "    {}", paint(STRONG, "trace on core"))?;
        write_trace(trace, "      ", out)?;
    }
    let signature = paint(FAINT, format!("[{}]", escape(signature)));
    match discrepancy.ruling {
        Ruling::Blamed(blame) => writeln!(out, "    {} {blame} {signature}", paint(BAD, "blame:")),
        Ruling::Excused(excuse) => {
            writeln!(out, "    {} {excuse} {signature}", paint(UNSURE, "inconclusive:"))
        }
    }
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let Table { paths, expected: heading, rows: shown, left_out, reverted_with } = table;
    let side = |text: &Option<String>| text.as_deref().map_or("-".to_owned(), escape);
    let place = shown.iter().map(|row| row.place.chars().count()).max().unwrap_or(0);
    let width = shown.iter().map(|row| side(&row.expected).len()).fold(heading.len(), usize::max);
    let observed = format!("observed ({})", path_names(paths));
    writeln!(out, "      {:place$}  {:width$}  {}", "", paint(FAINT, heading), paint(FAINT, observed))?;
    for row in shown {
        let (mark, left, right) =
            if row.differs { ("!", GOOD, BAD) } else { (" ", Style::new(), Style::new()) };
        let (expected, observed) = (paint(left, side(&row.expected)), paint(right, side(&row.observed)));
        writeln!(out, "    {} {:place$}  {expected:width$}  {observed}", paint(right, mark), row.place)?;
    }
    if *left_out > 0 {
        writeln!(out, "      {}", paint(FAINT, format!("{left_out} more rows; --json has all")))?;
    }
    reverted_with.iter().try_for_each(|reason| writeln!(out, "      reverted with {}", escape(reason)))
}

fn write_totals(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    let mut absent: BTreeMap<&str, (BTreeSet<PathKind>, BTreeSet<&str>)> = BTreeMap::new();
    for fixture in &report.fixtures {
        for (&kind, path) in fixture.paths.iter().filter(|(_, path)| path.compile_failure.is_none()) {
            if let Some(reason) = &path.reason {
                let (paths, fixtures) = absent.entry(reason).or_default();
                paths.insert(kind);
                fixtures.insert(&fixture.name);
            }
        }
    }
    for (reason, (paths, fixtures)) in absent {
        let note = format!(
            "{} skipped in {} fixture(s); {}",
            path_names(&Vec::from_iter(paths)),
            fixtures.len(),
            escape(reason)
        );
        writeln!(out, "{}", paint(FAINT, note))?;
    }
    let verdicts = [Verdict::Pass, Verdict::Fail, Verdict::Error, Verdict::Inconclusive, Verdict::Skipped];
    let counts = verdicts.into_iter().filter_map(|verdict| {
        let count = report.fixtures.iter().filter(|fixture| fixture.verdict == verdict).count();
        (count > 0).then(|| paint(style(verdict), format!("{count} {verdict}")).to_string())
    });
    let most_steps =
        |fixture: &FixtureReport| fixture.paths.values().map(|path| path.steps).max().unwrap_or(0);
    let steps: usize = report.fixtures.iter().map(most_steps).sum();
    writeln!(
        out,
        "{} fixture(s), {steps} step(s): {}",
        report.fixtures.len(),
        counts.collect::<Vec<_>>().join(", ")
    )
}
