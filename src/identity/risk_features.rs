//! What is measured of an author's own articles and name, for `risk` to weigh.

use petgraph::unionfind::UnionFind;

use super::census::{WIDESPREAD, token};
use crate::domain::doubt::{FEW_INITIALS, MOST_INITIALS};
use crate::domain::words::is_telling;

/// A longer career is judged by this many of its articles. Among thousands, chance alone would link them all.
const SAMPLE: usize = 40;
/// Of a longer title, the words with the lowest hashes are compared.
const TITLE_WORDS: usize = 24;
/// Titles with this many words in common link their articles.
const LINKING_WORDS: usize = 2;
/// A longer byline is no likelier to have someone from the author's other articles.
const LARGE_TEAM: f64 = 10.0;
/// The likeness of titles starts from this many pairs that are as alike as is usual.
const USUAL_LIKENESS: (f64, f64) = (0.03, 3.0);
/// A small collection cannot show that a family name is common, so one of `WIDESPREAD` is taken to have this many more.
const WIDESPREAD_INITIALS: i32 = 10;

/// One of an author's articles.
#[derive(Clone, Default)]
pub struct Paper<'a> {
    /// As good as random, and the same whenever the article was loaded.
    pub order: i64,
    pub year: Option<i32>,
    pub journal: Option<u32>,
    /// With the author. `None` if it is too long to make links.
    pub byline: Option<&'a [u32]>,
    /// The author's own.
    pub organizations: Vec<u32>,
    /// From `title_tokens`.
    pub title: &'a [u32],
}

/// How much an author's name says.
#[derive(Clone, Copy, Default)]
pub struct NameFacts {
    /// Those with which the collection has the family name, up to `MOST_INITIALS`.
    pub initials: i32,
    pub is_widespread: bool,
    pub has_given_name: bool,
}

impl NameFacts {
    pub fn new(family: &str, initials: i32, has_given_name: bool) -> Self {
        Self { initials, is_widespread: WIDESPREAD.contains(&family), has_given_name }
    }

    pub fn is_rare(self) -> bool {
        self.commonness() <= FEW_INITIALS
    }

    /// From 1 to `MOST_INITIALS`.
    fn commonness(self) -> i32 {
        (self.initials + WIDESPREAD_INITIALS * i32::from(self.is_widespread)).clamp(1, MOST_INITIALS)
    }
}

/// `keys` are a title's search keys.
pub fn title_tokens<'a>(keys: impl IntoIterator<Item = &'a str>) -> Vec<u32> {
    let mut tokens: Vec<u32> = keys.into_iter().filter(|key| is_telling(key)).map(token).collect();
    tokens.sort_unstable();
    tokens.truncate(TITLE_WORDS);
    tokens
}

/// Articles, in the sets that the clues so far link.
pub(super) struct Parts(UnionFind<usize>);

impl Parts {
    /// Gives the share of co-authors' places that go to someone who has had one before, too.
    pub fn by_coauthors(author: u32, papers: &[Paper]) -> (Self, f64) {
        let mut parts = Self(UnionFind::new(papers.len()));
        // Bylines too long to compare are taken for those of one collaboration.
        let repeats = parts.link(papers, |paper| {
            paper.byline.unwrap_or(&[u32::MAX]).iter().copied().filter(move |&other| other != author)
        });
        (parts, repeats)
    }

    /// Gives the share of the clues that repeat another.
    fn link<'a, I: IntoIterator<Item = u32>>(&mut self, papers: &'a [Paper], clues: impl Fn(&'a Paper) -> I) -> f64 {
        let held = |(at, paper)| clues(paper).into_iter().map(move |clue| (clue, at));
        let mut held: Vec<(u32, usize)> = papers.iter().enumerate().flat_map(held).collect();
        held.sort_unstable();
        let mut repeats = 0;
        for pair in held.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            self.0.union(pair[0].1, pair[1].1);
            repeats += 1;
        }
        f64::from(repeats) / held.len().max(1) as f64
    }

    /// How many there are, and the size of the largest.
    pub fn sizes(&self) -> (usize, usize) {
        let mut sizes = vec![0; self.0.len()];
        (0..sizes.len()).for_each(|at| sizes[self.0.find(at)] += 1);
        (sizes.iter().filter(|&&size| size > 0).count(), sizes.into_iter().max().unwrap_or_default())
    }

    /// The share of the articles that are outside the largest.
    fn strays(&self) -> f64 {
        1.0 - self.sizes().1 as f64 / self.0.len() as f64
    }
}

/// Each with its name in risk_model.json. There are at least two `papers`, which are left in another order.
pub fn of(author: u32, name: NameFacts, papers: &mut [Paper]) -> [(&'static str, f64); 15] {
    let mut years: Vec<i32> = papers.iter().filter_map(|paper| paper.year).collect();
    years.sort_unstable();
    let span = years.last().map_or(0.0, |&last| f64::from(last) - f64::from(years[0]));
    let yearly = years.len().max(1) as f64 / years.chunk_by(i32::eq).count().max(1) as f64;

    papers.sort_unstable_by_key(|paper| paper.order);
    let papers = &papers[..papers.len().min(SAMPLE)];
    let (mut parts, repeats) = Parts::by_coauthors(author, papers);
    let (team_strays, teams) = (parts.strays(), parts.0.clone().into_labeling());
    parts.link(papers, |paper| paper.journal);
    parts.link(papers, |paper| paper.organizations.iter().copied());
    let place_strays = parts.strays();
    let likeness = link_by_titles(&mut parts, papers, &teams);

    let others = |paper: &Paper| paper.byline.map_or(LARGE_TEAM, |byline| LARGE_TEAM.min(byline.len() as f64 - 1.0));
    let team = papers.iter().map(others).sum::<f64>() / papers.len() as f64;
    let commonness = f64::from(name.commonness()).ln();
    [
        ("constant", 1.0),
        ("articles", (papers.len() as f64).ln()),
        ("articles_a_year", yearly.ln()),
        ("years", span.ln_1p()),
        ("team_size", team.ln_1p()),
        ("repeated_coauthors", repeats),
        ("strays_by_coauthors", team_strays),
        ("strays_by_places_too", place_strays.sqrt()),
        ("strays_by_titles_too", parts.strays().sqrt()),
        ("over_a_tenth_stray", f64::from(place_strays > 0.1 + f64::EPSILON)),
        ("likeness_of_titles", likeness),
        ("commonness", commonness),
        ("commonness_by_coauthor_strays", commonness * team_strays),
        ("commonness_by_place_strays", commonness * place_strays.sqrt()),
        ("given_name", f64::from(name.has_given_name)),
    ]
}

/// Gives how alike the titles of different `teams` are, as the logarithm of their mean cosine over the usual one.
fn link_by_titles(parts: &mut Parts, papers: &[Paper], teams: &[usize]) -> f64 {
    let (usual, mut pairs) = USUAL_LIKENESS;
    let mut cosines = usual * pairs;
    for (at, one) in papers.iter().enumerate().filter(|(_, one)| !one.title.is_empty()) {
        for (before, other) in papers[..at].iter().enumerate() {
            if teams[at] != teams[before] && !other.title.is_empty() {
                let shared = one.title.iter().filter(|word| other.title.contains(word)).count();
                cosines += shared as f64 / ((one.title.len() * other.title.len()) as f64).sqrt();
                pairs += 1.0;
                if shared >= LINKING_WORDS {
                    parts.0.union(at, before);
                }
            }
        }
    }
    // Without the fifth, titles that share nothing would count for more than all else.
    ((cosines / pairs / usual + 0.2) / 1.2).ln()
}
