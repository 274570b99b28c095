use serde_json::{Value, json};

use super::mock::{Answer, Ask, Mock, answer, require};
use super::{Connected, EMAIL, cursors};
use crate::invented::{arxiv, crossref, lines};

fn known(doi: &str) -> Option<Value> {
    let kind = if doi.contains("talk") { "proceedings-article" } else { "journal-article" };
    (!doi.contains("unknown") && !doi.contains("malformed")).then(|| crossref(&doi.to_uppercase(), kind))
}

fn service(ask: &Ask, per_second: &str) -> Answer {
    let limits = [("x-rate-limit-limit", per_second), ("x-rate-limit-interval", "1s")];
    let ok = |message: Value| Ok(answer(200, &limits, json!({"status": "ok", "message": message})));
    require(ask.uri.to_string().len() <= 4096, "the URL is too long")?;
    require(ask.headers["user-agent"].to_str().unwrap().contains(EMAIL), "no contact address")?;
    if let Some(doi) = ask.uri.path().strip_prefix("/api/works/") {
        require(ask.get("select").is_empty(), "select on one work")?;
        let doi = percent_encoding::percent_decode_str(doi).decode_utf8_lossy();
        return known(&doi).map_or(Ok(answer(404, &limits, "No such thing.")), ok);
    }
    let rows = ask.number("rows", 20);
    require(rows <= 1000, "too many rows")?;
    if ask.get("query") == "dunes" {
        require([ask.get("sort"), ask.get("order")] == ["score", "desc"], "not the best matches first")?;
        let start = ask.number("cursor", 0);
        let items: Vec<_> = (start..520).take(rows).map(|at| known(&format!("10.5555/{at}"))).collect();
        return ok(json!({"total-results": 521, "items": items, "next-cursor": (start + rows).to_string()}));
    }
    let dois: Option<Vec<&str>> = ask.get("filter").split(',').map(|piece| piece.strip_prefix("doi:")).collect();
    let dois = dois.filter(|dois| dois.len() <= 50).ok_or("a comma in a DOI, or too many DOIs")?;
    if dois.iter().any(|doi| doi.contains("malformed")) {
        return Ok(answer(400, &limits, json!({"status": "failed", "message": [{"message": "Not a DOI"}]})));
    }
    let items: Vec<Value> = dois.into_iter().rev().filter_map(known).collect();
    ok(json!({"total-results": items.len(), "items": items[..rows.min(items.len())]}))
}

#[test]
fn a_search_is_paged_at_the_polite_pace_and_a_shortfall_is_told() {
    let connected = Connected::to(Mock::start(3, |ask| service(ask, "50")));
    let (report, asks) = connected.report("fetch crossref --query dunes", &["521. Taken: 520. It did not deliver 1."]);
    assert_eq!((&report["totals"]["articles"], asks.len()), (&json!(520), 2));
    connected.mock.instead(0, answer(403, &[], "Blocked"));
    assert_eq!(connected.expect(1, "fetch crossref --query dunes", &["403"]).1.len(), 1);
}

#[test]
fn a_search_goes_on_from_its_cursor_or_from_the_start_if_that_cannot_be_trusted() {
    let connected = Connected::to(Mock::start(1000, |ask| service(ask, "1000")));
    let command = "fetch crossref --query dunes --retries 0 --crossref-rate 1000";
    let invalid = answer(404, &[], json!({"status": "failed", "message": [{"type": "cursor-invalid"}]}));
    // As cursors once were: the same for every page, so that a lost answer skips some works.
    let skipped = json!({"message": {"total-results": 521, "items": [known("10.5555/519")], "next-cursor": "500"}});
    let again = &["500", "*", "500"][..];
    for (mishap, expected) in [(None, &["500"][..]), (Some(invalid), again), (Some(answer(200, &[], skipped)), again)] {
        connected.mock.instead(1, answer(502, &[], ""));
        connected.expect(1, command, &["The 500 works"]);
        mishap.into_iter().for_each(|response| connected.mock.instead(0, response));
        assert_eq!(cursors(&connected.completes(command, 520, &[])), expected);
    }
}

#[test]
fn the_snapshot_is_filtered_enriched_and_filtered_again() {
    let connected = Connected::to(Mock::start(40, |ask| service(ask, "40")));
    let long = (0..50).map(|at| format!("10.5555/long{at}{}", "<x>".repeat(12)));
    let odd = ["talk", "unknown", "unknown,too", "with,comma", "sici(1)<2>3;2-#+", "malformed"];
    let dois = (0..100).map(|at| format!("10.5555/a{at}")).chain(long).chain(odd.map(|end| format!("10.5555/{end}")));
    let mut records: Vec<Value> = (1..).zip(dois).map(|(at, doi)| arxiv(at, "math.CO cs.DS", Some(&doi))).collect();
    records.extend([arxiv(900, "cs.DS", None), arxiv(901, "physics.ao-ph", Some("10.5555/physics"))]);
    connected.lotka.folder(".", &[("snapshot.json", lines(&records))]);
    let load = "load snapshot.json --category cs --require-doi";
    assert_eq!(connected.report(load, &[]).0["totals"]["articles"], 156);

    // The stated limit is obeyed over the setting.
    let enrich = "enrich crossref --crossref-rate 1000";
    connected.mock.instead(1, answer(200, &[], json!({"message": {"total-results": 9000, "items": []}})));
    connected.expect(1, &format!("{enrich} --retries 0"), &["50 of 156 DOIs are stored"]);
    let (_, asks) = connected.report(enrich, &["asked about: 106. Found: 103. Unknown to it: 3."]);
    assert!(asks.len() < 20, "{} requests", asks.len());
    assert!(connected.report(enrich, &["asked about: 0."]).1.is_empty());

    let sql = connected.lotka.sql();
    let body = sql.run("SELECT body FROM lotka.crossref_facts WHERE doi = '10.5555/with,comma'").concat();
    let facts = json!({
        "source": "crossref", "identifiers": [["doi", "10.5555/with,comma"]], "year": 2011, "kind": "journal-article",
        "citations": 7, "venue": {"title": "Coasts", "issns": ["0000-0019"]},
    });
    assert_eq!(serde_json::from_str::<Value>(&body).unwrap(), facts);
    assert_eq!(connected.server.get("/v1/stats/overview")["citations"], 153 * 7);

    connected.report(&format!("{load} --type journal-article --replace"), &[]);
    let overview = connected.server.get("/v1/stats/overview");
    let figures = ["articles", "citations", "first_year", "journals"].map(|name| &overview[name]);
    assert_eq!(json!(figures), json!([152, 152 * 7, 2011, 1]));

    sql.run("UPDATE lotka.crossref_facts SET fetched_at = now() - interval '40 days' WHERE doi = '10.5555/a1'");
    let mut newer = crossref("10.5555/a1", "journal-article");
    newer["is-referenced-by-count"] = json!(10);
    connected.mock.instead(0, answer(200, &[], json!({"message": {"total-results": 1, "items": [newer]}})));
    connected.report(&format!("{enrich} --refresh-after 30d"), &["asked about: 1."]);
    assert_eq!(connected.server.get("/v1/stats/overview")["citations"], 152 * 7 + 3);
}
