//! The definitions of docs/api.md, computed plainly and with no SQL.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{Paper, entries};

pub const METRICS: [&str; 9] = [
    "c_score",
    "publications",
    "citations",
    "avg_citations",
    "h_index",
    "g_index",
    "i10_index",
    "m_index",
    "fractional_publications",
];
/// Before the last year of the random papers, so that some authors have no m-index.
pub const AS_OF: i32 = 2019;

/// Takes out what `authors` does not work out: their impact, and the doubts about them.
pub fn counted(mut authors: Vec<Value>) -> Vec<Value> {
    for author in &mut authors {
        for (parent, name) in [("", "impact"), ("/identity", "lumping_risk"), ("/identity", "split")] {
            author.pointer_mut(parent).unwrap().as_object_mut().unwrap().shift_remove(name).unwrap();
        }
    }
    authors
}

/// Everyone, as `/v1/authors/{id}` gives them, in order of id.
pub fn authors(papers: &[Paper]) -> Vec<Value> {
    let mut written: BTreeMap<&str, Vec<&Paper>> = BTreeMap::new();
    for paper in papers {
        paper.authors.iter().for_each(|author| written.entry(author).or_default().push(paper));
    }
    let indicators: Vec<[f64; 6]> = written.iter().map(|(id, own)| indicators(id, own)).collect();
    let peaks: [f64; 6] = std::array::from_fn(|at| indicators.iter().map(|x| x[at]).fold(0.0, f64::max));
    let scored = |((id, own), x): ((&&str, &Vec<&Paper>), &[f64; 6])| {
        let shared = |ordered| own.iter().filter(|paper| paper.authors.len() > 1 && paper.ordered == ordered).count();
        let is_known = shared(true) > 0 || shared(false) == 0;
        let parts = json!({"hm_index": x[2], "single_citations": x[3] as i64, "first_citations": x[4] as i64, "first_last_citations": x[5] as i64});
        let mut author = author(id, own);
        author["c_score"] = json!(is_known.then(|| c_score(x, &peaks)));
        author["c_score_parts"] = json!(is_known.then_some(parts));
        author["unordered_bylines"] = json!(shared(false));
        author
    };
    ranked(written.iter().zip(&indicators).map(scored).collect())
}

pub fn c_score(x: &[f64; 6], peaks: &[f64; 6]) -> f64 {
    (0..6).filter(|&at| peaks[at] > 0.0).fold(0.0, |sum, at| sum + (1.0 + x[at]).ln() / (1.0 + peaks[at]).ln())
}

#[test]
fn the_c_score_of_a_worked_example() {
    let score = c_score(&[100.0, 4.0, 2.5, 0.0, 30.0, 70.0], &[1000.0, 10.0, 6.0, 200.0, 500.0, 900.0]);
    assert!((score - 3.161922).abs() < 1e-6);
}

/// Citations, h, hm, and citations as sole, as first, and as first or last author.
pub fn indicators(id: &str, own: &[&Paper]) -> [f64; 6] {
    let mut own = own.to_vec();
    own.sort_by_key(|paper| (-paper.citations, paper.authors.len()));
    let (mut x, mut shares) = ([0.0; 6], 0.0);
    for (place, paper) in (1..).zip(own) {
        let (citations, alone) = (paper.citations as f64, paper.authors.len() == 1);
        shares += 1.0 / paper.authors.len() as f64;
        x[1] += f64::from(paper.citations >= place);
        if shares <= citations + 1e-9 {
            x[2] = (shares * 1e12).round_ties_even() / 1e12;
        }
        let [first, last] =
            [paper.authors.first(), paper.authors.last()].map(|one| alone || (paper.ordered && one.unwrap() == id));
        for (at, counts) in [(0, true), (3, alone), (4, first), (5, first || last)] {
            x[at] += if counts { citations } else { 0.0 };
        }
    }
    x
}

/// Each with their ranks among these.
pub fn ranked(everyone: Vec<Value>) -> Vec<Value> {
    ranked_by(everyone, &METRICS)
}

pub fn ranked_by(mut everyone: Vec<Value>, metrics: &[&str]) -> Vec<Value> {
    for &metric in metrics {
        let values: Vec<Option<f64>> = everyone.iter().map(|one| one[metric].as_f64()).collect();
        for (one, own) in everyone.iter_mut().zip(&values) {
            one["ranks"][metric] = json!(own.map(|_| 1 + values.iter().filter(|other| *other > own).count()));
        }
    }
    everyone
}

