//! The ids that sources state for authors' organisations.

use super::*;

const ROR: &str = "https://ror.org/0kepbay00";

/// The organisations and the unidentified addresses of each author.
fn stated(record: &Value) -> Value {
    let works = read(record.to_string()).works;
    works[0]["authors"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["organizations"], one["unidentified"]]))
        .collect()
}

#[test]
fn openalex_states_institutions_and_which_addresses_have_none() {
    let kelp = json!({"id": "https://openalex.org/I71", "ror": ROR, "display_name": "Kelp Bay", "country_code": "no"});
    let tern = json!({"id": "https://openalex.org/I72", "ror": null, "display_name": "Tern Station"});
    let address = |text, ids: &[&str]| json!({"raw_affiliation_string": text, "institution_ids": ids});
    let mut work = openalex(1);
    work["authorships"] = json!([
        {"raw_author_name": "Orla Venn", "institutions": [kelp, tern, kelp],
         "affiliations": [address("Univ Kelp Bay", &["I71", "I72"]), address("Reef &amp; Co", &[])]},
        {"raw_author_name": "Ida Holt", "institutions": [{"id": null, "display_name": "Dune Lab"}, tern]},
        {"raw_author_name": "Tam Okoro", "institutions": [], "affiliations": [address("Dune Lab", &[])]},
    ]);
    let tern = json!({"id": "openalex:I72", "name": "Tern Station"});
    let kelp = json!({"id": "ror:0kepbay00", "name": "Kelp Bay", "country": "NO"});
    assert_eq!(stated(&work), json!([[[kelp, tern], ["Reef & Co"]], [[tern], ["Dune Lab"]], [null, null]]));
    assert_eq!(read(work.to_string()).works[0]["authors"][2]["affiliations"], json!(["Dune Lab"]));
}

#[test]
fn crossref_and_datacite_state_the_best_id_of_each_address() {
    let ids =
        json!([{"id": "https://isni.org/isni/000000000000001X", "id-type": "ISNI"}, {"id": ROR, "id-type": "ROR"}]);
    let mut work = crossref("10.5555/a", "journal-article");
    work["author"] = json!([
        {"family": "Venn", "affiliation": [{"name": "Dune Lab"}, {"name": "Kelp Bay, Norway", "id": ids}, {"name": "Reef"}]},
        {"family": "Holt", "affiliation": [{"id": [ids[0]]}]},
    ]);
    let kelp = json!({"id": "ror:0kepbay00", "name": "Kelp Bay, Norway", "country": "NO"});
    assert_eq!(stated(&work), json!([[[kelp], ["Dune Lab", "Reef"]], [[{"id": "isni:000000000000001X"}], null]]));

    let places = json!([
        {"name": "Kelp Bay, Norway", "affiliationIdentifier": ROR, "affiliationIdentifierScheme": "ROR"},
        {"name": "Reef", "affiliationIdentifier": "https://doi.org/10.13039/1"}, "Dune Lab",
    ]);
    let dataset = json!({"doi": "10.5555/b", "publicationYear": 2020, "creators": [{"name": "Venn, Orla", "affiliation": places}]});
    assert_eq!(stated(&dataset), json!([[[kelp], ["Reef", "Dune Lab"]]]));
}
