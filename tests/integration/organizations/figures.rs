//! Organisations' figures and people, against a plain computation.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::*;
use crate::support::assert_holds;

type Scope = (&'static str, fn(&Paper) -> bool);
const SCOPES: [Scope; 2] = [("", |_| true), ("from_year=2018", |paper| paper.year >= Some(2018))];

fn stated(own: &[At]) -> impl Iterator<Item = &'static Body> {
    own.iter().map(|one| if let At::Stated(body) = one { *body } else { unreachable!() })
}

/// Itself, and with `descendants` its ancestors.
fn credited(body: &Body, descendants: bool) -> BTreeSet<&'static str> {
    let parents = BODIES.iter().filter(|parent| descendants && body.parents.contains(&parent.id));
    parents.flat_map(|parent| credited(parent, true)).chain([body.id]).collect()
}

#[derive(Default)]
struct Share {
    citations: BTreeMap<usize, i64>,
    fraction: f64,
    people: BTreeSet<String>,
}

fn shares(papers: &[&Paper], descendants: bool) -> BTreeMap<&'static str, Share> {
    let mut shares: BTreeMap<_, Share> = BTreeMap::new();
    for paper in papers {
        for (family, own) in &paper.authors {
            for id in stated(own).flat_map(|body| credited(body, descendants)) {
                let share = shares.entry(id).or_default();
                share.citations.insert(paper.number, paper.citations);
                share.fraction += 1.0 / (paper.authors.len() * own.len()) as f64;
                share.people.insert(format!("{family}O"));
            }
        }
    }
    shares
}

fn affiliations(papers: &[&Paper], author: &str) -> Value {
    let mut given: BTreeMap<_, Vec<Option<i32>>> = BTreeMap::new();
    for paper in papers {
        let own = paper.authors.iter().filter(|(family, _)| format!("{family}O") == author);
        own.flat_map(|(_, own)| stated(own))
            .for_each(|body| given.entry((body.id, body.name)).or_default().push(paper.year));
    }
    let mut given = Vec::from_iter(given);
    given.sort_by_key(|(_, years)| std::cmp::Reverse((years.len(), years.iter().flatten().max().copied())));
    let described = |((id, name), years): &(_, Vec<Option<i32>>)| {
        let (first, last) = (years.iter().flatten().min(), years.iter().flatten().max());
        json!({"id": id, "name": name, "articles": years.len(), "first_year": first, "last_year": last})
    };
    given.iter().map(described).collect()
}

fn served(seed: u64, count: usize) -> (Server, Lotka, Vec<Paper>) {
    let (lotka, papers) = (with_registry(Lotka::new()), random_papers(seed, 1..=count, |body, _| At::Stated(body)));
    (lotka.serve(&["in/ror.json", write(&lotka, &papers), "--timeout", "2m"]), lotka, papers)
}

#[test]
fn figures_and_people_are_those_of_a_plain_computation() {
    let (server, _lotka, papers) = served(1, 300);
    for ((scope, keeps), descendants) in SCOPES.into_iter().flat_map(|scope| [(scope, false), (scope, true)]) {
        let kept: Vec<&Paper> = papers.iter().filter(|paper| keeps(paper)).collect();
        let (query, shares) = (format!("{scope}&descendants={descendants}"), shares(&kept, descendants));
        let mut ranking = server.rows(&format!("/v1/top-organizations?{query}"));
        ranking.sort_by_key(|row| row["id"].to_string());
        let figures = |(id, share): (_, &Share)| {
            let (publications, citations) = (share.citations.len(), share.citations.values().sum::<i64>());
            json!({"id": id, "publications": publications, "citations": citations, "fractional_publications": share.fraction})
        };
        assert_holds(&ranking.into(), &shares.iter().map(figures).collect(), &query);

        let everyone = server.rows(&format!("/v1/top-authors?percent=100&{query}"));
        for author in &everyone {
            assert_eq!(author["organizations"], affiliations(&kept, author["id"].as_str().unwrap()), "{query}");
        }
        for (id, share) in &shares {
            assert_eq!(
                server.get(&format!("/v1/stats/overview?organization={id}&{query}"))["articles"],
                share.citations.len()
            );
            assert_eq!(server.rows(&format!("/v1/organizations/{id}/articles?{query}")).len(), share.citations.len());
            let others = server.get(&format!("/v1/stats/overview?exclude=organization:{id}&{query}"));
            assert_eq!(others["articles"], kept.len() - share.citations.len());
        }
    }
}

