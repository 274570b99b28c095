use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::sync::LazyLock;

use csv::StringRecord;
use sha2::{Digest, Sha256};

use super::output::Written;
use super::{LINKS_FILE, MARKER_FILE, Size, write_tables};

const DEMO_ARTICLES: u64 = 20_000;

static DEMO: LazyLock<Corpus> = LazyLock::new(|| Corpus::generate(DEMO_ARTICLES, 1));

struct Corpus {
    written: Written,
    progress: Vec<u64>,
    articles: Vec<StringRecord>,
    authorships: Vec<StringRecord>,
    authors: Vec<StringRecord>,
    article_categories: Vec<StringRecord>,
    categories: Vec<StringRecord>,
    journals: Vec<StringRecord>,
}

impl Corpus {
    fn generate(articles: u64, seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut progress = Vec::new();
        let written =
            write_tables(folder.path(), Size { articles, links: 0 }, seed, |done| progress.push(done)).unwrap();
        let rows = |table: &str| {
            let reader = csv::Reader::from_path(folder.path().join(format!("{table}.csv"))).unwrap();
            reader.into_records().map(Result::unwrap).collect()
        };
        Self {
            written,
            progress,
            articles: rows("article"),
            authorships: rows("authorship"),
            authors: rows("author"),
            article_categories: rows("article_category"),
            categories: rows("category"),
            journals: rows("journal"),
        }
    }

    /// Each article's row with its authors' ids.
    fn bylines(&self) -> impl Iterator<Item = (&StringRecord, Vec<&str>)> {
        self.articles.iter().zip(self.authorships.chunk_by(|a, b| a[0] == b[0])).map(|(article, authorships)| {
            assert_eq!(article[0], authorships[0][0]);
            (article, authorships.iter().map(|row| &row[1]).collect())
        })
    }
}

fn number(cell: &str) -> f64 {
    cell.parse().unwrap()
}

fn distinct(rows: &[StringRecord], column: usize) -> HashSet<&str> {
    rows.iter().map(|row| &row[column]).filter(|cell| !cell.is_empty()).collect()
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

fn files(articles: u64, seed: u64) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    write_tables(folder.path(), Size::with_default_links(articles), seed, |_| ()).unwrap();
    let entries = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())).collect()
}

#[test]
fn a_seed_fixes_every_byte() {
    let corpus = files(200, 7);
    assert_eq!(corpus, files(200, 7));
    assert_ne!(corpus["article.csv"], files(200, 8)["article.csv"]);
    assert_eq!(corpus.len(), 8, "six tables, the links and the marker, and no draft left behind");
    assert_eq!(corpus[LINKS_FILE].lines().count(), 1 + 5 * 200);
    assert!(corpus[MARKER_FILE].contains("--articles 200 --seed 7"));
}

#[test]
fn a_seed_gives_the_files_that_were_released() {
    let digests = files(3_000, 7).into_iter().map(|(name, text)| {
        format!("{name} {:016x}", u64::from_be_bytes(Sha256::digest(text)[..8].try_into().unwrap()))
    });
    let released = [
        "SYNTHETIC.txt f7dc2af74aecbdb9",
        "article.csv a833455a72dc7c94",
        "article_category.csv 64fff83e7b0978d6",
        "author.csv 87d88e6d774569b2",
        "authorship.csv e0f1aad571a0bc7e",
        "category.csv f11bc30d041a8b00",
        "citations.csv f29ddc36d5b69ca5",
        "journal.csv d07b2a5848f81f7e",
    ];
    assert_eq!(digests.collect::<Vec<_>>(), released);
}

#[test]
fn an_empty_corpus_is_refused() {
    assert!(write_tables(tempfile::tempdir().unwrap().path(), Size::with_default_links(0), 1, |_| ()).is_err());
}

#[test]
fn every_size_gives_exact_and_consistent_tables() {
    for articles in [1, 2, 3, 9, 150] {
        assert_consistent(&Corpus::generate(articles, articles), articles);
    }
    assert_consistent(&DEMO, DEMO_ARTICLES);
    assert!(DEMO.progress.len() >= 5 && DEMO.progress.is_sorted());
}

fn assert_consistent(corpus: &Corpus, articles: u64) {
    let count = |rows: &[StringRecord]| rows.len() as u64;
    let counted = Written {
        articles: count(&corpus.articles),
        authors: count(&corpus.authors),
        authorships: count(&corpus.authorships),
        journals: count(&corpus.journals),
        categories: count(&corpus.categories),
        links: 0,
    };
    assert_eq!((corpus.written, counted.articles, corpus.progress.last()), (counted, articles, Some(&articles)));

    for (table, key, referring_table, reference) in [
        (&corpus.articles, 0, &corpus.article_categories, 0),
        (&corpus.authors, 0, &corpus.authorships, 1),
        (&corpus.journals, 0, &corpus.articles, 4),
        (&corpus.categories, 0, &corpus.article_categories, 1),
    ] {
        let keys = distinct(table, key);
        assert_eq!(keys.len(), table.len());
        assert!(keys == distinct(referring_table, reference));
    }
    assert_eq!(corpus.bylines().count(), corpus.articles.len());
    for (article, byline) in corpus.bylines() {
        assert_eq!(number(&article[3]), byline.iter().collect::<BTreeSet<_>>().len() as f64);
        assert_eq!(number(&article[3]), byline.len() as f64);
    }
    for byline in corpus.authorships.chunk_by(|a, b| a[0] == b[0]) {
        assert!(byline.iter().zip(1..).all(|(row, position)| row[2].parse() == Ok(position)));
    }
}

