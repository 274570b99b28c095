//! What each source's fields become.

use super::*;

#[test]
fn openalex_works_are_read_whole_and_placeholders_make_no_person() {
    let unknown = |name| {
        let author = json!({"id": "https://openalex.org/A9999999999", "display_name": "NULL AUTHOR_ID"});
        json!({"author": author, "raw_author_name": name})
    };
    let whole = json!({
        "id": "https://openalex.org/W1", "doi": "https://doi.org/10.5555/AB.1", "title": "<i>Tern</i> &amp; kelp at p<q",
        "ids": {"mag": 5, "pmid": "https://pubmed.ncbi.nlm.nih.gov/77"}, "publication_year": 2020.0, "type": "review",
        "cited_by_count": 0, "biblio": {"volume": 4, "issue": null, "first_page": "9"},
        "abstract_inverted_index": {"kelp": [3, 0], "eats": [1], "no": [2], "ends": [4_000_000_000_u64]},
        "primary_location": {"source": {"display_name": "Coasts", "issn_l": "0000-0027", "issn": ["0000-0019"]}},
        "keywords": [{"display_name": "Kelp"}], "mesh": [{"descriptor_name": "Birds"}],
        "referenced_works": ["https://openalex.org/W2"],
        "authorships": [
            {
                "author": {"id": "https://openalex.org/A7", "display_name": "Orla van der Plaat",
                           "orcid": "https://orcid.org/0000-0000-0000-001X"},
                "countries": ["NO"], "institutions": [{"country_code": "PE"}], "raw_affiliation_strings": ["Fjord Lab"],
            },
            {"author": {"id": null, "display_name": "KELP Consortium"}},
            {"author": {"id": null, "display_name": "Tam Okoro", "orcid": null}, "countries": null},
            unknown("Holt, Ida"), unknown("Pell Marsk"),
        ],
    });
    let bare = json!({
        "id": "https://openalex.org/W2", "title": null, "primary_location": {"source": null}, "authorships": [],
        "abstract_inverted_index": null, "type": " Preprint",
    });
    let mut cut = openalex(3);
    cut["authors_count"] = json!(140);
    cut["type"] = json!("article");
    cut["primary_location"] = json!({"raw_type": "proceedings-article", "raw_source_name": "Shore 2020"});
    cut["authorships"][0]["author"]["display_name"] = json!("O. van der Plaat");
    let author = json!({"id": "https://openalex.org/A7", "display_name": "Orla van der Plaat"});

    let Read { report, works, .. } = read(lines(&[whole, bare, cut, author]));
    assert_eq!([&report["notes"][0]["lines"], &report["skips"][0]["lines"]], [&json!([3]), &json!([4])]);
    let expected = json!({
        "source": "openalex", "identifiers": [["openalex", "W1"], ["doi", "10.5555/ab.1"], ["pmid", "77"]],
        "title": "Tern & kelp at p<q", "abstract": "kelp eats no kelp ends", "year": 2020, "kind": "journal-article", "genre": "review",
        "citations": 0, "venue": {"title": "Coasts", "issns": ["0000-0027", "0000-0019"]}, "volume": "4",
        "first_page": "9", "groups": [{"name": "KELP Consortium", "after": 1}], "affiliations": ["Fjord Lab"],
        "countries": ["NO", "PE"], "index_terms": ["Kelp", "Birds"], "references": [{"identifiers": [["openalex", "W2"]]}],
        "authors": [
            {"name": {"family": "van der Plaat", "given": "Orla"}, "orcid": "0000-0000-0000-001X",
             "source_ids": ["openalex:A7"], "affiliations": ["Fjord Lab"], "countries": ["NO", "PE"]},
            {"name": {"family": "Okoro", "given": "Tam"}}, {"name": {"family": "Holt", "given": "Ida"}},
            {"name": {"family": "Marsk", "given": "Pell"}},
        ],
    });
    assert_eq!(works[0], expected);
    let bare = json!({"source": "openalex", "identifiers": [["openalex", "W2"]], "kind": "posted-content", "genre": "preprint"});
    assert_eq!(works[1], bare);
    let cut = json!([works[2]["stated_authors"], works[2]["kind"], works[2]["venue"]["title"]]);
    assert_eq!(cut, json!([140, "proceedings-article", "Shore 2020"]));
}

