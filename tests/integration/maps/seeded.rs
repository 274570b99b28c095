use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::oracle::{Library, Work, name_of};
use super::{serve, texts};
use crate::support::{Lotka, Server, assert_holds, escaped, items};

const MAPS: [(&str, &[&str]); 5] = [
    ("coauthorship", &["authors", "organizations", "countries"]),
    ("cooccurrence", &["keywords", "index_terms", "categories"]),
    ("cocitation", &["references", "authors", "journals"]),
    ("coupling", &["articles", "authors", "journals", "organizations", "countries"]),
    ("citation", &["articles", "authors", "journals"]),
];

fn served(lotka: &Lotka, library: &Library) -> Server {
    serve(lotka, &library.articles().iter().map(|work| library.record(work)).collect::<Vec<_>>())
}

fn every_map() -> impl Iterator<Item = (&'static str, &'static str)> {
    MAPS.into_iter().flat_map(|(kind, units)| units.iter().map(move |&unit| (kind, unit)))
}

fn dois(server: &Server, path: &str) -> BTreeSet<String> {
    texts(&server.rows(path), "doi").into_iter().map(str::to_owned).collect()
}

#[test]
fn every_map_has_the_nodes_links_and_articles_that_a_plain_count_gives() {
    let (lotka, library) = (Lotka::new(), Library::random(3, 40));
    let server = served(&lotka, &library);
    for ((kind, unit), (from_year, counting)) in
        every_map().flat_map(|map| [(map, (0, "full")), (map, (2008, "fractional"))])
    {
        let scope: Vec<&Work> = library.articles().iter().filter(|work| work.year >= from_year).collect();
        let query = format!("unit={unit}&from_year={from_year}&counting={counting}");
        let (path, behind) = (format!("/v1/maps/{kind}?{query}"), format!("/v1/maps/{kind}/articles?{query}"));
        let (map, mut articles) = (server.get(&path), BTreeMap::<String, Vec<&Work>>::new());
        for &work in &scope {
            library.units(kind, unit, work).into_iter().for_each(|name| articles.entry(name).or_default().push(work));
        }
        let names: BTreeMap<&str, String> =
            items(&map["nodes"]).map(|node| (node["id"].as_str().unwrap(), name_of(node))).collect();
        assert_eq!(names.values().collect::<BTreeSet<_>>(), articles.keys().collect(), "{path}");
        assert_eq!((&map["directed"], names.len()), (&json!(kind == "citation"), articles.len()), "{path}");

        let links = library.links(kind, unit, &scope, counting == "fractional");
        assert_eq!(items(&map["edges"]).count() * if kind == "citation" { 1 } else { 2 }, links.len(), "{path}");
        for (at, edge) in items(&map["edges"]).enumerate() {
            let [source, target] = ["source", "target"].map(|end| edge[end].as_str().unwrap());
            let (weight, behind_link) = &links[&(names[source].clone(), names[target].clone())];
            assert_holds(&edge["weight"], &json!(weight), &path);
            if at < 2 {
                let path = format!("{behind}&node={}&node={}", escaped(source), escaped(target));
                assert_eq!(&dois(&server, &path), behind_link, "{path}");
            }
        }
        for node in items(&map["nodes"]) {
            let works = &articles[&name_of(node)];
            let mean = |value: fn(&Work) -> f64| works.iter().map(|work| value(work)).sum::<f64>() / works.len() as f64;
            let own = items(&map["edges"]).filter(|edge| edge["source"] == node["id"] || edge["target"] == node["id"]);
            let strength: f64 = own.map(|edge| edge["weight"].as_f64().unwrap()).sum();
            assert!((node["link_strength"].as_f64().unwrap() - strength).abs() < 1e-7, "{path}");
            let (avg_year, avg_citations) = (mean(|work| work.year.into()), mean(|work| work.citations as f64));
            assert_holds(
                node,
                &json!({"occurrences": works.len(), "avg_year": avg_year, "avg_citations": avg_citations}),
                &path,
            );
        }

        let of = |nodes: Vec<&Value>| -> BTreeSet<String> {
            nodes.into_iter().flat_map(|node| &articles[&name_of(node)]).map(|work| work.doi()).collect()
        };
        let (first, largest) =
            (&map["nodes"][0], of(items(&map["nodes"]).filter(|node| node["community"] == 0).collect()));
        assert_eq!(
            dois(&server, &format!("{behind}&node={}", escaped(first["id"].as_str().unwrap()))),
            of(vec![first])
        );
        assert_eq!(map["graph"]["clusters"][0]["articles"], largest.len(), "{path}");
        assert_eq!(dois(&server, &format!("{behind}&community=0")), largest, "{path}");
    }
}

