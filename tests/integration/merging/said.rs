//! Invented records, written out as each database would export them.

use serde_json::{Value, json};

/// What one source says of a work.
#[derive(Clone, Default)]
pub struct Said {
    pub id: usize,
    pub title: String,
    pub year: i32,
    /// Each as `Family, Given`, then perhaps `#` and the source's id for them, then perhaps `@` and an ORCID.
    pub authors: Vec<String>,
    pub doi: String,
    pub citations: i32,
    pub summary: String,
    pub journal: String,
    pub issn: String,
    pub cited_dois: Vec<String>,
}

/// `authors` are separated by `; `.
pub fn said(id: usize, title: &str, year: i32, authors: &str) -> Said {
    let authors = authors.split("; ").filter(|name| !name.is_empty()).map(str::to_owned).collect();
    Said { id, title: title.to_owned(), year, authors, ..Said::default() }
}

impl Said {
    pub fn doi(self, suffix: &str) -> Self {
        Self { doi: format!("10.5555/{suffix}"), ..self }
    }

    pub fn cited(self, citations: i32) -> Self {
        Self { citations, ..self }
    }

    pub fn within(self, journal: &str, issn: &str) -> Self {
        Self { journal: journal.to_owned(), issn: issn.to_owned(), ..self }
    }

    /// Each author's family name, given name, id and ORCID.
    fn people(&self) -> impl Iterator<Item = [&str; 4]> {
        self.authors.iter().map(|author| {
            let (rest, orcid) = author.split_once('@').unwrap_or((author, ""));
            let (name, id) = rest.split_once('#').unwrap_or((rest, ""));
            let (family, given) = name.split_once(", ").unwrap_or((name, ""));
            [family, given, id, orcid]
        })
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.people().map(|[family, given, ..]| format!("{family}, {given}"))
    }
}

