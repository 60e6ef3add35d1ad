//! What the search reaches, and that it does so in the same way every time.

use alloy_json_abi::JsonAbi;
use hull_fuzz::mutate::{Options, Search, Tally, Witness, find_failures};
use hull_parity::{Case, Excuse, Step, StepKind};

use crate::planted::*;

fn unguided(runs: u64) -> Options {
    Options { guided: false, ..options(runs) }
}

#[test]
fn a_sound_backend_raises_no_alarm() {
    let (witnesses, tally) = find_failures(&case("case 1 {}", &[set(1, 2), get(&[3, 4])]), &options(5_000));
    assert_eq!(witnesses, []);
    assert_eq!((tally.runs, tally.failed, tally.inconclusive.len()), (5_000, 0, 0));
}

#[test]
fn boundary_values_and_frame_edits_are_tried_within_the_first_mutants() {
    let conditions = ["iszero(x)", "eq(y, not(0))", "eq(x, shl(64, 1))", "eq(y, not(31))"];
    let frames = ["eq(calldatasize(), 67)", "eq(calldatasize(), 69)", "eq(calldatasize(), 4)"];
    for condition in conditions.into_iter().chain(frames) {
        let case = case(&format!("case 1 {{ if {condition} {{ fault() }} }}"), &[get(&[5, 6])]);
        assert_eq!(find_failures(&case, &unguided(400)).0.len(), 1, "{condition}");
    }
}

#[test]
fn comparisons_lead_to_words_that_chance_does_not() {
    for condition in [
        "eq(x, 0x9e3779b97f4a7c15f39c)",
        "eq(add(x, 77777), 0x9e3779b97f4a7c15)",
        "eq(xor(y, 0xabcdef12345), 0x9e3779b97f4a7c15)",
        "eq(caller(), 0x9e3779b97f4a7c15)",
        "eq(x, keccak256(64, 32))",
    ] {
        let case = case(&format!("case 1 {{ if {condition} {{ fault() }} }}"), &[get(&[5, 6])]);
        assert_eq!(find_failures(&case, &options(1_000)).0.len(), 1, "{condition}");
        assert_eq!(find_failures(&case, &unguided(3_000)).0, [], "{condition}");
    }
}

#[test]
fn coverage_keeps_each_step_of_the_way_to_a_nested_arm() {
    let case = case("case 1 { if eq(x, 0x1234567) { if eq(y, 0x7654321) { fault() } } }", &[get(&[5, 6])]);
    assert_eq!(calls(&found(&case, &options(2_000)).scenario.steps), calls(&[get(&[0x1234567, 0x7654321])]));
    let Tally { arms, arms_recorded, arms_reached, .. } = find_failures(&case, &options(2_000)).1;
    assert_eq!((arms, arms_recorded, arms_reached), (4, 1, 4));
}

#[test]
fn a_method_that_no_scenario_calls_is_called_with_or_without_an_abi() {
    // The selector of `f(uint8)`.
    let mut case = case("case 1 {} case 0x3120d434 { if eq(x, 256) { fault() } }", &[get(&[])]);
    assert_eq!(found(&case, &options(1_000)).method.unwrap(), "0x3120d434");
    case.abi = Some(JsonAbi::parse(["function f(uint8)"]).unwrap());
    assert_eq!(found(&case, &unguided(1_000)).method.unwrap(), "f(uint8)");
}

#[test]
fn a_fallback_is_called() {
    let case = case("case 1 {} default { if lt(calldatasize(), 4) { fault() } }", &[get(&[])]);
    assert_eq!(found(&case, &options(500)).method, None);
}

#[test]
fn unknown_selectors_go_to_a_contract_without_a_fallback_only_on_request() {
    let short = Step::new(StepKind::Call, [0, 0, 0]);
    let case = case("case 0 {} case 1 {} default { stop() }", &[get(&[]), short]);
    assert_eq!(find_failures(&case, &options(2_000)).0, []);
    assert_eq!(found(&case, &Options { unknown_selectors: true, ..options(500) }).method, None);
}

#[test]
fn steps_are_dropped_swapped_and_persisted() {
    // Chance does not rebuild these keys, and an unguided search does not see them compared.
    let (a, b) = (0x9e3779b97f4a7c15, 0x6a09e667f3bcc908);
    let persisted = Step { kind: StepKind::Call, ..set(b, a) };
    for (condition, steps) in [
        (format!("and(eq(sload({b}), {a}), iszero(sload({a})))"), [set(a, b), set(b, a)]),
        (format!("eq(sload({a}), {b})"), [set(a, b), set(a, a)]),
        (format!("eq(sload({b}), {a})"), [set(a, b), persisted]),
    ] {
        let case =
            case(&format!("case 1 {{ if {condition} {{ fault() }} }}"), &[&steps[..], &[get(&[])]].concat());
        assert_eq!(found(&case, &unguided(2_000)).scenario.steps.len(), 3, "{condition}");
    }
}

#[test]
fn a_committed_mutant_opens_arms_to_later_steps() {
    let case = case("case 1 { if gt(sload(7), 1000) { fault() } }", &[set(7, 5), get(&[])]);
    assert_eq!(calls(&found(&case, &options(5_000)).scenario.steps), calls(&[set(7, 1001), get(&[])]));
}

#[test]
fn an_endless_mutant_is_inconclusive_and_cheap() {
    let case = case("case 1 { for {} gt(x, 100) {} {} }", &[get(&[5])]);
    let (witnesses, tally) = find_failures(&case, &options(2_000));
    assert_eq!((witnesses, tally.failed), (vec![], 0));
    assert!(tally.inconclusive[&Excuse::OutOfFuel] > 10);
}

#[test]
fn what_shows_only_under_the_small_allowance_is_no_finding() {
    let case = case("case 1 { if eq(div(gas(), 100000), 30) { fault() } }", &[get(&[5])]);
    assert_eq!(find_failures(&case, &options(500)).0, []);
}

fn on_threads(threads: usize, cases: &[Case], options: &Options) -> (Vec<(usize, Witness)>, Vec<Tally>) {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        let mut search = Search::new(cases, options);
        let witnesses = std::iter::from_fn(|| search.round(&|| false)).flatten().collect();
        (witnesses, search.tallies().collect())
    })
}

#[test]
fn the_result_depends_on_the_seed_and_the_shard_but_not_on_the_threads() {
    let arms = ["case 1 { if eq(mod(x, 61), 17) { fault() } }", "case 1 { if gt(sload(x), 9) { fault() } }"];
    let cases = arms.map(|arms| case(arms, &[set(1, 2), get(&[1])]));
    let alone = on_threads(1, &cases, &options(20_000));
    assert_eq!((alone.0.len(), alone.1.iter().map(|tally| tally.runs).sum()), (2, 20_000));
    assert_eq!(on_threads(5, &cases, &options(20_000)), alone);
    assert_ne!(on_threads(1, &cases, &Options { seed: 1, ..options(20_000) }), alone);
    assert_ne!(on_threads(1, &cases, &Options { shard: "1/2".parse().unwrap(), ..options(20_000) }), alone);
}
