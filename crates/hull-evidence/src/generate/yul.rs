//! Inline Yul.

use std::mem;

use super::{Generator, Language::Yul, Scope, Ty, YulFunction};

impl Generator<'_> {
    pub(super) fn yul_block(&mut self) -> String {
        self.scoped(|this| {
            // A function is in scope before its definition, so it may stand at either end.
            let function =
                if this.budget > 3 && this.dice.one_in(3) { this.yul_function() } else { String::new() };
            this.budget += usize::from(this.dice.one_in(2));
            let mut body = this.several(3, Self::yul_statement);
            if this.dice.one_in(if this.scope.in_yul_loop || this.scope.in_yul_function { 6 } else { 40 }) {
                body += &this.yul_jump();
            }
            if this.dice.one_in(2) {
                format!("{{\n{function}{body}\n}}")
            } else {
                format!("{{\n{body}\n{function}}}")
            }
        })
    }

    fn yul_statement(&mut self) -> String {
        self.spend();
        let text = self.choose(&[
            (8, |this| {
                let value =
                    if this.dice.one_in(6) { String::new() } else { format!(" := {}", this.word(Yul)) };
                Some(format!("let {}{value}", this.declare_or_hide(Ty::Word)))
            }),
            (2, |this| {
                let (condition, [a, b]) = (this.yul_condition(), [(); 2].map(|()| this.declare(Ty::Word)));
                let either = this.dice.pick(&[&a, &b]);
                Some(format!("let {a}, {b}\nif {condition} {{ {either} := 1 }}\nlog2(0, 0, {a}, {b})"))
            }),
            (20, |this| Some(format!("{} := {}", this.targets(1)?, this.word(Yul)))),
            (8, |this| Some(this.effect(Yul))),
            (16, Self::yul_call_statement),
            (6, |this| Some(format!("if {} {}", this.yul_condition(), this.yul_block()))),
            (2, |this| Some(format!("if {} {{ {} }}", this.yul_condition(), this.yul_jump()))),
            (4, Self::switch),
            (5, Self::yul_loop),
            (2, Self::call_of_self),
            (10, Self::creation),
            (1, |this| Some(this.mapping(Yul))),
            (1, |this| Some(this.yul_block())),
        ]);
        text + "\n"
    }

    fn yul_jump(&mut self) -> String {
        self.choose(&[
            (6, |this| this.scope.in_yul_loop.then(|| "break".into())),
            (6, |this| this.scope.in_yul_loop.then(|| "continue".into())),
            (6, |this| this.scope.in_yul_function.then(|| "leave".into())),
            (1, |this| Some(this.exit(Yul))),
        ])
    }

    /// This many different word variables to assign.
    fn targets(&mut self, count: usize) -> Option<String> {
        let mut names = Vec::new();
        for _ in 0..count {
            names.push(
                self.variable(|it| it.ty.is_word() && !it.is_counter && !names.contains(&it.name))?.name,
            );
        }
        Some(names.join(", "))
    }

    fn yul_function(&mut self) -> String {
        let recurses = self.dice.one_in(4);
        let (params, results) =
            (usize::from(recurses) + self.dice.below(3), self.dice.pick(&[0, 1, 1, 2, 2, 3]));
        let function = YulFunction { name: self.fresh("y"), params, results };
        let outside = mem::replace(&mut self.scope, Scope { in_yul_function: true, ..Scope::default() });
        // A call of the function around this one could not count down.
        let around = self.yul_functions.iter().position(|it| Some(&it.name) == outside.recursive.as_ref());
        let around = around.map(|position| (position, self.yul_functions.remove(position)));
        let names: Vec<_> = (0..params + results).map(|_| self.declare(Ty::Word)).collect();
        let mut body = String::new();
        if recurses {
            self.scope.variables[0].is_counter = true;
            self.scope.recursive = Some(function.name.clone());
            self.yul_functions.push(function.clone());
            body = format!("if iszero(and({}, 3)) {{ leave }}\n", names[0]);
        }
        self.budget -= 2;
        body += &self.yul_block();
        for result in &names[params..] {
            if !self.dice.one_in(4) {
                body += &format!("\n{result} := {}", self.word(Yul));
            }
        }
        self.scope = outside;
        let arrow = if results > 0 { " -> " } else { "" };
        let (params, results) = (names[..params].join(", "), names[params..].join(", "));
        let text = format!("function {}({params}){arrow}{results} {{\n{body}\n}}\n", function.name);
        around.into_iter().for_each(|(position, it)| self.yul_functions.insert(position, it));
        self.yul_functions.extend((!recurses).then_some(function));
        text
    }

    /// A call of a Yul or Hull function whose number of results fits, and that number.
    fn yul_call(&mut self, fits: fn(usize) -> bool) -> Option<(String, usize)> {
        let on_words = self
            .functions
            .iter()
            .filter(|it| it.params.iter().all(Ty::is_word) && (it.result.is_word() || it.result.is_unit()));
        let from_hull =
            on_words.map(|it| ("usr$", &it.name, it.params.len(), usize::from(it.result.is_word())));
        let own = self.yul_functions.iter().map(|it| ("", &it.name, it.params, it.results));
        let callable: Vec<_> = from_hull.chain(own.clone()).chain(own).filter(|it| fits(it.3)).collect();
        let (prefix, name, params, results) = self.dice.any(&callable)?;
        let name = name.clone();
        let mut arguments: Vec<_> = (0..params).map(|_| self.word(Yul)).collect();
        self.count_down(&name, &mut arguments);
        Some((format!("{prefix}{name}({})", arguments.join(", ")), results))
    }

    fn yul_call_statement(&mut self) -> Option<String> {
        let (call, results) = self.yul_call(|_| true)?;
        if results == 0 {
            return Some(call);
        }
        if let Some(targets) = self.targets(results).filter(|_| !self.dice.one_in(4)) {
            return Some(format!("{targets} := {call}"));
        }
        let names: Vec<_> = (0..results).map(|_| self.declare(Ty::Word)).collect();
        Some(format!("let {} := {call}\nlog1(0, 0, {})", names.join(", "), self.dice.pick(&names)))
    }

    pub(super) fn yul_expression(&mut self) -> String {
        if self.dice.one_in(3) || !self.spend() {
            let variable = self.variable(|it| it.ty.is_word()).filter(|_| !self.dice.one_in(5));
            return variable.map_or_else(|| self.constant(Yul), |it| it.name);
        }
        self.choose(&[
            (20, |this| Some(this.computed_word(Yul))),
            (6, |this| Some(this.yul_call(|results| results == 1)?.0)),
            (2, |this| Some(this.yul_condition())),
            (1, |this| {
                let object = this.dice.any(&this.objects[..this.objects.len().min(2)])?;
                Some(format!("{}(\"{object}\")", this.dice.pick(&["datasize", "dataoffset"])))
            }),
        ])
    }

    /// A word that is zero about as often as not.
    fn yul_condition(&mut self) -> String {
        match self.dice.below(10) {
            0 => self.word(Yul),
            1 => format!("and({}, {})", self.word(Yul), self.dice.pick(&[1, 2])),
            2 | 3 => format!("iszero({})", self.yul_condition()),
            4 => {
                let (left, right) = (self.yul_condition(), self.yul_condition());
                format!("{}({left}, {right})", self.dice.pick(&["and", "or", "xor", "eq"]))
            }
            _ => {
                use hull_evm::Builtin::*;
                let comparison = self.dice.pick(&[Lt, Gt, Slt, Sgt, Eq]);
                self.apply(comparison, Yul)
            }
        }
    }

    fn switch(&mut self) -> Option<String> {
        let value = self.yul_condition();
        let (value, mut labels) = match self.dice.below(3) {
            0 => (value, vec!["true".into(), "0".into()]),
            1 => (format!("and({}, 7)", self.word(Yul)), (0..7).map(|label| label.to_string()).collect()),
            _ => {
                let mut labels = self.constants.clone();
                labels.sort();
                labels.dedup();
                (self.word(Yul), labels.iter().map(ToString::to_string).collect())
            }
        };
        let mut text = format!("switch {value}");
        let count = self.dice.below(labels.len() + 1);
        for _ in 0..count {
            let label: String = labels.swap_remove(self.dice.below(labels.len()));
            text += &format!("\ncase {label} {}", self.yul_block());
        }
        if count == 0 || self.dice.one_in(2) {
            text += &format!("\ndefault {}", self.yul_block());
        }
        Some(text)
    }

    fn yul_loop(&mut self) -> Option<String> {
        let outside = mem::replace(&mut self.scope.in_yul_loop, false);
        let text = self.scoped(|this| {
            let bound = format!("and({}, 3)", this.word(Yul));
            let i = this.declare_counter();
            let (start, condition, step) = match this.dice.below(30) {
                0 => ("0".into(), this.yul_condition(), "add"),
                1..=8 => (bound, i.clone(), "sub"),
                9..=14 => ("0".into(), format!("iszero(gt({i}, {bound}))"), "add"),
                _ => ("0".into(), format!("lt({i}, {})", this.dice.below(5)), "add"),
            };
            let post = if this.dice.one_in(5) { this.yul_block() } else { String::new() };
            this.scope.in_yul_loop = true;
            this.budget += 1;
            format!(
                "for {{ let {i} := {start} }} {condition} {{ {i} := {step}({i}, 1) {post} }} {}",
                this.yul_block()
            )
        });
        self.scope.in_yul_loop = outside;
        Some(text)
    }

    /// Each level passes on less call data, so it ends.
    fn call_of_self(&mut self) -> Option<String> {
        let (kind, value) =
            self.dice.pick(&[("call", "0, "), ("callcode", "1, "), ("delegatecall", ""), ("staticcall", "")]);
        let (result, first) = (self.targets(1)?, self.word(Yul));
        Some(format!(
            "if gt(calldatasize(), 63) {{ mstore(0, {first})\n\
             {result} := {kind}(gas(), address(), {value}0, sub(calldatasize(), 64), 32, 64) }}"
        ))
    }

    fn creation(&mut self) -> Option<String> {
        let (child, result) = (self.objects.get(1)?, self.targets(1)?);
        let (kind, salt) = self.dice.pick(&[("create", ""), ("create2", ", 0")]);
        Some(format!(
            "datacopy(0, dataoffset(\"{child}\"), datasize(\"{child}\"))\n\
             {result} := {kind}({}, 0, add(datasize(\"{child}\"), 32){salt})\n\
             log1(0, 0, call(gas(), {result}, 0, 32, 64, 64, 32))",
            self.dice.below(2)
        ))
    }
}
