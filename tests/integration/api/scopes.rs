use serde_json::{Value, json};

use super::oracle::{self, AS_OF, METRICS};
use crate::support::{Lotka, Paper, SCOPES, Server, escaped, paper, random_papers};

/// An answer apart from its echo of the scope.
fn unscoped(mut answer: Value) -> Value {
    for place in ["", "/meta", "/graph"] {
        answer.pointer_mut(place).and_then(|holder| holder.as_object_mut()?.shift_remove("scope"));
    }
    answer
}

#[test]
fn a_scope_gives_what_a_collection_of_just_those_articles_would() {
    let papers = random_papers(11, 160);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    for (scope, holds) in [("", (|_| true) as fn(&Paper) -> bool)].into_iter().chain(SCOPES) {
        let scope = format!("{scope}&as_of={AS_OF}");
        let everyone = oracle::authors(&papers.iter().filter(|paper| holds(paper)).cloned().collect::<Vec<_>>());
        assert!(everyone.len() > 10, "{scope}");
        let prolific =
            oracle::ranked(everyone.iter().filter(|one| one["publications"].as_u64() > Some(1)).cloned().collect());
        for (by, percent) in METRICS.into_iter().zip([100, 10, 25].into_iter().cycle()) {
            let path = format!("/v1/top-authors?{scope}&percent={percent}&by={by}&limit=17");
            assert_eq!(server.rows(&path), oracle::top(&everyone, percent, by), "{path}");
            let path = format!("{path}&min_publications=2");
            assert_eq!(server.rows(&path), oracle::top(&prolific, percent, by), "{path}");
        }
        for expected in everyone.iter().step_by(5) {
            let path = format!("/v1/authors/{}", escaped(expected["id"].as_str().unwrap()));
            assert_eq!(unscoped(server.get(&format!("{path}?{scope}"))), *expected, "{path}?{scope}");
            let ask = |part: &str| server.get(&format!("{path}/{part}?{}", scope.split_once("&as_of").unwrap().0));
            assert_eq!(ask("top-journal")["top_journal"], expected["top_journal"]);
            assert_eq!(ask("articles")["meta"]["count"], expected["publications"]);
            assert_eq!(ask("coauthors")["meta"]["count"], expected["coauthors"]);
        }
    }
}

#[test]
fn a_scope_that_covers_everything_equals_none() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    for seed in 20..23 {
        let covered = |one: Paper| Paper { year: one.year.or(Some(2017)), ..one }.under("cs.DS");
        let papers: Vec<Paper> = random_papers(seed, 60).into_iter().map(covered).collect();
        lotka.write_papers("tables", &papers);
        lotka.load_beside(&server, &["tables", "--replace", "--max-linking-byline", "3"]);

        let mut paths = METRICS.map(|by| format!("/v1/top-authors?percent=100&limit=1000&by={by}")).to_vec();
        for author in papers.iter().filter_map(|paper| paper.authors.first()).take(6) {
            let parts = ["?", "/most-influential-year?", "/articles?", "/journals?", "/years?", "/coauthors?"];
            let networks = ["/ego-network?include_articles=true&analyze=true", "/ego-network?depth=2&max_nodes=9"];
            paths.extend(parts.iter().chain(&networks).map(|part| format!("/v1/authors/{}{part}", escaped(author))));
        }
        for (path, scope) in
            paths.iter().zip(["from_year=2015&to_year=2020", "category=cs.DS", "to_year=9999"].iter().cycle())
        {
            let scoped = server.get(&format!("{path}&{scope}"));
            assert!(scoped.to_string().contains("\"scope\""), "{path}");
            assert_eq!(unscoped(scoped), server.get(path), "seed {seed}: {path}&{scope}");
        }
    }
}

