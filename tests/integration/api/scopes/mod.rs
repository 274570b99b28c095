//! Questions about some of the articles.

mod parameters;
mod property;
pub mod random;
mod text;

use serde_json::{Value, json};

use super::oracle::{self, AS_OF, METRICS};
use crate::support::{Lotka, Paper, SCOPES, escaped, paper, random_papers};

#[test]
fn authors_in_a_scope_are_as_defined() {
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
            assert_eq!(oracle::counted(server.rows(&path)), oracle::top(&everyone, percent, by), "{path}");
            let path = format!("{path}&min_publications=2");
            assert_eq!(oracle::counted(server.rows(&path)), oracle::top(&prolific, percent, by), "{path}");
        }
        for expected in everyone.iter().step_by(5) {
            let path = format!("/v1/authors/{}", escaped(expected["id"].as_str().unwrap()));
            let mut profile = server.get(&format!("{path}?{scope}"));
            profile.as_object_mut().unwrap().shift_remove("scope");
            assert_eq!(oracle::counted(vec![profile])[0], *expected, "{path}?{scope}");
            let ask = |part: &str| server.get(&format!("{path}/{part}?{}", scope.split_once("&as_of").unwrap().0));
            assert_eq!(ask("top-journal")["top_journal"], expected["top_journal"]);
            assert_eq!(ask("articles")["meta"]["count"], expected["publications"]);
            assert_eq!(ask("coauthors")["meta"]["count"], expected["coauthors"]);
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
