//! arXiv's metadata snapshot.

use serde::Deserialize;

use super::byline::with_addresses;
use super::keys::is_json_with;
use super::stream::Parsed;
use super::values::{List, Text};
use crate::domain::markup::from_tex;
use crate::domain::name::{Name, is_group};
use crate::domain::work::{Identifier, Scheme, Source, Work};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"), expecting = "an arXiv record")]
struct Record<'a> {
    id: Text<'a>,
    title: Text<'a>,
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    doi: Text<'a>,
    categories: List<Text<'a>>,
    versions: List<Version<'a>>,
    authors: Text<'a>,
    /// Family name, given names, suffix, and any affiliations.
    authors_parsed: List<Vec<Text<'a>>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Version<'a> {
    /// Such as `Mon, 2 Apr 2007 19:18:42 GMT`.
    created: Text<'a>,
}

pub fn recognises(head: &str) -> bool {
    // A collaboration's byline can fill the head before the later keys.
    is_json_with(head, r#""authors_parsed"\s*:|^\W*id"[^{}]*"submitter"[^{}]*"authors"[^\n]*$"#)
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let year = record.versions.iter().filter_map(Version::year).min();
    let mut work = Work {
        identifiers: identifier(&record.id).into_iter().collect(),
        title: unwrapped(&from_tex(&record.title)),
        summary: unwrapped(&from_tex(&record.summary)),
        year,
        year_is_derived: year.is_some(),
        categories: record.categories.iter().flat_map(|ids| ids.split_ascii_whitespace()).map(str::to_owned).collect(),
        authors: Vec::with_capacity(record.authors_parsed.len()),
        ..Work::of(Source::Arxiv)
    };
    work.identify(Scheme::Doi, &record.doi);
    record.authors_parsed.iter().for_each(|parts| add_author(&mut work, parts));
    let note = record.authors.contains(" et al").then_some("the byline ends in \"et al.\", and so lacks some authors");
    Ok(Parsed { work, note })
}

impl Version<'_> {
    fn year(&self) -> Option<i32> {
        let mut numbers = self.created.as_bytes().split(|byte| !byte.is_ascii_digit());
        str::from_utf8(numbers.find(|digits| digits.len() == 4)?).ok()?.parse().ok()
    }
}

/// A snapshot that went through pandas has ids as numbers, without their outer zeros.
fn identifier(id: &str) -> Option<Identifier> {
    Identifier::read(Scheme::Arxiv, id).or_else(|| {
        let number: f64 = id.parse().ok()?;
        let padded = if number < 1501.0 { format!("{number:09.4}") } else { format!("{number:.5}") };
        Identifier::read(Scheme::Arxiv, &padded)
    })
}

/// `Work::tidy` would do this too, but more slowly.
fn unwrapped(text: &str) -> String {
    let (mut joined, mut start) = (String::with_capacity(text.len() + 1), 0);
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let line = text[start..end].trim_ascii();
        start = end + 1;
        if !line.is_empty() {
            joined.push_str(line);
            joined.push(' ');
        }
    }
    joined.pop();
    joined
}

fn add_author(work: &mut Work, parts: &[Text]) {
    let [family, given] = [0, 1].map(|at| parts.get(at).map_or("", |part| part.trim()));
    // A colon separates a collaboration from its members.
    if !family.contains(char::is_alphabetic) && given.is_empty() {
        return;
    }
    if !given.ends_with('.') {
        let whole = [given, " ", family].concat();
        if is_group(&whole) {
            return work
                .add_group(from_tex(&whole).trim().trim_start_matches("for ").trim_start_matches("on behalf of "));
        }
    }
    let name = if is_plain(family) && is_plain(given) {
        Name { family: family.to_owned(), given: given.to_owned() }
    } else {
        Name::new(&from_tex(family), &from_tex(given))
    };
    // What is left of footnote marks, such as `1 and 2`, is no address.
    let is_address = |part: &&Text| part.split(' ').any(|word| word != "and" && word.contains(char::is_alphabetic));
    let affiliations = parts.iter().skip(3).filter(is_address).map(|part| from_tex(part).into()).collect();
    work.authors.push(with_addresses(name, affiliations));
}

/// Most names are only words such as `Orla` and `P.`, which the name parser would leave as they are.
fn is_plain(part: &str) -> bool {
    part.as_bytes().split(|&byte| byte == b' ').all(|word| match word {
        [b'A'..=b'Z', b'.'] => true,
        [b'A'..=b'Z', b'a'..=b'z', rest @ ..] => rest.iter().all(u8::is_ascii_alphabetic),
        _ => false,
    })
}
