//! The totals of a scope. derive/totals.rs keeps those of the whole collection.

use fixedbitset::FixedBitSet;

use crate::columns::{Block, Slots};
use crate::domain::field::Field;
use crate::domain::overview::Totals;
use crate::domain::unit::UnitKind;
use crate::query::selection::Selection;

#[derive(Default)]
struct Sums {
    citations: i64,
    links: i64,
    authorships: i64,
    single_authored: i64,
    international: i64,
    authors: FixedBitSet,
    single_authors: FixedBitSet,
}

pub fn totals(selection: &Selection) -> Totals {
    let (columns, articles) = (selection.columns(), selection.articles());
    let nobody = || FixedBitSet::with_capacity(columns.size(UnitKind::Author));
    let start = || Sums { authors: nobody(), single_authors: nobody(), ..Sums::default() };
    let parts = columns.fold_blocks(articles, start, |sums, _, block: &Block, slots: Slots| {
        let (countries, bylines) =
            (block.column(UnitKind::Of(Field::Country)).lengths(), block.column(UnitKind::Author));
        for slot in slots.iter() {
            let article = &block.articles[usize::from(slot)];
            sums.citations += i64::from(article.citations);
            sums.links += i64::from(article.links);
            sums.international += i64::from(countries[usize::from(slot)] > 1);
            if article.last_position() == 1 {
                sums.single_authored += 1;
                sums.single_authors.extend(bylines.of(slot).iter().map(|&author| author as usize));
            }
        }
        for (_, author) in bylines.pairs().filter(|&(slot, _)| slots.has(slot)) {
            sums.authorships += 1;
            sums.authors.insert(author as usize);
        }
    });
    let sum = |of: fn(&Sums) -> i64| parts.iter().map(of).sum();
    let people =
        |of: fn(&Sums) -> &FixedBitSet| parts.iter().fold(nobody(), |all, part| &all | of(part)).count_ones(..) as i64;
    let distinct =
        |field| columns.count(UnitKind::Of(field), articles).into_iter().filter(|&count| count > 0).count() as i64;
    let (count, annual) = (articles.count() as i64, columns.annual_totals(articles));
    Totals {
        articles: count,
        authors: people(|part| &part.authors),
        authorships: sum(|part| part.authorships),
        journals: distinct(Field::Journal),
        categories: distinct(Field::Category),
        citations: sum(|part| part.citations),
        citation_links: sum(|part| part.links),
        first_year: annual.years.first().copied(),
        last_year: annual.years.last().copied(),
        articles_without_year: count - annual.yearly_articles.iter().sum::<i64>(),
        articles_without_journal: columns.count_without(UnitKind::Of(Field::Journal), articles),
        articles_without_country: columns.count_without(UnitKind::Of(Field::Country), articles),
        single_authored_articles: sum(|part| part.single_authored),
        single_authors: people(|part| &part.single_authors),
        international_articles: sum(|part| part.international),
        annual,
        ..selection.collection.totals.clone()
    }
}

/// The articles in scope that no source gives a citation count, as PubMed does not.
pub fn without_reported_count(selection: &Selection) -> i64 {
    let add = |sum: &mut i64, _, block: &Block, slots: Slots| {
        *sum += slots.iter().filter(|&slot| !block.with_reported_count.has(slot)).count() as i64;
    };
    selection.columns().fold_blocks(selection.articles(), || 0, add).iter().sum()
}
