use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::LogNormal;
use rust_decimal::Decimal;

use super::cell::{ARTICLE, Cell};
use super::intervals::{interval, resampled};
use super::*;
use crate::columns::{Authorship, Blocks, Columns, Entry, Value};
use crate::domain::field::Field;
use crate::domain::impact::{Counting, Impact, Method, NormalizeBy, Unscored};
use crate::domain::scope::SelfCitations;
use crate::domain::unit::UnitKind;
use crate::figures::{Career, Careers, Population};

fn entry(genre: &'static str, categories: &[&'static str], year: Option<i32>, citations: i32) -> Entry<'static> {
    let values = categories.iter().map(|&text| (Field::Category, text)).chain([(Field::Genre, genre)]);
    let values = values.map(|(field, text)| Value { field, text, part: None }).collect();
    Entry { year, citations, values, has_reported_count: true, ..Entry::default() }
}

fn article(categories: &[&'static str], citations: i32) -> Entry<'static> {
    entry("article", categories, Some(2020), citations)
}

struct Scored {
    columns: Columns,
    scores: ArticleScores,
    method: Method,
    counting: Option<SelfCitations>,
}

impl Scored {
    fn of(entries: impl Into<Vec<Entry<'static>>>) -> Self {
        Self::by(entries.into(), Method::default(), None)
    }

    fn by(entries: Vec<Entry<'static>>, method: Method, counting: Option<SelfCitations>) -> Self {
        let columns = Columns::new(Blocks::of(Field::ALL, entries), 100);
        Self { scores: ArticleScores::of(&columns, method.normalize_by, counting, None), columns, method, counting }
    }

    fn scoring(&self) -> Scoring<'_> {
        Scoring { columns: &self.columns, scores: &self.scores, method: self.method }
    }

    fn reasons(&self) -> Vec<Option<Unscored>> {
        self.columns.all.keys().map(|key| self.scoring().of_article(key as u32, 0).reason).collect()
    }

    fn careers(&self) -> Careers<'_> {
        let Self { columns, counting, .. } = self;
        let postings = columns.postings(UnitKind::Author);
        Careers { columns, postings, articles: &columns.all, counting: *counting, among: None }
    }

    /// Each author's, by key, with their share of all their scored articles.
    fn authors(&self) -> Vec<(Impact, f64)> {
        let of_author = |key| {
            self.careers().with(key, |career| {
                let impact = self.scoring().of_career(career);
                let figures = [impact.mncs, impact.pp_top10, impact.pp_top1, impact.p_top10, impact.p_top1];
                assert_eq!(Indicator::ALL.map(|by| self.scoring().value(by, career)), figures);
                let scored = career.credits().filter(|credit| self.scores.ncs(credit.0).is_some());
                (impact, scored.map(|credit| credit.2.fraction).sum())
            })
        };
        (0..self.columns.size(UnitKind::Author) as u32).filter_map(of_author).collect()
    }
}

#[test]
fn those_who_tie_at_the_edge_share_the_places_left() {
    let cell = Cell::of([(0, 90 * ARTICLE), (10, 10 * ARTICLE), (20, 5 * ARTICLE)]);
    assert_eq!([0, 10, 20].map(|citations| cell.score(citations).tops.top10), [0.0, 0.55, 1.0]);
    assert_eq!([0, 10, 20].map(|citations| cell.score(citations).tops.top1), [0.0, 0.0, 0.21]);
    assert_eq!(cell.score(10).percentile, 100.0 * 95.0 / 105.0);
    // Counts that nothing in the cell has.
    assert_eq!([5, 15, 25].map(|citations| cell.score(citations).tops.top10), [0.0, 1.0, 1.0]);
}

#[test]
fn an_article_has_the_mean_of_its_cells_and_is_average_where_nothing_is_cited() {
    // The cells' means are (6 / 2 + 0) / 1.5 = 2 and (6 / 2 + 6) / 1.5 = 6.
    let scored = Scored::of([article(&["a", "b"], 6), article(&["a"], 0), article(&["b"], 6), article(&[], 0)]);
    assert_eq!(scored.scoring().of_article(0, 6).ncs, Some(2.0));
    let alone = scored.scoring().of_article(3, 0);
    assert_eq!([alone.ncs, alone.top10, alone.percentile], [1.0, 0.1, 50.0].map(Some));
}

