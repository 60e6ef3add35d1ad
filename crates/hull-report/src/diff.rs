//! What changed between two reports: the `hull.diff.v1` document.

use std::collections::{BTreeMap, BTreeSet};

use hull_parity::{FixtureReport, PathKind, Report, Ruling, Verdict};
use serde::Serialize;

use crate::movement::Totals;
use crate::text::{counted, path_names, shorten};
use crate::{Baseline, Movement, Shift};

/// The most characters of a cause.
const LONGEST_CAUSE: usize = 200;

/// A report held to a baseline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diff {
    schema: &'static str,
    /// `fail` if a verdict is worse than before. What the baseline does not list counts as it would without
    /// one, and so do an `error` and a run in which nothing ran.
    pub verdict: Verdict,
    /// How many fixtures both reports have.
    pub compared: usize,
    /// The compiler revisions that the baseline names.
    pub commits_before: BTreeSet<String>,
    /// Those that the report names.
    pub commits_after: BTreeSet<String>,
    /// The verdicts that changed, in the order of [`Change`] and then by name.
    pub transitions: Vec<Transition>,
    /// The fixtures whose Hull, steps, code size or gas moved, by name.
    pub movements: Vec<Movement>,
    /// Each backend's code size and gas over the fixtures that can be compared, where the sum moved.
    pub totals: Vec<Shift>,
}

/// How a verdict changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// It is worse. From best to worst, verdicts are `pass`, `inconclusive`, `skipped`, `fail` and `error`.
    Broke,
    /// Only the baseline has it.
    Vanished,
    /// The baseline does not have it.
    Appeared,
    /// It is now `pass`.
    Fixed,
    /// It is no worse, and still not `pass`.
    Changed,
}

/// Paths of one fixture whose verdict changed in the same way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Transition {
    /// How.
    pub change: Change,
    /// Whether it fails the comparison.
    pub worse: bool,
    /// The fixture's name.
    pub fixture: String,
    /// Empty for the fixture as a whole.
    pub paths: Vec<PathKind>,
    /// The baseline's verdict.
    pub before: Option<Verdict>,
    /// The report's.
    pub after: Option<Verdict>,
    /// One line on why it does not pass, if the report says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

impl Diff {
    /// Compares fixtures by name, and each of their paths. A figure that either side lacks is not compared.
    pub fn between(baseline: &Baseline, report: &Report) -> Self {
        let mut pairs: BTreeMap<&str, [Option<&FixtureReport>; 2]> = BTreeMap::new();
        for (side, report) in [&baseline.0, report].into_iter().enumerate() {
            for fixture in &report.fixtures {
                pairs.entry(&fixture.name).or_default()[side] = Some(fixture);
            }
        }
        let (mut transitions, mut movements, mut totals) = (Vec::new(), Vec::new(), Totals::default());
        let mut compared = 0;
        for (name, [old, new]) in pairs {
            if let (Some(old), Some(new)) = (old, new) {
                compared += 1;
                transitions.extend(compare(old, new));
                movements.extend(Movement::between(old, new, &mut totals));
            } else {
                transitions.extend(Transition::whole(name, old, new));
            }
        }
        transitions.sort_by_key(|transition| transition.change);
        Self {
            schema: "hull.diff.v1",
            verdict: judge(&transitions, report),
            compared,
            commits_before: commits(&baseline.0),
            commits_after: commits(report),
            transitions,
            movements,
            totals: totals.moved(),
        }
    }

    /// The transitions of each kind that has any.
    pub fn sections(&self) -> impl Iterator<Item = (Change, &[Transition])> {
        self.transitions.chunk_by(|a, b| a.change == b.change).map(|section| (section[0].change, section))
    }

