//! Authors in a scope: their figures come from the columns, and what no scope changes from PostgreSQL.

use std::ops::Range;
use std::sync::Arc;

use futures_util::stream;
use rayon::prelude::*;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::authors::{Cutoff, RankedAuthor};
use super::computed::{DOWNLOAD_BATCH, range_after};
use super::download::Download;
use super::kept::{Kept, Leaders, Window};
use super::listing::{Listed, Page, Position};
use super::ranking::Ranking;
use super::selection::{BYTES_FOR_A_UNIT, Selection};
use crate::domain::Versioned;
use crate::domain::author::CScoreParts;
use crate::domain::identity::Identified;
use crate::domain::unit::UnitKind;
use crate::figures::{Author, Best, Career, Coauthors, Context, Highlights, Metric, Population, RankTables, Scores};
use crate::network::ego::Neighbourhood;
use crate::store::lane::aside;
use crate::store::statement::{Effort, Statement};
use crate::store::tasks::on_thread;
use crate::store::{Reader, required};

/// Ranking this many by every metric costs little more than ranking a page of them.
const WINDOW: usize = 500;
/// Their value of each metric, and a count for each distinct one.
const BYTES_FOR_A_RANKED_AUTHOR: usize = 6 * BYTES_FOR_A_UNIT;

/// An author with nothing in scope has zeros and no ranks. Only `ranked` needs anyone else's figures.
pub async fn profiles(
    selection: &Selection,
    keys: Vec<u32>,
    as_of: i32,
    ranked: bool,
) -> sqlx::Result<Versioned<Vec<Author>>> {
    let names = selection.engine.reader.fetch(names_of(&keys)).await?.value;
    let work = move |selection: &Selection| {
        if !ranked {
            return figures(selection, &keys, &Context { as_of, peaks: None }, None);
        }
        let kind = UnitKind::Author;
        let everyone = Population { careers: selection.careers(kind), kind, min_publications: 1, as_of };
        let context = everyone.context();
        figures(selection, &keys, &context, Some(&everyone.rank_tables(&keys, &Metric::ALL, &context)))
    };
    Ok(selection.versioned(named(selection.compute(0, work).await?, &names)?))
}

/// Gives each author in a network the organisation that they gave on most of their articles in scope.
pub async fn affiliate(selection: &Selection, network: &mut Neighbourhood) -> sqlx::Result<()> {
    let work = |selection: &Selection| {
        let careers = selection.careers(UnitKind::Author);
        for (node, &key) in network.authors.iter_mut().zip(&network.author_keys) {
            let main = careers.with(key, |career| selection.affiliations(career).into_iter().next()).flatten();
            (node.organization_id, node.organization) =
                main.map(|one| (one.organization.id, one.organization.name)).unzip();
        }
    };
    selection.compute(0, work).await
}

fn names_of(keys: &[u32]) -> Statement {
    Statement::new(include_str!("sql/author_names.sql"))
        .bind("authors", keys.iter().map(|&key| key as i32).collect::<Vec<_>>())
}

fn named(authors: Vec<Author>, names: &[PgRow]) -> sqlx::Result<Vec<Author>> {
    if required(&names[0], "id")?.is_none() {
        return Ok(Vec::new());
    }
    let name = |(author, row): (Author, &PgRow)| {
        let Identified { orcid, name_variants, identity } = Identified::from_row(row)?;
        let (id, name, inferred_gender) = (row.try_get("id")?, row.try_get("name")?, row.try_get("inferred_gender")?);
        Ok(Author { id, name, orcid, name_variants, identity, inferred_gender, ..author })
    };
    aside(authors.len(), || authors.into_iter().zip(names).map(name).collect())
}

/// They have no names yet.
fn figures(selection: &Selection, keys: &[u32], context: &Context, tables: Option<&RankTables>) -> Vec<Author> {
    let (careers, as_of, citation_basis) =
        (selection.careers(UnitKind::Author), context.as_of, selection.scope.citation_basis());
    let scoring = selection.scoring();
    let of_career = |career: Career| {
        let figures = Author::with_figures(career, context, |by| tables?.rank(career, by, context));
        let Scores { hm_index, single_citations, first_citations, first_last_citations, .. } = Scores::of(career);
        let (highlights, coauthors) = (Highlights::of(career), Coauthors::of(career));
        let journal =
            |best: Best<_>| best.into_journal(career.publications(), |id| selection.collection.journal_name(id));
        Author {
            c_score_parts: figures.c_score.and(Some(CScoreParts {
                hm_index,
                single_citations,
                first_citations,
                first_last_citations,
            })),
            coauthors: coauthors.keys.len() as i32,
            median_coauthors: coauthors.median,
            organizations: selection.affiliations(career),
            top_journal: highlights.top_journals.map(journal),
            most_productive_year: highlights.productive_years.map(Best::into_year),
            most_influential_year: highlights.influential_years.map(Best::into_year),
            impact: scoring.of_career(career),
            ..figures
        }
    };
    let author = |&key: &u32| {
        let figures = careers.with(key, of_career).unwrap_or_else(|| Author {
            m_index: Some(0.0),
            impact: scoring.of_nothing(),
            ..Author::default()
        });
        Author { key, as_of, citation_basis, world: selection.collection.in_world(key), ..figures }
    };
    keys.par_iter().with_min_len(8).map(author).collect()
}

/// A ranking whose kind is authors.
pub struct TopAuthors(pub Ranking);

/// Some of a ranking, ready to be described.
#[derive(Clone)]
struct Part {
    selection: Selection,
    kept: Arc<Kept>,
    leaders: Arc<Vec<(f64, u32)>>,
    window: Arc<Window>,
}

