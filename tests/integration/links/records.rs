//! Invented records with their references.

use serde_json::{Value, json};

use crate::merging::said::File;
use crate::support::Server;

#[derive(Clone, Default)]
pub struct Record {
    pub id: usize,
    pub family: String,
    pub year: i32,
    pub title: String,
    pub volume: String,
    pub page: String,
    /// Its suffix.
    pub doi: String,
    pub references: Vec<String>,
}

/// In Kelp Letters, from text such as `Venn 2010 5 17`: first author, year, volume and page.
pub fn record(id: usize, facts: &str) -> Record {
    let [family, year, volume, page] = facts.split(' ').collect::<Vec<_>>()[..] else { panic!("{facts}") };
    let (family, volume, page) = (family.to_owned(), volume.to_owned(), page.to_owned());
    let title = format!("The drift of kelp in bay {id}");
    Record { id, family, year: year.parse().unwrap(), title, volume, page, ..Record::default() }
}

impl Record {
    pub fn doi(self, suffix: &str) -> Self {
        Self { doi: suffix.to_owned(), ..self }
    }

    pub fn citing(self, references: &[&str]) -> Self {
        Self { references: references.iter().map(|&text| text.to_owned()).collect(), ..self }
    }

    fn whole_doi(&self) -> String {
        if self.doi.is_empty() { String::new() } else { format!("10.5555/{}", self.doi) }
    }
}

pub fn wos(records: &[Record]) -> File {
    let written = |one: &Record| {
        let Record { id, family, year, title, volume, page, .. } = one;
        let (references, doi) = (one.references.join("\n   "), one.whole_doi());
        format!(
            "PT J\nAU {family}, O\nTI {title}\nSO KELP LETTERS\nCR {references}\nPY {year}\nVL {volume}\nBP {page}\n\
             DI {doi}\nUT WOS:{id}\nER\n\n"
        )
    };
    (
        "wos.txt",
        format!(
            "FN Clarivate Analytics Web of Science\nVR 1.0\n{}EF\n",
            String::from_iter(records.iter().map(written))
        ),
    )
}

pub fn scopus(records: &[Record]) -> File {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record("Authors,Title,Year,Source title,Volume,Page start,DOI,References,Source,EID".split(','))
        .unwrap();
    for one in records {
        let Record { id, family, year, title, volume, page, .. } = one;
        let (author, references, id) = (format!("{family} O."), one.references.join("; "), format!("2-s2.0-{id}"));
        let row = [
            &author,
            title,
            &year.to_string(),
            "Kelp Letters",
            volume,
            page,
            &one.whole_doi(),
            &references,
            "Scopus",
            &id,
        ];
        writer.write_record(row).unwrap();
    }
    ("scopus.csv", String::from_utf8(writer.into_inner().unwrap()).unwrap())
}

/// Its references are OpenAlex ids.
pub fn openalex(one: &Record) -> File {
    let url = |id: &String| format!("https://openalex.org/{id}");
    let work = json!({
        "id": url(&format!("W{}", one.id)), "doi": Some(one.whole_doi()).filter(|doi| !doi.is_empty()),
        "title": one.title, "publication_year": one.year, "authorships": [{"author": {"display_name": format!("O. {}", one.family)}}],
        "referenced_works": Value::from_iter(one.references.iter().map(url)),
    });
    ("openalex.jsonl", format!("{work}\n"))
}

impl Server {
    /// Some fields of each of an article's references, with `-` for a null.
    #[track_caller]
    pub fn references_of(&self, id: &str, fields: &str) -> Vec<String> {
        let shown = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Null => "-".to_owned(),
            other => other.to_string(),
        };
        let row = |row: &Value| fields.split(' ').map(|field| shown(&row[field])).collect::<Vec<_>>().join(" ");
        self.rows(&format!("/v1/reference-lists/{id}")).iter().map(row).collect()
    }
}
