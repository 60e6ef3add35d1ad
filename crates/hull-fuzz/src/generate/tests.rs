use hull_evm::{Builtin, Effect};

use super::*;
use crate::source::Head;

const CASES: u64 = 150;

fn programs(syntax: Syntax) -> impl Iterator<Item = Program> {
    (0..CASES).map(move |case| Program::generate(1, case, syntax))
}

#[test]
fn every_program_keeps_the_rules_and_every_call_has_a_result() {
    for (case, program) in programs(Syntax::Solc).chain(programs(Syntax::Sol)).enumerate() {
        assert_eq!(program.check().err(), None, "case {case}");
        assert_eq!(program.trace().err(), None, "case {case}");
    }
}

#[test]
fn every_feature_and_every_word_operation_is_used() {
    let (mut unused, mut builtins) = (Features::ALL, Builtin::ALL.to_vec());
    builtins.retain(|builtin| builtin.effect() == Effect::Pure);
    for program in programs(Syntax::Solc) {
        unused = unused.without(program.check().unwrap());
        builtins.retain(|&builtin| program.expressions().all(|expr| expr.head != Head::Builtin(builtin)));
    }
    assert_eq!((Vec::from(unused), builtins), (Vec::new(), Vec::new()));
}

#[test]
fn the_seed_and_the_case_decide_the_program() {
    let program = |seed, case| Program::generate(seed, case, Syntax::Solc);
    assert_eq!(program(3, 4), program(3, 4));
    assert_ne!(program(3, 4), program(4, 3));
    assert_ne!(program(3, 4), program(3, 5));
}

#[test]
fn a_compiler_gets_std_only_if_it_takes_it() {
    for (with_std, case) in
        [false, true].into_iter().flat_map(|with_std| (0..20).map(move |case| (with_std, case)))
    {
        let dialect = Dialect { syntax: Syntax::Solc, with_std, without_std: !with_std };
        let program = Program::generate_steered(2, case, dialect, &Steering::default());
        assert_eq!((program.standard, program.check().is_ok()), (with_std, true));
    }
}

#[test]
fn a_feature_that_keeps_leading_to_one_fault_is_drawn_less_but_still_drawn() {
    let drawn = |repeats| {
        let (steering, mut dice) = (Steering([(Feature::Loops, repeats)].into()), Dice::new(0, 0));
        (0..1000).filter(|_| steering.draws(Feature::Loops, &mut dice)).count()
    };
    assert!((1..drawn(0) / 4).contains(&drawn(1000)));
}
