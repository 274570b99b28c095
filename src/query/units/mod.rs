//! Questions about any unit but authors, all answered by the same code.

pub mod comparison;
pub mod network;

use std::borrow::Cow;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::authors::Cutoff;
use super::collection::Collection;
use super::computed::Computed;
use super::kept::Leaders;
use super::order::{Order, Place};
use super::ranking::Ranking;
use super::selection::Selection;
use crate::domain::Versioned;
use crate::domain::author::{AuthorJournal, AuthorYear};
use crate::domain::field::{Field, Names};
use crate::domain::unit::{NamedUnit, Ranked, Unit, UnitFigures, UnitKind};
use crate::domain::words::lower;
use crate::figures::{Career, Careers, Context, Metric, Output, Population, Scoring, unit};

/// No unit's metric depends on it.
const NO_CONTEXT: Context = Context { as_of: 0, peaks: None };
/// More articles than any unit has.
const EXACT_MATCH: f64 = 1e10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListOrder {
    #[default]
    Relevance,
    Articles,
    Publications,
    Citations,
    AvgCitations,
    /// For journals alone.
    Snip,
    Id,
}

/// Makes a row of a list from a unit, adding what its kind has more to say.
pub type Row<T> = fn(Unit, &Collection) -> T;

/// A unit, and how it compares with the others of its kind.
pub struct Profile {
    pub unit: Unit,
    pub ranks: Map<String, Value>,
    pub population: i64,
}

/// One that has no article in scope has zeros.
fn described(
    selection: &Selection,
    (careers, scoring): (Careers, Scoring),
    number: Option<u32>,
    id: &str,
    name: &str,
) -> Unit {
    let figures = |career: Career| {
        (career.publications(), unit::figures(career, scoring, |id| selection.collection.journal_name(id)))
    };
    let nothing = || (0, UnitFigures { impact: scoring.of_nothing(), ..UnitFigures::default() });
    let (publications, figures) = number.and_then(|number| careers.with(number, figures)).unwrap_or_else(nothing);
    Unit { named: NamedUnit { id: id.to_owned(), name: name.to_owned(), publications }, figures }
}

fn page_of<T>(selection: &Selection, field: Field, places: Vec<Place>, item: impl Fn(Place, Unit) -> T) -> Vec<T> {
    let (collection, sources) = (&selection.collection, (selection.careers(UnitKind::Of(field)), selection.scoring()));
    let ids = places.iter().map(|place| (place.number, collection.id(field, place.number)));
    let named: Vec<_> = ids.map(|(number, id)| (number, id, collection.name(field, id))).collect();
    // One at a time, since the first may have more articles than all the others.
    let units = named
        .into_par_iter()
        .with_max_len(1)
        .map(|(number, id, name)| described(selection, sources, Some(number), id, name));
    places.into_iter().zip(units.collect::<Vec<_>>()).map(|(place, unit)| item(place, unit)).collect()
}

pub async fn top<T: 'static>(field: Field, ranking: Ranking, row: Row<T>) -> sqlx::Result<Computed<Ranked<T>, Cutoff>> {
    let kept = ranking.kept().await?;
    let Leaders::Units(order) = kept.leaders.clone() else { unreachable!("the kind is part of a ranking's key") };
    let selection = ranking.selection.reserving(kept.bytes() + ranking.selection.bytes_for_intervals()).await?;
    Ok(Computed::new(selection, kept.head, kept.count, move |selection, range| {
        let places = order.get(range, |number| selection.collection.id(field, number));
        page_of(selection, field, places, |place, unit| Ranked {
            rank: place.rank,
            unit: row(unit, &selection.collection),
        })
    }))
}

/// Those with an article in scope whose id or any name holds each word of `text`.
pub async fn list<T: Send + 'static>(
    selection: &Selection,
    field: Field,
    text: String,
    order: ListOrder,
    row: Row<T>,
) -> sqlx::Result<Computed<T>> {
    let work = move |selection: &Selection| {
        let found = found(selection, field, &text, order);
        let (count, selection, order) =
            (found.len(), selection.keeping(size_of_val(&*found) + selection.bytes_for_intervals()), Order::new(found));
        Computed::new(selection, (), count, move |selection, range| {
            let places = order.get(range, |number| selection.collection.id(field, number));
            page_of(selection, field, places, |_, unit| row(unit, &selection.collection))
        })
    };
    selection.compute(selection.bytes_for(UnitKind::Of(field)), work).await
}

/// For a text in lower case.
fn unaccented(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { deunicode::deunicode(text).to_ascii_lowercase().into() }
}

