//! PubMed's XML. Every field goes by its whole path, since references and comments use the same elements.

use std::collections::HashSet;

use anyhow::Result;

use super::{mesh, pool_shared_countries, set_types_in_journal, title};
use crate::domain::identifier;
use crate::domain::name::Name;
use crate::domain::work::{Identifier, Mention, Reference, Scheme, Source, Venue, Work};
use crate::sources::formats::affiliation::Affiliation;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::syntax::xml::{self, Element};
use crate::sources::formats::text::{byline, parts};
use crate::sources::input::Sink;

const DELETIONS: &str = "DeleteCitation";

pub fn recognises(head: &str) -> bool {
    head.trim_start().starts_with('<') && ["<PubmedArticle", "<PubmedBookArticle"].iter().any(|tag| head.contains(tag))
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    xml::read(text, &["PubmedArticle", "PubmedBookArticle", DELETIONS], is_markup, |line, record| {
        if record.name == DELETIONS {
            sink.report.note("lists records that PubMed has deleted, which a load does not remove", Some(line));
            return Ok(());
        }
        let article = record.all("MedlineCitation").into_iter().map(|citation| article(&record, citation));
        let book = record.all("BookDocument").into_iter().map(|document| book(&record, document));
        sink.work(line, article.chain(book).next().unwrap_or_default())
    })
}

/// Such as `i`, `sub` and `mml:math`. The elements that give structure are capitalised.
fn is_markup(name: &str) -> bool {
    name.starts_with(char::is_lowercase) || name == "DispFormula"
}

fn article(record: &Element, citation: &Element) -> Work {
    let none = Element::default();
    let article = citation.all("Article").pop().unwrap_or(&none);
    let issns = [citation.first(&["MedlineJournalInfo/ISSNLinking"]), article.first(&["Journal/ISSN"])];
    let date = article.first(&["Journal/JournalIssue/PubDate/Year", "Journal/JournalIssue/PubDate/MedlineDate"]);
    let mut work = Work {
        year: parts::first_year(date),
        venue: Venue {
            title: article.first(&["Journal/Title", "Journal/ISOAbbreviation"]).to_owned(),
            abbreviation: article.first(&["Journal/ISOAbbreviation"]).to_owned(),
            issns: issns.into_iter().flat_map(parts::issns).collect(),
            ..Venue::default()
        },
        volume: article.first(&["Journal/JournalIssue/Volume"]).to_owned(),
        issue: article.first(&["Journal/JournalIssue/Issue"]).to_owned(),
        keywords: keywords(citation),
        stated_references: citation.first(&["NumberOfReferences"]).parse().ok(),
        index_terms: citation.texts("MeshHeadingList/MeshHeading/DescriptorName"),
        ..described(article, citation.first(&["PMID"]))
    };
    let types = article.all("PublicationTypeList/PublicationType").into_iter().map(Element::text);
    set_types_in_journal(&mut work, &types.collect::<Vec<_>>());
    let notices = citation.all("CommentsCorrectionsList/CommentsCorrections");
    work.retracted |= notices.iter().any(|notice| notice.attribute("RefType") == "RetractionIn");
    parts::derive_year(&mut work, parts::first_year(article.first(&["ArticleDate/Year"])));
    add_doi(&mut work, [record.all("PubmedData/ArticleIdList/ArticleId"), article.all("ELocationID")]);
    add_references(&mut work, record.all("PubmedData/ReferenceList"));
    work
}

fn book(record: &Element, document: &Element) -> Work {
    let mut work = Work {
        year: parts::first_year(document.first(&["Book/PubDate/Year", "Book/PubDate/MedlineDate"])),
        keywords: keywords(document),
        ..described(document, document.first(&["PMID"]))
    };
    let book_title = document.first(&["Book/BookTitle"]).to_owned();
    add_doi(&mut work, [document.all("ArticleIdList/ArticleId"), record.all("PubmedBookData/ArticleIdList/ArticleId")]);
    // A chapter has neither the authors nor the DOI of its book.
    if work.title.is_empty() {
        work.title = book_title;
        parts::set_types(&mut work, "book");
        add_doi(&mut work, [document.all("Book/ELocationID")]);
        if work.authors.is_empty() && work.groups.is_empty() {
            add_byline(&mut work, document.all("Book/AuthorList"));
        }
    } else {
        work.venue.title = book_title;
        parts::set_types(&mut work, "book-chapter");
    }
    work.set_series(document.first(&["Book/CollectionTitle"]));
    add_references(&mut work, document.all("ReferenceList"));
    work
}

