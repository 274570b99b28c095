//! What the whole collection says: how common each name and word is, and the clues on each article.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::appearance::Appearance;
use super::census::{Census, Spelling, token};
use crate::domain::name_key::NameKey;
use crate::domain::words::fold;

/// Of a longer byline, only the names with the lowest hashes are clues, which two similar bylines still share.
const MAX_COAUTHORS: usize = 30;
/// Before any are counted, one in five of a person's articles is taken to share no co-author with their others.
const ASSUMED_STRAYS: (f64, f64) = (5.0, 25.0);
/// Joining two people is held to be this much worse than parting one.
const CAUTION: f64 = 2.0;
/// They say nothing, but a small collection cannot show that. In order.
const SMALL_WORDS: [&str; 8] = ["and", "for", "from", "the", "through", "using", "via", "with"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Title,
    Venue,
    Affiliation,
    Coauthor,
    Citation,
}

pub struct Clue {
    pub kind: Kind,
    pub token: u32,
    /// The natural logarithm of one over the chance that a stranger has it.
    pub rarity: f32,
}

#[derive(Clone, Default)]
struct Article {
    order: u64,
    year: Option<i32>,
    venue: Option<u32>,
    words: Range<u32>,
    byline: Range<u32>,
}

/// A corpus that is being read, in any order.
#[derive(Default)]
pub struct Survey {
    corpus: Corpus,
    numbers: HashMap<Spelling, u32>,
    /// Articles, each with the number of a spelling on its byline.
    places: Vec<(i32, u32)>,
}

#[derive(Default)]
pub struct Corpus {
    /// By key.
    articles: Vec<Article>,
    words: Vec<u32>,
    /// Numbers of spellings. Each byline is in order of block.
    bylines: Vec<u32>,
    spellings: Vec<Spelling>,
    /// By spelling.
    rarities: Vec<f32>,
    census: Census,
    /// How many articles have each word or venue, or places each word of an affiliation.
    uses: HashMap<(Kind, u32), u32>,
    article_count: u32,
    affiliated_places: u32,
    /// Both ways round and sorted, each with a block that both bylines have.
    citations: Vec<(i32, u32, i32)>,
    /// The share of one person's articles that have no co-author in common with their others.
    strays: f64,
}

/// Without numbers and short words, each once.
fn telling<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<u32> {
    let tells =
        |word: &&str| word.len() > 2 && word.parse::<u64>().is_err() && SMALL_WORDS.binary_search(word).is_err();
    let mut tokens: Vec<u32> = words.into_iter().filter(tells).map(token).collect();
    tokens.sort_unstable();
    tokens.dedup();
    tokens
}

fn affiliation_words(affiliations: &[impl AsRef<str>]) -> Vec<u32> {
    let words: Vec<String> = affiliations.iter().flat_map(|text| fold(text.as_ref())).collect();
    telling(words.iter().map(String::as_str))
}

fn within<'a>(arena: &'a [u32], range: &Range<u32>) -> &'a [u32] {
    &arena[range.start as usize..range.end as usize]
}

impl Survey {
    /// `name` is one that does not depend on the order of loading. `words` are folded.
    pub fn add_article(&mut self, key: i32, name: &str, year: Option<i32>, venue: Option<&str>, words: &[&str]) {
        let corpus = &mut self.corpus;
        let (start, words, venue) = (corpus.words.len() as u32, telling(words.iter().copied()), venue.map(token));
        let used = words.iter().map(|&word| (Kind::Title, word)).chain(venue.map(|venue| (Kind::Venue, venue)));
        used.for_each(|clue| *corpus.uses.entry(clue).or_default() += 1);
        corpus.words.extend(words);
        corpus.article_count += 1;
        let (order, words) = (xxhash_rust::xxh3::xxh3_64(name.as_bytes()), start..corpus.words.len() as u32);
        *corpus.article_mut(key) = Article { order, year, venue, words, byline: 0..0 };
    }

    pub fn add_places(&mut self, key: &NameKey, articles: &[i32]) {
        let (corpus, spelling) = (&mut self.corpus, Spelling::of(key));
        let number = *self.numbers.entry(spelling).or_insert_with(|| {
            corpus.spellings.push(spelling);
            corpus.spellings.len() as u32 - 1
        });
        self.places.extend(articles.iter().map(|&article| (article, number)));
    }

    /// Those of one place.
    pub fn add_affiliations(&mut self, affiliations: &[impl AsRef<str>]) {
        let (corpus, words) = (&mut self.corpus, affiliation_words(affiliations));
        corpus.affiliated_places += u32::from(!words.is_empty());
        words.into_iter().for_each(|word| *corpus.uses.entry((Kind::Affiliation, word)).or_default() += 1);
    }

    pub fn finish(self) -> Corpus {
        let Self { mut corpus, mut places, .. } = self;
        corpus.census = Census::of(&corpus.spellings);
        corpus.rarities = corpus.spellings.iter().map(|one| -corpus.census.share(one).ln() as f32).collect();

        let spelled_out = spelled_out(&corpus.spellings);
        places.iter_mut().for_each(|place| place.1 = spelled_out[place.1 as usize]);
        places.par_sort_unstable_by_key(|&(article, number)| {
            let spelling = &corpus.spellings[number as usize];
            (article, spelling.block, spelling.token())
        });
        places.dedup();
        for byline in places.chunk_by(|a, b| a.0 == b.0) {
            let start = corpus.bylines.len() as u32;
            corpus.bylines.extend(byline.iter().map(|place| place.1));
            corpus.article_mut(byline[0].0).byline = start..start + byline.len() as u32;
        }
        corpus.strays = corpus.count_strays(places);
        corpus
    }
}

