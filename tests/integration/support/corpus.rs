//! Invented articles, written out as classic tables.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Lotka, Server};

#[derive(Clone, Default)]
pub struct Paper {
    pub id: String,
    pub title: String,
    pub doi: String,
    pub kind: String,
    pub year: Option<i32>,
    pub citations: i64,
    pub journal: Option<String>,
    pub categories: Vec<String>,
    pub authors: Vec<String>,
    pub ordered: bool,
}

/// `authors` are ids, separated by spaces.
pub fn paper(id: &str, authors: &str) -> Paper {
    let authors = authors.split_whitespace().map(str::to_owned).collect();
    Paper { id: id.to_owned(), title: format!("On {id}"), authors, ..Paper::default() }
}

impl Paper {
    pub fn of(self, year: i32) -> Self {
        Self { year: Some(year), ..self }
    }

    pub fn cited(self, citations: i64) -> Self {
        Self { citations, ..self }
    }

    pub fn titled(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// `categories` are separated by spaces.
    pub fn under(self, categories: &str) -> Self {
        Self { categories: categories.split_whitespace().map(str::to_owned).collect(), ..self }
    }

    pub fn in_order(self) -> Self {
        Self { ordered: true, ..self }
    }

    pub fn within(self, journal: &str) -> Self {
        Self { journal: Some(journal.to_owned()), ..self }
    }
}

/// Few values of everything, so that ties abound. Ids differ in case, and in how bytes and locales order them.
pub fn random_papers(seed: u64, count: usize) -> Vec<Paper> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let people: Vec<String> = (0..count / 2).map(|n| format!("{}{n}", ["Ash", "ash", "Éa", "Z"][n % 4])).collect();
    let invent = |n: usize| {
        let pool = &people[..random.random_range(3..=people.len())];
        let length = random.random_range(0..=4);
        let categories = random.random_range(0..=2);
        Paper {
            year: random.random_bool(0.9).then(|| random.random_range(2015..=2020)),
            citations: *[0, 0, 1, 2, 3, 5, 10, 12, 40].choose(&mut random).unwrap(),
            journal: random.random_bool(0.8).then(|| format!("j{}", random.random_range(0..4))),
            categories: ["cs.DS", "cs.LO", "math.DS"]
                .choose_multiple(&mut random, categories)
                .map(|&id| id.into())
                .collect(),
            authors: pool.choose_multiple(&mut random, length).cloned().collect(),
            ordered: random.random_bool(0.7),
            ..paper(&format!("p{n}"), "")
        }
    };
    (0..count).map(invent).collect()
}

/// Scopes for the random papers: each as a query, and as a test of a paper.
pub type Scope = (&'static str, fn(&Paper) -> bool);
pub const SCOPES: [Scope; 6] = [
    ("from_year=2018", |paper| paper.year >= Some(2018)),
    ("to_year=2016", |paper| paper.year.is_some_and(|year| year <= 2016)),
    ("category=cs.LO", |paper| paper.categories.iter().any(|id| id == "cs.LO")),
    ("category=CS", |paper| paper.categories.iter().any(|id| id.starts_with("cs."))),
    ("journal=j2", |paper| paper.journal.as_deref() == Some("j2")),
    ("category=cs.DS&from_year=2016&to_year=2019", |paper| {
        paper.categories.iter().any(|id| id == "cs.DS") && matches!(paper.year, Some(2016..=2019))
    }),
];

fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header).unwrap();
    rows.for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

impl Lotka {
    pub fn write_papers(&self, folder: &str, papers: &[Paper]) {
        let text = |value: Option<String>| value.unwrap_or_default();
        let articles = papers.iter().cloned().map(|one| {
            let year = text(one.year.map(|year| year.to_string()));
            [one.id, one.title, one.doi, one.kind, year, one.citations.to_string(), text(one.journal)]
        });
        let authorships = papers.iter().flat_map(|one| {
            let place = |at: usize| text(one.ordered.then(|| (at + 1).to_string()));
            one.authors.iter().enumerate().map(move |(at, author)| [one.id.clone(), author.clone(), place(at)])
        });
        let filed = papers.iter().flat_map(|one| one.categories.iter().map(|id| [one.id.clone(), id.clone()]));
        let files = [
            ("article.csv", table(["article_id", "title", "doi", "type", "year", "n_cites", "journal_issn"], articles)),
            ("authorship.csv", table(["article_id", "author_id", "position"], authorships)),
            ("article_category.csv", table(["article_id", "category_id"], filed)),
        ];
        self.folder(folder, &files);
    }

    /// Serves these papers, and whatever else is already in the folder `tables`.
    #[track_caller]
    pub fn serve_papers(&self, papers: &[Paper], flags: &[&str]) -> Server {
        self.write_papers("tables", papers);
        self.serve(&[&["tables"], flags].concat())
    }
}
