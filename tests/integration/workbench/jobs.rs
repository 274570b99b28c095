//! Jobs in turn, cancelled, and cut short.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use super::{Bench, UPLOADS, accepted, export, job_folders, ris};
use crate::api::Roadblock;
use crate::support::{Lotka, eventually, items};

fn states(bench: &Bench) -> Vec<Value> {
    items(&bench.send("GET", "jobs").json()["results"]).map(|job| job["state"].clone()).collect()
}

#[test]
fn jobs_run_in_order_and_only_so_many_wait_and_a_cancelled_one_changes_nothing() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    let roadblock = Roadblock::set(&lotka);
    let running = accepted(bench.upload("", &[("first.ris", ris("Ash"))]));
    roadblock.wait_for_queries(1);
    eventually("its stage shows", || bench.job(&running)["stage"].is_string());
    let queued = accepted(bench.upload("", &[("second.ris", ris("Elm"))]));
    // Each needs the one before it.
    accepted(bench.upload("", &[("savedrecs.txt", export())]));
    accepted(bench.post("decisions", &json!({"action": "merge_authors", "author": "VennO", "other": "MarskO"})));
    let last = accepted(bench.send("DELETE", "decisions/1"));
    let others: Vec<_> = (0..5).map(|_| accepted(bench.send("DELETE", "decisions/9"))).collect();
    assert!(bench.begin(UPLOADS, "Content-Length: 100").answer().contains("10 jobs have not ended"));
    assert_eq!(states(&bench), [&["queued"; 9][..], &["running"]].concat());

    for id in others.iter().chain([&queued]) {
        assert_eq!(bench.send("POST", &format!("jobs/{id}/cancel")).status, 200);
        bench.ended(id, "cancelled");
    }
    assert_eq!(job_folders(&lotka), 2);
    let sql = lotka.sql();
    let waiting = sql.run("SELECT pid FROM pg_locks WHERE NOT granted").remove(0);
    bench.send("POST", &format!("jobs/{running}/cancel"));
    bench.ended(&running, "cancelled");
    eventually("its statement stops", || {
        sql.run(&format!("SELECT FROM pg_stat_activity WHERE pid = {waiting}")).is_empty()
    });

    drop(roadblock);
    bench.ended(&last, "done");
    assert_eq!(states(&bench)[5..], ["done", "done", "done", "cancelled", "cancelled"]);
    assert_eq!((bench.articles(), job_folders(&lotka)), (json!(3), 0));
    assert_eq!(bench.send("POST", &format!("jobs/{last}/cancel")).json()["state"], "done");
}

#[test]
fn a_load_that_has_not_yet_heard_of_its_cancelling_cannot_commit() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    // A cancel that only the load's own transaction sees, as if it had come at the last moment.
    lotka.sql().run(
        "CREATE FUNCTION late() RETURNS trigger LANGUAGE plpgsql AS \
         'BEGIN UPDATE lotka.jobs SET is_cancelled = true; RETURN NULL; END'; \
         CREATE TRIGGER late AFTER INSERT ON lotka.sources EXECUTE FUNCTION late()",
    );
    assert_eq!(bench.failed(bench.upload("", &[("savedrecs.txt", export())])), "the job was cancelled");
    assert_eq!(bench.articles(), 0);
}

#[test]
fn a_job_that_loses_its_own_connection_fails_and_the_next_one_runs() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    let roadblock = Roadblock::set(&lotka);
    let id = accepted(bench.upload("", &[("savedrecs.txt", export())]));
    roadblock.wait_for_queries(1);
    let holder = "FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND mode = 'ExclusiveLock'";
    assert_eq!(lotka.sql().run(&format!("SELECT pg_terminate_backend(pid) {holder}")), ["t"]);
    assert!(bench.ended(&id, "failed")["error"].as_str().unwrap().contains("lost its database"));
    drop(roadblock);
    assert_eq!(bench.done(bench.upload("", &[("more.ris", ris("Oak"))]))["totals"]["articles"], 1);
    eventually("the files are gone", || job_folders(&lotka) == 0);
}

#[test]
fn jobs_outlast_their_server_and_those_that_it_left_unfinished_fail_and_leave_no_file() {
    for (signal, reason) in [(Signal::SIGKILL, "The server stopped"), (Signal::SIGTERM, "The server was stopped")] {
        let lotka = Lotka::new();
        let _keeps_postgres_running = lotka.serve(&[]);
        let mut first = Bench::start(&lotka, &[]);
        let report = first.done(first.upload("", &[("savedrecs.txt", export())]));
        let sql = lotka.sql();
        sql.run("BEGIN; LOCK lotka.words IN EXCLUSIVE MODE");
        let unfinished = ["Ash", "Elm"].map(|title| accepted(first.upload("", &[("more.ris", ris(title))])));
        eventually("the load is held up", || !sql.run("SELECT FROM pg_locks WHERE NOT granted").is_empty());

        let beside = Bench::start(&lotka, &[]);
        assert_eq!((states(&beside), job_folders(&lotka)), (["queued", "running", "done"].map(Value::from).into(), 2));
        first.server.signal(signal);
        first.server.wait();
        assert_eq!(job_folders(&lotka), if signal == Signal::SIGKILL { 2 } else { 0 });
        sql.run("ROLLBACK");

        let again = Bench::start(&lotka, &[]);
        for id in &unfinished {
            assert!(again.ended(id, "failed")["error"].as_str().unwrap().starts_with(reason));
        }
        assert_eq!((again.job("1")["report"].clone(), again.articles(), job_folders(&lotka)), (report, json!(3), 0));
        assert_eq!(again.done(again.upload("", &[("more.ris", ris("Oak"))]))["totals"]["articles"], 4);
    }
}

#[test]
fn only_the_latest_jobs_are_kept() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    lotka.sql().run(
        "INSERT INTO lotka.jobs (id, kind, description, dry_run, state, ended_at) \
         SELECT id, 'undo', 'Undo', false, 'done', now() FROM generate_series(1, 500) id",
    );
    bench.failed(bench.send("DELETE", "decisions/1"));
    let page = bench.send("GET", "jobs").json();
    assert_eq!([&page["meta"]["count"], &page["results"][0]["id"]], [&json!(500), &json!("501")]);
    assert_eq!([1, 2].map(|id| bench.send("GET", &format!("jobs/{id}")).status), [404, 200]);
}
