//! Timing each step on each path.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::{
    Action, Case, Lockstep, Observation, Path, PathKind, RunOptions, Step, StepError, StepKind, Verdict,
};

/// A batch lasts at least this long, so that reading the clock is a small part of it.
const BATCH: Duration = Duration::from_micros(20);
/// The fewest batches of a step on a path, however little time there is.
const MIN_ROUNDS: usize = 3;
/// More time than this would not sharpen one step's figures.
const MOST_PER_STEP: Duration = Duration::from_millis(300);

/// What to time, and for how long.
#[derive(Clone, Debug)]
pub struct BenchOptions {
    /// The paths and the fuel.
    pub run: RunOptions,
    /// Time only the steps with one of these labels, or all if there is none. The others still run.
    pub labels: Vec<String>,
    /// About how long to spend on all the steps together.
    pub time: Duration,
}

/// The timings of a run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BenchReport {
    /// In order of fixture, scenario and step.
    pub steps: Vec<Timing>,
    /// The calls' ratios, if any call was timed on both Core and a backend.
    pub summary: Option<BenchSummary>,
    /// The steps and paths that were left out because they did not hold.
    pub problems: Vec<String>,
    /// The worst verdict among those, or `pass`. `skipped` if nothing was timed.
    pub verdict: Verdict,
}

/// How long one step takes.
#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    /// Its fixture's name.
    pub fixture: String,
    /// Its label, or its place in its scenario.
    pub label: String,
    /// Its kind.
    pub kind: StepKind,
    /// Nanoseconds from its pre-state to its observation and rollback, in the fastest batch.
    pub ns: BTreeMap<PathKind, f64>,
}

/// How many times as fast Core is as the fastest backend's image on revm, over the calls.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BenchSummary {
    /// How many calls have a ratio.
    pub calls: usize,
    /// The ratios' geometric mean.
    pub geometric_mean: f64,
    /// Their median.
    pub median: f64,
    /// The lowest.
    pub least: f64,
}

impl Timing {
    /// The fastest backend's time over Core's.
    pub fn ratio(&self) -> Option<f64> {
        let backends = self.ns.iter().filter(|(path, _)| matches!(path, PathKind::Backend(_)));
        Some(backends.map(|(_, &ns)| ns).min_by(f64::total_cmp)? / self.ns.get(&PathKind::Core)?)
    }
}

impl BenchSummary {
    fn new(steps: &[Timing]) -> Option<Self> {
        let calls = steps.iter().filter(|step| step.kind != StepKind::Deploy);
        let mut ratios: Vec<f64> = calls.filter_map(Timing::ratio).collect();
        ratios.sort_by(f64::total_cmp);
        let (calls, least) = (ratios.len(), *ratios.first()?);
        let geometric_mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / calls as f64).exp();
        Some(Self {
            calls,
            geometric_mean,
            median: ratios[calls / 2].midpoint(ratios[(calls - 1) / 2]),
            least,
        })
    }
}

impl BenchOptions {
    /// How many steps of `cases` are to be timed.
    pub fn count_steps(&self, cases: &[Case]) -> usize {
        let steps = cases.iter().flat_map(|case| &case.scenarios).flat_map(|named| &named.scenario.steps);
        steps.filter(|step| self.selects(step)).count()
    }

    fn selects(&self, step: &Step) -> bool {
        self.labels.is_empty() || step.label.as_ref().is_some_and(|label| self.labels.contains(label))
    }
}

/// Times the steps of `cases` on this thread, and calls `timed` after each.
///
/// The paths take turns batch by batch, so that a noisy moment slows them alike. Every execution is checked
/// against the first, and the step is then judged as in a scenario.
pub fn bench(cases: &[Case], options: &BenchOptions, mut timed: impl FnMut()) -> BenchReport {
    let budget = options.time.div_f64(options.count_steps(cases).max(1) as f64).min(MOST_PER_STEP);
    let mut report = BenchReport::default();
    for (case, named) in cases.iter().flat_map(|case| case.scenarios.iter().map(move |named| (case, named))) {
        let mut lockstep = Lockstep::new(&case.subject, &named.scenario, &options.run);
        for (index, step) in named.scenario.steps.iter().enumerate() {
            let place = || format!("{} step {}", named.name, index + 1);
            let mut problem = |verdict: Verdict, cause: &str| {
                report.verdict = report.verdict.max(verdict);
                report.problems.push(format!("{}: {}: {cause}", case.name, place()));
            };
            let mut ns = BTreeMap::new();
            if let Some(action) = options.selects(step).then(|| lockstep.resolve(step).ok()).flatten() {
                for (path, time) in time_step(&mut lockstep, &action, &options.run.paths, budget) {
                    match time {
                        Some(time) => _ = ns.insert(path, time),
                        None => problem(Verdict::Error, &format!("{path} gave another result when repeated")),
                    }
                }
                timed();
            }
            match lockstep.step(step) {
                Ok(discrepancies) => {
                    for discrepancy in discrepancies {
                        problem(discrepancy.ruling.verdict(), &discrepancy.signature());
                        discrepancy.mismatches.iter().for_each(|mismatch| _ = ns.remove(&mismatch.path));
                    }
                }
                Err(error) => {
                    let unfit = matches!(error, StepError::Unfit(_));
                    problem(if unfit { Verdict::Error } else { Verdict::Inconclusive }, &error.to_string());
                    break;
                }
            }
            if !ns.is_empty() {
                let label = step.label.clone().unwrap_or_else(place);
                report.steps.push(Timing { fixture: case.name.clone(), label, kind: step.kind, ns });
                report.verdict = report.verdict.max(Verdict::Pass);
            }
        }
    }
    BenchReport { summary: BenchSummary::new(&report.steps), ..report }
}

/// One path's share of the timing of a step.
struct Runner<'a> {
    kind: PathKind,
    path: &'a mut dyn Path,
    first: Observation,
    seen: Observation,
    executions: u32,
    best: f64,
    steady: bool,
}

impl Runner<'_> {
    fn batch(&mut self, action: &Action) {
        let start = Instant::now();
        for _ in 0..self.executions {
            self.path.transact(black_box(action), &mut self.seen);
            self.path.rollback();
            self.steady &= self.seen.agrees(&self.first) && self.seen.cost == self.first.cost;
        }
        let each = start.elapsed().as_nanos().max(1) as f64 / f64::from(self.executions);
        self.best = self.best.min(each);
        self.executions = (BATCH.as_nanos() as f64 / self.best).ceil() as u32;
    }
}

/// Each path's nanoseconds per execution, or `None` if its executions did not all agree.
fn time_step(
    lockstep: &mut Lockstep<'_>,
    action: &Action,
    chosen: &[PathKind],
    budget: Duration,
) -> Vec<(PathKind, Option<f64>)> {
    let start = Instant::now();
    let runners = lockstep.live_paths().filter(|(kind, _)| chosen.contains(kind)).map(|(kind, path)| {
        let mut first = Observation::default();
        path.transact(action, &mut first);
        path.rollback();
        Runner { kind, path, seen: first.clone(), first, executions: 1, best: f64::INFINITY, steady: true }
    });
    let mut runners: Vec<_> = runners.collect();
    for _ in (0..).take_while(|&round| round < MIN_ROUNDS || start.elapsed() < budget) {
        runners.iter_mut().for_each(|runner| runner.batch(action));
    }
    let tenths = |ns: f64| (ns * 10.0).round() / 10.0;
    runners.iter().map(|runner| (runner.kind, runner.steady.then_some(tenths(runner.best)))).collect()
}
