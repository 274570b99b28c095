//! Invented articles with every fact that a scope can ask about, written out as Web of Science and OpenAlex export them.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Lotka, Paper, Server};

/// The id, and then the name.
pub type Named = (&'static str, &'static str);

pub const COUNTRIES: [Named; 5] =
    [("NO", "Norway"), ("PE", "Peru"), ("KE", "Kenya"), ("DE", "Germany"), ("NZ", "New Zealand")];
const LANGUAGES: [Named; 3] = [("en", "English"), ("de", "German"), ("fr", "French")];
const WOS_CATEGORIES: [Named; 4] =
    [("wos.ecology", "Ecology"), ("wos.fisheries", "Fisheries"), ("wos.geology", "Geology"), ("wos.optics", "Optics")];
const SUBFIELDS: [Named; 2] = [("openalex.1104", "Aquatic Science"), ("openalex.1910", "Oceanography")];
/// The genre, Crossref's type, Web of Science's and OpenAlex's.
const GENRES: [[&str; 4]; 6] = [
    ["article", "journal-article", "Article", "article"],
    ["article", "journal-article", "Article", "article"],
    ["review", "journal-article", "Review", "review"],
    ["editorial", "journal-article", "Editorial Material", "editorial"],
    ["chapter", "book-chapter", "Book Chapter", "book-chapter"],
    ["conference-paper", "proceedings-article", "Proceedings Paper", "conference-paper"],
];
const WORDS: [&str; 12] =
    ["Kelp", "kelp", "forests", "reef", "reefs", "of", "the", "cold", "water", "Écologie", "sea-ice", "3D"];
#[rustfmt::skip]
const TERMS: [&str; 12] = [
    "Kelp Forests", "kelp forests", "KELP FORESTS", "Écologie", "écologie", "tides", "Tides", "cold", "water mass",
    "urchins", "Drift", "Zonation",
];
const FAMILIES: [&str; 8] = ["Venn", "Holt", "Marsk", "Brill", "Tarn", "Quill", "Lund", "Okor"];
const ENDINGS: [&str; 5] = ["", "by", "son", "er", "wick"];

#[derive(Clone)]
pub struct Work {
    pub paper: Paper,
    pub genre: &'static str,
    pub language: Option<Named>,
    pub retracted: bool,
    pub open_access: Option<bool>,
    pub summary: String,
    pub keywords: Vec<&'static str>,
    pub index_terms: Vec<&'static str>,
    pub categories: Vec<Named>,
    /// In the order of the byline.
    pub authors: Vec<Person>,
    /// Of addresses that the source gives to nobody. Its authors then have none.
    pub unassigned: Vec<Named>,
    number: usize,
}

#[derive(Clone)]
pub struct Person {
    pub countries: Vec<Named>,
    number: usize,
}

impl Person {
    fn family(&self) -> String {
        [FAMILIES[self.number % FAMILIES.len()], ENDINGS[self.number / FAMILIES.len()]].concat()
    }

    /// It makes them one person in both sources, whichever of their articles are loaded.
    fn orcid(&self) -> String {
        let digits = format!("{:015}", self.number + 1);
        let total = digits.chars().fold(0, |total, digit| (total + digit.to_digit(10).unwrap()) * 2);
        let check = char::from_digit((12 - total % 11) % 11, 10).unwrap_or('X');
        format!("0000-0000-0000-{}{check}", &digits[12..])
    }
}

fn up_to<T: Clone>(most: usize, among: &[T], random: &mut ChaCha8Rng) -> Vec<T> {
    let count = random.random_range(0..=most);
    among.choose_multiple(random, count).cloned().collect()
}

fn sentence(length: usize, random: &mut ChaCha8Rng) -> String {
    (0..length).map(|_| *WORDS.choose(random).unwrap()).collect::<Vec<_>>().join(" ")
}

/// Few values of everything, so that ties abound, and any fact may be missing.
pub fn random_works(seed: u64, count: usize) -> Vec<Work> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let people: Vec<usize> = (0..FAMILIES.len() * ENDINGS.len()).collect();
    let invent = |number: usize| {
        // Only Web of Science has authors' keywords, several categories or nobody's addresses; only OpenAlex says "closed".
        let is_wos = random.random_bool(0.6);
        let unassigned = if is_wos && random.random_bool(0.25) { up_to(3, &COUNTRIES, random) } else { Vec::new() };
        let pool = &people[..random.random_range(4..=people.len())];
        let mut authors = Vec::new();
        for number in up_to(4, pool, random) {
            let near = &COUNTRIES[..random.random_range(2..=COUNTRIES.len())];
            authors.push(Person { number, countries: up_to(if unassigned.is_empty() { 2 } else { 0 }, near, random) });
        }
        let categories = if is_wos { up_to(3, &WOS_CATEGORIES, random) } else { up_to(1, &SUBFIELDS, random) };
        let [genre, kind, ..] = *GENRES.choose(random).unwrap();
        let paper = Paper {
            id: if is_wos { format!("wos:{number:015}") } else { format!("openalex:W{number}") },
            title: format!("{} n{number}", sentence(3, random)),
            doi: format!("10.5555/{number}"),
            kind: kind.to_owned(),
            year: random.random_bool(0.9).then(|| random.random_range(2015..=2020)),
            citations: *[0, 0, 1, 2, 3, 5, 10, 12, 40].choose(random).unwrap(),
            journal: random.random_bool(0.8).then(|| format!("j{}", random.random_range(0..5))),
            categories: categories.iter().map(|(id, _)| id.to_string()).collect(),
            authors: authors.iter().map(|person| format!("{}O", person.family())).collect(),
            ordered: true,
        };
        Work {
            language: random.random_bool(0.8).then(|| *LANGUAGES.choose(random).unwrap()),
            retracted: random.random_bool(0.15),
            open_access: *[None, Some(true), (!is_wos).then_some(false)].choose(random).unwrap(),
            summary: sentence(*[0, 4].choose(random).unwrap(), random),
            keywords: up_to(if is_wos { 3 } else { 0 }, &TERMS, random),
            index_terms: up_to(2, &TERMS, random),
            paper,
            genre,
            categories,
            authors,
            unassigned,
            number,
        }
    };
    (1..=count).map(invent).collect()
}

