use serde_json::json;

use super::mock::{Answer, Ask, Mock, answer, require};
use super::{Connected, EMAIL, KEY};

const WITHDRAWN: &str = "7000";

/// All but the first few came in on one day.
fn entry_date(pmid: usize) -> &'static str {
    if pmid <= 5000 { "1999/12/31" } else { "2020/02/29" }
}

fn article(pmid: &str) -> String {
    format!(
        "<PubmedArticle><MedlineCitation><PMID Version=\"1\">{pmid}</PMID><Article>\n<ArticleTitle>Terns {pmid}\
         </ArticleTitle></Article><CommentsCorrectionsList><CommentsCorrections><PMID>1</PMID></CommentsCorrections>\
         </CommentsCorrectionsList></MedlineCitation></PubmedArticle>"
    )
}

fn service(ask: &Ask, hits: usize) -> Answer {
    require([ask.get("db"), ask.get("tool"), ask.get("email")] == ["pubmed", "lotka", EMAIL], "not identified")?;
    if ask.uri.path() == "/api/efetch.fcgi" {
        require(ask.get("id").split(',').count() <= 200, "too many PMIDs")?;
        let articles: String = ask.get("id").split(',').filter(|pmid| *pmid != WITHDRAWN).map(article).collect();
        return Ok(answer(200, &[], format!("<?xml version=\"1.0\"?><PubmedArticleSet>{articles}</PubmedArticleSet>")));
    }
    require(ask.number("retstart", 0) + ask.number("retmax", 20) <= 9999, "past the cap")?;
    let range = ask.get("term").strip_suffix("[uid]").and_then(|term| term.rsplit(' ').next()?.split_once(':'));
    let (low, high) = range.map_or((0, usize::MAX), |(low, high)| (low.parse().unwrap(), high.parse().unwrap()));
    let is_in_dates = |pmid| (ask.get("mindate")..=ask.get("maxdate")).contains(&entry_date(pmid));
    let is_hit = |&pmid: &usize| (low..=high).contains(&pmid) && (ask.get("datetype") != "edat" || is_in_dates(pmid));
    let pmids: Vec<usize> = (1..=hits).rev().map(|at| at * 1000).filter(is_hit).collect();
    let listed: String = pmids.iter().take(ask.number("retmax", 20)).map(|pmid| format!("<Id>{pmid}</Id>")).collect();
    let stack = "<TranslationStack><TermSet><Count>1</Count></TermSet></TranslationStack>";
    let count = pmids.len();
    Ok(answer(
        200,
        &[],
        format!("<eSearchResult><Count>{count}</Count><IdList>{listed}</IdList>{stack}</eSearchResult>"),
    ))
}

#[test]
fn errors_inside_a_success_are_not_taken_for_results() {
    let connected = Connected::to(Mock::start(10, |ask| service(ask, 210)));
    let command = format!("fetch pubmed --query tern --pubmed-key {KEY}");
    let at_once = [("retry-after", "0")];
    let mishaps = [
        (0, json!({"error": "API rate limit exceeded", "api-key": KEY}).to_string()),
        (2, "<eFetchResult><ERROR>Unable to obtain query #1</ERROR></eFetchResult>".to_owned()),
        (3, format!("<PubmedArticleSet>{}", article("210000"))),
        (4, format!("<PubmedArticleSet>{}</PubmedArticleSet>", article("210000"))),
    ];
    mishaps.into_iter().for_each(|(number, body)| connected.mock.instead(number, answer(200, &at_once, body)));
    let (report, asks) = connected.report(&command, &["210. Taken: 209. It did not deliver 1."]);
    assert_eq!((&report["totals"]["articles"], asks[0].get("api_key")), (&json!(209), KEY));

    connected.mock.instead(0, answer(200, &[], "<eSearchResult><ERROR>Invalid\nquery</ERROR></eSearchResult>"));
    assert_eq!(connected.expect(1, &command, &["reports an error: Invalid query"]).1.len(), 1);
    let none = "<eSearchResult><Count>0</Count><IdList/><ErrorList><PhraseNotFound>tern</PhraseNotFound></ErrorList>";
    connected.mock.instead(0, answer(200, &[], format!("{none}</eSearchResult>")));
    connected.expect(0, &command, &["search: 0."]);
}

#[test]
fn a_reply_past_a_limit_stops_the_command_and_is_not_asked_for_again() {
    let connected = Connected::to(Mock::start(10, |ask| service(ask, 1)));
    for (body, limit) in [(" ".repeat((256 << 20) + 1), "256 MiB"), ("<eSearchResult>".repeat(128), "127 levels")] {
        connected.mock.instead(0, answer(200, &[], body));
        assert_eq!(connected.expect(1, "fetch pubmed --query tern", &[limit, "check the service's URL"]).1.len(), 1);
    }
}

