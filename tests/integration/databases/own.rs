//! A user's own PostgreSQL, as the warehouse and as a source.

use std::net::TcpListener;

use super::classic::{CLASSIC_RANKING, CLASSIC_TABLES};
use super::{SERVE, overview, ranking, with_files};
use crate::support::{Lotka, PASSWORD, Postgres, Sql, escaped};

fn with_classic_tables() -> (Postgres, Sql, Lotka) {
    let postgres = Postgres::start();
    let sql = postgres.admin("papers");
    sql.run(CLASSIC_TABLES);
    let lotka = with_files().with("DATABASE_URL", &postgres.url("papers"));
    (postgres, sql, lotka)
}

/// Every relation outside Lotka's schemas, and every row with the transaction that wrote it.
fn everything_of_the_users(sql: &Sql) -> Vec<String> {
    let mut found = sql.run(
        "SELECT oid::regclass, relnatts, relhastriggers FROM pg_class
         WHERE relnamespace::regnamespace::text !~ '^(lotka|lotka_classic|pg_.*|information_schema)$' ORDER BY oid",
    );
    for table in ["article", "author", "authorship", "journal", "category", "article_category"] {
        found.extend(sql.run(&format!("SELECT xmin, t FROM public.{table} t ORDER BY ctid")));
    }
    found
}

#[test]
fn serve_derives_unchanged_tables_afresh_after_an_upgrade() {
    let (_postgres, sql, lotka) = with_classic_tables();
    drop(lotka.serve(&[]));
    sql.run("DELETE FROM lotka.article_columns; DELETE FROM lotka.ranks; UPDATE lotka.warehouse SET outdated = true");
    let server = lotka.serve(&[]);
    assert_eq!(ranking(&server), CLASSIC_RANKING);
    let packed = server.get("/v1/stats/overview?retracted=false")["articles"].take();
    assert_eq!(sql.run("SELECT outdated, articles FROM lotka.warehouse"), [format!("f|{packed}")]);
}

#[test]
fn serve_takes_in_the_six_classic_tables_and_leaves_them_as_they_were() {
    let (_postgres, sql, lotka) = with_classic_tables();
    let before = everything_of_the_users(&sql);
    let server = lotka.serve(&[]);
    assert_eq!(ranking(&server), CLASSIC_RANKING);
    let joined = "SELECT article_id, last_name, journal_title, snip_latest, subdom FROM lotka_classic.article
        JOIN lotka_classic.authorship USING (article_id) JOIN lotka_classic.author USING (author_id)
        JOIN lotka_classic.journal USING (journal_issn) JOIN lotka_classic.article_category USING (article_id)
        JOIN lotka_classic.category USING (category_id) WHERE author_id = 'CoveN'";
    assert_eq!(sql.run(joined), ["704.0020|Cove|Tidal Letters|1.25|TI"]);
    assert_eq!(everything_of_the_users(&sql), before);
    assert!(!lotka.path("data").exists(), "no embedded server is made");

    let first = overview(&server);
    drop(server);
    // The rows move, and say the same.
    sql.run("UPDATE article SET title = title WHERE year = 2007");
    let server = lotka.serve(&[]);
    assert_eq!(overview(&server), first);
    assert!(!server.output().contains("taking in"), "{}", server.output());
}

