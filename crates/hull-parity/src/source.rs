//! The files that a program's spans point into.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use hull_artifact::{Artifacts, Fixture, read_bytes};
use hull_ir::{Checked, Span};
use serde::{Deserialize, Serialize};

/// The lines that an [`Excerpt`] shows on each side of a place within one line.
const CONTEXT_LINES: usize = 2;
/// The most lines that it shows of a longer place.
const MOST_LINES: usize = 14;
/// An [`Excerpt`] cuts a line after this many bytes.
const LONGEST_LINE: usize = 240;

/// A Solcore source or a Hull text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Where it was read.
    pub path: PathBuf,
    /// Its contents.
    pub text: String,
    line_starts: Vec<usize>,
}

impl SourceFile {
    /// A file with these contents.
    pub fn new(path: PathBuf, text: String) -> Self {
        let breaks = text.match_indices('\n').map(|(end, _)| end + 1);
        Self { line_starts: std::iter::once(0).chain(breaks).collect(), path, text }
    }

    /// Reads a UTF-8 file byte for byte. A pipe is passed over, having given its contents already.
    pub fn read(path: PathBuf) -> Option<Self> {
        let bytes = path.is_file().then(|| read_bytes(&path))?.ok()?;
        Some(Self::new(path, String::from_utf8(bytes).ok()?))
    }

    /// The source in `folder` that has the longest end of the URL's path. No URL leads out of `folder`.
    pub fn locate(url: &str, folder: &Path) -> Option<PathBuf> {
        let path = path_of(url)?;
        path.extension().filter(|&extension| extension == "sol" || extension == "solc")?;
        let mut tails: Vec<_> =
            path.ancestors().skip(1).filter_map(|head| path.strip_prefix(head).ok()).take(32).collect();
        tails.retain(|tail| tail.components().all(|part| matches!(part, Component::Normal(_))));
        tails.into_iter().rev().map(|tail| folder.join(tail)).find(|path| path.is_file())
    }

    /// The number of the line, from 1, in which `bytes` start, if the file has them.
    pub fn line_of(&self, bytes: &Range<usize>) -> Option<usize> {
        self.text.get(bytes.clone())?;
        Some(self.line_starts.partition_point(|&start| start <= bytes.start))
    }

    /// Where line `number` starts, and its text without the line end.
    pub fn line(&self, number: usize) -> Option<(usize, &str)> {
        let start = *self.line_starts.get(number.checked_sub(1)?)?;
        let end = self.line_starts.get(number).copied().unwrap_or(self.text.len());
        (start < end).then(|| (start, self.text[start..end].trim_end_matches(['\r', '\n'])))
    }

    /// The compiler is given a source without its byte order mark, so spans count from after that.
    fn unmarked(self) -> Self {
        match self.text.strip_prefix('\u{feff}') {
            Some(text) => Self::new(self.path.clone(), text.to_owned()),
            None => self,
        }
    }

    /// Whether a span over all of the file could end at `end`, give or take blanks at its end.
    fn ends_at(&self, end: usize) -> bool {
        (self.text.trim_end().len()..=self.text.len() + 1).contains(&end)
    }
}

/// A place in a source or in the Hull text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// The file's path from the program's folder, or only its name if it lies elsewhere.
    pub file: String,
    /// The line, from 1, if the file is at hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The span's byte offsets.
    pub bytes: Range<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))
    }
}

/// A few lines around a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The place.
    pub location: Location,
    /// In order.
    pub lines: Vec<ExcerptLine>,
}

/// One line of an [`Excerpt`], in three parts of which the middle one belongs to the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExcerptLine {
    /// Counted from 1.
    pub number: usize,
    /// The text before the place; all of it on a line outside the place.
    pub before: String,
    /// The text to highlight.
    pub marked: String,
    /// The text after the place.
    pub after: String,
}

/// Those of a program's files that are at hand, by the names that its spans give them. The default has none.
///
/// A span is not trusted to name files: sources are taken only from the folders given.
#[derive(Clone, Debug, Default)]
pub struct SourceFiles {
    files: BTreeMap<String, SourceFile>,
    /// One for each source that was found and is not the one compiled.
    pub warnings: Vec<String>,
}

impl SourceFiles {
    /// The files of a fixture's program: its Hull text, or its sources, with those of the standard library if
    /// `std_root` is given. A source that is not the one compiled is left out.
    pub fn of_fixture(program: &Checked, fixture: &Fixture, std_root: Option<&Path>) -> Self {
        let artifacts = fixture.artifacts.as_ref();
        let hull = artifacts.and_then(Artifacts::program).unwrap_or_default();
        Self::read(program, &hull, &fixture.folder, std_root, artifacts)
    }

    /// The files of a program that was read from the lone file `hull`, beside which its sources may lie.
    pub fn of_file(program: &Checked, hull: &Path, std_root: Option<&Path>) -> Self {
        Self::read(program, hull, hull.parent().unwrap_or(hull), std_root, None)
    }

    /// The one file of a program that was imported from `text` under this name.
    pub fn of_text(name: &str, text: &str) -> Self {
        let files = BTreeMap::from([(name.to_owned(), SourceFile::new(name.into(), text.to_owned()))]);
        Self { files, ..Self::default() }
    }

