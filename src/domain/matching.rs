//! Which work a reference means, by the keys that its text shares with articles and with other references.
//!
//! What a key says depends only on who holds it, so the order of loads makes no difference.

use bytes::{Buf, BufMut};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::link::{End, key_of};
use super::reference::Parsed;
use super::work::{Identifier, Scheme};

/// The kinds of key, surest first. Their places are stored.
const KINDS: [&str; 4] = ["page", "title", "source", "text"];
/// A hashed key ends with its kind, which SQL reads too.
const KIND_BITS: i64 = 7;
const ARTICLE: u8 = 0;
const UNIDENTIFIED: u8 = 128;

/// The word for a stored kind of key, or for none.
pub fn matched_by(kind: Option<i32>) -> &'static str {
    kind.map_or("identifier", |kind| KINDS[kind as usize])
}

/// Always negative, and surest first.
pub fn hashed_keys(parsed: &Parsed) -> Vec<i64> {
    let hashed = |key: &String| {
        let kind = KINDS.iter().position(|kind| key.starts_with(kind)).expect("a key starts with its kind");
        xxh3_64(key.as_bytes()) as i64 & !KIND_BITS | kind as i64 | i64::MIN
    };
    parsed.keys().iter().map(hashed).collect()
}

/// An article, or a work as references name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Holder {
    /// How well it is named, the best lowest: as an article, by each scheme, and by each kind of key.
    rank: u8,
    /// An article's key, or that of the best name.
    name: i64,
    /// A bit for each scheme in which it has an identifier.
    schemes: u16,
}

impl Holder {
    pub fn article(key: i32, identifiers: &[Identifier]) -> Self {
        Self { rank: ARTICLE, name: key.into(), schemes: schemes(identifiers) }
    }

    /// `end` is that of the identifiers.
    pub fn identified(end: &End, identifiers: &[Identifier]) -> Self {
        let name = end.names.split_once('\n').map_or(end.key, |(best, _)| key_of(best));
        let best = identifiers.iter().map(|one| one.0 as u8).min().unwrap_or_default();
        Self { rank: ARTICLE + 1 + best, name, schemes: schemes(identifiers) }
    }

    pub fn unidentified(surest_key: i64) -> Self {
        Self { rank: UNIDENTIFIED + (surest_key & KIND_BITS) as u8, name: surest_key, schemes: 0 }
    }
}

/// That a work has a key. They sort by key, and then the best named first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding {
    pub key: i64,
    pub holder: Holder,
}

impl Holding {
    pub const BYTES: usize = 19;

    pub fn packed(&self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        let mut rest = &mut bytes[..];
        rest.put_i64_le(self.key);
        rest.put_u8(self.holder.rank);
        rest.put_i64_le(self.holder.name);
        rest.put_u16_le(self.holder.schemes);
        bytes
    }

    pub fn unpack(packed: &[u8]) -> impl Iterator<Item = Self> {
        packed.chunks_exact(Self::BYTES).map(|mut bytes| Self {
            key: bytes.get_i64_le(),
            holder: Holder { rank: bytes.get_u8(), name: bytes.get_i64_le(), schemes: bytes.get_u16_le() },
        })
    }
}

/// A work may well be on two pages of the web.
fn schemes(identifiers: &[Identifier]) -> u16 {
    identifiers.iter().filter(|one| one.0 != Scheme::Url).fold(0, |all, one| all | 1 << one.0 as u16)
}

/// What one key says of its holders, which are in order: each name with the work that it is, or with `None` if the key
/// is ambiguous for it.
pub fn matches(holders: impl Iterator<Item = Holder>) -> Vec<(i64, Option<i64>)> {
    let mut holders: Vec<Holder> = holders.collect();
    holders.dedup_by(|later, first| {
        let is_same = later.name == first.name;
        first.schemes |= if is_same { later.schemes } else { 0 };
        is_same
    });
    let mut ranks = holders.chunk_by(|a, b| a.rank == b.rank);
    let best = ranks.next().unwrap_or_default();
    let verdict = |one: &Holder, equals: &[Holder]| match best {
        // Had they the same identifier in that scheme, it would have joined them.
        _ if best.iter().all(|work| work.schemes & one.schemes != 0) => None,
        // Two DOIs are two works, but two texts may be two spellings.
        [work] if equals.len() == 1 || one.rank >= UNIDENTIFIED => Some((one.name, Some(work.name))),
        _ => Some((one.name, None)),
    };
    ranks.flat_map(|equals| equals.iter().filter_map(|one| verdict(one, equals))).collect()
}
