use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use csv::StringRecord;

use crate::generate::{LINKS_FILE, MARKER_FILE, Size, write_tables};

/// The default number of links for each article, and the benchmark's.
static SPARSE_AND_DENSE: LazyLock<[Network; 2]> =
    LazyLock::new(|| [Network::generate(4_000, 20_000), Network::generate(4_000, 80_000)]);

struct Article {
    year: u16,
    citations: usize,
    byline: Vec<String>,
}

struct Network {
    /// By DOI.
    articles: HashMap<String, Article>,
    links: Vec<StringRecord>,
}

impl Network {
    fn generate(articles: u64, links: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let written = write_tables(folder.path(), Size { articles, links }, 3, |_| ()).unwrap();
        let rows = |file: &str| -> Vec<StringRecord> {
            csv::Reader::from_path(folder.path().join(file)).unwrap().into_records().map(Result::unwrap).collect()
        };
        let (articles, authorships) = (rows("article.csv"), rows("authorship.csv"));
        let with_doi =
            articles.iter().zip(authorships.chunk_by(|a, b| a[0] == b[0])).filter(|(row, _)| !row[2].is_empty());
        let articles = with_doi.map(|(row, byline)| {
            let byline = byline.iter().map(|row| row[1].to_owned()).collect();
            (row[2].to_owned(), Article { year: row[7].parse().unwrap(), citations: row[6].parse().unwrap(), byline })
        });
        let network = Self { articles: articles.collect(), links: rows(LINKS_FILE) };
        assert_eq!((written.links, network.links.len() as u64), (links, links));
        network
    }

    fn degrees(&self, column: usize) -> HashMap<&str, usize> {
        let mut degrees = HashMap::new();
        self.links.iter().for_each(|link| *degrees.entry(&link[column]).or_default() += 1);
        degrees
    }

    fn share(&self, is_counted: impl Fn(Option<&Article>, Option<&Article>) -> bool) -> f64 {
        let counted =
            self.links.iter().filter(|link| is_counted(self.articles.get(&link[0]), self.articles.get(&link[1])));
        counted.count() as f64 / self.links.len() as f64
    }

    fn assert_sound(&self) {
        let pairs: HashSet<_> = self.links.iter().map(|link| (&link[0], &link[1])).collect();
        assert_eq!(pairs.len(), self.links.len(), "a link is repeated");
        let groups = self.links.chunk_by(|a, b| a[0] == b[0] && a[2] == b[2]);
        assert_eq!(groups.count(), self.degrees(0).len(), "a citing work is scattered, or has two years");
        for link in &self.links {
            let (citing, cited) = (self.articles.get(&link[0]), self.articles.get(&link[1]));
            let year: u16 = link[2].parse().unwrap();
            assert_ne!(link[0], link[1]);
            assert!(citing.map_or(link[0].starts_with("10.5555/citing."), |citing| citing.year == year), "{link:?}");
            assert!(cited.map_or(link[1].starts_with("10.5555/cited."), |cited| cited.year <= year), "{link:?}");
        }
        for (doi, degree) in self.degrees(1) {
            assert!(self.articles.get(doi).is_none_or(|article| degree <= article.citations), "{doi}");
        }
    }
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

#[test]
fn any_number_of_links_is_exact_distinct_grouped_and_possible() {
    for articles in [1, 2, 9, 150] {
        for links in [1, 2, 11, 750, 9_000] {
            Network::generate(articles, links).assert_sound();
        }
    }
    for network in &*SPARSE_AND_DENSE {
        assert!(network.articles.len() < 4_000, "some articles have no DOI");
        network.assert_sound();
    }
}

#[test]
fn in_degree_follows_the_citation_count() {
    for network in &*SPARSE_AND_DENSE {
        let degrees = network.degrees(1);
        let citations: usize = network.articles.values().map(|article| article.citations).sum();
        let rate = 0.9 * network.links.len() as f64 / citations as f64;
        for (doi, article) in &network.articles {
            let (degree, expected) = (degrees.get(&**doi).map_or(0.0, |&n| n as f64), rate * article.citations as f64);
            assert!((degree - expected).abs() <= 1.0 + 0.1 * expected, "{doi}: {degree} for {expected}");
        }
    }
}

#[test]
fn about_a_tenth_are_self_citations_and_not_only_by_first_authors() {
    for network in &*SPARSE_AND_DENSE {
        let share_by_authors_up_to = |places: usize| {
            network.share(|citing, cited| {
                citing.zip(cited).is_some_and(|(citing, cited)| {
                    cited.byline.iter().take(places).any(|author| citing.byline.contains(author))
                })
            })
        };
        let (any, first) = (share_by_authors_up_to(usize::MAX), share_by_authors_up_to(1));
        assert!((0.08..0.12).contains(&any), "{any}");
        assert!((0.1 * any..0.8 * any).contains(&first), "{first} of {any}");
    }
}

#[test]
fn about_a_tenth_come_from_outside_and_a_tenth_lead_there_through_reused_dois() {
    for network in &*SPARSE_AND_DENSE {
        let shares = [network.share(|citing, _| citing.is_none()), network.share(|_, cited| cited.is_none())];
        for (column, share) in shares.into_iter().enumerate() {
            assert!((0.09..0.11).contains(&share), "{share}");
            let outside = network.degrees(column).keys().filter(|&&doi| !network.articles.contains_key(doi)).count();
            assert!((2.0..40.0).contains(&(share * network.links.len() as f64 / outside as f64)), "{outside}");
        }
    }
}

#[test]
fn links_leave_the_tables_as_they_are_and_none_leave_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let tables_with = |links| {
        write_tables(folder.path(), Size { articles: 200, links }, 7, |_| ()).unwrap();
        ["article", "article_category", "author", "authorship", "category", "journal"]
            .map(|table| read(folder.path(), &format!("{table}.csv")))
    };
    let tables = tables_with(900);
    assert!(read(folder.path(), LINKS_FILE).starts_with("citing,cited,creation\n10.5555/"));
    assert!(read(folder.path(), MARKER_FILE).contains("--links 900"));
    assert_eq!(tables, tables_with(0));
    assert!(!folder.path().join(LINKS_FILE).exists(), "the earlier corpus's links are gone");
}
