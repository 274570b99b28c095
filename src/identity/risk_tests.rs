use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::doubts::{Namesake, likely_splits};
use super::risk::{Marks, NameFacts, Paper, Subject};
use crate::domain::identity::HIGH_LUMPING_RISK;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;

/// A byline that starts with the author, a title, a journal and a year.
type Work = (Vec<u32>, Vec<u32>, u32, i32);

/// Each of so many people writes with their own circle, on their own subject, in a field that they all share.
fn career(seed: u64, people: u32, articles: usize) -> Vec<Work> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let work = |_| {
        let own = 1000 * random.random_range(1..=people);
        let mut some =
            |from, among, count| (0..count).map(|_| from + random.random_range(0..among)).collect::<Vec<_>>();
        let (byline, title) = ([vec![0], some(own, 8, 3), some(1, 900, 1)], [some(own, 12, 3), some(0, 900, 4)]);
        (byline.concat(), title.concat(), some(own % 197, 4, 1)[0], some(2005, 15, 1)[0] as i32)
    };
    (0..articles).map(work).collect()
}

fn papers(works: &[Work]) -> Vec<Paper<'_>> {
    let paper = |(order, (byline, title, journal, year)): (i64, _)| Paper {
        order,
        year: Some(year),
        journal: Some(journal),
        byline: Some(byline),
        title,
        organizations: Vec::new(),
    };
    (0..).zip(works.iter().map(|work| (&*work.0, &*work.1, work.2, work.3))).map(paper).collect()
}

fn risk(papers: Vec<Paper>, initials: i32, marks: &Marks) -> f64 {
    let name = NameFacts::new("venn", initials, false);
    Subject { id: "VennO", key: 0, name, is_classic_id: true, is_curated: false, marks, papers }.risk().0
}

#[test]
fn a_crowd_is_doubtful_and_one_person_is_not_however_many_articles_link_them_by_chance() {
    for (seed, articles) in (0..).zip([12, 40, 300, 5000]) {
        let [one, crowd] = [1, 200].map(|people| risk(papers(&career(seed, people, articles)), 20, &Marks::default()));
        // Hundreds of articles a year are a reason for doubt in themselves.
        assert!(
            (one < HIGH_LUMPING_RISK || articles > 300) && one < crowd && crowd > 0.8,
            "{articles} articles: {one} and {crowd}"
        );
    }
}

#[test]
fn a_decision_settles_an_author_but_not_the_classic_id_of_a_common_name() {
    let (works, marks) = (career(1, 200, 40), &Marks::default());
    let is_high = |(is_classic_id, initials)| {
        let name = NameFacts::new("venn", initials, false);
        Subject { id: "VennO", key: 0, name, is_classic_id, is_curated: true, marks, papers: papers(&works) }
            .risk()
            .1
            .is_some()
    };
    assert_eq!([(false, 20), (true, 1), (true, 20)].map(is_high), [false, false, true]);
}

#[test]
fn the_order_of_the_articles_changes_nothing() {
    let works = career(1, 5, 100);
    let mut shuffled = papers(&works);
    shuffled.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(risk(shuffled, 9, &Marks::default()), risk(papers(&works), 9, &Marks::default()));
}

#[test]
fn a_risk_falls_as_an_orcid_covers_more_articles_but_never_to_nothing() {
    let works = career(2, 6, 10);
    let risks = [0, 3, 6, 9].map(|count| risk(papers(&works), 20, &Marks::of(vec!["a"; count], vec![], vec![])));
    assert!(risks.is_sorted_by(|a, b| a > b) && (0.001..=0.02).contains(&risks[3]), "{risks:?}");
}

#[test]
fn another_orcid_or_given_name_counts_only_on_over_a_tenth_of_the_articles() {
    let works = career(3, 1, 10);
    let is_high = |orcids, names| risk(papers(&works), 1, &Marks::of(orcids, vec![], names)) >= HIGH_LUMPING_RISK;
    assert!(!is_high(vec!["a", "a", "b"], vec!["Orla", "Orla", "O.", "O. P.", "Orla P.", "Otto"]));
    assert!(is_high(vec!["a", "a", "b", "c"], vec![]));
    assert!(is_high(vec![], vec!["Orla", "Orla", "Otto", "Oda"]));
}

#[test]
fn the_commoner_and_shorter_the_name_the_more_a_likely_split_must_share() {
    let is_likely = |name: &str, initials, coauthors: i32| {
        let namesake = |author, name: &str| Namesake {
            author,
            name: NameKey::of(&Name::parse(name)),
            coauthors: (10..10 + coauthors).collect(),
            organizations: Vec::new(),
            top_journals: Vec::new(),
        };
        let pair = [namesake(1, "Venn, Orla"), namesake(2, name)];
        likely_splits(&pair, NameFacts::new("venn", initials, false)) == [(0, 1)]
    };
    let needed = |name, initials| (0..9).find(|&coauthors| is_likely(name, initials, coauthors));
    let found = [needed("Venn, Orla", 1), needed("Venn, Orla", 9), needed("Venn, O.", 9), needed("Venn, Otto", 1)];
    assert_eq!(found, [Some(1), Some(2), Some(3), None]);
    assert_eq!([needed("Venn, Olra", 1), needed("Venn, Orly", 1)], [Some(2), None]);
}
