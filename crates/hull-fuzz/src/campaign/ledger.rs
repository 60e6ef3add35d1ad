//! What a campaign has done, kept on disk so that it can go on after a kill.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hull_artifact::{FileError, read_json};
use serde::{Deserialize, Serialize};

use super::FuzzOptions;
use super::symptom::Symptom;
use super::trial::Trial;
use crate::generate::Steering;
use crate::source::Features;
use crate::{FaultKind, Finding, Signature};

const MAX_REFUSAL_KINDS: usize = 100;

/// What came of a campaign's programs. Each is in one of the five classes, the first that fits:
/// wrong code, crash, rejection, limit, agreement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub programs: u64,
    /// A path did not do what the program says.
    pub wrong_code: u64,
    /// A stage crashed or hung.
    pub crash: u64,
    /// The frontend refused it, or every backend did.
    pub rejection: u64,
    /// Its code was too large to deploy, time ran out, or a difference was excused.
    pub limit: u64,
    /// Every path that had code did what the program says.
    pub agreement: u64,
    /// How many the frontend turned into Hull.
    pub accepted: u64,
    /// How many each backend built.
    pub built: BTreeMap<String, u64>,
    /// How often each refusal was given, by stage and message.
    pub refusals: BTreeMap<String, u64>,
    /// Transactions compared on all paths, without those of reductions.
    pub executions: u64,
    pub reductions: u64,
    pub seconds: f64,
}

/// A fault that the campaign has met.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Met {
    pub(super) signature: Signature,
    /// The features that name it, unless its program was not reduced far enough to tell.
    causes: Option<Features>,
    pub(super) sightings: u64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum Schema {
    #[default]
    #[serde(rename = "hull.campaign.v1")]
    V1,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Ledger {
    schema: Schema,
    /// The tools and the version of `hull`. With others the same programs are worth trying again.
    tools: String,
    /// How many of the shard's cases have been begun, and which of those have not ended.
    begun: u64,
    unfinished: BTreeSet<u64>,
    pub(super) counts: Counts,
    pub(super) met: Vec<Met>,
    /// The seconds that all threads spent trying programs, and reducing them.
    pub(super) trying: f64,
    pub(super) reducing: f64,
    /// The cases that an earlier run left unfinished, and that this one has not begun again.
    #[serde(skip)]
    left_over: BTreeSet<u64>,
}

impl Ledger {
    pub(super) fn path(folder: &Path, options: &FuzzOptions) -> PathBuf {
        folder.join(format!(
            "campaign-{}-{}.json",
            options.seed,
            options.shard.to_string().replace('/', "-of-")
        ))
    }

    /// The ledger at `path` if these tools made it, or else an empty one. A fault whose finding
    /// has been deleted is forgotten, so that it is saved again.
    pub(super) fn open(path: &Path, tools: String, saved: &[Finding]) -> Result<Self, FileError> {
        let earlier = path.exists().then(|| read_json::<Self>(path)).transpose()?;
        let mut ledger =
            earlier.filter(|earlier| earlier.tools == tools).unwrap_or(Self { tools, ..Self::default() });
        ledger.met.retain(|met| saved.iter().any(|finding| finding.record.signature == met.signature));
        ledger.left_over.clone_from(&ledger.unfinished);
        Ok(ledger)
    }

    /// The next of the shard's cases to try.
    pub(super) fn begin(&mut self) -> u64 {
        self.left_over.pop_first().unwrap_or_else(|| {
            self.unfinished.insert(self.begun);
            self.begun += 1;
            self.begun - 1
        })
    }

    pub(super) fn finish(&mut self, nth: u64, trial: &Trial) {
        self.unfinished.remove(&nth);
        let counts = &mut self.counts;
        counts.programs += 1;
        counts.accepted += u64::from(trial.accepted);
        counts.executions += trial.executions;
        *match &trial.sightings[..] {
            all if all.iter().any(|seen| matches!(seen.symptom, Symptom::Wrong(_))) => &mut counts.wrong_code,
            [_, ..] => &mut counts.crash,
            [] if trial.built.is_empty() && !trial.refusals.is_empty() => &mut counts.rejection,
            [] if trial.limited => &mut counts.limit,
            [] => &mut counts.agreement,
        } += 1;
        trial.built.iter().for_each(|backend| *counts.built.entry(backend.to_string()).or_default() += 1);
        for refusal in &trial.refusals {
            if counts.refusals.len() < MAX_REFUSAL_KINDS || counts.refusals.contains_key(refusal) {
                *counts.refusals.entry(refusal.clone()).or_default() += 1;
            }
        }
    }

    pub(super) fn has_met(&self, signature: &Signature) -> bool {
        self.met.iter().any(|met| met.signature == *signature)
    }

    /// Counts a sighting, and says whether it is the fault's first.
    pub(super) fn meet(&mut self, signature: &Signature, causes: Option<Features>) -> bool {
        if let Some(met) = self.met.iter_mut().find(|met| met.signature == *signature) {
            met.sightings += 1;
            return false;
        }
        self.met.push(Met { signature: signature.clone(), causes, sightings: 1 });
        true
    }

    /// The causes of the wrong code already met in this symptom's stage.
    fn alike(&self, symptom: &Symptom) -> impl Iterator<Item = Features> {
        let stage = symptom.stage();
        self.met
            .iter()
            .filter(move |met| met.signature.kind == FaultKind::WrongCode && met.signature.stage == stage)
            .filter_map(|met| met.causes)
    }

    /// Whether a fault already met could be the one in a program with these features.
    pub(super) fn may_explain(&self, symptom: &Symptom, features: Features) -> bool {
        self.alike(symptom).any(|causes| causes.without(features).is_empty())
    }

    pub(super) fn suspects(&self, symptom: &Symptom) -> Features {
        self.alike(symptom).filter_map(|causes| causes.iter().next()).collect()
    }

    /// Each fault counts against its most particular cause.
    pub(super) fn steering(&self) -> Steering {
        let mut steering = Steering::default();
        for met in &self.met {
            if let Some(feature) = met.causes.and_then(|causes| causes.iter().next()) {
                *steering.0.entry(feature).or_default() += met.sightings - 1;
            }
        }
        steering
    }
}
