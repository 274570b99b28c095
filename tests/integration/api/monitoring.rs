use serde_json::Value;

use crate::support::{Lotka, consumer, paper};

#[test]
fn prometheus_reads_what_was_answered_by_route() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO OkoroT")], &[]);
    let paths = ["authors/VennO", "authors/VennO", "authors/OkoroT", "authors/Nobody", "authors/VennO?odd=1"];
    for path in paths.iter().chain(&["articles/a", "authors/VennO/ego-network", "no/such"]) {
        server.request(&format!("/v1/{path}"));
    }
    let (cache, version) = (server.get("/v1/cache"), server.get("/readyz")["data_version"].clone());
    let samples = consumer("metrics.py", &[], &server.request("/metrics").body);
    let expected = [
        ("requests_total /v1/authors/{id} 200", 3.0),
        ("requests_total /v1/authors/{id} 404", 1.0),
        ("requests_total /v1/authors/{id} 400", 1.0),
        ("requests_total /v1/articles/{id} 200", 1.0),
        ("requests_total none 404", 1.0),
        ("request_duration_seconds_count /v1/authors/{id}", 5.0),
        ("request_duration_seconds_bucket +Inf /v1/authors/{id}", 5.0),
        ("graph_answers_total postgres", 1.0),
        ("cache_hits_total", 1.0),
        ("cache_misses_total", 5.0),
        ("cache_entries", 4.0),
        ("cache_bytes", cache["bytes"].as_f64().unwrap()),
        ("postgres_up", 1.0),
        (&format!("data_info {}", version.as_str().unwrap()), 1.0),
    ];
    for (name, value) in expected {
        assert_eq!(samples[format!("lotka_{name}")], value, "{name} in {samples:#}");
    }
    assert!(!samples.to_string().contains("Venn"), "a label is taken from a request");
}

fn objects(log: &str) -> Vec<Value> {
    let read = |line: &str| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}"));
    log.lines().map(read).collect()
}

#[test]
fn with_json_logs_every_line_of_the_log_is_an_object() {
    let lotka = Lotka::new().with("LOTKA_LOG_FORMAT", "json").with("LOTKA_LOG", "debug");
    lotka.write_papers("tables", &[paper("a", "VennO")]);
    let loaded = objects(&lotka.must(&["load", "tables"]).stderr);
    assert!(!loaded.is_empty() && loaded.iter().all(|line| line["timestamp"].is_string() && line["level"].is_string()));

    let failed = objects(&lotka.run(&["load", "no \"such\"\nfolder"]).stderr).pop().unwrap();
    assert_eq!(failed["level"], "ERROR");
    assert!(failed["message"].as_str().unwrap().contains("such"), "{failed}");

    let server = lotka.serve(&[]);
    let ids: Vec<String> = (0..20).map(|n| format!("sought-{n}")).collect();
    for id in &ids {
        server.send("GET", "/v1/authors/VennO?ranks=false", &[("x-request-id", id)]);
    }
    let output = server.output();
    let lines: Vec<Value> = output.lines().filter(|line| line.contains("sought-")).flat_map(objects).collect();
    assert_eq!(lines.iter().map(|line| line["span"]["id"].as_str().unwrap()).collect::<Vec<_>>(), ids);
    assert_eq!([&lines[0]["span"]["path"], &lines[0]["span"]["query"]], ["/v1/authors/VennO", "ranks=false"]);
    assert!(lines[0]["status"] == 200 && lines[0]["ms"].is_f64(), "{}", lines[0]);
}
