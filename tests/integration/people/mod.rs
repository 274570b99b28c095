//! Who is who: grouping at load, what is said about it, and correcting it.

mod classic;
mod curation;
mod doubts;
mod evidence;
mod histories;
mod ids;
mod names;
mod portable;

use serde_json::Value;

use crate::merging::Collection;
use crate::merging::said::{Said, said};
use crate::support::eventually;

const ORCIDS: [&str; 2] = ["0000-0000-0000-001X", "0000-0000-0000-0028"];

fn works(first_id: usize, bylines: &[&str]) -> Vec<Said> {
    (first_id..).zip(bylines).map(|(id, byline)| said(id, &format!("Work {id}"), 2020, byline)).collect()
}

impl Collection {
    #[track_caller]
    fn author(&self, id: &str) -> Value {
        self.server.get(&format!("/v1/authors/{id}"))
    }

    /// Everyone whose id starts so, as in `VennO name: c1 c2`, by id.
    fn people(&self, start: &str) -> Vec<String> {
        let mut people = Vec::new();
        for author in self.server.rows("/v1/authors?limit=1000") {
            let (id, basis) = (author["id"].as_str().unwrap(), author["identity"]["basis"].as_str().unwrap());
            if id.starts_with(start) {
                let articles = self.server.rows(&format!("/v1/authors/{id}/articles"));
                assert_eq!(author["publications"], articles.len());
                let mut articles: Vec<&str> = articles.iter().map(|one| one["id"].as_str().unwrap()).collect();
                articles.sort_unstable();
                people.push(format!("{id} {basis}: {}", articles.join(" ")));
            }
        }
        people.sort();
        people
    }

    /// Runs `lotka authors` with these words, waits until the server shows it, and gives the report.
    #[track_caller]
    fn decide(&self, words: &str) -> Value {
        let arguments: Vec<&str> = ["authors"].into_iter().chain(words.split(' ')).chain(["--json"]).collect();
        let report: Value = serde_json::from_str(&self.lotka.must(&arguments).stdout).unwrap();
        eventually("it shows", || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    }

    #[track_caller]
    fn refuses(&self, words: &str, reason: &str) {
        let run = self.lotka.run(&["authors"].into_iter().chain(words.split(' ')).collect::<Vec<_>>());
        assert!(run.code == Some(1) && run.stderr.contains(reason), "{words}: {:?} {}", run.code, run.stderr);
    }
}