fn keywords(part: &Element) -> Vec<String> {
    part.all("KeywordList/Keyword").into_iter().map(|keyword| mesh::heading(keyword.text()).to_owned()).collect()
}

/// What articles and books have in the same places.
fn described(part: &Element, pmid: &str) -> Work {
    let sections = part.all("Abstract/AbstractText").into_iter().map(|section| match section.attribute("Label") {
        "" | "UNLABELLED" => section.text().to_owned(),
        label => format!("{label}: {}", section.text()),
    });
    let mut work = Work {
        title: title(part.first(&["ArticleTitle", "VernacularTitle"])),
        summary: sections.collect::<Vec<_>>().join(" "),
        language: part.first(&["Language"]).to_owned(),
        ..Work::of(Source::Pubmed)
    };
    work.identify(Scheme::Pmid, pmid);
    match part.first(&["Pagination/MedlinePgn"]) {
        "" => {
            parts::set_page_ends(&mut work, part.first(&["Pagination/StartPage"]), part.first(&["Pagination/EndPage"]))
        }
        range => parts::set_pages(&mut work, range),
    }
    add_byline(&mut work, part.all("AuthorList"));
    pool_shared_countries(&mut work);
    // Until 2014 only the first author's address was kept, and outside the list.
    part.texts("Affiliation").iter().for_each(|address| parts::add_address(&mut work, Some(0), address));
    work
}

fn add_doi<const N: usize>(work: &mut Work, lists: [Vec<&Element>; N]) {
    let is_doi = |id: &&Element| [id.attribute("IdType"), id.attribute("EIdType")].contains(&"doi");
    for id in lists.into_iter().flatten().filter(is_doi).filter(|id| id.attribute("ValidYN") != "N") {
        if work.values(Scheme::Doi).next().is_none() {
            work.identify(Scheme::Doi, id.text());
        }
    }
}

fn add_byline(work: &mut Work, lists: Vec<&Element>) {
    for list in lists.into_iter().filter(|list| list.attribute("Type") != "editors") {
        // An invalid name is a misspelling, kept beside its correction.
        for author in list.all("Author").into_iter().filter(|author| author.attribute("ValidYN") != "N") {
            let name = Name::new(author.first(&["LastName"]), author.first(&["ForeName", "FirstName", "Initials"]));
            let place = (!name.family.is_empty()).then_some(work.authors.len());
            if place.is_some() {
                let mut ids = author.all("Identifier").into_iter().filter(|id| id.attribute("Source") == "ORCID");
                let orcid = ids.find_map(|id| identifier::orcid(id.text())).unwrap_or_default();
                work.authors.push(Mention { orcid, ..name.into() });
            } else {
                work.add_group(author.first(&["CollectiveName"]));
            }
            // Older records have the address in the author's own element.
            for part in author.all("AffiliationInfo").into_iter().chain([author]) {
                let ids = part.all("Identifier").into_iter().filter(|_| part.name != "Author");
                let ids: Vec<&str> = ids.map(Element::text).collect();
                let addresses = part.texts("Affiliation").into_iter().map(|text| Affiliation::with_ids(text, &ids));
                addresses.for_each(|address| parts::add_affiliation(work, place, address));
            }
        }
        if list.attribute("CompleteYN") == "N" {
            byline::mark_incomplete(work);
        }
    }
}

fn add_references(work: &mut Work, lists: Vec<&Element>) {
    for list in lists {
        for cited in list.all("Reference") {
            let listed =
                cited.all("ArticleIdList/ArticleId").into_iter().filter_map(|id| match id.attribute("IdType") {
                    "doi" => Identifier::read(Scheme::Doi, id.text()),
                    "pubmed" | "" => Identifier::read(Scheme::Pmid, id.text()),
                    _ => None,
                });
            let mut identifiers: Vec<Identifier> = listed.collect();
            let Reference { text, identifiers: mut in_text } = parts::reference(cited.first(&["Citation"]));
            let listed: HashSet<Scheme> = identifiers.iter().map(|known| known.0).collect();
            in_text.retain(|found| !listed.contains(&found.0));
            identifiers.extend(in_text);
            work.references.push(Reference { text, identifiers });
        }
        add_references(work, list.all("ReferenceList"));
    }
}
