//! What kind of writing a work is. Crossref's `type` says only where it appeared.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::words;

/// The kind of writing, from the source's own type.
// Of several that are said of one work, the first here counts. A preprint that was published is an article.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    Retraction,
    Correction,
    BookReview,
    Abstract,
    Letter,
    Editorial,
    News,
    Review,
    Dataset,
    Thesis,
    ConferencePaper,
    Chapter,
    Book,
    Article,
    Preprint,
    Other,
}

/// Each genre's name, and the types that sources give it, in lower case and without spaces.
#[rustfmt::skip]
const GENRES: [(Genre, &str, &[&str]); 16] = [
    (Genre::Retraction, "retraction", &["retractionofpublication", "retractionnotice", "itemwithdrawal"]),
    (Genre::Correction, "correction", &["erratum", "publishederratum", "correctionaddition", "correctionerratum", "corrigendum"]),
    (Genre::BookReview, "book-review", &["reviewbook"]),
    (Genre::Abstract, "abstract", &["abst", "meetingabstract", "conferenceabstract", "abstractreport"]),
    (Genre::Letter, "letter", &["lettertoeditor"]),
    (Genre::Editorial, "editorial", &["editorialmaterial", "introductoryjournalarticle", "note", "comment", "commentreply", "discussion"]),
    (Genre::News, "news", &["newsitem", "newspaperarticle", "articlenewspaper"]),
    (Genre::Review, "review", &["reviewarticle", "shortsurvey", "systematicreview", "scopingreview"]),
    (Genre::Dataset, "dataset", &["data", "dbase", "database"]),
    (Genre::Thesis, "thesis", &["thes", "phdthesis", "doctoralthesis", "mastersthesis", "dissertation", "dissertationthesis"]),
    (Genre::ConferencePaper, "conference-paper", &[
        "proceedingsarticle", "proceedingspaper", "proceeding", "inproceedings", "conference", "conf", "cpaper",
        "paperconference",
    ]),
    (Genre::Chapter, "chapter", &[
        "bookchapter", "booksection", "bookpart", "chap", "echap", "inbook", "incollection", "bookinbook",
        "referenceentry", "inreference", "encyc", "dict",
    ]),
    (Genre::Book, "book", &["ebook", "mvbook", "booklet", "monograph", "editedbook", "edbook", "collection", "referencebook"]),
    (Genre::Article, "article", &[
        "journalarticle", "articlejournal", "articleinpress", "researcharticle", "jour", "jfull", "ejour", "mgzn",
        "inpr", "datapaper", "casereports", "clinicaltrial", "comparativestudy", "earlyaccess", "retracted",
        "retractedpublication", "softwarepaper", "originalarticle",
    ]),
    (Genre::Preprint, "preprint", &["postedcontent", "unpublished", "unpb", "manscpt", "workingpaper"]),
    (Genre::Other, "other", &[]),
];

impl Genre {
    pub fn name(self) -> &'static str {
        GENRES[self as usize].1
    }

    pub fn names() -> Vec<&'static str> {
        GENRES.iter().map(|known| known.1).collect()
    }

    /// Each name, with all the types that mean it as `of_types` compares them.
    pub fn with_types() -> Vec<(&'static str, Vec<String>)> {
        let types =
            |name: &str, aliases: &[&str]| [&[name], aliases].concat().iter().flat_map(|one| folded(one)).collect();
        GENRES.iter().map(|&(_, name, aliases)| (name, types(name, aliases))).collect()
    }

    /// From a stored genre, or else a type. A work with neither is an article.
    pub fn of_stored(name: &str) -> Self {
        Self::of_types(name).unwrap_or(Self::Article)
    }

    /// From a source's types, or Crossref's, joined by semicolons. `None` if it gives none.
    pub fn of_types(types: &str) -> Option<Self> {
        let of_type = |said: String| {
            let is_said = |(_, name, aliases): &&(_, &str, &[&str])| {
                name.bytes().filter(|&byte| byte != b'-').eq(said.bytes()) || aliases.contains(&&*said)
            };
            GENRES.iter().find(is_said).map_or(Self::Other, |known| known.0)
        };
        folded(types).map(of_type).min()
    }
}

impl From<String> for Genre {
    fn from(name: String) -> Self {
        Self::of_stored(&name)
    }
}

/// Whether these types, joined by semicolons, say that the work itself was retracted.
pub fn says_retracted(types: &str) -> bool {
    folded(types).any(|said| ["retracted", "retractedpublication", "withdrawnpublication"].contains(&&*said))
}

fn folded(types: &str) -> impl Iterator<Item = String> {
    types.split(';').map(|one| words::fold(one).concat()).filter(|one| !one.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_genres() {
        for (genre, name, _) in GENRES {
            assert_eq!((genre.name(), serde_json::json!(genre)), (name, serde_json::json!(name)));
        }
    }

    #[test]
    fn the_most_specific_type_counts() {
        for (types, genre) in [
            ("Journal Article; Review", Some(Genre::Review)),
            ("Article; Retracted Publication", Some(Genre::Article)),
            ("Journal Article; Research Support, Non-U.S. Gov't", Some(Genre::Article)),
            ("Article; Book Chapter", Some(Genre::Chapter)),
            ("Retraction of Publication", Some(Genre::Retraction)),
            ("proceedings-article", Some(Genre::ConferencePaper)),
            ("Letter; Comment", Some(Genre::Letter)),
            ("book-chapter; Conference Paper", Some(Genre::ConferencePaper)),
            ("Poetry", Some(Genre::Other)),
            (" ; ", None),
        ] {
            assert_eq!(Genre::of_types(types), genre, "{types}");
        }
        assert!(says_retracted("Article; Retracted Publication") && !says_retracted("Retraction"));
    }
}
