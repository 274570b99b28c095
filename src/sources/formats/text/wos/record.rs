//! A work from Web of Science's tags, which bibliometrix and OpenAlex use too.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use crate::domain::identifier;
use crate::domain::limits::Excess;
use crate::domain::markup::from_html;
use crate::domain::words::fold;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::affiliation::countries;
use crate::sources::formats::json::openalex::terms;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::fields::{Fields, Names};
use crate::sources::formats::text::name_matcher::NameMatcher;
use crate::sources::formats::text::parts::{self, label, one_line};
use crate::sources::report::FileReport;

/// A tag, then its name in the Excel export, then in BibTeX.
pub const NAMES: Names = &[
    &["UT", "UT (Unique WOS ID)", "UT (Unique ID)", "Unique-ID"],
    &["DI", "DOI"],
    &["PM", "Pubmed Id"],
    &["AU", "Authors"],
    &["AF", "Author Full Names", "Author"],
    &["CA", "Group Authors", "Group-Author"],
    &["TI", "Article Title", "Title"],
    &["AB", "Abstract"],
    &["SO", "Source Title", "Journal", "Booktitle"],
    &["SE", "Book Series Title", "Series"],
    &["JI", "Journal ISO Abbreviation", "Journal-ISO"],
    &["J9", "Journal Abbreviation"],
    &["SN", "ISSN"],
    &["EI", "eISSN"],
    &["PY", "Publication Year", "Year"],
    &["EA", "Early Access Date"],
    &["DT", "Document Type", "Type"],
    &["LA", "Language"],
    &["TC", "Times Cited, WoS Core", "Times-Cited"],
    &["VL", "Volume"],
    &["IS", "Issue", "Number"],
    &["BP", "Start Page", "Pages"],
    &["EP", "End Page"],
    &["DE", "Author Keywords", "Keywords"],
    &["ID", "Keywords Plus"],
    &["C1", "Addresses", "Affiliation"],
    &["C3", "Affiliations"],
    &["RP", "Reprint Addresses"],
    &["EM", "Email Addresses", "Author-Email"],
    &["OI", "ORCIDs", "ORCID-Numbers"],
    &["RI", "Researcher Ids", "ResearcherID-Numbers"],
    &["CR", "Cited References"],
    &["NR", "Cited Reference Count", "Number-of-Cited-References"],
    &["WC", "WoS Categories", "Web-of-Science-Categories"],
    &["OA", "Open Access Designations"],
];

const CORRESPONDING_MARKS: [&str; 2] = ["(corresponding author)", "(reprint author)"];
const NO_REFERENCES: &str = "counts references and lists none; to have them, export Full Record and Cited References";

pub fn work(fields: &Fields, report: &mut FileReport) -> Result<Work> {
    let mut work = described(fields, Source::Wos)?;
    let id = fields.get("UT");
    // Every id has digits, unlike a word such as Total.
    work.identify(Scheme::Wos, if id.contains(|symbol: char| symbol.is_ascii_digit()) { id } else { "" });
    work.identify(Scheme::Pmid, if id.starts_with("MEDLINE:") { id } else { "" });
    if work.references.is_empty() && work.stated_references.is_some_and(|count| count > 0) {
        report.note(NO_REFERENCES, Some(fields.line));
    }
    Ok(work)
}

/// All but the record's own id.
pub fn described(fields: &Fields, source: Source) -> Result<Work> {
    let mut work = Work {
        title: from_html(fields.get("TI")),
        summary: from_html(fields.get("AB")),
        year: fields.year("PY")?,
        open_access: parts::open_access(fields.get("OA")),
        citations: fields.count("TC")?,
        venue: Venue {
            title: fields.get("SO").to_owned(),
            abbreviation: fields.first(&["JI", "J9"]).to_owned(),
            issns: ["SN", "EI"].into_iter().flat_map(|tag| parts::issns(fields.get(tag))).collect(),
            ..Venue::default()
        },
        volume: label(fields.get("VL")),
        issue: label(fields.get("IS")),
        language: fields.get("LA").to_owned(),
        corresponding_address: fields.get("RP").to_owned(),
        keywords: fields.list("DE", ';'),
        index_terms: fields.list("ID", ';'),
        references: fields.items("CR", '\n').map(parts::reference).collect(),
        stated_references: fields.count("NR")?,
        ..Work::of(source)
    };
    parts::set_types(&mut work, fields.get("DT"));
    work.set_series(fields.get("SE"));
    add_categories(&mut work, fields.get("WC"));
    if source != Source::Openalex {
        work.unified_organizations = parts::split_list(fields.get("C3"));
    }
    work.identify(Scheme::Doi, fields.get("DI"));
    work.identify(Scheme::Pmid, fields.get("PM"));
    parts::set_page_ends(&mut work, fields.get("BP"), fields.get("EP"));
    parts::derive_year(&mut work, early_access_year(fields.get("EA")));

    let [short, full] = ["AU", "AF"].map(|tag| fields.items(tag, '\n').collect::<Vec<_>>());
    let written = byline::add_short_and_full(&mut work, &short, &full);
    fields.items("CA", '\n').for_each(|group| work.add_group(group));
    let matcher = NameMatcher::new(&work.authors, &written);
    add_addresses(&mut work, fields, &matcher).map_err(|excess| excess.at(fields.line))?;
    add_orcids(&mut work, fields, &matcher);
    for (at, id) in profiles(fields, "RI", &matcher) {
        let id = if source == Source::Openalex { terms::author_id(&id) } else { researcher_id(&id) };
        work.authors[at].source_ids.extend(id);
    }
    Ok(work)
}

