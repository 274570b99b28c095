use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{ids, problem};
use crate::support::{Lotka, Reply, consumer, escaped, eventually, paper, random_papers, random_works};

fn records(reply: &Reply) -> Vec<csv::StringRecord> {
    assert_eq!((reply.status, reply.header("content-type")), (200, "text/csv; charset=utf-8"), "{}", reply.text());
    csv::ReaderBuilder::new().has_headers(false).from_reader(&reply.body[..]).records().map(Result::unwrap).collect()
}

#[test]
fn pandas_reads_every_list_as_it_would_flatten_its_json() {
    let mut papers = random_papers(3, 130);
    papers[0].title = "Kelp, \"forests\"\nand réefs".into();
    let lotka = Lotka::new();
    lotka.write_works("works", &random_works(3, 60));
    let server = lotka.serve_papers(&papers, &["works"]);
    let of_author = ["articles", "journals", "years", "coauthors"].map(|list| format!("authors/Ash0/{list}?"));
    let others = [
        "top-authors?percent=100",
        "top-authors?percent=50&category=cs",
        "authors?q=ash",
        "articles?",
        "journals?",
        "categories?",
        "countries?",
        "keywords?exclude=genre:review",
        "top-journals?by=h_index",
        "top-categories?language=en",
        "top-countries?by=fractional_publications",
        "top-keywords?percent=50",
        "top-organizations?",
        "authors/VennO/articles?",
        "countries/NO/years?",
        "keywords/tides/journals?",
        "categories/cs.DS/articles?",
        "compare?unit=countries&id=PE&id=NO&id=KE",
        "authors?id=VennO&id=Ash0&from_year=2017",
    ];
    let lists: Vec<Value> = (others.into_iter().chain(of_author.iter().map(String::as_str)))
        .map(|list| {
            let rows = server.rows(&format!("/v1/{list}"));
            json!({"url": format!("http://{}/v1/{list}&format=csv", server.address), "rows": rows})
        })
        .collect();
    let compared = consumer("csv_lists.py", &[], json!(lists).to_string().as_bytes());
    assert_eq!(compared, lists.iter().map(|list| list["rows"].as_array().unwrap().len()).collect::<Value>());
}

#[test]
fn a_scoped_list_longer_than_any_page_is_whole_by_pages_and_as_a_download() {
    let one = |n: i64| {
        let id = format!("x.{n}");
        paper(&id, &id).within(&format!("j{n}")).under(&format!("{id} all.ALL")).of(2020).cited(n % 7)
    };
    let mut papers: Vec<_> = (0..2100).map(one).collect();
    let lotka = Lotka::new();
    lotka.write_papers("undated", &[paper("out", "out").within("out").under("x.out")]);
    let server = lotka.serve_papers(&papers, &["undated", "--timeout", "2m"]);
    papers.sort_by_key(|paper| (-paper.citations, paper.id.clone()));
    let lists = [
        "top-authors?percent=100&by=citations",
        "top-journals?by=citations",
        "categories?q=x.&sort=citations",
        "categories/all.ALL/articles?",
        "articles?text=on",
    ]
    .map(|list| format!("{list}&from_year=2020&limit=1000"));
    for list in &lists {
        let rows = server.rows(&format!("/v1/{list}"));
        assert_eq!(rows.len(), papers.len(), "{list}");
        for (at, (row, paper)) in rows.iter().zip(&papers).enumerate() {
            assert!(row["id"] == paper.id || row["id"] == json!(paper.journal), "{list}: {row} at {at}");
            assert!(row.get("rank").is_none_or(|rank| *rank == 1 + at / 300 * 300), "{list}: {row} at {at}");
        }
        let download = records(&server.request(&format!("/v1/{}&format=csv", list.replace("&limit=1000", ""))));
        let id = download[0].iter().position(|name| name == "id").unwrap();
        assert!(download[1..].iter().map(|row| &row[id]).eq(ids(&rows)), "{list}");
    }
}

