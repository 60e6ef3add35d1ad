//! Hull statements.

use std::mem;

use super::{Generator, Language::Hull, Ty};

impl Generator<'_> {
    pub(super) fn statements(&mut self, bound: usize) -> String {
        self.several(bound, Self::statement)
    }

    pub(super) fn statement(&mut self) -> String {
        self.spend();
        let text = self.choose(&[
            (16, Self::declaration),
            (16, Self::assignment),
            (5, Self::rotation),
            (12, Self::choice),
            (8, Self::repetition),
            (12, |this| Some(format!("assembly {}", this.yul_block()))),
            (7, |this| Some(this.effect(Hull))),
            (2, |this| Some(this.mapping(Hull))),
            (3, |this| this.variable(|_| true).map(|it| this.observe(&it.name, &it.ty))),
            (4, |this| {
                let ty = this.ty();
                Some(this.expression(&ty))
            }),
            (5, |this| {
                let condition = this.comparison_as_flag();
                Some(format!("match<(unit + unit)> {condition} with {{ inr _ => {{ {} }} }}", this.jump()))
            }),
            (2, |this| Some(this.block())),
            (1, |_| Some("/* a comment */".into())),
        ]);
        text + "\n"
    }

    fn comparison_as_flag(&mut self) -> String {
        format!("iszero({})", self.condition())
    }

    /// It may end in a jump, and have dead code after that.
    fn block(&mut self) -> String {
        self.scoped(|this| {
            let mut body = this.statements(3);
            if this.dice.one_in(if this.scope.in_loop || this.scope.result.is_some() { 6 } else { 30 }) {
                body += &(this.jump() + "\n");
                if this.dice.one_in(4) {
                    body += &this.statements(1);
                }
            }
            format!("{{\n{body}}}")
        })
    }

    fn jump(&mut self) -> String {
        self.choose(&[
            (12, |this| this.scope.in_loop.then(|| "break".into())),
            (12, |this| this.scope.in_loop.then(|| "continue".into())),
            (12, |this| this.scope.result.clone().map(|ty| format!("return {}", this.expression(&ty)))),
            (1, |this| this.scope.result.is_none().then(|| "return ()".into())),
            (2, |this| Some(this.exit(Hull))),
            (1, |this| {
                let text = this.dice.pick(&["", "no", "é\\n", "thirty-two bytes, and not a byte"]);
                Some(format!("revertLit \"{text}\""))
            }),
        ])
    }

    fn declaration(&mut self) -> Option<String> {
        let ty = self.ty();
        let name = self.declare_or_hide(ty.clone());
        let value = if self.dice.one_in(6) {
            String::new()
        } else {
            format!("{name} := {}", self.without(&name, &ty))
        };
        Some(format!("let {name} : {ty}\n{value}"))
    }

    /// An expression that is not just the variable `name`, which is still zero.
    fn without(&mut self, name: &str, ty: &Ty) -> String {
        std::iter::repeat_with(|| self.expression(ty)).find(|text| text != name).expect("it is endless")
    }

    fn assignment(&mut self) -> Option<String> {
        let places = self.places(true);
        let (place, ty) = self.dice.any(&places)?;
        Some(format!("{place} := {}", self.without(&place, &ty)))
    }

    /// Values that go round among places, which a careless copy would lose.
    fn rotation(&mut self) -> Option<String> {
        let mut places = self.places(true);
        let (first, ty) = self.dice.any(&places)?;
        if let Ty::Product(left, right) = ty.bare()
            && left.fits(right)
        {
            return Some(format!("{first} := (snd({first}), fst({first}))"));
        }
        places.retain(|(place, other)| other.fits(&ty) && *place != first);
        let (second, third, spare) = (self.dice.any(&places)?.0, self.dice.pick(&places).0, self.fresh("t"));
        Some(format!(
            "{{ let {spare} : {ty}\n{spare} := {first}\n{first} := {second}\n{second} := {third}\n{third} := {spare} }}"
        ))
    }

    fn choice(&mut self) -> Option<String> {
        let ty = self.ty();
        let mut scrutinee = self.expression(&ty);
        let is_dense = ty.is_word() && !self.dice.one_in(3);
        if is_dense {
            scrutinee = format!("and({scrutinee}, {})", self.dice.pick(&[1, 3, 7]));
        }
        let mut arms = String::new();
        for _ in 0..self.dice.pick(&[0, 1, 2, 2, 2, 3, 3, 5]) {
            let (pattern, bound) = match self.dice.below(12) {
                0 => ("_".into(), ty.clone()),
                1 => ("other".into(), ty.clone()),
                2.. if is_dense => (self.dice.below(5).to_string(), ty.clone()),
                3.. if ty.is_word() => (self.constant(Hull), ty.clone()),
                _ => self.dice.pick(&ty.injections()),
            };
            arms += &self.scoped(|this| {
                let binder = this.declare_or_hide(bound.clone());
                let shown = if this.dice.one_in(3) { this.observe(&binder, &bound) } else { String::new() };
                this.budget += usize::from(this.dice.one_in(4));
                format!("{pattern} {binder} => {{ {shown}{} }}\n", this.block())
            });
        }
        Some(format!("match<{ty}> {scrutinee} with {{\n{arms}}}"))
    }

    fn repetition(&mut self) -> Option<String> {
        Some(self.scoped(|this| {
            let counter = this.declare_counter();
            let init = if this.dice.one_in(4) { this.statements(2) } else { String::new() };
            let condition = match this.dice.below(30) {
                0 => this.condition(),
                1..=9 => format!("lt({counter}, and({}, 3))", this.word(Hull)),
                _ => format!("{}({counter}, {})", this.dice.pick(&["lt", "slt"]), this.dice.below(5)),
            };
            let outside = mem::replace(&mut this.scope.in_loop, true);
            this.budget += 1;
            let body = this.block();
            let post = if this.dice.one_in(5) { this.block() } else { String::new() };
            this.scope.in_loop = outside;
            format!("for ({{ let {counter} : word\n{init} }}; {condition}; {{ {counter} := add({counter}, 1)\n{post} }}) {body}")
        }))
    }

    /// Statements that log every word and tag of `value`, or in a static call halt.
    pub(super) fn observe(&mut self, value: &str, ty: &Ty) -> String {
        match ty.bare() {
            Ty::Unit => String::new(),
            Ty::Bool => format!("log1(0, 0, if<word> {value} then (1) else (0))\n"),
            Ty::Product(left, right) => {
                self.observe(&format!("fst({value})"), left) + &self.observe(&format!("snd({value})"), right)
            }
            Ty::Sum(left, right) => {
                let (left, right) = (self.observe("it", left), self.observe("it", right));
                format!(
                    "match<{ty}> {value} with {{ inl it => {{ {left} }} inr it => {{ log0(0, 0)\n{right} }} }}\n"
                )
            }
            _ => format!("log1(0, 0, {value})\n"),
        }
    }
}
