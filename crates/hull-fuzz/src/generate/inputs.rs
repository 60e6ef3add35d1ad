//! The transactions that exercise a program.

use hull_evm::Word;

use super::Generator;
use crate::evaluate::Session;
use crate::source::{Call, Expr, Name, Ty, Value, expressions};

/// How many calls a unit gets: some drawn afresh, then more that each change one earlier input.
const FRESH_CALLS: usize = 12;
const MUTATED_CALLS: usize = 20;
const PERSISTING_PERCENT: u32 = 35;

impl Generator {
    /// Gives each unit, a list of methods and whether they are paid, a run of calls that are defined.
    pub(super) fn exercise(&mut self, units: &[(Vec<Name>, bool)]) {
        self.program.runs = units.iter().map(|(methods, paid)| self.run(methods, *paid)).collect();
        // Dropping a method's last call renumbers the selectors, which calldata can show.
        loop {
            self.program.drop_unreachable_functions();
            let defined = |run: &Vec<Call>| {
                let (mut session, _) = Session::deploy(&self.program, None).ok()?;
                let calls: Vec<_> = run.iter().filter(|call| session.call(call).is_ok()).cloned().collect();
                (!calls.is_empty()).then_some(calls)
            };
            let runs: Vec<_> = self.program.runs.iter().filter_map(defined).collect();
            if runs == self.program.runs {
                return;
            }
            self.program.runs = runs;
        }
    }

    fn run(&mut self, methods: &[Name], paid: bool) -> Vec<Call> {
        let bodies = methods.iter().filter_map(|&method| self.program.function(method));
        let constants: Vec<_> = bodies.flat_map(|f| expressions(&f.body)).filter_map(Expr::as_word).collect();
        let mut calls = Vec::new();
        for index in 0..FRESH_CALLS {
            calls.push(self.random_call(methods[index % methods.len()], &constants, paid));
        }
        for _ in 0..MUTATED_CALLS {
            let mut call = self.dice.one_of(&calls);
            let other = self.random_call(call.function, &constants, paid);
            let changed = self.dice.below(call.arguments.len());
            call.arguments[changed] = other.arguments[changed].clone();
            calls.push(Call { persists: other.persists, ..call });
        }
        calls
    }

    /// A call whose words are drawn afresh, or lie beside the program's own constants.
    pub(super) fn random_call(&mut self, function: Name, constants: &[Word], paid: bool) -> Call {
        let parameters = self.program.function(function).map_or(&[][..], |function| &function.parameters);
        let dice = &mut self.dice;
        let arguments = parameters.iter().map(|(_, ty)| match dice.pick(constants) {
            _ if *ty == Ty::Bytes => {
                let length = dice.one_of(&[0, 1, 4, 31, 32, 33, 64, 70]);
                Value::Bytes(dice.bytes(length))
            }
            Some(constant) if dice.chance(25) => Value::word(dice.beside(constant)),
            _ => Value::word(dice.word()),
        });
        let arguments = arguments.collect();
        let value = Word::from(if paid { self.dice.below(6) } else { 0 });
        Call { function, arguments, value, persists: self.dice.chance(PERSISTING_PERCENT) }
    }
}
