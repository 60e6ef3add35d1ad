//! Decoding spans, which are two thirds of a compiler's file.
//!
//! The compiler always spells a span the same way, so [`lift`] takes those out at the speed of a memory
//! comparison and leaves `true` in their place. Any other spelling is decoded like every other object.

use memchr::memmem;
use serde::de::MapAccess;

use super::decode::{Built, Decode, Decoder, record};
use crate::{Names, Span, Symbol};

const OPENING: &str = r#""span":{"end":"#;

/// The document with `true` for each span in the compiler's spelling, and those spans in order.
///
/// [`OPENING`] cannot lie inside a string, where its quotes would be escaped. If it starts inside one, that
/// string is a key which no object has. So the result decodes only if `text` would, to the same program.
pub(super) fn lift(text: &str, names: &mut Names) -> Option<(String, Vec<Span>)> {
    let finder = memmem::Finder::new(OPENING);
    let (mut remainder, mut spans, mut file) = (String::new(), Vec::new(), None);
    let mut rest = text;
    while let Some(at) = finder.find(rest.as_bytes()) {
        let (before, fields) = rest.split_at(at + OPENING.len());
        let (span, after) = span_fields(fields, names, &mut file)?;
        remainder.extend([&before[..at], r#""span":true"#]);
        spans.push(span);
        rest = after;
    }
    (!spans.is_empty()).then(|| (remainder + rest, spans))
}

/// Reads `9,"file":"URL","start":2}`. `last` is the file of the span before, with its URL and closing quote.
#[inline]
fn span_fields<'a>(
    text: &'a str,
    names: &mut Names,
    last: &mut Option<(Symbol, &'a str)>,
) -> Option<(Span, &'a str)> {
    let (end, text) = offset(text)?;
    let text = text.strip_prefix(r#","file":""#)?;
    let (file, spelled) = match *last {
        Some((file, spelled)) if text.starts_with(spelled) => (file, spelled),
        _ => {
            let length = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
            let spelled = Some(&text[..=length]).filter(|spelled| spelled.ends_with('"'))?;
            *last.insert((names.intern(&text[..length]), spelled))
        }
    };
    let (start, text) = offset(text[spelled.len()..].strip_prefix(r#","start":"#)?)?;
    (start <= end).then_some((Span { file, start, end }, text.strip_prefix('}')?))
}

#[inline]
fn offset(text: &str) -> Option<(u32, &str)> {
    let (mut value, mut length) = (0u32, 0);
    while let Some(digit @ b'0'..=b'9') = text.as_bytes().get(length) {
        value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        length += 1;
    }
    (length == 1 || length > 1 && !text.starts_with('0')).then(|| (value, &text[length..]))
}

record!(SpanFields {
    end "end": u32,
    file "file": Symbol,
    start "start": u32,
});

impl Decode for Span {
    const EXPECTED: &str = "a span";

    /// A `true` that the file itself holds leaves the last lifted span missing, and so is an error too.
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
