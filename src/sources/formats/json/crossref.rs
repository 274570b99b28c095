//! Crossref's works, from its API or its public data file.

use serde::Deserialize;

use super::byline::with_addresses;
use super::keys::is_json_with;
use super::lenient::parse_despite_lone_surrogates;
use super::stream::Parsed;
use super::text_or::{TextOr, main_field, part};
use super::values::{Count, List, Text};
use crate::domain::genre::Genre;
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::name::{Name, is_group, is_particle};
use crate::domain::reference;
use crate::domain::work::{Identifier, Mention, Reference, Scheme, Source, Venue, Work};
use crate::sources::formats::affiliation::Affiliation;

/// How the titles of the largest book series start or end.
const SERIES_MARKS: [&str; 3] =
    ["Lecture Notes", "Communications in Computer and Information Science", "Symposium Series"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "a Crossref work")]
struct Record<'a> {
    #[serde(rename = "DOI")]
    doi: Text<'a>,
    title: Text<'a>,
    subtitle: Text<'a>,
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    #[serde(rename = "type")]
    kind: Text<'a>,
    /// What a `posted-content` is.
    subtype: Text<'a>,
    issued: Option<Date>,
    published: Option<Date>,
    published_print: Option<Date>,
    published_online: Option<Date>,
    /// A dissertation may have only this date.
    approved: Option<Date>,
    is_referenced_by_count: Count,
    container_title: List<Text<'a>>,
    short_container_title: Text<'a>,
    #[serde(rename = "ISSN")]
    issns: List<Text<'a>>,
    issn_type: List<TypedIssn<'a>>,
    volume: Text<'a>,
    issue: Text<'a>,
    page: Text<'a>,
    language: Text<'a>,
    author: List<Author<'a>>,
    subject: List<Text<'a>>,
    reference: List<Cited<'a>>,
    reference_count: Count,
    references_count: Count,
    /// The works that this one corrects or retracts.
    update_to: List<Update<'a>>,
    updated_by: List<Update<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Update<'a> {
    #[serde(rename = "DOI")]
    doi: Text<'a>,
    #[serde(rename = "type")]
    kind: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Date {
    /// The year is the first number of the first list.
    date_parts: Count,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct TypedIssn<'a> {
    #[serde(rename = "type")]
    kind: Text<'a>,
    value: Text<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"))]
struct Author<'a> {
    family: Text<'a>,
    given: Text<'a>,
    /// The name of a group author.
    name: Text<'a>,
    #[serde(rename = "ORCID")]
    orcid: Text<'a>,
    affiliation: List<Institution<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"))]
struct Institution<'a> {
    /// It may be missing where there is an id.
    name: Text<'a>,
    id: List<TextOr<TypedId<'a>>>,
}

