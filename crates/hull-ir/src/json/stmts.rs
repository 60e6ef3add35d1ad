//! Decoding statements.
//!
//! A `body` is read before the tag that says whether it is Hull or Yul, so each statement is told by its own
//! fields. Those that could be either (`break`, `continue` and blocks of them) are Hull until asked for as Yul.

use serde::de::{MapAccess, SeqAccess};

use super::decode::{Built, Decode, Decoder, Nesting, object, record, tags};
use super::exprs::{Name, Operand, SpannedPattern};
use crate::{Arm, Expr, For, Match, Span, Stmt, StmtKind, Symbol, TypeId, Variable, deeper, yul};

enum AnyStmt {
    Hull(Stmt),
    Yul(yul::Stmt),
}

pub(super) enum Body {
    Hull(Vec<Stmt>),
    Yul(Vec<yul::Stmt>),
}

impl Body {
    pub(super) fn hull(self) -> Built<Vec<Stmt>> {
        let Self::Hull(stmts) = self else { return Err("expected Hull statements, found Yul".into()) };
        Ok(stmts)
    }

    fn yul(self) -> Built<Vec<yul::Stmt>> {
        match self {
            Self::Hull(stmts) => stmts.into_iter().map(as_yul).collect(),
            Self::Yul(stmts) => Ok(stmts),
        }
    }

    #[inline]
    fn push(&mut self, stmt: AnyStmt) -> Built<()> {
        match (&mut *self, stmt) {
            (Self::Hull(stmts), AnyStmt::Hull(stmt)) => stmts.push(stmt),
            (Self::Yul(stmts), AnyStmt::Yul(stmt)) => stmts.push(stmt),
            (Self::Yul(stmts), AnyStmt::Hull(stmt)) => stmts.push(as_yul(stmt)?),
            (Self::Hull(earlier), AnyStmt::Yul(stmt)) => {
                let mut stmts = Self::Hull(std::mem::take(earlier)).yul()?;
                stmts.push(stmt);
                *self = Self::Yul(stmts);
            }
        }
        Ok(())
    }
}

fn as_yul(stmt: Stmt) -> Built<yul::Stmt> {
    let kind = match stmt.kind {
        StmtKind::Block(body) => yul::StmtKind::Block(deeper(|| Body::Hull(body).yul())?),
        StmtKind::Break => yul::StmtKind::Break,
        StmtKind::Continue => yul::StmtKind::Continue,
        _ => return Err("Hull and Yul statements are mixed".into()),
    };
    Ok(yul::Stmt { kind, span: stmt.span })
}

impl Decode for Body {
    const EXPECTED: &str = "a list of statements";

    fn from_list<'de, A: SeqAccess<'de>>(decoder: &mut Decoder, list: A) -> Result<Self, A::Error> {
        let mut body = Self::Hull(Vec::new());
        decoder.elements(list, |stmt| body.push(stmt))?;
        Ok(body)
    }
}

/// What `init` and `defaultBody` may hold.
enum Part {
    Null,
    Body(Body),
    Expr(Operand),
}

impl Part {
    fn body(self) -> Built<Body> {
        let Self::Body(body) = self else { return Err(format!("expected {}", Body::EXPECTED)) };
        Ok(body)
    }
}

impl Decode for Part {
    const EXPECTED: &str = "a list of statements, an expression or null";

    fn from_null() -> Option<Self> {
        Some(Self::Null)
    }

    fn from_list<'de, A: SeqAccess<'de>>(decoder: &mut Decoder, list: A) -> Result<Self, A::Error> {
        Body::from_list(decoder, list).map(Self::Body)
    }

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        Operand::from_object(decoder, map).map(Self::Expr)
    }
}

tags!(StmtTag "a statement" {
    Let "let", Assign "assign", Expr "expr", Return "return", Block "block", Assembly "assembly",
    Comment "comment", Match "match", For "for", Break "break", Continue "continue", Revert "revert",
    If "if", Switch "switch", Function "function", Leave "leave",
});

record!(StmtFields {
    span "span": Span,
    tag "tag": StmtTag,
    name "name": Name,
    ty "ty": TypeId,
    lhs "lhs": Box<Expr>,
    rhs "rhs": Box<Expr>,
    value "value": Operand,
    body "body": Body,
    text "text": Symbol,
    target "target": TypeId,
    scrutinee "scrutinee": Operand,
    arms "alts": Vec<Arm>,
    init "init": Part,
    cond "cond": Operand,
    post "post": Body,
    message "message": Symbol,
    names "names": Vec<Variable>,
    cases "cases": Vec<yul::Case>,
    default "defaultBody": Part,
    params "params": Vec<Variable>,
    rets "rets": Vec<Variable>,
});

