//! Compiling fixtures through the cache, and copying the output to an artifact store.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::cache::Cache;
use crate::compilation::ArtifactFiles;
use crate::file::{FileError, folder_of, name_of, real_path};
use crate::fixture::SOURCES;
use crate::freshness::check_fresh;
use crate::sidecar::sidecar_name;
use crate::sources::is_source;
use crate::{Artifacts, Backend, BackendOutput, Failure, Fixture, Sources, Toolchain, find_fixtures};

/// A program to export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// Its folder in the artifact store.
    pub name: String,
    /// Its main file.
    pub source: PathBuf,
}

/// What an export left in the store for one program.
#[derive(Clone, Debug)]
pub struct Exported {
    /// Whether it came from the cache, so that no tool ran.
    pub cached: bool,
    /// What each backend left, or why there is no program.
    pub outcome: Result<BTreeMap<Backend, BackendOutput>, Failure>,
}

impl Export {
    /// The programs that `input` stands for: a source file, or every fixture with a source in a folder.
    /// A main file is named as its fixture, and any other by its stem.
    pub fn find(input: &Path) -> Result<Vec<Self>, FileError> {
        if real_path(input)?.is_dir() {
            let fixtures = find_fixtures(&[input], None)?.into_iter();
            let found: Vec<_> =
                fixtures.filter_map(|it| Some(Self { source: it.source?, name: it.name })).collect();
            if found.is_empty() {
                return Err(FileError::content(input, "no main.sol or main.solc in this folder or below it"));
            }
            return Ok(found);
        }
        if !is_source(input) {
            return Err(FileError::content(input, "not a source: the name ends in neither .sol nor .solc"));
        }
        let is_main = SOURCES.contains(&name_of(input).as_str());
        let name = name_of(&if is_main { real_path(folder_of(input))? } else { input.with_extension("") });
        Ok(vec![Self { name, source: input.to_owned() }])
    }
}

impl Toolchain {
    /// Compiles programs in parallel, each into its folder under `store`. `on_done` is called after each.
    pub fn export(
        &self,
        programs: &[Export],
        store: &Path,
        on_done: impl Fn() + Sync,
    ) -> Result<Vec<Exported>, FileError> {
        let shelf = self.cache.shelf(self.key);
        let export = |program: &Export| {
            let (artifacts, cached) = self.compile_cached(&shelf, &program.source)?;
            let folder = store.join(&program.name);
            ArtifactFiles::read(&artifacts)?.write_to(&folder)?;
            on_done();
            Ok(Exported { cached, outcome: outcome(&Artifacts::open(&folder)?)? })
        };
        programs.par_iter().with_max_len(1).map(export).collect()
    }

    /// Points each fixture that has a source at this toolchain's output, which stays in the cache.
    /// Fixtures compile in parallel, and `on_done` is called after each.
    pub fn compile_fixtures(
        &self,
        fixtures: &mut [Fixture],
        on_done: impl Fn() + Sync,
    ) -> Result<(), FileError> {
        let shelf = self.cache.shelf(self.key);
        fixtures.par_iter_mut().with_max_len(1).try_for_each(|fixture| {
            if let Some(source) = &fixture.source {
                fixture.artifacts = Some(self.compile_cached(&shelf, source)?.0);
            }
            on_done();
            Ok(())
        })
    }

    /// Also says whether the output was there already.
    fn compile_cached(&self, shelf: &Path, source: &Path) -> Result<(Artifacts, bool), FileError> {
        let sources = Sources::read(source)?;
        let mut key = Cache::hasher("sources");
        sources.hash_into(&mut key);
        let folder = shelf.join(key.finalize().to_string());
        if self.cache.reuse
            && let Ok(artifacts) = Artifacts::open(&folder)
            && self.is_reusable(&artifacts)
        {
            return Ok((artifacts, true));
        }
        self.compile(&sources, &Backend::ALL)?.write_to(&folder)?;
        Ok((Artifacts::open(&folder)?, false))
    }

    /// Whether cached output is whole and undamaged, and would come out the same again.
    fn is_reusable(&self, artifacts: &Artifacts) -> bool {
        let is_described = |file: &Path| artifacts.has(&sidecar_name(&name_of(file)));
        let is_settled = |(&backend, output): (&Backend, &BackendOutput)| match output {
            BackendOutput::Images(file) => is_described(file),
            BackendOutput::Failed(failure) => !failure.is_transient(),
            BackendOutput::Absent => !self.can_build(backend),
        };
        let is_whole = match outcome(artifacts) {
            Ok(Ok(backends)) => {
                artifacts.program().is_some_and(|file| is_described(&file)) && backends.iter().all(is_settled)
            }
            Ok(Err(failure)) => !failure.is_transient(),
            Err(_) => false,
        };
        is_whole && check_fresh(artifacts, None, true).is_ok()
    }
}

fn outcome(artifacts: &Artifacts) -> Result<Result<BTreeMap<Backend, BackendOutput>, Failure>, FileError> {
    if let Some(failure) = artifacts.program_failure()? {
        return Ok(Err(failure));
    }
    Backend::ALL.into_iter().map(|it| Ok((it, artifacts.backend(it)?))).collect::<Result<_, _>>().map(Ok)
}
