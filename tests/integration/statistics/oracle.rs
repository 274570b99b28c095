//! Each statistic, worked out plainly from the papers in scope. A list is its `results` and `meta`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::Paper;

/// Before the last of the random papers' years.
pub const AS_OF: i32 = 2019;

fn tally<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let values: Vec<f64> = values.collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn count(papers: &[Paper], holds: impl Fn(&Paper) -> bool) -> usize {
    papers.iter().filter(|paper| holds(paper)).count()
}

fn years(papers: &[Paper]) -> Vec<i32> {
    let dated = || papers.iter().filter_map(|paper| paper.year);
    (dated().min().unwrap()..=dated().max().unwrap()).collect()
}

fn growth(papers: &[Paper]) -> f64 {
    let years = years(papers);
    let [first, last] = [years[0], years[years.len() - 1]].map(|year| count(papers, |one| one.year == Some(year)));
    ((last as f64 / first as f64).powf(1.0 / (years.len() - 1) as f64) - 1.0) * 100.0
}

fn timespan(papers: &[Paper], mut more: Value) -> Value {
    more["articles"] = papers.len().into();
    more["articles_without_year"] = count(papers, |paper| paper.year.is_none()).into();
    more["first_year"] = json!(years(papers).first());
    more["last_year"] = json!(years(papers).last());
    more
}

fn journals(papers: &[Paper]) -> Vec<(&String, usize)> {
    let mut journals: Vec<_> = tally(papers.iter().flat_map(|paper| &paper.journal)).into_iter().collect();
    journals.sort_by_key(|&(id, articles)| (Reverse(articles), id));
    journals
}

pub fn overview(papers: &[Paper]) -> Value {
    let authors = tally(papers.iter().flat_map(|paper| &paper.authors));
    let alone = tally(papers.iter().filter(|paper| paper.authors.len() == 1).map(|paper| &paper.authors[0]));
    let ages = || papers.iter().filter_map(|paper| Some((f64::from(AS_OF - paper.year?), paper.citations as f64)));
    let figures = json!({
        "authors": authors.len(),
        "authorships": authors.values().sum::<usize>(),
        "journals": journals(papers).len(),
        "categories": tally(papers.iter().flat_map(|paper| &paper.categories)).len(),
        "citations": papers.iter().map(|paper| paper.citations).sum::<i64>(),
        "articles_without_journal": count(papers, |paper| paper.journal.is_none()),
        "articles_without_country": papers.len(),
        "single_authored_articles": alone.values().sum::<usize>(),
        "single_authors": alone.len(),
        "annual_growth_percent": growth(papers),
        "avg_citations": mean(papers.iter().map(|paper| paper.citations as f64)),
        "avg_citations_per_year": mean(ages().filter(|one| one.0 >= 0.0).map(|(age, cited)| cited / (age + 1.0))),
        "avg_age": mean(ages().map(|(age, _)| age)),
        "authors_per_article": mean(papers.iter().map(|paper| paper.authors.len() as f64)),
        "articles_per_author": papers.len() as f64 / authors.len() as f64,
        "international_share": null,
        "as_of": AS_OF,
    });
    timespan(papers, figures)
}

pub fn annual_production(papers: &[Paper]) -> Value {
    let row = |year| {
        let so_far = count(papers, |paper| paper.year.is_some_and(|own| own <= year));
        json!({"year": year, "articles": count(papers, |paper| paper.year == Some(year)), "cumulative_articles": so_far})
    };
    let rows: Value = years(papers).into_iter().map(row).collect();
    json!({"results": rows, "meta": timespan(papers, json!({"annual_growth_percent": growth(papers)}))})
}

pub fn average_citations(papers: &[Paper]) -> Value {
    let row = |year| {
        let cited = || papers.iter().filter(|paper| paper.year == Some(year)).map(|paper| paper.citations as f64);
        let citable = (year <= AS_OF).then_some(AS_OF - year + 1);
        json!({
            "year": year, "articles": cited().count(), "citations": cited().sum::<f64>(),
            "avg_citations": mean(cited()), "citable_years": citable,
            "avg_citations_per_year": mean(cited()).zip(citable).map(|(mean, years)| mean / f64::from(years)),
        })
    };
    let rows: Value = years(papers).into_iter().map(row).collect();
    json!({"results": rows, "meta": timespan(papers, json!({"as_of": AS_OF}))})
}

