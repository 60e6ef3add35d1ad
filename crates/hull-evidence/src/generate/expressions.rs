//! Hull expressions.

use std::rc::Rc;

use hull_evm::Builtin;

use super::{Function, Generator, Language::Hull, Ty};

impl Generator<'_> {
    pub(super) fn expression(&mut self, ty: &Ty) -> String {
        if self.dice.one_in(4) || !self.spend() {
            return self.leaf(ty);
        }
        match self.dice.below(20) {
            0..=4 => {
                let fitting: Vec<_> =
                    self.functions.iter().filter(|it| it.result.fits(ty)).cloned().collect();
                if let Some(function) = self.dice.any(&fitting) {
                    return self.call(&function);
                }
            }
            5..=7 => {
                let (condition, then) = (self.condition(), self.expression(ty));
                return format!("if<{ty}> {condition} then ({then}) else ({})", self.expression(ty));
            }
            8 => {
                let (wanted, other) = (Rc::new(ty.clone()), Rc::new(self.ty()));
                return match self.dice.one_in(2) {
                    true => format!("fst({})", self.expression(&Ty::Product(wanted, other))),
                    false => format!("snd({})", self.expression(&Ty::Product(other, wanted))),
                };
            }
            9 => return self.inject(ty, Self::expression),
            _ => {}
        }
        match ty.bare() {
            Ty::Word => self.computed_word(Hull),
            Ty::Unit => self.effect(Hull),
            _ if ty.is_truth() => self.comparison(),
            _ => self.construct(ty, Self::expression),
        }
    }

    /// A variable, a part of one, or a value made of such and of constants.
    pub(super) fn leaf(&mut self, ty: &Ty) -> String {
        let mut places = self.places(false);
        places.retain(|(_, found)| found.fits(ty));
        match self.dice.any(&places) {
            Some((place, _)) if !self.dice.one_in(4) => place,
            _ => self.construct(ty, Self::leaf),
        }
    }

    fn construct(&mut self, ty: &Ty, part: fn(&mut Self, &Ty) -> String) -> String {
        match ty.bare() {
            Ty::Unit => "()".into(),
            Ty::Product(left, right) => format!("({}, {})", part(self, left), part(self, right)),
            Ty::Sum(..) if !ty.is_truth() || self.dice.one_in(2) => self.inject(ty, part),
            Ty::Sum(..) | Ty::Bool => self.dice.one_in(2).to_string(),
            _ => self.constant(Hull),
        }
    }

    fn inject(&mut self, ty: &Ty, part: fn(&mut Self, &Ty) -> String) -> String {
        let (injection, payload) = self.dice.pick(&ty.injections());
        format!("{injection}<{ty}>({})", part(self, &payload))
    }

    pub(super) fn places(&self, to_assign: bool) -> Vec<(String, Ty)> {
        let mut places = Vec::new();
        for variable in self.visible(|it| !(to_assign && it.is_counter)) {
            variable.ty.places(variable.name, &mut places);
        }
        places
    }

    pub(super) fn condition(&mut self) -> String {
        let ty = if self.dice.one_in(3) { Ty::Bool } else { Ty::flag() };
        if self.dice.one_in(3) { self.expression(&ty) } else { self.comparison() }
    }

    fn comparison(&mut self) -> String {
        use Builtin::*;
        match self.dice.below(8) {
            0 => format!("iszero({})", self.condition()),
            1 => format!("eq(and({}, 1), {})", self.word(Hull), self.dice.below(2)),
            _ => {
                let comparison = self.dice.pick(&[Lt, Gt, Slt, Sgt, Eq]);
                self.apply(comparison, Hull)
            }
        }
    }

    pub(super) fn call(&mut self, function: &Function) -> String {
        let mut arguments: Vec<_> = function.params.iter().map(|ty| self.expression(ty)).collect();
        self.count_down(&function.name, &mut arguments);
        format!("{}({})", function.name, arguments.join(", "))
    }

    /// Makes the first argument of a recursive call smaller, nearly always.
    pub(super) fn count_down(&mut self, callee: &str, arguments: &mut [String]) {
        if self.scope.recursive.as_deref() == Some(callee) && !self.dice.one_in(30) {
            arguments[0] = format!("sub({}, 1)", self.scope.variables[0].name);
        }
    }
}
