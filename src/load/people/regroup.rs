//! Streams the sets of linked blocks through `identity::resolve`, several at once, into `people` and `assigned`.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use super::blocks::Sets;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::record::PersonName;
use crate::domain::words::{MAX_KEYS, id_key, name_keys};
use crate::identity::{self, Appearance, Corpus, Decided, Known, Misses, Namesakes, Person};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells, send_all, unless_empty};
use crate::store::script::sql;

const BATCH: i32 = 10_000;
/// Whether an authorship is one that a classic table alone gives to one of `$authors`.
pub const OF_CLASSIC_AUTHORS: &str =
    "block IS NULL AND ($authors IS NULL OR (stated IS NULL AND author = ANY ($authors)) OR stated = ANY ($authors))";

struct Context {
    corpus: Corpus,
    /// By number.
    decided: BTreeMap<i32, Decided>,
    split_namesakes: bool,
}

/// An authorship that is new, or is now someone else's.
struct Assignment {
    article: i32,
    /// That of a row of `mentions`.
    ordinal: Option<i32>,
    former: Option<i32>,
    stated: Option<i32>,
}

struct Outcome {
    set: i32,
    people: Vec<(Person, i32, Vec<Assignment>)>,
    misses: Misses,
}

pub async fn run(
    transaction: &Transaction<'_>,
    sets: &Sets,
    corpus: Corpus,
    decided: BTreeMap<i32, Decided>,
    split_namesakes: bool,
) -> Result<Misses> {
    let context = Context { corpus, decided, split_namesakes };
    let blank = [Rows::of(transaction, "people").await?, Rows::of(transaction, "assigned").await?];
    let resolve = move |rows: &[Row]| {
        let outcomes: Vec<Outcome> = rows.par_chunk_by(is_same_set).map(|set| context.resolve(set)).collect();
        let (mut tables, mut misses) = (blank.clone(), Misses::default());
        for outcome in outcomes {
            misses += outcome.misses;
            outcome.push(&mut tables)?;
        }
        Ok((tables, misses))
    };
    let mut misses = Misses::default();
    let store = async |(tables, more): ([Rows; 2], Misses)| {
        misses += more;
        send_all(transaction, tables).await
    };
    let names = sql(include_str!("sets_of_names.sql")).fill("of_classic_authors", OF_CLASSIC_AUTHORS);
    let names = names.bind("blocks", sets.blocks.listed()).bind("authors", sets.classic_authors.listed());
    Batches::of(transaction, names, BATCH).await?.map(is_same_set, resolve, store).await?;
    Ok(misses)
}

fn set_of(row: &Row) -> i32 {
    row.get(0)
}

fn is_same_set(one: &Row, other: &Row) -> bool {
    set_of(one) == set_of(other)
}

/// From `family`, `given` and `classic_id`.
pub fn name_of(row: &Row) -> (Name, NameKey) {
    let name = Name { family: row.get("family"), given: row.get("given") };
    let key = NameKey::of_listed(&name, row.get("classic_id"));
    (name, key)
}

pub fn addresses_in(row: &Row) -> Vec<i64> {
    row.get::<_, Option<_>>("addresses").unwrap_or_default()
}

impl Context {
    fn resolve(&self, rows: &[Row]) -> Outcome {
        let (mut namesakes, mut authorships, mut numbers) = (Namesakes::default(), Vec::new(), Vec::<i32>::new());
        for row in rows {
            match (row.get::<_, Option<i32>>("decision"), row.get::<_, Option<i32>>("article")) {
                (Some(number), _) => numbers.push(number),
                (None, Some(article)) => {
                    authorships.push((appearance(row, article), row.get::<_, Option<i32>>("ordinal")))
                }
                (None, None) => {
                    let (name, key) = name_of(row);
                    let known = known(row, key);
                    authorships.extend(
                        classic_authorships(row, &name, &known).into_iter().map(|authorship| (authorship, None)),
                    );
                    namesakes.known.push(known);
                }
            }
        }
        numbers.sort_unstable();
        namesakes.decisions = numbers.iter().map(|number| &self.decided[number]).collect();
        namesakes.known.sort_unstable_by_key(|one| one.author);
        authorships.sort_by(|(one, _), (other, _)| order(&self.corpus, one).cmp(&order(&self.corpus, other)));
        let mentions: Vec<Option<i32>>;
        (namesakes.appearances, mentions) = authorships.into_iter().unzip();

        let resolved = identity::resolve(&namesakes, &self.corpus, self.split_namesakes);
        let with_assignments = |person: Person| {
            let own = person.authorships.iter().map(|&at| (&namesakes.appearances[at], mentions[at]));
            let first_article = person.first_article(&namesakes.appearances);
            let changed = own.filter(|(one, ordinal)| ordinal.is_some() || one.former_author != person.author);
            let assignment = |(one, ordinal): (&Appearance, _)| {
                let stated =
                    one.classic.as_ref().map(|classic| classic.0).filter(|&stated| Some(stated) != person.author);
                Assignment { article: one.article, ordinal, former: one.former_author, stated }
            };
            let assignments = changed.map(assignment).collect();
            (person, first_article, assignments)
        };
        Outcome {
            set: set_of(&rows[0]),
            people: resolved.people.into_iter().map(with_assignments).collect(),
            misses: resolved.misses,
        }
    }
}

