use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rust_decimal::Decimal;

use super::*;
use crate::columns::{Authorship, Blocks, Columns, Entry, Value};
use crate::domain::field::Field;
use crate::domain::scope::SelfCitations;
use crate::domain::unit::UnitKind;

fn entry(year: i32, journal: &'static str, citations: i32, authors: &[i32]) -> Entry<'static> {
    let authorships =
        (1..).zip(authors).map(|(position, &author)| Authorship { author, position: Some(position), own: 0 });
    Entry {
        year: Some(year),
        values: vec![Value { field: Field::Journal, text: journal, part: None }],
        citations,
        listed_authors: authors.len() as i32,
        authorships: authorships.collect(),
        ..Entry::default()
    }
}

fn columns(entries: impl Into<Vec<Entry<'static>>>) -> Columns {
    Columns::new(Blocks::of(Field::ALL, entries.into()), 3)
}

fn careers(columns: &Columns) -> Careers<'_> {
    Careers {
        columns,
        postings: columns.postings(UnitKind::Author),
        articles: &columns.all,
        counting: None,
        among: None,
    }
}

fn population(columns: &Columns, min_publications: i32) -> Population<'_> {
    Population { careers: careers(columns), kind: UnitKind::Author, min_publications, as_of: 2003 }
}

fn sample() -> Columns {
    columns([
        entry(2001, "b", 10, &[1]),
        entry(2002, "a", 4, &[1, 2]),
        entry(2002, "b", 3, &[2, 3, 1]),
        entry(2003, "a", 0, &[2, 1, 3, 4]),
    ])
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
    assert_eq!(careers(&sample()).with(1, Scores::of), Some(expected));
}

#[test]
fn a_metric_has_one_name_in_requests_and_in_the_warehouse() {
    for by in RankedBy::all_with(&Metric::ALL) {
        assert_eq!(serde_json::from_value::<RankedBy>(serde_json::json!(by)).unwrap(), by);
    }
}

#[test]
fn highlights_break_ties_and_leave_out_long_bylines() {
    let expected = Highlights {
        top_journals: Some(Best { tied: vec!["b", "a"], publications: 2, citations: 13 }),
        productive_years: Some(Best { tied: vec![2002], publications: 2, citations: 7 }),
        influential_years: Some(Best { tied: vec![2001], publications: 1, citations: 10 }),
    };
    let coauthors = Coauthors { keys: vec![2, 3], weights: vec![2, 1], unlinked_articles: 1, median: 1.5 };
    let check = |career: Career| assert_eq!((Highlights::of(career), Coauthors::of(career)), (expected, coauthors));
    careers(&sample()).with(1, check).unwrap();
}

#[test]
fn a_tie_at_the_cutoff_is_not_split() {
    let Top { cutoff, leaders, unranked, .. } = population(&sample(), 1).top(Metric::I10Index, Decimal::from(50), true);
    assert_eq!((cutoff, leaders.len(), leaders.contains(&(1.0, 1)), unranked), (2, 4, true, 0));
}

/// Enough authors for several segments, and for every short cut to be taken.
#[test]
fn scans_that_pass_over_most_authors_agree_with_working_out_everyone() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut article = |_| {
        let mut authors: Vec<i32> =
            (0..random.random_range(1..5)).map(|_| 5000_f64.powf(random.random()) as i32).collect();
        authors.sort_unstable();
        authors.dedup();
        let citations = 3000_f64.powf(random.random()) as i32 - 1;
        entry(random.random_range(1995..2006), "a", citations, &authors)
    };
    let columns = columns((0..6000).map(&mut article).collect::<Vec<_>>());
    let two_years = columns.of_years(Some(2001), Some(2002));
    for articles in [&columns.all, &two_years] {
        assert_scans_agree(Careers { articles, ..careers(&columns) });
    }
}

fn assert_scans_agree(careers: Careers) {
    let terms = (0..5000)
        .filter_map(|author| careers.with(author, |one| formulas::c_score_terms(one, &formulas::bylines(one))));
    let most = terms.fold([0.0_f64; 6], |most, terms| std::array::from_fn(|term| most[term].max(terms[term])));
    let context = Context { as_of: 2003, peaks: Some(formulas::Peaks::new(most)) };

    for (by, least) in Metric::ALL.into_iter().flat_map(|by| [(by, 1), (by, 3)]) {
        let population = Population { careers, ..population(careers.columns, least) };
        let members: Vec<u32> =
            (0..5000).filter(|&author| careers.with(author, |one| one.publications()) >= Some(least)).collect();
        let value = |author, metric: Metric| careers.with(author, |career| metric.of(career, &context)).unwrap();
        let everyone =
            Metric::ALL.map(|metric| members.iter().filter_map(|&author| value(author, metric)).collect::<Vec<_>>());
        let rank = |author, metric: Metric| {
            value(author, metric)
                .map(|own| 1 + everyone[metric as usize].iter().filter(|&&other| other > own).count() as i64)
        };
        let top = population.top(by, Decimal::ONE, true);
        let mut found: Vec<u32> = top.leaders.iter().map(|leader| leader.1).collect();
        found.sort_unstable();
        let is_in = |&author: &u32| rank(author, by).is_some_and(|rank| rank <= members.len().div_ceil(100) as i64);
        assert_eq!(found, members.iter().copied().filter(is_in).collect::<Vec<_>>(), "{by:?}");
        assert_eq!((top.population, top.unranked), (members.len(), members.len() - everyone[by as usize].len()));

        let tables = population.rank_tables(&found, &Metric::ALL, &top.context);
        for (&author, metric) in found.iter().flat_map(|author| Metric::ALL.map(|metric| (author, metric))) {
            let ranked = careers.with(author, |career| tables.rank(career, metric, &top.context)).unwrap();
            assert_eq!(ranked, rank(author, metric), "{by:?}, {metric:?} of {author}");
        }
    }
}

#[test]
fn equal_sums_of_d_indices_tie() {
    let dataset = |d_index, author| Entry { d_index: Some(d_index), ..entry(2001, "a", 0, &[author]) };
    let datasets = columns([dataset(0.1, 1), dataset(0.2, 1), dataset(0.3, 2), dataset(1e40, 3)]);
    let s_indices = [1, 2, 3].map(|author| careers(&datasets).with(author, Scores::of).unwrap().s_index);
    assert_eq!(s_indices, [Some(0.3), Some(0.3), Some(1e40)]);
}

#[test]
fn each_way_of_counting_takes_its_own_links() {
    let authorships = vec![Authorship { author: 7, position: Some(1), own: 1 }];
    let columns = columns([Entry { links: 6, self_cited: 3, authorships, ..entry(2001, "a", 9, &[7]) }]);
    let countings = [None, Some(SelfCitations::All), Some(SelfCitations::ExcludeOwn), Some(SelfCitations::ExcludeAny)];
    let cited =
        countings.map(|counting| Careers { counting, ..careers(&columns) }.with(7, Scores::of).unwrap().citations);
    assert_eq!(cited, [9, 6, 5, 3]);
}
