//! The rules that turn one step's observations into discrepancies.

use std::collections::BTreeMap;

use hull_artifact::Backend;

use super::evidence::Explanation;
use super::{Against, Blame, Discrepancy, Evidence, Excuse, Field, Mismatch, Ruling, Trial};
use crate::lockstep::{Lane, Lanes};
use crate::{BytecodePath, Expectation, Observation, Outcome, PathKind};

/// The mismatches of one step, by ruling.
#[derive(Default)]
struct Docket(BTreeMap<Ruling, Vec<Mismatch>>);

impl Docket {
    fn add(&mut self, ruling: Ruling, mismatch: Mismatch) {
        self.0.entry(ruling).or_default().push(mismatch);
    }

    fn close(self) -> Vec<Discrepancy> {
        let discrepancies = self.0.into_iter().map(|(ruling, mut mismatches)| {
            mismatches.sort_by_key(|mismatch| mismatch.path);
            Discrepancy { ruling, mismatches }
        });
        discrepancies.collect()
    }
}

impl Mismatch {
    fn new(path: PathKind, against: Against, expected: Expectation, observed: &Observation) -> Self {
        let fields = expected.missed(observed).collect();
        Self { path, against, fields, expected, observed: observed.clone() }
    }

    fn between(path: PathKind, against: Against, expected: &Observation, observed: &Observation) -> Self {
        Self::new(path, against, Expectation::exactly(expected).unwrap_or_default(), observed)
    }
}

/// A backend that differs from Core, and what the evidence made of that.
struct Departure<'a> {
    backend: Backend,
    lane: &'a Lane<BytecodePath>,
    explanation: Explanation,
}

const UNFINISHED: Ruling = Ruling::Excused(Excuse::OutOfFuel);
const BEFORE_HULL: Ruling = Ruling::Blamed(Blame::BeforeHull);

