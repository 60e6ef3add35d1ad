//! The global options, and the streams that commands write to.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::terminal::{BAD, UNSURE, escape_lines, paint};

/// What every command is handed.
pub(crate) struct Context {
    /// Whether stdout takes one JSON document instead of text.
    pub(crate) json: bool,
}

impl Context {
    pub(crate) fn new(json: bool, color: clap::ColorChoice) -> Self {
        match color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        }
        .write_global();
        Self { json }
    }

    /// Writes styled text to stdout. Styles are dropped where colour is off.
    pub(crate) fn print(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        write_to(AutoStream::auto(io::stdout().lock()), write)
    }

    /// Writes bytes to stdout exactly as given: for output that another program reads.
    pub(crate) fn print_raw(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        write_to(io::stdout().lock(), write)
    }

    /// Writes the command's one JSON document to stdout.
    pub(crate) fn print_json(&self, document: &impl Serialize) -> io::Result<()> {
        self.print_raw(|out| {
            serde_json::to_writer_pretty(&mut *out, document)?;
            writeln!(out)
        })
    }

    /// Writes styled text, in which users' text is already escaped, to stderr.
    pub(crate) fn eprint(&self, text: impl Display) {
        // Nowhere is left to report a failure to write to stderr.
        let _ = write!(anstream::stderr(), "{text}");
    }

    /// Writes `warning: message` to stderr, escaped.
    pub(crate) fn warn(&self, message: impl Display) {
        self.diagnose(UNSURE, "warning", message);
    }

    /// Writes `error: message` to stderr, escaped.
    pub(crate) fn error(&self, message: impl Display) {
        self.diagnose(BAD, "error", message);
    }

    fn diagnose(&self, style: Style, level: &str, message: impl Display) {
        self.eprint(format_args!("{}: {}\n", paint(style, level), escape_lines(&message.to_string())));
    }

    /// A flag that the first Ctrl-C sets, so that a search can save its work. A second ends the process.
    pub(crate) fn catch_interrupt(&self) -> anyhow::Result<&'static AtomicBool> {
        static INTERRUPTED: AtomicBool = AtomicBool::new(false);
        ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(130);
            }
        })?;
        Ok(&INTERRUPTED)
    }

    /// A bar of `length` units on stderr, or a spinner. It is hidden in a pipe and clears itself when dropped.
    pub(crate) fn progress(&self, length: Option<u64>, message: &'static str) -> ProgressBar {
        if !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let template = match length {
            Some(_) => "{bar:30} {pos}/{len} {wide_msg}",
            None => "{spinner} {elapsed} {wide_msg}",
        };
        ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr())
            .with_style(ProgressStyle::with_template(template).expect("both templates are well formed"))
            .with_message(message)
            .with_finish(ProgressFinish::AndClear)
    }
}

/// A reader that has left ends the output but not the command, whose exit code thus stays true.
fn write_to(stream: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, stream);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
