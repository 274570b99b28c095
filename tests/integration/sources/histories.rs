//! Removing a source gives what loading the others would have given.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::remove;
use crate::merging::Collection;
use crate::merging::orders::{outline, sources};
use crate::merging::said::File;

fn links(random: &mut ChaCha8Rng) -> Vec<File> {
    let row = |_| {
        let (citing, cited) = (random.random_range(30..45), random.random_range(0..8));
        format!("10.5555/{citing},10.5555/{cited},{},{}\n", 1980 + citing, ["no", "no", "yes"].choose(random).unwrap())
    };
    vec![("citations.csv", format!("citing,cited,creation,author_sc\n{}", (0..40).map(row).collect::<String>()))]
}

fn all_that_is_served(collection: &Collection) -> Vec<String> {
    let mut lines = outline(collection);
    let nodes = "SELECT name, year, cites, cited_by, self_citers FROM lotka.nodes WHERE key < 0 ORDER BY key";
    lines.extend(collection.lotka.sql().run(nodes));
    let mut overview = collection.server.get("/v1/stats/overview");
    overview["data_version"].take();
    lines.push(overview.to_string());
    lines
}

#[test]
fn any_source_of_any_history_can_be_removed() {
    let (removing, fresh) = (Collection::empty(), Collection::empty());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Two downloads from each database, which say other things of the same records.
    let mut loads = [sources(&mut random), sources(&mut random), vec![links(&mut random), links(&mut random)]].concat();
    loads.shuffle(&mut random);
    let id = |files: &Vec<File>| removing.load(files, &[])["source"]["id"].as_str().unwrap().to_owned();
    let mut left: Vec<(String, &Vec<File>)> = loads.iter().map(|files| (id(files), files)).collect();

    // One of each kind goes first, and the first of two downloads as well as the last.
    let rounds = [["wos.txt", "article.csv"], ["citations.csv", "scopus.csv"], ["article.csv", "pubmed.nbib"]];
    for [earlier, later] in rounds {
        let first = left.iter().position(|load| load.1[0].0 == earlier).unwrap();
        remove(&removing, &left.remove(first).0);
        let last = left.iter().rposition(|load| load.1[0].0 == later).unwrap();
        remove(&removing, &left.remove(last).0);
        removing.lotka.sql().assert_words_are_listed();

        // Only a load with articles may replace a collection, and links do not mind their order.
        let mut in_turn = left.clone();
        in_turn.sort_by_key(|load| load.1[0].0 == "citations.csv");
        for (turn, (_, files)) in in_turn.iter().enumerate() {
            fresh.load(files, if turn == 0 { &["--replace"] } else { &[] });
        }
        let (found, expected) = (all_that_is_served(&removing), all_that_is_served(&fresh));
        let differing = |ours: &[String], theirs: &[String]| -> Vec<String> {
            ours.iter().filter(|line| !theirs.contains(line)).cloned().collect()
        };
        assert!(
            found == expected,
            "{earlier}: {:#?} {:#?}",
            differing(&found, &expected),
            differing(&expected, &found)
        );
    }

    left.iter().for_each(|load| drop(remove(&removing, &load.0)));
    assert_eq!(removing.server.get("/v1/stats/overview")["articles"], 0);
    let tables = [
        "articles",
        "authorships",
        "records",
        "record_bodies",
        "nodes",
        "sources",
        "source_records",
        "source_parts",
        "classic_originals",
    ];
    for table in tables {
        assert_eq!(removing.lotka.sql().run(&format!("SELECT count(*) FROM lotka.{table}")), ["0"], "{table}");
    }
}
