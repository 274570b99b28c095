//! RIS.

use std::collections::HashSet;

use anyhow::Result;

use super::{identify_by_link, notes, ovid, recognise_preprint, ris_addresses, set_series, set_types, typed_names};
use crate::domain::markup::from_html;
use crate::domain::name::Name;
use crate::domain::words::fold;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::pubmed::mesh;
use crate::sources::formats::text::syntax::ris::RIS;
use crate::sources::formats::text::{byline, parts, scopus};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let each = |fields: Fields, sink: &mut Sink| {
        let line = fields.line;
        let work =
            if scopus::is_record(&fields) { scopus::from_ris(fields)? } else { work(&fields, &mut sink.report)? };
        sink.work(line, work)
    };
    RIS.read(text, sink, each).map(drop)
}

/// `A1` is the older tag, and some programs write a name under both.
fn authors(fields: &Fields) -> Vec<&str> {
    let family = |name: &str| fold(&Name::parse(name).family);
    let has_older = fields.has("A1");
    let listed: HashSet<_> = fields.items("AU", '\n').filter(|_| has_older).map(family).collect();
    let mut names = Vec::new();
    for (tag, value) in fields.entries.iter().filter(|(tag, _)| tag == "AU" || tag == "A1") {
        let lines = value.lines().map(str::trim).filter(|name| !name.is_empty());
        names.extend(lines.filter(|name| tag == "AU" || !listed.contains(&family(name))));
    }
    names
}

pub fn work(fields: &Fields, report: &mut FileReport) -> Result<Work> {
    let text = |tags: &[&str]| from_html(fields.first(tags));
    let is_book = fields.get("TY") == "BOOK";
    let mut work = Work {
        title: text(if is_book { &["TI", "T1", "BT"] } else { &["TI", "T1", "CT"] }),
        summary: text(&["AB", "N2"]),
        year: ["PY", "Y1", "DA"].iter().find_map(|tag| parts::first_year(fields.get(tag))),
        venue: Venue {
            title: text(if is_book { &[] } else { &["JF", "T2", "JO", "BT", "C3", "JA", "J2"] }),
            abbreviation: text(&["J2", "JA", "J1"]),
            issns: fields.all("SN").flat_map(parts::issns).collect(),
            ..Venue::default()
        },
        volume: text(&["VL"]),
        issue: text(&["IS"]),
        language: text(&["LA"]),
        keywords: fields
            .items("KW", '\n')
            .flat_map(|line| line.split(';'))
            .map(|term| mesh::heading(term).to_owned())
            .collect(),
        ..Work::of(Source::Library)
    };
    set_types(&mut work, fields.get("TY"), fields.get("M3"));
    parts::set_page_ends(&mut work, fields.get("SP"), fields.get("EP"));
    let names = authors(fields);
    typed_names::note_doubt(&names, fields.line, report);
    for name in names {
        // EndNote marks an organisation by a comma at its end.
        match name.strip_suffix(',').filter(|name| name.contains(' ') && !name.contains([',', '.'])) {
            Some(group) => work.add_group(group),
            None => typed_names::split(&from_html(name)).iter().for_each(|one| _ = byline::add(&mut work, one)),
        }
    }
    // Other programs put a page number or a note in M2.
    let on_ovid = ovid::link(fields);
    let addresses = fields.items("AD", '\n').map(|text| (text, true));
    let addresses = addresses.chain(fields.items("M2", '\n').map(|text| (text, on_ovid.is_some())));
    ris_addresses::add(&mut work, addresses).map_err(|excess| excess.at(fields.line))?;

    work.identifiers.extend(parts::cited_dois(fields.first(&["DO", "DI", "M3"])));
    ["UR", "L3"].iter().flat_map(|tag| fields.all(tag)).for_each(|link| identify_by_link(&mut work, link));
    let (accession, database) = (fields.get("AN"), fields.first(&["DB", "DP"]).to_lowercase());
    let notes: Vec<&str> = fields.all("N1").chain(fields.all("M1")).collect();
    if accession.starts_with("WOS:") {
        work.identify(Scheme::Wos, accession);
        // Other programs have the title of proceedings in C3.
        let names = fields.all("C3").filter(|name| from_html(name) != work.venue.title);
        work.unified_organizations = names.flat_map(parts::split_list).collect();
        notes::add_web_of_science(&mut work, &notes);
    } else if ["pubmed", "medline", "nlm"].iter().any(|name| database.contains(name)) {
        work.identify(Scheme::Pmid, accession);
    }
    recognise_preprint(&mut work);
    if let Some(link) = on_ovid {
        ovid::complete(&mut work, fields, link);
    }
    notes::add_ebsco(&mut work, fields.get("TY"), &notes);
    notes::add_publish_or_perish(&mut work, &notes, fields.line, report);
    set_series(&mut work, &text(if is_book { &["T3", "T2"] } else { &["T3"] }));
    Ok(work)
}
