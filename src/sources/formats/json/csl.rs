//! CSL-JSON, as Zotero, Pandoc and the DOI resolvers write it.

use serde::Deserialize;

use super::byline::BylineName;
use super::keys::Keys;
use super::splitter::USUAL_WRAPPERS;
use super::stream::Parsed;
use super::text_or::{TextOr, main_field, part};
use super::values::{List, Text};
use crate::domain::article::CROSSREF_TYPES;
use crate::domain::genre::Genre;
use crate::domain::markup::from_html;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::text::{library, parts};

/// CSL's types, with Crossref's and the genre. Crossref's own CSL keeps Crossref's types.
const TYPES: [(&str, &str, Genre); 13] = [
    ("article-journal", "journal-article", Genre::Article),
    ("article-magazine", "journal-article", Genre::Article),
    ("article-newspaper", "other", Genre::News),
    ("article", "posted-content", Genre::Preprint),
    ("manuscript", "posted-content", Genre::Preprint),
    ("paper-conference", "proceedings-article", Genre::ConferencePaper),
    ("chapter", "book-chapter", Genre::Chapter),
    ("entry", "reference-entry", Genre::Chapter),
    ("entry-dictionary", "reference-entry", Genre::Chapter),
    ("entry-encyclopedia", "reference-entry", Genre::Chapter),
    ("thesis", "dissertation", Genre::Thesis),
    ("review", "journal-article", Genre::BookReview),
    ("review-book", "journal-article", Genre::BookReview),
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "a CSL item")]
struct Item<'a> {
    #[serde(rename = "type")]
    kind: Text<'a>,
    title: Text<'a>,
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    author: List<TextOr<Person<'a>>>,
    issued: TextOr<Date<'a>>,
    container_title: Text<'a>,
    container_title_short: Text<'a>,
    #[serde(rename = "journalAbbreviation")]
    journal_abbreviation: Text<'a>,
    collection_title: Text<'a>,
    volume: Text<'a>,
    issue: Text<'a>,
    page: Text<'a>,
    language: Text<'a>,
    keyword: List<Text<'a>>,
    #[serde(rename = "DOI", alias = "doi")]
    doi: Text<'a>,
    #[serde(rename = "PMID")]
    pmid: Text<'a>,
    #[serde(rename = "ISSN", alias = "issn")]
    issns: List<Text<'a>>,
    #[serde(rename = "URL", alias = "url")]
    link: Text<'a>,
    /// Zotero keeps there, one to a line, the fields that a type lacks.
    note: Text<'a>,
}

part!("kebab-case" Person {
    family: Text<'a>, given: Text<'a>, literal: Text<'a>, dropping_particle: Text<'a>, non_dropping_particle: Text<'a>
});
main_field!(Person.family);
part!("kebab-case" Date { date_parts: Text<'a>, raw: Text<'a>, literal: Text<'a> });
main_field!(Date.raw);

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, USUAL_WRAPPERS);
    keys.has_any("issued.date-parts issued.raw issued.literal author.family author.literal")
        || (keys.has("type") && keys.has("container-title"))
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let item: Item = serde_json::from_str(text)?;
    let kind = item.kind.trim().to_lowercase();
    let (kind, genre) = match TYPES.iter().find(|(own, ..)| *own == kind) {
        Some(&(_, kind, genre)) => (kind, Some(genre)),
        None if kind.is_empty() || CROSSREF_TYPES.contains(&&*kind) => (&*kind, None),
        None => ("other", None),
    };
    let mut work = Work {
        title: from_html(&item.title),
        summary: from_html(&item.summary),
        year: [&item.issued.date_parts, &item.issued.raw, &item.issued.literal].into_iter().find_map(Text::year),
        kind: kind.to_owned(),
        genre,
        venue: Venue {
            title: from_html(&item.container_title),
            abbreviation: from_html(item.container_title_short.or(&item.journal_abbreviation)),
            issns: item.issns.iter().flat_map(|list| parts::issns(list)).collect(),
            ..Venue::default()
        },
        volume: item.volume.to_string(),
        issue: item.issue.to_string(),
        language: item.language.to_string(),
        keywords: item.keyword.iter().flat_map(|list| library::keywords(list)).collect(),
        ..Work::of(Source::Library)
    };
    parts::set_pages(&mut work, &item.page);
    let noted = |label| item.note.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap_or_default();
    for (scheme, own, label) in [(Scheme::Doi, &item.doi, "DOI:"), (Scheme::Pmid, &item.pmid, "PMID:")] {
        work.identify(scheme, if own.trim().is_empty() { noted(label) } else { own });
    }
    library::identify_by_link(&mut work, &item.link);
    library::recognise_preprint(&mut work);
    for person in item.author.iter() {
        let family = [&*person.dropping_particle, &person.non_dropping_particle, &person.family].join(" ");
        BylineName { whole: &person.literal, family: &family, given: &person.given, ..BylineName::default() }
            .add_to(&mut work);
    }
    library::set_series(&mut work, &from_html(&item.collection_title));
    Ok(Parsed { work, note: None })
}
