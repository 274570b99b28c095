use super::{address, named};

fn ids(text: &str) -> String {
    named(&address(text)).iter().map(|one| one.name_id().replace("name:", "")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_source_gives_one_university_the_same_id() {
    let addresses = [
        "Univ Kelpton, Dept Marine Biol, FI-90014 Kelpton, Finland",
        "UNIV KELPTON,DEPT GEOG,KELPTON,FINLAND",
        "Kelpton Univ, Tern Inst Algae, Jalan Univ, Kelpton, Finland.",
        "Department of Biology, Faculty of Science, University of Kelpton, P.O. Box 3000, Kelpton, 90014, Finland",
        "1Tern Institute, The University of Kelpton, 4 University Road, Kelpton, Finland. Electronic address: o@k.fi.",
        "Department of Biology University of Kelpton Kelpton Finland",
        "Dept. of Comput. Sci., Kelpton Univ., Finland",
        "Kelpton University School of Medicine, Kelpton, Finland (O.V., T.O.).",
        "Institut für Physik, Universität Kelptön, Hafenstrasse 3, Finland",
        "The First Affiliated Hospital, Kelpton University, Finland",
        "Department of Policy, Law, and Management University of Kelpton Kelpton Finland",
        "Univ Kelpton, Dept Corp Finance, Kelpton, Finland",
        "Univ Kelpton, Ctr Corp Governance, Dept Tourism & Hospitality Management, Kelpton, Finland",
        "Department of Algae; Universidad de Kelpton; Reef, Finland",
    ];
    for text in addresses {
        assert_eq!(ids(text), "university-kelpton-fi", "{text}");
    }
}

#[test]
fn spellings_of_one_name_agree() {
    let cases = [
        ("Natl Inst Kelp Res, Div Algae, Reef, Japan", "Algae Division, National Institute for Kelp Research, Japan"),
        ("Tech Univ Kelpton, Reef, Germany", "Kelpton University of Technology, Germany"),
        ("Department of Surgery Medical University of Kelpton, Peru", "Kelpton Med Univ, Peru"),
        ("Tern Biodiversity Center Reef The Netherlands", "Tern Biodivers Ctr, Reef, Netherlands"),
        ("TU Kelpton, Germany", "Technische Universität Kelpton, Germany"),
        (
            "Kelpish Acad Sci, Inst Phys, Reef, Poland",
            "Institute of Physics of the Kelpish Academy of Sciences, Poland",
        ),
        ("Kelpworks Inc, Reef, MA 02100 USA", "Research Division, Kelpworks, Inc., Reef, MA"),
        ("Tern Inst Limnol TIL, Reef, Spain", "Tern Institute of Limnology (TIL), Reef, Spain"),
        ("Univ N Kelpshire, Reef, England", "University of North Kelpshire, Reef AB1 2CD, U.K."),
        ("Kelp Univ, Hong Kong, Peoples R China", "Kelp University, Hong Kong"),
        ("Univ Calif Berkeley, Dept Phys, Berkeley, CA 94720 USA", "University of California, Berkeley, CA, USA"),
        ("Univ Calif San Diego, La Jolla, CA USA", "Physics Department, University of California, La Jolla, CA"),
    ];
    for (one, other) in cases {
        assert_eq!(ids(one), ids(other), "{one}");
        assert_eq!(named(&address(one)).len(), 1, "{one}");
    }
}

#[test]
fn different_organisations_keep_different_ids() {
    let cases = [
        ("Kelpton Univ, Reef, Chile", "Kelpton Univ, Reef, Peru"),
        ("Kelpton Univ, Reef, Chile", "Kelpton State Univ, Reef, Chile"),
        ("Kelpton Med Univ, Reef, Chile", "Kelpton Univ Technol, Reef, Chile"),
        ("Univ Kelpton, Reef, Chile", "Univ Hosp Kelpton, Reef, Chile"),
        ("Kelpton University, Chile", "Kelpton University Medical Center, Chile"),
        ("Kelpton University, Chile", "Tern Hospital of Kelpton University, Chile"),
        ("University of Kelpton, Chile", "Ocean University of Kelpton, Chile"),
        ("University Hospital, Kelpton, Chile", "University Hospital, Reef, Chile"),
        ("Natl Inst Technol, Dept Phys, Kelpur, India", "Natl Inst Technol, Dept Phys, Reefabad, India"),
        ("Univ Washington, Reef, WA USA", "Washington Univ, Reef, MO USA"),
        ("University of California, Davis, USA", "University of California, Irvine, USA"),
    ];
    for (one, other) in cases {
        assert_ne!(ids(one), ids(other), "{one}");
    }
}

#[test]
fn all_organisations_of_an_address_are_found_with_their_own_countries() {
    let cases = [
        ("University of Kelpton and Reef University, Norway", "university-kelpton-no university-reef-no"),
        ("Tern Hospital, Reef University, Reef, Norway", "tern-hospital-no university-reef-no"),
        ("Reef University, Norway; Kelpworks Ltd, Dunes, Peru", "university-reef-no kelpworks-pe"),
        (
            "Reef University, Norway and Department of Law, Tern University, Peru",
            "university-reef-no university-tern-pe",
        ),
        ("Dept A, Reef University, Norway, Dept B, Reef University, Norway", "university-reef-no"),
        ("Reef University of Science and Technology, Norway", "reef-university-science-technology-no"),
    ];
    for (text, expected) in cases {
        assert_eq!(ids(text), expected, "{text}");
    }
}

#[test]
fn departments_places_and_people_are_no_organisations() {
    let texts = "|...|Department of Physics|Dept Phys, Reef, Norway|School of Medicine, 12 College Road, Norway|\
                 venn@example.org|PO Box 379, Reef, Kenya|Norway|Independent Researcher, Reef, Austria|Reef, Norway|none";
    for text in texts.split('|') {
        assert_eq!(ids(text), "", "{text}");
    }
}

#[test]
fn the_spelling_is_as_written_and_the_authors_country_stands_in() {
    let mut address = address("Algae Unit, La Kelpa University, Reef");
    address.country = "PE".to_owned();
    let [one] = &named(&address)[..] else { panic!("not one") };
    assert_eq!((&*one.spelling, &*one.country), ("La Kelpa University", "PE"));
}