#[test]
fn crossref_and_arxiv_records_are_read_whole() {
    let work = json!({
        "DOI": "10.5555/AB.1", "type": "Journal-Article", "title": ["<scp>K</scp>elp &amp; terns"], "subtitle": ["A tale"],
        "abstract": "<jats:title>Abstract</jats:title><jats:p>Kelp grows.</jats:p>", "page": "3-9",
        "issued": {"date-parts": [[null]]}, "published": {"date-parts": [[2011]]}, "reference-count": 2,
        "is-referenced-by-count": 5, "container-title": ["Coasts &amp; Seas"], "ISSN": ["0000-0027", "0000-0019"],
        "issn-type": [{"type": "print", "value": "0000-0019"}], "editor": [{"family": "Marsk"}],
        "author": [
            {"given": "Orla", "family": "Venn", "ORCID": "http://orcid.org/0000-0000-0000-001X",
             "affiliation": [{"name": "Fjord Lab, Norway"}, {"id": []}]},
            {"name": "ORBIT"}, {"family": "Tam Okoro"}, {"family": "Tern Study Group"}, {"family": "van der Plaat"},
        ],
        "reference": [
            {"DOI": "10.5555/CD\u{2010}2"}, {"author": "Holt", "year": "1999", "journal-title": "Seas"},
            {"author": "IM Holt", "year": "1999a", "article-title": "Kelp", "journal-title": "Seas", "first-page": "7"},
        ],
    });
    let expected = json!({
        "source": "crossref", "identifiers": [["doi", "10.5555/ab.1"]], "title": "Kelp & terns: A tale",
        "abstract": "Kelp grows.", "year": 2011, "kind": "journal-article", "citations": 5, "stated_references": 2,
        "venue": {"title": "Coasts & Seas", "issns": ["0000-0019", "0000-0027"]}, "first_page": "3", "last_page": "9",
        "authors": [
            {"name": {"family": "Venn", "given": "Orla"}, "orcid": "0000-0000-0000-001X",
             "affiliations": ["Fjord Lab, Norway"], "countries": ["NO"]},
            {"name": {"family": "Okoro", "given": "Tam"}}, {"name": {"family": "van der Plaat"}},
        ],
        "groups": [{"name": "ORBIT", "after": 1}, {"name": "Tern Study Group", "after": 2}],
        "affiliations": ["Fjord Lab, Norway"], "countries": ["NO"],
        "references": [
            {"identifiers": [["doi", "10.5555/cd-2"]]}, {"text": "Holt, 1999, Seas"}, {"text": "Holt IM, 1999, “Kelp”, Seas, P7"},
        ],
    });
    assert_eq!(read(work.to_string()).works, [expected]);

    let mut record = arxiv(1, "cs.DS math.CO", Some("10.5555/A 10.5555/b"));
    record["title"] = json!("M\\\"obius reefs in\n  $O(n^{2})$");
    record["authors"] = json!("KELP Collaboration: O.-P. Venn, et al");
    record["authors_parsed"] = json!([
        ["Collaboration", "KELP", ""],
        [":", "", ""],
        ["Venn", "O. -P.", "Jr", "1 and 2", "Fjord Lab"],
        ["Team", "V.", ""],
        ["Okoro", "", ""],
        ["The ORBIT Team", "", ""],
    ]);
    let mut numbered = arxiv(20, "cs.DS", None);
    numbered["id"] = json!(901.002);
    let Read { report, works, .. } = read(lines(&[record, numbered]));
    assert_eq!(report["notes"][0]["lines"], json!([1]));
    let expected = json!({
        "source": "arxiv", "identifiers": [["arxiv", "0901.0001"], ["doi", "10.5555/a"], ["doi", "10.5555/b"]],
        "title": "Möbius reefs in O(n^2)", "year": 2009, "year_is_derived": true, "categories": ["cs.DS", "math.CO"],
        "authors": [
            {"name": {"family": "Venn", "given": "O.-P."}, "affiliations": ["Fjord Lab"]},
            {"name": {"family": "Team", "given": "V."}}, {"name": {"family": "Okoro"}},
        ],
        "groups": [{"name": "KELP Collaboration"}, {"name": "The ORBIT Team", "after": 3}], "affiliations": ["Fjord Lab"],
    });
    assert_eq!(works[0], expected);
    assert_eq!(works[1]["identifiers"], json!([["arxiv", "0901.0020"]]));
}
