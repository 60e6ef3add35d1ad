//! The one way `hull` reads a file, and the one way it writes one.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: u64 = hull_ir::MAX_FILE_BYTES as u64;

pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What went wrong with a file or folder, and with which.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub problem: Problem,
}

/// The cause of a [`FileError`].
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(io::Error),
    #[error("cannot run: {0}")]
    Run(io::Error),
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("not UTF-8 text (at byte {0}); save the file as UTF-8")]
    NotUtf8(usize),
    #[error("{0}")]
    Content(String),
}

impl FileError {
    /// The file was read, but does not hold what it should.
    pub fn content(path: &Path, cause: impl Display) -> Self {
        Self::new(path, Problem::Content(cause.to_string()))
    }

    pub(crate) fn read(path: &Path, cause: io::Error) -> Self {
        Self::new(path, Problem::Read(cause))
    }

    pub(crate) fn write(path: &Path, cause: io::Error) -> Self {
        Self::new(path, Problem::Write(cause))
    }

    pub(crate) fn run(path: &Path, cause: io::Error) -> Self {
        Self::new(path, Problem::Run(cause))
    }

    fn new(path: &Path, problem: Problem) -> Self {
        Self { path: path.to_owned(), problem }
    }
}

/// Reads a file's exact bytes, up to [`MAX_FILE_BYTES`].
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let unreadable = |cause| FileError::read(path, cause);
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > MAX_FILE_BYTES {
        return Err(FileError::new(path, Problem::TooLarge));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe states no size, so the read is bounded as well.
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileError::new(path, Problem::TooLarge));
    }
    Ok(bytes)
}

/// Reads a UTF-8 file, without its byte order mark. Line ends are left as they are.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let mut text = String::from_utf8(read_bytes(path)?)
        .map_err(|error| FileError::new(path, Problem::NotUtf8(error.utf8_error().valid_up_to())))?;
    if text.starts_with(BYTE_ORDER_MARK) {
        text.drain(..BYTE_ORDER_MARK.len());
    }
    Ok(text)
}

/// Reads a JSON file that nests at most 128 deep. Errors give the line and column.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    parse_json(&read_text(path)?).map_err(|cause| FileError::content(path, cause))
}

/// Reads a file's text as JSON, or says what is wrong and where.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| {
        if text.trim().is_empty() {
            "the file is empty".to_owned()
        } else if error.is_data() {
            error.to_string()
        } else {
            format!("not valid JSON: {error}")
        }
    })
}

/// Writes a file so that a reader, or a kill, sees either its old contents or all of the new.
/// Missing folders are created.
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    replace(path, contents.as_ref()).map_err(|cause| FileError::write(path, cause))
}

/// Writes indented JSON and a final newline with [`write_atomic`].
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    write_atomic(path, indented(value).map_err(|error| FileError::content(path, error))?)
}

pub(crate) fn indented(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // Renaming over a device or a pipe would destroy it.
        return fs::write(path, contents);
    }
    // A link stays a link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Opened plainly, because a temporary file is otherwise private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The last part of `path`.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn real_path(path: &Path) -> Result<PathBuf, FileError> {
    fs::canonicalize(path).map_err(|cause| FileError::read(path, cause))
}

/// A relative path with `/` between its parts.
pub(crate) fn portable(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
