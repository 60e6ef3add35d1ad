//! Makes one function of a program into code that can be called, since only objects run.

use hull_evm::{ObjectId, Word};
use hull_ir::{
    Arm, Checked, Code, Expr, ExprKind, Function, Injection, Match, Object, Pattern, Program, Shape, Stmt,
    StmtKind, Symbol, TypeId, deeper, yul,
};

/// The program with an object that calls its entry point, if it has exactly one and that takes nothing.
pub(crate) fn wrap_entry_point(program: &Checked) -> Option<(Checked, ObjectId)> {
    // Text does not list entry points, so there they are known as the backends know them: by name.
    let is_main = |name: &str| name == "main" || name.starts_with("main_") || name.contains("_main_");
    let is_entry = |function: &&Function| match program.entry_points.as_slice() {
        [] => function.params.is_empty() && is_main(&program.names[function.name]),
        listed => listed.contains(&function.name),
    };
    let entries: Vec<_> = program.functions.iter().filter(is_entry).collect();
    let exact = entries.iter().find(|function| &program.names[function.name] == "main");
    let entry = exact.or(entries.first().filter(|_| entries.len() == 1))?;
    wrap(program, None, entry, &[]).ok()
}

/// The program with an object whose code calls the function `name` on `arguments`, and returns its result.
/// Both are flat words: a pair is its two sides, and a sum is a tag, its payload and zeros.
///
/// `name` is the function's name in Hull or, if only one function fits, the part of it that the source has.
/// Of functions with one name, the last within the object `within` is meant, so runtime code before a deployer's.
pub(crate) fn wrap_function(
    program: &Checked,
    name: &str,
    arguments: &[Word],
    within: Option<ObjectId>,
) -> Result<(Checked, ObjectId), String> {
    let objects = program.object_tree();
    let is_within = |id: ObjectId| {
        within.is_none_or(|root| {
            std::iter::successors(Some(id), |id| objects[id.0 as usize].1).any(|id| id == root)
        })
    };
    let owned = (0..).map(ObjectId).zip(&objects).filter(|&(id, _)| is_within(id));
    let owned = owned
        .flat_map(|(id, (object, _))| object.code.functions.iter().map(move |function| (Some(id), function)));
    let functions: Vec<_> = program.functions.iter().map(|function| (None, function)).chain(owned).collect();
    let name_of = |function: &Function| &program.names[function.name];

    let infix = format!("_{name}_");
    let mut similar: Vec<&str> = functions.iter().map(|(_, function)| name_of(function)).collect();
    if similar.contains(&name) {
        similar = vec![name];
    } else {
        similar.retain(|full| full.contains(&infix));
        similar.sort_unstable();
        similar.dedup();
    }
    match functions.iter().rfind(|(_, function)| similar == [name_of(function)]) {
        Some(&(owner, function)) => wrap(program, owner, function, arguments),
        None if similar.is_empty() => Err(format!("the program has no function `{name}`")),
        None => Err(format!("`{name}` could be any of {}", similar.join(", "))),
    }
}

fn wrap(
    checked: &Checked,
    owner: Option<ObjectId>,
    function: &Function,
    arguments: &[Word],
) -> Result<(Checked, ObjectId), String> {
    let name = &checked.names[function.name];
    let wanted: usize = function.params.iter().map(|param| checked.types.width(param.ty)).sum();
    if wanted != arguments.len() {
        return Err(format!("`{name}` takes {wanted} word(s), but {} were given", arguments.len()));
    }
    let mut writer = Writer { program: checked.clone().into_program(), variables: 0 };
    let stmts = writer.call(function, arguments).map_err(|cause| format!("`{name}`: {cause}"))?;
    let mut program = writer.program;
    let object = owner.unwrap_or(ObjectId(checked.object_tree().len() as u32));
    match nth_object(&mut program.objects, object) {
        Some(owner) => owner.code.stmts = stmts,
        None => {
            let (name, code) = (program.names.intern("hull$entry"), Code { stmts, ..Code::default() });
            program.objects.push(Object { name, code, inners: Vec::new(), span: None });
        }
    }
    Ok((hull_ir::check(program).map_err(|error| error.to_string())?, object))
}

fn nth_object(objects: &mut [Object], id: ObjectId) -> Option<&mut Object> {
    let mut waiting: Vec<_> = objects.iter_mut().rev().collect();
    for _ in 0..id.0 {
        let object = waiting.pop()?;
        waiting.extend(object.inners.iter_mut().rev());
    }
    waiting.pop()
}

struct Writer {
    program: Program,
    variables: usize,
}

