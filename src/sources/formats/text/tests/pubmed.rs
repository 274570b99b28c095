use super::*;

#[test]
fn pubmed_gives_the_same_records_as_medline_and_as_xml() {
    let medline = read(MEDLINE.replace("AD  - S", "AD  – S"));
    assert_eq!(medline.report["format"], "PubMed MEDLINE");
    let kelp = &medline.works[0];
    assert_has(
        kelp,
        json!({
            "source": "pubmed", "title": "Kelp & CO2 in cold water", "abstract": "AIM: Kelp. RESULTS: It drifts.",
            "identifiers": [["pmid", "101"], doi("10.5555/tides_1")], "year": 2020, "kind": "journal-article",
            "venue": {"title": "Tides and reefs", "abbreviation": "Tides Reefs", "issns": ["0000-0019", "0000-0027"]},
            "citations": null, "issue": "4", "last_page": "975", "keywords": ["drift"], "index_terms": ["Kelp"],
            "groups": [{"name": "KELP Consortium", "after": 1}],
        }),
    );
    assert_eq!(names(kelp), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_eq!(each(&kelp["authors"], "orcid"), json!(["0000-0000-0000-001X", null]));
    assert_eq!(each(&kelp["authors"], "countries"), json!([["PE"], ["NO"]]));

    let mut xml = read(PUBMED_XML);
    assert_eq!(xml.report["format"], "PubMed XML");
    let references = xml.works[0].as_object_mut().unwrap().remove("references").unwrap();
    assert_eq!(references, json!([{"text": "Hale I. Reefs.", "identifiers": [doi("10.5555/b"), ["pmid", "102"]]}]));
    assert_eq!(xml.works, medline.works);

    let address = "AD  - Lake University, Lima, Peru (O.V.); Shore Institute, Oslo, Norway (I.H.).\n";
    let pooled = read(format!("PMID- 1\nTI  - [3H]Kelp and [14C]\nAU  - Venn O\n{address}AU  - Hale I\n{address}"));
    assert_has(&pooled.works[0], json!({"title": "[3H]Kelp and [14C]", "countries": ["PE", "NO"]}));
    assert_eq!(each(&pooled.works[0]["authors"], "countries"), json!([null, null]));
}

#[test]
fn publication_types_give_the_genre_in_both_formats() {
    for (types, genre, retracted) in [
        (&["Journal Article", "Systematic Review"][..], "review", None),
        (&["JOURNAL ARTICLE", "Dataset", "Retracted Publication"], "article", Some(true)),
        (&["Comment", "Letter"], "letter", None),
        (&["Comment", "Journal Article"], "editorial", None),
        (&["Journal Article", "Preprint"], "preprint", None),
        (&["Journal Article", "Retraction Notice"], "retraction", None),
    ] {
        let (tags, elements) = (types.join("\nPT  - "), types.join("</PublicationType><PublicationType>"));
        let medline = format!("PMID- 1\nTI  - Kelp\nPT  - {tags}\nRF  - 66\nOT  - *tides\n");
        let xml = format!(
            "<PubmedArticle><MedlineCitation><PMID>1</PMID><Article><PublicationTypeList><PublicationType>{elements}\
             </PublicationType></PublicationTypeList></Article><NumberOfReferences>66</NumberOfReferences>\
             <KeywordList><Keyword>*tides</Keyword></KeywordList></MedlineCitation></PubmedArticle>"
        );
        for text in [medline, xml] {
            let expected =
                json!({"genre": genre, "retracted": retracted, "stated_references": 66, "keywords": ["tides"]});
            assert_has(&read(text).works[0], expected);
        }
    }
    let with_notice = [
        MEDLINE.replace("OT  -", "RIN - Tides Reefs. 2021.\nOT  -"),
        PUBMED_XML.replace("<CommentsCorrections>", "<CommentsCorrections RefType=\"RetractionIn\">"),
    ];
    for text in with_notice {
        assert_eq!(read(text).works[0]["retracted"], true);
    }
}

#[test]
fn a_chapters_journal_is_its_books_series() {
    let chapters = [
        MEDLINE.replace("BTI -", "TI  - Nests\nCTI - Shore Reports\nPT  - Review\nBTI -"),
        PUBMED_XML.replace(
            "<Book>",
            "<ArticleTitle>Nests</ArticleTitle><Book><CollectionTitle>Shore Reports</CollectionTitle>",
        ),
    ];
    for text in chapters {
        let expected = json!({"venue": {"title": "Shore Reports"}, "container": "Counting terns", "genre": "chapter"});
        assert_has(&read(text).works[1], expected);
    }
}
