//! The impact of the scope, and of its top authors and organisations.

use maud::{Markup, html};
use serde_json::Value;

use super::answers::{count, text};
use super::figures::{Figure, Format, Glossary};
use super::findings::Findings;
use super::rankings;
use super::words::{self, counted, whole};
use crate::domain::impact::{Baseline, Counting, NormalizeBy};

/// The explorer marks figures at the same two bounds. The mean of fewer articles is mostly luck.
const ENOUGH_ARTICLES: i64 = 10;
const MANY_THIN: f64 = 0.25;

/// A figure that has an interval.
#[derive(Clone, Copy)]
struct Mean {
    figure: Figure,
    /// The baseline's own.
    average: f64,
}

pub fn is_shown(findings: &Findings) -> bool {
    findings.has_citations() && findings.overview["impact"]["reason"].is_null()
}

/// What citations are set against, as a sentence.
pub fn baseline(findings: &Findings) -> String {
    let (method, world) = (findings.scope.impact, &findings.overview["world"]);
    let likeness = match method.normalize_by {
        NormalizeBy::Field => "field, year and kind",
        NormalizeBy::Year => "year and kind, whatever their field,",
    };
    let source = match text(&world["source"]) {
        "openalex" => "OpenAlex",
        "inspire" => "INSPIRE-HEP",
        _ => "classic tables",
    };
    let among = match method.baseline {
        Baseline::Collection => "in this whole collection, not in the world".to_owned(),
        Baseline::World => format!(
            "in the world, as a snapshot of {source} had it on {} ({})",
            words::date(text(&world["date"])),
            counted(count(&world["works"]), "work"),
        ),
    };
    let shares = match method.counting {
        Counting::Full => "",
        Counting::Fractional => " For an author or organisation, each article weighs only their share of it.",
    };
    format!("Citations are set against those of articles of the same {likeness} {among}.{shares}")
}

pub fn section(findings: &Findings, glossary: &mut Glossary) -> Markup {
    let (impact, articles) = (&findings.overview["impact"], count(&findings.overview["articles"]));
    let (scored, unmatched) = (count(&impact["scored"]), count(&impact["without_world_cell"]));
    if !is_shown(findings) {
        let why = match unmatched {
            _ if !findings.has_citations() => "no source gives these articles a citation",
            0 => "each article lacks a year or a citation count, or is of a kind that is seldom cited",
            _ => "the snapshot of the world has no works to compare these articles with",
        };
        return html! { p.lacking { "There are no figures of impact, because " (why) "." } };
    }
    let means = [("mncs", 1.0), ("pp_top10", 0.1)].map(|(key, average)| Mean { figure: glossary.metric(key), average });
    let sums = ["p_top10", "p_top1"].map(|key| glossary.metric(key));
    let scored_figure = glossary.field("Impact", "scored", "Scored articles", Format::Decimals(0));
    glossary.term("Impact", "mncs_interval", "95% interval");
    let is_own_baseline = !findings.scope.limits_articles() && findings.scope.impact.baseline == Baseline::Collection;
    let author = |row: &Value| rankings::author(row, &findings.doubted);
    let rows = || findings.authors.rows.iter().chain(&findings.organizations.rows).map(|row| &row["impact"]);
    html! {
        p {
            (baseline(findings))
            @if is_own_baseline { " So the whole collection is average by definition, and only its parts can differ." }
            @if scored < articles {
                " " (whole(scored)) " of the " (counted(articles, "article")) " can be scored."
                @if unmatched > 0 { " The world has no match for " (whole(unmatched)) "." }
                @if scored + unmatched < articles {
                    " The others lack a year or a citation count, or are of a kind that is seldom cited."
                }
            }
        }
        @if has_few(impact) {
            p.warning role="note" {
                "With fewer than " (ENOUGH_ARTICLES) " scored articles, these figures are largely luck."
            }
        }
        @if has_many_thin(impact) {
            p.warning role="note" {
                (Format::Share.write(&impact["thin_share"])) " of the scored articles are compared with a group that \
                is too small to rely on."
            }
        }
        dl.tiles {
            @for mean in means {
                (mean.figure.tile(impact, html! {
                    @if let Some(ends) = mean.interval_text(impact) { dd.aside { "95% interval " (ends) } }
                }))
            }
            @for figure in sums { (figure.tile(impact, html! {})) }
        }
        p.aside {
            @if rows().next().is_some() {
                "Below, a dot is the figure, a bar its 95% interval, and the upright line the average. Where a bar \
                crosses that line, the difference may be chance. "
            }
            @if rows().any(has_few) {
                span.flag { "Few" } ": under " (ENOUGH_ARTICLES) " articles, so the figures are largely luck, and the \
                interval too narrow. "
            }
            @if rows().any(has_many_thin) {
                span.flag { "Small groups" } ": many of the articles have too few like them to be compared with. "
            }
            "None of these figures measures quality, and none suits a decision about one person by itself."
        }
        (table("The top authors", &findings.authors.rows, author, scored_figure, means))
        (table("The top organisations", &findings.organizations.rows, rankings::unit, scored_figure, means))
    }
}