fn found(selection: &Selection, field: Field, text: &str, order: ListOrder) -> Vec<(f64, u32)> {
    let (collection, filter, lowered) = (&selection.collection, field.filter(), lower(text));
    let words: Vec<&str> = lowered.split_whitespace().collect();
    let (whole, read, plain_words) =
        (words.join(" "), (filter.read)(text.trim()), words.iter().map(|word| unaccented(word)).collect::<Vec<_>>());
    let named = if words.is_empty() { Vec::new() } else { collection.ids_named(field, text) };
    let holds =
        |names: &[&str]| plain_words.iter().all(|word| names.iter().any(|name| unaccented(name).contains(&**word)));
    // `Some(true)` for an exact match.
    let matches = |number| {
        if words.is_empty() {
            return Some(false);
        }
        let id = collection.id(field, number);
        if let Names::Spelt = filter.names {
            return holds(&[id]).then_some(id == whole);
        }
        let names = [id, collection.name(field, id)].map(lower);
        let others =
            collection.description(field, id).into_iter().flat_map(|one| &one.other_names).map(|name| lower(name));
        let others: Vec<String> = others.collect();
        let is_found = holds(&[&names[0], &names[1]])
            || others.iter().any(|name| holds(&[name]))
            || named.iter().any(|named| named == id);
        is_found.then(|| names.contains(&whole) || others.contains(&whole) || read.as_deref() == Some(id))
    };
    let value = |career: Career, is_exact: bool| match order {
        ListOrder::Relevance if is_exact => Some(EXACT_MATCH + f64::from(career.publications())),
        ListOrder::Relevance | ListOrder::Articles | ListOrder::Publications => {
            Metric::Publications.of(career, &NO_CONTEXT)
        }
        ListOrder::Citations => Metric::Citations.of(career, &NO_CONTEXT),
        ListOrder::AvgCitations => Metric::AvgCitations.of(career, &NO_CONTEXT),
        ListOrder::Snip => {
            collection.description(field, collection.id(field, career.unit()))?.details::<Value>()["snip"].as_f64()
        }
        ListOrder::Id => None,
    };
    let parts = selection.careers(UnitKind::Of(field)).fold(Vec::new, |found, career| {
        found.extend(
            matches(career.unit()).map(|is_exact| (value(career, is_exact).unwrap_or(f64::MIN), career.unit())),
        );
    });
    parts.concat()
}

pub async fn profile(selection: &Selection, field: Field, id: String) -> sqlx::Result<Versioned<Profile>> {
    let kind = UnitKind::Of(field);
    let work = move |selection: &Selection| {
        let (careers, number) = (selection.careers(kind), selection.collection.number(field, &id));
        let everyone = Population { careers, kind, min_publications: 1, as_of: NO_CONTEXT.as_of };
        let tables = everyone.rank_tables(number.as_slice(), &unit::METRICS, &NO_CONTEXT);
        let ranks = |career: Career| unit::METRICS.map(|by| tables.rank(career, by, &NO_CONTEXT));
        let ranks = number.and_then(|number| careers.with(number, ranks)).unwrap_or_default();
        selection.versioned(Profile {
            unit: described(
                selection,
                (careers, selection.scoring()),
                number,
                &id,
                selection.collection.name(field, &id),
            ),
            ranks: unit::METRICS.iter().zip(ranks).map(|(by, rank)| (by.name().to_owned(), rank.into())).collect(),
            population: tables.population as i64,
        })
    };
    let selection = selection.with_intervals();
    selection.compute(selection.bytes_for(kind), work).await
}

/// Earliest first.
fn by_year(career: Career) -> Vec<AuthorYear> {
    Output::by_year(career)
        .into_iter()
        .map(|year| AuthorYear::new(year.of, year.publications, year.citations))
        .collect()
}

async fn list_about<T: Clone + Send + Sync + 'static>(
    selection: &Selection,
    field: Field,
    id: String,
    items: fn(&Selection, Career) -> Vec<T>,
) -> sqlx::Result<Computed<T>> {
    let work = move |selection: &Selection| {
        let (careers, number) = (selection.careers(UnitKind::Of(field)), selection.collection.number(field, &id));
        let items = number.and_then(|number| careers.with(number, |career| items(selection, career)));
        Computed::of(selection.versioned(()), items.unwrap_or_default())
    };
    selection.compute(selection.bytes_for(UnitKind::Of(Field::Journal)), work).await
}

pub async fn years(selection: &Selection, field: Field, id: String) -> sqlx::Result<Computed<AuthorYear>> {
    list_about(selection, field, id, |_, career| by_year(career)).await
}

/// In the order that picks the top journal.
pub async fn journals(selection: &Selection, field: Field, id: String) -> sqlx::Result<Computed<AuthorJournal>> {
    list_about(selection, field, id, |selection, career| {
        let mut journals = Output::by_journal(career);
        journals.sort_unstable_by_key(|journal| (-journal.publications, -journal.citations, journal.of));
        let item = |Output { of: id, publications, citations }: Output<&str>| AuthorJournal {
            id: id.to_owned(),
            title: selection.collection.name(Field::Journal, id).to_owned(),
            publications,
            citations,
            share: f64::from(publications) / f64::from(career.publications()),
        };
        journals.into_iter().map(item).collect()
    })
    .await
}
