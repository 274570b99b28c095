//! Authors' addresses, and the ids and names that sources give for their organisations.

use super::*;
use crate::sources::testing::invented::{pubmed, wos};

fn table(rows: &[&[&str]]) -> Vec<u8> {
    let mut table = csv::Writer::from_writer(Vec::new());
    rows.iter().for_each(|row| table.write_record(*row).unwrap());
    table.into_inner().unwrap()
}

fn ids(work: &Value) -> Value {
    each(&work["authors"], "organizations").as_array().unwrap().iter().map(|list| each(list, "id")).collect()
}

#[test]
fn every_layout_of_web_of_science_gives_the_unified_names() {
    let (address, names) =
        ("Kelp &amp; Reef Univ, Lima, Peru.", "Kelp &amp; Reef University; Shore System; Shore System");
    let layouts = [
        wos("C1 Kelp & Reef Univ, Lima, Peru.\nC3 Kelp & Reef\n   University; Shore System"),
        format!("PT\tTI\tPY\tC1\tC3\tUT\nJ\tKelp\t2020\t{address}\t{names}\tWOS:1\n"),
        format!("Article Title,Addresses,Affiliations,UT (Unique WOS ID)\nKelp,\"{address}\",{names},WOS:1\n"),
        format!("AU,TI,PY,C1,C3,DB\nVENN O,Kelp,2020,\"{address}\",{names},ISI\n"),
        "@article{ WOS:1,\nAffiliation = {Kelp \\& Reef Univ, Lima, Peru.},\n\
         Affiliations = {Kelp \\& Reef\n   University; Shore System},\nUnique-ID = {WOS:1},\n}"
            .to_owned(),
        "TY  - JOUR\nT2  - Tides\nAD  - Kelp & Reef Univ, Lima, Peru\nC3  - Kelp & Reef University\n\
         C3  - Shore System\nAN  - WOS:1\nER  -\n"
            .to_owned(),
    ];
    for text in layouts {
        let expected = json!({
            "affiliations": ["Kelp & Reef Univ, Lima, Peru"],
            "unified_organizations": ["Kelp & Reef University", "Shore System"],
        });
        assert_has(&read(text).works[0], expected);
    }
    let from_scopus = read("AU,TI,PY,Affiliations,DB\nVENN O,Kelp,2020,\"Kelp Dept, Reef University\",SCOPUS\n");
    assert_has(&from_scopus.works[0], json!({"unified_organizations": null}));
}

#[test]
fn pubmed_states_the_same_ids_in_both_formats() {
    let medline = "PMID- 1\nFAU - Venn, Orla\nAD  - Dune Lab. RINGGOLD: 176\nAD  - Kelp Bay, Norway. ROR: \n      \
                   https://ror.org/0kepbay00. GRID: grid.0.4a\nAD  - Reef. GRID: Power and Light Division\n\
                   FAU - Holt, Ida\nAD  - Tern Station. ISNI: 0000 0000 0000 001X\n";
    let address = |text: &str, ids: &[(&str, &str)]| {
        let ids: Vec<_> =
            ids.iter().map(|(source, id)| format!("<Identifier Source=\"{source}\">{id}</Identifier>")).collect();
        format!("<AffiliationInfo><Affiliation>{text}</Affiliation>{}</AffiliationInfo>", ids.concat())
    };
    let xml = pubmed(&format!(
        "<AuthorList><Author><LastName>Venn</LastName><ForeName>Orla</ForeName>{}{}{}</Author>\
         <Author><LastName>Holt</LastName><ForeName>Ida</ForeName>{}</Author></AuthorList>",
        address("Dune Lab.", &[("RINGGOLD", "176")]),
        address("Kelp Bay, Norway.", &[("GRID", "grid.0.4a"), ("ROR", "https://ror.org/0kepbay00")]),
        address("Reef. GRID: Power and Light Division", &[]),
        address("Tern Station.", &[("ISNI", "0000 0000 0000 001X")]),
    ));
    let work = &read(medline).works[0];
    assert_eq!(ids(work), json!([["ror:0kepbay00"], ["isni:000000000000001X"]]));
    assert_eq!(
        each(&work["authors"], "unidentified"),
        json!([["Dune Lab.", "Reef. GRID: Power and Light Division"], null])
    );
    assert_eq!(read(xml).works[0]["authors"], work["authors"]);
}