fn has_few(impact: &Value) -> bool {
    impact["reason"].is_null() && count(&impact["scored"]) < ENOUGH_ARTICLES
}

fn has_many_thin(impact: &Value) -> bool {
    impact["thin_share"].as_f64() >= Some(MANY_THIN)
}

fn table(heading: &str, rows: &[Value], name: impl Fn(&Value) -> Markup, scored: Figure, means: [Mean; 2]) -> Markup {
    let scales = means.map(|mean| mean.scale(rows));
    html! {
        @if !rows.is_empty() {
            h3 { (heading) }
            table.impact {
                thead { tr {
                    th scope="col" { "Name" }
                    th.number scope="col" { (scored.label) }
                    @for mean in means { th scope="col" { (mean.figure.label) } }
                } }
                tbody { @for row in rows { tr data-id=(text(&row["id"])) {
                    @let impact = &row["impact"];
                    th scope="row" { (name(row)) }
                    td.number data-figure=(scored.key) data-label=(scored.label) {
                        (scored.of(impact))
                        @if has_few(impact) { small.flag { "few" } }
                        @else if has_many_thin(impact) { small.flag { "small groups" } }
                    }
                    @for (mean, scale) in means.iter().zip(scales) { (mean.cell(impact, scale)) }
                } } }
            }
        }
    }
}

impl Mean {
    /// Articles that all score alike give one of no width, which would pass for certainty.
    fn interval(self, impact: &Value) -> Option<[f64; 2]> {
        let ends = &impact[format!("{}_interval", self.figure.key)];
        Some([ends[0].as_f64()?, ends[1].as_f64()?]).filter(|[low, high]| low < high)
    }

    fn interval_text(self, impact: &Value) -> Option<String> {
        Some(self.interval(impact)?.map(|end| self.figure.format.write(&end.into())).join("–"))
    }

    /// The value at the right edge, with which all fit, and the average is no further than the middle.
    fn scale(self, rows: &[Value]) -> f64 {
        let highest = |row: &Value| {
            self.interval(&row["impact"]).map(|[_, high]| high).or(row["impact"][self.figure.key].as_f64())
        };
        rows.iter().filter_map(highest).fold(2.0 * self.average, f64::max)
    }

    fn cell(self, impact: &Value, scale: f64) -> Markup {
        let span =
            |from: f64, to: f64| format!("left:{:.1}%;right:{:.1}%", 100.0 * from / scale, 100.0 * (1.0 - to / scale));
        html! {
            td.mean data-figure=(self.figure.key) data-label=(self.figure.label) {
                (self.figure.of(impact))
                @if let Some(ends) = self.interval_text(impact) { " " span.place { "(" (ends) ")" } }
                @if let Some(value) = impact[self.figure.key].as_f64() {
                    span.interval aria-hidden="true" {
                        i.average style=(span(self.average, self.average)) {}
                        @if let Some([low, high]) = self.interval(impact) { i.ends style=(span(low, high)) {} }
                        i.point style=(span(value, value)) {}
                    }
                }
            }
        }
    }
}