impl Writer {
    fn call(&mut self, function: &Function, mut words: &[Word]) -> Result<Vec<Stmt>, String> {
        let mut arguments = Vec::new();
        for param in &function.params {
            let (own, rest) = words.split_at(self.program.types.width(param.ty));
            arguments.push(self.constant(param.ty, own)?);
            words = rest;
        }
        let mut stmts = Vec::new();
        let result = self.bind(function.ret, Expr::call(function.name, arguments), &mut stmts);
        let width = self.program.types.width(function.ret);
        // The function may have left anything where a sum's padding goes.
        stmts.extend((0..width).map(|index| self.store(index, Word::ZERO.into())));
        self.flatten(result, function.ret, 0, &mut stmts);
        stmts.push(self.builtin("return", vec![Word::ZERO.into(), Word::from(32 * width).into()]));
        Ok(stmts)
    }

    /// The value of type `ty` that is these words.
    fn constant(&self, ty: TypeId, words: &[Word]) -> Result<Expr, String> {
        let types = &self.program.types;
        let flag = || match words[0].saturating_to::<u8>() {
            tag @ (0 | 1) => Ok(tag == 1),
            _ => Err(format!("a truth value or a tag is 0 or 1, not {}", words[0])),
        };
        let part = |ty, words: &[Word]| deeper(|| self.constant(ty, &words[..types.width(ty)])).map(Box::new);
        Ok(match types.shape(ty) {
            Shape::Word => words[0].into(),
            Shape::Unit => ExprKind::Unit.into(),
            Shape::Bool => Expr { kind: ExprKind::Bool(flag()?), ty, span: None },
            Shape::Product(left, right) => {
                ExprKind::Pair(part(left, words)?, part(right, &words[types.width(left)..])?).into()
            }
            Shape::Sum(left, right) => {
                let (injection, side) =
                    if flag()? { (Injection::Right, right) } else { (Injection::Left, left) };
                ExprKind::Inject { injection, target: ty, value: part(side, &words[1..])? }.into()
            }
        })
    }

    /// Stores the words of `variable` in memory, from the word at `index` on.
    fn flatten(&mut self, variable: Symbol, ty: TypeId, index: usize, stmts: &mut Vec<Stmt>) {
        let value = || Box::new(Expr::variable(variable));
        match self.program.types.shape(ty) {
            Shape::Unit => {}
            Shape::Word => stmts.push(self.store(index, yul::Expr::variable(variable))),
            Shape::Bool => {
                let [then, otherwise] = [Word::ONE, Word::ZERO].map(|word| Box::new(word.into()));
                let word = ExprKind::If { target: TypeId::WORD, cond: value(), then, otherwise };
                let word = self.bind(TypeId::WORD, word.into(), stmts);
                self.flatten(word, TypeId::WORD, index, stmts);
            }
            Shape::Product(left, right) => {
                let after = index + self.program.types.width(left);
                for (side, part, index) in
                    [(left, ExprKind::Fst(value()), index), (right, ExprKind::Snd(value()), after)]
                {
                    let part = self.bind(side, part.into(), stmts);
                    deeper(|| self.flatten(part, side, index, stmts));
                }
            }
            Shape::Sum(left, right) => {
                let arms = [(Injection::Left, left, Word::ZERO), (Injection::Right, right, Word::ONE)];
                let arms = arms.map(|(injection, side, tag)| {
                    let payload = self.fresh();
                    let mut body = vec![self.store(index, tag.into())];
                    deeper(|| self.flatten(payload, side, index + 1, &mut body));
                    Arm::new(Pattern::Inject(injection), payload, body)
                });
                stmts.push(
                    StmtKind::Match(Box::new(Match { target: ty, scrutinee: *value(), arms: arms.into() }))
                        .into(),
                );
            }
        }
    }

    fn bind(&mut self, ty: TypeId, value: Expr, stmts: &mut Vec<Stmt>) -> Symbol {
        let variable = self.fresh();
        stmts.push(StmtKind::Let(variable.into(), ty).into());
        stmts.push(StmtKind::Assign(Box::new(Expr::variable(variable)), Box::new(value)).into());
        variable
    }

    fn fresh(&mut self) -> Symbol {
        self.variables += 1;
        self.program.names.intern(&format!("part{}", self.variables))
    }

    fn store(&mut self, index: usize, word: yul::Expr) -> Stmt {
        self.builtin("mstore", vec![Word::from(32 * index).into(), word])
    }

    /// In assembly, where no function of the program can have taken the name.
    fn builtin(&mut self, name: &str, operands: Vec<yul::Expr>) -> Stmt {
        let call = yul::Expr::call(self.program.names.intern(name), operands);
        StmtKind::Assembly(vec![yul::StmtKind::Expr(call).into()]).into()
    }
}
