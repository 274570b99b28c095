//! Each country's articles and authorships.

use std::cmp::Reverse;

use crate::columns::{Block, Slots};
use crate::domain::country;
use crate::domain::field::Field;
use crate::domain::statistics::countries::{Country, CountrySummary};
use crate::domain::unit::UnitKind;
use crate::query::computed::Computed;
use crate::query::selection::Selection;

const KIND: UnitKind = UnitKind::Of(Field::Country);

#[derive(Clone, Copy, Default)]
struct OfCountry {
    articles: i64,
    international: i64,
    authorships: i64,
    citations: i64,
}

#[derive(Default)]
struct Sums {
    countries: Vec<OfCountry>,
    international: i64,
    authorships: i64,
    located_authorships: i64,
}

pub fn of(selection: &Selection) -> Computed<Country, CountrySummary> {
    let (columns, articles) = (selection.columns(), selection.articles());
    let start = || Sums { countries: vec![OfCountry::default(); columns.size(KIND)], ..Sums::default() };
    let parts = columns.fold_blocks(articles, start, |sums, _, block: &Block, slots: Slots| {
        let (column, lengths) = (block.column(KIND), block.column(KIND).lengths());
        for slot in slots.iter().map(usize::from) {
            sums.international += i64::from(lengths[slot] > 1);
            sums.authorships += i64::from(block.articles[slot].authorships);
            sums.located_authorships += i64::from(block.articles[slot].located_authors);
        }
        for (at, (slot, number)) in column.pairs().enumerate() {
            // A factor and not a branch, which could not be predicted.
            let (counts, country) = (i64::from(slots.has(slot)), &mut sums.countries[number as usize]);
            country.articles += counts;
            country.international += counts * i64::from(lengths[usize::from(slot)] > 1);
            country.authorships += counts * column.members(at).len() as i64;
            country.citations += counts * i64::from(block.articles[usize::from(slot)].citations);
        }
    });

    let count = articles.count() as i64;
    let item = |number: usize| {
        let sum = |of: fn(&OfCountry) -> i64| parts.iter().map(|part| of(&part.countries[number])).sum::<i64>();
        let (code, articles) = (selection.collection.id(Field::Country, number as u32), sum(|one| one.articles));
        Country {
            code: code.to_owned(),
            name: country::name(code).to_owned(),
            articles,
            share: articles as f64 / count as f64,
            authorships: sum(|one| one.authorships),
            single_country_articles: articles - sum(|one| one.international),
            multi_country_articles: sum(|one| one.international),
            citations: sum(|one| one.citations),
        }
    };
    let mut items: Vec<Country> = (0..columns.size(KIND)).map(item).filter(|country| country.articles > 0).collect();
    items.sort_by_cached_key(|country| (Reverse(country.articles), country.code.clone()));
    let sum = |of: fn(&Sums) -> i64| parts.iter().map(of).sum();
    let summary = CountrySummary {
        articles: count,
        articles_without_country: columns.count_without(KIND, articles),
        international_articles: sum(|part| part.international),
        authorships: sum(|part| part.authorships),
        authorships_without_country: sum(|part| part.authorships - part.located_authorships),
    };
    Computed::of(selection.versioned(summary), items)
}
