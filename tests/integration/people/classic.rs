use super::works;
use crate::merging::Collection;
use crate::merging::said::{File, classic, wos};

const TEAMS: [&str; 7] = [
    "Wang, Y.; Okoro, T.",
    "Wang, Y.; Okoro, T.",
    "Wang, Y.; Okoro, T.",
    "Wang, Y.; Hale, B.",
    "Wang, Y.; Hale, B.",
    "Venn, O.; Holt, I.",
    "Venn, O.",
];
const AS_GIVEN: [&str; 1] = ["WangY name: c1 c2 c3 c4 c5"];
const SPLIT: [&str; 2] = ["WangY evidence: c1 c2 c3", "WangY-2 evidence: c4 c5"];

fn tables() -> Vec<File> {
    let named = |(file, text): File| (file, text.replace("WangY,Wang,Y", "WangY,Wang,Yiran"));
    classic(&works(1, &TEAMS)).into_iter().map(named).collect()
}

#[test]
fn classic_ids_are_split_only_when_asked_and_until_told_otherwise() {
    let collection = Collection::empty();
    collection.load(&tables(), &[]);
    assert_eq!(collection.people("Wang"), AS_GIVEN);

    assert_eq!(collection.load(&tables(), &["--split-namesakes"])["outcome"], "changed");
    assert_eq!(collection.people("Wang"), SPLIT);
    assert_eq!(collection.people("Venn"), ["VennO name: c6 c7"]);
    // The table's given name is that of one of them.
    assert_eq!(["WangY", "WangY-2"].map(|id| collection.author(id)["name"].clone()), ["Yiran Wang", "Y. Wang"]);
    assert_eq!(collection.byline("c4"), "HaleB WangY-2");
    for flags in [&[][..], &["--split-namesakes"], &["--split-namesakes", "--replace"]] {
        assert_eq!(collection.load(&tables(), flags)["outcome"], "unchanged", "{flags:?}");
    }

    for undoing in ["--split-namesakes=false", "--replace"] {
        collection.load(&tables(), &[undoing]);
        assert_eq!(collection.people("Wang"), AS_GIVEN);
        assert_eq!(collection.redirect("/v1/authors/WangY-2"), "/v1/authors/WangY");
        collection.load(&tables(), &["--split-namesakes"]);
        assert_eq!(collection.people("Wang"), SPLIT);
    }
}

#[test]
fn a_part_keeps_its_id_when_its_articles_gain_another_source() {
    let collection = Collection::empty();
    collection.load(&tables(), &["--split-namesakes"]);
    collection
        .load(&[wos(&works(4, &["Hale, Bo; Wang, Yun", "Hale, Bo; Wang, Yun", "", "", "Wang, Yun; Hale, Bo"]))], &[]);
    let expected = ["WangY evidence: c1 c2 c3", "WangY-2 evidence: c4 c5 wos:8"];
    assert_eq!(collection.people("Wang"), expected);
    assert_eq!(collection.author("WangY-2")["name"], "Yun Wang");
    assert_eq!(collection.load(&tables(), &[])["outcome"], "unchanged");
}

#[test]
fn a_small_load_into_a_large_collection_regroups_the_names_that_it_touches() {
    let mut large = tables();
    large[0].1.extend((0..20_000).map(|number| format!("x{number},Work,,,,\n")));
    let collection = Collection::empty();
    collection.load(&large, &["--split-namesakes"]);
    collection.load(&classic(&works(8, &[TEAMS[3], TEAMS[3]])), &[]);
    collection.load(&[wos(&works(10, &[TEAMS[0]]))], &[]);
    assert_eq!(collection.people("Wang"), ["WangY evidence: c1 c2 c3 wos:10", "WangY-2 evidence: c4 c5 c8 c9"]);
    collection.decide("merge WangY-2 VennO");
    assert_eq!(collection.people("WangY-2"), ["WangY-2 curated: c4 c5 c6 c7 c8 c9"]);
    assert_ne!(collection.lotka.sql().run("SELECT changes_ungrouped FROM lotka.warehouse"), ["0"]);
}

