//! The parts of a reference.

use super::folding::trimmed;
use super::{authors, numbers};
use crate::domain::work::Work;

/// Empty text means that the reference does not say.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Parsed {
    /// The first: `Venn OP`, or a body.
    pub author: String,
    pub year: Option<i32>,
    /// In Web of Science, that of a book is its own title, cut short.
    pub source: String,
    pub volume: String,
    /// The first, or an article number.
    pub page: String,
    pub title: String,
    /// These are a work's own facts, of which a reference may give only some.
    pub is_of_work: bool,
}

impl Parsed {
    pub(super) fn of_parts(
        author: String,
        year: Option<i32>,
        title: &str,
        source: &str,
        volume: &str,
        page: &str,
    ) -> Self {
        let [title, source, volume, page] = [title, source, volume, page].map(|part| trimmed(part).to_owned());
        Self { author, year, source, volume, page, title, is_of_work: false }
    }

    /// What a reference to this work would say.
    pub fn of_work(work: &Work) -> Self {
        let author = match (work.authors.first(), work.groups.first()) {
            (Some(first), _) => authors::short(&first.name.family, &first.name.given),
            (None, Some(group)) => group.name.clone(),
            (None, None) => String::new(),
        };
        let venue = &work.venue;
        Self {
            author,
            year: work.year,
            source: if venue.title.is_empty() { &venue.abbreviation } else { &venue.title }.clone(),
            volume: work.volume.clone(),
            page: numbers::first_page(&work.first_page).trim().to_owned(),
            title: work.title.clone(),
            is_of_work: true,
        }
    }

    /// `Venn OP, 2005, J KELP RES, V12, P345`, with the title in place of the source where there is no volume.
    pub fn label(&self) -> String {
        let is_titled = !self.title.is_empty() && (self.volume.is_empty() || self.source.is_empty());
        if is_titled {
            self.joined(&self.title, "", "", "")
        } else {
            self.joined("", &self.source, &self.volume, &self.page)
        }
    }

    /// A text that parses back into these parts, for a source that gives them apart.
    pub fn text(&self) -> String {
        let title = if self.title.is_empty() { String::new() } else { format!("“{}”", self.title) };
        self.joined(&title, &self.source, &self.volume, &self.page)
    }

    fn joined(&self, title: &str, source: &str, volume: &str, page: &str) -> String {
        let year = self.year.map(|year| year.to_string()).unwrap_or_default();
        let parts = [("", &*self.author), ("", &year), ("", title), ("", source), ("V", volume), ("P", page)];
        let said = parts.into_iter().filter(|(_, part)| !part.is_empty());
        said.map(|(tag, part)| [tag, part].concat()).collect::<Vec<_>>().join(", ")
    }
}
