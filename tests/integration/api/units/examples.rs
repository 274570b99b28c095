use serde_json::{Value, json};

use super::oracle::UNIT_METRICS;
use crate::api::{ids, problem};
use crate::invented::lines;
use crate::merging::Collection;
use crate::merging::said::wos_table;
use crate::support::{Server, assert_holds, entries, escaped, items};

fn columns(server: &Server, list: &str, fields: &[&str]) -> Value {
    let rows = server.rows(&format!("/v1/{list}"));
    rows.iter().map(|row| fields.iter().map(|field| row[field].clone()).collect::<Value>()).collect()
}

#[test]
fn a_country_gets_its_authors_shares_and_the_share_of_one_who_has_none_or_is_not_listed_is_lost() {
    let work = |id: u32, stated: u32, countries: &[&[&str]]| {
        let person = |(countries, name)| json!({"author": {"display_name": name}, "countries": countries});
        let byline: Value =
            countries.iter().zip(["Orla Venn", "Bo Hale", "Ida Holt", "Fay Lund"]).map(person).collect();
        json!({"id": format!("https://openalex.org/W{id}"), "title": "Tides", "authors_count": stated, "authorships": byline})
    };
    let works = [work(1, 4, &[&["NO"], &["NO", "PE"], &[], &["KE"]]), work(2, 8, &[&["DE"], &["NO"]])];
    let collection = Collection::empty();
    collection.load(&[("openalex.jsonl", lines(&works))], &[]);
    assert_eq!(
        columns(
            &collection.server,
            "top-countries?by=fractional_publications",
            &["rank", "name", "publications", "fractional_publications"]
        ),
        json!([[1, "Norway", 2, 0.5], [2, "Kenya", 1, 0.25], [3, "Germany", 1, 0.125], [3, "Peru", 1, 0.125]])
    );
}

#[test]
fn a_unit_is_found_by_its_name_and_one_with_nothing_in_scope_has_zeros() {
    let rows = [
        "Tides & Reefs|1234-5679|Ecology|kelp forests|Fjord Univ, Bergen, Norway|German",
        "Tides & Reefs|1234-5679|Ecology|Kelp Forests; kelp|Reef Inst, Lima, Peru|English",
        "Kelp Letters||Optics|Kelp Forests; deep kelp; kelp|Reef Inst, Lima, Peru|English",
    ];
    let collection = Collection::empty();
    collection.load(&[wos_table("SO|SN|WC|DE|C1|LA", &rows)], &[]);
    let server = &collection.server;
    for (list, expected) in [
        ("top-journals", json!([["1234-5679", "Tides & Reefs"], ["kelp-letters", "Kelp Letters"]])),
        ("top-categories", json!([["wos.ecology", "Ecology"], ["wos.optics", "Optics"]])),
        ("countries?q=nor", json!([["NO", "Norway"]])),
        ("countries?q=pe", json!([["PE", "Peru"]])),
        ("keywords?q=KELP", json!([["kelp", "kelp"], ["kelp forests", "Kelp Forests"], ["deep kelp", "deep kelp"]])),
        ("journals?q=r%C3%A9efs&sort=publications", json!([["1234-5679", "Tides & Reefs"]])),
        ("journals?q=12345679", json!([["1234-5679", "Tides & Reefs"]])),
        ("keywords?language=de", json!([["kelp forests", "Kelp Forests"]])),
    ] {
        assert_eq!(columns(server, list, &["id", "name"]), expected, "{list}");
    }
    assert_eq!(
        columns(server, "journals?language=de", &["title", "snip", "articles", "publications"]),
        json!([["Tides & Reefs", null, 1, 1]])
    );

    for (unit, typed, id, typo, code) in [
        ("journals", "KELP%20letters", "kelp-letters", "Kelp%20Leters", "unknown_journal"),
        ("categories", "optics", "wos.optics", "wos.optcs", "unknown_category"),
        ("countries", "peru", "PE", "Perru", "unknown_country"),
        ("keywords", "Deep%20Kelp", "deep kelp", "deep%20klep", "unknown_keyword"),
    ] {
        let idle = server.get(&format!("/v1/{unit}/{typed}?language=de"));
        assert_holds(&idle, &json!({"id": id, "population": 1, "top_journal": null, "most_productive_year": null}), id);
        assert_eq!(entries(&idle["ranks"]).count(), UNIT_METRICS.len());
        for by in UNIT_METRICS {
            assert_eq!((idle[by].as_f64(), &idle["ranks"][by]), (Some(0.0), &Value::Null), "{id} by {by}");
        }
        let compared =
            columns(server, &format!("compare?unit={unit}&id={typed}&language=de"), &["id", "years", "shared"]);
        assert_eq!(compared, json!([[id, [], []]]));

        for route in ["", "/years", "/articles"] {
            let unknown = problem(&server.request(&format!("/v1/{unit}/{typo}{route}")), 404, code);
            assert_eq!(unknown["suggestions"][0]["id"], id, "{unknown}");
        }
        let unknown = problem(&server.request(&format!("/v1/compare?unit={unit}&id={typo}")), 400, "invalid_parameter");
        assert_eq!([&unknown["parameter"], &unknown["suggestions"][0]["id"]], ["id", id], "{unknown}");
    }
    for (path, parameter) in [
        ("compare?unit=planets&id=NO", "unit"),
        ("compare?unit=countries", "id"),
        ("compare?unit=countries&id=NO&id=Norway", "id"),
        ("top-countries?by=c_score", "by"),
        ("top-keywords?percent=0", "percent"),
        ("keywords?sort=snip", "sort"),
    ] {
        assert_eq!(problem(&server.request(&format!("/v1/{path}")), 400, "invalid_parameter")["parameter"], parameter);
    }
}

