//! The columns that a server holds in memory: never stale, reread only in part, and scanned within a budget.

use std::collections::HashMap;
use std::io::Read;
use std::thread;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use super::oracle::{self, AS_OF};
use super::{Pending, problem};
use crate::support::{Lotka, Paper, SCOPES, Server, Traffic, eventually, paper, random_papers};

fn rankings(server: &Server) -> Vec<Vec<Value>> {
    let ask = |scope| server.rows(&format!("/v1/top-authors?{scope}&as_of={AS_OF}&percent=100&by=citations"));
    SCOPES.iter().map(|(scope, _)| oracle::counted(ask(scope))).collect()
}

fn expected_rankings(papers: &[Paper]) -> Vec<Vec<Value>> {
    let among = |holds: fn(&Paper) -> bool| papers.iter().filter(|paper| holds(paper)).cloned().collect::<Vec<_>>();
    SCOPES.iter().map(|(_, holds)| oracle::top(&oracle::authors(&among(*holds)), 100, "citations")).collect()
}

#[track_caller]
fn metric(server: &Server, name: &str) -> f64 {
    let text = server.request("/metrics").text();
    let value = text.lines().find_map(|line| line.strip_prefix(&format!("lotka_{name} ")));
    value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
}

#[test]
fn scopes_follow_small_loads_into_any_block() {
    let mut papers = random_papers(12, 90);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers[..50], &[]);
    // New articles get keys above this, as they would in a large collection.
    lotka.sql().run("INSERT INTO lotka.identifiers VALUES (99999, 'doi', '10.1000/far')");
    lotka.write_papers("later", &papers[50..]);
    lotka.load_beside(&server, &["later"]);
    assert_eq!(lotka.sql().run("SELECT count(*) FROM lotka.article_columns"), ["2"]);
    assert_eq!(rankings(&server), expected_rankings(&papers));

    for changed in [3, 70] {
        papers[changed] = papers[changed].clone().of(2018).cited(500);
        lotka.write_papers("changed", &papers[changed..=changed]);
        lotka.load_beside(&server, &["changed"]);
        assert_eq!(rankings(&server), expected_rankings(&papers));
    }

    lotka.write_papers("fewer", &papers[10..40]);
    lotka.load_beside(&server, &["fewer", "--replace"]);
    assert_eq!(rankings(&server), expected_rankings(&papers[10..40]));
}

#[test]
fn a_warehouse_from_before_the_columns_gets_them_when_it_is_opened() {
    let papers = random_papers(13, 60);
    let lotka = Lotka::new();
    let _before = lotka.serve_papers(&papers, &[]);
    lotka.sql().run("DELETE FROM lotka.article_columns; UPDATE lotka.warehouse SET outdated = true");
    assert_eq!(rankings(&lotka.serve(&[])), expected_rankings(&papers));
}

