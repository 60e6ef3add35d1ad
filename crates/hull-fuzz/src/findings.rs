//! The registry of findings: a folder with one fixture per signature.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use hull_artifact::{FileError, Problem, read_bytes, read_json, write_atomic, write_json};
use serde::{Deserialize, Serialize};

const RECORD_FILE: &str = "finding.json";
const ID_DIGITS: usize = 10;

/// How a compiler went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// It made code that does not do what the program says.
    WrongCode,
    /// It panicked, was killed by a signal, or wrote output that the next stage cannot use.
    Crash,
    /// It ran past the time limit.
    Hang,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WrongCode => "wrong-code",
            Self::Crash => "crash",
            Self::Hang => "hang",
        })
    }
}

/// What tells one fault from another. It holds nothing of the seed or machine that met it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub kind: FaultKind,
    /// The stage at fault, such as `frontend` or `sonatina-o2`.
    pub stage: String,
    /// What sets it apart within its kind and stage.
    pub detail: String,
}

impl Signature {
    /// A short name that is the same on every machine.
    pub fn id(&self) -> String {
        blake3::hash(self.to_string().as_bytes()).to_hex()[..ID_DIGITS].to_owned()
    }

    /// Records come from other machines, so none of their free text goes into a path.
    fn folder_name(&self) -> String {
        format!("{}-{}", self.kind, self.id())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}: {}", self.kind, self.stage, self.detail)
    }
}

/// What is kept about a finding beside its fixture: the contents of `finding.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    schema: Schema,
    pub signature: Signature,
    /// One line on what was expected and what happened.
    pub summary: String,
    /// The search that found it, such as `hull fuzz --seed 7, program 112`.
    pub origin: String,
    /// Whether meeting it again leaves a run passing.
    pub known: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Schema {
    #[serde(rename = "hull.finding.v1")]
    V1,
}

impl Record {
    /// The record of a finding that is not yet known.
    pub fn new(signature: Signature, summary: String, origin: String) -> Self {
        Self { schema: Schema::V1, signature, summary, origin, known: false }
    }
}

/// A finding in a [`Registry`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// [`Signature::id`].
    pub id: String,
    /// The fixture, which `hull scenario` replays.
    pub folder: PathBuf,
    #[serde(flatten)]
    pub record: Record,
}

impl Finding {
    fn new(folder: PathBuf, record: Record) -> Self {
        Self { id: record.signature.id(), folder, record }
    }

    /// Marks it as known, or as new again.
    pub fn set_known(&mut self, known: bool) -> Result<(), FileError> {
        self.record.known = known;
        write_json(&self.folder.join(RECORD_FILE), &self.record)
    }
}

/// A folder of findings, which any number of threads and processes may add to at once.
///
/// ```
/// use hull_fuzz::{FaultKind, Record, Registry, Signature};
///
/// let folder = tempfile::tempdir()?;
/// let registry = Registry::create(folder.path())?;
/// let signature = Signature { kind: FaultKind::Crash, stage: "yul".into(), detail: "overflow".into() };
/// let record = Record::new(signature, "the backend panics".into(), "an example".into());
/// let saved = registry.add(record, |fixture| hull_artifact::write_atomic(&fixture.join("main.solc"), ""))?;
/// assert_eq!(registry.list()?, [saved]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Registry {
    folder: PathBuf,
}

