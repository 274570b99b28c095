//! libpq's TLS settings, against a server that takes nothing but TLS.

use std::fs;
use std::process::Command;

use super::classic::{CLASSIC_RANKING, CLASSIC_TABLES};
use super::{SERVE, ranking, succeed};
use crate::support::{Lotka, Postgres};

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -pkeyopt ec_param_enc:named_curve -nodes";
const EXTENSIONS: &str = "[req]\ndistinguished_name = name\n[name]\n[authority]\nbasicConstraints = critical, CA:TRUE\n\
    [server]\nsubjectAltName = DNS:localhost\n[orla]\nextendedKeyUsage = clientAuth\n";

/// `ca.crt` signs the certificates of the server, for `localhost` alone, and of `orla`. `other.crt` signs nothing.
fn secured(method: &str) -> (Postgres, Lotka) {
    presenting("server", method)
}

fn presenting(certificate: &str, method: &str) -> (Postgres, Lotka) {
    let lotka = Lotka::new();
    lotka.folder("", &[("openssl.cnf", EXTENSIONS)]);
    let openssl = |arguments: String| {
        let mut command = Command::new("openssl");
        command.args(arguments.split(' ')).current_dir(lotka.path(""));
        succeed(command);
    };
    let request = |name: &str| format!("req -config openssl.cnf {NEW_KEY} -subj /CN={name} -keyout {name}.key");
    for name in ["ca", "other"] {
        openssl(format!("{} -x509 -sha256 -extensions authority -out {name}.crt", request(name)));
    }
    for name in ["server", "orla"] {
        openssl(format!("{} -out {name}.csr", request(name)));
        let signer = "-CA ca.crt -CAkey ca.key -CAcreateserial -sha256 -extfile openssl.cnf";
        openssl(format!("x509 -req -in {name}.csr {signer} -extensions {name} -out {name}.crt"));
    }
    let files = [("server.crt", certificate, "crt"), ("server.key", certificate, "key"), ("ca.crt", "ca", "crt")]
        .map(|(name, whose, kind)| (name, fs::read(lotka.path(&format!("{whose}.{kind}"))).unwrap()));
    let access = format!("hostssl all all 127.0.0.1/32 {method}");
    let postgres = Postgres::start_with("ssl = on\nssl_ca_file = 'ca.crt'", &access, &files);
    postgres.admin("papers").run(CLASSIC_TABLES);
    (postgres, lotka)
}

fn url(postgres: &Postgres, host: &str, query: &str) -> String {
    format!("{}?{query}", postgres.url("papers").replace("127.0.0.1", host))
}

#[test]
fn each_sslmode_accepts_and_refuses_what_libpq_does() {
    let (postgres, lotka) = secured("scram-sha-256");
    let good = url(&postgres, "localhost", "sslmode=require");
    let accepted = [
        ("127.0.0.1", ""),
        ("127.0.0.1", "sslmode=prefer"),
        ("127.0.0.1", "sslmode=require"),
        ("127.0.0.1", "sslmode=require&sslrootcert=ca.crt"),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=ca.crt"),
        ("localhost", "sslmode=verify-full&sslrootcert=ca.crt"),
    ];
    for (host, query) in accepted {
        let url = url(&postgres, host, query);
        lotka.must(&["load", "--database-url", &url, &url]);
        let server = lotka.serve(&["--database-url", &url]);
        assert_eq!(ranking(&server), CLASSIC_RANKING, "{query}");
        assert!(!server.output().contains("brine") && !server.output().contains("ERROR"), "{}", server.output());
    }
    let refused = [
        ("localhost", "sslmode=disable", "no encryption"),
        ("localhost", "sslmode=require&sslrootcert=other.crt", "certificate"),
        ("localhost", "sslmode=verify-ca&sslrootcert=other.crt", "certificate"),
        ("localhost", "sslmode=verify-full&sslrootcert=other.crt", "certificate"),
        ("localhost", "sslmode=verify-full", "certificate"),
        ("localhost", "sslrootcert=system", "certificate"),
        ("localhost", "sslrootcert=system&sslmode=require", "verify-full"),
        ("localhost", "sslmode=verify-full&sslrootcert=absent.crt", "absent.crt"),
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=ca.crt", "not valid for name"),
    ];
    for (host, query, saying) in refused {
        let bad = url(&postgres, host, query);
        let as_source = ["load", "--database-url", &good, &bad];
        let as_warehouse = ["load", "--database-url", &bad, &good];
        let serving = [&SERVE[..], &["--dry-run", "--database-url", &bad]].concat();
        for arguments in [&as_source[..], &as_warehouse, &serving] {
            let run = lotka.run(arguments);
            run.assert_fails(saying);
            assert!(!run.stderr.contains("brine"), "{}", run.stderr);
        }
    }
}

