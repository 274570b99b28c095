//! The collection of `tests/browser/impact.test.js` and `doubts.test.js`.

use serde_json::json;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Paper, Server, paper};

const AUTHORS: &str = "author_id,first_name,last_name
High,Hana,High
Mid,Milo,Mid
Low,Lena,Low
Lucky,Luz,Lucky
WangY,Yan Li,Wang
";
/// No count is given. Only her two ORCIDs keep Orla apart.
const RECORDS: [&str; 2] = [
    "AU Venn, O\n   Ek, U\n   Dahl, V\n   Holm, T\nAF Venn, Orla\n   Ek, Ulla\n   Dahl, Vera\n   Holm, Tova\nTI Seals\n\
     SO KELP LETTERS\nDT Article\nOI Venn, Orla/0000-0000-0000-001X\nPY 2019\nDI 10.5555/seals",
    "AU Venn, O\n   Ek, U\n   Dahl, V\n   Holm, T\nAF Venn, Orla\n   Ek, Ulla\n   Dahl, Vera\n   Holm, Tova\nTI Terns\n\
     SO KELP LETTERS\nDT Article\nOI Venn, Orla/0000-0000-0000-0028\nPY 2019\nDI 10.5555/terns",
];

/// In cs.LO, forty articles have 0 to 39 citations. cs.DS has three, and one of them all its citations.
fn papers() -> Vec<Paper> {
    let logic = (0..40).map(|citations| {
        let (authors, journal) = match citations {
            0..12 => ("Low", "Lemmas"),
            12..28 => ("Mid", "Lemmas"),
            28..39 => ("High", "Proofs"),
            _ => ("High Guest", "Proofs"),
        };
        paper(&format!("logic{citations}"), authors).of(2018).cited(citations).under("cs.LO").within(journal)
    });
    let sorting = [("hit", "Lucky", 100), ("miss", "Other", 0), ("dud", "Other", 0)]
        .map(|(id, author, citations)| paper(id, author).of(2018).cited(citations).under("cs.DS").within("Sorts"));
    // Y. Wang is in twelve teams with nothing in common, and writes only what is not scored.
    let lumped = (0..24).map(|n| {
        let team = n % 12;
        let one = paper(&format!("note{n}"), &format!("WangY Ash{team} Elm{team}")).of(1995 + n);
        Paper { kind: "editorial".to_owned(), ..one }
    });
    logic.chain(sorting).chain(lumped).chain([paper("undated", "Low")]).collect()
}

pub fn serve(lotka: &Lotka) -> Server {
    let work = json!({
        "id": "https://openalex.org/W1", "doi": "https://doi.org/10.5555/reported", "title": "Reefs", "type": "article",
        "publication_year": 2021, "cited_by_count": 7, "authorships": [],
        "fwci": 2.5, "citation_normalized_percentile": {"value": 0.702},
    });
    lotka.folder("tables", &[("author.csv", AUTHORS)]);
    lotka.folder("exports", &[("savedrecs.txt", web_of_science(&RECORDS)), ("works.jsonl", work.to_string())]);
    lotka.serve_papers(&papers(), &["exports"])
}
