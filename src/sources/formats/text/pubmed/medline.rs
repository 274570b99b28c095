//! The MEDLINE or `.nbib` format.

use anyhow::{Result, ensure};

use super::{mesh, pool_shared_countries, set_types_in_journal, title};
use crate::domain::identifier;
use crate::domain::name::Name;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::parts::{self, one_line};
use crate::sources::formats::text::syntax::tagged::{Dialect, is_tag};
use crate::sources::formats::text::syntax::{cut_short, opens_with};
use crate::sources::input::Sink;

const MEDLINE: Dialect = Dialect { split: split_line, opener: "PMID", closer: None, frame: &[] };

fn split_line(line: &str) -> Option<(&str, &str)> {
    let (tag, rest) = line.split_at_checked(4)?;
    Some((tag.trim_end(), rest.strip_prefix(['-', '–'])?)).filter(|(tag, _)| is_tag(tag))
}

pub fn recognises(head: &str) -> bool {
    opens_with(head, |line| line.strip_prefix("PMID-").is_some_and(|id| id.trim().parse::<u64>().is_ok()))
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    // No line closes a record, but that of an article ends with its citation.
    let (mut has_citations, mut unfinished) = (false, None);
    MEDLINE.read(text, sink, |fields, sink| {
        ensure!(
            fields.all("TI").count() < 2,
            "line {}: the record has two titles, so another may start within it; put each PMID at the start of a line",
            fields.line
        );
        unfinished = (has_citations && !fields.has("SO") && !fields.has("BTI")).then_some(fields.line);
        has_citations |= fields.has("SO");
        sink.work(fields.line, work(&fields))
    })?;
    unfinished.map_or(Ok(()), |line| Err(cut_short(line)))
}

fn work(fields: &Fields) -> Work {
    let mut issns: Vec<&str> = fields.all("IS").collect();
    issns.sort_by_key(|issn| issn.contains("Electronic"));
    let mut work = Work {
        title: title(fields.first(&["TI", "BTI", "TT"])),
        summary: fields.first(&["AB", "OAB"]).to_owned(),
        year: parts::first_year(fields.get("DP")),
        venue: Venue {
            title: fields.first(if fields.has("TI") { &["JT", "BTI", "TA"] } else { &["JT", "TA"] }).to_owned(),
            abbreviation: fields.get("TA").to_owned(),
            issns: issns.into_iter().flat_map(parts::issns).collect(),
            ..Venue::default()
        },
        volume: fields.get("VI").to_owned(),
        issue: fields.get("IP").to_owned(),
        language: fields.get("LA").to_owned(),
        keywords: fields.all("OT").map(|term| mesh::heading(term).to_owned()).collect(),
        // `*Kelp/growth` is a major heading with a qualifier.
        index_terms: fields.all("MH").filter_map(|term| Some(term.split('/').next()?.replace('*', ""))).collect(),
        stated_references: fields.get("RF").parse().ok(),
        ..Work::of(Source::Pubmed)
    };
    if fields.has("BTI") {
        parts::set_types(&mut work, if fields.has("TI") { "book-chapter" } else { "book" });
        work.set_series(fields.get("CTI"));
    } else {
        set_types_in_journal(&mut work, &fields.all("PT").collect::<Vec<_>>());
    }
    work.retracted |= fields.has("RIN");
    work.identify(Scheme::Pmid, fields.get("PMID"));
    if let Some(doi) = fields.all("AID").chain(fields.all("LID")).find_map(|id| id.strip_suffix("[doi]")) {
        work.identify(Scheme::Doi, &doi.replace('\n', ""));
    }
    parts::set_pages(&mut work, fields.get("PG"));
    parts::derive_year(&mut work, parts::first_year(fields.get("DEP")));
    add_byline(&mut work, fields);
    pool_shared_countries(&mut work);
    work
}

/// An address or ORCID is that of the author above it.
fn add_byline(work: &mut Work, fields: &Fields) {
    let (mut current, mut is_editor, mut previous) = (None, false, "");
    for (tag, value) in &fields.entries {
        let value = one_line(value);
        match &**tag {
            "AU" if previous == "FAU" => {}
            "FAU" | "AU" if value == "et al." || value == "et al" => byline::mark_incomplete(work),
            "FAU" | "AU" => {
                let is_whole = tag == "FAU" && !value.contains(',');
                work.authors.push(if is_whole { Name::new(&value, "") } else { Name::parse(&value) }.into());
                (current, is_editor) = (Some(work.authors.len() - 1), false);
            }
            "CN" => {
                work.add_group(&value);
                (current, is_editor) = (None, false);
            }
            "FED" | "ED" | "FIR" | "IR" => (current, is_editor) = (None, true),
            "AD" if !is_editor => parts::add_address(work, current, &value),
            "AUID" if value.starts_with("ORCID") => {
                if let Some((at, orcid)) = current.zip(identifier::orcid(&value)) {
                    work.authors[at].orcid = orcid;
                }
            }
            _ => {}
        }
        previous = tag;
    }
}
