use super::{change, with_works};
use crate::support::{Server, items};

/// Each node's label and articles, in order of label.
fn nodes(server: &Server, map: &str) -> Vec<String> {
    let map = server.get(&format!("/v1/maps/{map}"));
    let node = |node: &serde_json::Value| format!("{} {}", node["label"].as_str().unwrap(), node["occurrences"]);
    let mut nodes: Vec<String> = items(&map["nodes"]).map(node).collect();
    nodes.sort();
    nodes
}

#[test]
fn each_map_follows_the_thesaurus_of_its_own_vocabulary() {
    let lotka = with_works(&[
        "AB We count sea urchins in kelp forests. (C) 2020 Wrack Press.\nDE echinoids; tides\nPY 2020\n\
         CR Venn O, 2001, J KELP, V1, P1\n   Holt I, 2002, KELP LETT, V2, P2",
        "AB Results show that echinoids affect a kelp forest.\nDE sea urchins; tides\nPY 2021\n\
         CR Lund F, 2003, J KELP, V3, P3",
    ]);
    let server = lotka.serve(&["works"]);
    assert_eq!(nodes(&server, "cooccurrence?unit=terms"), ["echinoids 1", "kelp forest 2", "sea urchins 1"]);
    assert_eq!(nodes(&server, "cooccurrence?unit=terms&to_year=2020"), ["kelp forests 1", "sea urchins 1"]);

    let rules = "vocabulary,label,replace by\nterms,echinoid,sea urchin\nkeywords,sea urchins,Echinoids\n\
                 cited_authors,holt i,Venn O\ncited_authors,lund f,\ncited_journals,kelp lett,J KELP\n";
    lotka.folder("rules", &[("all.csv", rules)]);
    change(&lotka, &server, &["load", "rules"]);
    assert_eq!(nodes(&server, "cooccurrence?unit=terms"), ["kelp forest 2", "sea urchin 2"]);
    assert_eq!(nodes(&server, "cooccurrence"), ["Echinoids 2", "tides 2"]);
    assert_eq!(nodes(&server, "cocitation?unit=authors"), ["Venn O 1"]);
    assert_eq!(nodes(&server, "cocitation?unit=journals"), ["J KELP 2"]);
}
