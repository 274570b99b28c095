use serde_json::json;

use super::{ORCIDS, works};
use crate::merging::Collection;
use crate::merging::said::{Said, openalex, scopus, wos};

fn loaded(bylines: &[&str]) -> Collection {
    let collection = Collection::empty();
    collection.load(&[wos(&works(1, bylines))], &[]);
    collection
}

#[test]
fn a_bare_initial_does_not_join_two_people_even_with_a_coauthor_of_both() {
    let collection = loaded(&["Brill, Jonas; Okoro, Tavi", "Brill, Jutta; Okoro, Tavi", "Brill, J.; Okoro, Tavi"]);
    assert_eq!(collection.people("Brill"), ["BrillJ name: wos:3", "BrillJ-2 name: wos:1", "BrillJ-3 name: wos:2"]);
    assert_eq!(
        collection.author("BrillJ-2")["identity"],
        json!({"basis": "name", "namesakes": 2, "lumping_risk": 0.0, "split": null})
    );
    let namesakes = collection.server.rows("/v1/authors/BrillJ-2/namesakes?limit=1&intervals=true");
    assert_eq!(namesakes, [collection.author("BrillJ"), collection.author("BrillJ-3")]);
    assert_eq!(collection.server.get("/v1/authors/OkoroT/namesakes")["meta"]["count"], 0);
    assert_eq!(collection.server.request("/v1/authors/Nobody/namesakes").status, 404);
}

#[test]
fn an_id_stays_with_the_one_whom_it_names_when_bare_initials_become_doubtful() {
    let collection = loaded(&["Venn, O.", "Venn, O.", "Venn, Orla"]);
    collection.load(&[wos(&works(4, &["Venn, Otto"]))], &[]);
    assert_eq!(collection.people(""), ["VennO name: wos:3", "VennO-2 name: wos:1 wos:2", "VennO-3 name: wos:4"]);
    let csv = collection.server.request("/v1/authors?format=csv").text();
    assert!(csv.starts_with("id,name,orcid,name_variants,identity.basis,identity.namesakes,"), "{csv}");
}

#[test]
fn accents_case_full_stops_and_particles_do_not_part_a_name() {
    let collection = loaded(&[
        "Ordóvez, P.; Kestrel, G.",
        "Ordovez, P.; KESTREL, G",
        "Ordóvez, P.; van der Plaat, M.; de la Orra, J.",
    ]);
    let unsplit = json!({
        "id": "https://openalex.org/W9", "title": "Dunes",
        "authorships": [{"raw_author_name": "Mieke van der Plaat"}, {"raw_author_name": "Kestrel G."}],
    });
    collection.load(&[("more.jsonl", unsplit.to_string())], &[]);
    assert_eq!(
        collection.people(""),
        [
            "DelaOrraJ name: wos:3",
            "KestrelG evidence: openalex:W9 wos:1 wos:2",
            "OrdovezP evidence: wos:1 wos:2 wos:3",
            "VanderPlaatM name: openalex:W9 wos:3",
        ]
    );
    assert_eq!(collection.author("OrdovezP")["name_variants"], json!(["P. Ordóvez", "P. Ordovez"]));
    assert_eq!(collection.author("VanderPlaatM")["name"], "Mieke van der Plaat");
}

#[test]
fn the_basis_is_what_holds_half_of_the_articles_and_no_scope_changes_it() {
    let (with_orcid, with_other) = (format!("Venn, Orla#1@{}", ORCIDS[0]), format!("Holt, Ida@{}", ORCIDS[1]));
    let bylines = [
        &with_orcid,
        &with_orcid,
        "Venn, Orla#1",
        "Hale, Bo#2",
        "Hale, Bo#2",
        "Hale, B.",
        &with_other,
        "Holt, Ida",
        "Holt, I.",
    ];
    let collection = Collection::empty();
    collection.load(&[openalex(&works(1, &bylines))], &[]);
    for scope in ["", "?from_year=2020", "?to_year=1990"] {
        let said = ["VennO", "HaleB", "HoltI"].map(|id| {
            let author = collection.author(&format!("{id}{scope}"));
            json!([author["identity"]["basis"], author["orcid"], author["name_variants"]])
        });
        let expected = [
            json!(["orcid", ORCIDS[0], ["Orla Venn"]]),
            json!(["source_id", null, ["Bo Hale", "B. Hale"]]),
            json!(["name", ORCIDS[1], ["Ida Holt", "I. Holt"]]),
        ];
        assert_eq!(said, expected, "{scope}");
    }
}

#[test]
fn a_common_name_is_parted_by_evidence_and_each_part_keeps_its_id_as_another_outgrows_it() {
    let (with_okoro, with_hale) = ("Wang, Wei; Okoro, Tavi", "Wang, Wei; Hale, Bo");
    let collection = loaded(&[with_okoro, with_okoro, with_hale]);
    assert_eq!(collection.people("Wang"), ["WangW evidence: wos:1 wos:2", "WangW-2 name: wos:3"]);
    collection.load(&[wos(&works(4, &[with_hale, "Wang, W.; Hale, B.", "Wang, Wei"]))], &[]);
    assert_eq!(
        collection.people("Wang"),
        ["WangW evidence: wos:1 wos:2", "WangW-2 evidence: wos:3 wos:4 wos:5", "WangW-3 name: wos:6"]
    );
}

#[test]
fn a_link_that_comes_later_is_evidence_too() {
    let with_doi = |work: Said| work.clone().doi(&work.id.to_string());
    let collection = Collection::empty();
    collection.load(&[wos(&works(1, &["Wang, Wei"; 3]).into_iter().map(with_doi).collect::<Vec<_>>())], &[]);
    assert_eq!(collection.people("Wang").len(), 3);
    collection.load(&[("links.csv", "citing,cited\n10.5555/2,10.5555/1\n".to_owned())], &[]);
    assert_eq!(collection.people("Wang"), ["WangW evidence: wos:1 wos:2", "WangW-3 name: wos:3"]);
    let citations = |counting| collection.author(&format!("WangW?self_citations={counting}"))["citations"].clone();
    assert_eq!([citations("all"), citations("exclude_own")], [1, 0]);
}

#[test]
fn an_authorship_with_no_id_goes_to_whichever_namesake_the_evidence_favours() {
    let collection = Collection::empty();
    let identified = scopus(&works(1, &["Venn, Orla#1; Okoro, Tavi#3", "Venn, Orla#2; Hale, Bo#4"]));
    collection.load(&[identified, wos(&works(3, &["Venn, O.; Hale, B."]))], &[]);
    assert_eq!(
        collection.people("Venn"),
        ["VennO evidence: scopus:2-s2.0-2 wos:3", "VennO-2 source_id: scopus:2-s2.0-1"]
    );
}
