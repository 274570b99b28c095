use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::address;
use super::registry::{MATCHES, records};
use crate::domain::organization::{Address, Registered};
use crate::organizations::{Registry, keys_of, keys_sought, read, unified_names};

/// Runs of words from the other tests' addresses, with stray marks between them.
fn jumble(random: &mut ChaCha8Rng) -> String {
    const MARKS: [&str; 16] = [
        " ",
        " ",
        ", ",
        ", ",
        "; ",
        " and ",
        " of ",
        " (",
        ") ",
        ". ",
        " - ",
        "’",
        " 北京 ",
        " Ltd ",
        " U. ",
        " a@b.org ",
    ];
    let mut text = String::new();
    for _ in 0..random.random_range(1..5) {
        let words: Vec<&str> = MATCHES.choose(random).unwrap().0.split(' ').collect();
        let start = random.random_range(0..words.len()) * usize::from(random.random_bool(0.5));
        text += &words[start..random.random_range(start..=words.len())].join(" ");
        text += MARKS.choose(random).unwrap();
    }
    text
}

/// As a small load fetches them.
fn fetched(address: &Address, all: &[(Registered, Vec<i64>)]) -> Vec<Registered> {
    let sought = keys_sought(address);
    let found = all.iter().filter(|(_, keys)| keys.iter().any(|key| sought.contains(key)));
    let mut ids: BTreeSet<&String> = found.map(|(record, _)| &record.id).collect();
    for _ in 0..3 {
        let known: Vec<_> = all.iter().filter(|(record, _)| ids.contains(&record.id)).collect();
        ids.extend(known.iter().flat_map(|(record, _)| record.parents.iter().chain(&record.successors)));
    }
    all.iter().filter(|(record, _)| ids.contains(&record.id)).map(|(record, _)| record.clone()).collect()
}

#[test]
fn the_records_that_an_address_seeks_read_it_as_the_whole_registry_does() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let whole = Registry::new(records());
    let all: Vec<_> = records().into_iter().map(|record| (record.clone(), keys_of(&record))).collect();
    let names: Vec<String> = records().into_iter().map(|record| record.name).collect();
    let mut matched = 0;
    for _ in 0..3000 {
        let mut address = address(&jumble(&mut random));
        match random.random_range(0..8) {
            0 => address.unified = unified_names(&[&address.text], &names)[0].unwrap_or_default().to_owned(),
            1 => address.unified = jumble(&mut random),
            2 => {
                address.stated = ["grid:grid.0.4a", "grid:grid.9.9", "ror:old"].choose(&mut random).unwrap().to_string()
            }
            _ => {}
        }
        let mut some = fetched(&address, &all);
        some.shuffle(&mut random);
        let (expected, found) = (read(&address, &whole, true), read(&address, &Registry::new(some), true));
        assert_eq!((&found.organizations, &found.reasons), (&expected.organizations, &expected.reasons), "{address:?}");
        assert_eq!(read(&address, &whole, false).organizations, expected.organizations, "{address:?}");
        matched += expected.organizations.iter().filter(|one| !one.id.is_empty()).count();
    }
    assert!(matched > 1000, "{matched}");
}

#[test]
fn an_address_does_not_seek_the_namesakes_of_other_towns() {
    let hospital = records().into_iter().find(|record| record.id == "ror:general").unwrap();
    let finds = |text: &str| keys_sought(&address(text)).iter().any(|key| keys_of(&hospital).contains(key));
    assert!(finds("General Hospital, Algae Unit, Lagoon, Peru"));
    assert!(!finds("General Hospital, Algae Unit, Reef, Peru"));
}

#[test]
fn a_huge_address_has_short_keys_and_seeks_a_few_for_each_word() {
    let registry = Registry::new(records());
    for gap in [" ", ", ", "; ", " and "] {
        let words: Vec<String> =
            (0..5000).map(|number| format!("Kelp{} University", "o".repeat(number % 30))).collect();
        let address = address(&words.join(gap));
        let found = read(&address, &registry, false).organizations;
        assert!(!found.is_empty() && found.iter().all(|one| one.key.len() <= 200));
        assert!(keys_sought(&address).len() < 30 * words.len());
    }
}
