//! A run held to the fixtures and calls of a pinned revision.

use hull_artifact::{Pin, Shortfall};
use hull_parity::{FixtureReport, Report, ScenarioOrigin, Verdict};
use serde::Serialize;

use crate::text::counted;

/// What a run lacks of a pinned revision's `tests/e2e`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inventory {
    /// The pin's name.
    pub revision: String,
    /// How many fixtures the pin lists.
    pub fixtures: usize,
    /// How many calls they make.
    pub calls: usize,
    /// The fixtures that are missing, or lack calls.
    pub shortfalls: Vec<Shortfall>,
}

impl Inventory {
    /// Counts the calls that upstream's own files hold. Those of a `*.scenario.json` make up for none.
    ///
    /// ```
    /// let pin = hull_artifact::Pin::find("a9b70c2").expect("a pinned revision");
    /// let inventory = hull_report::Inventory::take(pin, &Default::default());
    /// assert_eq!(inventory.shortfalls[0].to_string(), "00answer: the fixture is missing");
    /// ```
    pub fn take(pin: &Pin, report: &Report) -> Self {
        let calls = |fixture: &FixtureReport| {
            let directives = fixture.scenarios.iter().filter(|it| it.origin == ScenarioOrigin::Directives);
            directives.map(|scenario| scenario.calls).sum()
        };
        Self {
            revision: pin.name.clone(),
            fixtures: pin.fixtures.len(),
            calls: pin.fixtures.values().sum(),
            shortfalls: pin.shortfalls(report.fixtures.iter().map(|it| (it.name.as_str(), calls(it)))),
        }
    }

    /// `fail` if anything is missing.
    pub fn verdict(&self) -> Verdict {
        if self.shortfalls.is_empty() { Verdict::Pass } else { Verdict::Fail }
    }

    /// The result in one line.
    pub fn summary(&self) -> String {
        let (fixtures, calls) = (counted(self.fixtures, "fixture"), counted(self.calls, "call"));
        let revision = &self.revision;
        match self.shortfalls.len() {
            0 => format!("The inventory of {revision} is complete: {fixtures}, {calls}"),
            short => format!("The inventory of {revision} is incomplete in {short} of its {fixtures}"),
        }
    }
}
