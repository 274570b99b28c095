//! Which nodes each article has, and the reasons for links that follow in each kind of map.

use super::units::Material;
use crate::columns::Lists;
use crate::domain::impact::Counting;
use crate::domain::map::MapKind;
use crate::network::weighing::Rows;
use crate::query::selection::Selection;

const NOT_SHOWN: u32 = u32::MAX;

/// The articles in scope that have any of some units.
#[derive(Default)]
pub struct Incidence {
    /// In order of key.
    pub articles: Vec<Carrier>,
    /// For each of those, the places of its units among the ones that were asked for.
    pub nodes: Lists,
    /// The articles in scope that are too large to make links.
    pub skipped: usize,
}

#[derive(Clone, Copy)]
pub struct Carrier {
    pub key: u32,
    /// Before any cut.
    units: u32,
    pub makes_links: bool,
}

impl Incidence {
    pub fn of(selection: &Selection, Material { units, .. }: &Material, numbers: &[u32]) -> Self {
        let (mut places, mut incidence, mut shown) =
            (vec![NOT_SHOWN; units.size(selection)], Self::default(), Vec::new());
        (0..)
            .zip(numbers)
            .for_each(|(place, &number)| places.get_mut(number as usize).into_iter().for_each(|at| *at = place));
        units.for_each(selection, selection.articles().0.ones().map(|key| key as u32), |key, found| {
            let makes_links = units.makes_links(selection, key, found.len());
            incidence.skipped += usize::from(!makes_links);
            shown.extend(found.iter().map(|&number| places[number as usize]).filter(|&place| place != NOT_SHOWN));
            if !shown.is_empty() {
                shown.sort_unstable();
                incidence.articles.push(Carrier { key, units: found.len() as u32, makes_links });
                incidence.nodes.push(shown.drain(..));
            }
        });
        incidence
    }

    pub fn linking(&self) -> impl Iterator<Item = (Carrier, &[u32])> {
        self.articles.iter().copied().zip(self.nodes.iter()).filter(|(article, _)| article.makes_links)
    }

    /// Each citation among those that make links: the citing article, and the cited.
    pub fn citations<'a>(
        &'a self,
        selection: &'a Selection,
        material: &'a Material,
    ) -> impl Iterator<Item = [(Carrier, &'a [u32]); 2]> {
        self.linking().flat_map(move |citing| {
            let found = |key| self.articles.binary_search_by_key(&key, |article| article.key).ok();
            let cited = material.lists.among(citing.0.key, selection.articles()).filter_map(found);
            let linking = cited.filter(|&at| self.articles[at].makes_links);
            linking.map(move |at| [citing, (self.articles[at], self.nodes.of(at as u32))])
        })
    }

    pub fn rows(&self, selection: &Selection, material: &Material) -> Rows {
        let is_fractional = material.question.counting == Counting::Fractional;
        let share = |among: u32| if is_fractional { 1.0 / f64::from(among.max(1)) } else { 1.0 };
        let mut rows = Rows::default();
        match material.question.kind {
            MapKind::Coauthorship | MapKind::Cooccurrence | MapKind::Cocitation => {
                for (article, nodes) in self.linking().filter(|(_, nodes)| nodes.len() > 1) {
                    rows.sources.push(nodes.iter().copied());
                    rows.weights.push(share(article.units - 1));
                }
            }
            MapKind::Coupling => {
                let citers = material.lists.counts(selection.articles());
                let mut cited_by = Lists::default();
                self.articles.iter().for_each(|article| {
                    cited_by.push(material.lists.of(article.key).iter().copied().filter(|_| article.makes_links))
                });
                let (cited_by, mut nodes) = (cited_by.transposed(citers.len()), Vec::<u32>::new());
                for (articles, citers) in cited_by.iter().zip(citers) {
                    nodes.extend(articles.iter().flat_map(|&article| self.nodes.of(article)));
                    nodes.sort_unstable();
                    nodes.dedup();
                    if nodes.len() > 1 {
                        rows.sources.push(nodes.iter().copied());
                        rows.weights.push(share(citers - 1));
                    }
                    nodes.clear();
                }
            }
            MapKind::Citation => {
                let mut targets = Lists::default();
                for [(citing, sources), (cited, nodes)] in self.citations(selection, material) {
                    rows.sources.push(sources.iter().copied());
                    targets.push(nodes.iter().copied());
                    rows.weights.push(share(citing.units * cited.units));
                }
                rows.targets = Some(targets);
            }
        }
        rows
    }
}
