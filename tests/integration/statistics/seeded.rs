use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::oracle::{self, AS_OF};
use super::{LISTS, get};
use crate::support::{Lotka, Paper, SCOPES, assert_holds, random_papers};

const TELLING: [&str; 4] = ["kelp", "reefs", "tides", "3d"];
const WORDS: [&str; 10] = ["Kelp", "kelp", "REEFS", "tides", "3D", "The", "of", "between", "x", "2019"];

/// With titles, many journals of unequal size, and no article in 2017.
fn papers(seed: u64, count: usize) -> Vec<Paper> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let vary = |paper: Paper| {
        let title = [(); 3].map(|()| *WORDS.choose(&mut random).unwrap()).join(" ");
        let largest = random.random_range(0..14);
        let journal = paper.journal.as_ref().map(|_| format!("j{}", random.random_range(0..=largest)));
        Paper { title, journal, year: paper.year.filter(|&year| year != 2017), ..paper }
    };
    random_papers(seed, count).into_iter().map(vary).collect()
}

#[test]
fn each_statistic_is_what_the_articles_in_scope_give() {
    let papers = papers(4, 240);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    for (scope, holds) in [("", (|_| true) as fn(&Paper) -> bool)].into_iter().chain(SCOPES) {
        let chosen: Vec<Paper> = papers.iter().filter(|paper| holds(paper)).cloned().collect();
        let overview = get(&server, &format!("overview?as_of={AS_OF}&{scope}"));
        assert_holds(&overview, &oracle::overview(&chosen), scope);

        let ranking = server.get(&format!("/v1/top-authors?{scope}"))["meta"].take();
        assert_eq!((&overview["authors"], &overview["scope"]), (&ranking["population"], &ranking["scope"]));
        let growth = &get(&server, &format!("annual-production?{scope}"))["meta"]["annual_growth_percent"];
        assert_eq!(*growth, overview["annual_growth_percent"]);

        for (route, expected) in [
            ("annual-production?", oracle::annual_production(&chosen)),
            (&format!("average-citations?as_of={AS_OF}"), oracle::average_citations(&chosen)),
            ("lotka?", oracle::lotka(&chosen)),
            ("bradford?", oracle::bradford(&chosen)),
            ("source-production?", oracle::source_production(&chosen, 5)),
            ("source-production?top=2", oracle::source_production(&chosen, 2)),
            ("keywords?field=title", oracle::title_words(&chosen, &TELLING)),
        ] {
            let path = format!("/v1/stats/{route}&{scope}&limit=4");
            let meta = server.get(&path)["meta"].take();
            assert_eq!(meta["scope"], ranking["scope"], "{path}");
            assert_holds(&json!({"results": server.rows(&path), "meta": meta}), &expected, &path);
        }
    }
}

#[test]
fn a_scope_that_covers_everything_equals_none_after_each_load() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    for (seed, count, flags) in [(1, 90, &[][..]), (2, 10, &[]), (3, 50, &["--replace"])] {
        let covered: Vec<Paper> = papers(seed, count).into_iter().map(|paper| paper.under("cs.DS")).collect();
        lotka.write_papers("tables", &covered);
        lotka.load_beside(&server, &[&["tables"], flags].concat());
        for route in LISTS.into_iter().chain(["overview?"]) {
            let mut scoped = get(&server, &format!("{route}&category=cs.DS"));
            let holder = if scoped["meta"].is_object() { &mut scoped["meta"] } else { &mut scoped };
            assert_eq!(holder.as_object_mut().unwrap().shift_remove("scope").unwrap()["categories"], json!(["cs.DS"]));
            // Only a cursor knows which question it continues.
            let mut whole = get(&server, route);
            for answer in [&mut scoped, &mut whole] {
                answer.pointer_mut("/meta/next_cursor").map(Value::take);
            }
            assert_eq!(scoped, whole, "seed {seed}: {route}");
        }
    }
}

#[test]
fn a_csv_holds_the_whole_list() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers(5, 120), &[]);
    for route in LISTS {
        let path = format!("/v1/stats/{route}&from_year=2016");
        let (rows, reply) = (server.rows(&path), server.request(&format!("{path}&format=csv")));
        let mut reader = csv::Reader::from_reader(&reply.body[..]);
        let header = reader.headers().unwrap().clone();
        assert!(header.iter().any(|name| name == "articles"), "{route}");
        let cell =
            |text: &str| serde_json::from_str(text).unwrap_or_else(|_| json!((!text.is_empty()).then_some(text)));
        let row = |record: csv::StringRecord| header.iter().zip(record.iter().map(cell)).collect::<Value>();
        assert_eq!(reader.records().map(|record| row(record.unwrap())).collect::<Vec<_>>(), rows, "{route}");
    }
}
