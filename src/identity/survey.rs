//! Makes a `Corpus` of articles and bylines that come in any order: of all of them, or of some beside stored counts.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::census::{Spelling, token};
use super::corpus::{Article, Corpus, telling};
use super::frequencies::{Counted, Frequencies, Total, key};
use crate::domain::name_key::NameKey;
use crate::domain::words::fold;

/// Of more words in an article's keywords, only those with the lowest hashes are clues.
const MAX_KEYWORDS: usize = 16;

#[derive(Default)]
pub struct Survey {
    corpus: Corpus,
    numbers: HashMap<Spelling, u32>,
    /// Articles, each with the number of a spelling on its byline.
    authorships: Vec<(i32, u32)>,
}

/// A survey of some articles, which waits for the counts of the whole collection.
pub struct Part {
    corpus: Corpus,
    /// The keys of the counts that it needs.
    pub wanted: Vec<i64>,
    /// Every spelling of each block that has gained one.
    pub grown_blocks: Vec<Spelling>,
}

impl Survey {
    /// `name` is one that does not depend on the order of loading. `words` are folded. Only what `is_new` is counted.
    pub fn add_article(
        &mut self,
        key: i32,
        name: &str,
        year: Option<i32>,
        venue: Option<&str>,
        words: &[&str],
        is_new: bool,
    ) {
        let title = self.count(Counted::Title, telling(words.iter().copied()), is_new);
        let (corpus, count, venue) = (&mut self.corpus, i32::from(is_new), venue.map(token));
        venue.iter().for_each(|&venue| corpus.frequencies.add(Counted::Venue, venue, count));
        corpus.frequencies.add_total(Total::Articles, count);
        let order = xxhash_rust::xxh3::xxh3_64(name.as_bytes());
        *corpus.article_mut(key) = Article { order, year, venue, title, ..Article::default() };
    }

    /// Follows `add_article`. The words of its abstract are folded, and its keywords are not.
    pub fn add_subjects(&mut self, key: i32, keywords: &[&str], abstract_words: &[&str], is_new: bool) {
        let words: Vec<String> = keywords.iter().flat_map(|keyword| fold(keyword)).collect();
        let mut keywords = telling(words.iter().map(String::as_str));
        keywords.truncate(MAX_KEYWORDS);
        let keywords = self.count(Counted::Keyword, keywords, is_new);
        let summary = self.count(Counted::Abstract, telling(abstract_words.iter().copied()), is_new);
        let article = self.corpus.article_mut(key);
        (article.keywords, article.summary) = (keywords, summary);
    }

    fn count(&mut self, counted: Counted, tokens: Vec<u32>, is_new: bool) -> Range<u32> {
        tokens.iter().for_each(|&token| self.corpus.frequencies.add(counted, token, is_new.into()));
        self.corpus.keep(tokens)
    }

    pub fn add_authorships(&mut self, key: &NameKey, articles: &[i32]) {
        let number = self.number(Spelling::of(key));
        self.authorships.extend(articles.iter().map(|&article| (article, number)));
    }

    /// Addresses must come in order of key, and before any authorship that has them.
    pub fn add_organization(&mut self, address: i64, organization: &str) {
        self.corpus.organizations.push((address, token(organization)));
    }

    /// Those of one authorship, as texts and as keys.
    pub fn add_affiliations(&mut self, affiliations: &[impl AsRef<str>], addresses: &[i64], is_new: bool) {
        let mut words: Vec<u32> =
            self.corpus.affiliation_clues(affiliations, addresses).iter().map(|clue| clue.0).collect();
        words.sort_unstable();
        words.dedup();
        let frequencies = &mut self.corpus.frequencies;
        frequencies.add_total(Total::AffiliatedAuthorships, i32::from(is_new && !words.is_empty()));
        words.into_iter().for_each(|word| frequencies.add(Counted::Affiliation, word, is_new.into()));
    }

    fn number(&mut self, spelling: Spelling) -> u32 {
        *self.numbers.entry(spelling).or_insert_with(|| {
            self.corpus.spellings.push(spelling);
            self.corpus.spellings.len() as u32 - 1
        })
    }

