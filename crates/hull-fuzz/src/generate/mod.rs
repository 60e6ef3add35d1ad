//! The program generator: typed by construction, and terminating.
//!
//! Statements and expressions come from tables of [`Rule`]s. A program draws the features it may
//! use, and each of its units (a few methods with their helpers and calls) uses some of those.

mod assembly;
mod declarations;
mod dice;
mod expressions;
mod inputs;
mod matches;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::dice::Dice;
use crate::print::Syntax;
use crate::source::{Expr, Feature, Features, Head, Name, Program, Ty};

/// How many units a program has. With std the fixed cost of compiling is higher, so it has more.
const UNITS: usize = 3;
const UNITS_WITH_STD: usize = 5;
/// The share of a program's features that each unit keeps.
const UNIT_FEATURES_PERCENT: u32 = 75;
/// The share of programs that import std although they need nothing of it.
const STD_PERCENT: u32 = 3;
/// Steering divides a feature's odds by at most this.
const MAX_STEERING: u64 = 8;

/// The programs that a compiler takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub(crate) syntax: Syntax,
    pub(crate) with_std: bool,
    pub(crate) without_std: bool,
}

/// For each feature, how often it has led to a fault that was already found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Steering(pub(crate) BTreeMap<Feature, u64>);

impl Steering {
    fn draws(&self, feature: Feature, dice: &mut Dice) -> bool {
        let divisor = (1 + self.0.get(&feature).map_or(0, |repeats| repeats / 2)).min(MAX_STEERING);
        dice.chance(feature.percent()) && dice.below(divisor as usize) == 0
    }
}

/// What a piece of code may do, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Power {
    /// Only what the compiler can evaluate by itself.
    Fold,
    Read,
    Write,
}

/// One way to make a piece of program, when its features are on and its power is allowed.
struct Rule<Build> {
    weight: u32,
    features: &'static [Feature],
    power: Power,
    /// Gives nothing where the rule does not apply.
    build: Build,
}

/// Writes a table of rules, a row each: weight, power, builder and the features it needs.
macro_rules! rules {
    ($($weight:literal $power:ident $build:expr $(, $feature:ident)*;)*) => {
        &[$($crate::generate::Rule {
            weight: $weight,
            features: &[$($crate::source::Feature::$feature),*],
            power: $crate::generate::Power::$power,
            build: $build,
        },)*]
    };
}
use rules;

#[derive(Clone)]
struct Variable {
    name: Name,
    ty: Ty,
    /// Counters are not assigned, so that every loop and recursion ends.
    mutable: bool,
    /// Whether it has ever been given a value that the compiler may know.
    constant: bool,
}

/// A function that may be called.
#[derive(Clone)]
struct Callee {
    name: Name,
    power: Power,
    /// Whether its first parameter counts the levels of recursion left.
    recursive: bool,
    /// The number of parameters, for a Yul function.
    yul_arity: Option<usize>,
}

/// Where the code being made stands.
#[derive(Clone)]
struct Place {
    result: Option<Ty>,
    member: bool,
    bound: Option<Name>,
    power: Power,
    assembly: bool,
    in_loop: bool,
    in_arm: bool,
    may_shadow: bool,
    /// Whether the scratch space has been written in this assembly block.
    scratch: bool,
    /// How many more blocks may open.
    depth: usize,
    /// How many variables were declared before the innermost block.
    outer: usize,
}

struct Generator {
    syntax: Syntax,
    dice: Dice,
    features: Features,
    program: Program,
    names: u32,
    variables: Vec<Variable>,
    callees: Vec<Callee>,
    /// The unit's methods so far that another contract could call.
    methods: Vec<Name>,
    place: Place,
    /// How many more statements the function may have.
    budget: usize,
}

impl Program {
    /// The program that a seed gives as its case number `case`.
    pub fn generate(seed: u64, case: u64, syntax: Syntax) -> Self {
        let dialect = Dialect { syntax, with_std: true, without_std: true };
        Self::generate_steered(seed, case, dialect, &Steering::default())
    }

    pub(crate) fn generate_steered(seed: u64, case: u64, dialect: Dialect, steering: &Steering) -> Self {
        let mut dice = Dice::new(seed, case);
        loop {
            let drawn: Features =
                Features::ALL.iter().filter(|&feature| steering.draws(feature, &mut dice)).collect();
            let features = if dialect.with_std { drawn } else { drawn.without(Features::OF_STD) };
            let wants_std =
                features.overlaps(Features::OF_STD) || dice.chance(STD_PERCENT) || !dialect.without_std;
            let mut generator = Generator::new(dice, features, dialect.syntax);
            generator.fill(wants_std && dialect.with_std);
            if !generator.program.runs.is_empty() {
                return generator.program;
            }
            dice = generator.dice;
        }
    }
}

