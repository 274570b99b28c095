//! Every number of a report is that of a route.

use serde_json::Value;

use super::{all, assert_says, figure, id_of, report, rows, section, words};
use crate::support::{Lotka, Server, items, random_papers, random_works};

/// The numbers in a text are these values, each rounded to as many digits as it shows.
#[track_caller]
fn assert_shows(text: &str, values: &[&Value]) {
    let values: Vec<f64> = values.iter().filter_map(|value| value.as_f64()).collect();
    let shown = all(text, r"(−?\d[\d,]*(?:\.\d+)?%?)");
    assert_eq!(shown.len(), values.len(), "{text} is not {values:?}");
    for (shown, value) in shown.into_iter().zip(values) {
        let (digits, scale) = shown.strip_suffix('%').map_or((shown, 1.0), |digits| (digits, 100.0));
        let last_digit = 0.1_f64.powi(digits.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32));
        let number: f64 = digits.replace(',', "").replace('−', "-").parse().unwrap();
        assert!((number - scale * value).abs() <= last_digit / 2.0 + 1e-9, "{text}: {shown} is not {value}");
    }
}

/// One of no width is not shown.
fn interval<'a>(impact: &'a Value, key: &str) -> Vec<&'a Value> {
    let ends = &impact[format!("{key}_interval")];
    items(ends).filter(|_| ends[0] != ends[1]).collect()
}

/// For a route that has no impact. Its method comes last in each scope here.
fn filters(scope: &str) -> &str {
    scope.split("&normalize_by").next().unwrap()
}

fn check_overview(server: &Server, html: &str, scope: &str) {
    let (overview, shown) =
        (server.get(&format!("/v1/stats/overview?{scope}&intervals=true")), section(html, "overview"));
    let keys = all(shown, "data-figure=\"(.*?)\"");
    assert!(keys.len() >= 7, "{keys:?}");
    for key in keys {
        assert_shows(
            figure(shown, key).trim_end_matches(|sign| sign == '%' && key.ends_with("percent")),
            &[&overview[key]],
        );
    }
    let years = server.rows(&format!("/v1/stats/annual-production?{}", filters(scope)));
    let years = years.iter().filter(|year| year["articles"] != 0).flat_map(|year| [&year["year"], &year["articles"]]);
    assert_shows(&words(all(shown, "<dl class=\"years\">(.*?)</dl>")[0]), &years.collect::<Vec<_>>());

    let (impact, shown) = (&overview["impact"], section(html, "impact"));
    for key in ["mncs", "pp_top10", "p_top10", "p_top1"] {
        assert_shows(&figure(shown, key), &[&impact[key]]);
    }
    let intervals = [interval(impact, "mncs"), interval(impact, "pp_top10")].concat();
    assert_shows(&all(shown, ">95% interval (.*?)<").join(" "), &intervals);
}

/// Gives the route's rows that the report lists.
fn check_ranking(server: &Server, html: &str, unit: &str, query: &str) -> Vec<Value> {
    let mut ranking = server.rows(&format!("/v1/top-{unit}?{query}&percent=100&intervals=true&limit=1000"));
    let shown = rows(section(html, unit));
    assert_eq!(shown.is_empty(), ranking.is_empty(), "{unit} {query}");
    for (row, expected) in shown.iter().zip(&ranking) {
        assert_eq!(id_of(row), expected["id"], "{unit} {query}");
        assert_says(row, expected["name"].as_str().unwrap());
        let keys = all(row, "data-figure=\"(.*?)\"");
        assert!(keys.len() >= 5, "{keys:?}");
        for key in keys.into_iter().filter(|key| !expected[key].is_object()) {
            assert_shows(&figure(row, key), &[&expected[key]]);
        }
        let is_tied = ranking.iter().filter(|other| other["rank"] == expected["rank"]).count() > 1;
        assert_eq!(figure(row, "rank").ends_with('='), is_tied);
    }
    if let Some(next) = ranking.get(shown.len()) {
        assert_eq!(next["rank"], shown.len() + 1, "a tie is split");
        assert_says(section(html, unit), &format!("The top {} of {} ", shown.len(), ranking.len()));
    }
    ranking.truncate(shown.len());
    ranking
}