#[test]
fn a_period_is_echoed_and_an_author_with_nothing_in_it_has_zeros_and_no_ranks() {
    let cited = [(2008, 50), (2012, 3), (2015, 2)];
    let mut papers = cited.map(|(year, count)| paper(&format!("p{year}"), "VennO").of(year).cited(count)).to_vec();
    papers.extend([paper("old", "HaleB").of(1998).cited(100), paper("undated", "HaleB")]);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);

    let venn = server.get("/v1/authors/VennO?from_year=2010&to_year=2020&as_of=2021");
    assert_eq!(json!([venn["h_index"], venn["citations"], venn["m_index"], venn["as_of"]]), json!([2, 5, 0.2, 2021]));
    assert_eq!(venn["scope"], json!({"from_year": 2010, "to_year": 2020, "journals": null, "categories": null}));
    let ranking = server.get("/v1/top-authors?from_year=2010&to_year=2020");
    assert_eq!((&ranking["meta"]["scope"], &ranking["meta"]["population"]), (&venn["scope"], &json!(1)));

    let hale = server.get("/v1/authors/HaleB?from_year=2010");
    for metric in METRICS {
        assert_eq!(
            (hale[metric].as_f64(), &hale["ranks"][metric]),
            ((metric != "c_score").then_some(0.0), &Value::Null),
            "{metric}"
        );
    }
    assert_eq!(server.rows("/v1/authors/HaleB/articles?from_year=2010"), [Value::Null; 0]);
    assert_eq!(server.get("/v1/top-authors?from_year=2030")["meta"]["population"], 0);
    assert_eq!(server.request("/v1/authors/Nobody?from_year=2010").status, 404);

    // With no window all of a career counts, up to this year.
    let hale = server.get("/v1/authors/HaleB");
    let this_year: i32 = lotka.sql().run("SELECT extract(year FROM now() AT TIME ZONE 'UTC')")[0].parse().unwrap();
    assert_eq!(json!([hale["publications"], hale["as_of"], hale["g_index"]]), json!([2, this_year, 2]));
}

fn scoped_rankings(server: &Server) -> Vec<Vec<Value>> {
    let ask = |scope| server.rows(&format!("/v1/top-authors?{scope}&as_of={AS_OF}&percent=100&by=citations"));
    SCOPES.iter().map(|(scope, _)| ask(scope)).collect()
}

fn expected_rankings(papers: &[Paper]) -> Vec<Vec<Value>> {
    let among = |holds: fn(&Paper) -> bool| papers.iter().filter(|paper| holds(paper)).cloned().collect::<Vec<_>>();
    SCOPES.iter().map(|(_, holds)| oracle::top(&oracle::authors(&among(*holds)), 100, "citations")).collect()
}

#[test]
fn scopes_follow_small_loads_into_any_block_of_the_article_columns() {
    let mut papers = random_papers(12, 90);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers[..50], &[]);
    // New articles get keys above this, as they would in a large collection.
    lotka.sql().run("INSERT INTO lotka.identifiers VALUES (99999, 'doi', '10.1000/far')");
    lotka.write_papers("later", &papers[50..]);
    lotka.load_beside(&server, &["later"]);
    assert_eq!(
        lotka.sql().run("SELECT count(DISTINCT block) FROM lotka.article_columns WHERE kind = 'journal'"),
        ["2"]
    );
    assert_eq!(scoped_rankings(&server), expected_rankings(&papers));

    for changed in [3, 70] {
        papers[changed] = papers[changed].clone().of(2018).cited(500);
        lotka.write_papers("changed", &papers[changed..=changed]);
        lotka.load_beside(&server, &["changed"]);
        assert_eq!(scoped_rankings(&server), expected_rankings(&papers));
    }

    lotka.write_papers("fewer", &papers[10..40]);
    lotka.load_beside(&server, &["fewer", "--replace"]);
    assert_eq!(scoped_rankings(&server), expected_rankings(&papers[10..40]));
}

#[test]
fn a_warehouse_from_before_the_article_columns_gets_them_when_it_is_opened() {
    let papers = random_papers(13, 60);
    let lotka = Lotka::new();
    let _before = lotka.serve_papers(&papers, &[]);
    lotka.sql().run("DELETE FROM lotka.article_columns; UPDATE lotka.warehouse SET outdated = true");
    assert_eq!(scoped_rankings(&lotka.serve(&[])), expected_rankings(&papers));
    assert_eq!(lotka.sql().run("SELECT sum(articles) FROM lotka.article_columns WHERE kind = 'year'"), ["60"]);
}
