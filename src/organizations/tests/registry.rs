use super::{address, named};
use crate::domain::organization::{Address, Location, Registered};
use crate::organizations::{Registry, read};

/// `names` has the name and then the others. Those in capitals are acronyms.
fn record(id: &str, names: &str, city: &str, country: &str) -> Registered {
    let mut names = names.split('|').map(str::to_owned);
    let name = names.next().unwrap();
    let (acronyms, other_names) = names.partition(|name| *name == name.to_uppercase());
    let locations = vec![Location { city: city.to_owned(), country: country.to_owned(), ..Location::default() }];
    let types = vec![if name.contains("University") { "education" } else { "facility" }.to_owned()];
    Registered { id: format!("ror:{id}"), name, other_names, acronyms, locations, types, ..Registered::default() }
}

pub fn records() -> Vec<Registered> {
    let one = |id: &str| vec![id.to_owned()];
    let withdrawn = |record| Registered { status: "withdrawn".to_owned(), ..record };
    vec![
        Registered {
            other_ids: one("grid:grid.0.4a"),
            ..record("kelpton", "University of Kelpton|Kelptonin yliopisto", "Kelpton", "FI")
        },
        Registered {
            parents: one("ror:kelpton"),
            ..record("school", "University of Kelpton School of Medicine", "Kelpton", "FI")
        },
        Registered {
            other_ids: one("isni:000000000000001X"),
            ..record("tern", "Tern Institute of Limnology|TIL|TERNIL", "Reef", "NO")
        },
        record("anne-reef", "St Anne's Hospital", "Reef", "GB"),
        record("anne-dunes", "St Anne's Hospital", "Dunes", "GB"),
        Registered { parents: one("ror:kelpton"), ..record("algae", "Okoro Institute for Algae", "Kelpton", "FI") },
        record("clinic", "Dunlin Hospital of Kelpton University", "Kelpton", "FI"),
        record("general", "Lagoon General Hospital", "Lagoon", "PE"),
        record("academy", "Kelpish Academy of Sciences", "Shoal", "PL"),
        Registered { parents: one("ror:academy"), ..record("physics", "Institute of Physics", "Shoal", "PL") },
        record("system", "Marram University System|Marram University", "Dunes", "US"),
        Registered { parents: one("ror:system"), ..record("campus", "Marram University at Dunes", "Dunes", "US") },
        Registered { successors: one("ror:tern"), ..withdrawn(record("old", "Gannet Laboratory", "Reef", "NO")) },
        withdrawn(record("gone", "Petrel Laboratory", "Reef", "NO")),
        record("venn", "Venn Shoal State University", "Shoal", "DE"),
        record("works", "Kelpworks (Peru)", "Lagoon", "PE"),
        record("works-cl", "Kelpworks (Chile)", "Lagoon", "CL"),
        record("wrack", "Lagoon Institute of Bladderwrack Cultivation", "Lagoon", "PE"),
    ]
}

pub const MATCHES: [(&str, &str); 36] = [
    ("Univ Kelpton, Dept Biol, Kelpton, Finland", "kelpton"),
    ("Kelpton University", "kelpton"),
    ("Biologian laitos, Kelptonin yliopisto", "kelpton"),
    ("Department of Biology University of Kelpton Kelpton Finland", "kelpton"),
    ("University of Kelpton School of Medicine, Finland", "kelpton"),
    ("Univeristy of Kelptom, Kelpton, Finland", "kelpton"),
    ("University of Kelpton, Peru", ""),
    ("Kelpton University of Applied Sciences, Kelpton, Finland", ""),
    ("North Kelpton University, Finland", ""),
    ("TIL, Reef, Norway", "tern"),
    ("TERNIL, Norway", "tern"),
    ("TIL, Dunes, Norway", ""),
    ("TERNIL", ""),
    ("General Hospital, Algae Unit, 3 Shore Road, 1200 Lagoon, Peru", "general"),
    ("General Hospital, Reef, Peru", ""),
    ("Okoro Institute for Algae, Finland", "algae"),
    ("Okoro Institute for Algae, University of Kelpton, Finland", "kelpton"),
    ("Dunlin Hospital, Kelpton University, Finland", "clinic kelpton"),
    ("Tern Inst Limnol, Reef, Norway; University of Kelpton, Finland", "tern kelpton"),
    ("St. Anne’s Hospital, Dunes, UK", "anne-dunes"),
    ("Saint Annes Hosp, Reef, England", "anne-reef"),
    ("St Anne's Hospital, UK", ""),
    ("Institute of Physics, Kelpish Academy of Sciences, Shoal, Poland", "academy physics"),
    ("Institute of Physics, Gannet University, Shoal, Poland", ""),
    ("Institute of Physics, Dunes, Poland", ""),
    ("Marram University, Dunes, USA", "campus"),
    ("Marram University at Dunes, Marram University System, USA", "campus"),
    ("Gannet Laboratory, Reef, Norway", "tern"),
    ("Petrel Laboratory, Reef, Norway", ""),
    ("Shoal State University, Germany", "venn"),
    ("Kelpton University Hospital, Kelpton, Finland", ""),
    ("Kelpworks Ltd, Lagoon, Chile", "works-cl"),
    ("Lagoon Inst Bladderwr Cultivat, Lagoon, Peru", "wrack"),
    ("Algae Unit, Reef (grid.0.4a)", "kelpton"),
    ("Shore Museum, ISNI 0000 0000 0000 001X", "tern"),
    ("Shore Museum, https://ror.org/0kepbay00", "0kepbay00"),
];

