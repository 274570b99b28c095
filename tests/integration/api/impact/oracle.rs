//! The definitions of docs/impact.md, computed plainly.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::api::units::oracle::{PARTS, shares};
use crate::support::Work;

pub const INDICATORS: [&str; 5] = ["mncs", "pp_top10", "pp_top1", "p_top10", "p_top1"];

/// The `impact` of each work, by id.
pub fn articles(works: &[Work], normalize_by: &str) -> BTreeMap<String, Value> {
    let reason = |work: &Work| match work {
        _ if work.genre == "editorial" => Some("unscored_genre"),
        _ if work.paper.year.is_none() => Some("no_year"),
        _ => None,
    };
    let categories = |work: &Work| match &work.paper.categories {
        own if own.is_empty() || normalize_by == "year" => vec![String::new()],
        own => own.clone(),
    };
    let in_cell = |work: &Work, category: &String| {
        let cell = works.iter().filter(|other| {
            (other.genre, other.paper.year) == (work.genre, work.paper.year) && categories(other).contains(category)
        });
        let cell: Vec<(f64, f64)> =
            cell.map(|other| (other.paper.citations as f64, 1.0 / categories(other).len() as f64)).collect();
        let own = work.paper.citations as f64;
        let weight = |holds: &dyn Fn(f64) -> bool| cell.iter().filter(|one| holds(one.0)).map(|one| one.1).sum::<f64>();
        let (all, above, tied) = (weight(&|_| true), weight(&|count| count > own), weight(&|count| count == own));
        let mean = cell.iter().map(|(count, weight)| count * weight).sum::<f64>() / all;
        let top = |share: f64| ((share * all - above) / tied).clamp(0.0, 1.0);
        let ncs = if mean == 0.0 { 1.0 } else { own / mean };
        [ncs, top(0.1), top(0.01), 100.0 * (all - above - tied / 2.0) / all, f64::from(all < 30.0 - 1e-9)]
    };
    let impact = |work: &Work| {
        let cells: Vec<[f64; 5]> = categories(work).iter().map(|category| in_cell(work, category)).collect();
        let mean = |at: usize| {
            reason(work).is_none().then(|| cells.iter().map(|cell| cell[at]).sum::<f64>() / cells.len() as f64)
        };
        json!({
            "ncs": mean(0), "top10": mean(1), "top1": mean(2), "percentile": mean(3), "thin": mean(4).map(|share| share > 0.0),
            "baseline": "collection", "normalize_by": normalize_by, "reason": reason(work),
        })
    };
    works.iter().map(|work| (work.paper.id.clone(), impact(work))).collect()
}

/// The `impact` of some articles, each with its weight.
pub fn together(articles: &[(&Value, f64)]) -> Value {
    let scored: Vec<_> = articles.iter().filter(|(impact, _)| impact["reason"].is_null()).collect();
    let sum = |name: &str| {
        (!scored.is_empty())
            .then(|| scored.iter().map(|(impact, weight)| impact[name].as_f64().unwrap() * weight).sum::<f64>())
    };
    let mean = |name: &str| sum(name).map(|sum| sum / scored.iter().map(|one| one.1).sum::<f64>());
    let thin = scored.iter().filter(|(impact, _)| impact["thin"] == true).count();
    json!({
        "mncs": mean("ncs"), "pp_top10": mean("top10"), "pp_top1": mean("top1"), "p_top10": sum("top10"), "p_top1": sum("top1"),
        "scored": scored.len(), "thin_share": (!scored.is_empty()).then(|| thin as f64 / scored.len() as f64),
        "baseline": "collection", "reason": scored.is_empty().then_some("no_scored_articles"),
    })
}

/// The `impact` of each unit that has any of these works, by id.
pub fn units(
    unit: &str,
    works: &[Work],
    articles: &BTreeMap<String, Value>,
    counting: &str,
) -> BTreeMap<String, Value> {
    let mut owned: BTreeMap<String, Vec<(&Value, f64)>> = BTreeMap::new();
    for work in works {
        for (id, parts) in shares(unit, work) {
            let weight = if counting == "full" { 1.0 } else { parts as f64 / PARTS as f64 };
            owned.entry(id).or_default().push((&articles[&work.paper.id], weight));
        }
    }
    owned.into_iter().map(|(id, own)| (id, together(&own))).collect()
}
