//! One work from what several sources say of it. The result does not depend on the order in which they come.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::name::Name;
use super::name_key::NameKey;
use super::work::{ARXIV_DOI, Mention, Source, Venue, Work};
use super::{reference, venue, words};

pub struct Fused {
    pub work: Work,
    /// By source.
    pub citation_counts: BTreeMap<&'static str, i32>,
    /// The longest list's length. The fused list may name one work twice, by a DOI and by an OpenAlex id.
    pub reference_count: i32,
    /// The addresses that are nobody's in particular, from one source alone, since another would spell them otherwise.
    pub unassigned_addresses: Vec<String>,
}

pub fn fuse(mut works: Vec<Work>) -> Fused {
    works.iter_mut().for_each(venue::tell_volume_from_series);
    let mut citation_counts = BTreeMap::new();
    for (source, count) in works.iter().filter_map(|work| Some((work.source.name(), work.citations?))) {
        citation_counts.entry(source).and_modify(|held| *held = count.max(*held)).or_insert(count);
    }
    let reference_count = works.iter().map(|work| work.references.len() as i32).max().unwrap_or(0);
    if works.len() == 1 {
        let unassigned_addresses = unassigned_addresses(&works);
        return Fused { work: works.remove(0), citation_counts, reference_count, unassigned_addresses };
    }
    works.sort_by_cached_key(|work| (work.source, work.title.is_empty(), work.id()));
    let first =
        |text: fn(&Work) -> &String| works.iter().map(text).find(|text| !text.is_empty()).cloned().unwrap_or_default();
    let all = |list: fn(&Work) -> &Vec<String>| works.iter().flat_map(list).cloned().collect();
    let dated = works.iter().filter(|work| work.year.is_some()).min_by_key(|work| work.year_is_derived);
    let (byline, authors) = fullest_byline(&works);
    let mut identifiers: Vec<_> = works.iter().flat_map(|work| work.identifiers.clone()).collect();
    identifiers.sort_by_key(|one| one.1.starts_with(ARXIV_DOI));

    let mut work = Work {
        source: works.iter().find(|work| !work.title.is_empty()).unwrap_or(&works[0]).source,
        synthetic: works.iter().any(|work| work.synthetic),
        identifiers,
        title: best_written(works.iter().map(|work| &work.title)),
        summary: works.iter().map(|work| &work.summary).max_by_key(|text| by_length(text)).cloned().unwrap_or_default(),
        year: dated.and_then(|work| work.year),
        year_is_derived: dated.is_some_and(|work| work.year_is_derived),
        kind: first(|work| &work.kind),
        genre: works.iter().filter_map(Work::known_genre).min(),
        retracted: works.iter().any(|work| work.retracted),
        open_access: works.iter().filter_map(|work| work.open_access).max(),
        citations: citation_counts.values().copied().max(),
        // Of two records for one work, OpenAlex counted the citations of each apart.
        openalex_impact: works
            .iter()
            .filter(|work| work.openalex_impact.is_some())
            .max_by_key(|work| work.citations)
            .and_then(|work| work.openalex_impact.clone()),
        venue: fuse_venues(&works),
        container: best_written(works.iter().map(|work| &work.container)),
        volume: first(|work| &work.volume),
        issue: first(|work| &work.issue),
        first_page: first(|work| &work.first_page),
        last_page: first(|work| &work.last_page),
        language: first(|work| &work.language),
        authors,
        groups: works
            .iter()
            .map(|work| &work.groups)
            .min_by_key(|groups| Reverse(groups.len()))
            .cloned()
            .unwrap_or_default(),
        stated_authors: byline.stated_authors,
        byline_is_unordered: byline.byline_is_unordered,
        affiliations: works
            .iter()
            .map(|work| &work.affiliations)
            .min_by_key(|list| Reverse(list.len()))
            .cloned()
            .unwrap_or_default(),
        unified_organizations: all(|work| &work.unified_organizations),
        corresponding_address: first(|work| &work.corresponding_address),
        countries: all(|work| &work.countries),
        keywords: all(|work| &work.keywords),
        keywords_are_mixed: works.iter().any(|work| work.keywords_are_mixed),
        index_terms: all(|work| &work.index_terms),
        categories: all(|work| &work.categories),
        category_names: works.iter().rev().flat_map(|work| work.category_names.clone()).collect(),
        references: reference::fuse(works.iter().map(|work| &*work.references).collect()),
        stated_references: works.iter().filter_map(|work| work.stated_references).max(),
        cited_by: works.iter().flat_map(|work| &work.cited_by).cloned().collect(),
        publisher: first(|work| &work.publisher),
        publisher_id: first(|work| &work.publisher_id),
        institutions: all(|work| &work.institutions),
    };
    // Tidying would add each author's address again, in another source's spelling.
    let affiliations = work.affiliations.clone();
    work.tidy();
    let unassigned_addresses = unassigned_addresses(&works);
    Fused { work: Work { affiliations, ..work }, citation_counts, reference_count, unassigned_addresses }
}