fn check_highlights(row: &str, author: &Value) {
    for key in ["top_journal", "most_productive_year", "most_influential_year"] {
        let (best, said) = (&author[key], figure(row, key));
        let (own, tied) = said.split_once(", tied with").map_or((&*said, false), |(own, _)| (own, true));
        assert_eq!(tied, items(&best["tied_with"]).count() > 0, "{said}");
        match key {
            "top_journal" => {
                assert_shows(
                    own.strip_prefix(best["title"].as_str().unwrap_or("–")).unwrap(),
                    &[&best["publications"]],
                );
            }
            "most_productive_year" => assert_shows(own, &[&best["year"], &best["publications"]]),
            _ => assert_shows(own, &[&best["year"], &best["publications"], &best["avg_citations"]]),
        }
    }
}

fn check(server: &Server, scope: &str, members: &str) -> String {
    let query = format!("{scope}&{members}");
    let html = report(server, &query);
    check_overview(server, &html, scope);
    let authors = check_ranking(server, &html, "authors", &query);
    rows(section(&html, "authors")).into_iter().zip(&authors).for_each(|(row, author)| check_highlights(row, author));
    let [organizations, ..] =
        ["organizations", "countries", "journals"].map(|unit| check_ranking(server, &html, unit, scope));

    let shown = rows(section(&html, "impact"));
    assert_eq!(shown.len(), authors.len() + organizations.len());
    for (row, expected) in shown.into_iter().zip(authors.iter().chain(&organizations)) {
        let impact = &expected["impact"];
        assert_eq!(id_of(row), expected["id"]);
        assert_shows(&figure(row, "scored"), &[&impact["scored"]]);
        for key in ["mncs", "pp_top10"] {
            assert_shows(&figure(row, key), &[vec![&impact[key]], interval(impact, key)].concat());
        }
    }
    html
}

#[test]
fn each_figure_is_that_of_its_route_in_any_scope() {
    let lotka = Lotka::new();
    let server = lotka.serve_works(&random_works(3, 200), &[]);
    for scope in ["", "from_year=2017&country=Norway", "exclude=genre:editorial&normalize_by=year&counting=fractional"]
    {
        let html = check(&server, scope, "");
        assert!(!rows(section(&html, "organizations")).is_empty());
        for (map, kind) in all(&html, "<figure>(.*?)</figure>").into_iter().zip(["coauthorship", "cooccurrence"]) {
            let expected = server.get(&format!("/v1/maps/{kind}?max_nodes=100&{}", filters(scope)));
            let labels: Vec<&str> = items(&expected["nodes"]).map(|node| node["label"].as_str().unwrap()).collect();
            assert_eq!(all(map, "<title>†?(.*?)</title>"), labels);
            assert_says(map, &format!("The map has {} links", items(&expected["edges"]).count()));
        }
        assert_eq!(html.matches("<svg").count(), 2);
    }
    assert_says(&check(&server, "to_year=2019", "based_in=KE"), "Only the people of Kenya are ranked.");
    assert_says(
        &report(&server, "from_year=2017&country=NO&country=PE&retracted=false&exclude=language:de"),
        "published in 2017 or later; retracted: false; country: Norway or Peru; language: not German",
    );
}

#[test]
fn classic_tables_give_the_same_and_each_figure_shown_is_defined() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&random_papers(2, 150), &["--timeout", "2m"]);
    check(&server, "category=cs", "");
    let html = check(&server, "", "");
    let method = section(&html, "method");
    let defined = all(all(method, "<dl class=\"definitions\">(.*?)</dl>")[0], "<dt>(.*?)</dt><dd>[^<]{12,}</dd>");
    let before = html.strip_suffix(html.split_once("<section id=\"method\">").unwrap().1).unwrap();
    let labels = [all(before, "data-label=\"(.*?)\""), all(before, "<dt>([^<]*)</dt><dd class=\"value\"")].concat();
    assert!(labels.len() > 100);
    for label in labels {
        assert!(defined.contains(&label), "{label} is not among {defined:?}");
    }
    assert_says(method, "h-index h articles have at least h citations each.");
    assert_says(method, "Most productive year The year with most articles, then most citations, then the earliest.");
    assert_says(method, "Authors per article Authorships / articles");
    assert!(!method.split_once("<h3>Definitions").unwrap().1.contains(['`', '_']));
    assert_says(method, "“tables” (classic tables; 150 records; loaded on ");
}

