//! Types, classes, fields and functions.

use super::{Callee, Generator, Place, Power, Variable};
use crate::source::{
    Block, Call, Class, Data, Expr, Feature, Field, Function, Head, Name, Operator, Stmt, Ty,
};

/// How many statements an instance, a helper and a method may have, nested ones included.
const INSTANCE_BUDGET: usize = 2;
const HELPER_BUDGET: usize = 5;
const METHOD_BUDGET: usize = 11;

impl Generator {
    /// What all units of the program may use.
    pub(super) fn shared_declarations(&mut self) {
        if self.has(Feature::Data) {
            (0..self.dice.within(1..=3)).for_each(|_| self.data());
        }
        if self.has(Feature::Classes) {
            self.classes();
        }
        for (feature, mapping) in [(Feature::Fields, false), (Feature::Mappings, true)] {
            for _ in 0..if self.has(feature) { self.dice.within(1..=2) } else { 0 } {
                let name = self.fresh();
                self.program.fields.push(Field { name, mapping });
            }
        }
        if self.has(Feature::Constructor) {
            let offered = self.features;
            self.features = offered.without([Feature::Exits].into_iter().collect());
            let function = self.method();
            self.features = offered;
            self.program.constructor = Some(Call { persists: true, ..self.random_call(function, &[], true) });
        }
    }

    /// A type for a variable, which nests at most `depth` deep.
    pub(super) fn any_type(&mut self, depth: usize, generic: bool) -> Ty {
        match self.dice.below(12) {
            0 => Ty::Bool,
            1 if generic => Ty::Parameter,
            2..=3 if depth > 0 && self.has(Feature::Tuples) => {
                let mut parts: Vec<_> =
                    (0..self.dice.within(1..=2)).map(|_| self.any_type(depth - 1, generic)).collect();
                parts.push(match self.any_type(depth - 1, generic) {
                    Ty::Tuple(_) | Ty::Parameter => Ty::Word,
                    last => last,
                });
                Ty::Tuple(parts)
            }
            4..=6 if depth > 0 && self.has(Feature::Data) => match self.dice.pick(&self.program.data) {
                Some(data) => {
                    Ty::Data(data.name, data.generic.then(|| self.any_type(depth - 1, generic).into()))
                }
                None => Ty::Word,
            },
            7 if depth == 1 && self.uses(Feature::Tuples, 20) => Ty::UNIT,
            _ => Ty::Word,
        }
    }

    fn data(&mut self) {
        let generic = self.uses(Feature::Generics, 50);
        let mut variants = Vec::new();
        for _ in 0..self.dice.within(1..=4) {
            let mut fields: Vec<_> =
                (0..self.dice.within(0..=2)).map(|_| self.any_type(1, generic)).collect();
            // A tuple in last place would be flattened into the variant.
            fields.extend(matches!(fields.last(), Some(Ty::Tuple(_))).then_some(Ty::Word));
            variants.push((self.fresh(), fields));
        }
        if generic {
            variants[0].1.insert(0, Ty::Parameter);
        }
        let name = self.fresh();
        self.program.data.push(Data { name, generic, variants });
    }

    /// A class and perhaps a subclass, with instances for the same types.
    fn classes(&mut self) {
        let head = |data: &Data| Ty::Data(data.name, data.generic.then(|| Ty::Parameter.into()));
        let mut heads = vec![Ty::Word];
        heads.extend(self.program.data.iter().map(head).chain([Ty::Bool]).filter(|_| self.dice.chance(60)));
        let mut parent = None;
        for index in 0..self.dice.within(1..=2) {
            let name = self.fresh();
            self.program.classes.push(Class { name, parent, instances: Vec::new() });
            for head in &heads {
                let place = Place {
                    bound: head.is_generic().then_some(name),
                    ..Place::function(Ty::Word, Power::Fold)
                };
                let instance =
                    self.function(vec![head.clone(), Ty::Word], place, INSTANCE_BUDGET, Self::body);
                self.program.classes[index].instances.push(instance);
            }
            parent = Some(name);
        }
    }

    /// Makes some helpers and methods, and gives the methods.
    pub(super) fn unit(&mut self) -> Vec<Name> {
        self.callees.clear();
        self.methods.clear();
        if self.has(Feature::Helpers) {
            (0..self.dice.within(1..=3)).for_each(|_| self.helper());
        }
        let methods = if self.has(Feature::ExternalCalls) || self.dice.chance(25) { 2 } else { 1 };
        (0..methods).map(|_| self.method()).collect()
    }

