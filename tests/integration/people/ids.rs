use super::{ORCIDS, works};
use crate::merging::Collection;
use crate::merging::said::{classic, openalex, said, scopus, wos};

#[test]
fn people_are_grouped_by_orcid_then_source_id_then_compatible_names() {
    let [one, other] = ORCIDS;
    let identified = [
        &format!("Venn, Orla#1@{one}")[..],
        &format!("Marsk, Orla#2@{one}"),
        &format!("Venn, Orla#1@{other}"),
        "Hale, Bo#7",
        "Hale, Robert#7",
        "Holt, Ida#8",
        "Holt, Ida#9",
    ];
    let named = [
        "Brill, Jonas; Ordóvez, Pía; van der Plaat, Mieke",
        "Brill, Jutta; ORDOVEZ, P; van der Plaat, M.",
        "Brill, J.; Okoro, T.; Okoro, T.",
        "Okoro, Tavi B.; Hale, Robert",
    ];
    let collection = Collection::empty();
    collection.load(&[openalex(&works(1, &identified)), wos(&works(11, &named))], &[]);

    let first = |id: usize| collection.byline(&format!("openalex:W{id}"));
    assert_eq!(
        [first(1) == first(2), first(1) == first(3), first(4) == first(5), first(6) == first(7)],
        [true, false, true, false]
    );
    let bylines = [11, 12, 13, 14].map(|id| collection.byline(&format!("wos:{id}")));
    assert_eq!(
        bylines,
        ["BrillJ-2 OrdovezP VanderPlaatM", "BrillJ-3 OrdovezP VanderPlaatM", "BrillJ OkoroT OkoroT-2", "OkoroT HaleR"]
    );
    assert_eq!(collection.server.get("/v1/authors/OrdovezP")["name"], "Pía Ordóvez");
    assert_eq!(collection.server.get("/v1/authors?q=tavi+okoro")["results"][0]["id"], "OkoroT");
}

#[test]
fn ids_stay_as_people_are_told_apart_joined_and_replaced() {
    let collection = Collection::empty();
    let first = scopus(&works(1, &["Venn, Orla#1; Hale, Bo#5", "Venn, Orla#1", "Venn, Orla#2; Hale, Bo#5"]));
    collection.load(std::slice::from_ref(&first), &[]);
    assert_eq!(collection.byline("scopus:2-s2.0-3"), "VennO-2 HaleB");
    assert_eq!(collection.server.get("/v1/authors/HaleB")["coauthors"], 2);

    // Another source has both articles under one ORCID.
    let same = |id: usize| said(id, &format!("Work {id}"), 2020, &format!("Venn, Orla@{}", ORCIDS[0]));
    collection.load(&[openalex(&[same(2), same(3)])], &[]);
    assert_eq!(collection.redirect("/v1/authors/VennO-2/years?limit=1"), "/v1/authors/VennO/years?limit=1");
    assert_eq!(
        [
            &collection.server.get("/v1/authors/VennO")["publications"],
            &collection.server.get("/v1/authors/HaleB")["coauthors"]
        ],
        [3, 1]
    );

    // Someone else of that name does not get an id that was given out.
    collection.load(&[wos(&works(1, &["Venn, Otto"]))], &["--replace"]);
    assert_eq!(collection.byline("wos:1"), "VennO-3");
    collection.load(&[first], &["--replace"]);
    assert_eq!(collection.byline("scopus:2-s2.0-1"), "VennO HaleB");
}

#[test]
fn a_classic_author_keeps_their_id_and_their_articles() {
    let collection = Collection::empty();
    let mut tables = classic(&works(1, &["Venn, O.; Okoro, T.", "Venn, O.; Maiden, I."]));
    tables.pop();
    collection.load(&tables, &[]);
    collection
        .load(&[wos(&works(1, &["Okoro, Tavi; Hale, Bo; Venn, Orla", "Venn, Orla; Married, Ida", "Venn, Orla"]))], &[]);
    assert_eq!([collection.byline("c1"), collection.byline("c2")], ["OkoroT HaleB VennO", "MaidenI VennO"]);
    let venn = collection.server.get("/v1/authors/VennO");
    assert_eq!((&venn["name"], &venn["publications"]), (&"Orla Venn".into(), &3.into()));
}
