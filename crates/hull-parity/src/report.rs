//! The `hull.report.v1` document.

use std::collections::BTreeMap;

use hull_artifact::Failure;
use serde::{Deserialize, Serialize};

use crate::{Blame, Departure, Discrepancy, PathKind, Step, Trace, Verdict, wire};

/// What became of each fixture of a run. A stored report is a baseline for later ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The format's version.
    pub schema: ReportSchema,
    /// In order of name.
    pub fixtures: Vec<FixtureReport>,
}

/// The versions of the report format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReportSchema {
    /// `hull.report.v1`
    #[default]
    #[serde(rename = "hull.report.v1")]
    V1,
}

/// What became of one fixture, over all its scenarios.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FixtureReport {
    /// Its name.
    pub name: String,
    /// The worst of its paths' verdicts. It is `pass` only if something ran.
    pub verdict: Verdict,
    /// Each path that was asked for.
    pub paths: BTreeMap<PathKind, PathReport>,
    /// Why the fixture as a whole did not run, or not to its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The faults of its Hull or images with their places, when those are the `reason`.
    #[serde(skip)]
    pub diagnostics: Option<hull_ir::Error>,
    /// Directives that do not run, and the like.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The compiler revision that its artifacts name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upstream_commit: Option<String>,
    /// The BLAKE3 hash of its Hull without spans, if the run was asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hull_digest: Option<String>,
    /// Its scenarios, in the order in which they run.
    #[serde(default)]
    pub scenarios: Vec<ScenarioSummary>,
    /// The steps that did not hold: the first few of each signature.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub incidents: Vec<Incident>,
    /// How many more there were.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub omitted_incidents: usize,
    /// A shell command that runs this fixture again, if it did not pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reproduce: Option<String>,
}

/// What became of one path of a fixture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PathReport {
    /// The worst verdict of its steps.
    pub verdict: Verdict,
    /// How many steps ran.
    #[serde(default)]
    pub steps: usize,
    /// How many did not, because the path's world had parted from Core's or there was nothing to call.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub not_compared: usize,
    /// Why it ran nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How its backend failed to compile the program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compile_failure: Option<Failure>,
    /// The stage at fault, if that was a crash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blame: Option<Blame>,
    /// The bytes of a backend's outermost images, which hold the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code_size: Option<usize>,
    /// The gas that a backend used in all the steps that ran.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gas: Option<u64>,
    /// The fuel that Hull used in them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fuel: Option<u64>,
}

/// One scenario of a fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScenarioSummary {
    /// The name of its file.
    pub name: String,
    /// What kind of file that is.
    pub origin: ScenarioOrigin,
    /// How many steps it has.
    pub steps: usize,
    /// How many of them are not deployments.
    pub calls: usize,
}

/// Where a scenario is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScenarioOrigin {
    /// In the source's directives.
    Directives,
    /// In a vector of the Haskell compiler.
    Vector,
    /// In a `hull.scenario.v1` document.
    Scenario,
}

/// A step that did not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    /// The name of its scenario.
    pub scenario: String,
    /// Its place in the scenario, counted from 1.
    pub number: usize,
    /// The step.
    pub step: Step,
    /// Its calldata decoded through the ABI, where there is one that fits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    /// See [`Discrepancy::signature`].
    pub signature: String,
    /// The paths, what they observed, and the ruling.
    pub discrepancy: Discrepancy,
    /// Where each backend that is blamed first departs from Core. See [`Case::explain`](crate::Case::explain).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departures: Vec<Departure>,
    /// The step's trace on Core, if the run was asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace>,
}

impl Report {
    /// The name of the format.
    pub const SCHEMA: &str = "hull.report.v1";

    /// Reads a stored report. Keys that this release does not know are passed over.
    pub fn from_json(text: &str) -> Result<Self, String> {
        wire::read_versioned(text, Self::SCHEMA)
    }

    /// The verdict of the run. It is at best inconclusive if nothing ran, or if a fixture had no program or
    /// scenario to run; a path without code does not lower it.
    pub fn verdict(&self) -> Verdict {
        let counted = |fixture: &FixtureReport| match fixture.verdict {
            Verdict::Skipped if fixture.reason.is_some() => Verdict::Inconclusive,
            verdict => verdict,
        };
        match self.fixtures.iter().map(counted).max().unwrap_or_default() {
            Verdict::Skipped => Verdict::Inconclusive,
            verdict => verdict,
        }
    }
}

pub(crate) fn is_zero(count: &usize) -> bool {
    *count == 0
}
