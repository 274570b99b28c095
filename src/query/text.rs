//! The filter `text`: words and phrases in titles, abstracts and keywords.

use sqlx::Row;

use super::search::MAX_TITLE_WORDS;
use crate::domain::words;
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};

const QUOTATION_MARKS: [char; 4] = ['"', '“', '”', '„'];

/// Why a text cannot be searched for, as the end of a sentence about its parameter. What other databases take for an
/// operator is refused, since read as a word it would give another set with no sign of that.
pub fn fault_in(text: &str) -> Option<String> {
    let unquoted = || text.split(QUOTATION_MARKS).step_by(2).flat_map(str::split_whitespace);
    let advice = match words::of_text(text).len() {
        0 => "it must have a letter or a digit",
        count if count > MAX_TITLE_WORDS => return Some(format!("has {count} words, and may have {MAX_TITLE_WORDS}")),
        _ if text.matches(QUOTATION_MARKS).count() % 2 == 1 => "its quotation mark is not closed",
        _ if unquoted().any(|word| word == "AND") => "there is no AND, since all the words are required anyway",
        _ if unquoted().any(|word| word == "OR") => "there is no OR; for either of two texts, repeat `text`",
        _ if unquoted().any(|word| {
            word == "NOT" || word.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        }) =>
        {
            "to leave out the articles with a word, add `exclude=text:WORD`"
        }
        _ if unquoted().any(|word| word.contains('*')) => {
            "there is no wildcard; repeat `text` for each form of the word"
        }
        _ => return None,
    };
    Some(format!("is {text:?}, but {advice}"))
}

/// The keys of the articles that have every word and phrase.
pub async fn articles_with(reader: &Reader, text: &str) -> sqlx::Result<Vec<i32>> {
    let quoted = text.split(QUOTATION_MARKS).skip(1).step_by(2).map(words::of_text).filter(|phrase| phrase.len() > 1);
    let phrases: Vec<String> = quoted.map(|phrase| format!(" {} ", phrase.join(" "))).collect();
    let statement =
        Statement::new(include_str!("sql/text.sql")).bind("words", words::of_text(text)).bind("phrases", phrases);
    reader.fetch(statement.needing(Effort::Planned)).await?.value[0].try_get("keys")
}
