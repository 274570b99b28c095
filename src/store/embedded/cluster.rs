//! Creates, starts and stops the PostgreSQL cluster of one data directory.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use bytesize::ByteSize;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::Pid;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::account::Account;
use super::binaries::BinarySources;
use super::lock_file::Disowned;
use crate::store::address::Address;

const SOCKET_NAME: &str = ".s.PGSQL.5432";
const MAX_SOCKET_PATH_BYTES: usize = 100;
const PATH_IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_');
/// Recovery after a crash in a large load can take minutes.
const START_DEADLINE: Duration = Duration::from_secs(600);
const STOP_DEADLINE: Duration = Duration::from_secs(300);
/// How long a server that was just killed may keep a new one from starting.
const LEFTOVERS_DEADLINE: Duration = Duration::from_secs(5);
const LOG_LINES_SHOWN: usize = 6;
/// What parallel queries may need. A container has 64 MB by default.
const LEAST_DEV_SHM: ByteSize = ByteSize::gib(1);

/// Written once, to the cluster's own file, where its owner may change them.
const FIRST_SETTINGS: &str = "
# Lotka
shared_buffers = 256MB
max_wal_size = 2GB
random_page_cost = 1.1
client_connection_check_interval = 1s
log_checkpoints = off
search_path = 'public, lotka_classic'
";

/// What the server last wrote down of itself. It may have died since.
struct LastKnown {
    pid: Pid,
    data: PathBuf,
    sockets: PathBuf,
}

pub struct Cluster {
    /// Holds the data, the log and the socket. Its permissions are all that guards the server.
    home: PathBuf,
    account: Account,
}

impl Cluster {
    pub fn at(data_dir: &Path) -> Result<Self> {
        let home = data_dir.join("postgres");
        Ok(Self { account: Account::for_folder(&home)?, home })
    }

    fn data(&self) -> PathBuf {
        self.home.join("data")
    }

    fn log(&self) -> PathBuf {
        self.home.join("server.log")
    }

    fn last_known(&self) -> Option<LastKnown> {
        let text = fs::read_to_string(self.data().join("postmaster.pid")).ok()?;
        let [pid, data, _, _, sockets, ..] = text.lines().collect::<Vec<_>>()[..] else { return None };
        let pid = Pid::from_raw(pid.parse().ok().filter(|&pid| pid > 1)?);
        (!sockets.is_empty()).then(|| LastKnown { pid, data: data.into(), sockets: sockets.into() })
    }

    fn is_ours(&self, data: &Path) -> bool {
        data.canonicalize().is_ok_and(|data| self.data().canonicalize().is_ok_and(|ours| ours == data))
    }

    /// The server, if it is starting, running or stopping.
    /// After a crash its number may be another program's; a socket that answers shows that it is not.
    fn listening(&self) -> Option<LastKnown> {
        let answers = |server: &LastKnown| UnixStream::connect(server.sockets.join(SOCKET_NAME)).is_ok();
        self.last_known().filter(|server| self.is_ours(&server.data) && answers(server))
    }

    pub fn is_listening(&self) -> bool {
        self.listening().is_some()
    }

    /// Cheap enough to ask every second.
    pub fn has_process(&self) -> bool {
        self.last_known().is_some_and(|server| exists(server.pid))
    }

    /// Only a real connection shows that the server runs, and that it is not the one this directory was copied from.
    pub async fn running_url(&self) -> Option<String> {
        let LastKnown { sockets, .. } = self.last_known()?;
        let host = percent_encode(sockets.as_os_str().as_encoded_bytes(), PATH_IN_URL);
        let url = format!("postgresql:///postgres?host={host}&port=5432&user=lotka");
        let mut connection = Address::parse(&url).ok()?.connect().await.ok()?;
        let data: String = sqlx::query_scalar("SHOW data_directory").fetch_one(&mut connection).await.ok()?;
        sqlx::Connection::close(connection).await.ok()?;
        self.is_ours(Path::new(&data)).then_some(url)
    }

    /// Creates the cluster if there is none. `turn` is the lock that keeps others from doing so too.
    pub async fn create(&self, sources: &BinarySources, turn: &File) -> Result<()> {
        if self.data().exists() {
            return Ok(());
        }
        let programs = self.programs(sources).await?;
        // Under another name first, so that an interruption never leaves half a cluster.
        let unfinished = self.home.join("unfinished");
        if unfinished.exists() {
            fs::remove_dir_all(&unfinished)?;
        }
        let locale = if cfg!(target_os = "macos") { "--locale=en_US.UTF-8" } else { "--locale=C.UTF-8" };
        let mut initdb = self.account.command(&programs.join("initdb"));
        // It goes on writing if we are killed, so it holds the lock as well.
        initdb.stdin(turn.try_clone()?);
        run(initdb.args(["--username=lotka", "--auth=trust", "--encoding=UTF8", locale, "-D"]).arg(&unfinished))?;
        let mut settings = File::options().append(true).open(unfinished.join("postgresql.conf"))?;
        settings.write_all(FIRST_SETTINGS.as_bytes())?;
        settings.sync_all()?;
        Ok(fs::rename(unfinished, self.data())?)
    }

