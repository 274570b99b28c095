//! Makes `Author`s of the figures in a scope, and of what no scope changes.

use sqlx::{FromRow, Row};

use crate::domain::article::JournalName;
use crate::domain::author::{BestYear, CScoreParts, TopJournal};
use crate::domain::identity::Identified;
use crate::domain::scope::CitationBasis;
use crate::figures::{Author, Baseline, Best, Collection, Highlights, Metric, RankTables, Rankings, Scores};
use crate::store::Snapshot;
use crate::store::statement::Statement;

pub struct ScopedAuthors {
    collection: Collection,
    ranked: Option<(Rankings, RankTables)>,
    as_of: i32,
    citation_basis: CitationBasis,
}

impl ScopedAuthors {
    /// Only the authors to be `shown` can be asked for.
    pub fn new(
        collection: Collection,
        rankings: Option<Rankings>,
        shown: &[i32],
        as_of: i32,
        citation_basis: CitationBasis,
    ) -> Self {
        let rank_tables = rankings.as_ref().map(|rankings| rankings.rank_tables(shown));
        Self { collection, ranked: rankings.zip(rank_tables), as_of, citation_basis }
    }

    pub fn rank(&self, author: i32, by: Metric) -> Option<i64> {
        let (rankings, rank_tables) = self.ranked.as_ref()?;
        rankings.rank(author, by, rank_tables)
    }

    pub async fn authors(&self, snapshot: &mut Snapshot, keys: &[i32]) -> sqlx::Result<Vec<Author>> {
        let mut authors: Vec<Author> = keys.iter().map(|&key| self.nameless(key)).collect();
        let journals: Vec<&mut JournalName> = authors
            .iter_mut()
            .filter_map(|author| author.top_journal.as_mut())
            .flat_map(|top| std::iter::once(&mut top.journal).chain(&mut top.tied_with))
            .collect();
        let ids: Vec<&str> = journals.iter().map(|journal| journal.id.as_str()).collect();
        let statement = Statement::new(include_str!("names.sql")).bind("authors", keys).bind("journals", ids);
        let rows = snapshot.rows(statement).await?;
        let titles: Vec<String> = rows.first().map(|row| row.try_get("titles")).transpose()?.unwrap_or_default();
        journals.into_iter().zip(titles).for_each(|(journal, title)| journal.title = title);

        let named = authors.into_iter().zip(&rows).map(|(author, row)| {
            let Identified { orcid, name_variants, identity } = Identified::from_row(row)?;
            let inferred_gender = row.try_get("inferred_gender")?;
            let (id, name) = (row.try_get("id")?, row.try_get("name")?);
            Ok(Author { id, name, orcid, name_variants, identity, inferred_gender, ..author })
        });
        named.collect()
    }

    fn nameless(&self, key: i32) -> Author {
        let (as_of, citation_basis) = (self.as_of, self.citation_basis);
        let Some(career) = self.collection.career(key) else {
            return Author { m_index: Some(0.0), as_of, citation_basis, ..Author::default() };
        };
        let (scores, highlights) = (Scores::of(career), Highlights::of(career));
        let baseline = self.ranked.as_ref().map_or(Baseline { as_of, peaks: None }, |(rankings, _)| rankings.baseline);
        let figures = Author::with_figures(&scores, &baseline, |by| self.rank(key, by));
        let Scores { hm_index, single_citations, first_citations, first_last_citations, .. } = scores;
        let parts = CScoreParts { hm_index, single_citations, first_citations, first_last_citations };
        let best_year = |best: Best<i32>| BestYear::new(best.tied, best.publications, best.citations);
        let untitled = |id: &str| JournalName { id: id.to_owned(), title: String::new() };
        Author {
            c_score_parts: figures.c_score.and(Some(parts)),
            citation_basis,
            as_of,
            coauthors: highlights.coauthors.len() as i32,
            median_coauthors: highlights.median_coauthors,
            top_journal: highlights.top_journals.map(|best| {
                TopJournal::new(best.tied.into_iter().map(untitled).collect(), best.publications, scores.publications)
            }),
            most_productive_year: highlights.productive_years.map(best_year),
            most_influential_year: highlights.influential_years.map(best_year),
            ..figures
        }
    }
}