#[test]
fn a_cell_is_thin_below_thirty_whole_articles() {
    let mut entries = vec![article(&["a", "b", "c"], 1); 90];
    assert_eq!(Scored::of(entries.clone()).scoring().of_article(0, 1).thin, Some(false));
    entries[1] = article(&["a", "b"], 1);
    let scored = Scored::of(entries);
    assert_eq!([0, 1].map(|key| scored.scoring().of_article(key, 1).thin), [Some(true), Some(false)]);
}

#[test]
fn an_article_that_cannot_be_scored_says_why() {
    let uncounted = |links| Entry { has_reported_count: false, links, ..article(&[], links) };
    let mixed =
        vec![article(&[], 0), entry("editorial", &[], Some(2020), 9), entry("book", &[], None, 9), uncounted(2)];
    let reasons = [None, Some(Unscored::Genre), Some(Unscored::NoYear), Some(Unscored::NoCitationCount)];
    assert_eq!(Scored::of(mixed.clone()).reasons(), reasons);
    assert_eq!(Scored::by(mixed, Method::default(), Some(SelfCitations::All)).reasons()[3], None);
    assert_eq!(Scored::of([uncounted(0), uncounted(2)]).reasons(), [None; 2]);
    assert_eq!(Scored::of([uncounted(0), uncounted(0)]).reasons(), [Some(Unscored::NoCitationCount); 2]);
}

fn random_entries(random: &mut ChaCha8Rng) -> Vec<Entry<'static>> {
    let count = random.random_range(1..700);
    entries_by(count, 60, random)
}

fn entries_by(count: usize, people: i32, random: &mut ChaCha8Rng) -> Vec<Entry<'static>> {
    let people = Vec::from_iter(0..people);
    let invent = |_| {
        let (links, categories, authors) =
            (random.random_range(0..5_i32).pow(3), random.random_range(0..4), random.random_range(1..5));
        let categories: Vec<_> = ["a", "b", "c", "d"].choose_multiple(random, categories).copied().collect();
        let (authors, self_cited): (Vec<i32>, _) =
            (people.choose_multiple(random, authors).copied().collect(), random.random_range(0..=links));
        let authorship = |author| Authorship { author, position: None, own: random.random_range(0..=self_cited) };
        Entry {
            listed_authors: authors.len() as i32,
            authorships: authors.into_iter().map(authorship).collect(),
            links,
            self_cited,
            has_reported_count: random.random_bool(0.9),
            ..entry(
                ["article", "article", "review", "letter"].choose(random).unwrap(),
                &categories,
                random.random_bool(0.9).then(|| random.random_range(2018..2021)),
                random.random_range(0..6_i32).pow(2),
            )
        }
    };
    (0..count).map(invent).collect()
}

#[test]
fn everyones_shares_make_up_the_baseline_however_citations_are_counted_and_in_any_order() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for round in 0..40 {
        let mut entries = random_entries(random);
        let counting = SelfCitations::ALL.get(round % 4).copied();
        let normalize_by = [NormalizeBy::Field, NormalizeBy::Year][round / 4 % 2];
        let method =
            Method { normalize_by, counting: Counting::Fractional, intervals: round % 13 == 0, ..Method::default() };
        let scored = Scored::by(entries.clone(), method, counting);
        let authors = scored.authors();
        let mean = |figure: fn(&Impact) -> Option<f64>| {
            let weighed = authors.iter().filter_map(|(impact, weight)| Some(figure(impact)? * weight));
            weighed.sum::<f64>() / authors.iter().map(|author| author.1).sum::<f64>()
        };
        for (found, expected) in
            [(mean(|one| one.mncs), 1.0), (mean(|one| one.pp_top10), 0.1), (mean(|one| one.pp_top1), 0.01)]
        {
            assert!((found - expected).abs() < 1e-9, "round {round}: {found} is not {expected}");
        }
        if counting != Some(SelfCitations::ExcludeOwn) {
            let all = scored.scoring().of_articles(&scored.columns.all);
            assert_eq!([all.mncs, all.pp_top10, all.pp_top1], [1.0, 0.1, 0.01].map(Some), "round {round}");
        }
        entries.shuffle(random);
        let figures =
            |authors: Vec<(Impact, f64)>| authors.into_iter().map(|one| serde_json::json!(one.0)).collect::<Vec<_>>();
        assert_eq!(figures(Scored::by(entries, method, counting).authors()), figures(authors), "round {round}");
    }
}

