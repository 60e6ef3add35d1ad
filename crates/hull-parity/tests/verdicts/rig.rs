//! A contract whose Hull is a few lines of Yul, and whose backends are a few opcodes each.

use std::sync::Arc;

use hull_evm::{Image, Images, ObjectId, Word};
use hull_parity::{
    BackendCode, Case, Expectation, ExpectedStatus, FixtureReport, NamedScenario, Optimize, RunOptions,
    Scenario, ScenarioOrigin, Step, StepKind, Subject, Verdict, parse_word,
};
use revm::bytecode::opcode::{self, OpCode};

/// Returns the word on top of the stack.
pub(crate) const RETURN: &str = "0 MSTORE 32 0 RETURN";
/// Burns all its gas. It must stand first.
pub(crate) const SPIN: &str = "JUMPDEST 0 JUMP";

/// Numbers are pushed, each with as few bytes as it needs but at least one.
pub(crate) fn assemble(text: &str) -> Vec<u8> {
    let instruction = |token: &str| match parse_word(token) {
        Ok(word) => {
            let size = word.byte_len().max(1);
            [&[opcode::PUSH0 + size as u8], &word.to_be_bytes::<32>()[32 - size..]].concat()
        }
        Err(_) => vec![(0..=255).find(|&it| OpCode::name_by_op(it) == token).expect(token)],
    };
    text.split_whitespace().flat_map(instruction).collect()
}

/// A backend whose deployment returns all but `lost` bytes of its runtime image.
pub(crate) fn deploying(runtime: &str, lost: usize) -> BackendCode {
    let runtime = assemble(runtime);
    let length = runtime.len() - lost;
    let deployer = |offset| assemble(&format!("{length} {offset} 0 CODECOPY {length} 0 RETURN"));
    let offset = deployer(0).len();
    let outer = Image { bytes: [deployer(offset), runtime.clone()].concat().into(), parent: None, offset: 0 };
    let inner = Image { bytes: runtime.into(), parent: Some(ObjectId(0)), offset };
    BackendCode::Images(Arc::new(Images::new(vec![outer, inner])))
}

pub(crate) fn code(runtime: &str) -> BackendCode {
    deploying(runtime, 0)
}

/// Only the Yul backend, with this code.
pub(crate) fn yul(runtime: &str) -> [BackendCode; 3] {
    [BackendCode::Absent, BackendCode::Absent, code(runtime)]
}

pub(crate) fn call() -> Step {
    Step::new(StepKind::Call, [])
}

pub(crate) fn send() -> Step {
    Step::new(StepKind::Send, [])
}

pub(crate) fn with_gas(gas: u64) -> Step {
    Step { gas: Some(gas), ..call() }
}

pub(crate) fn expecting(word: u64) -> Step {
    let output = Word::from(word).to_be_bytes::<32>();
    Step { expect: Expectation::new(ExpectedStatus::Success, Some(output.into())), ..call() }
}

/// The contract that runs `body`, and a scenario that deploys it and takes `steps`.
pub(crate) fn case(body: &str, backends: [BackendCode; 3], steps: &[Step]) -> Case {
    let hull = format!(
        r#"object "CDeploy" {{
            code {{ assembly {{ datacopy(0, dataoffset("C"), datasize("C")) return(0, datasize("C")) }} }}
            object "C" {{ code {{ assembly {{ {body} }} }} }}
        }}"#
    );
    let program = hull_ir::import("c.hull", hull.as_bytes()).unwrap();
    let scenario =
        Scenario { steps: [&[Step::new(StepKind::Deploy, [])], steps].concat(), ..Scenario::default() };
    let scenarios = vec![NamedScenario { name: "test".into(), origin: ScenarioOrigin::Scenario, scenario }];
    Case { name: "c".into(), subject: Subject::new(program, backends, Optimize::Yes), scenarios, abi: None }
}

pub(crate) fn run(body: &str, backends: [BackendCode; 3], steps: &[Step]) -> FixtureReport {
    case(body, backends, steps).run(&RunOptions::default())
}

/// Asserts the fixture's verdict, and the signature of each step that did not hold.
#[track_caller]
pub(crate) fn assert_ruled(report: &FixtureReport, verdict: Verdict, signatures: &[&str]) {
    let found: Vec<_> = report.incidents.iter().map(|incident| &incident.signature[..]).collect();
    assert_eq!((report.verdict, &found[..]), (verdict, signatures));
}

/// The verdicts of `core`, `sonatina-o0`, `sonatina-o2` and `yul`.
pub(crate) fn verdicts(report: &FixtureReport) -> Vec<Verdict> {
    report.paths.values().map(|path| path.verdict).collect()
}
