use super::*;

/// With numbers as numbers, and no cell where there is nothing.
fn as_workbook(text: &str) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).records()) {
        for (column, cell) in (0..).zip(&cells.unwrap()).filter(|(_, cell)| !cell.is_empty()) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn dimensions_and_openalex_tables_are_read() {
    let dimensions = read(DIMENSIONS);
    let kelp = &dimensions.works[0];
    assert_has(
        kelp,
        json!({
            "identifiers": [["dimensions", "pub.9001"], doi("10.5555/tides_1"), ["pmid", "101"]],
            "abstract": "Kelp drifts.", "citations": 1200, "year": 2020, "last_page": "975", "countries": ["PE", "NO"],
        }),
    );
    assert_eq!(names(kelp), ["Venn|Orla", "Ordóvez|Pía", "Hale|Ida"]);
    assert_eq!(
        each(&kelp["authors"], "affiliations"),
        json!([["Lake University (North), Lima, Peru", "Shore Institute, Oslo, Norway"], ["Tern Museum"], null])
    );
    dimensions.assert_noted("more than 100");
    assert_eq!(read(DIMENSIONS.split_once('\n').unwrap().1).works, dimensions.works);
    assert_eq!(File::named("export.xlsx").read(as_workbook(DIMENSIONS)).works, dimensions.works);

    let works = read(OPENALEX).works;
    assert_has(&works[0], json!({"title": "Kelp drift", "identifiers": [["openalex", "W11"], doi("10.5555/tides_1")]}));
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Ordóvez|Pía", "van der Plaat|Mieke"]);
    assert_eq!(each(&works[0]["authors"], "source_ids"), json!([["openalex:A51"], null, null]));
    assert_eq!(each(&works[0]["authors"], "orcid"), json!([null, null, "0000-0000-0000-0028"]));
    assert_eq!(each(&works[0]["authors"], "countries"), json!([["NO"], null, ["PE"]]));
    assert_eq!(each(&works[0]["references"], "identifiers"), json!([[["openalex", "W12"]], [["openalex", "W13"]]]));
    assert_has(&works[1], json!({"kind": "posted-content", "countries": ["NO", "PE"]}));
    assert_eq!(each(&works[1]["authors"], "countries"), json!([null, null]));
}

#[test]
fn the_bibliometrix_table_is_read_whoever_wrote_it() {
    let Read { report, works, .. } = read(format!("{BIBLIOMETRIX}Total,,,101,,,,2020,,,1200\n"));
    assert_has(&report, json!({"format": "bibliometrix table", "notes": [], "skipped": 1}));
    assert_has(
        &works[0],
        json!({
            "source": "bibliometrix", "title": "=Kelp drift", "citations": 1200, "keywords": ["kelp", "cold water"],
            "identifiers": [doi("10.5555/tides_1"), ["pmid", "101"], ["local", "wos:000000000000001"], ["wos", "000000000000001"]],
            "countries": ["PE", "NO"],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "de Wit|Jo"]);
    assert_eq!(each(&works[0]["authors"], "countries"), json!([["PE"], null]));
    assert_eq!(
        each(&works[0]["references"], "identifiers"),
        json!([[doi("10.5555/b")], [["pmid", "102"]], [doi("10.5555/c;2")]])
    );
    assert_has(&works[1], json!({"identifiers": [["local", "p2"]], "year": null, "kind": "posted-content"}));

    let by_r = r#""","AU","AF","CR","C1","DI","TI","PY","TC","UT","DB","SR"
"WU L, 2020","WU L;DE WIT J","WU, LI (571001);DE WIT, J","HALE I, DOI 10.5555/1.0.CO;2-K;HOLT I","[WU, LI; DE WIT, J] LAKE UNIV, LIMA, PERU.",NA,"KELP",2020,3,"2-S2.0-85001","SCOPUS","WU L, 2020"
"#;
    let by_python = r#"AU,AF,CR,C1,DI,TI,PY,TC,UT,DB,SR
"['Wu L', 'De Wit J']","['Wu, Li', ""De Wit, J""]","['HALE I, DOI 10.5555/1.0.CO;2-K', 'HOLT I']","['[Wu, Li; De Wit, J] LAKE UNIV, LIMA, PERU.']",,KELP,2020.0,3,2-S2.0-85001,SCOPUS,x
"#;
    for text in [by_r, by_python] {
        let work = &read(text).works[0];
        assert_eq!(names(work), ["Wu|Li", "De Wit|J."]);
        assert_eq!(work["identifiers"], json!([["local", "2-S2.0-85001"], ["scopus", "2-s2.0-85001"]]));
        assert_eq!(each(&work["authors"], "countries"), json!([["PE"], ["PE"]]));
        assert_eq!(each(&work["references"], "identifiers"), json!([[doi("10.5555/1.0.co;2-k")], null]));
    }

    let classic = [
        "article_id,title,year,Authors,Source title,Cited by\np1,Kelp,2020,Venn O.,Tides,3\n",
        "article_id,title\np1,\"On\n@article{kelp, title = {Kelp}}\nTY  - JOUR\nPMID- 1\n\"\n",
    ];
    for text in classic {
        assert_eq!(read(text).report["format"], "classic article table");
    }
}
