//! A report as the terminal shows it.

mod trace;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use alloy_primitives::hex;
use anstyle::Style;
use hull_parity::{
    Against, Excerpt, FixtureReport, Incident, Mismatch, Outcome, PathKind, PathReport, Report, Row, Ruling,
    Verdict, abi,
};

pub(crate) use self::trace::write_trace;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, UNSURE, escape, escape_lines, paint};

/// The most rows of one table. The JSON report has them all.
const MOST_ROWS: usize = 24;
/// The most hex digits of calldata on a line: a selector and three words.
const MOST_DIGITS: usize = 8 + 3 * 64;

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
    match (path.steps, path.not_compared) {
        (0, _) => path.verdict.to_string(),
        (steps, 0) => format!("{} {steps}", path.verdict),
        (steps, left) => format!("{} {steps}/{}", path.verdict, steps + left),
    }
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
    let mut uncompiled: BTreeMap<_, Vec<PathKind>> = BTreeMap::new();
    for (&kind, path) in fixture.paths.iter().filter(|(_, path)| path.compile_failure.is_some()) {
        uncompiled.entry((path.reason.as_deref().unwrap_or_default(), path.blame)).or_default().push(kind);
    }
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
        writeln!(out, "  {}: {}", names(paths), indented(reason))?;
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

fn names(paths: impl IntoIterator<Item = PathKind>) -> String {
    paths.into_iter().map(PathKind::name).collect::<Vec<_>>().join(", ")
}

fn write_incident<'a>(
    incident: &'a Incident,
    excerpts: &mut Vec<&'a Excerpt>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Incident { scenario, number, step, call, signature, discrepancy, departures, trace } = incident;
    let label = step.label.as_deref().map(|label| format!(": {}", escape(label))).unwrap_or_default();
    writeln!(out, "  {}", paint(STRONG, format!("{} step {number}{label}", escape(scenario))))?;
    let data = hex::encode(&step.data);
    let data = match data.get(..MOST_DIGITS).filter(|start| start.len() < data.len()) {
        Some(start) => format!("0x{start}… ({} bytes)", step.data.len()),
        None => format!("0x{data}"),
    };
    write!(out, "    {} {} from {:#x}", step.kind.name(), call.as_deref().map_or(data, escape), step.from)?;
    step.to.iter().try_for_each(|to| write!(out, " to {to:#x}"))?;
    if !step.value.is_zero() {
        write!(out, " with {} wei", step.value)?;
    }
    writeln!(out)?;
    let mut tables: Vec<(&Mismatch, Vec<Row>, Vec<PathKind>)> = Vec::new();
    for mismatch in &discrepancy.mismatches {
        let rows = mismatch.rows();
        match tables.iter_mut().find(|(first, same, _)| first.against == mismatch.against && *same == rows) {
            Some((.., paths)) => paths.push(mismatch.path),
            None => tables.push((mismatch, rows, vec![mismatch.path])),
        }
    }
    tables
        .into_iter()
        .try_for_each(|(mismatch, rows, paths)| write_table(mismatch, &rows, &names(paths), out))?;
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

fn write_table(mismatch: &Mismatch, rows: &[Row], paths: &str, out: &mut dyn Write) -> io::Result<()> {
    // A long table keeps the status, and each row that differs with its neighbours.
    let near_difference =
        |index: usize| rows[index.saturating_sub(1)..].iter().take(3).any(|row| row.differs);
    let worth_showing = |&index: &usize| rows.len() <= MOST_ROWS || index == 0 || near_difference(index);
    let shown: Vec<&Row> =
        (0..rows.len()).filter(worth_showing).take(MOST_ROWS).map(|index| &rows[index]).collect();
    let heading = match mismatch.against {
        Against::Expectation => "expected",
        Against::Core => "expected (core)",
        Against::Reference(_) => "expected (reference)",
    };
    let side = |text: &Option<String>| text.as_deref().map_or("-".to_owned(), escape);
    let place = shown.iter().map(|row| row.place.chars().count()).max().unwrap_or(0);
    let width = shown.iter().map(|row| side(&row.expected).len()).fold(heading.len(), usize::max);
    let observed = format!("observed ({paths})");
    writeln!(out, "      {:place$}  {:width$}  {}", "", paint(FAINT, heading), paint(FAINT, observed))?;
    for row in &shown {
        let (mark, left, right) =
            if row.differs { ("!", GOOD, BAD) } else { (" ", Style::new(), Style::new()) };
        let (expected, observed) = (paint(left, side(&row.expected)), paint(right, side(&row.observed)));
        writeln!(out, "    {} {:place$}  {expected:width$}  {observed}", paint(right, mark), row.place)?;
    }
    if shown.len() < rows.len() {
        writeln!(
            out,
            "      {}",
            paint(FAINT, format!("{} more rows; --json has all", rows.len() - shown.len()))
        )?;
    }
    let reverted = mismatch.observed.status == Outcome::Revert;
    let reason = reverted.then(|| abi::describe_revert(&mismatch.observed.output)).flatten();
    reason.iter().try_for_each(|reason| writeln!(out, "      reverted with {}", escape(reason)))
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
        let note = format!("{} skipped in {} fixture(s); {}", names(paths), fixtures.len(), escape(reason));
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
