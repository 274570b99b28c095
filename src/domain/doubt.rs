//! Authors who may be several people, pairs who may be one, and the reasons in words.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::identity::SplitPreview;

/// Initials of one family name are counted up to this, by when the name is as common as counting can show.
pub const MOST_INITIALS: i32 = 20;
/// A family name that has no more than this is rare.
pub const FEW_INITIALS: i32 = 3;
const NAMES_SHOWN: usize = 3;

/// `lump`: one author who is probably several people. `split`: two authors who are probably one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DoubtKind {
    Lump,
    Split,
}

/// Something to check before a ranking is quoted.
#[derive(Debug, Serialize, ToSchema)]
pub struct Doubt {
    /// What is in doubt.
    pub kind: DoubtKind,
    /// One for a lump. Two for a split, of whom the first has at least as many articles.
    pub authors: Vec<DoubtedAuthor>,
    /// A lump's `lumping_risk`. Null for a split.
    #[schema(required, minimum = 0, maximum = 1)]
    pub chance: Option<f64>,
    /// The facts behind it, as sentences.
    pub reasons: Vec<String>,
    /// What to run in a POSIX shell: it explains a lump, or merges a split.
    #[schema(example = "lotka authors explain VennO")]
    pub command: String,
}

/// An author in a doubt.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct DoubtedAuthor {
    /// Their id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// The number of their articles.
    pub publications: i32,
    /// The sum of those articles' citations.
    pub citations: i64,
    /// Among all authors, by the figure asked for; null if they have no value of it.
    #[schema(required)]
    pub rank: Option<i64>,
}

/// These fields, in this order, are a stored format: changing them takes a migration that sets `rebuild_due`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct LumpFacts {
    pub articles: usize,
    /// The sets of articles that co-authors link, and the size of the largest.
    pub groups: usize,
    pub largest_group: usize,
    pub journals: usize,
    pub years: Option<(i32, i32)>,
    /// Those with which the collection has the family name.
    pub initials: i32,
    pub is_widespread: bool,
    pub is_classic_id: bool,
    pub has_given_name: bool,
    pub orcids: usize,
    /// Those on its bylines, if they disagree.
    pub given_names: Vec<String>,
}

/// What two authors have in common, and what keeps them apart.
#[derive(Debug, Deserialize)]
pub struct SplitFacts {
    pub coauthors: Vec<String>,
    pub organizations: Vec<String>,
    pub journals: Vec<String>,
    pub orcids: [Option<String>; 2],
    /// One of each author, from the same source.
    pub source_ids: Option<[String; 2]>,
    pub are_classic_ids: bool,
}

impl Doubt {
    pub fn lump(author: DoubtedAuthor, risk: f64, facts: &LumpFacts, split: Option<SplitPreview>) -> Self {
        let &LumpFacts { articles, groups, largest_group, journals, initials, orcids, .. } = facts;
        let years = facts.years.filter(|(first, last)| first < last);
        let years = years.map(|(first, last)| format!(", from {first} to {last}")).unwrap_or_default();
        let at_least = if initials == MOST_INITIALS { "at least " } else { "" };
        let reasons = [
            (orcids > 1).then(|| format!("The articles give {orcids} different ORCIDs.")),
            (!facts.given_names.is_empty())
                .then(|| format!("The bylines have different given names: {}.", some_of(&facts.given_names))),
            (groups > 1).then(|| match largest_group {
                1 if articles == 2 => "The two articles have no co-author in common.".to_owned(),
                1 => format!("No two of the {articles} articles have a co-author in common."),
                _ => format!(
                    "The {articles} articles fall into {groups} groups with no co-author in common. The largest has {largest_group}."
                ),
            }),
            (journals > 1).then(|| format!("They are in {journals} journals{years}.")),
            match initials > FEW_INITIALS {
                true => Some(format!("The family name is common: the collection has it with {at_least}{initials} initials.")),
                false => facts.is_widespread.then(|| "The family name is one of the world's commonest.".to_owned()),
            },
            Some(String::from(match (facts.is_classic_id, facts.has_given_name) {
                (true, _) => "The id from the classic tables stands for everyone with this family name and initial.",
                (false, false) => "No byline gives more of the first name than its initial.",
                (false, true) => "No ORCID or source's id holds nine tenths of the articles together.",
            })),
            split.map(|split| split.to_string()),
        ];
        let (command, reasons) = (command("explain", [&author.id]), reasons.into_iter().flatten().collect());
        Self { kind: DoubtKind::Lump, authors: vec![author], chance: Some(risk), reasons, command }
    }

