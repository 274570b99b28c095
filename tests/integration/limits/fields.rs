use serde_json::json;

use super::*;
use crate::support::escaped;

/// Every word differs, so each is a search key of its own.
fn words(seed: u64, length: usize) -> String {
    let mut text = noise(seed, length).into_bytes();
    text[..length - 1].iter_mut().skip(9).step_by(10).for_each(|byte| *byte = b' ');
    String::from_utf8(text).unwrap()
}

#[test]
fn classic_cells_at_their_limits_are_stored_and_served_whole() {
    let capped = Capped::new();
    let [article, author, journal, category] = [1, 2, 3, 4].map(|seed| noise(seed, 500));
    let (title, word, name) = (words(5, MIB), noise(6, MIB), words(7, 20_000));
    let doi = format!("10.5555/{}", noise(8, 492));
    let tables = [
        (
            "article.csv",
            format!("article_id,title,doi,journal_issn,type\n{article},{title},{doi},{journal},{category}\n"),
        ),
        (
            "author.csv",
            format!("author_id,last_name,first_name,middle_name,gender\n{author},{name},{name},{name},{word}\n"),
        ),
        ("authorship.csv", format!("article_id,author_id\n{article},{author}\n")),
        ("journal.csv", format!("journal_issn,journal_title\n{journal},{title}\n")),
        ("category.csv", format!("category_id,superdom,subdom\n{category},{word},{word}\n")),
        ("article_category.csv", format!("article_id,category_id\n{article},{category}\n")),
    ];
    capped.lotka.folder("tables", &tables);
    capped.load("tables");
    let served = &capped.server.rows(&format!("/v1/authors/{author}/articles"))[0];
    assert!(served["id"] == article && served["doi"] == doi && served["title"] == title);
    assert!(served["journal"]["title"] == title && served["authors"][0]["name"] == format!("{name} {name} {name}"));
}

#[test]
fn the_fields_of_a_work_at_their_limits_are_stored_and_served_whole() {
    let capped = Capped::new();
    let [title, word, name] = [words(1, MIB), noise(2, MIB), noise(3, 20_000)];
    let doi = format!("10.5555/{}", noise(4, 492));
    let article = json!({
        "DOI": doi, "is-referenced-by-count": 1, "type": word, "title": [title], "container-title": [title],
        "publisher": word, "subject": [word], "volume": word, "reference": [{"unstructured": word}],
        "author": [{"family": name, "given": name, "affiliation": [{"name": title}]}, {"name": word}],
    });
    let dataset = json!({
        "doi": "10.5555/set", "titles": [{"title": word}], "types": {"resourceTypeGeneral": "Dataset"},
        "publisher": word, "subjects": [word], "creators": [{"name": words(5, 20_000)}], "publicationYear": 2020,
    });
    let dataset = json!({"data": {"id": "10.5555/set", "type": "dois", "attributes": dataset,
                                  "relationships": {"client": {"data": {"id": word, "type": "clients"}}}}});
    let catalogued = json!({"id": noise(6, 500), "format": ["eBook"], "title": "Kelp", "author": ["Venn, Orla"],
                            "institution": [word], "container_title": word});
    let files = [("a.json", article), ("b.json", dataset), ("c.json", catalogued)];
    capped.lotka.folder("works", &files.map(|(name, record)| (name, record.to_string())));
    let report = capped.load("works");
    assert_eq!((&report["skipped_files"], &report["totals"]["articles"]), (&json!([]), &json!(3)));
    let served = capped.server.get(&format!("/v1/articles/{}", escaped(&format!("doi:{doi}"))));
    assert!(served["title"] == title && served["journal"]["title"] == title);
    assert!(served["authors"][0]["name"] == format!("{name} {name}"));

    let link = format!("https://example.org/{}", noise(7, 480));
    let fact = json!({"dataset_id": "10.5555/set", "citation_link": link, "source": [word], "topic_name": word,
                      "topic_id": noise(8, 500), "subfield_id": noise(9, 500), "subfield_name": word});
    capped.write(
        "facts.jsonl",
        format!("{fact}\n{}\n", json!({"dataset_id": word, "citation_link": link, "topic_id": 1})),
    );
    for kind in ["citations", "topics"] {
        let run = capped.run(&["enrich", kind, "facts.jsonl", "--json"]);
        assert_eq!(run.code, Some(0), "{kind}: {:.2000}", run.stderr);
        assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["files"][0]["added"], 1);
    }
}
