//! The report's frame: its heading, its warnings, and the order of its sections.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;

use super::answers::count;
use super::figures::Glossary;
use super::findings::Findings;
use super::words::{counted, whole as number};
use super::{impact, maps, method, overview, rankings};
use crate::domain::world::snapshot::PARTIAL;

/// Nothing may run, and nothing may be fetched.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

pub fn whole(title: &str, findings: &Findings, openapi: &Value) -> Markup {
    let (glossary, articles) = (&mut Glossary::new(openapi), count(&findings.overview["articles"]));
    let mut sections = Vec::new();
    if articles > 0 {
        sections.extend([
            ("overview", "Overview", overview::section(findings, glossary)),
            ("authors", "Top authors", rankings::authors(findings, glossary)),
            ("organizations", "Organisations", rankings::organizations(findings, glossary)),
            ("countries", "Countries", rankings::countries(findings, glossary)),
            ("journals", "Journals", rankings::journals(findings, glossary)),
            ("impact", "Impact", impact::section(findings, glossary)),
            ("maps", "Maps", maps::section(&findings.maps)),
        ]);
    }
    sections.push(("method", "Method", method::section(findings, glossary)));
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    h1 { (title) }
                    p.scope {
                        (counted(articles, "article")) " · "
                        @if findings.conditions.is_empty() { "the whole collection" } @else { (findings.conditions) }
                    }
                    p.aside { (findings.date) " · made with Lotka " (env!("CARGO_PKG_VERSION")) }
                    (warnings(findings))
                    @if articles > 0 {
                        nav aria-label="Contents" {
                            @for (id, heading, _) in &sections { a href={ "#" (id) } { (heading) } }
                        }
                    } @else {
                        p.lacking { "No article is in scope, so there are no figures." }
                    }
                }
                main { @for (id, heading, body) in &sections { section id=(id) { h2 { (heading) } (body) } } }
            }
        }
    }
}

/// What a reader must know before quoting any figure.
fn warnings(findings: &Findings) -> Markup {
    let overview = &findings.overview;
    let (world, years) = (&overview["world"], &overview["late_years"]);
    let warning = |lead: &str, text: &str| html! { p.warning role="note" { strong { (lead) } " " (text) } };
    html! {
        @if overview["synthetic"] == true {
            (warning("Invented data.", "This collection holds invented people and articles. Do not quote its figures."))
        }
        @if world["synthetic"] == true && overview["impact"]["baseline"] == "world" {
            (warning("Invented world.", "The snapshot that stands for the world holds invented people and articles."))
        }
        @if world["works_loaded"] == true { (warning("Partial figures.", PARTIAL)) }
        @if findings.has_citations() && findings.uncounted > 0 {
            (warning("Citation counts are missing.", &format!(
                "No source gives one for {} of the {}. Those count only the citations that Lotka has links for, so \
                 figures of citations may be too low. A dash stands where none is known.",
                number(findings.uncounted), counted(count(&overview["articles"]), "article"),
            )))
        }
        @if years.is_object() {
            (warning("The years may not be those of publication.", &format!(
                "Of {} articles in the collection whose DOI or arXiv id holds a year, {} are dated years later. That \
                 affects production by year, best years and impact.",
                number(count(&years["checked"])), number(count(&years["late"])),
            )))
        }
    }
}
