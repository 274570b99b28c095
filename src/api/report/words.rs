//! Numbers, dates, lists and the scope, in English.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use indicatif::HumanCount;
use rust_decimal::{Decimal, RoundingStrategy};
use serde_json::Value;

use super::answers::text;
use crate::domain::field::Field;
use crate::query::selection::Selection;

/// For what has no value.
pub const NONE: &str = "–";

pub fn whole(number: i64) -> String {
    decimal(Decimal::from(number), 0)
}

/// A half is rounded away from zero, as in the explorer.
pub fn decimal(number: Decimal, decimals: u32) -> String {
    let mut rounded = number.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero);
    rounded.rescale(decimals);
    let (sign, digits) = (if rounded < Decimal::ZERO { "−" } else { "" }, rounded.abs().to_string());
    let (units, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    format!("{sign}{}{fraction}", HumanCount(units.parse().unwrap_or(u64::MAX)))
}

/// For a noun whose plural adds an s.
pub fn counted(number: i64, noun: &str) -> String {
    format!("{} {noun}{}", whole(number), if number == 1 { "" } else { "s" })
}

/// As "a, b and c".
pub fn listed(mut parts: Vec<String>, last_joint: &str) -> String {
    match parts.pop() {
        Some(last) if !parts.is_empty() => format!("{} {last_joint} {last}", parts.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A source's name may be any words.
pub fn quoted(name: &Value) -> String {
    format!("“{}”", text(name))
}

/// For an author who is several people, since the given name may be that of just one.
pub fn with_initial(name: &str) -> String {
    match (name.chars().next(), name.split_once(' ')) {
        (Some(initial), Some((given, rest))) if initial.is_uppercase() && !given.ends_with(',') => {
            format!("{initial}. {rest}")
        }
        _ => name.to_owned(),
    }
}

/// The day of a time in RFC 3339.
pub fn date(time: &str) -> String {
    let day = NaiveDate::parse_and_remainder(time, "%Y-%m-%d");
    day.map_or_else(|_| time.to_owned(), |(day, _)| day.format("%-d %B %Y").to_string())
}

/// With names in place of ids. `sources` are the rows of /v1/sources.
pub fn scope(selection: &Selection, sources: &[Value]) -> String {
    let scope = &selection.scope;
    let years = match (scope.from_year, scope.to_year) {
        (Some(from), Some(to)) if from == to => Some(format!("published in {from}")),
        (Some(from), Some(to)) => Some(format!("published from {from} to {to}")),
        (Some(from), None) => Some(format!("published in {from} or later")),
        (None, to) => to.map(|to| format!("published in {to} or earlier")),
    };
    let condition = |(&field, ids): (&Field, &BTreeSet<String>), not: &str| {
        format!("{}: {not}{}", field.filter().label.to_lowercase(), any_of(selection, sources, field, ids))
    };
    let required = scope.required.iter().map(|one| condition(one, ""));
    let excluded = scope.excluded.iter().map(|one| condition(one, "not "));
    let parts = scope.descendants.then(|| "organisations with their parts".to_owned());
    let all = years.into_iter().chain(required).chain(excluded).chain(parts);
    all.collect::<Vec<_>>().join("; ")
}

/// The units whose people are ranked.
pub fn members(selection: &Selection) -> String {
    listed(selection.scope.members.iter().map(|(&field, ids)| any_of(selection, &[], field, ids)).collect(), "and")
}

fn any_of(selection: &Selection, sources: &[Value], field: Field, ids: &BTreeSet<String>) -> String {
    let name = |id: &String| match field {
        Field::Source => sources.iter().find(|one| one["id"] == **id).map_or(id.clone(), |one| quoted(&one["name"])),
        _ => selection.collection.name(field, id).to_owned(),
    };
    listed(ids.iter().map(name).collect(), "or")
}
