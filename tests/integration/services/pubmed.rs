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
    connected.expect(1, command, &["10,020. Taken: 10,019.", "the filters left out 10019 rows"]);
}
