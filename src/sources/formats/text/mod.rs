//! The formats that are tagged lines, BibTeX, XML or tables.
//!
//! `syntax` turns a file into `Fields`, and each source's module turns `Fields` into a `Work`.

mod bibliometrix;
mod byline;
mod dimensions;
mod fields;
mod library;
mod name_matcher;
mod openalex;
mod parts;
mod pubmed;
mod scopus;
mod syntax;
#[cfg(test)]
mod tests;
mod wos;

use super::export::{Reader, Shape};

const fn reader(name: &'static str, title: &'static str, shape: Shape) -> Reader {
    Reader { name, title, shape }
}

/// A file may mix entries of several origins, so all of BibTeX is read by one function, and so is all of RIS.
#[rustfmt::skip]
pub const READERS: &[Reader] = {
    use Shape::{Table, Text};
    use library::{bibtex, ris};
    use pubmed::{medline, xml};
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
        reader("dimensions", "Dimensions CSV or XLSX", Table { is_header: dimensions::is_header, read: dimensions::read }),
        reader("openalex-csv", "OpenAlex CSV", Table { is_header: openalex::is_header, read: openalex::read }),
        reader("bibliometrix", "bibliometrix table", Table { is_header: bibliometrix::is_header, read: bibliometrix::read }),
        reader("bibtex", "BibTeX", Text { recognises: syntax::bibtex::recognises, read: bibtex::read }),
        reader("ris", "RIS", Text { recognises: syntax::ris::recognises, read: ris::read }),
    ]
};
