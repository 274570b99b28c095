//! Joins the groups that are likely enough to be one person, the likeliest first.

use foldhash::{HashMap, HashSet};

use super::census::Spelling;
use super::clue::Kind;
use super::corpus::Corpus;
use super::groups::{Group, Groups};
use super::profile::{NEIGHBOURS, Pair, Profiles};
use super::score::{Comparison, Weights};

/// Each round joins only pairs that score this much more than they need, so that sure groups have formed before
/// doubtful pairs are judged.
const ROUNDS: [f64; 8] = [4.0, 2.0, 1.0, 0.5, 0.0, 0.0, 0.0, 0.0];
/// Scores within this of each other are about as good.
const CLOSE: f64 = 0.6;
/// With less in common than this, only the name could join two groups, and `by_name` judges that.
const LEAST_EVIDENCE: f64 = 0.6;
/// A more scattered name says no more than its ambiguity already does.
const LEAST_CONCENTRATION: f64 = 0.05;
/// Two ids of one source are joined only with this much more than others need, and this many ties.
const MARGIN_OVER_IDS: f64 = 2.0;
const TIES_OVER_IDS: u32 = 3;
/// Prolific namesakes share a few co-authors' names by chance, so those must be one in this many of either's.
const COAUTHORS_TO_A_TIE: u32 = 5;

/// The groups that are compared.
pub(super) struct Contenders<'a> {
    weights: &'a Weights,
    /// Their places in `Groups`. Neighbours in this order are the likeliest to be one person.
    pub members: Vec<usize>,
    pub profiles: Profiles,
    /// By member: the logarithm of the chance that two articles of its name are in one group.
    concentrations: Vec<f64>,
}

impl<'a> Contenders<'a> {
    /// `None` if there is nobody to join.
    pub fn of(groups: &Groups, corpus: &'a Corpus) -> Option<Self> {
        let mut members = groups.standing();
        members.retain(|&at| !groups[at].authorships.is_empty());
        let has_match = |(rank, &at): (usize, &usize)| {
            members[..rank].iter().any(|&other| groups[at].could_be_but_for_ids(&groups[other]))
        };
        if members.len() <= NEIGHBOURS && !members.iter().enumerate().any(has_match) {
            return None;
        }
        let year = |at: usize| corpus.year(groups.appearances[groups[at].authorships[0]].article);
        members.sort_by_key(|&at| {
            (groups[at].names.iter().min().copied(), groups[at].classic_authors.first().copied(), year(at))
        });
        let profiles = Profiles::of(groups, &members, corpus);
        let mut contenders = Self { weights: &corpus.weights, members, profiles, concentrations: Vec::new() };
        contenders.measure_names(groups);
        Some(contenders)
    }

    /// Where most of a name's articles are one person's, another is likely to be theirs too.
    fn measure_names(&mut self, groups: &Groups) {
        let name = |&at: &usize| groups[at].names.iter().min().map(|name| Spelling::of(name));
        let names: Vec<Option<Spelling>> = self.members.iter().map(name).collect();
        let mut sums: HashMap<Option<Spelling>, (usize, usize)> = HashMap::default();
        for (name, profile) in names.iter().zip(&self.profiles.each) {
            let (articles, pairs) = sums.entry(*name).or_default();
            *articles += profile.authorships;
            *pairs += profile.authorships.pow(2);
        }
        let of = |(articles, pairs): (usize, usize)| pairs as f64 / articles.max(1).pow(2) as f64;
        self.concentrations = names.iter().map(|name| of(sums[name]).max(LEAST_CONCENTRATION).ln()).collect();
    }

    pub fn concentration(&self, (a, b): Pair) -> f64 {
        self.concentrations[a].min(self.concentrations[b])
    }

    fn both<'g, 'n>(&self, groups: &'g Groups<'n>, (a, b): Pair) -> [&'g Group<'n>; 2] {
        [a, b].map(|rank| &groups[self.members[rank]])
    }

