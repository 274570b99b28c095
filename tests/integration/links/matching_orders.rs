//! Any history of loads leaves the matches of one load of what is left.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::records::{Record, record, scopus, wos};
use crate::merging::Collection;
use crate::merging::said::File;

/// So few that their keys often collide.
const WORKS: usize = 14;
const FAMILIES: [&str; 3] = ["Venn", "Okoro", "Hale"];
/// With this many idle articles, a load of a few follows its own changes and does not start afresh.
const IDLE: usize = 500;
/// Each work's name, and what it is called. Articles' keys depend on the order of loads, and so are not shown.
const STORED: &str = "
    SELECT concat_ws('|', n.key, n.name, n.spellings, coalesce(a.id, t.work::text), matched_by, cardinality(cited_by))
    FROM lotka.nodes n LEFT JOIN lotka.attachments t ON node = n.key LEFT JOIN lotka.articles a ON a.key = t.work WHERE n.key < 0
    UNION ALL SELECT concat_ws('|', id, links, self_cited IS NULL) FROM lotka.link_counts JOIN lotka.articles ON key = article
    UNION ALL SELECT concat_ws('|', citation_links, named_nodes) FROM lotka.warehouse
    UNION ALL SELECT concat_ws('|', name, m.key, coalesce(id, work::text)) FROM lotka.text_matches m LEFT JOIN lotka.articles a ON a.key = work
    UNION ALL SELECT sum(length(holdings))::text FROM lotka.reference_keys
    ORDER BY 1";

fn facts(random: &mut ChaCha8Rng, id: usize, work: usize) -> Record {
    let page = if random.random_bool(0.15) { 99 } else { 10 + work };
    let title = format!("The drift of kelp in bay {work}");
    Record { title, ..record(id, &format!("{} 2010 5 {page}", FAMILIES[work % 3])) }
}

/// Even ids are Web of Science's, and odd ones Scopus's.
fn random_record(random: &mut ChaCha8Rng, id: usize) -> Record {
    let reference = |_| {
        let work = random.random_range(0..WORKS);
        let Record { family, title, page, .. } = facts(random, 0, work);
        let doi = format!("10.5555/w{work}{}", if random.random_bool(0.1) { "x" } else { "" });
        match (id % 2, random.random_range(0..3)) {
            (0, 0) => format!("{family} O, 2010, KELP LETT, V5, P{page}, DOI {doi}"),
            (0, 1) => format!("{family} O, 2010, KELP LETT, V5, P{page}"),
            (0, _) => format!("{} O, 2010, KELP L, P{page}", family.to_uppercase()),
            (_, 0) => format!("{family}, O., {title} (2010) Kelp Letters"),
            _ => format!("{family}, O., {title} (2010) Kelp Letters, 5, pp. {page}-120"),
        }
    };
    let references = (0..3).map(reference).collect();
    // Only one source has each work, so that no two records merge and ids stay the same.
    let mut one = facts(random, id, id % WORKS);
    one.year += i32::from(random.random_bool(0.3));
    one.doi = if random.random_bool(0.5) { format!("w{}", id % WORKS) } else { String::new() };
    Record { references, ..one }
}

fn files<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<File> {
    let (even, odd): (Vec<Record>, Vec<Record>) = records.cloned().partition(|one| one.id % 2 == 0);
    [(!even.is_empty()).then(|| wos(&even)), (!odd.is_empty()).then(|| scopus(&odd))].into_iter().flatten().collect()
}

#[test]
fn any_history_of_loads_equals_one_load() {
    let idle = (0..IDLE).map(|at| format!("c{at},2000\n"));
    let idle = [("article.csv", "article_id,year\n".to_owned() + &String::from_iter(idle))];
    // They fill several pages of keys in each range.
    let filler = (0..30_000).map(|at| format!("Brill J, {}, DUNES, V{}, P{}", 1900 + at % 97, 1 + at / 97, 2 + at));
    let filler = Record { references: filler.collect(), ..record(1000, "Quill 2021 3 4") };
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let (collection, mut held) = (Collection::empty(), BTreeMap::new());
    let load_all = |collection: &Collection, held: &BTreeMap<usize, Record>| {
        collection.load(&files(held.values().chain([&filler])), &[&collection.folder(&idle), "--replace"]);
    };
    load_all(&collection, &held);

    let mut kinds = Vec::new();
    for step in 1..=24 {
        if step % 9 == 0 {
            held.retain(|_, _| random.random_bool(0.7));
            load_all(&collection, &held);
        } else {
            let ids: Vec<usize> = Vec::from_iter(0..WORKS + 4).choose_multiple(&mut random, 2).copied().collect();
            let records: Vec<Record> = ids.iter().map(|&id| random_record(&mut random, id)).collect();
            collection.load(&files(records.iter()), &[]);
            held.extend(ids.into_iter().zip(records));
        }
        if step % 6 == 0 {
            let at_once = Collection::empty();
            load_all(&at_once, &held);
            let [found, expected] = [&collection, &at_once].map(|one| one.lotka.sql().run(STORED));
            let differing: Vec<_> = found.iter().zip(&expected).filter(|(one, other)| one != other).take(3).collect();
            assert_eq!((differing, found.len()), (Vec::new(), expected.len()), "step {step}");
            kinds.extend(at_once.lotka.sql().run("SELECT DISTINCT coalesce(matched_by, -1) FROM lotka.attachments"));
        }
    }
    assert!(["-1", "0", "1", "2"].iter().all(|kind| kinds.iter().any(|found| found == kind)), "{kinds:?}");
}
