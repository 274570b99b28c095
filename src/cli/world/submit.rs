//! Finds spark-submit, and runs it.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::cli::terminal::stop_signal;

const PROGRAM: &str = "spark-submit";
const NO_SPARK: &str = "found no Spark. Install Java 17 or later and `pip install pyspark`, or put spark-submit on the PATH, \
                        or set SPARK_HOME. For a managed cluster, --write-job DIR writes the job as files";
const WHERE_PYSPARK_IS: &str =
    "import importlib.util as u; print(u.find_spec('pyspark').submodule_search_locations[0])";

pub struct Spark(Command);

impl Spark {
    pub fn find() -> Result<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        // In a virtual environment that is not active, its Python lies beside this program.
        let beside =
            env::current_exe().and_then(std::fs::canonicalize).map(|program| program.with_file_name("python3"));
        let pythons = [env::var_os("PYSPARK_PYTHON"), Some("python3".into()), beside.ok().map(Into::into)];
        let folders =
            env::split_paths(&path).chain(env::var_os("SPARK_HOME").map(|home| PathBuf::from(home).join("bin")));
        let program = folders.map(|folder| folder.join(PROGRAM)).find(|program| program.is_file());
        program
            .map(|program| Self(Command::new(program)))
            .or_else(|| pythons.into_iter().flatten().find_map(Self::of_pyspark))
            .context(NO_SPARK)
    }

    fn of_pyspark(python: OsString) -> Option<Self> {
        let asked = Command::new(&python).args(["-c", WHERE_PYSPARK_IS]).output().ok()?;
        let home = PathBuf::from(String::from_utf8(asked.stdout).ok()?.trim());
        let mut command = Command::new(home.join("bin").join(PROGRAM));
        command.env("SPARK_HOME", home).env("PYSPARK_PYTHON", python);
        asked.status.success().then_some(Self(command))
    }

    /// The user's `options` come after ours, and so win. Ctrl-C and SIGTERM stop the job too.
    pub async fn run(self, master: &str, options: &[OsString], [modules, main]: [PathBuf; 2]) -> Result<()> {
        let Self(mut command) = self;
        // Spark would otherwise listen to other machines, which a job on this one has no need of.
        if master.starts_with("local") && env::var_os("SPARK_LOCAL_IP").is_none() {
            command.env("SPARK_LOCAL_IP", "127.0.0.1");
        }
        // Spark's own default is 1 GB for the tasks of all cores together.
        if master == "local[*]" {
            command.arg(format!("--driver-memory={}g", std::thread::available_parallelism()?.get().max(2)));
        }
        command.args(["--master", master, "--conf", "spark.log.level=WARN"]).args(options);
        command.arg("--py-files").arg(modules).arg(main).stdin(Stdio::null());

        let stop = stop_signal()?;
        let mut process = command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let pid = Pid::from_raw(process.id() as i32);
        let mut ended = tokio::task::spawn_blocking(move || process.wait());
        let status = tokio::select! {
            status = &mut ended => status??,
            () = stop => {
                kill(pid, Signal::SIGTERM).ok();
                ended.await??
            }
        };
        ensure!(status.success(), "the Spark job did not finish, and left nothing to load; its messages are above");
        Ok(())
    }
}
