//! What is done about a sighting: it is counted, or reduced and saved.

use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use hull_artifact::{Backend, FileError, write_atomic};
use hull_parity::Scenario;
use rustc_hash::FxHashMap;

use super::bug_report::{REPORT_FILE, SCENARIO_FILE, bug_report, summary};
use super::directives::directives;
use super::symptom::Symptom;
use super::trial::{Build, Evidence, Sighting};
use super::{Campaign, Event};
use crate::shrink::{Goal, isolate, shrink};
use crate::source::{Features, Program};
use crate::{Record, Signature};

const MAX_REDUCTION_TIME: Duration = Duration::from_secs(120);
/// Below this many lines, a program with the signature of a fault already met is taken to show it.
const RECOGNISABLE_LINES: usize = 22;
/// The detail of wrong code whose reduction was cut short, so that its features say little.
const UNREDUCED: &str = "not fully reduced";

/// All that a finding is made of.
pub(super) struct Exhibit<'a> {
    pub(super) case: u64,
    pub(super) signature: Signature,
    pub(super) causes: Option<Features>,
    pub(super) build: &'a Build,
    pub(super) sighting: &'a Sighting,
    pub(super) scenario: Scenario,
}

/// Where a reduction ended.
enum Reduction {
    Complete(Program),
    CutShort(Program),
    Recognised(Signature),
}