#[test]
fn a_restart_follows_changes_and_deletions_and_keeps_articles_from_files() {
    let (_postgres, sql, lotka) = with_classic_tables();
    let first = overview(&lotka.serve(&["files"]));
    assert_eq!(first["articles"], 7);
    sql.run(
        "DELETE FROM article WHERE article_id = '704.0030';
         DELETE FROM authorship WHERE article_id = '704.0030' OR author_id = 'CoveN';
         DELETE FROM article_category WHERE article_id IN ('704.0010', '704.0030');
         DELETE FROM author WHERE author_id = 'BrackT';
         UPDATE article SET n_cites = 20 WHERE article_id = '704.0010';
         INSERT INTO article (article_id, n_cites) VALUES ('704.0050', 7);
         INSERT INTO authorship VALUES ('704.0050', 'DuneP');
         DELETE FROM authorship WHERE article_id = '704.0040'",
    );
    let server = lotka.serve(&[]);
    assert_eq!(ranking(&server), ["FennI 3 6", "AshO 2 25", "BrackT 2 25", "DuneP 1 7", "GorseU 1 0"]);
    assert_ne!(overview(&server)["data_version"], first["data_version"]);
    assert_eq!(server.request("/v1/authors/CoveN").status, 404);
    assert_eq!(sql.run("SELECT * FROM lotka_classic.article_category"), ["704.0020|sea.TI"]);
    assert_eq!(sql.run("SELECT last_name FROM lotka_classic.author WHERE author_id = 'BrackT'"), [""]);
}

#[test]
fn tables_that_cannot_be_read_fail_a_first_start_and_later_leave_the_data_from_before() {
    let (_postgres, sql, lotka) = with_classic_tables();
    let spoil = "ALTER TABLE article ALTER n_cites TYPE text; UPDATE article SET n_cites = 'many' WHERE title = 'Ebb'";
    sql.run(spoil);
    lotka.run(&SERVE).assert_fails("many");
    sql.run("UPDATE article SET n_cites = '10' WHERE title = 'Ebb'");
    drop(lotka.serve(&[]));
    sql.run(spoil);
    let server = lotka.serve(&[]);
    assert_eq!(ranking(&server), CLASSIC_RANKING);
    assert!(server.output().contains("serving the data from before"), "{}", server.output());
}

#[test]
fn a_database_is_a_source_that_load_only_reads_and_its_password_never_shows() {
    let (postgres, sql, _) = with_classic_tables();
    let (lotka, url) = (Lotka::new().with("LOTKA_LOG", "debug"), postgres.url("papers"));
    let loaded = lotka.must(&["load", "--strict", &url]);
    assert_eq!(ranking(&lotka.serve(&[])), CLASSIC_RANKING);
    assert_eq!(sql.run("SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'lotka%'"), ["0"]);

    let without_password = url.replace(&format!(":{PASSWORD}"), "");
    let again = Lotka::new().with("PGPASSWORD", "brine@77").must(&["load", "--json", &without_password]);
    let wrong = url.replace(PASSWORD, "brine78");
    let failures = [
        (lotka.run(&["load", &wrong]), "password authentication failed"),
        (lotka.run(&["load", "--database-url", &wrong, &url]), "password authentication failed"),
        (lotka.run(&["load", &postgres.url("absent")]), "does not exist"),
        (lotka.run(&["load", &postgres.url("template1")]), "template1"),
        (lotka.run(&["load", &format!("{url}?colour=teal")]), "colour"),
        (lotka.run(&["load", &url.replace("postgres:", "postgresql+psycopg2:")]), "postgres://"),
    ];
    for (run, saying) in &failures {
        run.assert_fails(saying);
    }
    let help = Lotka::new().with("DATABASE_URL", &url).must(&["serve", "--help"]);
    for run in failures.iter().map(|(run, _)| run).chain([&loaded, &again, &help]) {
        assert!(!format!("{}{}", run.stdout, run.stderr).contains("brine"), "{}{}", run.stdout, run.stderr);
    }
}

