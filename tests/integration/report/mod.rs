//! The report: one HTML file for a scope.

mod browser;
mod command;
mod edges;
mod figures;

use regex_lite::Regex;

use crate::support::Server;

#[track_caller]
fn report(server: &Server, query: &str) -> String {
    let reply = server.request(&format!("/v1/report?{query}"));
    assert_eq!(reply.status, 200, "{query}: {}", reply.text());
    reply.text()
}

/// The first group of each match.
fn all<'a>(html: &'a str, pattern: &str) -> Vec<&'a str> {
    let pattern = Regex::new(&format!("(?s){pattern}")).unwrap();
    pattern.captures_iter(html).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[track_caller]
fn section<'a>(html: &'a str, id: &str) -> &'a str {
    let (_, rest) = html.split_once(&format!("<section id=\"{id}\">")).unwrap_or_else(|| panic!("no section {id}"));
    rest.split_once("</section>").unwrap().0
}

/// Each row of a part's tables, from its id on.
fn rows(html: &str) -> Vec<&str> {
    all(html, "<tr data-id=\"(.*?)</tr>")
}

fn id_of(row: &str) -> &str {
    row.split('"').next().unwrap()
}

/// What a reader sees.
fn words(html: &str) -> String {
    let bare = Regex::new("<[^>]*>").unwrap().replace_all(html, " ");
    html_escape::decode_html_entities(&bare).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The words of the first cell or tile that shows a figure.
#[track_caller]
fn figure(html: &str, key: &str) -> String {
    let cells = all(html, &format!("data-figure=\"{key}\"[^>]*>(.*?)</(?:td|dd)>"));
    words(cells.first().unwrap_or_else(|| panic!("no {key} in {html}")))
}

#[track_caller]
fn assert_says(html: &str, expected: &str) {
    let said = words(html.split_once("</style>").map_or(html, |(_, body)| body));
    assert!(said.contains(expected), "expected \"{expected}\" in: {said}");
}
