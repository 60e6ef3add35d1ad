//! A search over fixtures on disk, whose findings are reduced and saved as they come.

use std::path::Path;
use std::time::{Duration, Instant};

use hull_artifact::{FileError, Fixture};
use hull_parity::{
    Case, FixtureReport, NamedScenario, PathKind, Report, Scenario, ScenarioOrigin, SourceFiles,
    SuiteOptions, Verdict, run_fixtures,
};
use rayon::prelude::*;

use super::reduce::reduce_until;
use super::witness::is_failure;
use super::{Options, Search, Stop, Tally, Witness, save};
use crate::{Finding, Record, Registry};

/// A search over fixtures on disk. Their own steps run first, and any that fails is a finding too.
pub struct Campaign<'a> {
    /// What to search.
    pub fixtures: &'a [Fixture],
    /// How to run their own steps. Its paths and fuel should be those of `options`.
    pub suite: &'a SuiteOptions,
    /// How to search. With no runs, it only reduces what fails already.
    pub options: &'a Options,
    /// How long to run mutants for.
    pub time: Option<Duration>,
    /// The [`Registry`] to save findings in. It is made with the first.
    pub output: &'a Path,
    /// Names the search in each finding's record.
    pub origin: &'a str,
    /// Ends the search early. What it has found by then is still saved.
    pub interrupt: Stop<'a>,
}

/// What a campaign tells as it goes.
pub enum Event<'a> {
    /// The counts so far over all fixtures, and the time spent on mutants.
    Progress(&'a Tally, Duration),
    /// A finding, which is already on disk.
    Found(&'a Finding),
}

/// The result of a campaign.
pub struct Summary {
    /// Each path's steps include its mutants, and each failure is shown reduced.
    pub report: Report,
    /// The counts of each fixture, in the report's order.
    pub tallies: Vec<Tally>,
    /// The time spent on mutants.
    pub elapsed: Duration,
    /// In the order in which they were found.
    pub findings: Vec<Finding>,
    /// The report's verdict, but with each failure that is a known finding left out.
    pub verdict: Verdict,
}

impl Summary {
    /// The counts over all fixtures.
    pub fn total(&self) -> Tally {
        self.tallies.iter().cloned().sum()
    }
}

/// One fixture's part of the result.
struct Entry<'a> {
    fixture: &'a Fixture,
    report: &'a mut FixtureReport,
    findings: Vec<Finding>,
}

