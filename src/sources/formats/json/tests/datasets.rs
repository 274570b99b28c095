//! What the fields of DataCite's, EMDB's and slim records become.

use super::*;

pub fn datacite(number: usize) -> Value {
    json!({
        "doi": format!("10.5555/KELP.{number}"), "titles": [{"title": format!("Kelp counts {number}")}],
        "creators": [{"name": "Venn, Orla", "nameType": "Personal"}], "publicationYear": 2020,
        "types": {"resourceTypeGeneral": "Dataset"}, "publisher": "Kelp Bank", "source": "api",
        "identifiers": [{"identifier": "7", "identifierType": "Shelf"}],
    })
}

pub fn emdb(number: usize) -> Value {
    json!({
        "admin": {
            "authors_list": {"author": [{"valueOf_": "Venn OP", "ORCID": "0000-0000-0000-001X"}, "Okoro T"]},
            "key_dates": {"deposition": "2014-12-30T00:00:00", "map_release": "2016-05-11T00:00:00"},
            "title": {"valueOf_": format!("Kelp ribosome {number}")}, "keywords": "kelp, ribosome",
        },
        "crossreferences": {
            "citation_list": {"primary_citation": {"citation_type": {"author": [{"valueOf_": "Holt I"}]}}},
            "emdb_list": {"emdb_reference": [{"emdb_id": "EMD-9999"}]},
        },
        "emdb_id": format!("EMD-{number:04}"),
    })
}

pub fn slim(number: usize) -> Value {
    json!({
        "source": "datacite", "identifiers": [{"identifier": format!("10.5555/slim.{number}"), "identifierType": "DOI"}],
        "title": format!("Tern counts {number}"), "publication_date": "2021-07-22T00:00:00",
        "creators": [{"name": "Venn, Orla"}],
    })
}

#[test]
fn a_datacite_record_is_read_whatever_shapes_its_values_have() {
    let id = |scheme, id| json!({"nameIdentifierScheme": scheme, "nameIdentifier": id});
    let whole = json!({
        "doi": "10.5555/a", "publicationYear": "", "dates": [{"date": "2019-03", "dateType": "Issued"}],
        "titles": [{"title": "Tang", "titleType": "TranslatedTitle"}, {"title": "<i>Kelp</i> counts"}],
        "descriptions": [{"description": "By hand", "descriptionType": "Methods"},
                         {"description": "Fronds", "descriptionType": "Abstract"}],
        "types": {"resourceTypeGeneral": "Dataset"}, "citationCount": 0, "subjects": [{"subject": "Kelp"}, "Tides"],
        "container": {"type": "DataRepository", "title": "Kelp Bank"}, "relatedIdentifiers": null,
        "creators": [
            {"familyName": "Venn", "givenName": "Orla", "affiliation": [{"name": "Fjord Lab, Norway"}],
             "nameIdentifiers": [id("ORCID", None), id("ORCID", Some("https://orcid.org/0000-0000-0000-001X"))]},
            {"name": "Fjord Watch", "nameType": "Organizational"},
            {"name": "Tam Okoro", "familyName": "Tam Okoro", "affiliation": "Reef Lab",
             "nameIdentifiers": id("ISNI", Some("0000000000000028"))},
            {"name": "(:unav)"}, {"name": "KELP Collaboration", "nameType": "Personal"},
        ],
    });
    let article = json!({
        "doi": "10.5555/b", "types": {"resourceTypeGeneral": "Text", "resourceType": "Journal article"},
        "container": {"type": "Journal", "title": "Coasts", "identifier": "0000-0019", "identifierType": "ISSN"},
    });
    let software = json!({"doi": "10.5555/c", "types": {"resourceTypeGeneral": "Software"}, "container": null});
    let [whole, article, software] = read(lines(&[whole, article, software])).works.try_into().unwrap();
    let told = ["title", "abstract", "year", "kind", "citations", "venue", "keywords"].map(|key| &whole[key]);
    assert_eq!(json!(told), json!(["Kelp counts", "Fronds", 2019, "dataset", 0, null, ["Kelp", "Tides"]]));
    let authors = json!([
        {"name": {"family": "Venn", "given": "Orla"}, "orcid": "0000-0000-0000-001X",
         "affiliations": ["Fjord Lab, Norway"], "countries": ["NO"]},
        {"name": {"family": "Okoro", "given": "Tam"}, "affiliations": ["Reef Lab"]},
    ]);
    assert_eq!(whole["authors"], authors);
    assert_eq!(
        whole["groups"],
        json!([{"name": "Fjord Watch", "after": 1}, {"name": "KELP Collaboration", "after": 2}])
    );
    let venue = json!({"title": "Coasts", "issns": ["0000-0019"]});
    assert_eq!(json!([article["kind"], article["venue"]]), json!(["journal-article", venue]));
    assert_eq!(json!([software["kind"], software["citations"]]), json!(["other", null]));
}

