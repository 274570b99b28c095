//! Holds a job's result to what the Rust code makes of the same works.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Lotka, Server, assert_holds, escaped, items};

const METRICS: [&str; 3] = ["publications", "citations", "h_index"];
const HIGHLIGHTS: [&str; 3] = ["top_journal", "most_productive_year", "most_influential_year"];
const OTHER_FIGURES: [&str; 5] = ["avg_citations", "g_index", "i10_index", "first_year", "orcid"];
const PROFILES: usize = 80;

type Rows = BTreeMap<String, Value>;

/// `out` is the result of a job with `--percent 100`, and `clean` has the works that should have counted. `counting` is
/// the parameter, if any, with which Lotka counts citations as the job did. Gives the world's authors.
pub fn assert_same_as_a_plain_load(lotka: &Lotka, counting: &str) -> Vec<Value> {
    let plain = lotka.serve(&["clean"]);
    let expected = authors(&plain, &format!("percent=100{counting}"));
    let impacts = ["field", "year"].map(|by| (by, impacts_of(&plain, &format!("normalize_by={by}"))));

    lotka.load_beside(&plain, &["out", "--baseline-only"]);
    let world = authors(&plain, "percent=100&population=world");
    assert_same_authors(&world, &expected);
    for (name, author) in &world {
        assert_holds(&expected[name], &json!({"id": author["id"], "ranks": author["ranks"]}), name);
    }
    for metric in METRICS {
        let top = |whose: &str| authors(&plain, &format!("percent=3&by={metric}{whose}"));
        assert!(top("&population=world").keys().eq(top(counting).keys()), "the top 3% by {metric}");
    }
    for (by, expected) in &impacts {
        let found = impacts_of(&plain, &format!("baseline=world&normalize_by={by}"));
        assert_eq!(found.len(), expected.len());
        found.iter().for_each(|(title, impact)| assert_holds(impact, &expected[title], &format!("{title} by {by}")));
    }
    assert_fields(&plain, &world);

    // The copied works give their authors the same figures again.
    let alone = Lotka::new();
    let kept = alone.serve(&[lotka.path("out").to_str().unwrap()]);
    let mut found = authors(&kept, "percent=100");
    found.retain(|name, _| expected.contains_key(name));
    assert_same_authors(&found, &expected);
    for (title, impact) in impacts_of(&kept, "baseline=world") {
        // A classic article with no count is copied with the number of its links, and so gains a score.
        if !impacts[0].1[&title]["ncs"].is_null() {
            assert_holds(&impact, &impacts[0].1[&title], &format!("{title} as it was copied"));
        }
    }
    world.into_values().collect()
}

/// By the words of their names, in whatever order.
fn authors(server: &Server, query: &str) -> Rows {
    let rows = server.rows(&format!("/v1/top-authors?limit=1000&{query}"));
    let key = |row: &Value| {
        let mut words: Vec<_> = row["name"].as_str().unwrap().split([' ', ',']).collect();
        words.sort_unstable();
        words.concat()
    };
    let named: Rows = rows.iter().map(|row| (key(row), row.clone())).collect();
    assert_eq!(named.len(), rows.len(), "two authors have one name");
    named
}

fn assert_same_authors(found: &Rows, expected: &Rows) {
    let only = |one: &Rows, other: &Rows| one.keys().filter(|name| !other.contains_key(*name)).cloned().collect();
    let [extra, missing]: [Vec<String>; 2] = [only(found, expected), only(expected, found)];
    assert!(extra.is_empty() && missing.is_empty(), "{extra:?} are too many, and {missing:?} are missing");
    for (name, author) in found {
        for figure in [&METRICS[..], &HIGHLIGHTS, &OTHER_FIGURES].concat() {
            assert_holds(&author[figure], &expected[name][figure], &format!("{name} {figure}"));
        }
    }
    for best in &HIGHLIGHTS[1..] {
        assert!(found.values().any(|author| items(&author[best]["tied_with"]).count() > 0), "no {best} is tied");
    }
}

/// By title.
fn impacts_of(server: &Server, query: &str) -> Rows {
    let scores = |article: &Value| {
        let scores = ["ncs", "top10", "top1", "percentile", "thin"].map(|name| (name, article["impact"][name].clone()));
        (article["title"].as_str().unwrap().to_owned(), Value::from_iter(scores))
    };
    let impacts: Rows = server.rows(&format!("/v1/articles?limit=1000&{query}")).iter().map(scores).collect();
    assert!(impacts.values().filter(|impact| impact["ncs"].is_number()).count() > 100, "few are scored with {query}");
    impacts
}

/// A profile's field is Lotka's own choice, and its standing there comes from the job's distributions.
fn assert_fields(server: &Server, world: &Rows) {
    for (name, author) in world.iter().step_by(world.len().div_ceil(PROFILES)) {
        let peers = || world.values().filter(|other| other["field"] == author["field"]);
        let rank = |metric| 1 + peers().filter(|other| other[metric].as_i64() > author[metric].as_i64()).count();
        let ranks = Value::from_iter(METRICS.map(|metric| (metric, rank(metric))));
        let expected = json!({"id": author["field"], "population": peers().count(), "ranks": ranks});
        let profile = server.get(&format!("/v1/authors/{}", escaped(author["id"].as_str().unwrap())));
        let field = if author["field"].is_null() { Value::Null } else { expected };
        assert_holds(&profile["world"], &json!({"population": world.len(), "field": field}), name);
    }
}
