//! With no PostgreSQL installed: the download, from a Maven repository on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::sync::{Arc, Mutex};

use super::{SERVE, as_ordinary_user, ranking, succeed, transplant, with_files};
use crate::support::{Lotka, Server, provided};

const METADATA: &str = "<metadata><groupId>io.zonky.test.postgres</groupId><artifactId>binaries</artifactId>\
    <versioning><latest>18.1.0</latest><release>18.1.0</release><versions><version>16.9.0</version>\
    <version>17.5.0</version><version>18.1.0</version></versions><lastUpdated>1</lastUpdated></versioning></metadata>";

#[derive(Default)]
struct Repository {
    /// By how their paths end.
    files: Vec<(&'static str, Vec<u8>)>,
    requests: usize,
}

/// A Lotka that finds no programs, and the only repository that it knows.
fn without_postgres() -> (Lotka, Arc<Mutex<Repository>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mirror = format!("http://orla:brine@{}/maven/", listener.local_addr().unwrap());
    let repository = Arc::new(Mutex::new(Repository::default()));
    let served = repository.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
            let mut repository = served.lock().unwrap();
            repository.requests += 1;
            let ours = path.starts_with("/maven/io/zonky/test/postgres/embedded-postgres-binaries-");
            let file = repository.files.iter().find(|(end, _)| ours && path.ends_with(end));
            let (status, body) = file.map_or(("404 Not Found", &[][..]), |(_, body)| ("200 OK", body));
            let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
            stream.write_all(&[head.as_bytes(), body].concat()).ok();
        }
    });
    let lotka = with_files().with("LOTKA_POSTGRES_BIN", "empty").with("LOTKA_POSTGRES_MIRROR", &mirror);
    fs::create_dir(lotka.path("empty")).unwrap();
    (lotka.with("NO_PROXY", "127.0.0.1").with("no_proxy", "127.0.0.1"), repository)
}

fn real_jar() -> Vec<u8> {
    fs::read(provided("LOTKA_TEST_POSTGRES_JAR")).unwrap()
}

fn release(jar: Vec<u8>) -> Vec<(&'static str, Vec<u8>)> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &jar).unwrap();
    let mut digest = Command::new("openssl");
    digest.args(["dgst", "-sha512", "-r"]).arg(file.path());
    let checksum = succeed(digest).stdout[..128].into();
    vec![("/maven-metadata.xml", METADATA.into()), ("-17.5.0.jar.sha512", checksum), ("-17.5.0.jar", jar)]
}

fn installed(lotka: &Lotka) -> Vec<String> {
    let entries = lotka.path("data/programs").read_dir().into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn downloads_once(command: impl Fn(&Lotka, &[&str]) -> Command) {
    let (lotka, repository) = without_postgres();
    repository.lock().unwrap().files = release(real_jar());
    let run = succeed(command(&lotka, &["load", "files"]));
    assert!(run.stderr.contains("downloading") && !run.stderr.contains("brine"), "{}", run.stderr);
    assert_eq!(installed(&lotka), ["17"]);

    *repository.lock().unwrap() = Repository::default();
    let server = Server::start(command(&lotka, &SERVE), &lotka.path(""));
    assert_eq!(ranking(&server), ["FennI 3 6", "GorseU 1 0"]);
    assert!(lotka.sql().run("SHOW server_version")[0].starts_with("17."));
    assert_eq!(repository.lock().unwrap().requests, 0);
}

#[test]
fn postgresql_is_downloaded_once_whatever_the_umask() {
    downloads_once(|lotka, arguments| {
        let original = lotka.command(arguments);
        let mut shell = Command::new("sh");
        shell.args(["-c", "umask 077; exec \"$0\" \"$@\""]).arg(original.get_program());
        transplant(&original, shell)
    });
}

#[test]
fn an_ordinary_user_downloads_it_too() {
    downloads_once(as_ordinary_user);
}

#[test]
fn a_missing_or_damaged_download_is_explained_and_leaves_nothing_behind() {
    let (lotka, repository) = without_postgres();
    let lotka = lotka.with("LOTKA_LOG", "debug");
    let cut_short = real_jar()[..100_000].to_vec();
    let mut altered = release(cut_short.clone());
    altered[2].1[0] ^= 1;
    let without_jar = altered[..2].to_vec();
    for (files, cause) in [(vec![], "404"), (without_jar, "404"), (altered, "hash"), (release(cut_short), "unpack")] {
        repository.lock().unwrap().files = files;
        let run = lotka.run(&["load", "files"]);
        for saying in ["cannot download PostgreSQL 17", "--postgres-mirror", cause] {
            run.assert_fails(saying);
        }
        assert!(!run.stderr.contains("brine"), "{}", run.stderr);
        assert_eq!(installed(&lotka), [""; 0], "{cause}");
        assert!(!lotka.path("data/postgres/data").exists());
    }
}

#[test]
fn programs_that_no_longer_run_are_downloaded_again() {
    let (lotka, repository) = without_postgres();
    repository.lock().unwrap().files = release(real_jar());
    lotka.folder("data/programs/17/bin", &[("initdb", ""), ("pg_ctl", "")]);
    assert_eq!(lotka.load(&["files"])["outcome"], "changed");
    assert_eq!(installed(&lotka), ["17"]);
}

#[test]
fn a_directory_asks_for_the_major_version_that_made_it() {
    let (lotka, _repository) = without_postgres();
    lotka.run(&["load", "files"]);
    lotka.folder("data/postgres/data", &[("PG_VERSION", "16\n")]);
    lotka.run(&["load", "files"]).assert_fails("cannot download PostgreSQL 16");
    assert!(lotka.path("data/postgres/data/PG_VERSION").exists());
}
