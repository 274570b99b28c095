//! A draft of a thesaurus, from the keywords and index terms in a scope.

use super::computed::Computed;
use super::selection::Selection;
use crate::domain::field::Field;
use crate::domain::limits::ID;
use crate::domain::suggestions::{Suggestion, Used, suggest};
use crate::domain::thesaurus::{Vocabulary, key};
use crate::domain::unit::UnitKind;

const KEYWORDS: UnitKind = UnitKind::Of(Field::Keyword);
/// Its spelling, key, group and initials.
const BYTES_FOR_A_KEYWORD: usize = 300;

fn bytes_for(selection: &Selection) -> usize {
    BYTES_FOR_A_KEYWORD * selection.columns().size(KEYWORDS)
}

pub async fn all(selection: &Selection) -> sqlx::Result<Vec<Suggestion>> {
    selection.compute(bytes_for(selection), find).await
}

pub async fn list(selection: &Selection) -> sqlx::Result<Computed<Suggestion>> {
    let work = |selection: &Selection| {
        let found = find(selection);
        let bytes = found.iter().map(|one| size_of_val(one) + one.label.len() + one.replace_by.len()).sum();
        Computed::new(selection.keeping(bytes), (), found.len(), move |_, range| found[range].to_vec())
    };
    selection.compute(bytes_for(selection), work).await
}

fn find(selection: &Selection) -> Vec<Suggestion> {
    let (collection, columns, articles) = (&selection.collection, selection.columns(), selection.articles());
    let thesaurus = collection.thesaurus(Vocabulary::Keywords);
    let spellings = collection.commonest_spellings(Field::Keyword, Field::Keyword.spellings(), articles).0;
    let (mut keywords, mut places) = (Vec::new(), Vec::new());
    for (spelling, articles) in spellings.into_iter().zip(columns.count(KEYWORDS, articles)) {
        let (name, is_authors) =
            (collection.id(spelling.field, spelling.number), spelling.field == Field::AuthorKeyword);
        // A thesaurus takes no longer label.
        let is_used = articles > 0 && name.len() <= ID.most;
        places.push(is_used.then_some(keywords.len()));
        keywords.extend(is_used.then(|| Used { name, articles, is_authors, is_chosen: thesaurus.has(name) }));
    }
    let of_article = |key: i32| {
        let numbers = columns.block(key as u32).column(KEYWORDS).of(key as u8);
        numbers.iter().filter_map(|&number| places[number as usize]).collect()
    };
    let mut found = suggest(&keywords, articles.keys().map(of_article));
    // Words that were spelt out from "… (SNA)" may be a label that the user has replaced or dropped.
    found.retain(|one| thesaurus.apply(&one.replace_by).map(key) == Some(key(&one.replace_by)));
    found
}