#[test]
fn ids_go_by_bytes_whatever_the_collation_of_the_database() {
    let postgres = Postgres::start();
    postgres.create_database("english", "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en-US'");
    let sql = postgres.admin("english");
    sql.run(
        "CREATE TABLE authorship AS SELECT article_id, author_id
             FROM unnest('{a,B}'::text[]) article_id, unnest('{alia,Éa,_x,Zed,AliA,Alia}'::text[]) author_id;
         CREATE TABLE article AS SELECT DISTINCT article_id, article_id AS journal_issn FROM authorship",
    );
    let by_bytes = ["AliA", "Alia", "Zed", "_x", "alia", "Éa"];
    assert_ne!(sql.run("SELECT DISTINCT author_id FROM authorship ORDER BY 1"), by_bytes);

    let lotka = Lotka::new().with("DATABASE_URL", &postgres.url("english"));
    let server = lotka.serve(&[]);
    let ids = |rows: &[serde_json::Value]| -> Vec<String> {
        rows.iter().map(|row| row["id"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(ids(&server.rows("/v1/top-authors?percent=100&limit=2")), by_bytes);
    assert_eq!(ids(&server.rows("/v1/authors/AliA/coauthors?limit=2")), by_bytes[1..]);
    assert_eq!(ids(&server.rows("/v1/authors/AliA/articles?limit=1")), ["B", "a"]);
    assert_eq!(ids(&server.rows("/v1/authors/AliA/journals?limit=1")), ["B", "a"]);
    let network = server.get("/v1/authors/Zed/ego-network");
    assert_eq!(ids(network["nodes"].as_array().unwrap()), by_bytes);
    let edges = network["edges"].as_array().unwrap();
    let pairs: Vec<_> = edges.iter().map(|edge| (edge["source"].as_str(), edge["target"].as_str())).collect();
    assert_eq!(pairs.len(), 15);
    assert!(pairs.is_sorted() && pairs.iter().all(|(source, target)| source < target), "{pairs:?}");
}

#[test]
fn tables_are_found_where_a_role_named_lotka_creates_them() {
    let postgres = Postgres::start();
    let sql = postgres.admin("papers");
    let lotka = Lotka::new().with("DATABASE_URL", &postgres.url("papers"));
    drop(lotka.serve(&[]));
    // The default search path begins with the schema of the role's name, which now exists.
    sql.run(CLASSIC_TABLES);
    assert_eq!(sql.run("SELECT count(*) FROM lotka.article"), ["4"]);
    assert_eq!(ranking(&lotka.serve(&[])), CLASSIC_RANKING);
}

#[test]
fn a_source_that_never_answers_is_given_up() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://orla@{}/papers?connect_timeout=1", silent.local_addr().unwrap());
    Lotka::new().run(&["load", &url]).assert_fails("does not answer");
}

#[test]
fn options_reach_every_connection_from_the_url_or_the_environment() {
    for in_url in [true, false] {
        let postgres = Postgres::start();
        postgres.admin("papers").run("ALTER ROLE orla SET default_transaction_read_only = on");
        let (lotka, url, options) = (with_files(), postgres.url("papers"), "--default_transaction_read_only=off");
        lotka.run(&["load", "files", "--database-url", &url]).assert_fails("read-only");
        let lotka = match in_url {
            true => lotka.with("DATABASE_URL", &format!("{url}?options={}", escaped(&format!("-c jit=off {options}")))),
            false => lotka.with("DATABASE_URL", &url).with("PGOPTIONS", options),
        };
        assert_eq!(ranking(&lotka.serve(&["files"])), ["FennI 3 6", "GorseU 1 0"]);
    }
}

#[test]
fn tables_that_are_taken_in_are_one_source_whatever_they_come_to_hold() {
    let (_postgres, sql, lotka) = with_classic_tables();
    drop(lotka.serve(&[]));
    lotka.folder(
        "more",
        &[("article.csv", "article_id,n_cites\nmore,1\n"), ("authorship.csv", "article_id,author_id\nmore,Zed\n")],
    );
    lotka.load(&["more"]);
    sql.run("UPDATE article SET title = 'Retitled'");
    let server = lotka.serve(&[]);
    let ids: Vec<_> = server.rows("/v1/sources").into_iter().map(|source| source["id"].clone()).collect();
    assert_eq!(ids, ["1", "2"]);

    lotka.must(&["sources", "remove", "2"]);
    assert_eq!(sql.run("SELECT DISTINCT title FROM lotka.articles"), ["Retitled"]);
    crate::support::eventually("the removal shows", || ranking(&server) == CLASSIC_RANKING);
    assert!(lotka.must(&["sources", "remove", "1"]).stdout.contains("come in again when they change"));
    assert_eq!(overview(&lotka.serve(&[]))["articles"], 0);
}
