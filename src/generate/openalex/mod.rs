//! The corpus as OpenAlex's works, one to a line, with all that the classic tables have no room for.

mod abstracts;
mod addresses;
mod authorships;
mod countries;
mod ids;
mod keywords;
mod organisations;
mod registry;
#[cfg(test)]
mod tests;
mod work;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use rand::Rng as _;

use super::authors::{Author, Authors};
use super::fields::FIELDS;
use super::journals::{JournalKey, Journals};
use super::links::{Cited, Links};
use super::output::{Article, DOI_PREFIX, Output, Written};
use super::random::{Stream, pick};
use super::supplement::Supplement;
use super::titles::spell;
pub use authorships::Affiliations;
use authorships::Workplaces;
use ids::Id;
use keywords::Keywords;
use work::{Access, Biblio, Keyword, Location, Source, Topic, Work};

pub const WORKS_FILE: &str = "works.jsonl";
pub(super) const REGISTRY_FILE: &str = "synthetic-ror.json";

const BUFFER_BYTES: usize = 1 << 18;
/// One is drawn for each work.
const KEYWORD_COUNTS: [usize; 16] = [0, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 7];

pub(super) struct WorksFile {
    file: File,
    unwritten: Vec<u8>,
    seed: u64,
    workplaces: Workplaces,
    keywords: Keywords,
    links: Option<Links>,
    /// Only the demo has one.
    pub supplement: Option<Supplement>,
    used_journals: BTreeSet<JournalKey>,
    used_subfields: BTreeSet<u16>,
    written: Written,
}

impl WorksFile {
    /// Writes the registry of its organisations at once.
    pub fn create(
        folder: &Path,
        links: Option<Links>,
        articles: u64,
        affiliations: Affiliations,
        seed: u64,
    ) -> Result<Self> {
        let (workplaces, path) = (Workplaces::new(affiliations, seed), folder.join(REGISTRY_FILE));
        registry::write(&path, &workplaces.organisations.all)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let path = folder.join(WORKS_FILE);
        Ok(Self {
            file: File::create(&path).with_context(|| format!("cannot create {}", path.display()))?,
            unwritten: Vec::new(),
            seed,
            workplaces,
            keywords: Keywords::new(articles, seed),
            links,
            supplement: None,
            used_journals: BTreeSet::new(),
            used_subfields: BTreeSet::new(),
            written: Written::default(),
        })
    }

    /// Works to be merged with the tables, whose categories and links they would only repeat under other names.
    pub fn to_merge(folder: &Path, articles: u64, seed: u64) -> Result<Self> {
        let supplement = Some(Supplement::new(seed));
        Ok(Self { supplement, ..Self::create(folder, None, articles, Affiliations::usual(articles), seed)? })
    }

    pub fn finish(mut self) -> Result<Written> {
        self.file.write_all(&self.unwritten)?;
        let (journals, categories) = (self.used_journals.len() as u64, self.used_subfields.len() as u64);
        Ok(Written { journals, categories, ..self.written })
    }

    /// `None` if no links are drawn. They join DOIs, so an article that has none cites nothing.
    fn references(&mut self, article: &Article) -> Option<Vec<Id>> {
        let cited = self.links.as_mut().filter(|_| article.has_doi)?.next_references();
        let ids = cited.map(|cited| match cited {
            Cited::Article(number) => Id::new('W', number.into()),
            Cited::Outside(number) => Id::of_outside_work(number as u64),
        });
        Some(ids.collect())
    }
}

impl Output for WorksFile {
    fn add_article(&mut self, number: u64, article: &Article, authors: &Authors, journals: &Journals) -> Result<()> {
        let references = self.references(article);
        self.written.articles += 1;
        self.written.authorships += article.byline.len() as u64;
        self.written.links += references.as_ref().map_or(0, Vec::len) as u64;
        self.used_journals.extend(article.journal);
        self.used_subfields.insert(FIELDS[article.field].subfield.0);

        let rng = &mut Stream::Works.open(self.seed, number);
        // The documentation's example lacks nothing, and is nothing unusual.
        let is_example = number == 1;
        let in_proceedings = article.journal.is_some_and(|key| journals.get(key).is_proceedings);
        let kind = if in_proceedings || is_example { "article" } else { work::draw_kind(rng, article) };
        let is_full = ["article", "review"].contains(&kind);
        let count = if is_example { 4 } else { *pick(rng, &KEYWORD_COUNTS) };
        let terms = self.keywords.draw(rng, article, count);
        let keywords = terms.iter().zip(0u8..).map(|(term, place)| Keyword {
            display_name: spell(rng, term),
            score: f32::from(85 - 6 * place - rng.random_range(0..6)) / 100.0,
        });
        let keywords = keywords.collect();
        let is_in_english = is_example || rng.random_bool(0.93);
        let (year, month) = (article.year, rng.random_range(1..=12));
        let work = Work {
            id: Id::new('W', number),
            doi: article.has_doi.then(|| format!("https://doi.org/{DOI_PREFIX}/syn.{number}")),
            title: &article.title,
            display_name: &article.title,
            publication_year: year,
            publication_date: format!("{year}-{month:02}-{:02}", rng.random_range(1..=28)),
            language: if is_in_english {
                "en"
            } else {
                self.workplaces.country_of(&authors[article.byline[0]]).language
            },
            primary_location: Location { source: article.journal.map(|key| Source::of(key, journals.get(key))) },
            kind,
            type_crossref: if in_proceedings { "proceedings-article" } else { "journal-article" },
            open_access: Access::draw(rng, year),
            authorships: self.workplaces.byline(number, article, authors),
            cited_by_count: article.citations,
            biblio: Biblio::draw(rng, year, month),
            is_retracted: is_full && !is_example && rng.random_bool(0.002),
            primary_topic: self.supplement.is_none().then(|| Topic::of(article)),
            keywords,
            referenced_works_count: references.as_ref().map(Vec::len),
            referenced_works: references.unwrap_or_default(),
            abstract_inverted_index: (is_example || is_full && rng.random_bool(0.71))
                .then(|| abstracts::draw(rng, article, &terms)),
            is_synthetic: true,
        };
        if let Some(supplement) = &mut self.supplement {
            supplement.add_article(number, article, [&work.biblio.volume, &work.biblio.first_page], authors, journals);
        }
        serde_json::to_writer(&mut self.unwritten, &work)?;
        self.unwritten.push(b'\n');
        if self.unwritten.len() >= BUFFER_BYTES {
            self.file.write_all(&self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }

    fn add_author(&mut self, author: &mut Author) -> Result<()> {
        self.written.authors += u64::from(author.publications() > 0);
        Ok(())
    }
}