impl Work {
    pub fn countries(&self) -> impl Iterator<Item = &Named> {
        self.authors.iter().flat_map(|person| &person.countries).chain(&self.unassigned)
    }

    pub fn terms(&self) -> impl Iterator<Item = &'static str> {
        self.keywords.iter().chain(&self.index_terms).copied()
    }

    fn types(&self) -> [&'static str; 4] {
        GENRES.into_iter().find(|types| types[0] == self.genre).unwrap()
    }

    fn as_wos(&self) -> String {
        let name = |person: &Person| format!("{}, Orla", person.family());
        let address = |(_, country): &Named| format!("Harbour Inst, Old Town, {country}.");
        let own = self.authors.iter().flat_map(|person| {
            person.countries.iter().map(move |country| format!("[{}] {}", name(person), address(country)))
        });
        let names = self.authors.iter().map(name).collect::<Vec<_>>().join("\n   ");
        let orcids = self.authors.iter().map(|person| format!("{}/{}", name(person), person.orcid()));
        let paper = &self.paper;
        let fields = [
            ("AU", names.clone()),
            ("AF", names),
            ("TI", paper.title.clone()),
            ("SO", paper.journal.clone().unwrap_or_default()),
            ("LA", self.language.unwrap_or_default().1.to_owned()),
            ("DT", [self.types()[2], if self.retracted { "; Retracted Publication" } else { "" }].concat()),
            ("DE", self.keywords.join("; ")),
            ("ID", self.index_terms.join("; ")),
            ("AB", self.summary.clone()),
            ("C1", own.chain(self.unassigned.iter().map(address)).collect::<Vec<_>>().join("\n   ")),
            ("OI", orcids.collect::<Vec<_>>().join("; ")),
            ("TC", paper.citations.to_string()),
            ("PY", paper.year.map(|year| year.to_string()).unwrap_or_default()),
            ("DI", paper.doi.clone()),
            ("WC", self.categories.iter().map(|(_, name)| *name).collect::<Vec<_>>().join("; ")),
            ("OA", self.open_access.map_or("", |_| "gold").to_owned()),
            ("UT", paper.id.to_uppercase()),
        ];
        let lines = fields.iter().filter(|(_, value)| !value.is_empty()).map(|(tag, value)| format!("{tag} {value}\n"));
        format!("PT J\n{}ER\n\n", lines.collect::<String>())
    }

    fn as_openalex(&self) -> String {
        let authorship = |person: &Person| {
            let (id, name) = (format!("https://openalex.org/A{}", person.number + 1), person.family());
            json!({
                "author": {"id": id, "display_name": format!("Orla {name}"), "orcid": person.orcid()},
                "countries": person.countries.iter().map(|(code, _)| *code).collect::<Value>(),
            })
        };
        let subfield =
            |(id, name): &Named| json!({"subfield": {"id": id.strip_prefix("openalex."), "display_name": name}});
        let paper = &self.paper;
        let record = json!({
            "id": format!("https://openalex.org/W{}", self.number), "doi": paper.doi, "title": paper.title,
            "publication_year": paper.year, "cited_by_count": paper.citations, "type": self.types()[3],
            "primary_location": {"source": {"display_name": paper.journal}},
            "authorships": self.authors.iter().map(authorship).collect::<Value>(),
            "abstract": self.summary, "language": self.language.map(|(code, _)| code), "is_retracted": self.retracted,
            "open_access": {"is_oa": self.open_access}, "primary_topic": self.categories.first().map(subfield),
            "keywords": self.index_terms.iter().map(|term| json!({"display_name": term})).collect::<Value>(),
        });
        format!("{record}\n")
    }
}

impl Lotka {
    /// In place of whatever the folder held.
    pub fn write_works(&self, folder: &str, works: &[Work]) {
        let (wos, openalex): (Vec<&Work>, Vec<&Work>) = works.iter().partition(|one| one.paper.id.starts_with("wos:"));
        let tagged: String = wos.iter().map(|work| work.as_wos()).collect();
        let files = [
            ("savedrecs.txt", wos.len(), format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{tagged}EF\n")),
            ("openalex.jsonl", openalex.len(), openalex.iter().map(|work| work.as_openalex()).collect()),
        ];
        let filled: Vec<_> = files.into_iter().filter(|file| file.1 > 0).map(|(name, _, text)| (name, text)).collect();
        std::fs::remove_dir_all(self.path(folder)).ok();
        self.folder(folder, &filled);
    }

    #[track_caller]
    pub fn serve_works(&self, works: &[Work], flags: &[&str]) -> Server {
        self.write_works("works", works);
        self.serve(&[&["works", "--timeout", "2m"], flags].concat())
    }
}
