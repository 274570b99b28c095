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
    let mut listed = server.get("/v1/authors?intervals=true")["results"][0].take();
    listed.as_object_mut().unwrap().shift_remove("match");
    assert_eq!(listed, server.get("/v1/authors/FennO"));
}

#[test]
fn a_family_name_is_no_initial_and_may_be_written_in_parts() {
    let people = [
        ("WuW", "Wu,Wenna,", 1),
        ("WuF", "Wu,Fei,", 3),
        ("WuX", "Wu,Xin,", 4),
        ("KelpW", "Kelp,Wu,", 5),
        ("MarskahoM", "Marskaho,Mika,", 2),
        ("MarskAhoM", "MarskAho,Mika,", 1),
        ("QuillX", "Quill,Xiaolan,", 1),
        ("TuxaJ", "Gomez Tuxa,J,", 1),
    ];
    let names: String = people.iter().map(|(id, name, _)| format!("{id},{name}\n")).collect();
    let papers = people.iter().flat_map(|&(id, _, count)| (0..count).map(move |n| paper(&format!("{id}{n}"), id)));
    let lotka = Lotka::new();
    lotka.folder("tables", &[("author.csv", format!("author_id,last_name,first_name,middle_name\n{names}"))]);
    let server = lotka.serve_papers(&papers.collect::<Vec<_>>(), &[]);
    let cases: [(&str, &[&str]); 8] = [
        ("Wei Wu", &["WuW", "WuF"]),
        ("Wu, Wei", &["WuW", "WuF"]),
        ("W. Wu", &["WuW"]),
        ("Wu W", &["WuW"]),
        ("Mika Marsk-aho", &["MarskahoM", "MarskAhoM"]),
        ("Marsk-aho, Milo", &["MarskahoM", "MarskAhoM"]),
        ("Xiao-Lan Quill", &["QuillX"]),
        ("Juan Gomez", &["TuxaJ"]),
    ];
    for (q, expected) in cases {
        assert_eq!(ids(&found(&server, "authors", q)), expected, "{q}");
    }
}

#[test]
fn an_article_is_found_by_its_doi_however_it_was_pasted() {
    let lotka = Lotka::new();
    let table =
        "article_id,title,doi\na,Kelp,10.5555/s1(20)3<4>5\nb,Reefs,10.5555/b.\nc,Dunes,10.5555/b\nd,On 10.5555/none,\n";
    lotka.folder("tables", &[("article.csv", table)]);
    let server = lotka.serve(&["tables"]);
    for (pasted, id) in [
        ("10.5555/S1(20)3<4>5.", "a"),
        ("[doi:10.5555/s1(20)3<4>5]", "a"),
        ("10.5555%2Fs1%2820%293%3C4%3E5", "a"),
        ("Venn, O. (2020). Kelp. (https://doi.org/10.5555/s1%2820%293%3C4%3E5).", "a"),
        ("10.5555/b.", "b"),
        ("10.5555/b).", "c"),
    ] {
        assert_eq!(ids(&found(&server, "articles", pasted)), [id], "{pasted}");
        assert_eq!(server.get(&format!("/v1/articles/{}", escaped(pasted)))["id"], id, "{pasted}");
    }
    assert_eq!(ids(&found(&server, "articles", "10.5555/none")), ["d"]);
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

fn begun<'a>(start: &str, words: impl Iterator<Item = &'a str>) -> usize {
    words.filter(|word| word.starts_with(start)).collect::<std::collections::BTreeSet<_>>().len()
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
        for list in ["articles", "authors"] {
            // In a name, each beginning needs a word of its own.
            let needed = |start| if list == "authors" { begun(start, typed.iter().copied()) } else { 1 };
            let fits = |words: &[String]| {
                // A family name of several words is also known run together.
                let whole = [words.concat()];
                let words = || words.iter().chain(&whole[..usize::from(list == "authors")]).map(String::as_str);
                typed.iter().all(|start| begun(start, words()) >= needed(start))
            };
            let expected: Vec<_> =
                (100..).zip(&texts).filter(|(_, words)| fits(words)).map(|(n, _)| n.to_string()).collect();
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
