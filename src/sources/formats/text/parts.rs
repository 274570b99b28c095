//! The parts of a work that most sources write alike.

use crate::domain::article::CROSSREF_TYPES;
use crate::domain::genre::{self, Genre};
use crate::domain::limits::{Excess, WORK};
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Reference, Scheme, Work};
use crate::domain::{identifier, words};
use crate::sources::formats::affiliation::{Affiliation, countries};
use crate::sources::formats::table::numbers::first_year_among;

/// Crossref's types, each with the names that others give it, in lower case and without spaces. Of a work's several
/// types the one listed first here counts.
#[rustfmt::skip]
const KINDS: [(&str, &[&str]); 12] = [
    ("book-chapter", &["bookchapter", "chapter", "chap", "echap", "inbook", "incollection", "bookinbook"]),
    ("posted-content", &["preprint", "unpublished", "unpb", "manscpt"]),
    ("journal-article", &[
        "article", "articleinpress", "journalarticle", "jour", "jfull", "ejour", "mgzn", "inpr", "abst", "review",
        "reviewarticle", "researcharticle", "bookreview", "editorial", "editorialmaterial", "letter", "note",
        "shortsurvey", "erratum", "correction", "retracted", "retraction", "retractedpublication", "datapaper",
        "meetingabstract", "newsitem", "biographicalitem", "reprint", "discussion", "softwarereview", "comment",
        "casereports", "clinicaltrial", "comparativestudy",
    ]),
    ("proceedings-article", &["proceedingspaper", "conferencepaper", "proceeding", "inproceedings", "conference", "conf", "cpaper"]),
    ("proceedings", &["conferencereview", "mvproceedings"]),
    ("book", &["ebook", "mvbook", "booklet"]),
    ("edited-book", &["edbook", "collection"]),
    ("book-series", &["ser"]),
    ("dissertation", &["thesis", "thes", "phdthesis", "mastersthesis", "dissertationthesis"]),
    ("report", &["techreport", "rprt", "govdoc"]),
    ("dataset", &["data", "dbase"]),
    ("reference-entry", &["inreference", "encyc", "dict"]),
];

/// From one or more of a source's types, joined by semicolons.
pub fn kind(text: &str) -> String {
    let mut said: Vec<String> = text.split(';').map(|one| words::fold(one).concat()).collect();
    // That a work was retracted says where it appeared only if nothing else does.
    if said.iter().any(|one| !one.is_empty() && !genre::says_retracted(one)) {
        said.retain(|one| !genre::says_retracted(one));
    }
    let is_said = |name: &str| said.iter().any(|one| one == name);
    let by_alias = KINDS.iter().find(|(_, aliases)| aliases.iter().copied().any(is_said)).map(|&(kind, _)| kind);
    let kind = by_alias.or_else(|| CROSSREF_TYPES.into_iter().find(|kind| is_said(&kind.replace('-', ""))));
    kind.unwrap_or(if said.concat().is_empty() { "" } else { "other" }).to_owned()
}

/// Sets the type, the genre and whether it is retracted, from one or more of a source's types, joined by semicolons.
pub fn set_types(work: &mut Work, types: &str) {
    work.kind = kind(types);
    set_genre(work, types);
}

/// As `set_types`, for a work whose type is known otherwise.
pub fn set_genre(work: &mut Work, types: &str) {
    let said: Vec<String> = types.split(';').map(|one| words::fold(one).concat()).collect();
    // Web of Science's "Article; Proceedings Paper" appeared in a journal, after it was read at a conference.
    let is_article = said.iter().any(|one| one == "article");
    let is_aside =
        |one: &str| one == "earlyaccess" || genre::says_retracted(one) || is_article && one == "proceedingspaper";
    let genres = said.iter().filter(|one| !is_aside(one)).filter_map(|one| Genre::of_types(one));
    work.genre = genres.min().or_else(|| Genre::of_types(types));
    work.retracted = genre::says_retracted(types);
}

