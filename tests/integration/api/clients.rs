//! Clients that stall, hang up, crowd in or ask at too great a length.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::{Pending, problem};
use crate::support::{Lotka, eventually, paper};

#[test]
fn a_client_that_never_finishes_asking_loses_its_connection() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--client-timeout", "2s"]);
    let beginnings = ["", "GET /v1/authors HTTP/1.1\r\nHost: lo", "GET /healthz HTTP/1.1\r\nHost: lotka\r\n\r\n"];
    let stalled = beginnings.map(|text| Pending::begin(&server, text));
    assert_eq!(server.get("/v1/authors/VennO")["publications"], 1);
    assert_eq!(stalled.map(|one| one.answer().starts_with("HTTP/1.1 200")), [false, false, true]);
}

#[test]
fn a_client_that_stops_reading_or_hangs_up_frees_its_download() {
    const ARTICLES: usize = 30_000;
    let lotka = Lotka::new();
    // Far more than the sockets' buffers hold.
    let title = "kelp ".repeat(200);
    let table: String = (0..ARTICLES).map(|n| format!("a{n},{title}\n")).collect();
    lotka.folder("tables", &[("article.csv", format!("article_id,title\n{table}"))]);
    // So small a pool has room for one download.
    let server = lotka.serve(&["tables", "--pool-size", "3", "--timeout", "5m", "--client-timeout", "2s"]);
    let begin = || {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        socket.write_all(b"GET /v1/articles?format=csv HTTP/1.1\r\nHost: lotka\r\n\r\n").unwrap();
        let mut start = [0; 12];
        socket.read_exact(&mut start).unwrap();
        assert_eq!(&start, b"HTTP/1.1 200");
        socket
    };
    let mut stalled = begin();
    assert_eq!(server.get("/v1/articles?limit=1")["meta"]["count"], ARTICLES);
    drop(begin());
    assert_eq!(server.request("/v1/articles?format=csv").text().lines().count(), 1 + ARTICLES);

    let mut received = Vec::new();
    stalled.read_to_end(&mut received).ok();
    assert!(!received.ends_with(b"\r\n0\r\n\r\n"), "a download that was cut short looks whole");
    let sql = lotka.sql();
    let held = "SELECT pid FROM pg_stat_activity WHERE state = 'idle in transaction'";
    eventually("no transaction is left open", || sql.run(held).is_empty());
}

#[test]
fn a_short_list_does_not_wait_for_slow_downloads() {
    let lotka = Lotka::new();
    // Far more than the sockets' buffers hold.
    let title = "k".repeat(3000);
    let table: String = (0..8000).map(|n| format!("a{n},{n},{title}\n")).collect();
    lotka.folder("tables", &[("article.csv", format!("article_id,n_cites,title\n{table}"))]);
    let server = lotka.serve(&["tables", "--timeout", "5m", "--client-timeout", "1h"]);
    let short = ["min_citations=7990", "min_citations=7000", "min_citations=9000"].map(|filter| {
        let path = format!("/v1/articles?format=csv&{filter}");
        (server.request(&path), path)
    });

    let mut slow: Vec<_> = (0..3).map(|_| server.stream("/v1/articles?format=csv")).collect();
    for (streamed, path) in short {
        let reply = server.request(&path);
        assert!(reply.status == 200 && reply.body == streamed.body, "{path}");
        assert_ne!(reply.header("content-length"), "", "it found a place among the downloads");
        for name in ["x-total-count", "content-disposition"] {
            assert_eq!(reply.header(name), streamed.header(name));
        }
    }
    let waiting = Pending::send(&server, "/v1/articles?format=csv");
    slow.pop();
    let long = waiting.answer();
    assert!(long.matches(&title).count() == 8000 && long.ends_with("\r\n0\r\n\r\n"));
}

#[test]
fn a_request_id_is_echoed_only_if_it_is_short_text() {
    let lotka = Lotka::new().with("LOTKA_LOG", "debug");
    let server = lotka.serve(&[]);
    let echo = |id: &str| server.send("GET", "/v1/authors", &[("x-request-id", id)]).header("x-request-id").to_owned();
    assert_eq!(echo(&"a".repeat(128)), "a".repeat(128));
    for unfit in ["b".repeat(129), "b".repeat(100_000), String::new()] {
        assert_eq!(echo(&unfit).len(), "0f8fad5b-d9cb-469f-a165-70867728950e".len());
    }
    assert!(!server.output().contains(&"b".repeat(129)));
}

#[test]
fn connections_past_the_limit_get_a_503_until_others_close() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--max-connections", "3", "--client-timeout", "1h"]);
    let idle = [(); 3].map(|()| TcpStream::connect(&server.address).unwrap());
    let refused = server.request("/v1/authors");
    problem(&refused, 503, "overloaded");
    assert_eq!(refused.header("retry-after"), "1");
    assert_eq!(["/healthz", "/readyz"].map(|probe| server.request(probe).status), [200, 503]);
    drop(idle);
    eventually("there is room", || server.request("/v1/authors").status == 200);
}

#[test]
fn a_url_or_a_header_past_its_limit_is_refused() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let url = |length: usize| format!("{:x<length$}", "/v1/articles/");
    problem(&server.request(&url(16_384)), 404, "unknown_article");
    assert!(problem(&server.request(&url(16_385)), 414, "url_too_long")["detail"].to_string().contains("16384"));
    let with_header = |length: usize| server.send("GET", "/healthz", &[("x-filler", &"x".repeat(length))]).status;
    assert_eq!(with_header(127 * 1024), 200);

    // With no end in sight, the server must give up by itself.
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.write_all(b"GET /healthz HTTP/1.1\r\nX-Filler: ").unwrap();
    assert!((0..1024).any(|_| socket.write_all(&[b'x'; 65_536]).is_err()));
    assert_eq!(server.get("/healthz")["status"], "ok");
}
