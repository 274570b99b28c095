//! Has a released binary fill a warehouse and answer, and writes its folder in `tests/releases`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::samples::Samples;
use super::{answers, interface};
use crate::support::{Lotka, Postgres, Release, Server, escaped, items, provided, succeed};

pub const PACK: &str = "collection.lotka";
pub const HISTORY: &str = include_str!("samples/history.txt");
/// Each is added wherever a route takes it, so that no answer depends on today's date and none lacks a parameter.
const ALWAYS: [&str; 4] = ["as_of=2025", "percent=100", "from=OrdovezP", "to=DahlV"];
/// Each is tried on every route that takes its first parameter, as is every value that a parameter lists.
const SETTINGS: [&str; 25] = [
    "from_year=2016&to_year=2020",
    "from_year=2018&format=csv",
    "category=geo",
    "category=geo.TI",
    "journal=0000-0019",
    "type=journal-article",
    "type=dataset",
    "min_publications=2",
    "ranks=true",
    "limit=2",
    "q=kelp",
    "q=ven",
    "author=VennO",
    "coauthor=OkoroT",
    "first_author=VennO",
    "subdomain=DU",
    "min_citations=10",
    "citing=c1",
    "referenced_by=c9",
    "include_articles=true",
    "include_authors=true",
    "include_ego=false",
    "min_weight=2",
    "depth=2",
    "max_hops=2",
];
/// A new field would change the text of the other formats.
const FORMATS: [&str; 3] = ["csv", "d3", "cytoscape"];
/// Their answers are about the server or the day, and not about the collection.
const NOT_ASKED: [&str; 3] = ["/v1/cache", "/v1/report", "/v1/workbench"];
const VIEWS: [&str; 6] = ["article", "author", "authorship", "journal", "category", "article_category"];

/// `tests/releases/add` asks.
pub fn if_asked() {
    let Ok(binary) = std::env::var("LOTKA_TEST_RELEASE_BINARY") else { return };
    let postgres = Postgres::start();
    let samples = Samples::beside(Lotka::new().running(&binary).with("DATABASE_URL", &postgres.url("papers")));
    for command in HISTORY.lines() {
        assert_eq!(samples.run(command)["outcome"], "changed", "{command}");
    }
    let (lotka, sql) = (&samples.lotka, postgres.admin("papers"));
    let server = lotka.serve(&["--timeout", "3m"]);
    lotka.must(&["export", "--to", "curation", "--out", "curation.jsonl"]);
    lotka.must(&["pack", "--out", PACK]);
    let answer = |question: &String| json!([question, answers::ask(lotka, &server, &sql, question)]).to_string();
    let files = [
        ("history.txt", HISTORY.into()),
        ("warehouse.sql", dump(&postgres.url("papers"))),
        ("curation.jsonl", fs::read(lotka.path("curation.jsonl")).unwrap()),
        (PACK, fs::read(lotka.path(PACK)).unwrap()),
        ("commands.txt", lines(interface::of_commands(lotka))),
        ("openapi.json.gz", gzip(&server.request("/openapi.json").body)),
        ("answers.jsonl.gz", gzip(&lines(questions(&server, true).iter().map(answer)))),
    ];
    let Release { folder } = Release::named(&provided("LOTKA_TEST_RELEASE_NAME"));
    fs::create_dir(&folder).unwrap();
    for (name, content) in files {
        fs::write(folder.join(name), content).unwrap();
    }
}