#[test]
fn a_cut_map_is_the_part_of_the_whole_that_occurs_most() {
    let (lotka, library) = (Lotka::new(), Library::random(5, 40));
    let server = served(&lotka, &library);
    for (kind, unit) in every_map() {
        let path = format!("/v1/maps/{kind}?unit={unit}&counting=fractional");
        let whole = server.get(&path);
        let mut nodes: Vec<&Value> = items(&whole["nodes"]).collect();
        let by = if unit == "articles" { "avg_citations" } else { "occurrences" };
        nodes.sort_by_key(|node| Reverse(node[by].as_f64().unwrap() as i64));
        for (least, most, lightest) in [(1, 3, 0.0), (3, 7, 1.5)] {
            let often: Vec<&Value> =
                nodes.iter().copied().filter(|node| node["occurrences"].as_i64() >= Some(least)).collect();
            let mut ids = texts(often.iter().copied().take(most), "id");
            ids.sort_unstable();
            let is_shown =
                |edge: &&Value| ["source", "target"].iter().all(|end| ids.contains(&edge[end].as_str().unwrap()));
            let edges =
                items(&whole["edges"]).filter(is_shown).filter(|edge| edge["weight"].as_f64() >= Some(lightest));

            let path = format!("{path}&min_occurrences={least}&max_nodes={most}&min_weight={lightest}");
            let cut = server.get(&path);
            assert_eq!(
                (texts(items(&cut["nodes"]), "id"), &cut["edges"]),
                (ids.clone(), &edges.cloned().collect()),
                "{path}"
            );
            assert_holds(&cut["graph"], &json!({"total_nodes": often.len(), "truncated": often.len() > most}), &path);
        }
    }
}

#[test]
fn maps_agree_with_rankings_and_do_not_depend_on_the_order_of_loading() {
    let (lotka, library) = (Lotka::new(), Library::random(8, 60));
    let server = served(&lotka, &library);
    for (map, unit) in [("coauthorship", "authors"), ("coauthorship", "countries"), ("citation", "journals")] {
        let rows = server.rows(&format!("/v1/top-{unit}?percent=100&to_year=2015"));
        for node in items(&server.get(&format!("/v1/maps/{map}?unit={unit}&to_year=2015"))["nodes"]) {
            let row = rows.iter().find(|row| row["id"] == node["id"]).unwrap();
            let (occurrences, avg_ncs) = (&row["publications"], &row["impact"]["mncs"]);
            assert_holds(node, &json!({"label": row["name"], "occurrences": occurrences, "avg_ncs": avg_ncs}), unit);
        }
    }

    let export = std::fs::read_to_string(lotka.path("export/savedrecs.txt")).unwrap();
    let (head, rest) = export.split_at(export.find("PT J").unwrap());
    let later = format!("{head}{}", &rest[rest.match_indices("PT J").nth(30).unwrap().0..]);
    let other = Lotka::new();
    other.folder("later", &[("savedrecs.txt", later)]);
    let second = other.serve(&["later", "--timeout", "2m"]);
    // What this makes the server hold must not outlast the next load.
    assert_ne!(second.get("/v1/maps/cocitation")["edges"], server.get("/v1/maps/cocitation")["edges"]);
    other.folder("all", &[("savedrecs.txt", export)]);
    other.load_beside(&second, &["all"]);
    for path in
        ["maps/cocitation", "maps/coupling", "maps/citation?unit=authors", "references", "stats/reference-years"]
    {
        let [one, other] = [&server, &second].map(|server| server.get(&format!("/v1/{path}")));
        assert_eq!(
            [&one["nodes"], &one["edges"], &one["results"]],
            [&other["nodes"], &other["edges"], &other["results"]],
            "{path}"
        );
    }
}