    /// `None` if they cannot be one person.
    pub fn compare(&self, groups: &Groups, pair: Pair) -> Option<Comparison<'_>> {
        let [one, other] = self.both(groups, pair);
        let ambiguity = one.ambiguity.max(other.ambiguity);
        one.could_be_but_for_ids(other).then(|| Comparison { overlap: self.profiles.overlap(pair), ambiguity })
    }

    /// By how much their score, but for the name's concentration, passes what they need.
    fn judge(&self, groups: &Groups, pair: Pair) -> Option<f64> {
        let (comparison, [one, other]) = (self.compare(groups, pair)?, self.both(groups, pair));
        let have_two_ids = one.shares_source(other);
        if have_two_ids && !outweighs_ids(&comparison, [one, other]) {
            return None;
        }
        let evidence = Some(self.weights.evidence(&comparison)).filter(|&evidence| evidence >= LEAST_EVIDENCE)?;
        let needed = self.weights.threshold + if have_two_ids { MARGIN_OVER_IDS } else { 0.0 };
        Some(evidence + self.weights.circumstances(&comparison) - needed)
    }

    fn margin(&self, judged: f64, pair: Pair) -> f64 {
        judged + self.weights.concentration * self.concentration(pair)
    }

    /// Of pairs with their margins, the best first, those that reach `least`. A group that is about as like two who
    /// cannot be one person joins neither.
    fn without_torn(&self, groups: &Groups, pairs: &[(f64, Pair)], least: f64) -> Vec<Pair> {
        let mut likest: HashMap<usize, Vec<(f64, usize)>> = HashMap::default();
        for (margin, one, other) in pairs.iter().flat_map(|&(margin, (a, b))| [(margin, a, b), (margin, b, a)]) {
            let partners = likest.entry(one).or_default();
            partners.extend((partners.len() < NEIGHBOURS).then_some((margin, other)));
        }
        let is_torn = |margin: f64, one: usize, other: usize| {
            let [own, partner] = self.both(groups, (one, other));
            // Someone with two ids may as well have three.
            let are_two = |rival: &Group| {
                rival.contradicts(partner) || rival.shares_source(partner) && !own.shares_source(partner)
            };
            let rivals = likest[&one].iter().filter(|&&(close, rival)| close > margin - CLOSE && rival != other);
            rivals.map(|&(_, rival)| &groups[self.members[rival]]).any(are_two)
        };
        let is_clear =
            |&&(margin, (a, b)): &&(f64, Pair)| margin >= least && !is_torn(margin, a, b) && !is_torn(margin, b, a);
        pairs.iter().filter(is_clear).map(|scored| scored.1).collect()
    }
}

/// A source's two ids say that these are two people. Subjects and journals cannot gainsay that: it takes an e-mail
/// address, or a telling name with several ties, each a co-author, an organisation or a citation.
fn outweighs_ids(Comparison { overlap, ambiguity }: &Comparison, pair: [&Group; 2]) -> bool {
    let is_spelt_out = |group: &&Group| group.names.iter().any(|name| !Spelling::of(name).is_initial());
    let coauthors = overlap.shared(Kind::Coauthor);
    let ties = coauthors + overlap.shared(Kind::Organization).min(1) + overlap.shared(Kind::Citation).min(1);
    overlap.shared(Kind::Email) > 0
        || (*ambiguity <= 1.0 || pair.iter().all(is_spelt_out))
            && ties >= TIES_OVER_IDS
            && coauthors * COAUTHORS_TO_A_TIE >= overlap.fewest(Kind::Coauthor)
}

pub fn join(groups: &mut Groups, corpus: &Corpus) {
    let Some(mut contenders) = Contenders::of(groups, corpus) else { return };
    let rank: HashMap<usize, usize> = contenders.members.iter().enumerate().map(|(rank, &at)| (at, rank)).collect();
    let (mut judged, mut has_changed): (Vec<(f64, Pair)>, _) = (Vec::new(), vec![true; contenders.members.len()]);
    for least in ROUNDS {
        if has_changed.contains(&true) {
            let is_stale = |&(a, b): &Pair| has_changed[a] || has_changed[b];
            judged.retain(|(_, pair)| !is_stale(pair));
            let fresh = contenders.profiles.candidates().filter(is_stale);
            judged.extend(
                fresh.filter_map(|pair| Some((contenders.judge(groups, pair)?, pair))).filter(|one| one.0 > -CLOSE),
            );
            has_changed.fill(false);
        }
        let margins = judged.iter().map(|&(judged, pair)| (contenders.margin(judged, pair), pair));
        let mut best: Vec<(f64, Pair)> = margins.filter(|one| one.0 > least - CLOSE).collect();
        best.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let mut refused = HashSet::default();
        for (a, b) in contenders.without_torn(groups, &best, least) {
            let [a, b] = [a, b].map(|one| rank[&groups.find(contenders.members[one])]);
            let pair @ (a, b) = (a.min(b), a.max(b));
            if a == b || refused.contains(&pair) {
                continue;
            }
            // Either may have grown since the pair was scored.
            if contenders.judge(groups, pair).is_none_or(|judged| contenders.margin(judged, pair) < least) {
                refused.insert(pair);
                continue;
            }
            contenders.profiles.join(pair);
            groups.join(contenders.members[a], contenders.members[b]);
            groups[contenders.members[a]].linked = contenders.profiles.each[a].authorships;
            (has_changed[a], has_changed[b]) = (true, true);
        }
        if has_changed.contains(&true) {
            contenders.measure_names(groups);
        }
    }
}
