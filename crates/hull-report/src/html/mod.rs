//! Self-contained pages. maud escapes all markup; [`text`] also makes control characters visible.

mod chart;
mod diff;
mod failure;
mod review;

use std::collections::HashMap;

use hull_parity::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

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

/// A user's name or label.
fn text(text: &str) -> Markup {
    html! { bdi { (escape(text)) } }
}

fn badge(verdict: Verdict) -> Markup {
    html! { span.badge.(verdict) { (verdict) } }
}

/// The box that hides each element whose `data-name` lacks its text.
fn search(placeholder: &str) -> Markup {
    html! { input #search type="search" placeholder=(placeholder) aria-label=(placeholder) autocomplete="off"; }
}

/// A bar of `part` in `whole`.
fn bar(class: &str, part: u64, whole: u64) -> Markup {
    let percent = 100.0 * part as f64 / whole.max(1) as f64;
    html! { span.track { span.bar.(class) style=(format!("width:{percent:.1}%")) {} } }
}

/// The ids of the fixtures that have a card of details. They are numbers, so no name ever enters a URL.
struct Anchors<'a>(HashMap<&'a str, usize>);

impl Anchors<'_> {
    fn id(&self, fixture: &str) -> Option<String> {
        self.0.get(fixture).map(|index| format!("fixture-{index}"))
    }

    fn link(&self, fixture: &str) -> Markup {
        html! {
            @if let Some(id) = self.id(fixture) { a href={ "#" (id) } { (text(fixture)) } } @else { (text(fixture)) }
        }
    }
}
