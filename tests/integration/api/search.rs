use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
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

#[test]
fn a_search_finds_just_the_texts_with_every_beginning_however_common_each_is() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    // Most words start alike, so that some beginnings have many endings and others few.
    let word = |random: &mut ChaCha8Rng| {
        let stem = ["kelp", "kelp", "kelp", "kelp", "kelp", "sand", "ree"].choose(random).unwrap().to_string();
        (0..random.random_range(0..4)).fold(stem, |word, _| word + ["a", "b", "c", "d"].choose(random).unwrap())
    };
    let texts: Vec<Vec<String>> = (0..200).map(|_| (0..8).map(|_| word(random)).collect()).collect();
    let names: String = (100..).zip(&texts).map(|(n, words)| format!("{n},{}\n", words.join(" "))).collect();
    let papers = (100..).zip(&texts).map(|(n, words)| paper(&n.to_string(), &n.to_string()).titled(&words.join(" ")));
    let lotka = Lotka::new();
    lotka.folder("tables", &[("author.csv", format!("author_id,last_name\n{names}"))]);
    let server = lotka.serve_papers(&papers.collect::<Vec<_>>(), &[]);

    for length in (1..=8).cycle().take(48) {
        let typed = texts.choose(random).unwrap()[..length].iter();
        let typed: Vec<&str> = typed.map(|word| &word[..word.len().min(random.random_range(3..9))]).collect();
        let fits = |words: &[String]| typed.iter().all(|start| words.iter().any(|word| word.starts_with(start)));
        let expected: Vec<_> =
            (100..).zip(&texts).filter(|(_, words)| fits(words)).map(|(n, _)| n.to_string()).collect();
        for list in ["articles", "authors"] {
            let mut rows = server.rows(&format!("/v1/{list}?limit=1000&q={}", typed.join("+")));
            rows.retain(|row| row["match"] != "typo" && row["match"] != "initial");
            let mut found = ids(&rows);
            found.sort_unstable();
            assert_eq!(found, expected, "{list}: {typed:?}");
        }
    }
}

#[test]
fn a_warehouse_from_before_words_were_listed_can_be_searched_at_once() {
    let lotka = Lotka::new();
    let _before = lotka.serve_papers(&[paper("1", "VennO").titled("Kelp forests")], &[]);
    lotka.sql().run("DROP TABLE lotka.words; DELETE FROM lotka.migrations WHERE version = 5");
    let server = lotka.serve(&[]);
    assert_eq!(ids(&found(&server, "articles", "kel fores")), ["1"]);
    assert_eq!(ids(&found(&server, "authors", "vemn")), ["VennO"]);
}
