use serde_json::{Value, json};

use super::{ids, oracle, problem};
use crate::support::{Lotka, escaped, paper, random_papers};

#[test]
fn a_worked_example_breaks_each_tie_as_defined() {
    let lotka = Lotka::new();
    let names = "author_id,last_name,first_name\nVennO,Venn,Orla\nOkoroT,Okoro,Tavi\n";
    let journals = "journal_issn,journal_title\n1234-5679,Tides & Reefs\n2049-3630,Kelp Letters\n";
    lotka.folder("tables", &[("author.csv", names), ("journal.csv", journals)]);
    let papers = [
        paper("a", "VennO").of(2012).cited(80).within("2049-3630"),
        paper("b", "VennO OkoroT").of(2015).cited(3).within("2049-3630"),
        paper("c", "VennO OkoroT HaleB").of(2015).cited(4),
        paper("d", "VennO HaleB").of(2019).cited(85).within("1234-5679"),
        paper("e", "VennO HaleB MarskP").of(2019).cited(5).within("1234-5679"),
        paper("f", "VennO HaleB MarskP"),
        paper("g", "HoltI"),
    ];
    let server = lotka.serve_papers(&papers, &[]);

    let venn = server.get("/v1/authors/VennO");
    let expected = json!({
        "name": "Orla Venn", "publications": 6, "citations": 177, "avg_citations": 29.5, "h_index": 4,
        "coauthors": 3, "median_coauthors": 1.5,
        "top_journal": {
            "id": "1234-5679", "title": "Tides & Reefs", "publications": 2, "share": 2.0 / 6.0,
            "tied_with": [{"id": "2049-3630", "title": "Kelp Letters"}],
        },
        "most_productive_year":
            {"year": 2019, "publications": 2, "citations": 90, "avg_citations": 45.0, "tied_with": [2015]},
        "most_influential_year":
            {"year": 2012, "publications": 1, "citations": 80, "avg_citations": 80.0, "tied_with": []},
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&venn[field], value, "{field}");
    }
    for field in ["top_journal", "most_productive_year", "most_influential_year"] {
        let part = |id: &str| server.get(&format!("/v1/authors/{id}/{}", field.replace('_', "-")));
        assert_eq!(part("VennO"), json!({"author_id": "VennO", "citation_basis": "reported", field: venn[field]}));
        assert_eq!(part("HoltI"), json!({"author_id": "HoltI", "citation_basis": "reported", field: null}));
    }
    assert_eq!(ids(&server.rows("/v1/authors/VennO/articles")), ["d", "a", "e", "c", "b", "f"]);
    assert_eq!(ids(&server.rows("/v1/authors/VennO/coauthors")), ["HaleB", "MarskP", "OkoroT"]);

    let overview = server.get("/v1/stats/overview");
    let counts = ["articles", "authors", "authorships", "journals", "citations", "first_year", "last_year"];
    assert_eq!(counts.map(|field| overview[field].as_i64().unwrap()), [7, 5, 15, 2, 177, 2012, 2019]);
    assert_eq!((&overview["synthetic"], &overview["author_stats"]), (&json!(false), &json!("computed")));

    for near in ["venno", "Orla%20Venn", "VenO", "Vnen"] {
        for route in ["", "/articles", "/ego-network"] {
            let body = problem(&server.request(&format!("/v1/authors/{near}{route}")), 404, "unknown_author");
            assert_eq!(body["suggestions"][0], json!({"id": "VennO", "name": "Orla Venn"}), "{near}");
        }
    }
}

#[test]
fn every_figure_is_as_defined_and_adds_up_from_the_lists() {
    let papers = random_papers(1, 120);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let sum = |rows: &[Value], field: &str| rows.iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();

    for expected in oracle::authors(&papers) {
        let path = format!("/v1/authors/{}", escaped(expected["id"].as_str().unwrap()));
        let profile = server.get(&format!("{path}?as_of={}", oracle::AS_OF));
        assert_eq!(oracle::counted(vec![profile])[0], expected);

        let [articles, journals, years, coauthors] =
            ["articles", "journals", "years", "coauthors"].map(|list| server.rows(&format!("{path}/{list}?limit=3")));
        let lacking = |field: &str| articles.iter().filter(|article| article[field].is_null()).count() as u64;
        assert_eq!(expected["publications"], articles.len());
        assert_eq!(expected["citations"], sum(&articles, "citations"));
        assert_eq!(expected["publications"], sum(&journals, "publications") + lacking("journal"));
        assert_eq!(expected["publications"], sum(&years, "publications") + lacking("year"));
        assert_eq!(expected["top_journal"]["id"], journals.first().unwrap_or(&Value::Null)["id"]);
        assert_eq!(expected["coauthors"], coauthors.len());
        assert_eq!(sum(&coauthors, "weight"), sum(&articles, "byline_length") - articles.len() as u64);
    }
}

#[test]
fn uncited_authors_old_articles_and_similar_ids_all_count_as_they_are() {
    let mut papers = vec![paper("u1", "VennO"), paper("u2", "VennO"), paper("n", "AnoR").cited(1)];
    papers.extend((0..3).map(|n| paper(&format!("m{n}"), "MaranoR").cited(9)));
    papers.extend([5, 4, 3].map(|count| paper(&format!("o{count}"), "HaleB").of(1998).cited(count)));
    papers.extend([paper("t1", "TaviK"), paper("t2", "TaviK"), paper("t3", "TaviKL")]);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);

    let ranking = server.rows("/v1/top-authors?percent=100&by=h_index");
    let table: Vec<Value> = ranking.iter().map(|one| json!([one["id"], one["h_index"], one["publications"]])).collect();
    let expected =
        json!([["HaleB", 3, 3], ["MaranoR", 3, 3], ["AnoR", 1, 1], ["TaviK", 0, 2], ["TaviKL", 0, 1], ["VennO", 0, 2]]);
    assert_eq!(json!(table), expected);
    assert_eq!([&ranking[5]["g_index"], &ranking[2]["g_index"], &ranking[1]["g_index"]], [0, 1, 3]);
    assert_eq!(server.get("/v1/authors/TaviK")["publications"], 2);
    assert_eq!(ids(&server.rows("/v1/authors/TaviK/articles")), ["t1", "t2"]);
    assert_eq!(server.get("/v1/authors/TaviK/ego-network")["nodes"][0]["publications"], 2);
}
