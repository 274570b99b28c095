//! Streams the sets of linked blocks through `identity::resolve`, several at once, into `people` and `assigned`.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use super::name_of;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::record::PersonName;
use crate::domain::words::{MAX_KEYS, id_key, name_keys};
use crate::identity::{self, Appearance, Corpus, Decided, Known, Misses, Namesakes, Person};
use crate::load::bulk::{Batches, Table};
use crate::load::steps::Steps;

const BATCH: i32 = 10_000;

struct Context {
    corpus: Corpus,
    /// By number.
    decided: BTreeMap<i32, Decided>,
    split_namesakes: bool,
}

/// A place that is new, or is now someone else's.
struct Assignment {
    article: i32,
    /// That of a row of `mentions`.
    place: Option<i32>,
    former: Option<i32>,
    stated: Option<i32>,
}

struct Outcome {
    people: Vec<(Person, i32, Vec<Assignment>)>,
    misses: Misses,
}

pub async fn run(
    steps: &Steps<'_>,
    corpus: Corpus,
    decided: BTreeMap<i32, Decided>,
    split_namesakes: bool,
) -> Result<Misses> {
    let transaction = steps.transaction;
    let context = Context { corpus, decided, split_namesakes };
    let tables = [Table::open(transaction, "people").await?, Table::open(transaction, "assigned").await?];
    let batches = Batches::of(transaction, &steps.filled(include_str!("sql/sets_of_names.sql")), BATCH).await?;
    let resolve =
        move |rows: &[Row]| rows.par_chunk_by(|a, b| set_of(a) == set_of(b)).map(|set| context.resolve(set)).collect();
    let (mut people, mut misses) = (0, Misses::default());
    let keep = async |outcomes: Vec<Outcome>| {
        outcomes.iter().for_each(|outcome| misses += outcome.misses);
        store(transaction, &tables, &outcomes, &mut people).await
    };
    batches.map_groups(set_of, resolve, keep).await?;
    Ok(misses)
}

fn set_of(row: &Row) -> i64 {
    row.get(0)
}

impl Context {
    fn resolve(&self, rows: &[Row]) -> Outcome {
        let (mut namesakes, mut places, mut numbers) = (Namesakes::default(), Vec::new(), Vec::<i32>::new());
        for row in rows {
            match (row.get::<_, Option<i32>>("decision"), row.get::<_, Option<i32>>("article")) {
                (Some(number), _) => numbers.push(number),
                (None, Some(article)) => places.push((appearance(row, article), row.get::<_, Option<i32>>("place"))),
                (None, None) => {
                    let (name, key) = name_of(row);
                    let known = known(row, key);
                    places.extend(classic_places(row, &name, &known).into_iter().map(|place| (place, None)));
                    namesakes.known.push(known);
                }
            }
        }
        numbers.sort_unstable();
        namesakes.decisions = numbers.iter().map(|number| &self.decided[number]).collect();
        namesakes.known.sort_unstable_by_key(|one| one.author);
        places.sort_by(|(one, _), (other, _)| self.order(one).cmp(&self.order(other)));
        let mentions: Vec<Option<i32>>;
        (namesakes.appearances, mentions) = places.into_iter().unzip();

        let resolved = identity::resolve(&namesakes, &self.corpus, self.split_namesakes);
        let with_assignments = |person: Person| {
            let own = person.places.iter().map(|&at| (&namesakes.appearances[at], mentions[at]));
            let first_article = person.first_article(&namesakes.appearances);
            let changed = own.filter(|(one, place)| place.is_some() || one.former_author != person.author);
            let assignment = |(one, place): (&Appearance, _)| {
                let stated =
                    one.classic.as_ref().map(|classic| classic.0).filter(|&stated| Some(stated) != person.author);
                Assignment { article: one.article, place, former: one.former_author, stated }
            };
            let assignments = changed.map(assignment).collect();
            (person, first_article, assignments)
        };
        Outcome { people: resolved.people.into_iter().map(with_assignments).collect(), misses: resolved.misses }
    }

    /// It does not depend on when each was loaded.
    fn order<'a>(&self, one: &'a Appearance) -> impl Ord + 'a {
        let classic_id = one.classic.as_ref().map(|classic| &classic.1);
        (self.corpus.order(one.article), one.position, classic_id, &one.key, &one.orcid, &one.source_ids)
    }
}

fn appearance(row: &Row, article: i32) -> Appearance {
    let (name, key) = name_of(row);
    Appearance {
        article,
        position: row.get("position"),
        name,
        key,
        orcid: row.get("orcid"),
        source_ids: row.get::<_, Option<_>>("source_ids").unwrap_or_default(),
        affiliations: row.get::<_, Option<_>>("affiliations").unwrap_or_default(),
        classic: row.get::<_, Option<i32>>("classic_author").zip(row.get("classic_id")),
        former_author: row.get("author"),
    }
}

fn known(row: &Row, key: NameKey) -> Known {
    let is_given = row.get::<_, Option<i32>>("classic_author").is_some();
    Known { author: row.get("author"), id: row.get("classic_id"), key, orcid: row.get("orcid"), is_given }
}

fn classic_places(row: &Row, name: &Name, author: &Known) -> Vec<Appearance> {
    let columns: Vec<Option<i32>> = row.get::<_, Option<_>>("classic_places").unwrap_or_default();
    let count = columns.len() / 3;
    let place = |at: usize| Appearance {
        article: columns[at].expect("a place has an article"),
        position: columns[count + at],
        name: name.clone(),
        key: author.key.clone(),
        orcid: None,
        source_ids: Vec::new(),
        affiliations: Vec::new(),
        classic: Some((author.author, author.id.clone())),
        former_author: columns[2 * count + at],
    };
    (0..count).map(place).collect()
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

/// `written` counts the people, which numbers them.
async fn store(
    transaction: &Transaction<'_>,
    [people, assigned]: &[Table; 2],
    outcomes: &[Outcome],
    written: &mut i32,
) -> Result<()> {
    let numbered = (*written..).zip(outcomes.iter().flat_map(|outcome| &outcome.people));
    let mut writer = people.writer(transaction).await?;
    for (number, (person, first_article, _)) in numbered.clone() {
        let (name, variants) = (in_parts(&person.name), Some(&person.variants).filter(|variants| variants.len() > 1));
        let spelled = |name: &Name| in_parts(name).parts().collect::<Vec<_>>().join(" ");
        writer
            .row(&[
                &number,
                &person.author,
                &person.wanted_id,
                &person.wanted_id.as_deref().map(id_key),
                &identity::base_id(&person.name),
                &person.block,
                &!person.variants.is_empty(),
                &name.last,
                &name.first,
                &name.middle,
                &name_keys(&name).join(" "),
                &variants.map(|variants| variants.iter().map(spelled).collect::<Vec<_>>()),
                &variants.map(|variants| variant_keys(variants)),
                &person.orcid,
                &Some(person.basis).filter(|&basis| basis != Default::default()).map(|basis| basis.name()),
                &Some(&person.absorbed).filter(|ids| !ids.is_empty()),
                &(person.places.len() as i32),
                first_article,
            ])
            .await?;
        *written += 1;
    }
    writer.finish().await?;
    let mut writer = assigned.writer(transaction).await?;
    for (number, (_, _, assignments)) in numbered {
        for Assignment { article, place, former, stated } in assignments {
            writer.row(&[&number, article, place, former, stated]).await?;
        }
    }
    writer.finish().await
}