    pub fn blocks(&self) -> impl Iterator<Item = u32> {
        self.corpus.spellings.iter().map(|one| one.block)
    }

    /// For a survey of the whole collection.
    pub fn finish(mut self) -> Corpus {
        self.corpus.frequencies.count_people(&self.corpus.spellings, 1);
        self.arrange_bylines();
        let Self { mut corpus, authorships, .. } = self;
        count_strays(&mut corpus, authorships);
        corpus.weigh_spellings();
        corpus
    }

    /// `counted` are the spellings that the stored counts have of its `blocks`.
    pub fn finish_part(mut self, counted: &[Spelling]) -> Part {
        let known: HashSet<&Spelling> = counted.iter().collect();
        let grown: HashSet<u32> =
            self.corpus.spellings.iter().filter(|one| !known.contains(one)).map(|one| one.block).collect();
        let seen = self.corpus.spellings.len() as u32;
        counted.iter().for_each(|&spelling| _ = self.number(spelling));
        self.arrange_bylines();

        let Self { mut corpus, authorships, .. } = self;
        let used: HashSet<u32> = (0..seen).chain(authorships.into_iter().map(|(_, number)| number)).collect();
        let totals = [Total::AffiliatedAuthorships, Total::People, Total::Repeats, Total::Strays];
        let mut wanted: Vec<i64> =
            corpus.frequencies.keys().chain(totals.map(|total| key(Counted::Total, total as u32))).collect();
        wanted.extend(used.into_iter().flat_map(|number| corpus.spellings[number as usize].keys()));

        let of_grown =
            |all: &[Spelling]| all.iter().copied().filter(|one| grown.contains(&one.block)).collect::<Vec<_>>();
        let grown_blocks = of_grown(&corpus.spellings);
        corpus.frequencies.count_people(&of_grown(counted), -1);
        corpus.frequencies.count_people(&grown_blocks, 1);
        Part { corpus, wanted, grown_blocks }
    }

    fn arrange_bylines(&mut self) {
        let Self { corpus, authorships, .. } = self;
        let spelled_out = spelled_out(&corpus.spellings);
        authorships.iter_mut().for_each(|one| one.1 = spelled_out[one.1 as usize]);
        authorships.par_sort_unstable_by_key(|&(article, number)| {
            let spelling = &corpus.spellings[number as usize];
            (article, spelling.block, spelling.token())
        });
        authorships.dedup();
        for byline in authorships.chunk_by(|a, b| a.0 == b.0) {
            let start = corpus.bylines.len() as u32;
            corpus.bylines.extend(byline.iter().map(|one| one.1));
            corpus.article_mut(byline[0].0).byline = start..start + byline.len() as u32;
        }
    }
}

impl Part {
    /// What its new articles and spellings add to the stored counts.
    pub fn additions(&self) -> &Frequencies {
        &self.corpus.frequencies
    }

    /// `frequencies` are those that it `wanted`, with its additions.
    pub fn within(self, frequencies: Frequencies) -> Corpus {
        let mut corpus = Corpus { frequencies, ..self.corpus };
        corpus.weigh_spellings();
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

/// Measured on those who alone have their family name, and so are one person each.
fn count_strays(corpus: &mut Corpus, mut authorships: Vec<(i32, u32)>) {
    authorships.retain(|one| corpus.frequencies.relatives(&corpus.spellings[one.1 as usize]) == 0.0);
    authorships.par_sort_unstable_by_key(|one| one.1);
    let (mut strays, mut repeats) = (0, 0);
    for own in authorships.chunk_by(|a, b| a.1 == b.1).filter(|own| own.len() > 1) {
        let coauthors = |&(article, number): &(i32, u32)| corpus.coauthors(article, corpus.block(number));
        let mut seen = HashSet::default();
        let repeated: HashSet<u32> = own.iter().flat_map(coauthors).filter(|&one| !seen.insert(one)).collect();
        let alone = own.iter().filter(|one| !coauthors(one).any(|other| repeated.contains(&other))).count();
        strays += alone.min(own.len() - 1) as i32;
        repeats += own.len() as i32 - 1;
    }
    corpus.frequencies.add_total(Total::Strays, strays);
    corpus.frequencies.add_total(Total::Repeats, repeats);
}
