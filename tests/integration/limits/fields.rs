use serde_json::json;

use super::*;
use crate::support::escaped;

#[test]
fn a_field_past_its_limit_is_refused_with_its_line() {
    let capped = Capped::new();
    let (field, name, id) = ("k".repeat(MIB + 1), "k".repeat(20_001), "7".repeat(501));
    let dois = joined(1001, " ", |at| format!("10.5555/{at}"));
    let arxiv = json!({"id": "0901.0001", "submitter": null, "authors": "", "title": "Refused", "categories": id,
                       "authors_parsed": [], "versions": []});
    let cases = [
        ("a.csv", format!("article_id,title\np1,Refused\np2,{field}\n"), "line 3: title is past the limit of 1 MiB"),
        ("a.csv", format!("article_id,doi\np1,{dois}\n"), "line 2: the list of DOIs is past the limit of 1,000"),
        ("a.csv", format!("author_id,last_name\na,{name}\n"), "line 2: a name is past the limit of 20,000 bytes"),
        ("a.csv", format!("article_id,author_id\np1,{id}\n"), "line 2: author_id is past the limit of 500 bytes"),
        ("a.csv", format!("citing,cited\n10.5555/a,{field}\n"), "line 2: the link is past the limit of 1 MiB"),
        ("a.ris", ris(&format!("TI  - Kelp\nAB  - {field}")), "line 4: the abstract is past the limit of 1 MiB"),
        ("a.ris", ris(&format!("TI  - Kelp\nAU  - {name}")), "line 4: a name is past the limit of 20,000 bytes"),
        ("a.ris", ris(&format!("DO  - {dois}")), "line 4: the list of identifiers is past the limit of 1,000"),
        ("a.txt", wos(&format!("CR {field}")), "line 3: a reference is past the limit of 1 MiB"),
        ("a.bib", format!("\n@book{{a, title = {{{field}}}}}"), "line 2: the title is past the limit of 1 MiB"),
        ("a.xml", pubmed(&format!("<ArticleTitle>{field}</ArticleTitle>")), "line 2: the title is past the limit"),
        ("a.json", openalex(&format!("\"title\":\"{field}\"")), "line 2: the title is past the limit of 1 MiB"),
        ("a.json", arxiv.to_string(), "line 1: a category is past the limit of 500 bytes"),
    ];
    for (name, content, words) in cases {
        capped.refuses(name, content, &[words, "correct it"]);
    }
}

#[test]
fn a_long_value_of_the_wrong_kind_is_not_quoted_whole() {
    let (capped, long) = (Capped::new(), "k".repeat(100_000));
    capped.refuses("a.csv", format!("article_id,n_cites\np1,{long}\n"), &["line 2", "is not a number"]);
    capped.refuses("a.txt", wos(&format!("TC {long}")), &["line 3", "is not a number"]);
    capped.refuses("a.json", openalex(&format!("\"cited_by_count\":\"{long}\"")), &["line 2"]);
    capped.refuses("a.xml", pubmed(&format!("<i></{long}>")), &["line 2", "download it again"]);
    capped.write("names.csv", format!("name,gender,prob\nOrla,f,{long}\n"));
    capped.fails(&["enrich", "genders", "names.csv"], &["line 2", "is not a number"]);
}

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
