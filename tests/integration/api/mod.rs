//! What the HTTP API answers.

mod access;
mod articles;
mod authors;
mod cache;
mod clients;
mod columns;
mod conformance;
mod consistency;
mod conventions;
mod definitions;
mod downloads;
mod faults;
mod impact;
mod lane;
mod monitoring;
mod notebook;
mod openapi;
pub mod oracle;
mod overload;
mod rankings;
mod scopes;
mod search;
mod several_authors;
mod starting;
pub mod units;

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::support::{Lotka, PATIENCE, Reply, Server, Sql, eventually};

fn ids(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["id"].as_str().unwrap()).collect()
}

#[track_caller]
pub fn problem(reply: &Reply, status: u16, code: &str) -> Value {
    let body = reply.json();
    assert_eq!((reply.status, reply.header("content-type")), (status, "application/problem+json"), "{body}");
    assert_eq!((&body["status"], &body["code"]), (&status.into(), &code.into()), "{body}");
    assert!(body["title"].is_string() && body["detail"].is_string(), "{body}");
    body
}

/// A request that has been sent, and whose answer can be read later or never.
pub struct Pending(pub TcpStream);

impl Pending {
    fn send(server: &Server, path: &str) -> Self {
        Self::begin(server, &format!("GET {path} HTTP/1.1\r\nHost: lotka\r\nConnection: close\r\n\r\n"))
    }

    pub fn begin(server: &Server, text: &str) -> Self {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(text.as_bytes()).unwrap();
        Self(socket)
    }

    /// Status line, headers and body.
    pub fn answer(mut self) -> String {
        let mut text = String::new();
        self.0.read_to_string(&mut text).unwrap();
        text
    }
}

/// Holds up every query about authors, until it is dropped.
pub struct Roadblock(Sql);

impl Roadblock {
    pub fn set(lotka: &Lotka) -> Self {
        let sql = lotka.sql();
        sql.run("BEGIN; LOCK lotka.profiles");
        Self(sql)
    }

    #[track_caller]
    pub fn wait_for_queries(&self, count: usize) {
        eventually(&format!("{count} queries wait"), || {
            self.0.run("SELECT pid FROM pg_locks WHERE NOT granted").len() == count
        });
    }
}
