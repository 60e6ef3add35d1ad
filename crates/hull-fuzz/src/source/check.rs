//! Checks declarations and statements, and notes the features they use.
//!
//! The rules are stricter than the compiler's: they admit only programs that have one meaning in
//! every revision of the language, so that neither the generator nor the reducer can raise a false
//! alarm. What depends on values, such as memory bounds, is left to the evaluator.

use super::{
    Arm, Expr, Feature, Features, Function, Head, Name, Operator, Pattern, Program, Shape, Stmt, Ty, Value,
    diverges, is_exhaustive, statements,
};

/// The EVM reaches 16 slots down its stack, and a backend needs a few for itself.
const MANY_VALUES: usize = 13;

/// The rule that a program breaks.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Invalid(pub(crate) &'static str);

pub(super) type Checked<T = ()> = Result<T, Invalid>;

pub(super) fn require(holds: bool, rule: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(Invalid(rule)) }
}

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: Name,
    pub(super) ty: Ty,
    comptime: bool,
    /// Whether it was last given a value that is known at compile time.
    pub(super) constant: bool,
    /// Whether it was declared under an `if`, with no block between.
    pub(super) in_branch: bool,
}

/// Where a statement stands.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) function: &'a Function,
    pub(super) assembly: bool,
    /// Whether `break` is allowed.
    in_loop: bool,
    /// Whether the statement may run many times.
    repeats: bool,
    /// In older Solcore a `let` under `if` or `for` outlives it, so there it may hide nothing.
    may_shadow: bool,
    may_return: bool,
    /// Whether an `if` is nearer than any block or arm, and whether any arm is around it.
    in_branch: bool,
    in_arm: bool,
    /// How many variables were declared before the innermost block.
    outer: usize,
}

pub(super) struct Checker<'a> {
    pub(super) program: &'a Program,
    pub(super) features: Features,
    pub(super) variables: Vec<Variable>,
    /// The closures or Yul functions in scope, and whether each is Yul's.
    pub(super) local_functions: Vec<(&'a Function, bool)>,
    /// The functions checked so far that have an effect.
    pub(super) effectful: Vec<Name>,
    /// How many effects have been seen.
    pub(super) effects: usize,
}

impl Program {
    /// Checks the program, and gives the features it uses.
    pub(crate) fn check(&self) -> Checked<Features> {
        let mut checker = Checker {
            program: self,
            features: Features::default(),
            variables: Vec::new(),
            local_functions: Vec::new(),
            effectful: Vec::new(),
            effects: 0,
        };
        checker.declarations()?;
        checker.interface()?;
        require(self.standard || !checker.features.overlaps(Features::OF_STD), "std is needed")?;
        Ok(checker.features)
    }
}

impl<'a> Checker<'a> {
    pub(super) fn note(&mut self, feature: Feature, used: bool) {
        if used {
            self.features.insert(feature);
        }
    }

    fn declarations(&mut self) -> Checked {
        let program = self.program;
        self.note(Feature::Modules, program.module);
        for data in &program.data {
            require(!data.variants.is_empty(), "a data type has a variant")?;
            let mut fields = data.variants.iter().flat_map(|(_, fields)| fields);
            fields.try_for_each(|field| self.well_formed(field, data.generic))?;
        }
        self.note(Feature::Mappings, program.fields.iter().any(|field| field.mapping));
        for class in &program.classes {
            self.note(Feature::Classes, true);
            require(class.parent.is_none_or(|parent| program.class(parent).is_some()), "unknown class")?;
            for instance in &class.instances {
                let [(_, head), (_, Ty::Word)] = &instance.parameters[..] else {
                    return Err(Invalid("a method takes its type and a word"));
                };
                let inherits =
                    class.parent.is_none_or(|parent| program.belongs(head, parent, instance.bound));
                require(inherits, "an instance needs one of the superclass")?;
            }
        }
        program.definitions().try_for_each(|function| self.function(function, Vec::new(), false))
    }