impl TopAuthors {
    /// One whose window holds this range.
    async fn part(&self, kept: Arc<Kept>, range: &Range<usize>) -> sqlx::Result<Part> {
        let ranking @ Ranking { selection, .. } = &self.0;
        let Leaders::Authors(leaders, window) = &kept.leaders else {
            unreachable!("the kind is part of a ranking's key")
        };
        if let Some(window) =
            window.clone().filter(|window| window.range.start <= range.start && range.end <= window.range.end)
        {
            return Ok(Part {
                selection: selection.reserving(kept.bytes()).await?,
                leaders: leaders.clone(),
                kept,
                window,
            });
        }
        let range = range.start..range.end.max(range.start + WINDOW).min(leaders.len());
        let ties = whole_ties(leaders, &range);
        let selection =
            selection.reserving(BYTES_FOR_A_RANKED_AUTHOR * range.len() + BYTES_FOR_A_UNIT * ties.len()).await?;
        let (values, keys): (Vec<f64>, Vec<i32>) =
            leaders[ties.clone()].iter().map(|&(value, key)| (value, key as i32)).unzip();
        let order = Statement::new(include_str!("sql/tie_order.sql"))
            .bind("authors", keys)
            .bind("values", values)
            .bind("skipped", (range.start - ties.start) as i64)
            .bind("limit", range.len() as i64)
            .needing(if ties.len() > 20 * WINDOW { Effort::Heavy } else { Effort::Indexed });
        let ordered: Vec<i32> = selection.engine.reader.fetch(order).await?.value[0].try_get("authors")?;

        let authors: Vec<u32> = ordered.into_iter().map(|key| key as u32).collect();
        let rank = |selection: &Selection| {
            ranking.among(selection, |ranked| ranked.rank_tables(&authors, &Metric::ALL, &kept.context))
        };
        let tables = if ranking.all_ranks { Some(selection.compute(0, rank).await?) } else { None };
        let window = Arc::new(Window { range, authors, tables });
        let kept =
            ranking.keep(Kept { leaders: Leaders::Authors(leaders.clone(), Some(window.clone())), ..*kept }).await;
        Ok(Part { selection: selection.keeping(kept.bytes()), leaders: leaders.clone(), kept, window })
    }
}

/// The range, with all who tie with its first or its last.
fn whole_ties(leaders: &[(f64, u32)], range: &Range<usize>) -> Range<usize> {
    let (Some(first), Some(last)) = (leaders[range.clone()].first(), leaders[range.clone()].last()) else {
        return range.clone();
    };
    leaders.partition_point(|one| one.0 > first.0)..leaders.partition_point(|one| one.0 >= last.0)
}

impl Part {
    fn keys(&self, range: &Range<usize>) -> &[u32] {
        &self.window.authors[range.start - self.window.range.start..][..range.len()]
    }

    fn figures(&self, range: &Range<usize>) -> Vec<Author> {
        figures(&self.selection, self.keys(range), &self.kept.context, self.window.tables.as_ref())
    }

    /// `first` is the index of the first of them.
    fn ranked(&self, first: usize, figures: Vec<Author>, names: &[PgRow]) -> sqlx::Result<Vec<RankedAuthor>> {
        let ranks =
            self.leaders[first..].iter().map(|own| 1 + self.leaders.partition_point(|better| better.0 > own.0) as i64);
        Ok(named(figures, names)?.into_iter().zip(ranks).map(|(author, rank)| RankedAuthor { rank, author }).collect())
    }
}

impl Listed for TopAuthors {
    type Item = RankedAuthor;
    type Head = Cutoff;

    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<RankedAuthor, Cutoff>>>> {
        let kept = self.0.kept().await?;
        let (range, continues_after) = range_after(after, limit, kept.count);
        let part = self.part(kept, &range).await?;
        let (names, working, first) = (names_of(part.keys(&range)), part.clone(), range.start);
        // Both in the one turn, and at once, since they take about as long.
        let turn = reader.lane.take(Effort::Indexed).await?;
        let (figures, names) = tokio::join!(turn.compute(move || working.figures(&range)), reader.fetch(names));
        let items = part.ranked(first, figures, &names?.value)?;
        Ok(part.selection.versioned(Some(Page {
            head: part.kept.head,
            count: part.kept.count as i64,
            items,
            continues_after,
        })))
    }

    async fn download(
        &self,
        reader: &Reader,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Versioned<Download<RankedAuthor>>>> {
        let kept = self.0.kept().await?;
        let (count, (range, _)) = (kept.count as i64, range_after(after, usize::MAX, kept.count));
        let part = self.part(kept, &range).await?;
        reader.lane.hold_for_download(part.selection.memory.as_deref()).await?;
        let mut snapshot = reader.in_snapshot(Effort::Indexed, async |snapshot| Ok(snapshot)).await?;
        snapshot.outlast_turn().await?;
        let batches = stream::try_unfold((part, snapshot, range), async |(part, mut snapshot, left)| {
            if left.is_empty() {
                return Ok(None);
            }
            let (end, working) = (left.end.min(left.start + DOWNLOAD_BATCH), part.clone());
            let names = snapshot.rows(names_of(part.keys(&(left.start..end)))).await?;
            let figures = on_thread(move || working.figures(&(left.start..end))).await;
            Ok(Some((part.ranked(left.start, figures, &names)?, (part, snapshot, end..left.end))))
        });
        Ok(Some(self.0.selection.versioned(Download::new(count, Vec::new(), batches))))
    }
}
