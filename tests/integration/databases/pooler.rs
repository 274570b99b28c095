//! Behind a real PgBouncer.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::unistd::{User, geteuid};

use super::classic::{CLASSIC_RANKING, CLASSIC_TABLES};
use super::{SERVE, ranking, with_files};
use crate::support::{Lotka, PASSWORD, Postgres, Sql, eventually, free_port, provided, random_papers};

/// Offers the database `papers` as `session`, `transaction` and `statement`, each a pool of that mode.
struct Pooler {
    process: Child,
    port: u16,
    _folder: Lotka,
}

impl Pooler {
    fn before(postgres: &Postgres, settings: &str) -> Self {
        let folder = Lotka::new();
        let pool = |mode| format!("{mode} = host=127.0.0.1 port={} dbname=papers pool_mode={mode}\n", postgres.port);
        let pools = ["session", "transaction", "statement"].map(pool).concat();
        let (mut running, log) = (None, folder.path("log"));
        eventually("PgBouncer is ready", || {
            let (process, _) = running.get_or_insert_with(|| {
                let port = free_port();
                let file = format!(
                    "[databases]\n{pools}[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
                     auth_type = scram-sha-256\nauth_file = users\n{settings}\n"
                );
                folder.folder("", &[("pgbouncer.ini", &*file), ("users", "\"orla\" \"brine@77\"\n")]);
                let mut command = Command::new(provided("LOTKA_TEST_PGBOUNCER"));
                command.arg("pgbouncer.ini").current_dir(folder.path("")).stderr(File::create(&log).unwrap());
                if geteuid().is_root() {
                    command.uid(User::from_name("nobody").unwrap().unwrap().uid.as_raw());
                }
                (command.spawn().unwrap(), port)
            });
            let (ended, printed) = (process.try_wait().unwrap().is_some(), fs::read_to_string(&log).unwrap());
            if ended {
                // Another test may have taken the port in the meantime.
                assert!(printed.contains("already in use"), "{printed}");
                running = None;
            }
            !ended && printed.contains("process up")
        });
        let (process, port) = running.unwrap();
        Self { process, port, _folder: folder }
    }

    fn url(&self, mode: &str) -> String {
        format!("postgres://orla:{PASSWORD}@127.0.0.1:{}/{mode}", self.port)
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn loads_and_a_server_give_the_same_through_a_session_pool_as_without() {
    let postgres = Postgres::start();
    let pooler = Pooler::before(&postgres, "");
    // Every connection that Lotka is handed has served another client's temporary table.
    let others: Vec<_> = (0..12).map(|_| Sql::connect(&pooler.url("session"))).collect();
    others.iter().for_each(|other| drop(other.run("CREATE TEMP TABLE scratch AS SELECT 1")));
    drop(others);

    let both = [Lotka::new().with("DATABASE_URL", &pooler.url("session")), Lotka::new()];
    let servers = both.each_ref().map(|lotka| lotka.serve_papers(&random_papers(1, 60), &[]));
    for seed in 2..5 {
        for (lotka, server) in both.iter().zip(&servers) {
            lotka.write_papers("more", &random_papers(seed, 12));
            assert_eq!(lotka.load_beside(server, &["more"])["outcome"], "changed");
        }
        for path in ["/v1/top-authors?percent=100&format=csv", "/v1/top-authors?percent=100&category=cs&format=csv"] {
            let [pooled, direct] = servers.each_ref().map(|server| server.request(path));
            assert_eq!((pooled.status, pooled.text()), (200, direct.text()));
        }
    }
    both[0].must(&["export", "--to", "classic", "--out", "out"]);
    assert!(!["WARN", "ERROR"].iter().any(|level| servers[0].output().contains(level)), "{}", servers[0].output());

    let with_options = format!("{}?options=-c%20jit%3Doff", pooler.url("session"));
    both[0].run(&["load", "more", "--database-url", &with_options]).assert_fails("ALTER ROLE");
}

#[test]
fn a_pool_that_shares_connections_is_refused_as_a_warehouse_and_left_as_it_was_as_a_source() {
    for settings in ["", "server_round_robin = 1"] {
        let (postgres, lotka) = (Postgres::start(), with_files());
        let admin = postgres.admin("papers");
        admin.run(CLASSIC_TABLES);
        admin.run("ALTER ROLE orla SET statement_timeout = '1h'");
        let pooler = Pooler::before(&postgres, settings);
        let others = [(); 3].map(|()| Sql::connect(&pooler.url("transaction")));
        let limits = || {
            let limits = others.each_ref().map(|other| other.run("BEGIN; SHOW statement_timeout").concat());
            others.iter().for_each(|other| drop(other.run("COMMIT")));
            limits
        };
        assert_eq!(limits(), ["1h"; 3]);

        for mode in ["transaction", "statement"] {
            for command in [&["load", "files"][..], &SERVE] {
                lotka
                    .run(&[command, &["--database-url", &pooler.url(mode)]].concat())
                    .assert_fails("pool_mode=session");
            }
        }
        assert_eq!(admin.run("SELECT count(*) FROM pg_namespace WHERE nspname = 'lotka'"), ["0"]);
        assert_eq!(ranking(&lotka.serve(&[&pooler.url("transaction")])), CLASSIC_RANKING);
        assert_eq!(limits(), ["1h"; 3]);
    }
}
