use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::oracle::{Kind, Oracle, Subject, ancestors};
use super::{PARENTS, Work, author, organization, served};
use crate::support::{assert_holds, items};

const WORKS: usize = 70;
/// Each member's number and first year. The last has no article in their years.
const TEAM: [(usize, i32); 3] = [(0, 2000), (1, 2018), (2, 2100)];

fn random_works() -> Vec<Work> {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    let work = |number: usize| {
        let (length, keywords, cited) =
            (random.random_range(1..=3), random.random_range(0..4), random.random_range(0..5));
        let mut people = (0..random.random_range(20..=90)).choose_multiple(random, length);
        if number <= TEAM.len() {
            people = vec![number - 1, 10 + number];
        }
        let keywords = (0..25).choose_multiple(random, keywords).into_iter().map(|at| format!("kelp {at}"));
        let cited = (WORKS - 15..WORKS + 15).filter(|&other| other != number).choose_multiple(random, cited);
        Work {
            number,
            year: random.random_range(2015..=2020),
            authors: people.into_iter().map(|one| (author(one), organization((one + number % 2) % 60))).collect(),
            terms: keywords.chain(cited.into_iter().map(|other| format!("openalex:W{other}"))).collect(),
        }
    };
    (1..=WORKS).map(work).collect()
}

#[track_caller]
fn assert_same(found: &[Value], mut expected: Vec<Value>, path: &str) {
    assert_eq!(found.len(), expected.len(), "{path}");
    for (found, expected) in found.iter().zip(&mut expected) {
        let [terms, score] = ["terms", "score"].map(|name| expected.as_object_mut().unwrap().remove(name).unwrap());
        assert_holds(found, expected, &format!("{path}: {found} with {score} for {terms}"));
        assert!((found["score"].as_f64().unwrap() - score.as_f64().unwrap()).abs() < 1e-7, "{path}: {found}");
        for (list, are_works) in [("keywords", false), ("references", true)] {
            let added = |term: &Value| (term[0].as_f64().unwrap() * 1e7).round() as i64;
            let of_kind = terms.as_object().unwrap().iter().filter(|(id, _)| id.contains(':') == are_works);
            let mut most: Vec<i64> = of_kind.map(|(_, term)| added(term)).collect();
            most.sort_unstable_by_key(|added| -added);
            most.truncate(5);
            let term = |shown: &Value| &terms[shown["id"].as_str().unwrap()];
            assert_eq!(
                items(&found[list]).map(|shown| added(term(shown))).collect::<Vec<_>>(),
                most,
                "{path}: {found}"
            );
            assert!(
                are_works || items(&found[list]).all(|shown| shown["articles"].as_f64() == term(shown)[1].as_f64())
            );
        }
    }
}

#[test]
fn every_kind_of_subject_gets_the_partners_of_a_plain_computation() {
    let works = random_works();
    let team: String = TEAM.iter().map(|&(member, from)| format!("Kelp,{},{from}\n", author(member))).collect();
    let collection = served(&works, &[("teams.csv", format!("team,author,from_year\n{team}"))]);
    let mut rows = Vec::new();
    for (kind, unit) in [(Kind::Authors, "authors"), (Kind::Organizations, "organizations")] {
        for (from_year, descendants) in [(2000, false), (2018, false), (2000, true)] {
            let oracle = Oracle { works: &works, kind, from_year, descendants };
            let places = |test: &dyn Fn(&Work, &(String, String)) -> bool| -> BTreeSet<String> {
                let own = works.iter().flat_map(|work| work.authors.iter().filter(move |place| test(work, place)));
                match kind {
                    Kind::Authors => own.map(|place| place.0.clone()).collect(),
                    Kind::Organizations => own.flat_map(|place| oracle.credited(&place.1)).collect(),
                }
            };
            let mut check = |route: String, subject: Subject| {
                let query = format!("unit={unit}&from_year={from_year}&descendants={descendants}&limit=7");
                let path = format!("/v1/{route}/potential-partners?{query}");
                let found = collection.server.rows(&path);
                assert_same(&found, oracle.rows(&subject), &path);
                rows.extend(found);
            };
            for id in works.iter().step_by(17).map(|work| &work.authors[0].0) {
                let has = Box::new(|work: &Work| work.authors.iter().any(|place| place.0 == *id));
                let starts = places(&|_, place| place.0 == *id);
                check(format!("authors/{id}"), Subject { has, starts, relatives: BTreeSet::new() });
            }
            for id in [PARENTS[0].0, PARENTS[0].1, PARENTS[1].1] {
                let is_own = |place: &(String, String)| oracle.credited(&place.1).any(|one| one == id);
                let is_relative =
                    |other: &String| ancestors(id).any(|one| one == other) || ancestors(other).any(|one| one == id);
                let starts =
                    if kind == Kind::Authors { places(&|_, place| is_own(place)) } else { [id.to_owned()].into() };
                let (has, relatives) =
                    (Box::new(|work: &Work| work.authors.iter().any(is_own)), (0..60).map(organization));
                check(
                    format!("organizations/{id}"),
                    Subject { has, starts, relatives: relatives.filter(is_relative).collect() },
                );
            }
            let is_member = |work: &Work, place: &(String, String)| {
                TEAM.iter().any(|&(member, from)| place.0 == author(member) && work.year >= from)
            };
            let has = |work: &Work| work.authors.iter().any(|place| is_member(work, place));
            let starts = match kind {
                Kind::Authors => TEAM.iter().map(|one| author(one.0)).collect(),
                Kind::Organizations => {
                    places(&|work, place| has(work) && TEAM.iter().any(|one| place.0 == author(one.0)))
                }
            };
            check("teams/kelp".to_owned(), Subject { has: Box::new(has), starts, relatives: BTreeSet::new() });
        }
    }
    let some = |test: fn(&Value) -> bool| rows.iter().filter(|row| test(row)).count() > 10;
    assert!(some(|row| row["distance"].is_null()) && some(|row| row["distance"].as_i64() > Some(3)));
    assert!(
        some(|row| row["shared_references"].as_i64() > Some(1))
            && some(|row| row["shared_keywords"].as_i64() > Some(1))
    );
}
