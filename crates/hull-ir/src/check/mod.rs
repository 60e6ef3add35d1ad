//! The checker: one walk that types every expression and resolves every name.
//!
//! Faults accumulate. An expression whose type could not be found has the type [`TypeId::INFER`], which
//! fits everything, so that each fault is reported once.

mod assembly;
mod expr;
mod scopes;
mod stmt;

use std::ops::Range;

use hull_evm::ObjectId;
use rustc_hash::{FxHashMap, FxHashSet};

use self::scopes::Scopes;
use crate::error::{Step, quoted};
use crate::limits::too_deep;
use crate::text::type_excerpt;
use crate::{
    Checked, Diagnostic, Error, ErrorKind, Function, FunctionId, Local, MAX_DEPTH, MAX_TYPE_NODES, MAX_WIDTH,
    Names, Object, Place, Program, SourceRange, Span, Symbol, TypeId, Types, Variable, deeper, yul,
};

/// Faults past this many are only counted.
const MOST_DIAGNOSTICS: usize = 1000;

/// Checks a program, infers its missing types and resolves its names.
///
/// The error holds every fault, each placed by its path in the program's JSON form.
pub fn check(mut program: Program) -> Result<Checked, Error> {
    let Program { names, types, entry_points, functions, objects, .. } = &mut program;
    let mut checker = Checker::new(names, types);
    checker.define_functions(functions);
    checker.each("entryPoints", entry_points, |checker, &mut name| {
        if checker.functions.find(name).is_none() {
            checker.report(None, format!("the entry point {} is no top-level function", checker.name(name)));
        }
    });
    checker.each("functions", functions, Checker::function);
    let mut tables = number_objects(objects).into_iter();
    checker.objects("objects", objects, None, &mut tables);
    checker.finish()?;
    Ok(Checked(program))
}

/// The objects that `datasize` and `dataoffset` may name in one object: itself and its direct children.
type ObjectTable = FxHashMap<Symbol, ObjectId>;

fn number_objects(objects: &[Object]) -> Vec<ObjectTable> {
    let mut tables: Vec<ObjectTable> = Vec::new();
    for (number, (object, parent)) in (0..).zip(crate::checked::object_tree(objects)) {
        tables.push(ObjectTable::from_iter([(object.name, ObjectId(number))]));
        if let Some(ObjectId(parent)) = parent {
            tables[parent as usize].insert(object.name, ObjectId(number));
        }
    }
    tables
}

struct Signature {
    params: Range<usize>,
    /// The first parameter type that assembly cannot pass.
    other_than_word: Option<TypeId>,
    ret: TypeId,
}

#[derive(Clone, Copy)]
struct Binding {
    local: Local,
    /// The [`Frame::yul_nesting`] of its declaration.
    yul_nesting: u32,
}

#[derive(Clone, Copy)]
struct YulSignature {
    id: yul::FunctionId,
    params: usize,
    results: usize,
}

/// The Hull function, object code or Yul function being checked.
#[derive(Default)]
struct Frame {
    locals: Vec<TypeId>,
    /// How many Yul functions enclose this point.
    yul_nesting: u32,
    in_loop: bool,
    in_yul_loop: bool,
}

struct Checker<'p> {
    names: &'p Names,
    types: &'p mut Types,
    variables: Scopes<Binding>,
    functions: Scopes<FunctionId>,
    signatures: Vec<Signature>,
    param_types: Vec<TypeId>,
    yul_functions: Scopes<YulSignature>,
    yul_function_count: u32,
    objects: ObjectTable,
    frame: Frame,
    ret: TypeId,
    path: Vec<Step>,
    depth: usize,
    diagnostics: Vec<Diagnostic>,
    unlisted: usize,
    kind: ErrorKind,
}

