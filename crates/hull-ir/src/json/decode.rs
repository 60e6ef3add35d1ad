//! Decoding straight into the tree: serde visitors that share the program's tables.
//!
//! Keys come in any order and the compiler writes `tag` after most of them, so an object is first gathered
//! into a [`record!`] of optional fields, and then built once its tag is known.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::error::{Step, quoted};
use crate::limits::too_deep;
use crate::{MAX_DEPTH, Names, Span, Symbol, TypeId, Types, deeper};

#[derive(Default)]
pub(super) struct Decoder {
    pub(super) names: Names,
    pub(super) types: Types,
    /// The way to a fault, innermost step first, gathered while its error passes outwards.
    pub(super) trail: Vec<Step>,
    failed_position: Option<u32>,
    pub(super) lifted_spans: std::vec::IntoIter<Span>,
    pub(super) lifted_types: std::vec::IntoIter<TypeId>,
    depths: [usize; 2],
}

/// The two kinds of nesting, each with a limit of its own.
#[derive(Clone, Copy)]
pub(super) enum Nesting {
    Program,
    Type,
}

impl Decoder {
    #[inline]
    pub(super) fn nested<T, E: de::Error>(
        &mut self,
        nesting: Nesting,
        decode: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        // A Yul literal is one level of JSON more than it is of the tree. The checker counts exactly.
        if self.depths[nesting as usize] > MAX_DEPTH {
            return Err(E::custom(too_deep(["the program", "this type"][nesting as usize])));
        }
        self.depths[nesting as usize] += 1;
        let result = deeper(|| decode(self));
        self.depths[nesting as usize] -= 1;
        result
    }

    #[inline]
    pub(super) fn field<'de, T: Decode, A: MapAccess<'de>>(
        &mut self,
        map: &mut A,
        key: &'static str,
        slot: &mut Option<T>,
    ) -> Result<(), A::Error> {
        if slot.is_some() {
            return Err(de::Error::duplicate_field(key));
        }
        match map.next_value_seed(Seed::new(self)) {
            Ok(value) => {
                *slot = Some(value);
                Ok(())
            }
            Err(error) => {
                self.trail.push(Step(key, self.failed_position.take()));
                Err(error)
            }
        }
    }

    /// Hands each element of a list to `add`.
    #[inline]
    pub(super) fn elements<'de, T: Decode, A: SeqAccess<'de>>(
        &mut self,
        mut list: A,
        mut add: impl FnMut(T) -> Built<()>,
    ) -> Result<(), A::Error> {
        let mut position = 0;
        let error = loop {
            match list.next_element_seed(Seed::new(self)) {
                Ok(None) => return Ok(()),
                Ok(Some(element)) => match add(element) {
                    Ok(()) => position += 1,
                    Err(fault) => break de::Error::custom(fault),
                },
                Err(error) => break error,
            }
        };
        self.failed_position = Some(position);
        Err(error)
    }
}

/// A node built from its fields, or why it could not be.
pub(super) type Built<T> = Result<T, String>;

/// Something that is read from one JSON value. It overrides the methods for the kinds of value it accepts.
pub(super) trait Decode: Sized {
    const EXPECTED: &str;

    /// Asks for the value. Naming its kind here is quicker than letting the parser find it.
    #[inline]
    fn decode<'de, D: Deserializer<'de>>(seed: Seed<'_, Self>, input: D) -> Result<Self, D::Error> {
        input.deserialize_any(seed)
    }

    fn from_null() -> Option<Self> {
        None
    }

    fn from_bool(_: &mut Decoder, _: bool) -> Option<Self> {
        None
    }

    fn from_number(_: u64) -> Option<Self> {
        None
    }

    fn from_text(_: &mut Decoder, text: &str) -> Built<Self> {
        Err(format!("expected {}, found the string {}", Self::EXPECTED, quoted(text)))
    }

    fn from_list<'de, A: SeqAccess<'de>>(_: &mut Decoder, _: A) -> Result<Self, A::Error> {
        Err(de::Error::invalid_type(Unexpected::Other("list"), &Self::EXPECTED))
    }

    fn from_object<'de, A: MapAccess<'de>>(_: &mut Decoder, _: A) -> Result<Self, A::Error> {
        Err(de::Error::invalid_type(Unexpected::Other("object or number"), &Self::EXPECTED))
    }
}

pub(super) struct Seed<'a, T>(&'a mut Decoder, PhantomData<T>);

impl<'a, T> Seed<'a, T> {
    pub(super) fn new(decoder: &'a mut Decoder) -> Self {
        Self(decoder, PhantomData)
    }
}

impl<'de, T: Decode> DeserializeSeed<'de> for Seed<'_, T> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<T, D::Error> {
        T::decode(self, input)
    }
}

impl<'de, T: Decode> Visitor<'de> for Seed<'_, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        T::from_null().ok_or_else(|| E::invalid_type(Unexpected::Unit, &self))
    }

    #[inline]
    fn visit_bool<E: de::Error>(self, value: bool) -> Result<T, E> {
        T::from_bool(self.0, value).ok_or_else(|| E::invalid_type(Unexpected::Bool(value), &T::EXPECTED))
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        T::from_number(value).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(value), &self))
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        T::from_text(self.0, text).map_err(E::custom)
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        T::from_list(self.0, list)
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_object(self.0, map)
    }
}

