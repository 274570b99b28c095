//! Which PostgreSQL a folder of programs holds.

use std::path::Path;
use std::process::Command;

/// `None` unless the programs are all there, and run.
pub fn major_version(folder: &Path) -> Option<u32> {
    if !["initdb", "pg_ctl"].iter().all(|program| folder.join(program).is_file()) {
        return None;
    }
    // Prints, for example, "postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)".
    let output = Command::new(folder.join("postgres")).arg("--version").output().ok()?;
    let printed = String::from_utf8(output.stdout).ok()?;
    printed.split_whitespace().nth(2)?.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}
