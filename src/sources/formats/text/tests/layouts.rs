//! The tables that the mapper reads.

use super::*;
use crate::sources::formats::ReadOptions;

const IEEE: &str = include_str!("../../../../../tests/samples/ieee.csv");
const LENS: &str = include_str!("../../../../../tests/samples/lens.csv");
const PUBLISH_OR_PERISH: &str = include_str!("../../../../../tests/samples/publish-or-perish.csv");
const PUBMED: &str = include_str!("../../../../../tests/samples/pubmed.csv");
const ZOTERO: &str = include_str!("../../../../../tests/samples/zotero.csv");
const OPENALEX_LABELS: &str = include_str!("../../../../../tests/samples/openalex-labels.csv");

#[test]
fn ieee_gives_each_author_an_address_and_an_uncited_work_0() {
    let works = read(IEEE).works;
    assert_has(
        &works[0],
        json!({
            "source": "ieee", "identifiers": [doi("10.5555/tides_1")], "citations": 1200, "stated_references": 66,
            "kind": "journal-article", "keywords": ["kelp", "cold water"], "index_terms": ["Buoys", "Sonar"],
            "affiliations": ["Lake University, Lima, Peru", "Shore Institute, Oslo, Norway"], "last_page": "975",
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|O.", "Ordóvez|P.", "Plaat|M.-J."]);
    assert_eq!(each(&works[0]["authors"], "countries"), json!([["PE"], null, ["NO"]]));
    assert_has(&works[1], json!({"citations": 0, "kind": "proceedings-article", "genre": "conference-paper"}));
}

#[test]
fn lens_cites_by_its_own_ids() {
    let works = read(LENS).works;
    assert_has(
        &works[0],
        json!({
            "identifiers": [["lens", "000-000-000-000-01X"], doi("10.5555/tides_1"), ["pmid", "101"]],
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019", "0000-0027"]}, "countries": null,
            "index_terms": ["Kelp", "Humans"], "open_access": true, "citations": 1200,
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_eq!(works[0]["references"][0], json!({"identifiers": works[1]["identifiers"]}));
    assert_has(&works[1], json!({"year": 2021, "kind": "proceedings-article", "open_access": false}));

    assert_eq!(read(LENS.replace("Orla P. Venn", "<b>Orla P. Venn</b>")).works, works);
    let mangled = read(LENS.replace(",101,", ",1.01E+02,").replace("2021-01-02", "44198"));
    mangled.assert_noted("no identifier under PMID");
    mangled.assert_noted("no year under Date Published");
}

#[test]
fn what_google_scholar_shortened_makes_no_author_and_no_journal() {
    let scholar = read(PUBLISH_OR_PERISH);
    let works = &scholar.works;
    assert_has(&works[0], json!({"citations": 1200, "stated_authors": 4, "kind": null, "volume": "11"}));
    assert_eq!(names(&works[0]), ["Venn|O. P.", "Wu|L.", "Ordóvez Ruiz|P."]);
    assert_eq!(each(&json!(works), "venue"), json!([{"title": "Tides & Reefs"}, null, null]));
    assert_has(&works[1], json!({"citations": 0, "year": null, "kind": "book", "volume": null, "first_page": null}));
    scholar.assert_noted("shortened title");
}

#[test]
fn pubmeds_citation_gives_volume_and_pages() {
    let works = read(PUBMED).works;
    assert_has(
        &works[0],
        json!({
            "source": "pubmed", "identifiers": [["pmid", "101"], doi("10.5555/tides_1")], "kind": "journal-article",
            "volume": "11", "issue": "4", "first_page": "959", "last_page": "975", "citations": null,
            "groups": [{"name": "Kelp, Reef and Dune Trialists", "after": 3}],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|O. P.", "Ordóvez|P.", "van der Plaat|M. J."]);
    assert_has(&works[1], json!({"kind": "book-chapter", "authors": null, "groups": null, "volume": null}));
}

#[test]
fn zoteros_series_is_the_journal_of_a_chapter_and_not_of_an_article() {
    let zotero = read(ZOTERO);
    assert_has(
        &zotero.works[0],
        json!({
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019", "0000-0027"]}, "container": null,
            "keywords": ["kelp", "Tides", "cold water"], "language": "en", "genre": "article",
        }),
    );
    let chapter =
        json!({"venue": {"title": "Lecture Notes on Kelp"}, "container": "Shore Birds", "kind": "book-chapter"});
    assert_has(&zotero.works[1], chapter);
    assert_eq!(names(&zotero.works[1]), ["Hale|Ida"]);
    zotero.assert_noted("DOI under Extra");
}

#[test]
fn openalex_is_read_by_its_labels_and_states_its_facts() {
    let works = read(OPENALEX_LABELS).works;
    assert_has(
        &works[0],
        json!({
            "identifiers": [["openalex", "W11"], doi("10.5555/tides_1")], "citations": 1200, "open_access": true,
            "stated_references": 66, "language": "English", "countries": ["NO", "PE"], "venue": {"title": "Tides & Reefs"},
        }),
    );
    assert_eq!(each(&works[0]["authors"], "source_ids"), json!([["openalex:A51"], ["openalex:A52"]]));
    assert_eq!(works[1]["open_access"], false);
    let least = read("Title,Author,Year,Citation count,Open access\nKelp,Orla Venn|Ida Hale,2021,45,Open Access\n");
    assert_eq!(names(&least.works[0]), ["Venn|Orla", "Hale|Ida"]);
    least.assert_noted("has no columns for DOI, Abstract, Author IDs, Source");

    let works = read(
        "id,title,publication_year,cited_by_count,type,primary_location.source.type,is_retracted,open_access.is_oa,\
         referenced_works_count,primary_topic.subfield.id,primary_topic.subfield.display_name\n\
         W1,Kelp,2020,1,review,conference,True,False,66,https://openalex.org/subfields/1104,Aquatic Science\n\
         W2,Terns,2020,1,article,conference,FALSCH,WAHR,,,\n",
    )
    .works;
    assert_has(
        &works[0],
        json!({
            "genre": "review", "kind": "proceedings-article", "retracted": true, "open_access": false,
            "stated_references": 66, "category_names": {"openalex.1104": "Aquatic Science"},
        }),
    );
    assert_has(
        &works[1],
        json!({"genre": "conference-paper", "retracted": null, "open_access": true, "categories": null}),
    );
}

#[test]
fn dimensions_states_its_facts() {
    let dimensions = read(
        "Publication ID,Title,Source title,Anthology title,Open Access,Publication Type,Document Type,Times cited\n\
         pub.1,Kelp,Tides,,All OA; Gold,Article,Review Article,1\n\
         pub.2,Terns,Lecture Notes on Kelp,Shore Birds,Closed,Chapter,Research Chapter,0\n\
         pub.3,Dunes,,Shore Birds,Perhaps,Chapter,,0\n",
    );
    let works = &dimensions.works;
    assert_has(&works[0], json!({"genre": "review", "kind": "journal-article", "open_access": true}));
    let series = json!({"title": "Lecture Notes on Kelp"});
    assert_has(
        &works[1],
        json!({"genre": "chapter", "venue": series, "container": "Shore Birds", "open_access": false}),
    );
    assert_has(&works[2], json!({"venue": {"title": "Shore Birds"}, "container": null, "open_access": null}));
    dimensions.assert_noted("neither yes nor no under Open Access");
}

fn with_columns(columns: &[&str]) -> File<'static> {
    let columns = columns.iter().map(|column| column.parse().unwrap()).collect::<Vec<_>>().leak();
    File { options: ReadOptions { columns, ..ReadOptions::default() }, ..File::named("articles.csv") }
}

#[test]
fn a_user_names_the_columns_of_any_other_table() {
    let text = "Meine Liste\n\nid;Titel;Autoren;Jahr;Zitate;DOI;ORCIDs;References;Regal\n\
                1;Kelp;\"Venn, Orla; Hale, Ida\";2020;1.200;10.5555/a;\"; 0000-0000-0000-0028\";\"10.5555/1.0.CO;2-K; 10.5555/b\";3\n\
                2;Terns;Venn, Orla and Hale, Ida;2021;0;;0000-0000-0000-0028;;4\n\
                3;Dunes;O. Venn, I. Hale;;;;;;5\n";
    let named = with_columns(&["title=Titel", "authors=autoren", "year=Jahr", "citations=Zitate"]);
    let own = named.read(text);
    let works = &own.works;
    assert_has(
        &works[0],
        json!({"source": "table", "identifiers": [doi("10.5555/a")], "year": 2020, "citations": 1200}),
    );
    assert_eq!(each(&works[0]["authors"], "orcid"), json!([null, "0000-0000-0000-0028"]));
    assert_eq!(each(&works[0]["references"], "identifiers"), json!([[doi("10.5555/1.0.co;2-k")], [doi("10.5555/b")]]));
    assert_eq!([names(&works[0]), names(&works[1])], [["Venn|Orla", "Hale|Ida"]; 2]);
    assert_eq!(each(&works[1]["authors"], "orcid"), json!([null, null]));
    assert_eq!(names(&works[2]), ["Venn|O.", "Hale|I."]);
    own.assert_noted("not read: id, Regal");
    own.assert_noted("more or fewer author ids");

    named.refuses(text.replace("1.200", "viele"), &["line 4", "Zitate \"viele\" is not a number"]);
    assert_eq!(with_columns(&["title=Titel", "id=id"]).read(text).works[2]["identifiers"], json!([["local", "3"]]));
    File { name: "list.csv", ..with_columns(&["title=Name"]) }.refuses(text, &["has no column \"Name\""]);
}

#[test]
fn named_columns_are_never_ignored_in_silence() {
    let mut named = with_columns(&["title=Abstract"]);
    named.refuses(SCOPUS_CSV, &["--column fits no file", "--format table"]);
    named.options.format = Some("table");
    assert_eq!(named.read(SCOPUS_CSV).works[0]["title"], "Kelp drifts {far.");
    assert_eq!(File::in_format("table").read("Title,Year\nKelp,2020\n").works[0]["year"], 2020);
}

#[test]
fn a_backslash_escapes_a_quotation_mark_only_where_nothing_else_makes_sense() {
    let titles = [r#"THE \"KELP\" YEARS"#, r#"\"KELP\""#, r#"A\"; B\";"#, "ODD \\\" AND\nA \\ LINE", "PLAIN"];
    // Enough rows for an escape to fall at the end of a buffer.
    let rows = (0..4000).map(|at| format!("\"VENN O\";\"{}\";{at};\"{at}\"\n", titles[at % titles.len()]));
    let works = read(format!("\"AU\";\"TI\";\"TC\";\"UT\"\n{}", rows.collect::<String>())).works;
    assert_eq!(works.len(), 4000);
    for (at, work) in works.iter().enumerate() {
        let title = titles[at % titles.len()].replace("\\\"", "\"").replace('\n', " ");
        assert_has(work, json!({"title": title, "citations": at}));
    }

    let text = "AU,TI,TC,UT\nVENN O,\"A \\\"B\\\"\",1,a\nVENN O,\"C:\\\",2,b\nVENN O,\"G\\\"\"odel\",3,c\n";
    assert_eq!(each(&json!(read(text).works), "title"), json!(["A \"B\"", "C:\\", "G\\\"odel"]));
    refuses(format!("{text}VENN O,\"A \\\"B\\\",4,d\nVENN O,\"OPEN,5,e\n"), &["line 6", "not closed"]);
}
