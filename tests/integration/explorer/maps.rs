//! The collection of `tests/browser/maps.test.js` and `analyses.test.js`.

use crate::statistics::web_of_science;
use crate::support::{Lotka, Server};

/// Two articles a year from 2010: twelve on kelp, then twelve on reefs. Each cites the one before, and only every
/// other one gives its DOI. The first on reefs joins the topics, and the last on kelp spells its keyword otherwise.
fn record(n: usize) -> String {
    let year = |n: usize| 2010 + n / 2;
    let (author, partner, keywords, classic) = match n {
        0..11 => ("Venn, O", "Ek, U", ["kelp forest", "urchins", "otters"], "Lund F, 1990, TIDES, V2, P3"),
        11 => ("Venn, O", "Ek, U", ["kelp forests", "urchins", "otters"], "Lund F, 1990, TIDES, V2, P3"),
        _ => ("Sato, M", "Dahl, V", ["coral <b>reef</b>", "bleaching", "algae"], "Quill D, 1995, REEFS, V4, P5"),
    };
    let used = keywords.into_iter().zip(1..).filter(|(_, every)| n.is_multiple_of(*every)).map(|(keyword, _)| keyword);
    let keywords = used.chain((n == 12).then_some("urchins")).collect::<Vec<_>>().join("; ");
    let previous = n.checked_sub(1).map_or(String::new(), |before| {
        let author = if before < 12 { "Venn O" } else { "Sato M" };
        let doi = if n.is_multiple_of(2) { format!(", DOI 10.5555/sea.{before}") } else { String::new() };
        format!("\n   {author}, {}, KELP LETT, V{}, P{}{doi}", year(before), before + 1, 100 + before)
    });
    format!(
        "AU {author}\n   {partner}\nTI Survey {n} of the sea\nSO KELP LETTERS\nDT Article\nDE {keywords}\n\
         CR {classic}\n   Roth A, 1900, SEA, V1, P1{previous}\nTC {}\nPY {}\nVL {}\nBP {}\nDI 10.5555/sea.{n}",
        30 - n,
        year(n),
        n + 1,
        100 + n,
    )
}

pub fn serve(lotka: &Lotka) -> Server {
    let records: Vec<String> = (0..24).map(record).collect();
    let records: Vec<&str> = records.iter().map(String::as_str).collect();
    lotka.folder("exports", &[("savedrecs.txt", web_of_science(&records))]);
    lotka.serve(&["exports"])
}
