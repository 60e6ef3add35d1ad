//! Tokens, which Hull and Yul share.

use crate::literal::digits_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name or a keyword. It may start with a digit.
    Word,
    /// A name between backticks, which is never a keyword.
    QuotedName,
    Number,
    String,
    Punctuation,
    /// A string, quoted name or comment that the file ends in.
    Unclosed,
    End,
    /// Stands in for whatever follows the last token that the limit allows.
    PastLimit,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) start: usize,
    /// Where the token before it ends. Only white space and comments lie between.
    pub(super) gap: usize,
    pub(super) after_comment: bool,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether nothing parts it from the token before.
    pub(super) fn is_attached(&self) -> bool {
        self.gap == self.start
    }
}

/// Whether each byte is an ASCII character of a word. Mangled names are long, so most bytes are looked up here.
const IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
        byte += 1;
    }
    table
};

/// The length of the word that `text` starts with.
#[inline]
pub(super) fn word_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        length += text.as_bytes()[length..].iter().take_while(|&&byte| IN_WORD[usize::from(byte)]).count();
        match text[length..].chars().next() {
            Some(letter) if !letter.is_ascii() && letter.is_alphanumeric() => length += letter.len_utf8(),
            _ => return length,
        }
    }
}

/// The first token at or after `gap`.
pub(super) fn token_at(source: &str, gap: usize) -> Token<'_> {
    let (mut start, mut after_comment) = (gap, false);
    let bytes = source.as_bytes();
    loop {
        while bytes.get(start).is_some_and(u8::is_ascii_whitespace) {
            start += 1;
        }
        let Some(length) = comment_length(&bytes[start..]) else { break };
        start += length;
        after_comment = true;
    }
    let rest = &source[start..];
    let (kind, length) = match rest.as_bytes() {
        [] => (Kind::End, 0),
        [b'/', b'*', ..] => (Kind::Unclosed, rest.len()),
        [b'"', ..] => quoted(rest.as_bytes(), Kind::String),
        [b'`', ..] => quoted(rest.as_bytes(), Kind::QuotedName),
        [b':', b'=', ..] | [b'-' | b'=', b'>', ..] => (Kind::Punctuation, 2),
        _ => match word_length(rest) {
            0 => (Kind::Punctuation, rest.chars().next().map_or(0, char::len_utf8)),
            length if digits_of(&rest[..length]).is_some() => (Kind::Number, length),
            length => (Kind::Word, length),
        },
    };
    Token { kind, text: &rest[..length], start, gap, after_comment }
}

/// The length of the closed comment that `rest` starts with.
#[inline]
fn comment_length(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'/', b'/', ..] => Some(memchr::memchr(b'\n', rest).unwrap_or(rest.len())),
        [b'/', b'*', inside @ ..] => memchr::memmem::find(inside, b"*/").map(|length| length + 4),
        _ => None,
    }
}

fn quoted(rest: &[u8], kind: Kind) -> (Kind, usize) {
    let mut position = 1;
    while let Some(&byte) = rest.get(position) {
        if byte == rest[0] {
            return (kind, position + 1);
        }
        position += if byte == b'\\' { 2 } else { 1 };
    }
    (Kind::Unclosed, rest.len())
}

/// The `/* */` comments just before `token`, each with where it starts.
pub(super) fn block_comments<'a>(
    source: &'a str,
    token: Token<'_>,
) -> impl Iterator<Item = (usize, &'a str)> {
    let (mut position, end) = (token.gap, token.start);
    let comments = std::iter::from_fn(move || {
        let start = position + source[position..end].find('/')?;
        position = start + comment_length(&source.as_bytes()[start..])?;
        Some((start, &source[start..position]))
    });
    comments.filter(|(_, comment)| comment.starts_with("/*"))
}
