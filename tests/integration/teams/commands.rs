use super::{ORCID, table, with_works};

#[test]
fn members_are_added_given_other_years_and_removed() {
    let collection = with_works();
    let report = collection.change(&["teams", "add", "Équipe Kelp", ORCID, "HoltI", "--from-year", "2015"]);
    assert_eq!(report["notes"][0], "Équipe Kelp (equipe-kelp) has 2 members.");
    assert_eq!(
        collection.change(&["teams", "add", "équipe kelp", "HoltI", "--from-year=2015"])["outcome"],
        "unchanged"
    );
    collection.change(&["teams", "add", "equipe-kelp", "VennO", "--from-year=2015", "--to-year=2016"]);
    collection.change(&["teams", "add", "equipe-kelp", "openalex:A1", "--from-year=2019"]);
    let all = ["equipe-kelp HoltI 2015-", "equipe-kelp VennO 2015-2016", "equipe-kelp VennO 2019-"];
    assert_eq!(collection.members(), all);
    assert_eq!(
        collection.lotka.must(&["teams", "list", "Équipe Kelp"]).stdout,
        "Équipe Kelp (equipe-kelp): 2 members\n  HoltI (Ida Holt, 2 articles), from 2015\n  \
         VennO (Orla Venn, 3 articles), 2015 to 2016\n  VennO (Orla Venn, 3 articles), from 2019, listed as openalex:A1\n"
    );

    for (words, message) in [
        (&["add", "equipe-kelp", "BrillJ", "Otto Venn"][..], "it may mean VennO-2 (Otto Venn, 1 article) or VennO"),
        (&["add", "Equipe Kelp", "BrillJ"], "would both have the id equipe-kelp"),
        (&["add", "?", "BrillJ"], "needs a letter or a digit"),
        (&["add", "Reef", "BrillJ", "--from-year=2020", "--to-year=2019"], "is after the last"),
        (&["remove", "equipe-kelp", "HoltI", "BrillJ"], "\"BrillJ\" is no member of Équipe Kelp"),
        (&["remove", "Reef"], "there is no team \"Reef\"; the teams are equipe-kelp"),
        (&["list", "Reef"], "there is no team \"Reef\""),
    ] {
        collection.lotka.run(&[&["teams"], words].concat()).assert_fails(message);
    }
    assert_eq!(collection.change(&["teams", "remove", "equipe-kelp", "--dry-run"])["outcome"], "dry_run");
    assert_eq!(collection.members(), all);

    collection.change(&["teams", "remove", "equipe-kelp", ORCID]);
    assert_eq!(collection.members(), all[..1]);
    collection.change(&["teams", "remove", "equipe-kelp"]);
    assert_eq!(
        collection.lotka.sql().run("SELECT id FROM lotka.teams UNION SELECT team FROM lotka.team_authors"),
        [""; 0]
    );
}

#[test]
fn the_list_is_a_table_that_loads_again_and_is_safe_in_a_spreadsheet() {
    let collection = with_works();
    collection.load(&[table(&format!("\"=Kelp, \"\"K\"\"\",{ORCID},,2019\n海洋,@nobody\n海洋,HoltI,2015"))], &[]);
    let (listed, saved) = (collection.listed_teams(), collection.lotka.must(&["teams", "list", "--csv"]).stdout);
    assert_eq!(saved, table(&format!("海洋,HoltI,2015,\n海洋,'@nobody,,\n\"'=Kelp, \"\"K\"\"\",{ORCID},,2019")).1);
    collection.change(&["teams", "remove", "kelp-k"]);
    collection.change(&["teams", "remove", "海洋", "@nobody"]);
    assert_eq!(collection.members(), ["hai-yang HoltI 2015-"]);
    collection.load(&[("backup", saved)], &[]);
    assert_eq!(collection.listed_teams(), listed);
}
