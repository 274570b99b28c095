//! `lotka report`.

use std::fs;

use super::{assert_says, report};
use crate::support::{Lotka, random_works};

#[test]
fn the_command_writes_what_the_route_gives_and_nothing_on_a_fault() {
    let lotka = Lotka::new();
    let write = |arguments: &[&str]| lotka.run(&[&["report", "--out", "out/review.html"], arguments].concat());
    let files = || fs::read_dir(lotka.path("out")).unwrap().count();
    write(&[]).assert_fails("the warehouse is empty");
    lotka.write_works("works", &random_works(4, 80));
    lotka.load(&["works"]);
    write(&["contry=NO"]).assert_fails("`contry` is not a parameter");
    write(&["country=Norwey"]).assert_fails("Close matches: NO (Norway)");
    write(&["baseline=world"]).assert_fails("needs a snapshot of the world");
    let unpaired = write(&["2018"]);
    assert!(unpaired.code == Some(2) && unpaired.stderr.contains("as in from_year=2018"), "{}", unpaired.stderr);
    assert_eq!(files(), 0);

    let run = write(&["from_year=2016", "country=New Zealand", "--title", "Kelp & reefs"]);
    let (server, scope) = (lotka.serve(&["--timeout", "2m"]), "from_year=2016&country=New+Zealand");
    let articles = &server.get(&format!("/v1/stats/overview?{scope}"))["articles"];
    assert_eq!(run.stdout, format!("Wrote a report on {articles} articles to out/review.html.\n"), "{}", run.stderr);
    let written = || fs::read_to_string(lotka.path("out/review.html")).unwrap();
    // Midnight may come between the two.
    let undated =
        |html: String| regex_lite::Regex::new(r"\d+ [A-Z]\w+ \d{4}").unwrap().replace_all(&html, "").into_owned();
    assert!(undated(written()) == undated(report(&server, &format!("{scope}&title=Kelp+%26+reefs"))));

    write(&[]).assert_fails("is already there; give another --out, or --overwrite");
    write(&["from_year=soon", "--overwrite"]).assert_fails("`from_year` must be a whole number");
    assert_says(&written(), "Kelp & reefs");
    assert_eq!(write(&["--overwrite"]).code, Some(0));
    assert_says(&written(), "Bibliometric report 80 articles · the whole collection");
    assert_eq!(files(), 1);
    lotka.run(&["report", "--out", "out"]).assert_fails("is a folder");
}
