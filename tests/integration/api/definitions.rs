//! Where SQL repeats a definition of `figures`, the two agree on seeded collections.
//!
//! A scoped profile is worked out in Rust alone. Stored ranks, c-scores and m-indices, the lists about an author, and
//! the figures in a network come from SQL.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::{Lotka, Paper, SCOPES, Server, escaped, random_papers};

/// Every paper has a year, a fifth are datasets, and links include self-citations.
fn load(lotka: &Lotka, server: &Server, seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let complete = |one: Paper| Paper {
        doi: format!("10.5555/{}", one.id),
        year: one.year.or(Some(2017)),
        kind: if random.random_bool(0.2) { "dataset" } else { "journal-article" }.to_owned(),
        ..one
    };
    let papers: Vec<Paper> = random_papers(seed, 50).into_iter().map(complete).collect();
    let link = |_| format!("10.5555/p{},10.5555/p{}\n", random.random_range(0..60), random.random_range(0..50));
    lotka.write_papers("tables", &papers);
    lotka.folder("tables", &[("links.csv", format!("citing,cited\n{}", (0..300).map(link).collect::<String>()))]);
    lotka.load_beside(server, &["tables", "--replace", "--max-linking-byline", "3"]);
}

#[test]
fn stored_figures_and_ranks_are_those_of_a_scope_that_admits_everything() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let document = server.get("/openapi.json");
    let metrics = document["components"]["schemas"]["Metric"]["enum"].as_array().unwrap();
    for seed in 30..33 {
        load(&lotka, &server, seed);
        for by in metrics.iter().map(|metric| metric.as_str().unwrap()) {
            // This year's ranks by m-index are stored, and those of other years and of a narrowed population are not.
            for variant in ["percent=100", "percent=30&as_of=2018", "percent=50&min_publications=2"] {
                let path = format!("/v1/top-authors?by={by}&{variant}&limit=1000");
                let (stored, mut scoped) = (server.get(&path), server.get(&format!("{path}&from_year=0")));
                assert!(scoped["meta"].as_object_mut().unwrap().shift_remove("scope").is_some());
                assert!(stored["meta"]["count"].as_i64() > Some(0), "seed {seed}: {path}");
                assert_eq!(stored, scoped, "seed {seed}: {path}");
            }
        }
    }
}

fn sum(rows: &[Value], field: &str) -> i64 {
    rows.iter().map(|row| row[field].as_i64().unwrap()).sum()
}

fn without_ties(best: &Value) -> Value {
    let mut best = best.clone();
    best.as_object_mut().map(|fields| fields.shift_remove("tied_with"));
    best
}

#[track_caller]
fn assert_lists_add_up(server: &Server, author: &Value, query: &str) {
    let route = format!("/v1/authors/{}", escaped(author["id"].as_str().unwrap()));
    let [articles, years, journals, coauthors] =
        ["articles", "years", "journals", "coauthors"].map(|list| server.rows(&format!("{route}/{list}?{query}")));
    let context = format!("{route}?{query}");
    let totals = json!([author["publications"], author["citations"]]);
    assert_eq!(json!([articles.len(), sum(&articles, "citations")]), totals, "{context}");
    assert_eq!(json!([sum(&years, "publications"), sum(&years, "citations")]), totals, "{context}");
    assert_eq!(author["coauthors"], coauthors.len(), "{context}");
    for best in ["most_productive_year", "most_influential_year"] {
        assert!(years.contains(&without_ties(&author[best])), "{context}: {best}");
    }
    let mut top_journal = journals.first().cloned().unwrap_or_default();
    top_journal.as_object_mut().map(|fields| fields.shift_remove("citations"));
    assert_eq!(top_journal, without_ties(&author["top_journal"]), "{context}");
}

#[test]
fn the_lists_about_an_author_add_up_to_their_profile_in_every_scope() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    load(&lotka, &server, 34);
    let others = ["from_year=0", "type=dataset", "journal=j1&category=cs"];
    for scope in SCOPES.iter().map(|(scope, _)| *scope).chain(others) {
        for counting in ["", "&self_citations=all", "&self_citations=exclude_own", "&self_citations=exclude_any"] {
            let query = format!("{scope}{counting}");
            let authors = server.rows(&format!("/v1/top-authors?percent=100&{query}"));
            assert!(authors.len() >= 3, "{query}");
            authors[..3].iter().for_each(|author| assert_lists_add_up(&server, author, &query));
        }
    }
}

#[test]
fn a_network_has_the_figures_of_the_profiles_and_the_weights_of_the_lists() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    load(&lotka, &server, 35);
    let mut compared = 0;
    // With no scope, a network's weights are those that a load worked out in Rust.
    for scope in SCOPES.iter().map(|(scope, _)| *scope).chain([""]) {
        let authors = server.rows(&format!("/v1/top-authors?percent=100&{scope}"));
        for ego in authors.iter().take(3) {
            let route = format!("/v1/authors/{}", escaped(ego["id"].as_str().unwrap()));
            let network = server.get(&format!("{route}/ego-network?{scope}"));
            let figures = |one: &Value| json!([one["publications"], one["citations"], one["h_index"]]);
            for node in network["nodes"].as_array().unwrap() {
                let author = authors.iter().find(|author| author["id"] == node["id"]).unwrap();
                assert_eq!(figures(node), figures(author), "{route}?{scope}: {node}");
            }
            for coauthor in server.rows(&format!("{route}/coauthors?{scope}")) {
                let joins = |edge: &&Value| {
                    [ego, &coauthor].iter().all(|one| [&edge["source"], &edge["target"]].contains(&&one["id"]))
                };
                let edge = network["edges"].as_array().unwrap().iter().find(joins).unwrap();
                assert_eq!(edge["weight"], coauthor["weight"], "{route}?{scope}: {coauthor}");
                compared += 1;
            }
        }
    }
    assert!(compared > 40, "only {compared} weights were compared");
}
