//! BibTeX and biblatex.

use anyhow::Result;

use super::braced::{self, Braced};
use super::{identify_by_link, keep_id, keywords, notes, recognise_preprint, set_series, set_types, typed_names};
use crate::domain::identifier;
use crate::domain::markup::{from_html, from_tex};
use crate::domain::name::Name;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::parts::{self, one_line};
use crate::sources::formats::text::syntax::bibtex::{self, KIND, is_braced, split_outside_braces, unescaped};
use crate::sources::formats::text::{byline, scopus, wos};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const DOUBTFUL_BRACES: &str = "has a name in braces that was read as a group; if it is a person, remove the braces";

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    bibtex::read(text, |fields| {
        let line = fields.line;
        if !fields.has(KIND) {
            sink.skip(line, "lacks the @ that opens an entry");
            return Ok(());
        }
        let work = match fields {
            _ if wos::is_entry(&fields) => wos::from_bibtex(fields, &mut sink.report)?,
            _ if scopus::is_entry(&fields) => scopus::from_bibtex(fields)?,
            _ => {
                if fields.has("crossref") && fields.first(&["year", "date"]).is_empty() {
                    sink.report.note("has no year of its own, and crossref is not followed", Some(line));
                }
                work(&fields, &mut sink.report)
            }
        };
        sink.work(line, work)
    })
}

fn work(fields: &Fields, report: &mut FileReport) -> Work {
    let text = |names: &[&str]| from_html(&from_tex(fields.first(names)));
    let verbatim = |names: &[&str]| unescaped(fields.first(names));
    let mut work = Work {
        title: text(&["title"]),
        summary: text(&["abstract"]),
        year: ["year", "date"].iter().find_map(|name| parts::first_year(fields.get(name))),
        venue: Venue {
            title: text(&["journal", "journaltitle", "booktitle"]),
            abbreviation: text(&["shortjournal"]),
            issns: ["issn", "eissn"]
                .iter()
                .flat_map(|name| parts::issns(&verbatim(&[name]).replace("--", "-")))
                .collect(),
            ..Venue::default()
        },
        volume: text(&["volume"]),
        issue: text(&["number", "issue"]),
        language: text(&["language", "langid"]),
        keywords: keywords(&text(&["keywords", "keyword"])).collect(),
        ..Work::of(Source::Library)
    };
    if !fields.get("subtitle").is_empty() {
        work.title = format!("{}: {}", work.title, text(&["subtitle"]));
    }
    // IEEE Xplore gives the ISSN of yearly proceedings as their ISBN.
    let isbn = verbatim(&["isbn"]);
    if work.venue.issns.is_empty() && isbn.find('-') == Some(4) {
        work.venue.issns.extend(identifier::issn(&isbn));
    }
    set_types(&mut work, fields.get(KIND), &text(&["type"]));
    parts::set_pages(&mut work, &text(&["pages"]));

    work.identifiers.extend(parts::cited_dois(&verbatim(&["doi"])));
    work.identify(Scheme::Pmid, &verbatim(&["pmid"]));
    match verbatim(&["eprinttype", "archiveprefix"]).to_lowercase().as_str() {
        "pubmed" | "pmid" => work.identify(Scheme::Pmid, &verbatim(&["eprint"])),
        "arxiv" | "" => work.identify(Scheme::Arxiv, verbatim(&["eprint", "arxivid"]).split(' ').next().unwrap_or("")),
        _ => {}
    }
    ["url", "ee"].iter().for_each(|name| identify_by_link(&mut work, &verbatim(&[name])));
    recognise_preprint(&mut work);
    add_byline(&mut work, fields, report);
    notes::add_publish_or_perish(&mut work, &fields.all("note").collect::<Vec<_>>(), fields.line, report);
    set_series(&mut work, &text(&["series"]));
    work
}

fn add_byline(work: &mut Work, fields: &Fields, report: &mut FileReport) {
    let authors = one_line(fields.get("author"));
    let names = split_outside_braces(&authors, " and ");
    typed_names::note_doubt(&names, fields.line, report);
    let in_braces: Vec<Option<Braced>> = names.iter().map(|name| braced::read(name)).collect();
    if in_braces.iter().any(|one| matches!(one, Some(Braced::Doubtful(_)))) {
        report.note(DOUBTFUL_BRACES, Some(fields.line));
    }
    // The id goes by the first author who is not in braces.
    if work.identifiers.is_empty() && in_braces.iter().any(|one| matches!(one, Some(Braced::People(_)))) {
        names.iter().zip(&in_braces).filter(|(_, one)| one.is_none()).for_each(|(name, _)| add_author(work, name));
        keep_id(work);
        (work.authors, work.groups, work.stated_authors) = Default::default();
    }
    for (name, in_braces) in names.into_iter().zip(in_braces) {
        match in_braces {
            Some(Braced::People(people)) => people.iter().for_each(|one| _ = byline::add(work, one)),
            Some(Braced::Group(group) | Braced::Doubtful(group)) => work.add_group(&group),
            None => add_author(work, name),
        }
    }
}

fn add_author(work: &mut Work, name: &str) {
    // biblatex's extended form: `family=Plaat, given=Mieke, prefix=van der`.
    let pieces = split_outside_braces(name, ",");
    let part = |key: &str| {
        let pairs = pieces.iter().filter_map(|piece| piece.split_once('='));
        pairs.filter(|(known, _)| known.trim() == key).map(|(_, value)| from_tex(value.trim())).next()
    };
    let text = from_tex(name);
    if let Some(family) = part("family") {
        let family = format!("{} {family}", part("prefix").unwrap_or_default());
        work.authors.push(Name::new(&family, &part("given").unwrap_or_default()).into());
    } else if let several @ [_, _, ..] = &typed_names::split(&from_html(&text))[..] {
        several.iter().for_each(|one| _ = byline::add(work, one));
    } else {
        // In `Jo {Lloyd Kelp}` the braces mark the family name.
        let braced_family = name.find(" {").filter(|&at| pieces.len() == 1 && is_braced(&name[at + 1..]));
        byline::add_as(work, &text, |plain| match braced_family {
            Some(at) => Name::new(&from_tex(&name[at..]), &from_tex(&name[..at])),
            None => Name::parse(plain),
        });
    }
}
