use std::fs;

use serde_json::{Value, json};

use super::{ORCIDS, works};
use crate::merging::Collection;
use crate::merging::said::{File, openalex, scopus};
use crate::support::{Postgres, Release};

const TEAM: &str = "Okoro, Tavi#11; Hale, Bo#12; Holt, Ida#13";

/// Each is by Wei Wang and has these further lines. They are `wos:1`, `wos:2` and so on.
fn by_wang(records: &[&str]) -> File {
    let record = |(id, lines)| format!("PT J\nAF Wang, Wei\nTI Work{id}\n{lines}\nUT WOS:{id}\nER\n");
    let records: String = (1..).zip(records).map(record).collect();
    ("wos.txt", format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{records}EF\n"))
}

fn shares(collection: &Collection, author: &str) -> Value {
    let explained = collection.lotka.must(&["authors", "explain", author, "--json"]).stdout;
    serde_json::from_str::<Value>(&explained).unwrap()["articles"][0]["shares"].clone()
}

#[test]
fn an_email_address_joins_a_common_name_and_is_never_shown() {
    let collection = Collection::empty();
    let with = |email| format!("C1 [Wang, Wei] Lake Univ, Lima, Peru. {email}@postbox.example");
    collection.load(&[by_wang(&["EM Quiet7@postbox.example", &with("quiet7"), "EM other@postbox.example"])], &[]);
    assert_eq!(collection.people("Wang"), ["WangW evidence: wos:1 wos:2", "WangW-2 name: wos:3"]);
    assert_eq!(shares(&collection, "WangW"), json!({"email": ["the same on 2 articles"]}));

    let sql = collection.lotka.sql();
    let stored = "SELECT body FROM lotka.record_bodies UNION ALL SELECT text FROM lotka.addresses \
                  UNION ALL SELECT s::text FROM lotka.authorships s";
    assert!(!sql.run(stored).concat().contains("postbox"));
    let hashes = sql.run("SELECT DISTINCT abs(unnest(emails)) FROM lotka.authorships");
    assert_eq!(hashes.len(), 2);
    collection.lotka.must(&["export", "--to", "bibliometrix", "--out", "table.csv"]);
    let shown = [
        fs::read_to_string(collection.lotka.path("table.csv")).unwrap(),
        collection.lotka.must(&["authors", "explain", "WangW"]).stdout,
        collection.lotka.must(&["organizations", "explain", "Lake Univ"]).stdout,
        collection.server.request("/v1/articles").text(),
        collection.server.request("/v1/authors").text(),
    ];
    for text in shown {
        assert!(!text.contains("postbox") && !hashes.iter().any(|hash| text.contains(hash)), "{text}");
    }
}

#[test]
fn an_upgrade_keeps_a_releases_records_whole_and_shows_none_of_their_email_addresses() {
    let postgres = Postgres::start();
    let (lotka, sql) = (Release::named("e30f2e4").restore(&postgres), postgres.admin("papers"));
    let works = "SELECT body::jsonb::text FROM lotka.record_bodies ORDER BY record";
    let addresses =
        "SELECT affiliations::text FROM lotka.authorships WHERE affiliations IS NOT NULL ORDER BY article, author";
    let shown = sql.run(addresses);
    sql.run(
        r#"UPDATE lotka.record_bodies SET body = replace(replace(body,
               'Oslo, Norway."', 'Oslo, Norway. Electronic address: v.dahl@shore.example."'),
               '"affiliations":[', '"affiliations":["ek@shore.example",');
           UPDATE lotka.authorships SET affiliations[1] = affiliations[1] || '; email: v.dahl@shore.example'
           WHERE affiliations IS NOT NULL"#,
    );
    assert!([works, addresses].iter().all(|query| sql.run(query).concat().contains("v.dahl@")));
    let stored = sql.run(works);
    lotka.must(&["export", "--to", "bibliometrix", "--out", "table.csv"]);
    assert_eq!([works, addresses].map(|query| sql.run(query)), [stored, shown]);
    let exported = fs::read_to_string(lotka.path("table.csv")).unwrap().to_lowercase();
    assert!(exported.contains("oslo, norway") && !exported.contains("shore.example"), "{exported}");
    let texts = sql.run("SELECT text FROM lotka.addresses").concat();
    assert!(texts.contains("Shore Institute") && !texts.contains('@'), "{texts}");
}

#[test]
fn references_keywords_and_abstracts_are_evidence_and_are_explained() {
    let cited: Vec<String> = (10..30).map(|number| format!("Holt I, 2001, KELP LETT, DOI 10.5555/r{number}")).collect();
    let alike = format!("DE Holdfasts\nAB Urchins graze, and urchins hide.\nCR {}", cited.join("\n   "));
    let mut records = vec![alike.as_str(); 2];
    let strangers: Vec<String> = (0..200).map(|number| format!("Stranger{number}, Sam")).collect();
    records.push("DE Terns\nAB Terns dive, and terns nest.");
    let collection = Collection::empty();
    collection
        .load(&[by_wang(&records), scopus(&works(1, &Vec::from_iter(strangers.iter().map(String::as_str))))], &[]);
    assert_eq!(collection.people("Wang"), ["WangW evidence: wos:1 wos:2", "WangW-2 name: wos:3"]);
    let references = Vec::from_iter((10..30).map(|number| format!("doi:10.5555/r{number}")));
    let expected = json!({"reference": references, "keyword": ["holdfasts"], "abstract_word": ["urchins"]});
    assert_eq!(shares(&collection, "WangW"), expected);
}

#[test]
fn an_id_on_one_of_two_articles_is_not_the_basis() {
    let with_orcid = format!("Marsk, Felix@{}; Hale, Bo", ORCIDS[0]);
    let bylines = ["Venn, Orla#1; Okoro, Tavi", "Venn, Orla; Okoro, Tavi", &with_orcid, "Marsk, Felix", "Holt, Ida#2"];
    let collection = Collection::empty();
    collection.load(&[openalex(&works(1, &bylines))], &[]);
    let bases = ["VennO", "MarskF", "HoltI"].map(|id| collection.author(id)["identity"]["basis"].clone());
    assert_eq!(bases, ["evidence", "name", "source_id"]);
}

#[test]
fn strong_evidence_joins_two_ids_of_one_source_and_both_still_find_the_author() {
    let collection = Collection::empty();
    collection.load(&[scopus(&works(1, &[&format!("Venn, Orla#1; {TEAM}"), "Venn, Orla#1", "Venn, Orla#2"]))], &[]);
    assert_eq!(collection.people("Venn").len(), 2);

    collection.load(&[scopus(&works(4, &[&format!("Venn, Orla#2; {TEAM}")]))], &[]);
    assert_eq!(collection.author("VennO")["publications"], 4);
    assert_eq!(collection.redirect("/v1/authors/VennO-2"), "/v1/authors/VennO");
    assert_eq!(["scopus:1", "scopus:2"].map(|id| collection.author(id)["id"].clone()), ["VennO", "VennO"]);
    collection.decide("split VennO --articles scopus:2-s2.0-3,scopus:2-s2.0-4");
    assert_eq!(collection.people("Venn").len(), 2);
}
