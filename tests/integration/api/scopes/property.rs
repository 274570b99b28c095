//! Any scope gives the figures of a collection of just those articles.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::random::{FILTERS, RandomScope};
use crate::api::ids;
use crate::api::oracle::{AS_OF, METRICS};
use crate::api::units::oracle::{UNIT_METRICS, UNITS, shares};
use crate::statistics::LISTS;
use crate::support::{Lotka, Work, assert_holds, escaped, random_works};

#[test]
fn each_filter_keeps_the_articles_that_it_says() {
    let (works, random) = (random_works(1, 300), &mut ChaCha8Rng::seed_from_u64(1));
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    let mut empty = 0;
    for filter in (0..FILTERS.len()).cycle().take(150) {
        let scope = RandomScope::draw(filter, random);
        let kept = scope.of(&works);
        let expected: BTreeSet<&str> = kept.iter().map(|work| work.paper.id.as_str()).collect();
        let listed = server.rows(&format!("/v1/articles?sort=id&limit=1000&{scope}"));
        assert_eq!(ids(&listed), Vec::from_iter(expected), "{scope}");

        let authors: BTreeSet<&String> = kept.iter().flat_map(|work| &work.paper.authors).collect();
        let citations: i64 = kept.iter().map(|work| work.paper.citations).sum();
        let totals = json!({"articles": kept.len(), "authors": authors.len(), "citations": citations});
        assert_holds(&server.get(&format!("/v1/stats/overview?{scope}")), &totals, &scope.to_string());
        empty += usize::from(kept.is_empty());
    }
    assert!((1..50).contains(&empty), "{empty} scopes are empty");
}

#[test]
fn any_scope_gives_the_answers_of_a_collection_of_just_those_articles() {
    // Some bylines are then too long to make links.
    const LINKING: [&str; 2] = ["--max-linking-byline", "3"];
    let (works, random) = (random_works(2, 300), &mut ChaCha8Rng::seed_from_u64(2));
    let (lotka, other) = (Lotka::new(), Lotka::new());
    let (whole, part) = (lotka.serve_works(&works, &LINKING), other.serve(&["--timeout", "2m"]));
    for filter in 0..FILTERS.len() {
        let drawn = std::iter::repeat_with(|| RandomScope::draw(filter, random));
        let (kept, scope) =
            drawn.map(|scope| (scope.of(&works), scope)).find(|(kept, _)| (12..200).contains(&kept.len())).unwrap();
        other.write_works("kept", &kept);
        other.load_beside(&part, &[&["kept", "--replace"][..], &LINKING].concat());
        for question in questions(&kept, random) {
            let path = format!("/v1/{question}&{scope}");
            let [scoped, alone] = [whole.get(&path), part.get(&format!("/v1/{question}"))].map(figures);
            assert_holds(&scoped, &alone, &path);
            assert_holds(&alone, &scoped, &format!("with no scope, against {path}"));
        }
    }
}

/// An answer without what only tells the two warehouses apart, or is of the whole collection under any scope.
fn figures(answer: Value) -> Value {
    let field = |(name, value): (String, Value)| match (name.as_str(), &value) {
        ("scope" | "data_version" | "identity" | "impact", _) => None,
        ("next_cursor", _) => Some((name, value.is_null().into())),
        // A keyword is spelt as most of the collection spells it.
        ("name" | "label", Value::String(text)) => Some((name, text.to_lowercase().into())),
        _ => Some((name, figures(value))),
    };
    match answer {
        Value::Object(fields) => fields.into_iter().filter_map(field).collect(),
        Value::Array(items) => items.into_iter().map(figures).collect(),
        other => other,
    }
}

/// Every route that takes a scope, about some of the authors and units of these works.
fn questions(works: &[Work], random: &mut ChaCha8Rng) -> Vec<String> {
    let mut some = |unit: &str, count: usize| -> Vec<String> {
        let all: BTreeSet<String> = works.iter().flat_map(|work| shares(unit, work).into_keys()).collect();
        all.iter().map(|id| escaped(id)).choose_multiple(random, count)
    };
    let mut all = Vec::from(LISTS.map(|list| format!("stats/{list}&limit=1000")));
    all.extend(["overview?", "keywords?", "keywords?field=index_terms"].map(|route| format!("stats/{route}")));
    all.extend(["sort=year", "q=kelp&min_citations=2"].map(|query| format!("articles?{query}&limit=20")));
    all.extend(METRICS.map(|by| format!("top-authors?by={by}&percent=30&as_of={AS_OF}")));
    all.push("top-authors?by=c_score&percent=100&min_publications=2".to_owned());

    let authors = some("authors", 5);
    let (one, another) = (&authors[0], &authors[1]);
    let of_author = [
        "?",
        "?ranks=false",
        "/top-journal?",
        "/most-productive-year?",
        "/most-influential-year?",
        "/articles?",
        "/journals?",
        "/years?",
        "/coauthors?",
        "/ego-network?include_articles=true&analyze=true",
        "/ego-network?depth=2&max_nodes=9",
        "/ego-network?role=first",
    ];
    all.extend(of_author.map(|route| format!("authors/{one}{route}")));
    all.extend(["authors?", "compare?unit=authors&"].map(|route| format!("{route}id={}", authors.join("&id="))));
    all.extend([format!("articles?author={one}&coauthor={another}"), format!("articles?first_author={one}")]);
    all.extend(authors[1..].iter().map(|to| format!("collaboration-path?from={one}&to={to}&max_hops=2")));

    all.push("top-authors?percent=100&based_in=NO&based_in=PE".to_owned());
    for unit in UNITS.into_iter().chain(["organizations"]) {
        all.extend(UNIT_METRICS.map(|by| format!("top-{unit}?by={by}&percent=60")));
        all.extend([format!("{unit}?"), format!("{unit}?q=e&sort=avg_citations")]);
        let ids = some(unit, 3);
        let mut routes = vec!["?", "/years?", "/articles?limit=10"];
        routes.extend(["/journals?", "/ego-network?analyze=true"].iter().filter(|_| unit != "journals"));
        routes.extend(["/network?max_nodes=8"].iter().filter(|_| ["journals", "categories"].contains(&unit)));
        if let Some(id) = ids.first() {
            all.extend(routes.iter().map(|route| format!("{unit}/{id}{route}")));
            all.push(format!("compare?unit={unit}&id={}", ids.join("&id=")));
        }
    }
    all
}