/// The work that these stored records make, which is blank if there is none.
pub fn of_stored(bodies: &[impl AsRef<str>]) -> serde_json::Result<Work> {
    let said: Vec<Work> = bodies.iter().map(|body| Work::from_stored(body.as_ref())).collect::<Result<_, _>>()?;
    Ok(if said.is_empty() { Work::default() } else { fuse(said).work })
}

/// A source that says whose addresses are is better than one that does not, and then that with most.
fn unassigned_addresses(works: &[Work]) -> Vec<String> {
    let says_whose = |work: &Work| work.authors.iter().any(Mention::has_address);
    let Some(best) = works.iter().min_by_key(|work| Reverse((says_whose(work), work.affiliations.len()))) else {
        return Vec::new();
    };
    let assigned: HashSet<&String> = best.authors.iter().flat_map(|one| &one.affiliations).collect();
    best.affiliations.iter().filter(|address| !assigned.contains(address)).cloned().collect()
}

/// The order in which abstracts are preferred.
pub fn by_length(text: &str) -> (usize, &str) {
    (text.len(), text)
}

/// A source's later record wins in all that it says. What it is silent on stays, since one source's exports differ
/// in their fields.
pub fn updated(mut earlier: Work, mut later: Work) -> Work {
    drop_mixed_keywords(&mut later, &earlier);
    drop_mixed_keywords(&mut earlier, &later);
    if later.authors.iter().all(|author| author.orcid.is_empty() && author.source_ids.is_empty()) {
        complete(&mut later.authors, &earlier.authors);
    } else if !later.authors.iter().any(Mention::has_address) {
        for (at, other) in pair_up(&later.authors, &earlier.authors) {
            complete_addresses(&mut later.authors[at], other);
        }
    }
    if later.authors.iter().all(|author| author.emails.is_empty()) {
        for (at, other) in pair_up(&later.authors, &earlier.authors) {
            later.authors[at].emails.clone_from(&other.emails);
        }
    }
    if later.venue.issns.is_empty() && is_same_title(&later.venue, &earlier.venue) {
        later.venue.issns = earlier.venue.issns.clone();
    }
    // A name that was taken for a group's may turn out to be a person's.
    if !earlier.groups.is_empty() {
        let people: HashSet<NameKey> = later.authors.iter().map(NameKey::of_mention).collect();
        earlier.groups.retain(|group| !people.contains(&NameKey::of(&Name::parse(&group.name))));
    }
    // An export without the series must not put the volume in its place again.
    if later.container.is_empty() && !earlier.container.is_empty() && later.venue.title != earlier.venue.title {
        match words::fold(&later.venue.title) == words::fold(&earlier.container) {
            true => later.set_series(&earlier.venue.title),
            false if later.venue.title.is_empty() => {}
            false => earlier.container.clear(),
        }
    }
    let kept = earlier.identifiers.iter().filter(|old| later.values(old.0).next().is_none());
    later.identifiers.extend(kept.cloned().collect::<Vec<_>>());
    let dated = if later.year.is_some() { &later } else { &earlier };
    let listed = if later.authors.is_empty() { &earlier } else { &later };
    let flags = (dated.year_is_derived, listed.stated_authors, listed.byline_is_unordered);

    let mut fields = serde_json::json!(earlier);
    if let (Some(fields), serde_json::Value::Object(said)) = (fields.as_object_mut(), serde_json::json!(later)) {
        fields.extend(said);
    }
    let work: Work = serde_json::from_value(fields).expect("each field is one that a work wrote");
    Work { year_is_derived: flags.0, stated_authors: flags.1, byline_is_unordered: flags.2, ..work }
}

/// A version that tells keywords from index terms is better than one that does not, whichever came later.
fn drop_mixed_keywords(work: &mut Work, other: &Work) {
    let tells_apart = !other.keywords_are_mixed && other.keywords.len() + other.index_terms.len() > 0;
    if work.keywords_are_mixed && tells_apart {
        (work.keywords, work.keywords_are_mixed) = (Vec::new(), false);
    }
}

/// The first that is neither all in capitals nor, as PubMed has its titles, closed by a full stop.
fn best_written<'a>(texts: impl Iterator<Item = &'a String>) -> String {
    texts
        .filter(|text| !text.is_empty())
        .min_by_key(|text| (!text.contains(char::is_lowercase), text.ends_with('.')))
        .cloned()
        .unwrap_or_default()
}

fn is_same_title(one: &Venue, other: &Venue) -> bool {
    !one.title.is_empty() && words::fold(&one.title) == words::fold(&other.title)
}

