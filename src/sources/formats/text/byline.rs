//! Building a byline from names as text.

use crate::domain::limits::BYLINE;
use crate::domain::name::{self, Name};
use crate::domain::words::fold;
use crate::domain::work::{Mention, Work};

const NOBODY: [&str; 5] = ["anonymous", "anon", "noauthornameavailable", "noauthorslisted", "nana"];
const AND_MORE: [&str; 2] = ["others", "etal"];
/// Google Scholar ends a long byline with one of these.
pub const ELLIPSES: [&str; 2] = ["...", "…"];

/// Adds a person or a group to the byline, and returns the person.
pub fn add<'a>(work: &'a mut Work, text: &str) -> Option<&'a mut Mention> {
    add_as(work, text, Name::parse)
}

pub fn add_as<'a>(work: &'a mut Work, text: &str, parse: impl FnOnce(&str) -> Name) -> Option<&'a mut Mention> {
    // The record is going to be refused, so the rest would only fill memory.
    if work.authors.len() + work.groups.len() > BYLINE.most {
        return None;
    }
    let text = text.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ");
    let key = fold(&text).concat();
    if AND_MORE.contains(&key.as_str()) || ELLIPSES.contains(&text.as_str()) {
        mark_incomplete(work);
    } else if name::is_group(&text) {
        work.add_group(&text);
    } else if text.contains(char::is_alphabetic) && !NOBODY.contains(&key.as_str()) {
        work.authors.push(parse(&text).into());
        return work.authors.last_mut();
    }
    None
}

/// Records that the byline has at least one more author, so that the last one listed is not counted as last or sole.
pub fn mark_incomplete(work: &mut Work) {
    work.stated_authors = Some(work.authors.len() as i32 + 1);
}

/// Adds a byline that is given both with initials and in full. Returns each full spelling with its author's index.
pub fn add_short_and_full<'a>(work: &mut Work, short: &[&'a str], full: &[&'a str]) -> Vec<(&'a str, usize)> {
    let mut places = Vec::new();
    for (at, &text) in if full.len() >= short.len() { full } else { short }.iter().enumerate() {
        let parse = |text: &str| match short.get(at).filter(|_| full.len() == short.len()) {
            Some(short) => in_full(short, text),
            None => Name::parse(text),
        };
        if add_as(work, text, parse).is_some() {
            places.push((text, work.authors.len() - 1));
        }
    }
    places
}

/// The short form settles what the full one leaves open: that `WU, LI` has no two initials, and which word of
/// `Wu Lina` is the family name.
fn in_full(short: &str, full: &str) -> Name {
    let short_name = Name::parse(short);
    if fold(short).concat() == fold(full).concat() {
        return Name::parse(if full.contains(',') || !short.contains(',') { full } else { short });
    }
    let full = name::uncapitalised(full);
    match full.split_at_checked(short_name.family.len()) {
        Some((family, given))
            if !full.contains(',') && given.starts_with(' ') && family.eq_ignore_ascii_case(&short_name.family) =>
        {
            Name::new(family, given)
        }
        _ => Name::parse(&full),
    }
}
