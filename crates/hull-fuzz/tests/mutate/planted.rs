//! Contracts with a planted fault: the backend always returns a zero word, and the Hull sometimes does not.

use std::sync::Arc;

use alloy_primitives::hex;
use hull_evm::{Image, Images, ObjectId, Word};
use hull_fuzz::mutate::{Options, Witness, find_failures, reduce};
use hull_parity::{
    BackendCode, Case, NamedScenario, Optimize, Scenario, ScenarioOrigin, Step, StepKind, Subject,
};

/// `if eq(selector, 2) { sstore(first argument, second argument) }`, and then a zero word.
const RUNTIME: [u8; 24] = hex!("5f3560e01c" "600214" "15601357" "60243560043555" "5b" "60205ff3");

/// Method 2 stores a word. Method 1, or whichever `arms` add, calls `fault()` to part from the backend.
pub(crate) fn case(arms: &str, steps: &[Step]) -> Case {
    let hull = format!(
        r#"object "CDeploy" {{
            code {{ assembly {{ datacopy(0, dataoffset("C"), datasize("C")) return(0, datasize("C")) }} }}
            object "C" {{ code {{ assembly {{
                function fault() {{ mstore(0, 1) }}
                let x := calldataload(4)
                let y := calldataload(36)
                switch shr(224, calldataload(0))
                case 2 {{ sstore(x, y) }}
                {arms}
                return(0, 32)
            }} }} }}
        }}"#
    );
    let deployer = [0x60, RUNTIME.len() as u8, 0x80, 0x60, 9, 0x5f, 0x39, 0x5f, 0xf3];
    let outer = Image { bytes: [&deployer[..], &RUNTIME].concat().into(), parent: None, offset: 0 };
    let inner = Image { bytes: RUNTIME.into(), parent: Some(ObjectId(0)), offset: deployer.len() };
    let yul = BackendCode::Images(Arc::new(Images::new(vec![outer, inner])));
    let program = hull_ir::import("c.hull", hull.as_bytes()).unwrap();
    let subject = Subject::new(program, [BackendCode::Absent, BackendCode::Absent, yul], Optimize::Yes);
    let scenario =
        Scenario { steps: [&[Step::new(StepKind::Deploy, [])], steps].concat(), ..Scenario::default() };
    let scenarios = vec![NamedScenario { name: "test".into(), origin: ScenarioOrigin::Scenario, scenario }];
    Case { name: "c".into(), subject, scenarios, abi: None }
}

pub(crate) fn step(kind: StepKind, selector: u32, arguments: &[u64]) -> Step {
    let words = arguments.iter().flat_map(|&argument| Word::from(argument).to_be_bytes::<32>());
    Step::new(kind, selector.to_be_bytes().into_iter().chain(words).collect::<Vec<_>>())
}

pub(crate) fn get(arguments: &[u64]) -> Step {
    step(StepKind::Call, 1, arguments)
}

pub(crate) fn set(key: u64, value: u64) -> Step {
    step(StepKind::Send, 2, &[key, value])
}

pub(crate) fn options(runs: u64) -> Options {
    Options { runs: Some(runs), ..Options::default() }
}

/// The one fault that a search finds, reduced.
#[track_caller]
pub(crate) fn found(case: &Case, options: &Options) -> Witness {
    let (mut witnesses, tally) = find_failures(case, options);
    assert_eq!(witnesses.len(), 1, "{tally:?}");
    reduce(case, witnesses.remove(0), &options.run)
}

/// The data of each step after the deployment.
pub(crate) fn calls(steps: &[Step]) -> Vec<String> {
    steps.iter().filter(|step| step.kind != StepKind::Deploy).map(|step| step.data.to_string()).collect()
}
