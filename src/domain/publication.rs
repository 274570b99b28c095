//! Where and as what a work appeared, which tells apart works that have one title, year and first author.

use super::genre::Genre;
use super::venue::{names_agree, names_agree_word_for_word};
use super::words;
use super::work::{Source, Work};

/// A title of this many words, on one page of one volume, is one work even if the journal's name is translated.
const TELLING_TITLE: usize = 6;

/// Sources differ on whether a piece is an article, a review or a letter, but seldom on this.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    InJournal,
    InBook,
    /// It has the title of the work that it is about.
    Notice,
    Preprint,
    Thesis,
    Book,
}

#[derive(Debug, Default)]
pub struct Publication {
    title: String,
    form: Option<Form>,
    names: Vec<String>,
    issns: Vec<String>,
    volume: Option<u64>,
    issue: Option<u64>,
    page: Option<u64>,
}

impl Publication {
    pub fn of(work: &Work) -> Self {
        let Work { venue, container, .. } = work;
        let title = words::title_set(&work.title).join(" ");
        let is_server = |word: &String| word.ends_with("rxiv") || ["corr", "ssrn"].contains(&&**word);
        let form = match work.known_genre() {
            _ if work.source == Source::Arxiv || words::fold(&venue.title).first().is_some_and(is_server) => {
                Some(Form::Preprint)
            }
            Some(Genre::Preprint) => Some(Form::Preprint),
            Some(Genre::Thesis) => Some(Form::Thesis),
            Some(Genre::Book) => Some(Form::Book),
            Some(Genre::Chapter | Genre::ConferencePaper) => Some(Form::InBook),
            Some(Genre::Correction | Genre::Retraction | Genre::Abstract) => Some(Form::Notice),
            Some(Genre::Other) | None if work.volume.is_empty() || work.first_page.is_empty() => None,
            _ => Some(Form::InJournal),
        };
        // Sources put the server, the university or the publisher in the journal's place.
        if matches!(form, Some(Form::Preprint | Form::Thesis | Form::Book)) {
            return Self { title, form, ..Self::default() };
        }
        let given = |text: &&String| !text.is_empty();
        Self {
            title,
            form,
            names: [&venue.title, &venue.abbreviation, container].into_iter().filter(given).cloned().collect(),
            issns: venue.ids().cloned().collect(),
            volume: first_number(&work.volume),
            issue: first_number(&work.issue),
            page: first_number(&work.first_page),
        }
    }

    /// Whether the titles have the same words, or else the same journal and page make up for an "a" or a "the".
    pub fn has_title_of(&self, other: &Self) -> bool {
        self.title == other.title || self.same_journal(other) == Some(true) && self.same_page(other) == Some(true)
    }

    /// Whether something that both state shows them to be two works.
    pub fn differs_from(&self, other: &Self) -> bool {
        let (journal, page, volume) =
            (self.same_journal(other), self.same_page(other), same(self.volume, other.volume));
        let is_translated = [page, volume] == [Some(true); 2]
            && self.title.split(' ').count() >= TELLING_TITLE
            && (self.issns.is_empty() || other.issns.is_empty());
        let forms_differ = match self.form.zip(other.form).filter(|(one, other)| one != other) {
            None => false,
            Some((Form::Thesis | Form::Book, _) | (_, Form::Thesis | Form::Book)) => true,
            Some((Form::Notice, _) | (_, Form::Notice)) => page != Some(true),
            Some((Form::Preprint, _) | (_, Form::Preprint)) => false,
            Some(_) => page != Some(true) && journal != Some(true),
        };
        // Sources number the issues of supplements differently.
        let issues_differ = page != Some(true) && same(self.issue, other.issue) == Some(false);
        forms_differ
            || issues_differ
            || [page, volume].contains(&Some(false))
            || journal == Some(false) && !is_translated
    }

