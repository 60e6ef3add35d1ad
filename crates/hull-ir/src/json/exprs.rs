//! Decoding spans, types, expressions and patterns.

use serde::de::MapAccess;

use super::decode::{Built, Decode, Decoder, Nesting, missing, object, record, tags};
use crate::error::quoted;
use crate::{Callee, Expr, ExprKind, Injection, Number, Pattern, Span, Symbol, Type, TypeId, Variable, yul};

record!(SpanFields {
    end "end": u32,
    file "file": Symbol,
    start "start": u32,
});

impl Decode for Span {
    const EXPECTED: &str = "a span";

    #[inline]
    fn from_bool(decoder: &mut Decoder, _: bool) -> Option<Self> {
        decoder.lifted_spans.next()
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        SpanFields::read(decoder, map, |fields, _| {
            let span = Span { file: fields.file()?, start: fields.start()?, end: fields.end()? };
            if span.start <= span.end { Ok(span) } else { Err("the span ends before it starts".into()) }
        })
    }
}

tags!(TypeTag "a type" {
    Word "word", Bool "bool", Unit "unit", Product "product", Sum "sum", Named "named",
    NamedRef "namedRef", Function "function",
});

record!(TypeFields {
    span "span": Span,
    tag "tag": TypeTag,
    left "left": TypeId,
    right "right": TypeId,
    name "name": Symbol,
    inner "inner": TypeId,
    params "params": Vec<TypeId>,
    ret "ret": TypeId,
});

impl Decode for TypeId {
    const EXPECTED: &str = "a type";

    #[inline]
    fn from_bool(decoder: &mut Decoder, _: bool) -> Option<Self> {
        decoder.lifted_types.next()
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        decoder.nested(Nesting::Type, |decoder| TypeFields::read(decoder, map, TypeFields::build))
    }
}

impl TypeFields {
    #[inline]
    fn build(&mut self, decoder: &mut Decoder) -> Built<TypeId> {
        let written = match self.tag()? {
            TypeTag::Word => Type::Word,
            TypeTag::Bool => Type::Bool,
            TypeTag::Unit => Type::Unit,
            TypeTag::Product => Type::Product(self.left()?, self.right()?),
            TypeTag::Sum => Type::Sum(self.left()?, self.right()?),
            TypeTag::Named => Type::Named(self.name()?, self.inner()?),
            TypeTag::NamedRef => Type::NamedRef(self.name()?),
            TypeTag::Function => Type::Function(decoder.types.parameter_list(&self.params()?), self.ret()?),
        };
        Ok(decoder.types.annotate(written, self.span.take()))
    }
}

/// A Hull name, which is a string, or a Yul name, which is an object.
#[derive(Clone, Copy)]
pub(super) enum Name {
    Hull(Symbol),
    Yul(Variable),
}

impl Name {
    pub(super) fn hull(self) -> Built<Symbol> {
        let Self::Hull(name) = self else { return Err("a Hull name is a string".into()) };
        Ok(name)
    }

    pub(super) fn yul(self) -> Built<Variable> {
        let Self::Yul(name) = self else { return Err("a Yul name is an object with a `name`".into()) };
        Ok(name)
    }
}

impl Decode for Name {
    const EXPECTED: &str = "a name";

    #[inline]
    fn from_text(decoder: &mut Decoder, text: &str) -> Built<Self> {
        Symbol::from_text(decoder, text).map(Self::Hull)
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        Variable::from_object(decoder, map).map(Self::Yul)
    }
}

record!(NameFields {
    name "name": Symbol,
    span "span": Span,
});

object!(Variable, "a Yul name", NameFields, |fields, _| {
    Ok(Variable { span: fields.span.take(), ..fields.name()?.into() })
});

/// What may stand where an expression does, or under an expression's `value`. Hull and Yul share tags and
/// keys, and only a Hull expression has a `ty`.
pub(super) enum Operand {
    Hull(Expr),
    Yul(yul::Expr),
    Literal(yul::Literal),
    Number(Number),
    Text(Symbol),
    Bool(bool),
}

