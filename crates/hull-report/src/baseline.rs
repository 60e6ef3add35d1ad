//! Stored reports, and the part of one that a run answers to.

use std::collections::BTreeSet;
use std::path::Path;

use hull_artifact::{FileError, read_text};
use hull_parity::{PathKind, Report, Verdict};

/// Reads a stored `hull.report.v1`. It needs only names, verdicts and paths, and no name may stand twice.
pub fn read_report(path: &Path) -> Result<Report, FileError> {
    let report = Report::from_json(&read_text(path)?).map_err(|cause| FileError::content(path, cause))?;
    let mut names = BTreeSet::new();
    if let Some(repeated) = report.fixtures.iter().find(|fixture| !names.insert(&fixture.name)) {
        return Err(FileError::content(
            path,
            format_args!("the fixture `{}` is listed twice", repeated.name),
        ));
    }
    Ok(report)
}

/// An earlier report, to which a later one is held.
#[derive(Clone, Debug)]
pub struct Baseline(pub(crate) Report);

impl From<Report> for Baseline {
    fn from(report: Report) -> Self {
        Self(report)
    }
}

impl Baseline {
    /// Forgets the fixtures that a run left out on purpose, so that they do not count as vanished.
    pub fn retain_fixtures(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.fixtures.retain(|fixture| keep(&fixture.name));
    }

    /// Forgets every path but `paths`, and whatever verdict a fixture had from the others.
    pub fn retain_paths(&mut self, paths: &[PathKind]) {
        for fixture in &mut self.0.fixtures {
            let is_from_a_path = fixture.paths.values().any(|path| path.verdict == fixture.verdict);
            fixture.paths.retain(|path, _| paths.contains(path));
            if is_from_a_path {
                let worst = fixture.paths.values().map(|path| path.verdict).max();
                // With no path left, a pass is still owed and a failure excuses nothing.
                fixture.verdict = worst.unwrap_or(Verdict::Pass);
            }
        }
    }

    /// The names of the fixtures that failed or ended in an error.
    pub fn failures(&self) -> BTreeSet<String> {
        let failed = self.0.fixtures.iter().filter(|fixture| fixture.verdict >= Verdict::Fail);
        failed.map(|fixture| fixture.name.clone()).collect()
    }
}
