//! The command that packs.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::parts::Parts;
use super::{PACK, packer};
use crate::support::{Lotka, Run, eventually};

fn files_in(lotka: &Lotka, folder: &str) -> usize {
    fs::read_dir(lotka.path(folder)).map_or(0, Iterator::count)
}

#[test]
fn an_empty_warehouse_is_refused_and_a_file_is_written_over_only_if_asked() {
    let empty = Lotka::new();
    empty.run(&["pack", "--out", "out/empty.lotka"]).assert_fails("the warehouse is empty");
    assert_eq!(files_in(&empty, "out"), 0);

    let lotka = packer().with("LOTKA_OUT", PACK);
    let (_server, sql) = (lotka.serve(&[]), lotka.sql());
    fs::write(lotka.path(PACK), "mine").unwrap();
    lotka.run(&["pack"]).assert_fails("kelp.lotka is already there; give another --out, or --overwrite");
    lotka.run(&["pack", "--out", "tables"]).assert_fails("tables is a folder");
    assert_eq!(fs::read(lotka.path(PACK)).unwrap(), b"mine");

    sql.run("CREATE TABLE lotka.notes AS SELECT 'private' AS note");
    let run = lotka.must(&["pack", "--overwrite"]);
    assert!(run.stdout.starts_with("Packed 3 articles into kelp.lotka"), "{}", run.stdout);
    assert_eq!(run.stderr.matches("leaving out lotka.").count(), 1, "{}", run.stderr);
    let texts = Parts::read(&lotka.path(PACK)).texts;
    assert!(["notes", "migrations", "jobs", "revisions", "changes"].iter().all(|&table| !texts.contains_key(table)));
    for own in sql.run("SELECT unnest(ARRAY[id, data_version]) FROM lotka.warehouse") {
        assert!(!texts["warehouse"].contains(&own));
    }
    lotka.load(&[PACK, "--replace"]);
    assert_eq!(sql.run("TABLE lotka.notes"), ["private"]);
}

#[test]
fn a_pack_is_of_one_moment_and_appears_only_when_it_is_whole() {
    let lotka = packer();
    let (_server, sql) = (lotka.serve(&[]), lotka.sql());
    let held_up = || {
        sql.run("BEGIN; LOCK lotka.teams");
        let packing = lotka.command(&["pack", "--out", "out/kelp.lotka"]).stdout(Stdio::null()).spawn().unwrap();
        let waiting = "SELECT pid FROM pg_locks WHERE NOT granted AND relation = 'lotka.teams'::regclass";
        eventually("packing is held up", || !sql.run(waiting).is_empty());
        assert!(!lotka.path("out/kelp.lotka").exists());
        packing
    };
    let mut packing = held_up();
    kill(Pid::from_raw(packing.id() as i32), Signal::SIGINT).unwrap();
    assert!(!packing.wait().unwrap().success());
    sql.run("ROLLBACK");
    assert_eq!(files_in(&lotka, "out"), 0);

    let mut packing = held_up();
    sql.run("INSERT INTO lotka.teams VALUES ('late', 'Late'); COMMIT");
    assert!(packing.wait().unwrap().success());
    assert_eq!(Parts::read(&lotka.path("out/kelp.lotka")).texts["teams"], "");
}

/// The text also shrinks far more than a load allows of any file.
#[test]
fn a_table_larger_than_memory_is_packed_and_opened() {
    const MEMORY: u64 = 256 << 20;
    let lotka = packer();
    let (_server, sql) = (lotka.serve(&[]), lotka.sql());
    sql.run(
        "INSERT INTO lotka.crossref_facts (doi, body, applied)
         SELECT '10.5555/' || n, repeat('a', 1000000), true FROM generate_series(1, 300) n",
    );
    for arguments in [&["pack", "--out", PACK, "--overwrite"][..], &["load", PACK, "--replace"]] {
        let mut command = lotka.command(arguments);
        // Each thread's stack counts, and so does what the allocator only reserves.
        command.envs([("RAYON_NUM_THREADS", "2"), ("TOKIO_WORKER_THREADS", "2"), ("MIMALLOC_ARENA_RESERVE", "64MiB")]);
        // SAFETY: setrlimit neither allocates nor takes a lock.
        unsafe { command.pre_exec(|| Ok(setrlimit(Resource::RLIMIT_DATA, MEMORY, MEMORY)?)) };
        let run = Run::of(command);
        assert_eq!(run.code, Some(0), "{arguments:?}: {}", run.stderr);
    }
    assert_eq!(sql.run("SELECT sum(octet_length(body)) FROM lotka.crossref_facts"), ["300000000"]);
}
