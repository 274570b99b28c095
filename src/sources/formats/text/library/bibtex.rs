//! BibTeX and biblatex.

use anyhow::Result;

use super::{identify_by_link, keywords, recognise_preprint, typed_names};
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
        kind: parts::kind(fields.get(KIND)),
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
    parts::set_pages(&mut work, &text(&["pages"]));
    let authors = one_line(fields.get("author"));
    let names = split_outside_braces(&authors, " and ");
    typed_names::note_doubt(&names, fields.line, report);
    names.into_iter().for_each(|name| add_author(&mut work, name));

    work.identifiers.extend(parts::cited_dois(&verbatim(&["doi"])));
    work.identify(Scheme::Pmid, &verbatim(&["pmid"]));
    match verbatim(&["eprinttype", "archiveprefix"]).to_lowercase().as_str() {
        "pubmed" | "pmid" => work.identify(Scheme::Pmid, &verbatim(&["eprint"])),
        "arxiv" | "" => work.identify(Scheme::Arxiv, verbatim(&["eprint", "arxivid"]).split(' ').next().unwrap_or("")),
        _ => {}
    }
    ["url", "ee"].iter().for_each(|name| identify_by_link(&mut work, &verbatim(&[name])));
    recognise_preprint(&mut work);
    work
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
    } else if is_braced(name) && !name.starts_with("{\\") {
        work.add_group(&text);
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
