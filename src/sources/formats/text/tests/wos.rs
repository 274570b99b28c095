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

#[test]
fn every_layout_gives_the_series_the_categories_and_the_other_facts() {
    let facts = [
        ("TI", "Article Title", "Title", "Kelp"),
        ("SO", "Source Title", "Booktitle", "REEFS 2019, PT II"),
        ("SE", "Book Series Title", "Series", "Lecture Notes on Kelp"),
        ("DT", "Document Type", "Type", "Proceedings Paper; Retracted Publication"),
        ("WC", "WoS Categories", "Web-of-Science-Categories", "Ecology; Marine & Freshwater Biology"),
        ("OA", "Open Access Designations", "OA", "Green Published, gold"),
        ("NR", "Cited Reference Count", "Number-of-Cited-References", "66"),
        ("UT", "UT (Unique WOS ID)", "Unique-ID", "WOS:000000000000001"),
    ];
    let values = facts.map(|fact| fact.3);
    let tags = facts.map(|fact| fact.0).join("\t");
    let plain = facts.map(|fact| format!("{} {}\n", fact.0, fact.3.replace(" & ", " &\n   "))).concat();
    let entry = facts.map(|fact| format!("{} = {{{}}},\n", fact.2, fact.3.replace('&', "\\&"))).concat();
    let layouts = [
        format!("FN Clarivate\nVR 1.0\nPT C\n{plain}ER\nEF\n"),
        format!("PT\t{tags}\nC\t{}\n", values.join("\t")),
        format!("{}\n\"{}\"\n", facts.map(|fact| fact.1).join(","), values.join("\",\"")),
        format!("@inproceedings{{ WOS:000000000000001,\n{entry}}}\n"),
        format!("DB\tAU\t{tags}\nISI\tVENN O\t{}\n", values.join("\t")),
    ];
    for text in layouts {
        let expected = json!({
            "venue": {"title": "Lecture Notes on Kelp"}, "container": "REEFS 2019, PT II", "genre": "conference-paper",
            "retracted": true, "open_access": true, "stated_references": 66,
            "categories": ["wos.ecology", "wos.marine-freshwater-biology"],
            "category_names": {"wos.ecology": "Ecology", "wos.marine-freshwater-biology": "Marine & Freshwater Biology"},
        });
        assert_has(&read(text).works[0], expected);
    }
}

#[test]
fn the_document_type_gives_the_genre() {
    for (title, types, kind, genre, retracted) in [
        ("Kelp", "Article; Proceedings Paper", "journal-article", "article", None),
        ("Kelp", "Proceedings Paper", "proceedings-article", "conference-paper", None),
        ("Kelp", "Review; Early Access", "journal-article", "review", None),
        ("Kelp", "Biographical-Item; Early Access", "journal-article", "other", None),
        ("Kelp", "Meeting Abstract", "journal-article", "abstract", None),
        ("Kelp", "Retracted Publication", "journal-article", "article", Some(true)),
        ("Kelp", "Proceedings Paper; Retracted Publication", "proceedings-article", "conference-paper", Some(true)),
        ("RETRACTED: Kelp", "Article", "journal-article", "article", Some(true)),
        ("RETRACTED: Kelp", "Retraction", "journal-article", "retraction", None),
    ] {
        let work = &read(format!("PT J\nTI {title}\nDT {types}\nER\n")).works[0];
        assert_has(work, json!({"kind": kind, "genre": genre, "retracted": retracted, "open_access": null}));
    }
}

