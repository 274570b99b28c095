use serde_json::json;

use super::{ORCID, table, with_works, works};
use crate::merging::Collection;
use crate::merging::said::{openalex, said, scopus};
use crate::support::assert_holds;

#[test]
fn a_table_replaces_the_teams_that_it_names_and_no_others() {
    let collection = with_works();
    let first = table("Kelp Lab,VennO,2015,2016\nKelp Lab,VennO,2019\nkelp-lab,HoltI\nKelp Lab,OkoroT\nОтдел 7,BrillJ");
    assert_eq!(collection.load(std::slice::from_ref(&first), &["--strict"])["files"][0]["added"], 5);
    let kelp = ["kelp-lab HoltI", "kelp-lab OkoroT", "kelp-lab VennO 2015-2016", "kelp-lab VennO 2019-"];
    assert_eq!(collection.members(), [&kelp[..], &["otdel-7 BrillJ"]].concat());
    let again = collection.load(&[first], &[]);
    assert_holds(&again, &json!({"outcome": "unchanged", "files": [{"unchanged": 5}]}), "again");

    let report =
        collection.load(&[table("KELP LAB,HoltI\nKELP LAB,VennO,2017\nKELP LAB,MarskP\nKELP LAB,MarskP")], &[]);
    assert_holds(&report["files"][0], &json!({"added": 1, "updated": 1, "unchanged": 1, "skipped": 1}), "second");
    assert!(report["notes"].to_string().contains("have left their team: 1"), "{report}");
    assert_eq!(collection.members(), ["kelp-lab HoltI", "kelp-lab MarskP", "kelp-lab VennO 2017-", "otdel-7 BrillJ"]);
    assert_eq!(collection.listed_teams()[0]["name"], "KELP LAB");
}

#[test]
fn a_member_may_be_given_by_any_id_before_with_or_after_their_articles() {
    let ids = [
        "VennO".to_owned(),
        ORCID.to_lowercase(),
        format!("https://orcid.org/{ORCID}/"),
        format!("ORCID: {}", ORCID.replace('-', " ")),
        ORCID.replace('-', ""),
        "openalex:a1".to_owned(),
        "OpenAlex:https://openalex.org/A1".to_owned(),
    ];
    let rows: String = ids.iter().zip(1..).map(|(id, team)| format!("t{team},{id}\n")).collect();
    let teams = table(&(rows + "u,scopus:77\nu,NobodyX"));
    let articles = [openalex(&works()), scopus(&[said(9, "Dunes", 2020, "Tarn, Bo#77")])];
    let together = [&articles[..], std::slice::from_ref(&teams)].concat();
    let expected = (1..=ids.len()).map(|team| format!("t{team} VennO")).chain(["u TarnB".into(), "u ?NobodyX".into()]);
    let (teams, expected) = ([teams], expected.collect::<Vec<_>>());
    for loads in [&[&teams[..], &articles[..1], &articles[1..]][..], &[&articles, &teams], &[&together]] {
        let lotka = crate::support::Lotka::new();
        for (files, number) in loads.iter().zip(0..) {
            lotka.folder(&format!("load{number}"), files);
            lotka.load(&[&format!("load{number}")]);
        }
        assert_eq!(Collection::of(lotka).members(), expected);
    }
}

#[test]
fn a_member_who_fits_no_one_author_is_reported_with_candidates_and_waits() {
    let collection = with_works();
    collection.load(&[openalex(&[said(6, "Terns", 2020, "Lund, Eva#8; Quill, Bo#8")])], &[]);
    let teams = [table("K,HoltI\nK,\"Venn, Otto\"\nK,Jutta Brill\nK,openalex:A8\nK,okorot\nK,0000-0000-0000-0028")];
    let strict = collection.lotka.run(&["load", "--strict", &collection.folder(&teams)]);
    strict.assert_fails("--strict");
    assert!(strict.stdout.contains("line 3): \"Venn, Otto\""), "{}", strict.stdout);
    assert!(strict.stdout.contains("VennO-2 (Otto Venn, 1 article) or VennO (Orla Venn, 3 articles)"));
    assert_eq!(collection.members(), [""; 0]);

    let expected = json!([
        {"line": 3, "team": "k", "reason": "unknown", "candidates": [{"id": "VennO-2"}, {"id": "VennO", "articles": 3}]},
        {"line": 4, "author": "Jutta Brill", "candidates": [{"id": "BrillJ", "name": "Jutta Brill", "articles": 1}]},
        {"line": 5, "reason": "ambiguous", "candidates": [{"id": "LundE"}, {"id": "QuillB"}]},
        {"line": 6, "reason": "unknown", "candidates": [{"id": "OkoroT"}]},
        {"line": 7, "reason": "unknown", "candidates": []},
    ]);
    assert_holds(&collection.load(&teams, &[])["waiting_members"], &expected, "the report");
    assert_eq!(collection.members()[..2], ["k HoltI", "k ?0000-0000-0000-0028"]);
    assert_holds(&collection.listed_teams()[0]["waiting"][1]["candidates"], &expected[1]["candidates"], "the list");

    collection.load(&[openalex(&[said(7, "Dunes", 2021, "Tarn, Bo#9@0000-0000-0000-0028")])], &["--strict"]);
    assert_eq!(collection.members()[..3], ["k HoltI", "k TarnB", "k ?Jutta Brill"]);
}

#[test]
fn a_damaged_table_fails_with_its_line_and_nothing_is_lost() {
    let collection = with_works();
    collection.load(&[("staff.csv", "Team,Author ID\nE\u{301}quipe,VennO\n".to_owned())], &[]);
    for (rows, message) in [
        ("Équipe,HoltI\nÉquipe,,2015", "teams.csv: line 3: no author is named"),
        ("Reef,HoltI\nEquipe,HoltI", "teams.csv: line 3: the teams \"Equipe\" and \"Équipe\" would both have the id"),
        ("海洋,HoltI\n海阳,HoltI", "line 3: the teams \"海阳\" and \"海洋\" would both have the id hai-yang"),
    ] {
        collection.lotka.run(&["load", &collection.folder(&[table(rows)])]).assert_fails(message);
    }
    assert_eq!(collection.members(), ["equipe VennO"]);
}
