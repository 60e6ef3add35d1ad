//! Escapes in object names, quoted names and `revertLit` messages.

/// The names that Haskell's `show` gives the control characters, in order.
const CONTROL_NAMES: [&str; 32] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI",
    "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS",
    "US",
];

/// What lies between the quotes of a token, decoded. solcore-rs's escapes are some of Haskell's.
pub(super) fn unescape(token: &str) -> Option<String> {
    let mut rest = &token[1..token.len() - 1];
    let mut decoded = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        decoded.push_str(plain);
        let (character, length) = match *escape.as_bytes().first()? {
            b'&' => (None, 1),
            quote @ (b'"' | b'\'' | b'`' | b'\\') => (Some(char::from(quote)), 1),
            b'0'..=b'9' => {
                let length = escape.bytes().take_while(u8::is_ascii_digit).count();
                (Some(char::from_u32(escape[..length].parse().ok()?)?), length)
            }
            _ if escape.starts_with("DEL") => (Some('\x7f'), 3),
            letter => {
                let short = (7..).zip(b"abtnvfr").find(|&(_, &it)| it == letter).map(|(code, _)| (code, 1));
                let named = (0u8..).zip(CONTROL_NAMES).find(|(_, name)| escape.starts_with(name));
                let (code, length) = short.or(named.map(|(code, name)| (code, name.len())))?;
                (Some(char::from(code)), length)
            }
        };
        decoded.extend(character);
        rest = &escape[length..];
    }
    Some(decoded + rest)
}

/// Appends `text` between two `quote`s, so that [`unescape`] gives it back.
pub(super) fn escape(text: &str, quote: char, out: &mut String) {
    out.push(quote);
    for character in text.chars() {
        match character {
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if character == quote || character == '\\' => out.extend(['\\', character]),
            _ if character.is_control() => out.push_str(&format!("\\{}\\&", u32::from(character))),
            _ => out.push(character),
        }
    }
    out.push(quote);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn haskell_escapes_decode() {
        let shown = r#""caf\233\&1 \SOH\SO\&H\DEL\a\v\"\\""#;
        assert_eq!(unescape(shown).unwrap(), "café1 \x01\x0eH\x7f\x07\x0b\"\\");
        for bad in [r#""\q""#, r#""\55296""#, r#""\99999999999""#] {
            assert_eq!(unescape(bad), None, "{bad}");
        }
    }

    #[test]
    fn every_character_comes_back() {
        let text: String = ('\0'..'\u{200}').flat_map(|character| [character, '7']).collect();
        for quote in ['"', '`'] {
            let mut escaped = String::new();
            escape(&text, quote, &mut escaped);
            assert_eq!(unescape(&escaped).unwrap(), text);
        }
    }
}
