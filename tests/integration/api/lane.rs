//! Questions that may be costly wait in one lane. Here a lock makes them so, for as long as a test likes.

use super::{Pending, Roadblock};
use crate::support::{Lotka, Server, eventually, paper};

const COSTLY: [&str; 11] = [
    "articles?sort=title",
    "articles?q=o",
    "articles?sort=title&format=csv",
    "authors?q=v",
    "authors/VennO/articles?from_year=1990",
    "stats/keywords?field=title&text=on",
    "authors/VennO/ego-network?include_articles=true",
    "journals/j1/network?analyze=true",
    "collaboration-path?from=VennO&to=HaleB",
    "top-authors?text=a",
    "citations/a?limit=5",
];

/// The lane and its trials have at most three of these four connections.
fn serve(lotka: &Lotka, timeout: &str) -> Server {
    let papers = [paper("a", "VennO HaleB").of(2001).within("j1")];
    lotka.serve_papers(&papers, &["--pool-size", "4", "--cache-size", "0", "--timeout", timeout])
}

/// Holds up all of `COSTLY`, and no profile.
fn roadblock(lotka: &Lotka) -> Roadblock {
    let sql = lotka.sql();
    sql.run("BEGIN; LOCK lotka.articles, lotka.article_texts, lotka.words");
    Roadblock(sql)
}

fn wait_until_held_up(roadblock: &Roadblock) {
    eventually("a query waits", || !roadblock.0.run("SELECT pid FROM pg_locks WHERE NOT granted").is_empty());
}

#[track_caller]
fn assert_all_answered(requests: Vec<Pending>) {
    for answer in requests.into_iter().map(Pending::answer) {
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    }
}

#[test]
fn no_crowd_of_any_costly_question_keeps_a_profile_waiting() {
    let lotka = Lotka::new();
    let server = serve(&lotka, "5m");
    for question in COSTLY {
        let roadblock = roadblock(&lotka);
        let crowd: Vec<_> = (0..8).map(|_| Pending::send(&server, &format!("/v1/{question}"))).collect();
        wait_until_held_up(&roadblock);
        for _ in 0..5 {
            assert_eq!(server.get("/v1/authors/VennO")["publications"], 1, "{question}");
        }
        drop(roadblock);
        assert_all_answered(crowd);
    }
}

#[test]
fn a_quick_question_passes_a_full_lane_and_one_that_fails_its_trial_is_answered_later() {
    let lotka = Lotka::new();
    let server = serve(&lotka, "100s");
    let roadblock = roadblock(&lotka);
    let crowd: Vec<_> = [0, 0, 0, 2, 8].map(|at| Pending::send(&server, &format!("/v1/{}", COSTLY[at]))).into();
    wait_until_held_up(&roadblock);
    assert_eq!(server.get("/v1/journals")["meta"]["count"], 1);
    assert_eq!(server.request("/v1/journals?format=csv").text().lines().count(), 2);
    drop(roadblock);
    assert_all_answered(crowd);
}

#[test]
fn a_query_keeps_its_turn_after_its_client_has_hung_up() {
    let lotka = Lotka::new();
    let server = serve(&lotka, "1h");
    let roadblock = roadblock(&lotka);
    for _ in 0..8 {
        let _impatient = Pending::send(&server, "/v1/articles?sort=title");
        wait_until_held_up(&roadblock);
        assert_eq!(server.get("/v1/authors/VennO")["publications"], 1);
    }
}
