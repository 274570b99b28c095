//! `author.csv`. Ranks are known only at the end, so rows wait in a draft file rather than in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use csv::{Reader, StringRecord};

use super::authors::Author;
use super::csv_file::{Table, create_table};

const DRAFT_FILE: &str = "author.unranked.tmp";
const DRAFT_COLUMNS: &str = "author_id,last_name,first_name,middle_name,gender,\
    total_pubs,total_cites,avg_cites,med_coauthors,n_unique_coauthors,hindex";
const RANK_COLUMNS: &str = "rank_total_pubs,rank_total_cites,rank_avg_cites,rank_hindex";
const TOTAL_PUBS: usize = 5;
const TOTAL_CITES: usize = 6;
const HINDEX: usize = 10;

pub(super) struct AuthorTable {
    folder: PathBuf,
    draft: Table,
    /// For each rank column, how many authors have each score.
    tallies: [BTreeMap<u64, u64>; 4],
}

impl AuthorTable {
    pub fn create(folder: &Path) -> Result<Self> {
        let draft = create_table(folder, DRAFT_FILE, DRAFT_COLUMNS)?;
        Ok(Self { folder: folder.to_owned(), draft, tallies: Default::default() })
    }

    /// Leaves out an author who has no article.
    pub fn add(&mut self, author: &mut Author) -> Result<()> {
        let Some(figures) = author.figures() else { return Ok(()) };
        let name = &author.name;
        let scores = scores(figures.publications, figures.citations, figures.h_index);
        for (tally, score) in self.tallies.iter_mut().zip(scores) {
            *tally.entry(score).or_default() += 1;
        }
        let gender = "";
        Ok(self.draft.serialize((
            (&name.id, &name.last, &name.first, &name.middle, gender),
            (figures.publications, figures.citations, average(figures.citations, figures.publications)),
            (figures.median_coauthors, figures.coauthors, figures.h_index),
        ))?)
    }

    /// Returns the number of authors.
    pub fn finish(self) -> Result<u64> {
        let Self { folder, mut draft, tallies } = self;
        draft.flush()?;
        drop(draft);
        let rankings = tallies.map(rank_by_score);

        let mut table = create_table(&folder, "author.csv", &format!("{DRAFT_COLUMNS},{RANK_COLUMNS}"))?;
        let mut draft = Reader::from_path(folder.join(DRAFT_FILE))?;
        let mut row = StringRecord::new();
        let mut authors = 0;
        while draft.read_record(&mut row)? {
            let scores = scores(row[TOTAL_PUBS].parse()?, row[TOTAL_CITES].parse()?, row[HINDEX].parse()?);
            let ranks: [u64; 4] = std::array::from_fn(|column| rankings[column][&scores[column]]);
            row.iter().try_for_each(|cell| table.write_field(cell))?;
            table.serialize(ranks)?;
            authors += 1;
        }
        table.flush()?;
        drop(draft);
        fs::remove_file(folder.join(DRAFT_FILE))?;
        Ok(authors)
    }
}

fn average(citations: u64, publications: u64) -> f64 {
    citations as f64 / publications as f64
}

/// In the order of the rank columns. The bits of non-negative floats sort as their values do.
fn scores(publications: u64, citations: u64, h_index: u64) -> [u64; 4] {
    [publications, citations, average(citations, publications).to_bits(), h_index]
}

fn rank_by_score(mut tally: BTreeMap<u64, u64>) -> BTreeMap<u64, u64> {
    let mut rank = 1;
    for entry in tally.values_mut().rev() {
        rank += std::mem::replace(entry, rank);
    }
    tally
}
