//! SQL in the classic names, through `lotka db url`.

use serde_json::Value;

use crate::support::Lotka;

fn cells(row: &Value, pointers: &[&str]) -> String {
    let cell = |pointer: &&str| match row.pointer(pointer).unwrap_or_else(|| panic!("no {pointer} in {row}")) {
        Value::String(text) => text.clone(),
        other => other.as_f64().unwrap().to_string(),
    };
    pointers.iter().map(cell).collect::<Vec<_>>().join("|")
}

#[test]
fn sql_in_the_classic_names_gives_the_numbers_of_the_api() {
    let lotka = Lotka::new();
    lotka.must(&["generate", "--articles", "150", "--out", "corpus"]);
    let server = lotka.serve(&["corpus"]);
    let sql = lotka.sql();
    let api = |path: &str, pointers: &[&str]| -> Vec<String> {
        let rows = server.rows(path);
        assert!(!rows.is_empty(), "{path}");
        rows.iter().map(|row| cells(row, pointers)).collect()
    };

    let columns = [
        ("publications", "total_pubs"),
        ("citations", "total_cites"),
        ("avg_citations", "avg_cites"),
        ("h_index", "hindex"),
    ];
    for (metric, column) in columns {
        let path = format!("/v1/top-authors?percent=100&limit=1000&by={metric}");
        let query = format!("SELECT author_id, {column}, rank_{column} FROM author ORDER BY 3, 1");
        assert_eq!(sql.run(&query), api(&path, &["/id", &format!("/{metric}"), "/rank"]), "{metric}");
    }
    let everyone = "/v1/top-authors?percent=100&limit=1000";
    assert_eq!(
        sql.run(
            "SELECT author_id, count(*), coalesce(sum(n_cites), 0), min(n_unique_coauthors), min(med_coauthors)
             FROM author JOIN authorship USING (author_id) JOIN article USING (article_id)
             GROUP BY 1 ORDER BY 2 DESC, 1"
        ),
        api(everyone, &["/id", "/publications", "/citations", "/coauthors", "/median_coauthors"])
    );

    let first = sql.run("SELECT author_id FROM author ORDER BY rank_total_pubs, 1 LIMIT 1").remove(0);
    let theirs = format!(
        "FROM authorship JOIN article USING (article_id) LEFT JOIN journal USING (journal_issn) WHERE author_id = '{first}'"
    );
    assert_eq!(
        sql.run(&format!(
            "SELECT journal_issn, journal_title, count(*) {theirs} AND journal_issn IS NOT NULL
             GROUP BY 1, 2 ORDER BY 3 DESC, coalesce(sum(n_cites), 0) DESC, 1"
        )),
        api(&format!("/v1/authors/{first}/journals"), &["/id", "/title", "/publications"])
    );
    let mut years = api(&format!("/v1/authors/{first}/years"), &["/year", "/publications", "/citations"]);
    years.sort();
    let by_year = format!("SELECT year, count(*), sum(n_cites) {theirs} AND year IS NOT NULL GROUP BY 1 ORDER BY 1");
    assert_eq!(sql.run(&by_year), years);
    assert_eq!(
        sql.run(
            "SELECT (SELECT count(*) FROM article), (SELECT count(*) FROM author), (SELECT count(*) FROM journal),
                    (SELECT count(DISTINCT category_id) FROM category JOIN article_category USING (category_id))"
        ),
        [cells(&super::overview(&server), &["/articles", "/authors", "/journals", "/categories"])]
    );
}
