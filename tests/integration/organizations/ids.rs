//! Ids and names of organisations, and what the registry adds.

use serde_json::json;

use super::*;
use crate::support::{assert_holds, escaped};

#[test]
fn spellings_are_one_organisation_whose_id_redirects_once_the_registry_has_it() {
    let lotka = with_registry(Lotka::new());
    let papers = [
        paper(1, &[("Venn", at("Univ Kelpby, Dept Bot, Kelpby, Norway"))]),
        paper(2, &[("Holt", at("Department of Zoology, University of Kelpby, Kelpby, Norway"))]),
    ];
    let server = lotka.serve(&[write(&lotka, &papers)]);
    let rows = server.rows("/v1/top-organizations");
    assert_holds(
        &rows.clone().into(),
        &json!([{"name": "University of Kelpby", "publications": 2, "country": "NO", "city": null}]),
        "",
    );
    let by_name = rows[0]["id"].as_str().unwrap();
    assert!(by_name.starts_with("name:") && by_name.ends_with("-no"), "{by_name}");
    assert_eq!(server.get("/v1/options")["has_hierarchy"], false);

    let report = lotka.load_beside(&server, &["in/ror.json"]);
    assert_holds(&report["files"][0], &json!({"read": 5, "added": 5}), "report");
    assert!(report["notes"][0].as_str().unwrap().contains("Found in the registry: 2."), "{report}");
    assert_eq!(counts(&server), [format!("{KELP} 2")]);
    let moved = server.request(&format!("/v1/organizations/{by_name}/years?from_year=2000"));
    assert_eq!(
        (moved.status, moved.header("location")),
        (308, &*format!("/v1/organizations/{KELP}/years?from_year=2000"))
    );
    assert_eq!(
        server.get(&format!("/v1/articles?organization={by_name}"))["meta"]["scope"]["organizations"],
        json!([KELP])
    );

    let parent = json!([{"id": SYSTEM, "name": BODIES[0].name}]);
    let facts = json!({"id": KELP, "city": "Kelpby", "latitude": 60.5, "types": ["education"], "parents": parent, "children": []});
    for name in [KELP, "https://ror.org/0kepbay00", "university of KELPBY", "Kelpby Univ.", "UK"] {
        assert_holds(&server.get(&format!("/v1/organizations/{}", escaped(name))), &facts, name);
    }
    assert_eq!(ids(&server.get("/v1/organizations?q=uk")["results"]), [KELP]);
    assert_eq!(lotka.load(&["in/ror.json"])["outcome"], "unchanged");
    assert_eq!(server.get("/v1/options")["has_hierarchy"], true);

    let unserved = server.request(&format!("/v1/organizations/{SYSTEM}"));
    assert!(unserved.status == 404 && unserved.text().contains("descendants=true"), "{}", unserved.text());
    let whole = server.get(&format!("/v1/organizations/{SYSTEM}?descendants=true"));
    assert_holds(
        &whole,
        &json!({"publications": 2, "children": [{"id": KELP}], "scope": {"descendants": true}}),
        "system",
    );
    assert_eq!(server.request(&format!("/v1/organizations/{DUNES}?descendants=true")).status, 404);
}

#[test]
fn the_latest_version_of_a_record_stands_and_the_registry_outlasts_the_collection() {
    let lotka = with_registry(Lotka::new());
    let works = write(&lotka, &[paper(1, &[("Venn", vec![At::Stated(&BODIES[4])])])]);
    let renamed =
        registry().replace("University of Tarnillo", "Tarnillo Polytechnic").replace("2024-01-01", "2025-06-01");
    lotka.folder("later", &[("ror.json", renamed)]);
    let server = lotka.serve(&["in/ror.json", works]);
    for load in [&["later"][..], &["in/ror.json"], &["--replace", works]] {
        lotka.load_beside(&server, load);
        assert_eq!(server.get("/v1/authors/VennO")["organizations"][0]["name"], "Tarnillo Polytechnic", "{load:?}");
        assert_eq!(server.get(&format!("/v1/organizations/{TARN}"))["name"], "Tarnillo Polytechnic", "{load:?}");
    }

    let cut = registry().replace("Kelpby", "Elsewhere").replace("2024-01-01", "2026-01-01");
    lotka.folder("damaged", &[("ror.json", &cut[..cut.len() - 300])]);
    lotka.run(&["load", "damaged/ror.json"]).assert_fails("line ");
    assert_eq!(lotka.sql().run("SELECT count(*), max(modified) FROM lotka.registry"), ["5|2025-06-01"]);
}

#[test]
fn a_name_that_fits_several_or_none_is_refused_with_what_may_have_been_meant() {
    let lotka = Lotka::new();
    let namesakes =
        [("Venn", at("Harbour University, Kelpby, Norway")), ("Holt", at("Harbour University, Tarnillo, Peru"))];
    let server = lotka.serve(&[write(&lotka, &[paper(1, &namesakes)])]);
    let refusal = |path: &str| (server.request(path).status, server.request(path).json());
    let both = Value::from(server.rows("/v1/organizations?sort=id"));
    for parameter in ["organization", "affiliated_with"] {
        for name in ["Harbour%20University", "Harbor%20University"] {
            let (status, problem) = refusal(&format!("/v1/top-authors?{parameter}={name}"));
            assert_eq!(
                (status, &problem["parameter"], ids(&problem["suggestions"])),
                (400, &json!(parameter), ids(&both))
            );
        }
    }
    assert_eq!(refusal("/v1/organizations/Nowhere").1["code"], "unknown_organization");
    for route in ["articles", "top-authors"] {
        let (status, problem) = refusal(&format!("/v1/{route}?institution=Harbour%20University"));
        assert!(status == 400 && problem["detail"].as_str().unwrap().contains("use `organization`"), "{problem}");
    }
}
