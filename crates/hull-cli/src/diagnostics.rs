//! Faults in a Hull file, each shown with the line of source that it concerns.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use hull_ir::{Diagnostic, Error, Place, SourceRange};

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
                Source::read(if is_own { PathBuf::from(name) } else { locate(name, folder)? })
            });
            match found.as_ref().and_then(|source| source.snippet(bytes, is_own)) {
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

/// The source in `folder` that has the longest end of the URL's path.
fn locate(url: &str, folder: &Path) -> Option<PathBuf> {
    let path = url::Url::parse(url).ok()?.to_file_path().ok()?;
    path.extension().filter(|&extension| extension == "sol" || extension == "solc")?;
    let mut tails: Vec<_> =
        path.ancestors().skip(1).filter_map(|head| path.strip_prefix(head).ok()).take(32).collect();
    tails.retain(|tail| tail.components().all(|part| matches!(part, Component::Normal(_))));
    tails.into_iter().rev().map(|tail| folder.join(tail)).find(|path| path.is_file())
}

struct Source {
    path: PathBuf,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    fn read(path: PathBuf) -> Option<Self> {
        // A pipe has given its contents already.
        let bytes = path.is_file().then(|| hull_artifact::read_bytes(&path))?.ok()?;
        let text = String::from_utf8(bytes).ok()?;
        let line_starts =
            std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Some(Self { path, text, line_starts })
    }

    /// The first line of `bytes`, unless it is too long to show or the file no longer has it.
    fn snippet(
        &self,
        bytes: &Range<usize>,
        is_own: bool,
    ) -> Option<Snippet<'static, annotate_snippets::Annotation<'static>>> {
        const LONGEST_LINE: usize = 10_000;
        self.text.get(bytes.clone())?;
        let number = self.line_starts.partition_point(|&start| start <= bytes.start);
        let (start, end) =
            (self.line_starts[number - 1], *self.line_starts.get(number).unwrap_or(&self.text.len()));
        let line = Some(self.text[start..end].trim_end_matches(['\r', '\n']))
            .filter(|line| line.len() <= LONGEST_LINE)?;
        let shown = |text: &str| escape(&text.replace('\t', "    "));
        let [from, to] = [bytes.start, bytes.end].map(|at| shown(&line[..line.len().min(at - start)]).len());
        let path = (!is_own).then(|| escape(&self.path.to_string_lossy()));
        let snippet = Snippet::source(shown(line)).line_start(number).path(path);
        Some(snippet.annotation(AnnotationKind::Primary.span(from..to)))
    }
}
