use serde_json::{Value, json};

use super::{ORCIDS, works};
use crate::merging::Collection;
use crate::merging::said::{File, Said, openalex, wos};

/// One person with two ORCIDs and two names, whose articles are cited 5, 4 and 4, 4 times.
fn two_profiles() -> File {
    let (venn, marsk) = (format!("Venn, Orla@{}; Hale, Bo", ORCIDS[0]), format!("Marsk, Orla@{}; Hale, Bo", ORCIDS[1]));
    let cited = |(work, citations): (Said, i32)| work.cited(citations);
    openalex(&works(1, &[&venn, &venn, &marsk, &marsk]).into_iter().zip([5, 4, 4, 4]).map(cited).collect::<Vec<_>>())
}

#[test]
fn a_merge_overrides_orcid_redirects_outlasts_replace_and_can_be_undone() {
    let collection = Collection::empty();
    collection.load(&[two_profiles()], &[]);
    let before = collection.server.rows("/v1/authors");
    assert_eq!(collection.decide("merge VennO MarskO --dry-run")["outcome"], "dry_run");
    assert_eq!(collection.decide("merge VennO MarskO")["decision"]["number"], 1);

    for _ in 0..2 {
        let venn = collection.author("VennO");
        assert_eq!(
            json!([venn["name"], venn["h_index"], venn["citations"], venn["identity"]["basis"], venn["name_variants"]]),
            json!(["Orla Venn", 4, 17, "curated", ["Orla Marsk", "Orla Venn"]])
        );
        assert_eq!(collection.author("HaleB")["coauthors"], 1);
        assert_eq!(collection.redirect("/v1/authors/MarskO/years"), "/v1/authors/VennO/years");
        assert_eq!(collection.server.get("/v1/authors?q=orla+marsk")["results"][0]["id"], "VennO");

        // Either ORCID draws other articles, even while none of the first is there.
        let renamed = format!("Holt, O.@{}", ORCIDS[1]);
        collection.load(&[openalex(&works(7, &[&renamed, "Venn, Orla"]))], &["--replace"]);
        assert_eq!(collection.people(""), ["VennO curated: openalex:W7 openalex:W8"]);
        collection.load(&[two_profiles()], &["--replace"]);
    }

    assert_eq!(collection.decide("undo 1")["decision"]["undone"], true);
    assert_eq!(collection.server.rows("/v1/authors"), before);
    assert_eq!(collection.decide("merge MarskO VennO")["decision"]["number"], 2);
    assert_eq!(collection.author("MarskO")["name"], "Orla Marsk");
}

#[test]
fn a_split_leaves_the_id_and_the_orcid_with_the_rest_however_few() {
    let byline = format!("Venn, Orla@{}", ORCIDS[0]);
    let mut listed = works(1, &[&byline[..]; 3]);
    listed[2].doi = "10.5555/a,b".to_owned();
    let collection = Collection::empty();
    collection.load(&[openalex(&listed)], &[]);
    collection.decide("split VennO --articles openalex:W2 --articles https://doi.org/10.5555/A,B");
    collection.load(&[openalex(&works(4, &[&byline]))], &[]);
    assert_eq!(
        collection.people(""),
        ["VennO orcid: openalex:W1 openalex:W4", "VennO-2 curated: openalex:W2 openalex:W3"]
    );
    assert_eq!(["VennO", "VennO-2"].map(|id| collection.author(id)["orcid"].clone()), [json!(ORCIDS[0]), Value::Null]);

    collection.decide("undo 1");
    assert_eq!(collection.people(""), ["VennO orcid: openalex:W1 openalex:W2 openalex:W3 openalex:W4"]);
    assert_eq!(collection.redirect("/v1/authors/VennO-2"), "/v1/authors/VennO");
}

#[test]
fn the_rest_of_a_split_is_no_surer_than_it_was_and_takes_what_is_new() {
    let collection = Collection::empty();
    collection.load(&[wos(&works(1, &["Venn, Orla"; 4]))], &[]);
    collection.decide("split VennO --articles wos:1");
    collection.decide("split VennO --articles wos:2");
    collection.load(&[wos(&works(5, &["Venn, O."]))], &[]);
    assert_eq!(
        collection.people(""),
        ["VennO name: wos:3 wos:4 wos:5", "VennO-2 curated: wos:1", "VennO-3 curated: wos:2"]
    );
    collection.decide("undo 2");
    collection.load(&[wos(&works(6, &["Venn, Orla"]))], &["--replace"]);
    assert_eq!(collection.people(""), ["VennO name: wos:6"]);
}

#[test]
fn someone_whom_a_split_drew_in_is_named_and_gets_their_id_back() {
    let [juno, kale] = ["Juno", "Kale"].map(|family| format!("{family}, Orla@{}", ORCIDS[0]));
    let collection = Collection::empty();
    collection.load(&[openalex(&works(1, &[&juno, &juno, &kale, &format!("Kale, Orla; {juno}")]))], &[]);
    let before = collection.people("");
    let report = collection.decide("split JunoO --articles openalex:W3");
    assert_eq!(report["notes"], json!(["As a result, other articles also passed between KaleO, KaleO-2."]));
    collection.decide("undo 1");
    assert_eq!(collection.people(""), before);
}

