use crate::support::{Lotka, consumer};

#[test]
fn the_notebook_runs_and_shows_what_the_api_says() {
    let lotka = Lotka::new();
    lotka.must(&["generate", "--articles", "1500", "--out", "tables"]);
    let server = lotka.serve(&["tables", "--timeout", "1m"]);
    let shown = consumer("notebook.py", &["docs/lotka.ipynb", &format!("http://{}", server.address)], b"");

    let first = &server.get("/v1/top-authors")["results"][0];
    for text in [&first["name"], &first["top_journal"]["title"]] {
        assert!(shown["text"].as_str().unwrap().contains(text.as_str().unwrap()), "{text}: {shown}");
    }
    assert_eq!([&shown["image/png"], &shown["image/svg+xml"]], [2, 1]);
}

#[test]
fn the_review_notebook_writes_a_results_section_from_the_demo() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--demo", "--timeout", "1m"]);
    let shown = consumer("notebook.py", &["docs/review.ipynb", &format!("http://{}", server.address)], b"");

    let most_cited =
        format!("The most cited work is {}", server.get("/v1/references")["results"][0]["label"].as_str().unwrap());
    let steps = format!("has {} articles", server.rows("/v1/main-path").len());
    for text in [most_cited, steps] {
        assert!(shown["text"].as_str().unwrap().contains(&text), "{text}: {shown}");
    }
    assert_eq!([&shown["image/png"], &shown["image/svg+xml"]], [4, 3]);
}

#[test]
fn the_python_package_starts_asks_and_stops_a_private_server() {
    const ODD_ID: &str = "Cy/?#%&<é>";
    let lotka = Lotka::new().without_template();
    let plain: String = (3..1200).map(|at| format!("a{at},article,false,\n")).collect();
    let articles = "article_id,genre,retracted,journal_issn\n704.0010,review,false,j1\nb,book,false,\nc,book,true,\n";
    let authorships = format!("article_id,author_id\nb,VennO\nb,{ODD_ID}\n");
    lotka.folder("tables", &[("article.csv", [articles, &plain].concat()), ("authorship.csv", authorships)]);
    let [tables, data] = ["tables", "data"].map(|name| lotka.path(name).display().to_string());
    assert_eq!(consumer("python_package.py", &[env!("CARGO_BIN_EXE_lotka"), &tables, &data, ODD_ID], b""), "done");

    let policy = lotka.serve(&[]).request("/").header("content-security-policy").to_owned();
    assert!(policy.contains("frame-ancestors 'none'"), "{policy}");
}
