//! The tables of the top authors, organisations, countries and journals.

use maud::{Markup, html};
use serde_json::Value;

use super::answers::{count, items, text};
use super::figures::{Figure, Format, Glossary};
use super::findings::{Findings, Ranking, Tie};
use super::words::{NONE, counted, listed, whole, with_initial};
use crate::domain::country;
use crate::query::doubts::Doubted;

/// Of the years or journals that tie with the best.
const TIES_NAMED: usize = 3;
const OF_CITATIONS: [&str; 4] = ["citations", "avg_citations", "h_index", "most_influential_year"];

/// A column of the best journal or year: its field, its label, and what a cell says.
type Highlight = (&'static str, &'static str, fn(&Value) -> Markup);

const HIGHLIGHTS: [Highlight; 3] = [
    ("top_journal", "Top journal", top_journal),
    ("most_productive_year", "Most productive year", productive_year),
    ("most_influential_year", "Most influential year", influential_year),
];

pub fn authors(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let Findings { authors, doubted, members, .. } = findings;
    if authors.population == 0 {
        let whose = if members.is_empty() { String::new() } else { format!(" of {members}") };
        return html! { p.lacking { "No article in scope has an author" (whose) "." } };
    }
    let highlights = &HIGHLIGHTS[..if findings.has_citations() { 3 } else { 2 }];
    let figures = figures(findings, glossary, &["citations", "h_index"]);
    for &(key, label, _) in highlights {
        glossary.term("Author", key, label);
    }
    let are_stored = findings.overview["author_stats"] == "stored" && !findings.scope.limits_articles();
    html! {
        p {
            (extent(authors, "author", "authors"))
            @if !members.is_empty() { " Only the people of " (members) " are ranked." }
            " The figures count only the articles in scope, which may be a small part of a person's work."
        }
        @if are_stored && members.is_empty() {
            p.warning role="note" {
                strong { "Stored figures." } " The articles, citations, h-indices and ranks come from the source's \
                author table. They may not add up from the articles present."
            }
        }
        (doubts(doubted))
        (table(findings, authors, "Author", |row| author(row, doubted), &figures, highlights))
    }
}

pub fn organizations(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let lacking = "No article in scope has an address that names an organisation.";
    let note = "An article counts once for each organisation among its addresses.".to_owned();
    units(findings, glossary, &findings.organizations, ["Organisation", "organisations"], lacking, note)
}

pub fn countries(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let lacking = "No article in scope has an address whose country is known.";
    let note = "An article counts once for each country among its addresses.".to_owned()
        + &left_out(&findings.overview["articles_without_country"], "country");
    units(findings, glossary, &findings.countries, ["Country", "countries"], lacking, note)
}

pub fn journals(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let note = left_out(&findings.overview["articles_without_journal"], "journal");
    units(findings, glossary, &findings.journals, ["Journal", "journals"], "No article in scope is in a journal.", note)
}

fn left_out(articles: &Value, lacked: &str) -> String {
    match count(articles) {
        0 => String::new(),
        articles => format!(" Not counted: {} with no known {lacked}.", counted(articles, "article")),
    }
}

fn units(
    findings: &Findings,
    glossary: &mut Glossary,
    ranking: &Ranking,
    [label, plural]: [&str; 2],
    lacking: &str,
    note: String,
) -> Markup {
    if ranking.population == 0 {
        return html! { p.lacking { (lacking) } };
    }
    let figures = figures(findings, glossary, &["citations", "avg_citations", "h_index"]);
    html! {
        p { (extent(ranking, &label.to_lowercase(), plural)) " " (note) }
        (table(findings, ranking, label, unit, &figures, &[]))
    }
}

