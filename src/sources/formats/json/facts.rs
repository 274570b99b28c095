//! The JSON Lines that enrich datasets: citations, mentions, topics and FAIR scores.

use anyhow::Result;
use serde::Deserialize;

use super::lenient::{fault_of, parse_despite_nan};
use super::splitter::{Position, USUAL_WRAPPERS, split};
use super::values::{List, Text};
use crate::domain::dataset::{Fact, Says, Topic, Use, UseKind};
use crate::domain::record::Record;
use crate::domain::work::{Identifier, Scheme};
use crate::sources::formats::messages::not_utf8;
use crate::sources::formats::options::ReadOptions;
use crate::sources::formats::record_size;
use crate::sources::formats::source_file::SourceFile;
use crate::sources::input::{Input, Sink};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Facts {
    Uses(UseKind),
    Topics,
    FairScores,
}

impl Facts {
    pub fn name(self) -> &'static str {
        match self {
            Self::Uses(UseKind::Citation) => "citations",
            Self::Uses(UseKind::Mention) => "mentions",
            Self::Topics => "topics",
            Self::FairScores => "fair-scores",
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"), expecting = "an object with dataset_id")]
struct Line<'a> {
    dataset_id: Text<'a>,
    doi: Text<'a>,
    source: List<Text<'a>>,
    citation_link: Text<'a>,
    citation_weight: Text<'a>,
    citation_date: Text<'a>,
    mention_link: Text<'a>,
    mention_weight: Text<'a>,
    mention_date: Text<'a>,
    score: Text<'a>,
    fair_score: Text<'a>,
    topic_id: Text<'a>,
    topic_name: Text<'a>,
    subfield_id: Text<'a>,
    subfield_name: Text<'a>,
    field_id: Text<'a>,
    field_name: Text<'a>,
    domain_id: Text<'a>,
    domain_name: Text<'a>,
}

pub struct FactFile(pub SourceFile, pub Facts);

impl Input for FactFile {
    fn name(&self) -> String {
        self.0.name_with(None)
    }

    fn format(&self) -> String {
        format!("dataset {}", self.1.name())
    }

    fn bytes(&self) -> u64 {
        self.0.length
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let mut best_score = 0.0_f64;
        let text = self.0.text(options.encoding, &sink.progress)?;
        split(USUAL_WRAPPERS, text, Position::start_of(1), |position, bytes| {
            record_size::check_json(bytes, position.line)?;
            let text = str::from_utf8(bytes).map_err(|_| not_utf8(position.line))?;
            let parse = |text: &str| serde_json::from_str(text).map(|line: Line| line.fact(self.1));
            let fact = parse_despite_nan(text, parse).map_err(|error| {
                anyhow::anyhow!("line {}: {}; give one JSON object to a line", position.line, fault_of(&error))
            })?;
            match fact {
                Ok(mut fact) => {
                    if let Says::FairScore(score) = &mut fact.says {
                        if !(0.0..=100.0).contains(score) {
                            sink.report
                                .note("the score is not from 0 to 100, and was cut to that", Some(position.line));
                        }
                        *score = score.clamp(0.0, 100.0);
                        best_score = best_score.max(*score);
                    }
                    sink.record(position.line, Record::Fact(Box::new(fact)))?;
                }
                Err(reason) => sink.skip(position.line, &reason),
            }
            Ok(())
        })?;
        if 0.0 < best_score && best_score <= 1.0 {
            sink.report.note("no score is above 1; if they are on a scale of 0 to 1, multiply them by 100", None);
        }
        Ok(())
    }
}

/// PostgreSQL's text cannot hold NUL.
fn given(text: &str) -> Option<String> {
    Some(text.replace(char::is_control, " ").trim().to_owned()).filter(|text| !text.is_empty())
}

/// Sources name one work in several ways, and it must count once.
fn plainest(link: Identifier) -> Identifier {
    let ends_the_url = |doi: &Identifier| {
        doi.1.matches('/').count() == 1 && !doi.1.contains(['?', '#', '&']) && !doi.1.ends_with(".pdf")
    };
    let in_url = (link.0 == Scheme::Url).then(|| Identifier::read(Scheme::Doi, &link.1)).flatten().filter(ends_the_url);
    let link = in_url.unwrap_or(link);
    link.preprint().unwrap_or(link)
}

fn number(text: &str, name: &str) -> Result<Option<f64>, String> {
    let parse = |text: String| text.parse().ok().filter(|number: &f64| number.abs() < 1e9);
    given(text).map(|text| parse(text).ok_or_else(|| format!("{name} is not a number such as 1.5"))).transpose()
}

impl Line<'_> {
    /// The error is the reason for skipping it.
    fn fact(&self, kind: Facts) -> Result<Fact, String> {
        let dataset = given(self.dataset_id.or(&self.doi)).ok_or("has no dataset_id")?;
        let says = match kind {
            Facts::Uses(kind) => self.used(kind)?,
            Facts::Topics => Says::Topic(self.topic()?),
            Facts::FairScores if given(self.topic_id.or(&self.topic_name)).is_some() => Err("is a topic's line")?,
            Facts::FairScores => {
                Says::FairScore(number(self.score.or(&self.fair_score), "score")?.ok_or("has no score")?)
            }
        };
        Ok(Fact { dataset, says })
    }

    fn used(&self, kind: UseKind) -> Result<Says, String> {
        let (link, weight, date) = match kind {
            UseKind::Citation => (&self.citation_link, &self.citation_weight, &self.citation_date),
            UseKind::Mention => (&self.mention_link, &self.mention_weight, &self.mention_date),
        };
        let name = kind.name();
        let link = given(link).ok_or_else(|| format!("has no {name}_link"))?;
        let link = Identifier::recognise(&link)
            .map(plainest)
            .ok_or_else(|| format!("{name}_link is neither an identifier nor a URL of at most 500 bytes"))?;
        let weight = number(weight, &format!("{name}_weight"))?.unwrap_or(1.0);
        if weight < 0.0 {
            return Err(format!("{name}_weight is negative"));
        }
        let sources = self.source.iter().filter_map(|source| given(&source.to_lowercase())).collect();
        let details = Use { kind, link: link.to_string(), weight, date: given(date), sources };
        Ok(Says::Used { year: date.year(), details })
    }

    fn topic(&self) -> Result<Topic, String> {
        given(self.topic_id.or(&self.topic_name)).ok_or("has no topic_id")?;
        Ok(Topic {
            id: given(&self.topic_id),
            name: given(&self.topic_name),
            score: number(&self.score, "score")?.unwrap_or(0.0),
            source: self.source.first().and_then(|source| given(source)),
            subfield_id: given(&self.subfield_id),
            subfield_name: given(&self.subfield_name),
            field_id: given(&self.field_id),
            field_name: given(&self.field_name),
            domain_id: given(&self.domain_id),
            domain_name: given(&self.domain_name),
        })
    }
}
