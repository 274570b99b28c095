//! `citations.csv`: who cites whom, drawn once every article is known.

mod incoming;
mod lists;
mod outgoing;
#[cfg(test)]
mod tests;
mod works;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use rand::SeedableRng;

use super::random::Rng;
use super::tables::DOI_PREFIX;
use incoming::{LINKS_PER_SPECIAL, Link};
use outgoing::Outgoing;
pub(super) use works::Works;

/// The tables draw from stream 0, so links leave them as they are.
const STREAM: u64 = 1;

/// Writes exactly `count` distinct links, grouped by citing work.
pub(super) fn write(path: &Path, works: &Works, count: u64, seed: u64) -> io::Result<()> {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(STREAM);
    let by_year = works.by_year();
    let mut incoming = incoming::draw(&mut rng, works, &by_year, count - count / LINKS_PER_SPECIAL);
    incoming.sort_unstable();
    // Works outside the collection have no count to keep to, so they take up whatever is left.
    let mut outgoing = Outgoing::new(count - incoming.len() as u64, works.len());

    let mut file = BufWriter::with_capacity(1 << 16, File::create(path)?);
    writeln!(file, "citing,cited,creation")?;
    let mut unwritten = incoming.as_slice();
    for citing in 0..works.len() + by_year.outside_citers() {
        let (doi, year) = match citing.checked_sub(works.len()) {
            None => (format!("{DOI_PREFIX}/syn.{}", works[citing].number), works[citing].year),
            Some(outsider) => (format!("{DOI_PREFIX}/citing.{}", outsider + 1), works[by_year.peer_of(outsider)].year),
        };
        let (start, end) = (format!("{doi},{DOI_PREFIX}/"), format!(",{year}\n"));
        let own = unwritten.iter().take_while(|link| link.citing == citing).count();
        for &Link { cited, .. } in &unwritten[..own] {
            write!(file, "{start}syn.{}{end}", works[cited].number)?;
        }
        unwritten = &unwritten[own..];
        if citing < works.len() {
            for number in outgoing.next_references(&mut rng) {
                write!(file, "{start}cited.{number}{end}")?;
            }
        }
    }
    file.flush()
}