    pub fn split([one, other]: [DoubtedAuthor; 2], facts: &SplitFacts, is_rare: bool) -> Self {
        let coauthors = facts.coauthors.len();
        let plural = if coauthors == 1 { "" } else { "s" };
        let reasons = [
            Some(match one.name == other.name {
                true => format!("Both are called {}.", one.name),
                false => format!("The names {} and {} could be one person's.", one.name, other.name),
            }),
            is_rare.then(|| "The family name is rare in the collection.".to_owned()),
            (coauthors > 0)
                .then(|| format!("They share {coauthors} co-author{plural}: {}.", some_of(&facts.coauthors))),
            (!facts.organizations.is_empty()).then(|| format!("Both have been at {}.", some_of(&facts.organizations))),
            (!facts.journals.is_empty()).then(|| format!("Both publish most in {}.", some_of(&facts.journals))),
            Some(match (&facts.orcids, &facts.source_ids) {
                ([Some(one), Some(other)], _) if one != other => {
                    format!("Two ORCIDs keep them apart: {one} and {other}.")
                }
                _ if facts.are_classic_ids => "Two ids from the classic tables keep them apart.".to_owned(),
                (_, Some([one, other])) => format!("A source gives them two ids: {one} and {other}."),
                _ => "That was not enough for Lotka to join them.".to_owned(),
            }),
        ];
        let (command, reasons) = (command("merge", [&one.id, &other.id]), reasons.into_iter().flatten().collect());
        Self { kind: DoubtKind::Split, authors: vec![one, other], chance: None, reasons, command }
    }
}

impl fmt::Display for SplitPreview {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { authors, largest }, plural) = (self, if self.largest == 1 { "" } else { "s" });
        write!(
            out,
            "A load with --split-namesakes would make {authors} authors of it, the largest with {largest} article{plural}."
        )
    }
}

fn some_of(names: &[String]) -> String {
    match names.len().saturating_sub(NAMES_SHOWN) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..NAMES_SHOWN].join(", ")),
    }
}

/// A classic id may be any text.
fn command<const N: usize>(action: &str, ids: [&String; N]) -> String {
    let end_of_flags = if ids.iter().any(|id| id.starts_with('-')) { " --" } else { "" };
    format!("lotka authors {action}{end_of_flags} {}", ids.map(|id| quoted(id)).join(" "))
}

fn quoted(text: &str) -> String {
    if text.chars().all(|sign| sign.is_alphanumeric() || "-_.".contains(sign)) {
        return text.to_owned();
    }
    let escaped = |sign: char| match sign {
        '\'' => r"'\''".to_owned(),
        // A terminal acts on these when they are pasted, even between quotes.
        _ if sign.is_control() => sign.to_string().bytes().map(|byte| format!(r"'$'\x{byte:02x}''")).collect(),
        _ => sign.to_string(),
    };
    format!("'{}'", text.chars().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_each_id_of_a_command_as_it_is() {
        for id in ["VennO-2", "O'Venn O", "$(echo x);`echo y`", "a\\\"b*", "-rf", "Ørn!", "a\nb\u{15}\u{85}c", "~"] {
            let command = command("merge", [&"VennO".to_owned(), &id.to_owned()]);
            assert!(!command.contains(char::is_control), "{command}");
            let script = format!("lotka() {{ printf '%s|' \"$@\"; }}; {command}");
            let heard = std::process::Command::new("bash").args(["-c", &script]).output().unwrap().stdout;
            let end_of_flags = if id == "-rf" { "--|" } else { "" };
            assert_eq!(String::from_utf8(heard).unwrap(), format!("authors|merge|{end_of_flags}VennO|{id}|"));
        }
    }
}