/// The top `percent` of `everyone`, as `/v1/top-authors` lists them.
pub fn top(everyone: &[Value], percent: usize, by: &str) -> Vec<Value> {
    let rank = |one: &Value| one["ranks"][by].as_u64().map_or(usize::MAX, |rank| rank as usize);
    let mut chosen = everyone.to_vec();
    chosen.retain(|one| rank(one) <= (everyone.len() * percent).div_ceil(100));
    chosen.sort_by_key(rank);
    chosen.iter_mut().for_each(|one| one["rank"] = json!(rank(one)));
    chosen
}

/// Those that authors and other units have alike.
pub fn figures(own: &[&Paper]) -> Value {
    let mut counts: Vec<i64> = own.iter().map(|paper| paper.citations).collect();
    counts.sort_by_key(|&count| Reverse(count));
    let citations: i64 = counts.iter().sum();
    let years = groups(own, |paper| paper.year);
    json!({
        "publications": own.len(),
        "citations": citations,
        "avg_citations": citations as f64 / own.len() as f64,
        "h_index": counts.iter().zip(1..).filter(|&(&count, place)| count >= place).count(),
        "g_index": (0..=own.len()).rfind(|&g| counts[..g].iter().sum::<i64>() >= (g * g) as i64),
        "i10_index": counts.iter().filter(|&&count| count >= 10).count(),
        "top_journal": top_journal(own),
        "most_productive_year": best_year(&years, |articles, citations| (articles, citations)),
        "most_influential_year": best_year(&years, |articles, citations| (citations / articles, articles)),
    })
}

fn author(id: &str, own: &[&Paper]) -> Value {
    let mut others: Vec<usize> = own.iter().map(|paper| paper.authors.len() - 1).collect();
    others.sort();
    let figures = figures(own);
    let h_index = figures["h_index"].as_f64().unwrap();
    let first_year = own.iter().filter_map(|paper| paper.year).min();
    let personal = json!({
        "id": id,
        "name": id,
        "orcid": null,
        "name_variants": [id],
        "identity": {"basis": "name", "namesakes": 0},
        "m_index": first_year.filter(|&year| year <= AS_OF).map(|year| h_index / f64::from(AS_OF - year + 1)),
        // In twelfths, which are exact for bylines of up to four.
        "fractional_publications": own.iter().map(|paper| 12 / paper.authors.len()).sum::<usize>() as f64 / 12.0,
        "s_index": null,
        "organizations": [],
        "ranks": {"s_index": null},
        "citation_basis": "reported",
        "first_year": first_year,
        "as_of": AS_OF,
        "coauthors": own.iter().flat_map(|paper| &paper.authors).collect::<BTreeSet<_>>().len() - 1,
        "median_coauthors": (others[(own.len() - 1) / 2] + others[own.len() / 2]) as f64 / 2.0,
    });
    entries(&personal).chain(entries(&figures)).map(|(name, value)| (name, value.clone())).collect()
}

/// Articles and citations for each key.
pub fn groups<K: Ord>(own: &[&Paper], key: impl Fn(&Paper) -> Option<K>) -> BTreeMap<K, (i64, i64)> {
    let mut groups = BTreeMap::new();
    for paper in own {
        if let Some(key) = key(paper) {
            let (articles, citations) = groups.entry(key).or_default();
            *articles += 1;
            *citations += paper.citations;
        }
    }
    groups
}

fn top_journal(own: &[&Paper]) -> Option<Value> {
    let journals = groups(own, |paper| paper.journal.clone());
    let (id, &(most, _)) = journals.iter().min_by_key(|&(_, totals)| Reverse(totals))?;
    let tied = journals.iter().filter(|&(other, totals)| other != id && totals.0 == most);
    let tied_with: Vec<Value> = tied.map(|(id, _)| json!({"id": id, "title": id})).collect();
    let share = most as f64 / own.len() as f64;
    Some(json!({"id": id, "title": id, "publications": most, "share": share, "tied_with": tied_with}))
}

fn best_year(years: &BTreeMap<i32, (i64, i64)>, criteria: fn(f64, f64) -> (f64, f64)) -> Option<Value> {
    let score = |year: &i32| criteria(years[year].0 as f64, years[year].1 as f64);
    let best = years.keys().reduce(|best, year| if score(year) > score(best) { year } else { best })?;
    let tied_with: Vec<&i32> = years.keys().filter(|&year| year != best && score(year).0 == score(best).0).collect();
    let (articles, citations) = years[best];
    Some(json!({
        "year": best, "publications": articles, "citations": citations,
        "avg_citations": citations as f64 / articles as f64, "tied_with": tied_with,
    }))
}
