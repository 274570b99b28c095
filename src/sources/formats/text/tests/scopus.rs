use super::*;

#[test]
fn scopus_is_read_in_each_format_and_each_layout() {
    for (text, format) in [(SCOPUS_BIBTEX, "Scopus BibTeX"), (SCOPUS_RIS, "Scopus RIS"), (SCOPUS_CSV, "Scopus CSV")] {
        let Read { report, works, .. } = read(text);
        assert_has(&report, json!({"format": format, "read": 2, "notes": []}));
        assert_has(
            &works[0],
            json!({
                "source": "scopus", "title": "Kelp and CO2", "year": 2020, "citations": 1200, "kind": "journal-article",
                "identifiers": [["scopus", "2-s2.0-85001"], doi("10.5555/tides_1"), ["pmid", "101"]],
                "venue": {"title": "Tides & Reefs", "issns": ["0000-0019"]}, "first_page": "959", "last_page": "975",
                "keywords": ["kelp", "cold water"], "countries": ["US", "NO"],
            }),
        );
        assert_eq!(names(&works[0]), ["Venn|O. P.", "Okoro|T. B.", "van der Plaat|M.-J."], "{format}");
        assert_eq!(each(&works[0]["references"], "identifiers"), json!([[doi("10.5555/b")], null]), "{format}");
        assert_eq!(works[0]["references"][1]["text"], "Ordóvez, P., (2001) Terns");
        assert_has(
            &works[1],
            json!({"citations": 0, "authors": null, "abstract": null, "kind": "proceedings-article"}),
        );
    }

    assert_eq!(read(SCOPUS_BIBTEX.replace('\n', "  \n")).works[0]["abstract"], "Kelp drifts far.");

    let whole = read(SCOPUS_CSV).works;
    assert_eq!(each(&whole[0]["authors"], "countries"), json!([["US", "NO"], ["NO"], null]));
    assert_eq!(
        each(&whole[0]["authors"], "source_ids"),
        json!([["scopus:571001"], ["scopus:571002"], ["scopus:571003"]])
    );

    let ragged = read(SCOPUS_CSV.replace(",Drift,,", ",Drift,Thanks,More thanks,"));
    assert_eq!(ragged.works, whole);
    ragged.assert_noted("funding texts");
    let resaved = read(SCOPUS_CSV.replace(",00000019,101,", ",0000019,101.0,").replace(",2020,", ",2020.0,"));
    assert_eq!(resaved.works, whole);

    let two = ["Venn|O. P.", "Okoro|T."];
    let layouts = [
        ("Venn, O.P.; Okoro, T.", &two[..], 0),
        ("Venn O.P.; Okoro T.", &two, 0),
        ("Venn, O.P., Okoro, T.", &two, 0),
        ("Venn O.P., Okoro T., Tern Birds Count", &two, 1),
        ("Tavi, Venn, O.P., III, Okoro, T.", &["Tavi|", "Venn|O. P.", "Okoro|T."], 0),
        ("Venn, O.; the ORBIT Team; KELP Consortium", &["Venn|O."], 2),
    ];
    let rows = layouts.iter().enumerate().map(|(at, (list, ..))| format!("\"{list}\",Paper {at},2020,2-s2.0-{at}\n"));
    let bare = read(format!("Authors,Title,Year,EID\n{}", rows.collect::<String>()));
    assert_eq!(bare.works.len(), layouts.len());
    for ((list, people, groups), work) in layouts.iter().zip(&bare.works) {
        assert_eq!(names(work), *people, "{list}");
        assert_eq!(work["groups"].as_array().map_or(0, Vec::len), *groups, "{list}");
        assert_eq!(work["citations"], json!(null));
    }
    bare.assert_noted("has no columns for Source title, Cited by, DOI, Affiliations");

    let newest = read(
        "Authors,Author full names,Author(s) ID,Title,Year,References,EID\n\
         Venn O.; Tavi,\"Venn, Orla (571001); Tavi (571009)\",571001; 571009,Kelp,2026,\
         \"Hale I.; Holt IB; Marsk P., Reefs, (2017); Brill J., Terns, (2016)\",2-s2.0-1\n",
    );
    assert_eq!(names(&newest.works[0]), ["Venn|Orla", "Tavi|"]);
    assert_eq!(
        each(&newest.works[0]["references"], "text"),
        json!(["Hale I.; Holt IB; Marsk P., Reefs, (2017)", "Brill J., Terns, (2016)"])
    );
}

#[test]
fn a_broken_doi_in_a_reference_is_mended_or_left_out() {
    let file = read(
        "Authors,Title,Year,References,EID\n\
         Venn O.,Kelp,2021,\"Hale, I., (2001) Tides, , doi:10.5555/j. kelp.2001.4; Holt, I., (2002) Reefs, , DOI 10.5555/j; \
         Wu, L., (2003) Dunes, , doi:10.5555/dunes. 2003\",2-s2.0-1\n",
    );
    assert_eq!(
        each(&file.works[0]["references"], "identifiers"),
        json!([[doi("10.5555/j.kelp.2001.4")], null, [doi("10.5555/dunes")]])
    );
}
