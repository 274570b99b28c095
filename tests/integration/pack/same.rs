//! The colleague has what the packer had, and can go on from there.

use std::collections::BTreeSet;
use std::fs;

use super::parts::Parts;
use super::{PACK, article_ids, colleague_of, contents, packer};
use crate::releases::answers::{Answers, ask};
use crate::releases::record::{HISTORY, questions};
use crate::releases::samples::Samples;
use crate::support::{Lotka, Neo4j, Postgres, Sql, eventually, items, paper};
use crate::{organizations, world};

/// These differ from one warehouse to the next, or from one run of a command to the next.
const OWN_TABLES: [&str; 4] = ["migrations", "jobs", "revisions", "changes"];
const OWN_COLUMNS: [&str; 8] =
    ["revision", "data_version", "changes_since", "pack_digest", "workbench", "loaded_at", "report", "uses"];

#[track_caller]
fn assert_same_tables(one: &Sql, other: &Sql, when: &str) {
    let [mut one, mut other] = [one, other].map(|sql| {
        let (mut tables, id) = (contents(sql, &OWN_COLUMNS), sql.run("SELECT id FROM lotka.warehouse").concat());
        tables.retain(|name, _| !OWN_TABLES.contains(&name.as_str()));
        tables.get_mut("warehouse").unwrap().iter_mut().for_each(|row| *row = row.replace(&id, ""));
        tables
    });
    // A small load may keep a word that has gone.
    let [kept, rebuilt] = [&mut one, &mut other].map(|tables| BTreeSet::from_iter(tables.remove("words").unwrap()));
    assert!(!rebuilt.is_empty() && kept.is_superset(&rebuilt), "{when}: words");
    for (name, rows) in &one {
        assert_eq!(rows, &other[name], "{when}: {name}");
    }
}

#[test]
fn every_table_and_every_answer_is_the_same_and_stays_so_through_more_work() {
    let postgres = Postgres::start();
    postgres.create_database("theirs", "");
    // Neither database's defaults may bear on the text between them.
    postgres.admin("postgres").run(
        "ALTER DATABASE papers SET DateStyle = 'SQL, DMY'; ALTER DATABASE papers SET TimeZone = 'Asia/Kolkata';
         ALTER DATABASE theirs SET DateStyle = 'SQL, MDY'; ALTER DATABASE papers SET extra_float_digits = -3",
    );
    let [(ours, our_sql), (theirs, their_sql)] = ["papers", "theirs"].map(|database| {
        let sql = postgres.admin(database);
        sql.run("SET TimeZone = UTC; SET extra_float_digits = 1");
        (Samples::beside(Lotka::new().with("DATABASE_URL", &postgres.url(database))), sql)
    });
    HISTORY.lines().for_each(|command| drop(ours.run(command)));
    world::result::invented().write(&ours.lotka, "world");
    let thesaurus = "label,replace by\ncold water,cold seas\n".to_owned();
    ours.lotka.folder("more", &[("ror.json", organizations::registry()), ("thesaurus.csv", thesaurus)]);
    // Namesakes and a crowd, for the tables of doubts.
    let crowd = (0..12).map(|at| paper(&format!("w{at}"), &format!("ChenY Ash{at}x Elm{at}x Oak{at}x")).of(2000 + at));
    ours.lotka.write_papers("crowd", &crowd.collect::<Vec<_>>());
    for command in ["load world", "load more", "load crowd", "teams add kelp-lab VennO OkoroT --from-year 2015"] {
        ours.run(command);
    }
    ours.lotka.must(&["pack", "--out", theirs.lotka.path(PACK).to_str().unwrap()]);

    let report = theirs.run(&format!("load {PACK}"));
    assert_eq!((&report["outcome"], &report["files"][0]["added"]), (&"changed".into(), &report["totals"]["articles"]));
    assert_same_tables(&our_sql, &their_sql, "once opened");
    let (packed, held) = (Parts::read(&theirs.lotka.path(PACK)).texts, contents(&their_sql, &[]));
    let rebuilt = ["profiles", "article_columns", "article_texts", "datasets", "self_citations", "split_previews"];
    assert!(rebuilt.iter().all(|&table| !packed.contains_key(table)), "{:?}", packed.keys());
    let stored = ["decisions", "thesaurus", "team_authors", "registry", "world_cells", "crossref_facts", "sources"];
    assert_eq!(Vec::from_iter(rebuilt.iter().chain(&stored).filter(|&&table| held[table].is_empty())), [&""; 0]);

    let [our_server, their_server] = [&ours, &theirs].map(|one| one.lotka.serve(&["--timeout", "3m"]));
    // Stored answers lack impact until a server has read the collection.
    [&our_server, &their_server].iter().for_each(|server| drop(server.get("/v1/options")));
    let answer = |question: String| (question.clone(), ask(&ours.lotka, &our_server, &our_sql, &question));
    let answers = Answers(questions(&our_server, false).into_iter().map(answer).collect());
    assert!(answers.0.iter().filter(|(_, answer)| answer["status"] == 200).count() > 150);
    answers.assert_given_by(&theirs.lotka, &their_server, &their_sql, "in the colleague's Lotka");

    let exports = items(&their_server.get("/v1/sources")["results"]).nth(1).unwrap()["id"].clone();
    let remove = format!("sources remove {}", exports.as_str().unwrap());
    for command in ["load more.ris", "authors undo 1", &remove, "sources remove 1", "load exports"] {
        assert_eq!([&ours, &theirs].map(|one| one.run(command)["outcome"].clone()), ["changed"; 2], "{command}");
        for view in ["article", "author", "authorship", "journal", "team_member", "article_organization"] {
            let [one, other] =
                [&our_sql, &their_sql].map(|sql| sql.run(&format!("SELECT t FROM lotka_classic.{view} t ORDER BY 1")));
            assert_eq!(one, other, "{view} after {command}");
        }
    }
}