fn figures(findings: &Findings, glossary: &mut Glossary, of_citations: &[&'static str]) -> Vec<Figure> {
    glossary.term("RankedAuthor", "rank", "Rank");
    let of_citations = if findings.has_citations() { of_citations } else { &[] };
    ["publications"].iter().chain(of_citations).map(|&key| glossary.metric(key)).collect()
}

/// Who is listed, and who is not.
fn extent(Ranking { rows, population, unlisted_tie }: &Ranking, one: &str, many: &str) -> String {
    let listed = match rows.len() as i64 {
        0 => format!("There are {} {many}.", whole(*population)),
        1 if *population == 1 => format!("There is one {one}."),
        all if all == *population => format!("All {all} {many}, by number of articles."),
        some => format!("The top {some} of {} {many}, by number of articles.", whole(*population)),
    };
    let has_ties = rows.windows(2).any(|pair| pair[0]["rank"] == pair[1]["rank"]);
    let unlisted = unlisted_tie.as_ref().map(|&Tie { rank, size, publications }| {
        let each = counted(publications, "article");
        format!(" Rank {rank} is shared by {} {many} with {each} each: too many to list.", whole(size))
    });
    [&*listed, if has_ties { " A shared rank is marked =." } else { "" }, &unlisted.unwrap_or_default()].concat()
}

fn table(
    findings: &Findings,
    Ranking { rows, .. }: &Ranking,
    label: &str,
    name: impl Fn(&Value) -> Markup,
    figures: &[Figure],
    highlights: &[Highlight],
) -> Markup {
    let is_tied = |row: &Value| rows.iter().filter(|other| other["rank"] == row["rank"]).count() > 1;
    let known = |row: &Value| {
        let mut row = row.clone();
        let unknown = if findings.lacks_counts(&row) { &OF_CITATIONS[..] } else { &[] };
        unknown.iter().for_each(|&key| row[key] = Value::Null);
        row
    };
    html! {
        @if !rows.is_empty() {
            table.ranking {
                thead { tr {
                    th.rank scope="col" { "Rank" }
                    th scope="col" { (label) }
                    @for figure in figures { th.number scope="col" { (figure.label) } }
                    @for (_, label, _) in highlights { th scope="col" { (label) } }
                } }
                tbody { @for row in &rows.iter().map(known).collect::<Vec<_>>() { tr data-id=(text(&row["id"])) {
                    td.rank data-figure="rank" { (count(&row["rank"])) @if is_tied(row) { "=" } }
                    th scope="row" { (name(row)) }
                    @for figure in figures { (figure.cell(row)) }
                    @for &(key, label, cell) in highlights {
                        td data-figure=(key) data-label=(label) {
                            @if row[key].is_null() { (NONE) } @else { (cell(&row[key])) }
                        }
                    }
                } } }
            }
        }
    }
}

/// Their name, and every doubt about their figures.
pub fn author(row: &Value, doubted: &Doubted) -> Markup {
    let (id, name) = (text(&row["id"]), text(&row["name"]));
    html! {
        @if doubted.lumps.contains(id) { (with_initial(name)) small.flag { "† several people?" } } @else { (name) }
        @if doubted.splits.contains(id) { small.flag { "‡ has a second entry?" } }
        @if row["world"]["note"].is_string() { small.flag { "partial figures" } }
        @if let Some(organization) = row["organizations"][0]["name"].as_str() { small { (organization) } }
    }
}

pub fn unit(row: &Value) -> Markup {
    html! { (text(&row["name"])) @if let Some(code) = row["country"].as_str() { " " span.place { (country::name(code)) } } }
}

/// What the marks on authors mean.
fn doubts(doubted: &Doubted) -> Markup {
    html! {
        @if !doubted.lumps.is_empty() {
            p.aside {
                span.flag { "†" } " Probably several people of like name, counted as one. Do not quote these figures \
                as one person's."
            }
        }
        @if !doubted.splits.is_empty() {
            p.aside {
                span.flag { "‡" } " Probably the same person as another author of the collection, so these figures \
                may be too low."
            }
        }
    }
}

fn top_journal(best: &Value) -> Markup {
    let tied = match items(&best["tied_with"]) {
        [] => String::new(),
        [one] => format!(", tied with {}", text(&one["title"])),
        several => format!(", tied with {} others", several.len()),
    };
    html! { (text(&best["title"])) small { (counted(count(&best["publications"]), "article")) (tied) } }
}

fn productive_year(best: &Value) -> Markup {
    year(best, counted(count(&best["publications"]), "article"))
}

fn influential_year(best: &Value) -> Markup {
    let (articles, mean) = (count(&best["publications"]), Format::Decimals(1).write(&best["avg_citations"]));
    match articles {
        1 => year(best, format!("1 article, {}", counted(count(&best["citations"]), "citation"))),
        _ => year(best, format!("{}, {mean} citations each", counted(articles, "article"))),
    }
}

fn year(best: &Value, detail: String) -> Markup {
    let tied = match items(&best["tied_with"]) {
        [] => String::new(),
        many if many.len() > TIES_NAMED => format!(", tied with {} others", many.len()),
        few => format!(", tied with {}", listed(few.iter().map(Value::to_string).collect(), "and")),
    };
    html! { (count(&best["year"])) small { (detail) (tied) } }
}
