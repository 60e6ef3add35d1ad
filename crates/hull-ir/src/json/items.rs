//! Decoding the envelope, objects and functions.

use serde::de::{DeserializeSeed, MapAccess};

use super::decode::{Built, Decode, Decoder, Nesting, Seed, object, record};
use super::lift::lift;
use super::stmts::Body;
use super::{SCHEMA, UNKNOWN_COMMIT};
use crate::{Code, Diagnostic, Function, Object, Param, Place, Program, Span, Symbol, TypeId, Variable};

/// Reads a document. A fault inside a value is placed by its path; serde's message has the line and column.
pub(crate) fn read(text: &str) -> Result<Program, Diagnostic> {
    let quickly = lift(text).and_then(|(remainder, decoder)| decode(&remainder, decoder).ok());
    // A fault is found again in the file as it stands, so that its line and column are true.
    quickly.map_or_else(|| decode(text, Decoder::default()), Ok)
}

fn decode(text: &str, mut decoder: Decoder) -> Result<Program, Diagnostic> {
    let mut input = serde_json::Deserializer::from_str(text);
    input.disable_recursion_limit();
    match Seed::new(&mut decoder).deserialize(&mut input).and_then(|it| input.end().map(|()| it)) {
        Ok(Envelope(program)) => Ok(Program { names: decoder.names, types: decoder.types, ..program }),
        Err(error) if error.is_data() => {
            Err(Diagnostic::new(error.to_string(), Place::at(decoder.trail.into_iter().rev())))
        }
        Err(error) => Err(Diagnostic::new(crate::input::malformed_json(&error), None)),
    }
}

struct Envelope(Program);

record!(EnvelopeFields {
    program "program": Program,
    schema "schema": Symbol,
    commit "upstreamCommit": Symbol,
});

object!(Envelope, "a Hull document", EnvelopeFields, |fields, decoder| {
    if decoder.names[fields.schema()?] != *SCHEMA {
        return Err(format!("the schema is not `{SCHEMA}`"));
    }
    let commit = &decoder.names[fields.commit()?];
    let upstream_commit = (commit != UNKNOWN_COMMIT).then(|| commit.to_owned());
    Ok(Envelope(Program { upstream_commit, ..fields.program()? }))
});

record!(ProgramFields {
    entry_points "entryPoints": Vec<Symbol>,
    functions "functions": Vec<Function>,
    objects "objects": Vec<Object>,
    span "span": Span,
});

object!(Program, "a program", ProgramFields, |fields, _| {
    Ok(Program {
        entry_points: fields.entry_points()?,
        functions: fields.functions()?,
        objects: fields.objects()?,
        span: fields.span.take(),
        ..Program::default()
    })
});

record!(ObjectFields {
    code "code": Code,
    inners "inners": Vec<Object>,
    name "name": Symbol,
    span "span": Span,
});

impl Decode for Object {
    const EXPECTED: &str = "a Hull object";

    fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
        decoder.nested(Nesting::Program, |decoder| {
            ObjectFields::read(decoder, map, |fields, _| {
                let (name, code, inners) = (fields.name()?, fields.code()?, fields.inners()?);
                Ok(Self { name, code, inners, span: fields.span.take() })
            })
        })
    }
}

record!(CodeFields {
    functions "functions": Vec<Function>,
    span "span": Span,
    stmts "stmts": Body,
});

object!(Code, "an object's code", CodeFields, |fields, _| {
    let (functions, stmts) = (fields.functions()?, fields.stmts()?.hull()?);
    Ok(Code { functions, stmts, locals: Vec::new(), span: fields.span.take() })
});

record!(FunctionFields {
    params "args": Vec<Param>,
    body "body": Body,
    name "name": Symbol,
    ret "ret": TypeId,
    span "span": Span,
});

object!(Function, "a function", FunctionFields, |fields, _| {
    let function = Function::new(fields.name()?, fields.params()?, fields.ret()?, fields.body()?.hull()?);
    Ok(Function { span: fields.span.take(), ..function })
});

record!(ParamFields {
    name "name": Symbol,
    span "span": Span,
    ty "ty": TypeId,
});

object!(Param, "a parameter", ParamFields, |fields, _| {
    Ok(Param { variable: Variable { span: fields.span.take(), ..fields.name()?.into() }, ty: fields.ty()? })
});
