//! The communities of a keyword map, with Callon's centrality and density.

use crate::domain::map::MapQuestion;
use crate::domain::rounding::rounded;
use crate::domain::statistics::themes::{Quadrant, Theme, ThemeSummary};
use crate::network::Link;
use crate::network::map::Cluster;
use crate::query::computed::Computed;
use crate::query::maps::clustered::Clustered;
use crate::query::selection::Selection;

pub async fn of(selection: &Selection, question: MapQuestion) -> sqlx::Result<Computed<Theme, ThemeSummary>> {
    Clustered::then(selection, question, |selection, map| {
        let (clusters, communities) = (map.clusters(selection), &map.clustering.communities);
        let (mut inside, mut outside) = (vec![0.0; clusters.len()], vec![0.0; clusters.len()]);
        for &Link { ends, weight } in &map.weighed.links {
            let articles = ends.map(|end| map.articles_of(end).count() as f64);
            let (equivalence, [a, b]) =
                (weight * weight / (articles[0] * articles[1]), ends.map(|end| communities[end]));
            if a == b {
                inside[a] += equivalence;
            } else {
                outside[a] += equivalence;
                outside[b] += equivalence;
            }
        }
        let centrality = |cluster: &Cluster| rounded(10.0 * outside[cluster.community]);
        let density = |cluster: &Cluster| rounded(100.0 * inside[cluster.community] / cluster.nodes as f64);
        // Keywords that stand alone would draw both medians to 0.
        let several = || clusters.iter().filter(|cluster| cluster.nodes > 1);
        let (median_centrality, median_density) = (median(several().map(centrality)), median(several().map(density)));
        let theme = |cluster: Cluster| {
            let (centrality, density) = (centrality(&cluster), density(&cluster));
            let reaches = |value: f64, median: Option<f64>| median.is_some_and(|median| value >= median);
            let quadrant = match (reaches(centrality, median_centrality), reaches(density, median_density)) {
                (true, true) => Quadrant::Motor,
                (true, false) => Quadrant::Basic,
                (false, true) => Quadrant::Niche,
                (false, false) => Quadrant::EmergingOrDeclining,
            };
            let Cluster { community, label, terms, nodes: keywords, articles } = cluster;
            Theme { community, label, terms, keywords, articles, centrality, density, quadrant }
        };
        let summary = ThemeSummary { median_centrality, median_density, notes: map.notes(selection) };
        Computed::of(selection.versioned(summary), clusters.into_iter().map(theme).collect())
    })
    .await
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    Some(values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]))
}
