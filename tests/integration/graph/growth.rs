//! The work of a network grows with its size, and not with the square of it. PostgreSQL's own counts show that.

use crate::support::{Lotka, paper};

#[test]
fn no_step_of_a_network_compares_every_article_with_every_other_or_with_every_author() {
    const ARTICLES: usize = 1000;
    let with_ego = (0..ARTICLES).map(|n| paper(&format!("a{n}"), &format!("VennO P{n}")));
    let without = (0..4 * ARTICLES).map(|n| paper(&format!("b{n}"), &format!("P{n} Q{n}")));
    let papers: Vec<_> = with_ego.chain(without).map(|one| one.of(2001).under("cs.DS").in_order()).collect();
    let lotka = Lotka::new();
    let _loaded = lotka.serve_papers(&papers, &[]);
    lotka.sql().run(
        "LOAD 'auto_explain'; DO $$ DECLARE setting text; BEGIN
         FOREACH setting IN ARRAY '{session_preload_libraries = auto_explain, auto_explain.log_min_duration = 0,
             auto_explain.log_analyze = on, auto_explain.log_buffers = on, auto_explain.log_timing = off}'::text[]
         LOOP EXECUTE format('ALTER DATABASE %I SET %s', current_database(), setting); END LOOP; END $$",
    );
    let server = lotka.serve(&["--timeout", "2m"]);
    let log = || std::fs::read_to_string(lotka.path("data/postgres/server.log")).unwrap();
    let counts = regex_lite::Regex::new(r"actual rows=(\d+)[.\d]* loops=(\d+)|shared hit=(\d+)").unwrap();

    for (question, nodes) in [
        ("authors/VennO/ego-network?include_articles=true", 500 + ARTICLES),
        ("authors/VennO/ego-network?include_articles=true&max_nodes=5000&from_year=2000", 1 + 2 * ARTICLES),
        ("authors/VennO/ego-network?role=first&max_nodes=5000", 1 + ARTICLES),
        ("authors/VennO/ego-network?depth=2&max_nodes=5000", 1 + 2 * ARTICLES),
        ("categories/cs.DS/network?include_authors=true&max_nodes=1000", 2 + 2 * ARTICLES),
    ] {
        let before = log().len();
        assert_eq!(server.get(&format!("/v1/{question}"))["nodes"].as_array().unwrap().len(), nodes, "{question}");
        let plans = log().split_off(before);
        // The rows of a step in all its loops, or the pages that it read.
        let work = counts.captures_iter(&plans).map(|found| {
            found.iter().skip(1).flatten().map(|number| number.as_str().parse::<usize>().unwrap()).product::<usize>()
        });
        assert!((ARTICLES..200 * ARTICLES).contains(&work.max().unwrap()), "{question}: {plans}");
    }
}
