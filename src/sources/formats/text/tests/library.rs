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

    let entry = |authors: &str| format!("@article{{a, author = {{{authors}}}, title = {{Kelp}}}}\n");
    for authors in ["Venn, Orla; Kerr, Otto et al.", r"Orla Venn \& Otto Kerr and others"] {
        let work = &read(entry(authors)).works[0];
        assert_eq!((names(work), &work["stated_authors"]), (names(&expected[0]), &json!(3)), "{authors}");
    }
    read(entry("Orla Venn, Otto Kerr")).assert_noted("read as one person");
    let whole = entry("Orla Venn");
    let skips = &read([&whole[1..], &whole, &whole[1..]].concat()).report["skips"];
    assert_eq!(*skips, json!([{"reason": "lacks the @ that opens an entry", "count": 2, "lines": [1, 3]}]));
}
