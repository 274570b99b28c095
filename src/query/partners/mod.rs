//! Whom to work with: those who have a subject's keywords or references, and no article with it.

mod names;
mod paths;
mod scores;
mod subject;
mod terms;

use futures_util::stream;

use super::computed::range_after;
use super::download::Download;
use super::listing::{Listed, Page, Position};
use super::selection::{BYTES_FOR_A_UNIT, Selection};
use crate::domain::Versioned;
use crate::domain::field::Field;
use crate::domain::partner::{Partner, PartnerBasis, PartnerName, SharedKeyword};
use crate::domain::unit::UnitKind;
use crate::figures::Career;
use crate::store::Reader;
use scores::Profile;
pub use subject::Subject;
use terms::Kind;
pub use terms::are_known;

const MOST_LISTED: usize = 1000;
const REASONS_SHOWN: usize = 5;
/// A row with its reasons and its path.
const BYTES_FOR_A_ROW: usize = 4000;

pub struct Partners {
    pub selection: Selection,
    pub subject: Subject,
    /// Authors or organisations.
    pub kind: UnitKind,
}

impl Partners {
    fn bytes(&self) -> usize {
        let columns = self.selection.columns();
        let of_keywords = size_of::<u32>() * (rayon::current_num_threads() + 1) * columns.size(terms::KEYWORDS);
        let of_people = BYTES_FOR_A_UNIT * (columns.size(UnitKind::Author) + columns.size(self.kind));
        let of_terms = terms::most_bytes(columns) + of_keywords;
        self.selection.bytes_for(self.kind) + of_people + of_terms + BYTES_FOR_A_ROW * MOST_LISTED
    }

    async fn rows(&self, after: Option<Position>, limit: usize) -> sqlx::Result<Page<Partner, PartnerBasis>> {
        let (bytes, kind) = (self.bytes(), self.kind);
        let selection = &self.selection.reserving(bytes).await?;
        let circle = self.subject.circle(selection, bytes, kind).await?;
        let (terms, basis) = terms::of(selection, &circle.articles).await?;
        let score = |selection: &Selection| {
            let profile = Profile::new(selection.columns(), terms, basis.compared_articles);
            (profile.scores(selection.careers(kind), &circle.excluded), profile)
        };
        let (scores, profile) = selection.compute(0, score).await?;

        let count = scores.len().min(MOST_LISTED);
        let (range, continues_after) = range_after(after, limit, count);
        let listed = names::in_order(selection, kind, &scores, range).await?;
        let paths = paths::to(selection, kind, &circle.starts, listed.iter().map(|one| one.number).collect()).await?;
        let describe = |selection: &Selection| {
            let careers = selection.careers(kind);
            let row = |(listed, path): (names::Ranked, _)| {
                careers.with(listed.number, |career| row(selection, &profile, (kind, career), listed, path))
            };
            listed.into_iter().zip(paths).filter_map(row).unzip()
        };
        let (mut items, cited): (Vec<Partner>, Vec<Vec<i64>>) = selection.compute(0, describe).await?;
        let works = names::of_works(selection, cited.concat()).await?;
        for (item, cited) in items.iter_mut().zip(cited) {
            item.references = cited.iter().filter_map(|work| works.get(work).cloned()).collect();
        }
        let head = PartnerBasis { candidates: scores.len() as i64, ..basis };
        Ok(Page { head, count: count as i64, items, continues_after })
    }
}

/// Its references have no names yet, and come as the keys of their works.
fn row(
    selection: &Selection,
    profile: &Profile,
    (kind, career): (UnitKind, Career),
    names::Ranked { rank, score, named, .. }: names::Ranked,
    path: Vec<PartnerName>,
) -> (Partner, Vec<i64>) {
    let (collection, mut keywords, mut works) = (&selection.collection, Vec::new(), Vec::new());
    for (term, articles) in profile.reasons(career) {
        match term {
            Kind::Keyword(number) => keywords.push((collection.id(Field::Keyword, number), articles as i64)),
            Kind::Reference(work) => works.push(work),
        }
    }
    let keyword = |&(id, articles): &(&str, i64)| SharedKeyword {
        id: id.to_owned(),
        name: collection.name(Field::Keyword, id).to_owned(),
        articles,
    };
    let affiliations = if kind == UnitKind::Author { selection.affiliations(career) } else { Vec::new() };
    let partner = Partner {
        rank,
        id: named.id,
        name: named.name,
        publications: career.publications(),
        citations: career.total_citations,
        score,
        keywords: keywords.iter().take(REASONS_SHOWN).map(keyword).collect(),
        shared_keywords: keywords.len() as i64,
        references: Vec::new(),
        shared_references: works.len() as i64,
        distance: path.len().checked_sub(1).map(|steps| steps as i32),
        path,
        organization: affiliations.into_iter().next().map(|one| one.organization),
    };
    works.truncate(REASONS_SHOWN);
    (partner, works)
}

impl Listed for Partners {
    type Item = Partner;
    type Head = PartnerBasis;

    async fn page(
        &self,
        _: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<Partner, PartnerBasis>>>> {
        Ok(self.selection.versioned(Some(self.rows(after, limit).await?)))
    }

    async fn download(
        &self,
        _: &Reader,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Versioned<Download<Partner>>>> {
        let Page { count, items, .. } = self.rows(after, MOST_LISTED).await?;
        Ok(Some(self.selection.versioned(Download::new(count, items, stream::empty()))))
    }
}
