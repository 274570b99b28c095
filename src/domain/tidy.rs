//! Puts a work that was just read into its one stored form.

use std::collections::{HashMap, HashSet};

use super::genre::Genre;
use super::name_key::NameKey;
use super::work::{Identifier, Mention, Reference, Work};

impl Work {
    /// What every reader would otherwise do: puts text on one line, and drops empty and repeated items.
    pub fn tidy(&mut self) {
        self.take_emails();
        let Self { title, summary, volume, issue, first_page, last_page, language, venue, .. } = self;
        let texts =
            [title, summary, volume, issue, first_page, last_page, language, &mut venue.title, &mut venue.abbreviation];
        texts
            .into_iter()
            .chain([&mut self.corresponding_address, &mut self.kind, &mut self.container])
            .for_each(tidy_text);
        self.authors.retain_mut(|author| {
            [&mut author.name.family, &mut author.name.given].into_iter().for_each(tidy_text);
            author.tidy_lists();
            self.affiliations.extend_from_slice(&author.affiliations);
            self.countries.extend_from_slice(&author.countries);
            !author.name.family.is_empty()
        });
        self.drop_repeated_authors();
        // Publishers mark the title, which may be all that a record shows of it. The notice may have the same title.
        self.retracted |= ["RETRACTED:", "RETRACTED ARTICLE:"].iter().any(|mark| self.title.starts_with(mark))
            && !matches!(self.genre, Some(Genre::Retraction | Genre::Correction));
        self.category_names.values_mut().for_each(tidy_text);
        self.category_names.retain(|_, name| !name.is_empty());
        let Self { affiliations, countries, keywords, index_terms, categories, venue, .. } = self;
        [affiliations, countries, keywords, index_terms, categories, &mut venue.issns].into_iter().for_each(tidy_list);
        [&mut self.publisher, &mut self.publisher_id].into_iter().for_each(tidy_text);
        [&mut self.institutions, &mut self.unified_organizations].into_iter().for_each(tidy_list);
        self.groups.iter_mut().for_each(|group| tidy_text(&mut group.name));
        self.groups.retain(|group| !group.name.is_empty());
        self.references.iter_mut().for_each(|reference| tidy_text(&mut reference.text));
        self.references.retain(|reference| *reference != Reference::default());

        // arXiv's own DOIs name the preprint, and must not keep it from the published article.
        let preprints: Vec<_> = self.identifiers.iter().filter_map(Identifier::preprint).collect();
        self.identifiers.extend(preprints);
        if self.identifiers.len() > 1 {
            let mut seen = HashSet::new();
            self.identifiers.retain(|one| seen.insert(one.clone()));
        }
    }

    /// Sources list a person again for each further address. One id under two different names is their slip instead.
    fn drop_repeated_authors(&mut self) {
        let mut first_with: HashMap<&str, usize> = HashMap::new();
        let mut repeats: Vec<(usize, usize)> = Vec::new();
        for (at, author) in self.authors.iter().enumerate() {
            let ids = author.source_ids.iter().chain([&author.orcid]).filter(|id| !id.is_empty());
            let firsts: Vec<usize> = ids.map(|id| *first_with.entry(id).or_insert(at)).collect();
            let is_same = |&first: &usize| first < at && is_same_person(&self.authors[first], author);
            repeats.extend(firsts.into_iter().find(is_same).map(|first| (at, first)));
        }
        if repeats.is_empty() {
            return;
        }
        for &(at, first) in repeats.iter().rev() {
            let (again, first) = (std::mem::take(&mut self.authors[at]), &mut self.authors[first]);
            if !first.organizations.is_empty() || !again.organizations.is_empty() {
                first.unidentified = [first.addresses_to_match(), again.addresses_to_match()].concat();
            }
            first.organizations.extend(again.organizations);
            first.affiliations.extend(again.affiliations);
            first.countries.extend(again.countries);
            first.source_ids.extend(again.source_ids);
            first.emails.extend(again.emails);
            if first.orcid.is_empty() {
                first.orcid = again.orcid;
            }
        }
        self.authors.retain(|author| !author.name.family.is_empty());
        self.authors.iter_mut().for_each(Mention::tidy_lists);
        for group in &mut self.groups {
            group.after -= repeats.partition_point(|&(at, _)| (at as i32) < group.after) as i32;
        }
        self.stated_authors = self.stated_authors.map(|stated| (stated - repeats.len() as i32).max(1));
    }
}

