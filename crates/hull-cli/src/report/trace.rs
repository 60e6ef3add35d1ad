//! Traces and departures as the terminal shows them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use hull_parity::{Departure, Excerpt, PathKind, StackFrame, Tone, Trace};

use crate::terminal::{BAD, FAINT, GOOD, STRONG, UNSURE, escape, paint};

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Contract => STRONG,
        Tone::Function => AnsiColor::Cyan.on_default(),
        Tone::Quiet => Style::new(),
        Tone::Effect => UNSURE,
        Tone::Success => GOOD,
        Tone::Failure => BAD,
    }
}

fn at(place: Option<impl ToString>) -> String {
    place.map(|place| format!("  {}", paint(FAINT, escape(&place.to_string())))).unwrap_or_default()
}

/// Writes the tree and its summary, with `indent` before each line.
pub(crate) fn write_trace(trace: &Trace, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    for line in trace.lines() {
        let text = paint(style(line.tone), escape(&line.text));
        writeln!(out, "{indent}{}{text}{}", paint(FAINT, line.guide), at(line.place))?;
    }
    trace.summary().iter().try_for_each(|line| writeln!(out, "{indent}{}", paint(FAINT, escape(line))))
}

/// Writes each departure, and Core's place once for those that share it. Source lines in `shown` are not repeated.
pub(super) fn write_departures<'a>(
    departures: &'a [Departure],
    shown: &mut Vec<&'a Excerpt>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for alike in departures.chunk_by(|a, b| (a.effects_before, &a.core) == (b.effects_before, &b.core)) {
        let first = &alike[0];
        writeln!(out, "    {}", paint(STRONG, first.heading()))?;
        let width = alike.iter().map(|departure| departure.path.name().len()).fold(4, usize::max);
        let [core, _] = first.sides();
        let backends = alike.iter().map(|departure| (departure.sides()[1].clone(), &departure.difference));
        for ((path, text, place), difference) in [(core, &None)].into_iter().chain(backends) {
            let style = if path == PathKind::Core { GOOD } else { BAD };
            writeln!(out, "      {path:width$}  {}{}", paint(style, escape(&text)), at(place))?;
            difference
                .iter()
                .try_for_each(|difference| writeln!(out, "      {:width$}  {}", "", escape(difference)))?;
        }
        first.stack.iter().try_for_each(|frame| write_frame("in", frame, out))?;
        first.last_returned.iter().try_for_each(|frame| write_frame("after", frame, out))?;
        if let Some(excerpt) = first.source.as_ref().filter(|excerpt| !shown.contains(excerpt)) {
            shown.push(excerpt);
            write_excerpt(excerpt, out)?;
        }
    }
    Ok(())
}

fn write_frame(word: &str, frame: &StackFrame, out: &mut dyn Write) -> io::Result<()> {
    let style = if frame.call.own { style(Tone::Function) } else { FAINT };
    writeln!(out, "      {word} {}{}", paint(style, escape(&frame.to_string())), at(frame.location.as_ref()))
}

fn write_excerpt(excerpt: &Excerpt, out: &mut dyn Write) -> io::Result<()> {
    let shown = |text: &str| escape(&text.replace('\t', "    "));
    let width = excerpt.lines.last().map_or(0, |line| line.number.to_string().len());
    for line in &excerpt.lines {
        let mark = if Some(line.number) == excerpt.location.line { '>' } else { ' ' };
        let margin = paint(FAINT, format!("{:>width$} │", line.number));
        let text =
            format!("{}{}{}", shown(&line.before), paint(STRONG, shown(&line.marked)), shown(&line.after));
        writeln!(out, "      {mark} {margin} {text}")?;
    }
    Ok(())
}
