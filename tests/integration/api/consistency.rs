//! An answer is of one version of the data, though a load commits between its statements.

use serde_json::Value;

use super::{Pending, Roadblock};
use crate::support::{Lotka, paper};

/// What a load would commit that swapped the titles of two journals.
const SWAP_TITLES: &str = "UPDATE lotka.journals SET stated_title = CASE title WHEN 'Kelp' THEN 'Reefs' ELSE 'Kelp' END; \
                           UPDATE lotka.warehouse SET data_version = gen_random_uuid(); COMMIT";

#[test]
fn a_name_is_resolved_in_the_version_that_is_answered_from() {
    let lotka = Lotka::new();
    lotka.folder("tables", &[("journal.csv", "journal_issn,journal_title\nj1,Kelp\nj2,Reefs\n")]);
    let papers = [paper("a", "VennO").within("j1").of(2001), paper("b", "VennO").within("j2").of(2002)];
    let server = lotka.serve_papers(&papers, &["--timeout", "5m"]);
    let sql = lotka.sql();

    for (route, list) in [("articles", "/results/0/id"), ("years", "/results/0/year"), ("journals", "/results/0/id")] {
        let path = format!("/v1/authors/VennO/{route}?journal=Kelp");
        let before = server.get(&format!("{path}&limit=1"));

        // The title has been resolved once the request waits for the authors.
        let roadblock = Roadblock::set(&lotka);
        let request = Pending::send(&server, &path);
        roadblock.wait_for_queries(1);
        roadblock.0.run(SWAP_TITLES);
        let answer = request.answer();

        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        let version = &sql.run("SELECT data_version FROM lotka.warehouse")[0];
        assert!(head.contains(&format!("x-data-version: {version}")), "{head}");
        let (during, after) = (serde_json::from_str::<Value>(body).unwrap(), server.get(&format!("{path}&limit=2")));
        assert_ne!(before.pointer(list), after.pointer(list), "{path}");
        assert_eq!(during, after, "{path}");
    }
}

#[test]
fn an_author_who_arrives_during_a_request_is_not_both_unknown_and_suggested() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO"), paper("b", "HaleB")], &["--timeout", "5m"]);
    // The id has been found to be unknown once the request waits for the redirects.
    let roadblock = Roadblock(lotka.sql());
    roadblock.0.run("BEGIN; LOCK lotka.redirects");
    let request = Pending::send(&server, "/v1/authors/LundF");
    roadblock.wait_for_queries(1);
    roadblock.0.run(
        "UPDATE lotka.profiles SET id = 'LundF' WHERE id = 'HaleB'; \
         UPDATE lotka.warehouse SET data_version = gen_random_uuid(); COMMIT",
    );
    let answer = request.answer();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
}
