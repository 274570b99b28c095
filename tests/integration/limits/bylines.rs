use super::*;

const CROWD: usize = 15_000;

/// Each is different.
fn family(number: usize) -> String {
    let letters = [1, 26, 26 * 26, 26 * 26 * 26].map(|unit| char::from(b'a' + (number / unit % 26) as u8));
    format!("Ven{}", String::from_iter(letters))
}

fn address(number: usize) -> String {
    format!("Shore Institute {}, Oslo, Norway", number / 10)
}

fn classic(authors: usize) -> [(&'static str, String); 2] {
    let rows = joined(authors, "\n", |at| format!("p1,{}O,{}", family(at), at + 1));
    [
        ("article.csv", "article_id\np1\n".to_owned()),
        ("authorship.csv", format!("article_id,author_id,position\n{rows}")),
    ]
}

/// In each syntax that gives authors their addresses in a way of its own.
fn exports(authors: usize) -> [(&'static str, String); 4] {
    let each =
        |separator, item: fn(String, String) -> String| joined(authors, separator, |at| item(family(at), address(at)));
    let in_json = each(",", |name, address| {
        format!(r#"{{"author":{{"display_name":"Orla {name}"}},"raw_affiliation_strings":["{address}"]}}"#)
    });
    let in_xml = each("\n", |name, address| {
        format!(
            "<Author><LastName>{name}</LastName><ForeName>Orla</ForeName>\
             <AffiliationInfo><Affiliation>{address}</Affiliation></AffiliationInfo></Author>"
        )
    });
    let tagged = format!(
        "AU {}\nAF {}\nC1 {}",
        each("\n   ", |name, _| format!("{name}, O")),
        each("\n   ", |name, _| format!("{name}, Orla")),
        each("\n   ", |name, address| format!("[{name}, O.] {address}.")),
    );
    let table = format!(
        "Authors,Author(s) ID,Title,Year,Source title,EID,Affiliations,Authors with affiliations\n\
         \"{}\",{},Kelp,2020,Coasts,2-s2.0-1,\"{}\",\"{}\"\n",
        each("; ", |name, _| format!("{name} O.")),
        joined(authors, ";", |at| (at + 1).to_string()),
        joined(authors / 10, "; ", |at| address(at * 10)),
        each("; ", |name, address| format!("{name} O., {address}")),
    );
    [
        (
            "openalex.json",
            format!(r#"{{"id":"https://openalex.org/W1","cited_by_count":0,"authorships":[{in_json}]}}"#),
        ),
        ("pubmed.xml", pubmed(&format!("<AuthorList>{in_xml}</AuthorList>"))),
        ("wos.txt", wos(&tagged)),
        ("scopus.csv", table),
    ]
}

#[test]
fn a_byline_of_15_000_loads_whole_with_its_addresses() {
    let capped = Capped::new();
    let last = format!("SELECT family, affiliations[1] FROM lotka.authorships WHERE position = {CROWD}");
    for (name, content) in exports(CROWD) {
        assert_eq!(capped.takes(name, content)["totals"]["authorships"], CROWD, "{name}");
        assert_eq!(capped.lotka.sql().run(&last), [format!("{}|{}", family(CROWD - 1), address(CROWD - 1))], "{name}");
    }
    capped.lotka.folder("tables", &classic(CROWD));
    assert_eq!(capped.load("tables")["totals"]["authorships"], CROWD);
}

#[test]
fn a_longer_byline_than_any_real_one_is_refused() {
    let capped = Capped::new();
    let too_many = "the byline is past the limit of 50,000 names";
    let names = |separator| joined(50_001, separator, |at| format!("{}, O.", family(at)));
    capped.refuses("a.ris", ris(&format!("TI  - Kelp\nAU  - {}", names("\nAU  - "))), &["line 4", too_many]);
    capped.refuses("a.bib", format!("@book{{a, title = {{Kelp}}, author = {{{}}}}}", names(" and ")), &[too_many]);
    let [(name, content), ..] = exports(50_001);
    capped.refuses(name, content, &["line 1", too_many]);
    capped.lotka.folder("tables", &classic(50_001));
    capped.fails(&["load", "tables"], &["authorship.csv: line 2: the byline of p1", "50,000 names"]);

    let namesakes = |count| ris(&format!("TI  - Kelp{}", "\nAU  - Venn, O.".repeat(count)));
    capped.refuses("namesakes.ris", namesakes(1001), &["line 4", "1,000 with one family name and initial"]);
    let shared = format!("AU {}\nC1 {}", joined(1000, "\n   ", family), "k".repeat(MIB));
    capped.refuses("shared.txt", wos(&shared), &["line 3", "each author's addresses", "64 MiB"]);
    assert_eq!(capped.takes("namesakes.ris", namesakes(1000))["totals"]["authors"], 1000);
}
