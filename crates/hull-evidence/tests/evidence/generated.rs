//! The properties, on generated programs.

use std::collections::BTreeSet;

use hull_evidence::{
    CASES_PER_PROGRAM, Dice, Tally, check_properties, for_each_seed, generate, import, scramble,
};
use hull_evm::Builtin;
use hull_ir::{Callee, Expr, ExprKind, Injection, Pattern, Program, Stmt, StmtKind, Type, TypeId, yul};

const QUICK_CASES: u64 = 8000;

#[test]
fn every_engine_agrees_with_the_reference() {
    let mut tally = Tally::default();
    for_each_seed(QUICK_CASES, CASES_PER_PROGRAM, generate, |text, dice| {
        check_properties(text, dice, &mut tally)
    });
    let unapplied: Vec<_> = Builtin::ALL.iter().filter(|builtin| !tally.applied.contains(builtin)).collect();
    let Tally { programs, bytes, endings, resumed, resumed_in_a_callee, .. } = tally;
    let cases = programs * CASES_PER_PROGRAM;
    println!("{cases} cases on {programs} programs of {bytes} bytes in all: {endings:#?}");
    println!("{resumed} were suspended and resumed, {resumed_in_a_callee} of them inside a callee");

    assert!(!endings.keys().any(|ending| ending.starts_with("Limit")), "a small program met a limit");
    if cases >= QUICK_CASES {
        assert_eq!(unapplied, [&Builtin::Add; 0], "these builtins never ran");
        assert!(endings["Finished(Success)"] > cases / 2 && resumed > cases / 3 && resumed_in_a_callee > 20);
        for ending in
            ["Finished(Revert)", "Finished(Halt(MissingReturn))", "Finished(Halt(Memory))", "OutOfFuel"]
        {
            assert!(endings.contains_key(ending), "no case ended in {ending}");
        }
    }
}

#[test]
fn whatever_the_checker_accepts_has_the_properties_too() {
    let mut tally = Tally::default();
    for_each_seed(QUICK_CASES / 4, CASES_PER_PROGRAM, scramble, |text, dice| {
        check_properties(text, dice, &mut tally)
    });
    println!("{} scrambled programs: {:#?}", tally.programs, tally.endings);
}

#[test]
fn scrambling_changes_most_programs() {
    let is_changed = |&seed: &u64| scramble(&mut Dice::new(seed)) != generate(&mut Dice::new(seed));
    assert!((0..40).filter(is_changed).count() > 20);
}

#[derive(Default)]
struct Census {
    expected: BTreeSet<&'static str>,
    found: BTreeSet<&'static str>,
}

/// Counts the variant that `value` is. The match is exhaustive, so a new kind of node must be listed.
macro_rules! count {
    ($census:expr, $value:expr, $($kind:pat_param),* $(| but not $refused:pat)?) => {{
        $census.expected.extend([$(stringify!($kind)),*]);
        $census.found.insert(match $value {
            $($kind => stringify!($kind),)*
            $($refused => unreachable!("the checker refuses it"),)?
        });
    }};
}

impl Census {
    fn ty(&mut self, program: &Program, ty: TypeId) {
        use Type as T;
        count!(self, program.types.get(ty), T::Word, T::Bool, T::Unit, T::Product(..), T::Sum(..), T::Named(..),
            T::NamedRef(_) | but not T::Function(..));
    }

    fn stmts(&mut self, program: &Program, stmts: &[Stmt]) {
        use {Injection as I, Pattern as P, StmtKind as S};
        for Stmt { kind, .. } in stmts {
            count!(
                self,
                kind,
                S::Let(..),
                S::Assign(..),
                S::Expr(_),
                S::Return(_),
                S::Block(_),
                S::For(_),
                S::Break,
                S::Continue,
                S::Match(_),
                S::Assembly(_),
                S::Revert(_),
                S::Comment(_)
            );
            match kind {
                S::Let(_, ty) => self.ty(program, *ty),
                S::Assign(_, value) | S::Expr(value) | S::Return(value) => self.expr(value),
                S::Block(body) => self.stmts(program, body),
                S::For(it) => self.stmts(program, &it.body),
                S::Assembly(body) => self.yul_stmts(body),
                S::Match(it) => it.arms.iter().for_each(|arm| {
                    count!(
                        self,
                        arm.pattern,
                        P::Variable(_),
                        P::Wildcard,
                        P::Word(_),
                        P::Inject(I::Left),
                        P::Inject(I::Right),
                        P::Inject(I::Nth(0)),
                        P::Inject(I::Nth(1..))
                    );
                    self.stmts(program, &arm.body);
                }),
                _ => {}
            }
        }
    }

    fn expr(&mut self, expr: &Expr) {
        use {Callee as C, ExprKind as E, Injection as I};
        count!(self, expr.kind, E::Word(_), E::Bool(_), E::Unit, E::Variable(_), E::Pair(..), E::Fst(_), E::Snd(_),
            E::Inject { injection: I::Left, .. }, E::Inject { injection: I::Right, .. },
            E::Inject { injection: I::Nth(0), .. }, E::Inject { injection: I::Nth(1..), .. }, E::If { .. },
            E::Call { callee: C::Builtin(_), .. }, E::Call { callee: C::Identity, .. },
            E::Call { callee: C::Function(_), .. } | but not E::Call { callee: C::Unresolved, .. });
    }

    fn yul_stmts(&mut self, stmts: &[yul::Stmt]) {
        use yul::StmtKind as Y;
        for yul::Stmt { kind, .. } in stmts {
            count!(
                self,
                kind,
                Y::Block(_),
                Y::Let(_, None),
                Y::Let(_, Some(_)),
                Y::Assign(..),
                Y::Expr(_),
                Y::If(..),
                Y::For(_),
                Y::Switch(_),
                Y::Function(_),
                Y::Leave,
                Y::Break,
                Y::Continue
            );
            match kind {
                Y::Let(_, Some(value)) | Y::Assign(_, value) | Y::Expr(value) => self.yul_expr(value),
                Y::Block(body) | Y::If(_, body) => self.yul_stmts(body),
                Y::For(it) => self.yul_stmts(&it.body),
                Y::Function(it) => self.yul_stmts(&it.body),
                _ => {}
            }
        }
    }

    fn yul_expr(&mut self, expr: &yul::Expr) {
        use yul::{Callee as C, ExprKind as Y, Literal as L};
        count!(self, expr.kind, Y::Literal(L::Number(_)), Y::Literal(L::Bool(_)), Y::Literal(L::String { .. }),
            Y::Variable(_), Y::Call { callee: C::Builtin(_), .. }, Y::Call { callee: C::Object(..), .. },
            Y::Call { callee: C::Function(_), .. }, Y::Call { callee: C::Hull(_), .. }
            | but not Y::Call { callee: C::Unresolved, .. });
        if let Y::Call { args, callee: C::Builtin(_), .. } = &expr.kind {
            args.iter().for_each(|argument| self.yul_expr(argument));
        }
    }
}

#[test]
fn the_generator_reaches_every_kind_of_node() {
    let mut census = Census::default();
    for seed in 0..QUICK_CASES / CASES_PER_PROGRAM {
        let program = import(&generate(&mut Dice::new(seed)));
        let index = program.index();
        index.functions.iter().for_each(|function| census.stmts(&program, &function.body));
        index.objects.iter().for_each(|object| census.stmts(&program, &object.code.stmts));
    }
    assert_eq!(census.expected.difference(&census.found).collect::<Vec<_>>(), [&""; 0]);
    assert_eq!(census.expected.len(), 61, "a whole family of nodes is missing, or a kind is new");
}
