//! Runs fixtures on Core, and counts what their probes report.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use hull_artifact::Fixture;
use hull_core::Probes;
use hull_evm::{Address, DEFAULT_FUEL, Entry, Observer, Status, Word, is_precompile};
use hull_ir::Checked;
use hull_machine::{Executable, Machine};
use rayon::prelude::*;

use super::merge::Counts;
use super::{Coverage, FixtureCoverage};
use crate::{
    Build, Case, HullPath, LoadError, Lockstep, Optimize, Outcome, PathKind, RunOptions, Script, SourceFiles,
    StepError, Verdict,
};

/// How to measure coverage.
#[derive(Clone, Debug)]
pub struct CoverageOptions {
    /// The fuel of each step.
    pub fuel: u64,
    /// Whether Core's passes run. They change no count.
    pub optimize: Optimize,
    /// Count only the steps on which Core meets the expectation and some backend's bytecode agrees with it.
    pub confirmed: bool,
    /// Where the standard library's sources are.
    pub std_root: Option<PathBuf>,
}

impl Default for CoverageOptions {
    fn default() -> Self {
        Self { fuel: DEFAULT_FUEL, optimize: Optimize::Yes, confirmed: false, std_root: None }
    }
}

/// Runs the scenarios of `fixtures` on rayon's threads, and calls `finished` after each fixture.
///
/// ```
/// use hull_artifact::{find_fixtures, write_atomic};
/// use hull_parity::{CoverageOptions, Share, measure_coverage};
///
/// let folder = tempfile::tempdir()?;
/// let hull = "function unused () -> word { return 1 }\nfunction main () -> word { return caller() }";
/// write_atomic(&folder.path().join("main.hull"), hull)?;
/// let scenario = r#"{"schema": "hull.scenario.v1", "steps": [{"kind": "call"}]}"#;
/// write_atomic(&folder.path().join("one.scenario.json"), scenario)?;
///
/// let coverage = measure_coverage(&find_fixtures(&[folder.path()], None)?, &CoverageOptions::default(), || {});
/// assert_eq!(coverage.totals.functions, Share { hit: 1, total: 2 });
/// assert!(coverage.files[0].to_lcov("main.hull").contains("FNDA:0,unused\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn measure_coverage(
    fixtures: &[Fixture],
    options: &CoverageOptions,
    finished: impl Fn() + Sync,
) -> Coverage {
    let measured = fixtures.par_iter().with_max_len(1).map(|fixture| {
        let counts = measure(fixture, options).unwrap_or_else(|error| {
            let reason = Some(error.to_string());
            Counts::of_nothing(FixtureCoverage {
                name: fixture.name.clone(),
                verdict: error.verdict(),
                steps: 0,
                reason,
            })
        });
        finished();
        counts
    });
    measured.reduce(Counts::default, Counts::merge).into_coverage()
}

fn measure(fixture: &Fixture, options: &CoverageOptions) -> Result<Counts, LoadError> {
    let mut build = Build::load(fixture)?;
    let mut files = SourceFiles::of_fixture(&build.program, fixture, options.std_root.as_deref());
    let warnings: Vec<_> = build.warnings.drain(..).chain(files.warnings.drain(..)).collect();
    if files.is_empty() {
        (build.program, files) = as_text(&build.program, fixture)?;
    }
    let case = Case::new(fixture.name.clone(), build, Script::load(fixture)?, options.optimize);
    let core = case.subject.lower(Probes::Trace);
    let machine = Machine::new(Arc::new(Executable::new(&core)));
    let mut path = HullPath::new(machine, Arc::clone(case.subject.images()), options.fuel);
    path.evm
        .set_observer(Some(Box::new(Counter { step: Hits::new(core.probes.len()), ..Counter::default() })));
    let mut hits = Hits::new(core.probes.len());
    let ran = run(&case, path, options, &mut hits);
    let mut counts = Counts::of(ran, case.subject.program(), &files, &core.probes, hits);
    counts.warnings.extend(warnings);
    Ok(counts)
}

/// The program with its spans in Hull text: the `main.hull` beside it if that says the same, else its own print.
fn as_text(program: &Checked, fixture: &Fixture) -> Result<(Checked, SourceFiles), LoadError> {
    let text = program.to_text();
    let beside = fixture.artifacts.as_ref().map(|artifacts| artifacts.folder().join("main.hull"));
    let same = beside.and_then(|path| Some((Build::read(&path).ok()?.program, path)));
    if let Some((program, path)) = same.filter(|(other, _)| other.to_text() == text) {
        let files = SourceFiles::of_file(&program, &path, None);
        return Ok((program, files));
    }
    let name = format!("{}.hull", fixture.name);
    Ok((hull_ir::import(&name, text.as_bytes())?, SourceFiles::of_text(&name, &text)))
}

