//! What references call a node. Each spelling is kept with the articles that use it, so that it goes with the last.

use std::cmp::Reverse;
use std::fmt::Write;

use anyhow::Result;
use bytes::{Buf, BufMut};
use serde::{Deserialize, Serialize};

use crate::domain::matching::{Holder, Holding};
use crate::domain::reference::Parsed;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spelling {
    /// As definitions/cited_works.sql reads it, from a column of its own.
    #[serde(skip)]
    text: String,
    holder: Holder,
    keys: Vec<i64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Spelt {
    spelling: Spelling,
    /// In order.
    articles: Vec<i32>,
}

/// The commonest first, and then the fullest.
#[derive(Default, PartialEq)]
pub struct Spellings(Vec<Spelt>);

impl Spelling {
    pub fn of(parsed: &Parsed, holder: Holder, keys: Vec<i64>) -> Self {
        let label = parsed.label();
        let mut text = String::with_capacity(2 * label.len());
        parsed.year.inspect(|year| _ = write!(text, "{year}"));
        for field in [&parsed.author, &parsed.source, &label] {
            text.push('\t');
            if field.contains('\t') { text.push_str(&field.replace('\t', " ")) } else { text.push_str(field) }
        }
        Self { text, holder, keys }
    }

    /// One article's use of it for a node, as `sorted_spellings` reads it.
    pub fn pack(&self, node: i64, article: i32, out: &mut Vec<u8>) -> Result<()> {
        out.put_i64_le(node);
        out.put_i32_le(article);
        out.put_u32_le(0);
        let start = out.len();
        *out = postcard::to_extend(self, std::mem::take(out))?;
        out.extend_from_slice(self.text.as_bytes());
        let length = u32::try_from(out.len() - start)?;
        out[start - 4..start].copy_from_slice(&length.to_le_bytes());
        Ok(())
    }
}

/// Each once for its node, in order of node.
pub fn sorted_spellings(mut bytes: &[u8]) -> Result<Vec<(i64, Spelt)>> {
    let mut uses = Vec::new();
    while !bytes.is_empty() {
        let (node, article, length) = (bytes.get_i64_le(), bytes.get_i32_le(), bytes.get_u32_le() as usize);
        uses.push((node, &bytes[..length], article));
        bytes.advance(length);
    }
    uses.sort_unstable();
    uses.dedup();
    let spelt = |same: &[(i64, &[u8], i32)]| {
        let (spelling, text) = postcard::take_from_bytes(same[0].1)?;
        let spelling = Spelling { text: str::from_utf8(text)?.to_owned(), ..spelling };
        Ok((same[0].0, Spelt { spelling, articles: same.iter().map(|one| one.2).collect() }))
    };
    uses.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(spelt).collect()
}

impl Spellings {
    /// From the columns `spellings` and `spelt_by`.
    pub fn unpack(texts: Option<Vec<String>>, packed: Option<&[u8]>) -> Result<Self> {
        let Some((texts, packed)) = texts.zip(packed) else { return Ok(Self::default()) };
        let mut all: Vec<Spelt> = postcard::from_bytes(packed)?;
        all.iter_mut().zip(texts).for_each(|(spelt, text)| spelt.spelling.text = text);
        Ok(Self(all))
    }

    pub fn pack(&self) -> Result<Option<(Vec<&str>, Vec<u8>)>> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let texts = self.0.iter().map(|spelt| spelt.spelling.text.as_str()).collect();
        Ok(Some((texts, postcard::to_extend(&self.0, Vec::with_capacity(64))?)))
    }

    /// The articles that a load mentions use only the spellings that it gives.
    pub fn updated(&self, is_mentioned: impl Fn(i32) -> bool, mut all: Vec<Spelt>) -> Self {
        for Spelt { spelling, articles } in &self.0 {
            let articles: Vec<i32> = articles.iter().copied().filter(|&article| !is_mentioned(article)).collect();
            all.extend((!articles.is_empty()).then(|| Spelt { spelling: spelling.clone(), articles }));
        }
        all.sort_unstable_by(|a, b| a.spelling.cmp(&b.spelling));
        all.dedup_by(|later, first| {
            let is_same = later.spelling == first.spelling;
            if is_same {
                first.articles.append(&mut later.articles);
                first.articles.sort();
            }
            is_same
        });
        all.sort_by_key(|spelt| Reverse((spelt.articles.len(), spelt.spelling.text.len())));
        Self(all)
    }

    /// Each once, in order.
    pub fn holdings(&self) -> Vec<Holding> {
        let mut all = Vec::new();
        for Spelt { spelling: Spelling { holder, keys, .. }, .. } in &self.0 {
            all.extend(keys.iter().map(|&key| Holding { key, holder: *holder }));
        }
        all.sort_unstable();
        all.dedup();
        all
    }
}