impl Operand {
    #[inline]
    pub(super) fn hull(self) -> Built<Expr> {
        let Self::Hull(expr) = self else { return Err("expected a Hull expression, with its `ty`".into()) };
        Ok(expr)
    }

    #[inline]
    pub(super) fn boxed(self) -> Built<Box<Expr>> {
        self.hull().map(Box::new)
    }

    pub(super) fn yul(self) -> Built<yul::Expr> {
        let Self::Yul(expr) = self else { return Err("expected a Yul expression".into()) };
        Ok(expr)
    }

    pub(super) fn literal(self) -> Built<yul::Literal> {
        let Self::Literal(literal) = self else { return Err("expected a Yul literal".into()) };
        Ok(literal)
    }

    fn number(self, decoder: &Decoder) -> Built<Number> {
        const EXPECTED: &str = "expected a string of decimal digits, or of hexadecimal ones after `0x`";
        match self {
            Self::Number(number) => Ok(number),
            Self::Text(text) => Err(format!("{EXPECTED}, found {}", quoted(&decoder.names[text]))),
            _ => Err(EXPECTED.into()),
        }
    }

    fn bool(self) -> Built<bool> {
        let Self::Bool(value) = self else { return Err("expected `true` or `false`".into()) };
        Ok(value)
    }
}

impl Decode for Operand {
    const EXPECTED: &str = "an expression or its value";

    fn from_bool(_: &mut Decoder, value: bool) -> Option<Self> {
        Some(Self::Bool(value))
    }

    fn from_text(decoder: &mut Decoder, text: &str) -> Built<Self> {
        let number = Number::parse(text, &mut decoder.names);
        Ok(number.map_or_else(|| Self::Text(decoder.names.intern(text)), Self::Number))
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        decoder.nested(Nesting::Program, |decoder| ExprFields::read(decoder, map, ExprFields::build))
    }
}

impl Decode for Box<Expr> {
    const EXPECTED: &str = "an expression";

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        Operand::from_object(decoder, map)?.boxed().map_err(serde::de::Error::custom)
    }
}

tags!(ExprTag "an expression" {
    Var "var", Call "call", Word "word", Unit "unit", Bool "bool", Pair "pair", Fst "fst", Snd "snd",
    Inl "inl", Inr "inr", InK "inK", If "if", Literal "literal", Ident "ident", Number "number", Hex "hex",
    String "string",
});

record!(ExprFields {
    span "span": Span,
    tag "tag": ExprTag,
    ty "ty": TypeId,
    name "name": Name,
    args "args": Vec<Operand>,
    callee "callee": Symbol,
    value "value": Operand,
    target "target": TypeId,
    index "index": u32,
    left "left": Box<Expr>,
    right "right": Box<Expr>,
    cond "cond": Box<Expr>,
    then "thenExpr": Box<Expr>,
    otherwise "elseExpr": Box<Expr>,
});

impl ExprFields {
    #[inline]
    fn build(&mut self, decoder: &mut Decoder) -> Built<Operand> {
        let tag = self.tag()?;
        match self.ty.take() {
            Some(ty) => {
                Ok(Operand::Hull(Expr { kind: self.hull(tag, decoder)?, ty, span: self.span.take() }))
            }
            None => self.yul(tag, decoder),
        }
    }

    #[inline]
    fn hull(&mut self, tag: ExprTag, decoder: &Decoder) -> Built<ExprKind> {
        Ok(match tag {
            ExprTag::Var => ExprKind::Variable(self.name()?.hull()?.into()),
            ExprTag::Call => {
                let args = self.args()?.into_iter().map(Operand::hull).collect::<Built<_>>()?;
                ExprKind::Call { name: self.callee()?, callee: Callee::Unresolved, args }
            }
            ExprTag::Word => ExprKind::Word(self.value()?.number(decoder)?),
            ExprTag::Unit => ExprKind::Unit,
            ExprTag::Bool => ExprKind::Bool(self.value()?.bool()?),
            ExprTag::Pair => ExprKind::Pair(self.left()?, self.right()?),
            ExprTag::Fst => ExprKind::Fst(self.value()?.boxed()?),
            ExprTag::Snd => ExprKind::Snd(self.value()?.boxed()?),
            ExprTag::Inl => self.inject(Injection::Left)?,
            ExprTag::Inr => self.inject(Injection::Right)?,
            ExprTag::InK => self.index().and_then(|index| self.inject(Injection::Nth(index)))?,
            ExprTag::If => {
                let (then, otherwise) = (self.then()?, self.otherwise()?);
                ExprKind::If { target: self.target()?, cond: self.cond()?, then, otherwise }
            }
            _ => return Err("a Yul expression or literal has no `ty`".into()),
        })
    }

