use super::problem;
use crate::support::{Lotka, eventually, paper, random_papers};

#[test]
fn a_bad_request_is_a_problem_that_names_its_cause() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &[]);
    let malformed = [
        ("top-authors", "percent", &["0", "-1", "100.1", "NaN", "inf", "1,5", ""][..]),
        ("top-authors", "by", &["fame", "h_index;--", "%00", "%FF"]),
        ("top-authors", "limit", &["0", "1001", "1.5", "99999999999999999999", "1&limit=2"]),
        ("top-authors", "cursor", &["nonsense", "e30"]),
        ("top-authors", "from_year", &["soon", "-1", "2020&to_year=2019"]),
        ("top-authors", "category", &["cs.XX", ""]),
        ("top-authors", "min_publications", &["-1"]),
        ("top-authors", "as_of", &["2020-01-01"]),
        ("top-authors", "format", &["xml"]),
        ("authors/VennO/years", "journal", &["Nowhere"]),
        ("authors", "q", &["%2B%2B", "a+b+c+d+e+f+g+h+i"]),
        ("articles", "author", &["VenO"]),
        ("articles", "coauthor", &["Nobody"]),
        ("articles", "subdomain", &["XX"]),
        ("articles", "type", &["jornal-article"]),
        ("articles", "min_citations", &["many"]),
        ("articles", "sort", &["fame"]),
        ("categories", "sort", &["snip"]),
        ("collaboration-path", "max_hops", &["0&from=VennO&to=VennO"]),
        ("authors/VennO/ego-network", "depth", &["3"]),
        ("authors/VennO/ego-network", "role", &["last"]),
        ("authors/VennO/ego-network", "format", &["png", "vosviewer"]),
        ("authors/VennO/ego-network", "include_ego", &["maybe"]),
        ("authors/VennO/ego-network", "min_weight", &["0"]),
        ("authors/VennO/ego-network", "max_nodes", &["0", "5001"]),
    ];
    for (route, name, values) in malformed {
        for value in values {
            let body = problem(&server.request(&format!("/v1/{route}?{name}={value}")), 400, "invalid_parameter");
            assert_eq!(body["parameter"], name, "{value}");
            assert!(body["detail"].as_str().unwrap().contains(name), "{body}");
        }
    }
    for route in ["top-authors", "authors/VennO", "stats/overview", "cache"] {
        let body = problem(&server.request(&format!("/v1/{route}?precent=1")), 400, "unknown_parameter");
        assert_eq!(body["parameter"], "precent");
    }
    problem(&server.request("/v1/authors/%00"), 400, "invalid_parameter");
    problem(&server.request("/v1/authors/x'%20OR%20'1'='1%20&%7C!:*"), 404, "unknown_author");
    problem(&server.request("/v1/nothing"), 404, "unknown_route");
    for method in ["POST", "PUT", "DELETE", "PATCH"] {
        let reply = server.send(method, "/v1/top-authors", &[]);
        problem(&reply, 405, "method_not_allowed");
        assert_eq!(reply.header("allow"), "GET,HEAD");
    }
}

#[test]
fn answers_are_compressed_traced_and_open_to_admitted_origins() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&random_papers(1, 40), &["--cors-origin", "https://a.example/", "--log", "debug"]);
    let path = "/v1/top-authors?percent=100";

    let (head, plain) = (server.send("HEAD", path, &[]), server.request(path));
    assert_eq!((head.status, head.body.len(), head.header("etag")), (200, 0, plain.header("etag")));
    let packed = server.send("GET", path, &[("accept-encoding", "gzip")]);
    assert_eq!((packed.header("content-encoding"), &packed.body[..2]), ("gzip", &[0x1f, 0x8b][..]));
    assert!(packed.body.len() < plain.body.len() / 2);

    assert_ne!(plain.header("x-request-id"), packed.header("x-request-id"));
    assert_eq!(server.send("GET", path, &[("x-request-id", "kelp-17")]).header("x-request-id"), "kelp-17");
    eventually("the id is logged", || server.output().contains("kelp-17"));

    let admitted =
        |origin| server.send("GET", path, &[("origin", origin)]).header("access-control-allow-origin") == origin;
    for origin in ["http://localhost:5173", "http://127.0.0.1:3000", "http://[::1]", "https://a.example"] {
        assert!(admitted(origin), "{origin}");
    }
    for origin in ["https://b.example", "http://localhost.b.example", "http://a.example", "null"] {
        assert!(!admitted(origin), "{origin}");
    }
    let credited =
        |origin| server.send("GET", path, &[("origin", origin)]).header("access-control-allow-credentials") == "true";
    assert_eq!(["https://a.example", "http://localhost"].map(credited), [true, false]);
    let asking = [("origin", "https://a.example"), ("access-control-request-method", "GET")];
    assert_eq!(server.send("OPTIONS", path, &asking).header("access-control-allow-methods"), "GET,HEAD");
}