impl<'p> Checker<'p> {
    fn new(names: &'p Names, types: &'p mut Types) -> Self {
        Self {
            names,
            types,
            variables: Scopes::new(names.len()),
            functions: Scopes::new(names.len()),
            signatures: Vec::new(),
            param_types: Vec::new(),
            yul_functions: Scopes::new(names.len()),
            yul_function_count: 0,
            objects: ObjectTable::default(),
            frame: Frame::default(),
            ret: TypeId::UNIT,
            path: vec![Step("program", None)],
            depth: 0,
            diagnostics: Vec::new(),
            unlisted: 0,
            kind: ErrorKind::Invalid,
        }
    }

    fn finish(mut self) -> Result<(), Error> {
        if self.unlisted > 0 {
            self.diagnostics.push(Diagnostic::new(format!("and {} more errors", self.unlisted), None));
        }
        if self.diagnostics.is_empty() { Ok(()) } else { Err(Error::new(self.kind, "", self.diagnostics)) }
    }

    fn objects(
        &mut self,
        key: &'static str,
        objects: &mut [Object],
        parent: Option<Symbol>,
        tables: &mut impl Iterator<Item = ObjectTable>,
    ) {
        let mut taken = FxHashSet::from_iter(parent);
        self.each(key, objects, |this, object| {
            if !taken.insert(object.name) {
                let name = this.name(object.name);
                this.report(
                    object.span,
                    format!("the object {name} has the name of its parent or a sibling"),
                );
            }
            this.nested(object.span, (), |this| {
                this.objects = tables.next().unwrap_or_default();
                this.within("code", |this| {
                    let scope = this.functions.open();
                    this.define_functions(&object.code.functions);
                    this.each("functions", &mut object.code.functions, Self::function);
                    this.ret = TypeId::UNIT;
                    this.block("stmts", &mut object.code.stmts);
                    object.code.locals = std::mem::take(&mut this.frame.locals);
                    this.functions.close(scope);
                });
                this.objects("inners", &mut object.inners, Some(object.name), tables);
            });
        });
    }

    fn define_functions(&mut self, functions: &[Function]) {
        self.each("functions", functions, |this, function| {
            let id = FunctionId(this.signatures.len() as u32);
            let first = this.param_types.len();
            this.param_types.extend(function.params.iter().map(|param| param.ty));
            let params = first..this.param_types.len();
            let other_than_word =
                this.param_types[first..].iter().copied().find(|&ty| !this.fits(TypeId::WORD, ty));
            this.signatures.push(Signature { params, other_than_word, ret: function.ret });
            if this.functions.declare(function.name, id).is_some() {
                let name = this.name(function.name);
                this.report(function.span, format!("the function {name} is defined twice"));
            }
        });
    }

    fn function(&mut self, function: &mut Function) {
        let scope = self.variables.open();
        self.each("args", &mut function.params, |this, param| {
            let ty = this.annotation("ty", param.ty, param.variable.span);
            this.declare_once(&mut param.variable, ty, Local(0));
        });
        self.ret = self.annotation("ret", function.ret, function.span);
        self.block("body", &mut function.body);
        self.variables.close(scope);
        function.locals = std::mem::take(&mut self.frame.locals);
    }

    fn next_local(&self) -> Local {
        Local(self.frame.locals.len() as u32)
    }

    fn declare(&mut self, variable: &mut Variable, ty: TypeId) -> Option<Binding> {
        variable.local = self.next_local();
        self.frame.locals.push(ty);
        let binding = Binding { local: variable.local, yul_nesting: self.frame.yul_nesting };
        self.variables.declare(variable.name, binding)
    }

    /// Declares one of a list of variables, starting at `first`, that must all differ.
    fn declare_once(&mut self, variable: &mut Variable, ty: TypeId, first: Local) {
        let hidden = self.declare(variable, ty);
        if hidden.is_some_and(|it| it.yul_nesting == self.frame.yul_nesting && it.local >= first) {
            self.report(variable.span, format!("{} is declared twice in one list", self.name(variable.name)));
        }
    }

    /// Resolves a use of a variable, and gives its type.
    fn variable(&mut self, variable: &mut Variable, span: Option<Span>) -> TypeId {
        let problem = match self.variables.find(variable.name) {
            Some(binding) if binding.yul_nesting == self.frame.yul_nesting => {
                variable.local = binding.local;
                return self.frame.locals[binding.local.0 as usize];
            }
            Some(_) => "is declared outside this Yul function, which cannot see it",
            None => "is not defined",
        };
        self.report(span, format!("the variable {} {problem}", self.name(variable.name)));
        TypeId::INFER
    }