/// The most trusted one with an ISSN, completed by those that agree with it. One source's slip must not join two journals.
fn fuse_venues(works: &[Work]) -> Venue {
    let venues = || works.iter().map(|work| &work.venue).filter(|venue| **venue != Venue::default());
    let Some(best) = venues().min_by_key(|venue| venue.issns.is_empty()) else { return Venue::default() };
    let is_same = |other: &&Venue| {
        let shares_issn = other.issns.iter().chain([&other.classic_id]).any(|issn| best.issns.contains(issn));
        *other == best || shares_issn || is_same_title(best, other) || best.issns.is_empty()
    };
    let same = || venues().filter(is_same);
    let is_volume = same().all(|venue| venue.is_volume || venue.title.is_empty() || venue.issns.is_empty())
        && same().any(|venue| venue.is_volume);
    // A source with no ISSN may name only the volume.
    let names_series =
        |venue: &&Venue| venue.is_volume == is_volume && !venue.issns.is_empty() && !venue.title.is_empty();
    let has_series = works.iter().any(|work| !work.container.is_empty()) && same().any(|venue| names_series(&venue));
    Venue {
        title: best_written(same().filter(|venue| !has_series || names_series(venue)).map(|venue| &venue.title)),
        is_volume,
        abbreviation: best_written(same().map(|venue| &venue.abbreviation)),
        issns: same().flat_map(|venue| venue.issns.clone()).collect(),
        // The user's own tables have the last word on where an article is.
        classic_id: best_written(venues().map(|venue| &venue.classic_id)),
    }
}

/// The longest byline, with what the others know of the same people. No author of a classic table is lost to it.
fn fullest_byline(works: &[Work]) -> (&Work, Vec<Mention>) {
    let completed = |base: &Work| {
        let mut authors = base.authors.clone();
        works
            .iter()
            .filter(|other| !std::ptr::eq(*other, base))
            .for_each(|other| complete(&mut authors, &other.authors));
        authors
    };
    let fullness =
        |work: &&Work| Reverse((work.authors.len(), !work.byline_is_unordered, work.stated_authors.is_some()));
    let fullest = works.iter().min_by_key(fullness).unwrap_or(&works[0]);
    let authors = completed(fullest);
    let placed = authors.iter().filter(|author| !author.classic_id.is_empty()).count();
    match works.iter().find(|work| work.source == Source::Classic && work.authors.len() > placed) {
        Some(classic) => (classic, completed(classic)),
        None => (fullest, authors),
    }
}

fn complete(authors: &mut [Mention], others: &[Mention]) {
    for (at, other) in pair_up(authors, others) {
        let author = &mut authors[at];
        let [own, theirs] = [&*author, other].map(NameKey::of_mention);
        if own != theirs && own.fits(&theirs) || author.name.family == author.classic_id {
            author.name = other.name.clone();
        }
        for (own, theirs) in [(&mut author.orcid, &other.orcid), (&mut author.classic_id, &other.classic_id)] {
            if own.is_empty() {
                own.clone_from(theirs);
            }
        }
        complete_addresses(author, other);
        author.source_ids.extend_from_slice(&other.source_ids);
        author.emails.extend_from_slice(&other.emails);
    }
}

fn complete_addresses(author: &mut Mention, other: &Mention) {
    for (own, theirs) in [(&mut author.affiliations, &other.affiliations), (&mut author.countries, &other.countries)] {
        if own.is_empty() {
            own.clone_from(theirs);
        }
    }
    if author.organizations.is_empty() {
        (author.organizations, author.unidentified) = (other.organizations.clone(), other.unidentified.clone());
    }
}

/// Those of two bylines who are the same: by whole name, then by family name and initial, then by family name.
/// Namesakes are paired in order, and only if both bylines have as many.
fn pair_up<'a>(authors: &[Mention], others: &'a [Mention]) -> Vec<(usize, &'a Mention)> {
    let mut unpaired =
        [authors, others].map(|byline| byline.iter().map(NameKey::of_mention).enumerate().collect::<Vec<_>>());
    let mut pairs = Vec::new();
    let levels: [fn(&NameKey) -> String; 3] = [|key| format!("{key:?}"), NameKey::block, |key| key.family.clone()];
    for level in levels {
        let mut alike: HashMap<String, [Vec<usize>; 2]> = HashMap::new();
        for (side, names) in unpaired.iter().enumerate() {
            names.iter().for_each(|(at, key)| alike.entry(level(key)).or_default()[side].push(*at));
        }
        alike.retain(|_, [ours, theirs]| ours.len() == theirs.len());
        unpaired.iter_mut().for_each(|names| names.retain(|(_, key)| !alike.contains_key(&level(key))));
        pairs.extend(alike.into_values().flat_map(|[ours, theirs]| ours.into_iter().zip(theirs)));
    }
    pairs.into_iter().map(|(at, other)| (at, &others[other])).collect()
}
