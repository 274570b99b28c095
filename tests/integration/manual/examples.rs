use std::process::Command;

use serde_json::Value;

use super::pages;
use crate::support::{Lotka, Paper, paper};

#[test]
fn every_curl_example_gives_an_answer_with_something_in_it() {
    let lotka = Lotka::new();
    let demo = lotka.serve(&["--demo", "--timeout", "1m"]);
    // The demo has no dataset, no doubtful author and no world.
    let dataset = Paper { kind: "dataset".to_owned(), ..paper("d1", "VennO").titled("Harbour soundings").of(2020) };
    let crowd = (0..12).map(|at| paper(&format!("w{at}"), &format!("WangY Ash{at}x Elm{at}x Oak{at}x")).of(2000 + at));
    let other = lotka.serve_papers(&crowd.chain([dataset]).collect::<Vec<_>>(), &[]);
    let with_world = crate::world::prepared();
    let world = with_world.serve(&["tables", "world"]);

    let mut tried = 0;
    for (name, text) in pages() {
        let address = match &*name {
            "docs/datasets.md" | "docs/doubts.md" => &other.address,
            "docs/world.md" => &world.address,
            _ => &demo.address,
        };
        for example in text.lines().filter(|line| line.starts_with("curl ")) {
            let here = example.replace("localhost:8000", "127.0.0.1:8000").replace("127.0.0.1:8000", address);
            assert!(here.contains(address), "{name}: {example} is not for the default address");
            let script = format!("curl() {{ command curl -sS --fail-with-body --noproxy '*' \"$@\"; }}\n{here}");
            let output = Command::new("sh").args(["-c", &script]).current_dir(lotka.path("")).output().unwrap();
            let saved = example.split_once(" > ").map(|(_, file)| std::fs::read(lotka.path(file)).unwrap());
            let body = String::from_utf8(saved.unwrap_or(output.stdout)).unwrap();
            assert!(output.status.success(), "{name}: {example}: {}{body}", String::from_utf8_lossy(&output.stderr));
            let is_empty = match serde_json::from_str::<Value>(&body) {
                Ok(answer) => answer["meta"]["count"] == 0,
                Err(_) => body.lines().count() < 2,
            };
            assert!(!is_empty, "{name}: {example} answers with nothing");
            tried += 1;
        }
    }
    assert!(tried >= 15, "only {tried} examples were found");
}

#[test]
fn every_link_between_pages_leads_to_a_page_and_a_heading() {
    let link = regex_lite::Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let slug = |heading: &str| {
        let title = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        title.replace(|one: char| !one.is_alphanumeric() && !"-_".contains(one), "")
    };
    for (name, text) in pages() {
        let page = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
        for found in link.captures_iter(&text) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            assert!(target.exists(), "{name}: {}", &found[0]);
            let Some(anchor) = found.get(2) else { continue };
            let target = std::fs::read_to_string(target).unwrap();
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(headings.any(|heading| slug(heading) == anchor.as_str()), "{name}: {}", &found[0]);
        }
    }
}