    fn helper(&mut self) {
        let recursive = self.uses(Feature::Recursion, 50);
        let power = self.dice.one_of(&[Power::Fold, Power::Read, Power::Write]);
        let power = if recursive { power.max(Power::Read) } else { power };
        let generic = self.uses(Feature::Generics, 50);
        let mut types: Vec<_> = (0..self.dice.within(1..=3)).map(|_| self.any_type(2, false)).collect();
        if generic {
            let position = self.dice.below(types.len());
            types.insert(position, Ty::Parameter);
        }
        if power == Power::Write && self.uses(Feature::Memory, 30) {
            types.push(Ty::Buffer);
        }
        if power > Power::Fold && self.uses(Feature::DynamicValues, 40) {
            types.push(Ty::Bytes);
        }
        if recursive {
            types.insert(0, Ty::Word);
        }
        let result =
            if power == Power::Write && self.dice.chance(20) { Ty::UNIT } else { self.any_type(2, generic) };
        let bound = self.dice.pick(&self.program.classes).filter(|_| generic).map(|class| class.name);
        let member = !generic && power > Power::Fold && !self.program.fields.is_empty();
        let place = Place { member, bound, ..Place::function(result, power) };
        let function =
            self.function(types, place, HELPER_BUDGET, if recursive { Self::recursion } else { Self::body });
        self.callees.push(Callee { name: function.name, power, recursive, yul_arity: None });
        self.program.functions.push(function);
    }

    fn method(&mut self) -> Name {
        let mut types = vec![Ty::Word; self.dice.within(1..=3)];
        if self.uses(Feature::DynamicValues, 80) {
            let position = self.dice.within(0..=types.len());
            types.insert(position, Ty::Bytes);
        }
        let result = if self.uses(Feature::DynamicValues, 50) { Ty::Bytes } else { Ty::Word };
        let place = Place { member: true, ..Place::function(result, Power::Write) };
        let function = self.function(types, place, METHOD_BUDGET, Self::body);
        let name = function.name;
        if function.types().all(|ty| *ty == Ty::Word) {
            self.methods.push(name);
        }
        self.program.functions.push(function);
        name
    }

    /// A function whose `body` is made with its parameters added to the variables in scope.
    pub(super) fn function(
        &mut self,
        types: Vec<Ty>,
        place: Place,
        budget: usize,
        body: fn(&mut Self, &Function) -> Block,
    ) -> Function {
        let mut function = Function {
            name: self.fresh(),
            member: place.member,
            bound: place.bound,
            parameters: types.into_iter().map(|ty| (self.fresh(), ty)).collect(),
            result: place.result.clone().unwrap_or(Ty::UNIT),
            body: Block::new(),
        };
        let outer_budget = std::mem::replace(&mut self.budget, budget);
        function.body = self.at(place, |generator| {
            function.parameters.iter().for_each(|(name, ty)| generator.declare(*name, ty.clone()));
            generator.place.outer = generator.variables.len();
            body(generator, &function)
        });
        self.budget = outer_budget;
        function
    }

    pub(super) fn body(&mut self, function: &Function) -> Block {
        let count = self.dice.within(self.budget / 3..=self.budget);
        let mut body = self.statements(count);
        body.extend(self.ending(&function.result));
        body
    }

    /// A body that calls its own function with its first parameter lowered, until that is zero.
    fn recursion(&mut self, function: &Function) -> Block {
        self.variables[0].mutable = false;
        let Variable { name: levels, .. } = self.variables[0];
        let condition = self.operate(Operator::Equal, Expr::variable(levels), Expr::number(0));
        let then = vec![Stmt::Return(self.value(&function.result))];
        let mut body = vec![Stmt::If { condition, then, otherwise: Block::new() }];
        body.extend(self.statements(1));
        for _ in 0..self.dice.within(1..=2) {
            let mut args = vec![self.operate(Operator::Sub, Expr::variable(levels), Expr::number(1))];
            for (name, ty) in &function.parameters[1..] {
                let is_passed_on = matches!(ty, Ty::Parameter | Ty::Buffer);
                args.push(if is_passed_on { Expr::variable(*name) } else { self.value(ty) });
            }
            let result = self.fresh();
            body.push(Stmt::declare(
                result,
                function.result.clone(),
                Expr::new(Head::Call(function.name), args),
            ));
            self.declare(result, function.result.clone());
        }
        body.extend(self.body(function));
        body
    }
}
