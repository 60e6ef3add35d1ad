//! Self-contained pages. maud escapes all markup; [`text`] also makes control characters visible.

mod chart;
mod coverage;
mod diff;
mod failure;
mod review;
mod trace;

use std::collections::HashMap;

use hull_parity::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use self::coverage::coverage_html;
use crate::text::escape;

/// The browser itself keeps the page from the network.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

fn page(title: &str, header: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { "hull: " (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header { span.logo { "hull" } h1 { (title) } (header) }
                main { (body) }
                footer { "Written by hull " (env!("CARGO_PKG_VERSION")) }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}

/// A user's name or label. It may wrap after a slash.
fn text(text: &str) -> Markup {
    html! { bdi { @for part in escape(text).split_inclusive('/') { (part) @if part.ends_with('/') { wbr; } } } }
}

/// A stretch of one line of source.
fn source_text(text: &str) -> String {
    escape(&text.replace('\t', "    "))
}

fn badge(verdict: Verdict) -> Markup {
    html! { span.badge.(verdict) { (verdict) } }
}

/// A box that hides each element whose `data-name` lacks its text, and any further `controls`.
fn filter_bar(controls: Markup) -> Markup {
    html! {
        nav.filters {
            input #search type="search" placeholder="Filter by name" aria-label="Filter by name" autocomplete="off";
            (controls)
            output #shown {}
        }
    }
}

/// The table whose rows the filters choose among.
fn matrix(headings: Markup, rows: Markup) -> Markup {
    html! {
        section.card #matrix {
            table { thead { tr { (headings) } } tbody { (rows) } }
            p.note #nothing hidden[!rows.0.is_empty()] { "Nothing to show." }
        }
    }
}

/// A bar of `part` in `whole`.
fn bar(class: &str, part: u64, whole: u64) -> Markup {
    let percent = 100.0 * part as f64 / whole.max(1) as f64;
    html! { span.track { span.bar.(class) style=(format!("width:{percent:.1}%")) {} } }
}

/// The ids of the fixtures or files that have a card. They are numbers, so no name ever enters a URL.
struct Anchors<'a>(HashMap<&'a str, usize>);

impl Anchors<'_> {
    fn id(&self, name: &str) -> Option<String> {
        self.0.get(name).map(|index| format!("card-{index}"))
    }

    fn link(&self, name: &str) -> Markup {
        html! {
            @if let Some(id) = self.id(name) { a href={ "#" (id) } { (text(name)) } } @else { (text(name)) }
        }
    }
}
