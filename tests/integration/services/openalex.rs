use std::process::Stdio;
use std::sync::{Mutex, mpsc};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use super::mock::{Answer, Ask, Mock, answer, require};
use super::{Connected, KEY, cursors};
use crate::invented::openalex;
use crate::support::PATIENCE;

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

const FETCH: &str = "fetch openalex --query kelp&tern --retries 0 --openalex-rate 1000";

#[test]
fn the_same_command_goes_on_after_each_failure() {
    let connected = Connected::to(Mock::start(1000, service));
    // In the middle of a page, as a long byline is asked for; and then between pages.
    connected.mock.instead(1, answer(503, &[], ""));
    connected.expect(1, FETCH, &["The 4 works", "run this again"]);
    connected.mock.instead(3, answer(429, &[], json!({"message": "Insufficient budget"})));
    connected.expect(1, FETCH, &["going on after the 4 works", "The 199 works"]);

    // Another search neither uses nor disturbs it, and a key makes it no other search.
    assert_eq!(cursors(&connected.report(&format!("{FETCH} --max 3"), &["Taken: 3."]).1), ["*"]);
    let asks = connected.completes(&format!("{FETCH} --openalex-key {KEY}"), WORKS, &["Taken: 230."]);
    assert_eq!(cursors(&asks), ["+/=198"]);
    assert_eq!(connected.server.get("/v1/stats/overview")["authorships"], 229 + 130);
    assert_eq!(connected.completes(FETCH, WORKS, &[])[0].get("cursor"), "*");
}

#[test]
fn a_cursor_that_has_expired_costs_only_a_second_listing() {
    let connected = Connected::to(Mock::start(1000, service));
    let refusal = || answer(403, &[], json!({"error": "Pagination error.", "message": "Invalid cursor value"}));
    for expired in [refusal(), answer(200, &[], json!({"meta": {"count": 0}, "results": []}))] {
        connected.mock.instead(3, answer(503, &[], ""));
        connected.expect(1, FETCH, &["The 199 works"]);
        connected.mock.instead(0, expired);
        let asks = connected.completes(FETCH, WORKS, &["no longer knows our place"]);
        assert_eq!(cursors(&asks), ["+/=198", "*", "+/=99", "+/=198"]);
    }
    [2, 4].into_iter().for_each(|number| connected.mock.instead(number, refusal()));
    connected.expect(1, FETCH, &["keeps refusing the cursors", "The 100 works"]);
}

#[test]
fn a_fetch_that_is_killed_goes_on_and_one_beside_it_keeps_apart() {
    let ((arrive, arrived), (release, released)) = (mpsc::channel(), mpsc::channel::<()>());
    let gate = Mutex::new(Some((arrive, released)));
    let connected = Connected::to(Mock::start(u32::MAX, move |ask| {
        if let Some((arrive, released)) = gate.lock().unwrap().take_if(|_| ask.get("cursor") == "+/=198") {
            arrive.send(()).unwrap();
            released.recv().ok();
        }
        service(ask)
    }));
    let mut fetch =
        connected.lotka.command(&FETCH.split(' ').collect::<Vec<_>>()).stderr(Stdio::null()).spawn().unwrap();
    arrived.recv_timeout(PATIENCE).unwrap();
    kill(Pid::from_raw(fetch.id() as i32), Signal::SIGSTOP).unwrap();
    drop(release);
    connected.mock.asks();
    let beside = connected.lotka.run(&FETCH.split(' ').collect::<Vec<_>>());
    fetch.kill().unwrap();
    fetch.wait().unwrap();
    assert!(beside.stdout.contains("Taken: 230.") && beside.stderr.contains("another fetch"), "{}", beside.stderr);
    connected.mock.asks();
    assert_eq!(cursors(&connected.completes(FETCH, WORKS, &["after the 199 works"])), ["+/=198"]);
}
