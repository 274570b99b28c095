//! Journals, categories, countries and keywords: their rankings, lists, profiles and comparisons.

mod examples;
pub mod oracle;

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::oracle::top;
use super::{ids, problem};
use crate::support::{Lotka, Server, Work, assert_holds, escaped, items, random_works};
use oracle::{UNIT_METRICS, UNITS, owners, profiles};

type Scope = (&'static str, fn(&Work) -> bool);
/// The last is so narrow that most figures tie.
const SCOPES: [Scope; 3] = [
    ("", |_| true),
    ("country=NO&exclude=genre:review", |work| work.countries().any(|one| one.0 == "NO") && work.genre != "review"),
    ("genre=editorial&to_year=2016", |work| work.genre == "editorial" && matches!(work.paper.year, Some(..=2016))),
];

fn within(works: &[Work], keeps: fn(&Work) -> bool) -> Vec<Work> {
    works.iter().filter(|work| keeps(work)).cloned().collect()
}

/// As a list has them.
fn rows(profiles: Vec<Value>) -> Value {
    let row = |mut one: Value| {
        one.as_object_mut().unwrap().shift_remove("ranks");
        one
    };
    profiles.into_iter().map(row).collect()
}

#[track_caller]
fn assert_lists(server: &Server, path: &str, expected: &Value) {
    assert_holds(&json!(server.rows(path)), expected, path);
}

#[test]
fn rankings_and_lists_are_as_defined_and_never_split_a_tie() {
    let works = random_works(4, 280);
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    let mut cuts = [(100, 1), (30, 1), (1, 1), (50, 3)].into_iter().cycle();
    let mut ties_at_the_cutoff = 0;
    for (unit, (scope, keeps)) in UNITS.into_iter().flat_map(|unit| SCOPES.map(|scope| (unit, scope))) {
        let kept = within(&works, keeps);
        for (by, (percent, least)) in UNIT_METRICS.into_iter().zip(&mut cuts) {
            let population = profiles(unit, &kept, least);
            let (chosen, cutoff) = (top(&population, percent, by), (population.len() * percent).div_ceil(100));
            ties_at_the_cutoff += usize::from(chosen.len() > cutoff);
            let path = format!("/v1/top-{unit}?by={by}&percent={percent}&min_publications={least}&{scope}&limit=3");
            let meta = json!({"by": by, "population": population.len(), "cutoff": cutoff, "min_publications": least});
            assert_holds(&server.get(&path)["meta"], &meta, &path);
            assert_lists(&server, &path, &rows(chosen));
        }

        let all = profiles(unit, &kept, 1);
        assert_lists(&server, &format!("/v1/top-{unit}?{scope}"), &rows(top(&all, 100, "publications")));
        for (sort, by) in
            [("articles", "publications"), ("citations", "citations"), ("avg_citations", "avg_citations"), ("id", "")]
        {
            let mut sorted = all.clone();
            sorted.sort_by_key(|one| one["ranks"][by].as_u64());
            assert_lists(&server, &format!("/v1/{unit}?sort={sort}&{scope}&limit=4"), &rows(sorted));
        }
    }
    assert!(ties_at_the_cutoff > 3);
}

#[test]
fn profiles_their_lists_and_comparisons_are_as_defined() {
    let works = random_works(5, 120);
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    for (scope, keeps) in SCOPES {
        let kept = within(&works, keeps);
        for unit in UNITS {
            let (owners, all) = (owners(unit, &kept), profiles(unit, &kept, 1));
            for ((id, owner), expected) in owners.iter().zip(&all).step_by(2) {
                let path = format!("/v1/{unit}/{}", escaped(id));
                let profile = server.get(&format!("{path}?{scope}"));
                assert_holds(&profile, expected, &format!("{path}?{scope}"));
                assert_holds(&profile, &json!({"population": all.len(), "citation_basis": "reported"}), &path);
                assert_lists(&server, &format!("{path}/years?{scope}&limit=4"), &owner.years());
                assert_lists(&server, &format!("{path}/articles?{scope}&limit=15"), &owner.articles());
                if unit != "journals" {
                    assert_lists(&server, &format!("{path}/journals?{scope}&limit=3"), &owner.journals());
                }
            }
        }
        for unit in UNITS.into_iter().chain(["authors"]) {
            let owners = owners(unit, &kept);
            let compared: Vec<_> = owners.iter().take(20).rev().collect();
            let row = |&(id, owner): &(&String, &oracle::Owner)| {
                let others = compared.iter().filter(|(other, _)| *other != id);
                let mut row = owner.row(id);
                row["years"] = owner.years();
                row["shared"] =
                    others.map(|(id, other)| json!({"id": id, "articles": owner.shared_with(other)})).collect();
                row
            };
            let query: String = compared.iter().map(|(id, _)| format!("&id={}", escaped(id))).collect();
            let path = format!("/v1/compare?unit={unit}&{scope}{query}");
            assert_lists(&server, &path, &compared.iter().map(row).collect());
            assert_eq!(server.get(&path)["meta"]["unit"], unit);
        }
    }
}

#[test]
fn a_unit_comes_is_respelt_and_goes_with_its_articles_while_other_blocks_stay() {
    let mut works = random_works(9, 300);
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    let rare = works.iter().position(|work| !work.unassigned.is_empty()).unwrap();
    for spelling in [Some("Narwhals"), Some("NARWHALS"), None] {
        works[rare].keywords = Vec::from_iter(spelling);
        works[rare].unassigned = Vec::from_iter(spelling.and(Some(("FI", "Finland"))));
        works[rare].paper.journal = spelling.map(|_| "j9".to_owned());
        lotka.write_works("works", &works);
        lotka.load_beside(&server, &["works", "--replace"]);
        for unit in UNITS {
            let expected = top(&profiles(unit, &works, 1), 100, "fractional_publications");
            assert_lists(&server, &format!("/v1/top-{unit}?by=fractional_publications"), &rows(expected));
        }
        assert_eq!(server.request("/v1/keywords/narwhals").json()["name"], json!(spelling));
        for scope in ["keyword=narwhals", "journal=j9"] {
            let status = server.request(&format!("/v1/articles?{scope}")).status;
            assert_eq!(status, if spelling.is_some() { 200 } else { 400 }, "{scope}");
        }
    }
}

#[test]
fn links_are_counted_from_the_whole_collection_and_listed_from_the_scope() {
    let (works, random) = (random_works(6, 80), &mut ChaCha8Rng::seed_from_u64(6));
    let pairs = (0..500).map(|_| [0, 1].map(|_| random.random_range(0..works.len())));
    let links: BTreeSet<[usize; 2]> = pairs.filter(|[citing, cited]| citing != cited).collect();
    let table = links.iter().map(|ends| ends.map(|at| works[at].paper.doi.as_str()).join(",") + "\n");
    let lotka = Lotka::new();
    lotka.folder("links", &[("citations.csv", format!("citing,cited\n{}", table.collect::<String>()))]);
    let server = lotka.serve_works(&works, &["links"]);
    let citing = |at: usize| links.iter().filter(move |[_, cited]| *cited == at).map(|[citing, _]| &works[*citing]);

    for counting in ["all", "exclude_any"] {
        let mut counted = works.clone();
        for (at, Work { paper, .. }) in counted.iter_mut().enumerate() {
            let is_own = |other: &&Work| other.paper.authors.iter().any(|author| paper.authors.contains(author));
            paper.citations = citing(at).filter(|other| counting == "all" || !is_own(other)).count() as i64;
        }
        for (unit, (scope, keeps)) in UNITS.into_iter().zip(SCOPES[..2].iter().cycle()) {
            let (kept, query) = (within(&counted, *keeps), format!("self_citations={counting}&{scope}"));
            let all = profiles(unit, &kept, 1);
            assert_lists(&server, &format!("/v1/top-{unit}?by=citations&{query}"), &rows(top(&all, 100, "citations")));
            let expected = all.choose(random).unwrap();
            let id = expected["id"].as_str().unwrap();
            let path = format!("/v1/{unit}/{}", escaped(id));
            let profile = server.get(&format!("{path}?{query}"));
            assert_holds(&profile, expected, &format!("{path}?{query}"));
            assert_eq!(profile["citation_basis"], "links");
            assert_lists(&server, &format!("{path}/years?{query}"), &owners(unit, &kept)[id].years());
            assert_lists(&server, &format!("{path}/articles?{query}"), &owners(unit, &kept)[id].articles());
        }
    }
    for path in ["/v1/top-countries", "/v1/countries/NO"] {
        let refused = server.request(&format!("{path}?self_citations=exclude_own"));
        assert_eq!(problem(&refused, 400, "invalid_parameter")["parameter"], "self_citations");
    }

    let (scope, keeps) = SCOPES[1];
    for (at, Work { paper, .. }) in works.iter().enumerate().take(8) {
        let mut expected: Vec<_> = citing(at).filter(|work| keeps(work)).map(|work| &work.paper).collect();
        expected.sort_by_key(|paper| (-paper.citations, &paper.id));
        let expected: Vec<_> = expected.iter().map(|paper| &paper.id).collect();
        let cited_by = server.get(&format!("/v1/citations/{}?{scope}", paper.id))["cited_by"].take();
        assert_eq!(items(&cited_by["results"]).map(|one| &one["id"]).collect::<Vec<_>>(), expected, "{}", paper.id);
        assert_eq!(ids(&server.rows(&format!("/v1/articles?citing={}&{scope}", paper.id))), expected);
    }
}
