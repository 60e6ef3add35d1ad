//! The upstream revisions in `upstream-pin/`, which are built into the library.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::digest::Digest;

/// The `upstreamCommit` of output from a driver whose revision nobody stated and no pin recognises.
pub const UNKNOWN_COMMIT: &str = "unknown";

/// The fewest hex digits that name a commit.
pub(crate) const SHORT_COMMIT: usize = 7;

static PINS: LazyLock<Vec<Pin>> = LazyLock::new(|| {
    [include_str!("../upstream-pin/2a745e12/pin.json"), include_str!("../upstream-pin/a9b70c2/pin.json")]
        .map(|pin| serde_json::from_str(pin).expect("a test reads every pin"))
        .into()
});

/// A revision of solcore-rs that `hull` knows.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pin {
    /// Its folder in `upstream-pin/`: the commit, abbreviated.
    pub name: String,
    /// As many digits of the commit as are known.
    pub commit: String,
    /// The commit of Sonatina that it builds with.
    pub sonatina: String,
    /// The digest of what its stock driver makes of `upstream-pin/probe.solc`, if one has been run.
    pub(crate) driver_fingerprint: Option<Digest>,
    /// Whether its driver is known to move every loop's init in front of the loop, where none can be lost.
    #[serde(default)]
    pub(crate) hoists_loop_inits: bool,
    /// The fixtures in its `tests/e2e`, with the calls that each makes after deploying.
    pub fixtures: BTreeMap<String, usize>,
}

/// A fixture of which a run did less than a pin's inventory lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shortfall {
    pub fixture: String,
    /// The calls in the inventory.
    pub expected: usize,
    /// The calls in the run, if it had the fixture at all.
    pub found: Option<usize>,
}

impl Pin {
    /// Every pinned revision.
    pub fn all() -> &'static [Self] {
        &PINS
    }

    /// The pin of a commit that is given by seven or more hex digits.
    pub fn find(commit: &str) -> Option<&'static Self> {
        let commit = commit.to_ascii_lowercase();
        let agrees = |pin: &&Self| pin.commit.starts_with(&commit) || commit.starts_with(&pin.commit);
        Self::all().iter().find(agrees).filter(|_| is_commit(&commit))
    }

    /// Holds a run to the inventory. `run` gives each fixture's name, and how many calls its source's
    /// directives make, deployments aside. A name may have folders in front, and extra fixtures are allowed.
    ///
    /// ```
    /// let pin = hull_artifact::Pin::find("a9b70c2").expect("a pinned revision");
    /// let missing = pin.shortfalls([("e2e/00answer", 1), ("e2e/01id", 0)]);
    /// assert_eq!(missing.len(), 44);
    /// assert_eq!(missing[0].to_string(), "01id: 0 of its 1 calls were found");
    /// ```
    pub fn shortfalls<'a>(&self, run: impl IntoIterator<Item = (&'a str, usize)>) -> Vec<Shortfall> {
        let mut calls = BTreeMap::new();
        for (name, count) in run {
            let most = calls.entry(name.rsplit('/').next().unwrap_or(name)).or_insert(count);
            *most = count.max(*most);
        }
        let compared = self.fixtures.iter().map(|(fixture, &expected)| Shortfall {
            fixture: fixture.clone(),
            expected,
            found: calls.get(fixture.as_str()).copied(),
        });
        compared.filter(|it| it.found.is_none_or(|found| found < it.expected)).collect()
    }
}

pub(crate) fn is_commit(text: &str) -> bool {
    (SHORT_COMMIT..=40).contains(&text.len()) && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fixture, expected, found } = self;
        match found {
            None => write!(f, "{fixture}: the fixture is missing"),
            Some(found) => write!(f, "{fixture}: {found} of its {expected} calls were found"),
        }
    }
}