#[test]
fn the_systems_authorities_count_only_where_no_sslrootcert_is_named() {
    let (postgres, lotka) = secured("scram-sha-256");
    let lotka = lotka.with("SSL_CERT_FILE", "ca.crt");
    let trusting = url(&postgres, "localhost", "sslrootcert=system");
    let pinned = url(&postgres, "localhost", "sslmode=verify-full&sslrootcert=other.crt");
    lotka.run(&[&SERVE[..], &["--dry-run", "--database-url", &pinned]].concat()).assert_fails("certificate");
    let schemas = postgres.admin("papers").run("SELECT count(*) FROM pg_namespace WHERE nspname = 'lotka'");
    assert_eq!(schemas, ["0"], "nothing is sent to a server that is not trusted");
    assert_eq!(ranking(&lotka.serve(&["--database-url", &trusting])), CLASSIC_RANKING);
}

#[test]
fn a_client_certificate_logs_in_and_variables_fill_in_the_url() {
    let (postgres, lotka) = secured("cert");
    let bare = format!("postgres://orla@localhost:{}/papers", postgres.port);
    let lotka = lotka.with("DATABASE_URL", &bare).with("PGSSLMODE", "verify-full").with("PGSSLROOTCERT", "ca.crt");
    lotka.run(&["load", &bare]).assert_fails("client certificate");
    let lotka = lotka.with("PGSSLCERT", "orla.crt").with("PGSSLKEY", "orla.key");
    assert_eq!(ranking(&lotka.serve(&[])), CLASSIC_RANKING);
}

#[test]
fn require_refuses_a_server_without_tls() {
    let (postgres, lotka) = (Postgres::start(), super::with_files());
    let url = url(&postgres, "127.0.0.1", "sslmode=require");
    lotka.run(&["load", &url]).assert_fails("TLS");
    lotka.run(&["load", "--database-url", &url, "files"]).assert_fails("TLS");
}

#[test]
fn a_server_that_presents_an_authoritys_certificate_is_refused_with_the_way_out() {
    let (postgres, lotka) = presenting("ca", "scram-sha-256");
    let verified = url(&postgres, "localhost", "sslmode=verify-ca&sslrootcert=ca.crt");
    lotka.run(&["load", &verified]).assert_fails("basicConstraints=CA:FALSE");
    let encrypted = url(&postgres, "localhost", "sslmode=require");
    assert_eq!(ranking(&lotka.serve(&["--database-url", &encrypted])), CLASSIC_RANKING);
}

#[test]
fn with_channel_binding_required_no_connection_goes_to_a_server_that_is_not_proven() {
    let (postgres, lotka) = secured("scram-sha-256");
    let serve = |url: &str| lotka.run(&[&SERVE[..], &["--dry-run", "--database-url", url]].concat());
    let bound = url(&postgres, "localhost", "sslmode=require&channel_binding=require");
    lotka.must(&["load", &bound]);
    serve(&bound).assert_fails("name its authority in sslrootcert");
    assert_eq!(ranking(&lotka.serve(&["--database-url", &format!("{bound}&sslrootcert=ca.crt")])), CLASSIC_RANKING);

    let (postgres, lotka) = secured("password");
    let lotka = lotka.with("DATABASE_URL", &url(&postgres, "localhost", "sslmode=verify-full&sslrootcert=ca.crt"));
    lotka.with("PGCHANNELBINDING", "require").run(&SERVE).assert_fails("channel binding");
    assert_eq!(postgres.admin("papers").run("SELECT count(*) FROM pg_namespace WHERE nspname = 'lotka'"), ["0"]);
}
