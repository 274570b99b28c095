//! The life of the embedded server.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use nix::sys::signal::Signal;
use nix::unistd::geteuid;

use super::{SERVE, as_ordinary_user, overview, ranking, succeed, with_files};
use crate::support::{Lotka, Run, Server, Sql, eventually};

const RANKING: [&str; 2] = ["FennI 3 6", "GorseU 1 0"];

fn started_at(lotka: &Lotka) -> Vec<String> {
    lotka.sql().run("SELECT pg_postmaster_start_time()")
}

#[track_caller]
fn assert_stopped(lotka: &Lotka) {
    lotka.run(&["db", "url"]).assert_fails("no embedded PostgreSQL is running");
    assert!(!lotka.path("data/postgres/data/postmaster.pid").exists());
}

#[test]
fn commands_share_one_private_server_and_the_last_to_end_stops_it() {
    let lotka = with_files();
    // Both find no cluster, and only one may make it.
    let (first, second) = std::thread::scope(|scope| {
        let first = scope.spawn(|| lotka.serve(&[]));
        let second = lotka.serve(&[]);
        (first.join().unwrap(), second)
    });
    let started = started_at(&lotka);
    assert_eq!(lotka.sql().run("SHOW listen_addresses; SHOW fsync"), ["", "on"]);
    assert_eq!(lotka.path("data/postgres").metadata().unwrap().mode() & 0o777, 0o700);
    drop(first);
    lotka.load_beside(&second, &["files"]);
    assert_eq!(started_at(&lotka), started);
    let before = overview(&second);
    drop(second);
    assert_stopped(&lotka);

    let server = lotka.serve(&[]);
    assert_eq!(overview(&server), before);
    assert_eq!(ranking(&server), RANKING);
}

#[test]
fn after_kill_9_the_next_command_takes_the_server_over_or_db_stop_ends_it() {
    let lotka = with_files();
    let serve_and_die = || {
        let mut server = lotka.serve(&["files"]);
        server.signal(Signal::SIGKILL);
        server.wait();
    };
    serve_and_die();
    let started = started_at(&lotka);
    let server = lotka.serve(&[]);
    assert_eq!(started_at(&lotka), started);
    assert_eq!(ranking(&server), RANKING);
    drop(server);
    assert_stopped(&lotka);

    serve_and_die();
    assert_eq!(lotka.must(&["db", "stop"]).stdout, "Stopped the embedded PostgreSQL.\n");
    assert_stopped(&lotka);
    assert!(lotka.must(&["db", "stop"]).stdout.starts_with("Nothing to stop"));
}

#[test]
fn a_load_outlasts_a_crash_of_postgresql() {
    let lotka = with_files();
    let mut server = lotka.serve(&["files"]);
    server.signal(Signal::SIGKILL);
    server.wait();
    let written = fs::read_to_string(lotka.path("data/postgres/data/postmaster.pid")).unwrap();
    let postmaster = nix::unistd::Pid::from_raw(written.lines().next().unwrap().parse().unwrap());
    // An immediate shutdown writes no checkpoint, so the next start must recover.
    nix::sys::signal::kill(postmaster, Signal::SIGQUIT).unwrap();
    assert_eq!(ranking(&lotka.serve(&[])), RANKING);
    assert!(fs::read_to_string(lotka.path("data/postgres/server.log")).unwrap().contains("automatic recovery"));
}

#[test]
fn lock_files_whose_number_has_gone_to_another_program_do_not_block_a_start() {
    let lotka = with_files();
    let server = lotka.serve(&["files"]);
    let locks = ["data/postmaster.pid", ".s.PGSQL.5432.lock"].map(|name| lotka.path("data/postgres").join(name));
    let written = locks.clone().map(|lock| fs::read_to_string(lock).unwrap());
    drop(server);
    // PostgreSQL is misled only by a process of its own user.
    let owner = lotka.path("data/postgres").metadata().unwrap();
    let mut other = Command::new("cat").stdin(Stdio::piped()).uid(owner.uid()).gid(owner.gid()).spawn().unwrap();
    for (lock, text) in locks.iter().zip(written) {
        fs::write(lock, format!("{}\n{}", other.id(), text.split_once('\n').unwrap().1)).unwrap();
        std::os::unix::fs::chown(lock, Some(owner.uid()), None).unwrap();
    }
    assert_eq!(ranking(&lotka.serve(&[])), RANKING);
    assert!(other.try_wait().unwrap().is_none(), "the other program is left alone");
    other.wait().unwrap();
}