    fn interface(&mut self) -> Checked {
        let program = self.program;
        self.note(Feature::Constructor, program.constructor.is_some());
        require(!program.runs.is_empty() && !program.runs.iter().any(Vec::is_empty), "nothing runs")?;
        let external = |ty: &Ty| matches!(ty, Ty::Word | Ty::Bytes);
        require(program.methods().iter().all(|method| method.function.types().all(external)), "no ABI type")?;
        program.calls().try_for_each(|call| {
            let function = program.function(call.function).ok_or(Invalid("unknown function"))?;
            let given = call.arguments.iter().map(|argument| match argument {
                Value::Built(Shape::Word(_), _) => Some(&Ty::Word),
                Value::Bytes(_) => Some(&Ty::Bytes),
                _ => None,
            });
            require(given.eq(function.parameters.iter().map(|(_, ty)| Some(ty))), "wrong arguments")
        })
    }

    fn well_formed(&mut self, ty: &Ty, generic: bool) -> Checked {
        match ty {
            Ty::Parameter => require(generic, "unbound type variable")?,
            Ty::Bytes => self.note(Feature::DynamicValues, true),
            Ty::Tuple(parts) => self.note(Feature::Tuples, !parts.is_empty()),
            Ty::Data(name, argument) => {
                self.note(Feature::Data, true);
                let data = self.program.data(*name);
                require(data.is_some_and(|data| data.generic == argument.is_some()), "unknown data type")?;
            }
            Ty::Word | Ty::Bool | Ty::Buffer => {}
        }
        ty.parts().iter().try_for_each(|part| self.well_formed(part, generic))
    }

    fn function(&mut self, function: &'a Function, captured: Vec<Variable>, assembly: bool) -> Checked {
        let generic = function.is_generic();
        self.note(Feature::Generics, generic);
        let bounded = function.bound.is_none_or(|class| generic && self.program.class(class).is_some());
        require(bounded, "a bound needs a class and a type variable")?;
        function.types().try_for_each(|ty| self.well_formed(ty, generic))?;
        require(function.result == Ty::UNIT || returns(&function.body), "the body must end by returning")?;
        let (outer_variables, outer_effects) =
            (std::mem::replace(&mut self.variables, captured), self.effects);
        function.parameters.iter().for_each(|(name, ty)| self.declare(*name, ty.clone(), false, false));
        let place = Place {
            function,
            assembly,
            in_loop: false,
            repeats: false,
            may_shadow: true,
            may_return: true,
            in_branch: false,
            in_arm: false,
            outer: 0,
        };
        self.block(&function.body, place)?;
        if self.effects > outer_effects {
            self.effectful.push(function.name);
        }
        self.variables = outer_variables;
        Ok(())
    }

    fn declare(&mut self, name: Name, ty: Ty, comptime: bool, constant: bool) {
        self.variables.push(Variable { name, ty, comptime, constant, in_branch: false });
        self.note(Feature::ManyValues, self.variables.len() > MANY_VALUES);
    }

    pub(super) fn variable(&self, name: Name) -> Option<&Variable> {
        self.variables.iter().rfind(|variable| variable.name == name)
    }

