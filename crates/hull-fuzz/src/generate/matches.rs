//! Matches and their patterns.

use hull_evm::Word;

use super::{Generator, Place};
use crate::source::{Arm, Block, Expr, Feature, Pattern, Shape, Stmt, Ty, diverges, is_exhaustive};

/// After this many arms, the next takes whatever is left.
const MAX_TESTING_ARMS: usize = 3;

impl Generator {
    pub(super) fn selection(&mut self) -> Option<Block> {
        let place = self.inner(true)?;
        let count = self.dice.one_of(&[1, 1, 1, 2, 2, 3]);
        let subjects = (0..count).map(|_| self.subject()).collect::<Option<Vec<_>>>()?;
        Some(vec![self.arms(subjects, &place)])
    }

    /// A match on a tuple or a data value in scope, so that its parts reach the result.
    pub(super) fn open_aggregate(&mut self) -> Option<Block> {
        let place = self.inner(true)?;
        let variable =
            self.pick_variable(|v| matches!(v.ty, Ty::Tuple(_) | Ty::Data(..)) && v.ty != Ty::UNIT)?;
        self.budget = 0;
        Some(vec![self.arms(vec![(Expr::variable(variable.name), variable.ty)], &place)])
    }

    fn subject(&mut self) -> Option<(Expr, Ty)> {
        let is_aggregate = self.dice.chance(60);
        let aggregate = self.pick_variable(|variable| is_aggregate && !variable.ty.parts().is_empty());
        let aggregate =
            aggregate.or_else(|| self.pick_variable(|v| is_aggregate && matches!(v.ty, Ty::Data(..))));
        let variable = aggregate.or_else(|| self.pick_variable(|variable| variable.ty != Ty::Buffer))?;
        let computed = match (&variable.ty, self.dice.below(4)) {
            (Ty::Word, 0) => Some(self.below(4)),
            (ty, 1) => self.anchored(ty, 2),
            _ => None,
        };
        Some((computed.filter(Expr::is_anchored).unwrap_or(Expr::variable(variable.name)), variable.ty))
    }

    fn arms(&mut self, subjects: Vec<(Expr, Ty)>, place: &Place) -> Stmt {
        let (subjects, types): (Vec<_>, Vec<_>) = subjects.into_iter().unzip();
        // Without the feature, a match that the compiler may fold binds nothing.
        let binds =
            self.has(Feature::ConstantSubjects) || !subjects.iter().all(|it| self.may_be_constant(it));
        let mut arms: Vec<Arm> = Vec::new();
        while !is_exhaustive(&self.program, &types, &arms) {
            let depth = if arms.len() < MAX_TESTING_ARMS { 3 } else { 0 };
            let falls_through = arms.iter().any(|arm| !arm.body.iter().any(diverges));
            let exit_percent = if falls_through { 25 } else { self.dead_code_percent() };
            arms.push(self.at(Place { in_arm: true, ..place.clone() }, |generator| {
                let patterns = types.iter().map(|ty| generator.pattern(ty, depth, binds)).collect();
                Arm { patterns, body: generator.inner_statements(exit_percent) }
            }));
        }
        Stmt::Match { subjects, arms }
    }

    /// A pattern, whose variables are declared as it is made.
    fn pattern(&mut self, ty: &Ty, depth: usize, binds: bool) -> Pattern {
        if depth > 0 && *ty == Ty::Word && self.dice.chance(10 * depth as u32 + 10) {
            return Pattern::Is(Shape::Word(self.case_label()), Vec::new());
        }
        let shape = self.dice.pick(&self.program.shapes(ty)).filter(|_| depth > 0 && self.dice.chance(85));
        if let Some((shape, parts)) = shape {
            return Pattern::Is(
                shape,
                parts.iter().map(|part| self.pattern(part, depth - 1, binds)).collect(),
            );
        }
        if !binds || self.dice.chance(25) {
            return Pattern::Any;
        }
        let shadows = self.uses(Feature::PatternShadowing, 60);
        let name = self.name(ty, shadows);
        let is_taken = self.variables[self.place.outer..].iter().any(|variable| variable.name == name);
        let name = if is_taken { self.fresh() } else { name };
        self.declare(name, ty.clone());
        Pattern::Bind(name)
    }

    fn case_label(&mut self) -> Word {
        if self.dice.chance(80) { Word::from(self.dice.below(4)) } else { self.dice.word() }
    }

    /// A Yul `switch`.
    pub(super) fn switch(&mut self) -> Option<Block> {
        let place = self.inner(true)?;
        let subject = if self.dice.chance(60) { self.below(4) } else { self.value(&Ty::Word) };
        let mut labels = Vec::new();
        for _ in 0..self.dice.within(1..=3) {
            let label = Pattern::Is(Shape::Word(self.case_label()), Vec::new());
            labels.extend((!labels.contains(&label)).then_some(label));
        }
        labels.extend(self.dice.chance(65).then_some(Pattern::Any));
        let mut arms = Vec::new();
        for label in labels {
            let exit_percent = if arms.is_empty() { self.dead_code_percent() } else { 20 };
            let body = self.at(place.clone(), |generator| generator.inner_statements(exit_percent));
            arms.push(Arm { patterns: vec![label], body });
        }
        Some(vec![Stmt::Match { subjects: vec![subject], arms }])
    }
}
