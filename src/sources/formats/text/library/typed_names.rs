//! Several people typed where BibTeX or RIS has room for one.

use crate::domain::name::{is_group, is_initials, is_numeral, is_only_suffix, is_particle, is_suffix};
use crate::sources::formats::text::byline::ELLIPSES;
use crate::sources::report::FileReport;

const AND_MORE: &str = "et al";
const DEGREES: [&str; 4] = ["phd", "msc", "bsc", "esq"];

/// Splits the text into names. A closing `et al` or `...` becomes the last item.
pub fn split(text: &str) -> Vec<String> {
    let cut = text.to_ascii_lowercase().trim_end_matches('.').strip_suffix(" et al").map(str::len);
    let cut = cut.or_else(|| ELLIPSES.iter().find_map(|mark| text.strip_suffix(mark)).map(str::len));
    let listed = text[..cut.unwrap_or(text.len())].split(';').map(|piece| piece.trim_matches([' ', ',']));
    let names = listed.filter(|piece| !piece.is_empty()).flat_map(between_conjunctions).flat_map(between_commas);
    names.chain(cut.map(|_| AND_MORE.to_owned())).collect()
}

/// Notes a doubtful name: `Orla Venn, Otto Kerr` has the same form as `Lloyd Kelp, Jo Anne`. Other names may settle it.
pub fn note_doubt(names: &[&str], line: i64, report: &mut FileReport) {
    let with_commas: Vec<&str> = names.iter().copied().filter(|name| name.contains(',')).collect();
    if let [name] = with_commas[..]
        && !is_group(name)
        && !name.contains('{')
        && let [one] = &split(name)[..]
        && let [first, second] = comma_parts(one)[..]
        && [first, second].iter().all(|part| is_whole_name(part))
        && !first.rsplit(' ').next().is_some_and(is_numeral)
    {
        report.note("has a name with a comma that was read as one person; join two people with \"and\"", Some(line));
    }
    // `MARSK JR, FELIX W` has the same form as `VENN JR, KERR O`.
    let may_have_suffix = |name: &&str| {
        matches!(comma_parts(name)[..], [first, _] if first.rsplit(' ').next().is_some_and(is_suffix))
            && split(name).len() > 1
    };
    if with_commas.iter().any(may_have_suffix) {
        report.note(
            "has a name with a comma that was read as two people; if it is one, write the suffix as Jr.",
            Some(line),
        );
    }
}

fn between_conjunctions(text: &str) -> Vec<&str> {
    let pieces = text.split(" & ").flat_map(|piece| piece.split(" and "));
    let pieces: Vec<&str> = pieces.map(|piece| piece.trim_matches([' ', ','])).collect();
    if !is_group(text) && pieces.iter().all(|piece| is_whole_name(piece)) { pieces } else { vec![text] }
}

fn between_commas(text: &str) -> Vec<String> {
    let parts = comma_parts(text);
    let have_initials = |word: fn(&str) -> Option<&str>| parts.iter().all(|part| word(part).is_some_and(is_initials));
    // `Marsk II, Felix W.` is one person, and `Orlov II, Kerr O` two.
    let has_numeral = matches!(parts[..], [family, given] if given.ends_with('.') && family.rsplit(' ').next().is_some_and(is_numeral));
    let is_list = parts.len() > 2
        || have_initials(|part| part.split(' ').next())
        || have_initials(|part| part.split(' ').next_back()) && !has_numeral;
    if is_group(text) || parts.len() < 2 {
        vec![text.to_owned()]
    } else if let [family, initials, ref others @ ..] = parts[..]
        && is_initials(initials)
        && !others.is_empty()
        && others.iter().all(|name| name.split(' ').next().is_some_and(is_initials) && is_whole_name(name))
    {
        // Some styles invert only the first name.
        [format!("{family}, {initials}")].into_iter().chain(others.iter().map(|&name| name.to_owned())).collect()
    } else if is_list && parts.iter().all(|part| is_whole_name(part)) {
        parts.into_iter().map(str::to_owned).collect()
    } else if parts.len() > 2 && parts.len().is_multiple_of(2) && !parts.iter().step_by(2).any(|part| is_initials(part))
    {
        parts.chunks(2).map(|pair| pair.join(", ")).collect()
    } else {
        vec![text.to_owned()]
    }
}

/// Without suffixes, degrees and dates of birth.
fn comma_parts(text: &str) -> Vec<&str> {
    let is_degree = |part: &str| DEGREES.contains(&part.replace('.', "").to_lowercase().as_str());
    let parts = text.split(',').map(str::trim);
    let parts =
        parts.map(|part| part.rsplit_once(' ').filter(|(_, last)| is_only_suffix(last)).map_or(part, |(name, _)| name));
    parts.filter(|part| part.contains(char::is_alphabetic) && !is_suffix(part) && !is_degree(part)).collect()
}

/// Whether it could be both a given name and a family name.
fn is_whole_name(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().filter(|word| !is_particle(word)).collect();
    words.len() > 1
        && !words.iter().any(|word| word.starts_with(char::is_lowercase))
        && !words.iter().all(|word| is_initials(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_list_gives_each_person() {
        let cases = [
            ("Orla Venn et al.", "Orla Venn|et al"),
            ("Venn, O., Kerr, O., et al", "Venn, O.|Kerr, O.|et al"),
            ("Orla Venn, Otto Kerr, Tia Okoro", "Orla Venn|Otto Kerr|Tia Okoro"),
            ("O. Venn, O. Kerr", "O. Venn|O. Kerr"),
            ("Venn OP, Kerr O", "Venn OP|Kerr O"),
            ("Venn, Orla; Kerr, Otto;", "Venn, Orla|Kerr, Otto"),
            ("Venn, O. P., van der Plaat, M., & Kerr, O.", "Venn, O. P.|van der Plaat, M.|Kerr, O."),
            ("Marsk FW Jr, Venn JR, Orlov II", "Marsk FW|Venn JR|Orlov II"),
            ("Marsk Jr., F. W., Venn, O.", "Marsk, F. W.|Venn, O."),
            ("Venn, O.P., O.T. Kerr, and T. Okoro", "Venn, O.P.|O.T. Kerr|T. Okoro"),
            ("Orlov II, Kerr O", "Orlov II|Kerr O"),
            ("O Venn, O Kerr, …", "O Venn|O Kerr|et al"),
            ("Orla Venn and Otto Kerr", "Orla Venn|Otto Kerr"),
        ];
        for (text, people) in cases {
            assert_eq!(split(text).join("|"), people, "{text}");
        }
    }

    #[test]
    fn one_name_stays_whole() {
        let names = [
            "Lloyd Kelp, Jo Anne",
            "Lloyd Kelp, J. A.",
            "Venn, Jr., Orla",
            "Marsk Jr., Felix W.",
            "Marsk III, Felix W",
            "Marsk II, Felix W.",
            "Lloyd Kelp Jr., Jo A.",
            "Venn, Orla, 1950-",
            "Venn, Orla, MD, PhD",
            "Office of Kelp and Reef Affairs",
            "Kelp, Reef, Dune, Tide Study Group",
        ];
        for text in names {
            assert_eq!(split(text), [text]);
        }
    }
}
