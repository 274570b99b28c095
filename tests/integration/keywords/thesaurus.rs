use serde_json::json;

use super::{change, counts, rows, with_works};
use crate::support::Lotka;

const WORKS: [&str; 4] = [
    "AU Venn, O\nDE kelp forest; Kelp-forest; study\nID KELP BEDS\nPY 2020",
    "AU Lund, F\nDE KELP FORESTS; tides\nPY 2021",
    "AU Okoro, B\nDE kelp beds; tides\nPY 2021",
    "AU Marsh, A\nDE study\nPY 2022",
];
const THESAURUS: &str =
    "label\treplace by\nKELP FOREST\tKelp forests\nkelp-forest\tkelp forest\nkelp beds\tKelp forests\nstudy\t\n";
const AS_GIVEN: [&str; 6] = ["study|2", "tides|2", "kelp beds|1", "kelp forest|1", "KELP FORESTS|1", "Kelp-forest|1"];
const REPLACED: [&str; 2] = ["Kelp forests|3", "tides|2"];

fn with_files() -> Lotka {
    let lotka = with_works(&WORKS);
    lotka.folder("rules", &[("thesaurus.txt", THESAURUS)]);
    lotka
}

#[test]
fn every_answer_is_that_of_articles_which_had_the_replacements() {
    let lotka = with_files();
    let server = lotka.serve(&["works"]);
    assert_eq!(counts(&server), AS_GIVEN);
    assert_eq!(change(&lotka, &server, &["load", "rules"])["files"][0]["added"], 4);
    assert_eq!(counts(&server), REPLACED);

    let corrected = with_works(&[
        "AU Venn, O\nDE Kelp forests\nID Kelp forests\nPY 2020",
        "AU Lund, F\nDE Kelp forests; tides\nPY 2021",
        "AU Okoro, B\nDE Kelp forests; tides\nPY 2021",
        "AU Marsh, A\nPY 2022",
    ]);
    let expected = corrected.serve(&["works"]);
    for path in [
        "stats/keywords",
        "stats/keywords?field=index_terms",
        "stats/keyword-trends",
        "keywords",
        "keywords/kelp%20forests/years",
        "top-keywords?percent=100",
        "top-authors?percent=100&keyword=kelp%20forests",
        "stats/annual-production?exclude=keyword:kelp%20forests",
        "authors/VennO/potential-partners",
    ] {
        let [found, expected] = [&server, &expected].map(|server| server.get(&format!("/v1/{path}")));
        assert_eq!((&found["results"], &found["meta"]), (&expected["results"], &expected["meta"]), "{path}");
        assert!(found["meta"]["count"].as_i64() > Some(0), "{path}");
    }

    let by_old_spelling = server.get("/v1/articles?keyword=Kelp-Forest");
    assert_eq!(by_old_spelling["meta"]["count"], 3);
    assert_eq!(by_old_spelling["meta"]["scope"]["keywords"], json!(["kelp forests"]));
    let moved = server.request("/v1/keywords/kelp%20beds/years?to_year=2021");
    assert_eq!((moved.status, moved.header("location")), (308, "/v1/keywords/kelp%20forests/years?to_year=2021"));
    assert_eq!(server.get("/v1/keywords/KELP%20Forests")["name"], "Kelp forests");
    let dropped = server.request("/v1/keywords/study");
    assert!(dropped.status == 404 && dropped.text().contains("The thesaurus drops"), "{}", dropped.text());

    // An article, and a search of its text, have what the source gave.
    let found = server.rows("/v1/articles?text=study&to_year=2020");
    let article = server.get(&format!("/v1/articles/{}", found[0]["id"].as_str().unwrap()));
    assert_eq!(article["keywords"], json!(["kelp forest", "Kelp-forest", "study"]));
}

