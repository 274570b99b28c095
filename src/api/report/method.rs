//! How the report was made: a paragraph to adapt, and the sources, counts, decisions and definitions behind it.

use indexmap::IndexSet;
use maud::{Markup, html};
use serde_json::Value;

use super::answers::{count, items, text};
use super::figures::{Figure, Format, Glossary};
use super::findings::Findings;
use super::words::{NONE, counted, date, listed, quoted, whole};
use super::{impact, maps};

/// With more, the paragraph leaves them to the table.
const SOURCES_NAMED: usize = 6;
const FILES_NAMED: usize = 5;
const COMBINATIONS_LISTED: usize = 10;

pub fn section(findings: &Findings, glossary: &Glossary) -> Markup {
    let records: i64 = findings.sources.iter().map(|source| count(&source["identified"])).sum();
    html! {
        p.paragraph { (paragraph(findings)) }
        @if !findings.sources.is_empty() {
            h3 { "Sources" }
            (sources(findings))
            p.aside {
                "A source's date is that of its loading into Lotka, which may be later than the search."
                @if records > count(&findings.overlap["identified"]) {
                    " A file that is in several sources counts only once among the records identified."
                }
            }
            div.whole { h3 { "Counts for a PRISMA diagram" } (flow(&findings.overlap)) }
        }
        @if findings.sources.len() > 1 { (combinations(findings)) }
        (decisions(&findings.decisions))
        (glossary.definitions())
        @if !findings.query.is_empty() {
            p.aside {
                "The parameters of this report:"
                @for (name, value) in form_urlencoded::parse(findings.query.as_bytes()) {
                    " " code { (name) "=" @if value.contains(' ') { "'" (value) "'" } @else { (value) } }
                }
            }
        }
    }
}

