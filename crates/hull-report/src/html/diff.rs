//! The card that says how a run differs from its baseline.

use hull_parity::Verdict;
use maud::{Markup, html};

use super::{Anchors, badge, text};
use crate::text::escape;
use crate::{Diff, Measure, Shift, Transition};

/// With more fixtures than this, the table of their figures starts folded.
const OPEN_MOVEMENTS: usize = 5;

pub(super) fn card(diff: &Diff, anchors: &Anchors<'_>) -> Markup {
    html! {
        section.card #diff {
            h2 {
                "Since the baseline" small { (diff.summary()) }
                @if let Some(compilers) = diff.compilers() { small { "compiler " code { (text(&compilers)) } } }
            }
            @if !diff.transitions.is_empty() {
                table.transitions {
                    @for (change, transitions) in diff.sections() {
                        tbody data-group {
                            tr.section { th colspan="4" { (change.title()) } }
                            @for it in transitions { (transition(it, anchors)) }
                        }
                    }
                }
            }
            @if !diff.totals.is_empty() {
                table.figures {
                    tr.section { th colspan="6" { "Moved, in total" } }
                    @for (index, total) in diff.totals.iter().enumerate() {
                        tr { th { @if index == 0 { "comparable fixtures" } } (shift(total)) }
                    }
                }
            }
            @if !diff.movements.is_empty() { (movements(diff, anchors)) }
        }
    }
}

fn transition(transition: &Transition, anchors: &Anchors<'_>) -> Markup {
    let side = |verdict: Option<Verdict>, absent: Verdict| {
        verdict.map_or_else(|| html! { span.badge.(absent) { "absent" } }, badge)
    };
    html! {
        tr data-name=(escape(&transition.fixture)) {
            th scope="row" { (anchors.link(&transition.fixture)) }
            td { (transition.scope()) }
            td.verdicts { (side(transition.before, Verdict::Skipped)) " → " (side(transition.after, Verdict::Fail)) }
            td.faint { @if let Some(cause) = &transition.cause { (text(cause)) } }
        }
    }
}

fn movements(diff: &Diff, anchors: &Anchors<'_>) -> Markup {
    html! {
        details.part open[diff.movements.len() <= OPEN_MOVEMENTS] data-group {
            summary { "Moved, by fixture" }
            table.figures {
                @for movement in &diff.movements {
                    tbody data-name=(escape(&movement.fixture)) {
                        tr {
                            th scope="rowgroup" rowspan=(movement.shifts.len() + 1) { (anchors.link(&movement.fixture)) }
                            td.notes colspan="5" { @for note in movement.notes() { div { (text(&note)) } } }
                        }
                        @for it in &movement.shifts { tr { (shift(it)) } }
                    }
                }
            }
        }
    }
}

fn shift(shift: &Shift) -> Markup {
    let [before, after, change] = shift.cells();
    let is_welcome = (shift.after > shift.before) == (shift.measure == Measure::Steps);
    html! {
        td { (shift.path) }
        td { (shift.measure.name()) }
        td.number { (before) " →" }
        td.number { (after) }
        td.number.(if is_welcome { "better" } else { "worse" }) { (change) }
    }
}