#[test]
fn the_text_export_of_openalex_is_read_in_its_own_way() {
    let text = "FN OpenAlex\nVR 1.0\nPT J\nAU Orla Venn\n   Felix Marsk, Jr.\n   Ida Hale\n\
        AF Orla Venn\n   Felix Marsk, Jr.\n   Ida Hale\nTI Kelp\nSO Tides\nLA English\nDT Review\n\
        C1 [Orla Venn] Lake University, CA\n   [Felix Marsk, Jr.] Shore Institute, DE\n   [Ida Hale]\n\
        RP Ida Hale (corresponding author), None, None\n\
        RI Orla Venn/https://openalex.org/A51, Felix Marsk, Jr./https://openalex.org/A52\n\
        OI Orla Venn/0000-0000-0000-001X, Felix Marsk, Jr./0000-0000-0000-0028\n\
        CT 45\nNR 12\nPY 2021\nVL\nDI 10.5555/a\nOA closed\nER\n\n";
    let Read { report, works, .. } = read(text);
    assert_has(&report, json!({"format": "OpenAlex text", "notes": []}));
    assert_has(
        &works[0],
        json!({
            "source": "openalex", "citations": 45, "stated_references": 12, "genre": "review", "open_access": false,
            "affiliations": ["Lake University, Canada", "Shore Institute, Germany"],
        }),
    );
    let authors = &works[0]["authors"];
    assert_eq!(names(&works[0]), ["Venn|Orla", "Marsk|Felix", "Hale|Ida"]);
    assert_eq!(each(authors, "orcid"), json!(["0000-0000-0000-001X", "0000-0000-0000-0028", null]));
    assert_eq!(each(authors, "source_ids"), json!([["openalex:A51"], ["openalex:A52"], null]));
    assert_eq!(each(authors, "countries"), json!([["CA"], ["DE"], null]));
    assert_eq!(read(text.replace("FN OpenAlex\nVR 1.0\n", "")).works, works);
    assert_has(&read(text.replace("CT 45\n", "")).works[0], json!({"citations": 12, "stated_references": null}));

    // In Web of Science, CT is the conference's title.
    let joined = read(format!("{text}FN Clarivate\nVR 1.0\nPT C\nTI Reefs\nCT 45th Kelp Days\nER\nEF\n"));
    assert_has(&joined.works[1], json!({"source": "wos", "citations": null}));
}

#[test]
fn the_bibliometrix_table_gives_what_only_its_further_columns_hold() {
    let by_r = "AU,AF,TI,TI_raw,SO,CR,CR_raw,C1,C1raw,DB\n\
        VENN O;HALE I,\"VENN, ORLA (571);HALE, IDA (572)\",KELP DRIFT,Kelp drift,TIDES,NA,HOLT I DOI 10.5555/B;WU L,\
        \"LAKE UNIV, PERU.; SHORE INST, NORWAY.;\",\"[HALE, IDA] LAKE UNIV, PERU. [VENN, ORLA] SHORE INST, NORWAY.\",ISI\n\
        VENN O,,CORRECTED,Corected,TIDES,NA,none,,,ISI\n\
        VENN O,,REEFS,,TIDES,HOLT I,HOLT IDA;WU L,,,ISI\n";
    let works = read(by_r).works;
    assert_has(&works[0], json!({"title": "Kelp drift", "affiliations": ["LAKE UNIV, PERU", "SHORE INST, NORWAY"]}));
    assert_eq!(each(&works[0]["references"], "identifiers"), json!([[doi("10.5555/b")], null]));
    assert_eq!(each(&works[0]["authors"], "countries"), json!([["NO"], ["PE"]]));
    assert_eq!(each(&works[0]["authors"], "source_ids"), json!([["scopus:571"], ["scopus:572"]]));
    assert_has(&works[1], json!({"title": "CORRECTED", "references": null}));
    assert_eq!(works[2]["references"], json!([{"text": "HOLT I"}]));

    let by_lotka = "DB,TI,SO,PY,DT,WC,OA,categories\n\
        WOS,Kelp,Tides,2020,ARTICLE;CONFERENCE PAPER,Ecology,Open Access,cs.DS;openalex.1702\n\
        WOS,Reefs,Tides,2020,PREPRINT;RETRACTED PUBLICATION,,Closed,\n";
    let works = read(by_lotka).works;
    let categories = ["wos.ecology", "cs.DS", "openalex.1702"];
    assert_has(&works[0], json!({"genre": "conference-paper", "open_access": true, "categories": categories}));
    assert_has(&works[1], json!({"genre": "preprint", "retracted": true, "open_access": false}));
}

#[test]
fn a_volume_or_page_that_a_spreadsheet_formatted_is_the_plain_number() {
    for (cell, number) in [("15,660", "15660"), ("15,660.0", "15660"), ("12.0", "12"), ("S1.0", "S1.0")] {
        let work = &read(format!("PT\tAU\tTI\tPY\tVL\tBP\nJ\tVenn, O\tKelp\t2020\t{cell}\t{cell}\n")).works[0];
        assert_has(work, json!({"volume": number, "first_page": number}));
    }
}