fn paragraph(findings: &Findings) -> String {
    let Findings { overview, overlap, sources, conditions, .. } = findings;
    let number = |key: &str| whole(count(&overlap[key]));
    let described = |source: &Value| {
        let loaded = source["loaded_at"].as_str().map(|time| format!("loaded on {}", date(time)));
        let any = |key, noun| Some(count(&source[key])).filter(|&some| some > 0).map(|some| counted(some, noun));
        let facts = [Some(formats(source)), any("identified", "record"), any("links", "citation link"), loaded];
        let facts: Vec<String> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
        format!("{} ({})", quoted(&source["name"]), facts.join("; "))
    };
    let (decisions, rules) = (count(&findings.decisions["meta"]["count"]), findings.thesaurus_rules);
    let has_maps = findings.maps.iter().any(|map| map.picture.is_some());
    let sentences = [
        Some(match sources.len() {
            0 => "No source has been loaded.".to_owned(),
            1..=SOURCES_NAMED => {
                format!("The data came from {}.", listed(sources.iter().map(described).collect(), "and"))
            }
            many => format!("The data came from the {many} sources that are listed below."),
        }),
        (!sources.is_empty()).then(|| {
            let left_out = match count(&overlap["left_out"]) {
                0 => String::new(),
                some => format!("left out {} on loading and ", whole(some)),
            };
            let merged = match count(&overlap["duplicates"]) {
                0 => "found no duplicates".to_owned(),
                some => format!("merged {}", counted(some, "duplicate")),
            };
            let [records, articles] = [("identified", "record"), ("articles", "article")]
                .map(|(key, noun)| counted(count(&overlap[key]), noun));
            format!("Of {records} identified, Lotka {left_out}{merged}, which left {articles}.")
        }),
        (!conditions.is_empty()).then(|| {
            format!("The scope ({conditions}) excluded {} and included {}.", number("excluded"), number("included"))
        }),
        (count(&overview["authors"]) > 0).then(|| {
            "Authors were told apart by the identifiers that the sources give and, where they give none, by name and \
             evidence such as shared co-authors."
                .to_owned()
        }),
        Some(match decisions {
            0 => "No author, organisation or duplicate was corrected by hand.".to_owned(),
            _ => format!("The collection has {} by hand, listed below.", counted(decisions, "correction")),
        }),
        (rules > 0).then(|| format!("Spellings were joined or dropped by a thesaurus of {}.", counted(rules, "rule"))),
        findings.has_citations().then(|| {
            "An article's citation count is the largest that its sources reported, or where they gave none, the number \
             of known links to it."
                .to_owned()
        }),
        impact::is_shown(findings).then(|| impact::baseline(findings)),
        has_maps.then(|| {
            format!(
                "Each map shows up to {} items, with full counting, association strength, Leiden clustering at \
                 resolution 1 and the VOS layout.",
                maps::MAX_NODES
            )
        }),
        Some(format!(
            "The analysis was made on {} with Lotka {}, on version {} of the data.",
            findings.date,
            env!("CARGO_PKG_VERSION"),
            text(&overview["data_version"]),
        )),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn formats(source: &Value) -> String {
    // Each of those tables is a format of its own.
    let named = items(&source["formats"]).iter().map(text);
    let formats: IndexSet<&str> =
        named.map(|one| if one.starts_with("classic ") { "classic tables" } else { one }).collect();
    Vec::from_iter(formats).join(", ")
}

fn counting(key: &'static str, label: &'static str) -> Figure {
    Figure { key, label, format: Format::Decimals(0) }
}

fn sources(Findings { sources, overlap, .. }: &Findings) -> Markup {
    let own = [counting("identified", "Records"), counting("articles", "Articles"), counting("only_here", "Only here")];
    let included = counting("included", "In scope");
    let in_scope = |source: &Value| items(&overlap["sources"]).iter().find(|one| one["id"] == source["id"]);
    html! {
        table.sources {
            thead { tr {
                @for label in ["Source", "Format", "Loaded"] { th scope="col" { (label) } }
                @for figure in own.iter().chain([&included]) { th.number scope="col" { (figure.label) } }
            } }
            tbody { @for source in sources { tr data-id=(text(&source["id"])) {
                th scope="row" { (text(&source["name"])) (files(source)) }
                td data-label="Format" { (formats(source)) }
                td.date data-label="Loaded" { (source["loaded_at"].as_str().map_or(NONE.to_owned(), date)) }
                @for figure in own { (figure.cell(source)) }
                (included.cell(in_scope(source).unwrap_or(&Value::Null)))
            } } }
        }
    }
}

fn files(source: &Value) -> Markup {
    let all = items(&source["files"]);
    let mut names: Vec<String> = all.iter().take(FILES_NAMED).map(|file| text(&file["name"]).to_owned()).collect();
    names.extend((all.len() > FILES_NAMED).then(|| format!("{} more", whole((all.len() - FILES_NAMED) as i64))));
    let names = listed(names, "and");
    html! { @if !names.is_empty() && names != text(&source["name"]) { small { (names) } } }
}

fn flow(overlap: &Value) -> Markup {
    let steps = [
        counting("identified", "Records identified"),
        counting("left_out", "Unreadable, or filtered out on loading"),
        counting("duplicates", "Duplicates merged"),
        counting("articles", "Articles screened"),
        counting("excluded", "Excluded by the scope"),
        counting("included", "Articles included"),
    ];
    html! {
        dl.flow { @for step in steps {
            div.removed[["left_out", "duplicates", "excluded"].contains(&step.key)] {
                dt { (step.label) } dd data-figure=(step.key) { (step.of(overlap)) }
            }
        } }
    }
}

fn combinations(Findings { sources, overlap, .. }: &Findings) -> Markup {
    let all = items(&overlap["combinations"]);
    let name = |id: &Value| sources.iter().find(|one| one["id"] == *id).map(|one| quoted(&one["name"]));
    html! {
        @if !all.is_empty() {
            div.whole {
                h3 { "Where the included articles were found" }
                dl.flow { @for one in all.iter().take(COMBINATIONS_LISTED) { div {
                    @let names: Vec<String> = items(&one["sources"]).iter().filter_map(name).collect();
                    dt { @if names.len() == 1 { "Only in " } @else { "In " } (listed(names, "and")) }
                    dd { (whole(count(&one["articles"]))) }
                } } }
                @if all.len() > COMBINATIONS_LISTED {
                    p.aside { "These are the " (COMBINATIONS_LISTED) " largest of " (all.len()) " combinations." }
                }
            }
        }
    }
}

fn decisions(page: &Value) -> Markup {
    let (newest, all) = (items(&page["results"]), count(&page["meta"]["count"]));
    html! {
        @if all > 0 {
            h3 { "Corrections by hand" }
            ul.decisions { @for one in newest.iter().rev() {
                li { (text(&one["summary"])) " " span.place { (date(text(&one["decided_at"]))) } }
            } }
            @if all > newest.len() as i64 {
                p.aside {
                    "These are the newest " (newest.len()) " of " (whole(all)) ". "
                    code { "lotka export --to curation" } " writes them all."
                }
            }
        }
    }
}
