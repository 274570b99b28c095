//! Writes the classic tables row by row.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::author_table::AuthorTable;
use super::authors::{Author, Authors};
use super::csv_file::{Table, create_table};
use super::journals::{JournalKey, Journals};
use super::output::{Article, DOI_PREFIX, Output, Written};

pub(super) struct Tables {
    folder: PathBuf,
    articles: Table,
    authorships: Table,
    article_categories: Table,
    authors: AuthorTable,
    used_journals: BTreeSet<JournalKey>,
    used_categories: BTreeSet<&'static str>,
    written: Written,
}

impl Tables {
    pub fn create(folder: &Path) -> Result<Self> {
        let article_columns = "article_id,title,doi,n_authors,journal_issn,type,n_cites,year";
        Ok(Self {
            folder: folder.to_owned(),
            articles: create_table(folder, "article.csv", article_columns)?,
            authorships: create_table(folder, "authorship.csv", "article_id,author_id,position")?,
            article_categories: create_table(folder, "article_category.csv", "article_id,category_id")?,
            authors: AuthorTable::create(folder)?,
            used_journals: BTreeSet::new(),
            used_categories: BTreeSet::new(),
            written: Written::default(),
        })
    }

    pub fn finish(mut self, journals: &Journals) -> Result<Written> {
        let mut journal_table = create_table(&self.folder, "journal.csv", "journal_issn,journal_title,snip_latest")?;
        for journal in self.used_journals.iter().map(|&key| journals.get(key)) {
            journal_table.serialize((&journal.issn, &journal.title, journal.snip))?;
        }
        let mut category_table = create_table(&self.folder, "category.csv", "category_id,superdom,subdom")?;
        for &category in &self.used_categories {
            let (domain, subdomain) = category.split_once('.').unwrap_or((category, ""));
            category_table.write_record([category, domain, subdomain])?;
        }
        // Dropping a table would flush it too, but would hide a full disk.
        for table in [&mut self.articles, &mut self.authorships, &mut self.article_categories] {
            table.flush()?;
        }
        journal_table.flush()?;
        category_table.flush()?;
        Ok(Written {
            authors: self.authors.finish()?,
            journals: self.used_journals.len() as u64,
            categories: self.used_categories.len() as u64,
            ..self.written
        })
    }
}

impl Output for Tables {
    fn add_article(&mut self, number: u64, article: &Article, authors: &Authors, journals: &Journals) -> Result<()> {
        let Article { title, has_doi, byline, journal, categories, citations, year, .. } = article;
        self.written.articles += 1;
        self.written.authorships += byline.len() as u64;
        self.used_journals.extend(journal);
        self.used_categories.extend(categories);

        let id = format!("syn.{number}");
        let doi = has_doi.then(|| format!("{DOI_PREFIX}/{id}"));
        let journal = journal.map(|key| journals.get(key));
        let issn = journal.map(|journal| &journal.issn);
        let in_proceedings = journal.is_some_and(|journal| journal.is_proceedings);
        let kind = if in_proceedings { "proceedings-article" } else { "journal-article" };
        self.articles.serialize((&id, title, doi, byline.len(), issn, kind, citations, year))?;
        for (&author, position) in byline.iter().zip(1u32..) {
            self.authorships.serialize((&id, &authors[author].name.id, position))?;
        }
        for category in categories {
            self.article_categories.write_record([id.as_str(), category])?;
        }
        Ok(())
    }

    fn add_author(&mut self, author: &mut Author) -> Result<()> {
        self.authors.add(author)
    }
}
