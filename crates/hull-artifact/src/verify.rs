//! The strict check of artifacts: hashes, provenance, pins and linking.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hull_ir::{CodeImages, Program};
use rayon::prelude::*;
use serde::Serialize;

use crate::artifacts::{ABI, HULL_FAILURE, HULL_TEXT, REFUSED_HULL, YUL};
use crate::file::{FileError, folder_of, name_of, read_bytes, real_path};
use crate::fixture::list_folders;
use crate::freshness::{Audit, described_files};
use crate::sidecar::{
    HULL_JSON_SCHEMA, HULL_TEXT_SCHEMA, SIDECAR_SUFFIX, Sidecar, code_digest, sidecar_name,
};
use crate::{Artifacts, Backend, Failure, Pin, UNKNOWN_COMMIT, find_fixtures};

/// How strictly to verify, and where else to look.
#[derive(Clone, Debug, Default)]
pub struct VerifyOptions {
    /// Fail whatever does not come from a revision in `upstream-pin/`.
    pub require_pin: bool,
    /// The artifact store, as for [`find_fixtures`].
    pub store: Option<PathBuf>,
    /// Folders, besides those that are verified, in which sources may be read at their URLs.
    pub source_roots: Vec<PathBuf>,
}

/// How far a file can be trusted. A later variant is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trust {
    /// It has provenance, and every check held.
    Verified,
    /// No check failed, but it has no provenance, or what it depends on is not at hand.
    Unverified,
    /// A check failed.
    Failed,
    /// It, or its sidecar, cannot be read.
    Unreadable,
}

/// What was found in one folder.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FolderReport {
    /// The folder, as text.
    pub folder: String,
    /// The worst verdict of its files, or `Unverified` if it has none.
    pub verdict: Trust,
    /// The program, the images, and whatever else has a sidecar.
    pub files: Vec<FileReport>,
    /// Other compiler output that no sidecar covers. Nothing is claimed of it.
    pub not_covered: Vec<String>,
    /// How many recorded sources were compared with their hashes.
    pub sources_compared: usize,
    /// The URLs of those that were not found.
    pub sources_not_at_hand: Vec<String>,
}

/// What was found of one artifact.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FileReport {
    pub name: String,
    pub verdict: Trust,
    /// The commit that its sidecar names.
    pub upstream_commit: Option<String>,
    /// Whether that commit is in `upstream-pin/`.
    pub pinned: bool,
    /// Why it is not verified. Each names its file.
    pub problems: Vec<String>,
}

/// Verifies files, and the artifacts in and below folders. A fixture stands for its artifacts, wherever
/// they are, and is where their sources are looked for.
pub fn verify(inputs: &[impl AsRef<Path>], options: &VerifyOptions) -> Result<Vec<FolderReport>, FileError> {
    let mut jobs = Jobs::default();
    let mut readable =
        options.source_roots.iter().map(|root| real_path(root)).collect::<Result<Vec<_>, _>>()?;
    for input in inputs.iter().map(AsRef::as_ref) {
        let is_folder = real_path(input)?.is_dir();
        let folder = if is_folder { input } else { folder_of(input) };
        readable.push(real_path(folder)?);
        if !is_folder {
            let name = name_of(input);
            jobs.get(Artifacts::open(folder)?)?
                .named
                .insert(name.trim_end_matches(SIDECAR_SUFFIX).to_owned());
            continue;
        }
        for listing in
            list_folders(folder, &|_| true)?.into_iter().filter(|listing| !primary_files(listing).is_empty())
        {
            jobs.get(listing)?.is_whole = true;
        }
        for fixture in find_fixtures(&[folder], options.store.as_deref())? {
            let job = jobs.get(fixture.artifacts.map_or_else(|| Artifacts::open(&fixture.folder), Ok)?)?;
            (job.is_whole, job.sources) = (true, fixture.folder);
        }
    }
    Ok(jobs.0.par_iter().map(|(_, job)| job.run(&readable, options.require_pin)).collect())
}

/// By real path, so that each folder is verified once.
#[derive(Default)]
struct Jobs(BTreeMap<PathBuf, Job>);

struct Job {
    artifacts: Artifacts,
    sources: PathBuf,
    is_whole: bool,
    /// Files that were asked for by name.
    named: BTreeSet<String>,
}

impl Jobs {
    fn get(&mut self, artifacts: Artifacts) -> Result<&mut Job, FileError> {
        let sources = artifacts.folder().to_owned();
        let job = self.0.entry(real_path(&sources)?);
        Ok(job.or_insert(Job { artifacts, sources, is_whole: false, named: BTreeSet::new() }))
    }
}

/// The files that decide a folder's verdict.
fn primary_files(artifacts: &Artifacts) -> BTreeSet<String> {
    let outputs = Backend::ALL.map(Backend::images_file).into_iter().chain([HULL_FAILURE.to_owned()]);
    let program = artifacts.program().map(|path| name_of(&path));
    outputs
        .filter(|name| artifacts.has(name))
        .chain(program)
        .chain(described_files(artifacts).map(str::to_owned))
        .collect()
}