    pub async fn start(&self, sources: &BinarySources) -> Result<String> {
        let (programs, sockets) = (self.programs(sources).await?, self.socket_folder()?);
        let began = Instant::now();
        let mut outcome = Ok(());
        let mut waited_until = None;
        loop {
            // A process that was killed may have left a server that is still recovering, or stopping.
            let is_busy = self.listening().is_some();
            if !is_busy {
                outcome = self.launch(&programs, &sockets);
            }
            if let Some(url) = self.running_url().await {
                return Ok(url);
            }
            if is_busy && waited_until.replace(Instant::now()).is_none() {
                tracing::info!("waiting for the embedded PostgreSQL, which is starting or stopping");
            }
            if waited_until.unwrap_or(began).elapsed() > LEFTOVERS_DEADLINE || began.elapsed() > START_DEADLINE {
                let cause = outcome.err().map(|error| format!(" ({error:#})")).unwrap_or_default();
                bail!(
                    "the embedded PostgreSQL did not start{cause}. {} ends:\n{}",
                    self.log().display(),
                    self.log_end()
                );
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    /// Those of the version that made the cluster, once it is clear that our account can run them on it.
    async fn programs(&self, sources: &BinarySources) -> Result<PathBuf> {
        self.account.private_folder(&self.home)?;
        self.account.check_can_enter(&self.home)?;
        let made_by = fs::read_to_string(self.data().join("PG_VERSION")).ok().and_then(|text| text.trim().parse().ok());
        let programs = sources.locate(made_by).await?;
        self.account.check_can_enter(&programs)?;
        Ok(programs)
    }

    fn log_end(&self) -> String {
        let log = fs::read_to_string(self.log()).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n")
    }

    /// Our own folder, unless a socket's path there would be too long or hard to quote.
    fn socket_folder(&self) -> Result<PathBuf> {
        let path = self.home.as_os_str().as_encoded_bytes();
        let plain = path.iter().all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(byte));
        if plain && path.len() + SOCKET_NAME.len() < MAX_SOCKET_PATH_BYTES {
            return Ok(self.home.clone());
        }
        let folder =
            PathBuf::from(format!("/tmp/lotka-{}-{:016x}", self.account.uid(), xxhash_rust::xxh3::xxh3_64(path)));
        self.account.private_folder(&folder)?;
        Ok(folder)
    }

    fn launch(&self, programs: &Path, sockets: &Path) -> Result<()> {
        let mut options = format!("-c listen_addresses='' -p 5432 -k {}", sockets.display());
        if has_small_dev_shm() {
            options += " -c dynamic_shared_memory_type=sysv";
        }
        // Its socket is silent, so the number that it left is likely to be another program's by now.
        let doubted = self.last_known().filter(|server| exists(server.pid));
        let locks = [self.data().join("postmaster.pid"), sockets.join(format!("{SOCKET_NAME}.lock"))];
        let _disowned = doubted.map(|server| locks.map(|path| Disowned::new(path, server.pid)));
        let mut pg_ctl = self.account.command(&programs.join("pg_ctl"));
        // pg_ctl puts its arguments through a shell, so the paths are given relative to our folder.
        pg_ctl.current_dir(&self.home).env("PGDATA", self.data());
        pg_ctl.args(["start", "--wait", "--log=server.log", "-o", &options]);
        run(pg_ctl.arg(format!("--timeout={}", START_DEADLINE.as_secs())))
    }

    /// Ends open transactions and waits until everything is on disk.
    pub fn stop(&self) -> Result<()> {
        let Some(LastKnown { pid, sockets, .. }) = self.listening() else { return Ok(()) };
        kill(pid, Signal::SIGINT).context("cannot signal PostgreSQL")?;
        let began = Instant::now();
        while self.data().join("postmaster.pid").exists() && exists(pid) {
            if began.elapsed() > STOP_DEADLINE {
                bail!("PostgreSQL is still stopping; see {}", self.log().display());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        if sockets != self.home {
            fs::remove_dir(sockets).ok();
        }
        Ok(())
    }
}

fn exists(server: Pid) -> bool {
    // As a container's first process we inherit the server, and no new one starts until the dead one is reaped.
    waitpid(server, Some(WaitPidFlag::WNOHANG)).ok();
    kill(server, None).is_ok()
}

fn has_small_dev_shm() -> bool {
    let disk = nix::sys::statvfs::statvfs("/dev/shm").ok().filter(|disk| disk.blocks() > 0);
    disk.is_some_and(|disk| disk.blocks() as f64 * (disk.fragment_size() as f64) < LEAST_DEV_SHM.as_u64() as f64)
}

fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).to_owned();
    let output = command.stdout(Stdio::null()).output().with_context(|| format!("cannot run {}", program.display()))?;
    if !output.status.success() {
        bail!("{} failed: {}", program.display(), String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(())
}
