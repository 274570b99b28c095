//! Who may change the collection, and what they may send.

use serde_json::json;

use super::{Bench, FORM, UPLOADS, export, form, job_folders};
use crate::api::problem;
use crate::support::{Lotka, entries, items};

const KEY: (&str, &str) = ("authorization", "Bearer an-invented-key-0123");

/// Each as its method and a path.
fn guarded_routes(bench: &Bench) -> Vec<(String, String)> {
    let document = bench.server.get("/openapi.json");
    let mut routes = Vec::new();
    for (route, item) in entries(&document["paths"]) {
        for (method, operation) in entries(item) {
            let needs_token = items(&operation["security"]).any(|scheme| scheme.get("workbench_token").is_some());
            assert!(needs_token || method == "get", "{method} {route}");
            let path = route.replace("{id}", "1").replace("{number}", "1");
            routes.extend(needs_token.then(|| (method.to_uppercase(), path)));
        }
    }
    assert_eq!(routes.len(), 10);
    routes
}

#[test]
fn every_route_needs_the_token_from_this_origin_under_a_known_name() {
    let lotka = Lotka::new();
    let flags = ["--cors-origin", "https://friend.example", "--allow-host", "papers.example,localhost"];
    let bench = Bench::start(&lotka, &flags);
    let (server, own) = (&bench.server, format!("http://{}", bench.server.address));
    for (method, path) in guarded_routes(&bench) {
        let refused =
            |headers: &[(&str, &str)], status, code| problem(&server.send(&method, &path, headers), status, code);
        refused(&[], 401, "needs_token");
        refused(&[KEY], 401, "needs_token");
        for origin in
            ["https://other.example", "https://friend.example", "http://localhost:1", "http://127.0.0.1:1", "null"]
        {
            refused(&[bench.token(), ("origin", origin)], 403, "foreign_origin");
        }
        refused(&[bench.token(), ("sec-fetch-site", "same-site")], 403, "foreign_origin");
        for name in ["other.example", "friend.example"] {
            refused(&[bench.token(), ("host", name)], 403, "foreign_host");
        }
        let unknown = server.send(&method, &format!("{path}?path=x"), &[bench.token()]);
        problem(&unknown, 400, "unknown_parameter");

        let asking = [("origin", "http://localhost:1"), ("access-control-request-method", &method)];
        assert_eq!(server.send("OPTIONS", &path, &asking).header("access-control-allow-methods"), "GET,HEAD");
    }
    for headers in [
        [("origin", &*own), ("sec-fetch-site", "same-origin")],
        [("origin", "http://papers.example"), ("host", "papers.example")],
    ] {
        let jobs = server.send("GET", "/v1/workbench/jobs", &[bench.token(), headers[0], headers[1]]);
        assert_eq!((jobs.json()["meta"]["count"].clone(), jobs.header("cache-control")), (json!(0), "no-store"));
    }
    assert_eq!(server.output().matches(&bench.bearer["Bearer ".len()..]).count(), 1);
}

#[test]
fn an_api_key_only_reads_and_the_token_reads_too() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &["--api-key", &KEY.1["Bearer ".len()..]]);
    for (method, path) in guarded_routes(&bench) {
        problem(&bench.server.send(&method, &path, &[KEY]), 403, "read_only_key");
        problem(&bench.server.send(&method, &path, &[bench.token(), ("host", "other.example")]), 403, "foreign_host");
    }
    let can_write = |header| bench.server.send("GET", "/v1/workbench", &[header]).json()["can_write"].clone();
    assert_eq!([KEY, bench.token()].map(can_write), [false, true]);
    assert_eq!(bench.server.send("GET", "/v1/top-authors", &[bench.token()]).status, 200);
}

#[test]
fn guesses_at_the_token_are_limited_on_a_server_with_no_key() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    let guess = |path, at: usize| bench.server.send("GET", path, &[("authorization", &format!("Bearer wrong-{at}"))]);
    (0..5).for_each(|at| assert_eq!(guess("/v1/workbench", at).json()["can_write"], false));
    (5..10).for_each(|at| assert_eq!(guess("/v1/workbench/jobs", at).status, 401));
    problem(&guess("/v1/workbench", 10), 429, "rate_limited");
    problem(&bench.send("GET", "jobs"), 429, "rate_limited");
    assert_eq!(guess("/v1/top-authors", 11).status, 200);
}

