//! From a fixture's files to a [`Case`].

use std::path::Path;
use std::sync::Arc;

use alloy_json_abi::JsonAbi;
use hull_artifact::{
    Artifacts, Backend, BackendOutput, Failure, FailureKind, FileError, Fixture, Pin, Stale, read_bytes,
    read_text,
};
use hull_ir::{Checked, CodeImages, ErrorKind};

use crate::{
    BackendCode, Case, NamedScenario, Optimize, Scenario, ScenarioOrigin, Subject, Verdict, abi,
    read_directives, read_vector,
};

/// Why a fixture cannot run.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// A file cannot be read, or is not what its name says.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its Hull or its images are unreadable or break a rule.
    #[error(transparent)]
    Hull(#[from] hull_ir::Error),
    /// Its artifacts do not belong to its source, their sidecars or a pinned revision.
    #[error("{0}")]
    Untrusted(String),
    /// The compiler gave no Hull.
    #[error("{0}")]
    NotCompiled(Failure),
    /// It has not been compiled.
    #[error(
        "no hull.json or main.hull in the folder or the artifact store; give --compiler BIN or --artifacts DIR"
    )]
    NoProgram,
}

impl From<Stale> for LoadError {
    fn from(stale: Stale) -> Self {
        match stale {
            Stale::Unreadable(error) => Self::File(error),
            changed => Self::Untrusted(changed.to_string()),
        }
    }
}

impl LoadError {
    /// The verdict of a fixture that this keeps from running.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Hull(error) if error.kind == ErrorKind::Invalid => Verdict::Fail,
            Self::File(_) | Self::Hull(_) => Verdict::Error,
            Self::NotCompiled(Failure { kind: FailureKind::Refusal, .. }) | Self::NoProgram => {
                Verdict::Skipped
            }
            Self::NotCompiled(_) | Self::Untrusted(_) => Verdict::Fail,
        }
    }
}

/// What a fixture asks of its program.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Directives, then vectors, then scenario files by name.
    pub scenarios: Vec<NamedScenario>,
    /// Its `abi.json`.
    pub abi: Option<JsonAbi>,
    /// One for each directive that does not run.
    pub warnings: Vec<String>,
}

impl Script {
    /// Reads a fixture's ABI and scenarios.
    pub fn load(fixture: &Fixture) -> Result<Self, FileError> {
        let abi = fixture.artifacts.as_ref().and_then(Artifacts::abi);
        let mut script =
            Self { abi: abi.map(|path| parse(&path, abi::read_abi)).transpose()?, ..Self::default() };
        let mut add =
            |name, origin, scenario| script.scenarios.push(NamedScenario { name, origin, scenario });
        if let Some(path) = &fixture.source {
            let directives = parse(path, |text| read_directives(text, script.abi.as_ref()))?;
            script
                .warnings
                .extend(directives.warnings.iter().map(|warning| format!("{}: {warning}", path.display())));
            directives
                .scenario
                .into_iter()
                .for_each(|found| add(file_name(path), ScenarioOrigin::Directives, found));
        }
        for path in &fixture.vectors {
            let suites = parse(path, read_vector)?;
            let several = suites.len() > 1;
            for (suite, scenario) in suites {
                let name = if several { format!("{}#{suite}", file_name(path)) } else { file_name(path) };
                add(name, ScenarioOrigin::Vector, scenario);
            }
        }
        for path in &fixture.scenarios {
            add(file_name(path), ScenarioOrigin::Scenario, parse(path, Scenario::from_json)?);
        }
        Ok(script)
    }
}

/// Whether the folder holds a scenario, or something meant for one. A source without directives does not.
pub fn holds_scenario(fixture: &Fixture) -> bool {
    let without_directives = |path: &Path| {
        parse(path, |text| read_directives(text, None))
            .is_ok_and(|directives| directives == Default::default())
    };
    !fixture.vectors.is_empty()
        || !fixture.scenarios.is_empty()
        || fixture.source.as_deref().is_some_and(|source| !without_directives(source))
}

