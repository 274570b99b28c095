//! How much text a record holds, and whether it is within the limits, whichever reader made it.

use std::collections::HashMap;

use super::correction::{AnyDecision, Correction};
use super::dataset::{Fact, Says};
use super::decision::Decision;
use super::limits::{BYLINE, Excess, FIELD, ID, LABELS, Limit, NAME, NAMESAKES, WORK};
use super::name::Name;
use super::name_key::NameKey;
use super::organization::Registered;
use super::record::Record;
use super::work::Work;

/// About what a text takes in memory beside its letters.
const TEXT_OVERHEAD: usize = 24;

/// In bytes, roughly. Ids are too short to matter.
pub fn of(record: &Record) -> Result<usize, Excess> {
    let mut scale = Scale::default();
    match record {
        Record::Article(article) => {
            scale.add("the title", article.title.value())?;
            let dois = article.dois.value().map_or(&[][..], Vec::as_slice);
            LABELS.check("the list of DOIs", dois.len())?;
            scale.add("a DOI", dois)?;
        }
        Record::Author(author) => {
            scale.add_within(&NAME, "a name", author.name.value().into_iter().flat_map(|name| name.parts()))?;
            scale.add("the gender", author.gender.value())?;
        }
        Record::Journal(journal) => scale.add("the title", journal.title.value())?,
        Record::Category(one) => {
            scale.add("a domain", one.superdomain.value().into_iter().chain(one.subdomain.value()))?
        }
        Record::Authorship { .. } | Record::Classification { .. } | Record::World(_) => {}
        Record::Work(work) => return of_work(work),
        Record::Fact(fact) => scale.add_fact(fact)?,
        Record::Decision(decision) => match &**decision {
            AnyDecision::Authors(decision) => scale.add_decision(decision)?,
            AnyDecision::Organizations(correction) => scale.add_correction(correction)?,
            AnyDecision::Articles(decision) => {
                for side in [&decision.article, &decision.other] {
                    LABELS.check("the list of records", side.records.len())?;
                    scale.add("a record's id or title", side.records.iter().chain([&side.title]))?;
                }
            }
        },
        Record::Registered(record) => scale.add_registered(record)?,
        Record::Replacement(one) => scale.add_within(&ID, "a label", one.replace_by.iter().chain([&one.label]))?,
        Record::Membership(one) => {
            scale.add_within(&ID, "a team's name or an author's id", [&one.team, &one.author])?
        }
    }
    Ok(scale.total())
}

pub fn of_work(work: &Work) -> Result<usize, Excess> {
    let (mut scale, venue) = (Scale::default(), &work.venue);
    LABELS.check("the list of identifiers", work.identifiers.len())?;
    LABELS.check("the list of ISSNs", venue.issns.len())?;
    LABELS.check("the list of categories", work.categories.len())?;
    work.texts().try_for_each(|(what, text)| scale.add(what, [text]))?;
    scale.add("a reference", work.references.iter().map(|one| &one.text))?;
    let cited = work.references.iter().flat_map(|one| &one.identifiers);
    scale.add("an identifier", cited.chain(&work.cited_by).chain(&work.identifiers).map(|one| &one.1))?;
    scale.add_within(&ID, "a category", &work.categories)?;
    scale.add_byline(work)?;
    WORK.check("the text of the record", scale.bytes)?;
    Ok(scale.total())
}

#[derive(Default)]
struct Scale {
    bytes: usize,
    texts: usize,
}

impl Scale {
    fn total(&self) -> usize {
        self.bytes + self.texts * TEXT_OVERHEAD
    }

    fn add(&mut self, what: &str, texts: impl IntoIterator<Item: AsRef<str>>) -> Result<(), Excess> {
        self.add_within(&FIELD, what, texts)
    }

    fn add_within(
        &mut self,
        limit: &Limit,
        what: &str,
        texts: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), Excess> {
        texts.into_iter().try_for_each(|text| {
            self.bytes += text.as_ref().len();
            self.texts += 1;
            limit.check(what, text.as_ref().len())
        })
    }

    fn add_person(&mut self, name: &Name, ids: &[String]) -> Result<(), Excess> {
        self.add_within(&NAME, "a name", [&name.family, &name.given])?;
        LABELS.check("the list of an author's ids", ids.len())?;
        self.add_within(&ID, "an author's id", ids)
    }

    fn add_byline(&mut self, work: &Work) -> Result<(), Excess> {
        BYLINE.check("the byline", work.authors.len() + work.groups.len())?;
        self.add("a group's name", work.groups.iter().map(|group| &group.name))?;
        for author in &work.authors {
            self.add_person(&author.name, &author.source_ids)?;
            self.add("an address", author.affiliations.iter().chain(&author.unidentified))?;
            self.add("an organisation's name", author.organizations.iter().map(|one| &one.name))?;
            self.add_within(&ID, "an organisation's id", author.organizations.iter().map(|one| &one.id))?;
        }
        if work.authors.len() > NAMESAKES.most {
            let mut bearers: HashMap<String, usize> = HashMap::new();
            work.authors.iter().for_each(|one| *bearers.entry(NameKey::of_mention(one).block()).or_default() += 1);
            NAMESAKES.check("the byline", bearers.into_values().max().unwrap_or(0))?;
        }
        Ok(())
    }

    fn add_fact(&mut self, Fact { dataset, says }: &Fact) -> Result<(), Excess> {
        self.add("dataset_id", [dataset])?;
        match says {
            Says::Used { details, .. } => self.add("the date or source", details.sources.iter().chain(&details.date)),
            Says::Topic(topic) => {
                let ids = [&topic.id, &topic.subfield_id, &topic.field_id, &topic.domain_id];
                self.add_within(&ID, "a topic's id", ids.into_iter().flatten())?;
                let names = [&topic.name, &topic.subfield_name, &topic.field_name, &topic.domain_name, &topic.source];
                self.add("a topic's name", names.into_iter().flatten())
            }
            Says::FairScore(_) => Ok(()),
        }
    }

    fn add_registered(&mut self, record: &Registered) -> Result<(), Excess> {
        let names = record.other_names.iter().chain(&record.acronyms).chain([&record.name]);
        LABELS.check("the list of names", names.clone().count())?;
        self.add("an organisation's name", names)?;
        self.add("a place", record.locations.iter().flat_map(|one| [&one.city, &one.region]))?;
        let relatives = record.parents.iter().chain(&record.related).chain(&record.successors);
        self.add_within(&ID, "an organisation's id", relatives.chain(&record.other_ids).chain([&record.id]))
    }

    fn add_correction(&mut self, correction: &Correction) -> Result<(), Excess> {
        let organizations = correction.organizations();
        self.add_within(&ID, "an organisation's id", organizations.iter().flat_map(|one| [&one.id, &one.country]))?;
        self.add("an organisation's name", organizations.iter().map(|one| &one.name))?;
        self.add("an address", correction.address())?;
        self.add("decided_at", [correction.decided_at()])
    }

    fn add_decision(&mut self, decision: &Decision) -> Result<(), Excess> {
        self.add_within(&ID, "an author's id", [&decision.author, &decision.other])?;
        self.add("decided_at", [&decision.decided_at])?;
        decision.authorships().try_for_each(|one| {
            let ids = [&one.doi, &one.orcid, &one.classic_id].into_iter().flatten();
            self.add("an id", ids.chain([&one.article]))?;
            self.add_person(&one.name, &one.source_ids)
        })
    }
}
