//! Who cites whom, drawn once every article is known.

mod incoming;
mod lists;
mod outgoing;
mod peers;
#[cfg(test)]
mod tests;
mod works;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::iter::Peekable;
use std::path::Path;
use std::vec;

use super::output::DOI_PREFIX;
use super::random::{Rng, Stream};
use incoming::{LINKS_PER_SPECIAL, Link};
use outgoing::Outgoing;
use peers::Peers;
use works::ByYear;
pub(super) use works::Works;

/// Each with the number in its DOI.
pub(super) enum Cited {
    Article(u32),
    Outside(usize),
}

/// Distinct links, grouped by citing work: first the articles that have a DOI, then the works outside the collection.
pub(super) struct Links {
    works: Works,
    by_year: ByYear,
    rng: Rng,
    incoming: Peekable<vec::IntoIter<Link>>,
    outgoing: Outgoing,
    next_citer: u32,
}

impl Links {
    /// Exactly `count` of them.
    pub fn draw(works: Works, count: u64, seed: u64) -> Self {
        Self::draw_among(None, works, count, seed)
    }

    /// As `draw`, but a work is mostly cited by those on its subject.
    pub fn draw_by_subject(works: Works, count: u64, seed: u64) -> Self {
        Self::draw_among(Some(&Peers::of(&works)), works, count, seed)
    }

    fn draw_among(peers: Option<&Peers>, works: Works, count: u64, seed: u64) -> Self {
        let mut rng = Stream::Links.open(seed, 0);
        let by_year = works.by_year();
        let mut incoming = incoming::draw(&mut rng, &works, &by_year, count - count / LINKS_PER_SPECIAL, peers);
        incoming.sort_unstable();
        // Works outside the collection have no count to keep to, so they take up whatever is left.
        let outgoing = Outgoing::new(count - incoming.len() as u64, works.len());
        Self { works, by_year, rng, incoming: incoming.into_iter().peekable(), outgoing, next_citer: 0 }
    }

    /// What the next citing work refers to.
    pub fn next_references(&mut self) -> impl Iterator<Item = Cited> {
        let Self { works, rng, incoming, outgoing, next_citer, .. } = self;
        let citing = std::mem::replace(next_citer, *next_citer + 1);
        let outside = (citing < works.len()).then(|| outgoing.next_references(rng)).into_iter().flatten();
        let inside = std::iter::from_fn(move || incoming.next_if(|link| link.citing == citing));
        inside.map(|link| Cited::Article(works[link.cited].number)).chain(outside.map(Cited::Outside))
    }

    /// `on_link` gets the numbers of the citing and the cited article, for each link within the collection.
    pub fn write_csv(mut self, path: &Path, mut on_link: impl FnMut(u32, u32)) -> io::Result<()> {
        let mut file = BufWriter::with_capacity(1 << 16, File::create(path)?);
        writeln!(file, "citing,cited,creation")?;
        for citing in 0..self.works.len() + self.by_year.outside_citers() {
            let Self { works, by_year, .. } = &self;
            let (name, year) = match citing.checked_sub(works.len()) {
                None => (format!("syn.{}", works[citing].number), works[citing].year),
                Some(outsider) => (format!("citing.{}", outsider + 1), works[by_year.peer_of(outsider)].year),
            };
            let (start, end) = (format!("{DOI_PREFIX}/{name},{DOI_PREFIX}/"), format!(",{year}\n"));
            let article = (citing < works.len()).then(|| works[citing].number);
            for cited in self.next_references() {
                if let (Some(citing), &Cited::Article(cited)) = (article, &cited) {
                    on_link(citing, cited);
                }
                match cited {
                    Cited::Article(number) => write!(file, "{start}syn.{number}{end}")?,
                    Cited::Outside(number) => write!(file, "{start}cited.{number}{end}")?,
                }
            }
        }
        file.flush()
    }
}
