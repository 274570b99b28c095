//! Invented articles, and their maps by the plainest computation.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FAMILIES: [&str; 9] = ["Venn", "Holt", "Marsk", "Brill", "Tarn", "Quill", "Lund", "Okor", "Sund"];
const COUNTRIES: [&str; 4] = ["Norway", "Peru", "Kenya", "Fiji"];
const TOWNS: [&str; 5] = ["Balaning", "Corvik", "Dunmere", "Eskholm", "Farrow"];
const KEYWORDS: [&str; 8] = ["kelp", "urchins", "tides", "drift", "zonation", "plankton", "otters", "salinity"];
const CATEGORIES: [&str; 4] = ["Ecology", "Fisheries", "Geology", "Optics"];
const JOURNALS: [&str; 4] = ["KELP", "REEF", "DUNE", "FJORD"];
const OUTSIDE_WORKS: usize = 25;

/// An article or a work outside the collection. Lists are of places in the constants.
#[derive(Clone, Default)]
pub struct Work {
    pub number: usize,
    pub year: i32,
    pub citations: usize,
    authors: Vec<usize>,
    journal: usize,
    towns: Vec<usize>,
    keywords: Vec<usize>,
    index_terms: Vec<usize>,
    categories: Vec<usize>,
    references: Vec<usize>,
}

/// Those outside the collection come first.
pub struct Library(Vec<Work>);

pub type Links = BTreeMap<(String, String), (f64, BTreeSet<String>)>;

impl Work {
    pub fn doi(&self) -> String {
        format!("10.5555/w{}", self.number)
    }

    /// A third of those outside have no DOI.
    fn has_doi(&self) -> bool {
        self.number >= OUTSIDE_WORKS || !self.number.is_multiple_of(3)
    }

    fn cited_as(&self) -> String {
        let (family, journal) = (FAMILIES[self.authors[0]], JOURNALS[self.journal]);
        format!("{family} O, {}, {journal}, V{}, P{}", self.year, 1 + self.number, 100 + self.number)
    }
}

