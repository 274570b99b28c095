//! Loads beside a server, and beside each other.

use std::fs::{self, File};
use std::process::{Child, Stdio};

use serde_json::json;

use super::{Served, pick};
use crate::support::{Sql, eventually};

/// Stops a load once it has written its articles, before it publishes them.
fn hold_up_loads(served: &Served) -> Sql {
    let gate = served.lotka.sql();
    gate.run("BEGIN; SELECT FROM lotka.warehouse FOR UPDATE");
    gate
}

fn start(served: &Served, article: &str, log: &str, flags: &[&str]) -> Child {
    let folder = served.folder(&[("article.csv", article)]);
    let mut command = served.lotka.command(&[&["load", &folder], flags].concat());
    command.stdout(Stdio::null()).stderr(File::create(served.lotka.path(log)).unwrap()).spawn().unwrap()
}

fn wait_until_held_up(gate: &Sql) {
    let blocked = "SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
    eventually("the load is held up", || !gate.run(blocked).is_empty());
}

#[test]
fn the_old_data_is_served_during_a_load_and_a_second_load_waits_its_turn() {
    let served = Served::clean();
    // At this level, unless it sets its own, the second would not see the first's work.
    served.lotka.sql().run("ALTER DATABASE postgres SET default_transaction_isolation = 'repeatable read'");
    let gate = hold_up_loads(&served);
    let mut first = start(&served, "article_id,n_cites\np1,10\np2,20\n", "first.log", &[]);
    wait_until_held_up(&gate);
    let mut second = start(&served, "article_id,n_cites\np2,300\n", "second.log", &[]);
    let log = |name| fs::read_to_string(served.lotka.path(name)).unwrap();
    eventually("the second load says that it waits", || log("second.log").contains("another load is running"));

    let reply = served.server.request("/v1/authors/OakA");
    assert_eq!((reply.header("x-cache"), &reply.json()["citations"]), ("MISS", &json!(1204)));
    assert_eq!(served.article("OakA", "p1")["citations"], 1200);

    gate.run("ROLLBACK");
    assert!(first.wait().unwrap().success(), "{}", log("first.log"));
    assert!(second.wait().unwrap().success(), "{}", log("second.log"));
    assert!(!log("first.log").contains("another load"));
    eventually("both loads show", || served.author("OakA")["citations"] == 310);
}

#[test]
fn an_upgrade_waits_for_a_running_load() {
    let served = Served::clean();
    let gate = hold_up_loads(&served);
    let mut first = start(&served, "article_id\np8\n", "first.log", &[]);
    wait_until_held_up(&gate);
    let sql = served.lotka.sql();
    sql.run("DELETE FROM lotka.migrations WHERE version = 5");
    let mut upgrading = start(&served, "article_id\np9\n", "second.log", &[]);
    let waiting = "SELECT FROM pg_stat_activity WHERE wait_event = 'advisory'";
    eventually("the upgrade waits", || !sql.run(waiting).is_empty());
    assert!(fs::read_to_string(served.lotka.path("second.log")).unwrap().contains("upgrading the warehouse"));
    upgrading.kill().unwrap();
    upgrading.wait().unwrap();
    gate.run("ROLLBACK");
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_killed_load_stores_nothing_and_does_not_block_the_next() {
    let served = Served::clean();
    let gate = hold_up_loads(&served);
    let mut load = start(&served, "article_id\np9\n", "load.log", &["--replace"]);
    wait_until_held_up(&gate);
    assert_eq!(served.articles("ElmB").len(), 2);
    load.kill().unwrap();
    load.wait().unwrap();
    gate.run("ROLLBACK");

    served.load(&[("article.csv", "article_id,n_cites\np4,1\n")], &[]);
    assert_eq!(pick(&served.overview(), &["articles", "authorships", "citations"]), json!([4, 6, 1205]));
}