    /// The verdict in words.
    pub fn headline(&self) -> &'static str {
        match self.verdict {
            Verdict::Pass => "No worse than the baseline",
            Verdict::Skipped | Verdict::Inconclusive => "No worse than the baseline, but inconclusive",
            Verdict::Fail => "Worse than the baseline",
            Verdict::Error => "A fixture ended in an error",
        }
    }

    /// How many fixtures changed in each way: `45 fixtures compared: 1 broke, 2 fixed, 7 moved`.
    pub fn summary(&self) -> String {
        let fixtures = |section: &[Transition]| section.chunk_by(|a, b| a.fixture == b.fixture).count();
        let mut counts: Vec<_> = self
            .sections()
            .map(|(change, section)| format!("{} {}", fixtures(section), change.title().to_lowercase()))
            .collect();
        if !self.movements.is_empty() {
            counts.push(format!("{} moved", self.movements.len()));
        }
        let counts = if counts.is_empty() { "no change".to_owned() } else { counts.join(", ") };
        format!("{} compared: {counts}", counted(self.compared, "fixture"))
    }

    /// Such as `a9b70c2 → unknown`, if both reports name their compilers and they differ.
    pub fn compilers(&self) -> Option<String> {
        let (before, after) = (short_commits(&self.commits_before), short_commits(&self.commits_after));
        (!before.is_empty() && !after.is_empty() && before != after).then(|| format!("{before} → {after}"))
    }

    /// Whether both reports have fixtures and share none, as when they were run on different folders.
    pub fn is_disjoint(&self) -> bool {
        let has = |change| self.transitions.iter().any(|transition| transition.change == change);
        self.compared == 0 && has(Change::Vanished) && has(Change::Appeared)
    }
}

impl Change {
    /// The heading of its section.
    pub fn title(self) -> &'static str {
        match self {
            Self::Broke => "Broke",
            Self::Vanished => "Vanished",
            Self::Appeared => "Appeared",
            Self::Fixed => "Fixed",
            Self::Changed => "Changed",
        }
    }
}

impl Transition {
    /// Its paths between commas, or `all`.
    pub fn scope(&self) -> String {
        if self.paths.is_empty() { "all".to_owned() } else { path_names(&self.paths) }
    }

    /// The verdicts before and after, or `absent`.
    pub fn words(&self) -> [String; 2] {
        [self.before, self.after].map(|verdict| verdict.map_or("absent".to_owned(), |it| it.to_string()))
    }

    fn new(fixture: &str, before: Option<Verdict>, after: Option<Verdict>) -> Option<Self> {
        let (change, worse) = match (before, after) {
            _ if before == after => return None,
            (_, None) => (Change::Vanished, true),
            (None, Some(after)) => (Change::Appeared, after >= Verdict::Fail),
            (Some(before), Some(after)) if badness(after) > badness(before) => (Change::Broke, true),
            (_, Some(Verdict::Pass)) => (Change::Fixed, false),
            _ => (Change::Changed, false),
        };
        Some(Self {
            change,
            worse,
            fixture: fixture.to_owned(),
            paths: Vec::new(),
            before,
            after,
            cause: None,
        })
    }

    fn whole(name: &str, old: Option<&FixtureReport>, new: Option<&FixtureReport>) -> Option<Self> {
        let transition = Self::new(name, old.map(|old| old.verdict), new.map(|new| new.verdict))?;
        let worst_path = |new: &FixtureReport| {
            new.paths.iter().find(|(_, path)| path.verdict == new.verdict).map(|(&path, _)| path)
        };
        Some(Self { cause: new.and_then(|new| cause(new, worst_path(new))), ..transition })
    }
}

/// A program that no longer compiles is checked less than one that is inconclusive.
fn badness(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Pass => 0,
        Verdict::Inconclusive => 1,
        Verdict::Skipped => 2,
        Verdict::Fail => 3,
        Verdict::Error => 4,
    }
}

