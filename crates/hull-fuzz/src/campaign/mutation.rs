//! A moment of coverage-guided mutation, for a program whose own calls all held.

use alloy_dyn_abi::{DynSolType, DynSolValue};
use hull_artifact::FileError;
use hull_parity::{Case, NamedScenario, Ruling, ScenarioOrigin, Step, StepKind};

use super::Campaign;
use super::symptom::Symptom;
use super::triage::Exhibit;
use super::trial::{Build, Evidence, Sighting, Trial, run_options};
use crate::mutate::{Options, Witness, find_failures};
use crate::source::{Call, Program, Ty, Value};

/// Together they cost about a tenth of what compiling did.
const MUTANTS: u64 = 400;
/// The detail of wrong code that only a transaction outside the generator's reach shows.
const IRREGULAR: &str = "irregular input";

impl Campaign<'_> {
    /// Adds the mutants to `trial`, and triages the first that fails.
    pub(super) fn mutate(
        &self,
        case: u64,
        build: &Build,
        program: &Program,
        trial: &mut Trial,
    ) -> Result<(), FileError> {
        let Some(subject) = build.subject() else { return Ok(()) };
        let named = |run| NamedScenario {
            name: format!("run {run}"),
            origin: ScenarioOrigin::Scenario,
            scenario: program.scenario(run),
        };
        let scenarios = (0..program.runs.len()).map(named).collect();
        let fixture = Case { name: format!("program {case}"), subject, scenarios, abi: None };
        let options = Options {
            run: run_options(),
            seed: self.options.seed,
            runs: Some(MUTANTS),
            ..Options::default()
        };
        let (witnesses, tally) = find_failures(&fixture, &options);
        trial.executions += tally.runs;
        let Some(witness) = witnesses.into_iter().next() else { return Ok(()) };

        let steps = witness.scenario.steps.iter().filter(|step| step.kind != StepKind::Deploy);
        let calls: Vec<_> = steps.filter_map(|step| as_call(program, step)).collect();
        let mut extended = program.clone();
        extended.runs.push(calls);
        let is_regular = extended.check().is_ok() && extended.trace().is_ok();
        if is_regular {
            trial.sightings = build.judge(&extended).sightings;
        }
        if trial.sightings.is_empty() {
            return self.save_irregular(case, build, &fixture, witness, trial);
        }
        trial.sightings.iter().try_for_each(|sighting| self.triage(case, &extended, sighting))
    }

    /// The tree cannot express the transaction, so only the scenario is reduced.
    fn save_irregular(
        &self,
        case: u64,
        build: &Build,
        fixture: &Case,
        witness: Witness,
        trial: &mut Trial,
    ) -> Result<(), FileError> {
        let Witness { scenario, discrepancy, .. } = crate::mutate::reduce(fixture, witness, &run_options());
        let Ruling::Blamed(blame) = discrepancy.ruling else { return Ok(()) };
        let (symptom, step) = (Symptom::Wrong(blame), scenario.steps.len() - 1);
        let signature = symptom.with_detail(IRREGULAR.to_owned());
        let sighting = Sighting {
            symptom,
            backends: Vec::new(),
            evidence: Evidence::Step { run: 0, step, discrepancy },
        };
        self.register(Exhibit { case, signature, causes: None, build, sighting: &sighting, scenario })?;
        trial.sightings.push(sighting);
        Ok(())
    }
}

/// The call that a transaction makes, if its calldata is a method's. Missing bytes are zero, as to `calldataload`.
fn as_call(program: &Program, step: &Step) -> Option<Call> {
    let methods = program.methods();
    let function = methods.iter().find(|method| step.data.starts_with(&method.selector[..]))?.function;
    let types = function
        .parameters
        .iter()
        .map(|(_, ty)| if *ty == Ty::Bytes { DynSolType::Bytes } else { DynSolType::Uint(256) });
    let padded = [&step.data[4..], &vec![0; 32 * function.parameters.len()]].concat();
    let decoded = DynSolType::Tuple(types.collect()).abi_decode_params(&padded).ok()?;
    let value = |decoded: &DynSolValue| match decoded {
        DynSolValue::Bytes(bytes) => Some(Value::Bytes(bytes.clone())),
        word => Some(Value::word(word.as_uint()?.0)),
    };
    let arguments = decoded.as_tuple()?.iter().map(value).collect::<Option<_>>()?;
    Some(Call { function: function.name, arguments, value: step.value, persists: step.kind.commits() })
}

#[cfg(test)]
mod tests {
    use hull_evm::Word;

    use super::*;
    use crate::Syntax;

    #[test]
    fn short_calldata_is_a_call_that_the_reducer_can_take() {
        let program = Program::generate(1, 0, Syntax::Solc);
        let methods = program.methods();
        let method =
            methods.iter().find(|it| matches!(it.function.parameters[..], [(_, Ty::Word), ..])).unwrap();
        let call = |data: &[u8]| as_call(&program, &Step::new(StepKind::Send, data.to_vec()));
        let short = call(&[&method.selector[..], &[0x80]].concat()).unwrap();
        assert_eq!(short.arguments.len(), method.function.parameters.len());
        assert_eq!(short.arguments[0], Value::word(Word::ONE << 255));
        assert!(call(&method.selector[..3]).is_none());
    }
}
