//! Fetches, corrections and removals, and the reads that go with them.

use serde_json::{Value, json};

use super::{Bench, export, job_folders, ris};
use crate::api::problem;
use crate::invented::crossref;
use crate::services::mock::{Mock, answer};
use crate::support::{Lotka, Neo4j, entries, eventually, items};

fn filled(lotka: &Lotka) -> Bench {
    let bench = Bench::start(lotka, &[]);
    bench.done(bench.upload("", &[("savedrecs.txt", export())]));
    bench
}

fn column(rows: &[Value], field: &str) -> Vec<Value> {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn every_kind_of_decision_is_made_listed_and_undone() {
    let lotka = Lotka::new();
    let bench = filled(&lotka);
    let (server, decide) = (&bench.server, |body: Value| bench.done(bench.post("decisions", &body)));
    let publications = || server.get("/v1/authors/VennO")["publications"].clone();
    let wos = |number: usize| format!("wos:{number:015}");
    let merge = json!({"action": "merge_authors", "author": "VennO", "other": "MarskO"});
    assert_eq!(bench.done(bench.post("decisions?dry_run=true", &merge))["outcome"], "dry_run");
    assert_eq!(publications(), 2);
    assert_eq!(decide(merge.clone())["decision"]["number"], 1);
    assert_eq!(publications(), 3);
    assert_eq!(server.request("/v1/authors/MarskO/explanation").header("location"), "/v1/authors/VennO/explanation");
    assert!(bench.failed(bench.post("decisions", &merge)).contains("MarskO has been merged into VennO"));
    decide(json!({"action": "split_author", "author": "VennO", "articles": [wos(2)]}));
    assert_eq!(publications(), 2);

    let organizations = || column(&server.rows("/v1/organizations"), "name");
    decide(json!({"action": "merge_organizations", "organization": "Harbour Inst", "other": "Fjord Univ"}));
    assert_eq!(organizations().len(), 1);
    let address = server.get("/v1/addresses?q=Bergen")["addresses"][0]["address"].clone();
    decide(json!({"action": "assign_address", "address": address, "organizations": []}));
    assert_eq!(server.get("/v1/addresses?q=Bergen")["addresses"][0]["organizations"], json!([]));
    decide(json!({"action": "merge_articles", "article": wos(1), "other": wos(2)}));
    assert_eq!(bench.articles(), 2);
    decide(json!({"action": "split_articles", "article": wos(1), "other": wos(3)}));

    let listed = server.rows("/v1/decisions?limit=4");
    let actions =
        ["split_articles", "merge_articles", "assign_address", "merge_organizations", "split_author", "merge_authors"];
    assert_eq!(column(&listed, "action"), actions);
    assert_eq!(listed[5]["summary"], "MarskO, with 1 article, is merged into VennO.");
    for number in column(&listed, "number") {
        assert_eq!(bench.done(bench.send("DELETE", &format!("decisions/{number}")))["decision"]["undone"], true);
    }
    assert_eq!((bench.articles(), publications(), organizations().len()), (json!(3), json!(2), 2));
    assert!(bench.failed(bench.send("DELETE", "decisions/1")).contains("no decision 1 is in force"));
}

#[test]
fn spellings_teams_and_sources_change_and_the_reads_are_the_commands() {
    let lotka = Lotka::new();
    let bench = filled(&lotka);
    let (server, keywords) = (&bench.server, || column(&bench.server.rows("/v1/keywords"), "id"));
    let rules = json!([{"label": "kelp forest", "replace_by": "kelp forests"}, {"label": "sand", "replace_by": null}]);
    bench.done(bench.post("thesaurus", &json!({"add": rules})));
    assert_eq!(keywords(), ["kelp forests"]);
    // All of it or none.
    assert!(bench.failed(bench.post("thesaurus", &json!({"remove": ["sand", "gravel"]}))).contains("gravel"));
    assert_eq!(keywords(), ["kelp forests"]);
    bench.done(bench.post("thesaurus", &json!({"remove": ["sand"]})));
    assert_eq!(keywords(), ["kelp forests", "sand"]);

    let members = json!({"action": "add", "team": "Kelp Group", "authors": ["VennO", "MarskO"], "from_year": 2021});
    bench.done(bench.post("teams", &members));
    assert_eq!(server.get("/v1/teams/kelp-group")["publications"], 2);
    for (path, command) in [
        ("authors/VennO/explanation", "authors explain VennO"),
        ("addresses?q=Bergen&limit=1", "organizations explain Bergen --limit 1"),
        ("team-members?team=kelp-group", "teams list kelp-group"),
    ] {
        let printed = lotka.must(&Vec::from_iter(command.split(' ').chain(["--json"]))).stdout;
        assert_eq!(server.get(&format!("/v1/{path}")), serde_json::from_str::<Value>(&printed).unwrap());
    }
    problem(&server.request("/v1/team-members?team=dunes"), 404, "unknown_team");
    problem(&server.request("/v1/authors/VenO/explanation"), 404, "unknown_author");
    problem(&server.request("/v1/addresses?q=+"), 400, "invalid_parameter");
    bench.done(bench.post("teams", &json!({"action": "remove", "team": "kelp-group", "authors": ["VennO"]})));
    assert_eq!(server.get("/v1/team-members")[0]["members"].as_array().unwrap().len(), 1);
    bench.done(bench.post("teams", &json!({"action": "remove", "team": "Kelp Group"})));
    assert_eq!(server.get("/v1/team-members"), json!([]));

    bench.done(bench.upload("", &[("more.ris", ris("Ash"))]));
    assert_eq!(column(&server.rows("/v1/sources"), "name"), ["savedrecs.txt", "more.ris"]);
    assert_eq!(bench.done(bench.send("DELETE", "sources/1?dry_run=true"))["totals"]["articles"], 1);
    assert_eq!(bench.articles(), 4);
    bench.done(bench.send("DELETE", "sources/1"));
    assert_eq!(bench.articles(), 1);
    bench.failed(bench.send("DELETE", "sources/1"));
}

#[test]
fn neo4j_follows_a_job() {
    let neo4j = Neo4j::take_turn();
    let lotka = neo4j.lotka();
    let bench = filled(&lotka);
    let authors = || neo4j.run("MATCH (a:Author) RETURN a.id AS value ORDER BY value");
    eventually("it has the upload", || authors() == ["MarskO", "VennO"]);
    bench.done(bench.post("decisions", &json!({"action": "merge_authors", "author": "VennO", "other": "MarskO"})));
    eventually("it has the merge", || authors() == ["VennO"]);
}

#[test]
fn a_fetch_asks_the_servers_own_service_with_its_own_key_and_keeps_no_download() {
    let mock = Mock::start(1000, |ask| {
        let works: Vec<_> = (0..3).map(|at| crossref(&format!("10.5555/{at}"), "journal-article")).collect();
        let found = if ask.get("query") == "nothing" { &[] } else { &works[..] };
        Ok(answer(200, &[], json!({"status": "ok", "message": {"total-results": found.len(), "items": found}})))
    });
    let mut lotka = Lotka::new().with("NO_PROXY", "*").with("LOTKA_CROSSREF_KEY", "brine-7").with("LOTKA_RETRIES", "0");
    for service in ["OPENALEX", "PUBMED", "CROSSREF"] {
        lotka = lotka.with(&format!("LOTKA_{service}_URL"), &mock.url);
    }
    let bench = Bench::start(&lotka, &[]);
    let fetch = |query| bench.post("fetches", &json!({"service": "crossref", "query": query, "max": 2}));
    let report = bench.done(fetch("dunes"));
    assert!(report["notes"][0].as_str().unwrap().contains("Crossref has for this search: 3. Taken: 2."), "{report}");
    assert_eq!(bench.articles(), 2);
    assert_eq!(mock.asks()[0].headers["crossref-plus-api-token"], "Bearer brine-7");
    assert!(bench.failed(fetch("nothing")).contains("for this search: 0"));
    mock.asks();
    mock.instead(0, answer(403, &[], "brine-7 is blocked"));
    assert!(bench.failed(fetch("kelp")).contains("403"));
    eventually("the downloads are gone", || job_folders(&lotka) == 0);
    assert!(!(bench.send("GET", "jobs").text() + &bench.server.output()).contains("brine"));

    mock.asks();
    lotka.must(&["fetch", "crossref", "--query", "sand", "--filter", "type:book"]);
    assert_eq!(column(&bench.server.rows("/v1/sources"), "name"), ["Crossref: dunes", "Crossref: sand (type:book)"]);

    // The document's examples, as Swagger UI sends them. The one of a fetch goes to the mock too.
    let document = bench.server.get("/openapi.json");
    let examples = entries(&document["paths"]).filter_map(|(route, item)| {
        Some((
            route.strip_prefix("/v1/workbench/")?,
            item.pointer("/post/requestBody/content/application~1json/example")?,
        ))
    });
    let jobs: Vec<_> = examples.map(|(route, example)| super::accepted(bench.post(route, example))).collect();
    assert_eq!(jobs.len(), 4);
    let schema = &document["components"]["schemas"]["Job"];
    let job = bench.job(&jobs[0]);
    assert_eq!(
        Vec::from_iter(entries(&job).map(|field| json!(field.0))),
        Vec::from_iter(items(&schema["required"]).cloned())
    );
}