/// From a status such as `Green Published, gold`, `NOT Open Access` or `TRUE`.
pub fn open_access(status: &str) -> Option<bool> {
    words::fold(status).iter().find_map(|word| match word.as_str() {
        "closed" | "no" | "not" | "false" | "0" => Some(false),
        "open" | "gold" | "green" | "bronze" | "hybrid" | "diamond" | "yes" | "true" | "1" => Some(true),
        _ => None,
    })
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first year in free text, such as `2016 Jan-Feb` or `20160301`.
pub fn first_year(text: &str) -> Option<i32> {
    first_year_among(text, &[4, 8])
}

/// Uses the year of early access if the work has no year of publication.
pub fn derive_year(work: &mut Work, year: Option<i32>) {
    if work.year.is_none() {
        (work.year, work.year_is_derived) = (year, year.is_some());
    }
}

/// A volume, issue or page, which pandas may have made a float, or a spreadsheet `15,660`. `100,101` is two of them.
pub fn label(text: &str) -> String {
    let whole = text.strip_suffix(".0").unwrap_or(text);
    let is_grouped =
        whole.split_once(',').is_some_and(|(thousands, rest)| matches!((thousands.len(), rest.len()), (1..=2, 3)));
    let digits = if is_grouped { whole.replacen(',', "", 1) } else { whole.to_owned() };
    if digits.parse::<u64>().is_ok() { digits } else { text.to_owned() }
}

/// From `12`, `12-19`, `12 -- 19` or `697-9, 701`.
pub fn set_pages(work: &mut Work, range: &str) {
    let range = range.split([',', ';']).next().unwrap_or_default();
    let mut ends = range.split(['-', '–', '—']).map(str::trim).filter(|end| !end.is_empty()).map(label);
    let (first, last) = (ends.next().unwrap_or_default(), ends.next().unwrap_or_default());
    (work.last_page, work.first_page) = (in_full(&first, last), first);
}

/// A last page that leaves out what it shares with the first: `16` after `405` is 416.
fn in_full(first: &str, last: String) -> String {
    let split = first.len().checked_sub(last.len()).and_then(|at| first.split_at_checked(at));
    match split.and_then(|(shared, end)| Some((shared, end.parse::<u32>().ok()?, last.parse::<u32>().ok()?))) {
        Some((shared, from, to)) if from <= to => format!("{shared}{last}"),
        _ => last,
    }
}

/// From a first and a last page, of which the first may hold both.
pub fn set_page_ends(work: &mut Work, first: &str, last: &str) {
    if last.is_empty() {
        set_pages(work, &label(first));
    } else {
        work.first_page = label(first);
        work.last_page = in_full(&work.first_page, label(last));
    }
}

/// Every ISSN in a text. A spreadsheet may have dropped the leading zeros of one with no hyphen.
pub fn issns(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-');
    words.filter(|word| word.len() >= 5).filter_map(|word| identifier::issn(&format!("{word:0>8}"))).collect()
}

/// Adds an address to the author at this index, or else to the work as a whole.
pub fn add_address(work: &mut Work, author: Option<usize>, address: &str) {
    add_affiliation(work, author, Affiliation::labelled(address));
}

pub fn add_affiliation(work: &mut Work, author: Option<usize>, affiliation: Affiliation) {
    match author.and_then(|at| work.authors.get_mut(at)) {
        Some(author) => affiliation.add_to(author),
        None => {
            work.countries.extend(countries(&affiliation.text));
            work.affiliations.push(affiliation.text);
        }
    }
}

/// For a source that does not say whose each address is. A sole author gets every address, and a sole address goes to
/// every author.
pub fn share_addresses(work: &mut Work) -> Result<(), Excess> {
    let is_clear = work.authors.len() == 1 || work.affiliations.len() == 1;
    if is_clear && work.authors.iter().all(|author| author.affiliations.is_empty()) {
        work.countries.dedup();
        let each = work.affiliations.iter().chain(&work.countries).map(|text| text.len() + size_of::<String>());
        check_shared(work.authors.len() * each.sum::<usize>())?;
        for author in &mut work.authors {
            (author.affiliations, author.countries) = (work.affiliations.clone(), work.countries.clone());
        }
    }
    Ok(())
}

/// Checks the size that addresses will take once they are copied to each of their authors.
pub fn check_shared(bytes: usize) -> Result<(), Excess> {
    WORK.check("the text of the record, with each author's addresses,", bytes)
}

/// The DOIs in running text, without the punctuation around them.
pub fn cited_dois(text: &str) -> impl Iterator<Item = Identifier> {
    identifier::dois(text).into_iter().filter_map(|doi| {
        let mut doi = doi.trim_end_matches(['.', ',']).trim_end_matches(";epub");
        while let Some((open, close)) =
            [('(', ')'), ('[', ']'), ('<', '>')].into_iter().find(|pair| doi.ends_with(pair.1))
            && doi.matches(close).count() > doi.matches(open).count()
        {
            doi = doi[..doi.len() - 1].trim_end_matches(['.', ',']);
        }
        Identifier::read(Scheme::Doi, doi)
    })
}

/// Such as `pmid:123`, which is how Lotka writes them.
pub fn prefixed_id(text: &str) -> Option<Identifier> {
    let (prefix, value) = text.split_once(':')?;
    let scheme = Scheme::ALL.into_iter().find(|scheme| scheme.name().eq_ignore_ascii_case(prefix))?;
    Identifier::read(scheme, value).filter(|_| scheme != Scheme::Local)
}

/// A reference in free text, with the identifiers that it holds.
pub fn reference(text: &str) -> Reference {
    let pmid = text.split_once("PMID").and_then(|(_, rest)| {
        let digits = rest.trim_start_matches([':', ' ']).split(|symbol: char| !symbol.is_ascii_digit()).next()?;
        Identifier::read(Scheme::Pmid, digits)
    });
    // Some tables give only an id.
    let whole = (!text.contains(' ')).then(|| prefixed_id(text).or_else(|| Identifier::read(Scheme::Openalex, text)));
    let mended = identifier::mended_dois(text);
    let dois = cited_dois(&mended).filter(|doi| !identifier::is_stub(&doi.1));
    let mut identifiers: Vec<Identifier> = dois.chain(pmid).chain(whole.flatten()).collect();
    identifiers.dedup();
    Reference { text: text.to_owned(), identifiers }
}

/// The pieces between the semicolons that are outside these brackets.
pub fn split_outside(text: &str, [open, close]: [char; 2]) -> Vec<&str> {
    let mut depth = 0;
    let pieces = text.split(|symbol| {
        depth = (depth + i32::from(symbol == open) - i32::from(symbol == close)).max(0);
        symbol == ';' && depth == 0
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Splits a list at semicolons. Entities are decoded first, since each ends in a semicolon.
pub fn split_list(list: &str) -> Vec<String> {
    from_html(list).split(';').map(one_line).filter(|item| !item.is_empty()).collect()
}
