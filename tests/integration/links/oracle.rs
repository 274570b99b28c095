//! Every figure from links, worked out plainly from the articles and a list of pairs.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::ids;
use crate::api::oracle::{c_score, indicators};
use crate::support::{Lotka, Paper, Server, escaped, paper};

/// By the DOIs of the citing and the cited work, each with the citing work's year if the link gives it.
pub type Pairs = BTreeMap<(String, String), Option<i64>>;

pub struct Oracle {
    articles: Vec<Value>,
    /// For each article, the works that cite it: an article's place or none, and a year.
    citers: Vec<Vec<(Option<usize>, Option<i64>)>>,
}

fn h_index(mut counts: Vec<i64>) -> i64 {
    counts.sort_unstable_by_key(|count| -count);
    (1..).zip(counts).filter(|(place, count)| count >= place).count() as i64
}

impl Oracle {
    pub fn new(server: &Server, pairs: &Pairs) -> Self {
        let articles = server.rows("/v1/articles?sort=id&limit=1000");
        let mut places = BTreeMap::new();
        for (place, article) in articles.iter().enumerate().filter(|(_, article)| article["doi"].is_string()) {
            places.entry(article["doi"].as_str().unwrap().to_owned()).or_insert(place);
        }
        let mut citers = vec![Vec::new(); articles.len()];
        for ((citing, cited), year) in pairs.iter().filter(|((citing, cited), _)| citing != cited) {
            let citing = places.get(citing).copied();
            if let Some(&cited) = places.get(cited) {
                citers[cited].push((citing, citing.and_then(|place| articles[place]["year"].as_i64()).or(*year)));
            }
        }
        Self { articles, citers }
    }

    fn byline(&self, article: usize) -> Vec<&str> {
        ids(&self.articles[article]["authors"])
    }

    fn authors(&self) -> BTreeMap<&str, Vec<usize>> {
        let mut authors: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for article in 0..self.articles.len() {
            self.byline(article).into_iter().for_each(|author| authors.entry(author).or_default().push(article));
        }
        authors
    }

    /// The year of each link that counts.
    fn counted(&self, article: usize, author: &str, rule: &str) -> Vec<Option<i64>> {
        let counts = |citer: Option<usize>| {
            let theirs = citer.map(|citer| self.byline(citer)).unwrap_or_default();
            match rule {
                "exclude_own" => !theirs.contains(&author),
                "exclude_any" => self.byline(article).iter().all(|one| !theirs.contains(one)),
                _ => true,
            }
        };
        self.citers[article].iter().filter(|citer| counts(citer.0)).map(|citer| citer.1).collect()
    }

    /// With no rule, it is the article's `citations`.
    fn citations(&self, article: usize, author: &str, rule: &str) -> i64 {
        let reported =
            self.articles[article]["citation_counts"].as_object().unwrap().values().filter_map(Value::as_i64);
        reported.max().filter(|_| rule.is_empty()).unwrap_or_else(|| self.counted(article, author, rule).len() as i64)
    }

    fn indicators(&self, author: &str, articles: &[usize], rule: &str) -> [f64; 6] {
        let counted = |&article: &usize| Paper {
            ordered: self.articles[article]["byline_ordered"] == true,
            ..paper("", &self.byline(article).join(" ")).cited(self.citations(article, author, rule))
        };
        indicators(author, &articles.iter().map(counted).collect::<Vec<_>>().iter().collect::<Vec<_>>())
    }

    /// The citing and the cited article's ids, of each link within the collection.
    pub fn edges(&self) -> BTreeSet<String> {
        let edges = self
            .citers
            .iter()
            .enumerate()
            .flat_map(|(cited, citers)| citers.iter().filter_map(move |citer| Some((citer.0?, cited))));
        edges
            .map(|(citing, cited)| json!([self.articles[citing]["id"], self.articles[cited]["id"]]).to_string())
            .collect()
    }