#[test]
fn an_address_is_matched_only_where_its_place_allows() {
    let registry = Registry::new(records());
    for (text, expected) in MATCHES {
        let found = read(&address(text), &registry, false).organizations;
        let ids: Vec<&str> = found.iter().filter_map(|one| one.id.strip_prefix("ror:")).collect();
        assert_eq!(ids.join(" "), expected, "{text}");
    }
}

#[test]
fn a_match_keeps_the_name_that_it_has_with_no_registry() {
    let registry = Registry::new(records());
    for (text, _) in MATCHES.iter().filter(|(text, _)| !text.contains("System")) {
        let found = read(&address(text), &registry, false).organizations;
        for one in named(&address(text)) {
            assert!(
                found.iter().any(|other| other.name_id() == one.name_id() && other.spelling == one.spelling),
                "{text}"
            );
        }
    }
}

#[test]
fn matches_and_abstentions_are_explained() {
    let registry = Registry::new(records());
    let reasons = |text: &str, explain| read(&address(text), &registry, explain).reasons;
    let matched =
        "\"TIL\" is Tern Institute of Limnology (ror:tern): that is its acronym, and the address has its town.";
    assert_eq!(reasons("TIL, Reef, Norway", true), [matched]);
    let abstained = [
        "\"Univ Kelpton\" is not taken for University of Kelpton (ror:kelpton): it is in another country.",
        "\"Univ Kelpton\" is taken for an organisation, and is grouped by its name.",
    ];
    assert_eq!(reasons("Univ Kelpton, Lagoon, Peru", true), abstained);
    assert!(reasons("TIL, Reef, Norway", false).is_empty());
}

#[test]
fn a_stated_id_is_kept_or_becomes_the_registrys() {
    let registry = Registry::new(records());
    let cases = [
        ("ror:old", "ror:old", true),
        ("openalex:I7", "openalex:I7", true),
        ("grid:grid.0.4a", "ror:kelpton", true),
        ("isni:000000000000001X", "ror:tern", true),
        ("grid:grid.9.9", "", false),
    ];
    for (stated, id, is_stated) in cases {
        let address = Address { stated: stated.to_owned(), ..address("Algae Unit, Shore Museum, Reef, Norway") };
        let [one] = &read(&address, &registry, false).organizations[..] else { panic!("not one") };
        assert_eq!((&*one.id, one.is_stated, &*one.name_id()), (id, is_stated, "name:shore-museum-no"));
    }
}

#[test]
fn a_unified_name_is_tried_where_the_address_fails() {
    let unified = "Tern Institute of Limnology (TIL)".to_owned();
    let address = Address { unified, ..address("Terninst, Algae Sect, Dunes, Norway") };
    let [one] = &read(&address, &Registry::new(records()), false).organizations[..] else { panic!("not one") };
    assert_eq!((&*one.id, &*one.key, &*one.unified_key), ("ror:tern", "terninst", "tern-institute-limnol"));
}
