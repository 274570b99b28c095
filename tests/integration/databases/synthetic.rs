//! `lotka generate` and `lotka serve --demo`.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::json;

use super::classic::CLASSIC_TABLES;
use super::{FILES, SERVE, overview, with_files};
use crate::support::{Lotka, Postgres, Server, Sql};

fn generate(lotka: &Lotka, articles: &str, seed: &str, out: &str) -> BTreeMap<String, Vec<u8>> {
    generate_with(lotka, &["--articles", articles, "--seed", seed], out)
}

fn generate_works(lotka: &Lotka, articles: &str, seed: &str, out: &str) -> BTreeMap<String, Vec<u8>> {
    generate_with(lotka, &["--format", "openalex", "--articles", articles, "--seed", seed], out)
}

fn generate_with(lotka: &Lotka, flags: &[&str], out: &str) -> BTreeMap<String, Vec<u8>> {
    lotka.must(&[&["generate", "--out", out], flags].concat());
    let files = lotka.path(out).read_dir().unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect()
}

#[test]
fn the_same_seed_gives_the_same_bytes_even_over_an_earlier_corpus() {
    let lotka = Lotka::new();
    let first = generate(&lotka, "300", "7", "one");
    assert_eq!(first.len(), 8, "{:?}", first.keys());
    assert!(generate(&lotka, "300", "8", "two")["article.csv"] != first["article.csv"]);
    generate(&lotka, "400", "8", "two");
    assert!(generate(&lotka, "300", "7", "two") == first);

    let works = generate_works(&lotka, "300", "7", "three");
    assert_eq!(works.keys().collect::<Vec<_>>(), ["SYNTHETIC.txt", "synthetic-ror.json", "works.jsonl"]);
    assert!(generate_works(&lotka, "300", "7", "two") == works);
    lotka
        .run(&["generate", "--articles", "5", "--organizations", "500", "--out", "two"])
        .assert_fails("--format openalex");
    assert!(generate(&lotka.with("LOTKA_FORMAT", "openalex"), "300", "7", "two") == first);
}

#[test]
fn a_corpus_has_exactly_its_articles_loads_strictly_and_is_called_synthetic() {
    let lotka = with_files();
    let server = lotka.serve(&["files"]);
    assert_eq!(overview(&server)["synthetic"], false);
    for articles in [1, 2, 1001] {
        generate(&lotka, &articles.to_string(), "3", "corpus");
        lotka.load_beside(&server, &["--strict", "--replace", "corpus"]);
        let overview = overview(&server);
        assert_eq!((&overview["articles"], &overview["synthetic"]), (&articles.into(), &true.into()));
    }
}

#[test]
fn works_load_strictly_are_called_synthetic_and_rank_as_their_tables_do() {
    let lotka = with_files();
    let server = lotka.serve(&["files"]);
    generate(&lotka, "400", "3", "tables");
    generate_works(&lotka, "400", "3", "works");
    let figures = || {
        let overview = overview(&server);
        let top = server.rows("/v1/top-authors?percent=2&by=citations");
        let citations: Vec<_> = top.iter().map(|row| row["citations"].as_u64().unwrap()).collect();
        assert!(citations.len() > 5 && overview["synthetic"] == true, "{overview}");
        (["articles", "authors", "journals"].map(|count| overview[count].as_u64().unwrap()), citations)
    };
    lotka.load_beside(&server, &["--strict", "--replace", "tables"]);
    let of_tables = figures();
    lotka.load_beside(&server, &["--strict", "--replace", "works"]);
    assert_eq!(figures(), of_tables);

    // They are not taken for classic articles, which --replace would delete and merging would adopt.
    let version = overview(&server)["data_version"].clone();
    lotka.load_beside(&server, &["--replace", "works/works.jsonl"]);
    assert_eq!(overview(&server)["data_version"], version);
    lotka.load_beside(&server, &["tables"]);
    assert_eq!(figures(), of_tables);
    lotka.load_beside(&server, &["--replace", "works"]);
    assert_eq!(figures(), of_tables);
    lotka.load_beside(&server, &["--replace", "files"]);
    assert_eq!(overview(&server)["synthetic"], false);
}

#[test]
fn generate_never_writes_over_real_works() {
    let lotka = Lotka::new();
    lotka.folder("mine", &[("works.jsonl", "{}")]);
    let works = ["generate", "--format", "openalex", "--articles", "5", "--out", "mine"];
    lotka.run(&works).assert_fails("give another --out");
    assert_eq!(generate(&lotka, "5", "1", "mine")["works.jsonl"], b"{}");
    lotka.run(&works).assert_fails("give another --out");
}

