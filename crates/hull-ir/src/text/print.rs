//! Printing Hull text. It is solcore-rs's dialect, except where that would lose something.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::escapes::escape;
use super::lexer::word_length;
use crate::error::quoted;
use crate::literal::digits_of;
use crate::{
    Arm, Expr, ExprKind, Function, Names, Object, Pattern, Program, Stmt, StmtKind, Symbol, Type, TypeId,
    Types, deeper,
};

/// Words that would be misread as the name of a variable or a function.
const KEYWORDS: &[&str] = &[
    "assembly", "break", "continue", "false", "for", "fst", "function", "if", "in", "let", "match", "return",
    "snd", "true",
];

impl Program {
    /// The program as Hull text, which reads back as the same program but for spans and entry points.
    pub fn to_text(&self) -> String {
        let mut printer = Printer::new(&self.names, &self.types);
        for function in &self.functions {
            printer.top_level(|printer| printer.function(function));
        }
        for object in &self.objects {
            printer.top_level(|printer| printer.object(object));
        }
        printer.out
    }
}

/// The start of a type's text, for a message.
pub(crate) fn type_excerpt(names: &Names, types: &Types, ty: TypeId) -> String {
    let mut printer = Printer { stop_types_at: 1000, ..Printer::new(names, types) };
    printer.ty(ty);
    quoted(&printer.out)
}

pub(super) struct Printer<'a> {
    pub(super) names: &'a Names,
    types: &'a Types,
    out: String,
    pub(super) indent: usize,
    /// A `for` header is printed on one line.
    in_header: bool,
    stop_types_at: usize,
    /// Where in `out` each type has been printed. Programs repeat large ones.
    printed_types: FxHashMap<TypeId, Range<usize>>,
}

impl<'a> Printer<'a> {
    fn new(names: &'a Names, types: &'a Types) -> Self {
        let (out, printed_types) = Default::default();
        Self { names, types, out, indent: 0, in_header: false, stop_types_at: usize::MAX, printed_types }
    }

    pub(super) fn put(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    pub(super) fn new_line(&mut self) -> &mut Self {
        // Indenting without end would make the text quadratic in the depth.
        const SPACES: &str = match str::from_utf8(&[b' '; 512]) {
            Ok(spaces) => spaces,
            Err(_) => unreachable!(),
        };
        if self.in_header {
            return self.put(" ");
        }
        let width = SPACES.len().min(2 * self.indent);
        self.put("\n").put(&SPACES[..width])
    }

    /// Prints a name, in backticks if it would otherwise read as something else.
    pub(super) fn name(&mut self, name: Symbol, keywords: &[&str]) -> &mut Self {
        let name = &self.names[name];
        let is_word = !name.is_empty() && word_length(name) == name.len() && digits_of(name).is_none();
        if is_word && !keywords.contains(&name) {
            return self.put(name);
        }
        escape(name, '`', &mut self.out);
        self
    }

    fn string(&mut self, text: Symbol) -> &mut Self {
        escape(&self.names[text], '"', &mut self.out);
        self
    }

    pub(super) fn separated<I: IntoIterator>(
        &mut self,
        items: I,
        mut print: impl FnMut(&mut Self, I::Item) -> &mut Self,
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            print(self.put(if position > 0 { ", " } else { "" }), item);
        }
        self
    }

