use super::*;
use crate::domain::scope::SelfCitations;

fn entry(year: i32, journal: &'static str, citations: i32, authors: &[i32]) -> Entry<'static> {
    let authorships =
        (1..).zip(authors).map(|(position, &author)| Authorship { author, position: Some(position), own: 0 });
    Entry {
        year: Some(year),
        journal: Some(journal),
        citations,
        listed_authors: authors.len() as i32,
        authorships: authorships.collect(),
        ..Entry::default()
    }
}

fn collection(entries: &[Entry], counting: Option<SelfCitations>) -> Collection {
    let mut builder = CollectionBuilder::new(3, counting);
    entries.iter().for_each(|entry| builder.add(entry, |_| true));
    builder.finish()
}

fn sample() -> Collection {
    let entries = [
        entry(2001, "b", 10, &[1]),
        entry(2002, "a", 4, &[1, 2]),
        entry(2002, "b", 3, &[2, 3, 1]),
        entry(2003, "a", 0, &[2, 1, 3, 4]),
    ];
    collection(&entries, None)
}

#[test]
fn scores_are_those_worked_out_by_hand() {
    let expected = Scores {
        author: 1,
        publications: 4,
        citations: 17,
        avg_citations: 4.25,
        h_index: 3,
        g_index: 4,
        i10_index: 1,
        fractional_publications: 25.0 / 12.0,
        first_year: Some(2001),
        hm_index: 1.833_333_333_333,
        single_citations: 10,
        first_citations: 14,
        first_last_citations: 17,
        ordered_bylines: 3,
        ..Scores::default()
    };
    assert_eq!(Scores::of(sample().career(1).unwrap()), expected);
}

#[test]
fn a_metric_has_one_name_in_requests_and_in_the_warehouse() {
    for metric in Metric::ALL {
        assert_eq!(serde_json::json!(metric), metric.name());
    }
}

#[test]
fn highlights_break_ties_and_leave_out_long_bylines() {
    let expected = Highlights {
        coauthors: vec![2, 3],
        weights: vec![2, 1],
        unlinked_articles: 1,
        median_coauthors: 1.5,
        top_journals: Some(Best { tied: vec!["b", "a"], publications: 2, citations: 13 }),
        productive_years: Some(Best { tied: vec![2002], publications: 2, citations: 7 }),
        influential_years: Some(Best { tied: vec![2001], publications: 1, citations: 10 }),
    };
    assert_eq!(Highlights::of(sample().career(1).unwrap()), expected);
}

#[test]
fn a_tie_at_the_cutoff_is_not_split() {
    let rankings = Rankings::of(&sample(), 2003, 1);
    let (top, unranked) = rankings.top(Metric::I10Index, 2);
    assert_eq!((top.len(), top[0], unranked), (4, (1.0, 1), 0));
    let rank_tables = rankings.rank_tables(&[3]);
    let ranks = [Metric::Publications, Metric::I10Index, Metric::SIndex].map(|by| rankings.rank(3, by, &rank_tables));
    assert_eq!(ranks, [Some(3), Some(2), None]);
}

#[test]
fn equal_sums_of_d_indices_tie() {
    let dataset = |d_index, author| Entry { d_index: Some(d_index), ..entry(2001, "a", 0, &[author]) };
    let datasets = collection(&[dataset(0.1, 1), dataset(0.2, 1), dataset(0.3, 2), dataset(1e40, 3)], None);
    let s_indices = [1, 2, 3].map(|author| Scores::of(datasets.career(author).unwrap()).s_index);
    assert_eq!(s_indices, [Some(0.3), Some(0.3), Some(1e40)]);
}

#[test]
fn stored_bytes_keep_their_meaning() {
    let stored = [2, 1, 162, 31, 1, 1, b'a', 18, 12, 6, 1, 8, 2, 0, 1, 14, 1, 4, 2];
    let expected = Entry {
        key: 1,
        links: 6,
        self_cited: 3,
        stated_authors: Some(4),
        authorships: vec![Authorship { author: 7, position: Some(2), own: 1 }],
        ..entry(2001, "a", 9, &[7])
    };
    let (mut packed, mut entries) = (Vec::new(), Vec::new());
    expected.pack(&mut packed);
    Entry::unpack(&stored, |entry| entries.push(entry.clone())).unwrap();
    assert_eq!((&packed[..], &entries[..]), (&stored[..], &[expected][..]));

    let countings = [None, Some(SelfCitations::All), Some(SelfCitations::ExcludeOwn), Some(SelfCitations::ExcludeAny)];
    let cited = countings.map(|counting| Scores::of(collection(&entries, counting).career(7).unwrap()).citations);
    assert_eq!(cited, [9, 6, 5, 3]);
}