#[test]
fn a_pack_that_a_migration_has_merged_afresh_keeps_its_articles_and_authors() {
    let (ours, theirs) = (Samples::beside(Lotka::new()), Lotka::new());
    let servers = [&ours.lotka, &theirs].map(|lotka| lotka.serve(&[]));
    ["load classic", "load exports", "authors merge VennO MarskO"].iter().for_each(|command| drop(ours.run(command)));
    ours.lotka.must(&["pack", "--out", PACK]);
    let mut parts = Parts::read(&ours.lotka.path(PACK));
    parts.set("warehouse", "outdated", "t");
    parts.write(&theirs.path(PACK));

    theirs.load_beside(&servers[1], &[PACK]);
    for view in ["article", "author", "authorship"] {
        let [one, other] = [&ours.lotka, &theirs]
            .map(|one| one.sql().run(&format!("SELECT t FROM lotka_classic.{view} t ORDER BY 1")));
        assert_eq!(one, other, "{view}");
    }
}

#[test]
fn mirrored_tables_become_ordinary_data() {
    let postgres = Postgres::start();
    postgres.create_database("theirs", "");
    let tables = |id: &str| {
        format!(
            "CREATE TABLE article AS SELECT '{id}' AS article_id, 'On {id}' AS title;
             CREATE TABLE authorship AS SELECT '{id}' AS article_id, 'VennO' AS author_id"
        )
    };
    let [ours, theirs] =
        ["papers", "theirs"].map(|database| Lotka::new().with("DATABASE_URL", &postgres.url(database)));
    postgres.admin("papers").run(&tables("mirrored"));
    drop(ours.serve(&[]));
    ours.must(&["pack", "--out", theirs.path(PACK).to_str().unwrap()]);
    theirs.load(&[PACK]);

    // The colleague's own tables would otherwise take its place.
    postgres.admin("theirs").run(&tables("own"));
    let server = theirs.serve(&[PACK]);
    assert_eq!(article_ids(&server), ["mirrored", "own"]);
    theirs.must(&["sources", "remove", "1"]);
    eventually("the source is gone", || article_ids(&server) == ["own"]);
}

#[test]
fn neo4j_follows_a_pack() {
    let (packer, neo4j) = (packer(), Neo4j::take_turn());
    let lotka = neo4j.lotka();
    fs::copy(packer.path(PACK), lotka.path(PACK)).unwrap();
    let server = lotka.serve_papers(&[paper("old", "VennO QuillG")], &[]);
    lotka.load_beside(&server, &[PACK, "--replace"]);
    let followed = neo4j.contents();
    assert!(!serde_json::to_string(&followed).unwrap().contains("QuillG"));
    drop(server);

    let fresh = colleague_of(&packer);
    fresh.load(&[PACK]);
    lotka.must(&["graph", "sync", "--replace-graph", "--data-dir", fresh.path("data").to_str().unwrap()]);
    assert_eq!(neo4j.contents(), followed);
}

/// Opening a pack runs them in other schemas, by replacing these two spellings.
#[test]
fn migrations_name_our_schemas_in_only_two_ways() {
    let other_way = regex_lite::Regex::new(r"(?i)\blotka\b(?:[^.]|$)|(?-i:L)otka[._]|search_path").unwrap();
    let files: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap().collect();
    assert!(files.len() > 15);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        for line in fs::read_to_string(&path).unwrap().lines() {
            assert!(!other_way.is_match(line.split("--").next().unwrap()), "{}: {line}", path.display());
        }
    }
}
