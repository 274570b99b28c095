//! Invented files and records. The integration tests include this file too, so it uses nothing of the crate.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

pub const MIB: usize = 1 << 20;

pub const ARTICLE: &str = "article_id,title,doi,n_authors,journal_issn,type,n_cites,year
p1,Tides,10.1000/one,2,0000-0019,journal-article,1200,2009
p2,Dunes,10.1000/two,3,0000-0019,journal-article,4,2010
p3,Reefs,10.1000/three,1,0000-0027,journal-article,0,2010
";
const AUTHORSHIP: &str =
    "article_id,author_id,position\np1,OakA,1\np1,ElmB,2\np2,FirC,1\np2,OakA,2\np2,ElmB,3\np3,FirC,1\n";
pub const AUTHOR: &str = "author_id,last_name,first_name,gender\nOakA,Oak,Ada,F\nElmB,Elm,Bo,M\nFirC,Fir,Céline,F\n";
const JOURNAL: &str = "journal_issn,journal_title,snip_latest\n0000-0019,Coasts,1.5\n0000-0027,Seas,0.25\n";
const CATEGORY: &str = "category_id,superdom,subdom\ngeo.TI,geo,TI\ngeo.DU,geo,DU\n";
const ARTICLE_CATEGORY: &str = "article_id,category_id\np1,geo.TI\np2,geo.DU\np2,geo.TI\n";
pub const CLEAN: [(&str, &str); 6] = [
    ("article.csv", ARTICLE),
    ("authorship.csv", AUTHORSHIP),
    ("author.csv", AUTHOR),
    ("journal.csv", JOURNAL),
    ("category.csv", CATEGORY),
    ("article_category.csv", ARTICLE_CATEGORY),
];

pub fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

pub fn openalex(number: usize) -> Value {
    json!({
        "id": format!("https://openalex.org/W{number}"), "title": format!("Tides \"{number}\" {{of}} [kelp]\\"),
        "publication_year": 2020, "cited_by_count": 2,
        "authorships": [{"author": {"id": "https://openalex.org/A7", "display_name": "Orla Venn"}}],
    })
}

pub fn crossref(doi: &str, kind: &str) -> Value {
    json!({
        "DOI": doi, "type": kind, "title": [format!("Dunes of {doi}")], "is-referenced-by-count": 7,
        "issued": {"date-parts": [[2011, 3]]}, "container-title": ["Coasts"], "ISSN": ["0000-0019"],
        "author": [{"given": "Orla", "family": "Venn"}],
    })
}

pub fn arxiv(number: usize, categories: &str, doi: Option<&str>) -> Value {
    json!({
        "id": format!("0901.{number:04}"), "submitter": null, "authors": "Orla Venn", "title": format!("Reefs {number}"),
        "doi": doi, "categories": categories, "update_date": "2021-05-06", "authors_parsed": [["Venn", "Orla", ""]],
        "versions": [{"created": "Fri, 2 Jan 2009 10:00:00 GMT"}, {"created": "Tue, 2 Mar 2010 10:00:00 GMT"}],
    })
}

pub fn joined(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

pub fn ris(fields: &str) -> String {
    format!("TY  - JOUR\nTI  - Refused\nER  - \nTY  - JOUR\n{fields}\nER  - \n")
}

pub fn wos(fields: &str) -> String {
    format!("FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nTI Kelp\n{fields}\nUT WOS:1\nER\nEF\n")
}

pub fn pubmed(article: &str) -> String {
    format!(
        "<PubmedArticleSet>\n<PubmedArticle><MedlineCitation><PMID>1</PMID><Article>{article}</Article>\
         </MedlineCitation></PubmedArticle></PubmedArticleSet>"
    )
}

/// Two works, of which the one on line 2 has these fields.
pub fn openalex_with(fields: &str) -> String {
    let first = r#"{"id":"https://openalex.org/W1","title":"Refused","authorships":[],"cited_by_count":0}"#;
    format!("{first}\n{{\"id\":\"https://openalex.org/W2\",{fields}}}\n")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
