//! The ways in which records are laid out in a file, and what can be wrong with one.

use std::io::Write;

use serde_json::{Value, json};

use super::{Served, arxiv, crossref, lines, openalex};

fn pretty(value: &Value) -> String {
    serde_json::to_string_pretty(value).unwrap()
}

#[test]
fn every_layout_gives_the_same_works() {
    let served = Served::new();
    let page = |works: &[Value]| json!({"meta": {"count": 9, "items": 2}, "results": works, "group_by": [{"id": 1}]});
    let list = |works: &[Value]| json!({"message-type": "work-list", "message": {"facets": {}, "items": works}});
    let single = |work: &Value| json!({"status": "ok", "message-type": "work", "message": work});
    let (a, c) = ([openalex(1), openalex(2)], ["10.5555/a", "10.5555/b"].map(|doi| crossref(doi, "book")));
    let of_openalex = vec![
        page(&a).to_string(),
        pretty(&json!(a)).replace('/', "\\/"),
        pretty(&a[0]) + &pretty(&a[1]),
        json!([page(&a[..1]), page(&a[1..]), page(&[])]).to_string(),
        format!("\u{feff}{}\r\n\r\n{}", a[0], page(&a[1..])),
        format!("\u{feff}{}\n\u{feff}{}\n", a[0], a[1]),
    ];
    let of_crossref = vec![pretty(&list(&c)), json!({"items": c}).to_string(), lines(&[single(&c[0]), single(&c[1])])];
    for (records, layouts, format) in [(a, of_openalex, "OpenAlex JSON"), (c, of_crossref, "Crossref JSON")] {
        assert_eq!(served.load(lines(&records), &[])["added"], 2);
        for layout in layouts {
            let file = served.load(&layout, &[]);
            assert_eq!(json!([file["format"], file["read"], file["unchanged"]]), json!([format, 2, 2]), "{layout}");
        }
    }
}

#[test]
fn records_keep_their_order_and_lines_across_chunks() {
    let served = Served::new();
    let version = |number: usize| {
        let mut record = arxiv(1, if number % 10 == 9 { "cs.DS" } else { "math.CO" }, None);
        record["title"] = json!(format!("Version {number}"));
        record["comments"] = json!("padding ".repeat(2000));
        if number == 250 { json!({}) } else { record }
    };
    let records: Vec<Value> = (0..300).map(version).collect();
    let as_array = format!("[{}]", lines(&records).trim_end().replace('\n', ",\n"));
    for text in [lines(&records), as_array] {
        let file = served.load(text, &["--category", "CS"]);
        assert_eq!(json!([file["read"], file["filtered"], file["skips"][0]["lines"]]), json!([300, 269, [251]]));
        assert_eq!(served.works()[0]["title"], "Version 299");
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_stores_nothing() {
    let served = Served::new();
    let three = lines(&[openalex(1), openalex(2), openalex(3)]);
    let array = format!("[\n{}\n]", three.trim_end().replace('\n', ",\n"));
    for (text, second) in [(&three, 2), (&array, 3)] {
        let [second, third] = [second, second + 1].map(|line| format!("line {line}"));
        served.refuses(&text[..text.len() - 30], &[&third, "breaks off", "download"]);
        served.refuses(text.replace("W2\",", "W2\" "), &[&second, "column", "repair"]);
        served.refuses(text.replace("W2\",", "W2\",\"ids\":7,"), &[&second, "invalid type", "repair"]);
        served.refuses(text.replace("W2\",", "W2\",\"authors_count\":\"many\","), &[&second, "many", "whole number"]);
        let latin: Vec<u8> = text.replace("W2\",", "W2\",\"x\":\"é\",").chars().map(|symbol| symbol as u8).collect();
        served.refuses(latin, &[&second, "--encoding"]);
    }
    served.refuses(array.trim_end_matches(']'), &["breaks off"]);
    served.refuses(format!("{}{}", "[".repeat(1000), openalex(1)), &["8 levels"]);
    served.refuses(r#"{"meta":{"db_response_time_ms":5},"results":[]}"#, &["no rows"]);
    served.refuses(r#"[{"DOI":"10.5555/a","title":"From a reference manager"}]"#, &["no format that Lotka reads"]);

    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(lines(&(1..2000).map(openalex).collect::<Vec<_>>()).as_bytes()).unwrap();
    let packed = packed.finish().unwrap();
    served.refuses(&packed[..packed.len() - 20], &["line ", "download it again"]);
    served.refuses(format!("{three}{{\"title\":\"{}\"}}\n", "x".repeat(65 << 20)), &["line 4", "64 MiB"]);
    assert_eq!(served.server.get("/v1/stats/overview")["articles"], 0);

    served.load(three.replace("Tides", r"\ud83d \ud83d\ude00 \\ud83d"), &[]);
    assert!(served.works()[0]["title"].as_str().unwrap().starts_with("\u{fffd} 😀 \\ud83d"));
}