#[test]
fn a_load_says_when_a_decisions_name_has_left_its_byline() {
    let collection = Collection::empty();
    collection.load(&[wos(&works(1, &["Venn, Orla", "Marsk, Orla"]))], &[]);
    collection.decide("merge VennO MarskO");
    let report = collection.load(&[wos(&works(2, &["Holt, Ida"]))], &[]);
    assert!(report["notes"].to_string().contains("no longer has that name on its byline: 1."), "{report}");
}

#[test]
fn an_earlier_decision_can_be_undone_unless_a_later_one_needs_it() {
    let collection = Collection::empty();
    collection.load(&[wos(&works(1, &["Venn, Orla", "Venn, Orla", "Venn, Orla", "Marsk, Orla", "Holt, Orla"]))], &[]);
    for decision in
        ["merge VennO MarskO", "merge VennO HoltO", "split VennO --articles wos:1", "split VennO --articles wos:2"]
    {
        collection.decide(decision);
    }
    collection.decide("undo 1");
    collection.decide("undo 3");
    assert_eq!(
        collection.people(""),
        ["MarskO name: wos:4", "VennO curated: wos:1 wos:3 wos:5", "VennO-3 curated: wos:2"]
    );

    collection.decide("merge MarskO VennO-3");
    collection.refuses("undo 4", "undo that first. Decision 5: VennO-3, with 1 article, is merged into MarskO.");
    let listed: Value =
        serde_json::from_str(&collection.lotka.must(&["authors", "decisions", "--json"]).stdout).unwrap();
    assert_eq!(listed.as_array().unwrap().iter().map(|one| &one["number"]).collect::<Vec<_>>(), [2, 4, 5]);
}

#[test]
fn a_decision_that_cannot_apply_is_refused_and_changes_nothing() {
    let collection = Collection::empty();
    collection.load(&[two_profiles()], &[]);
    let version = collection.decide("merge VennO MarskO")["data_version"].clone();
    for (words, reason) in [
        ("merge VennO HaleB", "on one byline, so they are not one person: openalex:W1, openalex:W2"),
        ("merge VennO VennO", "named twice"),
        ("merge VennO venno", "no author with articles has the id venno"),
        ("merge MarskO HaleB", "MarskO has been merged into VennO"),
        ("split VennO --articles openalex:W9,openalex:W1", "openalex:W9 is not an article of VennO"),
        ("split VennO --articles openalex:W1,openalex:W9", "openalex:W9 is not an article of VennO"),
        ("split VennO --articles openalex:W1,openalex:W2,openalex:W3,openalex:W4", "all the articles"),
        ("split VennO --articles ,", "names no article"),
        ("undo 2", "no decision 2 is in force"),
        ("explain Nobody", "no author with articles has the id Nobody"),
    ] {
        collection.refuses(words, reason);
    }
    assert_eq!(collection.lotka.sql().run("SELECT data_version FROM lotka.warehouse"), [version.as_str().unwrap()]);
}

#[test]
fn explain_says_what_each_article_shares_with_the_others() {
    let mut listed = works(1, &["Venn, Orla; Hale, Bo", "Venn, O.; Hale, Bo", "Venn, Orla; Holt, Ida", "Marsk, Orla"]);
    let titles = ["On the kelp of tides", "The kelp forest", "The dunes", "Sand"];
    listed.iter_mut().zip(titles).for_each(|(work, title)| title.clone_into(&mut work.title));
    listed[0].doi = "10.5555/1".to_owned();
    listed[2].cited_dois = vec!["10.5555/1".to_owned()];
    let collection = Collection::empty();
    collection.load(&[wos(&listed)], &[]);
    collection.decide("merge VennO MarskO");

    let explained: Value =
        serde_json::from_str(&collection.lotka.must(&["authors", "explain", "VennO", "--json"]).stdout).unwrap();
    let shares: Vec<&Value> = explained["articles"].as_array().unwrap().iter().map(|one| &one["shares"]).collect();
    assert_eq!(
        json!(shares),
        json!([
            {"coauthor": ["Bo Hale"], "cited_by": ["wos:3"], "title_word": ["kelp"]},
            {"coauthor": ["Bo Hale"], "title_word": ["kelp"]},
            {"cites": ["wos:1"]},
            {},
        ])
    );
    assert_eq!(explained["identity"], collection.author("VennO")["identity"]);
    let text = collection.lotka.must(&["authors", "explain", "VennO"]).stdout;
    for part in [
        "Decision 1: MarskO, with 1 article, is merged into VennO.",
        "as O. Venn\n  co-authors: Bo Hale",
        "nothing but the name",
    ] {
        assert!(text.contains(part), "{text}");
    }
}
