use serde_json::{Value, json};

use super::mock::{Answer, Ask, Mock, answer, require};
use super::{Connected, KEY};
use crate::invented::openalex;

const WORKS: usize = 230;

/// The fifth has 130 authors.
fn work(number: usize, most_authors: usize) -> Value {
    let mut work = openalex(number);
    if number == 5 {
        let author = |at| json!({"author": {"id": format!("A{}", 100 + at), "display_name": "Tam Okoro"}});
        work["authorships"] = (0..most_authors.min(130)).map(author).collect();
    }
    work
}

fn service(ask: &Ask) -> Answer {
    require(!ask.uri.to_string().contains("brine"), "the key is in the URL")?;
    if let Some(number) = ask.uri.path().strip_prefix("/api/works/W") {
        return Ok(answer(200, &[], work(number.parse().unwrap(), usize::MAX)));
    }
    let size = ask.number("per_page", 25);
    require(ask.uri.path() == "/api/works" && size <= 100 && !ask.get("cursor").is_empty(), "not a page by cursor")?;
    let count = if ask.get("search") == "kelp&tern" { WORKS } else { 0 };
    let start = ask.get("cursor").strip_prefix("+/=").map_or(0, |start| start.parse().unwrap());
    // Each page repeats the last work of the one before.
    let results: Vec<Value> = (start..count).take(size).map(|at| work(at + 1, 100)).collect();
    let next = (start + size < count).then(|| format!("+/={}", start + size - 1));
    let budget = [("x-ratelimit-remaining", "10"), ("x-ratelimit-credits-used", "10")];
    Ok(answer(200, &budget, json!({"meta": {"count": count, "next_cursor": next}, "results": results})))
}

#[test]
fn a_search_is_paged_retried_and_loaded_with_whole_bylines() {
    let connected = Connected::to(Mock::start(10, service));
    connected.mock.instead(2, answer(429, &[("retry-after", "2")], json!({"error": "Too fast"})));
    connected.mock.instead(4, answer(200, &[], r#"{"meta": {"count": 230}, "results": [{"id""#));
    let words = ["search: 230. Taken: 230.", "pays for about 200"];
    let (report, asks) = connected.report("fetch openalex --query kelp&tern", &words);
    assert_eq!(asks.len(), 6);
    let file = &report["files"][0];
    assert_eq!(json!([file["read"], file["notes"], report["totals"]["authorships"]]), json!([230, [], 229 + 130]));

    let command = format!("fetch openalex --query kelp&tern --filter type:book --max 3 --replace --openalex-key {KEY}");
    let (report, asks) = connected.report(&command, &["Taken: 3. Raise --max"]);
    assert_eq!((&report["totals"]["articles"], asks.len(), asks[0].get("filter")), (&json!(3), 1, "type:book"));
    assert_eq!(asks[0].headers["authorization"], format!("Bearer {KEY}"));
    connected.expect(0, "fetch openalex --query nothing --replace", &["search: 0. Taken: 0."]);
    assert_eq!(connected.server.get("/v1/stats/overview")["articles"], 3);
}

#[test]
fn a_failure_says_what_to_do_and_keeps_what_was_downloaded() {
    let connected = Connected::to(Mock::start(30, service));
    let elsewhere = Mock::start(30, |_| Err("a redirect to another origin was followed"));
    let command = format!("fetch openalex --query kelp&tern --retries 1 --openalex-key {KEY}");
    let lasting = [
        (answer(401, &[], json!({"error": format!("Invalid key {KEY}")})), "check the key"),
        (answer(400, &[], json!({"error": "Invalid query", "message": "no such field"})), "no such field"),
        (answer(429, &[], json!({"error": "Plan upgrade required"})), "paid plans"),
        (answer(503, &[("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT")], "<html>"), "try again then"),
        (answer(301, &[("location", &elsewhere.url)], ""), "check the service's URL"),
    ];
    for (response, words) in lasting {
        connected.mock.instead(0, response);
        assert_eq!(connected.expect(1, &command, &[words]).1.len(), 1, "{words}");
    }
    elsewhere.asks();
    (0..2).for_each(|number| connected.mock.instead(number, answer(504, &[("retry-after", "0")], "")));
    connected.expect(1, &command, &["504", "attempt 2 of 2"]);

    connected.mock.instead(2, answer(429, &[("retry-after", "7200")], json!({"message": "Insufficient budget"})));
    let (run, _) = connected.expect(1, &command, &["midnight UTC, in 2h", "The 100 works"]);
    assert_eq!(connected.server.get("/v1/stats/overview")["articles"], 0);
    let kept = run.stderr.rsplit_once("`lotka load ").unwrap().1.trim_end().trim_end_matches('`');
    assert_eq!(connected.lotka.load(&[kept])["totals"]["articles"], 100);
}
