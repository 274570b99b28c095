use std::io::Read;

use flate2::read::GzDecoder;

use super::{Pending, Roadblock};
use crate::support::{Lotka, Reply, eventually, paper, random_papers};

/// Sends 100 requests while none can finish. Gives the queries that PostgreSQL logged for them, and the cache misses.
fn stampede(flags: &[&str], waiting: usize) -> (usize, usize) {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &[flags, &["--timeout", "5m"]].concat());
    let sql = lotka.sql();
    sql.run("ALTER SYSTEM SET log_statement = 'all'");
    sql.run("SELECT pg_reload_conf()");
    let log = || std::fs::read_to_string(lotka.path("data/postgres/server.log")).unwrap();
    eventually("statements are logged", || log().contains("SELECT data_version FROM"));

    let roadblock = Roadblock::set(&lotka);
    let requests: Vec<_> = (0..100).map(|_| Pending::send(&server, "/v1/authors/VennO")).collect();
    server.get("/healthz");
    roadblock.wait_for_queries(waiting);
    drop(roadblock);

    let answers: Vec<String> = requests.into_iter().map(Pending::answer).collect();
    assert!(answers.iter().all(|answer| answer.starts_with("HTTP/1.1 200") && answer.contains("\"h_index\":0")));
    (log().matches("= 'VennO'").count(), answers.iter().filter(|answer| answer.contains("x-cache: MISS")).count())
}

#[test]
fn a_hundred_simultaneous_misses_cause_one_query() {
    assert_eq!(stampede(&[], 1), (1, 1));
}

#[test]
fn with_the_cache_off_each_request_is_a_query() {
    assert_eq!(stampede(&["--cache-size", "0", "--pool-size", "4"], 4), (100, 100));
}

#[test]
fn a_client_that_hangs_up_does_not_cancel_the_shared_query() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--timeout", "5m"]);
    let roadblock = Roadblock::set(&lotka);
    let impatient = Pending::send(&server, "/v1/authors/VennO");
    roadblock.wait_for_queries(1);
    drop(impatient);
    server.get("/healthz");
    drop(roadblock);
    eventually("its answer is kept", || server.get("/v1/cache")["entries"] == 1);
    assert_eq!(server.request("/v1/authors/VennO").header("x-cache"), "HIT");
}

#[test]
fn answers_last_until_a_load_changes_the_data() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO").cited(3)], &[]);
    let path = "/v1/top-authors?percent=50&by=citations";
    let first = server.request(path);
    let respelled = server.request("/v1/top-authors?by=cit%61tions&percent=50");
    assert_eq!([first.header("x-cache"), respelled.header("x-cache")], ["MISS", "HIT"]);
    assert_eq!(first.body, respelled.body);
    let revalidate = || server.send("GET", path, &[("if-none-match", &format!("\"other\", {}", first.header("etag")))]);
    assert_eq!((revalidate().status, revalidate().body.len()), (304, 0));
    for _ in 0..2 {
        assert_eq!(server.request("/v1/authors/OkoroT").header("x-cache"), "MISS", "errors are not kept");
    }
    let counters = server.get("/v1/cache");
    assert_eq!([&counters["entries"], &counters["hits"], &counters["misses"]], [1, 3, 3]);

    lotka.load_beside(&server, &["tables"]);
    assert_eq!(server.request(path).header("x-cache"), "HIT");

    lotka.write_papers("more", &[paper("b", "OkoroT").cited(9)]);
    let report = lotka.load_beside(&server, &["more"]);
    let after = revalidate();
    assert_eq!((after.status, &after.json()["results"][0]["id"]), (200, &"OkoroT".into()));
    assert_eq!(report["data_version"], after.header("x-data-version"));
}

#[test]
fn a_change_is_noticed_with_no_notification() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    server.get("/v1/stats/overview");
    lotka.sql().run("UPDATE lotka.warehouse SET data_version = 'as on a standby'");
    eventually("the poll sees it", || server.get("/v1/stats/overview")["data_version"] == "as on a standby");
}

#[test]
fn the_cache_keeps_within_its_budget() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&random_papers(1, 60), &["--cache-size", "50kB"]);
    let sent: usize =
        (1..=40).map(|percent| server.request(&format!("/v1/top-authors?percent={percent}")).body.len()).sum();
    let held = server.get("/v1/cache")["bytes"].as_u64().unwrap();
    assert!(sent > 100_000 && (1..=50_000).contains(&held), "{held} of {sent}");
}

#[test]
fn a_hit_is_the_response_that_a_miss_was() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&random_papers(1, 40), &[]);
    let essence = |reply: &Reply| {
        let varying = ["x-cache", "x-request-id", "date", "content-length", "transfer-encoding"];
        let kept = reply.headers.iter().filter(|(name, _)| !varying.contains(&name.as_str()));
        let mut headers: Vec<String> = kept.map(|(name, value)| format!("{name}: {value:?}")).collect();
        headers.sort();
        let mut body = reply.body.clone();
        if reply.header("content-encoding") == "gzip" {
            body.clear();
            GzDecoder::new(&reply.body[..]).read_to_end(&mut body).unwrap();
        }
        (reply.status, headers, body)
    };
    let asked = [
        (("accept", "*/*"), "content-type", "application/json"),
        (("accept", "text/csv"), "content-type", "text/csv"),
        (("accept-encoding", "deflate, GZIP, br"), "content-encoding", "gzip"),
        (("accept-encoding", "gzip;q=0.5"), "content-encoding", "gzip"),
        (("accept-encoding", "gzip;q=0"), "content-type", "application/json"),
        (("origin", "http://localhost:5173"), "access-control-allow-origin", "http://localhost:5173"),
    ];
    for (limit, (header, name, value)) in (20..).zip(asked) {
        let path = format!("/v1/top-authors?percent=100&limit={limit}");
        let [miss, hit, again] = [(); 3].map(|()| server.send("GET", &path, &[header]));
        assert_eq!([&miss, &hit, &again].map(|reply| reply.header("x-cache")), ["MISS", "HIT", "HIT"], "{header:?}");
        assert!(hit.header(name).starts_with(value), "{header:?}");
        assert_eq!([essence(&hit), essence(&again)], [essence(&miss), essence(&miss)], "{header:?}");
        assert_ne!(hit.header("x-request-id"), again.header("x-request-id"));
        assert!(server.request(&path).json()["results"].is_array(), "the next client gets what it asks for");
    }
}
