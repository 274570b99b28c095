//! The totals, and production by year.

use maud::{Markup, html};
use serde_json::Value;

use super::answers::count;
use super::figures::{Figure, Format, Glossary};
use super::findings::Findings;
use super::words::{counted, whole};
use crate::api::as_of::this_year;

/// More would be too thin to see.
const MOST_BARS: usize = 80;
const MOST_AXIS_LABELS: usize = 8;
const COUNT: Format = Format::Decimals(0);

pub fn section(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let overview = &findings.overview;
    let mut figures = vec![
        Figure { key: "articles", ..glossary.metric("publications") },
        glossary.field("Totals", "authors", "Authors", COUNT),
        glossary.field("Totals", "journals", "Journals", COUNT),
    ];
    if findings.has_citations() {
        figures.extend(["citations", "avg_citations"].map(|key| glossary.metric(key)));
    }
    figures.push(glossary.field("Overview", "authors_per_article", "Authors per article", Format::Decimals(1)));
    if !overview["international_share"].is_null() {
        let label = glossary.term("Totals", "international_articles", "International articles");
        figures.push(Figure { key: "international_share", label, format: Format::Share });
    }
    if !overview["annual_growth_percent"].is_null() {
        figures.push(glossary.field("Totals", "annual_growth_percent", "Yearly growth", Format::Percent));
    }
    let undated = count(&overview["articles_without_year"]);
    html! {
        dl.tiles { @for figure in figures { (figure.tile(overview, html! {})) } }
        @if !findings.has_citations() {
            p.aside { "No source gives these articles a citation, so every figure that counts citations is left out." }
        }
        h3 { "Articles by year" }
        @if findings.years.is_empty() {
            p.lacking { "No article in scope has a year." }
        } @else {
            (chart(&findings.years))
            dl.years {
                @for year in findings.years.iter().filter(|year| year["articles"] != 0) {
                    div { dt { (count(&year["year"])) } dd { (whole(count(&year["articles"]))) } }
                }
            }
            p.aside {
                @if findings.years.len() > MOST_BARS { "The chart has only the last " (MOST_BARS) " years. " }
                @if undated > 0 { "Not counted: " (counted(undated, "article")) " with no year. " }
                @if count(&overview["last_year"]) >= this_year().into() {
                    (this_year()) " is not over, so its count and the yearly growth may be too low."
                } @else {
                    "The last year may be incomplete, if the search was made before its end."
                }
            }
        }
    }
}

/// In HTML, so that its labels keep their size on a phone. The list below it has the same numbers.
fn chart(years: &[Value]) -> Markup {
    let years = &years[years.len().saturating_sub(MOST_BARS)..];
    let most = years.iter().map(|year| count(&year["articles"])).fold(1, i64::max);
    let step = [1, 2, 5].into_iter().find(|step| years.len() <= step * MOST_AXIS_LABELS).unwrap_or(10) as i64;
    html! {
        div.chart aria-hidden="true" {
            span.peak { (whole(most)) }
            @for year in years {
                div {
                    i style=(format!("height:{:.1}%", 100.0 * count(&year["articles"]) as f64 / most as f64)) {}
                    @if count(&year["year"]) % step == 0 { span { (count(&year["year"])) } }
                }
            }
        }
    }
}
