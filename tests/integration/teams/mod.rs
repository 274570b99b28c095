//! Teams: their tables and commands, and how they follow their members.

mod commands;
mod figures;
mod following;
mod tables;

use serde_json::Value;

use crate::merging::Collection;
use crate::merging::said::{File, Said, openalex, said};
use crate::support::{eventually, items};

const ORCID: &str = "0000-0000-0000-001X";

/// Orla Venn is `VennO`, and Otto Venn is `VennO-2`.
fn works() -> Vec<Said> {
    let orla = format!("Venn, Orla#1@{ORCID}");
    let bylines = [
        format!("{orla}; Holt, Ida#2; Okoro, Tam#3"),
        format!("{orla}; Marsk, Pell#4"),
        orla,
        "Holt, Ida#2; Venn, Otto#5".to_owned(),
        "Brill, Jutta#6".to_owned(),
    ];
    let work = |(id, byline): (usize, String)| said(id, &format!("Work {id}"), 2014 + id as i32, &byline);
    (1..).zip(bylines).map(work).map(|work| work.cited(10)).collect()
}

fn table(rows: &str) -> File {
    ("teams.csv", format!("team,author,from_year,to_year\n{rows}\n"))
}

fn with_works() -> Collection {
    let collection = Collection::empty();
    collection.load(&[openalex(&works())], &[]);
    collection
}

impl Collection {
    /// Runs a command that loads, waits until the server shows it, and gives the report.
    #[track_caller]
    fn change(&self, words: &[&str]) -> Value {
        let report: Value = serde_json::from_str(&self.lotka.must(&[words, &["--json"]].concat()).stdout).unwrap();
        eventually("it shows", || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    }

    fn listed_teams(&self) -> Value {
        serde_json::from_str(&self.lotka.must(&["teams", "list", "--json"]).stdout).unwrap()
    }

    /// Those who count, as in `kelp VennO 2015-`, and then those who wait, as in `kelp ?HoltI`.
    fn members(&self) -> Vec<String> {
        let mut members = self.lotka.sql().run(
            "SELECT concat_ws(' ', team, id, nullif(concat(from_year, '-', to_year), '-'))
             FROM lotka.team_authors LEFT JOIN lotka.profiles USING (author) ORDER BY team, id, from_year NULLS FIRST",
        );
        for team in items(&self.listed_teams()) {
            let [id, waiting] = [&team["id"], &team["waiting"]];
            members.extend(items(waiting).map(|row| format!("{id} ?{}", row["author"]).replace('"', "")));
        }
        members
    }
}
