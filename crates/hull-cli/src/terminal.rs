//! Styles, and the escaping that keeps users' text from steering the terminal.

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const UNSURE: Style = AnsiColor::Yellow.on_default();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const STRONG: Style = Style::new().bold();

/// `text` in `style`. Width and alignment apply to the text alone.
pub(crate) fn paint(style: Style, text: impl Display) -> impl Display {
    struct Painted<T>(Style, T);

    impl<T: Display> Display for Painted<T> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{}", self.0.render())?;
            self.1.fmt(f)?;
            write!(f, "{}", self.0.render_reset())
        }
    }

    Painted(style, text)
}

/// A user's name or label as one harmless line.
pub(crate) fn escape(text: &str) -> String {
    escape_except(text, &[])
}

/// A message that holds users' text, with its line breaks and tabs kept.
pub(crate) fn escape_lines(text: &str) -> String {
    escape_except(text, &['\n', '\t'])
}

fn escape_except(text: &str, kept: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() || reorders) && !kept.contains(&c) {
            write!(escaped, "{}", c.escape_default()).expect("a string takes any write");
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_text() {
        assert_eq!(escape("é\x1b[2J\r\n\u{9b}\u{202e}"), r"é\u{1b}[2J\r\n\u{9b}\u{202e}");
        assert_eq!(escape_lines("a\n\tb\x07"), "a\n\tb\\u{7}");
    }

    #[test]
    fn padding_ignores_the_style() {
        assert_eq!(format!("{:<4}|", paint(STRONG, "ab")), "\x1b[1mab  \x1b[0m|");
    }
}