impl Library {
    pub fn random(seed: u64, articles: usize) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let work = |number| {
            let mut some = |least: usize, most: usize, among: usize| {
                let count = random.random_range(least..=most).min(among);
                rand::seq::index::sample(&mut random, among, count).into_vec()
            };
            Work {
                number,
                year: 2000 + some(1, 1, 20)[0] as i32,
                citations: some(1, 1, 6)[0],
                authors: some(1, 4, FAMILIES.len()),
                journal: some(1, 1, JOURNALS.len())[0],
                towns: some(0, 3, TOWNS.len()),
                keywords: some(0, 4, KEYWORDS.len()),
                index_terms: some(0, 3, KEYWORDS.len()),
                categories: some(1, 2, CATEGORIES.len()),
                references: some(0, 6, number),
            }
        };
        Self((0..OUTSIDE_WORKS + articles).map(work).collect())
    }

    pub fn articles(&self) -> &[Work] {
        &self.0[OUTSIDE_WORKS..]
    }

    pub fn record(&self, work: &Work) -> String {
        let joined = |places: &[usize], joint: &str, text: &dyn Fn(usize) -> String| {
            places.iter().map(|&place| text(place)).collect::<Vec<_>>().join(joint)
        };
        let name = |one: usize| format!("{}, O", FAMILIES[one]);
        let address = |town: usize| format!("Univ {0}, {0}, {1}.", TOWNS[town], COUNTRIES[town % COUNTRIES.len()]);
        let keyword = |one: usize| {
            if work.number.is_multiple_of(2) { KEYWORDS[one].to_uppercase() } else { KEYWORDS[one].into() }
        };
        let reference = |cited: usize| {
            let cited = &self.0[cited];
            cited.cited_as() + &if cited.has_doi() { format!(", DOI {}", cited.doi()) } else { String::new() }
        };
        let fields = [
            ("AU", joined(&work.authors, "\n   ", &name)),
            ("RI", joined(&work.authors, "; ", &|one| format!("{}/A-{}-2010", name(one), 1000 + one))),
            ("TI", format!("Survey {}", work.number)),
            ("SO", JOURNALS[work.journal].to_owned()),
            ("DT", "Article".to_owned()),
            ("DE", joined(&work.keywords, "; ", &keyword)),
            ("ID", joined(&work.index_terms, "; ", &keyword)),
            ("C1", joined(&work.towns, "\n   ", &address)),
            ("CR", joined(&work.references, "\n   ", &reference)),
            ("TC", work.citations.to_string()),
            ("PY", work.year.to_string()),
            ("DI", work.doi()),
            ("WC", joined(&work.categories, "; ", &|one| CATEGORIES[one].to_owned())),
        ];
        let lines = fields.iter().filter(|(_, value)| !value.is_empty()).map(|(tag, value)| format!("{tag} {value}"));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The units on an article, by the names that `name_of` gives nodes.
    pub fn units(&self, kind: &str, unit: &str, work: &Work) -> BTreeSet<String> {
        let named = |places: &[usize], names: &[&str]| {
            places.iter().map(|&at| names[at % names.len()].to_lowercase()).collect()
        };
        let cited = work.references.iter().map(|&cited| &self.0[cited]);
        match (kind, unit) {
            ("cocitation", "references") => {
                cited.map(|one| if one.has_doi() { one.doi() } else { one.cited_as().to_lowercase() }).collect()
            }
            ("cocitation", "authors") => cited.map(|one| FAMILIES[one.authors[0]].to_lowercase()).collect(),
            ("cocitation", _) => cited.map(|one| JOURNALS[one.journal].to_lowercase()).collect(),
            (_, "articles") => [work.doi()].into(),
            (_, "authors") => named(&work.authors, &FAMILIES),
            (_, "organizations") => named(&work.towns, &TOWNS),
            (_, "countries") => named(&work.towns, &COUNTRIES),
            (_, "keywords") => named(&work.keywords, &KEYWORDS),
            (_, "index_terms") => named(&work.index_terms, &KEYWORDS),
            (_, "categories") => named(&work.categories, &CATEGORIES),
            _ => named(&[work.journal], &JOURNALS),
        }
    }

    /// Each link's weight and the DOIs of its articles. Without a direction, it is there both ways.
    pub fn links(&self, kind: &str, unit: &str, scope: &[&Work], is_fractional: bool) -> Links {
        let mut links = Links::new();
        let mut link = |sources: &[&Work], targets: &[&Work], among: usize| {
            let units =
                |works: &[&Work]| works.iter().flat_map(|work| self.units(kind, unit, work)).collect::<BTreeSet<_>>();
            for a in units(sources) {
                for b in units(targets).into_iter().filter(|b| *b != a) {
                    let has_either =
                        |work: &&&Work| !self.units(kind, unit, work).is_disjoint(&[a.clone(), b.clone()].into());
                    let (weight, articles) = links.entry((a.clone(), b.clone())).or_default();
                    *weight += if is_fractional { 1.0 / among.max(1) as f64 } else { 1.0 };
                    articles.extend(sources.iter().chain(targets).filter(has_either).map(|work| work.doi()));
                }
            }
        };
        let count = |work: &Work| self.units(kind, unit, work).len();
        for work in &self.0 {
            let is_in_scope = scope.iter().any(|one| one.number == work.number);
            let citers: Vec<&Work> =
                scope.iter().copied().filter(|one| one.references.contains(&work.number)).collect();
            match kind {
                "coupling" => link(&citers, &citers, citers.len().saturating_sub(1)),
                _ if !is_in_scope => {}
                "citation" => citers.iter().for_each(|citing| link(&[citing], &[work], count(citing) * count(work))),
                _ => link(&[work], &[work], count(work).saturating_sub(1)),
            }
        }
        links
    }
}

pub fn name_of(node: &serde_json::Value) -> String {
    let label = node["doi"].as_str().unwrap_or(node["label"].as_str().unwrap()).to_lowercase();
    match node["type"].as_str().unwrap() {
        "author" | "cited_author" | "organization" => {
            label.split(' ').max_by_key(|word| word.len()).unwrap().to_owned()
        }
        _ => label,
    }
}
