//! The page of a suite's coverage.

use std::collections::BTreeSet;

use hull_parity::{Coverage, FileCoverage, Share, Totals, Verdict};
use maud::{Markup, html};

use super::{Anchors, badge, bar, filter_bar, matrix, page, source_text, text};
use crate::text::{counted, escape, grouped};

/// One page with each source's lines marked as run or not. It needs no other file and no network.
///
/// ```
/// let coverage = hull_parity::measure_coverage(&[], &Default::default(), || {});
/// assert!(hull_report::coverage_html(&coverage).contains("Coverage of 0 fixtures"));
/// ```
pub fn coverage_html(coverage: &Coverage) -> String {
    let anchors = Anchors(coverage.files.iter().map(|file| file.name.as_str()).zip(1..).collect());
    let opcodes = [("Opcodes in use", coverage.opcode_share()), ("Precompiles", coverage.precompile_share())];
    let rows = html! {
        @for file in &coverage.files {
            tr data-name=(escape(&file.name)) {
                th scope="row" { (anchors.link(&file.name)) }
                @for (_, it) in shares(file.totals) { td { (share(it)) } }
            }
        }
    };
    let mut cards: Vec<_> = coverage.files.iter().collect();
    cards.sort_by_cached_key(|file| (file.text.is_none(), file.misses().is_empty()));
    let body = html! {
        .tiles {
            @for (title, it) in shares(coverage.totals).into_iter().chain(opcodes) {
                .card { span.faint { (title) } (share(it)) }
            }
        }
        (filter_bar(html! {}))
        .columns {
            .side {
                (matrix(html! { th { "File" } @for (title, _) in shares(coverage.totals) { th { (title) } } }, rows))
                (opcodes_card(coverage))
            }
            .wide {
                (uncounted(coverage))
                @for (index, it) in cards.iter().enumerate() { (file(it, &anchors, index == 0)) }
            }
        }
    };
    let steps = coverage.fixtures.iter().map(|fixture| fixture.steps).sum();
    let title = format!("Coverage of {}", counted(coverage.fixtures.len(), "fixture"));
    page(&title, html! { p.facts { (counted(steps, "step")) } }, body)
}

fn shares(totals: Totals) -> [(&'static str, Share); 3] {
    [("Functions", totals.functions), ("Arms", totals.arms), ("Lines", totals.lines)]
}

fn share(Share { hit, total }: Share) -> Markup {
    html! {
        .share {
            // Rounded down, so that only all is 100%.
            b { @if let Some(percent) = (100 * hit).checked_div(total) { (percent) "%" } @else { "–" } }
            @if total > 0 {
                span.faint { (hit) "/" (total) }
                (bar(if hit == total { "pass" } else { "inconclusive" }, hit as u64, total as u64))
            }
        }
    }
}

fn uncounted(coverage: &Coverage) -> Markup {
    let short: Vec<_> = coverage.fixtures.iter().filter(|fixture| fixture.verdict != Verdict::Pass).collect();
    html! {
        @if !short.is_empty() {
            section.card {
                h2 { "Not counted in full" }
                @for fixture in short {
                    .part {
                        (badge(fixture.verdict)) " " b { (text(&fixture.name)) } " "
                        @if let Some(reason) = &fixture.reason { (text(reason)) }
                    }
                }
            }
        }
    }
}

fn file(file: &FileCoverage, anchors: &Anchors<'_>, open: bool) -> Markup {
    let (id, misses) = (anchors.id(&file.name).unwrap_or_default(), file.misses());
    html! {
        details.card.file id=(id) data-name=(escape(&file.name)) open[open] {
            summary {
                h2 { (text(&file.name)) @if !misses.is_empty() { small { (misses.len()) " not run" } } }
            }
            @if !misses.is_empty() {
                ul.part.misses {
                    @for (item, is_arm) in misses {
                        li {
                            @match item.line {
                                Some(line) => a href={ "#" (id) "-" (line) } { "Line " (line) },
                                None => { "Byte " (item.offset) },
                            }
                            (if is_arm { ": an arm in " } else { ": function " }) code { (text(&item.function)) }
                        }
                    }
                }
            }
            @match &file.text {
                Some(source) => (listing(file, source, &id)),
                None => p.part.note { "This source is not at hand. " code { "--std-root DIR" } " gives the library's." },
            }
        }
    }
}

fn listing(file: &FileCoverage, source: &str, id: &str) -> Markup {
    let unrun = file.functions.iter().chain(&file.arms).filter(|item| item.hits == 0);
    let unrun: BTreeSet<_> = unrun.filter_map(|item| item.line).collect();
    html! {
        .listing.source {
            @for (line, number) in source.lines().zip(1..) {
                @let hits = file.lines.get(&number).copied();
                @let state = hits.map(|hits| match hits {
                    0 => Verdict::Fail,
                    _ if unrun.contains(&number) => Verdict::Inconclusive,
                    _ => Verdict::Pass,
                });
                div class=[state] id=[unrun.contains(&number).then(|| format!("{id}-{number}"))]
                    title=[(state == Some(Verdict::Inconclusive)).then_some("Part of this line did not run")] {
                    i { (number) }
                    i.hits { @if let Some(hits) = hits { (brief(hits)) "×" } }
                    span.code { (source_text(line)) }
                }
            }
        }
    }
}

/// A count that fits the margin.
fn brief(hits: u64) -> String {
    if hits < 1_000_000 { grouped(hits.into()) } else { format!("{hits:.1e}") }
}

fn opcodes_card(coverage: &Coverage) -> Markup {
    let chip = |name: &str, hits: u64, is_named: bool| {
        let state = match hits {
            1.. => Verdict::Pass,
            0 if is_named => Verdict::Fail,
            0 => Verdict::Skipped,
        };
        html! { span.badge.(state) title={ "ran " (grouped(hits.into())) "×" } { (name) } }
    };
    html! {
        section.card {
            h2 { "Opcodes" small { "green ran, red did not, grey is in no program" } }
            .body.opcodes { @for it in &coverage.opcodes { (chip(it.name, it.hits, it.sites > 0)) } }
            h2 { "Precompiles" small { "green ran" } }
            .body.opcodes { @for it in &coverage.precompiles { (chip(&it.name, it.hits, false)) } }
        }
    }
}
