//! The file in a real browser.

use std::process::Command;

use crate::support::{Lotka, provided, random_works, succeed};

#[test]
fn it_opens_offline_and_fits_a_desktop_a_phone_and_paper() {
    let lotka = Lotka::new();
    lotka.write_works("works", &random_works(3, 120));
    let unbroken = "Tides".repeat(30);
    lotka.load(&["works", "--name", &unbroken]);
    lotka.must(&["report", "--out", "report.html", "--title", &unbroken]);
    let faults = succeed(
        Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/integration/report/faults.js"))
            .arg(provided("LOTKA_TEST_CHROMIUM"))
            .arg(lotka.path("report.html")),
    );
    assert_eq!(faults.trim(), "[]");
}
