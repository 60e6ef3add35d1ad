//! The page of a run: its matrix and filters, and the places of all else.

use std::collections::BTreeSet;

use hull_parity::{FixtureReport, PathKind, Report, Verdict};
use maud::{Markup, html};

use super::{Anchors, badge, chart, diff, failure, filter_bar, matrix, page, text};
use crate::diff::{cause, commits, short_commits};
use crate::text::{counted, escape};
use crate::{Inventory, Review, steps_run};

const VERDICTS: [Verdict; 5] =
    [Verdict::Error, Verdict::Fail, Verdict::Inconclusive, Verdict::Skipped, Verdict::Pass];

impl Review {
    /// One page that needs no other file and no network.
    ///
    /// ```
    /// let report = hull_parity::Report::from_json(
    ///     r#"{"schema": "hull.report.v1", "fixtures": [{"name": "<b>", "verdict": "pass", "paths": {}}]}"#,
    /// )?;
    /// let page = hull_report::Review { report, ..Default::default() }.to_html();
    /// assert!(page.contains("&lt;b&gt;"));
    /// # Ok::<(), String>(())
    /// ```
    pub fn to_html(&self) -> String {
        let mut fixtures: Vec<_> = self.report.fixtures.iter().collect();
        let transitions = self.diff.iter().flat_map(|diff| &diff.transitions);
        let worse: BTreeSet<_> = transitions.filter(|it| it.worse).map(|it| &it.fixture).collect();
        fixtures.sort_by_cached_key(|fixture| {
            (!worse.contains(&fixture.name), VERDICTS.iter().position(|&verdict| verdict == fixture.verdict))
        });
        let paths: BTreeSet<_> = fixtures.iter().flat_map(|fixture| fixture.paths.keys().copied()).collect();
        let detailed: Vec<_> = fixtures.iter().copied().filter(|it| failure::has_details(it)).collect();
        let anchors = Anchors(detailed.iter().map(|fixture| fixture.name.as_str()).zip(1..).collect());
        let body = html! {
            (filters(&self.report, &paths))
            .columns {
                .side {
                    (chart::means(&self.report))
                    (verdicts(&fixtures, &paths, &anchors))
                }
                .wide {
                    @if let Some(inventory) = &self.inventory { (inventory_card(inventory)) }
                    @if let Some(changes) = &self.diff { (diff::card(changes, &anchors)) }
                    @for (index, fixture) in detailed.iter().enumerate() {
                        (failure::card(fixture, &anchors, index < failure::OPEN_CARDS))
                    }
                    (chart::by_fixture(&self.report))
                }
            }
        };
        page(&self.title(), html! { (badge(self.verdict())) (facts(&self.report)) }, body)
    }

    fn title(&self) -> String {
        let fixtures = &self.report.fixtures;
        let passed = fixtures.iter().filter(|fixture| fixture.verdict == Verdict::Pass).count();
        match &self.diff {
            Some(diff) => diff.headline().to_owned(),
            None if fixtures.is_empty() => "No fixture ran".to_owned(),
            None => format!("{passed} of {} passed", counted(fixtures.len(), "fixture")),
        }
    }
}

fn facts(report: &Report) -> Markup {
    let most_steps = |fixture: &FixtureReport| fixture.paths.values().map(|path| path.steps).max();
    let steps = report.fixtures.iter().filter_map(most_steps).fold(0, usize::saturating_add);
    let compilers = short_commits(&commits(report));
    html! {
        p.facts {
            (counted(steps, "step"))
            @if !compilers.is_empty() { " · compiler " code { (text(&compilers)) } }
        }
    }
}

fn filters(report: &Report, paths: &BTreeSet<PathKind>) -> Markup {
    filter_bar(html! {
        select #path aria-label="The path whose verdict is filtered" autocomplete="off" {
            option value="" { "All paths" }
            @for path in paths { option { (path) } }
        }
        @for verdict in VERDICTS {
            @let count = report.fixtures.iter().filter(|fixture| fixture.verdict == verdict).count();
            button.chip.(verdict) type="button" value=(verdict) aria-pressed="false" hidden[count == 0] {
                (verdict) " " b { (count) }
            }
        }
    })
}

fn verdicts(fixtures: &[&FixtureReport], paths: &BTreeSet<PathKind>, anchors: &Anchors<'_>) -> Markup {
    let rows = html! {
        @for fixture in fixtures {
            tr data-name=(escape(&fixture.name)) data-verdict=(fixture.verdict) {
                th scope="row" { (anchors.link(&fixture.name)) }
                @for &path in paths { (cell(fixture, path)) }
            }
        }
    };
    matrix(html! { th { "Fixture" } @for path in paths { th data-path=(path) { (path) } } }, rows)
}

fn cell(fixture: &FixtureReport, kind: PathKind) -> Markup {
    let Some(path) = fixture.paths.get(&kind) else { return html! { td data-path=(kind) {} } };
    html! {
        td data-path=(kind) data-verdict=(path.verdict) title=[cause(fixture, Some(kind)).map(|it| escape(&it))] {
            span.badge.(path.verdict) {
                (path.verdict)
                @if let Some(steps) = steps_run(path) { " " small title="steps run" { (steps) } }
            }
        }
    }
}

fn inventory_card(inventory: &Inventory) -> Markup {
    html! {
        section.card {
            h2 { (badge(inventory.verdict())) (inventory.summary()) }
            @if !inventory.shortfalls.is_empty() {
                ul.body { @for shortfall in &inventory.shortfalls { li { (shortfall) } } }
            }
        }
    }
}