impl Generator {
    fn new(dice: Dice, features: Features, syntax: Syntax) -> Self {
        Self {
            syntax,
            dice,
            features,
            program: Program::default(),
            names: 0,
            variables: Vec::new(),
            callees: Vec::new(),
            methods: Vec::new(),
            place: Place::function(Ty::Word, Power::Fold),
            budget: 0,
        }
    }

    fn fill(&mut self, standard: bool) {
        self.program.standard = standard;
        self.program.module = self.has(Feature::Modules);
        self.program.peer = self.has(Feature::ExternalCalls) && self.dice.chance(50);
        self.shared_declarations();
        let offered = self.features;
        let mut units = Vec::new();
        for _ in 0..if standard { UNITS_WITH_STD } else { UNITS } {
            self.features = offered.iter().filter(|_| self.dice.chance(UNIT_FEATURES_PERCENT)).collect();
            units.push((self.unit(), self.has(Feature::Context)));
        }
        self.exercise(&units);
    }

    fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    /// Whether to use a feature this time.
    fn uses(&mut self, feature: Feature, percent: u32) -> bool {
        self.has(feature) && self.dice.chance(percent)
    }

    fn fresh(&mut self) -> Name {
        self.names += 1;
        Name(self.names)
    }

    /// Tries rules in a random order that follows their weights, until one applies.
    fn apply<B, T>(&mut self, rules: &[Rule<B>], run: impl Fn(&mut Self, &B) -> Option<T>) -> Option<T> {
        let allowed =
            |rule: &&Rule<B>| rule.power <= self.place.power && rule.features.iter().all(|&f| self.has(f));
        let mut open: Vec<_> = rules.iter().filter(allowed).collect();
        while let Some(index) = self.dice.weighted(open.iter().map(|rule| rule.weight)) {
            if let Some(built) = run(self, &open.swap_remove(index).build) {
                return Some(built);
            }
        }
        None
    }

    /// Runs `inside` at another place. What it declares is forgotten afterwards.
    fn at<T>(&mut self, place: Place, inside: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, callees) = (self.variables.len(), self.callees.len());
        let left = std::mem::replace(&mut self.place, Place { outer, ..place });
        let made = inside(self);
        self.place = left;
        self.variables.truncate(outer);
        self.callees.truncate(callees);
        made
    }

    /// Runs `inside` with at most this power.
    fn limited<T>(&mut self, power: Power, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.at(Place { power: power.min(self.place.power), ..self.place.clone() }, inside)
    }

    /// Runs `inside` where only these variables are in scope.
    fn seeing<T>(&mut self, variables: Vec<Variable>, inside: impl FnOnce(&mut Self) -> T) -> T {
        let hidden = std::mem::replace(&mut self.variables, variables);
        let made = inside(self);
        self.variables = hidden;
        made
    }

    /// The variables that no later one hides, with their positions.
    fn visible(&self) -> impl Iterator<Item = (usize, &Variable)> {
        let is_hidden =
            |index: usize, name| self.variables[index + 1..].iter().any(|later| later.name == name);
        self.variables.iter().enumerate().filter(move |(index, variable)| !is_hidden(*index, variable.name))
    }

    fn pick_variable(&mut self, fits: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let fitting: Vec<_> =
            self.visible().map(|(_, variable)| variable).filter(|v| fits(v)).cloned().collect();
        self.dice.pick(&fitting)
    }

    fn declare(&mut self, name: Name, ty: Ty) {
        self.variables.push(Variable { name, ty, mutable: true, constant: false });
    }

    /// Whether the compiler may know an expression's value. An aggregate that a helper builds often is.
    fn may_be_constant(&self, expr: &Expr) -> bool {
        match expr.head {
            Head::Variable(name) => {
                self.variables.iter().any(|variable| variable.name == name && variable.constant)
            }
            Head::Call(name) if self.program.function(name).is_some_and(|it| it.result != Ty::Word) => true,
            Head::Field(_) | Head::Library(_) => false,
            _ => expr.args.iter().all(|arg| self.may_be_constant(arg)),
        }
    }

    /// Notes the value that a variable is given.
    fn track(&mut self, name: Name, value: &Expr) {
        let constant = self.may_be_constant(value);
        self.variables
            .iter_mut()
            .filter(|variable| variable.name == name)
            .for_each(|it| it.constant |= constant);
    }
}

impl Place {
    /// The top of a function's body.
    fn function(result: Ty, power: Power) -> Self {
        Self {
            result: Some(result),
            member: false,
            bound: None,
            power,
            assembly: false,
            in_loop: false,
            in_arm: false,
            may_shadow: true,
            scratch: false,
            depth: 3,
            outer: 0,
        }
    }
}
