//! Checks expressions, and notes the features they use.

use hull_evm::{Builtin, Effect};

use super::check::{Checked, Checker, Invalid, Place, require};
use super::{Expr, Family, Feature, Function, Head, Name, Operator, Shape, Ty};

/// Whether a builtin's first operand is a shift count or byte index.
pub(crate) fn takes_count(builtin: Builtin) -> bool {
    matches!(builtin, Builtin::Shl | Builtin::Shr | Builtin::Sar | Builtin::Byte | Builtin::SignExtend)
}

/// Which operands of a builtin are memory addresses, and the feature it belongs to.
fn classify(builtin: Builtin) -> (&'static [usize], Option<Feature>) {
    use Builtin as B;
    match builtin {
        B::Mload | B::Mstore | B::Mstore8 | B::Keccak256 | B::CallDataCopy => (&[0], Some(Feature::Memory)),
        B::Mcopy => (&[0, 1], Some(Feature::Memory)),
        B::Log0 | B::Log1 | B::Log2 | B::Log3 | B::Log4 => (&[0], Some(Feature::Logs)),
        B::Return | B::Revert | B::Stop | B::Invalid => (&[0], Some(Feature::Exits)),
        B::Call => (&[3, 5], Some(Feature::ExternalCalls)),
        B::StaticCall | B::DelegateCall => (&[2, 4], Some(Feature::ExternalCalls)),
        B::Sload | B::Sstore => (&[], Some(Feature::Storage)),
        B::Tload | B::Tstore => (&[], Some(Feature::Transient)),
        _ => (&[], (builtin.effect() != Effect::Pure && builtin != B::Pop).then_some(Feature::Context)),
    }
}

impl<'a> Checker<'a> {
    pub(super) fn expect(&mut self, expr: &Expr, ty: &Ty, place: Place<'a>) -> Checked {
        require(self.expression(expr, Some(ty), place)? == *ty, "wrong type")
    }

    /// The type of an expression. Only a variant needs to be told it.
    pub(super) fn expression(&mut self, expr: &Expr, wanted: Option<&Ty>, place: Place<'a>) -> Checked<Ty> {
        let args = &expr.args[..];
        match (&expr.head, place.assembly) {
            (Head::Build(Shape::Word(_)), _) => Ok(Ty::Word),
            (Head::Variable(name), _) => {
                let variable = self.variable(*name).ok_or(Invalid("unknown variable"))?.clone();
                require(!place.assembly || variable.ty == Ty::Word, "assembly sees only words")?;
                self.note(Feature::BranchLets, place.assembly && variable.in_branch);
                Ok(variable.ty)
            }
            (Head::Call(name), _) => self.call(*name, args, place),
            (Head::Build(Shape::Bool(_)), false) => Ok(Ty::Bool),
            (Head::Build(shape), false) => match wanted {
                Some(ty) => self.arguments(args, &self.parts(*shape, ty)?, place).map(|()| ty.clone()),
                None => {
                    require(*shape == Shape::Tuple, "a variant's type is open")?;
                    let parts = args.iter().map(|arg| self.expression(arg, None, place));
                    let parts = parts.collect::<Checked<Vec<_>>>()?;
                    require(
                        !matches!(parts.last(), Some(Ty::Tuple(_) | Ty::Parameter)),
                        "the tuple would flatten",
                    )?;
                    Ok(Ty::Tuple(parts))
                }
            },
            (Head::Field(name), false) => {
                let field = self.program.fields.iter().find(|field| field.name == *name);
                let field = field.filter(|_| place.function.member).ok_or(Invalid("unknown field"))?;
                self.note(Feature::Fields, true);
                self.arguments(args, &vec![Ty::Word; field.mapping.into()], place).map(|()| Ty::Word)
            }
            (Head::Operator(operator), false) => self.operation(*operator, args, place),
            (Head::Conditional, false) => {
                self.note(Feature::Branches, true);
                self.note(Feature::Constants, self.is_constant(&args[0]));
                self.expect(&args[0], &Ty::Bool, place)?;
                let ty = self.expression(&args[1], wanted, place)?;
                self.expect(&args[2], &ty, place).map(|()| ty)
            }
            (Head::Method(class), false) => {
                require(args[0].is_anchored(), "a method's type is open")?;
                let ty = self.expression(&args[0], None, place)?;
                require(self.program.belongs(&ty, *class, place.function.bound), "no instance")?;
                self.arguments(&args[1..], &[Ty::Word], place).map(|()| Ty::Word)
            }
            (Head::Library(library), false) => {
                self.note(Feature::DynamicValues, true);
                let (parameters, result) = library.signature();
                self.arguments(args, parameters, place).map(|()| result)
            }
            (Head::Builtin(builtin), true) => self.builtin(*builtin, args, place),
            (Head::Build(Shape::Bool(_)), true) => Ok(Ty::Word),
            (Head::Text(text), true) => {
                self.note(Feature::Strings, true);
                self.note(Feature::StringEscapes, text.contains(['\n', '\t', '"', '\\']));
                Ok(Ty::Word)
            }
            (Head::Selector(name), true) => {
                require(self.program.function(*name).is_some(), "unknown function").map(|()| Ty::Word)
            }
            _ => Err(Invalid("not in this language")),
        }
    }

    /// The types of the parts of a value of type `ty` that has this shape.
    pub(super) fn parts(&self, shape: Shape, ty: &Ty) -> Checked<Vec<Ty>> {
        if let (Shape::Word(_), Ty::Word) = (shape, ty) {
            return Ok(Vec::new());
        }
        let found = self.program.shapes(ty).into_iter().find(|(candidate, _)| *candidate == shape);
        Ok(found.ok_or(Invalid("wrong type"))?.1)
    }