#[test]
fn while_loads_come_each_answer_is_of_the_version_that_it_names() {
    const PATHS: [&str; 4] = [
        "/v1/top-authors?from_year=2000&by=citations",
        "/v1/top-journals?by=citations",
        "/v1/categories?text=kelp",
        "/v1/compare?unit=authors&id=VennO&journal=j1",
    ];
    let lotka = Lotka::new();
    let cached = lotka.serve(&["--timeout", "2m"]);
    let uncached = lotka.serve(&["--timeout", "2m", "--cache-size", "0"]);
    let mut citations = HashMap::new();
    let mut load = |id: &str, count: i64, flags: &[&str], total: i64| {
        let one = paper(id, "VennO").titled("Kelp").of(2020).within("j1").under("cs.DS").cited(count);
        lotka.write_papers("tables", &[one]);
        let report = lotka.load_beside(&cached, &[&["tables"], flags].concat());
        eventually("both show it", || uncached.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        citations.insert(report["data_version"].as_str().unwrap().to_owned(), total);
        // Once a look-up has shown a load, no answer is from before it.
        for (server, path) in [&cached, &uncached].into_iter().flat_map(|server| PATHS.map(|path| (server, path))) {
            assert_eq!(server.get(path)["results"][0]["citations"], total, "{path}");
        }
    };
    load("a", 1, &[], 1);
    let traffic = [&cached, &uncached].map(|server| Traffic::start(server, &PATHS));
    load("b", 2, &[], 3);
    load("a", 4, &[], 6);
    load("c", 8, &["--replace"], 8);
    load("a", 16, &["--replace"], 16);
    for reply in traffic.iter().flat_map(Traffic::rounds).flatten() {
        assert_eq!(reply.status, 200, "{}", reply.text());
        assert_eq!(reply.json()["results"][0]["citations"], citations[reply.header("x-data-version")]);
    }
}

#[test]
fn a_small_load_has_the_server_read_few_blocks() {
    let mut papers: Vec<_> = (0..3000).map(|n| paper(&format!("p{n}"), &format!("A{n}")).of(2020).cited(1)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &["--timeout", "2m"]);
    let blocks_read_for = |citations: usize| {
        assert_eq!(server.get("/v1/stats/overview?from_year=2020")["citations"], citations);
        metric(&server, "column_blocks_read_total")
    };
    let at_start = blocks_read_for(3000);
    assert!(at_start >= 12.0 && metric(&server, "columns_bytes") > 3000.0);

    papers[1500].citations = 11;
    papers.push(paper("new", "A7 Newcomer").of(2021).cited(100));
    lotka.write_papers("tables", &papers);
    lotka.load_beside(&server, &["tables"]);
    assert_eq!(blocks_read_for(3110), at_start + 2.0);

    lotka.write_papers("tables", &papers[1..]);
    lotka.load_beside(&server, &["tables", "--replace"]);
    assert_eq!(blocks_read_for(3109), at_start + 3.0);
}

#[test]
fn a_server_that_cannot_read_its_columns_answers_look_ups_and_lets_the_rest_wait() {
    const SCOPED: &str = "/v1/top-authors?from_year=2000";
    let lotka = Lotka::new();
    let patient = lotka.serve_papers(&[paper("a", "VennO").of(2020).cited(3)], &["--timeout", "5m"]);
    assert_eq!(patient.get(SCOPED)["results"][0]["citations"], 3);
    // It is frozen so that the lock comes between the load and its reading.
    patient.signal(Signal::SIGSTOP);
    lotka.write_papers("more", &[paper("b", "VennO").of(2021).cited(4)]);
    let loaded = lotka.run(&["load", "more"]);
    let sql = lotka.sql();
    sql.run("BEGIN; LOCK lotka.article_columns");
    patient.signal(Signal::SIGCONT);
    assert_eq!(loaded.code, Some(0), "{}", loaded.stderr);

    let started = lotka.serve(&["--timeout", "2s"]);
    for server in [&patient, &started] {
        eventually("the load shows", || server.get("/v1/stats/overview")["citations"] == 7);
        assert_eq!(server.get("/v1/authors/VennO")["citations"], 7);
        assert_eq!(server.get("/v1/top-authors")["results"][0]["citations"], 7);
        let reply = server.request("/v1/authors/VennO");
        assert_eq!(
            (reply.header("cache-control"), &reply.json()["impact"]["reason"]),
            ("no-store", &"not_ready".into())
        );
    }
    let waiting = Pending::send(&patient, SCOPED);
    problem(&started.request(SCOPED), 504, "deadline_exceeded");
    drop(sql);
    let answer = waiting.answer();
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("\"citations\":7"), "{answer}");
    eventually("the columns are read", || started.request(SCOPED).status == 200);
    assert_eq!(started.get(SCOPED)["results"][0]["citations"], 7);
    assert_eq!([&patient, &started].map(|server| server.get("/v1/authors/VennO")["impact"]["mncs"].clone()), [1.0; 2]);
}

#[test]
fn questions_past_the_memory_budget_wait_their_turn_and_give_it_back() {
    const BUDGET: f64 = 1000.0;
    let papers = random_papers(14, 200);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &["--query-memory", "1kB", "--cache-size", "0", "--timeout", "5m"]);
    let expected = expected_rankings(&papers);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(json!(rankings(&server)), json!(expected)));
        }
        // Those who hang up must give their share back too.
        (2000..2020).for_each(|year| drop(Pending::send(&server, &format!("/v1/top-journals?from_year={year}"))));
    });
    eventually("the memory is given back", || metric(&server, "query_memory_bytes") <= BUDGET);
    assert_eq!(rankings(&server), expected);
}

#[test]
fn a_client_that_does_not_read_its_download_holds_up_no_question() {
    const AUTHORS: usize = 30_000;
    let byline = |first: usize| (first..first + 200).map(|number| format!("A{number}")).collect::<Vec<_>>().join(" ");
    let papers: Vec<_> =
        (0..AUTHORS).step_by(200).map(|first| paper(&format!("p{first}"), &byline(first)).of(2020)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &["--query-memory", "1kB", "--timeout", "1m"]);
    let path = "/v1/top-authors?from_year=2020&percent=100&format=csv";
    let mut download = Pending::send(&server, path);
    download.0.read_exact(&mut [0; 1]).unwrap();
    assert_eq!(server.get("/v1/stats/lotka?to_year=2020")["meta"]["population"], AUTHORS);
    drop(download);
    assert_eq!(server.request(path).text().lines().count(), 1 + AUTHORS);
}
