//! Something on an authorship that another of the same person's may have too.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// The stem of a title's word, or a category.
    Title,
    Keyword,
    Abstract,
    Venue,
    /// An organisation, or a word of an address within it.
    Affiliation,
    Organization,
    Coauthor,
    /// A link between two articles that have the name.
    Citation,
    /// A work that the article cites.
    Reference,
    Email,
}

pub const KINDS: usize = Kind::Email as usize + 1;

pub struct Clue {
    pub kind: Kind,
    pub token: u32,
    /// The natural logarithm of one over the chance that a stranger has it.
    pub rarity: f32,
}
