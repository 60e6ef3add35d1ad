//! Where the steps of a scenario go.

use std::borrow::Cow;

use alloy_primitives::address;
use hull_evm::{Address, ObjectId};

use crate::{AccountSetup, Action, Scenario, Step, StepKind, Subject, Target};

/// The account in which an entry point or a lone function runs.
const ENTRY_ACCOUNT: Address = address!("0x00000000000000000000000000000000c0dec0de");

/// Why a step cannot run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The scenario does not fit the program.
    #[error("{0}")]
    Unfit(String),
    /// The step has nothing to call, because a deployment did not succeed.
    #[error("the contract that it calls was not deployed")]
    NotDeployed,
    /// Core ran out of fuel in an earlier step, so the world is not known.
    #[error("an earlier step did not finish")]
    Unfinished,
    /// Core did not finish with the fuel that [`step_within`](crate::Lockstep::step_within) gave it.
    #[error("it needs more fuel than it was allowed")]
    TooCostly,
}

/// The deployments so far, each with its address if it succeeded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Directory(Vec<(ObjectId, Option<Address>)>);

impl Directory {
    /// Looks up what `step` deploys or calls.
    pub(crate) fn resolve(
        &self,
        subject: &Subject,
        scenario: &Scenario,
        step: &Step,
    ) -> Result<Action, StepError> {
        let deployer = |contract: Option<&String>| subject.deployer(contract.map(String::as_str));
        let target = match (step.kind, step.to, &step.contract) {
            (StepKind::Deploy, _, contract) => Target::Deploy(
                deployer(contract.as_ref().or(scenario.contract.as_ref())).map_err(StepError::Unfit)?,
            ),
            (_, Some(to), _) => Target::Call(to),
            (_, None, None) if subject.entry().is_some() => Target::Call(ENTRY_ACCOUNT),
            (_, None, None) => Target::Call(self.latest(None)?),
            (_, None, Some(name)) => {
                Target::Call(self.latest(Some(deployer(Some(name)).map_err(StepError::Unfit)?))?)
            }
        };
        let gas = step.gas.unwrap_or(scenario.block.step_gas());
        Ok(Action { target, from: step.from, value: step.value, data: step.data.clone(), gas })
    }

    /// Notes a deployment of `object`, and where it is if it succeeded.
    pub(crate) fn record(&mut self, object: ObjectId, address: Option<Address>) {
        self.0.push((object, address));
    }

    fn latest(&self, wanted: Option<ObjectId>) -> Result<Address, StepError> {
        let mut tried = self
            .0
            .iter()
            .rev()
            .filter(|(object, _)| wanted.is_none_or(|wanted| wanted == *object))
            .peekable();
        if tried.peek().is_none() {
            return Err(StepError::Unfit(
                "no earlier step deploys a contract for it, and it has no `to`".to_owned(),
            ));
        }
        tried.find_map(|&(_, address)| address).ok_or(StepError::NotDeployed)
    }
}

impl Subject {
    /// The scenario with, for a program without objects, the account in which its entry point runs.
    pub(crate) fn with_entry_account<'a>(&self, scenario: &'a Scenario) -> Cow<'a, Scenario> {
        let mut scenario = Cow::Borrowed(scenario);
        if let Some(object) = self.entry() {
            let code = self.images().get(object).bytes.clone();
            scenario
                .to_mut()
                .accounts
                .insert(ENTRY_ACCOUNT, AccountSetup { code, ..AccountSetup::default() });
        }
        scenario
    }
}
