//! Statements. The rules that Solcore and Yul share are written once, for both.

use hull_evm::Builtin;

use super::{Generator, Place, Power, Rule, Variable, assembly, rules};
use crate::print::Syntax;
use crate::source::{
    Block, Expr, Feature, Head, Library, Name, Operator, Shape, Stmt, Ty, diverges, statements,
};

pub(super) type StatementRule = Rule<fn(&mut Generator) -> Option<Block>>;

const STATEMENTS: &[StatementRule] = rules! {
    14 Fold Generator::binding;
    12 Fold Generator::assignment;
    8 Fold Generator::call_statement;
    8 Fold Generator::branch, Branches;
    10 Fold Generator::selection, Matches;
    3 Fold Generator::inner_block, Shadowing;
    3 Fold Generator::guarded_exit, Branches;
    14 Fold Generator::assembly, Assembly;
    9 Read Generator::repetition, Loops;
    14 Read Generator::copy, Copies;
    2 Read Generator::many_values, ManyValues;
    3 Read Generator::compile_time, CompileTime;
    3 Read Generator::closure, Closures;
    6 Write Generator::field_assignment;
};

/// How many variables a digest mixes, unless many values are to stay live.
const DIGEST_WIDTH: usize = 4;
const MAX_ROUNDS: usize = 5;

impl Generator {
    /// Up to `count` statements, which declare into the current scope.
    pub(super) fn statements(&mut self, count: usize) -> Block {
        let mut block = Block::new();
        for _ in 0..count {
            let Some(left) = self.budget.checked_sub(1) else { break };
            self.budget = left;
            let rules = if self.place.assembly { assembly::STATEMENTS } else { STATEMENTS };
            block.extend(self.apply(rules, |generator, build| build(generator)).unwrap_or_default());
        }
        block
    }

    /// The place of a block inside the current one, unless blocks already nest deeply.
    pub(super) fn inner(&self, may_shadow: bool) -> Option<Place> {
        let (depth, may_shadow) = (self.place.depth.checked_sub(1)?, may_shadow || self.place.assembly);
        Some(Place { depth, may_shadow, ..self.place.clone() })
    }

    /// The statements of an inner block, which may end by leaving.
    pub(super) fn inner_statements(&mut self, exit_percent: u32) -> Block {
        let count = self.dice.within(1..=3);
        let mut block = self.statements(count);
        self.show(&mut block);
        if self.dice.chance(exit_percent) {
            block.extend(self.exit());
        }
        block
    }

    /// Ends a block by mixing its own words into an outer one, so that its work shows.
    fn show(&mut self, block: &mut Block) {
        let outer = self.place.outer;
        let own: Vec<_> =
            self.visible().filter(|(index, _)| *index >= outer).map(|(_, v)| v.clone()).collect();
        let is_outer =
            |v: &Variable| v.mutable && v.ty == Ty::Word && own.iter().all(|own| own.name != v.name);
        if let Some(target) = self.pick_variable(is_outer).filter(|_| !own.is_empty() || block.is_empty()) {
            let digest = self.digest(Expr::variable(target.name), own);
            let constant = Expr::number(self.dice.within(1..=9));
            block.push(Stmt::assign(target.name, self.operate(Operator::Add, digest, constant)));
        }
    }

    /// How often a block may leave when that could leave nothing to run after it.
    pub(super) fn dead_code_percent(&self) -> u32 {
        if self.has(Feature::DeadCode) { 30 } else { 0 }
    }

    /// A word that depends on `start` and on some of the variables.
    fn digest(&mut self, start: Expr, mut variables: Vec<Variable>) -> Expr {
        variables.retain(|variable| matches!(variable.ty, Ty::Word | Ty::Bool | Ty::Bytes));
        variables.retain(|variable| !self.place.assembly || variable.ty == Ty::Word);
        while variables.len() > DIGEST_WIDTH && !self.has(Feature::ManyValues) {
            variables.remove(self.dice.below(variables.len()));
        }
        let words = variables.into_iter().map(|Variable { name, ty, .. }| match ty {
            Ty::Bool => {
                Expr::new(Head::Conditional, [Expr::variable(name), Expr::number(1), Expr::number(2)])
            }
            Ty::Bytes => Expr::new(Head::Library(Library::Hash), [Expr::variable(name)]),
            _ => Expr::variable(name),
        });
        self.mix(&[start].into_iter().chain(words).collect::<Vec<_>>())
    }

