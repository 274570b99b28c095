//! Stores the user's thesauri. A server applies them, so nothing that is derived has to follow.

use anyhow::{Result, anyhow, bail, ensure};
use foldhash::HashMap;
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::curation::requests::some_of;
use super::report::Report;
use crate::domain::record::Record;
use crate::domain::thesaurus::{Circle, Replacement, Rule, Rules, Thesaurus, Vocabulary, by_vocabulary, key};
use crate::domain::weight;
use crate::query::thesaurus;
use crate::store::script::sql;

const WRITE: &str = "DELETE FROM lotka.thesaurus WHERE vocabulary = $vocabulary;\n\
                     INSERT INTO lotka.thesaurus SELECT $vocabulary, * FROM unnest($labels, $replacements)";

pub enum Request {
    /// The labels are removed first.
    Change {
        add: Vec<Replacement>,
        remove: Vec<String>,
    },
    Clear,
}

/// The file and line on which each rule of this load was last read, by its vocabulary and key.
type Places = HashMap<(Vocabulary, String), (usize, i64)>;

/// Says whether anything changed. `asked` is the vocabulary that the command line names.
pub(super) async fn update(
    tx: &Transaction<'_>,
    rows: Vec<(usize, i64, Replacement)>,
    request: Option<&Request>,
    asked: Option<Vocabulary>,
    report: &mut Report,
) -> Result<bool> {
    if rows.is_empty() && request.is_none() {
        return Ok(false);
    }
    let before = by_vocabulary(thesaurus::stored(tx).await?);
    let (mut all, mut places, mut changed) = (before.clone(), Places::default(), false);
    for (file, line, row) in rows {
        let rule = row.into_rule(asked.unwrap_or_default());
        take(&mut all[rule.vocabulary as usize], rule, (file, line), &mut places, report)?;
    }
    if let Some(request) = request {
        request.apply(&mut all, asked)?;
    }
    for ((vocabulary, rules), before) in Vocabulary::ALL.into_iter().zip(all).zip(before) {
        if rules == before {
            continue;
        }
        Thesaurus::new(rules.clone()).map_err(|circle| refusal(&circle, &rules, &places, report))?;
        let (labels, replacements): (Vec<&str>, Vec<Option<&str>>) =
            rules.values().map(|rule| (&*rule.label, rule.replace_by.as_deref())).collect();
        let write = sql(WRITE).bind("vocabulary", vocabulary.name()).bind("labels", labels);
        write.bind("replacements", replacements).run(tx).await?;
        let count = HumanCount(rules.len() as u64);
        report.notes.push(format!("Labels in the thesaurus of {}: {count}.", vocabulary.in_prose()));
        changed = true;
    }
    Ok(changed)
}

/// It takes the place of a rule that an earlier file or load gave for its label.
fn take(
    rules: &mut Rules,
    rule: Rule,
    (file, line): (usize, i64),
    places: &mut Places,
    report: &mut Report,
) -> Result<()> {
    let (label, counts) = (key(&rule.label), &mut report.files[file]);
    let place = (rule.vocabulary, label.clone());
    if let Some(&(_, earlier)) = places.get(&place).filter(|earlier| earlier.0 == file) {
        let [one, other] = [&rules[&label], &rule].map(|rule| rule.replace_by.as_deref());
        ensure!(
            one.map(key) == other.map(key),
            "{}: line {line}: {:?} is {}, but on line {earlier} it is {}; remove one of the rows",
            counts.name,
            rule.label,
            fate(other),
            fate(one)
        );
        counts.skip("repeats an earlier row", 1, &[line]);
        return Ok(());
    }
    counts.added += u64::from(!rules.contains_key(&label));
    counts.updated += u64::from(rules.get(&label).is_some_and(|held| *held != rule));
    places.insert(place, (file, line));
    rules.insert(label, rule);
    Ok(())
}

fn fate(replace_by: Option<&str>) -> String {
    replace_by.map_or_else(|| "dropped".to_owned(), |text| format!("replaced by {text:?}"))
}

/// It names the row that closed the circle.
fn refusal(Circle(keys): &Circle, rules: &Rules, places: &Places, report: &Report) -> anyhow::Error {
    let read = keys.iter().filter_map(|key| places.get(&(rules[key].vocabulary, key.clone())));
    let place = read.clone().max().map(|&(file, line)| format!("{}: line {line}: ", report.files[file].name));
    let advice = match read.count() == keys.len() {
        true => "remove the row whose label is to stay",
        false => "`lotka thesaurus remove LABEL` takes back a rule that is stored",
    };
    let labels = some_of(&Vec::from_iter(keys.iter().map(|key| &*rules[key].label)));
    anyhow!("{}these labels replace each other in a circle: {labels}; {advice}", place.unwrap_or_default())
}

impl Request {
    fn apply(&self, all: &mut [Rules], asked: Option<Vocabulary>) -> Result<()> {
        let vocabulary = asked.unwrap_or_default();
        let rules = &mut all[vocabulary as usize];
        match self {
            Self::Change { add, remove } => {
                if let Some(unknown) = remove.iter().find(|label| !rules.contains_key(&key(label))) {
                    let of = vocabulary.in_prose();
                    bail!("the thesaurus of {of} has no label {unknown:?}; `lotka thesaurus list` shows them all");
                }
                remove.iter().for_each(|label| drop(rules.remove(&key(label))));
                for row in add {
                    weight::of(&Record::Replacement(Box::new(row.clone())))?;
                    rules.insert(key(&row.label), row.clone().into_rule(vocabulary));
                }
            }
            Self::Clear if asked.is_some() => rules.clear(),
            Self::Clear => all.iter_mut().for_each(Rules::clear),
        }
        Ok(())
    }
}