/// It does not depend on when each was loaded.
pub fn order<'a>(corpus: &Corpus, one: &'a Appearance) -> impl Ord + use<'a> {
    let classic_id = one.classic.as_ref().map(|classic| &classic.1);
    (corpus.order(one.article), one.position, classic_id, &one.key, &one.orcid, &one.source_ids)
}

pub fn appearance(row: &Row, article: i32) -> Appearance {
    let (name, key) = name_of(row);
    Appearance {
        article,
        position: row.get("position"),
        name,
        key,
        orcid: row.get("orcid"),
        source_ids: row.get::<_, Option<_>>("source_ids").unwrap_or_default(),
        emails: row.get::<_, Option<_>>("emails").unwrap_or_default(),
        affiliations: row.get::<_, Option<_>>("affiliations").unwrap_or_default(),
        addresses: addresses_in(row),
        classic: row.get::<_, Option<i32>>("classic_author").zip(row.get("classic_id")),
        former_author: row.get("author"),
    }
}

fn known(row: &Row, key: NameKey) -> Known {
    let is_given = row.get::<_, Option<i32>>("classic_author").is_some();
    Known { author: row.get("author"), id: row.get("classic_id"), key, orcid: row.get("orcid"), is_given }
}

fn classic_authorships(row: &Row, name: &Name, author: &Known) -> Vec<Appearance> {
    let columns: Vec<Option<i32>> = row.get::<_, Option<_>>("classic_authorships").unwrap_or_default();
    let count = columns.len() / 3;
    let authorship = |at: usize| Appearance {
        article: columns[at].expect("an authorship has an article"),
        position: columns[count + at],
        name: name.clone(),
        key: author.key.clone(),
        orcid: None,
        source_ids: Vec::new(),
        emails: Vec::new(),
        affiliations: Vec::new(),
        addresses: Vec::new(),
        classic: Some((author.author, author.id.clone())),
        former_author: columns[2 * count + at],
    };
    (0..count).map(authorship).collect()
}

fn in_parts(name: &Name) -> PersonName {
    let (first, middle) = name.given.split_once(' ').unwrap_or((&name.given, ""));
    let [first, middle, last] = [first, middle, &name.family].map(|part| (!part.is_empty()).then(|| part.to_owned()));
    PersonName { first, middle, last }
}

/// The search keys of each spelling that is not short for another.
fn variant_keys(variants: &[Name]) -> String {
    let keys: Vec<NameKey> = variants.iter().map(NameKey::of).collect();
    let is_fullest = |key: &NameKey| !keys.iter().any(|other| other != key && key.fits(other));
    let fullest = variants.iter().zip(&keys).filter(|(_, key)| is_fullest(key));
    fullest.flat_map(|(name, _)| name_keys(&in_parts(name))).take(MAX_KEYS).collect::<Vec<_>>().join(" ")
}

impl Outcome {
    fn push(&self, [people, assigned]: &mut [Rows; 2]) -> Result<()> {
        for (person, (one, first_article, assignments)) in (i64::from(self.set) << 32..).zip(&self.people) {
            let (name, variants) = (in_parts(&one.name), Some(&one.variants).filter(|variants| variants.len() > 1));
            let spelled = |name: &Name| in_parts(name).parts().collect::<Vec<_>>().join(" ");
            people.push(cells![
                person,
                first_article,
                author = one.author,
                wanted_id = one.wanted_id,
                wanted_key = one.wanted_id.as_deref().map(id_key),
                base = identity::base_id(&one.name),
                block = one.block,
                is_named = !one.variants.is_empty(),
                last_name = name.last,
                first_name = name.first,
                middle_name = name.middle,
                words = name_keys(&name).join(" "),
                variants = variants.map(|variants| variants.iter().map(spelled).collect::<Vec<_>>()),
                variant_words = variants.map(|variants| variant_keys(variants)),
                orcid = one.orcid,
                basis = unless_empty(&one.basis).map(|basis| basis.name()),
                absorbed = unless_empty(&one.absorbed),
                articles = one.authorships.len() as i32,
            ])?;
            for Assignment { article, ordinal, former, stated } in assignments {
                assigned.push(cells![person, article, ordinal, former, stated])?;
            }
        }
        Ok(())
    }
}
