use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::domain::identity::Basis;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::words::fold;

/// The first name of its byline is the one that a test is about.
#[derive(Clone, Default)]
struct Paper {
    byline: String,
    title: String,
    year: Option<i32>,
    venue: Option<&'static str>,
    affiliation: Option<&'static str>,
    organization: Option<&'static str>,
    orcid: Option<&'static str>,
    source_id: Option<&'static str>,
    email: Option<i32>,
    cites: Option<usize>,
}

fn by(byline: &str) -> Paper {
    Paper { byline: byline.to_owned(), ..Paper::default() }
}

/// The people of the first names, each as their papers and basis. Strangers' papers make words and venues rare.
fn people(papers: &[Paper]) -> Vec<(Vec<usize>, Basis)> {
    let stranger = |number| Paper {
        title: format!("Studies of thing{number}"),
        venue: Some("Letters"),
        affiliation: Some("Department of Things, University"),
        ..by(&format!("Stranger{number}, Sam"))
    };
    let all: Vec<Paper> = papers.iter().cloned().chain((0..200).map(stranger)).collect();
    let (mut survey, mut namesakes) = (Survey::default(), Namesakes::default());
    for (article, paper) in (0..).zip(&all) {
        let words = fold(&paper.title);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        paper.organization.iter().for_each(|id| survey.add_organization(article.into(), id));
        survey.add_article(article, &article.to_string(), paper.year, paper.venue, &words, true);
        for (at, name) in paper.byline.split("; ").map(Name::parse).enumerate() {
            let (key, is_subject) = (NameKey::of(&name), at == 0 && (article as usize) < papers.len());
            let affiliations = Vec::from_iter(paper.affiliation.map(str::to_owned));
            survey.add_authorships(&key, &[article]);
            survey.add_affiliations(&affiliations, &[article.into()], true);
            let (orcid, source_ids) =
                (paper.orcid.map(str::to_owned), Vec::from_iter(paper.source_id.map(str::to_owned)));
            let (position, classic, former_author) = (None, None, None);
            let authorship = Appearance {
                article,
                position,
                name,
                key,
                orcid,
                source_ids,
                emails: Vec::from_iter(paper.email),
                affiliations,
                addresses: vec![article.into()],
                classic,
                former_author,
            };
            namesakes.appearances.extend(is_subject.then_some(authorship));
        }
    }
    let mut corpus = survey.finish();
    (0..)
        .zip(papers)
        .for_each(|(citing, paper)| paper.cites.iter().for_each(|&cited| corpus.add_citation(citing, cited as i32)));
    corpus.index_citations();
    let sorted = |mut person: Person| (person.authorships.sort_unstable(), (person.authorships, person.basis)).1;
    let mut people: Vec<_> = resolve(&namesakes, &corpus, false).people.into_iter().map(sorted).collect();
    people.sort_by(|a, b| a.0.cmp(&b.0));
    people
}

fn groups(papers: &[Paper]) -> Vec<Vec<usize>> {
    people(papers).into_iter().map(|person| person.0).collect()
}

#[test]
fn a_rare_name_is_one_person_with_nothing_else_in_common() {
    let papers = [by("Quarrendon, Ottoline; Hale, Bo"), by("Quarrendon, Ottoline; Holt, Ida"), by("Quarrendon, O.")];
    assert_eq!(people(&papers), [(vec![0, 1, 2], Basis::Name)]);
}

#[test]
fn each_kind_of_evidence_joins_a_common_name_that_nothing_else_would() {
    let plain = by("Wang, Yiran");
    assert_eq!(groups(&[plain.clone(), plain.clone()]), [[0], [1]]);
    let kinds = [
        by("Wang, Yiran; Okoro, Tavi"),
        Paper { title: "Kelp holdfasts in tidal channels".to_owned(), ..plain.clone() },
        Paper { affiliation: Some("Skerry Marine Station"), ..plain.clone() },
        Paper { cites: Some(0), ..plain.clone() },
        Paper { email: Some(7), ..plain.clone() },
    ];
    for paper in kinds {
        let expected = [(vec![0, 1], Basis::Evidence), (vec![2], Basis::Name)];
        assert_eq!(people(&[paper.clone(), paper, plain.clone()]), expected);
    }
}

#[test]
fn an_organisation_joins_its_spellings_and_words_join_nobody_across_two() {
    let at =
        |organization, address| Paper { organization: Some(organization), affiliation: Some(address), ..by("Kim, Y.") };
    assert_eq!(groups(&[at("skerry", "Skerry Marine Station"), at("skerry", "SMS")]), [[0, 1]]);
    let strangers = [at("skerry", "Skerry Inst, Seoul, South Korea"), at("wrack", "Wrack Inst, Seoul, South Korea")];
    assert_eq!(groups(&strangers), [[0], [1]]);
    assert_eq!(groups(&strangers.map(|paper| Paper { organization: None, ..paper })), [[0, 1]]);
}

#[test]
fn what_everyone_has_is_no_evidence() {
    let usual = Paper {
        title: "Studies of the 2020".to_owned(),
        venue: Some("Letters"),
        affiliation: Some("Department of Things, University"),
        ..by("Wang, Y.")
    };
    assert_eq!(groups(&[usual.clone(), usual]), [[0], [1]]);
}

