//! Whether artifacts still have the hashes that their sidecars record. No artifact is parsed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::digest::Digest;
use crate::file::{FileError, name_of, read_bytes, read_json};
use crate::fixture::SOURCES;
use crate::sidecar::{HULL_JSON_SCHEMA, SIDECAR_SUFFIX, Sidecar, sidecar_name};
use crate::sources::{is_source, path_of};
use crate::{Artifacts, Fixture};

/// Why a fixture's artifacts are not to be run.
#[derive(Debug, thiserror::Error)]
pub enum Stale {
    /// A file is not the one that a sidecar describes.
    #[error("stale artifacts: {0}")]
    Changed(FileError),
    /// A sidecar, or a file that it describes, cannot be read.
    #[error(transparent)]
    Unreadable(#[from] FileError),
}

impl Fixture {
    /// Holds the artifacts to their sidecars, and the sidecars to the sources in the fixture's folder.
    /// A file without a sidecar is let through; [`verify`](crate::verify) is the strict check.
    pub fn check_fresh(&self) -> Result<(), Stale> {
        self.artifacts.as_ref().map_or(Ok(()), |artifacts| check_fresh(artifacts, Some(&self.folder), false))
    }
}

pub(crate) fn check_fresh(
    artifacts: &Artifacts,
    sources: Option<&Path>,
    needs_all: bool,
) -> Result<(), Stale> {
    let mut audit = Audit::new(artifacts, sources, &[], needs_all);
    for name in described_files(artifacts).filter(|name| needs_all || artifacts.has(name)) {
        let sidecar = audit.sidecar(name)?;
        if let Some(change) = audit.changes(name, &sidecar)?.into_iter().next() {
            return Err(Stale::Changed(change));
        }
    }
    Ok(())
}

/// The names of the files that have a sidecar, whether or not they exist.
pub(crate) fn described_files(artifacts: &Artifacts) -> impl Iterator<Item = &str> {
    artifacts.names().filter_map(|name| name.strip_suffix(SIDECAR_SUFFIX))
}

/// Compares one folder's files with its sidecars, hashing each file once.
///
/// A sidecar is not trusted to name files: artifacts are taken from the folder's listing, and sources
/// only from the folders given.
pub(crate) struct Audit<'a> {
    pub(crate) artifacts: &'a Artifacts,
    /// Where the program's sources lie now.
    source_folder: Option<&'a Path>,
    /// Real paths of the folders in which a source may be read at its URL.
    readable: &'a [PathBuf],
    /// Whether a file that is described and absent counts as a change.
    needs_all: bool,
    digests: BTreeMap<PathBuf, Digest>,
    /// The URLs of the sources that were compared, and of those that are not at hand.
    pub(crate) compared: BTreeSet<String>,
    pub(crate) not_at_hand: BTreeSet<String>,
}

impl<'a> Audit<'a> {
    pub(crate) fn new(
        artifacts: &'a Artifacts,
        source_folder: Option<&'a Path>,
        readable: &'a [PathBuf],
        needs_all: bool,
    ) -> Self {
        let (digests, compared, not_at_hand) = Default::default();
        Self { artifacts, source_folder, readable, needs_all, digests, compared, not_at_hand }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.artifacts.folder().join(name)
    }

    pub(crate) fn sidecar(&self, name: &str) -> Result<Sidecar, FileError> {
        read_json(&self.path(&sidecar_name(name)))
    }

