use serde_json::json;

use super::{columns, get, pick, web_of_science};
use crate::support::{Lotka, assert_holds};

const COUNTS: [&str; 6] =
    ["code", "articles", "authorships", "single_country_articles", "multi_country_articles", "citations"];

#[test]
fn a_country_counts_once_for_an_article_and_once_for_each_of_its_authors() {
    let export = web_of_science(&[
        "AU Venn, O\n   Lund, F\n   Okoro, B\nAF Venn, Orla\n   Lund, Fay\n   Okoro, Ben\nTI Tides at dawn\n\
         C1 [Venn, Orla; Lund, Fay] Fjord Univ, Bergen, Norway.\n   [Okoro, Ben] Reef Inst, Lima, Peru.\nTC 10\nPY 2020",
        // One author at two addresses in a country is one authorship there.
        "AU Venn, O\nAF Venn, Orla\nTI Reefs at noon\n\
         C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\n   [Venn, Orla] Kelp Lab, Oslo, Norway.\nTC 3\nPY 2021",
        // Nothing says whose these addresses are.
        "AU Quill, D\n   Stone, E\nTI Shoals at dusk\n\
         C1 Shoal Coll, Nairobi, Kenya.\n   Wrack Inst, Mombasa, Kenya.\nTC 1\nPY 2021",
        "AU Marsh, A\nTI Wrack at night\nPY 2021",
    ]);
    let lotka = Lotka::new();
    lotka.folder("exports", &[("savedrecs.txt", export)]);
    let server = lotka.serve(&["exports"]);

    let first = columns(&server, "countries?to_year=2020", &["name", "articles", "authorships"]);
    assert_eq!(first, json!([["Norway", 1, 2], ["Peru", 1, 1]]));
    for scope in ["", "from_year=2020"] {
        let route = format!("countries?limit=1&{scope}");
        let expected = json!([["NO", 2, 3, 1, 1, 13], ["KE", 1, 0, 1, 0, 1], ["PE", 1, 1, 0, 1, 10]]);
        assert_eq!(columns(&server, &route, &COUNTS), expected);
        let shared =
            json!({"articles": 4, "articles_without_country": 1, "international_articles": 1, "authorships": 7});
        let (list, overview) = (get(&server, &route), get(&server, &format!("overview?{scope}")));
        assert_holds(&list["meta"], &shared, &route);
        assert_holds(&overview, &shared, "overview");
        assert_eq!(json!([list["meta"]["authorships_without_country"], list["results"][0]["share"]]), json!([3, 0.5]));
        assert_eq!(overview["international_share"], 0.25);
    }
    let later = get(&server, "overview?from_year=2021");
    assert_eq!(pick(&later, &["international_share", "articles_without_country"]), json!([0.0, 1]));
    let csv = server.request("/v1/stats/countries?format=csv&to_year=2020").text();
    assert_eq!(csv.lines().nth(1), Some("NO,Norway,1,1.0,2,0,1,10"));
}