#[test]
fn a_small_venue_joins_a_fairly_common_name_unless_decades_lie_between() {
    let of = |year| Paper { venue: Some("Tides"), year: Some(year), ..by("Wang, Yiran") };
    assert_eq!(groups(&[of(2019), of(2020), of(1980)]), [vec![0, 1], vec![2]]);
}

#[test]
fn a_common_coauthor_counts_for_less_than_a_rare_one() {
    let relatives = |family| ('A'..='X').map(move |initial| format!("{family}, {initial}."));
    let crowd = by(&relatives("Wang").chain(relatives("Zhang")).collect::<Vec<_>>().join("; "));
    let with = |coauthor: &str| by(&format!("Wang, Y.; {coauthor}"));
    let papers = [with("Zhang, W."), with("Zhang, W."), with("Okoro, T."), with("Okoro, T."), crowd];
    assert_eq!(groups(&papers), [vec![0], vec![1], vec![2, 3], vec![4]]);
}

#[test]
fn a_bare_initial_follows_the_evidence_and_never_bridges_two_people() {
    let (jonas, jutta) = (by("Brill, Jonas; Okoro, Tavi"), by("Brill, Jutta; Hale, Bo"));
    let with = |bare: &str| groups(&[jonas.clone(), jutta.clone(), by(bare)]);
    assert_eq!(with("Brill, J.; Hale, B."), [vec![0], vec![1, 2]]);
    assert_eq!(with("Brill, J.; Hale, B.; Okoro, T."), [[0], [1], [2]]);
    assert_eq!(with("Brill, J."), [[0], [1], [2]]);
}

#[test]
fn no_evidence_joins_two_orcids_or_two_names_that_disagree() {
    const NAMES: [&str; 7] = ["J.", "J. P.", "J. Q.", "Jonas", "Jonas P.", "Jonas Quin", "Jutta"];
    let mut joined = 0;
    for seed in 0..50 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut paper = || {
            let name = *NAMES.choose(random).unwrap();
            let orcid = [Some("one"), Some("other")].into_iter().find(|_| name == "Jonas" && random.random_bool(0.3));
            Paper { orcid: orcid.flatten(), ..by(&format!("Brill, {name}; Friend{}, Al", random.random_range(0..4))) }
        };
        let papers: Vec<Paper> = (0..12).map(|_| paper()).collect();
        let key = |at: usize| NameKey::of(&Name::parse(papers[at].byline.split(';').next().unwrap()));
        for group in groups(&papers) {
            joined += group.len() - 1;
            for (&a, &b) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))) {
                assert!(key(a).agrees(&key(b)), "seed {seed}: {:?} and {:?}", key(a), key(b));
                assert!(papers[a].orcid.zip(papers[b].orcid).is_none_or(|(a, b)| a == b), "seed {seed}");
            }
        }
    }
    assert!(joined > 100, "{joined}");
}

#[test]
fn only_several_personal_ties_or_an_email_address_outweigh_a_sources_ids() {
    let people = |paper: &Paper| {
        groups(&["wos:A", "wos:B", "wos:C"].map(|id| Paper { source_id: Some(id), ..paper.clone() })).len()
    };
    let at_skerry = |byline| Paper {
        title: "Kelp holdfasts in tidal channels".to_owned(),
        organization: Some("skerry"),
        affiliation: Some("Skerry Marine Station"),
        ..by(byline)
    };
    let team = by("Wang, Yiran; Okoro, Tavi; Hale, Bo; Holt, Ida");
    for (paper, expected) in [
        (team.clone(), 1),
        (at_skerry("Wang, Yiran; Okoro, Tavi; Hale, Bo"), 1),
        (Paper { email: Some(7), ..by("Wang, Y.") }, 1),
        (at_skerry("Wang, Yiran; Okoro, Tavi"), 3),
        (at_skerry("Wang, Y.; Okoro, Tavi; Hale, Bo; Holt, Ida"), 3),
        (by("Quarrendon, Ottoline"), 3),
    ] {
        assert_eq!(people(&paper), expected, "{}", paper.byline);
    }
    let with_orcids = ["one", "other"].map(|orcid| Paper { orcid: Some(orcid), email: Some(7), ..team.clone() });
    assert_eq!(groups(&with_orcids), [[0], [1]]);
}

#[test]
fn the_weights_were_fitted_to_these_features() {
    let weights: serde_json::Map<_, _> = serde_json::from_str(include_str!("weights.json")).unwrap();
    assert_eq!(Vec::from_iter(weights.keys()), [trial::features().concat(), vec!["threshold"]].concat());
}

#[test]
fn hundreds_of_teams_under_one_name_come_out_whole_in_any_order() {
    let mut teams: Vec<usize> = (0..2000).map(|paper| paper % 250).collect();
    teams.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    let papers: Vec<Paper> = teams.iter().map(|team| by(&format!("Wang, Y.; Friend{team}, Al"))).collect();
    let mut expected: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    teams.iter().enumerate().for_each(|(paper, &team)| expected.entry(team).or_default().push(paper));
    let mut expected: Vec<Vec<usize>> = expected.into_values().collect();
    expected.sort();
    assert_eq!(groups(&papers), expected);
}
