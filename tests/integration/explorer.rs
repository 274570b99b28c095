//! The explorer, in a real browser. The tests are in `tests/browser`; this serves them their collection.

mod impact;
mod maps;
mod organizations;

use std::process::Command;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Paper, Server, eventually, free_port, paper, provided, succeed};
use crate::world;

const API_KEY: &str = "an-invented-key-for-the-browser";
const TOKEN: &str = "an-invented-token-for-the-workbench";
const AUTHORS: &str = "author_id,first_name,last_name
Ada,Ada,Marsh
Ben,Ben,Okoro
Cy/?#%'é,Cy,<img src=x onerror=alert(1)>
Dee,Dee,Quill
Eve,Eve,Stone
Fay,Fay,Lund
Solo,Sol,Alone
";
const JOURNALS: &str = "journal_issn,journal_title,snip_latest
1234-5679,Tides & <i>Reefs</i>,1.5
2049-3630,Kelp Letters,
";
/// What the classic tables cannot hold.
const RECORDS: [&str; 2] = [
    "AU Venn, O\n   Okoro, B\nAF Venn, Orla\n   Okoro, Ben\nCA Kelp Consortium\nTI Tides at dawn\nSO KELP LETTERS\n\
     DE Kelp forests; tides\nID OCEAN\nAB Tides rise when x < y & fall after.\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\n   [Okoro, Ben] Reef Inst, Lima, Peru.\nTC 10\nEA DEC 2020\nDI 10.5555/dawn",
    "AU Venn, O\nAF Venn, Orla\nTI Reefs at noon\nSO KELP LETTERS\nDE Kelp forests\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\nTC 3\nPY 2021",
];
const SECOND_SOURCE: &str = "article_id,title,doi,n_cites\ndawn,Tides at dawn,10.5555/dawn,7\n";
const REDIRECTS: &str = "INSERT INTO lotka.redirects \
                         VALUES ('article', 'gone', 'old/1'), ('author', 'Ada-2', 'Ada'), ('journal', 'kelp', '2049-3630')";
/// The classic tables have no place for a publisher or a holding.
const HOLDINGS: &str = "INSERT INTO lotka.article_details \
                       (article, year_is_derived, reference_count, citation_counts, groups, keywords, index_terms, \
                        countries, publisher, institutions) \
                       SELECT key, false, 0, json_build_object('classic', citations), '[]', '{}', '{}', '{}', \
                       'Deep <b>Archive</b>', '{XX-1,XX-2}' FROM lotka.articles WHERE type = 'dataset'";
/// Of its three references, only one has an identifier.
const CITING_RECORD: &str = "AU Venn, O\nTI A review of swells\nSO KELP LETTERS\nPY 2022\nDI 10.5555/review\nNR 3\n\
     CR Marsh A, 2015, KELP LETT, V1, P1, DOI 10.5555/swell\n   Lund F, 1990, TIDES, V2, P3\n   Quill D, 1991, REEFS, V4, P5";
