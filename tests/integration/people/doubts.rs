//! Lumping risks, and the list of doubts.

use serde_json::{Value, json};

use super::{ORCIDS, works};
use crate::merging::Collection;
use crate::merging::said::{File, Said, classic, openalex, said, wos};
use crate::support::assert_holds;

const SUBJECTS: [&str; 6] =
    ["Kelp forests", "Glass lattices", "Sorting queues", "Viral coats", "Dune winds", "Tax law"];

/// Six teams with nothing in common, each with a Y. Wang, and one team that O. Venn leads for as long.
fn crowd(wang: impl Fn(usize) -> String) -> Vec<Said> {
    let of_wang = (0..12).map(|at| {
        let team = at % 6;
        let byline = format!("{}; Ash{team}x, Bo; Elm{team}x, Ida; Oak{team}x, Pell", wang(team));
        said(1 + at, &format!("{} {at}", SUBJECTS[team]), 2000 + at as i32, &byline).cited(1)
    });
    let of_venn = (0..12).map(|at| said(21 + at, &format!("Tides {at}"), 2000 + at as i32, "Venn, Orla; Okoro, Tavi"));
    of_wang.chain(of_venn).collect()
}

fn tables() -> Vec<File> {
    classic(&crowd(|_| "Wang, Y.".to_owned()))
}

impl Collection {
    fn risk(&self, id: &str) -> f64 {
        self.author(id)["identity"]["lumping_risk"].as_f64().unwrap()
    }

    /// Their commands, without `lotka authors`.
    fn doubts(&self, query: &str) -> Vec<String> {
        let command = |doubt: &Value| doubt["command"].as_str().unwrap().replace("lotka authors ", "");
        self.server.rows(&format!("/v1/author-doubts?limit=1&{query}")).iter().map(command).collect()
    }
}

#[test]
fn only_the_classic_id_of_several_people_is_doubtful() {
    let collection = Collection::empty();
    collection.load(&[wos(&works(40, &["Holt, Ida"]))], &[]);
    let report = collection.load(&tables(), &[]);
    let high = collection.server.get("/v1/options")["high_lumping_risk"].as_f64().unwrap();
    assert!(collection.risk("WangY") >= high && (0.001..0.1).contains(&collection.risk("VennO")));
    assert_eq!(collection.risk("HoltI"), 0.0);
    assert_holds(&report["doubts"], &json!({"top_authors": 3, "lumps": 1, "splits": 0}), "the report");
    assert!(report["doubts"]["advice"][1].as_str().unwrap().contains("--split-namesakes"));

    let expected = json!([{
        "kind": "lump", "chance": collection.risk("WangY"), "command": "lotka authors explain WangY",
        "authors": [{"id": "WangY", "name": "Y Wang", "publications": 12, "citations": 12, "rank": 1}],
        "reasons": [
            "The 12 articles fall into 6 groups with no co-author in common. The largest has 2.",
            "The family name is one of the world's commonest.",
            "The id from the classic tables stands for everyone with this family name and initial.",
            "A load with --split-namesakes would make 6 authors of it, the largest with 2 articles.",
        ],
    }]);
    assert_eq!(collection.server.get("/v1/author-doubts")["results"], expected);
    assert_eq!(collection.doubts("kind=split"), [""; 0]);
    for refused in ["kind=both", "by=mncs", "from_year=2000"] {
        assert_eq!(collection.server.request(&format!("/v1/author-doubts?{refused}")).status, 400, "{refused}");
    }

    let identity = collection.author("WangY")["identity"].clone();
    assert_eq!(collection.server.get("/v1/authors/WangY?to_year=2000")["identity"], identity);
    let csv = collection.server.request("/v1/authors?id=WangY&format=csv").text();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let place = |column| rows[0].iter().position(|name| *name == column).unwrap();
    assert!(place("identity.lumping_risk") > place("match"));
    assert_eq!(rows[1][place("identity.lumping_risk")], identity["lumping_risk"].to_string());
    assert_eq!(rows[1][place("identity.split.authors")], "6");
}

#[test]
fn the_report_says_what_to_do_until_it_is_done() {
    let collection = Collection::empty();
    let folder = collection.folder(&tables());
    let text = collection.lotka.must(&["load", &folder]).stdout;
    assert!(text.contains("by articles (3), 1 may be several people. /v1/author-doubts"), "{text}");
    assert!(text.contains("load again with --split-namesakes"), "{text}");
    let text = collection.lotka.must(&["load", &folder, "--split-namesakes"]).stdout;
    assert!(!text.contains("several people"), "{text}");
}

