//! A PostgreSQL that stands for the user's own: on a loopback port, with passwords.

use std::fs::{self, File, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, geteuid};

use super::{Lotka, Sql, eventually, succeed, template};

/// As a URL has it. The role's password is `brine@77`.
pub const PASSWORD: &str = "brine%4077";

pub struct Postgres {
    pub port: u16,
    process: Option<Child>,
    maker: Lotka,
}

impl Postgres {
    pub fn start() -> Self {
        Self::start_with("", "host all all 127.0.0.1/32 scram-sha-256", &[])
    }

    /// Has a role `orla`, who may do in the database `papers` only what the docs ask for, and read its tables.
    pub fn start_with(settings: &str, access: &str, files: &[(&str, Vec<u8>)]) -> Self {
        let mut postgres = Self { port: 0, process: None, maker: Lotka::new() };
        // Lotka made the template, so it says where the programs are and who may run them.
        template::copy_into(&postgres.maker.path(""));
        for (name, content) in files {
            postgres.write(name, content);
        }
        postgres.write("postgresql.conf", format!("fsync = off\n{settings}\n").as_bytes());
        postgres.write("pg_hba.conf", format!("local all,replication all trust\n{access}\n").as_bytes());
        postgres.launch(free_port);
        postgres.admin("postgres").run("CREATE ROLE orla LOGIN PASSWORD 'brine@77'");
        postgres.create_database("papers", "");
        postgres
    }

    /// A streaming replica. This server is stopped for a moment, to be copied.
    pub fn standby(&mut self) -> Self {
        let mut standby = Self { port: 0, process: None, maker: Lotka::new() };
        self.stop(Signal::SIGINT);
        succeed(Command::new("cp").arg("-pR").arg(self.maker.path("data")).arg(standby.maker.path("data")));
        self.resume();
        let primary = format!("primary_conninfo = 'host={} port={} user=lotka'\n", self.home().display(), self.port);
        standby.write("postgresql.auto.conf", primary.as_bytes());
        standby.write("standby.signal", b"");
        standby.launch(free_port);
        standby
    }

    fn home(&self) -> PathBuf {
        self.maker.path("data/postgres")
    }

    fn write(&self, name: &str, content: &[u8]) {
        let file = self.home().join("data").join(name);
        fs::write(&file, content).unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
        chown(&file, Some(self.home().metadata().unwrap().uid()), None).unwrap();
    }

    fn launch(&mut self, choose_port: impl Fn() -> u16) {
        let (home, log) = (self.home(), self.maker.path("own.log"));
        let (data, owner) = (home.join("data"), home.metadata().unwrap());
        let last_command = fs::read_to_string(data.join("postmaster.opts")).unwrap();
        eventually("PostgreSQL is ready", || {
            let process = self.process.get_or_insert_with(|| {
                self.port = choose_port();
                let mut command = Command::new(last_command.split(" \"").next().unwrap());
                command.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-k"]).arg(&home).arg("-D").arg(&data);
                command.current_dir("/").stdin(Stdio::null()).stderr(File::create(&log).unwrap());
                if geteuid().is_root() {
                    command.uid(owner.uid()).gid(owner.gid());
                }
                command.spawn().unwrap()
            });
            let ended = process.try_wait().unwrap().is_some();
            let printed = fs::read_to_string(&log).unwrap();
            if ended {
                // Another test may have taken the port in the meantime.
                assert!(printed.contains("already in use"), "{printed}");
                self.process = None;
            }
            printed.contains("database system is ready to accept")
        });
    }

    /// SIGINT is an orderly shutdown, and SIGQUIT is as good as a crash.
    pub fn stop(&mut self, signal: Signal) {
        self.signal_all(Signal::SIGCONT);
        if let Some(mut process) = self.process.take() {
            kill(Pid::from_raw(process.id() as i32), signal).ok();
            process.wait().unwrap();
        }
    }

    pub fn resume(&mut self) {
        let port = self.port;
        self.launch(|| port);
    }

    /// Runs the stopped server for a while, where its clients do not look for it.
    pub fn elsewhere<T>(&mut self, work: impl FnOnce(&Self) -> T) -> T {
        let usual = self.port;
        self.launch(|| std::iter::repeat_with(free_port).find(|&port| port != usual).unwrap());
        let outcome = work(self);
        self.stop(Signal::SIGINT);
        self.port = usual;
        outcome
    }

    /// The server first, so that once it is frozen it starts no more children.
    pub fn signal_all(&self, signal: Signal) {
        let Some(process) = &self.process else { return };
        kill(Pid::from_raw(process.id() as i32), signal).ok();
        let children = Command::new("pgrep").args(["-P", &process.id().to_string()]).output().unwrap().stdout;
        for child in String::from_utf8(children).unwrap().lines() {
            kill(Pid::from_raw(child.parse().unwrap()), signal).ok();
        }
    }

    pub fn create_database(&self, name: &str, options: &str) {
        let admin = self.admin("postgres");
        admin.run(&format!("CREATE DATABASE {name} {options}"));
        admin.run(&format!("GRANT CREATE, TEMPORARY ON DATABASE {name} TO orla"));
        // The tables are someone else's, so any write to them would fail.
        self.admin(name).run("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO orla");
    }

    pub fn admin(&self, database: &str) -> Sql {
        Sql::connect(&format!("host='{}' port={} user=lotka dbname={database}", self.home().display(), self.port))
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://orla:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop(Signal::SIGINT);
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
