//! The user that PostgreSQL runs as, since it refuses to run as root.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use nix::unistd::{Uid, User, getegid, geteuid};

use super::directory::set_mode;

/// In order of preference: fewer other programs run as the first ones.
const UNPRIVILEGED_USERS: [&str; 3] = ["lotka", "postgres", "nobody"];

pub struct Account {
    uid: u32,
    gid: u32,
}

impl Account {
    /// Ourselves; or for root, the owner of the folder, or an unprivileged user if it is yet to be made.
    pub fn for_folder(folder: &Path) -> Result<Self> {
        let owner = folder.metadata().ok().map(|found| Self { uid: found.uid(), gid: found.gid() });
        if !geteuid().is_root() {
            let ourselves = Self { uid: geteuid().as_raw(), gid: getegid().as_raw() };
            if let Some(owner) = owner.filter(|owner| owner.uid != ourselves.uid) {
                bail!(
                    "{} belongs to {}; run Lotka as its owner, or give another --data-dir",
                    folder.display(),
                    owner.name()
                );
            }
            return Ok(ourselves);
        }
        let unprivileged = || {
            let user = UNPRIVILEGED_USERS.iter().find_map(|name| User::from_name(name).ok().flatten())?;
            Some(Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
        };
        owner
            .filter(|owner| owner.uid != 0)
            .or_else(unprivileged)
            .context("PostgreSQL cannot run as root; create a user named lotka, or run Lotka as an ordinary user")
    }

    pub fn uid(&self) -> u32 {
        self.uid
    }

    fn name(&self) -> String {
        let user = User::from_uid(Uid::from_raw(self.uid)).ok().flatten();
        format!("the user {}", user.map_or_else(|| self.uid.to_string(), |user| user.name))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir("/").stdin(Stdio::null());
        // Variables such as PGPORT and PGDATA are meant for some other server.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"PG")) {
            command.env_remove(name);
        }
        // On macOS the server does not start without a valid locale. The cluster has its own for the data.
        command.env("LC_ALL", "C");
        if geteuid().is_root() {
            command.uid(self.uid).gid(self.gid);
        }
        command
    }

    /// Makes a folder that this account alone can enter, or checks that it is one.
    pub fn private_folder(&self, folder: &Path) -> Result<()> {
        if !folder.exists() {
            std::fs::create_dir(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        }
        // Root has just made it, or was killed before it could give it away.
        let found = folder.symlink_metadata()?;
        if geteuid().is_root() && found.is_dir() && found.uid() == 0 && folder.read_dir()?.next().is_none() {
            std::os::unix::fs::lchown(folder, Some(self.uid), Some(self.gid))?;
        }
        let found = folder.symlink_metadata()?;
        if !found.is_dir() || found.uid() != self.uid {
            bail!(
                "{} must be a folder that belongs to {}; change its owner with chown -R",
                folder.display(),
                self.name()
            );
        }
        set_mode(folder, 0o700)
    }

    /// Names the first folder on the way that would stop this account with "Permission denied".
    pub fn check_can_enter(&self, folder: &Path) -> Result<()> {
        if !geteuid().is_root() {
            return Ok(());
        }
        let can_enter = |folder: &&Path| {
            self.command(Path::new("/bin/sh"))
                .args(["-c", "test -x \"$0\""])
                .arg(folder)
                .status()
                .is_ok_and(|s| s.success())
        };
        match folder.ancestors().take_while(|folder| !can_enter(folder)).last() {
            None => Ok(()),
            Some(closed) => bail!(
                "under root, PostgreSQL runs as {}, who cannot enter {closed}; \
                 allow that with `chmod o+x {closed}`, or use a place outside it",
                self.name(),
                closed = closed.display(),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn postgresql_is_given_a_locale_that_every_system_has() {
        let account = Account::for_folder(&tempfile::tempdir().unwrap().path().join("postgres")).unwrap();
        let output = account.command(Path::new("/bin/sh")).args(["-c", "echo $LC_ALL"]).output().unwrap();
        assert_eq!(output.stdout, b"C\n");
    }
}
