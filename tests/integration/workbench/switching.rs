//! Which servers have a workbench.

use super::{Bench, export};
use crate::api::problem;
use crate::support::{Lotka, Postgres, Release, Server, Sql};

/// What the server says, prints and does must agree.
#[track_caller]
fn has_workbench(server: &Server) -> bool {
    let is_enabled = server.get("/v1/workbench")["enabled"] == true;
    let (status, code) = if is_enabled { (401, "needs_token") } else { (403, "read_only") };
    problem(&server.send("DELETE", "/v1/workbench/decisions/1", &[]), status, code);
    let released = server.send("POST", "/v1/top-authors", &[]);
    assert_eq!(problem(&released, 405, "method_not_allowed")["detail"], "The API is read-only: use GET or HEAD.");
    assert_eq!(server.output().contains("/#/workbench"), is_enabled);
    is_enabled
}

#[test]
fn a_new_warehouse_has_it_and_remembers_that_but_only_on_loopback() {
    let lotka = Lotka::new();
    lotka.folder("export", &[("savedrecs.txt", export())]);
    let first = Bench::start(&lotka, &["export"]);
    assert!(has_workbench(&first.server));
    let second = Bench::start(&lotka, &[]);
    assert!(first.bearer != second.bearer && second.bearer.len() == "Bearer ".len() + 48);
    problem(&second.server.send("GET", "/v1/workbench/jobs", &[first.token()]), 401, "needs_token");

    for flags in ["--workbench=false", "--behind-proxy", "--allow-framing"] {
        assert!(!has_workbench(&lotka.serve(&[flags])), "{flags}");
    }
    assert!(has_workbench(&lotka.serve(&["--behind-proxy", "--workbench"])));
    assert!(has_workbench(&lotka.serve(&[])));
    assert!(first.server.request("/").header("content-security-policy").contains("frame-ancestors 'none'"));
    lotka.run(&["serve", "--listen", "127.0.0.1:0", "--workbench", "--allow-framing"]).assert_fails("cannot go with");
}

#[test]
fn a_warehouse_that_was_filled_before_it_was_served_openly_has_it_only_when_asked() {
    let lotka = Lotka::new();
    lotka.folder("export", &[("savedrecs.txt", export())]);
    let unopened = lotka.serve(&["--behind-proxy"]);
    assert!(!has_workbench(&unopened));
    lotka.load(&["export"]);
    assert!(has_workbench(&lotka.serve(&["--workbench"])));
    assert!(!has_workbench(&lotka.serve(&[])));
}

#[test]
fn a_warehouse_of_the_release_is_read_only_unless_asked_even_if_it_is_empty_and_just_made() {
    let postgres = Postgres::start();
    let release = Release::named("e30f2e4");
    let lotka = release.restore(&postgres);
    assert!(!has_workbench(&lotka.serve(&[])));
    let asked = Bench::start(&lotka, &["--workbench"]);
    assert_eq!(asked.done(asked.upload("", &[("savedrecs.txt", export())]))["outcome"], "changed");
    assert!(!has_workbench(&lotka.serve(&[])));

    postgres.create_database("unused", "");
    let sql = Sql::connect(&postgres.url("unused"));
    sql.run(&release.read("warehouse.sql"));
    let tables = "SELECT string_agg('lotka.' || tablename, ', ') FROM pg_tables \
                  WHERE schemaname = 'lotka' AND tablename <> 'migrations'";
    sql.run(&format!("TRUNCATE {}; INSERT INTO lotka.warehouse DEFAULT VALUES", sql.run(tables)[0]));
    sql.run("UPDATE lotka.migrations SET installed_on = now()");
    let unused = Lotka::new().with("DATABASE_URL", &postgres.url("unused"));
    let server = unused.serve(&[]);
    assert_eq!(server.get("/v1/stats/overview")["articles"], 0);
    assert!(!has_workbench(&server));
}

#[test]
fn a_token_of_ones_own_is_checked_and_never_shown() {
    const TOKEN: &str = "an-invented-token-0123";
    let lotka = Lotka::new().with("LOTKA_WORKBENCH_TOKEN", TOKEN);
    let bench = Bench { server: lotka.serve(&["--log", "debug"]), bearer: format!("Bearer {TOKEN}") };
    bench.done(bench.upload("", &[("savedrecs.txt", export())]));
    problem(&bench.server.request(&format!("/v1/workbench/jobs?token={TOKEN}")), 400, "unknown_parameter");

    let refusals = [("--workbench-token", "invented-token", "16 or more"), ("--api-key", TOKEN, "also an API key")];
    let mut said = bench.server.output() + &lotka.must(&["serve", "--help"]).stdout;
    for (flag, value, reason) in refusals {
        let run = lotka.run(&["serve", "--listen", "127.0.0.1:0", flag, value]);
        run.assert_fails(reason);
        said += &run.stderr;
    }
    assert!(said.contains("/#/workbench") && !said.contains("invented-token"), "{said}");
}
