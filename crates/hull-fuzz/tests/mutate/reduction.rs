//! What is left of a failing scenario.

use hull_evm::Word;
use hull_fuzz::mutate::{Witness, reduce};
use hull_parity::{Case, Expectation, ExpectedStatus, Lockstep, RunOptions, Scenario, Step, StepKind};

use crate::planted::*;

/// Reduces a deployment and `steps`, the last of which fails.
fn reduced(case: &Case, steps: &[Step]) -> Witness {
    let scenario =
        Scenario { steps: [&[Step::new(StepKind::Deploy, [])], steps].concat(), ..Scenario::default() };
    let mut lockstep = Lockstep::new(&case.subject, &scenario, &RunOptions::default());
    let discrepancy =
        scenario.steps.iter().map(|step| lockstep.step(step).unwrap()).last().unwrap().remove(0);
    let signature = discrepancy.signature();
    let witness = reduce(case, Witness { scenario, discrepancy, method: None }, &RunOptions::default());
    assert_eq!(witness.discrepancy.signature(), signature);
    witness
}

#[test]
fn only_the_steps_that_matter_stay() {
    let mut steps: Vec<_> = (0..200).map(|key| set(key, 1)).chain([get(&[])]).collect();
    let case = case("case 1 { if and(sload(3), sload(150)) { fault() } }", &steps);
    steps.insert(20, Step::new(StepKind::Deploy, []));
    steps.swap(3, 21);
    assert_eq!(calls(&reduced(&case, &steps).scenario.steps), calls(&[set(3, 1), set(150, 1), get(&[])]));
}

#[test]
fn values_move_to_the_recorded_ones_from_either_side_as_far_as_they_can() {
    let case = case("case 1 { if and(gt(x, 70000), lt(y, 12)) { fault() } }", &[get(&[50, 40, 30])]);
    let far = Step { value: Word::from(9), ..get(&[u64::MAX, 2, 77, 88, 99]) };
    let last = reduced(&case, &[far]).scenario.steps.pop().unwrap();
    assert_eq!((last.data, last.value), (get(&[70001, 11, 30]).data, Word::ZERO));
    assert_eq!(last.expect.output.unwrap(), Word::ONE.to_be_bytes_vec());
}

#[test]
fn a_recorded_failure_moves_toward_zero() {
    let steps = [get(&[1_000_000, 5])];
    let case = case("case 1 { if gt(x, 300) { fault() } }", &steps);
    assert_eq!(calls(&reduced(&case, &steps).scenario.steps), calls(&[get(&[301, 0])]));
}

#[test]
fn another_fault_on_the_way_is_not_taken_for_this_one() {
    let case = case("case 1 { if gt(x, 100) { revert(0, 0) } if gt(x, 10) { fault() } }", &[get(&[1])]);
    assert_eq!(calls(&reduced(&case, &[get(&[5_000])]).scenario.steps), calls(&[get(&[101])]));
}

#[test]
fn a_missed_expectation_keeps_its_inputs_and_every_step_that_it_may_rest_on() {
    let expect = Expectation::new(ExpectedStatus::Success, Some(Word::from(9).to_be_bytes_vec().into()));
    let steps = [get(&[1]), set(4, 9), get(&[2]), Step { expect, ..get(&[4]) }];
    let witness = reduced(&case("case 1 {}", &steps), &steps);
    assert_eq!(witness.scenario.steps[1..], [steps[1].clone(), steps[3].clone()]);
}
