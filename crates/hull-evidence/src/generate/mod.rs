//! Well-typed programs, written as Hull text.
//!
//! Inputs come from the call data, so that they outlive constant folding, and variables are logged at
//! the end, so that they outlive pruning. Most loops and recursions end; fuel stops the rest.

mod builtins;
mod expressions;
mod statements;
mod types;
mod yul;

use std::mem;

use hull_evm::{Address, Builtin, Effect, Word};

use self::types::Ty;
use crate::Dice;

/// Where programs expect to find bytecode that returns its call data.
pub(crate) const ECHO: Address = Address::with_last_byte(0xec);

/// A program whose first object may create the second, which may deploy the third.
pub fn generate(dice: &mut Dice) -> String {
    // Few operators, constants and types in each program make them meet each other often.
    let pure: Vec<_> = Builtin::ALL.iter().copied().filter(|it| it.effect() == Effect::Pure).collect();
    let operators = (0..1 + dice.below(6)).map(|_| dice.pick(&pure)).collect();
    let constants = (0..3).map(|_| dice.word()).collect();
    let types = (0..2).map(|_| Ty::random(dice, 3)).collect();
    let size = dice.pick(&[8, 15, 25, 50]);
    let mut generator = Generator {
        dice,
        operators,
        constants,
        types,
        size,
        budget: 0,
        names: 0,
        functions: Vec::new(),
        yul_functions: Vec::new(),
        objects: &[],
        scope: Scope::default(),
    };
    let shared = generator.functions(2);
    let objects = if generator.dice.one_in(6) { &["Main", "Maker", "Made"][..] } else { &["Main"] };
    shared + &generator.object(objects)
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Hull,
    Yul,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Ty,
    /// Assigning or hiding it would make a loop or a recursion endless.
    is_counter: bool,
}

#[derive(Clone)]
struct Function {
    name: String,
    params: Vec<Ty>,
    result: Ty,
}

#[derive(Clone)]
struct YulFunction {
    name: String,
    params: usize,
    results: usize,
}

/// What the code being written may refer to, within its function.
#[derive(Default)]
struct Scope {
    variables: Vec<Variable>,
    /// Word expressions written before, to be written again.
    repeatable: Vec<(Language, String)>,
    /// The Hull function's result type; `None` in object code.
    result: Option<Ty>,
    /// The function that is being written, if it counts its first parameter down to recurse.
    recursive: Option<String>,
    in_loop: bool,
    in_yul_loop: bool,
    in_yul_function: bool,
}

struct Generator<'a> {
    dice: &'a mut Dice,
    operators: Vec<Builtin>,
    constants: Vec<Word>,
    types: Vec<Ty>,
    /// About how many inner nodes a body gets.
    size: usize,
    /// How many the current body has left.
    budget: usize,
    names: usize,
    functions: Vec<Function>,
    yul_functions: Vec<YulFunction>,
    /// The object being written, and those nested in it.
    objects: &'static [&'static str],
    scope: Scope,
}

/// One way to write something, which gives `None` if it does not fit here.
type Rule<'a> = fn(&mut Generator<'a>) -> Option<String>;

