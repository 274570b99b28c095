//! Opening a pack in a warehouse that is empty, that holds something, or that has opened it before.

use std::fs;
use std::process::Stdio;

use super::{PACK, article_ids, colleague_of, contents, packer};
use crate::organizations::{self, at};
use crate::support::{Lotka, Server, eventually, paper};

const PACKED: [&str; 3] = ["k1", "k2", "k3"];

#[test]
fn serving_the_same_pack_again_keeps_later_work_until_replace_is_given() {
    let packer = packer();
    let lotka = colleague_of(&packer);
    let server = lotka.serve(&[PACK]);
    assert_eq!(server.get("/v1/articles/k2")["title"], packer.serve(&[]).get("/v1/articles/k2")["title"]);
    assert_eq!(server.request("/v1/authors/MarskO").header("location"), "/v1/authors/VennO");
    lotka.must(&["authors", "undo", "1"]);
    // New authors need the sequence of their keys.
    lotka.write_papers("later", &[paper("later", "QuillG AshB")]);
    let version = lotka.load(&["later"])["data_version"].clone();
    drop(server);

    fs::rename(lotka.path(PACK), lotka.path("renamed")).unwrap();
    let server = lotka.serve(&["renamed"]);
    assert!(server.output().contains("opened here before"), "{}", server.output());
    assert_eq!(server.get("/v1/stats/overview")["data_version"], version);
    assert_eq!(server.get("/v1/authors/MarskO")["publications"], 1);

    lotka.load_beside(&server, &["renamed", "--replace"]);
    assert_eq!(article_ids(&server), PACKED);
    assert_eq!(server.get("/v1/authors/VennO")["publications"], 3);

    // Nothing of the pack is left, so to load it is no longer to load it again.
    lotka.load(&["later", "--replace"]);
    lotka.run(&["load", "renamed"]).assert_fails("already holds 1 article");
}

