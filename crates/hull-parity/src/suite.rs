//! Fixtures on disk, run in parallel.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use hull_artifact::Fixture;
use hull_evm::DEFAULT_FUEL;
use rayon::prelude::*;

use crate::{
    Build, Case, FixtureReport, LoadError, NamedScenario, Optimize, PathKind, PathReport, Report, RunOptions,
    Script, SourceFiles, TraceOptions, Verdict,
};

/// How to run fixtures.
#[derive(Clone, Debug, Default)]
pub struct SuiteOptions {
    /// The paths and the fuel.
    pub run: RunOptions,
    /// Whether Core's passes run.
    pub optimize: Optimize,
    /// End the report with the first fixture, in order of name, that fails.
    pub fail_fast: bool,
    /// The names of the fixtures at which `fail_fast` does not stop.
    pub known_failures: BTreeSet<String>,
    /// Fail a fixture whose artifacts are not of a pinned compiler revision.
    pub require_pin: bool,
    /// Fill in [`FixtureReport::hull_digest`]. A report that is stored or compared needs it.
    pub digests: bool,
    /// Give each incident its trace on Core.
    pub trace: Option<TraceOptions>,
    /// Where the standard library's sources are, to show their lines.
    pub std_root: Option<PathBuf>,
    /// What `hull scenario` needs besides a fixture's folder to find the same artifacts again.
    pub artifact_arguments: Vec<String>,
}

/// Runs `fixtures` on rayon's threads, and calls `finished` for each. The report has them in the order given.
pub fn run_fixtures(
    fixtures: &[Fixture],
    options: &SuiteOptions,
    finished: impl Fn(&FixtureReport) + Sync,
) -> Report {
    let first_failure = AtomicUsize::new(usize::MAX);
    let run = |(index, fixture): (usize, &Fixture)| {
        (index < first_failure.load(Ordering::Relaxed)).then(|| {
            let report = run_fixture(fixture, options);
            let is_news = report.verdict >= Verdict::Fail && !options.known_failures.contains(&report.name);
            if options.fail_fast && is_news {
                first_failure.fetch_min(index, Ordering::Relaxed);
            }
            finished(&report);
            report
        })
    };
    let mut fixtures: Vec<_> = fixtures.par_iter().enumerate().with_max_len(1).filter_map(run).collect();
    // Later fixtures that happened to finish first would make the report depend on timing.
    fixtures.truncate(first_failure.into_inner().saturating_add(1));
    Report { fixtures, ..Report::default() }
}

/// Loads and runs one fixture. Whatever keeps it from running becomes its verdict and reason.
pub fn run_fixture(fixture: &Fixture, options: &SuiteOptions) -> FixtureReport {
    let mut report = match Script::load(fixture) {
        Ok(script) => run_script(fixture, script, options),
        // A program that did not compile has no ABI either, and that is the cause to give.
        Err(error) => match fixture.artifacts.as_ref().map(|artifacts| artifacts.program_failure()) {
            Some(Ok(Some(failure))) => not_run(fixture, LoadError::NotCompiled(failure), options),
            _ => not_run(fixture, error.into(), options),
        },
    };
    if report.verdict >= Verdict::Inconclusive {
        report.reproduce = Some(options.command([&fixture.folder]));
    }
    report
}

fn run_script(fixture: &Fixture, mut script: Script, options: &SuiteOptions) -> FixtureReport {
    let mut warnings = std::mem::take(&mut script.warnings);
    let build = Build::load(fixture);
    let build = if options.require_pin { build.and_then(Build::require_pin) } else { build };
    match build {
        Ok(mut build) => {
            warnings.append(&mut build.warnings);
            let upstream_commit = build.upstream_commit.take();
            let case = Case::new(fixture.name.clone(), build, script, options.optimize);
            let hull_digest = options.digests.then(|| case.hull_digest());
            let mut report =
                FixtureReport { warnings, upstream_commit, hull_digest, ..case.run(&options.run) };
            if !report.incidents.is_empty() {
                let files =
                    SourceFiles::of_fixture(case.subject.program(), fixture, options.std_root.as_deref());
                case.explain(&case.scenarios, &mut report, options.run.fuel, &files, options.trace);
                report.warnings.extend(files.warnings);
            }
            report
        }
        Err(error) => {
            let scenarios = script.scenarios.iter().map(NamedScenario::summary).collect();
            FixtureReport { warnings, scenarios, ..not_run(fixture, error, options) }
        }
    }
}

fn not_run(fixture: &Fixture, error: LoadError, options: &SuiteOptions) -> FixtureReport {
    let verdict = error.verdict();
    FixtureReport {
        name: fixture.name.clone(),
        verdict,
        paths: options
            .run
            .paths
            .iter()
            .map(|&path| (path, PathReport { verdict, ..PathReport::default() }))
            .collect(),
        reason: Some(error.to_string()),
        diagnostics: if let LoadError::Hull(error) = error { Some(error) } else { None },
        ..FixtureReport::default()
    }
}

impl SuiteOptions {
    /// The shell command that runs the fixtures in `folders` with these options.
    pub fn command<'a>(&self, folders: impl IntoIterator<Item = &'a PathBuf>) -> String {
        let mut words = vec!["hull".to_owned(), "scenario".to_owned()];
        for folder in folders.into_iter().map(|folder| folder.to_string_lossy()) {
            words.push(if folder.starts_with('-') { format!("./{folder}") } else { folder.into_owned() });
        }
        words.extend_from_slice(&self.artifact_arguments);
        if self.run.fuel != DEFAULT_FUEL {
            words.extend(["--fuel".to_owned(), self.run.fuel.to_string()]);
        }
        words.extend((self.optimize == Optimize::No).then(|| "--no-opt".to_owned()));
        words.extend(self.require_pin.then(|| "--require-pin".to_owned()));
        let quoter = shlex::Quoter::new().allow_nul(true);
        let command =
            quoter.join(words.iter().map(String::as_str)).expect("nothing is refused once NUL is allowed");
        if self.run.paths == RunOptions::default().paths {
            return command;
        }
        format!(
            "{command} --path {}",
            self.run.paths.iter().copied().map(PathKind::name).collect::<Vec<_>>().join(",")
        )
    }
}