#[test]
fn size_and_rate_are_refused_before_any_of_the_body_is_sent() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &["--max-upload", "2KB", "--upload-rate", "2/day"]);
    assert_eq!(bench.server.get("/v1/workbench")["max_upload_bytes"], 2000);
    let refusal = |path, length, expected: [&str; 2]| {
        let answer = bench.begin(path, length).answer();
        assert!(answer.starts_with(&format!("HTTP/1.1 {}", expected[0])) && answer.contains(expected[1]), "{answer}");
    };
    refusal(UPLOADS, "Content-Length: 2001\r\nExpect: 100-continue", ["413", "--max-upload"]);
    refusal(UPLOADS, "Transfer-Encoding: chunked", ["411", "length_required"]);
    refusal("/v1/workbench/teams", "Content-Length: 1000001", ["413", "too_large"]);
    (0..2).for_each(|_| drop(bench.done(bench.upload("dry_run=true", &[("savedrecs.txt", export())]))));
    refusal(UPLOADS, "Content-Length: 100", ["429", "retry-after"]);
    assert_eq!(job_folders(&lotka), 0);
}

#[test]
fn a_bad_request_says_what_is_wrong_and_makes_no_job() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &["--crossref-url", "http://127.0.0.1:1"]);
    for (route, body, fault) in [
        (
            "fetches",
            json!({"service": "crossref", "query": "kelp", "url": "http://127.0.0.1:1"}),
            "unknown field `url`",
        ),
        ("fetches", json!({"service": "http://127.0.0.1:1", "query": "kelp"}), "expected one of `openalex`"),
        ("fetches", json!({"service": "crossref", "query": " "}), "needs a `query`"),
        ("fetches", json!({"service": "crossref", "query": "kelp", "max": 0}), "max"),
        ("decisions", json!({"action": "merge_authors", "author": "a"}), "missing field `other`"),
        ("decisions", json!({"action": "merge_authors", "author": "a", "other": "b", "path": "c"}), "unknown field"),
        ("decisions", json!({"action": "merge_authors", "author": "a\0", "other": "b"}), "NUL"),
        ("decisions", json!({"action": "split_author", "author": "a", "articles": []}), "`articles` is empty"),
        ("decisions", json!(["merge_authors", "a", "b"]), "JSON object"),
        ("thesaurus", json!({"add": [{"label": "kelp"}]}), "add[0]: missing field `replace_by`"),
        ("thesaurus", json!({"add": [{"label": " ", "replace_by": null}]}), "add[0]: the label is empty"),
        ("thesaurus", json!({}), "needs a label"),
        ("teams", json!({"action": "add", "team": "Kelp", "authors": []}), "`authors` is empty"),
        ("teams", json!({"action": "add", "team": "Kelp", "authors": ["a"], "to_year": 20}), "20 is no year"),
    ] {
        let refusal = problem(&bench.post(route, &body), 400, "invalid_body");
        assert!(refusal["detail"].as_str().unwrap().contains(fault), "{body}: {refusal}");
    }
    problem(&bench.server.post("/v1/workbench/teams", &[bench.token()], b"{"), 400, "invalid_body");
    problem(&bench.send("DELETE", "decisions/first"), 400, "invalid_parameter");
    problem(&bench.send("GET", "jobs/1"), 404, "unknown_job");
    problem(&bench.send("POST", "jobs/x/cancel"), 404, "unknown_job");
    assert_eq!(bench.send("GET", "uploads").header("allow"), "POST");

    let whole = form(&[("savedrecs.txt", export())]);
    let misnamed = String::from_utf8(whole.clone()).unwrap().replace("name=\"file\"", "name=\"path\"");
    for body in [&whole[..whole.len() - 20], misnamed.as_bytes(), b"--wrack--\r\n", b"", &form(&[("a\0.txt", "")])] {
        problem(&bench.server.post(UPLOADS, &[bench.token(), FORM], body), 400, "invalid_body");
    }
    problem(&bench.server.post(UPLOADS, &[bench.token()], b"{}"), 400, "invalid_body");
    for query in ["encoding=runes", "column=Titel", "name=a%0Ab", "dry_run=perhaps"] {
        let refusal = problem(
            &bench.server.post(&format!("{UPLOADS}?{query}"), &[bench.token(), FORM], b""),
            400,
            "invalid_parameter",
        );
        assert_eq!(refusal["parameter"], query.split('=').next().unwrap());
    }
    assert_eq!((bench.send("GET", "jobs").json()["meta"]["count"].clone(), job_folders(&lotka)), (json!(0), 0));
}
