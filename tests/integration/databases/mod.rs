//! The embedded PostgreSQL, a user's own, and the commands around them.

mod classic;
mod download;
mod embedded;
mod neo4j;
mod own;
mod pooler;
mod synthetic;
mod tls;
mod views;

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use nix::unistd::{User, geteuid};
use serde_json::Value;

use crate::support::{Lotka, Run, Server};

/// Three articles by two authors.
const FILES: [(&str, &str); 2] = [
    ("article.csv", "article_id,title,n_cites,year\nf1,Kelp,4,2001\nf2,Dulse,2,2002\nf3,Wrack,0,2002\n"),
    ("authorship.csv", "article_id,author_id\nf1,FennI\nf2,FennI\nf3,FennI\nf3,GorseU\n"),
];

const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

/// Its first start is a real one.
fn with_files() -> Lotka {
    let lotka = Lotka::new().without_template();
    lotka.folder("files", &FILES);
    lotka
}

fn overview(server: &Server) -> Value {
    server.get("/v1/stats/overview")
}

/// Each author as `id publications citations`, in the ranking's order.
fn ranking(server: &Server) -> Vec<String> {
    let line = |row: &Value| format!("{} {} {}", row["id"].as_str().unwrap(), row["publications"], row["citations"]);
    server.rows("/v1/top-authors?percent=100&limit=2").iter().map(line).collect()
}

#[track_caller]
fn succeed(command: Command) -> Run {
    let run = Run::of(command);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run
}

/// The same arguments, folder and variables, for another program.
fn transplant(original: &Command, mut command: Command) -> Command {
    command.args(original.get_args()).current_dir(original.get_current_dir().unwrap()).stdin(Stdio::null());
    for (name, value) in original.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// Under root, the command runs as `nobody`, who is given the scratch folder.
fn as_ordinary_user(lotka: &Lotka, arguments: &[&str]) -> Command {
    let original = lotka.command(arguments);
    if !geteuid().is_root() {
        return original;
    }
    let nobody = User::from_name("nobody").unwrap().unwrap();
    let (uid, gid) = (nobody.uid.as_raw(), nobody.gid.as_raw());
    let program = lotka.path("lotka");
    if !program.exists() {
        // A file that this process had open for writing could be inherited by another test's child, and be "busy".
        let mut copy = Command::new("install");
        copy.args(["-m", "755"]).arg(original.get_program()).arg(&program);
        succeed(copy);
        std::os::unix::fs::chown(lotka.path(""), Some(uid), Some(gid)).unwrap();
    }
    let mut command = transplant(&original, Command::new(program));
    command.uid(uid).gid(gid);
    command
}
