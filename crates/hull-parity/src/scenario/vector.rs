//! The Haskell compiler's test vectors.

use hull_evm::{Bytes, Word};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Expectation, ExpectedStatus, Scenario, ScenarioError, Step, StepKind};
use crate::wire::{self, UniqueMap};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a suite of a Haskell vector: {contract, tests}")]
struct Suite {
    contract: String,
    tests: Vec<Test>,
    /// A placeholder for the code under test.
    #[serde(default, rename = "bytecode")]
    _bytecode: IgnoredAny,
    /// Every path runs at Osaka.
    #[serde(default, rename = "evmVersion")]
    _evm_version: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Test {
    kind: Kind,
    input: Input,
    output: Option<Output>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Constructor,
    Call,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Input {
    calldata: Bytes,
    #[serde(default, deserialize_with = "wire::number")]
    value: Word,
    comment: Option<String>,
    #[serde(rename = "text-calldata")]
    text_calldata: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Output {
    status: Status,
    returndata: Option<Bytes>,
    /// Holds only for the code of the compiler that wrote the vector.
    #[serde(default, rename = "gasUsed")]
    _gas_used: IgnoredAny,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Success,
    Failure,
}

/// Reads a `vector.json`: a scenario for each of its suites, with the suite's name.
pub fn read_vector(text: &str) -> Result<Vec<(String, Scenario)>, ScenarioError> {
    let UniqueMap::<String, Suite>(suites) = hull_artifact::parse_json(text).map_err(ScenarioError)?;
    if suites.is_empty() {
        return Err(ScenarioError("the vector holds no suite".to_owned()));
    }
    let convert = |(name, suite): (String, Suite)| match scenario(suite) {
        Ok(scenario) => Ok((name, scenario)),
        Err(cause) => Err(ScenarioError(format!("suite `{}`: {cause}", wire::excerpt(&name)))),
    };
    suites.into_iter().map(convert).collect()
}

fn scenario(suite: Suite) -> Result<Scenario, ScenarioError> {
    let steps = suite.tests.into_iter().enumerate().map(|(index, test)| {
        step(test).ok_or_else(|| ScenarioError(format!("step {}: a call needs an `output`", index + 1)))
    });
    let steps = steps.collect::<Result<_, _>>()?;
    let scenario = Scenario { contract: Some(suite.contract), steps, ..Scenario::default() };
    scenario.validate()?;
    Ok(scenario)
}

fn step(Test { kind, input, output }: Test) -> Option<Step> {
    let expect = match (kind, output) {
        (Kind::Call, None) => return None,
        (Kind::Constructor, None) => Expectation::new(ExpectedStatus::Success, None),
        // A deployment that succeeds returns its code, which an empty `returndata` does not mean to state.
        (Kind::Constructor, Some(Output { status: Status::Success, returndata, .. })) => {
            Expectation::new(ExpectedStatus::Success, returndata.filter(|data| !data.is_empty()))
        }
        (_, Some(Output { status: Status::Success, returndata, .. })) => {
            Expectation::new(ExpectedStatus::Success, returndata)
        }
        (_, Some(Output { status: Status::Failure, returndata, .. })) => {
            Expectation::new(ExpectedStatus::Failure, returndata)
        }
    };
    let kind = match kind {
        Kind::Constructor => StepKind::Deploy,
        Kind::Call => StepKind::Send,
    };
    let label = input.comment.or(input.text_calldata);
    Some(Step { label, value: input.value, expect, ..Step::new(kind, input.calldata) })
}