#[test]
fn a_server_that_has_lost_its_socket_is_not_joined_by_a_second() {
    let lotka = with_files();
    let server = lotka.serve(&["files"]);
    let (lock, sql) = (lotka.path("data/postgres/data/postmaster.pid"), lotka.sql());
    let (written, socket) = (fs::read_to_string(&lock).unwrap(), lotka.path("data/postgres/.s.PGSQL.5432"));
    // Frozen, it cannot notice what is done to its lock file meanwhile.
    let postmaster = nix::unistd::Pid::from_raw(written.lines().next().unwrap().parse().unwrap());
    nix::sys::signal::kill(postmaster, Signal::SIGSTOP).unwrap();
    fs::rename(&socket, lotka.path("socket")).unwrap();
    let run = lotka.run(&["load", "files"]);
    fs::rename(lotka.path("socket"), &socket).unwrap();
    nix::sys::signal::kill(postmaster, Signal::SIGCONT).unwrap();
    run.assert_fails("still in use");
    assert_eq!(fs::read_to_string(&lock).unwrap(), written);
    assert_eq!(sql.run("SELECT articles FROM lotka.warehouse"), ["3"]);
    eventually("the server answers", || server.request("/v1/authors/FennI").status == 200);
}

#[test]
fn parallel_queries_work_with_as_little_dev_shm_as_a_container_has() {
    let own_user = if geteuid().is_root() { "" } else { "--map-current-user --keep-caps" };
    let script = format!(
        "exec unshare {own_user} --mount sh -c 'mount -t tmpfs -o size=4m small /dev/shm && exec \"$@\"' - \"$@\""
    );
    let lotka = with_files().through(["sh", "-c", &script, "-"].map(str::to_owned).into());
    let _server = lotka.serve(&[]);
    let joined = lotka.sql().run(
        "CREATE TABLE n AS SELECT generate_series(1, 200000) AS n; ANALYZE n;
         SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0; SET work_mem = '64MB';
         SELECT count(*) FROM n a JOIN n b USING (n)",
    );
    assert_eq!(joined, ["200000"]);
}

#[test]
fn the_data_directory_may_have_a_long_path_with_spaces_and_quotes() {
    let place = format!("Orla's \"données\" $HOME 100%/{}", "a long name ".repeat(12));
    let lotka = with_files().with("LOTKA_DATA_DIR", &place);
    let server = lotka.serve(&["files"]);
    assert_eq!(ranking(&server), RANKING);
    assert!(lotka.path(&place).join("postgres/data/PG_VERSION").exists());
    let sockets = lotka.sql().run("SHOW unix_socket_directories").remove(0);
    assert_eq!(fs::metadata(&sockets).unwrap().mode() & 0o777, 0o700);
    drop(server);
    lotka.run(&["db", "url"]).assert_fails("no embedded PostgreSQL is running");
    assert!(!fs::exists(sockets).unwrap());
}

#[test]
fn an_ordinary_user_needs_no_setting_and_keeps_the_data_at_home() {
    let lotka = with_files();
    let at_home = |arguments: &[&str]| {
        let mut command = as_ordinary_user(&lotka, arguments);
        command.env_remove("LOTKA_DATA_DIR").env_remove("XDG_DATA_HOME").env("HOME", lotka.path(""));
        command
    };
    succeed(at_home(&["load", "files"]));
    let server = Server::start(at_home(&SERVE), &lotka.path(""));
    assert_eq!(ranking(&server), RANKING);
    let data = Sql::connect(succeed(at_home(&["db", "url"])).stdout.trim()).run("SHOW data_directory").remove(0);
    assert!(std::path::Path::new(&data).starts_with(lotka.path("").canonicalize().unwrap()), "{data}");
    assert_eq!(fs::metadata(data).unwrap().uid(), lotka.path("").metadata().unwrap().uid());
    drop(server);
    Run::of(at_home(&["db", "url"])).assert_fails("no embedded PostgreSQL is running");
}

#[test]
fn a_closed_parent_folder_is_named_with_the_way_out() {
    let lotka = with_files().with("LOTKA_DATA_DIR", "closed/inner/data");
    let closed = lotka.path("").canonicalize().unwrap().join("closed");
    fs::create_dir(&closed).unwrap();
    fs::set_permissions(&closed, Permissions::from_mode(0o500)).unwrap();
    let advice = if geteuid().is_root() { format!("`chmod o+x {}`", closed.display()) } else { "--data-dir".into() };
    lotka.run(&["load", "files"]).assert_fails(&advice);
    fs::set_permissions(&closed, Permissions::from_mode(0o701)).unwrap();
    assert_eq!(lotka.load(&["files"])["outcome"], "changed");
}