#[test]
fn every_datacite_wrapper_gives_the_same_works() {
    let bare = [datacite(1), datacite(2)];
    let wrapped = bare.clone().map(|attributes| {
        let relationships = json!({"parts": {"data": [{"id": "10.5555/part", "type": "dois"}]}});
        json!({"id": attributes["doi"], "type": "dois", "attributes": attributes, "relationships": relationships})
    });
    let page = json!({"meta": {"total": 9}, "data": wrapped, "included": [{"id": "10.5555/other"}], "links": {}});
    let works = read(lines(&bare)).works;
    assert_eq!(works.len(), 2);
    let singles = wrapped.clone().map(|one| json!({"data": one}));
    for layout in [lines(&wrapped), lines(&singles), page.to_string(), format!("{page:#}")] {
        assert_reads_as(&layout, "DataCite JSON", &works);
    }
    assert_reads_as(r#"{"data": [], "meta": {"total": 0, "totalPages": 0}}"#, "DataCite JSON", &[]);
    refuses(lines(&bare).replace("KELP.2\"", "KELP.2\",\"citationCount\":\"many\""), &["line 2", "whole number"]);
}

#[test]
fn an_emdb_entry_has_its_depositors_and_no_doi() {
    let entry = &read(lines(&[emdb(1)])).works[0];
    let told = ["identifiers", "title", "year", "kind", "keywords"].map(|key| &entry[key]);
    assert_eq!(json!(told), json!([[["emdb", "EMD-0001"]], "Kelp ribosome 1", 2014, "dataset", ["kelp", "ribosome"]]));
    let authors = json!([
        {"name": {"family": "Venn", "given": "O. P."}, "orcid": "0000-0000-0000-001X"},
        {"name": {"family": "Okoro", "given": "T."}},
    ]);
    assert_eq!(entry["authors"], authors);
}

#[test]
fn a_slim_record_is_keyed_by_its_first_identifier() {
    let id = |kind, id| json!({"identifier": id, "identifier_type": kind});
    let entry = json!({"identifiers": [id("emdb_id", "EMD-0001")], "pubyear": 0, "publication_date": "2018-02-03"});
    let local = json!({
        "identifiers": [id("accession", "KB-7"), id("doi", "10.5555/kb")], "pubyear": 2017, "publication_date": "2018",
        "creators": [{"name": "Fjord Watch", "name_type": "Organizational"},
                     {"name": "Venn O", "identifiers": ["https://orcid.org/0000-0000-0000-001X"]}],
    });
    let works = read(lines(&[slim(1), entry, local])).works;
    let told: Vec<Value> = works.iter().map(|work| json!([work["identifiers"], work["year"], work["kind"]])).collect();
    let expected = json!([
        [[["doi", "10.5555/slim.1"]], 2021, "dataset"],
        [[["emdb", "EMD-0001"]], 2018, "dataset"],
        [[["local", "kb-7"], ["doi", "10.5555/kb"]], 2017, "dataset"],
    ]);
    assert_eq!(json!(told), expected);
    let byline = json!([works[2]["groups"][0]["name"], works[2]["authors"][0]["orcid"]]);
    assert_eq!(byline, json!(["Fjord Watch", "0000-0000-0000-001X"]));
}

#[test]
fn pythons_nan_is_a_missing_value() {
    let work = &read(slim(1).to_string().replace(r#""title":"Tern"#, r#""pubyear":NaN,"title":"\"NaN\""#)).works[0];
    assert_eq!(json!([work["title"], work["year"]]), json!(["\"NaN\" counts 1", 2021]));
}
