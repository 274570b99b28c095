use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use serde_json::Value;

use crate::domain::{country, identifier};
use crate::generate::{Affiliations, LINKS_FILE, REGISTRY_FILE, Size, WORKS_FILE, Written, write_tables, write_works};

const ARTICLES: u64 = 3_000;
const SEED: u64 = 7;

static WORKS: LazyLock<Vec<Value>> = LazyLock::new(|| generate(Size::with_default_links(ARTICLES), SEED).1);

fn generate(size: Size, seed: u64) -> (Written, Vec<Value>) {
    let (written, works, _) = generate_with(size, Affiliations::usual(size.articles), seed);
    (written, works)
}

/// Also gives the registry.
fn generate_with(size: Size, affiliations: Affiliations, seed: u64) -> (Written, Vec<Value>, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let written = write_works(folder.path(), size, affiliations, seed, |_| ()).unwrap();
    let [lines, registry] =
        [WORKS_FILE, REGISTRY_FILE].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    let works = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (written, works, serde_json::from_str(&registry).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Empty for a null.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn authorships() -> impl Iterator<Item = &'static Value> {
    WORKS.iter().flat_map(|work| list(&work["authorships"]))
}

fn keywords(work: &Value) -> impl Iterator<Item = &str> {
    list(&work["keywords"]).iter().map(|keyword| text(&keyword["display_name"]))
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

#[track_caller]
fn assert_share<T>(items: impl Iterator<Item = T>, range: std::ops::Range<f64>, is_counted: impl Fn(T) -> bool) {
    let counted: Vec<bool> = items.map(is_counted).collect();
    let share = counted.iter().filter(|&&is| is).count() as f64 / counted.len() as f64;
    assert!(range.contains(&share), "{share}");
}

#[test]
fn the_works_are_the_articles_authors_and_links_of_the_tables() {
    for (articles, links) in [(1, 5), (9, 0), (150, 9_000), (ARTICLES, 15_000)] {
        let folder = tempfile::tempdir().unwrap();
        let in_tables = write_tables(folder.path(), Size { articles, links }, SEED, |_| ()).unwrap();
        let rows = |file: &str| -> Vec<csv::StringRecord> {
            let reader = csv::Reader::from_path(folder.path().join(file));
            reader.into_iter().flat_map(|reader| reader.into_records()).map(Result::unwrap).collect()
        };
        let (written, works) = generate(Size { articles, links }, SEED);
        assert_eq!(Written { categories: written.categories, links: written.links, ..in_tables }, written);
        assert_eq!(works.len() as u64, articles);

        let doi = |work: &Value| text(&work["doi"]).replace("https://doi.org/", "");
        for (work, row) in works.iter().zip(rows("article.csv")) {
            let said = [
                text(&work["title"]),
                &doi(work),
                &list(&work["authorships"]).len().to_string(),
                text(&work["primary_location"]["source"]["issn_l"]),
                text(&work["type_crossref"]),
                &work["cited_by_count"].to_string(),
                &work["publication_year"].to_string(),
            ];
            assert_eq!(row.iter().skip(1).collect::<Vec<_>>(), said);
        }

        let people = works.iter().flat_map(|work| list(&work["authorships"])).map(|one| text(&one["author"]["id"]));
        let pairs = tally(people.zip(rows("authorship.csv")).map(|(id, row)| (id, row[1].to_owned())));
        assert_eq!([pairs.len(), tally(pairs.keys().map(|pair| pair.0)).len()], [written.authors as usize; 2]);

        let dois: BTreeMap<_, _> = works.iter().map(|work| (text(&work["id"]), doi(work))).collect();
        let outside =
            |id: &str| format!("10.5555/cited.{}", id["https://openalex.org/W8".len()..].trim_start_matches('0'));
        let cited = |id: &Value| dois.get(text(id)).cloned().unwrap_or_else(|| outside(text(id)));
        let stated =
            works.iter().flat_map(|work| list(&work["referenced_works"]).iter().map(|id| (doi(work), cited(id))));
        let from_articles = rows(LINKS_FILE).into_iter().filter(|row| row[0].contains("/syn."));
        let expected: Vec<_> = from_articles.map(|row| (row[0].to_owned(), row[1].to_owned())).collect();
        assert!(stated.collect::<Vec<_>>() == expected && expected.len() as u64 == written.links);
    }
}

#[test]
fn a_person_keeps_one_orcid_that_is_valid_and_nobodys() {
    let orcids = tally(authorships().map(|one| (text(&one["author"]["id"]), text(&one["author"]["orcid"]))));
    assert_eq!(orcids.len(), tally(orcids.keys().map(|pair| pair.0)).len());
    assert_share(orcids.keys(), 0.25..0.45, |(_, orcid)| !orcid.is_empty());
    for (orcid, bearers) in tally(orcids.keys().map(|pair| pair.1).filter(|orcid| !orcid.is_empty())) {
        assert!(bearers == 1 && identifier::orcid(orcid).unwrap().starts_with("0000-0000-"), "{orcid}");
    }
    assert_eq!(WORKS[0]["authorships"][0]["author"]["orcid"], "https://orcid.org/0000-0000-0000-001X");
}

#[test]
fn most_authors_have_one_country_and_many_articles_several() {
    assert_share(authorships(), 0.05..0.15, |one| list(&one["countries"]).is_empty());
    assert_share(authorships(), 0.005..0.04, |one| list(&one["countries"]).len() == 2);
    let countries = |work: &'static Value| list(&work["authorships"]).iter().flat_map(|one| list(&one["countries"]));
    assert_share(WORKS.iter(), 0.2..0.45, |work| tally(countries(work).map(text)).len() > 1);
    let codes = tally(WORKS.iter().flat_map(countries).map(text));
    assert!(codes.len() > 35 && codes.keys().all(|&code| country::name(code) != code), "{codes:?}");
}

#[test]
fn organisations_are_parts_of_others_and_have_many_addresses() {
    let institutions = || authorships().flat_map(|one| list(&one["institutions"]));
    assert_eq!(tally(institutions().map(|one| list(&one["lineage"]).len())).into_keys().collect::<Vec<_>>(), [1, 2, 3]);
    assert!(institutions().all(|one| one["lineage"][0] == one["id"] && text(&one["ror"]).contains("ror.org/syn")));
    assert_eq!(tally(institutions().map(|one| text(&one["type"]))).len(), 4);

    let addresses = || authorships().flat_map(|one| list(&one["affiliations"]));
    assert_share(addresses(), 0.14..0.21, |one| list(&one["institution_ids"]).is_empty());
    let at_home = addresses().filter(|one| one["institution_ids"][0] == "https://openalex.org/I900000000002");
    let spellings: BTreeSet<_> = at_home.map(|one| text(&one["raw_affiliation_string"])).collect();
    for part in ["Univ ", "Universitetet i", "Department of", "Norge", "Norway", "@example.org"] {
        assert!(spellings.iter().any(|address| address.contains(part)), "{part}");
    }
}

#[test]
fn coauthors_share_addresses_and_articles_seldom_do() {
    let of_work = |work: &'static Value| {
        tally(list(&work["authorships"]).iter().flat_map(|one| list(&one["raw_affiliation_strings"])).map(text))
    };
    assert_share(WORKS.iter().flat_map(|work| of_work(work).into_values()), 0.3..0.7, |authors| authors > 1);
    let articles = tally(WORKS.iter().flat_map(|work| of_work(work).into_keys()));
    assert_share(articles.values(), 0.97..1.0, |&count| count == 1);
}

#[test]
fn the_registry_has_its_size_and_all_that_the_works_state_or_mean() {
    let with = |unstated_percent| {
        generate_with(Size { articles: 300, links: 0 }, Affiliations { organizations: 1234, unstated_percent }, SEED)
    };
    let [(_, stated, registry), (_, unstated, same_registry)] = [0, 100].map(with);
    assert!(registry == same_registry && registry.iter().all(|one| one["is_synthetic"] == true));
    let by_id: BTreeMap<&str, &Value> = registry.iter().map(|one| (text(&one["id"]), one)).collect();
    assert_eq!([registry.len(), by_id.len()], [1234; 2]);

    let [stated, unstated] = [&stated, &unstated].map(|works| works.iter().flat_map(|work| list(&work["authorships"])));
    for (stated, unstated) in stated.zip(unstated) {
        assert_eq!(stated["raw_affiliation_strings"], unstated["raw_affiliation_strings"]);
        let meant: Vec<_> = list(&unstated["affiliations"]).iter().filter_map(|one| one.get("synthetic_ror")).collect();
        assert_eq!(meant, list(&stated["institutions"]).iter().map(|one| &one["ror"]).collect::<Vec<_>>());
        assert!(list(&unstated["institutions"]).is_empty());
        for institution in list(&stated["institutions"]) {
            let record = by_id[text(&institution["ror"])];
            assert_eq!(record["names"][0]["value"], institution["display_name"]);
            assert_eq!(record["locations"][0]["geonames_details"]["country_code"], institution["country_code"]);
            let has_parent = list(&record["relationships"]).iter().any(|one| one["type"] == "parent");
            assert_eq!(has_parent, list(&institution["lineage"]).len() > 1);
        }
    }
}

#[test]
fn keywords_have_a_long_tail_variants_and_fashions() {
    let uses = tally(WORKS.iter().flat_map(keywords).map(str::to_lowercase));
    assert!((3.8..4.3).contains(&(uses.values().sum::<usize>() as f64 / ARTICLES as f64)));
    assert_share(uses.values(), 0.6..0.9, |&count| count == 1);
    assert!(uses.values().any(|&count| count > 50));
    let spellings = tally(WORKS.iter().flat_map(keywords));
    for variant in ["Planar graphs", "planar graphs", "Planar Graphs", "Planar graph", "Planar-graphs"] {
        assert!(spellings.contains_key(variant), "{variant}");
    }

    let mean_year = |term: &str| {
        let using = WORKS.iter().filter(|work| keywords(work).any(|one| one.eq_ignore_ascii_case(term)));
        using.map(|work| work["publication_year"].as_f64().unwrap()).sum::<f64>() / uses[term] as f64
    };
    let common = uses.iter().filter(|&(term, &count)| count >= 40 && term.is_ascii());
    let years = tally(common.map(|(term, _)| mean_year(term) as u16));
    assert!(years.keys().last().unwrap() - years.keys().next().unwrap() >= 10, "{years:?}");
}

#[test]
fn two_thirds_have_an_abstract_on_their_topic() {
    assert_share(WORKS.iter(), 0.62..0.72, |work| work["abstract_inverted_index"].is_object());
    for work in WORKS.iter() {
        let Some(index) = work["abstract_inverted_index"].as_object() else { continue };
        let placed = index.iter().flat_map(|(word, places)| list(places).iter().map(move |at| (at.as_u64(), word)));
        let words: Vec<&str> = placed.collect::<BTreeMap<_, _>>().into_values().map(String::as_str).collect();
        assert!((40..=75).contains(&words.len()), "{words:?}");
        let topic = text(&work["primary_topic"]["display_name"]).to_lowercase();
        assert!(words.join(" ").to_lowercase().contains(&topic), "{topic}: {words:?}");
    }
}

#[test]
fn kinds_languages_access_and_retractions_vary() {
    let kinds: Vec<_> = tally(WORKS.iter().map(|work| text(&work["type"]))).into_keys().collect();
    assert_eq!(kinds, ["article", "editorial", "erratum", "letter", "review"]);
    assert_share(WORKS.iter(), 0.93..0.98, |work| work["language"] == "en");
    assert_share(WORKS.iter(), 0.35..0.55, |work| work["open_access"]["is_oa"] == true);
    assert_share(WORKS.iter(), 0.0003..0.005, |work| work["is_retracted"] == true);
}
