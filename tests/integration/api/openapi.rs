use serde_json::Value;

use crate::support::{Lotka, entries, items};

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/lotka.json");
/// The demo is made of classic tables, which have none of these.
const NOT_IN_THE_DEMO: [&str; 3] = ["/v1/dataset-uses/{id}", "/v1/stats/countries", "/v1/stats/keywords"];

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
    let routes_and_parameters = items(&value["parameters"]).chain(value.get("get"));
    gaps.extend(routes_and_parameters.filter(|one| !described(one)).map(|one| format!("{place}/{}", one["name"])));
    gaps.extend(value["$ref"].as_str().filter(|target| document.pointer(&target[1..]).is_none()).map(str::to_owned));
    for (name, inner) in entries(value) {
        find_gaps(document, inner, &format!("{place}/{name}"), gaps);
    }
    items(value).for_each(|inner| find_gaps(document, inner, place, gaps));
}

#[test]
fn every_example_works_against_the_demo_as_swagger_ui_sends_it() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--demo", "--timeout", "1m"]);
    assert!(server.request("/docs/").text().contains("swagger-ui"));
    let document = server.get("/openapi.json");
    assert!(entries(&document["paths"]).count() >= 31);

    for (route, item) in entries(&document["paths"]) {
        let (mut path, mut query) = (route.clone(), form_urlencoded::Serializer::new(String::new()));
        for parameter in items(&item["get"]["parameters"]) {
            let name = parameter["name"].as_str().unwrap();
            let Some(value) = parameter.get("example").or(parameter["schema"].get("default")) else { continue };
            let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if parameter["in"] == "path" {
                path = path.replace(&format!("{{{name}}}"), &value);
            } else {
                query.append_pair(name, &value);
            }
        }
        let reply = server.request(&format!("{path}?{}", query.finish()));
        assert_eq!(reply.status, 200, "{route}: {}", reply.text());
        if route == "/metrics" || NOT_IN_THE_DEMO.contains(&route.as_str()) {
            continue;
        }
        let answer = reply.json();
        for list in ["results", "nodes", "hops"].into_iter().filter_map(|field| answer.get(field)) {
            assert!(items(list).count() > 0, "{route} answers with nothing");
        }
    }
}