fn run(case: &Case, core: HullPath<Machine>, options: &CoverageOptions, hits: &mut Hits) -> FixtureCoverage {
    let mut ran = FixtureCoverage { name: case.name.clone(), verdict: Verdict::Pass, steps: 0, reason: None };
    let paths = if options.confirmed { RunOptions::default().paths } else { vec![PathKind::Core] };
    let mut lockstep = case.scenarios.first().map(|first| {
        Lockstep::with_core(&case.subject, &first.scenario, &RunOptions { paths, fuel: options.fuel }, core)
    });
    for named in &case.scenarios {
        let Some(lockstep) = &mut lockstep else { break };
        lockstep.reset(&named.scenario);
        for (index, step) in named.scenario.steps.iter().enumerate() {
            let live: Vec<_> = lockstep.live_paths().map(|(path, _)| path).collect();
            let (verdict, cause) = match lockstep.step(step) {
                Ok(discrepancies) => {
                    let mismatches = || discrepancies.iter().flat_map(|discrepancy| &discrepancy.mismatches);
                    let held = |path: &PathKind| mismatches().all(|mismatch| mismatch.path != *path);
                    let is_confirmed =
                        held(&PathKind::Core) && live.iter().any(|it| *it != PathKind::Core && held(it));
                    let counts = is_confirmed || !options.confirmed;
                    lockstep
                        .core()
                        .evm
                        .observer::<Counter>()
                        .expect("it was set")
                        .settle(counts.then_some(hits));
                    ran.steps += usize::from(counts);
                    if lockstep.observed(PathKind::Core).is_none_or(|seen| seen.status != Outcome::OutOfFuel)
                    {
                        continue;
                    }
                    (Verdict::Inconclusive, "it ran out of fuel, or met another limit".to_owned())
                }
                Err(error @ StepError::Unfit(_)) => (Verdict::Error, error.to_string()),
                Err(error) => (Verdict::Inconclusive, error.to_string()),
            };
            if verdict > ran.verdict {
                (ran.verdict, ran.reason) =
                    (verdict, Some(format!("{}: step {}: {cause}", named.name, index + 1)));
            }
        }
    }
    if ran.steps == 0 && ran.reason.is_none() {
        let reason =
            if options.confirmed { "bytecode confirms none of its steps" } else { "it has no step to run" };
        (ran.verdict, ran.reason) = (Verdict::Skipped, Some(reason.to_owned()));
    }
    ran
}

#[derive(Default)]
pub(super) struct Hits {
    pub(super) probes: Vec<u64>,
    pub(super) precompiles: BTreeMap<Address, u64>,
}

impl Hits {
    fn new(probes: usize) -> Self {
        Self { probes: vec![0; probes], ..Self::default() }
    }
}

#[derive(Default)]
struct Counter {
    step: Hits,
    /// The probes that the step has reached, so that settling it costs no more than it did.
    reached: Vec<u32>,
    /// The precompile that is running.
    precompile: Option<Address>,
}

impl Counter {
    /// Adds the step's hits to `total`, or drops them.
    fn settle(&mut self, total: Option<&mut Hits>) {
        let probes = self.reached.drain(..).map(|probe| probe as usize);
        let probes: Vec<_> =
            probes.map(|probe| (probe, std::mem::take(&mut self.step.probes[probe]))).collect();
        let precompiles = std::mem::take(&mut self.step.precompiles);
        if let Some(total) = total {
            probes.into_iter().for_each(|(probe, hits)| total.probes[probe] += hits);
            precompiles
                .into_iter()
                .for_each(|(address, hits)| *total.precompiles.entry(address).or_default() += hits);
        }
    }
}

impl Observer for Counter {
    fn enter(&mut self, entry: &Entry<'_>) {
        self.precompile = Some(entry.code_address).filter(|&address| is_precompile(address));
    }

    fn exit(&mut self, status: Status, output: &[u8]) {
        if let Some(address) =
            self.precompile.take().filter(|_| status == Status::Success && !output.is_empty())
        {
            *self.step.precompiles.entry(address).or_default() += 1;
        }
    }

    fn probe(&mut self, probe: u32, _: &[Word]) {
        let hits = &mut self.step.probes[probe as usize];
        if *hits == 0 {
            self.reached.push(probe);
        }
        *hits += 1;
    }
}
