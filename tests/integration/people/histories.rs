//! Random decisions on mixed sources.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::merging::Collection;
use crate::merging::orders::sources;

/// Each author's articles.
fn articles_by_author(collection: &Collection) -> BTreeMap<String, BTreeSet<String>> {
    let mut written: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for article in collection.server.rows("/v1/articles?limit=1000") {
        for author in article["authors"].as_array().unwrap() {
            let own = written.entry(author["id"].as_str().unwrap().to_owned()).or_default();
            own.insert(article["id"].as_str().unwrap().to_owned());
        }
    }
    written
}

fn figures(collection: &Collection) -> Vec<[Value; 6]> {
    let fields = ["id", "publications", "citations", "h_index", "coauthors", "most_productive_year"];
    collection
        .server
        .rows("/v1/authors?limit=1000")
        .iter()
        .map(|author| fields.map(|name| author[name].clone()))
        .collect()
}

#[test]
fn each_decision_moves_only_what_it_names_or_reports_and_undoing_them_all_restores_everything() {
    for (seed, flag) in [(0, "--split-namesakes=false"), (1, "--split-namesakes")] {
        let (random, collection) = (&mut ChaCha8Rng::seed_from_u64(seed), Collection::empty());
        let files = sources(random).concat();
        let folders = [collection.folder(&files[..5]), collection.folder(&files[5..])];
        let everything = [&folders[0], &folders[1], "--replace", flag];
        collection.lotka.load_beside(&collection.server, &everything);
        let before = collection.server.rows("/v1/authors?limit=1000");

        let (mut expected, mut made) = (articles_by_author(&collection), 0);
        while made < 6 {
            let authors: Vec<String> = expected.keys().cloned().collect();
            let [one, other] = [(); 2].map(|()| authors.choose(random).unwrap());
            let moved: BTreeSet<String> = expected[one].iter().filter(|_| random.random_bool(0.4)).cloned().collect();
            let report = if made % 2 == 0 && expected[one].is_disjoint(&expected[other]) {
                let taken = expected.remove(other).unwrap();
                expected.get_mut(one).unwrap().extend(taken);
                collection.decide(&format!("merge {one} {other}"))
            } else if made % 2 == 1 && (1..expected[one].len()).contains(&moved.len()) {
                let report =
                    collection.decide(&format!("split {one} --articles {}", Vec::from_iter(moved.clone()).join(",")));
                expected.get_mut(one).unwrap().retain(|article| !moved.contains(article));
                expected.insert(report["decision"]["other"].as_str().unwrap().to_owned(), moved);
                report
            } else {
                continue;
            };
            made += 1;
            collection.lotka.sql().assert_words_are_listed();
            let (found, notes) = (articles_by_author(&collection), report["notes"].to_string());
            for party in ["author", "other"].map(|field| report["decision"][field].as_str().unwrap()) {
                let is_rest = report["decision"]["action"] == "split" && report["decision"]["author"] == party;
                assert!(
                    is_rest || expected.get(party).is_none_or(|own| own.is_subset(&found[party])),
                    "seed {seed}: {report}"
                );
            }
            for id in expected.keys().chain(found.keys()) {
                let is_reported = notes.split([' ', ',', '.']).any(|word| word == id);
                assert!(is_reported || expected.get(id) == found.get(id), "seed {seed}, {id}: {report}");
            }
            expected = found;
        }
        assert_eq!(collection.lotka.load(&everything)["outcome"], "unchanged");

        let afresh = Collection::empty();
        collection.lotka.must(&["export", "--to", "classic", "--out", "tables"]);
        afresh.lotka.load_beside(&afresh.server, &[collection.lotka.path("tables").to_str().unwrap()]);
        assert_eq!(figures(&collection), figures(&afresh), "seed {seed}");

        (1..=made).rev().for_each(|number| _ = collection.decide(&format!("undo {number}")));
        assert_eq!(collection.server.rows("/v1/authors?limit=1000"), before, "seed {seed}");
    }
}
