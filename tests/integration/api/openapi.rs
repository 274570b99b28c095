use serde_json::Value;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Reply, Server, entries, escaped, items, paper};

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/lotka.json");
/// The demo has no dataset, doubtful author, thesaurus or decision.
const NOT_IN_THE_DEMO: [&str; 4] = ["/v1/dataset-uses/{id}", "/v1/author-doubts", "/v1/thesaurus", "/v1/decisions"];

fn committed() -> Value {
    serde_json::from_str(&std::fs::read_to_string(COMMITTED).unwrap()).unwrap()
}

#[test]
fn the_committed_document_is_the_one_served() {
    let lotka = Lotka::new();
    let served = lotka.serve(&[]).get("/openapi.json");
    if std::env::var_os("LOTKA_TEST_UPDATE").is_some() {
        std::fs::write(COMMITTED, format!("{served:#}\n")).unwrap();
    }
    assert!(served == committed(), "the document has changed: run `LOTKA_TEST_UPDATE=1 tests/run openapi`");
    let mut gaps = Vec::new();
    find_gaps(&served, &served, "", &mut gaps);
    assert!(gaps.is_empty(), "{gaps:#?}");
}

/// Fields, parameters, answers and routes with no description, and references that lead nowhere.
fn find_gaps(document: &Value, value: &Value, place: &str, gaps: &mut Vec<String>) {
    // The description of a field whose struct is inline follows it in an `allOf`.
    let described = |one: &Value| {
        let mut holders = std::iter::once(one).chain(items(&one["oneOf"])).chain(items(&one["allOf"]).last());
        holders.any(|one| one["description"].is_string())
    };
    let is_tag = |one: &Value| items(&one["enum"]).count() == 1;
    let named = ["properties", "responses"].into_iter().flat_map(|kind| entries(&value[kind]));
    gaps.extend(named.filter(|(_, one)| !described(one) && !is_tag(one)).map(|(name, _)| format!("{place}/{name}")));
    let routes_and_parameters =
        items(&value["parameters"]).chain(["get", "post", "delete"].into_iter().filter_map(|method| value.get(method)));
    gaps.extend(routes_and_parameters.filter(|one| !described(one)).map(|one| format!("{place}/{}", one["name"])));
    gaps.extend(value["$ref"].as_str().filter(|target| document.pointer(&target[1..]).is_none()).map(str::to_owned));
    for (name, inner) in entries(value) {
        find_gaps(document, inner, &format!("{place}/{name}"), gaps);
    }
    items(value).for_each(|inner| find_gaps(document, inner, place, gaps));
}

/// Each route's answer to its examples and defaults, as Swagger UI sends them.
fn answers_to_examples(server: &Server, headers: &[(&str, &str)]) -> Vec<(String, Reply)> {
    let document = server.send("GET", "/openapi.json", headers).json();
    assert!(entries(&document["paths"]).count() >= 60);
    let answer = |(route, item): (&String, &Value)| {
        let (mut path, mut query) = (route.clone(), form_urlencoded::Serializer::new(String::new()));
        for parameter in items(&item["get"]["parameters"]) {
            let name = parameter["name"].as_str().unwrap();
            let Some(value) = parameter.get("example").or(parameter["schema"].get("default")) else { continue };
            // A list is sent as a repeated parameter.
            for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
                let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                if parameter["in"] == "path" {
                    path = path.replace(&format!("{{{name}}}"), &escaped(&value));
                } else {
                    query.append_pair(name, &value);
                }
            }
        }
        (route.clone(), server.send("GET", &format!("{path}?{}", query.finish()), headers))
    };
    // These have a test of their own, which has the token.
    entries(&document["paths"]).filter(|(route, _)| !route.starts_with("/v1/workbench/")).map(answer).collect()
}

#[test]
fn every_example_works_against_the_demo_as_swagger_ui_sends_it() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--demo", "--timeout", "1m"]);
    assert_eq!(server.get("/v1/workbench")["enabled"], false);
    assert!(server.request("/docs/").text().contains("swagger-ui"));
    assert!(server.request("/docs/swagger-initializer.js").text().contains("/openapi.json"));
    for (route, reply) in answers_to_examples(&server, &[]) {
        assert_eq!(reply.status, 200, "{route}: {}", reply.text());
        if ["/metrics", "/v1/report"].contains(&route.as_str()) || NOT_IN_THE_DEMO.contains(&route.as_str()) {
            continue;
        }
        let answer = reply.json();
        for list in ["results", "nodes", "hops"].into_iter().filter_map(|field| answer.get(field)) {
            assert!(items(list).count() > 0, "{route} answers with nothing");
        }
    }
}

#[test]
fn examples_follow_the_collection_and_are_kept_from_those_with_no_key() {
    const KEY: (&str, &str) = ("authorization", "Bearer an-invented-key-0123");
    let lotka = Lotka::new();
    let server = lotka.serve(&["--timeout", "1m"]);
    let papers = [paper("kelp/1", "Łoś/B LundF").of(2001).within("Reef & Kelp").under("bio.KE")];
    lotka.write_papers("tables", &papers);
    lotka.folder(
        "export",
        &[("savedrecs.txt", web_of_science(&["TI Dunes\nDE Réef/Drift\nC1 Dune Inst, Suva, Fiji."]))],
    );
    lotka.folder("teams", &[("teams.csv", "team,author\nWrack Group,LundF\n")]);
    lotka.load_beside(&server, &["tables", "export", "teams"]);
    let guarded = lotka.serve(&["--timeout", "1m", "--api-key", &KEY.1["Bearer ".len()..]]);
    // The document does not wait for the columns, which its units come from. These requests do.
    server.get("/v1/keywords");
    guarded.send("GET", "/v1/keywords", &[KEY]);

    for (route, reply) in
        [answers_to_examples(&server, &[]), answers_to_examples(&guarded, &[KEY])].into_iter().flatten()
    {
        // These tables have no links, whichever author is asked about.
        assert_eq!(
            reply.status,
            if route.ends_with("h-index-history") { 422 } else { 200 },
            "{route}: {}",
            reply.text()
        );
        assert!(route != "/v1/authors" || reply.json()["meta"]["count"] == 1);
    }
    let open = guarded.request("/openapi.json").text();
    assert!(
        ["kelp/1", "Łoś", "LundF", "Reef & Kelp", "bio.KE", "/drift", "FJ", "dune-", "wrack"]
            .iter()
            .all(|id| !open.contains(id))
    );
}
