//! What small loads and decisions keep up must be what a rebuild derives from the same facts.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::merging::Collection;
use crate::merging::said::{File, Said, classic, openalex, ris, said, scopus, wos};
use crate::support::{Sql, eventually};

const PEOPLE: [&str; 7] =
    ["Venn, Orla", "Venn, Otto", "Okoro, Tavi", "Hale, Bo", "Holt, Ida", "Marsk, Pell", "Brill, Jutta"];
const JOURNALS: [(&str, &str); 4] =
    [("Tides", "1234-5679"), ("Tides", "2049-3630"), ("Kelp Letters", "0000-0019"), ("Dunes", "")];
const WORKS: usize = 16;

/// Everything that is derived. Ranks are unpacked, since their rows may part at other values.
const DERIVED: [&str; 17] = [
    "TABLE lotka.profiles",
    "TABLE lotka.careers",
    "TABLE lotka.namesakes",
    "TABLE lotka.family_names",
    "TABLE lotka.likely_splits",
    "TABLE lotka.split_previews",
    "TABLE lotka.journals",
    "TABLE lotka.categories",
    "TABLE lotka.attachments",
    "TABLE lotka.link_counts",
    "TABLE lotka.self_citations",
    "TABLE lotka.datasets",
    "SELECT key, citations FROM lotka.articles UNION ALL SELECT -key, length(inferred_gender) FROM lotka.authors",
    "SELECT to_jsonb(w) - '{revision, data_version, changes_since}'::text[] FROM lotka.warehouse w",
    "TABLE lotka.article_columns",
    "TABLE lotka.article_texts",
    "SELECT metric, value, above + at_least[n] FROM lotka.ranks, unnest(\"values\") WITH ORDINALITY each (value, n)",
];
/// Answers from the packed articles themselves.
const SCOPED: [&str; 3] = [
    "/v1/top-authors?percent=100&by=c_score&to_year=1950",
    "/v1/top-authors?percent=100&to_year=1950&self_citations=exclude_own",
    "/v1/top-authors?percent=100&type=dataset",
];

fn work(random: &mut ChaCha8Rng) -> Said {
    let id = random.random_range(1..=WORKS);
    let person = |nth: usize| {
        let at = (id + 3 * nth + usize::from(random.random_bool(0.1))) % PEOPLE.len();
        format!("{}#{}", PEOPLE[at], at + 1)
    };
    let byline: Vec<String> = (0..1 + id % 3).map(person).collect();
    let (journal, issn) = *JOURNALS.choose(random).unwrap();
    let work = said(id, &format!("On kelp {id}"), random.random_range(1900..1903), &byline.join("; "));
    let cited_dois = (0..2).map(|_| format!("10.5555/{}", random.random_range(1..=WORKS))).collect();
    // Now and then a count passes all others, which moves everyone's c-score.
    let citations = if random.random_bool(0.1) { 900_000 } else { random.random_range(0..9) };
    let work = Said { cited_dois, ..work.cited(citations).within(journal, issn) };
    if random.random_bool(0.7) { work.doi(&id.to_string()) } else { work }
}

fn files(random: &mut ChaCha8Rng) -> Vec<File> {
    let (works, [one, other]) = ([work(random), work(random)], [(); 2].map(|()| random.random_range(1..=WORKS)));
    let dataset = json!({
        "source": "datacite", "identifiers": [{"identifier": format!("10.5555/{one}"), "identifier_type": "doi"}],
        "title": "Soundings", "pubyear": 1901, "creators": [{"name": PEOPLE[other % 7], "name_type": "Personal"}],
    });
    let filed = ("article_category.csv", format!("article_id,category_id\nc{},geo.{}\n", works[0].id, other % 3));
    match random.random_range(0..8) {
        0 => vec![wos(&works)],
        1 => vec![scopus(&works)],
        2 => vec![openalex(&works)],
        3 => vec![ris(&works)],
        4 => vec![("slim.ndjson", format!("{dataset}\n"))],
        5 => {
            vec![("citations.csv", format!("citing,cited\n10.5555/{one},10.5555/{other}\n10.5555/far,10.5555/{one}\n"))]
        }
        _ => [classic(&works), vec![filed]].concat(),
    }
}

