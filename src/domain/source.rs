//! A load as it is remembered, and how several of them overlap.

use std::fmt;

use indicatif::HumanCount;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::scope::Scope;

/// One load: a search of a database, a folder of exports, a set of tables.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct LoadedSource {
    /// What the filter `source` takes. It is never given to another.
    #[schema(example = "1")]
    pub id: String,
    /// As `--name` gave it, or else after its files.
    #[schema(example = "scopus.csv")]
    pub name: String,
    /// When it was first loaded, in UTC. Null if that was before Lotka remembered loads.
    #[schema(required, example = "2026-03-02T09:30:00Z")]
    pub loaded_at: Option<String>,
    /// The works in its files.
    pub identified: u64,
    /// Those of them that could not be read, or that the load's filters left out.
    pub left_out: u64,
    /// Those of them that repeat another of its own.
    pub duplicates: u64,
    /// The articles that it has a record of.
    pub articles: u64,
    /// Those of them that no other source has, and that would go with it.
    pub only_here: u64,
    /// The rows of its files of citation links.
    pub links: u64,
    /// Those of its files, each once.
    pub formats: Vec<String>,
    /// In the order in which they were read.
    pub files: Vec<LoadedFile>,
}

/// A file, a sheet or a database's table that a load has read.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct LoadedFile {
    /// From the folder or archive that was loaded.
    #[schema(example = "scopus.csv")]
    pub name: String,
    /// What it was recognised as.
    pub format: String,
    /// Of the file, unpacked if it was in a zip archive. Null for a database's table.
    #[schema(required)]
    pub sha256: Option<String>,
    /// The file's size, likewise.
    #[schema(required)]
    pub bytes: Option<u64>,
    /// Its rows, of any kind.
    pub read: u64,
    /// The works among them.
    pub identified: u64,
    /// Those that could not be read, or that the load's filters left out.
    pub left_out: u64,
}

/// From the records that were found to the articles that are kept: the counts of a PRISMA flow diagram.
#[derive(Debug, Serialize, ToSchema)]
pub struct Overlap {
    /// The works in all sources. A file that is in several of them counts for the first.
    pub identified: u64,
    /// Those that could not be read, or that a load's filters left out.
    pub left_out: u64,
    /// Those that are the same work as another.
    pub duplicates: u64,
    /// What is left: the whole collection.
    pub articles: u64,
    /// Those of them that the scope leaves out.
    pub excluded: u64,
    /// Those in the scope.
    pub included: u64,
    /// Each source that has works, the oldest first.
    pub sources: Vec<SourceCounts>,
    /// Each set of sources that some included article is in, the largest first. They add up to `included`.
    pub combinations: Vec<Combination>,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub scope: Option<Scope>,
}

/// One source's part in the counts.
#[derive(Debug, Serialize, ToSchema)]
pub struct SourceCounts {
    /// What the filter `source` takes.
    pub id: String,
    /// As `--name` gave it, or else after its files.
    pub name: String,
    /// The works in its files, but for any file that an older source has too.
    pub identified: u64,
    /// Those of them that could not be read, or that the load's filters left out.
    pub left_out: u64,
    /// The included articles that it has a record of.
    pub included: u64,
}

/// The articles that are in some sources, and in no other.
#[derive(Debug, Serialize, ToSchema)]
pub struct Combination {
    /// Their ids, the oldest first.
    pub sources: Vec<String>,
    /// The number of those articles.
    pub articles: u64,
}

/// The id of the source with this id, or else of each with this name, in any case. `all` are ids with their names.
pub fn named<'a>(text: &str, all: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Vec<&'a str> {
    let (text, by_id) = (text.trim().to_lowercase(), all.clone().find(|source| source.0 == text.trim()));
    let by_name = all.filter(|source| by_id.is_none() && source.1.to_lowercase() == text);
    by_id.into_iter().chain(by_name).map(|source| source.0).collect()
}

/// For a command.
pub fn only_one<'a>(text: &str, all: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Result<&'a str, String> {
    match named(text, all)[..] {
        [] => Err(format!("there is no source {text:?}; `lotka sources list` shows them all")),
        [id] => Ok(id),
        ref ids => Err(format!("several sources are called {text:?}, so use one of their ids: {}", ids.join(", "))),
    }
}

impl fmt::Display for LoadedSource {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let when = self.loaded_at.as_deref().unwrap_or("before loads were remembered");
        let [articles, only_here, links] = [self.articles, self.only_here, self.links].map(HumanCount);
        write!(
            out,
            "{}  {}\n  loaded {when}; articles: {articles}, in no other source: {only_here}",
            self.id, self.name
        )?;
        if self.links > 0 { write!(out, "; citation links: {links}") } else { Ok(()) }
    }
}

impl fmt::Display for LoadedFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "  {} ({})\n    rows: {}", self.name, self.format, HumanCount(self.read))?;
        self.sha256.iter().try_for_each(|hash| write!(out, "; SHA-256: {hash}"))
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |count, what: &str| writeln!(out, "{:>11}  {what}", HumanCount(count).to_string());
        line(self.identified, "records identified")?;
        self.sources.iter().try_for_each(|one| line(one.identified, &format!("  in {}: {}", one.id, one.name)))?;
        line(self.left_out, "unreadable, or left out by a load's filters")?;
        line(self.duplicates, "duplicates removed")?;
        line(self.articles, "articles")?;
        self.combinations
            .iter()
            .try_for_each(|one| line(one.articles, &format!("  in {} only", one.sources.join(" and "))))
    }
}
