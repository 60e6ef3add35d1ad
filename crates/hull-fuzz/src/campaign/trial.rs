//! One program, compiled and held to what the evaluator says of it.

use std::sync::Arc;
use std::time::Duration;

use hull_artifact::{Backend, Compilation, Compiled, Failure, FailureKind, FileError, Sources, Toolchain};
use hull_evm::{Images, limits};
use hull_parity::{
    BackendCode, Discrepancy, Lockstep, Optimize, PathKind, Ruling, RunOptions, Scenario, Subject,
};

use super::symptom::{Symptom, gist, witnesses};
use crate::print::SourceFile;
use crate::source::Program;

/// Far more than any call that the evaluator finishes can use.
const FUEL: u64 = 1_000_000;

/// A compiled program.
pub(super) struct Build {
    pub(super) files: Vec<SourceFile>,
    pub(super) sources: Sources,
    pub(super) compilation: Compilation,
    /// Whether the tools had less time than they are allowed, so that a time-out proves nothing.
    hurried: bool,
}

/// One fault that a program showed.
#[derive(Clone)]
pub(super) struct Sighting {
    pub(super) symptom: Symptom,
    /// The backends to build to see it again.
    pub(super) backends: Vec<Backend>,
    pub(super) evidence: Evidence,
}

#[derive(Clone)]
pub(super) enum Evidence {
    Failure(Failure),
    /// The first step of a run that did not hold, counting deployments.
    Step {
        run: usize,
        step: usize,
        discrepancy: Discrepancy,
    },
}

/// What came of a program.
#[derive(Default)]
pub(super) struct Trial {
    pub(super) accepted: bool,
    pub(super) built: Vec<Backend>,
    /// The gist of each refusal, the frontend's or a backend's.
    pub(super) refusals: Vec<String>,
    pub(super) sightings: Vec<Sighting>,
    /// Whether something was too large or too slow to be judged.
    pub(super) limited: bool,
    /// How many transactions were compared.
    pub(super) executions: u64,
}

impl Build {
    /// Each run of a tool is given `limit`.
    pub(super) fn new(
        toolchain: &Toolchain,
        files: Vec<SourceFile>,
        backends: &[Backend],
        limit: Duration,
    ) -> Result<Self, FileError> {
        let main = Sources::single("finding", &files[0].name, &files[0].text);
        let sources =
            files[1..].iter().fold(main, |sources, file| sources.with_module(&file.name, &file.text));
        let mut compilation = toolchain.compile_within(&sources, backends, limit)?;
        if let Err(failure) = &mut compilation.program
            && fails_hull_check(&failure.message)
        {
            failure.kind = FailureKind::Crash;
        }
        Ok(Self { files, sources, compilation, hurried: limit < toolchain.timeout() })
    }

    /// The program, if the frontend gave one, with the code of each backend that can be deployed.
    pub(super) fn subject(&self) -> Option<Subject> {
        let Compiled { hull, backends, .. } = self.compilation.program.as_ref().ok()?;
        let fits = |images: &Images| images.iter().all(|(_, image)| image.bytes.len() <= limits::CODE_SIZE);
        let code = Backend::ALL.map(|backend| {
            let images = backends.get(&backend).and_then(|outcome| outcome.as_ref().ok());
            let linked = images.and_then(|images| images.link(&backend.images_file(), hull).ok());
            linked.filter(fits).map_or(BackendCode::Absent, |images| BackendCode::Images(Arc::new(images)))
        });
        Some(Subject::new(hull.clone(), code, Optimize::Yes))
    }

    /// Runs each of the program's runs on every path that has code.
    pub(super) fn judge(&self, program: &Program) -> Trial {
        let (mut trial, subject) = (Trial::default(), self.subject());
        match &self.compilation.program {
            Err(failure) => self.note_failure(failure, None, &mut trial),
            Ok(compiled) => {
                trial.accepted = true;
                for (&backend, outcome) in &compiled.backends {
                    match (outcome, subject.as_ref().map(|subject| subject.backend(backend))) {
                        (Err(failure), _) => self.note_failure(failure, Some(backend), &mut trial),
                        (_, Some(BackendCode::Images(_))) => trial.built.push(backend),
                        _ => trial.limited = true,
                    }
                }
            }
        }
        if let Some(subject) = &subject {
            (0..program.runs.len()).for_each(|run| trial.run(subject, run, &program.scenario(run)));
        }
        trial
    }

    fn note_failure(&self, failure: &Failure, backend: Option<Backend>, trial: &mut Trial) {
        match Symptom::of(failure) {
            _ if self.hurried && failure.kind == FailureKind::Timeout => trial.limited = true,
            Some(symptom) if trial.sightings.iter().any(|earlier| earlier.symptom == symptom) => {}
            Some(symptom) => {
                let evidence = Evidence::Failure(failure.clone());
                trial.sightings.push(Sighting { symptom, backends: Vec::from_iter(backend), evidence });
            }
            None => trial.refusals.push(format!(
                "{}: {}",
                backend.map_or("frontend", Backend::name),
                gist(&failure.message)
            )),
        }
    }
}

/// SC0430 to SC0449 come from the compiler's check of its own Hull. A user's mistake in assembly can
/// get that far, so in general they are refusals; a generated program makes no such mistake.
fn fails_hull_check(message: &str) -> bool {
    ["error[SC043", "error[SC044"].iter().any(|code| gist(message).starts_with(code))
}

/// The reference evaluator runs too, so that a fault in Core is not laid on the compiler.
pub(super) fn run_options() -> RunOptions {
    RunOptions { paths: PathKind::ALL.into(), fuel: FUEL }
}

impl Trial {
    /// A run ends at its first difference, after which its expectations no longer apply.
    fn run(&mut self, subject: &Subject, run: usize, scenario: &Scenario) {
        let mut lockstep = Lockstep::new(subject, scenario, &run_options());
        for (step, transaction) in scenario.steps.iter().enumerate() {
            let Ok(discrepancies) = lockstep.step(transaction) else { return self.limited = true };
            self.executions += 1;
            if discrepancies.is_empty() {
                continue;
            }
            for discrepancy in discrepancies {
                match discrepancy.ruling {
                    Ruling::Excused(_) => self.limited = true,
                    Ruling::Blamed(blame) => self.sightings.push(Sighting {
                        symptom: Symptom::Wrong(blame),
                        backends: witnesses(blame),
                        evidence: Evidence::Step { run, step, discrepancy },
                    }),
                }
            }
            return;
        }
    }

    /// The sighting that is of the same fault, as far as symptoms tell.
    pub(super) fn repeats(&self, symptom: &Symptom) -> Option<&Sighting> {
        let is_level = |symptom: &Symptom| {
            matches!(symptom, Symptom::Wrong(_)) && symptom.stage().starts_with("sonatina")
        };
        self.sightings
            .iter()
            .find(|seen| seen.symptom == *symptom || is_level(&seen.symptom) && is_level(symptom))
    }
}
