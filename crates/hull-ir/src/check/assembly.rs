//! Rules for inline Yul.

use hull_evm::Builtin;
use rustc_hash::FxHashSet;

use super::{Checker, Frame, YulSignature};
use crate::error::{counted, quoted};
use crate::literal::yul_string_bytes;
use crate::yul::{Callee, Expr, ExprKind, For, Function, FunctionId, Literal, Stmt, StmtKind, Switch};
use crate::{Local, Span, Symbol, TypeId, Variable, left_aligned};

impl Checker<'_> {
    pub(super) fn yul_block(&mut self, key: &'static str, stmts: &mut [Stmt]) {
        self.yul_scope(|this| this.yul_stmts(key, stmts));
    }

    fn yul_scope(&mut self, check: impl FnOnce(&mut Self)) {
        let (variables, functions) = (self.variables.open(), self.yul_functions.open());
        check(self);
        self.variables.close(variables);
        self.yul_functions.close(functions);
    }

    fn yul_stmts(&mut self, key: &'static str, stmts: &mut [Stmt]) {
        let first = FunctionId(self.yul_function_count);
        self.each(key, &mut *stmts, |this, stmt| {
            let StmtKind::Function(function) = &mut stmt.kind else { return };
            function.id = FunctionId(this.yul_function_count);
            this.yul_function_count += 1;
            let signature =
                YulSignature { id: function.id, params: function.params.len(), results: function.rets.len() };
            if this.yul_functions.declare(function.name, signature).is_some_and(|hidden| hidden.id >= first) {
                let name = this.name(function.name);
                this.report(stmt.span, format!("the Yul function {name} is defined twice in one block"));
            }
        });
        self.each(key, stmts, Self::yul_stmt);
    }

    fn yul_stmt(&mut self, stmt: &mut Stmt) {
        let span = stmt.span;
        self.nested(span, (), |this| match &mut stmt.kind {
            StmtKind::Block(body) => this.yul_block("body", body),
            StmtKind::Let(names, _) | StmtKind::Assign(names, _) if names.is_empty() => {
                this.report(span, "the list of variables is empty".into());
            }
            StmtKind::Let(names, init) => {
                if let Some(init) = init {
                    this.within("init", |this| this.yul_values(init, names.len()));
                }
                this.declare_words("names", names, this.next_local());
            }
            StmtKind::Assign(names, value) => {
                this.yul_targets(names, span);
                this.within("value", |this| this.yul_values(value, names.len()));
            }
            StmtKind::Expr(value) => this.within("value", |this| this.yul_values(value, 0)),
            StmtKind::If(cond, body) => {
                this.within("cond", |this| this.yul_values(cond, 1));
                this.yul_block("body", body);
            }
            StmtKind::For(it) => this.yul_for(it),
            StmtKind::Switch(it) => this.yul_switch(it),
            StmtKind::Function(function) => this.yul_function(function),
            StmtKind::Leave if this.frame.yul_nesting > 0 => {}
            StmtKind::Leave => this.report(span, "`leave` is not inside a Yul function".into()),
            StmtKind::Break | StmtKind::Continue if this.frame.in_yul_loop => {}
            StmtKind::Break => this.report(span, "`break` is not in the body of a Yul loop".into()),
            StmtKind::Continue => this.report(span, "`continue` is not in the body of a Yul loop".into()),
        });
    }

    fn declare_words(&mut self, key: &'static str, names: &mut [Variable], first: Local) {
        self.each(key, names, |this, name| this.declare_once(name, TypeId::WORD, first));
    }

    fn yul_targets(&mut self, names: &mut [Variable], span: Option<Span>) {
        let (several, mut seen) = (names.len() > 1, FxHashSet::default());
        self.each("names", names, |this, variable| {
            let span = variable.span.or(span);
            this.word_variable(variable, span);
            if several && !seen.insert(variable.name) {
                this.report(span, format!("{} is assigned twice at once", this.name(variable.name)));
            }
        });
    }

    fn word_variable(&mut self, variable: &mut Variable, span: Option<Span>) {
        let ty = self.variable(variable, span);
        if !self.fits(TypeId::WORD, ty) {
            let (name, ty) = (self.name(variable.name), self.show(ty));
            self.report(span, format!("assembly uses only word variables, and {name} is {ty}"));
        }
    }

    fn yul_for(&mut self, it: &mut For) {
        let outside = std::mem::replace(&mut self.frame.in_yul_loop, false);
        self.yul_scope(|this| {
            this.yul_stmts("init", &mut it.init);
            this.within("cond", |this| this.yul_values(&mut it.cond, 1));
            this.yul_block("post", &mut it.post);
            this.frame.in_yul_loop = true;
            this.yul_block("body", &mut it.body);
        });
        self.frame.in_yul_loop = outside;
    }

    fn yul_switch(&mut self, it: &mut Switch) {
        self.within("value", |this| this.yul_values(&mut it.value, 1));
        let mut seen = FxHashSet::default();
        self.each("cases", &mut it.cases, |this, case| {
            if this.literal(&mut case.literal, case.span) && !seen.insert(case.literal.value()) {
                this.report(
                    case.span,
                    format!("an earlier case also has the value {}", case.literal.value()),
                );
            }
            this.yul_block("body", &mut case.body);
        });
        if let Some(body) = &mut it.default {
            self.yul_block("defaultBody", body);
        }
    }

    fn yul_function(&mut self, function: &mut Function) {
        let frame = Frame { yul_nesting: self.frame.yul_nesting + 1, ..Frame::default() };
        let outside = std::mem::replace(&mut self.frame, frame);
        self.yul_scope(|this| {
            this.declare_words("params", &mut function.params, Local(0));
            this.declare_words("rets", &mut function.rets, Local(0));
            this.yul_stmts("body", &mut function.body);
        });
        function.locals = std::mem::replace(&mut self.frame, outside).locals.len();
    }

    /// Checks that the expression gives `needed` words.
    fn yul_values(&mut self, expr: &mut Expr, needed: usize) {
        let span = expr.span;
        let given = self.nested(span, None, |this| match &mut expr.kind {
            ExprKind::Literal(literal) => this.literal(literal, span).then_some(1),
            ExprKind::Variable(variable) => {
                this.word_variable(variable, span);
                Some(1)
            }
            ExprKind::Call { name, callee, args, .. } => this.yul_call(*name, callee, args, span),
        });
        if let Some(given) = given.filter(|&given| given != needed) {
            let (given, needed) = (counted(given, "value"), counted(needed, "value"));
            self.report(span, format!("expected {needed}, but this gives {given}"));
        }
    }

    /// Resolves a literal's value, and tells whether it has one.
    fn literal(&mut self, literal: &mut Literal, span: Option<Span>) -> bool {
        let Literal::String { spelling, value } = literal else { return true };
        let word = yul_string_bytes(&self.names[*spelling])
            .and_then(|bytes| left_aligned(&bytes).ok_or("a Yul string is at most 32 bytes"));
        word.map(|word| *value = word).map_err(|cause| self.report(span, cause.into())).is_ok()
    }

    /// Resolves a call, and gives its number of results if that is known.
    fn yul_call(
        &mut self,
        name: Symbol,
        callee: &mut Callee,
        args: &mut [Expr],
        span: Option<Span>,
    ) -> Option<usize> {
        let (resolved, takes, results) = if let Some(it) = self.yul_functions.find(name) {
            (Callee::Function(it.id), it.params, Some(it.results))
        } else if let Some(builtin) = Builtin::from_name(&self.names[name]) {
            if builtin.names_object() {
                *callee = self.object_call(builtin, args, span);
                return Some(1);
            }
            (Callee::Builtin(builtin), builtin.arity(), Some(builtin.results()))
        } else if let Some(id) = self.hull_function(name) {
            let takes = self.signatures[id.0 as usize].params.len();
            (Callee::Hull(id), takes, self.results_in_yul(name, id, span))
        } else {
            self.unknown_function(name, span);
            (Callee::Unresolved, args.len(), None)
        };
        *callee = resolved;
        self.arity(name, takes, args.len(), span);
        self.each("args", args, |this, arg| this.yul_values(arg, 1));
        results
    }

    fn hull_function(&self, name: Symbol) -> Option<crate::FunctionId> {
        self.functions.find(self.names.find(self.names[name].strip_prefix("usr$")?)?)
    }

    fn results_in_yul(&mut self, name: Symbol, id: crate::FunctionId, span: Option<Span>) -> Option<usize> {
        let signature = &self.signatures[id.0 as usize];
        let problem = match (signature.other_than_word, signature.ret) {
            (Some(ty), _) => format!("takes {}", self.show(ty)),
            (_, ret) if self.fits(TypeId::WORD, ret) || self.fits(TypeId::UNIT, ret) => {
                return Some(self.types.width(ret));
            }
            (_, ret) => format!("returns {}", self.show(ret)),
        };
        let name = self.name(name);
        self.report(
            span,
            format!("assembly calls only functions from words to a word or unit, and {name} {problem}"),
        );
        None
    }

    fn object_call(&mut self, builtin: Builtin, args: &[Expr], span: Option<Span>) -> Callee {
        let [Expr { kind: ExprKind::Literal(Literal::String { spelling, .. }), .. }] = args else {
            self.report(span, format!("`{builtin}` takes one string literal, the name of an object"));
            return Callee::Unresolved;
        };
        let object = yul_string_bytes(&self.names[*spelling]).map_err(String::from).and_then(|bytes| {
            let name = String::from_utf8_lossy(&bytes);
            let found = self.names.find(&name).and_then(|name| self.objects.get(&name).copied());
            found.ok_or_else(|| {
                format!(
                    "{} is neither the object that holds this code nor a direct child of it",
                    quoted(&name)
                )
            })
        });
        object.map(|object| Callee::Object(builtin, object)).unwrap_or_else(|cause| {
            self.report(span, cause);
            Callee::Unresolved
        })
    }
}
