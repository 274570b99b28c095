use serde_json::{Value, json};

use super::{LISTS, columns, get, pick, web_of_science};
use crate::support::{Lotka, Paper, assert_holds, paper};

/// So many papers in each of the journals `j0`, `j1`…
fn scattered(category: &str, sizes: &[usize]) -> Vec<Paper> {
    let journal = |(at, &size)| {
        (0..size)
            .map(move |n| paper(&format!("{category}{at}.{n}"), "").within(&format!("j{at}")).under(category).of(2020))
    };
    sizes.iter().enumerate().flat_map(journal).collect()
}

#[test]
fn growth_is_the_same_everywhere_and_an_idle_year_is_listed() {
    let papers: Vec<Paper> =
        (0..10).map(|n| paper(&format!("p{n}"), "VennO").of(if n < 2 { 2018 } else { 2020 })).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    for scope in ["", "from_year=2000&to_year=2030"] {
        let route = format!("annual-production?{scope}");
        assert_eq!(columns(&server, &route, &["year", "articles"]), json!([[2018, 2], [2019, 0], [2020, 8]]));
        assert_eq!(get(&server, &route)["meta"]["annual_growth_percent"], 100.0);
        assert_eq!(get(&server, &format!("overview?{scope}"))["annual_growth_percent"], 100.0);
    }
    let means = columns(&server, "average-citations?as_of=2019", &["avg_citations", "citable_years"]);
    assert_eq!(means, json!([[0.0, 2], [null, 1], [0.0, null]]));

    assert_eq!(get(&server, "overview?from_year=2019")["annual_growth_percent"], Value::Null);
    assert_eq!(columns(&server, "annual-production?from_year=2019", &["year"]), json!([[2020]]));
    let this_year = &server.get("/v1/top-authors")["meta"]["as_of"];
    assert_eq!(get(&server, "overview")["as_of"], *this_year);
    assert_eq!(get(&server, "average-citations")["meta"]["as_of"], *this_year);
}

#[test]
fn bradfords_zones_are_those_of_bibliometrix_and_may_be_empty() {
    let cases: [(&str, &[usize], _, _); 4] = [
        ("usual", &[4, 2, 2, 1, 1, 1, 1], [2, 2, 3], json!(1.25)),
        ("dominated", &[9, 1, 1], [1, 0, 2], Value::Null),
        ("pair", &[1, 1], [1, 1, 0], Value::Null),
        ("sole", &[3], [1, 0, 0], Value::Null),
    ];
    let papers: Vec<Paper> = cases.iter().flat_map(|case| scattered(case.0, case.1)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    for (category, _, sizes, multiplier) in cases {
        let expected = json!({"zones": sizes.map(|size| json!({"journals": size})), "multiplier": multiplier});
        assert_holds(&get(&server, &format!("bradford?category={category}"))["meta"], &expected, category);
    }
    let tied = columns(&server, "source-production?category=usual&top=2", &["rank", "id"]);
    assert_eq!(tied, json!([[1, "j0"], [2, "j1"], [2, "j2"]]));
}

#[test]
fn lotkas_fit_needs_two_points_and_counts_the_articles_present() {
    let papers = [paper("a", "Ada Ben").of(2001), paper("b", "Ada").of(2002), paper("c", "Cy Dee Eve").of(2003)];
    let lotka = Lotka::new();
    lotka.folder("tables", &[("author.csv", "author_id,total_pubs\nAda,70\nBen,9\n")]);
    let server = lotka.serve_papers(&papers, &["--keep-author-stats"]);

    let exact = json!({"population": 5, "fit": {"beta": 2, "slope": -2, "constant": 0.8, "r_squared": 1}});
    assert_holds(&get(&server, "lotka")["meta"], &exact, "an inverse square");
    assert_eq!(columns(&server, "lotka", &["articles", "authors"]), json!([[1, 4], [2, 1]]));

    let level = json!({"beta": 0.0, "slope": 0.0, "constant": 0.5, "r_squared": null});
    assert_eq!(get(&server, "lotka?to_year=2002")["meta"]["fit"], level);

    let one_point = get(&server, "lotka?to_year=2001");
    assert_eq!(pick(&one_point["meta"], &["population", "fit"]), json!([2, null]));
    let shares = pick(&one_point["results"][0], &["share", "fitted_share", "theoretical_share"]);
    assert_eq!(shares, json!([1.0, null, 1.0]));
}

#[test]
fn with_nothing_to_count_lists_are_empty_and_ratios_null() {
    let ratios = [
        "annual_growth_percent",
        "avg_citations_per_year",
        "avg_age",
        "articles_per_author",
        "international_share",
        "first_year",
    ];
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let check = |scope: &str, articles: i32| {
        let overview = get(&server, &format!("overview?{scope}"));
        assert_eq!(pick(&overview, &ratios), json!(ratios.map(|_| Value::Null)), "{scope}");
        assert_eq!(overview["avg_citations"].is_null(), articles == 0);
        let counts = ["articles", "articles_without_year", "articles_without_journal", "articles_without_country"];
        assert_eq!(pick(&overview, &counts), json!(vec![articles; 4]), "{scope}");
        for route in LISTS {
            let list = get(&server, &format!("{route}&{scope}"));
            assert_holds(&list, &json!({"results": [], "meta": {"count": 0, "next_cursor": null}}), route);
            let mut lacking = list["meta"].as_object().unwrap().iter().filter(|field| field.0.starts_with("articles"));
            assert!(lacking.all(|(_, count)| *count == articles), "{list}");
        }
    };
    check("", 0);
    lotka.write_papers("tables", &[paper("bare", "").titled("Of the")]);
    lotka.load_beside(&server, &["tables"]);
    check("", 1);
    check("from_year=2000", 0);

    for (route, name) in
        [("keywords?field=abstract", "field"), ("source-production?top=0", "top"), ("lotka?as_of=2020", "as_of")]
    {
        let reply = server.request(&format!("/v1/stats/{route}"));
        assert_eq!((reply.status, &reply.json()["parameter"]), (400, &json!(name)));
    }
}

#[test]
fn a_record_with_no_year_does_not_empty_a_range_of_years() {
    let export = web_of_science(&[
        "AU Venn, O\nTI Tides at dawn\nSO KELP LETTERS\nPY 2020",
        "AU Venn, O\nTI Reefs at noon\nSO KELP LETTERS\nPY 2021",
        "AU Venn, O\nTI Shoals at dusk\nSO KELP LETTERS\nDT Article; Early Access",
    ]);
    let lotka = Lotka::new();
    lotka.folder("exports", &[("savedrecs.txt", export)]);
    let server = lotka.serve(&["exports"]);
    let counts =
        |scope: &str| pick(&get(&server, &format!("overview?{scope}")), &["articles", "articles_without_year"]);
    assert_eq!([counts(""), counts("from_year=2020&to_year=2021")], [json!([3, 1]), json!([2, 0])]);
    let years = columns(&server, "annual-production?from_year=2020&to_year=2021", &["year", "articles"]);
    assert_eq!(years, json!([[2020, 1], [2021, 1]]));
}