/// For each spelling, itself or, if it is an initial, the only given name that the collection has for it.
fn spelled_out(spellings: &[Spelling]) -> Vec<u32> {
    let mut sole: HashMap<u32, Option<u32>> = HashMap::default();
    for (number, one) in (0..).zip(spellings).filter(|(_, one)| !one.is_initial()) {
        sole.entry(one.block).and_modify(|sole| *sole = None).or_insert(Some(number));
    }
    (0..).zip(spellings).map(|(number, one)| sole.get(&one.block).copied().flatten().unwrap_or(number)).collect()
}

impl Corpus {
    fn article_mut(&mut self, key: i32) -> &mut Article {
        self.articles.resize(self.articles.len().max(key as usize + 1), Article::default());
        &mut self.articles[key as usize]
    }

    fn byline(&self, article: i32) -> &[u32] {
        self.articles.get(article as usize).map_or(&[], |article| within(&self.bylines, &article.byline))
    }

    fn block(&self, number: u32) -> u32 {
        self.spellings[number as usize].block
    }

    fn coauthors(&self, article: i32, block: u32) -> impl Iterator<Item = u32> {
        self.byline(article).iter().copied().filter(move |&number| self.block(number) != block).take(MAX_COAUTHORS)
    }

    /// Measured on those who alone have their family name, and so are one person each.
    fn count_strays(&self, mut places: Vec<(i32, u32)>) -> f64 {
        places.retain(|place| self.census.relatives(&self.spellings[place.1 as usize]) == 0.0);
        places.par_sort_unstable_by_key(|place| place.1);
        let (mut strays, mut repeats) = ASSUMED_STRAYS;
        for own in places.chunk_by(|a, b| a.1 == b.1).filter(|own| own.len() > 1) {
            let coauthors = |&(article, number): &(i32, u32)| self.coauthors(article, self.block(number));
            let mut seen = HashSet::default();
            let repeated: HashSet<u32> = own.iter().flat_map(coauthors).filter(|&one| !seen.insert(one)).collect();
            let alone = own.iter().filter(|place| !coauthors(place).any(|one| repeated.contains(&one))).count();
            strays += alone.min(own.len() - 1) as f64;
            repeats += (own.len() - 1) as f64;
        }
        strays / repeats
    }

    /// Keeps the links between articles that have a name in common. `index_citations` must follow.
    pub fn add_citation(&mut self, citing: i32, cited: i32) {
        let mut bylines = [self.byline(citing), self.byline(cited)];
        bylines.sort_by_key(|byline| byline.len());
        let is_on_both = |block: &u32| bylines[1].binary_search_by_key(block, |&number| self.block(number)).is_ok();
        // Long bylines that have much in common are linked by their co-authors anyway.
        let blocks = bylines[0].iter().take(MAX_COAUTHORS).map(|&number| self.block(number));
        let shared: Vec<u32> = blocks.filter(is_on_both).collect();
        self.citations.extend(shared.into_iter().flat_map(|block| [(citing, block, cited), (cited, block, citing)]));
    }

    pub fn index_citations(&mut self) {
        self.citations.par_sort_unstable();
        self.citations.dedup();
    }

    /// Puts articles in an order that does not depend on when each was loaded.
    pub fn order(&self, article: i32) -> u64 {
        self.articles[article as usize].order
    }

    pub(super) fn year(&self, article: i32) -> Option<i32> {
        self.articles[article as usize].year
    }

    /// Above 1, two articles with this name and nothing else in common are too likely to be by two people.
    pub(super) fn ambiguity(&self, key: &NameKey) -> f64 {
        CAUTION * self.census.namesakes(key) / self.strays
    }

    pub(super) fn clues(&self, place: &Appearance) -> Vec<Clue> {
        let (article, own) = (&self.articles[place.article as usize], Spelling::of(&place.key));
        let counted = |kind, total: u32| {
            move |token| {
                let uses = f64::from(self.uses.get(&(kind, token)).copied().unwrap_or(1));
                Clue { kind, token, rarity: (f64::from(total + 1) / uses).ln() as f32 }
            }
        };
        let coauthor = |number: u32| Clue {
            kind: Kind::Coauthor,
            token: self.spellings[number as usize].token(),
            rarity: self.rarities[number as usize],
        };
        let links =
            &self.citations[self.citations.partition_point(|link| (link.0, link.1) < (place.article, own.block))..];
        let links = links.iter().take_while(|link| (link.0, link.1) == (place.article, own.block));
        // A stranger is cited by chance as often as they have the name.
        let citation = |&(one, _, other): &(i32, u32, i32)| Clue {
            kind: Kind::Citation,
            token: self.order(one).wrapping_add(self.order(other)) as u32,
            rarity: -self.census.share(&own).ln() as f32,
        };
        (within(&self.words, &article.words).iter().copied().map(counted(Kind::Title, self.article_count)))
            .chain(article.venue.map(counted(Kind::Venue, self.article_count)))
            .chain(
                affiliation_words(&place.affiliations)
                    .into_iter()
                    .map(counted(Kind::Affiliation, self.affiliated_places)),
            )
            .chain(self.coauthors(place.article, own.block).map(coauthor))
            .chain(links.map(citation))
            .collect()
    }
}