/// The arguments of `lotka enrich`, and the one line of its file.
const DATASET_FACTS: [(&[&str], &str); 4] = [
    (&["citations"], r#"{"dataset_id": "buoys", "citation_link": "10.5555/user", "citation_weight": 1.5}"#),
    (&["mentions"], r#"{"dataset_id": "buoys", "mention_link": "https://example.org/post", "mention_weight": 2.5}"#),
    (
        &["topics"],
        r#"{"dataset_id": "buoys", "topic_id": "T1", "topic_name": "Waves & <i>wind</i>", "score": 0.9, "field_name": "Earth", "subfield_name": "Oceans"}"#,
    ),
    (&["fair-scores", "--extrapolate"], r#"{"dataset_id": "gauges", "score": 67.3}"#),
];
/// Ines has an ORCID, Rui a ResearcherID, and Tova the same co-authors twice.
const IDENTIFIED_RECORDS: [&str; 6] = [
    "AU Varga, I\nAF Varga, Ines\nTI Eels\nSO KELP LETTERS\nOI Varga, Ines/0000-0000-0000-001X\nPY 2018",
    "AU Varga, IM\nAF Varga, Ines M.\nTI Rays\nSO KELP LETTERS\nOI Varga, Ines M./0000-0000-0000-001X\nPY 2019",
    "AU Sousa, R\nAF Sousa, Rui\nTI Crabs\nSO KELP LETTERS\nRI Sousa, Rui/A-0000-2000\nPY 2018",
    "AU Sousa, R\nAF Sousa, Rui\nTI Clams\nSO KELP LETTERS\nRI Sousa, Rui/A-0000-2000\nPY 2019",
    "AU Holm, T\n   Ek, U\n   Dahl, V\nAF Holm, Tova\n   Ek, Ulla\n   Dahl, Vera\nTI Seals\nSO KELP LETTERS\nPY 2018",
    "AU Holm, T\n   Ek, U\n   Dahl, V\nAF Holm, Tova\n   Ek, Ulla\n   Dahl, Vera\nTI Terns\nSO KELP LETTERS\nPY 2019",
];
/// A retracted review in capitals, and a paper in a volume of a series.
const DESCRIBED_RECORDS: [&str; 2] = [
    "AU Roth, A\n   Falk, B\nAF Roth, Anke\n   Falk, Bo\nTI THE DNA OF KELP: A REVIEW, PART II\nSO ANNALS OF THE SEA\nLA German\n\
     DT Review; Retracted Publication\nWC Marine & Freshwater Biology\nOA gold\nTC 5\nPY 2001\nDI 10.5555/retracted",
    "AU Falk, B\nAF Falk, Bo\nTI Counting gulls\nSO Proceedings of the Ninth Gull Meeting\nSE Lecture Notes in Birds\n\
     DT Proceedings Paper\nTC 1\nPY 2002\nDI 10.5555/gulls",
];
/// Three authors, each in a country of their own, with overlapping keywords and categories. Two works cite the first.
const UNIT_RECORDS: [&str; 5] = [
    "AU Venn, O\n   Okoro, B\nAF Venn, Orla\n   Okoro, Ben\nTI Tides at dawn\nSO KELP LETTERS\nLA English\nDT Article\n\
     DE Kelp forests; tides\nAB Tides rise over the cold reef.\nWC Ecology; Oceanography\nOA gold\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\n   [Okoro, Ben] Reef Inst, Lima, Peru.\nTC 10\nPY 2018\nDI 10.5555/dawn",
    "AU Venn, O\nAF Venn, Orla\nTI Reefs at noon\nSO KELP LETTERS\nLA English\nDT Review\nDE Kelp forests\n\
     AB The reef is cold.\nWC Ecology\nC1 [Venn, Orla] Fjord Univ, Bergen, Norway.\nTC 3\nPY 2020\n\
     CR Venn O, 2018, KELP LETT, DOI 10.5555/dawn",
    "AU Okoro, B\n   Sato, M\nAF Okoro, Ben\n   Sato, Mio\nTI Urchins at dusk\nSO REEF NOTES\nSN 2049-3630\nLA German\n\
     DT Article\nDE urchins\nWC Oceanography\n\
     C1 [Okoro, Ben] Reef Inst, Lima, Peru.\n   [Sato, Mio] Bay Univ, Kobe, Japan.\nTC 20\nPY 2020",
    "AU Venn, O\n   Okoro, B\n   Sato, M\nAF Venn, Orla\n   Okoro, Ben\n   Sato, Mio\nTI Otters at night\nSO REEF NOTES\n\
     SN 2049-3630\nLA English\nDT Article\nDE Kelp Forests; urchins; CO2/pH & salt\nWC Ecology\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\n   [Okoro, Ben] Reef Inst, Lima, Peru.\n   [Sato, Mio] Bay Univ, Kobe, Japan.\n\
     TC 5\nPY 2021\nDI 10.5555/night\nCR Venn O, 2018, KELP LETT, DOI 10.5555/dawn",
    "AU Venn, O\nAF Venn, Orla\nTI A word from the editor\nSO KELP LETTERS\nLA English\nDT Editorial Material\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\nTC 0\nPY 2021",
];

fn papers() -> Vec<Paper> {
    let filed = |one: Paper, journal, category: &str| Paper {
        categories: vec![category.to_owned()],
        ordered: true,
        ..one.within(journal)
    };
    let tides = |one| filed(one, "1234-5679", "cs.DS");
    let kelp = |one| filed(one, "2049-3630", "cs.LO");
    let mut papers = vec![
        // Ada has two circles that only she joins, and Fay lies one step beyond them.
        Paper {
            title: "Tides <script>alert(1)</script> & <b>bold</b> claims".to_owned(),
            doi: "10.5555/tides".to_owned(),
            ..tides(paper("old/1", "Ada Ben Cy/?#%'é").of(2015).cited(90))
        },
        tides(paper("reefs", "Ben Ada").of(2018).cited(10)),
        tides(paper("shoals", "Ada Ben").of(2018).cited(4)),
        kelp(paper("kelp", "Dee Ada Eve").of(2020).cited(6)),
        Paper { ordered: false, ..kelp(paper("wrack", "Eve Fay").of(2021).cited(200)) },
        paper("solitude", "Solo"),
    ];
    // Hub has more co-authors than can be labelled at once, and an article too large to make links.
    let people =
        |name: &str, numbers: std::ops::Range<usize>| numbers.map(|n| format!(" {name}{n}")).collect::<String>();
    let team = |n: usize| format!("Hub{}", people("Collaborator", 6 * n..6 * n + 7));
    papers.extend((0..30).map(|n| paper(&format!("team {n}"), &team(n)).of(2010)));
    papers.push(paper("everyone", &format!("Hub{}", people("Signatory", 0..100))).of(2010));
    papers
}

fn linked_papers() -> Vec<Paper> {
    let with_doi = |id, authors| Paper { doi: format!("10.5555/{id}"), ..paper(id, authors).in_order() };
    let dataset = |id| Paper { kind: "dataset".to_owned(), ..with_doi(id, "Dee").of(2019) };
    vec![
        with_doi("swell", "Ada Ben").of(2015).cited(90).titled("Swells <script>alert(1)</script> at sea"),
        with_doi("surf", "Ada").of(2016).cited(2),
        with_doi("spray", "Ada").of(2017),
        with_doi("foam", "Ben").of(2019),
        with_doi("silt", "Eve").of(2018).cited(1),
        dataset("buoys"),
        dataset("gauges"),
    ]
}

/// `swell` is cited on three pages, `surf` only by Ada and Ben, and `silt` only by a work with no date.
fn links() -> String {
    let readers = (0..42).map(|n| (format!("reader.{n:02}"), "swell", "2020"));
    let others = [
        ("surf", "swell", "2016"),
        ("spray", "swell", "2017"),
        ("foam", "swell", "2019"),
        ("spray", "surf", "2017"),
        ("foam", "surf", "2019"),
        ("swell", "older<b>", "2015"),
        ("undated", "swell", ""),
        ("undated", "silt", ""),
        ("undated", "review", ""),
    ];
    let rows = readers.chain(others.map(|(citing, cited, year)| (citing.to_owned(), cited, year)));
    let lines: String =
        rows.map(|(citing, cited, year)| format!("10.5555/{citing},10.5555/{cited},{year}\n")).collect();
    format!("citing,cited,creation\n{lines}")
}

fn serve_links_and_datasets(lotka: &Lotka) -> Server {
    lotka.folder("links", &[("links.csv", links()), ("savedrecs.txt", web_of_science(&[CITING_RECORD]))]);
    let server = lotka.serve_papers(&linked_papers(), &["links"]);
    lotka.sql().run(HOLDINGS);
    for (arguments, line) in DATASET_FACTS {
        lotka.folder(arguments[0], &[("facts.jsonl", line)]);
        lotka.must(&[&["enrich"], arguments, &[arguments[0]]].concat());
    }
    eventually("the last enrichment shows", || server.get("/v1/articles/buoys")["fair_score_extrapolated"] == true);
    server
}

/// Twelve authors are called Li Wang, and two others are merged.
fn serve_namesakes(lotka: &Lotka) -> Server {
    let wangs: String = (1..=12).map(|n| format!("Wang{n},Li,Wang\n")).collect();
    let authors = format!("author_id,first_name,last_name\n{wangs}Kim,Kim,Roe\nKimB,Kim,<b>Roe</b>\n");
    let mut papers: Vec<Paper> = (1..=12).map(|n| paper(&format!("w{n}"), &format!("Wang{n}")).of(2000 + n)).collect();
    papers.extend([paper("w13", "Wang1").of(2020), paper("w14", "Wang1").of(2021)]);
    papers.extend([paper("w15", "Wang2").of(2020).within("1234-5679"), paper("k1", "Kim"), paper("k2", "KimB")]);
    lotka.folder("tables", &[("author.csv", authors.as_str()), ("journal.csv", JOURNALS)]);
    lotka.folder("exports", &[("savedrecs.txt", web_of_science(&IDENTIFIED_RECORDS))]);
    let server = lotka.serve_papers(&papers, &["exports"]);
    lotka.must(&["authors", "merge", "Kim", "KimB"]);
    eventually("the merge shows", || server.get("/v1/authors/Kim")["publications"] == 2);
    server
}

/// Each article has a journal to itself, so all journals tie. Two of them share a title, and two categories the subdomain DS.
fn serve_miscellany(lotka: &Lotka) -> Server {
    let nine_words = "How nine small crabs cross one very wide beach";
    let with_doi = |doi: &str, one: Paper| Paper { doi: doi.to_owned(), ..one };
    let papers = [
        paper("crabs", "TaoD").of(2010).cited(4).titled(nine_words).under("cs.DS").within("Crustacea"),
        with_doi("10.5555/s01(97)5", paper("orbits", "TaoD LeeA").of(2012).cited(2).under("math.DS").within("Orbits")),
        Paper { kind: "book-chapter".to_owned(), ..paper("maps", "LeeA").of(2014).under("math.DS").within("Maps") },
        paper("proofs", "LeeA").of(2014).under("math.LO").within("Proofs"),
    ];
    let authors = "author_id,first_name,last_name\nTaoD,Dara,Tao\nLeeA,Anna,Leeds\n";
    let journals = "journal_issn,journal_title\nMaps,Lemma\nProofs,Lemma\n";
    lotka.folder("tables", &[("author.csv", authors), ("journal.csv", journals)]);
    lotka.folder("exports", &[("savedrecs.txt", web_of_science(&DESCRIBED_RECORDS))]);
    lotka.serve_papers(&papers, &["exports"])
}

/// No page is to fail because the machine is busy. Most tests are of a server that only reads.
fn patient() -> Lotka {
    Lotka::new().with("LOTKA_TIMEOUT", "2m").with("LOTKA_WORKBENCH", "false")
}

/// For a server with the workbench. It fetches only from a mock, which the browser's tests start on that port.
fn writable(service_port: u16) -> Lotka {
    let mock = format!("http://127.0.0.1:{service_port}");
    let lotka = patient().with("LOTKA_WORKBENCH_TOKEN", TOKEN);
    ["LOTKA_OPENALEX_URL", "LOTKA_PUBMED_URL", "LOTKA_CROSSREF_URL"].iter().fold(lotka, |one, url| one.with(url, &mock))
}

#[test]
fn the_explorer_works_in_a_browser() {
    let (full, empty, exported) = (patient(), patient(), patient());
    full.folder("tables", &[("author.csv", AUTHORS), ("journal.csv", JOURNALS)]);
    exported.folder("exports", &[("savedrecs.txt", web_of_science(&RECORDS))]);
    exported.folder("tables", &[("article.csv", SECOND_SOURCE), ("authorship.csv", "article_id,author_id\n")]);
    let servers = [full.serve_papers(&papers(), &[]), empty.serve(&[]), exported.serve(&["tables", "exports"])];
    full.sql().run(REDIRECTS);
    let locked_server = full.serve(&["--api-key", API_KEY, "--allow-framing"]);
    let linked = patient();
    let linked_server = serve_links_and_datasets(&linked);
    let named = patient();
    let named_server = serve_namesakes(&named);
    let mixed = patient();
    let mixed_server = serve_miscellany(&mixed);
    let credited = patient();
    credited.folder("exports", &[("savedrecs.txt", web_of_science(&UNIT_RECORDS))]);
    let units_server = credited.serve(&["exports"]);
    let affiliated = patient();
    let organizations_server = organizations::serve(&affiliated);
    let scored = patient();
    let impact_server = impact::serve(&scored);
    let mapped = patient();
    let maps_server = maps::serve(&mapped);
    let (compared, baseline) = (world::prepared(), patient());
    let world_server = compared.serve(&["tables", "world"]);
    world::result::invented().with("synthetic", true).write(&baseline, "world");
    let baseline_server = baseline.serve(&["world", "--baseline-only"]);
    let service_port = free_port();
    let [clicked, typed, corrected] = [service_port; 3].map(writable);
    let workbenches = [
        clicked.serve(&["--workbench"]),
        typed.serve(&["--workbench"]),
        corrected.serve(&["--workbench", "--api-key", API_KEY]),
    ];
    let workbench_urls = workbenches.each_ref().map(|server| format!("http://{}/", server.address));
    let [url, empty_url, exports_url] = servers.each_ref().map(|server| format!("http://{}/", server.address));
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser")).unwrap();
    let ending = format!("{}.test.js", std::env::var("LOTKA_TEST_BROWSER_FILE").unwrap_or_default());
    let tests = folder.map(|entry| entry.unwrap().path()).filter(|path| path.to_string_lossy().ends_with(&ending));
    // In one process, so that they share one browser.
    let imports: String = tests.map(|path| format!("import {:?};", path.display().to_string())).collect();
    let report = succeed(
        Command::new("node")
            .args(["--test-reporter=spec", "--input-type=module", "--eval", &imports])
            .env("LOTKA_TEST_CHROMIUM", provided("LOTKA_TEST_CHROMIUM"))
            .env("LOTKA_TEST_URL", url)
            .env("LOTKA_TEST_EMPTY_URL", empty_url)
            .env("LOTKA_TEST_EXPORTS_URL", exports_url)
            .env("LOTKA_TEST_LINKS_URL", format!("http://{}/", linked_server.address))
            .env("LOTKA_TEST_LOCKED_URL", format!("http://{}/", locked_server.address))
            .env("LOTKA_TEST_MISCELLANY_URL", format!("http://{}/", mixed_server.address))
            .env("LOTKA_TEST_UNITS_URL", format!("http://{}/", units_server.address))
            .env("LOTKA_TEST_ORGANIZATIONS_URL", format!("http://{}/", organizations_server.address))
            .env("LOTKA_TEST_IMPACT_URL", format!("http://{}/", impact_server.address))
            .env("LOTKA_TEST_MAPS_URL", format!("http://{}/", maps_server.address))
            .env("LOTKA_TEST_WORLD_URL", format!("http://{}/", world_server.address))
            .env("LOTKA_TEST_BASELINE_URL", format!("http://{}/", baseline_server.address))
            .env("LOTKA_TEST_WORKBENCH_URLS", workbench_urls.join(" "))
            .env("LOTKA_TEST_TOKEN", TOKEN)
            .env("LOTKA_TEST_SERVICE_PORT", service_port.to_string())
            .env("LOTKA_TEST_API_KEY", API_KEY)
            .env("LOTKA_TEST_NAMESAKES_URL", format!("http://{}/", named_server.address)),
    );
    println!("{report}");
    assert!(report.contains("ℹ fail 0") && !report.contains("ℹ pass 0"));
}
