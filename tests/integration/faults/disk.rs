//! A disk that is really full: a small tmpfs, which only the test's own processes see.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use nix::unistd::geteuid;

use super::editions::Edition::{New, Old};
use super::editions::{Witness, with_editions};
use super::{UNCACHED, wait_for_readiness};
use crate::support::{Lotka, Sql, eventually};

const MEGABYTES: u64 = 120;

struct SmallDisk {
    /// Keeps the mount namespace open until its input closes.
    holder: Child,
    /// The disk, as seen from outside.
    path: PathBuf,
}

impl SmallDisk {
    /// A Lotka with its data directory on such a disk.
    fn under(lotka: Lotka) -> (Self, Lotka) {
        let (own_user, enter_user): (&[&str], &[&str]) = match geteuid().is_root() {
            true => (&[], &[]),
            false => (&["--map-current-user", "--keep-caps"], &["--user", "--preserve-credentials"]),
        };
        let data = lotka.path("data");
        fs::create_dir(&data).unwrap();
        let script = format!("mount -t tmpfs -o size={MEGABYTES}m,mode=755 small \"$0\" && echo mounted && exec cat");
        let mut unshare = Command::new("unshare");
        unshare.args(own_user).args(["--mount", "sh", "-c", &script]).arg(&data);
        let mut holder = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(holder.stdout.as_mut().unwrap()).lines().next();
        assert!(said.is_some(), "this test needs a system that lets `unshare` make a mount namespace");

        let (pid, scratch) = (holder.id().to_string(), lotka.path("").display().to_string());
        let path = Path::new("/proc").join(&pid).join("root").join(data.strip_prefix("/").unwrap());
        let wrapper = [&["nsenter", "--target", &pid, "--mount"], enter_user, &["env", "--chdir", &scratch]].concat();
        (Self { holder, path }, lotka.through(wrapper.into_iter().map(str::to_owned).collect()))
    }

    fn fill(&self, leaving_bytes: u64) {
        let mut filler = File::create(self.path.join("filler")).unwrap();
        // Bounded, in case this should ever be another disk.
        let mut zeros = io::Read::take(io::repeat(0), (MEGABYTES + 1) << 20);
        assert_eq!(io::copy(&mut zeros, &mut filler).unwrap_err().kind(), ErrorKind::StorageFull);
        filler.set_len(filler.metadata().unwrap().len() - leaving_bytes).unwrap();
    }

    fn make_room(&self) {
        fs::remove_file(self.path.join("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        self.holder.wait().ok();
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's mount namespaces")]
fn a_full_disk_fails_a_load_whole_and_all_is_well_once_there_is_room() {
    let (disk, lotka) = SmallDisk::under(with_editions(Lotka::new().without_template()));
    disk.fill(10 << 20);
    lotka.run(&Old.load()).assert_fails("is full");
    disk.make_room();

    let server = lotka.serve(&[&["old"][..], &UNCACHED].concat());
    let mut witness = Witness::of(&server).tolerating_outages();
    for room in [0, 100 << 10, 400 << 10] {
        disk.fill(room);
        lotka.run(&New.load()).assert_fails("is full");
        disk.make_room();
        witness.wait_for(Old);
    }

    // With no room for the next file of its write-ahead log, PostgreSQL stops, and cannot start.
    let sql = Sql::connect(&format!("host={}/postgres user=lotka dbname=postgres", disk.path.display()));
    disk.fill(0);
    eventually("PostgreSQL stops", || sql.fails("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()"));
    eventually("the server says why", || server.output().contains("is full"));
    wait_for_readiness(&server, 503);
    disk.make_room();
    witness.wait_for(Old);
    lotka.must(&New.load());
    witness.wait_for(New);
}
