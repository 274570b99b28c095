use serde_json::Value;

use super::ids;
use crate::support::{Lotka, Server, escaped, paper};

fn found(server: &Server, list: &str, q: &str) -> Vec<Value> {
    server.rows(&format!("/v1/{list}?limit=2&q={}", escaped(q)))
}

#[test]
fn authors_are_found_exact_name_first_then_by_articles() {
    let people = [
        ("VennO", "Venn,Orla,", 1),
        ("VennO-2", "Venn,Orla,Pia", 3),
        ("VennerO", "Venner,Orlando,", 5),
        ("VennT", "Venn,Tavi,", 2),
        ("FennO", "Fenn,Orla,", 9),
        ("OrdovezP", "Ordóvez,Pía,", 1),
        ("OKelpE", "O’Kelp,Émile,", 1),
        ("OrlovaA", "Орлова,Анна,", 1),
        ("vanderPlaatM", "vanderPlaat,MiekeJo,", 1),
        ("HoltI", "Holt,I,", 1),
        ("BoltI", "Bolt,Ida,", 2),
    ];
    let names: String = people.iter().map(|(id, name, _)| format!("{id},{name}\n")).collect();
    let papers = people.iter().flat_map(|&(id, _, count)| (0..count).map(move |n| paper(&format!("{id}{n}"), id)));
    let lotka = Lotka::new();
    lotka.folder("tables", &[("author.csv", format!("author_id,last_name,first_name,middle_name\n{names}"))]);
    let server = lotka.serve_papers(&papers.collect::<Vec<_>>(), &[]);

    for q in ["Orla Venn", "VENN, orla", " venn   Órla "] {
        let rows = found(&server, "authors", q);
        assert_eq!(ids(&rows), ["VennO", "VennO-2", "VennerO", "FennO"], "{q}");
        assert_eq!(rows.iter().map(|row| &row["match"]).collect::<Vec<_>>(), ["exact", "words", "prefix", "typo"]);
    }
    let firsts = [
        ("VennO-2", "VennO-2"),
        ("vennt", "VennT"),
        ("ve", "VennerO"),
        ("venn t", "VennT"),
        ("pia ordovez", "OrdovezP"),
        ("Ordovze", "OrdovezP"),
        ("tavi ven", "VennT"),
        ("Tvai Vemn", "VennT"),
        ("Mieke-Jo Plaat", "vanderPlaatM"),
        ("miekejo vanderplaat", "vanderPlaatM"),
        ("Mieke van der Plaat", "vanderPlaatM"),
        ("Ida M. Holt", "HoltI"),
        ("Holt, Ida", "HoltI"),
        ("o'kelp", "OKelpE"),
        ("ОРЛОВА", "OrlovaA"),
        ("anna orlova", "OrlovaA"),
        ("venn & !tavi:* | (", "VennT"),
    ];
    for (q, first) in firsts {
        assert_eq!(ids(&found(&server, "authors", q)).first(), Some(&first), "{q}");
    }
    assert!(found(&server, "authors", "Marsk").is_empty());

    let everyone = found(&server, "authors", "");
    assert_eq!((everyone.len(), &ids(&everyone)[..2]), (people.len(), &["FennO", "VennerO"][..]));
    let mut listed = everyone[0].clone();
    listed.as_object_mut().unwrap().shift_remove("match");
    assert_eq!(listed, server.get("/v1/authors/FennO"));
}

#[test]
fn titles_are_found_exact_first_then_by_citations_and_follow_a_load() {
    let titles =
        ["Kelp forests", "Forests of kelp in winter", "K\\'{E}LP FORÊSTS, again", "Kelpie forestry", "Reefs", "AI"];
    let papers: Vec<_> = (0..).zip(titles).map(|(n, title)| paper(&n.to_string(), "").titled(title).cited(n)).collect();
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let cases: [(&str, &[&str]); 6] = [
        ("forests kelp", &["0", "2", "1"]),
        ("kelp forest", &["3", "2", "1", "0"]),
        ("kelp", &["2", "1", "0", "3"]),
        ("kelp w", &["1"]),
        ("ai", &["5"]),
        ("kelp reefs", &[]),
    ];
    for (q, expected) in cases {
        assert_eq!(ids(&found(&server, "articles", q)), expected, "{q}");
    }

    lotka.folder("retitled", &[("article.csv", "article_id,title\n4,Dunes\n")]);
    lotka.folder("recounted", &[("article.csv", "article_id,n_cites\n4,9\n")]);
    for folder in ["retitled", "recounted"] {
        lotka.load_beside(&server, &[folder]);
        assert_eq!(["reefs", "dunes"].map(|q| found(&server, "articles", q).len()), [0, 1], "{folder}");
    }
}