    fn same_journal(&self, other: &Self) -> Option<bool> {
        if self.issns.iter().any(|issn| other.issns.contains(issn)) {
            return Some(true);
        }
        // Other ISSNs are those of a sister journal, unless they are one journal's print and electronic ones.
        let is_on_same_page = [same(self.volume, other.volume), self.same_page(other)] == [Some(true); 2];
        let is_doubtful = !(self.issns.is_empty() || other.issns.is_empty() || is_on_same_page);
        let compare = if is_doubtful { names_agree_word_for_word } else { names_agree };
        let agree = self.names.iter().any(|name| other.names.iter().any(|other| compare(name, other)));
        (!self.names.is_empty() && !other.names.is_empty()).then_some(agree)
    }

    fn same_page(&self, other: &Self) -> Option<bool> {
        // Until it is in a volume, an article starts on page 1.
        let is_early = |one: &Self, other: &Self| one.page == Some(1) && one.volume.is_none() && other.volume.is_some();
        same(self.page, other.page).filter(|_| !is_early(self, other) && !is_early(other, self))
    }
}

/// `None` unless both are known.
fn same(one: Option<u64>, other: Option<u64>) -> Option<bool> {
    Some(one? == other?)
}

/// As in `S12`, `e1042` or `4 Suppl 2`.
fn first_number(text: &str) -> Option<u64> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From `title|type|journal|ISSN|volume|issue|page`.
    fn publication(text: &str) -> Publication {
        let mut parts = text.split('|').map(str::to_owned).chain(std::iter::repeat(String::new()));
        let [title, types, journal, issn, volume, issue, first_page] = [(); 7].map(|()| parts.next().unwrap());
        let mut work = Work { title, genre: Genre::of_types(&types), volume, issue, first_page, ..Work::default() };
        (work.venue.title, work.venue.issns) = (journal, vec![issn]);
        Publication::of(&work)
    }

    #[test]
    fn a_different_journal_volume_page_or_form_makes_two_works() {
        let article = publication("Kelp|article|Kelp Letters|1234-5679|4|2|182");
        for (other, is_one) in [
            ("Kelp", true),
            ("Kelp|review|Kelp Lett.|2049-3630|4 Suppl|S1|S182", true),
            ("Kelp|article|Varech|1234-5679", true),
            ("Kelp|article|Kelp Letters||||1", true),
            ("Kelp|article|arXiv preprint||abs/2001", true),
            ("Kelp|conference paper|Kelp Letters", true),
            ("The kelp|article|Kelp Letters||4||182", true),
            ("The kelp|article|Kelp Letters||4", false),
            ("Kelp|article|Tides and Reefs||4|2|182", false),
            ("Kelp|article|Kelp Letters||5|2|182", false),
            ("Kelp|article|Kelp Letters||4|2|1", false),
            ("Kelp|article|Kelp Letters||4|3", false),
            ("Kelp|article|The Kelp Lett.|2049-3630", true),
            ("Kelp|article|Kelp Letters A|2049-3630", false),
            ("Kelp|article|Applied Kelp Letters|2049-3630", false),
            ("Kelp|article|Kelp Letters (London)|2049-3630|4||182", true),
            ("Kelp|thesis", false),
            ("Kelp|conference paper", false),
            ("Kelp|erratum|Kelp Letters||4", false),
        ] {
            let other_one = publication(other);
            for [a, b] in [[&article, &other_one], [&other_one, &article]] {
                assert_eq!(a.has_title_of(b) && !a.differs_from(b), is_one, "{other}");
            }
        }
    }

    #[test]
    fn a_long_title_on_the_same_page_outweighs_a_translated_journal() {
        let within = |journal| publication(&format!("How kelp grows in northern winters|article|{journal}|4||182"));
        assert!(!within("Kelp Letters|1234-5679").differs_from(&within("Haidai tongxun|")));
        assert!(within("Kelp Letters|1234-5679").differs_from(&within("Haidai tongxun|2049-3630")));
    }
}
