//! E-mail addresses. They are taken out of a work as it is read, and only a hash is kept, with the author whose it is.

use std::collections::BTreeMap;
use std::ops::Range;

use sha2::{Digest, Sha256};

use super::name::Name;
use super::name_key::NameKey;
use super::words::fold;
use super::work::Work;

/// What may stand before an address, and goes with it. From the last to the first, each with its alternatives.
const LEADS: [&[&str]; 5] = [
    &["mailto:"],
    &["(", "<"],
    &[": ", ":", " : "],
    &["electronic address", "e-mail address", "email address", "e-mails", "emails", "e-mail", "email"],
    &["; ", ", ", ";", ",", " "],
];
/// Thai, Chinese and others from here on need no space before an address.
const UNSPACED_SCRIPTS: char = '\u{e00}';
/// On a longer byline, an address is compared only with the names that its source puts it beside.
const MOST_NAMES: usize = 200;
/// A shorter family name turns up inside other words.
const TELLING_LETTERS: usize = 4;

/// Where the address lies whose @ is at this place. `{orla,tavi}@lake.example` is one too.
fn address_around(text: &str, at: usize) -> Option<Range<usize>> {
    let is_local =
        |symbol: char| symbol < UNSPACED_SCRIPTS && !symbol.is_whitespace() && !"@,;:()<>[]{}\"".contains(symbol);
    let start = match text[..at].strip_suffix('}') {
        Some(names) => names.rfind(['{', '@']).filter(|&start| names[start..].starts_with('{'))?,
        None => text[..at].trim_end_matches(is_local).len(),
    };
    let domain = text[at + 1..].split(|symbol: char| !symbol.is_alphanumeric() && !"-_.".contains(symbol)).next()?;
    let domain = domain.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
    let has_ending = domain.rsplit_once('.').is_some_and(|(host, ending)| !host.is_empty() && ending.len() > 1);
    (start < at && has_ending).then_some(start..at + 1 + domain.len())
}

fn without_lead(text: &str) -> &str {
    LEADS.iter().fold(text, |text, leads| {
        let split = |lead: &&str| {
            let (rest, end) = text.split_at_checked(text.len().checked_sub(lead.len())?)?;
            end.eq_ignore_ascii_case(lead).then_some(rest)
        };
        leads.iter().find_map(split).unwrap_or(text)
    })
}

/// Removes the addresses from a text, and gives each with the text since the one before.
fn take(text: &mut String) -> Vec<(String, String)> {
    let (mut found, mut from) = (Vec::new(), 0);
    for (at, _) in text.match_indices('@') {
        let Some(address) = address_around(&text[from..], at - from) else { continue };
        let (before, after) = (&text[from..][..address.start], &text[from + address.end..]);
        found.push((text[from..][address].to_lowercase(), without_lead(before).to_owned()));
        let after = after.strip_prefix([')', '>']).filter(|_| before.ends_with(['(', '<'])).unwrap_or(after);
        from = text.len() - after.strip_prefix('.').unwrap_or(after).len();
    }
    if from > 0 {
        *text = found.iter().map(|(_, before)| before.as_str()).chain([&text[from..]]).collect();
    }
    found
}

/// So short that countless addresses have it, but two namesakes' hardly ever.
fn hash(address: &str) -> i32 {
    let digest = Sha256::digest(address);
    i32::from_be_bytes(std::array::from_fn(|at| digest[at]))
}

/// How well the part before the @ spells a name: 2 for `ovenn` or `venn.orla`, 1 for `venn7` or `orla`.
fn likeness(words: &[String], name: &NameKey) -> u8 {
    let letters = words.concat();
    let rest = letters.strip_suffix(&name.family).or_else(|| letters.strip_prefix(&name.family));
    let given = name.given.first().filter(|given| given.len() > 1);
    let initials: String = name.given.iter().map(|given| &given[..1]).collect();
    let is_given = |rest: &str| {
        let is_short = rest.len() <= 3 || given.is_none();
        rest.starts_with(&initials) && is_short
            || rest == name.initial()
            || given.is_some_and(|given| rest.starts_with(given))
    };
    if rest.is_some_and(|rest| !rest.is_empty() && is_given(rest)) {
        return 2;
    }
    let is_within = name.family.len() >= TELLING_LETTERS && letters.contains(&name.family);
    u8::from(is_within || words.contains(&name.family) || given == Some(&letters))
}

impl Work {
    /// The first release stored e-mail addresses within the postal ones.
    pub fn from_stored(json: &str) -> serde_json::Result<Self> {
        let mut work: Self = serde_json::from_str(json)?;
        if json.contains('@') {
            work.tidy();
        }
        Ok(work)
    }

    /// Gives each address in a list to its author. `corresponding` are those whom the source names for letters.
    pub fn add_emails(&mut self, list: &str, corresponding: &[usize]) {
        let addresses = take(&mut list.to_owned());
        let beside = if addresses.len() == 1 { corresponding } else { &[] };
        self.give_emails(addresses.into_iter().map(|(address, _)| (address, beside.to_vec())).collect());
    }

    /// Takes the e-mail addresses out of the postal ones.
    pub(super) fn take_emails(&mut self) {
        let mut beside: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        // Until 2014 PubMed gave only the first author's address, and ended it with anyone's e-mail address.
        let says_whose = self.authors.iter().filter(|author| author.has_address()).nth(1).is_some();
        for (at, author) in self.authors.iter_mut().enumerate() {
            let names = author.organizations.iter_mut().map(|one| &mut one.name);
            for (address, _) in
                author.affiliations.iter_mut().chain(&mut author.unidentified).chain(names).flat_map(take)
            {
                beside.entry(address).or_default().extend(says_whose.then_some(at));
            }
        }
        self.affiliations.iter_mut().flat_map(take).for_each(|(address, _)| _ = beside.entry(address).or_default());
        // Scopus has `O. Venn; Lake University; email: …` for each corresponding author.
        for (address, before) in take(&mut self.corresponding_address) {
            let named =
                NameKey::of(&Name::parse(before.split(';').find(|part| !part.is_empty()).unwrap_or_default().trim()));
            let authors = self.authors.iter().take(MOST_NAMES).enumerate();
            let fitting = authors.filter(|(_, author)| NameKey::of_mention(author).agrees(&named));
            beside.entry(address).or_default().extend(fitting.map(|(at, _)| at));
        }
        self.give_emails(beside);
    }

    /// An address goes to the one whose name it spells best, or else to the only one whom the source puts it beside.
    fn give_emails(&mut self, addresses: BTreeMap<String, Vec<usize>>) {
        if addresses.is_empty() {
            return;
        }
        let names: Vec<NameKey> = self.authors.iter().map(NameKey::of_mention).collect();
        // `{orla,tavi}@…` is several people's.
        for (address, mut beside) in addresses.into_iter().filter(|(address, _)| !address.starts_with('{')) {
            beside.sort_unstable();
            beside.dedup();
            let local = address.split('@').next().unwrap_or_default();
            let words = fold(&local.replace(|symbol: char| symbol.is_ascii_digit(), " "));
            let mut owners = if names.len() <= MOST_NAMES { (0..names.len()).collect() } else { beside.clone() };
            let best = owners.iter().map(|&at| likeness(&words, &names[at])).max();
            owners.retain(|&at| Some(likeness(&words, &names[at])) == best);
            if owners.len() > 1 {
                owners.retain(|at| beside.binary_search(at).is_ok());
            }
            if let [owner] = owners[..] {
                self.authors[owner].emails.push(hash(&address));
            }
        }
    }
}
