//! What the nodes of a map are, and which of them occur in an article.

use std::sync::Arc;

use crate::domain::field::Field;
use crate::domain::map::{MapKind, MapQuestion, MapUnit};
use crate::domain::reference::{author_key, source_key};
use crate::domain::thesaurus::Vocabulary;
use crate::domain::unit::UnitKind;
use crate::network::map::WorkIds;
use crate::network::{Node, NodeKind};
use crate::query::references::Cited;
use crate::query::references::lists::ReferenceLists;
use crate::query::references::works::{Grouped, Part};
use crate::query::selection::{BYTES_FOR_A_UNIT, Selection};
use crate::query::terms::{self, Terms};

/// An article with more makes no links, or it alone would fill a map with them.
pub const MAX_NODES_ON_AN_ARTICLE: usize = 1000;

/// Each unit has a number.
pub enum Units {
    Articles,
    Authors,
    Of(Field),
    Terms(Terms),
    References(Cited),
    /// The first authors or the sources of references.
    CitedParts(Cited, Grouped),
}

/// All that a map is made from, beside the columns.
pub struct Material {
    pub question: MapQuestion,
    pub units: Units,
    /// Empty in a map that needs no references.
    pub lists: Arc<ReferenceLists>,
}

impl Material {
    pub async fn of(selection: &Selection, question: MapQuestion) -> sqlx::Result<Self> {
        let (references, collection) = (&selection.engine.references, &selection.collection);
        let units = match (question.kind, question.unit) {
            (_, MapUnit::References) => Units::References(references.cited(collection).await?),
            (MapKind::Cocitation, unit) => {
                let cited = references.cited(collection).await?;
                let group = |selection: &Selection| grouped(selection, &cited, unit);
                let grouped = selection.compute(BYTES_FOR_A_UNIT * cited.lists.size(), group).await?;
                Units::CitedParts(cited, grouped)
            }
            (_, MapUnit::Articles) => Units::Articles,
            (_, MapUnit::Authors) => Units::Authors,
            (_, MapUnit::Terms) => Units::Terms(terms::of(selection).await?),
            (_, MapUnit::Organizations) => Units::Of(Field::Organization),
            (_, MapUnit::Countries) => Units::Of(Field::Country),
            (_, MapUnit::Keywords) => Units::Of(Field::AuthorKeyword),
            (_, MapUnit::IndexTerms) => Units::Of(Field::IndexTerm),
            (_, MapUnit::Categories) => Units::Of(Field::Category),
            (_, MapUnit::Journals) => Units::Of(Field::Journal),
        };
        let lists = match question.kind {
            MapKind::Coauthorship | MapKind::Cooccurrence => Arc::default(),
            _ => references.lists(collection).await?,
        };
        Ok(Self { question, units, lists })
    }
}

/// Terms are found afresh for each question, and held until its end. So with them, all its memory is reserved at once.
pub async fn reserving_terms(selection: &Selection, question: MapQuestion, more: usize) -> sqlx::Result<Selection> {
    match question.unit {
        MapUnit::Terms => selection.reserving(terms::bytes_for(selection) + more).await,
        _ => Ok(selection.clone()),
    }
}

fn grouped(selection: &Selection, cited: &Cited, unit: MapUnit) -> Grouped {
    let (part, key, vocabulary): (_, fn(&str) -> String, _) = match unit {
        MapUnit::Authors => (Part::Author, author_key, Vocabulary::CitedAuthors),
        _ => (Part::Source, source_key, Vocabulary::CitedJournals),
    };
    cited.works.grouped(part, key, selection.collection.thesaurus(vocabulary))
}

impl Units {
    /// Above every number.
    pub fn size(&self, selection: &Selection) -> usize {
        match self {
            Self::Articles => selection.columns().citations.len(),
            Self::Authors => selection.columns().size(UnitKind::Author),
            Self::Of(field) => selection.columns().size(UnitKind::Of(field.folded_or_own())),
            Self::Terms(terms) => terms.len(),
            Self::References(cited) => cited.lists.size(),
            Self::CitedParts(_, grouped) => grouped.names.len(),
        }
    }

    /// Gives each of the articles, in order, with its units: sorted, and each once.
    pub fn for_each(
        &self,
        selection: &Selection,
        articles: impl Iterator<Item = u32>,
        mut visit: impl FnMut(u32, &[u32]),
    ) {
        let (columns, mut found) = (selection.columns(), Vec::new());
        for article in articles {
            let stored = |kind| columns.block(article).column(kind).of(article as u8).iter().copied();
            match self {
                Self::Articles => found.push(article),
                Self::Authors => found.extend(stored(UnitKind::Author)),
                &Self::Of(field) => {
                    found.extend(stored(UnitKind::Of(field)).map(|one| columns.dictionary(field).folded(one)))
                }
                Self::Terms(terms) => found.extend(terms.of(article)),
                Self::References(cited) => found.extend(cited.lists.of(article)),
                Self::CitedParts(cited, grouped) => {
                    found.extend(cited.lists.of(article).iter().filter_map(|&work| grouped.of(&cited.works, work)))
                }
            }
            found.sort_unstable();
            found.dedup();
            visit(article, &found);
            found.clear();
        }
    }

    /// Whether an article with so many of them makes links.
    pub fn makes_links(&self, selection: &Selection, article: u32, units: usize) -> bool {
        match self {
            Self::Authors => selection.columns().linking_byline(article).is_some(),
            _ => units <= MAX_NODES_ON_AN_ARTICLE,
        }
    }

    /// `None` for authors and articles, whose ids only PostgreSQL has.
    pub fn id<'a>(&'a self, selection: &'a Selection, number: u32) -> Option<&'a str> {
        match self {
            Self::Articles | Self::Authors => None,
            Self::Of(field) => Some(selection.collection.id(field.folded_or_own(), number)),
            Self::Terms(terms) => Some(terms.text(number)),
            Self::References(cited) => Some(cited.works.get(number).id),
            Self::CitedParts(_, grouped) => Some(&grouped.names[number as usize].0),
        }
    }

    /// Likewise.
    pub fn node(&self, selection: &Selection, number: u32) -> Option<Node> {
        let id = self.id(selection, number)?;
        let node = |kind, label: &str| Node { id: id.to_owned(), kind, label: label.to_owned(), ..Node::default() };
        Some(match self {
            Self::Articles | Self::Authors => return None,
            Self::Terms(_) | Self::Of(Field::TitleWord) => node(NodeKind::Term, id),
            &Self::Of(field) => {
                let kind =
                    if field == Field::IndexTerm { NodeKind::IndexTerm } else { NodeKind::Unit(field.folded_or_own()) };
                node(kind, selection.collection.name(field.folded_or_own(), id))
            }
            Self::References(cited) => {
                let work = cited.works.get(number);
                let ids = WorkIds { doi: work.doi.map(str::to_owned), article_id: work.article_id.map(str::to_owned) };
                Node { year: Some(work.year), work: Some(ids), ..node(NodeKind::Reference, work.label) }
            }
            Self::CitedParts(_, grouped) => {
                let kind = if grouped.part == Part::Author { NodeKind::CitedAuthor } else { NodeKind::CitedJournal };
                node(kind, &grouped.names[number as usize].1)
            }
        })
    }
}
