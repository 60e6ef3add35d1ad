//! Writing JSON with the keys in alphabetical order, so that a compiler's file prints back byte for byte.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{SCHEMA, UNKNOWN_COMMIT};
use crate::literal::digits_of;
use crate::{
    Arm, Checked, Code, Expr, ExprKind, Function, Injection, Number, Object, Param, Pattern, Program, Span,
    Stmt, StmtKind, Symbol, Type, TypeId, Variable, deeper, yul,
};

impl Checked {
    /// Writes the program as compact `solcore-rs.hull.v1` JSON and a newline.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, &In(self, &Envelope))?;
        out.write_all(b"\n")
    }

    /// What [`write_json`](Self::write_json) writes.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&In(self, &Envelope)).expect("every key is a string") + "\n"
    }
}

/// A node beside the program whose tables it refers to.
struct In<'a, T: ?Sized>(&'a Program, &'a T);

trait Encode {
    fn encode<S: Serializer>(&self, program: &Program, out: S) -> Result<S::Ok, S::Error>;
}

impl<T: Encode + ?Sized> Serialize for In<'_, T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        deeper(|| self.1.encode(self.0, out))
    }
}

/// Writes an object. `key: value` is an entry, and `@span` one that is left out if there is no span.
macro_rules! object {
    ($program:ident, $out:ident, { $($entries:tt)* }) => {{
        let mut map = $out.serialize_map(None)?;
        object!(@entries $program, map, $($entries)*,);
        map.end()
    }};
    (@entries $program:ident, $map:ident, $(,)?) => {};
    (@entries $program:ident, $map:ident, @$span:expr, $($rest:tt)*) => {
        if let Some(span) = &$span {
            $map.serialize_entry("span", &In::<Span>($program, span))?;
        }
        object!(@entries $program, $map, $($rest)*);
    };
    (@entries $program:ident, $map:ident, $key:literal: $value:expr, $($rest:tt)*) => {
        $map.serialize_entry($key, &In($program, &$value))?;
        object!(@entries $program, $map, $($rest)*);
    };
}

/// Implements [`Encode`] for each type, from a closure-like body.
macro_rules! encode {
    ($($ty:ty => |$it:pat_param, $program:pat_param, $out:ident| $body:expr;)*) => {$(
        impl Encode for $ty {
            fn encode<S: Serializer>(&self, $program: &Program, $out: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                $body
            }
        }
    )*};
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode<S: Serializer>(&self, program: &Program, out: S) -> Result<S::Ok, S::Error> {
        T::encode(self, program, out)
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode<S: Serializer>(&self, program: &Program, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.iter().map(|element| In(program, element)))
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode<S: Serializer>(&self, program: &Program, out: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(|value| In(program, value)).serialize(out)
    }
}

struct Envelope;

struct SpannedPattern<'a>(&'a Arm);

/// A Yul name, which is an object where a Hull name is a string.
fn yul_name(name: Symbol, span: Option<Span>) -> Variable {
    Variable { span, ..name.into() }
}

