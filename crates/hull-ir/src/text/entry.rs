//! The entry calls that the Haskell compiler leaves to its Yul backend, spelled out as statements.

use hull_evm::{Builtin, Word};

use super::parser::Parser;
use crate::checked::visit;
use crate::{
    Arm, Code, Expr, ExprKind, Function, Injection, Match, Object, Pattern, Shape, Span, Stmt, StmtKind,
    Symbol, TypeId, yul,
};

impl Parser<'_> {
    /// An object with children calls `_start()`, and they call `main()`. One without calls `main()` itself,
    /// inside a deployer that does nothing.
    pub(super) fn with_entry_calls(&mut self, mut object: Object) -> Object {
        if object.inners.is_empty() {
            if !self.call_main(&mut object.code) {
                return object;
            }
            let name = self.names.intern(&format!("{}Deploy", &self.names[object.name]));
            let span = object.span;
            return Object { name, code: Code { span, ..Code::default() }, inners: vec![object], span };
        }
        if let Some((_, call)) = self.entry_call(&mut object.code, "_start") {
            object.code.stmts.push(Stmt { span: call.span, kind: StmtKind::Expr(Box::new(call)) });
        }
        for inner in &mut object.inners {
            self.call_main(&mut inner.code);
        }
        object
    }

    /// The result type of the entry function and a call of it, if the code has it and has only definitions.
    fn entry_call(&self, code: &mut Code, name: &str) -> Option<(TypeId, Expr)> {
        let name = self.names.find(name)?;
        let is_entry = |function: &&Function| function.name == name && function.params.is_empty();
        let &Function { ret, span, .. } = code.functions.iter().find(is_entry)?;
        let mut acts = false;
        visit(&code.stmts, &mut |stmt| {
            acts |= !matches!(stmt.kind, StmtKind::Block(_) | StmtKind::Comment(_))
        });
        if acts {
            return None;
        }
        code.stmts.clear();
        Some((ret, Expr { span, ..Expr::call(name, Vec::new()) }))
    }

    /// Calls `main()` and returns the first word of its result, or zero if it has none.
    fn call_main(&mut self, code: &mut Code) -> bool {
        let Some((ret, call)) = self.entry_call(code, "main") else { return false };
        let (span, result) = (call.span, self.names.intern("_mainresult"));
        let store = self.store_first_word(result, call, ret);
        let output = vec![
            self.builtin_stmt(Builtin::Mstore, yul::Expr::variable(result), span),
            self.builtin_stmt(Builtin::Return, Word::from(32).into(), span),
        ];
        let kinds = [StmtKind::Let(result.into(), TypeId::WORD), store, StmtKind::Assembly(output)];
        code.stmts = kinds.into_iter().map(|kind| Stmt { kind, span }).collect();
        true
    }

    fn store_first_word(&mut self, result: Symbol, mut value: Expr, mut ty: TypeId) -> StmtKind {
        let assign = |word: Expr| StmtKind::Assign(Box::new(Expr::variable(result)), Box::new(word));
        while let Shape::Product(left, right) = self.types.shape(ty) {
            let (side, pair) = (self.types.width(left) > 0, Box::new(value));
            (value, ty) =
                if side { (ExprKind::Fst(pair).into(), left) } else { (ExprKind::Snd(pair).into(), right) };
        }
        match self.types.shape(ty) {
            Shape::Word => assign(value),
            Shape::Bool => {
                let [then, otherwise] = [Word::ONE, Word::ZERO].map(|word| Box::new(word.into()));
                assign(ExprKind::If { target: TypeId::WORD, cond: Box::new(value), then, otherwise }.into())
            }
            Shape::Sum(..) => {
                let body = vec![assign(Word::ONE.into()).into()];
                let arm = Arm::new(Pattern::Inject(Injection::Right), self.names.intern("_"), body);
                StmtKind::Match(Box::new(Match { target: ty, scrutinee: value, arms: vec![arm] }))
            }
            Shape::Unit | Shape::Product(..) => StmtKind::Expr(Box::new(value)),
        }
    }

    /// `builtin(0, second)`
    fn builtin_stmt(&mut self, builtin: Builtin, second: yul::Expr, span: Option<Span>) -> yul::Stmt {
        let call = yul::Expr::call(self.names.intern(builtin.name()), vec![Word::ZERO.into(), second]);
        yul::Stmt { kind: yul::StmtKind::Expr(yul::Expr { span, ..call }), span }
    }
}
