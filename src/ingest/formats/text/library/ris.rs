//! RIS.

use anyhow::Result;

use super::{identify_by_link, recognise_preprint};
use crate::ingest::formats::Text;
use crate::ingest::formats::text::fields::Fields;
use crate::ingest::formats::text::syntax::opens_with;
use crate::ingest::formats::text::syntax::tagged::{Dialect, is_tag};
use crate::ingest::formats::text::{byline, parts, scopus};
use crate::ingest::input::Sink;
use crate::model::markup::from_html;
use crate::model::work::{Scheme, Source, Venue, Work};

const RIS: Dialect = Dialect { split: split_line, opener: "TY", closer: Some("ER"), frame: &[] };

/// The standard has two spaces before the hyphen, and some programs write one. A word processor makes it a dash.
fn split_line(line: &str) -> Option<(&str, &str)> {
    let (tag, rest) = line.trim_start().split_at_checked(2).filter(|(tag, _)| is_tag(tag))?;
    let rest_after_gap = rest.strip_prefix("  ").or_else(|| rest.strip_prefix(' ').filter(|_| line.starts_with(tag)));
    let value = rest_after_gap.and_then(|rest| rest.strip_prefix(['-', '–']));
    Some((tag, value.or((tag == "ER" && rest.is_empty()).then_some(""))?))
}

pub fn recognises(head: &str) -> bool {
    opens_with(head, |line| split_line(line).is_some_and(|(tag, kind)| tag == "TY" && !kind.contains([',', ';', '\t'])))
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let each = |fields: Fields| {
        let line = fields.line;
        sink.work(line, if scopus::is_record(&fields) { scopus::from_ris(fields)? } else { work(&fields) })
    };
    RIS.read(text, each).map(drop)
}

fn work(fields: &Fields) -> Work {
    let text = |tags: &[&str]| from_html(fields.first(tags));
    let is_book = fields.get("TY") == "BOOK";
    let mut work = Work {
        title: text(if is_book { &["TI", "T1", "BT"] } else { &["TI", "T1", "CT"] }),
        summary: text(&["AB", "N2"]),
        year: ["PY", "Y1", "DA"].iter().find_map(|tag| parts::first_year(fields.get(tag))),
        kind: parts::kind(fields.get("TY")),
        venue: Venue {
            title: text(if is_book { &[] } else { &["JF", "T2", "JO", "BT", "C3", "JA", "J2"] }),
            abbreviation: text(&["J2", "JA", "J1"]),
            issns: fields.all("SN").flat_map(parts::issns).collect(),
            ..Venue::default()
        },
        volume: text(&["VL"]),
        issue: text(&["IS"]),
        language: text(&["LA"]),
        keywords: fields.items("KW", '\n').flat_map(|line| line.split(';')).map(str::to_owned).collect(),
        ..Work::of(Source::Library)
    };
    parts::set_page_ends(&mut work, fields.get("SP"), fields.get("EP"));
    for name in fields.items(if fields.has("AU") { "AU" } else { "A1" }, '\n') {
        // EndNote marks an organisation by a comma at its end.
        match name.strip_suffix(',').filter(|name| name.contains(' ') && !name.contains([',', '.'])) {
            Some(group) => work.add_group(group),
            None => drop(byline::add(&mut work, name)),
        }
    }
    fields.items("AD", '\n').for_each(|address| parts::add_address(&mut work, None, address));

    work.identifiers.extend(parts::cited_dois(fields.first(&["DO", "DI", "M3"])));
    ["UR", "L3"].iter().flat_map(|tag| fields.all(tag)).for_each(|link| identify_by_link(&mut work, link));
    let (accession, database) = (fields.get("AN"), fields.first(&["DB", "DP"]).to_lowercase());
    if accession.starts_with("WOS:") {
        work.identify(Scheme::Wos, accession);
        let count = |note| scopus::number_after(note, "times cited in web of science core collection");
        work.citations = fields.all("N1").find_map(count);
        if work.citations.is_some() {
            work.source = Source::Wos;
        }
    } else if ["pubmed", "medline", "nlm"].iter().any(|name| database.contains(name)) {
        work.identify(Scheme::Pmid, accession);
    }
    recognise_preprint(&mut work);
    work
}
