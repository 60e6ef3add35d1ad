//! Solcore expressions.

use hull_evm::Builtin;

use super::{Callee, Generator, Power, Rule, assembly, rules};
use crate::source::{Expr, Family, Feature, Head, Library, Operator, Shape, Ty};

pub(super) type ExpressionRule = Rule<fn(&mut Generator, &Ty, usize) -> Option<Expr>>;

const EXPRESSIONS: &[ExpressionRule] = rules! {
    4 Fold |generator, ty, _| generator.variable(ty);
    14 Fold Generator::operation;
    10 Fold Generator::construction;
    2 Fold Generator::conditional, Branches;
    8 Fold Generator::nested_call;
    4 Fold Generator::method_call, Classes;
    4 Read Generator::field;
    6 Read Generator::library, DynamicValues;
};

/// The most levels of recursion that a call asks for, plus one.
const RECURSION_LEVELS: usize = 4;

impl Generator {
    /// An expression of a usual size.
    pub(super) fn value(&mut self, ty: &Ty) -> Expr {
        let depth = self.dice.one_of(&[1, 1, 2, 2, 3]);
        self.expression(ty, depth)
    }

    /// An expression that nests about `depth` deep. A type variable or buffer must be in scope.
    pub(super) fn expression(&mut self, ty: &Ty, depth: usize) -> Expr {
        let rules = if self.place.assembly { assembly::EXPRESSIONS } else { EXPRESSIONS };
        let made = match depth.checked_sub(1) {
            Some(depth) => self.apply(rules, |generator, build| build(generator, ty, depth)),
            None => self.variable(ty).filter(|_| self.dice.chance(70)),
        };
        made.unwrap_or_else(|| self.literal(ty))
    }

    pub(super) fn variable(&mut self, ty: &Ty) -> Option<Expr> {
        self.pick_variable(|variable| variable.ty == *ty).map(|variable| Expr::variable(variable.name))
    }

    /// A way to build a value, unless that needs a value of the type variable and none is in scope.
    fn shape(&mut self, ty: &Ty) -> Option<(Shape, Vec<Ty>)> {
        let has_parts =
            !ty.is_generic() || self.variables.iter().any(|variable| variable.ty == Ty::Parameter);
        self.dice.pick(&self.program.shapes(ty)).filter(|_| has_parts)
    }

    /// A constant, as far as the type has any.
    pub(super) fn literal(&mut self, ty: &Ty) -> Expr {
        match (ty, self.shape(ty)) {
            (_, Some((shape, parts))) => {
                Expr::new(Head::Build(shape), parts.iter().map(|part| self.literal(part)).collect::<Vec<_>>())
            }
            (Ty::Word, _) => Expr::word(self.dice.word()),
            (Ty::Bytes, _) => Expr::new(Head::Library(Library::FromWord), [self.literal(&Ty::Word)]),
            _ => self.variable(ty).expect("a type without literals is asked for only near a variable of it"),
        }
    }

    /// An expression whose type the compiler can tell without looking around it.
    pub(super) fn anchored(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let variable = self.variable(ty)?;
        Some(Some(self.expression(ty, depth)).filter(Expr::is_anchored).unwrap_or(variable))
    }

    /// An operator, or in assembly the builtin that means the same.
    pub(super) fn operate(&self, operator: Operator, left: Expr, right: Expr) -> Expr {
        let head = if self.place.assembly {
            Head::Builtin(operator.row().builtin)
        } else {
            Head::Operator(operator)
        };
        Expr::new(head, [left, right])
    }

    /// A word below `bound`.
    pub(super) fn below(&mut self, bound: usize) -> Expr {
        let depth = self.dice.below(2);
        let word = self.limited(Power::Read, |generator| generator.anchored(&Ty::Word, depth));
        word.map_or(Expr::number(bound - 1), |word| self.operate(Operator::Mod, word, Expr::number(bound)))
    }

    pub(super) fn condition(&mut self) -> Expr {
        if !self.place.assembly {
            let (depth, computes) = (self.dice.within(0..=1), self.dice.chance(70));
            let computed = if computes { self.operation(&Ty::Bool, depth) } else { None };
            return computed.unwrap_or_else(|| self.expression(&Ty::Bool, depth + 1));
        }
        let test = self.dice.one_of(&[
            Builtin::Lt,
            Builtin::Gt,
            Builtin::Slt,
            Builtin::Sgt,
            Builtin::Eq,
            Builtin::And,
        ]);
        let left = self.anchored(&Ty::Word, 1).unwrap_or(Expr::number(1));
        if self.dice.chance(15) { left } else { Expr::builtin(test, [left, self.expression(&Ty::Word, 0)]) }
    }

