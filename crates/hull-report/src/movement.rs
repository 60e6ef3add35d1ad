//! What moved in a fixture besides its verdicts. None of it fails a comparison.

use std::collections::{BTreeMap, BTreeSet};

use hull_parity::{FixtureReport, PathKind, PathReport};
use serde::Serialize;

use crate::text::grouped;

/// A fixture that both reports have, and that differs in more than its verdicts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Movement {
    /// Its name.
    pub fixture: String,
    /// Whether its Hull differs in more than spans.
    pub hull_changed: bool,
    /// The signatures that only the report has, of a fixture that had others before.
    pub new_signatures: Vec<String>,
    /// The figures that moved, by path.
    pub shifts: Vec<Shift>,
}

/// One figure of one path, in both reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shift {
    /// The path.
    pub path: PathKind,
    /// The figure.
    pub measure: Measure,
    /// Its value in the baseline.
    pub before: u64,
    /// Its value in the report.
    pub after: u64,
}

/// A figure that a report gives for a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// The steps that ran. It is compared where the path's verdict is the same.
    Steps,
    /// The bytes of code.
    CodeSize,
    /// The gas used. It is compared where the verdict and the count of steps are the same.
    Gas,
}

impl Measure {
    /// Its name in a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steps => "steps",
            Self::CodeSize => "code size",
            Self::Gas => "gas",
        }
    }

    pub(crate) fn of(self, path: &PathReport) -> Option<u64> {
        match self {
            // A report that gives no count reads as one of 0.
            Self::Steps => (path.steps > 0).then_some(path.steps as u64),
            Self::CodeSize => path.code_size.map(|size| size as u64),
            Self::Gas => path.gas,
        }
    }

    fn is_comparable(self, old: &PathReport, new: &PathReport) -> bool {
        match self {
            Self::Steps => old.verdict == new.verdict,
            Self::CodeSize => true,
            Self::Gas => (old.verdict, old.steps) == (new.verdict, new.steps),
        }
    }
}

impl Shift {
    /// The value before, the value after and the change, as a table shows them.
    ///
    /// ```
    /// use hull_report::{Measure, Shift};
    ///
    /// let shift = Shift { path: "yul".parse()?, measure: Measure::Gas, before: 40_000, after: 38_990 };
    /// assert_eq!(shift.cells(), ["40,000", "38,990", "-1,010 (-2.5%)"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self) -> [String; 3] {
        let (sign, by) = (if self.after < self.before { '-' } else { '+' }, self.after.abs_diff(self.before));
        let share = match 100.0 * by as f64 / self.before as f64 {
            percent if !percent.is_finite() => String::new(),
            percent if percent < 0.05 => " (<0.1%)".to_owned(),
            percent => format!(" ({sign}{percent:.1}%)"),
        };
        [
            grouped(self.before.into()),
            grouped(self.after.into()),
            format!("{sign}{}{share}", grouped(by.into())),
        ]
    }
}

impl Movement {
    pub(crate) fn between(old: &FixtureReport, new: &FixtureReport, totals: &mut Totals) -> Option<Self> {
        let mut shifts = Vec::new();
        for (&path, new) in &new.paths {
            let Some(old) = old.paths.get(&path) else { continue };
            for measure in [Measure::Steps, Measure::CodeSize, Measure::Gas] {
                if let (Some(before), Some(after)) = (measure.of(old), measure.of(new))
                    && measure.is_comparable(old, new)
                {
                    let shift = Shift { path, measure, before, after };
                    totals.add(shift);
                    shifts.extend((before != after).then_some(shift));
                }
            }
        }
        let digests = old.hull_digest.as_ref().zip(new.hull_digest.as_ref());
        let hull_changed = digests.is_some_and(|(old, new)| !old.eq_ignore_ascii_case(new));
        let [known, seen] =
            [old, new].map(|it| it.incidents.iter().map(|it| &it.signature).collect::<BTreeSet<_>>());
        let new_signatures: Vec<_> = seen
            .difference(&known)
            .filter(|_| !known.is_empty())
            .map(|&signature| signature.clone())
            .collect();
        (hull_changed || !shifts.is_empty() || !new_signatures.is_empty()).then(|| Self {
            fixture: new.name.clone(),
            hull_changed,
            new_signatures,
            shifts,
        })
    }

    /// What changed other than figures, a phrase for each.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let hull = self.hull_changed.then(|| "its Hull changed".to_owned());
        hull.into_iter()
            .chain(self.new_signatures.iter().map(|signature| format!("new signature {signature}")))
    }
}

/// Code size and gas, summed by path.
#[derive(Default)]
pub(crate) struct Totals(BTreeMap<(PathKind, Measure), Shift>);

impl Totals {
    fn add(&mut self, shift: Shift) {
        let total =
            self.0.entry((shift.path, shift.measure)).or_insert(Shift { before: 0, after: 0, ..shift });
        total.before = total.before.saturating_add(shift.before);
        total.after = total.after.saturating_add(shift.after);
    }

    pub(crate) fn moved(self) -> Vec<Shift> {
        self.0
            .into_values()
            .filter(|total| total.measure != Measure::Steps && total.before != total.after)
            .collect()
    }
}