#[test]
fn a_search_past_the_cap_is_split_by_date_and_then_by_pmid() {
    let connected = Connected::to(Mock::start(1000, |ask| service(ask, 10_020)));
    // No record passes the filter, which spares the test storing ten thousand.
    let command = "fetch pubmed --query tern --pubmed-rate 1000 --require-doi";
    connected.mock.instead(70, answer(403, &[], ""));
    let (_, before) = connected.expect(1, command, &["403", "run this again"]);
    let (_, after) = connected.expect(1, command, &["10,020. Taken: 10,019.", "the filters left out 10019 rows"]);
    assert!(!after[0].get("mindate").is_empty(), "the parts that are done are not listed again");
    let asked = before[..70].iter().chain(&after).flat_map(|ask| ask.get("id").split_terminator(','));
    assert_eq!(asked.filter(|pmid| *pmid != WITHDRAWN).count(), 10_019);
}

#[test]
fn a_400_is_asked_again_only_if_it_reports_a_passing_fault() {
    let connected = Connected::to(Mock::start(1000, |ask| service(ask, 3)));
    let command = "fetch pubmed --query tern --pubmed-rate 1000";
    let error =
        |text| answer(400, &[("retry-after", "0")], format!("<eFetchResult><ERROR>{text}</ERROR></eFetchResult>"));
    connected.mock.instead(1, error("Error occurred: cannot get document. Status: Timeout"));
    connected.mock.instead(2, error("proxy_stream(): <html><h1>502</h1><hr></html>"));
    connected.mock.instead(3, error("Failed to connect to PubOne service"));
    assert_eq!(connected.completes(command, 3, &[]).len(), 5);
    connected.mock.instead(1, error("ID list is empty!"));
    assert_eq!(connected.expect(1, command, &["reports an error: ID list is empty!"]).1.len(), 2);
}

#[test]
fn a_search_that_pubmed_has_widened_is_refused_and_other_omissions_are_told() {
    let connected = Connected::to(Mock::start(1000, |ask| service(ask, 1)));
    let fetch = |query: &str, list: &str, kind: &str, omitted: &str| {
        let found = "<Count>1</Count><IdList><Id>1000</Id></IdList><QueryTranslation>J[au]</QueryTranslation>";
        let body = format!("<eSearchResult>{found}<{list}><{kind}>{omitted}</{kind}></{list}></eSearchResult>");
        connected.mock.instead(0, answer(200, &[], body));
        (connected.lotka.run(&["fetch", "pubmed", "--query", query]), connected.mock.asks().len())
    };
    for (query, list, kind, omitted, named) in [
        ("Vennn J[au]", "ErrorList", "PhraseNotFound", "Vennn", "Vennn"),
        ("Venn J[auu]", "ErrorList", "FieldNotFound", "auu", "the field [auu]"),
        ("\"tern kelp\" OR skua", "WarningList", "QuotedPhraseNotFound", "&quot;tern kelp&quot;", "\"tern kelp\""),
    ] {
        let (run, asks) = fetch(query, list, kind, omitted);
        run.assert_fails(&format!("does not know {named}, and has answered a wider search, with 1 works: J[au]"));
        assert_eq!(asks, 1);
    }
    for (query, list, kind, omitted, warning) in [
        ("tern OR skuaa", "ErrorList", "PhraseNotFound", "skuaa", "finds nothing for skuaa"),
        ("the tern", "WarningList", "PhraseIgnored", "the", "the is ignored"),
    ] {
        let (run, _) = fetch(query, list, kind, omitted);
        assert!(run.code == Some(0) && run.stderr.contains(warning), "{}", run.stderr);
    }
}

#[test]
fn a_search_goes_on_with_the_records_that_are_due_and_a_failed_load_needs_no_request() {
    let connected = Connected::to(Mock::start(1000, |ask| service(ask, 500)));
    let command = "fetch pubmed --query tern --max 250 --retries 0 --pubmed-rate 1000";
    connected.mock.instead(2, answer(400, &[], "<eFetchResult><ERROR>Status: Timeout</ERROR></eFetchResult>"));
    let (run, _) = connected.expect(1, command, &["The 200 works"]);
    let kept = run.stderr.rsplit('`').nth(1).unwrap().trim_start_matches("lotka load ");
    assert_eq!(connected.lotka.load(&[kept])["totals"]["articles"], 200);

    let (_, asks) = connected.expect(1, &format!("{command} --require-doi"), &["The 250 works"]);
    assert_eq!((asks.len(), asks[1].get("id").split(',').count()), (2, 50));
    assert_eq!(connected.completes(command, 250, &["Taken: 250."]).len(), 0);
}
