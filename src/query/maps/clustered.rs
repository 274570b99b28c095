//! A map's nodes, links and communities, before any layout.

use indicatif::HumanCount;

use super::cluster_names;
use super::rows::Incidence;
use super::shown::Shown;
use super::units::{MAX_NODES_ON_AN_ARTICLE, Material, Units, reserving_terms};
use crate::columns::Lists;
use crate::domain::map::{MapKind, MapQuestion};
use crate::network::MAX_EDGES;
use crate::network::clustering::{Clustering, cluster};
use crate::network::map::Cluster;
use crate::network::weighing::Weighed;
use crate::query::selection::Selection;

/// With the copies of both its ids, and its part in the clustering and the layout.
const BYTES_FOR_A_LINK: usize = 192;
const BYTES_FOR_AN_OCCURRENCE: usize = 40;
const UNREAD: &str =
    "References with no identifier are missing, since Lotka was upgraded. Load your exports again to add them.";

pub struct Clustered {
    pub(super) material: Material,
    pub(super) shown: Shown,
    pub(super) incidence: Incidence,
    /// For each node, its articles' places in `incidence`.
    carriers: Lists,
    pub weighed: Weighed,
    pub clustering: Clustering,
}

impl Clustered {
    /// `work` runs in the same turn, while the map's memory is reserved.
    pub async fn then<T>(
        selection: &Selection,
        question: MapQuestion,
        work: impl FnOnce(&Selection, Self) -> T,
    ) -> sqlx::Result<T> {
        let for_links = |nodes: usize| BYTES_FOR_A_LINK * nodes.pow(2).min(MAX_EDGES as usize);
        let selection = &reserving_terms(selection, question, for_links(question.max_nodes)).await?;
        let material = Material::of(selection, question).await?;
        let shown = Shown::of(selection, &material).await?;
        let bytes = for_links(shown.nodes.len())
            + BYTES_FOR_AN_OCCURRENCE * shown.census.occurrences
            + size_of::<u32>() * material.units.size(selection)
            + 3 * material.lists.bytes();
        selection.compute(bytes, |selection| work(selection, Self::new(selection, material, shown))).await
    }

    fn new(selection: &Selection, material: Material, shown: Shown) -> Self {
        let (size, question) = (shown.nodes.len(), material.question);
        let incidence = Incidence::of(selection, &material, &shown.numbers);
        let weighed = incidence.rows(selection, &material).links(size, question.min_weight, MAX_EDGES as usize);
        Self {
            carriers: incidence.nodes.transposed(size),
            clustering: cluster(size, &weighed.links, question.resolution),
            material,
            shown,
            incidence,
            weighed,
        }
    }

    /// Their keys, in order.
    pub fn articles_of(&self, node: usize) -> impl Iterator<Item = u32> {
        self.carriers.of(node as u32).iter().map(|&place| self.incidence.articles[place as usize].key)
    }

    pub fn clusters(&self, selection: &Selection) -> Vec<Cluster> {
        let occurrences: Vec<usize> = self.carriers.iter().map(<[u32]>::len).collect();
        let nodes = cluster_names::Nodes {
            nodes: &self.shown.nodes,
            occurrences: &occurrences,
            communities: &self.clustering.communities,
            are_terms: self.material.question.kind == MapKind::Cooccurrence,
        };
        cluster_names::name(selection, &self.incidence, nodes)
    }

    /// A sentence for each thing that is left out.
    pub fn notes(&self, selection: &Selection) -> Vec<String> {
        let (question, census, links) = (&self.material.question, &self.shown.census, &self.weighed);
        let (nodes, shown, number) =
            (question.nodes(), self.shown.nodes.len(), |count: usize| HumanCount(count as u64));
        let (chosen, too_many) = match self.material.units {
            Units::Articles => ("are cited most", MAX_NODES_ON_AN_ARTICLE),
            Units::Authors => ("occur most", selection.columns().max_linking_byline as usize),
            _ => ("occur most", MAX_NODES_ON_AN_ARTICLE),
        };
        let cut = |shown: usize, total: usize, what: &str, chosen: &str| {
            (total > shown)
                .then(|| format!("Shown are the {} of {} {what} that {chosen}.", number(shown), number(total)))
        };
        let below = |count: usize, what: &str, least: String| {
            (count > 0).then(|| format!("Of the {what}, {} fell short of {least}.", number(count)))
        };
        let having = |count: usize, what: String, makes_no_links: bool| {
            let (have, make) = if count == 1 { ("article has", "makes") } else { ("articles have", "make") };
            let outcome = if makes_no_links { format!(", and so {make} no links") } else { String::new() };
            (count > 0).then(|| format!("{} {have} {what}{outcome}.", number(count)))
        };
        let lacks_references =
            |&key: &usize| question.kind.links_by_references() && self.material.lists.of(key as u32).is_empty();
        let articles_without_references = selection.articles().0.ones().filter(lacks_references).count();
        let notes = [
            (selection.articles().count() == 0).then(|| "No article is in scope.".to_owned()),
            (self.material.lists.unread > 0).then(|| UNREAD.to_owned()),
            cut(shown, census.units, nodes, chosen),
            below(census.rare_units, nodes, format!("{} articles", question.min_occurrences)),
            cut(links.links.len(), links.total - links.weak, "links", "weigh most"),
            below(links.weak, "links", format!("a weight of {}", question.min_weight)),
            having(census.articles_without_unit, format!("no {nodes}"), false),
            having(articles_without_references, "no references".to_owned(), true),
            having(self.incidence.skipped, format!("over {} {nodes}", number(too_many)), true),
        ];
        notes.into_iter().flatten().collect()
    }
}
