use serde_json::json;

use super::{rows, with_works};

/// Ten years of fifty articles, and one with no year. `tides` is as steady as can be.
fn works() -> Vec<String> {
    let series =
        [("Kelp", [1, 1, 2, 1, 8, 9, 10, 2, 1, 1]), ("reef", [2, 2, 2, 2, 7, 7, 7, 2, 2, 2]), ("tides", [20; 10])];
    let work = |at: usize| {
        let keywords = series.iter().filter(|(_, counts)| at % 50 < counts[at / 50]).map(|(keyword, _)| *keyword);
        format!("DE {}\nPY {}", Vec::from_iter(keywords).join("; "), 2001 + at / 50)
    };
    (0..500).map(work).chain(["DE kelp; wrack".to_owned()]).collect()
}

#[test]
fn trends_have_the_years_quartiles_and_bursts_of_the_scope() {
    let lotka = with_works(&works());
    let server = lotka.serve(&["works"]);
    let trends = |query: &str| {
        let fields = ["keyword", "articles", "first_quartile", "median", "third_quartile"];
        rows(&server, &format!("/v1/stats/keyword-trends?limit=3&{query}"), &fields)
    };
    let [tides, kelp, reef, wrack] = [
        "tides|200|2003.0|2005.5|2008.0",
        "Kelp|37|2005.0|2006.0|2007.0",
        "reef|35|2005.0|2006.0|2007.0",
        "wrack|1|null|null|null",
    ];
    assert_eq!(trends(""), [tides, kelp, reef, wrack]);
    assert_eq!(trends("sort=burst"), [kelp, reef, tides, wrack]);
    assert_eq!(trends("keyword_id=REEF&keyword_id=tides&keyword_id=reef"), [tides, reef]);
    assert_eq!(
        trends("keyword_id=kelp&keyword_id=wrack&to_year=2002"),
        ["Kelp|2|2001.25|2001.5|2001.75", "wrack|0|null|null|null"]
    );
    assert_eq!(trends("field=title&keyword_id=Work"), ["work|501|2003.0|2005.5|2008.0"]);
    for query in ["keyword_id=dune", "field=title&keyword_id=dune", "sort=year"] {
        assert_eq!(server.request(&format!("/v1/stats/keyword-trends?{query}")).status, 400, "{query}");
    }

    let found = server.rows("/v1/stats/keyword-trends?sort=burst");
    for (trend, strength) in found.iter().zip([8.7813, 4.4616]) {
        let [burst] = &trend["bursts"].as_array().unwrap()[..] else { panic!("{trend}") };
        assert_eq!([&burst["from_year"], &burst["to_year"]], [2005, 2007]);
        assert!((burst["strength"].as_f64().unwrap() - strength).abs() < 5e-5, "{burst}");
    }
    assert_eq!((&found[0]["years"][4], &found[2]["bursts"]), (&json!({"year": 2005, "articles": 8}), &json!([])));
    let during = server.get("/v1/stats/keyword-trends?keyword_id=kelp&from_year=2005&to_year=2007");
    assert_eq!(during["results"][0]["bursts"], json!([]));

    let years = server.rows("/v1/stats/keyword-years?sort=burst&top=2&limit=7");
    let strength = &found[1]["bursts"][0]["strength"];
    assert_eq!(years.len(), 20);
    assert_eq!(
        years[14],
        json!({"id": "reef", "keyword": "reef", "year": 2005, "articles": 7, "share": 0.14, "burst_strength": strength})
    );
    let table = server.request("/v1/stats/keyword-years?keyword_id=wrack&to_year=2001&format=csv").text();
    assert_eq!(table, "id,keyword,year,articles,share,burst_strength\r\nwrack,wrack,2001,0,0.0,\r\n");
    assert_eq!(server.get("/v1/stats/keyword-years?from_year=2030")["meta"]["count"], 0);
}
