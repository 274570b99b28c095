//! What an analysis says of a graph and of its nodes, and Burt's measures of structural holes.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

/// In a map, or with `analyze=true`: measures of the graph as it is returned.
#[derive(Debug, Serialize, ToSchema)]
pub struct Analysis {
    /// The share of all pairs of nodes that have an edge.
    pub density: f64,
    /// The number of pieces that no edge joins.
    pub components: usize,
    /// The number of communities.
    pub communities: usize,
    /// How much more of the edges' weight is inside the communities than chance would put there. Null with no edge.
    #[schema(required)]
    pub modularity: Option<f64>,
    #[serde(flatten)]
    pub holes: Option<StructuralHoles>,
}

/// Burt's measures of the ego, among the authors shown. Each is null if the ego has no co-author there.
#[derive(Debug, Serialize, ToSchema)]
pub struct StructuralHoles {
    /// The number of co-authors, less the redundancy of those who know each other.
    #[schema(required)]
    effective_size: Option<f64>,
    /// How far the ego's ties all lead back to the same people; low for a broker.
    #[schema(required)]
    constraint: Option<f64>,
    /// `effective_size`, with each tie weighed by its shared articles.
    #[schema(required)]
    weighted_effective_size: Option<f64>,
    /// `constraint`, likewise.
    #[schema(required)]
    weighted_constraint: Option<f64>,
}

/// In a map, or with `analyze=true`: where a node belongs.
#[derive(Debug, Clone, Copy, Default, Serialize, ToSchema)]
pub struct Place {
    /// Its community, by the Leiden method. They are numbered from 0, the largest first.
    pub community: usize,
    /// Its position, in pixels from the centre of a drawing. Only in a map may nodes overlap.
    pub x: f64,
    /// Likewise, downwards.
    pub y: f64,
}

/// Ordered, so that sums come out the same from either store.
type Ties<'a> = BTreeMap<&'a str, BTreeMap<&'a str, f64>>;

impl StructuralHoles {
    pub fn around(ego: &str, ties: &[(String, String, i32)]) -> Self {
        let measure = |weigh: fn(i32) -> f64| {
            let mut around = Ties::new();
            for (a, b, weight) in ties {
                around.entry(a).or_default().insert(b, weigh(*weight));
                around.entry(b).or_default().insert(a, weigh(*weight));
            }
            size_and_constraint(ego, &around).unzip()
        };
        let (effective_size, constraint) = measure(|_| 1.0);
        let (weighted_effective_size, weighted_constraint) = measure(f64::from);
        Self { effective_size, constraint, weighted_effective_size, weighted_constraint }
    }
}

fn size_and_constraint(ego: &str, ties: &Ties) -> Option<(f64, f64)> {
    let own = ties.get(ego)?;
    let strength: BTreeMap<&str, f64> = ties.iter().map(|(&one, ties)| (one, ties.values().sum())).collect();
    let share = |other: &str| own.get(other).map_or(0.0, |weight| weight / strength[ego]);
    let (mut size, mut constraint) = (0.0, 0.0);
    for &coauthor in own.keys() {
        let theirs = &ties[coauthor];
        let strongest = theirs.values().copied().fold(0.0, f64::max);
        size += 1.0 - theirs.iter().map(|(third, weight)| share(third) * weight / strongest).sum::<f64>();
        let indirect: f64 = theirs.iter().map(|(third, weight)| share(third) * weight / strength[third]).sum();
        constraint += (share(coauthor) + indirect).powi(2);
    }
    Some((size, constraint))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(ties: &[(&str, &str, i32)]) -> [Option<f64>; 4] {
        let ties: Vec<_> = ties.iter().map(|&(a, b, weight)| (a.to_owned(), b.to_owned(), weight)).collect();
        let found = StructuralHoles::around("E", &ties);
        [found.effective_size, found.constraint, found.weighted_effective_size, found.weighted_constraint]
            .map(|value| value.map(|value| (value * 1e6).round() / 1e6))
    }

    #[test]
    fn burts_measures_depend_on_the_links_beyond_the_ego() {
        let mut ties = vec![("E", "A", 3), ("E", "B", 1), ("E", "C", 1), ("E", "D", 2), ("A", "B", 2), ("B", "C", 1)];
        assert_eq!(rounded(&ties), [3.0, 0.534722, 3.261905, 0.512296].map(Some));
        ties.push(("B", "Y", 4));
        assert_eq!(rounded(&ties), [3.0, 0.507813, 3.511905, 0.471798].map(Some));
        assert_eq!(rounded(&[("E", "A", 2)]), [Some(1.0); 4]);
        assert_eq!(rounded(&[("A", "B", 2)]), [None; 4]);
    }
}