part!("kebab-case" TypedId { id: Text<'a> });
main_field!(TypedId.id);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", bound(deserialize = "'de: 'a"))]
struct Cited<'a> {
    #[serde(rename = "DOI")]
    doi: Text<'a>,
    unstructured: Text<'a>,
    author: Text<'a>,
    year: Text<'a>,
    article_title: Text<'a>,
    journal_title: Text<'a>,
    volume_title: Text<'a>,
    series_title: Text<'a>,
    volume: Text<'a>,
    first_page: Text<'a>,
}

/// A reference manager's CSL JSON has `DOI` too, but none of the other marks.
pub fn recognises(head: &str) -> bool {
    let marks = r#""(is-referenced-by-count|references?-count|doi-asserted-by)"\s*:|"(container-)?title"\s*:\s*\["#;
    is_json_with(head, r#""message-type"\s*:\s*"work(-list)?""#)
        || (is_json_with(head, r#""DOI"\s*:\s*"10\."#) && is_json_with(head, marks))
}

/// One record, without a wrapper.
pub fn work(text: &str) -> serde_json::Result<Work> {
    let mut work = parse_despite_lone_surrogates(text, parse)?.work;
    work.tidy();
    Ok(work)
}

pub(super) fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let dates =
        [&record.issued, &record.published, &record.published_print, &record.published_online, &record.approved];
    let (first_page, last_page) = record.page.split_once(['-', '–']).unwrap_or((&record.page, ""));
    let print_issns = record.issn_type.iter().filter(|issn| &*issn.kind == "print").map(|issn| &issn.value);
    let mut work = Work {
        identifiers: Identifier::read(Scheme::Doi, &record.doi).into_iter().collect(),
        title: whole_title(from_html(&record.title), &from_html(&record.subtitle)),
        summary: summary(&record.summary),
        year: dates.into_iter().flatten().find_map(|date| date.date_parts.year()),
        kind: record.kind.to_lowercase(),
        genre: record.genre(),
        retracted: record.is_retracted(),
        stated_references: record.reference_count.0.or(record.references_count.0),
        citations: record.is_referenced_by_count.0,
        venue: Venue {
            title: record.container_title.first().map(|title| from_html(title)).unwrap_or_default(),
            abbreviation: from_html(&record.short_container_title),
            issns: print_issns.chain(&*record.issns).filter_map(|issn| identifier::issn(issn.trim())).collect(),
            ..Venue::default()
        },
        volume: record.volume.to_string(),
        issue: record.issue.to_string(),
        first_page: first_page.to_owned(),
        last_page: last_page.to_owned(),
        language: record.language.to_string(),
        index_terms: record.subject.iter().map(|subject| from_html(subject)).collect(),
        references: record.reference.iter().map(Cited::reference).collect(),
        ..Work::of(Source::Crossref)
    };
    if let [first, second, ..] = &record.container_title[..]
        && work.kind != "journal-article"
    {
        // The series nearly always comes first, but Crossref promises no order.
        let mut titles = [first, second].map(|title| from_html(title));
        titles.sort_by_key(|title| !SERIES_MARKS.iter().any(|mark| title.starts_with(mark) || title.ends_with(mark)));
        let [series, volume] = titles;
        if !volume.trim().is_empty() {
            work.venue.title = volume;
            work.set_series(&series);
        }
    }
    record.author.iter().for_each(|author| author.add_to(&mut work));
    Ok(Parsed { work, note: None })
}

impl Record<'_> {
    /// Where the record says more than its type does.
    fn genre(&self) -> Option<Genre> {
        let notices = self.update_to.iter().filter(|update| !update.doi.is(&self.doi)).filter_map(Update::genre);
        let is_preprint = self.subtype.is("preprint") || self.subtype.is("working_paper");
        notices
            .min()
            .or_else(|| Genre::of_types(&self.subtype).filter(|_| self.kind.is("posted-content") && !is_preprint))
    }

    /// A publisher that puts the notice in the paper's place has the paper update itself.
    fn is_retracted(&self) -> bool {
        let own = self.update_to.iter().filter(|update| update.doi.is(&self.doi));
        own.chain(&*self.updated_by).any(|update| update.genre() == Some(Genre::Retraction))
    }
}

impl Update<'_> {
    /// That of the notice. A new version or an expression of concern has none of its own.
    fn genre(&self) -> Option<Genre> {
        match &*self.kind.trim().to_lowercase() {
            "retraction" | "withdrawal" | "removal" => Some(Genre::Retraction),
            "correction" | "corrigendum" | "erratum" => Some(Genre::Correction),
            _ => None,
        }
    }
}

/// Joins title and subtitle, as other sources give them.
pub(super) fn whole_title(title: String, subtitle: &str) -> String {
    if title.to_lowercase().contains(&subtitle.trim().to_lowercase()) {
        return title;
    }
    let joint = if title.is_empty() || title.ends_with([':', '.', '?', '!']) { " " } else { ": " };
    [&title, joint, subtitle].concat()
}

fn summary(jats: &str) -> String {
    let after_heading = jats.split_once("title>").and_then(|(_, rest)| rest.split_once("</"));
    let has_heading = after_heading.is_some_and(|(heading, _)| heading.trim().eq_ignore_ascii_case("abstract"));
    let plain = from_html(jats);
    match plain.trim_start().split_once(char::is_whitespace) {
        Some((first, rest)) if has_heading && first.eq_ignore_ascii_case("abstract") => rest.to_owned(),
        _ => plain,
    }
}

impl Author<'_> {
    fn add_to(&self, work: &mut Work) {
        let (family, given) = (from_html(&self.family), from_html(&self.given));
        let name = match (family.trim(), given.trim()) {
            ("", "") => return work.add_group(&from_html(&self.name)),
            (whole, "") | ("", whole) if is_group(whole) => return work.add_group(whole),
            (whole, "") | ("", whole) if !whole.split(' ').next().is_some_and(is_particle) => Name::parse(whole),
            (family, given) => Name::new(family, given),
        };
        work.authors.push(Mention {
            orcid: identifier::orcid(&self.orcid).unwrap_or_default(),
            ..with_addresses(name, self.affiliation.iter().map(Institution::affiliation).collect())
        });
    }
}

impl Institution<'_> {
    fn affiliation(&self) -> Affiliation {
        Affiliation::with_ids(from_html(&self.name), &self.id.iter().map(|one| &*one.id).collect::<Vec<_>>())
    }
}

impl Cited<'_> {
    fn reference(&self) -> Reference {
        let identifiers = Identifier::read(Scheme::Doi, &identifier::mended_dois(&self.doi)).into_iter().collect();
        let text = if self.unstructured.is_empty() { self.parts().text() } else { from_html(&self.unstructured) };
        Reference { text, identifiers }
    }

    fn parts(&self) -> reference::Parsed {
        let plain = |text: &str| from_html(text).trim().to_owned();
        let (title, source) = match (
            plain(&self.article_title),
            plain(self.journal_title.or(&self.series_title)),
            plain(&self.volume_title),
        ) {
            // A whole book.
            (title, source, book) if title.is_empty() && self.first_page.is_empty() && !book.is_empty() => {
                (book, source)
            }
            (title, source, book) => (title, if source.is_empty() { book } else { source }),
        };
        reference::Parsed {
            author: reference::short_name(&plain(&self.author)),
            year: self.year.get(..4).and_then(|year| year.parse().ok()),
            source,
            volume: plain(&self.volume),
            page: plain(&self.first_page),
            title,
            ..Default::default()
        }
    }
}
