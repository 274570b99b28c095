use serde_json::Value;

use super::problem;
use crate::support::{Lotka, Reply, Server, eventually, paper};

const KEYS: [&str; 2] = ["first-invented-key-0123", "second-invented-key-4567"];
const AUTHOR: &str = "/v1/authors/VennO";

fn with_key(server: &Server, path: &str, key: &str) -> Reply {
    server.send("GET", path, &[("authorization", &format!("Bearer {key}"))])
}

#[test]
fn with_keys_nothing_of_the_collection_is_given_without_one() {
    let lotka = Lotka::new().with("LOTKA_API_KEY", &KEYS.join(", ")).with("LOTKA_LOG", "trace");
    let server = lotka.serve_papers(&[paper("a", "VennO")], &[]);
    let first = with_key(&server, AUTHOR, KEYS[0]);
    assert_eq!(first.json()["publications"], 1);
    assert_eq!(with_key(&server, AUTHOR, KEYS[1]).header("x-cache"), "HIT");
    assert_eq!(server.send("GET", AUTHOR, &[("authorization", &format!("bearer  {}", KEYS[1]))]).status, 200);

    // The answer is now in the cache, which must not hand it out either.
    let refused = server.send("GET", AUTHOR, &[("if-none-match", first.header("etag"))]);
    problem(&refused, 401, "unauthorized");
    assert_eq!(refused.header("www-authenticate"), "Bearer");
    let longer = format!("{}8", KEYS[1]);
    for wrong in ["", &KEYS[0][1..], &longer, &KEYS[0].to_uppercase()] {
        problem(&with_key(&server, AUTHOR, wrong), 401, "unauthorized");
    }
    problem(&server.send("GET", AUTHOR, &[("authorization", KEYS[0])]), 401, "unauthorized");
    problem(&server.request(&format!("{AUTHOR}?api_key={}", KEYS[0])), 401, "unauthorized");
    assert_eq!(server.send("HEAD", AUTHOR, &[]).status, 401);

    for (route, item) in server.get("/openapi.json")["paths"].as_object().unwrap() {
        let is_probe = ["/healthz", "/readyz"].contains(&route.as_str());
        for (method, operation) in item.as_object().unwrap() {
            let reply = server.send(&method.to_uppercase(), &route.replace("{id}", "a").replace("{number}", "1"), &[]);
            assert_eq!(reply.status, if is_probe { 200 } else { 401 }, "{route}");
            assert_eq!(operation["security"] == Value::Null, is_probe, "{route}");
        }
    }
    assert_eq!(["/", "/static/main.js", "/docs/"].map(|page| server.request(page).status), [200; 3]);

    // A page of another origin must be let through to send its key, and be able to read a refusal.
    let origin = ("origin", "http://localhost:3000");
    let asking =
        [origin, ("access-control-request-method", "GET"), ("access-control-request-headers", "authorization")];
    let preflight = server.send("OPTIONS", AUTHOR, &asking);
    assert_eq!((preflight.status, preflight.header("access-control-allow-headers")), (200, "authorization"));
    assert_eq!(server.send("GET", AUTHOR, &[origin]).header("access-control-allow-origin"), origin.1);

    for path in ["/", "/readyz", AUTHOR] {
        with_key(&server, &format!("{path}?api_key={}", KEYS[0]), KEYS[0]);
    }
    let metrics = with_key(&server, "/metrics", KEYS[0]).text();
    let said = [server.output(), lotka.must(&["serve", "--help"]).stdout, metrics].concat();
    assert!(said.contains("Requests need an API key"), "{said}");
    assert!(said.contains("refused status=401") && !said.contains("invented-key"), "{said}");
}

#[test]
fn a_key_that_is_empty_or_easy_to_guess_is_refused_and_not_quoted() {
    let lotka = Lotka::new();
    for key in ["", "hunter2", "hunter2 hunter2 hunter2", "a-long-enough-first-key,hunter2"] {
        let run = lotka.run(&["serve", "--listen", "127.0.0.1:0", "--api-key", key]);
        assert_eq!(run.code, Some(1), "{key}");
        assert!(run.stderr.contains("16 or more") && !run.stderr.contains("hunter2"), "{}", run.stderr);
    }
}

#[test]
fn listening_beyond_loopback_with_no_key_draws_a_warning() {
    let lotka = Lotka::new();
    lotka.write_papers("tables", &[paper("a", "VennO")]);
    // A dry run ends before it accepts a connection.
    let warns = |more: &[&str]| {
        lotka.must(&[&["serve", "tables", "--dry-run"], more].concat()).stderr.contains("with no API key")
    };
    assert!(warns(&["--listen", "0.0.0.0:0"]));
    assert!(!warns(&["--listen", "0.0.0.0:0", "--api-key", KEYS[0]]));
    assert!(!warns(&["--listen", "localhost:0"]));
    assert!(warns(&["--listen", "localhost:0", "--behind-proxy"]));
}

