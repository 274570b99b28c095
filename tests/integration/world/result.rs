//! An invented result of `lotka world`, written without Spark.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::support::{Lotka, Paper, paper};

pub const SUMMARY: &str = "lotka-world.json";
pub const AQUATIC: &str = "openalex.1104";
pub const METRICS: [&str; 3] = ["publications", "citations", "h_index"];
/// What one article weighs in a cell.
const ARTICLE: i64 = 232_792_560;
/// The top 2% of 200 by each figure. Their ids are A1 to A5, and the last two tie at the edge by publications.
pub const KEPT: [(&str, [i64; 3]); 5] = [
    ("Orla Venn", [30, 500, 9]),
    ("Bram Holt", [20, 900, 7]),
    ("Ines Marsk", [10, 300, 9]),
    ("Tova Brill", [8, 50, 5]),
    ("Ulla Tarn, Kelp &amp; Co", [8, 400, 4]),
];
/// The figures of the other authors, and how many have them.
const OTHERS: [([i64; 3], usize); 3] = [([3, 30, 3], 15), ([2, 10, 1], 110), ([1, 0, 0], 70)];

#[derive(Clone)]
pub struct WorldResult {
    pub summary: Value,
    /// The lines of each file.
    pub parts: BTreeMap<&'static str, Vec<Value>>,
}

/// The figures of each author of the world.
pub fn everyone() -> Vec<[i64; 3]> {
    let others = OTHERS.into_iter().flat_map(|(figures, count)| vec![figures; count]);
    KEPT.into_iter().map(|(_, figures)| figures).chain(others).collect()
}

/// Of the articles of 2020. `counts` are numbers of citations, with how many articles have each.
pub fn cell(by: &str, category: Option<&str>, counts: &[(i64, i64)]) -> Value {
    let (citations, weights): (Vec<_>, Vec<_>) = counts.iter().map(|&(count, many)| (count, many * ARTICLE)).unzip();
    json!({"by": by, "category": category, "year": 2020, "genre": "article", "citations": citations, "weights": weights})
}

fn distributions(field: Option<(&str, &str)>, people: &[[i64; 3]]) -> [Value; 3] {
    std::array::from_fn(|metric| {
        let mut counts = BTreeMap::<i64, i64>::new();
        people.iter().for_each(|figures| *counts.entry(figures[metric]).or_default() += 1);
        let ((values, authors), (field, name)): ((Vec<_>, Vec<_>), _) = (counts.into_iter().unzip(), field.unzip());
        json!({"metric": METRICS[metric], "field": field, "name": name, "values": values, "authors": authors})
    })
}

fn kept_author(at: usize) -> Value {
    let (name, [publications, citations, h_index]) = KEPT[at];
    json!({
        "source_id": format!("openalex:A{}", at + 1), "name": name, "publications": publications,
        "citations": citations, "h_index": h_index, "g_index": h_index + 1, "i10_index": 3, "first_year": 2001,
        "field": AQUATIC,
        "top_journals": {"tied": [["1234-5679", "Tides"], ["2049-3630", "Reefs"]], "publications": 3, "citations": 9},
        "productive_years": {"tied": [2010, 2012], "publications": 4, "citations": 6},
        "influential_years": {"tied": [2005], "publications": 2, "citations": 40},
    })
}

/// An article of 2020 as OpenAlex has it. `authors` are the numbers in their ids.
pub fn work(number: usize, authors: &[usize], citations: i64, subfield: Option<&str>) -> Value {
    let authorship = |&number: &usize| {
        let name = KEPT.get(number - 1).map_or("Gus Quill", |kept| kept.0);
        json!({"author": {"id": format!("https://openalex.org/A{number}"), "display_name": name}})
    };
    json!({
        "id": format!("https://openalex.org/W{number}"), "title": format!("Soundings, part {number}"),
        "type": "article", "publication_year": 2020, "cited_by_count": citations,
        "authorships": authors.iter().map(authorship).collect::<Value>(),
        "primary_topic": subfield.map(|id| json!({"subfield": {"id": id, "display_name": format!("Subfield {id}")}})),
    })
}