    /// Every file that is not as the sidecar of `name` says.
    pub(crate) fn changes(&mut self, name: &str, sidecar: &Sidecar) -> Result<Vec<FileError>, FileError> {
        let mut changes = Vec::new();
        let companions = sidecar.companions.iter().map(|(name, digest)| (name.as_str(), *digest));
        for (file, recorded) in [(name, sidecar.output_sha256)].into_iter().chain(companions) {
            match self.artifacts.file(file) {
                Some(path) => changes.extend(self.compare(&path, recorded)?),
                None if self.needs_all => {
                    let cause = format!("describes `{file}`, which is missing from this folder");
                    changes.push(FileError::content(&self.path(&sidecar_name(name)), cause));
                }
                None => {}
            }
        }
        if let Some(program) = &sidecar.hull_provenance
            && let Some(path) = self.hull_of(sidecar)
            && self.digest(&path)? != program.output_sha256
        {
            let was_replaced =
                self.sidecar(&name_of(&path)).is_ok_and(|it| it.output_sha256 != program.output_sha256);
            if was_replaced {
                let cause = format!("was made from another Hull than {}", name_of(&path));
                changes.push(FileError::content(&self.path(name), cause));
            } else {
                changes.extend(self.compare(&path, program.output_sha256)?);
            }
        }
        self.compare_sources(sidecar, &mut changes)?;
        Ok(changes)
    }

    /// The Hull that images were made from. Only the last part of the recorded path counts.
    pub(crate) fn hull_of(&self, images: &Sidecar) -> Option<PathBuf> {
        let recorded =
            images.hull_output.as_deref().and_then(|path| self.artifacts.file(&name_of(Path::new(path))));
        let same_form = |program: &PathBuf| {
            let is_json = program.extension().is_some_and(|extension| extension == "json");
            images.hull_provenance.as_ref().is_some_and(|it| is_json == (it.schema == HULL_JSON_SCHEMA))
        };
        recorded.or_else(|| self.artifacts.program().filter(same_form))
    }

    fn compare_sources(&mut self, sidecar: &Sidecar, changes: &mut Vec<FileError>) -> Result<(), FileError> {
        let main = main_source(sidecar.hull_provenance.as_deref().unwrap_or(sidecar));
        let recorded_root = main.as_deref().and_then(Path::parent);
        for (url, &recorded) in &sidecar.sources {
            let at_url = path_of(url).filter(|path| is_source(path));
            let moved = at_url
                .as_deref()
                .and_then(|path| Some(self.source_folder?.join(path.strip_prefix(recorded_root?).ok()?)));
            let at_url = at_url.filter(|path| self.readable.iter().any(|folder| path.starts_with(folder)));
            match moved.into_iter().chain(at_url).find(|path| path.is_file()) {
                Some(path) => {
                    changes.extend(self.compare(&path, recorded)?);
                    self.compared.insert(url.clone());
                }
                None => _ = self.not_at_hand.insert(url.clone()),
            }
        }
        // A main.sol that has appeared beside the compiled main.solc takes its place.
        if let Some(folder) = self.source_folder
            && let Some(compiled) =
                main.map(|main| name_of(&main)).filter(|name| SOURCES.contains(&name.as_str()))
            && let Some(current) = SOURCES.into_iter().find(|name| folder.join(name).is_file())
            && current != compiled
        {
            let cause = format!("is not the source of these artifacts, which were compiled from {compiled}");
            changes.push(FileError::content(&folder.join(current), cause));
        }
        Ok(())
    }

    fn compare(&mut self, path: &Path, recorded: Digest) -> Result<Option<FileError>, FileError> {
        if self.digest(path)? == recorded {
            return Ok(None);
        }
        Ok(Some(FileError::content(path, recorded.explain_change(&read_bytes(path)?))))
    }

    pub(crate) fn digest(&mut self, path: &Path) -> Result<Digest, FileError> {
        if let Some(&known) = self.digests.get(path) {
            return Ok(known);
        }
        let digest = Digest::of(read_bytes(path)?);
        self.digests.insert(path.to_owned(), digest);
        Ok(digest)
    }
}

/// Where the main file was when it was compiled: the source that the command names, else a `main`.
fn main_source(sidecar: &Sidecar) -> Option<PathBuf> {
    let sources: Vec<_> = sidecar.sources.keys().filter_map(|url| path_of(url)).collect();
    let commanded = sidecar.command.iter().map(Path::new).filter(|argument| is_source(argument));
    commanded.chain(SOURCES.map(Path::new)).find_map(|main| {
        sources
            .iter()
            .filter(|path| path.ends_with(main))
            .min_by_key(|path| path.components().count())
            .cloned()
    })
}
