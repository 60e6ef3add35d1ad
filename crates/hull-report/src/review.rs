//! A report with what it was held to.

use hull_parity::{Report, Verdict};
use serde::Serialize;

use crate::{Diff, Inventory};

/// A run, and how it stands to a baseline and an inventory. As JSON it is still a `hull.report.v1`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Review {
    /// The run.
    #[serde(flatten)]
    pub report: Report,
    /// How it differs from a baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
    /// What it lacks of a pinned revision.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inventory: Option<Inventory>,
}

impl Review {
    /// The verdict of the whole. A baseline excuses the failures that it lists, but no gap in the inventory.
    pub fn verdict(&self) -> Verdict {
        let run = self.diff.as_ref().map_or_else(|| self.report.verdict(), |diff| diff.verdict);
        self.inventory.iter().map(Inventory::verdict).fold(run, Verdict::max)
    }

    /// The same review with no trace in its incidents.
    pub fn without_traces(mut self) -> Self {
        let incidents = self.report.fixtures.iter_mut().flat_map(|fixture| &mut fixture.incidents);
        incidents.for_each(|incident| incident.trace = None);
        self
    }
}