impl Job {
    fn run(&self, readable: &[PathBuf], require_pin: bool) -> FolderReport {
        let Self { artifacts, sources, is_whole, named } = self;
        let mut names = if *is_whole { primary_files(artifacts) } else { BTreeSet::new() };
        names.extend(named.iter().cloned());
        let audit = Audit::new(artifacts, Some(sources), readable, true);
        let mut verifier = Verifier { audit, require_pin, programs: BTreeMap::new(), covered: names.clone() };
        let files: Vec<_> = names.iter().map(|name| verifier.file(name)).collect();

        let others = [HULL_TEXT, REFUSED_HULL, YUL, ABI]
            .map(str::to_owned)
            .into_iter()
            .chain(Backend::ALL.map(Backend::failure_file));
        FolderReport {
            folder: artifacts.folder().display().to_string(),
            verdict: files.iter().map(|file| file.verdict).max().unwrap_or(if require_pin {
                Trust::Failed
            } else {
                Trust::Unverified
            }),
            files,
            not_covered: others
                .filter(|name| *is_whole && artifacts.has(name) && !verifier.covered.contains(name))
                .collect(),
            sources_compared: verifier.audit.compared.len(),
            sources_not_at_hand: verifier.audit.not_at_hand.into_iter().collect(),
        }
    }
}

struct Verifier<'a> {
    audit: Audit<'a>,
    require_pin: bool,
    programs: BTreeMap<PathBuf, Result<Program, hull_ir::Error>>,
    covered: BTreeSet<String>,
}

/// The findings on one file.
struct Findings {
    path: PathBuf,
    report: FileReport,
}

impl Findings {
    fn add(&mut self, verdict: Trust, problem: impl ToString) {
        self.report.verdict = self.report.verdict.max(verdict);
        self.report.problems.push(problem.to_string());
    }

    fn note(&mut self, verdict: Trust, cause: impl std::fmt::Display) {
        self.add(verdict, FileError::content(&self.path, cause));
    }

    /// Fails the file unless what it `states` is what `witness` says.
    fn agree(&mut self, field: &str, states: &str, witness: &str, says: Option<&str>) {
        if !says.is_some_and(|says| says.eq_ignore_ascii_case(states)) {
            self.note(
                Trust::Failed,
                format_args!("its {field} is `{states}`, but {witness} has `{}`", says.unwrap_or("none")),
            );
        }
    }
}

