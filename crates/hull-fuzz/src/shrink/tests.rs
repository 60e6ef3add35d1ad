use hull_evm::Builtin;

use super::*;
use crate::source::Feature;

fn programs_with(wanted: impl Fn(&Program) -> bool) -> impl Iterator<Item = Program> {
    (0..).map(|case| Program::generate(5, case, Syntax::Solc)).filter(move |program| wanted(program)).take(3)
}

fn text(program: &Program) -> String {
    Program { standard: true, ..program.clone() }
        .print(Syntax::Solc)
        .into_iter()
        .map(|file| file.text)
        .collect()
}

/// A compiler that takes `xor` for `or`.
fn is_miscompiled(program: &Program) -> bool {
    let mut compiled = program.clone();
    for function in compiled.definitions_mut() {
        crate::source::rewrite_expressions(&mut function.body, &mut |expr| {
            if expr.head == Head::Builtin(Builtin::Xor) {
                expr.head = Head::Builtin(Builtin::Or);
            }
        });
    }
    (0..program.runs.len()).any(|run| program.scenario(run) != compiled.scenario(run))
}

#[test]
fn wrong_code_shrinks_to_a_few_lines_and_one_call() {
    for program in programs_with(is_miscompiled) {
        let reduced = shrink(program, Goal::default(), |candidate| {
            assert!(candidate.check().is_ok() && candidate.trace().is_ok(), "{}", text(candidate));
            Some(is_miscompiled(candidate))
        });
        assert!(is_miscompiled(&reduced));
        assert!(text(&reduced).lines().count() <= 20 && reduced.calls().count() == 1, "{}", text(&reduced));
    }
}

#[test]
fn only_the_feature_at_fault_is_left_to_name_it() {
    let crashes = |program: &Program| program.check().unwrap().has(Feature::AssemblyShadowing);
    for program in programs_with(crashes) {
        let reduced = shrink(program, Goal { before_hull: true, ..Goal::default() }, |it| Some(crashes(it)));
        assert_eq!(
            reduced.check().unwrap().telling(true).label(),
            "assembly-shadowing",
            "{}",
            text(&reduced)
        );
    }
}

#[test]
fn a_search_that_is_ended_gives_the_last_program_that_failed() {
    for program in programs_with(is_miscompiled) {
        let (mut left, mut last) = (6, program.clone());
        let reduced = shrink(program, Goal::default(), |candidate| {
            left = u32::checked_sub(left, 1)?;
            let fails = is_miscompiled(candidate);
            if fails {
                last = candidate.clone();
            }
            Some(fails)
        });
        assert_eq!(reduced, last);
    }
}