    /// Mixes words in a balanced tree, because the compiler limits how deeply expressions nest.
    fn mix(&self, words: &[Expr]) -> Expr {
        if let [only] = words {
            return only.clone();
        }
        let (left, right) = words.split_at(words.len() / 2);
        let scaled = self.operate(Operator::Mul, self.mix(left), Expr::number(2 * words.len() + 1));
        self.operate(Operator::Add, scaled, self.mix(right))
    }

    /// The end of a function: it opens an aggregate, and returns what depends on its variables.
    pub(super) fn ending(&mut self, result: &Ty) -> Block {
        let mut block =
            if self.place.assembly { Block::new() } else { self.open_aggregate().unwrap_or_default() };
        if self.place.power == Power::Fold && *result != Ty::UNIT && self.uses(Feature::Constants, 25) {
            block.push(Stmt::Return(self.literal(result)));
        } else if *result == Ty::Word {
            let (start, variables) =
                (self.expression(result, 0), self.visible().map(|(_, v)| v.clone()).collect());
            block.push(Stmt::Return(self.digest(start, variables)));
        } else if *result != Ty::UNIT {
            block.push(Stmt::Return(self.value(result)));
        }
        block
    }

    /// A name for a new variable: a fresh one, or with `shadows` that of one of its type in scope.
    pub(super) fn name(&mut self, ty: &Ty, shadows: bool) -> Name {
        let (assembly, outer) = (self.place.assembly, self.place.outer);
        let may_hide = |(index, variable): &(usize, &Variable)| {
            variable.ty == *ty && *ty != Ty::Buffer && variable.mutable && (!assembly || *index < outer)
        };
        let hidable: Vec<_> = self.visible().filter(may_hide).map(|(_, variable)| variable.name).collect();
        self.dice.pick(&hidable).filter(|_| shadows).unwrap_or_else(|| self.fresh())
    }

    pub(super) fn bind(&mut self, ty: Ty, value: Option<Expr>) -> Stmt {
        let feature = if self.place.assembly { Feature::AssemblyShadowing } else { Feature::Shadowing };
        let shadows = self.place.may_shadow && self.uses(feature, 45);
        let name = self.name(&ty, shadows);
        self.declare(name, ty.clone());
        value.iter().for_each(|value| self.track(name, value));
        Stmt::Let { name, ty, comptime: false, value }
    }

    pub(super) fn binding(&mut self) -> Option<Block> {
        if self.place.power > Power::Fold && self.uses(Feature::Uninitialised, 30) {
            return Some(self.accumulator());
        }
        let generic = self.variables.iter().any(|variable| variable.ty == Ty::Parameter);
        let ty = if self.place.assembly {
            Ty::Word
        } else if self.place.power > Power::Fold && self.uses(Feature::DynamicValues, 25) {
            Ty::Bytes
        } else {
            self.any_type(2, generic)
        };
        let value = if self.uses(Feature::Constants, 40) { self.literal(&ty) } else { self.value(&ty) };
        Some(vec![self.bind(ty, Some(value))])
    }

    /// A word that starts at zero by default, and is often added to.
    fn accumulator(&mut self) -> Block {
        let mut block = vec![self.bind(Ty::Word, None)];
        if let (Stmt::Let { name, .. }, true) = (&block[0], self.dice.chance(60)) {
            let (name, added) = (*name, self.expression(&Ty::Word, 1));
            block.push(Stmt::assign(name, self.operate(Operator::Add, Expr::variable(name), added)));
        }
        block
    }

    fn assignable(&mut self) -> Option<Variable> {
        let assembly = self.place.assembly;
        self.pick_variable(|v| v.mutable && if assembly { v.ty == Ty::Word } else { v.ty != Ty::Buffer })
    }

    fn compound_operator(&mut self) -> Option<Operator> {
        (!self.place.assembly && self.dice.chance(35)).then(|| self.dice.one_of(Operator::COMPOUND))
    }

