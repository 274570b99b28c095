//! Teams: named lists of authors.

/// A row of a table of teams.
#[derive(Debug, Clone, PartialEq)]
pub struct Membership {
    /// The team's name.
    pub team: String,
    /// Any id of an author, as it was written.
    pub author: String,
    pub from_year: Option<i32>,
    pub to_year: Option<i32>,
}
