//! What `lotka teams add` and `remove` do to the lists.

use anyhow::{Result, bail, ensure};

use super::lists::{Member, Team, Teams, id_of};
use super::lookup::{Found, Lookup, source_id};
use crate::domain::team::{Membership, Period, slug, tidy_name};

/// That a period may begin or end in.
pub const YEARS: std::ops::RangeInclusive<i64> = 1000..=2200;

pub enum Request {
    /// The period takes the place of any of an author's own that it overlaps.
    Add { team: String, authors: Vec<String>, period: Period },
    /// With no authors, the whole team.
    Remove { team: String, authors: Vec<String> },
}

impl Request {
    /// Says what the team then is.
    pub(super) async fn apply(&self, lookup: &Lookup<'_>, teams: &mut Teams) -> Result<String> {
        let (Self::Add { team, authors, .. } | Self::Remove { team, authors }) = self;
        let name = tidy_name(team);
        let texts: Vec<&str> = authors.iter().map(|text| text.trim()).collect();
        let found = lookup.authors(texts.iter().copied()).await?;
        let id = if matches!(self, Self::Add { .. }) { slug(&name) } else { id_of(teams, &name)? };
        let mut team = teams.remove(&id).unwrap_or_else(|| Team { name: name.clone(), ..Team::default() });
        match *self {
            Self::Add { period, .. } => {
                if name != id {
                    team.check_name(&name)?;
                }
                add(lookup, &mut team, &texts, &found, period).await?;
            }
            Self::Remove { .. } if texts.is_empty() => team.members.clear(),
            Self::Remove { .. } => remove(&mut team, &texts, &found)?,
        }
        if team.members.is_empty() {
            return Ok(format!("The team {} ({id}) is removed.", team.name));
        }
        let said = format!("{} ({id}) has {}.", team.name, team.size());
        teams.insert(id, team);
        Ok(said)
    }
}

async fn add(lookup: &Lookup<'_>, team: &mut Team, texts: &[&str], found: &Found, period: Period) -> Result<()> {
    let Period { from_year, to_year } = period;
    for &text in texts {
        let row = Membership { team: team.name.clone(), author: text.to_owned(), from_year, to_year };
        row.check().map_err(anyhow::Error::msg)?;
        let author = found.only(text);
        team.members.retain(|member, held| author.is_none() || *held != author || !member.period.overlaps(period));
        team.members.insert(Member::from(row), author);
    }
    let doubtful: Vec<&str> = texts.iter().copied().filter(|text| found.only(text).is_none()).collect();
    let doubts = lookup.doubts(&doubtful).await?;
    let said: String = doubtful.iter().zip(doubts).map(|(text, doubt)| format!("\n  {text:?} {doubt}")).collect();
    ensure!(said.is_empty(), "nobody was added, because:{said}");
    Ok(())
}

/// Takes out all their periods, by whichever id they were put in.
fn remove(team: &mut Team, texts: &[&str], found: &Found) -> Result<()> {
    let mut leaving = Vec::new();
    for &text in texts {
        let (author, id, before) = (found.only(text), source_id(text), leaving.len());
        let is_meant = |(member, held): &(&Member, &Option<i32>)| {
            member.text == text || author.is_some() && **held == author || id.is_some() && source_id(&member.text) == id
        };
        leaving.extend(team.members.iter().filter(is_meant).map(|(member, _)| member.clone()));
        if leaving.len() == before {
            bail!("{text:?} is no member of {}; `lotka teams list {}` lists them", team.name, slug(&team.name));
        }
    }
    leaving.iter().for_each(|member| _ = team.members.remove(member));
    Ok(())
}