    /// Runs `inside` in a scope of its own.
    fn scoped(&mut self, place: Place<'a>, inside: impl FnOnce(&mut Self, Place<'a>) -> Checked) -> Checked {
        let (outer, local_functions) = (self.variables.len(), self.local_functions.len());
        inside(self, Place { outer, ..place })?;
        self.variables.truncate(outer);
        self.local_functions.truncate(local_functions);
        Ok(())
    }

    fn block(&mut self, block: &'a [Stmt], place: Place<'a>) -> Checked {
        self.scoped(place, |checker, place| checker.statements(block, place))
    }

    fn statements(&mut self, block: &'a [Stmt], place: Place<'a>) -> Checked {
        for stmt in block.iter().rev().skip(1) {
            require(!matches!(stmt, Stmt::Return(_)), "`return` ends its block")?;
            self.note(Feature::DeadCode, diverges(stmt));
        }
        block.iter().try_for_each(|stmt| self.statement(stmt, place))
    }

    fn statement(&mut self, stmt: &'a Stmt, place: Place<'a>) -> Checked {
        let loose = Place { may_shadow: place.assembly, ..place };
        let tight = Place { may_shadow: true, in_branch: false, ..place };
        match stmt {
            Stmt::Let { name, ty, comptime, value } => {
                self.binding(*name, ty, *comptime, value.as_ref(), place)
            }
            Stmt::Allocate(name) => {
                require(!place.assembly && self.variable(*name).is_none(), "a buffer needs a new name")?;
                self.note(Feature::Heap, true);
                self.note(Feature::BranchLets, place.in_branch);
                self.declare(*name, Ty::Buffer, false, false);
                Ok(())
            }
            Stmt::Assign { target, operator, value } => self.assignment(target, *operator, value, place),
            Stmt::Evaluate(expr) => {
                require(matches!(expr.head, Head::Call(_) | Head::Builtin(_)), "a statement must be a call")?;
                let ty = self.expression(expr, None, place)?;
                require(!place.assembly || ty == Ty::UNIT, "Yul drops no value")
            }
            Stmt::If { condition, then, otherwise } => {
                self.note(Feature::Branches, true);
                require(!place.assembly || otherwise.is_empty(), "Yul has no `else`")?;
                self.condition(condition, place)?;
                let branch = Place { in_branch: !place.assembly, ..loose };
                self.block(then, branch)?;
                self.block(otherwise, branch)
            }
            Stmt::Match { subjects, arms } => self.selection(subjects, arms, Place { in_arm: true, ..tight }),
            Stmt::For { init, condition, step, body } => self.scoped(loose, |checker, place| {
                checker.note(Feature::Loops, true);
                let continues = statements(body).any(|stmt| *stmt == Stmt::Continue);
                checker.note(Feature::DeadCode, body.iter().any(diverges) && !continues);
                require(init.iter().chain(step).all(fits_loop_header), "not allowed in a loop header")?;
                checker.statements(init, place)?;
                let place = Place { in_loop: true, repeats: true, ..place };
                checker.variables.iter_mut().for_each(|variable| variable.constant = variable.comptime);
                checker.condition(condition, place)?;
                checker.block(step, place)?;
                checker.block(body, place)
            }),
            Stmt::Block(body) => self.block(body, tight),
            Stmt::Assembly(body) => {
                require(!place.assembly, "assembly does not nest")?;
                self.note(Feature::Assembly, true);
                let inside = Place { assembly: true, in_loop: false, may_return: false, ..tight };
                self.block(body, inside)
            }
            Stmt::Define(function) => {
                self.note(if place.assembly { Feature::AssemblyFunctions } else { Feature::Closures }, true);
                let is_new = self.local_functions.iter().all(|(other, _)| other.name != function.name);
                require(is_new, "a function is defined once")?;
                let captured = self.variables.iter().filter(|_| !place.assembly);
                self.function(function, captured.cloned().collect(), place.assembly)?;
                self.local_functions.push((function, place.assembly));
                Ok(())
            }
            Stmt::Break | Stmt::Continue => require(place.in_loop, "not in a loop"),
            Stmt::Return(value) => {
                require(place.may_return, "assembly cannot return from a Solcore function")?;
                self.expect(value, &place.function.result, place)
            }
        }
    }

    fn condition(&mut self, condition: &Expr, place: Place<'a>) -> Checked {
        self.note(Feature::Constants, self.is_constant(condition));
        self.expect(condition, if place.assembly { &Ty::Word } else { &Ty::Bool }, place)
    }

    fn binding(
        &mut self,
        name: Name,
        ty: &Ty,
        comptime: bool,
        value: Option<&Expr>,
        place: Place<'a>,
    ) -> Checked {
        self.well_formed(ty, place.function.is_generic())?;
        require(*ty == Ty::Word || value.is_some() && !place.assembly, "must be a word")?;
        value.map(|value| self.expect(value, ty, place)).transpose()?;
        let constant = value.is_some_and(|value| self.is_constant(value));
        require(!comptime || constant && !place.assembly, "not known at compile time")?;
        self.note(Feature::Uninitialised, value.is_none());
        self.note(Feature::CompileTime, comptime);
        if let Some(hidden) = self.variables.iter().rposition(|variable| variable.name == name) {
            require(place.may_shadow && !self.variables[hidden].comptime, "may not shadow here")?;
            let fits_yul = hidden < place.outer && self.variables[hidden].ty == Ty::Word;
            require(!place.assembly || fits_yul, "Yul shadows only words of outer blocks")?;
            self.note(if place.assembly { Feature::AssemblyShadowing } else { Feature::Shadowing }, true);
            self.note(Feature::Rebinding, value.is_some_and(|value| value.mentions(name)));
        }
        self.note(Feature::BranchLets, place.in_branch && place.in_arm);
        self.declare(name, ty.clone(), comptime, constant);
        self.variables.last_mut().into_iter().for_each(|declared| declared.in_branch = place.in_branch);
        Ok(())
    }

    fn assignment(
        &mut self,
        target: &Expr,
        operator: Option<Operator>,
        value: &Expr,
        place: Place<'a>,
    ) -> Checked {
        let before = self.effects;
        let ty = self.expression(target, None, place)?;
        let compound = !place.assembly && ty == Ty::Word && self.effects == before;
        require(operator.is_none() || compound, "a compound assignment's target is a plain word")?;
        self.expect(value, &ty, place)?;
        let constant = self.is_constant(value) && (operator.is_none() || self.is_constant(target));
        match target.head {
            Head::Variable(name) => {
                let copies = operator.is_none() && matches!(value.head, Head::Variable(_));
                self.note(Feature::Copies, place.repeats && copies);
                let variable = self.variables.iter_mut().rfind(|variable| variable.name == name);
                let variable = variable.filter(|variable| !variable.comptime);
                variable.ok_or(Invalid("not assignable"))?.constant = constant;
            }
            Head::Field(_) => self.effects += 1,
            _ => return Err(Invalid("not assignable")),
        }
        Ok(())
    }

    fn selection(&mut self, subjects: &[Expr], arms: &'a [Arm], place: Place<'a>) -> Checked {
        self.note(Feature::Matches, true);
        let constant = subjects.iter().all(|subject| self.is_constant(subject));
        self.note(Feature::ConstantSubjects, constant && !place.assembly);
        require(!subjects.is_empty() && !arms.is_empty(), "an empty match")?;
        require(place.assembly || subjects.iter().all(Expr::is_anchored), "a subject's type is open")?;
        let types = subjects.iter().map(|subject| self.expression(subject, None, place));
        let types = types.collect::<Checked<Vec<_>>>()?;
        for arm in arms {
            self.note(
                Feature::Rebinding,
                arm.variables().any(|name| subjects.iter().any(|it| it.mentions(name))),
            );
            self.scoped(place, |checker, place| {
                checker.patterns(&arm.patterns, &types, constant, place.outer)?;
                checker.statements(&arm.body, place)
            })?;
        }
        if !place.assembly {
            return require(is_exhaustive(self.program, &types, arms), "the match is not exhaustive");
        }
        let is_case = |(index, arm): (usize, &Arm)| match arm.patterns[..] {
            [Pattern::Is(..)] => arms[..index].iter().all(|earlier| earlier.patterns != arm.patterns),
            [Pattern::Any] => index + 1 == arms.len() && index > 0,
            _ => false,
        };
        require(types == [Ty::Word] && arms.iter().enumerate().all(is_case), "not a Yul switch")
    }

    fn patterns(&mut self, patterns: &[Pattern], types: &[Ty], constant: bool, outer: usize) -> Checked {
        require(patterns.len() == types.len(), "wrong number of patterns")?;
        for (pattern, ty) in patterns.iter().zip(types) {
            match pattern {
                Pattern::Any => {}
                Pattern::Bind(name) => {
                    require(self.variables[outer..].iter().all(|other| other.name != *name), "bound twice")?;
                    self.note(Feature::PatternShadowing, self.variable(*name).is_some());
                    self.declare(*name, ty.clone(), false, constant);
                }
                Pattern::Is(shape, parts) => {
                    self.patterns(parts, &self.parts(*shape, ty)?, constant, outer)?
                }
            }
        }
        Ok(())
    }
}

/// Whether a block ends in `return` on every path.
fn returns(block: &[Stmt]) -> bool {
    match block.last() {
        Some(Stmt::Return(_)) => true,
        Some(last @ (Stmt::If { .. } | Stmt::Match { .. } | Stmt::Block(_))) => {
            last.blocks().iter().all(|inner| returns(inner))
        }
        _ => false,
    }
}

/// Printed Hull loses the stores of a loop header, so fields are not assigned there.
fn fits_loop_header(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Let { .. } | Stmt::Evaluate(_) => true,
        Stmt::Assign { target, .. } => matches!(target.head, Head::Variable(_)),
        _ => false,
    }
}