    /// Lists and histories are checked for every so many.
    #[track_caller]
    pub fn check(&self, server: &Server, step: usize, context: &str) {
        let links: usize = self.citers.iter().map(Vec::len).sum();
        assert_eq!(server.get("/v1/stats/overview")["citation_links"], links, "{context}");
        for (place, article) in self.articles.iter().enumerate() {
            assert_eq!(article["citations"], self.citations(place, "", ""), "{context}: {article}");
        }
        for (article, citers) in self.articles.iter().zip(&self.citers).step_by(step) {
            let list = &server.get(&format!("/v1/citations/{}?limit=1", article["id"].as_str().unwrap()))["cited_by"];
            let outside = citers.iter().filter(|citer| citer.0.is_none()).count();
            assert_eq!(
                json!([list["count"], list["unmatched_count"]]),
                json!([citers.len(), outside]),
                "{context}: {article}"
            );
        }
        for rule in ["", "all", "exclude_own", "exclude_any"] {
            let query = if rule.is_empty() { String::new() } else { format!("self_citations={rule}&") };
            self.check_ranking(server, rule, &query, context);
            for (author, articles) in self.authors().into_iter().step_by(step) {
                self.check_history(server, (author, &articles), rule, &query);
            }
        }
    }

    #[track_caller]
    fn check_ranking(&self, server: &Server, rule: &str, query: &str, context: &str) {
        let expected: BTreeMap<_, _> = self
            .authors()
            .into_iter()
            .map(|(author, articles)| (author, self.indicators(author, &articles, rule)))
            .collect();
        let peaks: [f64; 6] = std::array::from_fn(|at| expected.values().map(|x| x[at]).fold(0.0, f64::max));
        let rows = server.rows(&format!("/v1/top-authors?{query}percent=100&by=c_score&limit=1000"));
        assert_eq!(rows.len(), expected.len(), "{context}");
        for row in &rows {
            let x = &expected[row["id"].as_str().unwrap()];
            assert_eq!(
                json!([row["citations"], row["h_index"]]),
                json!([x[0] as i64, x[1] as i64]),
                "{context}, {rule}: {row}"
            );
            assert!(
                (row["c_score"].as_f64().unwrap() - c_score(x, &peaks)).abs() < 1e-9,
                "{context}, {rule}: {x:?} {row}"
            );
            let better = rows.iter().filter(|other| other["c_score"].as_f64() > row["c_score"].as_f64()).count();
            assert_eq!([&row["rank"], &row["ranks"]["c_score"]], [1 + better; 2], "{context}, {rule}: {row}");
        }
    }

    #[track_caller]
    fn check_history(&self, server: &Server, (author, articles): (&str, &[usize]), rule: &str, query: &str) {
        let links: Vec<_> = articles.iter().map(|&article| self.counted(article, author, rule)).collect();
        let history = server.get(&format!("/v1/authors/{}/h-index-history?{query}limit=1000", escaped(author)));
        let dated = links.iter().flatten().flatten().count();
        assert_eq!(history["meta"]["dated_links"], dated, "{author}, {rule}");
        assert_eq!(history["meta"]["undated_links"], links.iter().flatten().count() - dated, "{author}, {rule}");
        let years = history["results"].as_array().unwrap();
        assert_eq!(years.last().map_or(json!(0), |last| last["citations"].clone()), dated, "{author}, {rule}");
        for row in years {
            let so_far = |years: &Vec<Option<i64>>| {
                years.iter().flatten().filter(|&&year| Some(year) <= row["year"].as_i64()).count() as i64
            };
            assert_eq!(row["h_index"], h_index(links.iter().map(so_far).collect()), "{author}, {rule}: {row}");
        }
    }
}

#[test]
fn figures_of_a_generated_corpus_agree_with_a_plain_computation() {
    let lotka = Lotka::new();
    lotka.must(&["generate", "--articles", "400", "--seed", "5", "--out", "corpus"]);
    let rows = csv::Reader::from_path(lotka.path("corpus/citations.csv")).unwrap().into_records().map(Result::unwrap);
    let pairs: Pairs = rows.map(|row| ((row[0].to_owned(), row[1].to_owned()), row[2].parse().ok())).collect();
    assert_eq!(pairs.len(), 2000);
    let server = lotka.serve(&["corpus", "--timeout", "1m"]);
    Oracle::new(&server, &pairs).check(&server, 9, "generated");
}