    pub(super) fn assignment(&mut self) -> Option<Block> {
        let Variable { name, ty, .. } = self.assignable()?;
        let operator = self.compound_operator().filter(|_| ty == Ty::Word);
        let value = if self.uses(Feature::Constants, 20) { self.literal(&ty) } else { self.value(&ty) };
        self.track(name, &value);
        let copies = operator.is_none() && matches!(value.head, Head::Variable(_));
        (!copies || self.has(Feature::Copies))
            .then(|| vec![Stmt::Assign { target: Expr::variable(name), operator, value }])
    }

    pub(super) fn copy(&mut self) -> Option<Block> {
        let target = self.assignable().filter(|_| self.place.in_loop)?;
        let source = self.pick_variable(|source| source.ty == target.ty && source.name != target.name)?;
        Some(vec![Stmt::assign(target.name, Expr::variable(source.name))])
    }

    fn field_assignment(&mut self) -> Option<Block> {
        let operator = self.compound_operator();
        let key_power = if operator.is_some() { Power::Read } else { Power::Write };
        let target = self.limited(key_power, |generator| generator.field(&Ty::Word, 2))?;
        Some(vec![Stmt::Assign { target, operator, value: self.value(&Ty::Word) }])
    }

    fn call_statement(&mut self) -> Option<Block> {
        let (call, ty) = self.any_call(None, 2)?;
        Some(vec![if ty == Ty::UNIT || self.dice.chance(10) {
            Stmt::Evaluate(call)
        } else {
            self.bind(ty, Some(call))
        }])
    }

    pub(super) fn branch(&mut self) -> Option<Block> {
        let (place, condition) = (self.inner(false)?, self.condition());
        let then = self.at(place.clone(), |generator| generator.inner_statements(20));
        let exit_percent = if then.iter().any(diverges) { self.dead_code_percent() } else { 15 };
        let has_else = !place.assembly && self.dice.chance(50);
        let otherwise =
            if has_else { self.at(place, |g| g.inner_statements(exit_percent)) } else { Block::new() };
        let [then, otherwise] = [then, otherwise].map(|branch| self.enclosed(branch));
        Some(vec![Stmt::If { condition, then, otherwise }])
    }

    /// A branch, in a block of its own unless it may declare variables as it is.
    fn enclosed(&self, branch: Block) -> Block {
        let declares = statements(&branch).any(|stmt| matches!(stmt, Stmt::Let { .. } | Stmt::Allocate(_)));
        let is_delicate =
            self.place.in_arm || statements(&branch).any(|stmt| matches!(stmt, Stmt::Assembly(_)));
        let as_it_is = self.place.assembly || !declares || !is_delicate || self.has(Feature::BranchLets);
        if as_it_is { branch } else { vec![Stmt::Block(branch)] }
    }

    pub(super) fn inner_block(&mut self) -> Option<Block> {
        let (place, exit_percent) = (self.inner(true)?, self.dead_code_percent());
        Some(vec![Stmt::Block(self.at(place, |generator| generator.inner_statements(exit_percent)))])
    }

    /// Any way to leave the block: `break`, `continue`, `return`, or the end of the frame.
    fn exit(&mut self) -> Option<Stmt> {
        if self.place.power == Power::Write && self.uses(Feature::Exits, 30) {
            return Some(self.frame_exit());
        }
        if self.place.in_loop && self.dice.chance(75) {
            return Some(self.dice.one_of(&[Stmt::Break, Stmt::Continue]));
        }
        let result = self.place.result.clone()?;
        let value = if result == Ty::UNIT { self.literal(&result) } else { self.value(&result) };
        Some(Stmt::Return(value))
    }

    pub(super) fn guarded_exit(&mut self) -> Option<Block> {
        let then = vec![self.exit()?];
        Some(vec![Stmt::If { condition: self.condition(), then, otherwise: Block::new() }])
    }

    /// A loop of a few rounds, whose counter only its step changes.
    pub(super) fn repetition(&mut self) -> Option<Block> {
        let place = self.inner(false)?;
        let rounds = if self.dice.chance(35) {
            Expr::number(self.dice.below(MAX_ROUNDS))
        } else {
            self.below(MAX_ROUNDS)
        };
        Some(vec![self.at(place, |generator| generator.counted(rounds))])
    }