fn add_categories(work: &mut Work, list: &str) {
    for name in parts::split_list(list) {
        // Some programs spell out the ampersand.
        let slug: Vec<String> = fold(&name).into_iter().filter(|word| word != "and").collect();
        if !slug.is_empty() {
            work.add_category(format!("wos.{}", slug.join("-")), &name);
        }
    }
}

/// The year of a date such as `MAR 2024`, which a spreadsheet saves as `Mar-24`.
fn early_access_year(date: &str) -> Option<i32> {
    parts::first_year(date).or_else(|| {
        let (_, year) = date.split_once('-').filter(|(month, year)| month.len() == 3 && year.len() == 2)?;
        Some(2000 + i32::from(year.parse::<u8>().ok()?))
    })
}

/// Those of one cell. An entity ends in a semicolon too.
pub fn split_addresses(list: &str) -> Vec<String> {
    parts::split_outside(&html_escape::decode_html_entities(list), ['[', ']']).into_iter().map(str::to_owned).collect()
}

fn add_addresses(work: &mut Work, fields: &Fields, matcher: &NameMatcher) -> Result<(), Excess> {
    let mut copied = 0;
    let mut give = |work: &mut Work, places: Vec<usize>, address: &str| {
        copied += places.len() * address.len();
        parts::check_shared(copied)?;
        let countries: Vec<String> = if places.is_empty() { Vec::new() } else { countries(address).collect() };
        for at in places {
            work.authors[at].affiliations.push(address.to_owned());
            work.authors[at].countries.extend_from_slice(&countries);
        }
        Ok(())
    };
    for item in fields.items("C1", '\n') {
        let (names, address) = item.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", item));
        let address = address.trim().trim_end_matches('.');
        parts::add_address(work, None, address);
        give(
            work,
            names.split(';').filter(|name| !name.is_empty()).filter_map(|name| matcher.find(name)).collect(),
            address,
        )?;
    }
    // In Lotka's own export, an address with no names belongs to no author.
    if work.source == Source::Wos {
        parts::share_addresses(work)?;
    }
    // In old records this is the only address, or the only one with a name.
    let mut addressees = Vec::new();
    for item in one_line(fields.get("RP")).split(".;") {
        let Some((names, address)) = corresponding(item) else { continue };
        let mut places: Vec<usize> = names.split(';').filter_map(|name| matcher.find(name)).collect();
        addressees.extend_from_slice(&places);
        places.retain(|&at| work.authors[at].affiliations.is_empty());
        give(work, places, address)?;
        work.countries.extend(countries(address));
    }
    work.add_emails(fields.get("EM"), &addressees);
    Ok(())
}

/// The names and the address in `Venn, O (corresponding author), Lake Univ, Oslo, Norway.`.
pub fn corresponding(item: &str) -> Option<(&str, &str)> {
    let lower = item.to_ascii_lowercase();
    let (at, mark) = CORRESPONDING_MARKS.iter().find_map(|mark| Some((lower.find(mark)?, mark)))?;
    Some((&item[..at], item[at + mark.len()..].trim_matches([',', ' ', '.'])))
}

/// Each `Name/id` whose name is found on the byline.
fn profiles<'a>(fields: &'a Fields, tag: &'a str, matcher: &'a NameMatcher) -> impl Iterator<Item = (usize, String)> {
    fields.items(tag, ';').filter_map(|item| {
        let (name, id) = item.rsplit_once('/')?;
        Some((matcher.find(name)?, id.split_whitespace().collect()))
    })
}

/// A wrong ORCID would merge two people. So drop an ORCID that two authors claim, and both where one author has two.
fn add_orcids(work: &mut Work, fields: &Fields, matcher: &NameMatcher) {
    let claims: HashSet<(usize, String)> =
        profiles(fields, "OI", matcher).filter_map(|(at, id)| Some((at, identifier::orcid(&id)?))).collect();
    let (mut by_author, mut by_orcid) = (vec![0; work.authors.len()], HashMap::<&str, usize>::new());
    for (at, orcid) in &claims {
        by_author[*at] += 1;
        *by_orcid.entry(orcid).or_default() += 1;
    }
    for (at, orcid) in claims.iter().filter(|(at, orcid)| by_author[*at] == 1 && by_orcid[orcid.as_str()] == 1) {
        work.authors[*at].orcid.clone_from(orcid);
    }
}

/// Such as `B-1234-2008`.
fn researcher_id(id: &str) -> Option<String> {
    let has_form = matches!(id.split('-').collect::<Vec<_>>()[..], [letters, number, year]
        if (1..=4).contains(&letters.len()) && [number, year].iter().all(|part| part.len() == 4));
    has_form.then(|| format!("wos:{}", id.to_uppercase()))
}
