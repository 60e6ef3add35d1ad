//! Just enough of Solcore's syntax, old and new, to find what each directive stands on.

use super::Fault;

/// A comment whose text starts with `#[`.
pub(super) struct Comment<'a> {
    /// Trimmed, and without the comment's delimiters.
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) site: Site<'a>,
}

/// What a comment stands on.
#[derive(Clone, Copy)]
pub(super) enum Site<'a> {
    /// The contract of this name.
    Contract(&'a str),
    /// A member of this contract, which starts at this token.
    Member(&'a str, usize),
    /// A declaration outside any contract.
    Item,
    /// Nothing, for this reason.
    Detached(&'static str),
}

const BLANK_LINE: Site = Site::Detached("a blank line detaches it from the declaration below");
const AFTER_CODE: Site = Site::Detached("code precedes it on its line");
const NO_DECLARATION: Site = Site::Detached("no declaration follows it");

/// A source file's tokens and directive comments.
#[derive(Default)]
pub(super) struct Source<'a> {
    /// Each is a word, a string or one punctuation character.
    pub(super) tokens: Vec<&'a str>,
    pub(super) comments: Vec<Comment<'a>>,
    /// How many of the comments have their final site.
    settled: usize,
    depth: usize,
    /// The contract whose header or body is being read.
    contract: Option<&'a str>,
}

impl<'a> Source<'a> {
    pub(super) fn scan(text: &'a str) -> Result<Self, Fault> {
        let mut source = Self::default();
        let mut offset = 0;
        let mut code_on_line = false;
        loop {
            let rest = text[offset..].trim_start();
            let gap = &text[offset..text.len() - rest.len()];
            offset += gap.len();
            let line_breaks = gap.bytes().filter(|&byte| byte == b'\n').count();
            code_on_line &= line_breaks == 0;
            if rest.is_empty() {
                source.settle(NO_DECLARATION);
                return Ok(source);
            }
            if line_breaks > 1 {
                source.settle(BLANK_LINE);
            }
            let unterminated = |what| Fault::new(offset, format!("this {what} never ends"));
            offset += if let Some(body) = rest.strip_prefix("//") {
                let body = &body[..body.find('\n').unwrap_or(body.len())];
                if body.trim_end().contains('\r') {
                    let cause =
                        "a lone carriage return does not end this comment; save the file with LF or CRLF";
                    return Err(Fault::new(offset, cause.to_owned()));
                }
                source.comment(body, offset + 2, code_on_line);
                body.len() + 2
            } else if let Some(body) = rest.strip_prefix("/*") {
                let body = block_comment(body).ok_or_else(|| unterminated("comment"))?;
                source.comment(body, offset + 2, code_on_line);
                code_on_line &= !body.contains('\n');
                body.len() + 4
            } else {
                let length = token_length(rest).ok_or_else(|| unterminated("string"))?;
                source.token(&rest[..length], &rest[length..]);
                code_on_line = true;
                length
            };
        }
    }

    fn comment(&mut self, body: &'a str, offset: usize, after_code: bool) {
        let text = body.trim();
        // A `derive` attribute is source syntax, so in a comment it is code that was switched off.
        if text.starts_with("#[") && !text.starts_with("#[derive") {
            let offset = offset + body.len() - body.trim_start().len();
            self.comments.push(Comment { text, offset, site: NO_DECLARATION });
        }
        if after_code {
            self.settle(AFTER_CODE);
        }
    }

    fn token(&mut self, token: &'a str, rest: &'a str) {
        let previous = self.tokens.last().copied();
        let starts_declaration = token != "}" && matches!(previous, None | Some("{" | "}" | ";"));
        let site = match (self.depth, self.contract) {
            (0, _) if token == "contract" => {
                let rest = rest.trim_start();
                let name = &rest[..token_length(rest).unwrap_or(0)];
                self.contract = Some(name);
                Site::Contract(name)
            }
            (0, _) if starts_declaration => Site::Item,
            (1, Some(contract)) if starts_declaration => Site::Member(contract, self.tokens.len()),
            _ => NO_DECLARATION,
        };
        self.settle(site);
        match token {
            "{" => self.depth += 1,
            "}" => {
                self.depth = self.depth.saturating_sub(1);
                self.contract = self.contract.filter(|_| self.depth > 0);
            }
            _ => {}
        }
        self.tokens.push(token);
    }

    fn settle(&mut self, site: Site<'a>) {
        self.comments[self.settled..].iter_mut().for_each(|comment| comment.site = site);
        self.settled = self.comments.len();
    }
}

/// The text up to the `*/` that closes a comment. Comments nest.
fn block_comment(rest: &str) -> Option<&str> {
    let (mut depth, mut end) = (1, 0);
    loop {
        match rest.as_bytes().get(end..end + 2)? {
            b"*/" if depth == 1 => return Some(&rest[..end]),
            b"*/" => (depth, end) = (depth - 1, end + 2),
            b"/*" => (depth, end) = (depth + 1, end + 2),
            _ => end += 1,
        }
    }
}

/// The length of the token that starts `rest`, or `None` if there is no whole one.
pub(super) fn token_length(rest: &str) -> Option<usize> {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    match rest.chars().next()? {
        '"' => {
            let mut escaped = false;
            let closes = |&byte: &u8| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            Some(rest.as_bytes()[1..].iter().position(closes)? + 2)
        }
        first if in_word(first) => Some(rest.find(|c| !in_word(c)).unwrap_or(rest.len())),
        first => Some(first.len_utf8()),
    }
}
