//! A PostgreSQL that stands for the user's own: on a loopback port, with passwords.

use std::fs::{self, File, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, geteuid};

use crate::support::{Lotka, Sql, eventually};

/// As a URL has it. The role's password is `brine@77`.
pub const PASSWORD: &str = "brine%4077";

/// Four articles by three authors.
pub const CLASSIC_TABLES: &str = "
    CREATE TABLE journal (journal_issn varchar PRIMARY KEY, journal_title varchar, snip_latest float);
    CREATE TABLE article (article_id varchar PRIMARY KEY, title varchar, doi varchar, n_authors int,
                          journal_issn varchar, type varchar, n_cites int, year int);
    CREATE TABLE author (author_id varchar PRIMARY KEY, last_name varchar, first_name varchar, middle_name varchar,
                         gender varchar, total_pubs int);
    CREATE TABLE authorship (article_id varchar, author_id varchar);
    CREATE TABLE category (category_id varchar PRIMARY KEY, superdom varchar, subdom varchar);
    CREATE TABLE article_category (article_id varchar, category_id varchar);
    INSERT INTO journal VALUES ('0000-0019', 'Tidal Letters', 1.25), ('0000-0027', 'Annals of Silt', NULL);
    INSERT INTO article VALUES
        ('704.0010', 'Ebb', '10.5555/ebb', 2, '0000-0019', 'journal-article', 10, 2007),
        ('704.0020', 'Flood', NULL, 3, '0000-0019', 'journal-article', 5, 2008),
        ('704.0030', 'Neap', NULL, 1, '0000-0027', 'journal-article', 1, 2008),
        ('704.0040', 'Slack', NULL, 1, NULL, NULL, NULL, NULL);
    INSERT INTO author VALUES ('AshO', 'Ash', 'Orla', NULL, 'F', 99), ('BrackT', 'Brack', 'Teo', NULL, 'M', 99),
                              ('CoveN', 'Cove', 'Nim', NULL, NULL, 99);
    INSERT INTO authorship VALUES ('704.0010', 'AshO'), ('704.0010', 'BrackT'), ('704.0020', 'AshO'),
        ('704.0020', 'BrackT'), ('704.0020', 'CoveN'), ('704.0030', 'AshO'), ('704.0040', 'AshO');
    INSERT INTO category VALUES ('sea.TI', 'sea', 'TI'), ('sea.SI', 'sea', 'SI');
    INSERT INTO article_category VALUES ('704.0010', 'sea.TI'), ('704.0020', 'sea.TI'), ('704.0030', 'sea.SI');";

pub const CLASSIC_RANKING: [&str; 3] = ["AshO 4 16", "BrackT 2 15", "CoveN 1 5"];

pub struct Postgres {
    pub port: u16,
    process: Child,
    maker: Lotka,
}

impl Postgres {
    pub fn start() -> Self {
        Self::start_with("", "host all all 127.0.0.1/32 scram-sha-256", &[])
    }

    /// Has a role `orla`, who may do in the database `papers` only what the docs ask for, and read its tables.
    pub fn start_with(settings: &str, access: &str, files: &[(&str, Vec<u8>)]) -> Self {
        // Lotka knows where the programs are and who may run them, so it makes the cluster.
        let maker = Lotka::new();
        maker.must(&["serve", "--dry-run", "--listen", "127.0.0.1:0"]);
        let (home, data) = (maker.path("data/postgres"), maker.path("data/postgres/data"));
        let owner = data.metadata().unwrap();
        for (name, content) in files {
            fs::write(data.join(name), content).unwrap();
            fs::set_permissions(data.join(name), Permissions::from_mode(0o600)).unwrap();
            chown(data.join(name), Some(owner.uid()), None).unwrap();
        }
        fs::write(data.join("postgresql.conf"), format!("fsync = off\n{settings}\n")).unwrap();
        fs::write(data.join("pg_hba.conf"), format!("local all all trust\n{access}\n")).unwrap();
        let last_command = fs::read_to_string(data.join("postmaster.opts")).unwrap();
        let program = last_command.split(" \"").next().unwrap();

        let log = maker.path("own.log");
        let launch = || {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            let mut command = Command::new(program);
            command.args(["-h", "127.0.0.1", "-p", &port.to_string(), "-k"]).arg(&home).arg("-D").arg(&data);
            command.current_dir("/").stdin(Stdio::null()).stderr(File::create(&log).unwrap());
            if geteuid().is_root() {
                command.uid(owner.uid()).gid(owner.gid());
            }
            (port, command.spawn().unwrap())
        };
        let (port, process) = launch();
        let mut postgres = Self { port, process, maker };
        eventually("PostgreSQL is ready", || {
            let ended = postgres.process.try_wait().unwrap().is_some();
            let printed = fs::read_to_string(&log).unwrap();
            if ended {
                // Another test may have taken the port in the meantime.
                assert!(printed.contains("already in use"), "{printed}");
                (postgres.port, postgres.process) = launch();
            }
            printed.contains("ready to accept connections")
        });
        postgres.admin("postgres").run("CREATE ROLE orla LOGIN PASSWORD 'brine@77'");
        postgres.create_database("papers", "");
        postgres
    }

    pub fn create_database(&self, name: &str, options: &str) {
        let admin = self.admin("postgres");
        admin.run(&format!("CREATE DATABASE {name} {options}"));
        admin.run(&format!("GRANT CREATE, TEMPORARY ON DATABASE {name} TO orla"));
        // The tables are someone else's, so any write to them would fail.
        self.admin(name).run("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO orla");
    }

    pub fn admin(&self, database: &str) -> Sql {
        let sockets = self.maker.path("data/postgres");
        Sql::connect(&format!("host='{}' port={} user=lotka dbname={database}", sockets.display(), self.port))
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://orla:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            kill(Pid::from_raw(self.process.id() as i32), Signal::SIGINT).unwrap();
            self.process.wait().unwrap();
        }
    }
}