impl Campaign<'_> {
    /// Wrong code that a fault already met may explain is reduced only while reducing has had less
    /// time than trying new programs. Other wrong code always is.
    pub(super) fn triage(&self, case: u64, program: &Program, sighting: &Sighting) -> Result<(), FileError> {
        let symptom = &sighting.symptom;
        let part = match sighting.evidence {
            Evidence::Failure(_) => program.clone(),
            Evidence::Step { run, step, .. } => isolate(program, run, step),
        };
        let is_wrong_code = matches!(symptom, Symptom::Wrong(_));
        {
            let mut ledger = self.ledger();
            let signature = symptom.signature(Features::default());
            if !is_wrong_code && ledger.has_met(&signature) {
                ledger.meet(&signature, None);
                return Ok(());
            }
            if is_wrong_code
                && ledger.reducing > ledger.trying
                && ledger.may_explain(symptom, features(&part))
            {
                return Ok(());
            }
        }
        let started = Instant::now();

        let reduction = self.reduce(&part, program, sighting)?;
        let mut ledger = self.ledger();
        ledger.reducing += started.elapsed().as_secs_f64();
        ledger.counts.reductions += 1;
        match reduction {
            Reduction::Recognised(signature) => _ = ledger.meet(&signature, None),
            Reduction::CutShort(program)
                if is_wrong_code && ledger.may_explain(symptom, features(&program)) => {}
            Reduction::CutShort(ref program) | Reduction::Complete(ref program) => {
                drop(ledger);
                self.save(
                    case,
                    program,
                    symptom,
                    is_wrong_code && matches!(reduction, Reduction::CutShort(_)),
                )?;
            }
        }
        Ok(())
    }

    /// Reduces `part`, unless the fault needs the rest of the program too.
    fn reduce(&self, part: &Program, whole: &Program, sighting: &Sighting) -> Result<Reduction, FileError> {
        let (symptom, started) = (&sighting.symptom, Instant::now());
        // Edits of the calls leave the source as it is.
        let mut builds = FxHashMap::default();
        let mut shows = |program: &Program| -> Result<bool, FileError> {
            let build = match builds.entry(program.print(self.dialect.syntax)) {
                Entry::Occupied(built) => built.into_mut(),
                Entry::Vacant(place) => place.insert(self.build(program, &sighting.backends, 1)?),
            };
            Ok(build.judge(program).repeats(symptom).is_some())
        };
        let start = if part == whole || shows(part)? { part } else { whole };
        let goal = Goal { before_hull: symptom.is_before_hull(), suspects: self.ledger().suspects(symptom) };
        let (mut recognised, mut error, mut cut_short) = (None, None, false);
        let reduced = shrink(start.clone(), goal, |candidate| {
            cut_short = self.is_over() || started.elapsed() > MAX_REDUCTION_TIME;
            if cut_short || recognised.is_some() {
                return None;
            }
            let fails = shows(candidate).map_err(|cause| error = Some(cause)).ok()?;
            recognised = fails.then(|| self.recognise(candidate, symptom)).flatten();
            Some(fails)
        });
        match (error, recognised) {
            (Some(error), _) => Err(error),
            (_, Some(signature)) => Ok(Reduction::Recognised(signature)),
            _ if cut_short => Ok(Reduction::CutShort(reduced)),
            _ => Ok(Reduction::Complete(reduced)),
        }
    }

    fn recognise(&self, program: &Program, symptom: &Symptom) -> Option<Signature> {
        let files = Program { standard: true, ..program.clone() }.print(self.dialect.syntax);
        let lines: usize = files.iter().map(|file| file.text.lines().count()).sum();
        let signature = symptom.signature(features(program));
        (lines <= RECOGNISABLE_LINES && self.ledger().has_met(&signature)).then_some(signature)
    }

    /// Compiles the program for every backend, and saves it if the fault shows once more. It is
    /// tried first with std's dispatcher, as upstream's tests are written.
    fn save(
        &self,
        case: u64,
        program: &Program,
        symptom: &Symptom,
        unreduced: bool,
    ) -> Result<(), FileError> {
        let with_std = (self.dialect.with_std && !program.standard)
            .then(|| Program { standard: true, ..program.clone() });
        for program in with_std.iter().chain([program]) {
            let files = program.print_with(self.dialect.syntax, &directives(program));
            let build = Build::new(self.toolchain, files, &Backend::ALL, self.toolchain.timeout())?;
            let trial = build.judge(program);
            let is_wrong_code = |seen: &Symptom| matches!(seen, Symptom::Wrong(_));
            // Who agrees with whom can change when the backends that reduction left out come back.
            let related =
                trial.sightings.iter().find(|seen| is_wrong_code(&seen.symptom) && is_wrong_code(symptom));
            let Some(sighting) = trial.repeats(symptom).or(related) else { continue };

            let causes = (!unreduced).then(|| sighting.symptom.causes(features(program)));
            let signature = match causes {
                Some(causes) => sighting.symptom.signature(causes),
                None => sighting.symptom.with_detail(UNREDUCED.to_owned()),
            };
            let run = if let Evidence::Step { run, .. } = sighting.evidence { run } else { 0 };
            let scenario = program.scenario(run);
            return self.register(Exhibit { case, signature, causes, build: &build, sighting, scenario });
        }
        Ok(())
    }

    /// Writes a finding's folder, unless its signature already has one.
    pub(super) fn register(&self, exhibit: Exhibit) -> Result<(), FileError> {
        let Exhibit { case, signature, causes, build, sighting, scenario } = exhibit;
        if self.is_full() && !self.ledger().has_met(&signature) {
            return Ok(());
        }
        let origin = format!("hull fuzz --seed {}, program {case}", self.options.seed);
        let record = Record::new(signature, summary(sighting), origin);
        let report = bug_report(&record, &build.files, sighting, self.toolchain.upstream_commit());
        let finding = self.registry.add(record, |folder| {
            build.sources.write_to(folder)?;
            build.compilation.write_to(folder)?;
            write_atomic(&folder.join(SCENARIO_FILE), scenario.to_json())?;
            write_atomic(&folder.join(REPORT_FILE), report)
        })?;
        if self.ledger().meet(&finding.record.signature, causes) {
            (self.tell)(Event::Found(&finding));
        }
        Ok(())
    }
}

fn features(program: &Program) -> Features {
    program.check().unwrap_or_default()
}
