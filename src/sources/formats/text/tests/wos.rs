use super::*;

#[test]
fn every_format_of_web_of_science_gives_the_same_whole_records() {
    let plain = read(WOS_PLAIN);
    assert_has(&plain.report, json!({"format": "Web of Science plain text", "read": 2, "notes": []}));
    let kelp = &plain.works[0];
    assert_has(
        kelp,
        json!({
            "source": "wos", "title": "\"Kelp drift in cold water & ice", "abstract": "Kelp drifts.", "year": 2020,
            "identifiers": [doi("10.5555/tides_1"), ["pmid", "101"], ["wos", "000000000000001"]],
            "kind": "journal-article", "citations": 1200, "volume": "11", "issue": "4", "last_page": "975",
            "venue": {"title": "TIDES & REEFS", "abbreviation": "Tides Reefs", "issns": ["0000-0019", "0000-0027"]},
            "keywords": ["kelp", "cold water"], "index_terms": ["DRIFT"],
            "groups": [{"name": "KELP Consortium", "after": 3}],
        }),
    );
    assert_eq!(names(kelp), ["Venn|Orla P.", "Mueller|Tove", "Wu|Lina"]);
    assert_eq!(each(&kelp["authors"], "orcid"), json!(["0000-0000-0000-001X", "0000-0000-0000-0028", null]));
    assert_eq!(each(&kelp["authors"], "countries"), json!([["US"], ["CN"], ["US"]]));
    assert_eq!(kelp["authors"][0]["source_ids"], json!(["wos:B-1234-2008", "wos:ABC-1234-2020"]));
    assert_eq!(
        each(&kelp["references"], "identifiers"),
        json!([[doi("10.5555/(sici)1<2::aid>3.0.co;2-k")], null, [doi("10.5555/a_1"), doi("10.5555/b")]])
    );

    assert_has(&plain.works[1], json!({"year": 2024, "year_is_derived": true, "authors": null}));

    let as_csv = WOS_TAB.replace('"', "\"\"").replace('\t', "\",\"").replace('\n', "\"\n\"");
    let as_csv = format!("\"{}", as_csv.strip_suffix('"').unwrap());
    let in_words = as_csv.replacen("\"TI\"", "Article Title", 1).replacen("\"UT\"", "UT (Unique WOS ID)", 1);
    let others = [
        (WOS_TAB, "Web of Science tab-delimited"),
        (&format!("My search\n\n{WOS_TAB}"), "Web of Science tab-delimited"),
        (&WOS_BIBTEX.replace("; Wu", ";\u{a0}Wu"), "Web of Science BibTeX"),
        (WOS_BIBTEX, "Web of Science BibTeX"),
        (&in_words.replacen("\"PT\"", "Publication Type", 1), "Web of Science spreadsheet"),
    ];
    for (text, format) in others {
        let loaded = read(text);
        assert_eq!(loaded.report["format"], format);
        assert_eq!(loaded.works, plain.works, "{format}");
    }

    let joined = read(WOS_PLAIN.replace("EF\n", &format!("EF\n\u{feff}{WOS_PLAIN}")));
    assert_eq!(joined.report["format"], "Web of Science plain text");
    assert_eq!(joined.works, [&plain.works[..], &plain.works].concat());

    let doubtful = read(
        "FN ISI Export Format\nVR 1.0\nPT J\nAU WU, L\n   WU, L\n   VENNERST.O\nAF WU, LI\n   WU, LAN\n   VENNERST.O\n\
         TI KELP\nRP VENNERST.O (reprint author), SHORE LAB, REEF, TN 37800.\n\
         OI Wu, L/0000-0000-0000-0028; Vennerst, O/0000-0000-0000-001X; Vennerst, Orla/0000-0000-0000-0036\n\
         NR 12\nUT WOS:A1970A000000001\nER\n",
    );
    let old = &doubtful.works[0];
    assert_eq!(names(old), ["Wu|Li", "Wu|Lan", "Vennerst|O."]);
    assert_eq!(each(&old["authors"], "orcid"), json!([null, null, null]));
    assert_eq!(each(&old["authors"], "countries"), json!([null, null, ["US"]]));
    assert_eq!(old["citations"], json!(null));
    doubtful.assert_noted("does not end with EF");
    doubtful.assert_noted("Full Record and Cited References");
}
