//! A program with its scenarios, run and reported without touching a file.

use std::collections::BTreeMap;

use alloy_json_abi::JsonAbi;
use hull_artifact::{Backend, FailureKind};

use crate::{
    BackendCode, Blame, Discrepancy, FixtureReport, Incident, Lockstep, PathKind, PathReport, RunOptions,
    Scenario, ScenarioOrigin, ScenarioSummary, StepError, StepKind, Subject, Verdict, abi,
};

/// How many steps with one signature a fixture's report shows.
const INCIDENTS_PER_SIGNATURE: usize = 3;

/// A fixture in memory.
pub struct Case {
    /// Its name in the report.
    pub name: String,
    /// The program and its backends' code.
    pub subject: Subject,
    /// Each starts from a fresh world.
    pub scenarios: Vec<NamedScenario>,
    /// Decodes the steps that fail.
    pub abi: Option<JsonAbi>,
}

/// A scenario and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedScenario {
    /// The name of its file, and of its suite if the file has several.
    pub name: String,
    /// What kind of file that is.
    pub origin: ScenarioOrigin,
    /// The scenario.
    pub scenario: Scenario,
}

impl NamedScenario {
    /// Its line in a report.
    pub fn summary(&self) -> ScenarioSummary {
        let steps = &self.scenario.steps;
        let calls = steps.iter().filter(|step| step.kind != StepKind::Deploy).count();
        ScenarioSummary { name: self.name.clone(), origin: self.origin, steps: steps.len(), calls }
    }
}

impl Case {
    /// Runs every scenario on the chosen paths, and holds them to the expectations and to Core.
    pub fn run(&self, options: &RunOptions) -> FixtureReport {
        self.run_scenarios(&self.scenarios, options)
    }

    /// As [`run`](Self::run), with these scenarios in place of its own.
    pub fn run_scenarios(&self, scenarios: &[NamedScenario], options: &RunOptions) -> FixtureReport {
        let report = FixtureReport {
            name: self.name.clone(),
            paths: options.paths.iter().map(|&path| (path, self.before_running(path))).collect(),
            upstream_commit: self.subject.program().upstream_commit.clone(),
            scenarios: scenarios.iter().map(NamedScenario::summary).collect(),
            ..FixtureReport::default()
        };
        let mut tally = Tally { case: self, report, signatures: BTreeMap::new() };
        if let Some(first) = scenarios.first() {
            let mut lockstep = Lockstep::new(&self.subject, &first.scenario, options);
            for scenario in scenarios {
                lockstep.reset(&scenario.scenario);
                tally.scenario(&mut lockstep, scenario);
            }
        }
        tally.close()
    }

    /// The BLAKE3 hash of the program as text, which has no spans.
    pub fn hull_digest(&self) -> String {
        blake3::hash(self.subject.program().to_text().as_bytes()).to_string()
    }

    fn before_running(&self, path: PathKind) -> PathReport {
        let PathKind::Backend(backend) = path else {
            return PathReport { fuel: Some(0), ..PathReport::default() };
        };
        let has_crashed = |&backend: &Backend| matches!(self.subject.backend(backend), BackendCode::Failed(failure) if failure.kind != FailureKind::Refusal);
        match self.subject.backend(backend) {
            BackendCode::Images(images) => {
                let outermost = images.iter().filter(|(_, image)| image.parent.is_none());
                let code_size = outermost.map(|(_, image)| image.bytes.len()).sum();
                PathReport { code_size: Some(code_size), gas: Some(0), ..PathReport::default() }
            }
            BackendCode::Failed(failure) => {
                let crashed: Vec<_> = Backend::ALL.into_iter().filter(has_crashed).collect();
                let blame = has_crashed(&backend).then(|| Blame::among(backend, &crashed));
                PathReport {
                    verdict: if blame.is_some() { Verdict::Fail } else { Verdict::Skipped },
                    reason: Some(failure.to_string()),
                    compile_failure: Some(failure.clone()),
                    blame,
                    ..PathReport::default()
                }
            }
            absent @ BackendCode::Absent => {
                PathReport { reason: Some(absent.absence(backend)), ..PathReport::default() }
            }
        }
    }
}

