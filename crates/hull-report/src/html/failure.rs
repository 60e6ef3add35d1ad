//! The card that says why a fixture did not pass.

use hull_parity::{FixtureReport, Incident, Row, Ruling, Verdict};
use maud::{Markup, html};

use super::{Anchors, badge, text, trace};
use crate::text::{counted, escape, escape_lines, path_names};
use crate::{Table, describe_step, uncompiled};

/// How many cards start unfolded.
pub(super) const OPEN_CARDS: usize = 10;
const MOST_ROWS: usize = 200;

pub(super) fn has_details(fixture: &FixtureReport) -> bool {
    let has_reason = fixture.reason.is_some() || !uncompiled(fixture).is_empty();
    has_reason || !fixture.incidents.is_empty() || !fixture.warnings.is_empty() || fixture.reproduce.is_some()
}

pub(super) fn card(fixture: &FixtureReport, anchors: &Anchors<'_>, open: bool) -> Markup {
    html! {
        details.card.fixture id=[anchors.id(&fixture.name)] data-name=(escape(&fixture.name))
            open[open && fixture.verdict != Verdict::Pass] {
            summary { h2 { (badge(fixture.verdict)) (text(&fixture.name)) } }
            @if let Some(reason) = &fixture.reason { .part { (message(reason)) } }
            @for ((reason, blame), paths) in uncompiled(fixture) {
                .part {
                    h3 { (path_names(&paths)) small { "no code" } }
                    (message(reason))
                    @if let Some(blame) = blame { (ruling(Ruling::Blamed(blame))) }
                }
            }
            @for (index, it) in fixture.incidents.iter().enumerate() { (incident(it, index == 0)) }
            .part.closing {
                @if fixture.omitted_incidents > 0 {
                    p.faint { "And " (fixture.omitted_incidents) " more with the same signatures." }
                }
                @for (kind, path) in fixture.paths.iter().filter(|(_, path)| path.not_compared > 0) {
                    p.faint { (kind) ": " (counted(path.not_compared, "later step")) " not compared." }
                }
                @for warning in &fixture.warnings { p { b { "Warning: " } (text(warning)) } }
                @if let Some(command) = &fixture.reproduce {
                    p { span.faint { "Reproduce " } code.command { (escape(command)) } }
                }
            }
        }
    }
}

fn message(message: &str) -> Markup {
    html! { pre.message { (escape_lines(message.trim_end())) } }
}

fn incident(incident: &Incident, open: bool) -> Markup {
    html! {
        details.part.incident open[open] {
            summary {
                h3 {
                    span {
                        (text(&incident.scenario)) " step " (incident.number)
                        @if let Some(label) = &incident.step.label { ": " (text(label)) }
                    }
                    small { code { (text(&incident.signature)) } }
                }
            }
            p.step { code { (text(&describe_step(incident))) } }
            (ruling(incident.discrepancy.ruling))
            @for it in Table::of(&incident.discrepancy, MOST_ROWS) { (table(&it)) }
            (trace::departures(&incident.departures))
            @if let Some(it) = &incident.trace { (trace::tree(it)) }
        }
    }
}

fn ruling(ruling: Ruling) -> Markup {
    html! {
        p.ruling.(ruling.verdict()) {
            @match ruling {
                Ruling::Blamed(blame) => { b { "Blame " } (blame) }
                Ruling::Excused(excuse) => { b { "Inconclusive " } (excuse) }
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    let side = |text: &Option<String>| text.as_deref().map_or("–".to_owned(), escape);
    html! {
        table.words {
            thead { tr { th {} th { (table.expected) } th { "observed (" (path_names(&table.paths)) ")" } } }
            @for Row { place, expected, observed, differs } in &table.rows {
                tr.differs[*differs] { th scope="row" { (place) } td { (side(expected)) } td { (side(observed)) } }
            }
        }
        @if table.left_out > 0 { p.faint { "And " (counted(table.left_out, "more row")) "; --json has all." } }
        @if let Some(reason) = &table.reverted_with { p { "Reverted with " code { (text(reason)) } } }
    }
}
