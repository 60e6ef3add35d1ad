//! Users' text made visible, so that it cannot steer whatever shows it.

use hull_parity::PathKind;

/// A user's name or label as one harmless line. Markup is left to the format's own escaping.
///
/// ```
/// assert_eq!(hull_report::escape("é\x1b[2J\r\n\u{9b}\u{202e}"), r"é\u{1b}[2J\r\n\u{9b}\u{202e}");
/// ```
pub fn escape(text: &str) -> String {
    escape_except(text, &[])
}

/// A message that holds users' text, with its line breaks and tabs kept.
///
/// ```
/// assert_eq!(hull_report::escape_lines("a\n\tb\x07"), "a\n\tb\\u{7}");
/// ```
pub fn escape_lines(text: &str) -> String {
    escape_except(text, &['\n', '\t'])
}

fn escape_except(text: &str, kept: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let breaks_or_reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_not_xml = matches!(c, '\u{fffe}' | '\u{ffff}');
        if (c.is_control() || breaks_or_reorders || is_not_xml) && !kept.contains(&c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// At most `most` characters of `text`, and an ellipsis for the rest.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Such as `1 fixture` or `1,200 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u128), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// The names of paths, between commas.
pub fn path_names(paths: &[PathKind]) -> String {
    paths.iter().map(|path| path.name()).collect::<Vec<_>>().join(", ")
}