pub type File = (&'static str, String);

fn tagged(fields: impl IntoIterator<Item = (&'static str, String)>) -> String {
    fields.into_iter().filter(|(_, value)| !value.is_empty()).map(|(tag, value)| format!("{tag}{value}\n")).collect()
}

pub fn wos(works: &[Said]) -> File {
    let record = |work: &Said| {
        let names = work.names().collect::<Vec<_>>().join("\n   ");
        let references: Vec<_> =
            work.cited_dois.iter().map(|doi| format!("Holt I, 2001, KELP LETT, DOI {doi}")).collect();
        tagged([
            ("PT ", "J".to_owned()),
            ("AU ", names.clone()),
            ("AF ", names),
            ("TI ", work.title.to_uppercase()),
            ("SO ", work.journal.to_uppercase()),
            ("AB ", work.summary.clone()),
            ("CR ", references.join("\n   ")),
            ("TC ", work.citations.to_string()),
            ("SN ", work.issn.clone()),
            ("PY ", work.year.to_string()),
            ("DI ", work.doi.to_uppercase()),
            ("UT ", format!("WOS:{}", work.id)),
        ]) + "ER\n\n"
    };
    (
        "wos.txt",
        format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{}EF\n", works.iter().map(record).collect::<String>()),
    )
}

/// Tab-delimited, from cells between bars. Each is by O. Venn in 2020, and is `wos:1`, `wos:2` and so on.
pub fn wos_table(tags: &str, rows: &[&str]) -> File {
    let is_titled = tags.starts_with("TI|");
    let row = |(id, cells): (usize, &&str)| {
        let title = if is_titled { String::new() } else { format!("Kelp {id}|") };
        format!("J|Venn, O|2020|0|WOS:{id}|{title}{cells}\n")
    };
    let header = format!("PT|AU|PY|TC|UT|{}{tags}\n", if is_titled { "" } else { "TI|" });
    ("wos.txt", (header + &(1..).zip(rows).map(row).collect::<String>()).replace('|', "\t"))
}

pub fn scopus(works: &[Said]) -> File {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = "Authors,Author full names,Author(s) ID,Title,Year,Source title,Cited by,DOI,Abstract,ISSN,Source,EID";
    writer.write_record(header.split(',')).unwrap();
    for work in works {
        let each = |write: fn([&str; 4]) -> String| work.people().map(write).collect::<Vec<_>>().join("; ");
        let identified = work.people().all(|person| !person[2].is_empty());
        let row = [
            each(|[family, given, ..]| format!("{family} {}.", given.chars().next().unwrap())),
            each(
                |[family, given, id, _]| {
                    if id.is_empty() { format!("{family}, {given}") } else { format!("{family}, {given} ({id})") }
                },
            ),
            if identified { each(|[_, _, id, _]| id.to_owned()) } else { String::new() },
            work.title.clone(),
            work.year.to_string(),
            work.journal.clone(),
            work.citations.to_string(),
            work.doi.clone(),
            work.summary.clone(),
            work.issn.replace('-', ""),
            "Scopus".to_owned(),
            format!("2-s2.0-{}", work.id),
        ];
        writer.write_record(row).unwrap();
    }
    ("scopus.csv", String::from_utf8(writer.into_inner().unwrap()).unwrap())
}

pub fn pubmed(works: &[Said]) -> File {
    let record = |work: &Said| {
        let suffixed =
            |text: &str, suffix: &str| if text.is_empty() { String::new() } else { format!("{text} {suffix}") };
        let fields = [
            ("PMID- ", work.id.to_string()),
            ("IS  - ", suffixed(&work.issn, "(Print)")),
            ("DP  - ", work.year.to_string()),
            ("TI  - ", format!("{}.", work.title)),
            ("LID - ", suffixed(&work.doi, "[doi]")),
            ("AB  - ", work.summary.clone()),
            ("JT  - ", work.journal.clone()),
        ];
        tagged(fields.into_iter().chain(work.names().map(|name| ("FAU - ", name)))) + "\n"
    };
    ("pubmed.nbib", works.iter().map(record).collect())
}

pub fn ris(works: &[Said]) -> File {
    let record = |work: &Said| {
        let fields = [
            ("TY  - ", "JOUR".to_owned()),
            ("TI  - ", work.title.clone()),
            ("PY  - ", work.year.to_string()),
            ("DO  - ", work.doi.clone()),
        ];
        tagged(fields.into_iter().chain(work.names().map(|name| ("AU  - ", name)))) + "ER  - \n\n"
    };
    ("library.ris", works.iter().map(record).collect())
}

pub fn openalex(works: &[Said]) -> File {
    let url = |base: &str, id: &str| (!id.is_empty()).then(|| format!("{base}{id}"));
    let authorship = |[family, given, id, orcid]: [&str; 4]| {
        let (id, orcid) = (url("https://openalex.org/A", id), url("https://orcid.org/", orcid));
        json!({"author": {"id": id, "display_name": format!("{given} {family}"), "orcid": orcid}})
    };
    let line = |work: &Said| {
        let issns: Vec<&str> = work.issn.split_whitespace().collect();
        let record = json!({
            "id": format!("https://openalex.org/W{}", work.id), "doi": url("https://doi.org/", &work.doi),
            "title": work.title, "publication_year": work.year, "cited_by_count": work.citations,
            "primary_location": {"source": {"display_name": work.journal, "issn": issns}},
            "authorships": work.people().map(authorship).collect::<Value>(),
        });
        format!("{record}\n")
    };
    ("openalex.jsonl", works.iter().map(line).collect())
}

/// Its ids are `c1` and `VennO`, and its bylines have no order.
pub fn classic(works: &[Said]) -> Vec<File> {
    let mut articles = "article_id,title,doi,year,n_cites,journal_issn\n".to_owned();
    let (mut authorships, mut names) = ("article_id,author_id\n".to_owned(), std::collections::BTreeMap::new());
    for work in works {
        articles +=
            &format!("c{},{},{},{},{},{}\n", work.id, work.title, work.doi, work.year, work.citations, work.issn);
        for [family, given, ..] in work.people() {
            let id = format!("{family}{}", &given[..1]);
            authorships += &format!("c{},{id}\n", work.id);
            names.insert(id.clone(), format!("{id},{family},{}\n", &given[..1]));
        }
    }
    let authors = "author_id,last_name,first_name\n".to_owned() + &names.into_values().collect::<String>();
    vec![("article.csv", articles), ("authorship.csv", authorships), ("author.csv", authors)]
}
