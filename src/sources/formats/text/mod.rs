//! The formats that are tagged lines, BibTeX, XML or tables.
//!
//! `syntax` turns a file into `Fields`, and each source's module turns `Fields` into a `Work`.

mod bibliometrix;
mod byline;
mod cochrane;
mod endnote;
mod fields;
pub(super) mod library;
pub(super) mod mapper;
mod name_matcher;
pub(super) mod parts;
mod pubmed;
mod scopus;
mod syntax;
mod tables;
#[cfg(test)]
mod tests;
mod wos;

use super::export::{Reader, Shape};

const fn reader(name: &'static str, title: &'static str, shape: Shape) -> Reader {
    Reader { name, title, shape }
}

/// The shape of a module of `tables` that has `is_header` and `LAYOUT`.
macro_rules! mapped {
    ($format:ident) => {
        Shape::Table {
            is_header: tables::$format::is_header,
            read: |sheet, sink| tables::$format::LAYOUT.read(sheet, sink),
        }
    };
}

/// A file may mix entries of several origins, so all of BibTeX is read by one function, and so is all of RIS.
#[rustfmt::skip]
pub const READERS: &[Reader] = {
    use Shape::{Table, Text};
    use library::{bibtex, ris};
    use pubmed::{medline, xml};
    use scopus::plain;
    use tables::openalex;
    &[
        reader("wos-plain", "Web of Science plain text", Text { recognises: wos::is_plain, read: wos::read_plain }),
        reader("wos-tab", "Web of Science tab-delimited", Text { recognises: wos::is_tab, read: wos::read_tab }),
        reader("wos-bibtex", "Web of Science BibTeX", Text { recognises: wos::is_bibtex, read: bibtex::read }),
        reader("wos-sheet", "Web of Science spreadsheet", Table { is_header: wos::is_header, read: wos::read_sheet }),
        reader("scopus-csv", "Scopus CSV", Table { is_header: scopus::is_header, read: scopus::read_sheet }),
        reader("scopus-bibtex", "Scopus BibTeX", Text { recognises: scopus::is_bibtex, read: bibtex::read }),
        reader("scopus-ris", "Scopus RIS", Text { recognises: scopus::is_ris, read: ris::read }),
        reader("pubmed-medline", "PubMed MEDLINE", Text { recognises: medline::recognises, read: medline::read }),
        reader("pubmed-xml", "PubMed XML", Text { recognises: xml::recognises, read: xml::read }),
        reader("dimensions", "Dimensions CSV or XLSX", mapped!(dimensions)),
        reader("openalex-csv", "OpenAlex CSV", Table { is_header: openalex::is_header, read: openalex::read }),
        reader("bibliometrix", "bibliometrix table", Table { is_header: bibliometrix::is_header, read: bibliometrix::read }),
        reader("bibtex", "BibTeX", Text { recognises: syntax::bibtex::recognises, read: bibtex::read }),
        reader("ris", "RIS", Text { recognises: syntax::ris::recognises, read: ris::read }),
        reader("scopus-plain", "Scopus plain text", Text { recognises: plain::recognises, read: plain::read }),
        reader("cochrane", "Cochrane Library text", Text { recognises: cochrane::recognises, read: cochrane::read }),
        reader("endnote-xml", "EndNote XML", Text { recognises: endnote::recognises, read: endnote::read }),
        reader("pubmed-csv", "PubMed CSV", mapped!(pubmed)),
        reader("ieee", "IEEE Xplore CSV", mapped!(ieee)),
        reader("lens", "Lens CSV", mapped!(lens)),
        reader("zotero", "Zotero CSV", mapped!(zotero)),
        reader("publish-or-perish", "Publish or Perish CSV", mapped!(publish_or_perish)),
    ]
};