#[test]
fn a_warehouse_that_holds_anything_is_replaced_only_if_asked_and_a_running_server_follows() {
    let packer = packer();
    let lotka = colleague_of(&packer);
    let server = lotka.serve(&[]);
    lotka.folder("own", &[("thesaurus.csv", "label,replace by\nkelps,kelp\n")]);
    lotka.load(&["own"]);
    lotka
        .run(&["load", PACK])
        .assert_fails("1 thesaurus rule. Open the pack in a warehouse of its own, with --data-dir");
    assert_eq!(article_ids(&lotka.serve(&[PACK, "--temporary"])), PACKED);

    // Both have one organisation, under different names, and articles with the same keys.
    let load_at = |lotka: &Lotka, address: &str| {
        lotka.load(&[organizations::write(lotka, &[organizations::paper(1, &[("Lund", at(address))])])])
    };
    load_at(&packer, "Fjord University, Bergen, Norway");
    packer.must(&["pack", "--out", lotka.path(PACK).to_str().unwrap(), "--overwrite"]);
    lotka.write_papers("tables", &[paper("own1", "VennO QuillG").of(1999), paper("own2", "AshB").of(2001)]);
    lotka.load(&["tables"]);
    lotka.must(&["authors", "merge", "VennO", "AshB"]);
    lotka.must(&["teams", "add", "Own lab", "QuillG"]);
    let version = load_at(&lotka, "Fjord Univ, Bergen, Norway")["data_version"].clone();
    eventually("the load shows", || server.get("/v1/stats/overview")["data_version"] == version);
    let paths = ["/v1/top-authors?percent=100&from_year=1990", "/v1/top-organizations", "/v1/teams", "/v1/thesaurus"];
    let answers = |server: &Server| paths.map(|path| server.rows(path));
    let (sql, old) = (lotka.sql(), answers(&server));
    let (before, id) = (contents(&sql, &[]), sql.run("SELECT id FROM lotka.warehouse"));

    let trial = lotka.load(&[PACK, "--replace", "--dry-run"]);
    assert_eq!((&trial["outcome"], &trial["totals"]["articles"]), (&"dry_run".into(), &4.into()));
    assert_eq!(
        trial["notes"][0],
        "The pack takes the place of 3 articles, 3 sources, 1 decision, 1 thesaurus rule, 1 team."
    );
    assert_eq!(contents(&sql, &[]), before);
    let next_key = "SELECT nextval(pg_get_serial_sequence('lotka.authors', 'key')) > max(key) FROM lotka.authors";
    assert_eq!(sql.run(next_key), ["t"]);

    // Killed with most tables written, it has changed nothing.
    sql.run("BEGIN; LOCK lotka.words IN EXCLUSIVE MODE");
    let mut load = lotka.command(&["load", PACK, "--replace"]).stdout(Stdio::null()).spawn().unwrap();
    eventually("the load is held up", || !sql.run("SELECT pid FROM pg_locks WHERE NOT granted").is_empty());
    assert_eq!(server.get("/v1/authors/QuillG")["publications"], 1);
    load.kill().unwrap();
    load.wait().unwrap();
    sql.run("ROLLBACK");
    assert_eq!(contents(&sql, &[]), before);

    // A download that is running neither holds it up nor loses its rows.
    sql.run("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
    assert_eq!(contents(&sql, &[]), before);
    lotka.load_beside(&server, &[PACK, "--replace"]);
    assert_eq!(contents(&sql, &[]), before);
    sql.run("COMMIT");
    let expected = answers(&packer.serve(&[]));
    assert!(old.iter().zip(&expected).all(|(old, new)| old != new));
    assert_eq!(answers(&server), expected);
    assert_eq!(sql.run("SELECT id FROM lotka.warehouse"), id);
    assert_eq!(
        sql.run("SELECT nspname FROM pg_namespace WHERE nspname ^@ 'lotka' ORDER BY 1"),
        ["lotka", "lotka_classic"]
    );
}

#[test]
fn a_pack_is_loaded_alone_and_with_its_own_settings() {
    let lotka = colleague_of(&packer());
    let server = lotka.serve(&[]);
    lotka.write_papers("tables", &[paper("other", "QuillG")]);
    lotka.run(&["load", PACK, "tables"]).assert_fails("load it first, and alone");
    lotka.run(&["load", PACK, PACK]).assert_fails("a second packed collection");
    for flag in ["--category=cs", "--split-namesakes", "--max-linking-byline=5", "--keep-author-stats", "--format=ris"]
    {
        lotka.run(&["load", PACK, flag]).assert_fails(&format!("leave out {}", flag.split('=').next().unwrap()));
    }
    assert_eq!(lotka.load(&[PACK, "--dry-run"])["totals"]["articles"], 3);
    assert_eq!(article_ids(&server), [""; 0]);

    // Once all its sources and decisions are gone, the warehouse is empty again.
    lotka.load(&[PACK, "--strict"]);
    lotka.must(&["authors", "undo", "1"]);
    lotka.must(&["sources", "remove", "1"]);
    lotka.load_beside(&server, &[PACK]);
    assert_eq!(article_ids(&server), PACKED);
}

#[test]
fn a_pack_may_be_dropped_on_the_workbench_which_keeps_its_jobs() {
    let (pack, lotka) = (fs::read(packer().path(PACK)).unwrap(), Lotka::new());
    let server = lotka.serve(&["--workbench"]);
    let setting = lotka.sql().run("SELECT workbench FROM lotka.warehouse");
    eventually("the welcome is whole", || server.output().contains("Swagger UI"));
    let bearer = format!("Bearer {}", server.output().split_once("?token=").unwrap().1.lines().next().unwrap());
    let headers = [("authorization", &*bearer), ("content-type", "multipart/form-data; boundary=wrack")];
    let head = format!("--wrack\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{PACK}\"\r\n\r\n");
    let form = [head.as_bytes(), &pack, b"\r\n--wrack--\r\n"].concat();
    let ask = |route: &str| server.send("GET", &format!("/v1/workbench/{route}"), &headers[..1]).json();

    for (query, outcome, articles) in [("?dry_run=true", "dry_run", 0), ("", "changed", 3), ("", "unchanged", 3)] {
        let accepted = server.post(&format!("/v1/workbench/uploads{query}"), &headers, &form).json();
        let job = || ask(&format!("jobs/{}", accepted["id"].as_str().unwrap()));
        eventually("the job ends", || job()["ended_at"].is_string());
        assert_eq!(job()["report"]["outcome"], outcome, "{}", job());
        assert_eq!(job()["report"]["files"][0]["name"], PACK);
        assert_eq!(article_ids(&server).len(), articles);
    }
    assert_eq!(ask("jobs")["results"].as_array().unwrap().len(), 3);
    assert_eq!(lotka.sql().run("SELECT workbench FROM lotka.warehouse"), setting);
}
