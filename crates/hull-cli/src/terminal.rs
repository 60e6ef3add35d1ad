//! Styles, and the escaping that keeps users' text from steering the terminal.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
pub(crate) use hull_report::{escape, escape_lines};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_ignores_the_style() {
        assert_eq!(format!("{:<4}|", paint(STRONG, "ab")), "\x1b[1mab  \x1b[0m|");
    }
}
