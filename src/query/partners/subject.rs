//! Whom partners are sought for, and who is too close to be one.

use fixedbitset::FixedBitSet;
use sqlx::Row;

use crate::columns::{Block, Slots};
use crate::domain::article_set::ArticleSet;
use crate::domain::field::Field;
use crate::domain::unit::UnitKind;
use crate::query::selection::Selection;
use crate::store::statement::Statement;

const ORGANIZATIONS: UnitKind = UnitKind::Of(Field::Organization);
const MEMBERS: &str = "SELECT data_version, ARRAY(SELECT author FROM lotka.team_authors WHERE team = $team) AS authors FROM lotka.warehouse";

pub enum Subject {
    /// By key.
    Author(u32),
    /// A team or an organisation, by id.
    Unit(Field, String),
}

/// A subject among the authors or the organisations of the whole collection.
pub struct Circle {
    pub articles: ArticleSet,
    /// Those who are no candidates.
    pub excluded: FixedBitSet,
    /// Where paths begin: itself, its people or their organisations.
    pub starts: Vec<u32>,
}

impl Subject {
    /// `bytes` says how heavy the whole question is.
    pub(super) async fn circle(&self, selection: &Selection, bytes: usize, listed: UnitKind) -> sqlx::Result<Circle> {
        let mut people: Vec<u32> = match self {
            &Self::Author(key) => vec![key],
            Self::Unit(Field::Team, id) => {
                let rows = selection.engine.reader.fetch(Statement::new(MEMBERS).bind("team", id)).await?.value;
                rows[0].try_get::<Vec<i32>, _>("authors")?.into_iter().map(|key| key as u32).collect()
            }
            Self::Unit(..) => Vec::new(),
        };
        // PostgreSQL may have answered from a later version, and then the request is run again.
        people.retain(|&key| (key as usize) < selection.columns().size(UnitKind::Author));
        selection.compute(bytes, |selection| self.among(selection, listed, people)).await
    }

    fn among(&self, selection: &Selection, listed: UnitKind, people: Vec<u32>) -> Circle {
        let (collection, columns) = (&selection.collection, selection.columns());
        let (kind, own) = match self {
            Self::Author(_) => (UnitKind::Author, people.first().copied()),
            Self::Unit(field, id) => (UnitKind::Of(*field), collection.number(*field, id)),
        };
        let articles = columns.having(kind, own);
        let starts: Vec<u32> = match (kind, listed) {
            (ORGANIZATIONS, ORGANIZATIONS) => own.into_iter().collect(),
            (ORGANIZATIONS, _) => {
                columns.members(Field::Organization, own, &articles).ones().map(|key| key as u32).collect()
            }
            (_, ORGANIZATIONS) => organizations_of(selection, &people, &articles),
            _ => people,
        };
        let mut excluded: FixedBitSet = starts.iter().map(|&unit| unit as usize).collect();
        excluded.extend(columns.count(listed, &articles).iter().enumerate().filter(|one| *one.1 > 0).map(|one| one.0));
        if let (Self::Unit(Field::Organization, id), ORGANIZATIONS) = (self, listed) {
            let (hierarchy, field) = (collection.hierarchy(), Field::Organization);
            let above = hierarchy.ancestors(id);
            let is_relative = |other: &str| above.contains(&other) || hierarchy.ancestors(other).contains(&&**id);
            excluded.extend(
                collection.present(field).filter(|&one| is_relative(collection.id(field, one))).map(|one| one as usize),
            );
        }
        Circle { articles, excluded, starts }
    }
}

/// Those that these authors gave as their own address on these articles.
fn organizations_of(selection: &Selection, people: &[u32], articles: &ArticleSet) -> Vec<u32> {
    let people: FixedBitSet = people.iter().map(|&key| key as usize).collect();
    let gather = |found: &mut FixedBitSet, _, block: &Block, slots: Slots| {
        let column = block.column(ORGANIZATIONS);
        let is_own = |at| column.members(at).iter().any(|&author| people.contains(author as usize));
        let own = column.pairs().enumerate().filter(|&(at, (slot, _))| slots.has(slot) && is_own(at));
        found.extend(own.map(|(_, (_, number))| number as usize));
    };
    let parts = selection.columns().fold_blocks(articles, FixedBitSet::new, gather);
    parts.iter().flat_map(FixedBitSet::ones).map(|number| number as u32).collect()
}
