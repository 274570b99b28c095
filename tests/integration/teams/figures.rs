use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{ORCID, table, with_works};
use crate::merging::Collection;
use crate::merging::said::{openalex, said};
use crate::support::{assert_holds, eventually};

impl Collection {
    #[track_caller]
    fn assert_team_has(&self, team: &str, works: &[usize]) {
        let articles = works.iter().map(|work| json!({"id": format!("openalex:W{work}")}));
        assert_holds(&self.server.get(&format!("/v1/teams/{team}/articles"))["results"], &articles.collect(), team);
        let figures = json!({"publications": works.len(), "citations": 10 * works.len()});
        assert_holds(&self.server.get(&format!("/v1/teams/{team}")), &figures, team);
    }
}

#[test]
fn a_team_has_each_article_of_its_members_years_once() {
    let collection = with_works();
    let rows = format!(
        "All,VennO\nAll,{ORCID}\nAll,HoltI\nAll,OkoroT\nSome,VennO,,2015\nSome,VennO,2017\nSome,HoltI,2016,2017\nNone,X"
    );
    collection.load(&[table(&rows)], &[]);
    collection.assert_team_has("all", &[1, 2, 3, 4]);
    collection.assert_team_has("some", &[1, 3]);
    collection.assert_team_has("none", &[]);
    let members = json!([{"id": "HoltI"}, {"id": "OkoroT"}, {"id": "VennO", "name": "Orla Venn", "from_year": null}]);
    let expected = json!({"name": "All", "fractional_publications": 3.0, "members": members});
    assert_holds(&collection.server.get("/v1/teams/all"), &expected, "all");

    collection.change(&["teams", "add", "some", "HoltI", "--from-year=2016"]);
    collection.assert_team_has("some", &[1, 3, 4]);
    collection.change(&["teams", "remove", "some"]);
    assert_eq!(collection.server.request("/v1/teams/some").json()["code"], "unknown_team");
}

#[test]
fn its_figures_follow_merges_splits_and_new_articles() {
    let collection = with_works();
    collection.load(&[table(&format!("K,{ORCID}\nK,TarnB"))], &[]);
    for (words, works) in [
        ("merge BrillJ VennO", &[1, 2, 3, 5][..]),
        ("undo 1", &[1, 2, 3]),
        ("split VennO --articles openalex:W2", &[1, 3]),
        ("undo 2", &[1, 2, 3]),
    ] {
        collection.change(&["authors"].into_iter().chain(words.split(' ')).collect::<Vec<_>>());
        collection.assert_team_has("k", works);
    }
    collection.load(&[openalex(&[said(6, "Dunes", 2020, "Tarn, Bo#9").cited(10)])], &[]);
    collection.assert_team_has("k", &[1, 2, 3, 6]);
}

#[test]
fn small_changes_leave_what_a_rebuild_gives() {
    const PEOPLE: [&str; 6] =
        ["Venn, Orla#1", "Holt, Ida#2", "Okoro, Tam#3", "Brill, Jutta#6", "Tarn, Bo#9", "Lund, Eva#9"];
    const IDS: [&str; 8] = ["VennO", "HoltI", "OkoroT", "BrillJ", "TarnB", ORCID, "openalex:A2", "openalex:A9"];
    let (collection, random) = (with_works(), &mut ChaCha8Rng::seed_from_u64(1));
    let sql = collection.lotka.sql();
    let derived = || {
        let version = sql.run("SELECT data_version FROM lotka.warehouse").remove(0);
        eventually("it shows", || collection.server.get("/v1/stats/overview")["data_version"] == *version);
        let stored = ["team_members", "team_authors", "article_columns"]
            .map(|table| sql.run(&format!("SELECT t::text FROM lotka.{table} t ORDER BY 1")));
        (stored, collection.server.get("/v1/top-teams")["results"].take())
    };
    for round in 0..8 {
        for _ in 0..4 {
            let [one, other] = [(); 2].map(|()| *IDS.choose(random).unwrap());
            let (team, year, work) =
                (*["K", "L"].choose(random).unwrap(), random.random_range(2015..2020), random.random_range(1..9));
            let run = |words: &[&str]| _ = collection.lotka.run(words);
            let byline: Vec<&str> = PEOPLE.choose_multiple(random, 2).copied().collect();
            match random.random_range(0..9) {
                0 | 1 => _ = collection.load(&[table(&format!("{team},{one},{year}\n{team},{other},,{year}"))], &[]),
                2 => run(&["teams", "add", team, one]),
                3 => run(&["authors", "merge", one, other]),
                4 => run(&["authors", "split", one, "--articles", &format!("openalex:W{work}")]),
                5 => run(&["authors", "undo", "1"]),
                _ => {
                    _ = collection
                        .load(&[openalex(&[said(work, &format!("Work {work}"), year, &byline.join("; "))])], &[])
                }
            }
        }
        let kept_up = derived();
        sql.run("UPDATE lotka.warehouse SET rebuild_due = true");
        collection.lotka.must(&["teams", "list"]);
        assert_eq!(kept_up, derived(), "round {round}");
    }
    assert_eq!(collection.server.get("/v1/top-teams")["meta"]["count"], 2);
}
