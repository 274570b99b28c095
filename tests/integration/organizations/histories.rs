//! Whatever was loaded, replaced and decided on the way, organisations are those of one load of what is left.

use std::collections::BTreeMap;

use super::*;
use crate::support::Sql;

const STORED: [&str; 3] = [
    "TABLE lotka.addresses",
    "TABLE lotka.organization_names",
    "SELECT to_jsonb(o) - 'revision' FROM lotka.organizations o",
];
const ASKED: [&str; 3] =
    ["/v1/top-organizations", "/v1/top-organizations?descendants=true&from_year=2017", "/v1/top-authors?percent=100"];

/// Stated, spelt out, abbreviated, with no place, or as no registry knows it.
pub fn in_any_way(body: &'static Body, random: &mut ChaCha8Rng) -> At {
    let At::Address(address) = body.address(["Botany", "Zoology"].choose(random).unwrap()) else { unreachable!() };
    match random.random_range(0..5) {
        0 => At::Stated(body),
        1 => At::Address(address),
        2 => At::Address(address.replace("University of", "Univ").replace("Institute of Technology", "Inst Technol")),
        3 => At::Address(body.name.to_owned()),
        _ => At::Address(format!("{} Maritime Museum, {}", body.city, body.country.1)),
    }
}

/// Makes one random change, and notes it in `held`, which is by number. Says whether that was a decision.
pub fn step(lotka: &Lotka, sql: &Sql, held: &mut BTreeMap<usize, Paper>, random: &mut ChaCha8Rng) -> bool {
    let mut any = |query: &str| sql.run(query).choose(random).cloned().unwrap_or_default();
    let [one, other] = [(); 2].map(|()| any("SELECT id FROM lotka.organizations ORDER BY 1"));
    let (address, number) =
        (any("SELECT text FROM lotka.addresses ORDER BY 1"), any("SELECT number FROM lotka.decisions ORDER BY 1"));
    let decide = |words: &[&str]| lotka.run(&[&["organizations"], words].concat()).code == Some(0);
    match random.random_range(0..12) {
        0 | 1 => return decide(&["merge", &one, &other]),
        2 => return decide(&["assign", &address, &one]),
        3 => return decide(&["undo", &number]),
        kind => {
            let first = random.random_range(1..8);
            let mut papers = random_papers(random.random(), first..first + 2, in_any_way);
            // What a later record is silent on would stay as it was.
            for paper in &mut papers {
                paper.year.get_or_insert(2014);
                paper.authors[0].1.push(BODIES[1 + paper.number % 4].address("Tides"));
            }
            let replace = (kind == 4).then_some("--replace").inspect(|_| held.clear());
            lotka.load(&Vec::from_iter(replace.into_iter().chain([write(lotka, &papers)])));
            held.extend(papers.into_iter().map(|paper| (paper.number, paper)));
        }
    }
    false
}

fn state(lotka: &Lotka, server: &Server) -> Vec<String> {
    let sql = lotka.sql();
    let version = sql.run("SELECT data_version FROM lotka.warehouse").remove(0);
    crate::support::eventually("it shows", || server.get("/v1/stats/overview")["data_version"] == *version);
    let tables = STORED.iter().flat_map(|query| sql.run(&format!("SELECT t::text FROM ({query}) t ORDER BY 1")));
    tables.chain(ASKED.iter().flat_map(|path| server.rows(path)).map(|row| row.to_string())).collect()
}

#[test]
fn any_history_leaves_the_organisations_of_one_load() {
    let (lotka, random) = (with_registry(Lotka::new()), &mut ChaCha8Rng::seed_from_u64(3));
    let (server, mut held, mut decisions) = (lotka.serve(&["--timeout", "2m"]), BTreeMap::new(), 0);
    for round in 0..6 {
        let mut files = Vec::from_iter((round >= 3).then_some("in/ror.json"));
        if round == 3 {
            lotka.load(&files);
        }
        decisions += (0..6).filter(|_| step(&lotka, &lotka.sql(), &mut held, random)).count();

        let fresh = with_registry(Lotka::new());
        files.push(write(&fresh, &Vec::from_iter(held.values().cloned())));
        let curation = fresh.path("curation.jsonl");
        if lotka.run(&["export", "--to", "curation", "--out", curation.to_str().unwrap()]).code == Some(0) {
            files.push("curation.jsonl");
        }
        let (kept_up, at_once) = (state(&lotka, &server), state(&fresh, &fresh.serve(&files)));
        let first_difference = kept_up.iter().zip(&at_once).find(|(kept_up, at_once)| kept_up != at_once);
        assert_eq!((first_difference, kept_up.len()), (None, at_once.len()), "round {round}");
    }
    assert!(decisions > 3, "the seed makes too few decisions");
}

#[test]
fn a_later_record_with_no_addresses_leaves_each_author_theirs() {
    let lotka = Lotka::new();
    let server =
        lotka.serve(&[write(&lotka, &[paper(1, &[("Venn", vec![At::Stated(&BODIES[1])]), ("Holt", vec![])])])]);
    lotka.load_beside(
        &server,
        &[write(&lotka, &[Paper { citations: 9, ..paper(1, &[("Holt", vec![]), ("Venn", vec![])]) }])],
    );
    let byline = server.get("/v1/articles/openalex:W1")["authors"].clone();
    assert_eq!([&byline[0], &byline[1]].map(|author| ids(&author["organizations"])), [vec![], vec![KELP]]);
}
