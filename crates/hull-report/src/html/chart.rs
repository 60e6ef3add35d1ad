//! Code size and gas by backend, as bars.

use std::collections::BTreeSet;

use hull_parity::{FixtureReport, PathKind, Report, Verdict};
use maud::{Markup, html};

use super::{bar, text};
use crate::Measure;
use crate::text::{counted, escape, grouped};

const MEASURES: [Measure; 2] = [Measure::CodeSize, Measure::Gas];

/// A path's figures, if it passed: the gas of a run that went wrong compares with nothing.
fn figures(fixture: &FixtureReport, path: PathKind) -> Option<[u64; 2]> {
    let path = fixture.paths.get(&path).filter(|path| path.verdict == Verdict::Pass)?;
    Some([MEASURES[0].of(path)?, MEASURES[1].of(path)?])
}

fn measured(fixture: &FixtureReport) -> impl Iterator<Item = (PathKind, [u64; 2])> {
    fixture.paths.keys().filter_map(|&path| Some((path, figures(fixture, path)?)))
}

/// The sums over the fixtures that every measured backend passes.
pub(super) fn totals(report: &Report) -> Markup {
    let backends: BTreeSet<_> = report.fixtures.iter().flat_map(measured).map(|(path, _)| path).collect();
    let common: Vec<_> = report.fixtures.iter().filter(|it| measured(it).count() == backends.len()).collect();
    let sum = |path| {
        let add =
            |sums: [u64; 2], more: [u64; 2]| [0, 1].map(|index| sums[index].saturating_add(more[index]));
        (path, common.iter().filter_map(|fixture| figures(fixture, path)).fold([0, 0], add))
    };
    let sums: Vec<_> = backends.into_iter().map(sum).collect();
    html! {
        @if !sums.is_empty() && !common.is_empty() {
            section.card #totals {
                h2 { "Backends" small { "summed over the " (counted(common.len(), "fixture")) " that all pass" } }
                .body.chart { (headings()) (bars(&sums)) }
            }
        }
    }
}

/// A group of bars for each fixture, each on a scale of its own.
pub(super) fn by_fixture(report: &Report) -> Markup {
    let groups = report.fixtures.iter().map(|fixture| (fixture, measured(fixture).collect::<Vec<_>>()));
    let groups: Vec<_> = groups.filter(|(_, rows)| !rows.is_empty()).collect();
    html! {
        @if !groups.is_empty() {
            section.card #charts data-group {
                h2 { "Code size and gas" small { "of each backend that passes, scaled by fixture" } }
                .body.chart.named { span {} (headings()) }
                @for (fixture, rows) in &groups {
                    .body.chart.named data-name=(escape(&fixture.name)) {
                        b style={ "grid-row:span " (rows.len()) } { (text(&fixture.name)) }
                        (bars(rows))
                    }
                }
            }
        }
    }
}

fn headings() -> Markup {
    html! { span {} span.heading { "Code size, bytes" } span.heading { "Gas" } }
}

fn bars(rows: &[(PathKind, [u64; 2])]) -> Markup {
    let largest = [0, 1].map(|index| rows.iter().map(|(_, values)| values[index]).max().unwrap_or(0));
    html! {
        @for (path, values) in rows {
            span.label { (path) }
            @for (&value, largest) in values.iter().zip(largest) {
                (bar(path.name(), value, largest)) span.number { (grouped(value.into())) }
            }
        }
    }
}