impl<'a> Generator<'a> {
    fn object(&mut self, objects: &'static [&'static str]) -> String {
        let Some((name, inner)) = objects.split_first() else { return String::new() };
        let shared = self.functions.len();
        self.objects = objects;
        let functions = self.functions(4);
        (self.scope, self.budget) = (Scope::default(), self.size);
        let mut code = String::new();
        for input in 0..1 + self.dice.below(3) {
            let name = self.declare(Ty::Word);
            code += &format!("let {name} : word\n{name} := calldataload({})\n", 32 * input);
        }
        while self.budget > 0 {
            code += &self.statement();
        }
        for function in self.functions.clone().iter().rev().take(2) {
            self.budget = 2;
            let (value, name) = (self.call(function), self.declare(function.result.clone()));
            code += &format!("let {name} : {}\n{name} := {value}\n", function.result);
        }
        for Variable { name, ty, .. } in self.visible(|_| true) {
            code += &self.observe(&name, &ty);
        }
        code += match *name {
            "Maker" => {
                r#"assembly { datacopy(0, dataoffset("Made"), datasize("Made")) return(0, datasize("Made")) }"#
            }
            _ => self.dice.pick(&["", "return(0, and(msize(), 511))", "return(0, 256)"]),
        };
        self.functions.truncate(shared);
        self.size /= 2;
        format!("object \"{name}\" {{ code {{\n{functions}{code}\n}}\n{}}}\n", self.object(inner))
    }

    /// Fewer than `bound` functions, each of which may call those before it.
    fn functions(&mut self, bound: usize) -> String {
        let mut text = String::new();
        for _ in 0..self.dice.below(bound) {
            text += &match self.dice.below(12) {
                0..=2 => self.wrapper(),
                3 => self.mutual_recursion(),
                kind => self.function(kind < 6),
            };
        }
        text
    }

    fn function(&mut self, recurses: bool) -> String {
        let mut params: Vec<_> = (0..self.dice.below(4)).map(|_| self.ty()).collect();
        params.splice(..0, recurses.then_some(Ty::Word));
        let function = Function { name: self.fresh("f"), params, result: self.ty() };
        let head = self.open_function(&function);
        let mut body = String::new();
        if recurses {
            self.scope.variables[0].is_counter = true;
            let (counter, base) = (self.scope.variables[0].name.clone(), self.leaf(&function.result));
            body = format!("match<word> and({counter}, 3) with {{ 0 _ => {{ return {base} }} }}\n");
            self.scope.recursive = Some(function.name.clone());
            self.functions.push(function.clone());
        }
        body += &self.statements(4);
        if !self.dice.one_in(if function.result.is_unit() { 2 } else { 40 }) {
            self.budget += 3;
            let is_tail_call = recurses && self.dice.one_in(2);
            let value = if is_tail_call { self.call(&function) } else { self.expression(&function.result) };
            body += &format!("return {value}\n");
        }
        self.functions.extend((!recurses).then_some(function));
        format!("{head} {{\n{body}}}\n")
    }

    /// An operator behind a function, as the standard library has them.
    fn wrapper(&mut self) -> String {
        let operator = self.dice.pick(&self.operators);
        let function =
            Function { name: self.fresh("w"), params: vec![Ty::Word; operator.arity()], result: Ty::Word };
        let head = self.open_function(&function);
        let operands: Vec<_> = self.scope.variables.iter().map(|it| it.name.as_str()).collect();
        self.functions.push(function);
        format!(
            "{head} {{ let r : word assembly {{ r := {operator}({}) }} return r }}\n",
            operands.join(", ")
        )
    }

    fn mutual_recursion(&mut self) -> String {
        let result = self.ty();
        let params = vec![Ty::Word, result.clone(), result.clone()];
        let pair = [(); 2].map(|()| Function {
            name: self.fresh("m"),
            params: params.clone(),
            result: result.clone(),
        });
        let mut text = String::new();
        for (function, other) in [(&pair[0], &pair[1].name), (&pair[1], &pair[0].name)] {
            let head = self.open_function(function);
            let [n, a, b] = [0, 1, 2].map(|position| self.scope.variables[position].name.clone());
            let next = self.expression(&result);
            text += &format!(
                "{head} {{ return if<{result}> eq(and({n}, 3), 0) then ({a}) else ({other}(sub({n}, 1), {b}, {next})) }}\n"
            );
        }
        self.functions.extend(pair);
        text
    }

    /// Starts a function's scope, and gives its heading.
    fn open_function(&mut self, Function { name, params, result }: &Function) -> String {
        self.scope = Scope { result: Some(result.clone()), ..Scope::default() };
        self.budget = self.size / 2;
        let params: Vec<_> = params.iter().map(|ty| format!("{} : {ty}", self.declare(ty.clone()))).collect();
        format!("function {name} ({}) -> {result}", params.join(", "))
    }

    fn ty(&mut self) -> Ty {
        match self.dice.below(8) {
            0..=3 => Ty::Word,
            4 => Ty::random(self.dice, 1),
            _ => self.dice.pick(&self.types),
        }
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn declare(&mut self, ty: Ty) -> String {
        let name = self.fresh("v");
        self.scope.variables.push(Variable { name: name.clone(), ty, is_counter: false });
        name
    }

    fn declare_counter(&mut self) -> String {
        let name = self.fresh("i");
        self.scope.variables.push(Variable { name: name.clone(), ty: Ty::Word, is_counter: true });
        name
    }

    /// Declares a variable that sometimes hides another.
    fn declare_or_hide(&mut self, ty: Ty) -> String {
        let Some(hidden) = self.variable(|it| !it.is_counter).filter(|_| self.dice.one_in(10)) else {
            return self.declare(ty);
        };
        self.scope.repeatable.clear();
        self.scope.variables.push(Variable { ty, ..hidden.clone() });
        hidden.name
    }

    fn visible(&self, fits: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        let all = &self.scope.variables;
        let is_hidden =
            |position: usize| all[position + 1..].iter().any(|later| later.name == all[position].name);
        (0..all.len()).filter(|&at| fits(&all[at]) && !is_hidden(at)).map(|at| all[at].clone()).collect()
    }

    fn variable(&mut self, fits: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let visible = self.visible(fits);
        self.dice.any(&visible)
    }

    /// Forgets afterwards whatever `write` declares.
    fn scoped(&mut self, write: impl FnOnce(&mut Self) -> String) -> String {
        let (variables, repeatable) = (self.scope.variables.len(), mem::take(&mut self.scope.repeatable));
        let yul_functions = self.yul_functions.len();
        self.scope.repeatable = repeatable.clone();
        let text = write(self);
        self.scope.variables.truncate(variables);
        self.scope.repeatable = repeatable;
        self.yul_functions.truncate(yul_functions);
        text
    }

    /// Takes one node from the budget, if there is any left.
    fn spend(&mut self) -> bool {
        let had = self.budget > 0;
        self.budget -= usize::from(had);
        had
    }

    fn choose(&mut self, rules: &[(u32, Rule<'a>)]) -> String {
        loop {
            if let Some(text) = self.dice.weighted(rules)(self) {
                return text;
            }
        }
    }

    /// Fewer than `bound` of what `write` gives, and at least one while the budget lasts.
    fn several(&mut self, bound: usize, write: fn(&mut Self) -> String) -> String {
        (0..=self.dice.below(bound))
            .map(|_| if self.budget > 0 { write(self) } else { String::new() })
            .collect()
    }
}
