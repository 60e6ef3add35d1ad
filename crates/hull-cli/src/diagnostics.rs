//! Faults in a Hull file, each shown with the line of source that it concerns.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use hull_ir::{Diagnostic, Error, Place, SourceRange};
use hull_parity::SourceFile;

use crate::terminal::escape;

/// The diagnostics, styled for a terminal. Solcore sources are looked for in `folder` and nowhere else.
pub(crate) fn render(error: &Error, folder: &Path) -> String {
    let mut sources = HashMap::new();
    let mut rendered = String::new();
    for Diagnostic { message, place, source } in &error.diagnostics {
        let file = escape(&error.file);
        let title = match place {
            Some(Place::Text { line, column }) => format!("{file}:{line}:{column}: {message}"),
            _ => format!("{file}: {message}"),
        };
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        if let Some(SourceRange { file: name, bytes }) = source {
            // Spans from JSON may name anything. Only those of text name the Hull file itself.
            let is_own = *name == error.file;
            let found = sources.entry(name).or_insert_with(|| {
                SourceFile::read(if is_own { PathBuf::from(name) } else { SourceFile::locate(name, folder)? })
            });
            match found.as_ref().and_then(|source| snippet(source, bytes, is_own)) {
                Some(snippet) => group = group.element(snippet),
                None if is_own => {}
                None => {
                    group =
                        group.element(Level::NOTE.message(format!("from {}, bytes {bytes:?}", escape(name))))
                }
            }
        }
        if let Some(Place::Path(path)) = place {
            group = group.element(Level::NOTE.message(format!("at {}", shortened(path))));
        }
        rendered += &Renderer::styled().render(&[group]);
        rendered += "\n";
    }
    rendered
}

/// The two ends of a JSON path, which is ASCII. `--json` gives all of it.
fn shortened(path: &str) -> String {
    const END: usize = 150;
    if path.len() <= 2 * END {
        path.to_owned()
    } else {
        format!("{} … {}", &path[..END], &path[path.len() - END..])
    }
}

/// The first line of `bytes`, unless it is too long to show or the file no longer has it.
fn snippet(
    source: &SourceFile,
    bytes: &Range<usize>,
    is_own: bool,
) -> Option<Snippet<'static, Annotation<'static>>> {
    const LONGEST_LINE: usize = 10_000;
    let number = source.line_of(bytes)?;
    let (start, line) = source.line(number).filter(|(_, line)| line.len() <= LONGEST_LINE)?;
    let shown = |text: &str| escape(&text.replace('\t', "    "));
    let [from, to] = [bytes.start, bytes.end].map(|at| shown(&line[..line.len().min(at - start)]).len());
    let path = (!is_own).then(|| escape(&source.path.to_string_lossy()));
    let snippet = Snippet::source(shown(line)).line_start(number).path(path);
    Some(snippet.annotation(AnnotationKind::Primary.span(from..to)))
}