    fn read(
        program: &Checked,
        hull: &Path,
        folder: &Path,
        std_root: Option<&Path>,
        artifacts: Option<&Artifacts>,
    ) -> Self {
        let index = program.index();
        let spans = index.functions.iter().map(|function| function.span);
        let spans = spans.chain(index.objects.iter().map(|object| object.span)).flatten();
        let mut names: Vec<&str> = spans.map(|span| &program.names[span.file]).collect();
        names.sort_unstable();
        names.dedup();
        let (home, mut found) = (Home::of(program), Self::default());
        for name in names {
            if name == hull.display().to_string() {
                found.files.extend(SourceFile::read(hull.to_owned()).map(|file| (name.to_owned(), file)));
                continue;
            }
            let folder = if home.holds(name) { Some(folder) } else { std_root };
            let Some(file) = folder.and_then(|folder| SourceFile::read(SourceFile::locate(name, folder)?))
            else {
                continue;
            };
            if artifacts.is_some_and(|artifacts| artifacts.source_has_changed(name, file.text.as_bytes())) {
                found.pass_over(&file.path, "its hash is not the one in the sidecar");
            } else {
                found.files.insert(name.to_owned(), file.unmarked());
            }
        }
        // A program's span is all of its main source. With no sidecar, only this shows that line ends have changed.
        if let Some(whole) = program.span.filter(|_| home.is_known())
            && let Some(main) =
                found.get(&program.names[whole.file]).filter(|main| !main.ends_at(bytes_of(whole).end))
        {
            found.pass_over(&main.path.clone(), "its length has changed, by an edit or by other line ends");
            found.files.retain(|name, _| !home.holds(name));
        }
        found
    }

    fn pass_over(&mut self, path: &Path, cause: &str) {
        let path = path.display();
        self.warnings.push(format!(
            "{path} is not the source that was compiled ({cause}), so its lines are not shown"
        ));
    }

    pub(crate) fn get(&self, name: &str) -> Option<&SourceFile> {
        self.files.get(name)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }
}

/// The folder in which a program's main source lay when it was compiled, if its spans name sources.
pub(crate) struct Home(Option<PathBuf>);

impl Home {
    pub(crate) fn of(program: &Checked) -> Self {
        let main = program.span.or_else(|| program.objects.first()?.span);
        Self(main.and_then(|span| Some(path_of(&program.names[span.file])?.parent()?.to_owned())))
    }

    /// Whether the spans name sources, and not the Hull text.
    pub(crate) fn is_known(&self) -> bool {
        self.0.is_some()
    }

    /// Whether the file is one of the program's own sources.
    pub(crate) fn holds(&self, name: &str) -> bool {
        self.path_within(name).is_some()
    }

    /// The name under which a reader knows the file.
    pub(crate) fn short_name(&self, name: &str) -> String {
        let path = self.path_within(name).or_else(|| Path::new(name).file_name().map(PathBuf::from));
        path.unwrap_or_default().display().to_string()
    }

    fn path_within(&self, url: &str) -> Option<PathBuf> {
        Some(path_of(url)?.strip_prefix(self.0.as_ref()?).ok()?.to_owned())
    }
}

/// Turns one program's spans into places that a reader can find.
pub(crate) struct Places<'a> {
    program: &'a Checked,
    files: &'a SourceFiles,
    home: Home,
}

impl<'a> Places<'a> {
    pub(crate) fn new(program: &'a Checked, files: &'a SourceFiles) -> Self {
        Self { program, files, home: Home::of(program) }
    }

    pub(crate) fn file(&self, span: Span) -> Option<&'a SourceFile> {
        self.files.get(&self.program.names[span.file])
    }

    pub(crate) fn line(&self, span: Span) -> Option<usize> {
        self.file(span)?.line_of(&bytes_of(span))
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        let file = self.home.short_name(&self.program.names[span.file]);
        Location { file, line: self.line(span), bytes: bytes_of(span) }
    }

    pub(crate) fn excerpt(&self, span: Span) -> Option<Excerpt> {
        let (file, first, bytes) = (self.file(span)?, self.line(span)?, bytes_of(span));
        let numbers = match file.line_of(&(bytes.end..bytes.end))? {
            last if last == first => first.saturating_sub(CONTEXT_LINES)..=first + CONTEXT_LINES,
            last => first..=last.min(first + MOST_LINES - 1),
        };
        let lines = numbers.filter_map(|number| {
            let (start, whole) = file.line(number)?;
            let text = &whole[..whole.floor_char_boundary(LONGEST_LINE)];
            let [from, to] = [bytes.start, bytes.end].map(|at| at.saturating_sub(start).min(text.len()));
            let [from, to] = if from == to { [text.len(); 2] } else { [from, to] };
            let after = format!("{}{}", &text[to..], if text.len() < whole.len() { "…" } else { "" });
            Some(ExcerptLine { number, before: text[..from].into(), marked: text[from..to].into(), after })
        });
        Some(Excerpt { location: self.location(span), lines: lines.collect() })
    }
}

fn bytes_of(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

fn path_of(url: &str) -> Option<PathBuf> {
    url::Url::parse(url).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}
