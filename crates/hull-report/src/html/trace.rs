//! Where bytecode first departs from Core, the source there, and a step's trace.

use hull_parity::{Departure, Excerpt, PathKind, StackFrame, Tone, Trace};
use maud::{Markup, html};

use super::{source_text, text};

/// Each departure, and Core's place once for those that share it.
pub(super) fn departures(departures: &[Departure]) -> Markup {
    html! {
        @for alike in departures.chunk_by(|a, b| (a.effects_before, &a.core) == (b.effects_before, &b.core)) {
            @let first = &alike[0];
            h4 { (first.heading()) }
            .listing {
                (side(&first.sides()[0]))
                @for departure in alike {
                    (side(&departure.sides()[1]))
                    @if let Some(difference) = &departure.difference { (line("", "", difference, None)) }
                }
                @for it in &first.stack { (frame("in", it)) }
                @if let Some(it) = &first.last_returned { (frame("after", it)) }
            }
            @if let Some(it) = &first.source { (excerpt(it)) }
        }
    }
}

fn side((path, did, place): &(PathKind, String, Option<String>)) -> Markup {
    line(path.name(), if *path == PathKind::Core { "better" } else { "worse" }, did, place.as_deref())
}

fn frame(word: &str, frame: &StackFrame) -> Markup {
    let place = frame.location.as_ref().map(ToString::to_string);
    line(word, if frame.call.own { "function" } else { "faint" }, &frame.to_string(), place.as_deref())
}

fn line(label: &str, class: &str, what: &str, place: Option<&str>) -> Markup {
    html! { div { span.label { (label) } (said(class, what, place)) } }
}

fn said(class: &str, what: &str, place: Option<&str>) -> Markup {
    html! { span.(class) { (text(what)) } @if let Some(place) = place { span.place { (text(place)) } } }
}

fn excerpt(excerpt: &Excerpt) -> Markup {
    html! {
        .listing.source {
            @for line in &excerpt.lines {
                .fail[Some(line.number) == excerpt.location.line] {
                    i { (line.number) }
                    span.code {
                        (source_text(&line.before))
                        @if !line.marked.is_empty() { mark { (source_text(&line.marked)) } }
                        (source_text(&line.after))
                    }
                }
            }
        }
    }
}

pub(super) fn tree(trace: &Trace) -> Markup {
    let class = |tone| match tone {
        Tone::Contract => "contract",
        Tone::Function => "function",
        Tone::Quiet => "faint",
        Tone::Effect => "effect",
        Tone::Success => "better",
        Tone::Failure => "worse",
    };
    html! {
        h4 { "trace on " (trace.path) }
        .listing.tree {
            @for line in trace.lines() {
                div { span.guide { (line.guide) } (said(class(line.tone), &line.text, line.place.as_deref())) }
            }
            @for line in trace.summary() { div { (said("faint", &line, None)) } }
        }
    }
}
