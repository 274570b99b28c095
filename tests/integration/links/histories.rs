//! Whatever loads came before, and in whatever order, the figures are those of the articles and links now present.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::oracle::{Oracle, Pairs};
use super::{pairs, uncounted};
use crate::merging::Collection;
use crate::merging::said::{File, Said, said, wos};
use crate::support::Neo4j;

/// Works are numbered, and only some of them are ever articles.
const WORKS: usize = 170;
const FAMILIES: [&str; 12] =
    ["Venn", "Okoro", "Hale", "Brill", "Marsk", "Holt", "Tavi", "Quill", "Lund", "Stone", "Plaat", "Orra"];

struct World {
    random: ChaCha8Rng,
    from_files: Pairs,
    /// The works that each work's record cites.
    stated: BTreeMap<usize, Vec<String>>,
}

fn doi(work: usize) -> String {
    format!("10.5555/w{work}")
}

fn year(work: usize) -> i32 {
    2010 + work as i32 % 9
}

impl World {
    fn work(&mut self) -> usize {
        let among = self.random.random_range(10..=WORKS);
        self.random.random_range(0..among)
    }

    fn byline(&mut self) -> Vec<&'static str> {
        let length = self.random.random_range(1..=3);
        FAMILIES.choose_multiple(&mut self.random, length).copied().collect()
    }

    fn tables(&mut self, works: impl IntoIterator<Item = usize>) -> Vec<File> {
        let papers: Vec<_> =
            works.into_iter().map(|work| (format!("w{work}"), year(work), self.byline().join(" "))).collect();
        uncounted(&papers.iter().map(|(id, year, authors)| (&**id, *year, &**authors)).collect::<Vec<_>>())
    }

    fn links(&mut self, count: usize) -> Vec<File> {
        let mut text = String::new();
        for _ in 0..count {
            let (citing, cited) = (self.random.random_range(0..WORKS), self.work());
            let year = (citing % 5 > 0).then(|| year(citing));
            text += &format!("w{citing}@{}>W{cited} ", year.map(|year| year.to_string()).unwrap_or_default());
            self.from_files.insert((doi(citing), doi(cited)), year.map(i64::from));
        }
        vec![pairs(&text)]
    }

    fn records(&mut self, works: impl IntoIterator<Item = usize>) -> Vec<File> {
        let record = |work: usize| {
            let authors: Vec<_> = self.byline().iter().map(|family| format!("{family}, Ida")).collect();
            let cited_dois: Vec<_> = (0..3).map(|_| doi(self.work())).collect();
            self.stated.insert(work, cited_dois.clone());
            let record = said(work, &format!("On w{work}"), year(work), &authors.join("; "));
            Said { cited_dois, ..record.doi(&format!("w{work}")).cited(work as i32 % 4) }
        };
        vec![wos(&works.into_iter().map(record).collect::<Vec<_>>())]
    }

    fn pairs(&self) -> Pairs {
        let stated = self
            .stated
            .iter()
            .flat_map(|(&work, cited)| cited.iter().map(move |cited| ((doi(work), cited.clone()), None)));
        stated.chain(self.from_files.clone()).collect()
    }
}

#[test]
fn small_loads_and_replacements_leave_the_right_figures_and_graph() {
    let neo4j = Neo4j::take_turn();
    let collection = Collection::of(neo4j.lotka());
    let mut world = World { random: ChaCha8Rng::seed_from_u64(3), from_files: Pairs::new(), stated: BTreeMap::new() };
    collection.load(&world.links(500), &[]);
    for step in 0..16 {
        let few: BTreeSet<usize> = (0..3).map(|_| world.work()).collect();
        let files = match step {
            0 => world.tables(0..120),
            1 => world.records((0..150).step_by(5)),
            11 => {
                (world.from_files, world.stated) = Default::default();
                collection.load(&[world.tables(5..110), world.links(300)].concat(), &["--replace"]);
                world.records((0..150).step_by(7))
            }
            _ if step % 3 == 0 => world.links(4),
            _ if step % 3 == 1 => world.records(few.into_iter().chain([0, 140 + step])),
            _ => world.tables(few.into_iter().chain([120 + step])),
        };
        let version = collection.load(&files, &[])["data_version"].clone();
        let oracle = Oracle::new(&collection.server, &world.pairs());
        oracle.check(&collection.server, 11, &format!("step {step}"));
        let graph = neo4j.run("MATCH (a)-[:CITES]->(b) RETURN [a.id, b.id] AS value");
        let mut graph: Vec<String> = graph.iter().map(ToString::to_string).collect();
        graph.sort();
        assert_eq!(graph, Vec::from_iter(oracle.edges()), "step {step}");
        let counts = neo4j.run("MATCH (a:Article) RETURN sum(a.n_cites) AS value");
        assert_eq!(counts[0], collection.server.get("/v1/stats/overview")["citations"], "step {step}");
        assert_eq!(collection.load(&files, &[])["data_version"], version, "step {step}, again");
    }
}

#[test]
fn replacing_drops_the_links_that_are_not_given_again() {
    let collection = Collection::empty();
    let tables = uncounted(&[("a", 2020, "Venn"), ("b", 2021, "Hale")]);
    let all = [tables.clone(), vec![pairs("b>a x@2022>a x>y")]].concat();
    let version = collection.load(&all, &[])["data_version"].clone();
    assert_eq!(collection.load(&all, &["--replace"])["data_version"], version);

    let report = collection.load(&[tables.clone(), vec![pairs("b>a")]].concat(), &["--replace"]);
    assert_eq!(report["deleted_links"], 2);
    assert_eq!(collection.server.links_of("a"), " < b");
    assert_eq!(collection.server.request("/v1/citations/10.5555/y").status, 404);
    collection.load(&tables, &["--replace"]);
    assert_eq!(collection.server.get("/v1/authors/Venn")["citations"], 0);
    assert_eq!(collection.lotka.sql().run("SELECT count(*) FROM lotka.nodes"), ["0"]);
}
