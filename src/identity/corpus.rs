//! What the whole collection says: how common each name and word is, and the clues on each article.

use std::ops::Range;

use rayon::prelude::*;

use super::appearance::Appearance;
use super::census::{Spelling, token};
use super::clue::{Clue, Kind};
use super::frequencies::{Counted, Frequencies, Total};
use super::score::Weights;
use crate::domain::name_key::NameKey;
use crate::domain::words::fold;

/// Of a longer byline, only the names with the lowest hashes are clues, which two similar bylines still share.
const MAX_COAUTHORS: usize = 30;
/// Likewise of an author's organisations on one article.
const MAX_ORGANIZATIONS: usize = 3;
/// And of the works that an article cites.
const MAX_REFERENCES: usize = 32;
/// Words are compared by this many letters, so that "networks" is "networking".
const STEM: usize = 5;
/// An organisation weighs as much as a word that is as rare and comes this often.
const ORGANIZATION_WORDS: usize = 2;
/// Before any are counted, one in five of a person's articles is taken to share no co-author with their others.
const ASSUMED_STRAYS: (f64, f64) = (5.0, 25.0);
/// Joining two people is held to be this much worse than parting one.
const CAUTION: f64 = 2.0;
/// They say nothing, but a small collection cannot show that. In order.
const SMALL_WORDS: [&str; 8] = ["and", "for", "from", "the", "through", "using", "via", "with"];

#[derive(Clone, Default)]
pub(super) struct Article {
    pub order: u64,
    pub year: Option<i32>,
    pub venue: Option<u32>,
    /// These four are in `Corpus::tokens`.
    pub title: Range<u32>,
    pub keywords: Range<u32>,
    pub summary: Range<u32>,
    pub references: Range<u32>,
    pub byline: Range<u32>,
}

#[derive(Default)]
pub struct Corpus {
    /// By key: 1 plus the article's position in `articles`, or 0. A corpus may hold a few of millions.
    pub(super) positions: Vec<u32>,
    pub(super) articles: Vec<Article>,
    pub(super) tokens: Vec<u32>,
    /// Numbers of spellings. Each byline is in order of block.
    pub(super) bylines: Vec<u32>,
    pub spellings: Vec<Spelling>,
    /// By spelling.
    pub(super) rarities: Vec<f32>,
    pub frequencies: Frequencies,
    /// The key of an address with the token of an organisation there, sorted.
    pub(super) organizations: Vec<(i64, u32)>,
    /// Both ways round and sorted, each with a block that both bylines have.
    pub(super) citations: Vec<(i32, u32, i32)>,
    pub weights: Weights,
}

/// Their stems, without numbers and short words, each once. The id of a category stays whole.
pub(super) fn telling<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<u32> {
    let tells =
        |word: &&str| word.len() > 2 && word.parse::<u64>().is_err() && SMALL_WORDS.binary_search(word).is_err();
    let stem = |word: &'a str| match word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        true => &word[..word.len().min(STEM)],
        false => word,
    };
    let mut tokens: Vec<u32> = words.into_iter().filter(tells).map(stem).map(token).collect();
    tokens.sort_unstable();
    tokens.dedup();
    tokens
}

fn within<'a>(arena: &'a [u32], range: &Range<u32>) -> &'a [u32] {
    &arena[range.start as usize..range.end as usize]
}

impl Corpus {
    pub(super) fn article_mut(&mut self, key: i32) -> &mut Article {
        self.positions.resize(self.positions.len().max(key as usize + 1), 0);
        if self.positions[key as usize] == 0 {
            self.articles.push(Article::default());
            self.positions[key as usize] = self.articles.len() as u32;
        }
        &mut self.articles[self.positions[key as usize] as usize - 1]
    }

    pub(super) fn keep(&mut self, tokens: Vec<u32>) -> Range<u32> {
        let start = self.tokens.len() as u32;
        self.tokens.extend(tokens);
        start..self.tokens.len() as u32
    }

    fn find(&self, key: i32) -> Option<&Article> {
        self.articles.get(self.positions.get(key as usize)?.checked_sub(1)? as usize)
    }

    fn article(&self, key: i32) -> &Article {
        self.find(key).expect("the corpus has the articles of the names that are grouped")
    }

    fn byline(&self, article: i32) -> &[u32] {
        self.find(article).map_or(&[], |article| within(&self.bylines, &article.byline))
    }

    fn organizations_at(&self, addresses: &[i64]) -> Vec<u32> {
        let at = |&address: &i64| {
            let from = &self.organizations[self.organizations.partition_point(|one| one.0 < address)..];
            from.iter().take_while(move |one| one.0 == address).map(|one| one.1)
        };
        let mut organizations: Vec<u32> = addresses.iter().flat_map(at).collect();
        organizations.sort_unstable();
        organizations.dedup();
        organizations.truncate(MAX_ORGANIZATIONS);
        organizations
    }

