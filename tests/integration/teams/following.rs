use super::{ORCID, table, with_works, works};
use crate::merging::Collection;
use crate::merging::said::{classic, openalex, said};

#[test]
fn a_team_follows_its_members_through_merges_and_their_undoing() {
    let collection = with_works();
    collection.load(&[table("K,MarskP,2015,2017\nK,BrillJ,2017,2019\nL,openalex:A6")], &[]);
    let apart = collection.members();
    assert_eq!(apart, ["k BrillJ 2017-2019", "k MarskP 2015-2017", "l BrillJ"]);
    collection.change(&["authors", "merge", "MarskP", "BrillJ"]);
    assert_eq!(collection.members(), ["k MarskP 2015-2019", "l MarskP"]);
    collection.change(&["authors", "merge", "HoltI", "MarskP"]);
    collection.change(&["teams", "add", "M", "BrillJ"]);
    assert_eq!(collection.members(), ["k HoltI 2015-2019", "l HoltI", "m HoltI"]);
    for number in ["2", "1"] {
        collection.change(&["authors", "undo", number]);
    }
    assert_eq!(collection.members(), [&apart[..], &["m BrillJ".to_owned()]].concat());
}

#[test]
fn an_id_on_both_sides_of_a_split_stays_with_the_author_who_was_split() {
    let collection = with_works();
    collection.load(&[table(&format!("K,{ORCID}\nL,openalex:A1\nM,VennO"))], &[]);
    collection.change(&["authors", "split", "VennO", "--articles", "openalex:W3"]);
    collection.load(&[table(&format!("N,{ORCID}\nO,VennO-3"))], &["--strict"]);
    let with = |last| ["k VennO", "l VennO", "m VennO", "n VennO", last];
    assert_eq!(collection.members(), with("o VennO-3"));
    collection.change(&["authors", "merge", "VennO-2", "VennO-3"]);
    assert_eq!(collection.members(), with("o VennO-2"));
    for number in ["2", "1"] {
        collection.change(&["authors", "undo", number]);
    }
    assert_eq!(collection.members(), with("o VennO"));
}

#[test]
fn a_member_whose_id_comes_to_fit_several_waits_again() {
    let collection = with_works();
    collection.load(&[table("K,openalex:A6\nK,HoltI")], &[]);
    let report = collection.load(&[openalex(&[said(6, "Terns", 2020, "Brill, Jutta#6; Quill, Bo#6")])], &[]);
    assert!(report["notes"].to_string().contains("no longer fit one author (see `lotka teams list`): openalex:A6."));
    assert_eq!(collection.members(), ["k HoltI", "k ?openalex:A6"]);
}

#[test]
fn teams_outlast_a_replacement() {
    let collection = Collection::empty();
    let works = &works()[..3];
    collection.load(&classic(works), &[]);
    collection.load(&[table(&format!("K,HoltI,2015\nK,MarskP\nL,{ORCID}"))], &[]);
    collection.load(&classic(&works[1..]), &["--replace"]);
    assert_eq!(collection.members(), ["k MarskP", "k ?HoltI", &format!("l ?{ORCID}")]);
    collection.load(&[openalex(works)], &["--replace"]);
    assert_eq!(collection.members(), ["k HoltI 2015-", "k MarskP", "l VennO"]);
}

#[test]
fn a_merge_that_was_undone_is_not_followed_when_its_author_loses_their_articles() {
    let collection = with_works();
    collection.load(&[table("K,BrillJ")], &[]);
    collection.change(&["authors", "merge", "HoltI", "BrillJ"]);
    collection.change(&["authors", "undo", "1"]);
    collection.load(&[openalex(&works()[..4])], &["--replace"]);
    assert_eq!(collection.members(), ["k ?BrillJ"]);
    assert_eq!(collection.server.request("/v1/authors/BrillJ").status, 404);
}
