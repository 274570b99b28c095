//! How a scope is read, refused and echoed.

use serde_json::{Value, json};

use crate::api::problem;
use crate::support::{Lotka, assert_holds, entries, items, paper, random_works};

fn echo(answer: &Value) -> &Value {
    ["/scope", "/meta/scope", "/graph/scope"].iter().find_map(|place| answer.pointer(place)).unwrap_or(&Value::Null)
}

#[test]
fn every_route_that_takes_a_scope_takes_all_of_it_and_echoes_it_resolved() {
    const SCOPE: &str = "from_year=2015&journal=j1&journal=J0&category=Ecology&category=openalex.1104\
        &type=journal-article&type=book-chapter&genre=review&genre=article&genre=review&language=German&language=EN\
        &retracted=false&open_access=true&country=pe&country=Norway&keyword=Tides&keyword=KELP+forests&text=kelp\
        &exclude=country:kenya&exclude=genre:editorial";
    let expected = json!({
        "from_year": 2015, "to_year": null, "journals": ["j0", "j1"], "categories": ["openalex.1104", "wos.ecology"],
        "type": null, "types": ["book-chapter", "journal-article"], "genres": ["article", "review"],
        "languages": ["de", "en"], "retracted": [false], "open_access": [true], "countries": ["NO", "PE"],
        "keywords": ["kelp forests", "tides"], "texts": ["kelp"], "exclude": ["genre:editorial", "country:KE"],
    });
    let lotka = Lotka::new();
    lotka.folder("links", &[("citations.csv", "citing,cited\n10.5555/2,10.5555/1\n")]);
    lotka.folder("teams", &[("teams.csv", "team,author\nkelp,VennO\n")]);
    let server = lotka.serve_works(&random_works(3, 60), &["links", "teams"]);
    let unscoped = [
        "/v1/authors/{id}/namesakes",
        "/v1/articles/{id}",
        "/v1/dataset-uses/{id}",
        "/v1/reference-lists/{id}",
        "/v1/thesaurus",
        "/v1/options",
        "/v1/cache",
        "/v1/author-doubts",
        "/v1/authors/{id}/explanation",
        "/v1/addresses",
        "/v1/team-members",
        "/v1/decisions",
        "/v1/article-doubts",
        "/v1/article-records/{id}",
        "/v1/sources",
        "/v1/sources/{id}",
        // It is no JSON, and takes only part of a scope.
        "/v1/report",
    ];
    let document = server.get("/openapi.json");
    let routes =
        entries(&document["paths"]).map(|(route, _)| route.as_str()).filter(|route| !route.contains("workbench"));
    let routes: Vec<_> = routes.filter(|route| route.starts_with("/v1/") && !unscoped.contains(route)).collect();
    assert!(routes.len() >= 52, "{routes:?}");
    for route in routes {
        let (id, query) = match route.split('/').nth(2).unwrap() {
            "authors" if route == "/v1/authors" => ("", "id=VennO"),
            "compare" => ("", "unit=countries&id=NO"),
            "collaboration-path" => ("", "from=VennO&to=HoltO"),
            "citations" => ("doi:10.5555/1", ""),
            "journals" => ("j3", ""),
            "categories" => ("wos.optics", ""),
            "countries" => ("DE", ""),
            "keywords" => ("drift", ""),
            "organizations" => ("name:harbour-institute-de", ""),
            "teams" => ("kelp", ""),
            "maps" => ("coauthorship", if route.ends_with("articles") { "node=VennO" } else { "" }),
            _ => ("VennO", ""),
        };
        let path = format!("{}?{query}", route.replace("{kind}", id).replace("{id}", id));
        let mut echoed = echo(&server.get(&format!("{path}&{SCOPE}"))).clone();
        if route.ends_with("h-index-history") {
            assert_eq!(echoed.as_object_mut().unwrap().shift_remove("self_citations").unwrap(), "all");
        }
        assert_eq!(echoed, expected, "{path}");
        let refused = server.request(&format!("{path}&genre=poem"));
        assert_eq!(problem(&refused, 400, "invalid_parameter")["parameter"], "genre", "{path}");
    }

    assert_eq!(
        *echo(&server.get("/v1/top-countries?type=dataset&self_citations=all")),
        json!({
            "from_year": null, "to_year": null, "journals": null, "categories": null,
            "type": "dataset", "types": ["dataset"], "self_citations": "all",
        })
    );
    for path in ["/v1/authors?q=venn&genre=review", "/v1/authors/VennO/namesakes?genre=review"] {
        assert_eq!(server.request(path).status, 400, "{path}");
    }
}

