use std::cmp::Reverse;

use serde_json::json;

use super::sketch;
use crate::api::units::oracle::owners;
use crate::support::{Lotka, assert_holds, escaped, items, random_works};

#[test]
fn a_unit_is_drawn_among_those_that_it_shares_most_articles_with() {
    let works = random_works(7, 150);
    let lotka = Lotka::new();
    let server = lotka.serve_works(&works, &[]);
    let recent: Vec<_> = works.iter().filter(|work| work.paper.year >= Some(2019)).cloned().collect();
    for (unit, kind) in [("categories", "category"), ("countries", "country"), ("keywords", "keyword")] {
        for (scope, kept) in [("", &works), ("from_year=2019", &recent)] {
            let owners = owners(unit, kept);
            let weight = |one: &String, other: &String| owners[one].shared_with(&owners[other]);
            let cuts = [(true, 1, 500), (false, 1, 500), (true, 4, 500), (true, 1, 3), (false, 2, 2), (true, 1, 1)];
            for (ego, (include_ego, least, most)) in owners.keys().step_by(2).flat_map(|ego| cuts.map(|cut| (ego, cut)))
            {
                let mut shown: Vec<_> = owners.keys().filter(|id| *id != ego && weight(ego, id) >= least).collect();
                shown.sort_by_key(|id| Reverse(weight(ego, id)));
                shown.splice(..0, include_ego.then_some(ego));
                let graph = json!({"ego": ego, "total_nodes": shown.len(), "truncated": shown.len() > most});
                shown.truncate(most);
                shown.sort();

                let node = |id: &&String| {
                    let row = owners[*id].row(id);
                    let [publications, citations, h_index] =
                        ["publications", "citations", "h_index"].map(|name| &row[name]);
                    json!({"id": id, "type": kind, "publications": publications, "citations": citations, "h_index": h_index})
                };
                let pairs = shown.iter().flat_map(|one| shown.iter().map(move |other| (*one, *other)));
                let edges = pairs.filter(|(one, other)| one < other && weight(one, other) >= least).map(|(one, other)| {
                    json!({"source": one, "target": other, "type": "shared_articles", "weight": weight(one, other)})
                });
                let nodes: Vec<_> = shown.iter().map(node).collect();
                let expected = json!({"graph": graph, "nodes": nodes, "edges": edges.collect::<Vec<_>>()});
                let query = format!("include_ego={include_ego}&min_weight={least}&max_nodes={most}&{scope}");
                let path = format!("/v1/{unit}/{}/ego-network?{query}", escaped(ego));
                assert_holds(&server.get(&path), &expected, &path);
            }
        }
    }

    assert_eq!(sketch(&server.get("/v1/countries/norway/ego-network?from_year=2030")), "NO |");
    let analysed = server.get("/v1/countries/NO/ego-network?analyze=true");
    assert!(items(&analysed["nodes"]).all(|node| node["x"].is_number() && node["community"].is_number()));
    let picture = server.request("/v1/countries/NO/ego-network?format=svg").text();
    assert!(picture.contains(">New Zealand<") && picture.contains("5 countries · 10 links"), "{picture}");
    assert_eq!(server.request("/v1/countries/Narnia/ego-network").json()["code"], "unknown_country");
}