    fn inject(&mut self, injection: Injection) -> Built<ExprKind> {
        Ok(ExprKind::Inject { injection, target: self.target()?, value: self.value()?.boxed()? })
    }

    fn yul(&mut self, tag: ExprTag, decoder: &Decoder) -> Built<Operand> {
        let kind = match tag {
            ExprTag::Literal => yul::ExprKind::Literal(self.value()?.literal()?),
            ExprTag::Ident => yul::ExprKind::Variable(self.name()?.yul()?),
            ExprTag::Call if self.callee.is_none() => {
                let Variable { name, span: name_span, .. } = self.name()?.yul()?;
                let args = self.args()?.into_iter().map(Operand::yul).collect::<Built<_>>()?;
                yul::ExprKind::Call { name, name_span, callee: yul::Callee::Unresolved, args }
            }
            _ => return self.literal(tag, decoder).map(Operand::Literal),
        };
        Ok(Operand::Yul(yul::Expr { kind, span: self.span.take() }))
    }

    fn literal(&mut self, tag: ExprTag, decoder: &Decoder) -> Built<yul::Literal> {
        match tag {
            ExprTag::Number | ExprTag::Hex => self.value()?.number(decoder).map(yul::Literal::Number),
            ExprTag::Bool if self.span.is_none() => self.value()?.bool().map(yul::Literal::Bool),
            ExprTag::String => match self.value()? {
                Operand::Text(spelling) => Ok(yul::Literal::string(spelling)),
                _ => Err("expected a Yul string, with its quotes".into()),
            },
            _ => Err(missing("ty")),
        }
    }
}

/// A pattern and its span.
pub(super) struct SpannedPattern(pub(super) Pattern, pub(super) Option<Span>);

enum PatternValue {
    Injection(Injection),
    Number(Number),
}

tags!(PatternTag "a pattern" { Con "con", IntLit "intLit", Wildcard "wildcard", Var "var", });

record!(PatternFields {
    span "span": Span,
    tag "tag": PatternTag,
    value "value": PatternValue,
    name "name": Symbol,
});

object!(SpannedPattern, "a pattern", PatternFields, |fields, _| {
    let pattern = match fields.tag()? {
        PatternTag::Wildcard => Pattern::Wildcard,
        PatternTag::Var => Pattern::Variable(fields.name()?),
        tag => match (tag, fields.value()?) {
            (PatternTag::Con, PatternValue::Injection(injection)) => Pattern::Inject(injection),
            (PatternTag::IntLit, PatternValue::Number(number)) => Pattern::Word(number),
            _ => return Err("the pattern's value does not go with its tag".into()),
        },
    };
    Ok(SpannedPattern(pattern, fields.span.take()))
});

tags!(InjectionTag "a constructor" { Inl "inl", Inr "inr", InK "inK", });

record!(InjectionFields {
    tag "tag": InjectionTag,
    index "index": u32,
});

impl Decode for PatternValue {
    const EXPECTED: &str = "a constructor or a string of digits";

    fn from_text(decoder: &mut Decoder, text: &str) -> Built<Self> {
        Operand::from_text(decoder, text)?.number(decoder).map(Self::Number)
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        InjectionFields::read(decoder, map, |fields, _| {
            Ok(Self::Injection(match fields.tag()? {
                InjectionTag::Inl => Injection::Left,
                InjectionTag::Inr => Injection::Right,
                InjectionTag::InK => Injection::Nth(fields.index()?),
            }))
        })
    }
}
