//! The parser's state and its small steps.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::escapes::unescape;
use super::lexer::{Kind, Token, token_at};
use crate::error::quoted;
use crate::limits::too_deep;
use crate::{
    Diagnostic, Error, ErrorKind, Function, MAX_DEPTH, MAX_TOKENS, Names, Number, SourceRange, Span, Symbol,
    Types, deeper,
};

/// Which compiler's conventions the current top-level item follows. Haskell's object names are bare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Rust,
    Haskell,
}

/// Why parsing stopped, and at which bytes.
pub(super) struct Fault {
    message: String,
    bytes: Range<usize>,
}

pub(super) type Parsed<T> = Result<T, Box<Fault>>;

pub(super) struct Parser<'a> {
    pub(super) source: &'a str,
    pub(super) token: Token<'a>,
    pub(super) names: Names,
    pub(super) types: Types,
    pub(super) dialect: Dialect,
    /// The functions met so far in the current object's code, however deep in blocks.
    pub(super) functions: Vec<Function>,
    /// For each variable name, the start of the last function that declared it.
    pub(super) declared: FxHashMap<Symbol, usize>,
    /// The start of the current function or code.
    pub(super) unit: usize,
    pub(super) in_function: bool,
    pub(super) in_header: bool,
    /// Each `{}` that stands for a statement which the printer dropped.
    pub(super) losses: Vec<Span>,
    file: Symbol,
    has_crlf: bool,
    depth: usize,
    tokens: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(file: &str, source: &'a str) -> Self {
        let mut names = Names::default();
        Self {
            source,
            token: token_at(source, crate::input::content_start(source)),
            file: names.intern(file),
            names,
            types: Types::default(),
            dialect: Dialect::Rust,
            functions: Vec::new(),
            declared: FxHashMap::default(),
            unit: 0,
            in_function: false,
            in_header: false,
            losses: Vec::new(),
            has_crlf: source.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r')),
            depth: 0,
            tokens: 0,
        }
    }

    pub(super) fn advance(&mut self) -> Token<'a> {
        let next = self.peek();
        let current = std::mem::replace(&mut self.token, next);
        self.count_token();
        current
    }

    /// Counts a token or comment. Past the limit this is false, and the current token fits no rule.
    pub(super) fn count_token(&mut self) -> bool {
        self.tokens += 1;
        if self.tokens > MAX_TOKENS {
            self.token = Token { kind: Kind::PastLimit, text: "", ..self.token };
        }
        self.tokens <= MAX_TOKENS
    }

    /// The token after the current one.
    pub(super) fn peek(&self) -> Token<'a> {
        token_at(self.source, self.token.end())
    }

    #[inline]
    pub(super) fn at(&self, text: &str) -> bool {
        self.token.text == text
    }

    #[inline]
    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub(super) fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.unexpected(&quoted(text))) }
    }

    /// What `parse` reads between `open` and `close`.
    pub(super) fn between<T>(
        &mut self,
        open: &str,
        close: &str,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.expect(open)?;
        let inside = parse(self)?;
        self.expect(close)?;
        Ok(inside)
    }

    /// One or more items with commas between.
    pub(super) fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items with commas between, in parentheses.
    pub(super) fn list<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.between("(", ")", |this| if this.at(")") { Ok(Vec::new()) } else { this.separated(item) })
    }

    /// Any number of items in braces.
    pub(super) fn braced<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect("{")?;
        let mut items = Vec::new();
        while !self.eat("}") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A name; `what` says what was expected if there is none.
    pub(super) fn name(&mut self, what: &str) -> Parsed<Symbol> {
        match self.token.kind {
            Kind::Word => {
                let name = self.advance().text;
                Ok(self.names.intern(name))
            }
            Kind::QuotedName => self.decoded(),
            _ => Err(self.unexpected(what)),
        }
    }

    /// A string's contents.
    pub(super) fn string(&mut self) -> Parsed<Symbol> {
        if self.token.kind == Kind::String { self.decoded() } else { Err(self.unexpected("a string")) }
    }

    fn decoded(&mut self) -> Parsed<Symbol> {
        let text = unescape(&self.as_printed(self.token.text));
        let text =
            text.ok_or_else(|| self.fault("this has an escape that neither compiler writes".into()))?;
        self.advance();
        Ok(self.names.intern(&text))
    }

    /// Part of the file, with the line ends that it had before an editor changed them all.
    pub(super) fn as_printed(&self, text: &'a str) -> Cow<'a, str> {
        if self.has_crlf { text.replace("\r\n", "\n").into() } else { text.into() }
    }

    pub(super) fn number(&mut self) -> Parsed<Number> {
        let number =
            Number::parse(self.token.text, &mut self.names).ok_or_else(|| self.unexpected("a number"))?;
        self.advance();
        Ok(number)
    }

    pub(super) fn span_of(&self, bytes: Range<usize>) -> Span {
        Span { file: self.file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    /// From `start` to the end of the last token read.
    pub(super) fn span_from(&self, start: usize) -> Option<Span> {
        Some(self.span_of(start..self.token.gap.max(start)))
    }

    /// Parses one level further down the tree.
    #[inline]
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.nested_within(MAX_DEPTH, "the program", parse)
    }

    /// Parses one level further down a type. Parentheses count here, so the checker draws the exact line.
    #[inline]
    pub(super) fn nested_type<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.nested_within(4 * MAX_DEPTH, "this type", parse)
    }

    #[inline]
    fn nested_within<T>(
        &mut self,
        limit: usize,
        what: &str,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if self.depth >= limit {
            return Err(self.fault(too_deep(what)));
        }
        self.depth += 1;
        let result = deeper(|| parse(self));
        self.depth -= 1;
        result
    }

    #[cold]
    pub(super) fn unexpected(&self, expected: &str) -> Box<Fault> {
        self.fault(match self.token.kind {
            Kind::End => format!("expected {expected}, but the file ends here: it may be truncated"),
            Kind::PastLimit => format!("the text has over {MAX_TOKENS} tokens, which is the limit"),
            Kind::Unclosed => "the file ends inside this string or comment: it may be truncated".into(),
            _ => format!("expected {expected}, found {}", quoted(self.token.text)),
        })
    }

    #[cold]
    pub(super) fn fault(&self, message: String) -> Box<Fault> {
        let end = if self.token.kind == Kind::Unclosed { self.token.start + 1 } else { self.token.end() };
        Box::new(Fault { message, bytes: self.token.start..end })
    }

    pub(super) fn error(&self, Fault { message, bytes }: Fault) -> Error {
        let file = &self.names[self.file];
        let source = Some(SourceRange { file: file.to_owned(), bytes });
        Error::new(ErrorKind::Unreadable, file, vec![Diagnostic { message, place: None, source }])
            .placed_in(self.source)
    }
}
