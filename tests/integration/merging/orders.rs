//! The same sources in any order, in any number of loads, give the same collection.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::Collection;
use super::said::{File, Said, classic, openalex, pubmed, ris, said, scopus, wos};

const PEOPLE: [&str; 8] =
    ["Venn, Orla", "Venn, Otto", "Okoro, Tavi", "Hale, Bo", "Hale, Bo", "Holt, Ida", "Marsk, Pell", "Brill, Jutta"];
const JOURNALS: [(&str, &str); 4] =
    [("Tides", "1234-5679"), ("Tides", "2049-3630"), ("Kelp Letters", "0000-0019"), ("Dunes", "")];

/// Each has some of the works, with gaps, repeated titles and DOIs, and bylines that are cut or abbreviated.
pub fn sources(random: &mut ChaCha8Rng) -> Vec<Vec<File>> {
    let truth: Vec<(usize, Vec<usize>)> =
        (1..=40).map(|id| (id, rand::seq::index::sample(random, 8, 1 + id % 3).into_vec())).collect();
    let mut view = |has_ids: bool| -> Vec<Said> {
        let seen = truth.iter().filter_map(|(id, people)| {
            let name = |&person: &usize| match (has_ids, random.random_bool(0.6)) {
                (true, _) => format!("{}#{}", PEOPLE[person], person + 1),
                (false, true) => PEOPLE[person].to_owned(),
                (false, false) => format!("{}.", &PEOPLE[person][..PEOPLE[person].find(' ').unwrap() + 2]),
            };
            let mut authors: Vec<String> = people.iter().map(name).collect();
            authors.truncate(random.random_range(2..5));
            let (journal, issn) = JOURNALS[id % 4];
            let issn = if random.random_bool(0.7) { issn } else { "" };
            let work = said(*id, &format!("On kelp {}", id % 30), 2020 + i32::from(random.random_bool(0.2)), "");
            let work = Said { authors, ..work.cited(random.random_range(0..9)).within(journal, issn) };
            let work = if random.random_bool(0.6) { work.doi(&(id % 37).to_string()) } else { work };
            random.random_bool(0.55).then_some(work)
        });
        seen.collect()
    };
    let exports =
        [wos(&view(false)), scopus(&view(true)), pubmed(&view(false)), openalex(&view(true)), ris(&view(false))];
    exports.into_iter().map(|file| vec![file]).chain([classic(&view(false))]).collect()
}

/// All that is served, with each id that depends on what came first replaced by what it stands for.
pub fn outline(collection: &Collection) -> Vec<String> {
    let articles = collection.server.rows("/v1/articles?limit=1000");
    let (mut written, mut filed) = (BTreeMap::<String, Vec<String>>::new(), BTreeMap::<String, Vec<String>>::new());
    let mut lines = Vec::new();
    for mut article in articles {
        let name = json!([article["identifiers"], article["title"], article["year"]]).to_string();
        for (place, author) in article["authors"].take().as_array().unwrap().iter().enumerate() {
            let place = if article["byline_ordered"] == true { place } else { 0 };
            written.entry(author["id"].to_string()).or_default().push(format!("{name}{place}"));
        }
        filed.entry(article["journal"].take().to_string()).or_default().push(name);
        ["id", "same_doi"].into_iter().for_each(|field| _ = article[field].take());
        lines.push(article.to_string());
    }
    for mut author in collection.server.rows("/v1/authors?limit=1000") {
        let mut own = written.remove(&author["id"].take().to_string()).unwrap();
        assert_eq!(author["publications"], own.len());
        own.sort();
        author["top_journal"] = author["top_journal"]["publications"].clone();
        lines.push(format!("{author} {own:?}"));
    }
    assert!(written.is_empty());
    lines.extend(filed.into_values().map(|mut own| (own.sort(), format!("{own:?}")).1));
    lines.sort();
    lines
}

#[test]
fn the_order_of_loading_does_not_matter() {
    let (at_once, in_turn) = (Collection::empty(), Collection::empty());
    for seed in 0..3 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut sources = sources(&mut random);
        let folders: Vec<String> = sources.iter().map(|files| at_once.folder(files)).collect();
        let everything: Vec<&str> = folders.iter().map(String::as_str).chain(["--replace"]).collect();
        let report = at_once.lotka.load_beside(&at_once.server, &everything);
        let expected = outline(&at_once);
        assert!((40..80).contains(&report["totals"]["articles"].as_u64().unwrap()), "{}", report["totals"]);
        assert_eq!(at_once.lotka.load(&everything)["outcome"], Value::from("unchanged"));

        for round in 0..2 {
            sources.shuffle(&mut random);
            for (turn, files) in sources.iter().enumerate() {
                in_turn.load(files, if turn == 0 { &["--replace"] } else { &[] });
                in_turn.lotka.sql().assert_words_are_listed();
            }
            let found = outline(&in_turn);
            let differing = |ours: &[String], theirs: &[String]| {
                ours.iter().filter(|line| !theirs.contains(line)).cloned().collect::<Vec<_>>()
            };
            assert!(
                found == expected,
                "seed {seed}, round {round}: {:#?} {:#?}",
                differing(&found, &expected),
                differing(&expected, &found)
            );
        }
    }
}
