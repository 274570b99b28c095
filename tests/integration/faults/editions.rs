//! Two collections that differ in every answer, so that one that is stale or mixed is found out.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::support::{Lotka, Reply, Server, Traffic, eventually, paper, random_papers};

/// No answer holds the data version, which is new at each load. The last three are graph questions.
pub const PATHS: [&str; 6] = [
    "/v1/authors/Ash0",
    "/v1/top-authors?percent=5&limit=100",
    "/v1/top-authors?percent=5&limit=100&from_year=2018",
    "/v1/authors/Ash0/ego-network",
    "/v1/journals/j1/network",
    "/v1/collaboration-path?from=VennO&to=HaleB",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edition {
    Old,
    New,
}

/// Each edition's answers, from a Lotka to which nothing has happened.
static TRUTH: LazyLock<[(Edition, [String; PATHS.len()]); 2]> = LazyLock::new(|| {
    let truth = [Edition::Old, Edition::New].map(|edition| {
        let lotka = with_editions(Lotka::new());
        let server = lotka.serve(&[&[edition.folder()][..], &super::PATIENT].concat());
        (edition, PATHS.map(|path| server.get(path).to_string()))
    });
    assert!(truth[0].1.iter().zip(&truth[1].1).all(|(old, new)| old != new));
    truth
});

impl Edition {
    pub fn folder(self) -> &'static str {
        if self == Self::Old { "old" } else { "new" }
    }

    pub fn other(self) -> Self {
        if self == Self::Old { Self::New } else { Self::Old }
    }

    /// The command that makes a warehouse hold this.
    pub fn load(self) -> [&'static str; 3] {
        ["load", "--replace", self.folder()]
    }

    #[track_caller]
    fn of(path: usize, reply: &Reply) -> Self {
        assert_eq!(reply.status, 200, "{}: {}", PATHS[path], reply.text());
        let body = reply.json().to_string();
        let found = TRUTH.iter().find(|(_, bodies)| bodies[path] == body);
        found.unwrap_or_else(|| panic!("{} is of neither edition: {body}", PATHS[path])).0
    }

    /// The one that all of a server's answers are of.
    #[track_caller]
    pub fn served_by(server: &Server) -> Self {
        let editions: Vec<_> = (0..PATHS.len()).map(|at| Self::of(at, &server.request(PATHS[at]))).collect();
        assert!(editions.iter().all(|edition| *edition == editions[0]), "{editions:?}");
        editions[0]
    }
}

/// Writes the folders `old` and `new`. Faults are to meet PostgreSQL as a user has it, so it syncs.
pub fn with_editions(lotka: Lotka) -> Lotka {
    let lotka = lotka.syncing();
    for (edition, seed, between) in [(Edition::Old, 21, "OkoroT"), (Edition::New, 22, "MarskO")] {
        let mut papers = random_papers(seed, 200);
        papers.extend([paper("a", &format!("VennO {between}")), paper("b", &format!("{between} HaleB Ash0"))]);
        lotka.write_papers(edition.folder(), &papers);
    }
    lotka
}

/// Traffic whose every answer is checked: it is whole, true to its data version, and never goes back to an earlier one.
pub struct Witness {
    traffic: Traffic,
    versions: HashMap<String, Edition>,
    latest: String,
    tolerates_outages: bool,
}

/// What a round of requests found.
#[derive(Debug, Default)]
pub struct Round {
    editions: Vec<Edition>,
    graph_stores: Vec<String>,
    pub refused: usize,
}

impl Round {
    pub fn is_of(&self, edition: Edition) -> bool {
        self.editions == [edition; PATHS.len()]
    }

    pub fn is_from(&self, store: &str) -> bool {
        self.graph_stores == [store; 3]
    }
}

impl Witness {
    pub fn of(server: &Server) -> Self {
        LazyLock::force(&TRUTH);
        let traffic = Traffic::start(server, &PATHS);
        Self { traffic, versions: HashMap::new(), latest: String::new(), tolerates_outages: false }
    }

    /// Takes a 503 for an answer too.
    pub fn tolerating_outages(self) -> Self {
        Self { tolerates_outages: true, ..self }
    }

    /// Checks the rounds since the last look. The last of them began after this call did.
    #[track_caller]
    pub fn look(&mut self) -> Vec<Round> {
        self.traffic.rounds().iter().map(|replies| self.check(replies)).collect()
    }

    #[track_caller]
    pub fn now(&mut self) -> Round {
        self.look().pop().unwrap()
    }

    #[track_caller]
    pub fn assert_saw_only(&mut self, edition: Edition) {
        self.look().iter().for_each(|round| assert!(round.is_of(edition), "{round:?}"));
    }

    #[track_caller]
    pub fn wait_for(&mut self, edition: Edition) {
        eventually(&format!("{edition:?} is served"), || self.now().is_of(edition));
    }

    #[track_caller]
    pub fn wait_for_graph(&mut self, edition: Edition, store: &str) {
        eventually(&format!("{edition:?} is served from {store}"), || {
            let round = self.now();
            round.is_of(edition) && round.is_from(store)
        });
    }

    fn check(&mut self, replies: &[Reply]) -> Round {
        let mut round = Round::default();
        for (path, reply) in replies.iter().enumerate() {
            if self.tolerates_outages && reply.status == 503 {
                round.refused += 1;
                continue;
            }
            let (edition, version) = (Edition::of(path, reply), reply.header("x-data-version"));
            if let Some(earlier) = self.versions.insert(version.to_owned(), edition) {
                assert_eq!(edition, earlier, "{} is not of its data version", PATHS[path]);
                assert_eq!(version, self.latest, "{} went back to older data", PATHS[path]);
            }
            self.latest = version.to_owned();
            round.editions.push(edition);
            round.graph_stores.extend(Some(reply.header("x-graph-store").to_owned()).filter(|store| !store.is_empty()));
        }
        round
    }
}