encode! {
    str => |text, _, out| out.serialize_str(text);
    u32 => |&number, _, out| out.serialize_u32(number);
    bool => |&value, _, out| out.serialize_bool(value);
    Symbol => |&symbol, p, out| out.serialize_str(&p.names[symbol]);
    Number => |number, p, out| out.serialize_str(&number.spelling(&p.names));
    Span => |span, p, out| object!(p, out, { "end": span.end, "file": span.file, "start": span.start });
    Variable => |variable, p, out| object!(p, out, { "name": variable.name, @variable.span });
    Box<Expr> => |expr, p, out| Expr::encode(expr, p, out);

    Envelope => |_, p, out| {
        let commit = p.upstream_commit.as_deref().unwrap_or(UNKNOWN_COMMIT);
        object!(p, out, { "program": p, "schema": SCHEMA, "upstreamCommit": commit })
    };
    Program => |it, p, out| object!(p, out, {
        "entryPoints": it.entry_points, "functions": it.functions, "objects": it.objects, @it.span
    });
    Object => |it, p, out| object!(p, out, { "code": it.code, "inners": it.inners, "name": it.name, @it.span });
    Code => |it, p, out| object!(p, out, { "functions": it.functions, @it.span, "stmts": it.stmts });
    Function => |it, p, out| object!(p, out, {
        "args": it.params, "body": it.body, "name": it.name, "ret": it.ret, @it.span
    });
    Param => |it, p, out| object!(p, out, { "name": it.variable.name, @it.variable.span, "ty": it.ty });

    TypeId => |&ty, p, out| {
        let (written, span) = p.types.annotation(ty);
        match written {
            Type::Word => object!(p, out, { @span, "tag": "word" }),
            Type::Bool => object!(p, out, { @span, "tag": "bool" }),
            Type::Unit => object!(p, out, { @span, "tag": "unit" }),
            Type::Product(a, b) => object!(p, out, { "left": a, "right": b, @span, "tag": "product" }),
            Type::Sum(a, b) => object!(p, out, { "left": a, "right": b, @span, "tag": "sum" }),
            Type::Named(name, inner) => object!(p, out, { "inner": inner, "name": name, @span, "tag": "named" }),
            Type::NamedRef(name) => object!(p, out, { "name": name, @span, "tag": "namedRef" }),
            Type::Function(..) => unreachable!("the checker refuses function types"),
        }
    };

    Expr => |Expr { kind, ty, span }, p, out| match kind {
        ExprKind::Word(value) => object!(p, out, { @span, "tag": "word", "ty": ty, "value": value }),
        ExprKind::Bool(value) => object!(p, out, { @span, "tag": "bool", "ty": ty, "value": value }),
        ExprKind::Unit => object!(p, out, { @span, "tag": "unit", "ty": ty }),
        ExprKind::Variable(it) => object!(p, out, { "name": it.name, @span, "tag": "var", "ty": ty }),
        ExprKind::Pair(a, b) => object!(p, out, { "left": a, "right": b, @span, "tag": "pair", "ty": ty }),
        ExprKind::Fst(value) => object!(p, out, { @span, "tag": "fst", "ty": ty, "value": value }),
        ExprKind::Snd(value) => object!(p, out, { @span, "tag": "snd", "ty": ty, "value": value }),
        ExprKind::Inject { injection: Injection::Nth(index), target, value } => object!(p, out, {
            "index": index, @span, "tag": "inK", "target": target, "ty": ty, "value": value
        }),
        ExprKind::Inject { injection, target, value } => object!(p, out, {
            @span, "tag": injection.to_string().as_str(), "target": target, "ty": ty, "value": value
        }),
        ExprKind::Call { name, args, .. } => object!(p, out, {
            "args": args, "callee": name, @span, "tag": "call", "ty": ty
        }),
        ExprKind::If { target, cond, then, otherwise } => object!(p, out, {
            "cond": cond, "elseExpr": otherwise, @span, "tag": "if", "target": target, "thenExpr": then, "ty": ty
        }),
    };

    Stmt => |Stmt { kind, span }, p, out| match kind {
        StmtKind::Let(it, ty) => object!(p, out, { "name": it.name, @span, "tag": "let", "ty": ty }),
        StmtKind::Assign(lhs, rhs) => object!(p, out, { "lhs": lhs, "rhs": rhs, @span, "tag": "assign" }),
        StmtKind::Expr(value) => object!(p, out, { @span, "tag": "expr", "value": value }),
        StmtKind::Return(value) => object!(p, out, { @span, "tag": "return", "value": value }),
        StmtKind::Block(body) => object!(p, out, { "body": body, @span, "tag": "block" }),
        StmtKind::For(it) => object!(p, out, {
            "body": it.body, "cond": it.cond, "init": it.init, "post": it.post, @span, "tag": "for"
        }),
        StmtKind::Break => object!(p, out, { @span, "tag": "break" }),
        StmtKind::Continue => object!(p, out, { @span, "tag": "continue" }),
        StmtKind::Match(it) => object!(p, out, {
            "alts": it.arms, "scrutinee": it.scrutinee, @span, "tag": "match", "target": it.target
        }),
        StmtKind::Assembly(body) => object!(p, out, { "body": body, @span, "tag": "assembly" }),
        StmtKind::Revert(message) => object!(p, out, { "message": message, @span, "tag": "revert" }),
        StmtKind::Comment(text) => object!(p, out, { @span, "tag": "comment", "text": text }),
    };

    Arm => |it, p, out| object!(p, out, {
        "binder": it.binder.name, "body": it.body, "pat": SpannedPattern(it), @it.span
    });
    SpannedPattern<'_> => |SpannedPattern(Arm { pattern, pattern_span: span, .. }), p, out| match pattern {
        Pattern::Variable(name) => object!(p, out, { "name": name, @span, "tag": "var" }),
        Pattern::Wildcard => object!(p, out, { @span, "tag": "wildcard" }),
        Pattern::Word(value) => object!(p, out, { @span, "tag": "intLit", "value": value }),
        Pattern::Inject(value) => object!(p, out, { @span, "tag": "con", "value": value }),
    };
    Injection => |injection, p, out| match injection {
        Injection::Nth(index) => object!(p, out, { "index": index, "tag": "inK" }),
        side => object!(p, out, { "tag": side.to_string().as_str() }),
    };

    yul::Literal => |literal, p, out| match literal {
        yul::Literal::Number(number) => {
            let spelling = number.spelling(&p.names);
            let tag = if matches!(digits_of(&spelling), Some((_, 16))) { "hex" } else { "number" };
            object!(p, out, { "tag": tag, "value": &*spelling })
        }
        yul::Literal::Bool(value) => object!(p, out, { "tag": "bool", "value": value }),
        yul::Literal::String { spelling, .. } => object!(p, out, { "tag": "string", "value": spelling }),
    };

    yul::Expr => |yul::Expr { kind, span }, p, out| match kind {
        yul::ExprKind::Literal(value) => object!(p, out, { @span, "tag": "literal", "value": value }),
        yul::ExprKind::Variable(name) => object!(p, out, { "name": name, @span, "tag": "ident" }),
        yul::ExprKind::Call { name, name_span, args, .. } => object!(p, out, {
            "args": args, "name": yul_name(*name, *name_span), @span, "tag": "call"
        }),
    };

    yul::Case => |it, p, out| object!(p, out, { "body": it.body, "lit": it.literal, @it.span });

    yul::Stmt => |yul::Stmt { kind, span }, p, out| match kind {
        yul::StmtKind::Block(body) => object!(p, out, { "body": body, @span, "tag": "block" }),
        yul::StmtKind::Let(names, init) => object!(p, out, { "init": init, "names": names, @span, "tag": "let" }),
        yul::StmtKind::Assign(names, value) => object!(p, out, {
            "names": names, @span, "tag": "assign", "value": value
        }),
        yul::StmtKind::Expr(value) => object!(p, out, { @span, "tag": "expr", "value": value }),
        yul::StmtKind::If(cond, body) => object!(p, out, { "body": body, "cond": cond, @span, "tag": "if" }),
        yul::StmtKind::For(it) => object!(p, out, {
            "body": it.body, "cond": it.cond, "init": it.init, "post": it.post, @span, "tag": "for"
        }),
        yul::StmtKind::Switch(it) => object!(p, out, {
            "cases": it.cases, "defaultBody": it.default, @span, "tag": "switch", "value": it.value
        }),
        yul::StmtKind::Function(it) => object!(p, out, {
            "body": it.body, "name": yul_name(it.name, it.name_span), "params": it.params, "rets": it.rets,
            @span, "tag": "function"
        }),
        yul::StmtKind::Leave => object!(p, out, { @span, "tag": "leave" }),
        yul::StmtKind::Break => object!(p, out, { @span, "tag": "break" }),
        yul::StmtKind::Continue => object!(p, out, { @span, "tag": "continue" }),
    };
}
