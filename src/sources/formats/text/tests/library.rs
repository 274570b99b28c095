use super::*;

#[test]
fn reference_managers_files_are_read() {
    let Read { report, works, .. } = read(BIBTEX);
    assert_has(
        &report,
        json!({
            "format": "BibTeX", "read": 3,
            "skips": [{"reason": "has neither a title nor an identifier", "count": 1, "lines": [20]}],
        }),
    );
    assert_has(
        &works[0],
        json!({
            "title": "Kelp in \"cold\" wäter: A survey", "year": 2020, "venue": {"title": "Tides & Reefs"},
            "identifiers": [doi("10.5555/tides_1--2")], "first_page": "959", "last_page": "975", "citations": null,
            "keywords": ["kelp", "cold water"], "groups": [{"name": "Kelp and Reef Ltd", "after": 3}], "stated_authors": 7,
        }),
    );
    assert_eq!(
        names(&works[0]),
        ["Venn|Orla P.", "Holt|Ida", "Marsk|Pell", "Ordóvez|Pía", "Lloyd Kelp|Jo", "van der Plaat|Mieke"]
    );
    assert_has(&works[1], json!({"identifiers": [["arxiv", "2101.00001"]], "kind": "posted-content", "year": 2021}));

    let Read { report, works, .. } = read(RIS.replace("A1  - K", "A1\u{a0} – K"));
    assert_eq!(report["format"], "RIS");
    assert_has(
        &works[0],
        json!({
            "year": 2020, "identifiers": [doi("10.5555/tides_1")], "last_page": "975", "keywords": ["kelp", "cold water"],
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019"]}, "groups": [{"name": "Kelp and Reef Ltd", "after": 1}],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_has(&works[1], json!({"kind": "dissertation", "year": null}));

    let mixed = read([BIBTEX, WOS_BIBTEX, SCOPUS_BIBTEX].concat());
    let from = |source: &str| mixed.works.iter().filter(|work| work["source"] == source).count();
    assert_eq!((mixed.works.len(), from("wos"), from("scopus")), (6, 2, 2));
}

#[test]
fn files_typed_by_hand_lose_no_record_and_invent_no_person() {
    let clean = "TY  - JOUR\nAU  - Venn, Orla\nAU  - Kerr, Otto\nTI  - Kelp\nPY  - 2020\nDO  - 10.5555/a\nER  - \n";
    let expected = read(clean).works;
    assert_eq!(names(&expected[0]), ["Venn|Orla", "Kerr|Otto"]);
    let lower = |text: &str| text.lines().map(|line| line[..2].to_lowercase() + &line[2..] + "\n").collect();
    let variants = [
        lower(clean),
        lower(&clean.replace("  -", " -")),
        clean.replace("  -", "\t-"),
        clean.replace("  -", "-"),
        clean.replace("\nAU  - Kerr", "; Kerr"),
        clean.replace("AU  - Venn", "A1  - Venn"),
        clean.replace("TI  -", "A1  - Venn, O.\nTI  -"),
    ];
    for text in variants {
        assert_eq!(read(&text).works, expected, "{text}");
    }
    read(format!("{clean}Title: Reefs\n")).assert_noted("was not read");

    let by = |authors: &str| format!("@article{{a, author = {{{authors}}}, title = {{Kelp}}}}\n");
    for authors in ["Venn, Orla; Kerr, Otto et al.", r"Orla Venn \& Otto Kerr and others"] {
        let work = &read(by(authors)).works[0];
        assert_eq!((names(work), &work["stated_authors"]), (names(&expected[0]), &json!(3)), "{authors}");
    }
    read(by("Orla Venn, Otto Kerr")).assert_noted("read as one person");
    let whole = by("Orla Venn");
    let skips = &read([&whole[1..], &whole, &whole[1..]].concat()).report["skips"];
    assert_eq!(*skips, json!([{"reason": "lacks the @ that opens an entry", "count": 2, "lines": [1, 3]}]));
}

fn entry(kind: &str, fields: &str) -> Read {
    read(format!("@{kind}{{a, title = {{Kelp}}, year = 2020, {fields}}}\n"))
}

fn record(kind: &str, tags: &str) -> Read {
    read(format!("TY  - {kind}\nTI  - Kelp\nPY  - 2020\n{tags}\nER  - \n"))
}

fn id(read: &Read) -> String {
    serde_json::from_value::<crate::domain::work::Work>(read.works[0].clone()).unwrap().id()
}

#[test]
fn a_suffix_or_braces_change_no_person() {
    for name in ["Marsk Jr., Felix W.", "Marsk, Jr., Felix W.", "Felix W. Marsk Jr.", "Marsk III, Felix W."] {
        for read in [entry("article", &format!("author = {{{name}}}")), record("JOUR", &format!("AU  - {name}"))] {
            assert_eq!(names(&read.works[0]), ["Marsk|Felix W."], "{name}");
        }
    }
    let people =
        r"{O. Venn} and {M. -J. de Wit} and {Okoro, Tam} and {{\'E}. Bank} and {I. þ. Hale} and {A. Holt and L. Wu}";
    let groups = ["Kelp Research Council", "U.S. Coast and Reef Patrol", "J. Tern Museum Trust", "Kelp, Inc.", "ORBIT"];
    let braced = entry("article", &format!("author = {{{people} and {{{}}}}}", groups.join("} and {")));
    assert_eq!(
        names(&braced.works[0]),
        ["Venn|O.", "de Wit|M.-J.", "Okoro|Tam", "Bank|É.", "Hale|I. þ.", "Holt|A.", "Wu|L."]
    );
    assert_eq!(each(&braced.works[0]["groups"], "name"), json!(groups));
    assert_eq!(braced.report["notes"], json!([]));
    assert_eq!(id(&braced), id(&entry("article", "author = {{ORBIT}}")));
    entry("article", "author = {{Orla Venn}}").assert_noted("read as a group");
}

#[test]
fn a_book_series_is_the_journal_and_changes_no_id() {
    let pairs = [
        (
            entry("inproceedings", "booktitle = {Reefs}, series = {Notes on Kelp}"),
            entry("inproceedings", "booktitle = {Reefs}"),
        ),
        (record("CHAP", "T2  - Reefs\nT3  - Notes on Kelp"), record("CHAP", "T2  - Reefs")),
        (entry("book", "series = {Notes on Kelp}"), entry("book", "")),
    ];
    for (with, without) in pairs {
        let volume = &without.works[0]["venue"]["title"];
        assert_has(&with.works[0], json!({"venue": {"title": "Notes on Kelp"}, "container": volume}));
        assert_eq!(id(&with), id(&without));
    }
    let no_series = [
        entry("inproceedings", "booktitle = {Reefs}, series = {REEF '20}"),
        entry("article", "journal = {Reefs}, series = {New Series}"),
        record("JOUR", "JF  - Reefs\nT3  - [Erratum appears in Reefs]"),
    ];
    for read in no_series {
        assert_has(&read.works[0], json!({"venue": {"title": "Reefs"}, "container": null}));
    }
    assert_eq!(entry("inproceedings", "isbn = {0000-0019}").works[0]["venue"], json!({"issns": ["0000-0019"]}));
    assert_eq!(entry("inproceedings", "isbn = {978-0-00-000000-2}").works[0]["venue"], json!(null));
}

#[test]
fn types_keywords_and_notes_are_read() {
    let listed = entry("article", "type = {Review}, keywords = {*Kelp,Kelp/genetics,Databases, Factual,Tides}");
    assert_has(&listed.works[0], json!({"genre": "review", "keywords": ["Kelp", "Databases, Factual", "Tides"]}));
    assert_has(&record("JOUR", "M3  - Letter").works[0], json!({"kind": "journal-article", "genre": "letter"}));
    assert_eq!(entry("techreport", "type = {Note}").works[0]["genre"], "other");
    assert_eq!(entry("article", "journal = {arXiv preprint arXiv:2101.00001}").works[0]["genre"], "preprint");

    let query = "M1  - Query date: 2024-01-01 10:00:00";
    for (notes, count) in [
        (&*format!("{query}\nM1  - 114 cites: https://example.org/c"), Some(114)),
        ("N1  - Cited By (since 2017): 114", Some(114)),
        (query, Some(0)),
        ("N1  - Venn cites: 12 others", None),
    ] {
        let work = &record("JOUR", &format!("AU  - Venn, O\nAU  - ...\n{notes}")).works[0];
        assert_has(work, json!({"citations": count, "stated_authors": 2}));
    }
    let scholar = entry("article", "journal = {Journal of …}, note = {7 cites: https://example.org/c}");
    assert_eq!(scholar.works[0]["citations"], 7);
    scholar.assert_noted("cut short");
    let counted = record(
        "JOUR",
        "AN  - WOS:1\nN1  - Times Cited in Web of Science Core Collection:  3\nCited Reference Count:  66",
    );
    assert_has(&counted.works[0], json!({"citations": 3, "stated_references": 66}));
}

#[test]
fn ovid_and_ebsco_give_addresses_by_author_and_a_pmid() {
    let byline = "A1  - Venn, Orla P\nA1  - Marsk, F W Jr\nA1  - Hale, Ida";
    let link = |database| format!("L2  - https://example.org/ovidweb.cgi?T=JS&D={database}&NEWS=N&AN=101");
    let tags = format!(
        "{byline}\nT2  - Tare\nJA  - Tides\nSP  - 405\nEP  - 16\nKW  - *Kelp/ge [Genetics]\nKW  - Kelp\n\
         M2  - Venn, Orla P. Lake University, Lima, Peru.\nM2  - Marsk, F W Jr. St. Olav Institute, Oslo, Norway.\n\
         AD  - (Venn, Hale) Tern Museum, Cork, Ireland\nM2  - Shore Lab, Chile"
    );
    let ovid = record("JOUR", &format!("{tags}\n{}", link("med8")));
    let work = &ovid.works[0];
    assert_has(work, json!({"keywords": ["Kelp"], "last_page": "416", "countries": ["CL", "IE", "PE", "NO"]}));
    assert_eq!(each(&work["authors"], "countries"), json!([["IE", "PE"], ["NO"], ["IE"]]));
    assert_eq!(work["authors"][1]["affiliations"], json!(["St. Olav Institute, Oslo, Norway."]));
    assert_eq!(work["venue"]["title"], "Tides");
    let unlinked = record("JOUR", &tags);
    assert_eq!(unlinked.works[0]["countries"], json!(["IE", "PE", "NO"]));
    assert_eq!(work["identifiers"], json!([["local", id(&unlinked).strip_prefix("local:")], ["pmid", "101"]]));
    assert_eq!(id(&ovid), id(&unlinked));
    let embase = record("JOUR", &format!("{tags}\n{}", link("emed")));
    assert_eq!(embase.works[0]["identifiers"], json!([work["identifiers"][0]]));

    let note = "N1  - Accession Number: 2020-1. PMID: 101 Partial author list: First Author & Affiliation: Venn, Orla P.; \
        Lake University, Lima, Peru. Release Date: 20200101. Document Type: Editorial. Language: FrenchMajor Descriptor: Kelp.";
    let addresses = "AD  - Hale, Ida, Tern Museum, Cork, Ireland\nAD  - Venn, Orla P.";
    let work = &record("JOUR", &format!("{byline}\nDO  - 10.5555/a\n{addresses}\n{note}")).works[0];
    assert_has(
        work,
        json!({"identifiers": [doi("10.5555/a"), ["pmid", "101"]], "genre": "editorial", "language": "French"}),
    );
    assert_eq!(
        each(&work["authors"], "affiliations"),
        json!([["Lake University, Lima, Peru"], null, ["Tern Museum, Cork, Ireland"]])
    );
}

#[test]
fn a_suffix_that_could_be_initials_is_reported() {
    for (name, people) in [("MARSK JR, FELIX W", 2), ("MARSK Jr., FELIX W", 1)] {
        let Read { report, works, .. } = record("JOUR", &format!("AU  - {name}"));
        assert_eq!((names(&works[0]).len(), report["notes"].to_string().contains("two people")), (people, people == 2));
    }
}