#[test]
fn a_ranking_passes_over_nobody_who_is_in_it_or_has_no_value() {
    // Enough for several segments, so that the later ones meet a floor.
    let entries = entries_by(20_000, 15_000, &mut ChaCha8Rng::seed_from_u64(4));
    for (counting, self_citations) in [(Counting::Full, None), (Counting::Fractional, Some(SelfCitations::ExcludeOwn))]
    {
        let scored = Scored::by(entries.clone(), Method { counting, ..Method::default() }, self_citations);
        for (by, min_publications) in Indicator::ALL.into_iter().flat_map(|by| [(by, 1), (by, 3)]) {
            let (careers, scoring) = (scored.careers(), scored.scoring());
            let note = |all: &mut Vec<_>, career: Career| {
                all.extend(
                    (career.publications() >= min_publications).then(|| (scoring.value(by, career), career.unit())),
                );
            };
            let everyone = careers.fold(Vec::new, note).concat();
            let mut expected: Vec<_> = everyone.iter().filter_map(|&(value, key)| Some((value?, key))).collect();
            let unranked = everyone.len() - expected.len();
            let population = Population { careers, kind: UnitKind::Author, min_publications, as_of: 2020 };
            let mut top = population.top_by_impact(by, scoring, Decimal::ONE, true);
            for list in [&mut expected, &mut top.leaders] {
                list.sort_by(|a, b| b.partial_cmp(a).unwrap());
            }
            let least = expected[top.cutoff - 1].0;
            expected.retain(|one| one.0 >= least);
            assert!(unranked > 0);
            assert_eq!((top.population, top.unranked, top.leaders), (everyone.len(), unranked, expected), "{by:?}");
        }
    }
}

#[test]
fn more_citations_never_score_less_and_doubling_everyones_changes_nothing() {
    let entries = random_entries(&mut ChaCha8Rng::seed_from_u64(2));
    let doubled: Vec<_> = entries.iter().map(|one| Entry { citations: 2 * one.citations, ..one.clone() }).collect();
    let (scored, doubled) = (Scored::of(entries), Scored::of(doubled));
    let figures = |scored: &Scored, key, citations| {
        let one = scored.scoring().of_article(key, citations);
        [one.ncs, one.top10, one.top1, one.percentile]
    };
    assert!(scored.reasons().iter().filter(|reason| reason.is_none()).count() > 50);
    for (key, citations) in scored.columns.all.keys().flat_map(|key| (0..30).map(move |count| (key as u32, count))) {
        let (own, more) = (figures(&scored, key, citations), figures(&scored, key, citations + 1));
        assert!(own.iter().zip(more).all(|(own, more)| *own <= more) && own[2] <= own[1], "{own:?} {more:?}");
        assert_eq!(figures(&doubled, key, 2 * citations), own);
    }
}

#[test]
fn an_interval_is_the_central_95_percent_of_resamples() {
    assert_eq!([interval(vec![]), interval(vec![(2.5, 0.2)])], [None, Some([2.5; 2])]);
    // A quarter of the resamples of two values have only one of them.
    assert_eq!(interval(vec![(1.0, 1.0), (3.0, 0.5)]), Some([1.0, 3.0]));
    // 1.96 standard errors of a share of 0.1 among 400 are 0.029.
    let [low, high] = interval((0..400).map(|at| (f64::from(at < 40), 1.0)).collect()).unwrap();
    assert!((low - 0.071).abs() < 0.006 && (high - 0.129).abs() < 0.006, "{low} {high}");
}

#[test]
fn drawing_only_the_outlying_values_gives_the_interval_of_drawing_all() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for spread in [0.5, 2.0] {
        let mut invent =
            |_| (random.sample(LogNormal::new(0.0, spread).unwrap()), 1.0 / f64::from(random.random_range(1..6)));
        let values: Vec<(f64, f64)> = (0..5000).map(&mut invent).collect();
        let ([low, high], exact) = (interval(values.clone()).unwrap(), resampled(values, usize::MAX).unwrap());
        // Another seed moves an end by about a fiftieth of the width.
        assert!((low - exact[0]).abs().max((high - exact[1]).abs()) < 0.08 * (high - low), "{low} {high} {exact:?}");
    }
}