#[test]
fn it_may_come_first_outlasts_loads_and_can_be_undone() {
    let lotka = with_files();
    let server = lotka.serve(&["rules"]);
    change(&lotka, &server, &["load", "works", "--replace"]);
    assert_eq!(counts(&server), REPLACED);
    assert_eq!(lotka.load(&["rules"])["outcome"], "unchanged");
    lotka.must(&["thesaurus", "clear", "--dry-run"]);

    change(&lotka, &server, &["thesaurus", "remove", "Kelp Beds"]);
    assert_eq!(counts(&server), ["Kelp forests|2", "tides|2", "kelp beds|1"]);
    change(&lotka, &server, &["thesaurus", "add", "tides", "Tides"]);
    change(&lotka, &server, &["thesaurus", "add", "kelp forests", ""]);
    assert_eq!(counts(&server), ["Tides|2", "kelp beds|1"]);
    lotka.run(&["thesaurus", "remove", "reef"]).assert_fails("has no label \"reef\"");
    change(&lotka, &server, &["thesaurus", "clear"]);
    assert_eq!(counts(&server), AS_GIVEN);
}

#[test]
fn each_vocabulary_has_its_own_and_every_listing_loads_again() {
    let lotka = with_files();
    let mixed = "Vocabulary;Label;Replace by\n;tides;\nCited authors;Venn O;\"'=Venn; OA\"\n";
    lotka.folder("more", &[("mixed.csv", mixed)]);
    let server = lotka.serve(&["works", "rules"]);
    change(&lotka, &server, &["load", "more", "--thesaurus-for", "terms"]);
    assert_eq!(counts(&server), REPLACED);
    let listed = || rows(&server, "/v1/thesaurus?limit=2", &["vocabulary", "label", "replace_by"]);
    let all = listed();
    assert_eq!(all[3..], ["keywords|study|null", "terms|tides|null", "cited_authors|Venn O|=Venn; OA"]);

    lotka.must(&["export", "--to", "curation", "--out", "saved/curation.jsonl"]);
    let printed = lotka.must(&["thesaurus", "list", "--csv"]).stdout;
    lotka.folder("saved", &[("list.csv", printed), ("api.csv", server.request("/v1/thesaurus?format=csv").text())]);
    for file in ["saved/curation.jsonl", "saved/list.csv", "saved/api.csv"] {
        change(&lotka, &server, &["thesaurus", "clear"]);
        assert_eq!(listed(), [""; 0]);
        change(&lotka, &server, &["load", file, "--strict"]);
        assert_eq!(listed(), all, "{file}");
    }
    change(&lotka, &server, &["thesaurus", "clear", "--thesaurus-for", "keywords"]);
    assert_eq!(listed(), all[4..]);
}

#[test]
fn a_circle_or_two_replacements_are_refused_with_the_line() {
    let lotka = with_files();
    lotka.load(&["rules"]);
    let before = lotka.must(&["thesaurus", "list"]).stdout;
    assert!(before.contains("keywords: \"study\" is dropped"), "{before}");
    let load = |rows: &str| {
        lotka.folder("new", &[("t.csv", format!("label,replace by\n{rows}\n"))]);
        lotka.run(&["load", "new"])
    };
    load("a,b\nc,d\nA,c").assert_fails("line 4: \"A\" is replaced by \"c\", but on line 2 it is replaced by \"b\"");
    load("a,b\nb,c\nc,A\nx,a").assert_fails("line 4: these labels replace each other in a circle: a, b, c");
    load("kelp forests,kelp beds").assert_fails("`lotka thesaurus remove LABEL`");
    load(&format!("{},a", "k".repeat(501))).assert_fails("line 2: a label is past the limit");
    lotka.run(&["thesaurus", "add", "kelp forests", "kelp-forest"]).assert_fails("in a circle");
    assert_eq!(lotka.must(&["thesaurus", "list"]).stdout, before);

    load("study,survey\nStudy,survey");
    assert!(lotka.must(&["thesaurus", "list"]).stdout.contains("\"study\" is replaced by \"survey\""));
}
