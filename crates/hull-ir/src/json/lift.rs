//! Taking spans and types, which are four fifths of a compiler's file, out of it before it is parsed.
//!
//! The compiler always spells them the same way, so they are read at the speed of a memory comparison, and
//! `true` is left in their place. A file in any other spelling is decoded as it stands.
//!
//! What is lifted follows a key and its quotes, so it cannot lie inside a string. Under those keys only a
//! span or a type accepts `true`, and one that the file itself holds leaves the last of them missing. So
//! the remainder decodes only if the file would, and to the same program.

use memchr::memmem;

use super::decode::Decoder;
use crate::{MAX_DEPTH, Span, Symbol, Type, TypeId, deeper};

const SPAN: &str = r#""span":{"end":"#;
const LEFT: &str = r#"{"left":"#;
const INNER: &str = r#"{"inner":"#;
const TYPE_KEYS: [&str; 3] = [r#","ty":"#, r#","ret":"#, r#","target":"#];

/// The document without its spans and types, and a decoder that has them in order.
pub(super) fn lift(text: &str) -> Option<(String, Decoder)> {
    let finder = memmem::Finder::new(SPAN);
    let mut lifter = Lifter { rest: text, decoder: Decoder::default(), last_span: None, last_file: None };
    let (mut remainder, mut spans, mut types) = (String::new(), Vec::new(), Vec::new());
    while let Some(at) = finder.find(lifter.rest.as_bytes()) {
        let before = &lifter.rest[..at];
        if let Some(before) = before_type(before) {
            lifter.rest = &lifter.rest[before.len()..];
            types.push(lifter.ty(0)?);
            remainder.extend([before, "true"]);
        } else {
            lifter.rest = &lifter.rest[at..];
            spans.push(lifter.span()?);
            remainder.extend([before, r#""span":true"#]);
        }
    }
    let Lifter { rest, mut decoder, .. } = lifter;
    (decoder.lifted_spans, decoder.lifted_types) = (spans.into_iter(), types.into_iter());
    (!remainder.is_empty()).then(|| (remainder + rest, decoder))
}

/// What stands before a type, if `before` ends where that type's first span begins.
#[inline]
fn before_type(before: &str) -> Option<&str> {
    let mut before = before.strip_suffix('{')?;
    while let Some(outside) = before.strip_suffix(LEFT).or_else(|| before.strip_suffix(INNER)) {
        before = outside;
    }
    TYPE_KEYS.iter().any(|key| before.ends_with(key)).then_some(before)
}

struct Lifter<'a> {
    rest: &'a str,
    decoder: Decoder,
    /// With its spelling, which the next one often repeats.
    last_span: Option<(Span, &'a str)>,
    /// Likewise, and with the closing quote.
    last_file: Option<(Symbol, &'a str)>,
}

impl Lifter<'_> {
    #[inline(always)]
    fn skip(&mut self, expected: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(expected)?;
        Some(())
    }

    fn ty(&mut self, depth: usize) -> Option<TypeId> {
        let part = |this: &mut Self| deeper(|| (depth < MAX_DEPTH).then(|| this.ty(depth + 1))?);
        let (written, span) = if self.skip(LEFT).is_some() {
            let left = part(self)?;
            self.skip(r#","right":"#)?;
            let right = part(self)?;
            self.skip(",")?;
            let span = self.span()?;
            let sum = self.skip(r#","tag":"sum"}"#).map(|()| Type::Sum(left, right));
            (sum.or_else(|| self.skip(r#","tag":"product"}"#).map(|()| Type::Product(left, right)))?, span)
        } else if self.skip(INNER).is_some() {
            let inner = part(self)?;
            self.skip(",")?;
            let (name, span) = (self.name()?, self.span()?);
            (self.skip(r#","tag":"named"}"#).map(|()| Type::Named(name, inner))?, span)
        } else {
            self.skip("{")?;
            self.leaf()?
        };
        Some(self.decoder.types.annotate(written, Some(span)))
    }

    #[inline]
    fn leaf(&mut self) -> Option<(Type, Span)> {
        if let Some(name) = self.name() {
            let span = self.span()?;
            return self.skip(r#","tag":"namedRef"}"#).map(|()| (Type::NamedRef(name), span));
        }
        let span = self.span()?;
        let written = (self.skip(r#","tag":"word"}"#).map(|()| Type::Word))
            .or_else(|| self.skip(r#","tag":"unit"}"#).map(|()| Type::Unit))
            .or_else(|| self.skip(r#","tag":"bool"}"#).map(|()| Type::Bool))?;
        Some((written, span))
    }

    /// Reads `"name":"N",`. It consumes nothing unless it reads all of that.
    #[inline]
    fn name(&mut self) -> Option<Symbol> {
        let text = self.rest.strip_prefix(r#""name":""#)?;
        let name = plain_text(text)?;
        self.rest = text[name.len()..].strip_prefix(r#"","#)?;
        Some(self.decoder.names.intern(name))
    }

    /// Reads `"span":{"end":9,"file":"URL","start":2}`.
    #[inline]
    fn span(&mut self) -> Option<Span> {
        if let Some((span, spelled)) = self.last_span
            && self.skip(spelled).is_some()
        {
            return Some(span);
        }
        let whole = self.rest;
        self.skip(SPAN)?;
        let end = self.offset()?;
        self.skip(r#","file":""#)?;
        let file = self.file()?;
        self.skip(r#","start":"#)?;
        let span = Span { file, start: self.offset().filter(|&start| start <= end)?, end };
        self.skip("}")?;
        self.last_span = Some((span, &whole[..whole.len() - self.rest.len()]));
        Some(span)
    }

    #[inline]
    fn file(&mut self) -> Option<Symbol> {
        if let Some((file, spelled)) = self.last_file
            && self.skip(spelled).is_some()
        {
            return Some(file);
        }
        let url = plain_text(self.rest)?;
        let (spelled, rest) = self.rest.split_at(url.len() + 1);
        self.rest = rest;
        Some(self.last_file.insert((self.decoder.names.intern(url), spelled)).0)
    }

    #[inline]
    fn offset(&mut self) -> Option<u32> {
        let (text, mut value, mut length) = (self.rest, 0u32, 0);
        while let Some(digit @ b'0'..=b'9') = text.as_bytes().get(length) {
            value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
            length += 1;
        }
        self.rest = &text[length..];
        (length == 1 || length > 1 && !text.starts_with('0')).then_some(value)
    }
}

/// A string's text up to its closing quote, if it has no escape.
#[inline]
fn plain_text(text: &str) -> Option<&str> {
    let length = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
    text[length..].starts_with('"').then(|| &text[..length])
}
