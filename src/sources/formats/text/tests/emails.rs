use super::*;

/// How many e-mail addresses each author has. None may be left as text.
#[track_caller]
fn counts(work: &Value) -> Vec<usize> {
    assert!(!work.to_string().contains('@'), "{work}");
    each(&work["authors"], "emails").as_array().unwrap().iter().map(|own| own.as_array().map_or(0, Vec::len)).collect()
}

fn wos(corresponding: &str, emails: &str) -> Value {
    let text = format!(
        "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAF Venn, Orla\n   Wu, Lina\n   Wu, Bo\nTI Kelp\n\
         RP {corresponding} (corresponding author), Lake Univ, Lima, Peru.\nEM {emails}\nUT WOS:1\nER\nEF\n"
    );
    read(text).works.remove(0)
}

fn medline(addresses: [&str; 2]) -> Value {
    let [venn, kerr] = addresses.map(|text| if text.is_empty() { String::new() } else { format!("AD  - {text}\n") });
    read(format!("PMID- 1\nTI  - Kelp.\nFAU - Venn, Orla\n{venn}FAU - Kerr, Otto\n{kerr}")).works.remove(0)
}

#[test]
fn an_address_goes_to_the_name_that_it_spells_or_else_to_the_only_one_beside_it() {
    for (corresponding, emails, expected) in [
        ("Venn, O", "lwu@lake.example; orla.venn@lake.example;\n   wubo7@shore.example", [1, 1, 1]),
        ("Venn, O", "x17@lake.example", [1, 0, 0]),
        ("Venn, O", "lina.wu@lake.example", [0, 1, 0]),
        ("Venn, O", "x17@lake.example; y18@lake.example", [0, 0, 0]),
        ("Venn, O", "wu@lake.example", [0, 0, 0]),
        ("Wu, B", "wu@lake.example", [0, 0, 1]),
        ("Wu, B; Wu, L", "x17@lake.example", [0, 0, 0]),
    ] {
        assert_eq!(counts(&wos(corresponding, emails)), expected, "{corresponding}: {emails}");
    }
}

#[test]
fn an_address_leaves_the_postal_one_and_is_the_same_in_every_source() {
    let hashes = wos("Venn, O", "X17@Lake.example")["authors"][0]["emails"].clone();
    for written in [". Electronic address: x17@lake.example.", ". x17@lake.example", ". E-mail: <x17@lake.example>."] {
        let work = medline([&format!("Lake University, Lima, Peru{written}"), "Shore Institute, Oslo, Norway."]);
        let expected = json!({"affiliations": ["Lake University, Lima, Peru."], "countries": ["PE"], "emails": hashes});
        assert_has(&work["authors"][0], expected);
        assert_eq!(counts(&work), [1, 0]);
    }
    assert_eq!(medline(["湖大学x17@lake.example", ""])["affiliations"][0], "湖大学");
    let scopus = "Authors,Title,Year,Correspondence Address,EID\nKerr O.; Venn O.; Wu L.,Kelp,2020,\
                  L. Wu; Shore Institute; email: y18@shore.example; O. Venn; Lake University; email: x17@lake.example,2-s2.0-1\n";
    let work = read(scopus).works.remove(0);
    assert_eq!((counts(&work), &work["authors"][1]["emails"]), (vec![0, 1, 1], &hashes));
    assert_eq!(work["corresponding_address"], "L. Wu; Shore Institute; O. Venn; Lake University");
}

#[test]
fn an_address_that_could_be_anyones_is_dropped() {
    let with = |email| format!("Lake University, Peru. {email}");
    assert_eq!(counts(&medline([&with("x17@lake.example"), ""])), [0, 0]);
    assert_eq!(counts(&medline([&with("okerr@lake.example"), ""])), [0, 1]);
    assert_eq!(counts(&medline([&with("x17@lake.example"), &with("x17@lake.example")])), [0, 0]);
    assert_eq!(counts(&medline([&with("{venn, kerr}@lake.example"), "Shore Institute"])), [0, 0]);
    assert_eq!(medline(["Kelp@Home Unit, Lab @ Lake, é@", ""])["affiliations"][0], "Kelp@Home Unit, Lab @ Lake, é@");
}