/// Makes one random change. Says whether it was a decision that was accepted.
fn change(collection: &Collection, sql: &Sql, random: &mut ChaCha8Rng) -> bool {
    let authorships = sql.run(
        "SELECT author_id, article_id FROM lotka_classic.authorship JOIN lotka_classic.article USING (article_id) \
         WHERE year < 1950 ORDER BY 1, 2",
    );
    let some: Vec<_> = authorships.iter().filter_map(|row| row.split_once('|')).choose_multiple(random, 2);
    let decide = |words: &[&str]| collection.lotka.run(&[&["authors"], words].concat()).code == Some(0);
    let enrich = |kind, text: String| {
        collection.lotka.folder("facts", &[("facts.txt", text)]);
        collection.lotka.run(&["enrich", kind, "facts/facts.txt"]);
    };
    let fact = |id: usize| json!({"dataset_id": format!("10.5555/{id}"), "score": id, "citation_link": "10.5555/3"});
    match (random.random_range(0..14), &some[..]) {
        (0 | 1, [(author, _), (other, _)]) => return decide(&["merge", author, other]),
        (2 | 3, [(author, article), _]) => return decide(&["split", author, "--articles", article]),
        (4, _) => return decide(&["undo", &random.random_range(1..3).to_string()]),
        (5, _) => {
            let kind = ["fair-scores", "citations"].choose(random).unwrap();
            enrich(kind, (1..=WORKS).step_by(random.random_range(2..4)).map(|id| format!("{}\n", fact(id))).collect());
        }
        (6, _) => enrich("genders", format!("first_name,gender\n{},f\n", ["Orla", "Ida"].choose(random).unwrap())),
        _ => _ = collection.lotka.load(&[&collection.folder(&files(random))]),
    }
    false
}

fn derived(collection: &Collection, sql: &Sql) -> Vec<String> {
    let version = sql.run("SELECT data_version FROM lotka.warehouse").remove(0);
    eventually("the server is current", || collection.server.get("/v1/stats/overview")["data_version"] == *version);
    let tables = DERIVED.iter().flat_map(|query| sql.run(&format!("SELECT t::text FROM ({query}) t ORDER BY 1")));
    tables.chain(SCOPED.map(|path| collection.server.request(path).text().replace(&version, ""))).collect()
}

/// Makes changes on top of a generated collection, and compares with a rebuild after each of some rounds of them.
fn assert_kept_up(seed: u64, background: usize, rounds: usize, changes: usize) -> Collection {
    let (collection, random) = (Collection::empty(), &mut ChaCha8Rng::seed_from_u64(seed));
    collection.lotka.must(&["generate", "--articles", &background.to_string(), "--links", "500", "--out", "generated"]);
    collection.lotka.load(&["generated"]);
    let (sql, mut decisions) = (collection.lotka.sql(), 0);
    for round in 0..rounds {
        decisions += (0..changes).filter(|_| change(&collection, &sql, random)).count();
        sql.assert_words_are_listed();
        let kept_up = derived(&collection, &sql);
        sql.run("UPDATE lotka.warehouse SET rebuild_due = true");
        assert!(collection.lotka.must(&["authors", "decisions"]).stderr.contains("ranking"), "nothing was rebuilt");
        let rebuilt = derived(&collection, &sql);
        let first_difference = kept_up.iter().zip(&rebuilt).find(|(kept_up, rebuilt)| kept_up != rebuilt);
        assert_eq!((first_difference, kept_up.len()), (None, rebuilt.len()), "seed {seed}, round {round}");
    }
    assert!(decisions > 1, "seed {seed} makes too few decisions");
    let venues = "SELECT venue, count(*), min(key), min(journal), max(journal) FROM lotka.article_details \
                  JOIN lotka.articles ON key = article WHERE venue IS NOT NULL GROUP BY 1 ORDER BY 1";
    assert_eq!(
        sql.run("SELECT venue, articles, first_article, journal, journal FROM lotka.venues ORDER BY 1"),
        sql.run(venues)
    );
    collection
}

#[test]
fn small_loads_and_decisions_give_the_figures_of_a_rebuild() {
    assert_kept_up(1, 400, 10, 4);
}

/// Past 20,000 articles a load regroups only the names that it touches, from stored counts.
#[test]
fn so_they_do_in_a_collection_too_large_to_regroup_each_time() {
    let collection = assert_kept_up(2, 20_100, 2, 14);
    let sql = collection.lotka.sql();
    assert_ne!(sql.run("SELECT changes_ungrouped FROM lotka.warehouse"), ["0"]);

    // The counts that new articles and names are added to are those of a pass over everyone, but for its strays.
    let regroup_everyone =
        |limit| collection.load(&[ris(&[said(1, "Drift", 1900, "Venn, Orla")])], &["--max-linking-byline", limit]);
    let counts = || {
        sql.run("SELECT key, count FROM lotka.frequencies WHERE count <> 0 AND key < (6::bigint << 32) + 3 ORDER BY 1")
    };
    regroup_everyone("99");
    let newcomers =
        [said(1, "Wrack in spring", 1902, "Quill, A.; Venn, Oda"), said(2, "Spring tides", 1902, "Venn, O.; Tarn, Bo")];
    collection.load(&[ris(&newcomers)], &[]);
    collection.load(&[ris(&[said(3, "Wrack again", 1903, "Quill, Ada; Quill, Arn")])], &[]);
    let added_to = counts();
    regroup_everyone("98");
    assert!(added_to.len() > 1000 && added_to == counts());
}
