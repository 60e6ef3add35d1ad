//! Numbers and maps as the stored formats spell them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use hull_evm::Word;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// Reads a number below 2^256, in decimal or in hexadecimal after `0x`.
pub fn parse_word(text: &str) -> Result<Word, String> {
    let (digits, radix) = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (text, 10),
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(format!("`{}` is not a decimal or 0x number", excerpt(text)));
    }
    Word::from_str_radix(digits, radix.into())
        .map_err(|_| format!("`{}` does not fit in 256 bits", excerpt(text)))
}

/// At most `most_bytes` of `text`, and `…` if there was more.
pub fn shorten(text: &str, most_bytes: usize) -> String {
    match text.floor_char_boundary(most_bytes) {
        end if end < text.len() => format!("{}…", &text[..end]),
        _ => text.to_owned(),
    }
}

/// As much of a user's text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A word that is written in hexadecimal, and read from a string or a JSON integer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Quantity(pub(crate) Word);

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct QuantityVisitor;

        impl Visitor<'_> for QuantityVisitor {
            type Value = Word;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number in a string, such as \"0x2a\"")
            }

            fn visit_u64<E: de::Error>(self, value: u64) -> Result<Word, E> {
                Ok(Word::from(value))
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Word, E> {
                parse_word(text).map_err(E::custom)
            }
        }

        deserializer.deserialize_any(QuantityVisitor).map(Self)
    }
}

/// Reads a [`Quantity`] into a word or a narrower integer.
pub(crate) fn number<'de, D: Deserializer<'de>, T: TryFrom<Word>>(deserializer: D) -> Result<T, D::Error> {
    let quantity = Quantity::deserialize(deserializer)?;
    let bits = 8 * size_of::<T>();
    T::try_from(quantity.0).map_err(|_| de::Error::custom(format!("{quantity} does not fit in {bits} bits")))
}

/// [`number`] for a field that may be left out.
pub(crate) fn some_number<'de, D: Deserializer<'de>, T: TryFrom<Word>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    number(deserializer).map(Some)
}

/// A field that may be left out, but is not `null`: that would drop a check in silence.
pub(crate) fn some<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// A JSON object in which no key stands twice, however it is spelt.
pub(crate) struct UniqueMap<K, V>(pub(crate) BTreeMap<K, V>);

impl<'de, K, V> Deserialize<'de> for UniqueMap<K, V>
where
    K: Deserialize<'de> + Ord + fmt::Display,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct MapVisitor<K, V>(PhantomData<(K, V)>);

        impl<'de, K, V> Visitor<'de> for MapVisitor<K, V>
        where
            K: Deserialize<'de> + Ord + fmt::Display,
            V: Deserialize<'de>,
        {
            type Value = BTreeMap<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
                let mut map = BTreeMap::new();
                while let Some(key) = entries.next_key::<K>()? {
                    if map.contains_key(&key) {
                        return Err(de::Error::custom(format!("the key {key} is given twice")));
                    }
                    map.insert(key, entries.next_value()?);
                }
                Ok(map)
            }
        }

        deserializer.deserialize_map(MapVisitor(PhantomData)).map(Self)
    }
}

/// Reads a document that names its format in `schema`. A wrong name is reported before anything else.
pub(crate) fn read_versioned<'a, T: Deserialize<'a>>(text: &'a str, schema: &str) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Envelope {
        schema: Option<String>,
    }

    hull_artifact::parse_json(text).map_err(|cause| match serde_json::from_str(text) {
        _ if text.trim_start().starts_with('[') => format!("it is a list, not a `{schema}` file"),
        Ok(Envelope { schema: Some(found) }) if found != schema => {
            format!("its schema is `{}`, not `{schema}`", excerpt(&found))
        }
        Ok(Envelope { schema: None }) => format!("it has no `schema`, so it is not a `{schema}` file"),
        _ => cause,
    })
}
