//! The ways in which records are laid out in a file, and what can be wrong with one.

use super::*;

fn pretty(value: &Value) -> String {
    serde_json::to_string_pretty(value).unwrap()
}

#[test]
fn every_layout_gives_the_same_works() {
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
        let works = read(lines(&records)).works;
        assert_eq!(works.len(), 2);
        for layout in layouts {
            assert_reads_as(&layout, format, &works);
        }
    }
}

#[test]
fn records_keep_their_order_and_lines_across_chunks() {
    let version = |number: usize| {
        let mut record = arxiv(1, if number % 10 == 9 { "cs.DS" } else { "math.CO" }, None);
        record["title"] = json!(format!("Version {number}"));
        record["comments"] = json!("padding ".repeat(2000));
        if number == 250 { json!({}) } else { record }
    };
    let records: Vec<Value> = (0..300).map(version).collect();
    let as_array = format!("[{}]", lines(&records).trim_end().replace('\n', ",\n"));
    let mut file = File::named("export");
    file.filter.categories = vec!["CS".to_owned()];
    let wanted: Vec<String> = (9..300).step_by(10).map(|number| format!("Version {number}")).collect();
    for text in [lines(&records), as_array] {
        let Read { report, works, .. } = file.read(text);
        assert_eq!(json!([report["read"], report["filtered"], report["skips"][0]["lines"]]), json!([300, 269, [251]]));
        assert_eq!(works.iter().map(|work| work["title"].clone()).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_fault_is_reported_with_its_line() {
    let three = lines(&[openalex(1), openalex(2), openalex(3)]);
    let array = format!("[\n{}\n]", three.trim_end().replace('\n', ",\n"));
    for (text, second) in [(&three, 2), (&array, 3)] {
        let [second, third] = [second, second + 1].map(|line| format!("line {line}"));
        refuses(&text[..text.len() - 30], &[&third, "breaks off", "download"]);
        refuses(text.replace("W2\",", "W2\" "), &[&second, "column", "repair"]);
        refuses(text.replace("W2\",", "W2\",\"ids\":7,"), &[&second, "invalid type", "repair"]);
        refuses(text.replace("W2\",", "W2\",\"authors_count\":\"many\","), &[&second, "many", "whole number"]);
        let latin: Vec<u8> = text.replace("W2\",", "W2\",\"x\":\"é\",").chars().map(|symbol| symbol as u8).collect();
        refuses(latin, &[&second, "--encoding"]);
    }
    refuses(array.trim_end_matches(']'), &["breaks off"]);
    refuses(format!("{}{}", "[".repeat(1000), openalex(1)), &["8 levels"]);
    assert_reads_as(r#"{"meta":{"db_response_time_ms":5},"results":[]}"#, "OpenAlex JSON", &[]);
    refuses(r#"[{"DOI":"10.5555/a","title":"From a reference manager"}]"#, &["no format that Lotka reads"]);

    let packed = gzip(lines(&(1..2000).map(openalex).collect::<Vec<_>>()).as_bytes());
    refuses(&packed[..packed.len() - 20], &["line ", "download it again"]);
    refuses(format!("{three}{{\"title\":\"{}\"}}\n", "x".repeat(65 << 20)), &["line 4", "64 MiB"]);

    let works = read(three.replace("Tides", r"\ud83d \ud83d\ude00 \\ud83d")).works;
    assert!(works[0]["title"].as_str().unwrap().starts_with("\u{fffd} 😀 \\ud83d"));
}