#[test]
fn generate_never_writes_over_real_tables() {
    let lotka = with_files();
    lotka.run(&["generate", "--articles", "5", "--out", "files"]).assert_fails("give another --out");
    assert_eq!(fs::read_to_string(lotka.path("files/article.csv")).unwrap(), FILES[0].1);
    assert_eq!(lotka.path("files").read_dir().unwrap().count(), FILES.len());
    lotka.folder("links", &[("citations.csv", "citing,cited\n")]);
    lotka.run(&["generate", "--articles", "5", "--out", "links"]).assert_fails("give another --out");
}

#[test]
fn the_demo_says_that_it_is_invented_and_keeps_apart_from_real_data() {
    let lotka = with_files();
    let real = lotka.serve(&["files"]);
    let before = overview(&real);
    let bystander = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = bystander.local_addr().unwrap();
    let lotka = lotka.with("DATABASE_URL", &format!("postgres://orla@{place}/papers"));
    let lotka = lotka.with("NEO4J_URI", &format!("bolt://{place}"));

    let demo = lotka.serve(&["--demo"]);
    crate::support::eventually("the welcome is whole", || demo.output().contains("/ego-network\n"));
    let printed = demo.output();
    assert!(printed.contains("This data is synthetic"), "{printed}");
    let base = format!("http://{}", demo.address);
    let paths: Vec<_> = printed.lines().filter_map(|line| Some(line.split_once(&base)?.1)).skip(1).collect();
    assert_eq!(paths.len(), 5, "{printed}");
    for path in paths {
        let mut reply = demo.request(path);
        if (300..400).contains(&reply.status) {
            reply = demo.request(reply.header("location"));
        }
        assert_eq!(reply.status, 200, "{path}");
    }
    let shown = overview(&demo);
    assert_eq!((&shown["articles"], &shown["synthetic"]), (&20_000.into(), &true.into()));
    assert_demo_has_its_released_figures_and_more(&demo);
    let count = "SELECT count(*) FROM article";
    assert_eq!(Sql::connect(lotka.must(&["db", "url", "--demo"]).stdout.trim()).run(count), ["20000"]);
    assert_eq!(lotka.sql().run(count), ["3"]);
    assert_eq!(overview(&real), before);

    let again = lotka.serve(&["--demo"]);
    assert!(printed.contains("preparing") && !again.output().contains("preparing"), "{}", again.output());
    assert_eq!(overview(&again), shown);
    drop(again);
    let url = lotka.must(&["db", "url", "--demo"]).stdout;
    with_files().load(&["--database-url", url.trim(), "files"]);
    lotka.run(&[&SERVE[..], &["--demo", "--dry-run"]].concat()).assert_fails("holds other data");
    drop(demo);
    drop(real);
    bystander.set_nonblocking(true).unwrap();
    assert_eq!(bystander.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

fn assert_demo_has_its_released_figures_and_more(demo: &Server) {
    let shown = overview(demo);
    assert_eq!(["authors", "journals", "categories"].map(|count| &shown[count]), [30_781, 448, 63]);
    assert_eq!(demo.get("/v1/authors/VennO")["orcid"], "0000-0000-0000-001X");
    let article = demo.get("/v1/articles/syn.1");
    assert_eq!([&article["categories"], &article["countries"]], [&json!(["cs.DS"]), &json!(["NO"])], "{article}");
    assert!(article["abstract"].as_str().unwrap().contains("shortest paths"), "{article}");
    assert_eq!((article["index_terms"].as_array().unwrap().len(), &article["language"]), (4, &json!("en")));

    assert_eq!(article["organizations"], json!([{"id": "ror:syn000002", "name": "Nymai University of Technology"}]));
    let rival = demo.get("/v1/organizations/ror:syn000009");
    assert_eq!(
        json!([rival["name"], rival["city"], rival["country"]]),
        json!(["University of Barura", "Barura", "US"])
    );
    assert_eq!(rival["children"].as_array().unwrap().len(), 2, "{rival}");
    let members = |team| demo.get(&format!("/v1/teams/{team}"))["members"].as_array().unwrap().len();
    assert_eq!(["tides-lab", "dunes-group", "reefs-group"].map(members), [15, 9, 6]);
}

#[test]
fn the_demo_refuses_a_database_with_other_data() {
    let (postgres, lotka) = (Postgres::start(), with_files());
    let (url, sql) = (postgres.url("papers"), postgres.admin("papers"));
    // With --dry-run, a demo that wrongly went ahead would end, and not hang the test.
    let demo = [&SERVE[..], &["--demo", "--dry-run", "--database-url", &url]].concat();
    lotka.load(&["--database-url", &url, "files"]);
    lotka.run(&demo).assert_fails("holds other data");
    sql.run("SET search_path = public");
    sql.run(CLASSIC_TABLES);
    lotka.run(&demo).assert_fails("holds classic tables");
}
