//! Cuts the units of a scope down to the nodes of a map.

use std::cmp::Reverse;

use sqlx::Row;

use super::units::{Material, Units};
use crate::network::map::WorkIds;
use crate::network::{Node, NodeKind, article_node_id};
use crate::query::order::Order;
use crate::query::references::citable::Citable;
use crate::query::selection::{BYTES_FOR_A_UNIT, Selection};
use crate::store::statement::{Effort, Statement};

/// Only ids can order those who tie at the edge.
const FIRST_BY_ID: &str = "\
    SELECT data_version, found.* FROM lotka.warehouse LEFT JOIN ( \
        SELECT number, id, {label} AS label FROM unnest($numbers, $values) candidates (number, value) JOIN {table} = number \
        ORDER BY value DESC, id LIMIT $limit \
    ) found ON true";

pub struct Shown {
    /// In order of id, so that no map depends on the order of loading.
    pub nodes: Vec<Node>,
    /// The unit's number of each.
    pub numbers: Vec<u32>,
    pub census: Census,
}

/// What there was before the cut.
#[derive(Default)]
pub struct Census {
    /// The units that occur often enough, and those that do not.
    pub units: usize,
    pub rare_units: usize,
    pub articles_without_unit: usize,
    /// Those of the units that may be shown, which bound the work that is left.
    pub occurrences: usize,
}

impl Shown {
    pub async fn of(selection: &Selection, material: &Material) -> sqlx::Result<Self> {
        let (units, most) = (&material.units, material.question.max_nodes);
        let bytes = BYTES_FOR_A_UNIT * units.size(selection);
        let (leaders, census) = selection.compute(bytes, |selection| leaders(selection, material)).await?;
        let mut named = match units {
            Units::Authors | Units::Articles => stored_nodes(selection, units, leaders, most).await?,
            _ => leaders.into_iter().filter_map(|(_, number)| Some((units.node(selection, number)?, number))).collect(),
        };
        named.sort_unstable_by(|a, b| a.0.id.cmp(&b.0.id));
        let (nodes, numbers) = named.into_iter().unzip();
        Ok(Self { nodes, numbers, census })
    }
}

/// Each with what it was chosen by. Where only PostgreSQL has their ids, all who tie for the last place are among them.
fn leaders(selection: &Selection, Material { question, units, .. }: &Material) -> (Vec<(i32, u32)>, Census) {
    let (mut counts, mut census) = (vec![0_u32; units.size(selection)], Census::default());
    units.for_each(selection, selection.articles().0.ones().map(|key| key as u32), |_, found| {
        census.articles_without_unit += usize::from(found.is_empty());
        found.iter().for_each(|&number| counts[number as usize] += 1);
    });
    // Every article occurs once, so that would choose among them by id alone.
    let value = |number: u32, count: u32| match units {
        Units::Articles => selection.columns().citations[number as usize],
        _ => count as i32,
    };
    let often_enough = (0..).zip(&counts).filter(|&(_, &count)| count >= question.min_occurrences);
    let mut leaders: Vec<(i32, u32)> = often_enough.map(|(number, &count)| (value(number, count), number)).collect();
    census.units = leaders.len();
    census.rare_units = counts.iter().filter(|&&count| count > 0).count() - leaders.len();
    let most = question.max_nodes;
    if leaders.len() > most && matches!(units, Units::Authors | Units::Articles) {
        let least = leaders.select_nth_unstable_by_key(most - 1, |one| Reverse(one.0)).1.0;
        leaders.retain(|one| one.0 >= least);
    } else if leaders.len() > most {
        let order = Order::new(leaders.iter().map(|&(value, number)| (value.into(), number)).collect());
        let first = order.get(0..most, |number| units.id(selection, number).unwrap_or_default());
        leaders = first.into_iter().map(|place| (place.value as i32, place.number)).collect();
    }
    census.occurrences = leaders.iter().map(|&(_, number)| counts[number as usize] as usize).sum();
    (leaders, census)
}

async fn stored_nodes(
    selection: &Selection,
    units: &Units,
    leaders: Vec<(i32, u32)>,
    most: usize,
) -> sqlx::Result<Vec<(Node, u32)>> {
    let (reader, are_authors) = (&selection.engine.reader, matches!(units, Units::Authors));
    let (values, numbers): (Vec<i32>, Vec<i32>) = leaders.iter().map(|&(value, number)| (value, number as i32)).unzip();
    let (label, table) =
        if are_authors { ("name", "lotka.profiles ON author") } else { ("id", "lotka.articles ON key") };
    let first = Statement::new(FIRST_BY_ID).fill("label", label).fill("table", table).bind("limit", most as i64);
    let rows =
        reader.fetch(first.bind("numbers", numbers).bind("values", values).needing(Effort::Planned)).await?.value;
    let mut named = Vec::new();
    for row in &rows {
        if let Some(number) = row.try_get::<Option<i32>, _>("number")? {
            named.push((
                Node { id: row.try_get("id")?, label: row.try_get("label")?, ..Node::default() },
                number as u32,
            ));
        }
    }
    if are_authors {
        return Ok(named);
    }
    let node = |article: Citable| {
        let (id, label, year) = (article_node_id(&article.id), article.label(), Some(article.year));
        let work = Some(WorkIds { doi: article.doi, article_id: Some(article.id) });
        (Node { id, kind: NodeKind::Article, label, year, work, ..Node::default() }, article.key as u32)
    };
    Ok(Citable::read(reader, named.iter().map(|one| one.1 as i32).collect()).await?.into_iter().map(node).collect())
}