#[test]
fn each_client_has_a_rate_limit_of_its_own() {
    let lotka = Lotka::new();
    let settings = ["--rate-limit", "3/day", "--api-key", KEYS[0], "--api-key", KEYS[1]];
    let server = lotka.serve_papers(&[paper("a", "VennO")], &settings);
    let statuses = |key| [(); 4].map(|()| with_key(&server, AUTHOR, key).status);
    assert_eq!(statuses("a-guess"), [401, 401, 401, 429]);
    assert_eq!(statuses(KEYS[0]), [200, 200, 200, 429]);
    assert_eq!(statuses(KEYS[1]), [200, 200, 200, 429]);
    let refused = with_key(&server, AUTHOR, KEYS[0]);
    problem(&refused, 429, "rate_limited");
    assert!((7 * 3600..=8 * 3600).contains(&refused.header("retry-after").parse().unwrap()));
    assert_eq!(["/readyz", "/static/main.js"].map(|path| server.request(path).status), [200; 2]);

    let quick = lotka.serve(&["--rate-limit", "2/s"]);
    eventually("the limit is reached", || quick.request(AUTHOR).status == 429);
    eventually("it is lifted", || quick.request(AUTHOR).status == 200);
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_last() {
    let lotka = Lotka::new().with("LOTKA_RATE_LIMIT", "1/day");
    let (direct, proxied) = (lotka.serve(&[]), lotka.serve(&["--behind-proxy"]));
    let from = |server: &Server, address| server.send("GET", "/v1/authors", &[("x-forwarded-for", address)]).status;
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|address| from(&direct, address)), [200, 429]);
    let same = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.1:5000", "::ffff:192.0.2.1"];
    assert_eq!(same.map(|address| from(&proxied, address)), [200, 429, 429, 429]);
    let others = ["192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
    assert_eq!(others.map(|address| from(&proxied, address)), [200, 200, 429, 200]);
}

#[test]
fn an_address_that_guesses_keys_is_stopped_without_any_rate_limit() {
    let lotka = Lotka::new().with("LOTKA_API_KEY", &KEYS.join(","));
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--behind-proxy"]);
    let ask = |path: &str, address: &str, key: &str| {
        server.send("GET", path, &[("authorization", &format!("Bearer {key}")), ("x-forwarded-for", address)])
    };
    let status = |address: &str, key: &str| ask(AUTHOR, address, key).status;
    assert!((0..20).all(|_| status("192.0.2.1", "outdated") == 401));
    assert_eq!(status("192.0.2.1", KEYS[0]), 200);

    assert!((0..9).all(|n| status("192.0.2.1", &format!("guess-{n}")) == 401));
    let refused = ask(AUTHOR, "192.0.2.1", "one-more");
    problem(&refused, 429, "rate_limited");
    assert!((1..=60).contains(&refused.header("retry-after").parse().unwrap()));
    // A lucky guess looks like any other, on every route.
    assert_eq!(status("192.0.2.1", KEYS[1]), 429);
    assert_eq!(ask("/openapi.json", "192.0.2.1", KEYS[1]).body, server.request("/openapi.json").body);
    assert_eq!([status("192.0.2.1", KEYS[0]), status("192.0.2.2", KEYS[1])], [200; 2]);
}

#[test]
fn a_browser_is_refused_under_a_foreign_name_and_a_script_is_not() {
    const BROWSER: (&str, &str) = ("user-agent", "Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0");
    const FOREIGN: (&str, &str) = ("host", "rebound.example:8000");
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &[]);
    let status = |server: &Server, headers: &[(&str, &str)]| server.send("GET", AUTHOR, headers).status;
    let node = [FOREIGN, ("accept-language", "*"), ("sec-fetch-mode", "cors")];
    let powershell = [FOREIGN, ("user-agent", "Mozilla/5.0 (Linux) PowerShell/7.4")];
    assert_eq!([&[FOREIGN][..], &node, &powershell].map(|script| status(&server, script)), [200; 3]);

    // The answer is in the cache by now.
    for path in [AUTHOR, "/", "/openapi.json", "/metrics"] {
        let refusal = problem(&server.send("GET", path, &[FOREIGN, BROWSER]), 403, "foreign_host");
        assert!(refusal["detail"].to_string().contains("--allow-host rebound.example"), "{refusal}");
    }
    for sign in [("accept-language", "en"), ("referer", "http://rebound.example/"), ("sec-fetch-site", "same-origin")] {
        assert_eq!(status(&server, &[FOREIGN, sign]), 403, "{sign:?}");
    }
    let under = |server: &Server, host| status(server, &[("host", host), BROWSER]);
    assert_eq!(
        ["LOCALHOST:8000", "lotka.localhost", "127.0.0.1", "[::1]:80"].map(|host| under(&server, host)),
        [200; 4]
    );
    assert_eq!(["localhost.example", "127.0.0.1.example", "notlocalhost"].map(|host| under(&server, host)), [403; 3]);

    for (flags, expected) in [
        (&["--allow-host", "Papers.example:8000"][..], [200, 403]),
        (&["--cors-origin", "https://papers.example"], [200, 403]),
        (&["--behind-proxy", "--allow-host", "papers.example"], [200, 403]),
        (&["--behind-proxy"], [200, 200]),
        (&["--behind-proxy", "--allow-host", "localhost"], [200, 200]),
        (&["--allow-host", "*"], [200, 200]),
        (&["--api-key", KEYS[0]], [401, 401]),
    ] {
        let server = lotka.serve(flags);
        assert_eq!(["papers.example", FOREIGN.1].map(|host| under(&server, host)), expected, "{flags:?}");
    }
}