/// Reads a key with a function that knows the allowed ones.
pub(super) struct KeySeed<F>(pub(super) F, pub(super) &'static str);

impl<'de, K, F: FnOnce(&str) -> Option<K>> DeserializeSeed<'de> for KeySeed<F> {
    type Value = K;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<K, D::Error> {
        input.deserialize_str(self)
    }
}

impl<K, F: FnOnce(&str) -> Option<K>> Visitor<'_> for KeySeed<F> {
    type Value = K;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    #[inline]
    fn visit_str<E: de::Error>(self, key: &str) -> Result<K, E> {
        (self.0)(key).ok_or_else(|| E::custom(unknown_key(key, self.1)))
    }
}

#[cold]
fn unknown_key(key: &str, expected: &str) -> String {
    // With `arbitrary_precision`, serde_json presents a fraction as an object with this one key.
    if key == "$serde_json::private::Number" {
        return format!("expected {expected}, found a number");
    }
    format!("{} is not a field of {expected}", quoted(key))
}

#[cold]
pub(super) fn missing(key: &str) -> String {
    format!("the field `{key}` is missing")
}

#[cold]
pub(super) fn stray(key: &str) -> String {
    format!("the field `{key}` does not go with this tag and the other fields")
}

/// Defines the fields that some kind of object may have. Each gets a method that takes it or says that it
/// is missing. `read` gathers them and calls `build`, and refuses any field that `build` did not take.
macro_rules! record {
    ($record:ident { $($field:ident $key:literal: $ty:ty,)* }) => {
        struct $record {
            $($field: Option<$ty>,)*
        }

        impl $record {
            #[inline]
            fn read<'de, T: Decode, A: MapAccess<'de>>(
                decoder: &mut Decoder,
                mut map: A,
                build: impl FnOnce(&mut Self, &mut Decoder) -> Built<T>,
            ) -> Result<T, A::Error> {
                use $crate::json::decode::{KeySeed, stray};
                #[allow(non_camel_case_types)]
                enum Key { $($field,)* }
                let key = |key: &str| match key {
                    $($key => Some(Key::$field),)*
                    _ => None,
                };
                let mut record = Self { $($field: None,)* };
                while let Some(key) = map.next_key_seed(KeySeed(key, T::EXPECTED))? {
                    match key {
                        $(Key::$field => decoder.field(&mut map, $key, &mut record.$field)?,)*
                    }
                }
                let built = build(&mut record, decoder).map_err(serde::de::Error::custom)?;
                $(if record.$field.is_some() {
                    return Err(serde::de::Error::custom(stray($key)));
                })*
                Ok(built)
            }

            $(#[inline]
            #[allow(dead_code, reason = "optional fields are taken directly")]
            fn $field(&mut self) -> Built<$ty> {
                self.$field.take().ok_or_else(|| $crate::json::decode::missing($key))
            })*
        }
    };
}
pub(super) use record;

/// Defines the tags that some kind of object may have.
macro_rules! tags {
    ($tags:ident $expected:literal { $($tag:ident $text:literal,)* }) => {
        #[derive(Clone, Copy)]
        enum $tags { $($tag,)* }

        impl Decode for $tags {
            const EXPECTED: &str = "a tag";

            #[inline]
            fn from_text(_: &mut Decoder, text: &str) -> Built<Self> {
                match text {
                    $($text => Ok(Self::$tag),)*
                    _ => Err(format!("{} is not the tag of {}", $crate::error::quoted(text), $expected)),
                }
            }
        }
    };
}
pub(super) use tags;

/// Implements [`Decode`] for a node that is always an object with the fields of `$record`.
macro_rules! object {
    ($node:ty, $expected:literal, $record:ident, $build:expr) => {
        impl Decode for $node {
            const EXPECTED: &str = $expected;

            #[inline]
            fn from_object<'de, A: MapAccess<'de>>(decoder: &mut Decoder, map: A) -> Result<Self, A::Error> {
                $record::read(decoder, map, $build)
            }
        }
    };
}
pub(super) use object;

impl Decode for u32 {
    const EXPECTED: &str = "a whole number below 2^32";

    #[inline]
    fn decode<'de, D: Deserializer<'de>>(seed: Seed<'_, Self>, input: D) -> Result<Self, D::Error> {
        input.deserialize_u64(seed)
    }

    #[inline]
    fn from_number(value: u64) -> Option<Self> {
        value.try_into().ok()
    }
}

impl Decode for Symbol {
    const EXPECTED: &str = "a string";

    #[inline]
    fn from_text(decoder: &mut Decoder, text: &str) -> Built<Self> {
        Ok(decoder.names.intern(text))
    }
}

impl<T: Decode> Decode for Vec<T> {
    const EXPECTED: &str = "a list";

    fn from_list<'de, A: SeqAccess<'de>>(decoder: &mut Decoder, list: A) -> Result<Self, A::Error> {
        let mut all = Vec::new();
        decoder.elements(list, |element| {
            all.push(element);
            Ok(())
        })?;
        Ok(all)
    }
}