impl Registry {
    /// Opens a folder that must exist.
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        fs::read_dir(folder).map_err(unreadable(folder))?;
        Ok(Self { folder: folder.to_owned() })
    }

    /// Opens a folder, making it if need be.
    pub fn create(folder: &Path) -> Result<Self, FileError> {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        Self::open(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every finding in the folder or below it, in the order of signatures.
    pub fn list(&self) -> Result<Vec<Finding>, FileError> {
        let mut findings = Vec::new();
        let mut pending = vec![self.folder.clone()];
        while let Some(folder) = pending.pop() {
            let record = folder.join(RECORD_FILE);
            if record.is_file() {
                findings.push(Finding::new(folder, read_json(&record)?));
            } else {
                let inside = entries(&folder)?.into_iter();
                pending.extend(inside.filter(|(_, kind)| kind.is_dir()).map(|(path, _)| path));
            }
        }
        findings.sort_by(|a, b| (&a.record.signature, &a.folder).cmp(&(&b.record.signature, &b.folder)));
        Ok(findings)
    }

    /// The finding with this signature. It reads the folder, so remember the answer.
    pub fn find(&self, signature: &Signature) -> Result<Option<Finding>, FileError> {
        Ok(self.list()?.into_iter().find(|finding| finding.record.signature == *signature))
    }

    /// Saves a finding, whose fixture `write` puts in the folder it is given. The finding appears
    /// whole or not at all. If its signature is already there, that earlier finding is returned.
    pub fn add<E: From<FileError>>(
        &self,
        record: Record,
        write: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Finding, E> {
        if let Some(earlier) = self.find(&record.signature)? {
            return Ok(earlier);
        }
        let staging = tempfile::Builder::new().prefix(".partial-").tempdir_in(&self.folder);
        let staging = staging.map_err(unwritable(&self.folder))?;
        // A temporary folder is private to its owner, and one made inside it is not.
        let fixture = staging.path().join("finding");
        fs::create_dir(&fixture).map_err(unwritable(&fixture))?;
        write(&fixture)?;
        write_json(&fixture.join(RECORD_FILE), &record)?;
        let folder = self.folder.join(record.signature.folder_name());
        match fs::rename(&fixture, &folder) {
            Ok(()) => Ok(Finding::new(folder, record)),
            Err(cause) => Ok(self.find(&record.signature)?.ok_or_else(|| unwritable(&folder)(cause))?),
        }
    }

    /// Copies in the findings of `other` whose signatures are missing here, and returns them.
    /// A signature that is known on either side ends up known here.
    pub fn merge(&self, other: &Self) -> Result<Vec<Finding>, FileError> {
        let mut added = Vec::new();
        for theirs in other.list()? {
            match self.find(&theirs.record.signature)? {
                None => added.push(self.add(theirs.record, |fixture| copy_files(&theirs.folder, fixture))?),
                Some(mut ours) if theirs.record.known => ours.set_known(true)?,
                Some(_) => {}
            }
        }
        Ok(added)
    }
}

fn copy_files(from: &Path, to: &Path) -> Result<(), FileError> {
    for (path, kind) in entries(from)? {
        let target = to.join(path.file_name().unwrap_or_default());
        if kind.is_dir() {
            copy_files(&path, &target)?;
        } else if kind.is_file() {
            write_atomic(&target, read_bytes(&path)?)?;
        } else {
            return Err(FileError::content(&path, "a finding may hold only plain files and folders"));
        }
    }
    Ok(())
}

/// What a folder holds, but for hidden names. Links are not followed.
fn entries(folder: &Path) -> Result<Vec<(PathBuf, fs::FileType)>, FileError> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            found.push((entry.path(), entry.file_type().map_err(unreadable(folder))?));
        }
    }
    Ok(found)
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |cause| FileError { path: path.to_owned(), problem: Problem::Read(cause) }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |cause| FileError { path: path.to_owned(), problem: Problem::Write(cause) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(detail: &str) -> Record {
        let signature =
            Signature { kind: FaultKind::WrongCode, stage: "../yul".into(), detail: detail.into() };
        Record::new(signature, "differs".into(), "a test".into())
    }

    fn add(registry: &Registry, detail: &str, source: &str) -> Finding {
        registry.add(record(detail), |fixture| write_atomic(&fixture.join("main.solc"), source)).unwrap()
    }

    fn source(finding: &Finding) -> String {
        fs::read_to_string(finding.folder.join("main.solc")).unwrap()
    }

    #[test]
    fn the_first_finding_of_a_signature_stays() {
        let folder = tempfile::tempdir().unwrap();
        let registry = Registry::open(folder.path()).unwrap();
        let first = add(&registry, "a", "first");
        assert_eq!(add(&registry, "a", "second"), first);
        assert_eq!(source(&first), "first");
        assert_eq!(first.folder.parent(), Some(folder.path()));
    }

    #[test]
    fn a_finding_is_invisible_until_it_is_whole_and_a_lost_race_is_no_error() {
        let folder = tempfile::tempdir().unwrap();
        let registry = Registry::open(folder.path()).unwrap();
        let saved = registry.add(record("a"), |fixture| {
            write_json(&fixture.join(RECORD_FILE), &record("a"))?;
            assert_eq!(registry.list()?, []);
            add(&registry, "a", "the winner");
            Ok::<_, FileError>(())
        });
        assert_eq!(source(&saved.unwrap()), "the winner");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn merging_keeps_one_finding_per_signature_and_every_mark() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, first, second] =
            ["ours", "shards/0", "shards/1"].map(|name| Registry::create(&folder.path().join(name)).unwrap());
        add(&ours, "a", "ours");
        add(&first, "a", "theirs").set_known(true).unwrap();
        add(&first, "b", "new");
        add(&second, "b", "new");
        let added = ours.merge(&Registry::open(&folder.path().join("shards")).unwrap()).unwrap();
        assert_eq!(added.len(), 1);
        let merged: Vec<_> = ours.list().unwrap().iter().map(|f| (source(f), f.record.known)).collect();
        assert_eq!(merged, [("ours".into(), true), ("new".into(), false)]);
    }

    #[test]
    fn a_damaged_record_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let registry = Registry::open(folder.path()).unwrap();
        let record = add(&registry, "a", "").folder.join(RECORD_FILE);
        fs::write(&record, r#"{"schema": "hull.finding.v9"}"#).unwrap();
        assert_eq!(registry.list().unwrap_err().path, record);
    }
}
