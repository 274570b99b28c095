//! The figures that a report shows, with the meanings that are declared for them elsewhere.

use maud::{Markup, html};
use rust_decimal::Decimal;
use serde_json::Value;

use super::answers::items;
use super::words::{NONE, decimal};
use crate::figures::RankedBy;

#[derive(Clone, Copy)]
pub enum Format {
    Decimals(u32),
    /// From 0 to 1, and shown in percent.
    Share,
    Percent,
}

#[derive(Clone, Copy)]
pub struct Figure {
    /// Its field in an answer.
    pub key: &'static str,
    pub label: &'static str,
    pub format: Format,
}

impl Format {
    pub fn write(self, value: &Value) -> String {
        let Some(number) = value.as_f64().and_then(|number| number.to_string().parse::<Decimal>().ok()) else {
            return NONE.to_owned();
        };
        match self {
            Self::Decimals(decimals) => decimal(number, decimals),
            // It must not read as none.
            Self::Share if number > Decimal::ZERO && number < Decimal::new(5, 4) => "<0.1%".to_owned(),
            Self::Share => decimal(number * Decimal::ONE_HUNDRED, 1) + "%",
            Self::Percent => decimal(number, 1) + "%",
        }
    }
}

impl Figure {
    pub fn of(self, answer: &Value) -> String {
        self.format.write(&answer[self.key])
    }

    pub fn cell(self, row: &Value) -> Markup {
        html! { td.number data-figure=(self.key) data-label=(self.label) { (self.of(row)) } }
    }

    pub fn tile(self, answer: &Value, detail: Markup) -> Markup {
        html! { div { dt { (self.label) } dd.value data-figure=(self.key) { (self.of(answer)) } (detail) } }
    }
}

/// A section gets its figures here, so each that is shown is defined, and no other.
pub struct Glossary<'a> {
    schemas: &'a Value,
    entries: Vec<(&'static str, String)>,
}

impl<'a> Glossary<'a> {
    pub fn new(openapi: &'a Value) -> Self {
        Self { schemas: &openapi["components"]["schemas"], entries: Vec::new() }
    }

    /// One that units are ranked by.
    pub fn metric(&mut self, key: &'static str) -> Figure {
        let declared = RankedBy::controls().into_iter().find(|one| one.key == key).expect("it is a metric");
        self.add(declared.label, declared.meaning);
        let format = if key.starts_with("pp_") { Format::Share } else { Format::Decimals(declared.decimals.into()) };
        Figure { key, label: declared.label, format }
    }

    /// Any other number of an answer.
    pub fn field(&mut self, schema: &str, key: &'static str, label: &'static str, format: Format) -> Figure {
        Figure { key, label: self.term(schema, key, label), format }
    }

    /// Defines a label by the first sentence that the OpenAPI document has for a field, and gives it back.
    pub fn term(&mut self, schema: &str, key: &str, label: &'static str) -> &'static str {
        let schema = &self.schemas[schema];
        let field = items(&schema["allOf"]).iter().chain([schema]).find_map(|part| part["properties"].get(key));
        let field = field.expect("it is a documented field");
        let described = items(&field["oneOf"]).iter().chain([field]).find_map(|one| one["description"].as_str());
        let words = described.unwrap_or_default().replace('\n', " ");
        let sentence = [". ", "; null"].iter().fold(&*words, |text, end| text.split(end).next().unwrap_or(text));
        // It names other fields as a program does.
        let plain = sentence.replace("`mncs`", "MNCS").replace("`first_", "the first ").replace("`last_", "the last ");
        let mut plain = plain.replace('`', "").replace('_', " ");
        plain.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        self.add(label, plain.trim_end_matches('.'));
        label
    }

    fn add(&mut self, label: &'static str, meaning: &str) {
        if self.entries.iter().all(|entry| entry.0 != label) {
            self.entries.push((label, meaning.to_owned()));
        }
    }

    pub fn definitions(&self) -> Markup {
        html! {
            @if !self.entries.is_empty() {
                h3 { "Definitions" }
                dl.definitions {
                    @for (label, meaning) in &self.entries { div { dt { (label) } dd { (meaning) "." } } }
                }
            }
        }
    }
}