pub fn lotka(papers: &[Paper]) -> Value {
    let authors = tally(papers.iter().flat_map(|paper| &paper.authors));
    let counts = tally(authors.values().copied());
    let shares: Vec<(f64, f64)> = counts.iter().map(|(&x, &n)| (x as f64, n as f64 / authors.len() as f64)).collect();
    let over = |term: &dyn Fn(f64, f64) -> f64| mean(shares.iter().map(|(x, y)| term(x.log10(), y.log10()))).unwrap();
    let (mean_x, mean_y) = (over(&|x, _| x), over(&|_, y| y));
    let covariance = over(&|x, y| (x - mean_x) * (y - mean_y));
    let slope = covariance / over(&|x, _| (x - mean_x).powi(2));
    let constant = 10f64.powf(mean_y - slope * mean_x);
    let r_squared = slope * covariance / over(&|_, y| (y - mean_y).powi(2));
    let inverse_squares: f64 = shares.iter().map(|(x, _)| x.powi(-2)).sum();
    let row = |(&(x, share), authors): (&(f64, f64), &usize)| {
        json!({
            "articles": x, "authors": authors, "share": share,
            "fitted_share": constant * x.powf(slope), "theoretical_share": x.powi(-2) / inverse_squares,
        })
    };
    let fit = json!({"beta": slope.abs(), "slope": slope, "constant": constant, "r_squared": r_squared});
    let rows: Value = shares.iter().zip(counts.values()).map(row).collect();
    json!({"results": rows, "meta": {"population": authors.len(), "fit": fit}})
}

pub fn bradford(papers: &[Paper]) -> Value {
    let journals = journals(papers);
    let cumulative: Vec<usize> = (1..=journals.len()).map(|n| journals[..n].iter().map(|one| one.1).sum()).collect();
    let filed = cumulative[journals.len() - 1];
    let ends = [1, 2].map(|thirds| 1 + cumulative.iter().filter(|&&sum| 3 * sum <= thirds * filed).count());
    let zone_of = |at: usize| 1 + ends.iter().filter(|&&end| at >= end).count();
    let row = |at: usize| {
        json!({
            "position": at + 1, "id": journals[at].0, "title": journals[at].0, "articles": journals[at].1,
            "cumulative_articles": cumulative[at], "cumulative_share": cumulative[at] as f64 / filed as f64,
            "zone": zone_of(at),
        })
    };
    let members = |zone| (0..journals.len()).filter(move |&at| zone_of(at) == zone);
    let zones = [1, 2, 3].map(|zone| {
        let articles: usize = members(zone).map(|at| journals[at].1).sum();
        let tied = |last: usize| journals[last + 1..].iter().filter(|later| later.1 == journals[last].1).count();
        let tied = members(zone).next_back().map_or(0, tied);
        json!({"zone": zone, "journals": members(zone).count(), "articles": articles, "tied_journals": tied})
    });
    let [one, two, three] = [1, 2, 3].map(|zone| members(zone).count() as f64);
    let meta = json!({
        "articles": papers.len(), "articles_without_journal": papers.len() - filed, "zones": zones,
        "multiplier": (two > 0.0 && three > 0.0).then(|| (two / one + three / two) / 2.0),
    });
    json!({"results": (0..journals.len()).map(row).collect::<Value>(), "meta": meta})
}

pub fn source_production(papers: &[Paper], top: usize) -> Value {
    let journals = journals(papers);
    let rank = |articles| 1 + journals.iter().filter(|other| other.1 > articles).count();
    let leaders: Vec<_> = journals.iter().filter(|one| rank(one.1) <= top).collect();
    let mut rows = Vec::new();
    for &&(id, articles) in &leaders {
        let mut so_far = 0;
        for year in years(papers) {
            let own = count(papers, |paper| paper.year == Some(year) && paper.journal.as_ref() == Some(id));
            so_far += own;
            rows.push(
                json!({"rank": rank(articles), "id": id, "year": year, "articles": own, "cumulative_articles": so_far}),
            );
        }
    }
    let meta = json!({
        "top": top, "journals": leaders.len(), "total_journals": journals.len(),
        "articles_without_journal": count(papers, |paper| paper.journal.is_none()),
    });
    json!({"results": rows, "meta": timespan(papers, meta)})
}

/// `telling` are the words that are not stop words.
pub fn title_words(papers: &[Paper], telling: &[&str]) -> Value {
    let has = |paper: &Paper, word: &str| paper.title.to_lowercase().split(' ').any(|own| own == word);
    let mut counts: Vec<_> = telling.iter().map(|word| (word, count(papers, |paper| has(paper, word)))).collect();
    counts.retain(|one| one.1 > 0);
    counts.sort_by_key(|&(word, articles)| (Reverse(articles), word));
    let row = |(word, n)| json!({"keyword": word, "articles": n, "share": n as f64 / papers.len() as f64});
    let wordless = count(papers, |paper| !telling.iter().any(|word| has(paper, word)));
    let meta = json!({"field": "title", "articles": papers.len(), "articles_without_keyword": wordless});
    json!({"results": counts.into_iter().map(row).collect::<Value>(), "meta": meta})
}
