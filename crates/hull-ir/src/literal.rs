//! Numbers and strings: their spellings and their values.

use std::borrow::Cow;

use hull_evm::Word;

use crate::{Names, Symbol};

/// A word constant. `word.into()` makes one that prints in decimal.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Its value, reduced modulo 2^256.
    pub value: Word,
    /// How it was written, unless that is the plain decimal form of `value`.
    spelling: Option<Symbol>,
}

impl From<Word> for Number {
    fn from(value: Word) -> Self {
        Self { value, spelling: None }
    }
}

impl Number {
    /// Reads decimal digits, or hexadecimal ones after `0x`. There may be any number of them.
    pub fn parse(text: &str, names: &mut Names) -> Option<Self> {
        let (digits, radix) = digits_of(text)?;
        // Fifteen digits of either kind fit in a limb.
        let value = digits.as_bytes().chunks(15).fold(Word::ZERO, |value, chunk| {
            let digits = chunk.iter().filter_map(|&digit| char::from(digit).to_digit(radix));
            let low = digits.fold(0, |low, digit| low * u64::from(radix) + u64::from(digit));
            let scale = u64::from(radix).pow(chunk.len() as u32);
            value.wrapping_mul(Word::from(scale)).wrapping_add(Word::from(low))
        });
        const DIGITS_THAT_ALWAYS_FIT: usize = 77;
        let plain = text == "0" || !text.starts_with('0') && text.len() <= DIGITS_THAT_ALWAYS_FIT;
        Some(Self { value, spelling: (!plain).then(|| names.intern(text)) })
    }

    /// The number as it was written.
    pub fn spelling<'a>(&self, names: &'a Names) -> Cow<'a, str> {
        self.spelling.map_or_else(|| self.value.to_string().into(), |spelling| names[spelling].into())
    }
}

/// The digits and radix of `text`, if it spells a number.
pub(crate) fn digits_of(text: &str) -> Option<(&str, u32)> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        _ => (text, 10),
    };
    let valid = !digits.is_empty() && digits.bytes().all(|digit| char::from(digit).is_digit(radix));
    valid.then_some((digits, radix))
}

/// The bytes that a Yul string stands for, given with its quotes and escapes.
pub(crate) fn yul_string_bytes(spelling: &str) -> Result<Vec<u8>, &'static str> {
    const UNQUOTED: &str = "a Yul string is written between quotes, and escapes any quote inside it";
    const BAD_ESCAPE: &str = r#"a Yul string's escapes are \n, \r, \t, \", \', \\, \xNN and \uNNNN"#;
    let inside = spelling.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).ok_or(UNQUOTED)?;
    let (mut rest, mut bytes) = (inside.bytes(), Vec::new());
    while let Some(byte) = rest.next() {
        let escape = match byte {
            b'"' => return Err(UNQUOTED),
            b'\\' => rest.next().ok_or(BAD_ESCAPE)?,
            _ => {
                bytes.push(byte);
                continue;
            }
        };
        let mut hex = |digits| {
            (0..digits).try_fold(0, |value, _| Some(value << 4 | char::from(rest.next()?).to_digit(16)?))
        };
        match escape {
            b'n' => bytes.push(b'\n'),
            b'r' => bytes.push(b'\r'),
            b't' => bytes.push(b'\t'),
            b'"' | b'\'' | b'\\' => bytes.push(escape),
            b'x' => bytes.push(hex(2).ok_or(BAD_ESCAPE)? as u8),
            b'u' => {
                let character = hex(4).and_then(char::from_u32).ok_or(BAD_ESCAPE)?;
                bytes.extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
            _ => return Err(BAD_ESCAPE),
        }
    }
    Ok(bytes)
}

/// Up to 32 bytes at the high end of a word, as string literals and `revertLit` place them.
pub fn left_aligned(bytes: &[u8]) -> Option<Word> {
    let mut word = [0; 32];
    word.get_mut(..bytes.len())?.copy_from_slice(bytes);
    Some(Word::from_be_bytes(word))
}