#[test]
fn a_csv_is_safe_in_a_spreadsheet_and_can_be_paged_or_negotiated() {
    let formulas = ["=1+1", "+cmd", "-2+3", "@SUM(A1)"];
    let papers: Vec<_> =
        (0..).zip(formulas).map(|(n, title)| paper(&format!("p{n}"), "=Venn -Hale").titled(title)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);

    let whole = server.send("GET", "/v1/articles", &[("accept", "text/csv")]);
    let rows = records(&whole);
    let column = |name: &str| rows[0].iter().position(|cell| cell == name).unwrap();
    assert_eq!(
        rows[1..].iter().map(|row| &row[column("title")]).collect::<Vec<_>>(),
        formulas.map(|text| format!("'{text}"))
    );
    assert_eq!(&rows[1][column("authors.id")], "'-Hale; '=Venn");
    assert_eq!([whole.header("x-total-count"), whole.header("x-cache")], ["4", ""]);
    assert!(whole.headers.get_all("vary").iter().any(|value| value == "accept"));
    assert_eq!(server.request("/v1/articles?format=csv&bom=true").body, ["\u{feff}".as_bytes(), &whole.body].concat());

    // The cache must not give one format for the other.
    assert!(server.get("/v1/articles?limit=3")["results"].is_array());
    let page = server.send("GET", "/v1/articles?limit=3", &[("accept", "application/json;q=0.5, text/csv")]);
    assert_eq!(records(&page), rows[..4]);
    let rest = format!("/v1/articles?format=csv&cursor={}", page.header("x-next-cursor"));
    assert_eq!(records(&server.request(&rest))[1..], rows[4..]);
    assert_eq!(records(&server.request("/v1/articles?format=csv&q=nothing")), rows[..1]);
    problem(&server.request("/v1/authors/Nobody/articles?format=csv"), 404, "unknown_author");

    lotka.write_papers("more", &[paper("new", "")]);
    lotka.load_beside(&server, &["more"]);
    problem(&server.request(&rest), 410, "stale_cursor");
}

#[test]
fn a_long_list_is_streamed_whole_and_one_that_breaks_off_does_not_pass_for_whole() {
    const ARTICLES: usize = 30_000;
    let lotka = Lotka::new();
    // Far more than the sockets' buffers hold.
    let title = "k".repeat(1200);
    let table =
        (0..ARTICLES).fold("article_id,n_cites,title\n".to_owned(), |all, n| all + &format!("{n},{n},{title}\n"));
    lotka.folder("tables", &[("article.csv", table)]);
    let server = lotka.serve(&["tables", "--pool-size", "3", "--timeout", "1m"]);
    let rows = records(&server.request("/v1/articles?format=csv"));
    assert_eq!(rows.len(), 1 + ARTICLES);
    assert!(rows[1..].iter().zip((0..ARTICLES).rev()).all(|(row, n)| row[0].parse() == Ok(n)));

    // A client that stops reading leaves the rest in PostgreSQL, and not in the server's memory.
    let mut socket = TcpStream::connect(&server.address).unwrap();
    socket.write_all(b"GET /v1/articles?format=csv HTTP/1.1\r\nHost: lotka\r\n\r\n").unwrap();
    let sql = lotka.sql();
    let stalled = "FROM pg_stat_activity WHERE query LIKE 'FETCH%' AND state_change < now() - interval '1 second'";
    eventually("the cursor waits", || !sql.run(&format!("SELECT pid {stalled}")).is_empty());
    assert_eq!(server.get("/v1/articles?limit=1")["meta"]["count"], ARTICLES);

    assert_eq!(sql.run(&format!("SELECT pg_terminate_backend(pid) {stalled}")), ["t"]);
    let mut received = Vec::new();
    socket.read_to_end(&mut received).unwrap();
    assert!(received.starts_with(b"HTTP/1.1 200") && !received.ends_with(b"\r\n0\r\n\r\n"));
    assert_eq!(records(&server.request("/v1/articles?format=csv&min_citations=29999")).len(), 2);
}