impl Mention {
    fn tidy_lists(&mut self) {
        self.emails.sort_unstable();
        self.emails.dedup();
        let Self { affiliations, countries, source_ids, unidentified, organizations, .. } = self;
        [affiliations, countries, source_ids, unidentified].into_iter().for_each(tidy_list);
        organizations.iter_mut().for_each(|one| tidy_text(&mut one.name));
        if organizations.len() > 1 {
            let mut seen = HashSet::new();
            organizations.retain(|one| seen.insert(one.id.clone()));
        }
    }
}

fn is_same_person(one: &Mention, other: &Mention) -> bool {
    let differ = |one: &str, other: &str| !one.is_empty() && !other.is_empty() && one != other;
    let other_id = one.source_ids.iter().any(|id| {
        let same_source = |their: &String| their.split(':').next() == id.split(':').next();
        other.source_ids.iter().any(same_source) && !other.source_ids.contains(id)
    });
    !(other_id || differ(&one.orcid, &other.orcid) || differ(&one.classic_id, &other.classic_id))
        && NameKey::of_mention(one).agrees(&NameKey::of_mention(other))
}

fn tidy_text(text: &mut String) {
    let is_gap = |symbol: char| symbol.is_whitespace() || symbol.is_control();
    // One pass with no early exit, which compiles to vector instructions.
    let is_odd = |(&byte, &next): (&u8, &u8)| next.is_ascii_control() | ((byte == b' ') & (next == b' '));
    let bytes = text.as_bytes();
    let is_tidy = !text.starts_with(is_gap)
        && !text.ends_with(' ')
        && !bytes.iter().zip(bytes.get(1..).unwrap_or_default()).fold(false, |found, pair| found | is_odd(pair))
        && (text.is_ascii() || !text.contains(|symbol: char| !symbol.is_ascii() && is_gap(symbol)));
    if !is_tidy {
        *text = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    }
}

/// Of items that differ only in case, the first stays.
fn tidy_list(items: &mut Vec<String>) {
    if items.is_empty() {
        return;
    }
    let (mut seen, several) = (HashSet::new(), items.len() > 1);
    items.retain_mut(|item| {
        tidy_text(item);
        !item.is_empty() && (!several || seen.insert(item.to_lowercase()))
    });
}

#[cfg(test)]
mod tests {
    use crate::domain::name::Name;
    use crate::domain::work::{Mention, Work};

    #[test]
    fn an_id_that_a_byline_repeats_is_one_author_with_both_addresses() {
        let mut work = Work::default();
        for (name, id, address) in [
            ("Venn, O.", 1, "Bergen"),
            ("Kerr, O.", 2, ""),
            ("Venn, Orla", 1, "Lima"),
            ("Venn, O.", 3, ""),
            ("Kerr, T.", 2, ""),
        ] {
            let (source_ids, affiliations) = (vec![format!("scopus:{id}")], vec![address.to_owned()]);
            work.authors.push(Mention { source_ids, affiliations, ..Name::parse(name).into() });
        }
        work.add_group("Kelp Consortium");
        work.tidy();
        let names: Vec<_> = work.authors.iter().map(|author| author.name.to_string()).collect();
        assert_eq!(names, ["Venn, O.", "Kerr, O.", "Venn, O.", "Kerr, T."]);
        assert_eq!((work.authors[0].affiliations.join(" "), work.groups[0].after), ("Bergen Lima".to_owned(), 4));
    }

    #[test]
    fn every_kind_of_gap_becomes_one_space() {
        for gap in [" ", "  ", "\n", "\t ", "\0", "\x7f", "\u{a0}", "\u{85}", "\u{2009}"] {
            for mut text in [format!("é{gap}b"), format!("{gap}é b"), format!("é b{gap}")] {
                super::tidy_text(&mut text);
                assert_eq!(text, "é b", "{gap:?}");
            }
        }
    }
}
