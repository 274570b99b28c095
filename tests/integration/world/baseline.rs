use serde_json::{Value, json};

use super::result::invented;
use super::{INVALID, column, prepared, ready, refused};
use crate::support::{Server, assert_holds};

#[track_caller]
fn assert_impact(server: &Server, path: &str, expected: &Value) {
    let joint = if path.contains('?') { '&' } else { '?' };
    let impact = &ready(server).get(&format!("/v1/{path}{joint}baseline=world"))["impact"];
    assert_holds(impact, expected, path);
    assert_eq!(impact["baseline"], "world", "{path}");
    let lacks_cells = impact["reason"] == "no_world_cell" || impact["without_world_cell"].as_i64() > Some(0);
    let advice = impact.get("advice").map(|advice| advice.as_str().unwrap().contains("lotka fetch openalex"));
    assert_eq!(advice, lacks_cells.then_some(true), "{path}");
}

#[test]
fn an_article_is_scored_in_the_cells_that_the_world_has() {
    let lotka = prepared();
    let server = lotka.serve(&["tables", "world"]);
    let unscored = json!({"ncs": null, "reason": "no_world_cell"});
    let expected = [
        ("openalex:W1", json!({"ncs": 5, "percentile": 97.5, "top10": 1, "top1": 0.2, "thin": false})),
        ("openalex:W2", json!({"ncs": 2.5, "percentile": 87.5, "top10": 1.0 / 3.0, "top1": 0})),
        // Nothing in its cell has 3 citations.
        ("openalex:W3", json!({"ncs": 0.75, "percentile": 50, "top10": 0, "top1": 0})),
        // It has no field, and OpenAlex knows it. The one article that is cited more fills the top 10%.
        ("openalex:W4", json!({"ncs": 2, "percentile": 90, "top10": 0, "thin": true})),
        ("openalex:W5", unscored.clone()),
        // It is above all of cs.DS, and between the counts of cs.LO.
        ("both", json!({"ncs": 2.5, "percentile": 87.5, "top10": 0.5, "top1": 0.5})),
        ("half", json!({"ncs": 2, "percentile": 75, "top10": 0.2, "top1": 0.02})),
        ("foreign", unscored.clone()),
        ("bare", unscored.clone()),
        ("old", unscored.clone()),
        ("undated", json!({"reason": "no_year"})),
        ("foreign?normalize_by=year", json!({"ncs": 0.6, "percentile": 60, "normalize_by": "year"})),
        ("bare?normalize_by=year", json!({"ncs": 0.3})),
        ("old?normalize_by=year", unscored),
    ];
    for (article, impact) in expected {
        assert_impact(&server, &format!("articles/{article}"), &impact);
    }
    // The collection's own cell has 20, 10 and 3 citations.
    let own = json!({"baseline": "collection", "ncs": 20.0 / 11.0});
    assert_holds(&server.get("/v1/articles/openalex:W1")["impact"], &own, "by default");

    invented().with("source", "classic").write(&lotka, "classic");
    lotka.load_beside(&server, &["classic", "--baseline-only"]);
    assert_impact(&server, "articles/bare", &json!({"ncs": 3}));
}

#[test]
fn authors_units_and_scopes_average_what_is_scored_and_count_what_is_not() {
    let lotka = prepared();
    let server = lotka.serve(&["tables", "world"]);
    let mean =
        |mncs: f64, scored: i64, lacking: i64| json!({"mncs": mncs, "scored": scored, "without_world_cell": lacking});
    let expected = [
        ("authors/VennO", mean(2.75, 3, 0)),
        ("authors/VennO", json!({"pp_top10": 4.0 / 9.0, "p_top1": 0.2})),
        ("authors/Ada", mean(2.25, 2, 1)),
        ("authors/Ada?counting=fractional", mean(3.5 / 1.5, 2, 1)),
        ("authors/Ada?normalize_by=year", mean(0.6, 2, 1)),
        ("authors/Ada?category=cs.LO", mean(2.5, 1, 0)),
        ("authors/Cy", json!({"mncs": null, "reason": "no_scored_articles", "without_world_cell": 1})),
        ("journals/Sorts", mean(2.25, 2, 1)),
        ("categories/math.CO", mean(2.0, 1, 1)),
        ("stats/overview", mean(14.75 / 6.0, 6, 4)),
        ("stats/overview?from_year=2020&category=cs", mean(2.25, 2, 0)),
    ];
    for (path, impact) in expected {
        assert_impact(&server, path, &impact);
    }
    assert_eq!(server.get("/v1/authors/Ada")["impact"].get("without_world_cell"), None);

    let top = "/v1/top-authors?by=mncs&percent=100&baseline=world";
    let rows = server.rows(&format!("{top}&limit=2"));
    assert_eq!(column(&rows, "id"), json!(["HoltB", "VennO", "QuillG", "Ada", "Ben"]));
    assert_holds(&rows[4]["impact"], &mean(2.0, 1, 1), "Ben");
    assert_eq!(server.get(top)["meta"]["unranked"], 2);
    let categories = server.rows("/v1/top-categories?by=mncs&percent=100&baseline=world");
    assert_eq!(column(&categories, "id"), json!(["openalex.1104", "cs.LO", "cs.DS", "math.CO"]));

    for path in ["top-authors?by=mncs&", "authors/Ada?", "journals/Sorts?"] {
        refused(&server, &format!("/v1/{path}baseline=world&self_citations=exclude_own"), INVALID, "self_citations");
    }
}