#[test]
fn stored_figures_match_a_plain_recomputation() {
    let corpus = Corpus::generate(3_000, 5);
    let bylines: Vec<_> = corpus.bylines().collect();
    assert!(bylines.iter().any(|(_, byline)| byline.len() > 100));
    let mut works: HashMap<&str, Vec<_>> = HashMap::new();
    for work in &bylines {
        work.1.iter().for_each(|author| works.entry(author).or_default().push(work));
    }
    for author in &corpus.authors {
        let works = &works[&author[0]];
        let citations = sorted(works.iter().map(|(article, _)| number(&article[6])));
        let others = sorted(works.iter().map(|(_, byline)| byline.len() as f64 - 1.0));
        let linked = works.iter().filter(|(_, byline)| byline.len() <= 100).flat_map(|(_, byline)| byline);
        let coauthors: BTreeSet<_> = linked.filter(|&&other| other != &author[0]).collect();
        let (count, total) = (works.len(), citations.iter().sum::<f64>());
        let h_index = (1..=count).filter(|&h| citations[count - h] >= h as f64).count();
        let median = (others[(count - 1) / 2] + others[count / 2]) / 2.0;
        let expected = [count as f64, total, total / count as f64, median, coauthors.len() as f64, h_index as f64];
        assert_eq!(author.iter().skip(5).take(6).map(number).collect::<Vec<_>>(), expected, "{author:?}");
    }
    for (figure, rank) in [(5, 11), (6, 12), (7, 13), (10, 14)] {
        let values = sorted(corpus.authors.iter().map(|author| number(&author[figure])));
        for author in &corpus.authors {
            let own = number(&author[figure]);
            let better = values.len() - values.partition_point(|&value| value <= own);
            assert_eq!(author[rank].parse(), Ok(better + 1), "{author:?}");
        }
    }
}

#[test]
fn productivity_follows_lotkas_law() {
    let publications: Vec<f64> = DEMO.authors.iter().map(|author| number(&author[5])).collect();
    let share_with =
        |n: f64| publications.iter().filter(|&&count| count == n).count() as f64 / publications.len() as f64;
    assert!((0.65..0.75).contains(&share_with(1.0)), "{}", share_with(1.0));
    let slope = (share_with(10.0) / share_with(1.0)).log10();
    assert!((-2.5..-1.9).contains(&slope), "{slope}");
    assert!((100.0..200.0).contains(&publications.iter().copied().fold(0.0, f64::max)));
}

#[test]
fn citations_are_skewed_and_favour_the_old_while_output_grows() {
    let citations_in = |years: std::ops::Range<f64>| {
        sorted(DEMO.articles.iter().filter(|row| years.contains(&number(&row[7]))).map(|row| number(&row[6])))
    };
    let (early, late) = (citations_in(1995.0..2010.0), citations_in(2010.0..2025.0));
    assert_eq!(early.len() + late.len(), DEMO.articles.len());
    assert!(late.len() > 2 * early.len());
    let median = |values: &[f64]| values[values.len() / 2];
    assert!(median(&early) > 2.0 * median(&late));
    assert!(late[0] == 0.0 && late[late.len() - 1] > 50.0 * median(&late));
}

#[test]
fn a_few_bylines_are_huge() {
    let huge = DEMO.articles.iter().filter(|article| number(&article[3]) > 100.0).count();
    assert!((2..20).contains(&huge), "{huge}");
    assert!((3.2..3.8).contains(&(DEMO.written.authorships as f64 / DEMO_ARTICLES as f64)));
}

#[test]
fn journals_have_valid_issns_and_distinct_titles() {
    assert_eq!(distinct(&DEMO.journals, 1).len(), DEMO.journals.len());
    for journal in &DEMO.journals {
        let digits = journal[0].chars().filter(|&c| c != '-').map(|c| c.to_digit(10).unwrap_or(10));
        let weighted_sum: u32 = digits.zip((1..=8).rev()).map(|(digit, weight)| digit * weight).sum();
        assert_eq!((journal[0].len(), weighted_sum % 11), (9, 0), "{journal:?}");
    }
}

#[test]
fn author_ids_are_the_ascii_surname_and_initial() {
    for author in &DEMO.authors {
        let stem = author[0].split('-').next().unwrap();
        assert_eq!(stem, deunicode::deunicode(&author[1]) + &author[2][..1]);
    }
    assert!(DEMO.authors.iter().any(|author| author[0].ends_with("-2")));
    assert!(DEMO.authors.iter().any(|author| !author[1].is_ascii()));
}

#[test]
fn the_documented_examples_exist() {
    for corpus in [&DEMO, &Corpus::generate(1, 2), &Corpus::generate(50, 3)] {
        let (article, byline) = corpus.bylines().next().unwrap();
        assert_eq!([&article[0], &article[2], &article[4]], ["syn.1", "10.5555/syn.1", "1234-5679"]);
        assert_eq!(byline, ["VennO", "OkoroT"]);
        assert_eq!(corpus.article_categories[0], vec!["syn.1", "cs.DS"]);
        assert!(corpus.journals.iter().any(|row| [&row[0], &row[1]] == ["1234-5679", "Tides & Reefs"]));
    }
    let venn = DEMO.authors.iter().find(|author| &author[0] == "VennO").unwrap();
    assert_eq!([&venn[2], &venn[1]], ["Orla", "Venn"]);
    assert!(number(&venn[11]) <= 3.0 && (60.0..=150.0).contains(&number(&venn[9])), "{venn:?}");
    let shared = DEMO.bylines().filter(|(_, byline)| byline.contains(&"VennO") && byline.contains(&"OkoroT"));
    assert!(shared.count() >= 5);
}
