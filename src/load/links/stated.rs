//! The links that an article's own records state, parsed and hashed on any thread.

use anyhow::Result;

use super::spellings::Spelling;
use crate::domain::link::End;
use crate::domain::matching::{Holder, Holding, hashed_keys};
use crate::domain::reference::Parsed;
use crate::domain::work::Work;

#[derive(Default)]
pub struct Stated {
    pub article: i32,
    pub cites: Vec<End>,
    /// The nodes of its references that have no identifier.
    pub unidentified: Vec<i64>,
    pub cited_by: Vec<End>,
    /// Those by which references find the article itself, packed.
    pub own_keys: Vec<u8>,
    packed_spellings: Vec<u8>,
    /// The node of each of those, and its length.
    spelt: Vec<(i64, usize)>,
}

impl Stated {
    pub fn by(article: i32, work: &Work) -> Result<Self> {
        let cited_by = work.cited_by.chunks(1).filter_map(End::of).collect();
        let mut stated = Self { article, cited_by, ..Self::default() };
        let holder = Holder::article(article, &work.identifiers);
        for key in hashed_keys(&Parsed::of_work(work)) {
            stated.own_keys.extend(Holding { key, holder }.packed());
        }
        for reference in &work.references {
            let (end, parsed) = (End::of(&reference.identifiers), reference.parse());
            let keys = hashed_keys(&parsed);
            if let Some(&surest) = keys.first() {
                let (node, holder) = match &end {
                    Some(end) => (end.key, Holder::identified(end, &reference.identifiers)),
                    None => (surest, Holder::unidentified(surest)),
                };
                stated.unidentified.extend(end.is_none().then_some(node));
                let start = stated.packed_spellings.len();
                Spelling::of(&parsed, holder, keys).pack(node, article, &mut stated.packed_spellings)?;
                stated.spelt.push((node, stated.packed_spellings.len() - start));
            }
            stated.cites.extend(end);
        }
        Ok(stated)
    }

    /// Each packed, with its node.
    pub fn spellings(&self) -> impl Iterator<Item = (i64, &[u8])> {
        let mut rest = &self.packed_spellings[..];
        self.spelt.iter().map(move |&(node, length)| (node, rest.split_off(..length).unwrap_or_default()))
    }
}