#[test]
fn a_keyword_is_spelt_as_most_authors_spell_it_or_else_as_most_indexers_do() {
    let rows = ["kelp|TIDES", "Kelp|TIDES", "Kelp|KELP; tides", "|KELP", "|KELP; ΟΔΟΣ", "Οδος|KELP"];
    let collection = Collection::empty();
    collection.load(&[wos_table("DE|ID", &rows)], &[]);
    assert_eq!(
        columns(&collection.server, "keywords", &["id", "name", "publications", "fractional_publications"]),
        json!([["kelp", "Kelp", 6, 3.5], ["tides", "TIDES", 3, 1.5], ["οδος", "Οδος", 2, 1.0]])
    );
}

#[test]
fn any_keyword_is_an_id_a_filter_and_plain_text() {
    #[rustfmt::skip]
    let odd = [
        "A/B testing", "kelp/years", "50% cover", "%41", "_", "say \"kelp\"", "O'Kelp", "海藻", "ΟΔΟΣ", "İzmir", "Straße",
        "C++", "a:b", "R&D, #1?", "back\\slash", "=SUM(A1)", "@kelp", "-2", "x'); DROP TABLE t; --", "{1,2}", "NULL",
    ];
    let work = |(id, keyword): (u32, &str)| {
        let keywords = [keyword, "plain"].map(|name| json!({"display_name": name}));
        json!({"id": format!("https://openalex.org/W{id}"), "title": "Tides", "keywords": keywords, "authorships": []})
    };
    let collection = Collection::empty();
    collection.load(&[("openalex.jsonl", lines(&(1..).zip(odd).map(work).collect::<Vec<_>>()))], &[]);
    let server = &collection.server;
    let listed = server.rows("/v1/top-keywords?limit=2");
    assert_eq!(listed.len(), odd.len() + 1);
    let download = server.request("/v1/keywords?format=csv");
    let cells: Vec<_> = csv::Reader::from_reader(&download.body[..]).into_records().map(Result::unwrap).collect();

    for (number, keyword) in (1..).zip(odd) {
        let id = listed.iter().find(|row| row["name"] == keyword).expect(keyword)["id"].as_str().unwrap();
        assert_eq!(id, keyword.replace('İ', "I").to_lowercase());
        for typed in [id, keyword].map(escaped) {
            for path in [format!("/v1/keywords/{typed}/articles"), format!("/v1/articles?keyword={typed}")] {
                assert_eq!(ids(&server.rows(&path)), [format!("openalex:W{number}")], "{path}");
            }
            assert_eq!(server.get(&format!("/v1/keywords/{typed}"))["name"], keyword);
            assert_eq!(server.get(&format!("/v1/keywords?q={typed}"))["results"][0]["id"], id);
            let others = server.get(&format!("/v1/stats/overview?exclude=keyword:{typed}"));
            assert_holds(
                &others,
                &json!({"articles": odd.len() - 1, "scope": {"exclude": [format!("keyword:{id}")]}}),
                id,
            );
        }
        let network = server.get(&format!("/v1/keywords/{}/ego-network", escaped(id)));
        assert!(items(&network["nodes"]).any(|node| node["id"] == id && node["label"] == keyword), "{network}");

        let guard = if keyword.starts_with(['=', '@', '-']) { "'" } else { "" };
        let expected = [id, keyword].map(|text| format!("{guard}{text}"));
        assert!(cells.iter().any(|row| row.iter().take(2).eq(&expected)), "{expected:?}");
    }
}
