use super::{address, named};
use crate::domain::organization::Address;
use crate::organizations::{Named, best_name, group, unified_names};

fn one(text: &str, unified: &str) -> Named {
    named(&Address { unified: unified.to_owned(), ..address(text) }).remove(0)
}

fn stated(name: &str, id: &str) -> Named {
    named(&Address { stated: id.to_owned(), country: "BE".to_owned(), ..address(name) }).remove(0)
}

fn grouped(names: &[(&Named, i64)]) -> Vec<String> {
    let reversed: Vec<_> = names.iter().rev().copied().collect();
    let ids = group(names);
    assert!(group(&reversed).iter().rev().eq(&ids));
    ids
}

#[test]
fn addresses_are_paired_with_their_own_unified_names_and_not_with_parents() {
    let names = "Marram University System|Marram University Dunes|Marram University Reef|KU Kelpton|Gannet Society|\
                 Tern Institute of Limnology (TIL)|Kelpish Academy of Sciences|Shoal Knowledge Bank";
    let names: Vec<String> = names.split('|').map(str::to_owned).collect();
    let cases = [
        ("Marram Univ, Dept Phys, Reef, NV USA", Some("Marram University Reef")),
        ("Marram Univ Dunes, Dunes, NV USA", Some("Marram University Dunes")),
        ("Marram Univ, Lagoon, NV USA", None),
        ("TIL, Reef, Norway", Some("Tern Institute of Limnology (TIL)")),
        ("KELPISH ACAD SCI, INST PHYS, SHOAL, POLAND", Some("Kelpish Academy of Sciences")),
        ("Gannet Inst Solid State Res, Shoal, Germany", None),
        ("Shoal Univ, Shoal, Egypt", None),
        ("", None),
    ];
    assert_eq!(unified_names(&cases.map(|case| case.0), &names), cases.map(|case| case.1));
    assert_eq!(unified_names(&["Katholieke Univ Kelpton, Kelpton, Belgium"], &names), [Some("KU Kelpton")]);
}

#[test]
fn a_name_joins_the_one_record_that_enough_of_its_addresses_were_matched_to() {
    let unmatched = one("Tern Inst, Belgium", "");
    let [first, second] = ["ror:0ternst00", "ror:0ternbe00"].map(|id| Named { id: id.to_owned(), ..unmatched.clone() });
    let assigned = Named { spelling: String::new(), ..first.clone() };
    assert_eq!(grouped(&[(&unmatched, 9), (&first, 3)])[0], first.id);
    for others in [&[(&first, 2)][..], &[(&first, 9), (&second, 1)], &[(&assigned, 9)]] {
        assert_eq!(grouped(&[&[(&unmatched, 1)], others].concat())[0], unmatched.name_id());
    }
    assert_eq!(grouped(&[(&unmatched, 10), (&first, 3)])[0], unmatched.name_id());
}

#[test]
fn a_byline_of_thousands_is_paired() {
    let own = |number: usize| {
        format!("K{}", number.to_string().bytes().map(|digit| char::from(digit + 50)).collect::<String>())
    };
    let names: Vec<String> = (1000..4000).map(|number| format!("University of {}q", own(number))).collect();
    let addresses: Vec<String> = (1000..4000).map(|number| format!("Univ {}q, Reef, Peru", own(number))).collect();
    let paired = unified_names(&addresses.iter().map(String::as_str).collect::<Vec<_>>(), &names);
    assert!(paired.into_iter().eq(names.iter().map(|name| Some(name.as_str()))));
}

#[test]
fn a_spelling_follows_most_of_its_pairings() {
    const TEXT: &str = "Katholieke Univ Kelpton, Kelpton, Belgium";
    let (right, wrong, unpaired) = (one(TEXT, "KU Kelpton"), one(TEXT, "Reef University"), one(TEXT, ""));
    let short = one("KU Kelpton, Belgium", "");
    assert_eq!(grouped(&[(&right, 5), (&wrong, 1), (&unpaired, 20), (&short, 1)]), ["name:ku-kelpton-be"; 4]);
    assert_eq!(grouped(&[(&wrong, 1), (&unpaired, 20)]), ["name:catholic-university-kelpton-be"; 2]);
    assert_eq!(grouped(&[(&right, 5), (&unpaired, 1), (&stated("KU Kelpton", "ror:ku"), 1)]), ["ror:ku"; 3]);
}

#[test]
fn a_name_joins_the_one_stated_organisation_of_its_country() {
    let (here, abroad) = (one("Univ Reef, Reef, Belgium", ""), one("Univ Reef, Reef, Peru", ""));
    let (first, second) = (stated("Reef University", "ror:a"), stated("University of Reef", "ror:b"));
    assert_eq!(grouped(&[(&here, 1), (&abroad, 1), (&first, 1)]), ["ror:a", "name:university-reef-pe", "ror:a"]);
    assert_eq!(grouped(&[(&here, 1), (&first, 1), (&second, 1)]), ["name:university-reef-be", "ror:a", "ror:b"]);
}

#[test]
fn a_name_with_no_country_joins_its_only_bearer() {
    let [bare, here, abroad] = ["", ", Belgium", ", Peru"].map(|place| one(&format!("Reef University{place}"), ""));
    assert_eq!(grouped(&[(&bare, 9), (&here, 1)])[0], "name:university-reef-be");
    assert_eq!(grouped(&[(&bare, 9), (&here, 3), (&abroad, 1)])[0], "name:university-reef");
}

#[test]
fn the_best_name_is_stated_or_unified_or_else_spelt_out() {
    let [short, loud, full, rare] =
        ["Univ Reef", "REEF UNIVERSITY", "University of Reef", "Universiteit Reef"].map(|text| one(text, ""));
    let spelt = [(&short, 100), (&loud, 50), (&full, 10), (&rare, 1)];
    assert_eq!(best_name(&spelt), "University of Reef");
    let (unified, wrong) = (one("Univ Reef", "Reef University"), one("Univ Reef", "Dunes College"));
    assert_eq!(best_name(&[spelt[2], (&unified, 1)]), "Reef University");
    assert_eq!(best_name(&[spelt[2], (&wrong, 1)]), "University of Reef");
    assert_eq!(best_name(&[(&unified, 9), (&stated("Reef Univ.", "ror:a"), 1)]), "Reef Univ.");
}