#[test]
fn an_unknown_value_is_refused_with_near_ones_and_a_valid_one_that_nothing_has_gives_nothing() {
    let lotka = Lotka::new();
    let server = lotka.serve_works(&random_works(3, 60), &[]);
    let refuse = |query: &str, parameter: &str| {
        let body = problem(&server.request(&format!("/v1/top-authors?{query}")), 400, "invalid_parameter");
        assert_eq!(body["parameter"], parameter, "{query}");
        body
    };
    for (name, known, typo, meant) in [
        ("journal", "j0", "j1x", json!({"id": "j1", "name": "j1"})),
        ("category", "wos", "wos.ecolgy", json!({"id": "wos.ecology", "name": "Ecology"})),
        ("category", "wos", "Oceanografy", json!({"id": "openalex.1910", "name": "Oceanography"})),
        ("type", "dataset", "jornal-article", json!({"id": "journal-article"})),
        ("genre", "article", "reveiw", json!({"id": "review"})),
        ("language", "en", "Germn", json!({"id": "de", "name": "German"})),
        ("country", "PE", "Norwey", json!({"id": "NO", "name": "Norway"})),
        ("keyword", "tides", "kelp+forest", json!({"id": "kelp forests"})),
    ] {
        for (query, parameter) in
            [(format!("{name}={known}&{name}={typo}"), name), (format!("exclude={name}:{typo}"), "exclude")]
        {
            let body = refuse(&query, parameter);
            assert!(body["detail"].as_str().unwrap().contains(&typo.replace('+', " ")), "{body}");
            assert!(items(&body["suggestions"]).count() <= 5, "{body}");
            assert_holds(&body["suggestions"][0], &meant, &query);
        }
    }
    for (name, values) in [
        ("retracted", &["maybe", ""][..]),
        ("open_access", &["2"]),
        ("country", &["XX", "Narnia", "", "%00"]),
        ("language", &["zz", ""]),
        ("keyword", &["", "%00", "%25"]),
        ("text", &["", "%21%3F", "%22%22", "%22kelp+forests", "%22kelp%22+reef%22"]),
        (
            "exclude",
            &["", "genre", "genre:", "colour:red", "from_year:2016", "exclude:genre:review", "text:", "text:%22kelp"],
        ),
        ("from_year", &["2015&from_year=2016"]),
    ] {
        values.iter().for_each(|value| drop(refuse(&format!("{name}={value}"), name)));
    }

    for scope in ["genre=thesis", "language=ja", "country=JP", "text=narwhal", "country=NO&exclude=country:NO"] {
        for list in ["top-authors", "top-keywords", "journals", "articles", "countries/NO/years", "stats/countries"] {
            assert_eq!(server.get(&format!("/v1/{list}?{scope}"))["meta"]["count"], 0, "{list}?{scope}");
        }
    }
}

#[test]
fn the_options_offer_the_filters_and_units_that_the_collection_has_data_for() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO").within("j1")], &[]);
    let names = |list: &Value| items(list).map(|one| one["name"].as_str().unwrap().to_owned()).collect::<Vec<_>>();
    let sparse = server.get("/v1/options");
    assert_eq!(names(&sparse["units"]), ["journals"]);
    let offered = names(&sparse["filters"]);
    for name in ["journal", "text", "category", "country", "keyword", "language", "open_access"] {
        assert_eq!(offered.contains(&name.to_owned()), ["journal", "text"].contains(&name), "{name}");
    }

    let works = random_works(3, 60);
    lotka.write_works("works", &works);
    lotka.load_beside(&server, &["works", "--replace"]);
    let options = server.get("/v1/options");
    assert_eq!([names(&options["filters"]).len(), names(&options["units"]).len()], [11, 5]);
    for unit in items(&options["units"]) {
        let filter = items(&options["filters"]).find(|filter| filter["name"] == unit["filter"]).unwrap();
        assert_eq!((&filter["unit"], &filter["values"]), (&unit["name"], &Value::Null));
        for by in items(&options["unit_metrics"]) {
            server.get(&format!("/v1/top-{}?by={}", unit["name"].as_str().unwrap(), by.as_str().unwrap()));
        }
    }
    let mut counted = Vec::new();
    for filter in items(&options["filters"]).filter(|filter| filter["values"].is_array()) {
        let name = filter["name"].as_str().unwrap();
        for value in items(&filter["values"]) {
            let path = format!("/v1/stats/overview?{name}={}", value["id"].to_string().trim_matches('"'));
            assert_eq!(server.get(&path)["articles"], value["articles"], "{path}");
        }
        counted.push((name, items(&filter["values"]).map(|value| value["articles"].as_u64().unwrap() as usize).sum()));
    }
    counted.sort_unstable();
    let [open_access, language] = [
        works.iter().filter(|work| work.open_access.is_some()).count(),
        works.iter().filter(|work| work.language.is_some()).count(),
    ];
    assert_eq!(
        counted,
        [("genre", 60), ("language", language), ("open_access", open_access), ("retracted", 60), ("type", 60)]
    );
}