    /// Each clue in an authorship's addresses: the token that it is counted by, and the one that it is compared by.
    /// A word is compared only within an organisation, or else "Inst, South Korea" would join strangers.
    pub(super) fn affiliation_clues(&self, affiliations: &[impl AsRef<str>], addresses: &[i64]) -> Vec<(u32, u32)> {
        let organizations = self.organizations_at(addresses);
        let words: Vec<String> = affiliations.iter().flat_map(|text| fold(text.as_ref())).collect();
        let words = telling(words.iter().map(String::as_str));
        if organizations.is_empty() {
            return words.into_iter().map(|word| (word, word)).collect();
        }
        let within = |&organization: &u32| {
            let words = words.iter().map(move |&word| (word, word ^ organization));
            words.chain([(organization, organization); ORGANIZATION_WORDS])
        };
        organizations.iter().flat_map(within).collect()
    }

    pub(super) fn weigh_spellings(&mut self) {
        self.rarities = self.spellings.iter().map(|one| -self.frequencies.share(one).ln() as f32).collect();
    }

    pub(super) fn block(&self, number: u32) -> u32 {
        self.spellings[number as usize].block
    }

    pub(super) fn coauthors(&self, article: i32, block: u32) -> impl Iterator<Item = u32> {
        self.byline(article).iter().copied().filter(move |&number| self.block(number) != block).take(MAX_COAUTHORS)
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

    /// `cited` are hashes of the works' names. An article may have several lists.
    pub fn add_references(&mut self, citing: i32, cited: impl Iterator<Item = u32>) {
        let Some(article) = self.find(citing) else { return };
        let mut tokens: Vec<u32> = cited.chain(within(&self.tokens, &article.references).iter().copied()).collect();
        tokens.sort_unstable();
        tokens.dedup();
        tokens.truncate(MAX_REFERENCES);
        self.article_mut(citing).references = self.keep(tokens);
    }

    pub fn index_citations(&mut self) {
        self.citations.par_sort_unstable();
        self.citations.dedup();
    }

    /// Puts articles in an order that does not depend on when each was loaded.
    pub fn order(&self, article: i32) -> u64 {
        self.article(article).order
    }

    pub(super) fn year(&self, article: i32) -> Option<i32> {
        self.article(article).year
    }

    /// Above 1, two articles with this name and nothing else in common are too likely to be by two people.
    pub(super) fn ambiguity(&self, key: &NameKey) -> f64 {
        // The share of one person's articles that have no co-author in common with their others.
        let strays = (ASSUMED_STRAYS.0 + self.frequencies.total(Total::Strays))
            / (ASSUMED_STRAYS.1 + self.frequencies.total(Total::Repeats));
        CAUTION * self.frequencies.namesakes(key) / strays
    }

    pub(super) fn clues(&self, authorship: &Appearance) -> Vec<Clue> {
        let (article, own) = (self.article(authorship.article), Spelling::of(&authorship.key));
        let counted = |kind, counted, among| {
            let total = self.frequencies.total(among);
            move |token| {
                let uses = self.frequencies.get(counted, token).max(1.0);
                Clue { kind, token, rarity: ((total + 1.0) / uses).ln() as f32 }
            }
        };
        let weighed = counted(Kind::Affiliation, Counted::Affiliation, Total::AffiliatedAuthorships);
        let of_address = |(counted_as, token)| Clue { token, ..weighed(counted_as) };
        let coauthor = |number: u32| Clue {
            kind: Kind::Coauthor,
            token: self.spellings[number as usize].token(),
            rarity: self.rarities[number as usize],
        };
        let links = &self.citations
            [self.citations.partition_point(|link| (link.0, link.1) < (authorship.article, own.block))..];
        let links = links.iter().take_while(|link| (link.0, link.1) == (authorship.article, own.block));
        // A stranger is cited by chance as often as they have the name.
        let citation = |&(one, _, other): &(i32, u32, i32)| Clue {
            kind: Kind::Citation,
            token: self.order(one).wrapping_add(self.order(other)) as u32,
            rarity: -self.frequencies.share(&own).ln() as f32,
        };
        let tokens = |range| within(&self.tokens, range).iter().copied();
        let organization = counted(Kind::Organization, Counted::Affiliation, Total::AffiliatedAuthorships);
        // These are only counted, so their rarity is not needed.
        let plain = |kind| move |token| Clue { kind, token, rarity: 0.0 };
        (tokens(&article.title).map(counted(Kind::Title, Counted::Title, Total::Articles)))
            .chain(tokens(&article.keywords).map(counted(Kind::Keyword, Counted::Keyword, Total::Articles)))
            .chain(tokens(&article.summary).map(counted(Kind::Abstract, Counted::Abstract, Total::Articles)))
            .chain(tokens(&article.references).map(plain(Kind::Reference)))
            .chain(authorship.emails.iter().map(|&hash| hash as u32).map(plain(Kind::Email)))
            .chain(self.organizations_at(&authorship.addresses).into_iter().map(organization))
            .chain(article.venue.map(counted(Kind::Venue, Counted::Venue, Total::Articles)))
            .chain(self.affiliation_clues(&authorship.affiliations, &authorship.addresses).into_iter().map(of_address))
            .chain(self.coauthors(authorship.article, own.block).map(coauthor))
            .chain(links.map(citation))
            .collect()
    }
}
