//! An empty warehouse that is made once and copied for each test, which is far quicker than `initdb` and the migrations.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::Lotka;

/// The data directory as a tar archive: in memory, so that a run leaves no file behind.
static ARCHIVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let lotka = Lotka::new().without_template();
    lotka.must(&["serve", "--dry-run", "--listen", "127.0.0.1:0"]);
    let tar = Command::new("tar").args(["-cf", "-", "data"]).current_dir(lotka.path("")).output().unwrap();
    assert!(tar.status.success(), "{}", String::from_utf8_lossy(&tar.stderr));
    tar.stdout
});

/// Creates the data directory `data` in this folder.
pub fn copy_into(folder: &Path) {
    let archive = &*ARCHIVE;
    let mut tar = Command::new("tar").args(["-xpf", "-"]).current_dir(folder).stdin(Stdio::piped()).spawn().unwrap();
    tar.stdin.take().unwrap().write_all(archive).unwrap();
    assert!(tar.wait().unwrap().success());
}

/// For the copy in this folder, which need not survive a crash.
pub fn turn_off_syncing(folder: &Path) {
    let mut settings = File::options().append(true).open(folder.join("data/postgres/data/postgresql.conf")).unwrap();
    settings.write_all(b"fsync = off\nfull_page_writes = off\nwal_init_zero = off\nshared_buffers = 64MB\n").unwrap();
}