    fn counted(&mut self, rounds: Expr) -> Stmt {
        let name = self.fresh();
        let (counter, zero) = (Expr::variable(name), Expr::number(0));
        let (start, mut condition, direction) = if self.dice.chance(70) {
            (zero, self.operate(Operator::Less, counter.clone(), rounds), Operator::Add)
        } else {
            (rounds, self.operate(Operator::Greater, counter.clone(), zero), Operator::Sub)
        };
        self.variables.push(Variable { name, ty: Ty::Word, mutable: false, constant: false });
        self.place.in_loop = true;
        let mut step = vec![Stmt::assign(name, self.operate(direction, counter, Expr::number(1)))];
        let place = self.place.clone();
        let extra = self.at(Place { may_shadow: false, ..place.clone() }, Self::step_clauses);
        step.splice(if self.dice.chance(50) { 0..0 } else { 1..1 }, extra);
        let mut body = Block::new();
        if self.dice.chance(15) {
            let forever = Expr::new(Head::Build(Shape::Bool(true)), []);
            let tested = std::mem::replace(&mut condition, forever);
            let head =
                if place.assembly { Head::Builtin(Builtin::IsZero) } else { Head::Operator(Operator::Not) };
            body.push(Stmt::If {
                condition: Expr::new(head, [tested]),
                then: vec![Stmt::Break],
                otherwise: Block::new(),
            });
        }
        let exit_percent = self.dead_code_percent();
        body.extend(self.at(place, |generator| generator.inner_statements(exit_percent)));
        Stmt::For { init: vec![Stmt::declare(name, Ty::Word, start)], condition, step, body }
    }

    /// What a loop's step does besides counting.
    fn step_clauses(&mut self) -> Block {
        const CLAUSES: &[StatementRule] = rules! {
            3 Fold Generator::assignment;
            2 Fold Generator::binding;
            2 Fold Generator::copy, Copies;
        };
        let count = self.dice.one_of(&[0, 0, 0, 1, 2, 3]);
        let mut clauses: Block = (0..count)
            .filter_map(|_| self.apply(CLAUSES, |generator, build| build(generator)))
            .flatten()
            .collect();
        if count > 0 {
            self.show(&mut clauses);
        }
        clauses
    }

    /// More words than fit the reachable stack, which the digest keeps live to the block's end.
    pub(super) fn many_values(&mut self) -> Option<Block> {
        let count = self.dice.within(10..=20).checked_sub(self.variables.len().saturating_sub(4))?;
        let declare = |generator: &mut Self| {
            let (name, value) = (generator.fresh(), generator.expression(&Ty::Word, 1));
            generator.declare(name, Ty::Word);
            generator.track(name, &value);
            Stmt::declare(name, Ty::Word, value)
        };
        Some((0..count).map(|_| declare(self)).collect())
    }

    /// A word that the compiler can evaluate.
    fn constant(&mut self) -> Expr {
        self.seeing(Vec::new(), |generator| generator.limited(Power::Fold, |g| g.value(&Ty::Word)))
    }

    /// A `comptime` variable and one use of it, at once: the compiler forgets it at the next effect.
    fn compile_time(&mut self) -> Option<Block> {
        let (name, value) = (self.fresh(), Some(self.constant()));
        let (operator, operand) = (self.dice.one_of(Operator::COMPOUND), self.literal(&Ty::Word));
        let used = self.operate(operator, Expr::variable(name), operand);
        Some(vec![Stmt::Let { name, ty: Ty::Word, comptime: true, value }, self.bind(Ty::Word, Some(used))])
    }

    /// A closure and a call of it. The older compiler takes only one that it can evaluate away.
    fn closure(&mut self) -> Option<Block> {
        let captures = self.syntax != Syntax::Solc;
        let types = vec![Ty::Word; self.dice.within(1..=2)];
        let args: Vec<_> =
            types.iter().map(|ty| if captures { self.value(ty) } else { self.constant() }).collect();
        let captured =
            self.visible().map(|(_, v)| v.clone()).filter(|v| captures && v.ty == Ty::Word).collect();
        let place = Place::function(Ty::Word, Power::Fold);
        let body = |generator: &mut Self, _: &_| vec![Stmt::Return(generator.value(&Ty::Word))];
        let closure = self.seeing(captured, |generator| generator.function(types, place, 0, body));
        let call = Expr::new(Head::Call(closure.name), args);
        Some(vec![Stmt::Define(closure), self.bind(Ty::Word, Some(call))])
    }
}
