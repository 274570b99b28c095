//! Records that share no identifier.

use serde_json::json;

use super::Collection;
use super::said::{File, Said, classic, pubmed, said, scopus, wos, wos_table};

#[test]
fn titles_merge_only_where_nothing_speaks_against_it() {
    let pairs = [
        (said(1, "Kelp in winter", 2020, "Venn, O."), said(1, "Kelp in Winter!", 2021, "Venn, Orla").doi("1"), true),
        (said(2, "Reefs by night", 2018, "Venn, O."), said(2, "Reefs by night", 2020, "Venn, O."), false),
        (said(3, "Dunes", 2020, "Venn, O.; Hale, B."), said(3, "Dunes", 2020, "Hale, B.; Venn, O."), false),
        (said(4, "Tides", 2020, "Venn, O.").doi("4a"), said(4, "Tides", 2020, "Venn, O.").doi("4b"), false),
        (said(5, "Notes", 2020, ""), said(5, "Notes", 2020, ""), false),
        (said(6, "Editorial", 2020, "Venn, O."), said(6, "Editorial", 2020, "Venn, O."), false),
        (said(7, "Annual report", 2020, "Venn, O."), said(7, "Annual report", 2020, "Venn, O."), true),
        (said(8, "Annual report", 2021, "Venn, O."), said(8, "Annual report", 2021, "Venn, O."), true),
        (
            said(9, "Chapter one", 2020, "Holt, I.").doi("book"),
            said(9, "The book", 2020, "Holt, I.").doi("book"),
            false,
        ),
    ];
    let (mut ours, theirs): (Vec<Said>, Vec<Said>) = pairs.iter().map(|(a, b, _)| (a.clone(), b.clone())).unzip();
    ours.extend([said(10, "Editorial", 2020, "Venn, O."), said(11, "Chapter two", 2020, "Holt, I.").doi("book")]);
    let collection = Collection::empty();
    let report = collection.load(&[wos(&ours), scopus(&theirs)], &[]);
    for (one, _, merges) in &pairs {
        let both = collection.article(&format!("wos:{}", one.id))["citation_counts"].as_object().unwrap().len() == 2;
        assert_eq!(both, *merges, "{}", one.title);
    }
    assert!(report["notes"].to_string().contains("first author: 3."), "{report}");
}

#[test]
fn a_title_that_over_200_records_have_merges_nothing_and_draws_none_of_them_into_a_later_load() {
    let editorial =
        |id: usize| said(id, "Editorial", 2020, &format!("Venn{}, Orla", "n".repeat(id % 50) + &"e".repeat(id / 50)));
    let editorials = |ids: std::ops::RangeInclusive<usize>| [wos(&ids.map(editorial).collect::<Vec<_>>())];
    let collection = Collection::empty();
    let articles_after = |files: &[File], flags: &[&str]| collection.load(files, flags)["totals"]["articles"].clone();
    let twin = pubmed(&[editorial(1)]);
    assert_eq!(articles_after(&[editorials(1..=199)[0].clone(), twin.clone()], &[]), 199);
    // The 201st record parts the two that the title had joined, as one load of them all would.
    assert_eq!(articles_after(&editorials(200..=200), &[]), 201);

    assert_eq!(articles_after(&editorials(201..=201), &[]), 202);
    let rewritten = "SELECT changes.id FROM lotka.changes JOIN lotka.warehouse USING (revision) WHERE kind = 'article'";
    assert_eq!(collection.lotka.sql().run(rewritten), ["wos:201"]);

    assert_eq!(articles_after(&[editorials(1..=199)[0].clone(), twin], &["--replace"]), 199);
}

#[test]
fn a_record_with_a_title_common_in_the_classic_tables_draws_in_few_of_them_and_merges_with_none() {
    let editorial = |id: usize| said(id, "Editorial", 1000 + 2 * id as i32, "Venn, Orla");
    let collection = Collection::empty();
    collection.load(&classic(&(1..=500).map(editorial).collect::<Vec<_>>()), &[]);
    assert_eq!(collection.load(&[pubmed(&[editorial(1)])], &[])["totals"]["articles"], 501);
    assert_eq!(collection.lotka.sql().run("SELECT count(*) FROM lotka.classic_originals"), ["201"]);
}

#[test]
fn the_place_of_publication_parts_one_title_and_joins_two_and_the_report_lists_the_merges() {
    let ours = wos_table(
        "TI|SO|VL|BP",
        &[
            "Editorial|KELP LETTERS|4|1",
            "SPECTRAL VIEW OF KELP|KELP LETTERS|4|182",
            "Vitamin needs|KELP LETTERS|4|20",
            "Dunes|KELP LETTERS|4|7",
        ],
    );
    let entry = |(kind, title, journal, volume, page)| {
        format!(
            "TY  - {kind}\nAU  - Venn, O.\nTI  - {title}\nJO  - {journal}\nVL  - {volume}\nSP  - {page}\nPY  - 2020\nER  - \n"
        )
    };
    let theirs = [
        ("JOUR", "Editorial", "Tides and Reefs", "31", "405"),
        ("JOUR", "A spectral view of the kelp", "Kelp Lett.", "4", "182"),
        ("JOUR", "Vitamin A needs", "Kelp Lett.", "4", ""),
        ("THES", "Dunes", "", "", ""),
    ];
    let theirs = ("library.ris", theirs.map(entry).concat());
    for order in [[ours.clone(), theirs.clone()], [theirs, ours]] {
        let collection = Collection::empty();
        collection.load(&order[..1], &[]);
        let text = collection.lotka.must(&["load", &collection.folder(&order[1..]), "--dry-run"]).stdout;
        assert!(text.contains("Merged by title: ") && text.contains("wos:2"), "{text}");
        let report = collection.load(&order[1..], &[]);
        let merges = report["merged_by_title"].as_array().unwrap();
        let mut titles = [0, 1].map(|at| merges[0]["records"][at]["title"].as_str().unwrap());
        titles.sort_unstable();
        assert_eq!((merges.len(), titles), (1, ["A spectral view of the kelp", "SPECTRAL VIEW OF KELP"]));
        assert_eq!(
            json!([report["totals"]["articles"], merges[0]["article"]]),
            json!([7, collection.article("wos:2")["id"]])
        );
    }
}
