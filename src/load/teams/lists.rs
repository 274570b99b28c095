//! The teams as they are stored.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use tokio_postgres::Transaction;

use crate::domain::team::{Membership, Period, is_same_name, slug};
use crate::load::curation::requests::some_of;
use crate::store::script::{Script, sql};

/// By id. Each has at least one member.
pub type Teams = BTreeMap<String, Team>;

#[derive(Clone, Default, PartialEq)]
pub struct Team {
    pub name: String,
    /// Each with the key of their author, unless they wait.
    pub members: BTreeMap<Member, Option<i32>>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    /// As it was written.
    pub text: String,
    pub period: Period,
}

impl From<Membership> for Member {
    fn from(row: Membership) -> Self {
        Self { period: row.period(), text: row.author }
    }
}

impl Team {
    /// Joins an author's periods where they overlap, as they may once two members are merged.
    pub fn authors(&self) -> BTreeSet<(i32, Period)> {
        let mut periods: BTreeMap<i32, Vec<Period>> = BTreeMap::new();
        for (member, author) in self.members.iter().filter_map(|(member, author)| Some((member, (*author)?))) {
            periods.entry(author).or_default().push(member.period);
        }
        let joined = |(author, periods)| Period::joined(periods).into_iter().map(move |period| (author, period));
        periods.into_iter().flat_map(joined).collect()
    }

    /// As in `3 members, and 1 waiting`.
    pub fn size(&self) -> String {
        let authors = BTreeSet::from_iter(self.members.values().flatten()).len();
        let waiting = self.members.iter().filter(|(_, author)| author.is_none()).map(|(member, _)| &member.text);
        let members = format!("{authors} member{}", if authors == 1 { "" } else { "s" });
        match BTreeSet::from_iter(waiting).len() {
            0 => members,
            waiting => format!("{members}, and {waiting} waiting"),
        }
    }

    /// Fails if another name, which has this team's id, cannot be taken to mean it.
    pub fn check_name(&self, name: &str) -> Result<()> {
        if !is_same_name(&self.name, name) {
            bail!(
                "the teams {name:?} and {:?} would both have the id {}; spell them alike if they are one, or else add \
                 a word to a name",
                self.name,
                slug(name)
            );
        }
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no team {text:?}{advice}")]
pub struct UnknownTeam {
    text: String,
    advice: String,
}

/// The id of the team that a command names by its id or its name.
pub fn id_of(teams: &Teams, text: &str) -> Result<String, UnknownTeam> {
    let unknown = |advice| Err(UnknownTeam { text: text.to_owned(), advice });
    let id = slug(text);
    match teams.get(&id) {
        Some(team) if id == text || is_same_name(&team.name, text) => Ok(id),
        _ if teams.is_empty() => unknown(", nor any other; `lotka teams add` makes one".to_owned()),
        _ => unknown(format!("; the teams are {}", some_of(&Vec::from_iter(teams.keys().cloned())))),
    }
}

pub async fn read(tx: &Transaction<'_>) -> Result<Teams> {
    let rows = sql("SELECT * FROM lotka.teams JOIN lotka.team_members ON team = id").run(tx).await?;
    let mut teams = Teams::new();
    for row in rows {
        let team = teams.entry(row.get("id")).or_insert_with(|| Team { name: row.get("name"), ..Team::default() });
        let period = Period { from_year: row.get("from_year"), to_year: row.get("to_year") };
        team.members.insert(Member { text: row.get("member"), period }, row.get("author"));
    }
    Ok(teams)
}

/// Rewrites the teams that differ, and gives the authors whose articles now count differently.
pub async fn write(tx: &Transaction<'_>, before: &Teams, after: &Teams) -> Result<Vec<i32>> {
    let ids = before.keys().chain(after.keys()).filter(|&id| before.get(id) != after.get(id));
    let ids: BTreeSet<&str> = ids.map(String::as_str).collect();
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let (none, mut moved) = (Team::default(), Vec::new());
    let (mut names, mut members, mut authors) = (Vec::new(), Vec::new(), Vec::new());
    for &id in &ids {
        let [old, new] = [before, after].map(|teams| teams.get(id).unwrap_or(&none));
        let (were, are) = (old.authors(), new.authors());
        let changed = if old.name == new.name { &were ^ &are } else { &were | &are };
        moved.extend(changed.into_iter().map(|(author, _)| author));
        names.push(after.get(id).map(|team| &*team.name));
        members.extend(new.members.iter().map(|(member, &author)| (id, Some(&*member.text), member.period, author)));
        authors.extend(are.into_iter().map(|(author, period)| (id, None, period, Some(author))));
    }
    sql(include_str!("replace.sql")).bind("ids", Vec::from_iter(ids)).bind("names", names).run(tx).await?;
    insert("lotka.team_members", "team, member, from_year, to_year, author", &members).run(tx).await?;
    insert("lotka.team_authors", "team, from_year, to_year, author", &authors).run(tx).await?;
    Ok(moved)
}

type Row<'a> = (&'a str, Option<&'a str>, Period, Option<i32>);

fn insert<'a>(table: &'static str, columns: &'static str, rows: &[Row<'a>]) -> Script<'a> {
    let text = "INSERT INTO {table} ({columns}) SELECT {columns} \
                FROM unnest($teams, $members, $from, $to, $authors) new (team, member, from_year, to_year, author)";
    sql(text)
        .fill("table", table)
        .fill("columns", columns)
        .bind("teams", Vec::from_iter(rows.iter().map(|row| row.0)))
        .bind("members", Vec::from_iter(rows.iter().map(|row| row.1)))
        .bind("from", Vec::from_iter(rows.iter().map(|row| row.2.from_year)))
        .bind("to", Vec::from_iter(rows.iter().map(|row| row.2.to_year)))
        .bind("authors", Vec::from_iter(rows.iter().map(|row| row.3)))
}