#[test]
fn an_organisations_people_keep_their_figures_and_are_ranked_among_themselves() {
    let (server, _lotka, papers) = served(2, 9);
    for ((scope, keeps), descendants) in SCOPES.into_iter().flat_map(|scope| [(scope, false), (scope, true)]) {
        let kept: Vec<&Paper> = papers.iter().filter(|paper| keeps(paper)).collect();
        let path = format!("/v1/top-authors?percent=100&by=citations&{scope}&descendants={descendants}");
        let (everyone, shares) = (server.rows(&path), shares(&kept, descendants));
        assert!(shares.values().any(|share| share.people.len() < everyone.len()));
        for (id, share) in shares {
            let own: Vec<_> =
                everyone.iter().filter(|row| share.people.contains(row["id"].as_str().unwrap())).collect();
            let rank =
                |row: &Value, by: &str| 1 + own.iter().filter(|other| other[by].as_f64() > row[by].as_f64()).count();
            let expected = own.iter().map(|row| {
                json!({
                    "id": row["id"], "rank": rank(row, "citations"), "ranks": {"h_index": rank(row, "h_index")},
                    "publications": row["publications"], "c_score": row["c_score"],
                })
            });
            let meta = json!({"population": own.len(), "affiliated_with": [id]});
            let found = server.get(&format!("{path}&affiliated_with={id}"));
            assert_holds(&found, &json!({"results": expected.collect::<Value>(), "meta": meta}), id);
        }
    }
    let people = |query: &str| ids(&server.get(&format!("/v1/top-authors?percent=100&{query}"))["results"]).join(" ");
    assert_eq!(people("based_in=Peru"), people(&format!("affiliated_with={TARN}")));
    assert_eq!(people("based_in=PE&based_in=DE"), people(&format!("affiliated_with={TARN}&affiliated_with={DUNES}")));
}

#[test]
fn an_address_that_is_nobodys_shares_the_article_equally_and_makes_nobody_a_member() {
    let record = "PT J\nAU Venn, O\n   Holt, I\nTI On kelp\nC1 Univ Kelpby, Dept Bot, Kelpby, Norway.\n   \
                  Univ Kelpby, Dept Zool, Kelpby, Norway.\n   Univ Tarnillo, Tarnillo, Peru.\nPY 2001\nUT WOS:1\nER\n";
    let lotka = with_registry(Lotka::new());
    lotka.folder("in", &[("savedrecs.txt", format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{record}EF\n"))]);
    let server = lotka.serve(&["in"]);
    let halves = json!([{"id": KELP, "fractional_publications": 0.5}, {"id": TARN, "fractional_publications": 0.5}]);
    assert_holds(&server.get("/v1/top-organizations")["results"], &halves, "ranking");
    assert_eq!(server.get(&format!("/v1/top-authors?affiliated_with={KELP}"))["meta"]["population"], 0);
    let article = &server.get("/v1/articles")["results"][0];
    assert_eq!(
        (ids(&article["organizations"]), ids(&article["authors"][0]["organizations"])),
        (vec![KELP, TARN], vec![])
    );
}

#[test]
fn an_article_gives_each_authors_organisations_in_json_csv_and_sql() {
    let [_, kelp, clinic, dunes, _] = &BODIES;
    let byline = [
        ("Venn", vec![At::Stated(dunes), kelp.address("Botany")]),
        ("Holt", vec![]),
        ("Hale", vec![clinic.address("Surgery")]),
    ];
    let lotka = with_registry(Lotka::new());
    let server = lotka.serve(&["in/ror.json", write(&lotka, &[paper(1, &byline)])]);
    let article = server.get("/v1/articles/openalex:W1");
    assert_eq!(ids(&article["organizations"]), [DUNES, KELP, CLINIC]);
    assert_eq!(article["authors"][2]["organizations"], json!([{"id": CLINIC, "name": clinic.name}]));

    let file = server.request("/v1/articles?format=csv").text();
    let mut table = csv::Reader::from_reader(file.as_bytes());
    let column = table.headers().unwrap().iter().position(|name| name == "authors.organizations.id").unwrap();
    assert_eq!(table.records().next().unwrap().unwrap()[column], format!("{DUNES}|{KELP}; ; {CLINIC}"));

    let sql = lotka.sql();
    let listed = |view: &str| sql.run(&format!("SELECT * FROM lotka_classic.{view} t ORDER BY t::text COLLATE \"C\""));
    assert_eq!(listed("article_organization"), [CLINIC, DUNES, KELP].map(|id| format!("openalex:W1|{id}")));
    let own = [("HaleO", CLINIC), ("VennO", DUNES), ("VennO", KELP)];
    assert_eq!(listed("authorship_organization"), own.map(|(author, id)| format!("openalex:W1|{author}|{id}")));
    assert_eq!(
        listed("organization_parent"),
        [[CLINIC, KELP], [CLINIC, SYSTEM], [KELP, SYSTEM]].map(|pair| pair.join("|"))
    );
    assert_eq!(listed("organization").len(), 4);
}
