//! The text of one directive.

use alloy_primitives::hex;
use hull_evm::{Bytes, Word};

use super::source::{Comment, token_length};
use super::{Fault, MAX_NESTING};
use crate::scenario::{Expectation, ExpectedStatus, Step, StepKind};
use crate::wire::{excerpt, parse_word};

pub(super) enum Directive {
    /// A call of the method below, with these arguments.
    Method(Vec<Value>, Expected),
    /// `#[scenario("name")]`
    Scenario,
    /// `#[deploy(..) -> ..]` or `#[raw(..) -> ..]`
    Raw(Box<Step>),
}

/// What a method directive asks of its call.
pub(super) enum Expected {
    /// It is a transaction, and succeeds.
    Sent,
    Returns(Vec<Value>),
    Reverts(Option<Bytes>),
}

pub(super) enum Value {
    Number(Word),
    Bool(bool),
    List(Vec<Value>),
}

pub(super) fn parse(comment: &Comment<'_>) -> Result<Directive, Fault> {
    let mut parser = Parser { rest: comment.text, end: comment.offset + comment.text.len() };
    parser.expect("#")?;
    parser.expect("[")?;
    let directive = parser.directive()?;
    parser.expect("]")?;
    if parser.rest.is_empty() { Ok(directive) } else { Err(parser.unexpected("the end of the comment")) }
}

struct Parser<'a> {
    /// Never starts with whitespace.
    rest: &'a str,
    /// Where the directive ends in the source.
    end: usize,
}

impl<'a> Parser<'a> {
    fn directive(&mut self) -> Result<Directive, Fault> {
        if self.eat("send") {
            Ok(Directive::Method(self.list(0)?, Expected::Sent))
        } else if self.eat("scenario") {
            self.expect("(")?;
            self.string()?;
            if self.eat(",") {
                self.expect("evm")?;
                self.expect("=")?;
                self.string()?;
            }
            self.expect(")")?;
            Ok(Directive::Scenario)
        } else if self.eat("deploy") {
            self.raw(StepKind::Deploy)
        } else if self.eat("raw") {
            self.raw(StepKind::Send)
        } else if self.peek() == "(" {
            let arguments = self.list(0)?;
            self.expect("->")?;
            let expected = if self.eat("revert") {
                Expected::Reverts(self.payload()?)
            } else {
                match self.value(0)? {
                    Value::List(results) => Expected::Returns(results),
                    result => Expected::Returns(vec![result]),
                }
            };
            Ok(Directive::Method(arguments, expected))
        } else {
            Err(self.unexpected("`(`, `send`, `scenario`, `deploy` or `raw`"))
        }
    }

    fn raw(&mut self, kind: StepKind) -> Result<Directive, Fault> {
        self.expect("(")?;
        let mut step = Step::new(kind, self.bytes()?);
        let mut value = None;
        while self.eat(",") {
            if value.is_none() && self.eat("value") {
                self.expect("=")?;
                value = Some(self.number()?);
            } else if kind == StepKind::Send && step.label.is_none() && self.eat("label") {
                self.expect("=")?;
                step.label = Some(self.string()?);
            } else {
                return Err(self.unexpected("an option not yet given (`value`, or `label` in a `raw`)"));
            }
        }
        step.value = value.unwrap_or_default();
        self.expect(")")?;
        self.expect("->")?;
        step.expect = if self.eat("revert") {
            // A receipt does not tell a revert from a halt, and upstream's harness reads receipts.
            Expectation::new(ExpectedStatus::Failure, self.payload()?)
        } else if !self.eat("success") {
            return Err(self.unexpected("`success` or `revert`"));
        } else if kind == StepKind::Send && self.peek() != "(" {
            return Err(self.unexpected("the bytes returned, as in `success(0x)`"));
        } else {
            Expectation::new(ExpectedStatus::Success, self.payload()?)
        };
        Ok(Directive::Raw(Box::new(step)))
    }

    fn payload(&mut self) -> Result<Option<Bytes>, Fault> {
        if !self.eat("(") {
            return Ok(None);
        }
        let bytes = self.bytes()?;
        self.expect(")")?;
        Ok(Some(bytes))
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Value>, Fault> {
        if depth == MAX_NESTING {
            return Err(self.fault(format!("lists nest deeper than the limit of {MAX_NESTING}")));
        }
        self.expect("(")?;
        let mut values = Vec::new();
        while !self.eat(")") {
            if !values.is_empty() && !self.eat(",") {
                return Err(self.unexpected("`,` or `)`"));
            }
            values.push(self.value(depth + 1)?);
        }
        Ok(values)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        match self.peek() {
            "(" => self.list(depth).map(Value::List),
            "true" | "false" => Ok(Value::Bool(self.take() == "true")),
            token if token.starts_with(|c: char| c.is_ascii_digit()) => self.number().map(Value::Number),
            _ => Err(self.unexpected("a number, `true`, `false` or a list")),
        }
    }

    fn number(&mut self) -> Result<Word, Fault> {
        let number = parse_word(self.peek()).map_err(|cause| self.fault(cause))?;
        self.take();
        Ok(number)
    }

    fn bytes(&mut self) -> Result<Bytes, Fault> {
        let token = self.peek();
        let prefixed = token.starts_with("0x") || token.starts_with("0X");
        let bytes = hex::decode(token).ok().filter(|_| prefixed);
        let bytes = bytes.ok_or_else(|| self.unexpected("`0x` and an even number of hex digits"))?;
        self.take();
        Ok(bytes.into())
    }

    fn string(&mut self) -> Result<String, Fault> {
        let quoted = self.peek().strip_prefix('"').and_then(|token| token.strip_suffix('"'));
        let mut spelling = quoted.ok_or_else(|| self.unexpected("a string in double quotes"))?.chars();
        let mut text = String::new();
        while let Some(c) = spelling.next() {
            text.push(match (c, (c == '\\').then(|| spelling.next()).flatten()) {
                (_, Some('n')) => '\n',
                (_, Some('r')) => '\r',
                (_, Some('t')) => '\t',
                (_, Some(c @ ('\\' | '"'))) | (c, None) => c,
                (_, Some(other)) => return Err(self.fault(format!("`\\{other}` is not an escape"))),
            });
        }
        self.take();
        Ok(text)
    }

    fn peek(&self) -> &'a str {
        let length = if self.rest.starts_with("->") { Some(2) } else { token_length(self.rest) };
        &self.rest[..length.unwrap_or(self.rest.len())]
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.take();
        }
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), Fault> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    fn unexpected(&self, wanted: &str) -> Fault {
        self.fault(match self.peek() {
            "" => format!("expected {wanted}, but the directive ends"),
            found => format!("expected {wanted}, found `{}`", excerpt(found)),
        })
    }

    fn fault(&self, cause: String) -> Fault {
        Fault::new(self.end - self.rest.len(), cause)
    }
}