#[test]
fn merged_classic_ids_stay_merged_as_their_tables_change() {
    let collection = Collection::empty();
    collection.load(&tables(), &[]);
    collection.decide("merge OkoroT HoltI");
    for flags in [&[][..], &["--replace"]] {
        assert_eq!(collection.load(&tables(), flags)["outcome"], "unchanged", "{flags:?}");
    }
    collection.load(&classic(&works(8, &["Holt, I."])), &[]);
    assert_eq!(collection.people("Okoro"), ["OkoroT curated: c1 c2 c3 c6 c8"]);

    // A byline with both shows that they are two, at least there.
    let report = collection.load(&classic(&works(6, &["Holt, I.; Okoro, T."])), &[]);
    assert!(report["notes"].to_string().contains("already on that byline: 1."), "{}", report["notes"]);
    assert_eq!(collection.byline("c6").split(' ').count(), 2);

    collection.load(&classic(&works(20, &["Holt, I."])), &["--replace"]);
    collection.load(&tables(), &["--replace"]);
    assert_eq!(collection.people("Okoro"), ["OkoroT curated: c1 c2 c3 c6"]);
    assert_eq!(collection.redirect("/v1/authors/HoltI"), "/v1/authors/OkoroT");
    collection.decide("undo 1");
    assert_eq!(
        [collection.people("Okoro"), collection.people("Holt")],
        [["OkoroT name: c1 c2 c3"], ["HoltI name: c6"]]
    );
}

#[test]
fn stored_figures_end_with_a_decision_or_if_kept_only_for_those_whom_it_changes() {
    let mut stated = tables();
    stated[2].1 = "author_id,total_pubs\nWangY,50\nOkoroT,40\nHaleB,30\nVennO,20\nHoltI,10\n".to_owned();
    let collection = Collection::empty();
    collection.load(&stated, &["--keep-author-stats"]);
    let publications = || ["WangY", "OkoroT", "HaleB"].map(|id| collection.author(id)["publications"].clone());
    collection.decide("merge OkoroT HoltI --keep-author-stats");
    assert_eq!(publications(), [50, 4, 30]);
    assert_eq!(collection.load(&stated, &["--keep-author-stats"])["outcome"], "unchanged");
    collection.decide("split VennO --articles c7");
    assert_eq!(publications(), [5, 4, 2]);
    assert_eq!(collection.server.get("/v1/stats/overview")["author_stats"], "computed");
}

/// Four people under one id, with 4, 3, 2 and 2 articles.
fn crowd() -> Vec<File> {
    let teams = [("Okoro", 4), ("Hale", 3), ("Holt", 2), ("Marsk", 2)];
    let bylines: Vec<String> =
        teams.iter().flat_map(|(friend, size)| vec![format!("Wang, Y.; {friend}, T."); *size]).collect();
    classic(&works(1, &bylines.iter().map(String::as_str).collect::<Vec<_>>()))
}

#[test]
fn a_decision_about_parts_of_an_id_leaves_its_other_parts_alone() {
    let collection = Collection::empty();
    collection.load(&crowd(), &["--split-namesakes"]);
    let parts = collection.people("Wang");
    collection.decide("merge WangY-2 WangY");
    assert_eq!(collection.people("Wang")[1..], parts[2..]);
    assert_eq!(collection.redirect("/v1/authors/WangY"), "/v1/authors/WangY-2");
    collection.decide("undo 1");
    assert_eq!(collection.people("Wang"), parts);

    collection.decide("merge WangY-3 WangY-4");
    collection.load(&crowd(), &["--split-namesakes=false"]);
    assert_eq!(collection.people("Wang"), ["WangY name: c1 c2 c3 c4 c5 c6 c7", "WangY-3 curated: c10 c11 c8 c9"]);
    collection.decide("undo 2");
    assert_eq!(collection.author("WangY")["publications"], 11);
    collection.load(&crowd(), &["--split-namesakes"]);
    assert_eq!(collection.people("Wang"), parts);
}

#[test]
fn the_rest_of_a_split_id_is_still_a_name_and_still_open_to_evidence() {
    let collection = Collection::empty();
    collection.load(&crowd(), &[]);
    collection.decide("split WangY --articles c1");
    assert_eq!(collection.author("WangY")["identity"]["basis"], "name");
    collection.load(&crowd(), &["--split-namesakes"]);
    let parts = collection.people("Wang");
    assert_eq!((parts.len(), &*parts[1]), (5, "WangY-2 curated: c1"));
}

#[test]
fn a_split_after_a_merge_leaves_the_id_with_the_rest_and_gives_the_other_back() {
    let mut nameless = classic(&works(1, &["Ash, O.", "Ash, O.", "Birch, P."]));
    nameless.pop();
    let collection = Collection::empty();
    collection.load(&nameless, &[]);
    collection.decide("merge AshO BirchP");
    assert_eq!(collection.author("AshO")["name"], "AshO");
    collection.decide("split AshO --articles c1,c2");
    assert_eq!(collection.people(""), ["AshO curated: c3", "AshO-2 curated: c1 c2"]);
    collection.decide("undo 2");
    collection.decide("split AshO --articles c3");
    collection.load(&classic(&works(4, &["Birch, P."])), &[]);
    assert_eq!(collection.people(""), ["AshO curated: c1 c2", "BirchP curated: c3 c4"]);
}