#[test]
fn a_file_is_named_for_what_it_holds_whatever_that_is_called() {
    let (odd, long) = ("../Łoś\";%0d", "語".repeat(150));
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", &format!("VennO {odd} {long}")).of(2011).under("cs.DS")], &[]);
    let name = |path: &str| server.request(&format!("/v1/{path}")).header("content-disposition").to_owned();
    for (path, manner, file) in [
        ("articles?format=csv&bom=true", "attachment", "articles.csv"),
        ("top-authors?percent=0.5&format=csv&by=h_index", "attachment", "top-authors_by-h-index_percent-0.5.csv"),
        (
            "authors/VennO/articles?from_year=2010&category=cs.DS&format=csv",
            "attachment",
            "VennO_articles_category-cs.DS_from-year-2010.csv",
        ),
        ("authors/VennO/ego-network?format=gexf&depth=2", "attachment", "VennO_ego-network_depth-2.gexf"),
        ("authors/VennO/ego-network?format=cytoscape", "inline", "VennO_ego-network.cytoscape.json"),
        ("categories/cs.DS/network?format=svg", "inline", "cs.DS_network.svg"),
    ] {
        assert_eq!(name(path), format!("{manner}; filename=\"{file}\""));
    }
    assert_eq!(
        name(&format!("authors/{}/years?format=csv", escaped(odd))),
        "attachment; filename=\"Los-0d_years.csv\"; filename*=UTF-8''%C5%81o%C5%9B-0d_years.csv"
    );
    let cut = name(&format!("authors/{}/years?format=csv", escaped(&long)));
    assert!(cut.ends_with(&format!("''{}_years.csv", escaped(&"語".repeat(20)))), "{cut}");
    assert_eq!(name("articles"), "");
}

#[test]
fn a_workbook_has_the_rows_of_the_csv_with_their_types() {
    let mut papers = random_papers(3, 1100);
    papers.push(paper("704.0010", "VennO").titled("=1+1 <b>&amp; réefs").of(2020));
    papers.push(paper("long", "VennO").titled(&"𝔎elp ".repeat(6000)));
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let workbook = |list: &str| {
        let reply = server.request(&format!("/v1/{list}&format=xlsx"));
        assert!(reply.header("content-disposition").ends_with(".xlsx\""), "{list}: {}", reply.text());
        consumer("workbook_rows.py", &[], &reply.body).as_array().unwrap().clone()
    };
    for list in ["articles?", "top-authors?percent=100", "top-journals?limit=2", "articles?from_year=2999"] {
        let (rows, lines) = (workbook(list), records(&server.request(&format!("/v1/{list}&format=csv"))));
        assert_eq!(rows.len(), lines.len(), "{list}");
        for (row, line) in rows.iter().zip(&lines).filter(|(row, _)| row[0] != "long") {
            for (at, text) in line.iter().enumerate() {
                let is_same = match &row[at] {
                    Value::Null => text.is_empty(),
                    Value::String(cell) => cell == text.trim_start_matches('\''),
                    Value::Number(cell) => cell.as_f64() == text.parse().ok(),
                    other => other.as_bool() == text.parse().ok(),
                };
                assert!(is_same, "{list}: {} is not {text}", row[at]);
            }
        }
    }
    let rows = workbook("articles?author=VennO");
    let cell = |id: &str, name: &str| {
        let column = rows[0].as_array().unwrap().iter().position(|header| header == name).unwrap();
        rows.iter().find(|row| row[0] == id).unwrap()[column].clone()
    };
    assert_eq!([cell("704.0010", "title"), cell("704.0010", "year")], [json!("=1+1 <b>&amp; réefs"), json!(2020)]);
    let long = cell("long", "title");
    let long = long.as_str().unwrap();
    assert!(long.ends_with("the CSV has it all.") && (32_700..=32_767).contains(&long.encode_utf16().count()));
}
