use super::{change, counts, rows, with_works};

#[test]
fn suggestions_change_nothing_until_they_are_loaded() {
    let lotka = with_works(&[
        "DE Kelp forests; marine protected area (MPA)\nPY 2020",
        "DE Kelp forests; MPA; news\nPY 2021",
        "DE kelp forest; new\nID KELP-FORESTS\nPY 2022",
    ]);
    let server = lotka.serve(&["works"]);
    let suggested = |scope: &str| {
        rows(&server, &format!("/v1/thesaurus/suggestions?{scope}"), &["label", "replace_by", "reason", "articles"])
    };
    let expected = [
        "KELP-FORESTS|Kelp forests|hyphen|1",
        "kelp forest|Kelp forests|plural|1",
        "MPA|marine protected area|acronym|1",
        "marine protected area (MPA)|marine protected area|acronym|1",
    ];
    assert_eq!(suggested("limit=3"), expected);
    assert_eq!(suggested("to_year=2021"), expected[2..]);
    let printed = lotka.must(&["thesaurus", "suggest"]).stdout;
    assert_eq!(printed, server.request("/v1/thesaurus/suggestions?format=csv").text().replace('\r', ""));
    assert_eq!(counts(&server).len(), 6);

    lotka.folder("accepted", &[("suggestions.csv", printed)]);
    change(&lotka, &server, &["load", "accepted", "--strict"]);
    assert_eq!(counts(&server), ["Kelp forests|3", "marine protected area|2", "new|1", "news|1"]);
    assert_eq!(suggested(""), [""; 0]);

    // What the user has chosen is not replaced by something commoner, and what they have dropped does not return.
    change(&lotka, &server, &["thesaurus", "clear"]);
    change(&lotka, &server, &["thesaurus", "add", "kelp-forests", "kelp forest"]);
    change(&lotka, &server, &["thesaurus", "add", "marine protected area", ""]);
    assert_eq!(suggested(""), ["Kelp forests|kelp forest|plural|2"]);
}
