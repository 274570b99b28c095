//! The explorer, in a real browser. The tests are in `tests/browser`; this serves them their collection.

use std::process::Command;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Paper, paper, provided, succeed};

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

#[test]
fn the_explorer_works_in_a_browser() {
    let (full, empty, exported) = (Lotka::new(), Lotka::new(), Lotka::new());
    full.folder("tables", &[("author.csv", AUTHORS), ("journal.csv", JOURNALS)]);
    exported.folder("exports", &[("savedrecs.txt", web_of_science(&RECORDS))]);
    exported.folder("tables", &[("article.csv", SECOND_SOURCE), ("authorship.csv", "article_id,author_id\n")]);
    let servers = [full.serve_papers(&papers(), &[]), empty.serve(&[]), exported.serve(&["tables", "exports"])];
    full.sql().run(REDIRECTS);
    let [url, empty_url, exports_url] = servers.each_ref().map(|server| format!("http://{}/", server.address));
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser")).unwrap();
    let tests = folder.map(|entry| entry.unwrap().path()).filter(|path| path.to_string_lossy().ends_with(".test.js"));
    let report = succeed(
        Command::new("node")
            .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
            .args(tests)
            .env("LOTKA_TEST_CHROMIUM", provided("LOTKA_TEST_CHROMIUM"))
            .env("LOTKA_TEST_URL", url)
            .env("LOTKA_TEST_EMPTY_URL", empty_url)
            .env("LOTKA_TEST_EXPORTS_URL", exports_url),
    );
    println!("{report}");
}
