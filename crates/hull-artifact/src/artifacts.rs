//! The compiler's output for one program.

use std::fs;
use std::path::{Path, PathBuf};

use crate::digest::Digest;
use crate::file::{FileError, name_of, read_json};
use crate::sidecar::{Sidecar, sidecar_name};
use crate::{Backend, Failure};

pub(crate) const HULL_JSON: &str = "hull.json";
pub(crate) const HULL_TEXT: &str = "main.hull";
pub(crate) const HULL_FAILURE: &str = "failure.hull.json";
pub(crate) const REFUSED_HULL: &str = "refused-hull.txt";
pub(crate) const YUL: &str = "main.yul";
pub(crate) const ABI: &str = "abi.json";

/// A folder of compiler output, and which files it holds.
#[derive(Clone, Debug)]
pub struct Artifacts {
    folder: PathBuf,
    files: Vec<String>,
}

/// What one backend left for a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackendOutput {
    /// The path of its code images.
    Images(PathBuf),
    /// It refused the program, crashed or timed out.
    Failed(Failure),
    /// It was never run; see [`Backend::how_to_enable`].
    Absent,
}

impl Artifacts {
    /// Lists a folder. No file is read.
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let unreadable = |cause| FileError::read(folder, cause);
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            files.push(entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned());
        }
        files.sort();
        Ok(Self::listed(folder.to_owned(), files))
    }

    pub(crate) fn listed(folder: PathBuf, files: Vec<String>) -> Self {
        Self { folder, files }
    }

    /// The folder that holds the files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The program: `hull.json`, else `main.hull`.
    pub fn program(&self) -> Option<PathBuf> {
        self.file(HULL_JSON).or_else(|| self.file(HULL_TEXT))
    }

    /// Why there is no program, if an export recorded that.
    pub fn program_failure(&self) -> Result<Option<Failure>, FileError> {
        self.file(HULL_FAILURE).map(|path| Failure::read(&path)).transpose()
    }

    /// The commit that the program's sidecar names, if it has one. Hull text does not say itself.
    pub fn upstream_commit(&self) -> Option<String> {
        Some(self.program_sidecar()?.upstream_commit)
    }

    /// Whether the program's sidecar records a source at `url` that does not have these bytes.
    pub fn source_has_changed(&self, url: &str, bytes: &[u8]) -> bool {
        let recorded = self.program_sidecar().and_then(|mut sidecar| sidecar.sources.remove(url));
        recorded.is_some_and(|recorded| recorded != Digest::of(bytes))
    }

    fn program_sidecar(&self) -> Option<Sidecar> {
        read_json(&self.file(&sidecar_name(&name_of(&self.program()?)))?).ok()
    }

    /// The ABI, `abi.json`.
    pub fn abi(&self) -> Option<PathBuf> {
        self.file(ABI)
    }

    /// The emitted Yul, `main.yul`.
    pub fn yul(&self) -> Option<PathBuf> {
        self.file(YUL)
    }

    /// One backend's images, or why it has none. A folder that holds both is an error.
    pub fn backend(&self, backend: Backend) -> Result<BackendOutput, FileError> {
        match (self.file(&backend.images_file()), self.file(&backend.failure_file())) {
            (Some(images), None) => Ok(BackendOutput::Images(images)),
            (None, Some(failure)) => Failure::read(&failure).map(BackendOutput::Failed),
            (None, None) => Ok(BackendOutput::Absent),
            (Some(_), Some(failure)) => Err(FileError::content(
                &failure,
                format_args!("contradicts {} beside it; remove the older one", backend.images_file()),
            )),
        }
    }

    /// Whether a compiler has been here, with or without success.
    pub(crate) fn has_compiler_output(&self) -> bool {
        [HULL_JSON, HULL_TEXT, HULL_FAILURE].iter().any(|name| self.has(name))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str)
    }

    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        self.has(name).then(|| self.folder.join(name))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.names().any(|file| file == name)
    }
}