/// A program as it was compiled, before Core has seen it.
#[derive(Clone, Debug)]
pub struct Build {
    /// The Hull.
    pub program: Checked,
    /// Each backend's code, in the order of [`Backend::ALL`].
    pub backends: [BackendCode; 3],
    /// The compiler revision that the Hull or the images name.
    pub upstream_commit: Option<String>,
    /// Doubts about the program that could not be settled.
    pub warnings: Vec<String>,
}

impl Build {
    /// Reads a fixture's compiler output, unless it is stale.
    pub fn load(fixture: &Fixture) -> Result<Self, LoadError> {
        let artifacts = fixture.artifacts.as_ref().ok_or(LoadError::NoProgram)?;
        let Some(path) = artifacts.program() else {
            let failure = artifacts.program_failure()?.ok_or(LoadError::NoProgram)?;
            // An old rejection says nothing of a source that has since been edited.
            fixture.check_fresh()?;
            return Err(LoadError::NotCompiled(failure));
        };
        let mut build = Self::read(&path)?;
        for backend in Backend::ALL {
            build.backends[backend as usize] = match artifacts.backend(backend)? {
                BackendOutput::Images(path) => {
                    let file = path.display().to_string();
                    let images = CodeImages::read(&file, &read_bytes(&path)?)?;
                    let linked = images.link(&file, &build.program)?;
                    build.upstream_commit.get_or_insert(images.upstream_commit);
                    BackendCode::Images(Arc::new(linked))
                }
                BackendOutput::Failed(failure) => BackendCode::Failed(failure),
                BackendOutput::Absent => BackendCode::Absent,
            };
        }
        // After reading, so that a truncated file is called truncated and not merely changed.
        fixture.check_fresh()?;
        if build.upstream_commit.is_none() {
            build.upstream_commit = artifacts.upstream_commit();
        }
        Ok(build)
    }

    /// Refuses a program that is not of a revision in `upstream-pin/`.
    pub fn require_pin(self) -> Result<Self, LoadError> {
        match self.upstream_commit.as_deref() {
            Some(commit) if Pin::find(commit).is_some() => Ok(self),
            Some(commit) => {
                Err(LoadError::Untrusted(format!("its compiler, {commit}, is not a pinned revision")))
            }
            None => Err(LoadError::Untrusted(
                "nothing names its compiler's revision, so it is not pinned".to_owned(),
            )),
        }
    }

    /// Reads one Hull file, which then has no backend. Text that may have lost statements is held to the
    /// Yul beside it.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let file = path.display().to_string();
        let program = hull_ir::import(&file, &read_bytes(path)?)?;
        let (yul, mut warnings) = (path.with_extension("yul"), Vec::new());
        if program.may_have_lost_statements() && yul.is_file() {
            program.check_against_yul(&file, &read_bytes(&yul)?)?;
        } else if program.may_have_lost_a_step() {
            warnings.push(format!(
                "{file}: a loop's step is `{{}}`, which may stand for a statement that the compiler did not \
                 print; to have that checked, save its `--emit-yul` output as {}",
                yul.display()
            ));
        }
        Ok(Self {
            upstream_commit: program.upstream_commit.clone(),
            program,
            backends: Default::default(),
            warnings,
        })
    }
}

impl Case {
    /// Reads a fixture's files, and lowers its program. [`Script::load`] also gives the warnings.
    pub fn load(fixture: &Fixture, optimize: Optimize) -> Result<Self, LoadError> {
        Ok(Self::new(fixture.name.clone(), Build::load(fixture)?, Script::load(fixture)?, optimize))
    }

    /// Lowers a program, and joins it to its scenarios.
    pub fn new(name: String, build: Build, script: Script, optimize: Optimize) -> Self {
        let subject = Subject::new(build.program, build.backends, optimize);
        Self { name, subject, scenarios: script.scenarios, abi: script.abi }
    }
}

fn parse<T, E: std::fmt::Display>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, FileError> {
    read(&read_text(path)?).map_err(|cause| FileError::content(path, cause))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
