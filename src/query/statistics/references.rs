//! The works that a scope cites most, and their years.

use std::cmp::Reverse;

use crate::domain::statistics::references::{CitedWork, ReferenceSummary, ReferenceYear, ReferenceYearSummary};
use crate::query::computed::Computed;
use crate::query::order::Order;
use crate::query::references::Cited;
use crate::query::selection::{BYTES_FOR_A_UNIT, Selection};

/// On each side of a year, for the median.
const YEARS_AROUND: usize = 2;

/// How often the scope cites each work.
struct Counts {
    cited: Cited,
    counts: Vec<u32>,
    /// By count, the number of works that are cited more often.
    above: Vec<i64>,
}

impl Counts {
    fn of(selection: &Selection, cited: Cited) -> (Self, ReferenceSummary) {
        let (articles, counts) = (selection.articles(), cited.lists.counts(selection.articles()));
        let mut above = vec![0; counts.iter().max().map_or(0, |&most| most as usize + 1)];
        counts.iter().for_each(|&count| above[count as usize] += 1);
        above.iter_mut().rfold(0, |better, works| better + std::mem::replace(works, better));
        let summary = ReferenceSummary {
            articles: articles.count() as i64,
            articles_without_references: articles.0.ones().filter(|&key| cited.lists.of(key as u32).is_empty()).count()
                as i64,
            unread_articles: cited.lists.unread,
            references: counts.iter().map(|&count| i64::from(count)).sum(),
        };
        (Self { cited, counts, above }, summary)
    }

    fn works(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }

    fn item(&self, number: u32) -> CitedWork {
        let (work, count) = (self.cited.works.get(number), self.counts[number as usize]);
        CitedWork {
            rank: 1 + self.above[count as usize],
            id: work.id.to_owned(),
            label: work.label.to_owned(),
            doi: work.doi.map(str::to_owned),
            year: work.year,
            article_id: work.article_id.map(str::to_owned),
            local_citations: count.into(),
        }
    }
}

async fn counted<T>(
    selection: &Selection,
    list: impl FnOnce(&Selection, Counts, ReferenceSummary) -> T,
) -> sqlx::Result<T> {
    let cited = selection.engine.references.cited(&selection.collection).await?;
    let bytes = BYTES_FOR_A_UNIT * cited.lists.size();
    let work = |selection: &Selection| {
        let (counts, summary) = Counts::of(selection, cited);
        list(selection, counts, summary)
    };
    selection.compute(bytes, work).await
}

/// Some sources keep accents, and some drop them.
fn plain(text: &str) -> String {
    deunicode::deunicode(text).to_ascii_lowercase()
}

/// With a text, only those that have each of its words in their label or id.
pub async fn most_cited(selection: &Selection, text: &str) -> sqlx::Result<Computed<CitedWork, ReferenceSummary>> {
    let words: Vec<String> = text.split_whitespace().map(plain).collect();
    counted(selection, |selection, counts, summary| {
        let is_sought = |&(number, _): &(u32, u32)| {
            let work = counts.cited.works.get(number);
            let said = if words.is_empty() {
                String::new()
            } else {
                plain(&[work.label, work.id, work.doi.unwrap_or("")].join(" "))
            };
            words.iter().all(|word| said.contains(word))
        };
        let listed: Vec<_> = counts.works().filter(is_sought).map(|(number, count)| (count.into(), number)).collect();
        let (length, order) = (listed.len(), Order::new(listed));
        Computed::new(selection.clone(), summary, length, move |_, range| {
            let places = order.get(range, |number| counts.cited.works.get(number).id);
            places.into_iter().map(|place| counts.item(place.number)).collect()
        })
    })
    .await
}

pub async fn years(selection: &Selection) -> sqlx::Result<Computed<ReferenceYear, ReferenceYearSummary>> {
    counted(selection, |selection, counts, all| {
        let works = &counts.cited.works;
        let dated = || counts.works().filter_map(|(number, count)| Some((works.get(number).year?, number, count)));
        let (first, last) = (dated().map(|one| one.0).min().unwrap_or(1), dated().map(|one| one.0).max().unwrap_or(0));
        // Years beyond either end have no references.
        let mut totals = vec![0; (last - first + 1) as usize + 2 * YEARS_AROUND];
        let mut tops: Vec<Option<u32>> = vec![None; totals.len()];
        for (year, number, count) in dated() {
            let at = (year - first) as usize + YEARS_AROUND;
            totals[at] += i64::from(count);
            let order = |&number: &u32| (Reverse(counts.counts[number as usize]), works.get(number).id);
            tops[at] = tops[at].into_iter().chain([number]).min_by_key(order);
        }
        let item = |((year, around), top): ((i32, &[i64]), &Option<u32>)| {
            let (references, mut sorted) = (around[YEARS_AROUND], around.to_vec());
            sorted.sort_unstable();
            let top_reference = top.map(|number| counts.item(number));
            ReferenceYear { year, references, median_difference: references - sorted[YEARS_AROUND], top_reference }
        };
        let items = (first..).zip(totals.windows(2 * YEARS_AROUND + 1)).zip(&tops[YEARS_AROUND..]).map(item);
        let undated_references = all.references - totals.iter().sum::<i64>();
        Computed::of(selection.versioned(ReferenceYearSummary { all, undated_references }), items.collect())
    })
    .await
}
