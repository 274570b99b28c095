//! A citation from one work to another, either of which may be known by an identifier alone.

use sha2::{Digest, Sha256};

use super::identifier;
use super::limits::ID;
use super::work::Identifier;

pub struct Link<'a> {
    pub citing: &'a End,
    pub cited: &'a End,
    /// That of the citing work.
    pub year: Option<i32>,
    /// The source says that the two share an author.
    pub is_self_citation: bool,
}

/// The keys of the citing and the cited end, the year, and whether it is said to be a self-citation.
pub type KeyedLink = (i64, i64, Option<i32>, bool);

/// What a source calls one end of a link.
#[derive(Debug, Clone, PartialEq)]
pub struct End {
    /// Each as `scheme:value` on a line of its own, the best first.
    pub names: String,
    pub key: i64,
}

impl End {
    pub fn named(names: String) -> Self {
        Self { key: key_of(&names), names }
    }

    pub fn of(identifiers: &[Identifier]) -> Option<Self> {
        let mut all: Vec<Identifier> = identifiers.iter().filter_map(Identifier::preprint).collect();
        all.extend_from_slice(identifiers);
        all.sort_by_key(|one| one.0);
        all.dedup();
        let names: Vec<String> = all.iter().map(Identifier::to_string).collect();
        (!names.is_empty()).then(|| Self::named(names.join("\n")))
    }

    /// From one identifier, or several with spaces between. Only a DOI may lack its prefix.
    pub fn read(text: &str) -> Option<Self> {
        // Nearly every cell of a file of millions is a bare DOI.
        let is_plain =
            text.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic() & !matches!(byte, b';' | b',' | b'|'));
        if is_plain && text.len() <= ID.most && identifier::starts_a_doi(text) && !text.starts_with("10.48550/") {
            let mut name = ["doi:", text].concat();
            name.make_ascii_lowercase();
            return Some(Self::named(name));
        }
        Self::of(&text.split_whitespace().filter_map(Identifier::of_work).collect::<Vec<_>>())
    }
}

/// A name's 63-bit hash, always negative. It is stored, and definitions/node_key.sql computes the same.
pub fn key_of(name: &str) -> i64 {
    i64::from_be_bytes(*Sha256::digest(name).first_chunk().expect("a digest has 32 bytes")) | i64::MIN
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_doi_is_one_end() {
        for text in
            ["10.5555/AB.1", "doi:10.5555/ab.1", "https://doi.org/10.5555%2FAb.1", "omid:br/061 DOI:10.5555/ab.1"]
        {
            assert_eq!(End::read(text), Some(End::named("doi:10.5555/ab.1".to_owned())), "{text}");
        }
    }

    #[test]
    fn the_best_name_comes_first() {
        assert_eq!(End::read("pmid:7 omid:br/061 doi:10.5555/a").unwrap().names, "doi:10.5555/a\npmid:7");
        assert_eq!(
            End::read("10.48550/arXiv.0704.0001").unwrap().names,
            "doi:10.48550/arxiv.0704.0001\narxiv:0704.0001"
        );
        assert_eq!(End::read("omid:br/061"), None);
    }
}