#[test]
fn dimensions_joins_each_name_to_its_country_and_id() {
    let (byline, names) = ("Venn, Orla; Holt, Ida", "Kelp Bay University; Tern Station (North)");
    let full = read(table(&[
        &[
            "Publication ID",
            "Authors",
            "Authors (Raw Affiliation)",
            "Authors Affiliations",
            "Research Organizations - standardized",
            "GRID IDs",
            "Country of standardized research organization",
        ],
        &[
            "pub.1",
            byline,
            "Venn, Orla (Univ Kelp Bay, Norway; Dune Lab); Holt, Ida ()",
            "Venn, Orla (Kelp Bay University; Dune Lab); Holt, Ida (Tern Station (North))",
            names,
            "grid.0.4a; grid.1.b",
            "Norway; Peru",
        ],
    ]));
    let authors = &full.works[0]["authors"];
    assert_eq!(ids(&full.works[0]), json!([["grid:grid.0.4a"], ["grid:grid.1.b"]]));
    assert_eq!(authors[0]["organizations"][0]["country"], "NO");
    assert_eq!(each(authors, "unidentified"), json!([["Dune Lab"], null]));
    assert_eq!(
        each(authors, "affiliations"),
        json!([["Univ Kelp Bay, Norway", "Dune Lab"], ["Tern Station (North), Peru"]])
    );

    let [name, country] =
        ["Name", "Country"].map(|what| format!("Authors Affiliations - {what} of Research organization"));
    let header: &[&str] = &["Publication ID", "Authors", &name, &country];
    let works =
        read(table(&[header, &["pub.1", byline, names, "Norway; Peru"], &["pub.2", byline, names, "Peru"]])).works;
    assert_eq!(works[0]["affiliations"], json!(["Kelp Bay University, Norway", "Tern Station (North), Peru"]));
    assert_eq!(works[1]["affiliations"], json!(["Kelp Bay University", "Tern Station (North)"]));
}

#[test]
fn an_openalex_table_states_institutions_only_where_it_shows_whose_they_are() {
    let kelp =
        "{'id': 'I71', 'display_name': \"Kelp's Bay\", 'ror': 'https://ror.org/0kepbay00', 'country_code': 'NO'}";
    let tern = "{'id': 'I72', 'display_name': 'Tern Station', 'ror': None, 'country_code': None}";
    let [both, none] =
        ["'I72', 'I71'", ""].map(|ids| format!("{{'raw_affiliation_string': 'Lab', 'institution_ids': [{ids}]}}"));
    let (two, names) = ("Orla Venn|Ida Holt", "authorships.author.display_name");
    let wide = read(table(&[
        &["id", "publication_year", names, "authorships.institutions", "authorships.affiliations"],
        &["W1", "2020", two, &format!("|{kelp}|{tern}"), &format!("{none}|{both}")],
        &["W2", "2020", "Orla Venn", &format!("{kelp}|{tern}"), &format!("{none}|{both}")],
        &["W3", "2020", two, &format!("{kelp}|{tern}|{tern}"), &format!("{both}|{none}|{both}")],
    ]));
    let found: Value = wide.works.iter().map(ids).collect();
    let (ror, own) = ("ror:0kepbay00", "openalex:I72");
    assert_eq!(found, json!([[[], [own, ror]], [[ror, own]], [[], []]]));
    let sole = &wide.works[1]["authors"][0];
    assert_eq!(sole["organizations"][0], json!({"id": ror, "name": "Kelp's Bay", "country": "NO"}));
    assert_eq!(sole["unidentified"], json!(["Lab"]));

    let narrow = read(table(&[
        &["Title", "Author", "Work ID", "Institution IDs", "Institution"],
        &["Kelp", two, "W1", "I72|I72", "Tern Station|Tern Station"],
        &["Reef", two, "W2", "I71|I72", "Kelp Bay|Tern Station"],
    ]));
    assert_eq!(narrow.works.iter().map(ids).collect::<Value>(), json!([[[own], [own]], [[], []]]));
    assert_eq!(narrow.works[1]["affiliations"], json!(["Kelp Bay", "Tern Station"]));
}
