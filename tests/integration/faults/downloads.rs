//! What happens in the middle of a long download.

use std::io::{Read, Write, read_to_string};
use std::net::TcpStream;

use nix::sys::signal::Signal;

use super::{PATIENT, wait_for_readiness};
use crate::support::{Lotka, Postgres, Server, eventually, paper};

const LIST: &str = "/v1/articles?format=csv";
const ARTICLES: usize = 30_000;

/// A download of which PostgreSQL still holds a part.
fn begin(server: &Server, postgres: &Postgres) -> impl Read + use<> {
    let (admin, download) = (postgres.admin("postgres"), server.stream(LIST));
    let waiting = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'FETCH%' AND state = 'idle in transaction' \
                   AND state_change < now() - interval '1 second'";
    eventually("the cursor waits", || !admin.run(waiting).is_empty());
    download
}

#[test]
fn a_download_outlasts_a_load_and_a_shutdown_and_breaks_off_in_an_outage() {
    let postgres = Postgres::start();
    let lotka = Lotka::new().with("DATABASE_URL", &postgres.url("papers"));
    // Far more than the sockets' buffers hold.
    let title = "k".repeat(1000);
    let table: String = (0..ARTICLES).map(|n| format!("a{n},{title}\n")).collect();
    lotka.folder("long", &[("article.csv", format!("article_id,title\n{table}"))]);
    let mut server = lotka.serve(&[&["long", "--client-timeout", "1h"][..], &PATIENT].concat());
    let whole = server.request(LIST).text();
    assert_eq!(whole.lines().count(), 1 + ARTICLES);

    let download = begin(&server, &postgres);
    postgres.signal_all(Signal::SIGSTOP);
    assert!(read_to_string(download).is_err(), "a part passed for the whole");
    postgres.signal_all(Signal::SIGCONT);
    wait_for_readiness(&server, 200);

    let download = begin(&server, &postgres);
    lotka.write_papers("short", &[paper("b", "VennO")]);
    lotka.load_beside(&server, &["--replace", "short"]);
    assert_eq!(server.request(LIST).text().lines().count(), 2);
    server.signal(Signal::SIGTERM);
    eventually("new connections are refused", || TcpStream::connect(&server.address).is_err());
    assert!(read_to_string(download).unwrap() == whole);
    assert!(server.wait().success());
}

#[test]
fn a_whole_list_is_refused_over_http_1_0_where_a_part_would_pass_for_it() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &PATIENT);
    let ask = |path: &str| {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        read_to_string(socket).unwrap()
    };
    let refusal = ask(LIST);
    assert!(refusal.starts_with("HTTP/1.0 400") && refusal.contains("HTTP/1.1"), "{refusal}");
    assert!(ask(&format!("{LIST}&limit=5")).starts_with("HTTP/1.0 200"));
}
