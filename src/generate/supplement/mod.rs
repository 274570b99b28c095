//! What neither the tables nor OpenAlex's works can hold, and maps need: authors' keywords and the text of references.
//!
//! Only the demo has it, and only for its largest fields, as if they had been looked up in a second database.

mod citations;
mod keywords;
mod literature;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rand::Rng as _;

use super::authors::Authors;
use super::journals::Journals;
use super::output::{Article, DOI_PREFIX};
use super::random::Stream;
use citations::{Citation, Style};
use literature::Literature;

pub(super) const SUPPLEMENT_FILE: &str = "references.csv";
const COVERED_FIELDS: usize = 2;

pub(super) struct Supplement {
    seed: u64,
    literature: Literature,
    /// By the article's number.
    rows: BTreeMap<u32, Row>,
    citations: BTreeMap<u32, Citation>,
}

struct Row {
    title: String,
    year: u16,
    keywords: Vec<String>,
    style: Style,
    references: Vec<String>,
}

impl Supplement {
    pub fn new(seed: u64) -> Self {
        Self { seed, literature: Literature::new(seed), rows: BTreeMap::new(), citations: BTreeMap::new() }
    }

    /// `place` is the article's volume and first page.
    pub fn add_article(
        &mut self,
        number: u64,
        article: &Article,
        place: [&str; 2],
        authors: &Authors,
        journals: &Journals,
    ) {
        if !article.has_doi {
            return;
        }
        let (name, [volume, page]) = (&authors[article.byline[0]].name, place.map(str::to_owned));
        let citation = Citation {
            family: name.last.clone(),
            initial: char::from(name.first.as_bytes()[0]),
            year: article.year,
            title: article.title.clone(),
            journal: article.journal.map(|key| (journals.get(key).title.clone(), volume, page)),
            doi: Some(format!("{DOI_PREFIX}/syn.{number}")),
        };
        self.citations.insert(number as u32, citation);
        if article.field < COVERED_FIELDS {
            let rng = &mut Stream::Supplement.open(self.seed, number);
            let subject = article.subject();
            let style = if rng.random_bool(0.7) { Style::Wos } else { Style::Scopus };
            let cited = self.literature.draw(rng, subject, article.year);
            let references = cited.into_iter().map(|work| work.written(rng, style)).collect();
            let keywords = keywords::draw(rng, subject, article.year);
            self.rows.insert(
                number as u32,
                Row { title: article.title.clone(), year: article.year, keywords, style, references },
            );
        }
    }

    /// Words a link between two articles as a reference.
    pub fn add_link(&mut self, citing: u32, cited: u32) {
        if let (Some(row), Some(work)) = (self.rows.get_mut(&citing), self.citations.get(&cited)) {
            let rng = &mut Stream::References.open(self.seed, u64::from(citing) << 24 | u64::from(cited));
            row.references.push(work.written(rng, row.style));
        }
    }

    /// As a table of bibliometrix's, which is trusted less than the works that it merges with.
    pub fn write(self, path: &Path) -> Result<()> {
        let mut table = csv::Writer::from_path(path)?;
        table.write_record(["DI", "TI", "SO", "PY", "DE", "CR"])?;
        for (number, Row { title, year, keywords, mut references, .. }) in self.rows {
            references.sort_unstable();
            let doi = format!("{DOI_PREFIX}/syn.{number}");
            table.write_record([&doi, &title, "", &year.to_string(), &keywords.join("; "), &references.join("; ")])?;
        }
        Ok(table.flush()?)
    }
}
