//! A table of teams for the demo: Orla Venn's group, and the two others that write most in her field.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::authors::{Author, Authors, LONGEST_LINKING_BYLINE};
use super::fields::EXAMPLE_FIELD;
use super::journals::Journals;
use super::output::{Article, Output};
use super::years::Years;

/// Each with its number of members.
const TEAMS: [(&str, usize); 3] = [("Tides Lab", 15), ("Dunes Group", 9), ("Reefs Group", 6)];
const VENN: u64 = 1;

/// By the serial of each one's leader.
#[derive(Default)]
pub(super) struct Groups(BTreeMap<u64, Group>);

#[derive(Default)]
struct Group {
    authorships_in_field: usize,
    /// The most prolific sort first.
    people: BTreeMap<(Reverse<usize>, String), Years>,
}

impl Groups {
    pub fn write_teams(&self, path: &Path) -> Result<()> {
        let mut groups: Vec<_> = self.0.iter().collect();
        groups.sort_by_key(|&(&leader, group)| (leader != VENN, Reverse(group.authorships_in_field)));
        let mut table = csv::Writer::from_path(path)?;
        table.write_record(["team", "author", "from_year", "to_year"])?;
        for ((team, size), (_, group)) in TEAMS.into_iter().zip(groups) {
            for (place, ((_, author), career)) in group.people.iter().take(size).enumerate() {
                // Some joined with articles already to their name, which are not the team's.
                let from = if place % 3 == 2 { career.first.midpoint(career.last) } else { career.first };
                let to = if career.last < Years::ALL.last { career.last.to_string() } else { String::new() };
                table.write_record([team, author, &from.to_string(), &to])?;
            }
        }
        Ok(table.flush()?)
    }
}

impl Output for Groups {
    fn add_article(&mut self, _: u64, article: &Article, authors: &Authors, _: &Journals) -> Result<()> {
        if article.field == EXAMPLE_FIELD && article.byline.len() <= LONGEST_LINKING_BYLINE {
            for &key in &article.byline {
                self.0.entry(authors[key].leader.serial).or_default().authorships_in_field += 1;
            }
        }
        Ok(())
    }

    fn add_author(&mut self, author: &mut Author) -> Result<()> {
        if let Some(group) = self.0.get_mut(&author.leader.serial).filter(|_| author.publications() > 0) {
            group.people.insert((Reverse(author.publications()), author.name.id.clone()), author.career);
        }
        Ok(())
    }
}