fn compare(old: &FixtureReport, new: &FixtureReport) -> Vec<Transition> {
    let mut transitions: Vec<Transition> = Vec::new();
    for &path in old.paths.keys().chain(new.paths.keys()).collect::<BTreeSet<_>>() {
        let [before, after] = [old, new].map(|fixture| fixture.paths.get(&path).map(|path| path.verdict));
        let is_news = match (before, after) {
            (None, Some(after)) => after != Verdict::Skipped && !vouches_for(old, after),
            (Some(before), None) => before != Verdict::Skipped && !new.paths.is_empty(),
            _ => true,
        };
        if !is_news {
            continue;
        }
        let cause = cause(new, Some(path)).filter(|_| after.is_some());
        match transitions.iter_mut().find(|it| (it.before, it.after, &it.cause) == (before, after, &cause)) {
            Some(alike) => alike.paths.push(path),
            None => transitions.extend(Transition::new(&new.name, before, after).map(|it| Transition {
                paths: vec![path],
                cause,
                ..it
            })),
        }
    }
    // The fixture's own verdict is news only where its paths do not account for it.
    let explained =
        |whole: &Transition| transitions.iter().any(|it| it.after == whole.after || it.worse || !whole.worse);
    let whole = Transition::whole(&new.name, Some(old), Some(new)).filter(|whole| !explained(whole));
    transitions.extend(whole);
    transitions
}

/// A report written by hand may give a fixture's verdict without the path that it comes from. That then
/// covers any unlisted path that is no worse.
fn vouches_for(old: &FixtureReport, verdict: Verdict) -> bool {
    old.paths.values().all(|path| path.verdict != old.verdict) && badness(verdict) <= badness(old.verdict)
}

/// One line on why a path of `fixture`, or the fixture itself, does not pass.
pub(crate) fn cause(fixture: &FixtureReport, path: Option<PathKind>) -> Option<String> {
    let result = path.and_then(|path| fixture.paths.get(&path));
    let verdict = result.map_or(fixture.verdict, |result| result.verdict);
    if verdict == Verdict::Pass {
        return None;
    }
    let incident = fixture.incidents.iter().find(|incident| {
        incident.discrepancy.ruling.verdict() == verdict
            && incident.discrepancy.mismatches.iter().any(|mismatch| Some(mismatch.path) == path)
    });
    let described = incident.map(|incident| {
        let label = incident.step.label.as_ref().map(|label| format!(" ({})", shorten(label, 60)));
        let ruling = match incident.discrepancy.ruling {
            Ruling::Blamed(blame) => format!("blame: {blame}"),
            Ruling::Excused(excuse) => excuse.to_string(),
        };
        format!("{} step {}{}; {ruling}", incident.scenario, incident.number, label.unwrap_or_default())
    });
    let reason = result.and_then(|result| result.reason.as_deref()).or(fixture.reason.as_deref());
    Some(shorten(described.as_deref().or(reason.and_then(|reason| reason.lines().next()))?, LONGEST_CAUSE))
}

fn judge(transitions: &[Transition], report: &Report) -> Verdict {
    let verdicts = report
        .fixtures
        .iter()
        .flat_map(|fixture| fixture.paths.values().map(|path| path.verdict).chain([fixture.verdict]));
    let is_new_doubt = |it: &Transition| it.change == Change::Appeared && it.after != Some(Verdict::Pass);
    match verdicts.max().unwrap_or_default() {
        Verdict::Error => Verdict::Error,
        _ if transitions.iter().any(|transition| transition.worse) => Verdict::Fail,
        Verdict::Skipped => Verdict::Inconclusive,
        _ if transitions.iter().any(is_new_doubt) => Verdict::Inconclusive,
        _ => Verdict::Pass,
    }
}

pub(crate) fn commits(report: &Report) -> BTreeSet<String> {
    report
        .fixtures
        .iter()
        .filter_map(|fixture| Some(fixture.upstream_commit.as_ref()?.to_lowercase()))
        .collect()
}

pub(crate) fn short_commits(commits: &BTreeSet<String>) -> String {
    commits.iter().map(|commit| commit.chars().take(7).collect()).collect::<Vec<String>>().join(", ")
}
