//! Rebuilds an abstract from OpenAlex's map of words to positions.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use crate::domain::limits::FIELD;
use crate::sources::formats::json::values::{List, Text};

#[derive(Default)]
pub struct Summary(pub String);

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(InvertedIndex { is_inner: false })
    }
}

#[derive(Clone, Copy)]
struct InvertedIndex {
    /// A string nested in another is not parsed again, since that would reset serde's limit on nesting.
    is_inner: bool,
}

impl<'de> DeserializeSeed<'de> for InvertedIndex {
    type Value = Summary;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Summary, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for InvertedIndex {
    type Value = Summary;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("words with their positions")
    }

    fn visit_unit<E>(self) -> Result<Summary, E> {
        Ok(Summary::default())
    }

    /// Tables keep the map as JSON in a string.
    fn visit_str<E: Error>(self, text: &str) -> Result<Summary, E> {
        if text.starts_with('{') && !self.is_inner {
            serde_json::Deserializer::from_str(text).deserialize_any(Self { is_inner: true }).map_err(E::custom)
        } else {
            Ok(Summary(text.to_owned()))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Summary, A::Error> {
        let (mut words, mut positions, mut wrapped) = (Vec::new(), Vec::new(), None);
        while let Some(word) = entries.next_key::<Text>()? {
            match &*word {
                // Early snapshots wrap the map in these two.
                "IndexLength" => drop(entries.next_value::<IgnoredAny>()?),
                "InvertedIndex" => wrapped = Some(entries.next_value_seed(Self { is_inner: true })?),
                _ => {
                    positions
                        .extend(entries.next_value::<List<i64>>()?.iter().map(|&position| (position, words.len())));
                    words.push(word);
                }
            }
        }
        positions.sort_unstable();
        let in_order: Vec<&str> = positions.into_iter().map(|(_, word)| &*words[word]).collect();
        // One long word may have a great many positions.
        let length = in_order.iter().map(|word| word.len()).sum();
        FIELD.check("the abstract", length).map_err(A::Error::custom)?;
        Ok(wrapped.unwrap_or_else(|| Summary(in_order.join(" "))))
    }
}
