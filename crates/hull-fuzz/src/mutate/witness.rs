//! A scenario that shows a failure.

use hull_parity::{Discrepancy, Lockstep, Ruling, RunOptions, Scenario, Step, Subject};

/// A scenario whose last step fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// It starts from a fresh world.
    pub scenario: Scenario,
    /// How its last step fails.
    pub discrepancy: Discrepancy,
    /// What that step runs: `constructor`, a method's signature or, without an ABI, its selector.
    pub method: Option<String>,
}

/// What tells the failures of one fixture apart: the method, and the [`Discrepancy::signature`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Symptom(Option<String>, String);

impl Symptom {
    pub(super) fn new(method: Option<String>, discrepancy: &Discrepancy) -> Self {
        Self(method, discrepancy.signature())
    }
}

pub(super) fn is_failure(discrepancy: &Discrepancy) -> bool {
    matches!(discrepancy.ruling, Ruling::Blamed(_))
}

impl Witness {
    /// One for each way in which the last step of `scenario` fails.
    pub(super) fn replay(
        subject: &Subject,
        scenario: &Scenario,
        method: Option<String>,
        options: &RunOptions,
    ) -> Vec<Self> {
        let mut lockstep = Lockstep::new(subject, scenario, options);
        let mut last = Vec::new();
        for step in &scenario.steps {
            last = lockstep.step(step).unwrap_or_default();
        }
        let failures = last.into_iter().filter(is_failure);
        failures
            .map(|discrepancy| Self { scenario: scenario.clone(), discrepancy, method: method.clone() })
            .collect()
    }

    pub(super) fn last_step(&self) -> &Step {
        self.scenario.steps.last().expect("a witness has a failing step")
    }

    pub(super) fn symptom(&self) -> Symptom {
        Symptom::new(self.method.clone(), &self.discrepancy)
    }
}
