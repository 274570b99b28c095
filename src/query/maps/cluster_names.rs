//! Names each community of a map by the terms that tell it from the others.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::rows::Incidence;
use super::units::Units;
use crate::domain::field::Field;
use crate::domain::rounding::rounded;
use crate::network::Node;
use crate::network::map::Cluster;
use crate::query::order::Order;
use crate::query::selection::Selection;

const TERMS: usize = 10;
const TERMS_IN_A_LABEL: usize = 3;

pub struct Nodes<'a> {
    pub nodes: &'a [Node],
    pub occurrences: &'a [usize],
    pub communities: &'a [usize],
    /// Then they name their communities themselves.
    pub are_terms: bool,
}

/// Each community that an article has nodes in, with their share of its nodes.
fn shares(nodes: &[u32], communities: &[usize]) -> Vec<(usize, f64)> {
    let mut found: Vec<usize> = nodes.iter().map(|&node| communities[node as usize]).collect();
    found.sort_unstable();
    found.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as f64 / nodes.len() as f64)).collect()
}

pub fn name(selection: &Selection, incidence: &Incidence, map: Nodes) -> Vec<Cluster> {
    let count = map.communities.iter().max().map_or(0, |last| last + 1);
    let (mut members, mut articles) = (vec![Vec::new(); count], vec![0; count]);
    map.communities.iter().enumerate().for_each(|(node, &community)| members[community].push(node));
    members.iter_mut().for_each(|nodes| nodes.sort_by_key(|&node| Reverse(map.occurrences[node])));
    incidence.nodes.iter().flat_map(|nodes| shares(nodes, map.communities)).for_each(|(one, _)| articles[one] += 1);

    let labels = |nodes: &Vec<usize>| nodes.iter().take(TERMS).map(|&node| map.nodes[node].label.clone()).collect();
    let terms: Vec<Vec<String>> = match map.are_terms {
        true => members.iter().map(labels).collect(),
        false => most_telling(selection, incidence, map.communities, count),
    };
    let cluster = |(community, (terms, nodes)): (usize, (Vec<String>, Vec<usize>))| {
        let first = terms[..terms.len().min(TERMS_IN_A_LABEL)].join(", ");
        let label = if first.is_empty() { map.nodes[nodes[0]].label.clone() } else { first };
        Cluster { community, label, terms, nodes: nodes.len(), articles: articles[community] }
    };
    terms.into_iter().zip(members).enumerate().map(cluster).collect()
}

/// A term's score is its articles in the community, squared, over all its articles plus one. The one holds back the terms
/// of a single article. An article is divided among communities as its nodes are.
fn most_telling(selection: &Selection, incidence: &Incidence, communities: &[usize], count: usize) -> Vec<Vec<String>> {
    let keys = || incidence.articles.iter().map(|article| article.key);
    let most_have = |&field: &Field| {
        let mut having = 0;
        Units::Of(field).for_each(selection, keys(), |_, terms| having += usize::from(!terms.is_empty()));
        2 * having >= incidence.articles.len()
    };
    let field = [Field::AuthorKeyword, Field::Keyword].into_iter().find(most_have).unwrap_or(Field::TitleWord);

    let (units, mut nodes) = (Units::Of(field), incidence.nodes.iter());
    let (mut inside, mut anywhere) = (vec![HashMap::<u32, f64>::default(); count], HashMap::<u32, f64>::default());
    units.for_each(selection, keys(), |_, terms| {
        terms.iter().for_each(|&term| *anywhere.entry(term).or_default() += 1.0);
        for (community, share) in shares(nodes.next().unwrap_or_default(), communities) {
            terms.iter().for_each(|&term| *inside[community].entry(term).or_default() += share);
        }
    });
    let best = |weights: HashMap<u32, f64>| {
        let score = |(term, weight): (u32, f64)| (rounded(weight * weight / (anywhere[&term] + 1.0)), term);
        let order = Order::new(weights.iter().map(|(&term, &weight)| score((term, weight))).collect());
        let first = order.get(0..weights.len().min(TERMS), |term| units.id(selection, term).unwrap_or_default());
        first.into_iter().filter_map(|place| Some(units.node(selection, place.number)?.label)).collect()
    };
    inside.into_iter().map(best).collect()
}
