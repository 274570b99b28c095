//! The articles that have each keyword, index term or word of a title.

use crate::domain::statistics::keywords::{Keyword, KeywordField, KeywordSummary};
use crate::domain::unit::UnitKind;
use crate::query::computed::Computed;
use crate::query::order::{Order, Place};
use crate::query::selection::Selection;

pub(super) fn summary(selection: &Selection, field: KeywordField) -> KeywordSummary {
    let articles_without_keyword = selection.columns().count_without(UnitKind::Of(field.field()), selection.articles());
    KeywordSummary { field, articles: selection.articles().count() as i64, articles_without_keyword }
}

pub fn of(selection: &Selection, asked: KeywordField) -> Computed<Keyword, KeywordSummary> {
    let (field, count) = (asked.field(), selection.articles().count() as i64);
    let folded = asked.folded();
    // An article has one spelling of each, so the uses of a keyword are its articles.
    let (spellings, uses) = selection.collection.commonest_spellings(folded, &[field], selection.articles());
    let used: Vec<(f64, u32)> =
        (0..).zip(uses).filter(|&(_, uses)| uses > 0).map(|(number, uses)| (uses.into(), number)).collect();
    let summary = summary(selection, asked);

    let selection = selection.keeping(size_of_val(&*used) + size_of_val(&*spellings));
    let (keywords, order) = (used.len(), Order::new(used));
    Computed::new(selection, summary, keywords, move |selection, range| {
        let item = |Place { number, value, .. }| Keyword {
            keyword: selection.collection.id(field, spellings[number as usize].number).to_owned(),
            articles: value as i64,
            share: value / count as f64,
        };
        order.get(range, |number| selection.collection.id(folded, number)).into_iter().map(item).collect()
    })
}
