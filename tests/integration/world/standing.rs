use serde_json::{Value, json};

use super::result::{AQUATIC, METRICS, everyone};
use super::{prepared, ready};
use crate::support::assert_holds;

/// By counting the world's authors one by one.
fn standing(figures: &Value) -> Value {
    let rank =
        |at: usize| 1 + everyone().iter().filter(|other| Some(other[at]) > figures[METRICS[at]].as_i64()).count();
    let each = |value: &dyn Fn(usize) -> f64| (0..3).map(|at| (METRICS[at], value(rank(at)))).collect::<Value>();
    json!({"population": 200, "ranks": each(&|rank| rank as f64), "top_percent": each(&|rank| rank as f64 / 2.0)})
}

#[test]
fn an_author_has_one_standing_in_profiles_lists_and_scopes() {
    let lotka = prepared();
    let server = lotka.serve(&["tables", "world"]);
    let profile = |id: &Value, query: &str| ready(&server).get(&format!("/v1/authors/{}{query}", id.as_str().unwrap()));
    let lists = [
        "top-authors?percent=100",
        "top-authors?percent=100&category=cs",
        "authors?q=venn",
        "authors?id=Ada&to_year=1999",
    ];
    for list in lists {
        let rows = ready(&server).rows(&format!("/v1/{list}"));
        assert!(!rows.is_empty(), "{list}");
        for row in rows {
            let author = profile(&row["id"], "");
            assert_holds(&author["world"], &standing(&author), &format!("{}", row["id"]));
            assert_eq!(row["world"], author["world"], "{list}");
            assert_eq!(profile(&row["id"], "?to_year=1999")["world"], author["world"], "{}", row["id"]);
        }
    }

    // Here she has 3 articles, 33 citations and an h-index of 3.
    let venn = json!({
        "date": "2026-06-25", "note": null, "ranks": {"publications": 6, "citations": 6, "h_index": 6},
        "field": {"id": AQUATIC, "name": "Aquatic <b>Science</b>", "population": 30, "top_percent": {"citations": 10}},
        "own": {"source_id": "openalex:A1", "publications": 30, "citations": 500, "h_index": 9},
    });
    let world = &profile(&json!("VennO"), "")["world"];
    assert_holds(world, &venn, "Venn");
    assert_holds(&world["own"], &standing(&venn["own"]), "her own");
    // The world has no authors in her only field.
    assert_eq!(profile(&json!("MarskI"), "")["world"]["field"], Value::Null);
}

#[test]
fn coauthors_are_called_partial_only_while_the_top_authors_works_are_loaded() {
    let lotka = prepared();
    lotka.load(&["tables", "world", "--baseline-only"]);
    let server = lotka.serve(&[]);
    let said = |id: &str| {
        let note = ready(&server).get(&format!("/v1/authors/{id}"))["world"]["note"].clone();
        let partial = server.get(&format!("/v1/authors/{id}/ego-network"))["graph"]["partial"].clone();
        [note, partial].map(|text| text.as_str().is_some_and(|text| text.contains("partial")))
    };
    assert_eq!(said("Ada"), [false, false]);
    lotka.load_beside(&server, &["world"]);
    assert_eq!([said("VennO"), said("QuillG")], [[false, true], [true, true]]);
}