impl Trial<'_> {
    /// Judges the step that `lanes` have run and not yet committed.
    pub(crate) fn judge(&self, lanes: &Lanes, evidence: &mut Evidence) -> Vec<Discrepancy> {
        let mut docket = Docket::default();
        let core = &lanes.core.seen;
        let mut with_core = vec![(PathKind::Core, core)];
        if let Some(Lane { kind, seen, live: true, .. }) = &lanes.reference {
            if seen.agrees(core) && seen.cost == core.cost {
                with_core.push((*kind, seen));
            } else {
                self.judge_reference(core, seen, &mut docket);
            }
        }
        let backends = lanes.backends.iter().filter(|(_, lane)| lane.live);
        if core.status == Outcome::OutOfFuel {
            with_core.into_iter().for_each(|(path, seen)| docket.add(UNFINISHED, self.miss(path, seen)));
            self.judge_without_core(&Vec::from_iter(backends), &mut docket);
            return docket.close();
        }
        let mut departures = Vec::new();
        for (backend, lane) in backends {
            let expected = lanes.expected_of(lane, self.action);
            if lane.seen.agrees(&expected) {
                with_core.push((lane.kind, &lane.seen));
            } else {
                let explanation = evidence.explain(self, *backend, lane, &expected);
                departures.push(Departure { backend: *backend, lane, explanation });
            }
        }
        let excuse = self.excuse_for_core(core, &departures, evidence);
        let some_agree = with_core.iter().any(|(path, _)| matches!(path, PathKind::Backend(_)));
        for (path, seen) in with_core.into_iter().filter(|(_, seen)| !self.expect.is_met(seen)) {
            docket.add(excuse.map_or(BEFORE_HULL, Ruling::Excused), self.miss(path, seen));
        }
        let hull_is_wrong = excuse.is_none() && !self.expect.is_met(core);
        for Departure { backend, lane, explanation } in &departures {
            let against_core = |expected| Mismatch::between(lane.kind, Against::Core, expected, &lane.seen);
            match explanation {
                Explanation::Excused(excuse)
                    if hull_is_wrong && !excuse.is_resource() && !self.expect.is_met(&lane.seen) =>
                {
                    docket.add(BEFORE_HULL, self.miss(lane.kind, &lane.seen));
                }
                Explanation::Excused(excuse) => {
                    let expected = lanes.expected_of(lane, self.action);
                    docket.add(
                        Ruling::Excused(*excuse),
                        Mismatch::between(lane.kind, Against::Core, &expected, &lane.seen),
                    );
                }
                Explanation::Wrong { expected, fields } => {
                    let mismatch = Mismatch { fields: fields.clone(), ..against_core(expected) };
                    docket.add(Ruling::Blamed(blame(*backend, &departures, some_agree)), mismatch);
                }
            }
        }
        docket.close()
    }

    fn miss(&self, path: PathKind, seen: &Observation) -> Mismatch {
        let mut mismatch = Mismatch::new(path, Against::Expectation, self.expect.clone(), seen);
        if seen.status == Outcome::OutOfFuel {
            mismatch.fields.retain(|&field| field == Field::Status);
        }
        mismatch
    }

    fn judge_reference(&self, core: &Observation, reference: &Observation, docket: &mut Docket) {
        // The two hold their stacks differently, so they meet this tool's limits at different points.
        let met_limit = |seen: &Observation| seen.status == Outcome::OutOfFuel && !seen.is_suspended();
        if met_limit(core) || met_limit(reference) {
            return docket.add(UNFINISHED, self.miss(PathKind::Reference, reference));
        }
        let bug = Ruling::Blamed(Blame::Tool);
        docket
            .add(bug, Mismatch::between(PathKind::Core, Against::Reference(reference.cost), reference, core));
        docket.add(bug, Mismatch::between(PathKind::Reference, Against::Core, core, reference));
    }

    /// With no result from Core, a backend can fail only by finishing unhindered and missing the expectation.
    fn judge_without_core(&self, backends: &[&(Backend, Lane<BytecodePath>)], docket: &mut Docket) {
        let misses =
            |lane: &Lane<BytecodePath>| !self.expect.is_met(&lane.seen) && !self.shortage(lane).any();
        let wrong: Vec<_> =
            backends.iter().filter(|(_, lane)| misses(lane)).map(|(backend, _)| *backend).collect();
        // Independent backends that agree with each other most likely do what the Hull says.
        let unanimous = wrong.len() == backends.len()
            && wrong.len() > 1
            && wrong.contains(&Backend::Yul)
            && backends.windows(2).all(|pair| pair[0].1.seen.agrees(&pair[1].1.seen));
        for (backend, lane) in backends {
            let ruling = match wrong.contains(backend) {
                true if unanimous => BEFORE_HULL,
                true => Ruling::Blamed(Blame::among(*backend, &wrong)),
                false => UNFINISHED,
            };
            docket.add(ruling, self.miss(lane.kind, &lane.seen));
        }
    }

    /// Core's own miss is excused only if the expectation is one that a run of this Hull can meet.
    fn excuse_for_core(
        &self,
        core: &Observation,
        departures: &[Departure<'_>],
        evidence: &mut Evidence,
    ) -> Option<Excuse> {
        if self.expect.is_met(core) {
            return None;
        }
        let by_backend = departures.iter().find_map(|departure| match departure.explanation {
            Explanation::Excused(excuse) if self.expect.is_met(&departure.lane.seen) => Some(excuse),
            _ => None,
        });
        by_backend.or_else(|| evidence.meet_expectation(self))
    }
}

fn blame(backend: Backend, departures: &[Departure<'_>], some_agree: bool) -> Blame {
    let is_wrong = |departure: &&Departure<'_>| matches!(departure.explanation, Explanation::Wrong { .. });
    let wrong: Vec<Backend> = departures.iter().filter(is_wrong).map(|departure| departure.backend).collect();
    let all_wrong = !some_agree && wrong.len() == departures.len();
    let alike = departures.windows(2).all(|pair| pair[0].lane.seen.agrees(&pair[1].lane.seen));
    if all_wrong && alike && wrong.len() > 1 && wrong.contains(&Backend::Yul) {
        Blame::EveryBackend
    } else {
        Blame::among(backend, &wrong)
    }
}