impl Verifier<'_> {
    fn file(&mut self, name: &str) -> FileReport {
        let report = FileReport {
            name: name.to_owned(),
            verdict: Trust::Verified,
            upstream_commit: None,
            pinned: false,
            problems: Vec::new(),
        };
        let mut findings = Findings { path: self.audit.path(name), report };
        if let Err(error) = self.check(name, &mut findings) {
            findings.add(Trust::Unreadable, error);
        }
        findings.report
    }

    fn check(&mut self, name: &str, findings: &mut Findings) -> Result<(), FileError> {
        let artifacts = self.audit.artifacts;
        if !artifacts.has(&sidecar_name(name)) {
            return self.check_without_sidecar(name, findings);
        }
        let sidecar = self.audit.sidecar(name)?;
        self.covered.extend(sidecar.companions.keys().cloned());
        self.check_pin(&sidecar, findings);
        for change in self.audit.changes(name, &sidecar)? {
            findings.add(Trust::Failed, change);
        }
        if !artifacts.has(name) || self.audit.digest(&findings.path)? != sidecar.output_sha256 {
            return Ok(());
        }
        if sidecar.sources.is_empty() {
            findings.note(Trust::Failed, "its sidecar lists no source");
        }
        match sidecar.schema.as_str() {
            HULL_JSON_SCHEMA | HULL_TEXT_SCHEMA => self.check_hull(&sidecar, findings),
            CodeImages::SCHEMA => self.check_images(name, Some(&sidecar), findings),
            Failure::SCHEMA => Failure::read(&findings.path).map(drop),
            other => Err(FileError::content(
                &self.audit.path(&sidecar_name(name)),
                format_args!("unknown schema `{other}`"),
            )),
        }
    }

    /// A companion stands or falls with the program whose sidecar lists it.
    fn check_without_sidecar(&mut self, name: &str, findings: &mut Findings) -> Result<(), FileError> {
        let lists_it =
            |owner: &&str| self.audit.sidecar(owner).is_ok_and(|it| it.companions.contains_key(name));
        if let Some(owner) = described_files(self.audit.artifacts).find(lists_it) {
            findings.report = FileReport { name: name.to_owned(), ..self.file(owner) };
            return Ok(());
        }
        let verdict = if self.require_pin { Trust::Failed } else { Trust::Unverified };
        findings.note(verdict, format_args!("has no provenance: there is no {}", sidecar_name(name)));
        if Backend::ALL.iter().any(|backend| backend.images_file() == name) {
            self.check_images(name, None, findings)?;
        }
        Ok(())
    }

    fn check_pin(&self, sidecar: &Sidecar, findings: &mut Findings) {
        let commit = &sidecar.upstream_commit;
        findings.report.upstream_commit = Some(commit.clone());
        findings.report.pinned = Pin::find(commit).is_some();
        if self.require_pin && commit == UNKNOWN_COMMIT {
            findings.note(Trust::Failed, "its compiler was not recognised as a revision in upstream-pin/");
        } else if self.require_pin && !findings.report.pinned {
            findings
                .note(Trust::Failed, format_args!("its commit {commit} is not a revision in upstream-pin/"));
        }
    }

    fn program(&mut self, path: &Path) -> Result<&Result<Program, hull_ir::Error>, FileError> {
        if !self.programs.contains_key(path) {
            self.programs
                .insert(path.to_owned(), hull_ir::read(&path.display().to_string(), &read_bytes(path)?));
        }
        Ok(&self.programs[path])
    }

    fn check_hull(&mut self, sidecar: &Sidecar, findings: &mut Findings) -> Result<(), FileError> {
        match self.program(&findings.path)? {
            Ok(Program { upstream_commit: Some(commit), .. }) => {
                findings.agree("upstreamCommit", commit, "its sidecar", Some(&sidecar.upstream_commit));
            }
            Ok(_) => {}
            Err(error) => findings.add(Trust::Failed, error),
        }
        Ok(())
    }

    fn check_images(
        &mut self,
        name: &str,
        sidecar: Option<&Sidecar>,
        findings: &mut Findings,
    ) -> Result<(), FileError> {
        let file = findings.path.display().to_string();
        let images = match CodeImages::read(&file, &read_bytes(&findings.path)?) {
            Ok(images) => images,
            Err(error) => {
                findings.add(if sidecar.is_some() { Trust::Failed } else { Trust::Unreadable }, error);
                return Ok(());
            }
        };
        if let Some(backend) = Backend::ALL.into_iter().find(|backend| backend.images_file() == name) {
            findings.agree("backend", &images.backend.name, "a file of this name", Some(backend.tool()));
            findings.agree(
                "optimization",
                &images.backend.optimization,
                "a file of this name",
                Some(backend.optimization()),
            );
            if let Err(contradiction) = self.audit.artifacts.backend(backend) {
                findings.add(Trust::Failed, contradiction);
            }
        }
        let hull =
            sidecar.map_or_else(|| self.audit.artifacts.program(), |sidecar| self.audit.hull_of(sidecar));
        if let Some(sidecar) = sidecar {
            self.check_images_sidecar(&images, sidecar, hull.as_deref(), findings);
        }
        match hull.map(|hull| self.program(&hull)).transpose()? {
            Some(Ok(program)) => {
                if let Some(commit) = &program.upstream_commit {
                    findings.agree("upstreamCommit", &images.upstream_commit, "its Hull", Some(commit));
                }
                if let Err(error) = images.validate(&file, program) {
                    findings.add(Trust::Failed, error);
                }
            }
            Some(Err(_)) => {
                findings.note(Trust::Unverified, "cannot be linked, because its Hull cannot be read")
            }
            None => {
                findings.note(Trust::Unverified, "cannot be linked, because its Hull is not in this folder")
            }
        }
        Ok(())
    }

    fn check_images_sidecar(
        &self,
        images: &CodeImages,
        sidecar: &Sidecar,
        hull: Option<&Path>,
        findings: &mut Findings,
    ) {
        let (commit, backend) = (&images.upstream_commit, &images.backend);
        findings.agree("upstreamCommit", commit, "its sidecar", Some(&sidecar.upstream_commit));
        findings.agree(
            "backend revision",
            &backend.revision,
            "its sidecar",
            sidecar.backend_revision.as_deref(),
        );
        findings.agree("optimization", &backend.optimization, "its sidecar", sidecar.optimization.as_deref());
        if let Some(tool) = &sidecar.tool_build {
            findings.agree("upstreamCommit", commit, "the tool that made it", Some(&tool.upstream_commit));
            findings.agree(
                "backend revision",
                &backend.revision,
                "the tool that made it",
                Some(&tool.backend_revision),
            );
        }
        if let Some(pin) =
            Pin::find(commit).filter(|_| self.require_pin && backend.name != Backend::Yul.tool())
        {
            findings.agree(
                "Sonatina revision",
                &backend.revision,
                &format!("the pin {}", pin.name),
                Some(&pin.sonatina),
            );
        }
        if sidecar.code_sha256.is_some_and(|recorded| recorded != code_digest(images)) {
            findings
                .note(Trust::Failed, "its bytecode was edited: it does not have the sidecar's codeSha256");
        }
        let Some(made_from) = sidecar.hull_provenance.as_deref() else {
            return findings
                .note(Trust::Failed, "its sidecar has no hullProvenance to say which Hull it was made from");
        };
        findings.agree(
            "upstreamCommit",
            commit,
            "the Hull that it was made from",
            Some(&made_from.upstream_commit),
        );
        if made_from.sources != sidecar.sources {
            findings.note(Trust::Failed, "its sidecar lists other sources than its Hull had");
        }
        if hull.and_then(|hull| self.audit.sidecar(&name_of(hull)).ok()).is_some_and(|own| own != *made_from)
        {
            findings.note(Trust::Failed, "its hullProvenance is not the sidecar of the Hull beside it");
        }
    }
}
