//! Users' decisions about organisations.

use std::fs;

use super::*;

/// Under the university's former name.
const FORMER: &str = "Dept Bot, Seaweed Coll, Kelpby, Norway";
const VAGUE: &str = "The Old Lighthouse, Kelpby, Norway";

fn papers() -> [Paper; 3] {
    let at_kelp = || vec![BODIES[1].address("Botany")];
    [
        paper(1, &[("Venn", at_kelp())]),
        paper(2, &[("Venn", at_kelp()), ("Holt", at(FORMER))]),
        paper(3, &[("Holt", at(FORMER)), ("Hale", at(VAGUE))]),
    ]
}

fn id_of(server: &Server, author: &str) -> String {
    server.get(&format!("/v1/authors/{author}"))["organizations"][0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_merge_and_an_assignment_are_listed_undone_exported_and_loaded() {
    let lotka = with_registry(Lotka::new());
    let server = lotka.serve(&[write(&lotka, &papers())]);
    let (before, kelp, former) = (counts(&server), id_of(&server, "VennO"), id_of(&server, "HoltO"));
    let decide = |words: &[&str]| change(&lotka, &server, &[&["organizations"], words].concat());

    assert_eq!(decide(&["merge", "University of Kelpby", &former, "--dry-run"])["outcome"], "dry_run");
    assert_eq!(decide(&["merge", "University of Kelpby", &former])["decision"]["number"], 1);
    decide(&["assign", &VAGUE.to_uppercase(), &kelp]);
    assert_eq!(counts(&server), [format!("{kelp} 3")]);
    let merged = server.get(&format!("/v1/organizations/{kelp}"));
    assert_eq!((&merged["name"], &merged["fractional_publications"]), (&"University of Kelpby".into(), &3.0.into()));
    assert_eq!(
        server.request(&format!("/v1/organizations/{former}")).header("location"),
        format!("/v1/organizations/{kelp}")
    );
    assert_eq!(ids(&server.get("/v1/organizations?q=seaweed")["results"]), [&*kelp]);

    let listed = lotka.must(&["organizations", "decisions"]).stdout;
    assert!(listed.contains(&format!("({former}) is merged into")) && listed.contains(VAGUE), "{listed}");
    assert!(lotka.must(&["authors", "decisions"]).stdout.contains("No decision"));
    let explained = lotka.must(&["organizations", "explain", &kelp]).stdout;
    assert!(
        [FORMER, VAGUE, "Decision 1", "Decision 2", "articles: 2"].iter().all(|part| explained.contains(part)),
        "{explained}"
    );
    lotka.must(&["export", "--to", "curation", "--out", "curation.jsonl"]);

    decide(&["undo", "1"]);
    decide(&["undo", "2"]);
    assert_eq!((counts(&server), id_of(&server, "HoltO")), (before, former.clone()));
    assert_eq!(server.request(&format!("/v1/organizations/{former}")).status, 200);

    // They were made of ids that the registry then replaces, whichever comes first.
    let fresh = with_registry(Lotka::new());
    fs::copy(lotka.path("curation.jsonl"), fresh.path("curation.jsonl")).unwrap();
    let other = fresh.serve(&["in/ror.json", write(&fresh, &papers())]);
    fresh.load_beside(&other, &["curation.jsonl"]);
    lotka.load(&["curation.jsonl"]);
    lotka.load_beside(&server, &["in/ror.json"]);
    assert_eq!([counts(&server), counts(&other)], [[format!("{KELP} 3")], [format!("{KELP} 3")]]);
    assert_eq!(lotka.load(&["curation.jsonl"])["outcome"], "unchanged");

    let later = paper(4, &[("Lund", at("Dept Zool, Seaweed Coll, Kelpby, Norway"))]);
    fresh.load_beside(&other, &[write(&fresh, &[later])]);
    assert_eq!(counts(&other), [format!("{KELP} 4")]);
}

#[test]
fn an_address_can_be_given_to_several_organisations_or_to_none() {
    let lotka = with_registry(Lotka::new());
    let server = lotka.serve(&["in/ror.json", write(&lotka, &papers()[..2])]);
    let own = || ids(&server.get("/v1/authors/HoltO")["organizations"]).join(" ");
    let by_name = own();
    change(&lotka, &server, &["organizations", "assign", FORMER, &by_name, KELP]);
    assert_eq!(own(), format!("{by_name} {KELP}"));
    change(&lotka, &server, &["organizations", "assign", FORMER, "https://ror.org/0dnesde00", KELP]);
    assert_eq!(own(), format!("{DUNES} {KELP}"));
    assert_eq!(server.get(&format!("/v1/organizations/{DUNES}"))["city"], "Dunemark");
    change(&lotka, &server, &["organizations", "assign", FORMER, "--none"]);
    assert_eq!((own(), counts(&server)), (String::new(), vec![format!("{KELP} 2")]));
}

#[test]
fn merging_a_parent_gives_its_parts_to_the_other() {
    let lotka = with_registry(Lotka::new());
    let each: Vec<_> = (1..5).map(|number| paper(number, &[("Venn", vec![At::Stated(&BODIES[number])])])).collect();
    let server = lotka.serve(&["in/ror.json", write(&lotka, &each)]);
    change(&lotka, &server, &["organizations", "merge", DUNES, KELP]);
    let merged = server.get(&format!("/v1/organizations/{DUNES}?descendants=true"));
    assert_eq!((&merged["publications"], ids(&merged["children"])), (&3.into(), vec![CLINIC]));
    assert_eq!(server.get(&format!("/v1/organizations/{SYSTEM}?descendants=true"))["publications"], 1);
    assert_eq!(server.get("/v1/organizations/UK")["id"], DUNES);
    lotka.run(&["organizations", "merge", KELP, DUNES]).assert_fails(&format!("has been merged into {DUNES}"));
}

#[test]
fn what_cannot_be_decided_is_refused_with_the_reason() {
    let lotka = with_registry(Lotka::new());
    let server = lotka.serve(&["in/ror.json", write(&lotka, &papers())]);
    let former = id_of(&server, "HoltO");
    for (words, reason) in [
        (&["merge", KELP, "University of Kelpby"][..], "is named twice"),
        (&["merge", &former, KELP], "so name ror:0kepbay00 first"),
        (&["merge", KELP, "Kelp"], "these are close"),
        (&["merge", KELP, "Atlantis"], "no organisation has the id or name"),
        (&["assign", "Seaweed Coll", KELP], FORMER),
        (&["assign", "Atlantis", KELP], "no article has the address"),
        (&["undo", "7"], "no decision 7 is in force"),
    ] {
        lotka.run(&[&["organizations"], words].concat()).assert_fails(reason);
    }
    let line =
        r#"{"lotka_decision": "assign_address", "address": "x", "decided_at": "", "organizations": [{"id": "Kelp"}]}"#;
    lotka.folder("in", &[("curation.jsonl", format!("\n{line}\n"))]);
    lotka.run(&["load", "in/curation.jsonl"]).assert_fails("line 2: each organisation needs an `id`");
    assert!(lotka.must(&["organizations", "decisions"]).stdout.contains("No decision"));
}

#[test]
fn an_explanation_counts_an_article_once_however_its_authors_give_the_address() {
    let record = "PT J\nAF Venn, Orla\n   Holt, Ida\nTI On kelp\nC1 [Venn, Orla; Holt, Ida] Univ Kelpby, Kelpby, Norway.\n   \
                  [Holt, Ida] Univ Tarnillo, Tarnillo, Peru.\nUT WOS:1\nER\n";
    let lotka = Lotka::new();
    lotka.folder("in", &[("savedrecs.txt", format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{record}EF\n"))]);
    lotka.load(&["in"]);
    let explained = lotka.must(&["organizations", "explain", "Univ Kelpby"]).stdout;
    assert!(explained.contains("Its addresses: 1.") && explained.contains("articles: 1\n"), "{explained}");
}
