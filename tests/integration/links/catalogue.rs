use serde_json::json;

use super::{ids, pairs};
use crate::merging::Collection;

#[test]
fn an_institution_keeps_what_its_library_holds() {
    let collection = Collection::empty();
    let document = |id: &str, doi: &str, institutions: &[&str]| {
        let document = json!({"id": id, "title": format!("On {id}"), "author": ["Venn, Orla"], "format": ["Book"],
                              "doi_str_mv": [format!("10.5555/{doi}")], "institution": institutions});
        format!("{document}\n")
    };
    let documents = [
        document("0-1", "a", &[]),
        document("0-2", "b", &["XX-1", "XX-2"]),
        document("0-3", "c", &["XX-2"]),
        document("0-4", "d", &[]),
        document("0-5", "d", &["XX-1"]),
    ];
    collection.load(&[("solr.jsonl", documents.concat()), pairs("b>a c>a d>a x>a")], &[]);
    let server = &collection.server;
    assert_eq!(server.get("/v1/articles/local:0-2")["institutions"], json!(["XX-1", "XX-2"]));

    let held = &server.get("/v1/citations/local:0-1?institution=xx-1&limit=1")["cited_by"];
    assert_eq!(json!([held["count"], held["unmatched_count"], ids(&held["results"])]), json!([2, 0, ["local:0-2"]]));
    assert_eq!(ids(&server.get(held["next"].as_str().unwrap())["results"]), ["local:0-4"]);
    assert_eq!(ids(&server.get("/v1/articles?institution=XX-2")["results"]), ["local:0-2", "local:0-3"]);
    assert_eq!(server.refusal("/v1/citations/local:0-1?institution=XX-9"), (400, "invalid_parameter".into()));
}