    /// Prints each item on a line of its own, one level in.
    pub(super) fn lines<T>(
        &mut self,
        items: &[T],
        print: for<'p> fn(&'p mut Self, &T) -> &'p mut Self,
    ) -> &mut Self {
        self.indent += 1;
        for item in items {
            deeper(|| print(self.new_line(), item));
        }
        self.indent -= 1;
        self
    }

    pub(super) fn braced<T>(
        &mut self,
        items: &[T],
        print: for<'p> fn(&'p mut Self, &T) -> &'p mut Self,
    ) -> &mut Self {
        self.put("{").lines(items, print).new_line().put("}")
    }

    fn top_level(&mut self, print: impl FnOnce(&mut Self) -> &mut Self) {
        let gap = if self.out.is_empty() { "" } else { "\n" };
        print(self.put(gap)).put("\n");
    }

    fn object(&mut self, object: &Object) -> &mut Self {
        self.put("object ").string(object.name).put(" {");
        self.lines(std::slice::from_ref(&object.code), |this, code| {
            this.put("code {").lines(&code.functions, Self::function).lines(&code.stmts, Self::stmt);
            this.new_line().put("}")
        });
        self.lines(&object.inners, Self::object).new_line().put("}")
    }

    fn function(&mut self, function: &Function) -> &mut Self {
        self.put("function ").name(function.name, KEYWORDS).put(" (");
        self.separated(&function.params, |this, param| {
            this.name(param.variable.name, KEYWORDS).put(" : ").ty(param.ty)
        });
        self.put(") -> ").ty(function.ret).put(" ").braced(&function.body, Self::stmt)
    }

    fn stmt(&mut self, stmt: &Stmt) -> &mut Self {
        match &stmt.kind {
            StmtKind::Let(variable, ty) => self.put("let ").name(variable.name, KEYWORDS).put(" : ").ty(*ty),
            StmtKind::Assign(place, value) => self.expr(place).put(" := ").expr(value),
            StmtKind::Expr(value) => self.expr(value),
            StmtKind::Return(value) => self.put("return ").expr(value),
            StmtKind::Block(body) => self.braced(body, Self::stmt),
            StmtKind::For(it) => {
                self.put("for (").header(&it.init).put("; ").expr(&it.cond).put("; ").header(&it.post);
                self.put(") ").braced(&it.body, Self::stmt)
            }
            StmtKind::Break => self.put("break"),
            StmtKind::Continue => self.put("continue"),
            StmtKind::Match(it) => {
                self.put("match<").ty(it.target).put("> ").expr(&it.scrutinee);
                self.put(" with ").braced(&it.arms, Self::arm)
            }
            StmtKind::Assembly(body) => self.put("assembly ").yul_block(body),
            StmtKind::Revert(message) => self.put("revertLit ").string(*message),
            StmtKind::Comment(text) => {
                let text = self.names[*text].replace("*/", "* /");
                self.put("/* ").put(&text).put(" */")
            }
        }
    }

    /// An empty block in a header prints as `{ }`, because there `{}` marks a dropped statement.
    fn header(&mut self, stmts: &[Stmt]) -> &mut Self {
        let outside = std::mem::replace(&mut self.in_header, true);
        match stmts {
            [] => self.put("{}"),
            [only] if !matches!(only.kind, StmtKind::Block(_)) => deeper(|| self.stmt(only)),
            _ => self.braced(stmts, Self::stmt),
        };
        self.in_header = outside;
        self
    }

    fn arm(&mut self, arm: &Arm) -> &mut Self {
        match arm.pattern {
            Pattern::Variable(name) => self.name(name, &["_", "inl", "inr"]),
            Pattern::Wildcard => self.put("_"),
            Pattern::Word(number) => self.put(&number.spelling(self.names)),
            Pattern::Inject(injection) => self.put(&injection.to_string()),
        };
        self.put(" ").name(arm.binder.name, KEYWORDS).put(" => ").braced(&arm.body, Self::stmt)
    }

    fn expr(&mut self, expr: &Expr) -> &mut Self {
        deeper(|| match &expr.kind {
            ExprKind::Word(number) => self.put(&number.spelling(self.names)),
            ExprKind::Bool(value) => self.put(&value.to_string()),
            ExprKind::Unit => self.put("()"),
            ExprKind::Variable(variable) => self.name(variable.name, KEYWORDS),
            ExprKind::Pair(left, right) => self.put("(").expr(left).put(", ").expr(right).put(")"),
            ExprKind::Fst(pair) => self.put("fst(").expr(pair).put(")"),
            ExprKind::Snd(pair) => self.put("snd(").expr(pair).put(")"),
            ExprKind::Inject { injection, target, value } => {
                self.put(&injection.to_string()).put("<").ty(*target).put(">(").expr(value).put(")")
            }
            ExprKind::Call { name, args, .. } => {
                self.name(*name, KEYWORDS).put("(").separated(args, Self::expr).put(")")
            }
            ExprKind::If { target, cond, then, otherwise } => {
                self.put("if<").ty(*target).put("> ").expr(cond);
                self.put(" then (").expr(then).put(") else (").expr(otherwise).put(")")
            }
        })
    }

    fn ty(&mut self, ty: TypeId) -> &mut Self {
        if self.out.len() > self.stop_types_at {
            return self;
        }
        if let Some(earlier) = self.printed_types.get(&ty) {
            self.out.extend_from_within(earlier.clone());
            return self;
        }
        let (types, start) = (self.types, self.out.len());
        deeper(|| match types.get(ty) {
            Type::Word => self.put("word"),
            Type::Bool => self.put("bool"),
            Type::Unit => self.put("unit"),
            Type::Product(left, right) => self.put("(").ty(left).put(" * ").ty(right).put(")"),
            Type::Sum(left, right) => self.put("(").ty(left).put(" + ").ty(right).put(")"),
            Type::Named(name, inner) => self.name(name, &[]).put("{").ty(inner).put("}"),
            Type::NamedRef(name) => self.name(name, &["word", "bool", "unit"]),
            Type::Function(params, ret) => {
                self.put("(").separated(types.parameters(params), Self::ty).put(" -> ").ty(ret).put(")")
            }
        });
        self.printed_types.insert(ty, start..self.out.len());
        self
    }
}
