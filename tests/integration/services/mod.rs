//! `lotka fetch` and `lotka enrich crossref`, against mocks.

mod crossref;
pub mod mock;
mod openalex;
mod pubmed;

use serde_json::Value;

use crate::support::{Lotka, Run, Server};
use mock::{Ask, Mock};

const KEY: &str = "brine+7";
const EMAIL: &str = "orla@kelp.example";

fn cursors(asks: &[Ask]) -> Vec<&str> {
    asks.iter().map(|ask| ask.get("cursor")).collect()
}

/// A warehouse whose every service is the one mock.
struct Connected {
    server: Server,
    lotka: Lotka,
    mock: Mock,
}

impl Connected {
    fn to(mock: Mock) -> Self {
        let mut lotka = Lotka::new().with("NO_PROXY", "*").with("LOTKA_EMAIL", EMAIL);
        for service in ["OPENALEX", "PUBMED", "CROSSREF"] {
            lotka = lotka.with(&format!("LOTKA_{service}_URL"), &mock.url);
        }
        Self { server: lotka.serve(&[]), lotka, mock }
    }

    /// Runs a command whose arguments have no spaces. It must say these words, and no secret.
    #[track_caller]
    fn expect(&self, code: i32, command: &str, words: &[&str]) -> (Run, Vec<Ask>) {
        let mut command = self.lotka.command(&command.split(' ').collect::<Vec<_>>());
        let output = command.env("TMPDIR", self.lotka.path("")).env("LOTKA_LOG", "debug").output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let (asks, said) = (self.mock.asks(), format!("{stdout}{stderr}"));
        assert_eq!(output.status.code(), Some(code), "{said}");
        assert!(words.iter().all(|word| said.contains(word)), "{words:?}: {said}");
        assert!(!said.contains("brine") && !said.contains("kelp.example"), "{said}");
        (Run { code: Some(code), stdout, stderr }, asks)
    }

    /// The downloads that are kept for another run.
    fn kept(&self) -> usize {
        self.lotka.path("data/fetches").read_dir().unwrap().count()
    }

    /// The command must read each of so many works once, and keep nothing.
    #[track_caller]
    fn completes(&self, command: &str, works: usize, words: &[&str]) -> Vec<Ask> {
        let (report, asks) = self.report(&format!("{command} --replace"), words);
        assert_eq!([&report["files"][0]["read"], &report["totals"]["articles"]], [works; 2]);
        assert_eq!(self.kept(), 0);
        asks
    }

    /// From a command that succeeds.
    #[track_caller]
    fn report(&self, command: &str, words: &[&str]) -> (Value, Vec<Ask>) {
        let (run, asks) = self.expect(0, &format!("{command} --json"), words);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        let shows = || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"];
        crate::support::eventually("the load shows", shows);
        (report, asks)
    }
}