/// Holds every preview to what the flag then does, and gives how many there were.
fn assert_previews_come_true(collection: &Collection, tables: &[File]) -> usize {
    let sql = collection.lotka.sql();
    let authors = collection.server.rows("/v1/authors?limit=1000");
    let doubtful = authors.iter().filter(|one| one["identity"]["lumping_risk"].as_f64() >= Some(0.5));
    let articles = |id: &str| {
        sql.run(&format!("SELECT quote_literal(article_id) FROM lotka_classic.authorship WHERE author_id = '{id}'"))
    };
    let doubtful: Vec<_> = doubtful.map(|one| (one, articles(one["id"].as_str().unwrap()).join(","))).collect();
    let previews = authors.iter().filter(|one| !one["identity"]["split"].is_null()).count();
    assert_eq!(previews, doubtful.iter().filter(|(one, _)| !one["identity"]["split"].is_null()).count());

    collection.load(tables, &["--split-namesakes"]);
    for (author, articles) in doubtful {
        let id = author["id"].as_str().unwrap();
        let parts = sql.run(&format!(
            "SELECT count(*) FROM lotka_classic.authorship WHERE article_id IN ({articles}) \
             AND split_part(author_id, '-', 1) = '{id}' GROUP BY author_id ORDER BY 1 DESC"
        ));
        let done =
            (parts.len() > 1).then(|| json!({"authors": parts.len(), "largest": parts[0].parse::<i32>().unwrap()}));
        assert_eq!(author["identity"]["split"], json!(done), "{id}");
        assert_eq!(collection.author(id)["identity"]["split"], Value::Null);
    }
    collection.load(tables, &["--split-namesakes=false"]);
    previews
}

#[test]
fn a_preview_is_what_splitting_then_does() {
    let families = ["Wang", "Li", "Kim", "Venn", "Okoro", "Hale", "Holt", "Marsk", "Brill", "Tarn", "Quill"];
    let work = |at: usize| {
        let friends = format!("Ash{}x, B.; Elm{}x, I.", at * at % 47, at * 7 % 61);
        let byline = format!("{}, {}.; {friends}", families[at % 11], ["Y", "J"][at % 2]);
        said(at, &format!("{} {at}", SUBJECTS[at % 6]), 1990 + at as i32 % 29, &byline).doi(&at.to_string())
    };
    let (collection, tables) = (Collection::empty(), classic(&(1..200).map(work).collect::<Vec<_>>()));
    collection.load(&tables, &[]);
    assert!(assert_previews_come_true(&collection, &tables) >= 6);

    // Records and decisions bear on it too.
    collection.load(&[wos(&[work(22), work(44), work(220)])], &[]);
    collection.decide("split LiJ --articles c1");
    assert!(assert_previews_come_true(&collection, &tables) >= 6);
}

#[test]
fn a_large_collection_has_risks_but_no_preview() {
    let mut large = tables();
    large[0].1.extend((0..20_000).map(|number| format!("x{number},Work,,,,\n")));
    let collection = Collection::empty();
    collection.load(&tables(), &[]);
    let risk = collection.risk("WangY");
    collection.load(&large, &[]);
    assert_eq!((collection.risk("WangY"), &collection.author("WangY")["identity"]["split"]), (risk, &Value::Null));
}

#[test]
fn a_risk_follows_how_common_the_family_name_becomes() {
    let (collection, tables) = (Collection::empty(), classic(&crowd(|_| "Tarn, Y.".to_owned())));
    collection.load(&tables, &[]);
    let alone = collection.risk("TarnY");
    let relatives: Vec<String> = ('A'..='L').map(|initial| format!("Tarn, {initial}.")).collect();
    collection.load(&classic(&works(40, &relatives.iter().map(String::as_str).collect::<Vec<_>>())), &[]);
    assert!(collection.risk("TarnY") > alone + 0.1);
    collection.load(&tables, &["--replace"]);
    assert_eq!(collection.risk("TarnY"), alone);
}

