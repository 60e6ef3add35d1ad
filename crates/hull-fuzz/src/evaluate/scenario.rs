//! A run as a scenario, whose every expectation is the evaluator's.

use hull_parity::{Expectation, Scenario, Step, StepKind};

use super::Session;
use crate::source::{CONTRACT, Program, encode};

impl Program {
    /// The deployments and calls of a run, up to the first that has no defined result.
    pub(crate) fn scenario(&self, run: usize) -> Scenario {
        let mut scenario = Scenario { contract: Some(CONTRACT.to_owned()), ..Scenario::default() };
        let Ok((mut session, deployments)) = Session::deploy(self, None) else { return scenario };
        let (arguments, value) =
            self.constructor.as_ref().map(|call| (encode(&call.arguments), call.value)).unwrap_or_default();
        scenario.steps.extend(deployments.into_iter().map(|expect| Step {
            value,
            expect: Expectation { output: None, ..expect },
            ..Step::new(StepKind::Deploy, arguments.clone())
        }));
        scenario.steps.extend(self.runs[run].iter().map_while(|call| {
            let kind = if call.persists { StepKind::Send } else { StepKind::Call };
            Some(Step {
                value: call.value,
                expect: session.call(call).ok()?,
                ..Step::new(kind, session.calldata(call))
            })
        }));
        scenario
    }
}