    /// The type under `key`, if a value may have it.
    #[inline]
    fn annotation(&mut self, key: &'static str, ty: TypeId, span: Option<Span>) -> TypeId {
        if ty != TypeId::INFER && self.type_problem(ty).is_none() {
            return ty;
        }
        self.within(key, |this| this.refuse_type(ty, this.types.annotation(ty).1.or(span)))
    }

    fn type_problem(&self, ty: TypeId) -> Option<TypeProblem> {
        let facts = self.types.facts(ty);
        if facts.depth as usize > MAX_DEPTH {
            Some(TypeProblem::Deep)
        } else if facts.width as usize > MAX_WIDTH {
            Some(TypeProblem::Wide)
        } else if facts.nodes as usize > MAX_TYPE_NODES {
            Some(TypeProblem::Large)
        } else {
            facts.has_function.then_some(TypeProblem::Function)
        }
    }

    #[cold]
    fn refuse_type(&mut self, ty: TypeId, span: Option<Span>) -> TypeId {
        let limit = |what: String| format!("this type {what}, which is the limit");
        match self.type_problem(ty) {
            Some(TypeProblem::Deep) => self.past_limit(span, too_deep("this type")),
            Some(TypeProblem::Wide) => {
                self.past_limit(span, limit(format!("is over {MAX_WIDTH} words wide")))
            }
            Some(TypeProblem::Large) => {
                self.past_limit(span, limit(format!("has over {MAX_TYPE_NODES} nodes")))
            }
            Some(TypeProblem::Function) => {
                self.report(span, format!("no value can be or hold a function, as {} does", self.show(ty)));
            }
            None => self.report(span, "only an expression's type may be left out".into()),
        }
        TypeId::INFER
    }

    #[inline]
    fn within<R>(&mut self, key: &'static str, check: impl FnOnce(&mut Self) -> R) -> R {
        self.at(Step(key, None), check)
    }

    #[inline]
    fn each<I: IntoIterator>(
        &mut self,
        key: &'static str,
        items: I,
        mut check: impl FnMut(&mut Self, I::Item),
    ) {
        for (position, item) in (0..).zip(items) {
            self.at(Step(key, Some(position)), |this| check(this, item));
        }
    }

    #[inline]
    fn at<R>(&mut self, step: Step, check: impl FnOnce(&mut Self) -> R) -> R {
        self.path.push(step);
        let result = check(self);
        self.path.pop();
        result
    }

    /// Checks one level further down, or gives `refused` at the limit.
    #[inline]
    fn nested<R>(&mut self, span: Option<Span>, refused: R, check: impl FnOnce(&mut Self) -> R) -> R {
        if self.depth == MAX_DEPTH {
            self.past_limit(span, too_deep("the program"));
            return refused;
        }
        self.depth += 1;
        let result = deeper(|| check(self));
        self.depth -= 1;
        result
    }

    #[cold]
    fn past_limit(&mut self, span: Option<Span>, message: String) {
        if std::mem::replace(&mut self.kind, ErrorKind::Unreadable) != ErrorKind::Unreadable {
            self.report(span, message);
        }
    }

    #[cold]
    fn report(&mut self, span: Option<Span>, message: String) {
        if self.diagnostics.len() == MOST_DIAGNOSTICS {
            self.unlisted += 1;
            return;
        }
        let source = span.map(|span| SourceRange::of(span, self.names));
        self.diagnostics.push(Diagnostic { message, place: Place::at(self.path.iter().copied()), source });
    }

    fn name(&self, name: Symbol) -> String {
        quoted(&self.names[name])
    }

    fn show(&self, ty: TypeId) -> String {
        type_excerpt(self.names, self.types, ty)
    }
}

enum TypeProblem {
    Deep,
    Wide,
    Large,
    Function,
}
