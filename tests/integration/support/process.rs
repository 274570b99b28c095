use std::env;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Once;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use super::{Sql, eventually, succeed, template};

/// A data directory of its own, and room for files beside it.
pub struct Lotka {
    scratch: TempDir,
    variables: Vec<(String, String)>,
    /// The program, after any that it is run through.
    launcher: Vec<String>,
    /// Done once the data directory has been copied from the template, or is not to be.
    prepared: Once,
    syncs: bool,
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn assert_fails(&self, saying: &str) {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        assert!(self.stderr.contains(saying), "expected \"{saying}\" in: {}", self.stderr);
    }
}

impl Lotka {
    pub fn new() -> Self {
        let launcher = vec![env!("CARGO_BIN_EXE_lotka").to_owned()];
        Self {
            scratch: scratch_in(env::temp_dir()),
            variables: Vec::new(),
            launcher,
            prepared: Once::new(),
            syncs: false,
        }
    }

    /// Its first command runs `initdb` and the migrations, as a user's does.
    pub fn without_template(self) -> Self {
        self.prepared.call_once(|| ());
        self.syncing()
    }

    /// Its PostgreSQL syncs to a disk, as a user's does.
    pub fn syncing(mut self) -> Self {
        assert!(self.scratch.path().read_dir().unwrap().next().is_none(), "its files would be lost");
        self.scratch = scratch_in(env::var_os("LOTKA_TEST_DISK").map_or_else(env::temp_dir, PathBuf::from));
        self.syncs = true;
        self
    }

    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.to_owned(), value.to_owned()));
        if ["DATABASE_URL", "LOTKA_DATA_DIR"].contains(&variable) {
            self.prepared.call_once(|| ());
        }
        self
    }

    /// Another build of Lotka.
    pub fn running(mut self, program: &str) -> Self {
        self.launcher = vec![program.to_owned()];
        self
    }

    /// Every command is then an argument of this one.
    pub fn through(mut self, wrapper: Vec<String>) -> Self {
        self.launcher.splice(..0, wrapper);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes files into a folder, which commands can then name by this relative path.
    pub fn folder(&self, name: &str, files: &[(&str, impl AsRef<[u8]>)]) {
        fs::create_dir_all(self.path(name)).unwrap();
        for (file, content) in files {
            fs::write(self.path(name).join(file), content).unwrap();
        }
    }

    /// Runs in the scratch folder, and sees none of the developer's own settings.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.prepared.call_once(|| {
            template::copy_into(self.scratch.path());
            if !self.syncs {
                template::turn_off_syncing(self.scratch.path());
            }
        });
        let mut command = Command::new(&self.launcher[0]);
        command.args(&self.launcher[1..]);
        for (name, _) in env::vars() {
            let ours = ["LOTKA_", "NEO4J_", "PG", "DATABASE_URL"].iter().any(|start| name.starts_with(start));
            if ours && name != "LOTKA_POSTGRES_BIN" {
                command.env_remove(name);
            }
        }
        command.args(arguments).current_dir(self.scratch.path()).stdin(Stdio::null());
        command.env("LOTKA_DATA_DIR", self.path("data")).envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(arguments))
    }

    #[track_caller]
    pub fn must(&self, arguments: &[&str]) -> Run {
        let run = self.run(arguments);
        assert_eq!(run.code, Some(0), "lotka {arguments:?}: {}", run.stderr);
        run
    }

    /// Each command under these words that has none beneath it, and its short help with one flag to a line.
    pub fn commands(&self, words: &[&str]) -> Vec<(String, String)> {
        let help = succeed(self.command(&[words, &["-h"]].concat()).env("COLUMNS", "10000"));
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let below = listed.filter_map(|line| line.split_whitespace().next()).filter(|word| *word != "help");
        let below: Vec<_> = below.flat_map(|word| self.commands(&[words, &[word]].concat())).collect();
        if below.is_empty() { vec![(words.join(" "), help)] } else { below }
    }

    /// The load's report.
    #[track_caller]
    pub fn load(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.must(&[&["load", "--json"], arguments].concat()).stdout).unwrap()
    }

    /// Loads, and waits until a running server shows the result.
    #[track_caller]
    pub fn load_beside(&self, server: &Server, arguments: &[&str]) -> Value {
        let report = self.load(arguments);
        eventually("the load shows", || server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    }

    #[track_caller]
    pub fn serve(&self, arguments: &[&str]) -> Server {
        Server::start(self.command(&[&["serve", "--listen", "127.0.0.1:0"], arguments].concat()), self.scratch.path())
    }

    /// Does not wait for the sources to be loaded.
    #[track_caller]
    pub fn begin_to_serve(&self, arguments: &[&str]) -> Server {
        let command = self.command(&[&["serve", "--listen", "127.0.0.1:0"], arguments].concat());
        Server::start_until(command, self.scratch.path(), "only probes on ")
    }

    /// The embedded database, which runs only while a server does.
    #[track_caller]
    pub fn sql(&self) -> Sql {
        Sql::connect(self.must(&["db", "url"]).stdout.trim())
    }
}

fn scratch_in(folder: PathBuf) -> TempDir {
    let scratch = tempfile::tempdir_in(folder).unwrap();
    // Under root, PostgreSQL runs as another user.
    fs::set_permissions(scratch.path(), Permissions::from_mode(0o755)).unwrap();
    scratch
}

impl Drop for Lotka {
    fn drop(&mut self) {
        if self.prepared.is_completed() {
            self.run(&["db", "stop"]);
        }
        if self.path("data/demo").exists() {
            self.run(&["db", "stop", "--demo"]);
        }
    }
}

pub struct Server {
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    process: Child,
    output: NamedTempFile,
}

impl Server {
    /// Waits for the address that a `serve` command prints.
    #[track_caller]
    pub fn start(command: Command, scratch: &Path) -> Self {
        Self::start_until(command, scratch, " at http://")
    }

    #[track_caller]
    fn start_until(mut command: Command, scratch: &Path, before_address: &str) -> Self {
        let output = NamedTempFile::new_in(scratch).unwrap();
        let sink = || File::options().append(true).open(output.path()).unwrap();
        let process = command.stdout(sink()).stderr(sink()).spawn().unwrap();
        let mut server = Self { address: String::new(), process, output };
        eventually("the server listens", || {
            assert!(server.process.try_wait().unwrap().is_none(), "lotka serve ended: {}", server.output());
            let printed = server.output();
            let address = printed.split_once(before_address).and_then(|(_, rest)| rest.split_once(char::is_whitespace));
            address.map(|(address, _)| server.address = address.to_owned()).is_some()
        });
        server
    }

    /// Both stdout and stderr, so far.
    pub fn output(&self) -> String {
        fs::read_to_string(self.output.path()).unwrap()
    }

    pub fn resident_megabytes(&self) -> u64 {
        let kilobytes = succeed(Command::new("ps").args(["-o", "rss=", "-p", &self.process.id().to_string()]));
        kilobytes.trim().parse::<u64>().unwrap() / 1024
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id() as i32), signal).unwrap();
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            self.signal(Signal::SIGTERM);
            self.wait();
        }
    }
}
