//! `lotka pack`, and opening what it writes.

mod damage;
mod opening;
pub mod parts;
mod same;
mod writing;

use std::collections::BTreeMap;

use crate::support::{Lotka, Server, Sql, paper};

const PACK: &str = "kelp.lotka";

/// Has packed three articles and a decision.
fn packer() -> Lotka {
    let lotka = Lotka::new();
    let papers = [
        paper("k1", "VennO OkoroT").titled("Kelp drift").of(2015).cited(9),
        paper("k2", "VennO HaleI").titled("Urchins\tand \\N otters\r\n\\.\n海藻").of(2017).cited(4),
        paper("k3", "MarskO").titled("Holdfasts").of(2019),
    ];
    lotka.write_papers("tables", &papers);
    let _keeps_postgres_up = lotka.serve(&["tables"]);
    lotka.must(&["authors", "merge", "VennO", "MarskO"]);
    lotka.must(&["pack", "--out", PACK]);
    lotka
}

/// An empty warehouse, with the other's pack beside it.
fn colleague_of(packer: &Lotka) -> Lotka {
    let lotka = Lotka::new();
    std::fs::copy(packer.path(PACK), lotka.path(PACK)).unwrap();
    lotka
}

fn article_ids(server: &Server) -> Vec<String> {
    let mut ids: Vec<_> =
        server.rows("/v1/articles").iter().map(|row| row["id"].as_str().unwrap().to_owned()).collect();
    ids.sort();
    ids
}

/// The rows of every table, as JSON without these columns.
fn contents(sql: &Sql, without: &[&str]) -> BTreeMap<String, Vec<String>> {
    let without = without.join(",");
    let rows = |table: String| {
        let rows = sql.run(&format!("SELECT to_jsonb(t) - '{{{without}}}'::text[] FROM lotka.{table} t ORDER BY 1"));
        (table, rows)
    };
    sql.run("SELECT tablename FROM pg_tables WHERE schemaname = 'lotka'").into_iter().map(rows).collect()
}
