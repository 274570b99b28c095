//! The collection of `tests/browser/organizations.test.js`: an invented registry, its addresses, and two teams.

use serde_json::{Value, json};

use crate::statistics::web_of_science;
use crate::support::{Lotka, Server};

/// Orla moves to an organisation that the registry lacks. She and Mio are joined only by Ben, a keyword and a reference.
const RECORDS: [&str; 6] = [
    "AU Venn, O\n   Okoro, B\nAF Venn, Orla\n   Okoro, Ben\nTI Tides at dawn\nSO KELP LETTERS\nDE Kelp forests; tides\n\
     C1 [Venn, Orla] Fjord Univ, Dept Biol, Bergen, Norway.\n   [Okoro, Ben] Reef Inst, Lima, Peru.\n\
     TC 10\nPY 2018\nDI 10.5555/dawn",
    "AU Venn, O\nAF Venn, Orla\nTI Reefs at noon\nSO KELP LETTERS\nDE Kelp forests\n\
     C1 [Venn, Orla] Fjord Univ, Bergen, Norway.\nTC 3\nPY 2020\nCR Lund F, 2015, KELP LETT, DOI 10.5555/gulls",
    "AU Okoro, B\n   Sato, M\nAF Okoro, Ben\n   Sato, Mio\nTI Urchins at dusk\nSO REEF NOTES\nDE urchins\n\
     C1 [Okoro, Ben] Reef Inst, Lima, Peru.\n   [Sato, Mio] Reef Inst, Kobe, Japan.\nTC 20\nPY 2020",
    "AU Sato, M\nAF Sato, Mio\nTI Otters at night\nSO REEF NOTES\nDE Kelp forests\n\
     C1 [Sato, Mio] Reef Inst, Kobe, Japan.\nTC 5\nPY 2021\nCR Lund F, 2015, KELP LETT, DOI 10.5555/gulls",
    "AU Lund, F\nAF Lund, Fay\nTI Gulls at sea\nSO KELP LETTERS\nDE tides\n\
     C1 [Lund, Fay] Skerry Marine Laboratory, Bergen, Norway.\nTC 2\nPY 2015\nDI 10.5555/gulls",
    "AU Venn, O\nAF Venn, Orla\nTI Sand in winter\nSO KELP LETTERS\nDE sand\n\
     C1 [Venn, Orla] Dune Univ, Perth, Australia.\nTC 1\nPY 2022",
];
const TEAMS: &str =
    "team,author,from_year,to_year\nKelp <b>group</b>,VennO,2020,\nKelp <b>group</b>,LundF,,\nReef group,OkoroB,,\n";

fn registered(id: &str, names: &[&str], (city, country): (&str, &str), parent: Option<&str>) -> Value {
    let address = |id| format!("https://ror.org/{id}");
    let kinds = [json!(["ror_display", "label"]), json!(["label"]), json!(["acronym"])];
    let names: Vec<_> = names.iter().zip(kinds).map(|(name, types)| json!({"value": name, "types": types})).collect();
    json!({
        "id": address(id), "names": names, "status": "active", "types": ["education"],
        "locations": [{"geonames_details": {"name": city, "country_code": country}}],
        "relationships": Vec::from_iter(parent.map(|id| json!({"type": "parent", "id": address(id)}))),
    })
}

/// The registry comes last, and so replaces the ids that names gave.
pub fn serve(lotka: &Lotka) -> Server {
    let (system, fjord) = ("0zzzzz101", "0zzzzz202");
    let registry = json!([
        registered(system, &["Northern <i>Colleges</i>"], ("Oslo", "NO"), None),
        registered(fjord, &["Fjord University", "Fjorduniversitetet", "FJU"], ("Bergen", "NO"), Some(system)),
        registered("0zzzzz303", &["Skerry Marine Laboratory"], ("Bergen", "NO"), Some(fjord)),
        registered("0zzzzz404", &["Reef Institute"], ("Lima", "PE"), None),
        registered("0zzzzz505", &["Reef Institute"], ("Kobe", "JP"), None),
    ]);
    lotka.folder("exports", &[("savedrecs.txt", web_of_science(&RECORDS))]);
    lotka.folder("later", &[("ror.json", registry.to_string().as_str()), ("teams.csv", TEAMS)]);
    lotka.load(&["exports"]);
    lotka.serve(&["later"])
}