/// A report as it grows.
struct Tally<'a> {
    case: &'a Case,
    report: FixtureReport,
    signatures: BTreeMap<String, usize>,
}

impl Tally<'_> {
    fn scenario(&mut self, lockstep: &mut Lockstep<'_>, named: &NamedScenario) {
        let mut live = Vec::new();
        for (index, step) in named.scenario.steps.iter().enumerate() {
            live.clear();
            live.extend(lockstep.live_paths().map(|(path, _)| path));
            match lockstep.step(step) {
                Ok(discrepancies) => {
                    live.iter().for_each(|&path| self.count_step(path, lockstep));
                    discrepancies.into_iter().for_each(|discrepancy| self.note(named, index, discrepancy));
                }
                Err(StepError::Unfinished) => return,
                Err(error) => {
                    let unfit = matches!(error, StepError::Unfit(_));
                    let verdict = if unfit { Verdict::Error } else { Verdict::Inconclusive };
                    live.iter().for_each(|&path| self.raise(path, verdict));
                    self.report.verdict = self.report.verdict.max(verdict);
                    if unfit || self.report.reason.is_none() {
                        self.report.reason = Some(format!("{}: step {}: {error}", named.name, index + 1));
                    }
                    if unfit {
                        return;
                    }
                }
            }
        }
    }

    fn count_step(&mut self, path: PathKind, lockstep: &Lockstep<'_>) {
        let (Some(report), Some(seen)) = (self.report.paths.get_mut(&path), lockstep.observed(path)) else {
            return;
        };
        report.steps += 1;
        report.verdict = report.verdict.max(Verdict::Pass);
        if let Some(total) = report.gas.as_mut().or(report.fuel.as_mut()) {
            *total = total.saturating_add(seen.cost);
        }
    }

    fn raise(&mut self, path: PathKind, verdict: Verdict) {
        if let Some(report) = self.report.paths.get_mut(&path) {
            report.verdict = report.verdict.max(verdict);
        }
    }

    fn note(&mut self, named: &NamedScenario, index: usize, mut discrepancy: Discrepancy) {
        discrepancy.mismatches.retain(|mismatch| self.report.paths.contains_key(&mismatch.path));
        if discrepancy.mismatches.is_empty() {
            return;
        }
        discrepancy
            .mismatches
            .iter()
            .for_each(|mismatch| self.raise(mismatch.path, discrepancy.ruling.verdict()));
        let signature = discrepancy.signature();
        let count = self.signatures.entry(signature.clone()).or_default();
        *count += 1;
        if *count > INCIDENTS_PER_SIGNATURE {
            self.report.omitted_incidents += 1;
            return;
        }
        let step = named.scenario.steps[index].clone();
        let abi = self.case.abi.as_ref().filter(|_| step.kind != StepKind::Deploy);
        let call = abi.and_then(|abi| abi::describe_call(abi, &step.data));
        let scenario = named.name.clone();
        self.report.incidents.push(Incident {
            scenario,
            number: index + 1,
            step,
            call,
            signature,
            discrepancy,
            departures: Vec::new(),
            trace: None,
        });
    }

    fn close(self) -> FixtureReport {
        let mut report = self.report;
        let steps: usize = report.scenarios.iter().map(|scenario| scenario.steps).sum();
        if steps == 0 {
            report.reason = Some("it has no step to run".to_owned());
        }
        for path in report.paths.values_mut() {
            if path.reason.is_none() && path.steps < steps {
                path.not_compared = steps - path.steps;
                path.verdict = path.verdict.max(Verdict::Inconclusive);
            }
            report.verdict = report.verdict.max(path.verdict);
        }
        report
    }
}
