//! Runs Spark, one job at a time.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::support::{Lotka, provided, succeed};

pub const TWO_EXECUTORS: &str = "local-cluster[2,1,1024]";
const NO_PAGES: [&str; 2] = ["--conf", "spark.ui.enabled=false"];

static TURN: Mutex<()> = Mutex::new(());

/// The only way in which Lotka can find Spark.
#[derive(Clone, Copy)]
pub enum Found {
    OnPath,
    BySparkHome,
    ByPyspark,
    Nowhere,
}

fn programs() -> PathBuf {
    let folder = PathBuf::from(provided("LOTKA_TEST_PYTHON")).with_file_name("");
    assert!(folder.join("spark-submit").is_file(), "{} has no pyspark: run the tests with tests/run", folder.display());
    folder
}

fn prepare(command: &mut Command, lotka: &Lotka, found: Found) {
    let (path, python) = (env::var_os("PATH").unwrap(), provided("LOTKA_TEST_PYTHON"));
    let mut folders: Vec<_> = env::split_paths(&path).filter(|folder| !folder.join("spark-submit").exists()).collect();
    command.env_remove("SPARK_HOME").env_remove("PYSPARK_PYTHON").env_remove("PYSPARK_DRIVER_PYTHON");
    match found {
        Found::OnPath => folders.insert(0, programs()),
        Found::BySparkHome => _ = command.env("SPARK_HOME", home(lotka)).env("PYSPARK_DRIVER_PYTHON", python),
        Found::ByPyspark => _ = command.env("PYSPARK_PYTHON", python),
        Found::Nowhere => folders.clear(),
    }
    let path: OsString = env::join_paths(folders).unwrap();
    command.env("PATH", path).env("SPARK_LOCAL_IP", "127.0.0.1").env("SPARK_LOCAL_DIRS", lotka.path("spark-files"));
}

/// A home of the test's own, since executors write their logs there.
fn home(lotka: &Lotka) -> PathBuf {
    let asking = ["-c", "import pyspark; print(pyspark.__path__[0])"];
    let (real, home) = (succeed(Command::new(programs().join("python")).args(asking)), lotka.path("spark"));
    if fs::create_dir(&home).is_ok() {
        for name in ["bin", "jars", "python"] {
            symlink(PathBuf::from(real.trim()).join(name), home.join(name)).unwrap();
        }
    }
    home
}

/// `lotka world` with these words, and these settings of Spark's.
pub fn world(lotka: &Lotka, found: Found, words: &str, settings: &[&str]) -> Command {
    let mut command = lotka.command(&["world"]);
    command.args(words.split(' ')).arg("--").args(NO_PAGES);
    command.args(settings.iter().flat_map(|setting| ["--conf", setting]));
    prepare(&mut command, lotka, found);
    command
}

/// Plain spark-submit, in the test's folder.
pub fn submit(lotka: &Lotka) -> Command {
    let mut command = Command::new(programs().join("spark-submit"));
    command.current_dir(lotka.path("")).args(["--master", "local[2]", "--conf", "spark.log.level=WARN"]).args(NO_PAGES);
    prepare(&mut command, lotka, Found::OnPath);
    command
}

/// The settings that have Spark log its events, for `events`.
pub fn logging(lotka: &Lotka) -> [String; 4] {
    fs::create_dir(lotka.path("events")).unwrap();
    let folder = format!("dir={}", lotka.path("events").display());
    ["enabled=true", "compress=false", "rolling.enabled=false", &folder].map(|one| format!("spark.eventLog.{one}"))
}

/// Those of one kind, such as `TaskEnd`.
pub fn events(lotka: &Lotka, kind: &str) -> Vec<Value> {
    let log = fs::read_dir(lotka.path("events")).unwrap().map(|entry| entry.unwrap().path());
    let log = log.filter(|file| file.extension().is_none_or(|ending| ending != "crc"));
    let text: String = log.map(|file| fs::read_to_string(file).unwrap()).collect();
    let start = format!(r#"{{"Event":"SparkListener{kind}""#);
    text.lines().filter(|line| line.starts_with(&start)).map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn summary(lotka: &Lotka) -> Value {
    serde_json::from_slice(&fs::read(lotka.path("out/lotka-world.json")).unwrap()).unwrap()
}

pub struct Job {
    process: Child,
    output: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Job {
    pub fn start(lotka: &Lotka, mut command: Command) -> Self {
        let (turn, output) = (TURN.lock().unwrap_or_else(PoisonError::into_inner), lotka.path("job.log"));
        let sink = File::create(&output).unwrap();
        let process = command.stdout(sink.try_clone().unwrap()).stderr(sink).spawn().unwrap();
        Self { process, output, _turn: turn }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id() as i32)
    }

    /// Both stdout and stderr, so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.output).unwrap()).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut happened: impl FnMut(&Self) -> bool) {
        while !happened(self) {
            assert!(self.process.try_wait().unwrap().is_none(), "the job ended before {what}: {}", self.output());
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, step: &str) {
        self.wait_until(step, |job| job.output().contains(step));
    }

    /// Its own process and all below it, with their arguments.
    pub fn processes(&self) -> Vec<(Pid, String)> {
        let (all, mut own) = (running(), vec![(self.pid(), String::new())]);
        for at in 0.. {
            let Some(&(parent, _)) = own.get(at) else { break };
            own.extend(all.iter().filter(|one| one.1 == parent).map(|one| (one.0, one.2.clone())));
        }
        own
    }

    /// Gives its output.
    #[track_caller]
    pub fn ends_with(mut self, code: i32) -> String {
        assert_eq!(self.process.wait().unwrap().code(), Some(code), "{}", self.output());
        self.output()
    }
}

/// Kills all of a job that still runs, with no time to tidy up.
impl Drop for Job {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            self.processes().into_iter().rev().for_each(|(pid, _)| _ = kill(pid, Signal::SIGKILL));
            self.process.wait().unwrap();
        }
    }
}

/// Each process that has not ended, with its parent and its arguments.
pub fn running() -> Vec<(Pid, Pid, String)> {
    let listed = succeed(Command::new("ps").args(["-A", "-ww", "-o", "pid=,ppid=,stat=,args="]));
    let process = |line: &str| {
        let mut words = line.split_whitespace();
        let [own, parent] = [(); 2].map(|()| Pid::from_raw(words.next().unwrap().parse().unwrap()));
        (!words.next()?.starts_with('Z')).then(|| (own, parent, words.collect::<Vec<_>>().join(" ")))
    };
    listed.lines().filter_map(process).collect()
}
