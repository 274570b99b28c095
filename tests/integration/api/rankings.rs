use serde_json::{Value, json};

use super::{oracle, problem};
use crate::support::{Lotka, paper, random_papers};

#[test]
fn rankings_are_as_defined_and_never_split_a_tie() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let empty = server.get("/v1/top-authors");
    assert_eq!((&empty["results"], &empty["meta"]["population"]), (&json!([]), &json!(0)));

    for seed in 2..5 {
        let papers = random_papers(seed, 150);
        lotka.write_papers("tables", &papers);
        lotka.load_beside(&server, &["tables", "--replace"]);
        let everyone = oracle::authors(&papers);
        for by in oracle::METRICS {
            for percent in [1, 10, 33, 100] {
                let path = format!("/v1/top-authors?percent={percent}&by={by}&limit=13&as_of={}", oracle::AS_OF);
                assert_eq!(
                    oracle::counted(server.rows(&path)),
                    oracle::top(&everyone, percent, by),
                    "seed {seed}: {path}"
                );
            }
        }
    }
}

#[test]
fn the_cutoff_is_exact_and_pages_end_cleanly() {
    let papers: Vec<_> = (0..10_000).map(|n| paper(&format!("p{n}"), &format!("A{n}")).cited(n)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);

    // As floats, 10000 × 0.07 / 100 is just over 7.
    for (percent, cutoff) in [("0.07", 7), ("7e-2", 7), ("0.0700001", 8), ("0.000001", 1), ("100", 10_000)] {
        let meta = &server.get(&format!("/v1/top-authors?by=citations&percent={percent}"))["meta"];
        assert_eq!([&meta["cutoff"], &meta["count"], &meta["population"]], [cutoff, cutoff, 10_000], "{percent}");
    }
    let all_tied = server.get("/v1/top-authors");
    assert_eq!([&all_tied["meta"]["cutoff"], &all_tied["meta"]["count"]], [1, 10_000]);
    assert_eq!(all_tied["results"].as_array().unwrap().len(), 50);

    let path = "/v1/top-authors?by=citations&percent=4&limit=200";
    let cursor = server.get(path)["meta"]["next_cursor"].as_str().unwrap().to_owned();
    let last = server.get(&format!("{path}&cursor={cursor}"));
    assert_eq!((&last["results"][199]["rank"], &last["meta"]["next_cursor"]), (&json!(400), &Value::Null));

    let elsewhere = server.request(&format!("/v1/top-authors?by=h_index&cursor={cursor}"));
    assert_eq!(problem(&elsewhere, 400, "invalid_parameter")["parameter"], "cursor");
    lotka.write_papers("more", &[paper("new", "A1")]);
    lotka.load_beside(&server, &["more"]);
    problem(&server.request(&format!("{path}&cursor={cursor}")), 410, "stale_cursor");
}

#[test]
fn without_the_other_ranks_a_ranking_has_the_same_rows() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&random_papers(15, 120), &[]);
    for question in ["by=citations&percent=100&limit=7", "by=h_index&percent=30&from_year=2019&limit=7"] {
        let mut expected = server.rows(&format!("/v1/top-authors?{question}"));
        assert!(expected.len() > 7 && expected[0]["ranks"]["publications"].is_number());
        for row in &mut expected {
            row["ranks"].as_object_mut().unwrap().values_mut().for_each(|rank| drop(rank.take()));
            ["c_score", "c_score_parts"].iter().for_each(|field| drop(row[field].take()));
        }
        assert_eq!(server.rows(&format!("/v1/top-authors?{question}&ranks=false")), expected, "{question}");
    }
    let refusal = problem(&server.request("/v1/top-authors?by=c_score&ranks=false"), 400, "invalid_parameter");
    assert_eq!(refusal["parameter"], "ranks");
}
