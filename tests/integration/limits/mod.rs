//! Input at and past each limit of docs/limits.md, under a cap on memory and on time.

mod bylines;
mod fields;
mod packing;
mod records;
mod repeats;

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::resource::{Resource, setrlimit};
use serde_json::Value;

use crate::invented::{MIB, gzip, joined, openalex_with, pubmed, ris, wos};
use crate::support::{Lotka, PATIENCE, Run, Server};

const MEMORY: u64 = 768 << 20;

/// The server keeps PostgreSQL up, so that the caps fall on the loader alone.
struct Capped {
    server: Server,
    lotka: Lotka,
}

/// Past either cap the process dies of a signal.
fn cap(command: &mut Command) -> &mut Command {
    // Each thread's stack counts, and so does what the allocator only reserves.
    command.envs([("RAYON_NUM_THREADS", "2"), ("TOKIO_WORKER_THREADS", "2"), ("MIMALLOC_ARENA_RESERVE", "64MiB")]);
    let caps =
        [(Resource::RLIMIT_DATA, MEMORY), (Resource::RLIMIT_CPU, PATIENCE.as_secs()), (Resource::RLIMIT_CORE, 0)];
    // SAFETY: setrlimit neither allocates nor takes a lock.
    unsafe { command.pre_exec(move || caps.into_iter().try_for_each(|(what, most)| Ok(setrlimit(what, most, most)?))) }
}

impl Capped {
    fn new() -> Self {
        let lotka = Lotka::new();
        Self { server: lotka.serve(&[]), lotka }
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> File {
        fs::write(self.lotka.path(name), content).unwrap();
        File::options().write(true).open(self.lotka.path(name)).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Run {
        let output = cap(&mut self.lotka.command(arguments)).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code(), stdout, stderr }
    }

    /// Makes it the whole collection, and gives the report.
    #[track_caller]
    fn load(&self, name: &str) -> Value {
        let run = self.run(&["load", name, "--replace", "--json"]);
        assert_eq!(run.code, Some(0), "{name}: {:.2000}", run.stderr);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        let shows = || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"];
        crate::support::eventually("the load shows", shows);
        report
    }

    #[track_caller]
    fn takes(&self, name: &str, content: impl AsRef<[u8]>) -> Value {
        self.write(name, content);
        self.load(name)
    }

    /// The command's last argument is the file, which a short message must name.
    #[track_caller]
    fn fails(&self, arguments: &[&str], words: &[&str]) {
        let Run { code, stderr, .. } = self.run(arguments);
        assert_eq!(code, Some(1), "{arguments:?} {words:?}: {stderr:.2000}");
        let says_all = words.iter().chain(arguments.last()).all(|word| stderr.contains(word));
        assert!(says_all && stderr.len() < 1000, "{arguments:?} {words:?}: {stderr:.2000}");
        assert_eq!(self.lotka.sql().run("SELECT 1 FROM lotka.articles WHERE title = 'Refused'"), [""; 0]);
    }

    #[track_caller]
    fn refuses(&self, name: &str, content: impl AsRef<[u8]>, words: &[&str]) {
        self.write(name, content);
        self.fails(&["load", name], words);
    }
}

/// Letters that do not compress, since PostgreSQL compresses an index entry before it measures it.
fn noise(seed: u64, length: usize) -> String {
    use rand::{Rng, SeedableRng};
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut bytes = vec![0; length];
    chance.fill(&mut bytes[..]);
    bytes.into_iter().map(|byte| char::from(b'a' + byte % 26)).collect()
}
