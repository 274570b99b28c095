//! The filter `text`: words and phrases in titles, abstracts and keywords.

use sqlx::Row;

use crate::domain::words;
use crate::store::Reader;
use crate::store::lane::aside;
use crate::store::statement::{Effort, Statement};

pub const QUOTATION_MARKS: [char; 4] = ['"', '“', '”', '„'];

/// The keys of the articles that have every word and phrase.
pub async fn articles_with(reader: &Reader, text: &str) -> sqlx::Result<Vec<i32>> {
    let spaced = |text: &str| format!(" {} ", words::fold(text).join(" "));
    let quoted = text.split(QUOTATION_MARKS).skip(1).step_by(2).filter(|phrase| words::fold(phrase).len() > 1);
    let phrases: Vec<String> = quoted.map(spaced).collect();
    let statement =
        Statement::new(include_str!("sql/text.sql")).bind("words", words::fold(text)).bind("phrases", &phrases);
    let row = reader.fetch(statement.needing(Effort::Planned)).await?.value.remove(0);
    let (mut keys, titled): (Vec<i32>, Vec<i32>) = (row.try_get("keys")?, row.try_get("titled")?);
    aside(titled.len(), || {
        let titles: Vec<String> = row.try_get("titles")?;
        let has_phrases = |at: usize| {
            titles
                .get(at)
                .map(|title| spaced(title))
                .is_none_or(|title| phrases.iter().all(|phrase| title.contains(phrase)))
        };
        keys.extend(titled.iter().enumerate().filter(|&(at, _)| has_phrases(at)).map(|(_, key)| key));
        Ok(keys)
    })
}
