use regex_lite::Regex;
use serde_json::json;

use super::serve;
use crate::support::{Lotka, consumer};

#[test]
fn a_picture_of_a_map_has_its_legend_its_notes_and_labels_that_do_not_overlap() {
    // Two topics of 30 keywords, which only the first article joins.
    let record = |article: usize| {
        let topic = ["<kelp> & co", "sea ice"][article % 2];
        let mut keywords: Vec<String> = (0..30).map(|number| format!("{topic} {number}")).collect();
        keywords.extend((article == 0).then(|| "sea ice 0".to_owned()));
        format!("TI Study {article}\nPY 2001\nDE {}", keywords[..keywords.len() - 5 * article].join("; "))
    };
    let lotka = Lotka::new();
    let server = serve(&lotka, &(0..4).map(record).collect::<Vec<_>>());
    let path = "/v1/maps/cooccurrence?max_nodes=54";
    let (map, picture) = (server.get(path), server.request(&format!("{path}&format=svg")));
    let drawn = consumer("read_graph.py", &["svg"], &picture.body);
    assert_eq!([&drawn["tags"]["circle"], &drawn["tags"]["path"]], [&json!(54), &json!(600)]);

    let (text, graph) = (drawn["text"].as_str().unwrap().replace('\n', " "), &map["graph"]);
    let cluster = |at: usize| &graph["clusters"][at];
    let legend = [0, 1].map(|at| format!("{} ({})", cluster(at)["label"].as_str().unwrap(), cluster(at)["nodes"]));
    let links = format!("The 600 strongest of {} links", graph["total_edges"]);
    for words in [&*legend[0], &legend[1], &links, graph["notes"][0].as_str().unwrap(), "54 of 55 keywords"] {
        assert!(text.contains(words), "{words}: {text}");
    }

    // No font is narrower or lower than this.
    let label = Regex::new(r#"x="([\d.]+)" y="([\d.]+)" text-anchor="(\w+)"[^>]*>([^<]+)"#).unwrap();
    let bounds = |found: regex_lite::Captures| {
        let [x, y] = [1, 2].map(|group| found[group].parse::<f64>().unwrap());
        let width = 4.5 * html_escape::decode_html_entities(&found[4]).len() as f64;
        let before = ["start", "middle", "end"].iter().position(|&anchor| anchor == &found[3]).unwrap() as f64 / 2.0;
        [x - before * width, y - 10.0, x + (1.0 - before) * width, y]
    };
    let file = picture.text();
    let labels: Vec<[f64; 4]> = label.captures_iter(file.rsplit("<g ").next().unwrap()).map(bounds).collect();
    assert!(labels.len() > 10, "{}", labels.len());
    for (at, a) in labels.iter().enumerate() {
        assert!(labels[..at].iter().all(|b| a[0] >= b[2] || b[0] >= a[2] || a[1] >= b[3] || b[1] >= a[3]), "{a:?}");
    }
}

#[test]
fn a_citation_has_an_arrow_and_an_empty_map_says_why_it_is_empty() {
    let lotka = Lotka::new();
    let server = serve(&lotka, &["TI Kelp\nDI 10.5555/a", "TI Ice\nCR [Anonymous], DOI 10.5555/a"]);
    let picture = server.request("/v1/maps/citation?format=svg");
    assert_eq!((picture.text().matches("<path").count(), picture.text().matches("z\" fill").count()), (2, 1));

    let note = server.get("/v1/maps/cooccurrence")["graph"]["notes"][0].clone();
    let drawn = consumer("read_graph.py", &["svg"], &server.request("/v1/maps/cooccurrence?format=svg").body);
    assert!(drawn["text"].as_str().unwrap().contains(note.as_str().unwrap()), "{drawn}");
}
