//! What `lotka export` writes.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::merging::Collection;
use crate::merging::orders::sources;
use crate::merging::said::{Said, said, wos};

fn filled() -> Collection {
    let collection = Collection::empty();
    for files in sources(&mut ChaCha8Rng::seed_from_u64(9)) {
        collection.load(&files, &[]);
    }
    let awkward = said(900, "=1+1; \"kelp\"", 2020, "van der Plaat, Mieke-Jo; Okoro, T.").within("Tides", "1234-5679");
    collection.load(&[wos(&[Said { cited_dois: vec!["10.5555/7(2004)2.0.co;2".into()], ..awkward }])], &[]);
    collection.load(&[("article.csv", "article_id\n-bare\n".to_owned())], &[]);
    collection
}

fn loaded(from: &Collection, path: &str) -> Collection {
    let copy = Collection::empty();
    copy.lotka.load_beside(&copy.server, &[from.lotka.path(path).to_str().unwrap(), "--strict"]);
    copy
}

#[test]
fn the_classic_tables_load_back_to_the_same_authors() {
    let collection = filled();
    let export = ["export", "--to", "classic", "--out", "out/tables"];
    collection.lotka.must(&export);
    let copy = loaded(&collection, "out/tables");
    for list in ["authors", "journals"] {
        let path = format!("/v1/{list}?limit=1000");
        let rows = |one: &Collection| {
            let mut rows = one.server.rows(&path);
            // The tables do not say how their authors were told apart.
            rows.iter_mut()
                .for_each(|row| ["name_variants", "identity"].into_iter().for_each(|field| row[field] = json!(null)));
            rows
        };
        assert_eq!(rows(&copy), rows(&collection));
    }
    let articles = |one: &Collection| {
        let fields = ["id", "title", "doi", "year", "citations", "authors", "byline_ordered", "journal"];
        one.server.rows("/v1/articles").iter().map(|row| json!(fields.map(|field| &row[field]))).collect::<Vec<_>>()
    };
    assert_eq!(articles(&copy), articles(&collection));
    assert_eq!(copy.server.get("/v1/articles/-bare")["citation_counts"], json!({}));
    assert!(std::fs::read_to_string(collection.lotka.path("out/tables/article.csv")).unwrap().contains("'=1+1"));

    let again = collection.lotka.run(&export);
    assert!(again.code == Some(1) && again.stderr.contains("--overwrite"), "{}", again.stderr);
    collection.lotka.must(&[&export[..], &["--overwrite"]].concat());
}

#[test]
fn the_bibliometrix_table_is_valid_and_loads_back_to_the_same_articles() {
    let collection = filled();
    let export = ["export", "--to", "bibliometrix", "--out", "table.csv"];
    std::fs::write(collection.lotka.path("table.csv"), "mine").unwrap();
    assert!(collection.lotka.run(&export).stderr.contains("--overwrite"));
    assert_eq!(std::fs::read_to_string(collection.lotka.path("table.csv")).unwrap(), "mine");
    collection.lotka.must(&[&export[..], &["--overwrite"]].concat());
    let mut reader = csv::Reader::from_path(collection.lotka.path("table.csv")).unwrap();
    let header = reader.headers().unwrap().iter().collect::<Vec<_>>().join(" ");
    assert_eq!(
        header,
        "DB UT DI PMID TI SO JI PY DT LA TC AU AF C1 RP CR DE ID AB VL IS BP EP SR SE WC NR OA categories"
    );
    let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
    assert!(rows.iter().all(|row| row[7].parse::<u32>().is_ok() && row[10].parse::<u32>().is_ok()));
    assert_eq!(rows.iter().map(|row| &row[23]).collect::<BTreeSet<_>>().len(), rows.len());
    let awkward = rows.iter().find(|row| &row[1] == "wos:900").unwrap();
    assert_eq!(
        [&awkward[4], &awkward[11], &awkward[12], &awkward[23]],
        [
            "'=1+1; \"KELP\"",
            "VAN DER PLAAT MJ;OKORO T",
            "van der Plaat, Mieke-Jo;Okoro, T.",
            "VAN DER PLAAT, 2020, TIDES"
        ]
    );
    assert!(awkward[15].ends_with("co%3B2") && !awkward[15].contains(';'), "{}", &awkward[15]);

    let articles = |one: &Collection| {
        let outline = |row: Value| {
            json!([row["title"], row["doi"], row["year"], row["citations"], row["byline_length"]]).to_string()
        };
        let mut rows: Vec<String> = one.server.rows("/v1/articles").into_iter().map(outline).collect();
        rows.sort();
        rows
    };
    assert_eq!(articles(&loaded(&collection, "table.csv")), articles(&collection));
    assert_eq!(Collection::empty().lotka.run(&["export", "--to", "bibliometrix", "--out", "table.csv"]).code, Some(1));
}