    fn operation(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let family = match ty {
            Ty::Word => Family::Arithmetic,
            Ty::Bool if depth > 0 && self.dice.chance(35) => Family::Logic,
            Ty::Bool => Family::Comparison,
            _ => return None,
        };
        let operators: Vec<_> =
            Operator::ALL.iter().filter(|operator| operator.row().family == family).collect();
        let operator = *self.dice.one_of(&operators);
        let mut args = match family {
            Family::Arithmetic => vec![self.expression(ty, depth), self.expression(ty, depth)],
            Family::Comparison => vec![self.anchored(&Ty::Word, depth)?, self.expression(&Ty::Word, depth)],
            Family::Logic => self.limited(Power::Read, |generator| {
                (0..operator.row().builtin.arity()).map(|_| generator.expression(ty, depth)).collect()
            }),
        };
        if self.dice.chance(50) {
            args.reverse();
        }
        Some(Expr::new(Head::Operator(operator), args))
    }

    fn construction(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let (shape, parts) = self.shape(ty)?;
        let parts: Vec<_> = parts.iter().map(|part| self.expression(part, depth)).collect();
        (!matches!(shape, Shape::Bool(_))).then(|| Expr::new(Head::Build(shape), parts))
    }

    fn conditional(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let condition = self.operation(&Ty::Bool, depth).or_else(|| self.variable(&Ty::Bool))?;
        Some(Expr::new(
            Head::Conditional,
            [condition, self.expression(ty, depth), self.expression(ty, depth)],
        ))
    }

    fn nested_call(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let power = if self.has(Feature::ArgumentEffects) { Power::Write } else { Power::Read };
        self.limited(power, |generator| generator.any_call(Some(ty), depth)).map(|(call, _)| call)
    }

    /// A call of a helper, with the type it gives.
    pub(super) fn any_call(&mut self, wanted: Option<&Ty>, depth: usize) -> Option<(Expr, Ty)> {
        let usable = |callee: &&Callee| {
            self.program.function(callee.name).is_some_and(|function| {
                let gives =
                    |wanted| function.result.instantiate(function.result.argument_in(wanted)) == *wanted;
                callee.power <= self.place.power
                    && (self.place.member || !function.member)
                    && wanted.is_none_or(gives)
            })
        };
        let usable: Vec<_> = self.callees.iter().filter(usable).cloned().collect();
        let callee = self.dice.pick(&usable)?;
        let function = self.program.function(callee.name)?;
        let (types, bound): (Vec<_>, _) = (function.types().cloned().collect(), function.bound);
        let (result, parameters) = types.split_last()?;
        let argument = match wanted.and_then(|wanted| result.argument_in(wanted)) {
            Some(argument) => Some(argument.clone()),
            None => {
                self.pick_variable(|v| !matches!(v.ty, Ty::Buffer | Ty::Bytes)).map(|variable| variable.ty)
            }
        };
        let belongs =
            |class| argument.as_ref().is_some_and(|ty| self.program.belongs(ty, class, self.place.bound));
        let result = result.instantiate(argument.as_ref());
        if !bound.is_none_or(belongs) || matches!(argument, Some(Ty::Buffer | Ty::Bytes)) {
            return None;
        }
        let constant = self.uses(Feature::Constants, 35);
        let mut args = Vec::new();
        for ty in parameters {
            args.push(match ty {
                Ty::Word if callee.recursive && args.is_empty() => self.below(RECURSION_LEVELS),
                Ty::Parameter => self.anchored(argument.as_ref()?, depth)?,
                Ty::Buffer => self.variable(ty)?,
                _ if constant && self.dice.chance(85) => self.literal(ty),
                _ => self.expression(ty, depth),
            });
        }
        Some((Expr::new(Head::Call(callee.name), args), result))
    }

    fn method_call(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let class = self.dice.pick(&self.program.classes).filter(|_| *ty == Ty::Word)?.name;
        let subjects = self.visible().map(|(_, variable)| variable.ty.clone());
        let subjects: Vec<_> =
            subjects.filter(|ty| self.program.belongs(ty, class, self.place.bound)).collect();
        let subject = self.dice.pick(&subjects)?;
        Some(Expr::new(Head::Method(class), [self.anchored(&subject, depth)?, self.expression(ty, depth)]))
    }

    pub(super) fn field(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let field = self.dice.pick(&self.program.fields).filter(|_| *ty == Ty::Word && self.place.member)?;
        let key = field
            .mapping
            .then(|| if self.dice.chance(60) { self.below(3) } else { self.expression(ty, depth) });
        Some(Expr::new(Head::Field(field.name), Vec::from_iter(key)))
    }

    fn library(&mut self, ty: &Ty, depth: usize) -> Option<Expr> {
        let library = match ty {
            Ty::Word => self.dice.one_of(&[Library::Length, Library::Hash]),
            Ty::Bytes => self.dice.one_of(&[Library::Concat, Library::Concat, Library::FromWord]),
            _ => return None,
        };
        let args: Vec<_> = library.signature().0.iter().map(|ty| self.expression(ty, depth)).collect();
        Some(Expr::new(Head::Library(library), args))
    }
}
