//! No password is ever shown. Each one here holds the word `brine`.

use nix::sys::signal::Signal;

use super::{PATIENT, wait_for_readiness};
use crate::support::{Lotka, Neo4j, PASSWORD, Postgres, Run, paper, provided};

/// All that Lotka and its libraries can say.
const EVERYTHING: &str = "trace,lotka=trace";

#[track_caller]
fn assert_discreet(text: &str) {
    let leaks: Vec<_> = text.lines().filter(|line| line.contains("brine")).collect();
    assert_eq!(leaks, [""; 0]);
}

#[track_caller]
fn assert_fails_discreetly(run: &Run) {
    run.assert_fails("error: ");
    assert_discreet(&format!("{}{}", run.stdout, run.stderr));
}

#[test]
fn a_database_password_stays_hidden_however_its_url_is_wrong() {
    let postgres = Postgres::start();
    let place = format!("127.0.0.1:{}", postgres.port);
    let lotka = Lotka::new().with("LOTKA_LOG", EVERYTHING);
    for url in [
        "postgres://orla:brine@PLACE/papers",
        "postgres://PLACE/papers?user=orla&password=brine",
        "postgres://PLACE/papers?user=orla&password=sea@brine",
        "postgres://orla:sea@brine@PLACE/papers",
        "postgres://orla:sea/brine@PLACE/papers",
        "postgres://orla:sea?brine@PLACE/papers",
        "postgres://orla:sea#brine@PLACE/papers",
        "postgres://orla:brine%zz@PLACE/papers",
        "postgres://orla:brine%ff@PLACE/papers",
        "postgres://orla:brine@PLACE/papers?sslmode=verify-full",
        "postgres://orla:brine@PLACE/papers?sslpassword=brine",
        "postgres://orla:brine@PLACE,PLACE/papers",
        "postgres://orla:brine@127.0.0.1:port/papers",
        "postgres:/orla:brine@PLACE/papers",
        "jdbc:postgresql://PLACE/papers?password=brine",
        "host=127.0.0.1 user=orla password=brine",
    ] {
        let url = url.replace("PLACE", &place);
        assert_fails_discreetly(&lotka.run(&["load", &url]));
        assert_fails_discreetly(&lotka.run(&["serve", "--listen", "127.0.0.1:0", "--database-url", &url]));
    }
}

#[test]
fn a_url_in_the_wrong_place_is_not_quoted() {
    let lotka = Lotka::new();
    for before in ["", "export --to classic --out x", "export --out x --to", "serve --timeout", "graph sync"] {
        let arguments: Vec<_> = before.split_whitespace().chain(["postgres://orla:brine@127.0.0.1:1/papers"]).collect();
        let run = lotka.run(&arguments);
        assert!(run.code == Some(2) && run.stderr.contains("'postgres://…'"), "{}", run.stderr);
        assert_discreet(&run.stderr);
    }
}

#[test]
fn a_word_that_strayed_from_a_secret_is_not_quoted() {
    let lotka = Lotka::new();
    for (command, code) in [
        ("serve --listen 127.0.0.1:0 --api-key first-invented-key-0123 second-brine-key-4567", 1),
        ("serve --listen 127.0.0.1:0 --api-key=first-invented-key-0123 second-brine-key-4567", 1),
        ("load --neo4j-password sea brine", 1),
        ("load --log-format json --neo4j-password sea brine", 1),
        ("graph sync --neo4j-password=sea brine", 2),
        ("--neo4j-password sea brine db url", 2),
        ("db url --database-url user=orla password=brine", 2),
    ] {
        let run = lotka.run(&command.split(' ').collect::<Vec<_>>());
        assert!(run.code == Some(code) && run.stderr.contains("is not shown"), "{command}: {}", run.stderr);
        assert_discreet(&run.stderr);
    }
    lotka.run(&["load", "missing.ris", "--neo4j-password", "brine"]).assert_fails("missing.ris");
    lotka.run(&["--neo4j-password", "brine", "load", "missing.ris"]).assert_fails("missing.ris");
}

#[test]
fn a_server_shows_no_password_as_its_databases_refuse_it_or_go_away() {
    let mut postgres = Postgres::start();
    let _neo4j = Neo4j::take_turn();
    let uri = provided("LOTKA_TEST_NEO4J_URI");
    let lotka = Lotka::new()
        .with("LOTKA_LOG", EVERYTHING)
        .with("DATABASE_URL", &format!("postgres://127.0.0.1:{}/papers?user=orla&password={PASSWORD}", postgres.port))
        .with("NEO4J_URI", &format!("{uri}?password=brine"))
        // Wrong passwords for the real user would lock it.
        .with("NEO4J_USERNAME", "orla")
        .with("NEO4J_PASSWORD", "brine")
        .with("LOTKA_POSTGRES_MIRROR", "http://orla:brine@127.0.0.1:1/");
    for command in ["serve", "load", "graph", "db"] {
        assert_discreet(&lotka.must(&[command, "--help"]).stdout);
    }
    assert_fails_discreetly(&lotka.run(&["graph", "sync"]));
    for wrong in [uri.replace("://", "://neo4j:brine@"), uri.replace("bolt", "colt") + "/brine"] {
        assert_fails_discreetly(&lotka.run(&["graph", "sync", "--neo4j-uri", &wrong]));
    }

    let server = lotka.serve_papers(&[paper("a", "VennO")], &PATIENT);
    let assert_all_discreet = || {
        for path in ["/readyz", "/metrics", "/v1/authors/Nobody/ego-network"] {
            assert_discreet(&server.request(path).text());
        }
        assert_discreet(&server.output());
    };
    server.wait_for_neo4j("down");
    assert_all_discreet();
    postgres.admin("postgres").run("ALTER ROLE orla PASSWORD 'another'");
    postgres.admin("postgres").run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'orla'");
    wait_for_readiness(&server, 503);
    assert_all_discreet();
    postgres.stop(Signal::SIGINT);
    assert_fails_discreetly(&lotka.run(&["load", "tables"]));
    assert_all_discreet();
}