#[test]
fn ids_and_given_names_from_other_sources_bear_on_a_classic_id() {
    let with_dois = |works: Vec<Said>| works.into_iter().map(|work| work.clone().doi(&work.id.to_string())).collect();
    let risk_with = |family: &str, given: &dyn Fn(usize) -> String| {
        let collection = Collection::empty();
        let [listed, recorded]: [Vec<Said>; 2] =
            [crowd(|_| format!("{family}, Y.")), crowd(|team| format!("{family}, {}", given(team)))].map(with_dois);
        collection.load(&classic(&listed), &[]);
        collection.load(&[openalex(&recorded)], &[]);
        let reasons = collection.server.get("/v1/author-doubts")["results"][0]["reasons"][0].clone();
        (collection.risk(&format!("{family}Y")), reasons)
    };
    let [by_orcid, by_source, by_nothing] = [format!("@{}", ORCIDS[0]), "#7".to_owned(), String::new()]
        .map(|id| risk_with("Wang", &|_| format!("Yun{id}")).0);
    assert!(0.0 < by_orcid && by_orcid < by_source && by_source < 0.5 && 0.5 <= by_nothing);

    let (risk, reason) = risk_with("Tarn", &|team| format!("Yun@{}", ORCIDS[team % 2]));
    assert_eq!((risk >= 0.95, reason), (true, json!("The articles give 2 different ORCIDs.")));
    let (risk, reason) = risk_with("Tarn", &|team| ["Yun", "Yves"][team % 2].to_owned());
    assert_eq!((risk >= 0.95, reason), (true, json!("The bylines have different given names: Yun, Yves.")));
}

#[test]
fn a_likely_split_is_listed_until_a_decision_settles_it() {
    let [one, other] = ORCIDS.map(|orcid| format!("Venn, Orla@{orcid}; Okoro, Tavi#1; Hale, Bo#2"));
    // Another given name, and two on one byline, are other people whatever they share.
    let others = ["Venn, Otto; Okoro, Tavi#1; Hale, Bo#2", "Holt, Ida#3; Holt, Ida#4; Okoro, Tavi#1; Hale, Bo#2"];
    let (collection, files) =
        (Collection::empty(), [openalex(&works(1, &[&one, &one, &one, &other, others[0], others[1]]))]);
    collection.load(&files, &[]);
    let doubt = collection.server.get("/v1/author-doubts")["results"][0].clone();
    let twin = doubt["authors"][1]["id"].as_str().unwrap();
    let merge = format!("merge VennO {twin}");
    assert_eq!(collection.doubts(""), [merge.as_str()]);
    assert_eq!(json!([doubt["kind"], doubt["chance"], doubt["authors"][0]["rank"]]), json!(["split", null, 3]));
    let reasons = json!([
        "Both are called Orla Venn.",
        "The family name is rare in the collection.",
        "They share 2 co-authors: Bo Hale, Tavi Okoro.",
        format!("Two ORCIDs keep them apart: {} and {}.", ORCIDS[0], ORCIDS[1]),
    ]);
    assert_eq!(doubt["reasons"], reasons);

    collection.decide(&merge);
    assert_eq!(collection.doubts(""), [""; 0]);
    collection.decide("split VennO --articles openalex:W4");
    assert_eq!(collection.doubts(""), [""; 0]);
    collection.decide("undo 2");
    collection.decide("undo 1");
    assert_eq!(collection.doubts("kind=split"), [merge.as_str()]);
    collection.load(&[openalex(&works(1, &[&one]))], &["--replace"]);
    assert_eq!(collection.doubts(""), [""; 0]);
}

#[test]
fn a_merge_vouches_for_an_author_but_not_for_the_classic_id_of_a_common_name() {
    let collection = Collection::empty();
    collection.load(&tables(), &[]);
    collection.load(&classic(&works(40, &["Holt, Ida", "Marsk, Orla"])), &[]);
    let before = collection.risk("VennO");
    collection.decide("merge WangY HoltI");
    collection.decide("merge VennO MarskO");
    assert_eq!(collection.doubts(""), ["explain WangY"]);
    assert!(collection.risk("VennO") < before);
    collection.decide("undo 2");
    assert_eq!(collection.risk("VennO"), before);
}

#[test]
fn doubts_come_in_order_of_what_they_mean_for_the_ranking() {
    let [one, other] = ORCIDS.map(|orcid| format!("Brill, Jutta@{orcid}; Hale, Bo#2"));
    let cited: Vec<Said> = works(40, &[&one, &one, &other]).into_iter().map(|work| work.cited(100)).collect();
    let collection = Collection::empty();
    collection.load(&tables(), &[]);
    collection.load(&[openalex(&cited)], &[]);
    assert_eq!(collection.doubts(""), ["explain WangY", "merge BrillJ BrillJ-2"]);
    for by in ["citations", "avg_citations", "m_index&as_of=2020"] {
        assert_eq!(collection.doubts(&format!("by={by}")), ["merge BrillJ BrillJ-2", "explain WangY"], "{by}");
    }
    assert_eq!(collection.doubts("kind=lump&by=citations"), ["explain WangY"]);
    let csv = collection.server.request("/v1/author-doubts?format=csv&kind=split&by=citations").text();
    assert!(csv.contains("split,BrillJ; BrillJ-2,Jutta Brill; Jutta Brill,2; 1,200; 100,2; 3,,"), "{csv}");
}
