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

/// The geometric means over the fixtures that every measured backend passes. A sum would show little but the
/// one step that burns all its gas.
pub(super) fn means(report: &Report) -> Markup {
    let backends: BTreeSet<_> = report.fixtures.iter().flat_map(measured).map(|(path, _)| path).collect();
    let common: Vec<_> = report.fixtures.iter().filter(|it| measured(it).count() == backends.len()).collect();
    let mean = |path, index: usize| {
        let values = common.iter().filter_map(|fixture| Some(figures(fixture, path)?[index].max(1) as f64));
        (values.map(f64::ln).sum::<f64>() / common.len() as f64).exp().round() as u64
    };
    let means: Vec<_> = backends.into_iter().map(|path| (path, [mean(path, 0), mean(path, 1)])).collect();
    html! {
        @if !means.is_empty() && !common.is_empty() {
            section.card #means {
                h2 { "Backends" small { "geometric mean of " (counted(common.len(), "fixture")) " passing on each" } }
                .body.chart { (headings()) (bars(&means)) }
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
