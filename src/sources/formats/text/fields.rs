//! One record as named texts, whichever syntax it came in.

use std::borrow::Cow;

use anyhow::{Result, anyhow};

use crate::sources::formats::messages::quoted;
use crate::sources::formats::table::{numbers, same_name};

/// For each field, the name that the code uses, then those that it has in the source's other formats.
pub type Names = &'static [&'static [&'static str]];

pub fn known_as(names: &[&[&'static str]], name: &str) -> Option<&'static str> {
    names.iter().find(|aliases| aliases.iter().any(|alias| same_name(alias, name))).map(|aliases| aliases[0])
}

#[derive(Debug, Default)]
pub struct Fields {
    /// Where the record starts.
    pub line: i64,
    /// In the file's order. A name may repeat, and a value keeps its line breaks.
    pub entries: Vec<(Cow<'static, str>, String)>,
    /// As `Sheet` has it.
    pub decimal_point: bool,
}

impl Fields {
    pub fn at(line: i64) -> Self {
        Self { line, entries: Vec::new(), decimal_point: true }
    }

    pub fn push(&mut self, name: impl Into<Cow<'static, str>>, value: impl Into<String>) {
        self.entries.push((name.into(), value.into()));
    }

    /// Drops the fields that have none of these names.
    pub fn renamed(mut self, names: Names) -> Self {
        self.entries.retain_mut(|(name, _)| known_as(names, name).map(|known| *name = known.into()).is_some());
        self
    }

    pub fn rewrite(&mut self, names: &[&str], change: impl Fn(&str) -> String) {
        for (_, value) in self.entries.iter_mut().filter(|(name, _)| names.contains(&&**name)) {
            *value = change(value);
        }
    }

    /// Even if it is empty.
    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|(known, _)| known == name)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.entries.iter().filter(move |(known, _)| known == name);
        named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// Empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    /// The first of these that is not empty.
    pub fn first(&self, names: &[&str]) -> &str {
        names.iter().find_map(|name| self.all(name).next()).unwrap_or_default()
    }

    pub fn items(&self, name: &str, separator: char) -> impl Iterator<Item = &str> {
        self.all(name).flat_map(move |value| value.split(separator)).map(str::trim).filter(|item| !item.is_empty())
    }

    pub fn list(&self, name: &str, separator: char) -> Vec<String> {
        self.items(name, separator).map(str::to_owned).collect()
    }

    pub fn year(&self, name: &str) -> Result<Option<i32>> {
        self.number(name, |text| numbers::year(text, self.decimal_point))
    }

    pub fn count(&self, name: &str) -> Result<Option<i32>> {
        self.number(name, |text| numbers::whole(text, self.decimal_point)?.try_into().map(Some).or(Err("is too large")))
    }

    fn number(&self, name: &str, parse: impl Fn(&str) -> Result<Option<i32>, &'static str>) -> Result<Option<i32>> {
        let text = self.get(name);
        if ["", "-", "–", "n/a"].iter().any(|none| text.eq_ignore_ascii_case(none)) {
            return Ok(None);
        }
        parse(text)
            .map_err(|fault| anyhow!("line {}: {name} {} {fault}. Correct it, or empty it", self.line, quoted(text)))
    }
}
