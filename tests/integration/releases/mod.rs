//! What a release offered is still offered, and what it stored still opens and gives the same answers.

pub mod answers;
mod interface;
pub mod record;
pub mod samples;

use std::fs::{self, File};

use serde_json::Value;

use crate::pack::parts::Parts;
use crate::support::{Lotka, Postgres, Release, Server, escaped, eventually, items};
use answers::Answers;
use samples::Samples;

#[test]
fn every_release_opens_answers_as_it_did_and_takes_more_loads() {
    record::if_asked();
    let releases = Release::all();
    assert!(!releases.is_empty());
    for release in releases {
        println!("checking {}", release.folder.display());
        let postgres = Postgres::start();
        check(&release, &postgres, release.restore(&postgres));
    }
}

#[test]
fn the_pack_of_every_release_does_the_same() {
    for release in Release::all() {
        println!("checking {}", release.folder.display());
        let postgres = Postgres::start();
        let lotka = Lotka::new().with("DATABASE_URL", &postgres.url("papers"));
        let (recorded, pack) = (release.folder.join(record::PACK), lotka.path(record::PACK));
        if recorded.exists() {
            fs::copy(recorded, pack).unwrap();
        } else {
            // That release could not pack, so this is the pack that it would have written.
            postgres.create_database("released", "");
            postgres.admin("released").run(&release.read("warehouse.sql"));
            Parts::of_warehouse(&postgres.admin("released")).write(&pack);
        }
        assert_eq!(lotka.load(&[record::PACK])["outcome"], "changed");
        check(&release, &postgres, lotka);
    }
}

fn check(release: &Release, postgres: &Postgres, lotka: Lotka) {
    let samples = Samples::beside(lotka);
    let server = samples.lotka.serve(&["--timeout", "3m"]);
    let (lotka, sql, answers) = (&samples.lotka, postgres.admin("papers"), Answers::of(release));
    let run = |command: &str| {
        let report = samples.run(command);
        eventually("it shows", || server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    };

    let offered = &interface::of_commands(lotka) | &interface::of_api(&server.get("/openapi.json"));
    let mut released = interface::of_api(&serde_json::from_str(&release.read("openapi.json.gz")).unwrap());
    released.extend(release.read("commands.txt").lines().map(str::to_owned));
    let gone: Vec<_> = released.difference(&offered).collect();
    assert!(gone.is_empty(), "no longer offered: {gone:#?}");
    answers.assert_given_by(lotka, &server, &sql, "once opened");
    assert_filters_find_each_article(&server);

    assert_stored_addresses_give_organizations(&server);

    let history = release.read("history.txt");
    let loads = || history.lines().filter(|command| !command.starts_with("authors "));
    // The first time, records gain what the release did not read.
    loads().for_each(|command| drop(run(command)));
    loads().for_each(|command| assert_eq!(run(command)["outcome"], "unchanged", "{command}"));
    answers.assert_given_by(lotka, &server, &sql, "after loading the same again");

    let (mut expected, publications) = (ids(&server), || server.get("/v1/authors/HolmT")["publications"].as_u64());
    let before = publications().unwrap();
    run("load more.ris");
    expected.push(server.get("/v1/articles?q=dive")["results"][0]["id"].clone());
    expected.sort_by_key(Value::to_string);
    assert_eq!((ids(&server), publications()), (expected.clone(), Some(before + 1)));

    let merged = server.get("/v1/authors/VennO");
    run("authors undo 1");
    assert_eq!(server.get("/v1/authors/MarskO")["publications"], 2);
    fs::copy(release.folder.join("curation.jsonl"), lotka.path("curation.jsonl")).unwrap();
    run("load curation.jsonl");
    assert_eq!(server.request("/v1/authors/MarskO").header("location"), "/v1/authors/VennO");
    assert_eq!((ids(&server), server.get("/v1/authors/VennO")), (expected, merged));
}

/// The release stored these facts, and nothing that a scope could find them by.
fn assert_filters_find_each_article(server: &Server) {
    let articles = server.rows("/v1/articles");
    assert!(articles.iter().any(|article| article["abstract"].is_string()));
    for article in &articles {
        let text = |value: &Value| value.as_str().map(escaped);
        let phrases = ["title", "abstract"].into_iter().filter_map(|field| text(&article[field]));
        let mut scopes: Vec<_> = phrases.map(|phrase| format!("text=%22{phrase}%22")).collect();
        for (filter, field) in [("keyword", "keywords"), ("keyword", "index_terms"), ("country", "countries")] {
            scopes.extend(items(&article[field]).filter_map(text).map(|value| format!("{filter}={value}")));
        }
        for scope in scopes {
            assert!(server.rows(&format!("/v1/articles?{scope}")).contains(article), "{scope}");
        }
    }
}

/// With no reload.
fn assert_stored_addresses_give_organizations(server: &Server) {
    let articles = server.rows("/v1/articles");
    let byline = server.get("/v1/articles/c1")["authors"].clone();
    let countries = items(&byline).map(|author| author["organizations"][0]["id"].as_str().unwrap().rsplit('-').next());
    assert_eq!(Vec::from_iter(countries.flatten()), ["no", "no", "pe"]);
    assert!(server.rows("/v1/authors").iter().any(|author| author["organizations"][0].is_object()));
    for organization in server.rows("/v1/top-organizations") {
        let has_it = |article: &&Value| items(&article["organizations"]).any(|one| one["id"] == organization["id"]);
        assert_eq!(organization["publications"], articles.iter().filter(has_it).count());
    }
}

/// Of every article and author.
fn ids(server: &Server) -> Vec<Value> {
    let rows = [server.rows("/v1/articles"), server.rows("/v1/authors")].concat();
    let mut ids: Vec<_> = rows.iter().map(|row| row["id"].clone()).collect();
    ids.sort_by_key(Value::to_string);
    ids
}

#[test]
fn an_upgrade_that_is_killed_is_finished_by_the_next_command() {
    let release = Release::named("e30f2e4");
    let postgres = Postgres::start_with("fsync = on", "host all all 127.0.0.1/32 scram-sha-256", &[]);
    let (lotka, sql) = (release.restore(&postgres), postgres.admin("papers"));
    sql.run("BEGIN; LOCK lotka.words IN EXCLUSIVE MODE");
    let log = lotka.path("upgrade.log");
    let mut upgrade = lotka.command(&["authors", "decisions"]).stderr(File::create(&log).unwrap()).spawn().unwrap();
    let logged = || fs::read_to_string(&log).unwrap();
    eventually("the upgrade is held up", || {
        assert!(upgrade.try_wait().unwrap().is_none(), "nothing was rebuilt: {}", logged());
        !sql.run("SELECT pid FROM pg_locks WHERE NOT granted AND relation = 'lotka.words'::regclass").is_empty()
    });
    upgrade.kill().unwrap();
    upgrade.wait().unwrap();
    sql.run("ROLLBACK");
    assert!(logged().contains("upgrading"), "{}", logged());
    assert_eq!(sql.run("SELECT rebuild_due FROM lotka.warehouse"), ["t"]);

    let server = lotka.serve(&["--timeout", "3m"]);
    assert_eq!(sql.run("SELECT rebuild_due FROM lotka.warehouse"), ["f"]);
    Answers::of(&release).assert_given_by(&lotka, &server, &sql, "after the second attempt");
}