impl Campaign<'_> {
    /// Runs it on rayon's threads. Only a failure to save a finding is an error.
    pub fn run(&self, mut tell: impl FnMut(Event<'_>)) -> Result<Summary, FileError> {
        let mut report = run_fixtures(self.fixtures, self.suite, |_| ());
        // The report says why any other cannot run.
        let load = |(index, fixture): (usize, &Fixture)| {
            let case = Case::load(fixture, self.suite.optimize).ok()?;
            (report.fixtures[index].verdict != Verdict::Error || report.fixtures[index].reason.is_none())
                .then_some((index, case))
        };
        let (indices, cases): (Vec<_>, Vec<_>) =
            self.fixtures.par_iter().enumerate().filter_map(load).unzip();
        let all = self.fixtures.iter().zip(&mut report.fixtures).enumerate();
        let loaded = all.filter(|(index, _)| indices.binary_search(index).is_ok());
        let mut entries: Vec<_> =
            loaded.map(|(_, (fixture, report))| Entry { fixture, report, findings: Vec::new() }).collect();

        let mut search = Search::new(&cases, self.options);
        let (mut findings, mut found) = (Vec::new(), Vec::new());
        let mut announce = |finding: Finding, tell: &mut dyn FnMut(Event<'_>)| {
            if !findings.contains(&finding) {
                tell(Event::Found(&finding));
                findings.push(finding);
            }
        };
        for (index, entry) in entries.iter_mut().enumerate() {
            self.save_crashes(&cases[index], entry)?.into_iter().for_each(|it| announce(it, &mut tell));
            let incidents = &mut entry.report.incidents;
            if incidents.iter().any(|it| is_failure(&it.discrepancy)) {
                // They come back reduced.
                incidents.retain(|it| !is_failure(&it.discrepancy));
                entry.report.omitted_incidents = 0;
                found.extend(search.recorded_failures(index).into_iter().map(|witness| (index, witness)));
            }
        }
        let start = Instant::now();
        let stop = || (self.interrupt)() || self.time.is_some_and(|time| start.elapsed() >= time);
        let mut elapsed = Duration::ZERO;
        loop {
            let reduce = |(index, witness): (usize, Witness)| {
                (index, reduce_until(&cases[index], witness, &self.options.run, self.interrupt))
            };
            for (index, witness) in found.into_par_iter().map(reduce).collect::<Vec<_>>() {
                announce(self.save_witness(&cases[index], &mut entries[index], witness)?, &mut tell);
            }
            let began = Instant::now();
            let Some(next) = search.round(&stop) else { break };
            (found, elapsed) = (next, elapsed + began.elapsed());
            tell(Event::Progress(&search.tallies().sum(), elapsed));
        }

        let mut tallies = vec![Tally::default(); self.fixtures.len()];
        let mut verdicts = vec![None; self.fixtures.len()];
        for ((entry, tally), index) in entries.iter_mut().zip(search.tallies()).zip(indices) {
            verdicts[index] = Some(self.close(entry, &tally));
            tallies[index] = tally;
        }
        let counted = report.fixtures.iter().zip(verdicts).map(|(fixture, verdict)| FixtureReport {
            verdict: verdict.unwrap_or(fixture.verdict),
            reason: fixture.reason.clone(),
            ..FixtureReport::default()
        });
        let verdict = Report { fixtures: counted.collect(), ..Report::default() }.verdict();
        Ok(Summary { report, tallies, elapsed, findings, verdict })
    }

    fn save(&self, entry: &mut Entry<'_>, record: Record, scenario: &Scenario) -> Result<Finding, FileError> {
        let write = |folder: &Path| save::write_fixture(entry.fixture, scenario, folder);
        let finding = Registry::create(self.output)?.add(record, write)?;
        if !entry.findings.contains(&finding) {
            entry.findings.push(finding.clone());
        }
        Ok(finding)
    }

    fn save_crashes(&self, case: &Case, entry: &mut Entry<'_>) -> Result<Vec<Finding>, FileError> {
        let crashes = entry.report.paths.values().filter_map(|it| it.blame.zip(it.compile_failure.as_ref()));
        let record = |(blame, failure)| save::crash(entry.fixture, blame, failure, self.origin.to_owned());
        let records: Vec<_> = crashes.map(record).collect();
        let mut scenario = case.scenarios.first().map(|it| it.scenario.clone()).unwrap_or_default();
        scenario.steps.truncate(1);
        records.into_iter().map(|record| self.save(entry, record, &scenario)).collect()
    }

    fn save_witness(
        &self,
        case: &Case,
        entry: &mut Entry<'_>,
        witness: Witness,
    ) -> Result<Finding, FileError> {
        let record = save::wrong_code(entry.fixture, &witness, case.abi.as_ref(), self.origin.to_owned());
        let finding = self.save(entry, record, &witness.scenario)?;
        let (signature, number) = (witness.discrepancy.signature(), witness.scenario.steps.len());
        let name = format!("finding {}", finding.id);
        let named = [NamedScenario { name, origin: ScenarioOrigin::Scenario, scenario: witness.scenario }];
        let mut replay = case.run_scenarios(&named, &self.options.run);
        let files =
            SourceFiles::of_fixture(case.subject.program(), entry.fixture, self.suite.std_root.as_deref());
        case.explain(&named, &mut replay, self.options.run.fuel, &files, self.suite.trace);
        for (kind, path) in replay.paths.into_iter().filter(|(_, path)| path.verdict >= Verdict::Fail) {
            entry.report.paths.entry(kind).and_modify(|it| it.verdict = it.verdict.max(path.verdict));
        }
        let shown =
            replay.incidents.into_iter().filter(|it| it.signature == signature && it.number == number);
        entry.report.incidents.extend(shown);
        Ok(finding)
    }

    /// Adds the mutants to a fixture's report, and gives its verdict without its known findings.
    fn close(&self, entry: &mut Entry<'_>, tally: &Tally) -> Verdict {
        let Entry { report, findings, .. } = entry;
        for (kind, &(runs, verdict)) in &tally.paths {
            if let Some(path) = report.paths.get_mut(kind) {
                path.steps += runs as usize;
                path.verdict = path.verdict.max(verdict);
            }
        }
        let mut unsure = !tally.inconclusive.is_empty();
        if tally.runs == 0 && self.options.runs != Some(0) && report.reason.is_none() {
            let compared = report.paths.iter().any(|(&kind, path)| kind != PathKind::Core && path.steps > 0);
            let cause =
                if compared { "the search ended first" } else { "no path has code to compare with Core" };
            report.reason = Some(format!("no mutant ran: {cause}"));
            (unsure, report.verdict) = (true, report.verdict.max(Verdict::Inconclusive));
        }
        unsure |= report.paths.values().any(|path| path.verdict == Verdict::Inconclusive);
        report.verdict = report.paths.values().map(|path| path.verdict).fold(report.verdict, Verdict::max);
        if findings.is_empty() {
            return report.verdict;
        }
        let suite = SuiteOptions { artifact_arguments: Vec::new(), ..self.suite.clone() };
        report.reproduce = Some(suite.command(findings.iter().map(|it| &it.folder)));
        match report.verdict {
            Verdict::Fail if findings.iter().all(|it| it.record.known) => {
                if unsure {
                    Verdict::Inconclusive
                } else {
                    Verdict::Pass
                }
            }
            verdict => verdict,
        }
    }
}
