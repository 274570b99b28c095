//! A server whose role may only read.

use super::editions::Edition::{self, New, Old};
use super::editions::with_editions;
use super::{PATIENT, from_the_manual};
use crate::statistics::web_of_science;
use crate::support::{Lotka, Postgres, Server, eventually};

/// A request for every route about the collection.
fn every_route(server: &Server) -> Vec<String> {
    let document = server.get("/openapi.json");
    let routes = document["paths"].as_object().unwrap().keys();
    let is_about_the_server = |route: &str| route == "/v1/cache" || route.starts_with("/v1/workbench");
    let routes = routes.filter(|route| route.starts_with("/v1/") && !is_about_the_server(route)).map(|route| {
        let id = match route.split('/').nth(2).unwrap() {
            "authors" => "Ash0",
            "journals" => "j1",
            "sources" => "1",
            "categories" => "cs.DS",
            "countries" => "NO",
            "keywords" | "teams" => "kelp",
            "organizations" => "Fjord%20Univ",
            "collaboration-path" => return format!("{route}?from=VennO&to=HaleB"),
            "addresses" => return format!("{route}?q=Fjord"),
            "compare" => return format!("{route}?unit=journals&id=j1&id=j2"),
            "maps" => {
                return format!(
                    "{}?{}",
                    route.replace("{kind}", "coupling"),
                    if route.ends_with('}') { "" } else { "node=p1" }
                );
            }
            _ => "p1",
        };
        route.replace("{id}", id)
    });
    let others =
        ["articles?format=csv", "authors?q=ahs0", "top-authors?category=cs&format=csv", "articles?text=adrift"];
    routes.chain(others.map(|path| format!("/v1/{path}"))).collect()
}

#[test]
fn the_documented_grants_are_enough_to_serve_and_export_and_allow_no_load() {
    let postgres = Postgres::start();
    let admin = postgres.admin("papers");
    admin.run("CREATE ROLE reader LOGIN PASSWORD 'brine@77'; ALTER ROLE reader SET default_transaction_read_only = on");
    admin.run("REVOKE ALL ON DATABASE papers FROM PUBLIC; GRANT CONNECT ON DATABASE papers TO orla");
    let owner = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers"));
    let reader = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers").replace("orla", "reader"));
    let export = web_of_science(&["TI Kelp\nAB It is adrift.\nDE kelp\nC1 Fjord Univ, Bergen, Norway."]);
    owner.folder("export", &[("savedrecs.txt", export)]);
    owner.folder("teams", &[("teams.csv", "team,author\nkelp,VennO\n")]);
    let as_owner = owner.serve(&[&["old", "export", "teams"][..], &PATIENT].concat());

    let grants = from_the_manual("GRANT CONNECT");
    admin.run(grants.lines().next().unwrap());
    reader.run(&["serve", "--listen", "127.0.0.1:0"]).assert_fails("it needs USAGE on the schema lotka");
    admin.run(grants);
    let as_reader = reader.serve(&PATIENT);
    assert_eq!([&as_owner, &as_reader].map(|server| server.get("/v1/workbench")["enabled"].clone()), [true, false]);
    reader.run(&["serve", "--listen", "127.0.0.1:0", "--workbench"]).assert_fails("this role may only read it");
    let routes = every_route(&as_owner);
    assert!(routes.len() > 55);
    for route in routes {
        let [expected, found] = [&as_owner, &as_reader].map(|server| server.request(&route));
        assert!([200, 422].contains(&found.status), "{route}: {}", found.text());
        assert_eq!(found.text(), expected.text(), "{route}");
    }
    for format in ["classic", "bibliometrix"] {
        reader.must(&["export", "--to", format, "--out", format]);
    }

    reader.run(&New.load()).assert_fails("this role may only read it");
    admin.run("ALTER ROLE reader RESET default_transaction_read_only");
    reader.run(&["authors", "merge", "VennO", "HaleB"]).assert_fails("this role may only read it");
    assert_eq!(Edition::served_by(&as_reader), Old);
    owner.must(&New.load());
    eventually("the load shows", || as_reader.request("/v1/authors/MarskO").status == 200);
    assert_eq!(Edition::served_by(&as_reader), New);
    owner.must(&["authors", "merge", "VennO", "HaleB"]);
    reader.must(&["export", "--to", "curation", "--out", "curation"]);

    // Each new cause of an outage is logged.
    admin.run("REVOKE SELECT ON lotka.warehouse FROM reader");
    eventually("the cause is logged", || as_reader.output().contains("permission denied for table"));
    admin.run("REVOKE USAGE ON SCHEMA lotka FROM reader");
    eventually("the next cause is logged", || as_reader.output().contains("permission denied for schema"));
    admin.run(grants);

    admin.run("SET ROLE orla; CREATE TABLE lotka.of_a_newer_lotka (); SET ROLE reader; TABLE lotka.of_a_newer_lotka");
}
