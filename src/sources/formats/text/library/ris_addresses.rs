//! Addresses in RIS, which Ovid and EBSCO start with the names of those whose they are.

use std::collections::HashMap;

use crate::domain::limits::Excess;
use crate::domain::name::Name;
use crate::domain::words::fold;
use crate::domain::work::Work;
use crate::sources::formats::text::parts;

/// A name ends at one of the first few marks of an address.
const MARKS_TRIED: usize = 6;
const MAX_NAME_BYTES: usize = 200;

/// The authors' indexes by their folded names. `None` for a name that two share.
struct Owners {
    by_name: HashMap<String, Option<usize>>,
    by_family: HashMap<String, Option<usize>>,
}

/// The work already has its byline. Each text comes with whether it is an address even if it names no author.
pub fn add<'a>(work: &mut Work, texts: impl Iterator<Item = (&'a str, bool)>) -> Result<(), Excess> {
    let (mut owners, mut copied) = (None, 0);
    for (text, is_address) in texts {
        let owners = owners.get_or_insert_with(|| Owners::of(work));
        match owners.named(text).or_else(|| owners.listed(text)) {
            Some((_, "")) => {}
            Some((places, address)) => {
                copied += places.len() * address.len();
                parts::check_shared(copied)?;
                places.into_iter().for_each(|at| parts::add_address(work, at, address));
            }
            None if is_address => parts::add_address(work, None, text),
            None => {}
        }
    }
    Ok(())
}

impl Owners {
    fn of(work: &Work) -> Self {
        let (mut by_name, mut by_family) = (HashMap::new(), HashMap::new());
        for (at, author) in work.authors.iter().enumerate() {
            for (index, text) in [(&mut by_name, &author.name.to_string()), (&mut by_family, &author.name.family)] {
                index.entry(fold(text).concat()).and_modify(|place| *place = None).or_insert(Some(at));
            }
        }
        Self { by_name, by_family }
    }

    /// `Venn, Orla P. Lake University`, with a full stop, comma or colon after the name. EBSCO may give the name alone.
    fn named<'a>(&self, text: &'a str) -> Option<(Vec<Option<usize>>, &'a str)> {
        let ends = text.match_indices(['.', ',', ':']).map(|(at, _)| at).chain([text.len()]).take(MARKS_TRIED);
        let found = ends.filter(|&end| end <= MAX_NAME_BYTES && text[..end].contains(' ')).filter_map(|end| {
            let place = self.by_name.get(&fold(&Name::parse(&text[..end]).to_string()).concat())?;
            Some((vec![*place], text[end..].trim_start_matches(['.', ',', ':', ' '])))
        });
        found.last()
    }

    /// Embase's `(Venn, Kerr) Lake University`.
    fn listed<'a>(&self, text: &'a str) -> Option<(Vec<Option<usize>>, &'a str)> {
        let (families, address) = text.strip_prefix('(')?.split_once(')')?;
        let places = families.split(',').map(|family| self.by_family.get(&fold(family).concat()).copied());
        Some((places.collect::<Option<_>>()?, address.trim()))
    }
}
