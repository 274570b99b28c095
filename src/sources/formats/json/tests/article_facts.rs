//! Genres, retractions, series and the like.

use super::*;

/// Reads the record with these fields added. Each field of `expected` must be the work's, where null is one that is absent.
#[track_caller]
fn assert_gives(mut record: Value, added: Value, expected: Value) {
    record.as_object_mut().unwrap().extend(added.as_object().unwrap().clone());
    let work = &read(record.to_string()).works[0];
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&work[field], value, "{field} of {added}");
    }
}

#[test]
fn the_type_of_openalex_decides_and_only_proceedings_refine_it() {
    for (own, registered, genre) in [
        ("article", "proceedings-article", "conference-paper"),
        ("article", "book-chapter", "article"),
        ("review", "proceedings-article", "review"),
        ("preprint", "journal-article", "preprint"),
        ("erratum", "journal-article", "correction"),
        ("paratext", "journal-article", "other"),
    ] {
        assert_gives(
            openalex(1),
            json!({"type": own, "type_crossref": registered}),
            json!({"genre": genre, "kind": registered}),
        );
    }
    let added = json!({
        "is_retracted": true, "open_access": {"is_oa": false}, "referenced_works_count": 66,
        "primary_topic": {"subfield": {"id": "https://openalex.org/subfields/1702", "display_name": "Kelp Science"}},
        "primary_location": {"source": {"display_name": "Notes on Kelp", "type": "book series"}, "raw_source_name": "Reefs"},
    });
    let expected = json!({
        "retracted": true, "open_access": false, "stated_references": 66, "categories": ["openalex.1702"],
        "category_names": {"openalex.1702": "Kelp Science"}, "venue": {"title": "Notes on Kelp"}, "container": "Reefs",
    });
    assert_gives(openalex(1), added, expected);
    let silent = json!({"is_retracted": null, "open_access": null, "primary_topic": {"subfield": null}});
    assert_gives(openalex(1), silent, json!({"retracted": null, "open_access": null, "categories": null}));
}

#[test]
fn crossref_tells_a_series_from_its_volume_and_a_notice_from_its_paper() {
    let record = || json!({"DOI": "10.5555/a", "title": ["Kelp"], "type": "journal-article"});
    for (kind, titles, journal, container) in [
        ("book-chapter", ["Studies of Kelp", "Reefs"], "Studies of Kelp", Some("Reefs")),
        ("book-chapter", ["Reefs", "Lecture Notes on Kelp"], "Lecture Notes on Kelp", Some("Reefs")),
        ("journal-article", ["Tides", "Marées"], "Tides", None),
    ] {
        let expected = json!({"venue": {"title": journal}, "container": container});
        assert_gives(record(), json!({"type": kind, "container-title": titles}), expected);
    }
    for (field, doi, kind, genre, retracted) in [
        ("updated-by", "10.5555/b", "retraction", None, Some(true)),
        ("updated-by", "10.5555/b", "correction", None, None),
        ("update-to", "10.5555/A", "retraction", None, Some(true)),
        ("update-to", "10.5555/b", "retraction", Some("retraction"), None),
        ("update-to", "10.5555/b", "erratum", Some("correction"), None),
        ("update-to", "10.5555/b", "new_version", None, None),
    ] {
        assert_gives(
            record(),
            json!({field: [{"DOI": doi, "type": kind}]}),
            json!({"genre": genre, "retracted": retracted}),
        );
    }
    assert_gives(record(), json!({"type": "posted-content", "subtype": "other"}), json!({"genre": "other"}));
    assert_gives(record(), json!({"type": "posted-content", "subtype": "working_paper"}), json!({"genre": null}));
}

#[test]
fn datacite_and_catalogues_give_the_facts_that_they_have() {
    let record = || json!({"doi": "10.5555/a", "titles": [{"title": "Kelp"}], "publicationYear": 2020});
    let typed = |general, specific| json!({"types": {"resourceTypeGeneral": general, "resourceType": specific}});
    assert_gives(record(), typed("Text", "Editorial"), json!({"genre": "editorial"}));
    assert_gives(record(), typed("Text", "Poster"), json!({"genre": "other", "kind": "posted-content"}));
    assert_gives(record(), typed("Dataset", "Review"), json!({"genre": null, "kind": "dataset"}));
    let licence = json!({"rights": "CC BY 4.0"});
    for (right, is_open) in [
        (json!({"rightsUri": "info:eu-repo/semantics/openAccess"}), Some(true)),
        (json!("Embargoed Access"), Some(false)),
        (json!(null), None),
    ] {
        assert_gives(record(), json!({"rightsList": [licence, right]}), json!({"open_access": is_open}));
    }

    let chapter = json!({"format": ["Book Chapter"], "container_title": "Reefs", "series": ["Notes on Kelp ; 12"]});
    assert_gives(catalogues::solr(1), chapter, json!({"venue": {"title": "Notes on Kelp"}, "container": "Reefs"}));
}
