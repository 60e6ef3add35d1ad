//! Each pass does its job. Without these a pass could stop working and only speed would show it.

use hull_core::optimize;

use crate::lowered;

/// The optimised text of the program's last function, without its first and last lines.
fn optimised(text: &str) -> String {
    let core = optimize(lowered(text)).to_string();
    let lines: Vec<_> = core.split("\n\n").last().unwrap().lines().map(str::trim).collect();
    lines[1..lines.len() - 1].join("; ")
}

const TRUTH: &str = "
    function truth (x : word) -> (unit + unit) {
      match<word> x with { 0 a => { return inl<(unit + unit)>(()) } _ b => { return inr<(unit + unit)>(()) } }
    }";

#[test]
fn wrappers_vanish_and_keep_their_fuel() {
    let text = "
        function plus (a : word, b : word) -> word { let r : word assembly { r := add(a, b) } return r }
        function next (a : word) -> word { return plus(1, a) }
        function f (x : word) -> word { return next(next(x)) }";
    assert_eq!(optimised(text), "r1: word = add r0, 2; fuel 4; leave r1");
}

#[test]
fn fuel_is_spent_before_the_next_effect() {
    let text = "
        function same (a : word) -> word { return a }
        function f (x : word) -> unit { sstore(same(x), 1) sstore(same(same(x)), 2) }";
    assert_eq!(optimised(text), "fuel 1; sstore r0, 1; fuel 2; sstore r0, 2; leave");
}

#[test]
fn a_branch_that_only_picks_a_truth_value_becomes_one() {
    let text = format!(
        "{TRUTH} function f (a : word, b : word) -> (unit + unit) {{ let r : word assembly {{ r := gt(a, b) }} return truth(r) }}"
    );
    assert_eq!(optimised(&text), "r2: flag = lt r1, r0; fuel 1; leave r2");
}

#[test]
fn a_sum_that_is_matched_at_once_is_never_built() {
    let text = "
        function find (key : word) -> (unit + word) {
          match<word> key with { 7 a => { return inl<(unit + word)>(()) } _ b => { return inr<(unit + word)>(sload(key)) } }
        }
        function f (key : word) -> unit {
          match<(unit + word)> find(key) with { inl none => { sstore(0, 0) } inr value => { sstore(1, value) } }
        }";
    let core = optimised(text);
    assert_eq!(core.matches("branch").count(), 1, "{core}");
}

#[test]
fn a_value_is_computed_once_and_unused_ones_not_at_all() {
    let text =
        "function f (x : word) -> word { exp(x, x) sload(x) return xor(div(x, 3), mod(div(x, 3), 8)) }";
    assert_eq!(
        optimised(text),
        "r1: word = div r0, 3; r2: word = and r1, 7; r3: word = xor r1, r2; leave r3"
    );
}

#[test]
fn a_load_stays_because_it_can_grow_memory() {
    assert_eq!(optimised("function f (x : word) -> unit { mload(x) }"), "r1: word = mload r0; leave");
}

#[test]
fn a_tower_that_doubles_at_each_level_stays_small() {
    let level = |n: usize| format!("function f{} () -> unit {{ f{n}() f{n}() }}\n", n + 1);
    let text = "function f0 () -> unit { }\n".to_owned() + &(0..100).map(level).collect::<String>();
    let core = optimize(lowered(&text));
    assert!(core.functions.iter().all(|function| function.instructions().count() < 200));
}
