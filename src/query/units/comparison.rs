//! A few units of one kind, side by side.

use super::{by_year, described};
use crate::domain::article::AuthorName;
use crate::domain::unit::{ComparedUnit, SharedArticles, UnitKind};
use crate::query::computed::Computed;
use crate::query::selection::Selection;

/// Each is its number, unless no article has it, with its id and name.
pub async fn of(
    selection: &Selection,
    kind: UnitKind,
    units: Vec<(Option<u32>, AuthorName)>,
) -> sqlx::Result<Computed<ComparedUnit>> {
    let bytes = selection.bytes_for(kind) + units.len() * selection.columns().citations.len() / 8;
    let work = move |selection: &Selection| {
        let careers = selection.careers(kind);
        let series = |(number, _): &(Option<u32>, _)| {
            let mut articles = selection.columns().no_articles();
            let years = number.and_then(|number| {
                careers.with(number, |career| {
                    articles.0.extend(career.articles().map(|key| key as usize));
                    by_year(career)
                })
            });
            (articles, years.unwrap_or_default())
        };
        let (articles, years): (Vec<_>, Vec<_>) = units.iter().map(series).unzip();
        let compared = units.iter().zip(years).enumerate().map(|(at, ((number, AuthorName { id, name }), years))| {
            let shared = |other: usize| SharedArticles {
                id: units[other].1.id.clone(),
                articles: articles[at].0.intersection_count(&articles[other].0) as i64,
            };
            let shared = (0..units.len()).filter(|&other| other != at).map(shared).collect();
            ComparedUnit {
                unit: described(selection, (careers, selection.scoring()), *number, id, name),
                years,
                shared,
            }
        });
        Computed::of(selection.versioned(()), compared.collect())
    };
    selection.compute(bytes, work).await
}
