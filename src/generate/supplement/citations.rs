//! One work, as the references to it are worded.

use deunicode::deunicode;
use rand::Rng as _;

use crate::generate::random::Rng;

#[rustfmt::skip]
const ABBREVIATIONS: [(&str, &str); 16] = [
    ("Annals", "Ann"), ("Applications", "Appl"), ("Bulletin", "B"), ("Computational", "Comput"), ("Computing", "Comput"),
    ("Journal", "J"), ("Learning", "Learn"), ("Letters", "Lett"), ("Machine", "Mach"), ("Proceedings", "P"),
    ("Quarterly", "Q"), ("Reports", "Rep"), ("Review", "Rev"), ("Society", "Soc"), ("Symposium", "Symp"),
    ("Transactions", "T"),
];
/// Web of Science cuts a book's title here.
const BOOK_TITLE_LETTERS: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Style {
    Wos,
    Scopus,
}

pub(super) struct Citation {
    pub family: String,
    pub initial: char,
    pub year: u16,
    pub title: String,
    /// Its title, the volume and the first page. A book has none.
    pub journal: Option<(String, String, String)>,
    pub doi: Option<String>,
}

impl Citation {
    /// Where a volume and a page name the work, the DOI may be left out.
    pub fn written(&self, rng: &mut Rng, style: Style) -> String {
        let Self { family, initial, year, title, journal, doi } = self;
        let doi = doi.as_ref().filter(|_| journal.is_none() || matches!(style, Style::Wos) && rng.random_bool(0.8));
        match (style, journal) {
            (Style::Scopus, Some((journal, volume, page))) => {
                format!("{family} {initial}., {title}, {journal}, {volume}, p. {page}, ({year})")
            }
            (Style::Scopus, None) if doi.is_none() => format!("{family} {initial}., {title}, ({year})"),
            _ => {
                let source = match journal {
                    Some((journal, volume, page)) => format!("{}, V{volume}, P{page}", abbreviated(journal)),
                    None => {
                        abbreviated(title).chars().take(BOOK_TITLE_LETTERS).collect::<String>().trim_end().to_owned()
                    }
                };
                let doi = doi.map(|doi| format!(", DOI {doi}")).unwrap_or_default();
                format!("{} {initial}, {year}, {source}{doi}", deunicode(family))
            }
        }
    }
}

fn abbreviated(name: &str) -> String {
    let words = name
        .split([' ', ',', ':'])
        .filter(|word| !["", "&", "and", "for", "in", "of", "on", "the", "to"].contains(word));
    let short = words.map(|word| ABBREVIATIONS.iter().find(|(long, _)| *long == word).map_or(word, |(_, short)| short));
    deunicode(&short.collect::<Vec<_>>().join(" ")).to_ascii_uppercase()
}
