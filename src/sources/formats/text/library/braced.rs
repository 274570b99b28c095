//! Names in braces. BibTeX marks a group that way, but some programs put braces around every name.

use super::typed_names;
use crate::domain::markup::from_tex;
use crate::domain::name::{is_group, is_initials, is_particle, names_a_body};
use crate::domain::words::fold;
use crate::sources::formats::text::syntax::bibtex::is_braced;

#[rustfmt::skip]
const FIRM_WORDS: [&str; 16] = [
    "ag", "bank", "bureau", "college", "commission", "company", "corp", "corporation", "gmbh", "hospital", "inc", "llc",
    "ltd", "office", "school", "service",
];
const NOT_INITIALS: [&str; 4] = ["U.S.", "U.K.", "U.N.", "St."];

pub enum Braced {
    People(Vec<String>),
    Group(String),
    /// Such as `Orla Venn`, which has the same form as `Kelp International`.
    Doubtful(String),
}

/// `None` for a name that is not in braces. Those of `{\"O}` belong to the accent.
pub fn read(name: &str) -> Option<Braced> {
    if !is_braced(name) || name.starts_with("{\\") {
        return None;
    }
    let text = from_tex(name);
    let names = typed_names::split(&text);
    Some(if is_organisation(&text) {
        Braced::Group(text)
    } else if !names.is_empty() && names.iter().all(|name| has_persons_form(name)) {
        Braced::People(names)
    } else if (2..=3).contains(&text.split(' ').count()) {
        Braced::Doubtful(text)
    } else {
        Braced::Group(text)
    })
}

fn is_organisation(text: &str) -> bool {
    // `A. Bank` and `Bank, A.` are people.
    let words: Vec<&str> = text.split_whitespace().filter(|word| !is_initial(word)).collect();
    let is_firm = || fold(&words.join(" ")).iter().any(|word| FIRM_WORDS.contains(&word.as_str()));
    is_group(text) || words.len() > 1 && (names_a_body(text) || is_firm())
}

fn is_initial(word: &str) -> bool {
    word.ends_with('.') && is_initials(word) && !NOT_INITIALS.contains(&word)
}

/// `O. Venn`, `Venn, O.` or `Venn, Orla`.
fn has_persons_form(name: &str) -> bool {
    let is_name =
        |word: &str| !word.starts_with(char::is_lowercase) && word != "&" || is_particle(word) || word.ends_with('.');
    let starts_with_initial = name.split_once(' ').is_some_and(|(first, _)| is_initial(first));
    let is_inverted = name.split_once(", ").is_some_and(|(_, given)| given.split(' ').count() <= 3);
    (starts_with_initial || is_inverted) && name.split(' ').all(is_name)
}