impl Decode for AnyStmt {
    const EXPECTED: &str = "a statement";

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        decoder.nested(Nesting::Program, |decoder| StmtFields::read(decoder, map, |fields, _| fields.build()))
    }
}

impl StmtFields {
    #[inline]
    fn build(&mut self) -> Built<AnyStmt> {
        let span = self.span.take();
        let hull = |kind| AnyStmt::Hull(Stmt { kind, span });
        let yul = |kind| AnyStmt::Yul(yul::Stmt { kind, span });
        Ok(match self.tag()? {
            StmtTag::Let if self.names.is_some() => yul(yul::StmtKind::Let(self.names()?, self.yul_init()?)),
            StmtTag::Let => hull(StmtKind::Let(self.name()?.hull()?.into(), self.ty()?)),
            StmtTag::Assign if self.names.is_some() => {
                yul(yul::StmtKind::Assign(self.names()?, self.value()?.yul()?))
            }
            StmtTag::Assign => hull(StmtKind::Assign(self.lhs()?, self.rhs()?)),
            StmtTag::Expr => match self.value()? {
                Operand::Yul(value) => yul(yul::StmtKind::Expr(value)),
                value => hull(StmtKind::Expr(value.boxed()?)),
            },
            StmtTag::Return => hull(StmtKind::Return(self.value()?.boxed()?)),
            StmtTag::Block => match self.body()? {
                Body::Hull(body) => hull(StmtKind::Block(body)),
                Body::Yul(body) => yul(yul::StmtKind::Block(body)),
            },
            StmtTag::Assembly => hull(StmtKind::Assembly(self.body()?.yul()?)),
            StmtTag::Comment => hull(StmtKind::Comment(self.text()?)),
            StmtTag::Match => {
                let (target, scrutinee) = (self.target()?, self.scrutinee()?.hull()?);
                hull(StmtKind::Match(Box::new(Match { target, scrutinee, arms: self.arms()? })))
            }
            StmtTag::For => {
                let (init, post, body) = (self.init()?.body()?, self.post()?, self.body()?);
                match self.cond()? {
                    Operand::Yul(cond) => {
                        let it = yul::For { init: init.yul()?, cond, post: post.yul()?, body: body.yul()? };
                        yul(yul::StmtKind::For(Box::new(it)))
                    }
                    cond => {
                        let it = For {
                            init: init.hull()?,
                            cond: cond.hull()?,
                            post: post.hull()?,
                            body: body.hull()?,
                        };
                        hull(StmtKind::For(Box::new(it)))
                    }
                }
            }
            StmtTag::Break => hull(StmtKind::Break),
            StmtTag::Continue => hull(StmtKind::Continue),
            StmtTag::Revert => hull(StmtKind::Revert(self.message()?)),
            StmtTag::If => yul(yul::StmtKind::If(self.cond()?.yul()?, self.body()?.yul()?)),
            StmtTag::Switch => yul(yul::StmtKind::Switch(Box::new(self.switch()?))),
            StmtTag::Function => yul(yul::StmtKind::Function(Box::new(self.function()?))),
            StmtTag::Leave => yul(yul::StmtKind::Leave),
        })
    }

    fn yul_init(&mut self) -> Built<Option<yul::Expr>> {
        match self.init()? {
            Part::Null => Ok(None),
            Part::Expr(init) => init.yul().map(Some),
            Part::Body(_) => Err("the `init` of a Yul `let` is an expression or null".into()),
        }
    }

    fn switch(&mut self) -> Built<yul::Switch> {
        let default = match self.default()? {
            Part::Null => None,
            part => Some(part.body()?.yul()?),
        };
        Ok(yul::Switch { value: self.value()?.yul()?, cases: self.cases()?, default })
    }

    fn function(&mut self) -> Built<yul::Function> {
        let Variable { name, span: name_span, .. } = self.name()?.yul()?;
        let function = yul::Function::new(name, self.params()?, self.rets()?, self.body()?.yul()?);
        Ok(yul::Function { name_span, ..function })
    }
}

record!(ArmFields {
    binder "binder": Symbol,
    body "body": Body,
    pattern "pat": SpannedPattern,
    span "span": Span,
});

object!(Arm, "a match arm", ArmFields, |fields, _| {
    let SpannedPattern(pattern, pattern_span) = fields.pattern()?;
    let arm = Arm::new(pattern, fields.binder()?, fields.body()?.hull()?);
    Ok(Arm { pattern_span, span: fields.span.take(), ..arm })
});

record!(CaseFields {
    body "body": Body,
    literal "lit": Operand,
    span "span": Span,
});

object!(yul::Case, "a switch case", CaseFields, |fields, _| {
    Ok(yul::Case {
        literal: fields.literal()?.literal()?,
        body: fields.body()?.yul()?,
        span: fields.span.take(),
    })
});