/// A collection that owes nothing to the world, which has no cell for math.CO or for 1999.
pub fn own_papers() -> Vec<Paper> {
    vec![
        paper("both", "Ada").of(2020).cited(8).under("cs.DS cs.LO").within("Sorts"),
        paper("half", "Ada Ben").of(2020).cited(4).under("cs.DS math.CO").within("Sorts"),
        paper("foreign", "Ben").of(2020).cited(6).under("math.CO").within("Sorts"),
        paper("bare", "Cy").of(2020).cited(3),
        paper("old", "Ada").of(1999).cited(1).under("cs.DS"),
        paper("undated", "Ada"),
    ]
}

/// It has only a few of the top authors' works, so their figures here and in the world can be told apart.
pub fn invented() -> WorldResult {
    let summary = json!({
        "format": 1, "finished": true, "source": "openalex", "date": "2026-06-25", "bytes": 2_500_000, "works": 400,
        "authors": 200, "synthetic": false, "citations": "reported", "percent": 2, "kept_authors": 5, "kept_works": 5,
        "organizations": [], "countries": [],
        "left_out": {"xpac": 1, "paratext": 2, "deleted": 3, "superseded": 4, "bad_lines": 5},
    });
    // Their means are 4, 2, 8, 1 and 10.
    let cells = vec![
        cell("field", Some(AQUATIC), &[(0, 50), (5, 30), (10, 15), (20, 5)]),
        cell("field", Some("cs.DS"), &[(0, 20), (4, 20)]),
        cell("field", Some("cs.LO"), &[(0, 30), (32, 10)]),
        cell("field", None, &[(0, 9), (10, 1)]),
        cell("year", None, &[(0, 60), (25, 40)]),
    ];
    let aquatic = [vec![KEPT[0].1, KEPT[1].1], vec![OTHERS[1].0; 28]].concat();
    let ranked = [distributions(None, &everyone()), distributions(Some((AQUATIC, "Aquatic <b>Science</b>")), &aquatic)];
    let works = vec![
        work(1, &[1, 2], 20, Some("1104")),
        work(2, &[1, 9], 10, Some("1104")),
        work(3, &[1], 3, Some("1104")),
        work(4, &[2], 2, None),
        work(5, &[3], 5, Some("1910")),
    ];
    let parts = [
        ("cells/part-0.json.gz", cells),
        ("distributions/part-0.json", ranked.concat()),
        ("authors/part-0.json", (0..KEPT.len()).map(kept_author).collect()),
        ("works/part-0.txt.gz", works),
        // Spark writes a file for a partition with no rows too.
        ("works/part-1.txt.gz", Vec::new()),
    ];
    WorldResult { summary, parts: parts.into() }
}

impl WorldResult {
    /// With another value in its summary.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.summary[name] = value.into();
        self
    }

    /// With other lines in a file.
    pub fn holding(mut self, file: &'static str, lines: Vec<Value>) -> Self {
        self.parts.insert(file, lines);
        self
    }

    /// Each one's path and content.
    pub fn files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let encoded = |(&name, lines): (&&'static str, &Vec<Value>)| {
            let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
            let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
            packed.write_all(text.as_bytes()).unwrap();
            (name, if name.ends_with(".gz") { packed.finish().unwrap() } else { text.into_bytes() })
        };
        let mut files: Vec<_> = self.parts.iter().map(encoded).collect();
        let sizes: Value = files.iter().map(|(name, bytes)| (*name, bytes.len())).collect();
        files.push((SUMMARY, self.clone().with("files", sizes).summary.to_string().into_bytes()));
        files
    }

    pub fn write(&self, lotka: &Lotka, folder: &str) {
        for (name, bytes) in self.files() {
            let path = lotka.path(folder).join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
}
