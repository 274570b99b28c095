//! PostgreSQL's lock files, which keep it from starting while any process has the number on their first line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use nix::unistd::Pid;

const NO_PROCESS: Pid = Pid::from_raw(i32::MAX);

/// A lock file that names no process for now. It is not deleted, since it also names the server's shared memory:
/// PostgreSQL still refuses to start if any part of the old server uses that, and the number is then put back.
pub struct Disowned {
    path: PathBuf,
    owner: Pid,
}

impl Disowned {
    /// If this fails, PostgreSQL says what is in its way.
    pub fn new(path: PathBuf, owner: Pid) -> Self {
        let lock = Self { path, owner };
        lock.renumber(owner, NO_PROCESS).ok();
        lock
    }

    fn renumber(&self, from: Pid, to: Pid) -> io::Result<()> {
        let text = fs::read_to_string(&self.path)?;
        let Some(rest) = text.strip_prefix(&format!("{from}\n")) else { return Ok(()) };
        // Never empty, which PostgreSQL would refuse for good.
        let (mut file, text) = (File::options().write(true).open(&self.path)?, format!("{to}\n{rest}"));
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)
    }
}

impl Drop for Disowned {
    fn drop(&mut self) {
        self.renumber(NO_PROCESS, self.owner).ok();
    }
}
