//! An object that a source may write as its main field alone: `"Kelp Bank"` for `{"name": "Kelp Bank"}`.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::values::Text;

/// Null is the default, and a list is its first item.
#[derive(Default)]
pub struct TextOr<T>(T);

/// Names the field of a struct that bare text stands for.
macro_rules! main_field {
    ($name:ident.$field:ident) => {
        impl<'a> From<Text<'a>> for $name<'a> {
            fn from(text: Text<'a>) -> Self {
                let mut whole = Self::default();
                whole.$field = text;
                whole
            }
        }
    };
}

/// Writes a struct for an object within a record, whose keys are in the given case and may all be missing.
macro_rules! part {
    ($case:literal $name:ident { $($field:ident: $kind:ty),* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = $case, bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "an object")]
        pub struct $name<'a> {
            $(pub $field: $kind,)*
        }
    };
}
pub(super) use {main_field, part};

impl<T> Deref for TextOr<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<'de, T: Deserialize<'de> + From<Text<'de>> + Default> Deserialize<'de> for TextOr<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(TextOrVisitor(PhantomData)).map(Self)
    }
}

struct TextOrVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + From<Text<'de>> + Default> Visitor<'de> for TextOrVisitor<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("text or an object")
    }

    fn visit_unit<E>(self) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Text::deserialize(text.into_deserializer()).map(T::from)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        Text::deserialize(number.into_deserializer()).map(T::from)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        Text::deserialize(number.into_deserializer()).map(T::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let Some(TextOr(first)) = items.next_element()? else { return Ok(T::default()) };
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(first)
    }
}