    pub(super) fn is_constant(&self, expr: &Expr) -> bool {
        expr.nodes().all(|node| match node.head {
            Head::Variable(name) => self.variable(name).is_some_and(|variable| variable.constant),
            Head::Builtin(builtin) => builtin.effect() == Effect::Pure,
            Head::Field(_) | Head::Library(_) => false,
            _ => true,
        })
    }

    fn arguments(&mut self, args: &[Expr], types: &[Ty], place: Place<'a>) -> Checked {
        require(args.len() == types.len(), "wrong number of arguments")?;
        let before = self.effects;
        args.iter().zip(types).try_for_each(|(arg, ty)| self.expect(arg, ty, place))?;
        self.note(Feature::ArgumentEffects, !place.assembly && self.effects > before);
        Ok(())
    }

    fn operation(&mut self, operator: Operator, args: &[Expr], place: Place<'a>) -> Checked<Ty> {
        let family = operator.row().family;
        let operand = if family == Family::Logic { Ty::Bool } else { Ty::Word };
        let before = self.effects;
        self.arguments(args, &vec![operand; operator.row().builtin.arity()], place)?;
        match family {
            Family::Arithmetic => Ok(Ty::Word),
            Family::Comparison => require(args.iter().any(Expr::is_anchored), "open type").map(|()| Ty::Bool),
            // Only newer Solcore skips the second operand.
            Family::Logic => {
                require(self.effects == before, "an effect under `&&` or `||`").map(|()| Ty::Bool)
            }
        }
    }

    fn callee(&mut self, name: Name, place: Place<'a>) -> Checked<&'a Function> {
        let local = self.local_functions.iter().find(|(f, yul)| f.name == name && *yul == place.assembly);
        if let Some((function, _)) = local {
            return Ok(function);
        }
        self.note(Feature::Helpers, true);
        self.note(Feature::Recursion, name == place.function.name);
        let visible = |function: &&Function| !place.assembly && (place.function.member || !function.member);
        self.program.function(name).filter(visible).ok_or(Invalid("unknown function"))
    }

    fn call(&mut self, name: Name, args: &[Expr], place: Place<'a>) -> Checked<Ty> {
        let callee = self.callee(name, place)?;
        let mut argument = None;
        for ((_, declared), arg) in callee.parameters.iter().zip(args).filter(|((_, ty), _)| ty.is_generic())
        {
            require(arg.is_anchored(), "a type argument is open")?;
            argument = declared.argument_in(&self.expression(arg, None, place)?).cloned();
        }
        require(argument.is_some() == callee.is_generic(), "no type argument")?;
        let bound = argument.as_ref().zip(callee.bound);
        require(
            bound.is_none_or(|(ty, class)| self.program.belongs(ty, class, place.function.bound)),
            "no instance",
        )?;
        let mut types: Vec<_> = callee.types().map(|ty| ty.instantiate(argument.as_ref())).collect();
        let result = types.pop().unwrap_or(Ty::UNIT);
        self.arguments(args, &types, place)?;
        self.note_operand_effects(args, place);
        self.note(Feature::Constants, !args.is_empty() && args.iter().all(|arg| self.is_constant(arg)));
        self.effects += usize::from(self.effectful.contains(&name));
        Ok(result)
    }

    fn builtin(&mut self, builtin: Builtin, args: &[Expr], place: Place<'a>) -> Checked<Ty> {
        require(builtin != Builtin::Gas, "gas is only handed to calls")?;
        let (addresses, feature) = classify(builtin);
        self.features = self.features.with(feature.into_iter().collect());
        for (index, arg) in args.iter().enumerate() {
            if addresses.contains(&index) {
                self.address(arg, place)?;
            } else if index == 0 && builtin.effect() == Effect::Call {
                require(arg.head == Head::Builtin(Builtin::Gas), "a call is handed all gas")?;
            } else {
                self.expect(arg, &Ty::Word, place)?;
            }
        }
        let is_wide = |count: &Expr| count.as_word().is_some_and(|word| word.bit_len() > 64);
        self.note(Feature::WideOperands, takes_count(builtin) && is_wide(&args[0]));
        self.note_operand_effects(args, place);
        self.effects += usize::from(builtin.effect() >= Effect::Memory);
        Ok(if builtin.results() == 0 { Ty::UNIT } else { Ty::Word })
    }

    /// An address is a literal, a buffer, or a buffer plus a word.
    fn address(&mut self, address: &Expr, place: Place<'a>) -> Checked {
        let base = match (&address.head, &address.args[..]) {
            (Head::Build(Shape::Word(_)), _) => return Ok(()),
            (Head::Builtin(Builtin::Add), [base, offset]) => {
                self.expect(offset, &Ty::Word, place).map(|()| base)?
            }
            _ => address,
        };
        let is_buffer = |name| self.variable(name).is_some_and(|variable| variable.ty == Ty::Buffer);
        require(matches!(base.head, Head::Variable(name) if is_buffer(name)), "not an address")
    }

    fn note_operand_effects(&mut self, args: &[Expr], place: Place<'a>) {
        let effect = |node: &Expr| match node.head {
            Head::Builtin(builtin) if builtin != Builtin::Gas => builtin.effect(),
            Head::Call(name) if self.effectful.contains(&name) => Effect::Call,
            Head::Call(_) => Effect::Read,
            _ => Effect::Pure,
        };
        if place.assembly && args.len() > 1 {
            let effects: Vec<_> = args.iter().filter_map(|arg| arg.nodes().map(effect).max()).collect();
            let observers = effects.iter().filter(|&&effect| effect >= Effect::Read).count();
            self.note(Feature::OperandEffects, observers > 1 && effects.contains(&Effect::Call));
        }
    }
}
