//! Impact by field and year.

mod examples;
mod oracle;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::scopes::random::{FILTERS, RandomScope};
use super::units::oracle::UNITS;
use crate::support::{Lotka, assert_holds, escaped, random_works};
use oracle::INDICATORS;

fn impacts(rows: &[Value]) -> Value {
    rows.iter().map(|row| (row["id"].as_str().unwrap(), row["impact"].clone())).collect()
}

/// Those who have a value, by highest value and then by id, with equals sharing a rank.
#[track_caller]
fn assert_ranked(answer: &Value, expected: &BTreeMap<String, Value>, by: &str, path: &str) {
    let value = |impact: &Value| impact[by].as_f64();
    let rank = |own: f64| 1 + expected.values().filter_map(value).filter(|other| *other > own + 1e-9).count();
    let mut ranks: Vec<_> = expected.iter().filter_map(|(id, impact)| Some((rank(value(impact)?), id))).collect();
    ranks.sort();
    let rows: Value = ranks.iter().map(|(rank, id)| json!({"rank": rank, "id": id, "impact": expected[*id]})).collect();
    let meta = json!({"by": by, "population": expected.len(), "unranked": expected.len() - ranks.len()});
    assert_holds(answer, &json!({"results": rows, "meta": meta}), path);
}

#[test]
fn every_article_and_unit_has_the_impact_that_is_defined_in_any_scope() {
    let (mut works, random) = (random_works(7, 500), &mut ChaCha8Rng::seed_from_u64(7));
    // So that some cells are not thin.
    works.iter_mut().for_each(|work| work.paper.year = work.paper.year.map(|year| year.max(2018)));
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    let mut indicators = INDICATORS.into_iter().cycle();
    for (round, normalize_by) in ["field", "year"].into_iter().cycle().take(8).enumerate() {
        let (articles, counting) = (oracle::articles(&works, normalize_by), ["full", "fractional"][round / 2 % 2]);
        let scope = if round < 3 { RandomScope::default() } else { RandomScope::draw(round % FILTERS.len(), random) };
        let (kept, cells) = (scope.of(&works), format!("{scope}&normalize_by={normalize_by}"));
        let query = format!("{cells}&counting={counting}");

        let expected: Value = kept.iter().map(|work| (&work.paper.id, articles[&work.paper.id].clone())).collect();
        assert_holds(&impacts(&server.rows(&format!("/v1/articles?limit=1000&{cells}"))), &expected, &cells);
        let all: Vec<_> = kept.iter().map(|work| (&articles[&work.paper.id], 1.0)).collect();
        assert_holds(&server.get(&format!("/v1/stats/overview?{query}"))["impact"], &oracle::together(&all), &query);

        for unit in UNITS.into_iter().chain(["organizations", "authors"]) {
            let (expected, by) = (oracle::units(unit, &kept, &articles, counting), indicators.next().unwrap());
            let path = format!("/v1/top-{unit}?percent=100&limit=1000&{query}");
            assert_holds(&impacts(&server.rows(&path)), &json!(expected), &path);
            assert_ranked(&server.get(&format!("{path}&by={by}")), &expected, by, &path);

            let Some((id, expected)) = expected.iter().find(|(_, impact)| impact["reason"].is_null()) else { continue };
            let (id, path) = (escaped(id), format!("/v1/{unit}/{}", escaped(id)));
            let profile = &server.get(&format!("{path}?{query}"))["impact"];
            assert_holds(profile, expected, &path);
            assert_holds(profile, &json!({"counting": counting, "normalize_by": normalize_by}), &path);
            for figure in ["mncs", "pp_top10"] {
                let interval = &profile[format!("{figure}_interval")];
                assert!(
                    [&interval[0], &profile[figure], &interval[1]].map(|one| one.as_f64().unwrap()).is_sorted(),
                    "{profile}"
                );
            }
            let compared = server.get(&format!("/v1/compare?unit={unit}&id={id}&intervals=true&{query}"));
            assert_eq!(&compared["results"][0]["impact"], profile, "{path}");
            let own = server.rows(&format!("{path}/articles?limit=1000&{cells}"));
            assert_holds(&json!(articles), &impacts(&own), &path);
        }
    }
}