/// From the release's own OpenAPI document, so that its new routes and metrics are recorded too.
pub fn questions(server: &Server, with_settings: bool) -> BTreeSet<String> {
    let document = server.get("/openapi.json");
    let mut questions = BTreeSet::from(VIEWS.map(|view| format!("lotka_classic.{view}")));
    questions
        .extend(["decisions", "explain VennO", "explain HolmT"].map(|rest| format!("lotka authors {rest} --json")));
    for (route, item) in document["paths"].as_object().unwrap() {
        if !route.starts_with("/v1/") || NOT_ASKED.iter().any(|start| route.starts_with(start)) {
            continue;
        }
        let parameters = &item["get"]["parameters"];
        let is_taken = |setting: &&str| items(parameters).any(|one| one["name"] == setting.split('=').next().unwrap());
        let always: Vec<_> = ALWAYS.into_iter().filter(is_taken).collect();
        let question = |path: &str, setting: &[&str]| format!("{path}?{}", [&always, setting].concat().join("&"));
        let paths = paths(server, &document, route, parameters);
        questions.extend(paths.iter().map(|path| question(path, &[])));
        let Some(first) = paths.first().filter(|_| with_settings) else { continue };
        let in_query = items(parameters).filter(|parameter| parameter["in"] == "query");
        let listed: Vec<_> = in_query.flat_map(|parameter| listed_settings(&document, parameter)).collect();
        let settings = SETTINGS.into_iter().filter(is_taken).chain(listed.iter().map(String::as_str));
        questions.extend(settings.map(|setting| question(first, &[setting])));
    }
    // A refusal lists what a route takes, which may grow.
    questions.retain(|question| !question.starts_with('/') || server.request(question).status != 400);
    questions
}

/// The route, with each value that its path lists, or else each of its subjects.
fn paths(server: &Server, document: &Value, route: &str, parameters: &Value) -> Vec<String> {
    let Some(parameter) = items(parameters).find(|parameter| parameter["in"] == "path") else {
        return vec![route.to_owned()];
    };
    let listed: Vec<_> = listed_values(document, parameter).map(str::to_owned).collect();
    let values = if listed.is_empty() { subjects(server, route) } else { listed };
    let slot = format!("{{{}}}", parameter["name"].as_str().unwrap());
    values.iter().map(|value| route.replace(&slot, &escaped(value))).collect()
}

/// The ids to ask a route about. The first has the most to say, and an entity's own route is asked about them all.
fn subjects(server: &Server, route: &str) -> Vec<String> {
    let Some((resource, rest)) = route.split_once("/{id}") else { return Vec::new() };
    let (list, some): (_, &[&str]) = match resource {
        "/v1/authors" => (resource, &["VennO", "SousaR", "WangL", "MarskO", "Nobody"]),
        "/v1/articles" | "/v1/citations" | "/v1/article-records" => {
            ("/v1/articles", &["c1", "pmid:102", "doi:10.5555/outside.1"])
        }
        "/v1/dataset-uses" => ("/v1/articles?type=dataset", &["doi:10.5555/buoys"]),
        _ => (resource, &[]),
    };
    let is_listed = (rest.is_empty() || some.is_empty()) && server.request(list).status == 200;
    let all = if is_listed { server.rows(list) } else { Vec::new() };
    some.iter().copied().chain(all.iter().map(|row| row["id"].as_str().unwrap())).map(str::to_owned).collect()
}

fn listed_values<'a>(document: &'a Value, parameter: &'a Value) -> impl Iterator<Item = &'a str> {
    let schema = &parameter["schema"];
    let schema = schema["$ref"].as_str().map_or(schema, |target| document.pointer(&target[1..]).unwrap());
    items(&schema["enum"]).filter_map(Value::as_str)
}

fn listed_settings(document: &Value, parameter: &Value) -> Vec<String> {
    let (name, values) = (parameter["name"].as_str().unwrap(), listed_values(document, parameter));
    values.filter(|value| name != "format" || FORMATS.contains(value)).map(|value| format!("{name}={value}")).collect()
}

/// Plain SQL that any client can run, on any version of PostgreSQL that Lotka supports.
fn dump(url: &str) -> Vec<u8> {
    let options = "--schema=lotka --schema=lotka_classic --no-owner --no-privileges --rows-per-insert=1000";
    let dump = succeed(Command::new("pg_dump").args(options.split(' ')).arg(url));
    let left_out = ["--", "\\restrict", "\\unrestrict", "SET transaction_timeout"];
    let is_kept = |line: &&str| !line.is_empty() && !left_out.iter().any(|start| line.starts_with(start));
    lines(dump.lines().filter(is_kept).map(str::to_owned))
}

fn lines(lines: impl IntoIterator<Item = String>) -> Vec<u8> {
    lines.into_iter().map(|line| line + "\n").collect::<String>().into()
}

fn gzip(content: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content).unwrap();
    encoder.finish().unwrap()
}