#[test]
fn the_method_names_the_sources_counts_and_decisions() {
    let (lotka, works) = (Lotka::new(), random_works(5, 60));
    lotka.write_works("first", &works[..40]);
    lotka.write_works("second", &works[25..]);
    lotka.load(&["first", "--name", "Spring search"]);
    lotka.load(&["second", "--name", "Autumn search"]);
    let own = works.iter().find(|work| work.paper.authors.iter().any(|id| id == "VennO")).unwrap();
    lotka.must(&["authors", "split", "VennO", "--articles", &own.paper.doi]);
    let server = lotka.serve(&["--timeout", "2m"]);
    let scope = "source=spring+search&from_year=2017";
    let (html, overlap) = (report(&server, scope), server.get(&format!("/v1/sources/overlap?{scope}")));
    let method = section(&html, "method");

    let included = works[..40].iter().filter(|work| work.paper.year >= Some(2017)).count();
    assert_says(method, "Of 75 records identified, Lotka merged 15 duplicates, which left 60 articles.");
    let outcome = format!("excluded {} and included {included}.", 60 - included);
    assert_says(method, &format!("(published in 2017 or later; source: “Spring search”) {outcome}"));
    let flow = all(method, "<dl class=\"flow\">(.*?)</dl>")[0];
    for key in ["identified", "left_out", "duplicates", "articles", "excluded", "included"] {
        assert_shows(&figure(flow, key), &[&overlap[key]]);
    }
    let (shown, sources) = (rows(method), server.rows("/v1/sources"));
    assert_eq!(shown.len(), 2);
    for ((row, source), in_scope) in shown.into_iter().zip(&sources).zip(items(&overlap["sources"])) {
        let formats: Vec<&str> = items(&source["formats"]).map(|format| format.as_str().unwrap()).collect();
        let (name, records) = (source["name"].as_str().unwrap(), &source["identified"]);
        assert_says(method, &format!("“{name}” ({}; {records} records; loaded on ", formats.join(", ")));
        for key in ["identified", "articles", "only_here"] {
            assert_shows(&figure(row, key), &[&source[key]]);
        }
        assert_shows(&figure(row, "included"), &[&in_scope["included"]]);
    }
    let in_both = works[25..40].iter().filter(|work| work.paper.year >= Some(2017)).count();
    assert_says(method, &format!("In “Spring search” and “Autumn search” {in_both} "));
    assert_says(method, "The collection has 1 correction by hand");
    assert_says(method, server.rows("/v1/decisions")[0]["summary"].as_str().unwrap());
    let version = server.get("/v1/stats/overview")["data_version"].as_str().unwrap().to_owned();
    assert_says(method, &format!("with Lotka {}, on version {version} of the data.", env!("CARGO_PKG_VERSION")));
}

#[test]
fn impact_is_set_against_the_world_if_that_is_asked() {
    let lotka = crate::world::prepared();
    let server = lotka.serve(&["tables", "world"]);
    let (html, overview) = (report(&server, "baseline=world"), server.get("/v1/stats/overview?baseline=world"));
    let impact = section(&html, "impact");
    assert_ne!(overview["impact"]["mncs"], 1.0);
    assert_shows(&figure(impact, "mncs"), &[&overview["impact"]["mncs"]]);
    assert_says(impact, "in the world, as a snapshot of OpenAlex had it on ");
    assert_says(&html, "Partial figures.");
    assert_says(&report(&server, ""), "in this whole collection, not in the world");
}
