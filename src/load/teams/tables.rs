//! Takes in the rows of tables, which replace the lists of the teams that they name.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, Result};

use super::lists::{Member, Team, Teams};
use super::lookup::Lookup;
use crate::domain::team::{Membership, WaitingRow, slug};
use crate::load::report::Report;

/// Where a member of a team was read.
pub struct Place {
    file: usize,
    line: i64,
    team: String,
    member: Member,
}

/// Those who are new to a list are yet to be looked up.
pub fn take(teams: &mut Teams, rows: Vec<(usize, i64, Membership)>, report: &mut Report) -> Result<Vec<Place>> {
    let (mut loaded, mut places) = (Teams::new(), Vec::new());
    let listed = teams.iter().flat_map(|(id, team)| team.members.keys().map(move |member| (&**id, &*member.text)));
    let listed: HashSet<(&str, &str)> = listed.collect();
    for (file, line, row) in rows {
        let (id, counts) = (slug(&row.team), &mut report.files[file]);
        let old = teams.get(&id);
        let team = loaded.entry(id.clone()).or_insert_with(|| Team { name: row.team.clone(), ..Team::default() });
        for namesake in old.into_iter().chain([&*team]) {
            namesake.check_name(&row.team).with_context(|| format!("{}: line {line}", counts.name))?;
        }
        let member = Member::from(row);
        let held = old.and_then(|old| old.members.get(&member)).copied();
        if team.members.insert(member.clone(), held.flatten()).is_some() {
            counts.skip("repeats an earlier row", 1, &[line]);
            continue;
        }
        match held {
            Some(_) => {}
            None if listed.contains(&(&*id, &*member.text)) => counts.updated += 1,
            None => counts.added += 1,
        }
        places.push(Place { file, line, team: id, member });
    }
    let texts = |team: &Team| team.members.keys().map(|member| member.text.clone()).collect::<BTreeSet<_>>();
    let left = loaded.iter().filter_map(|(id, new)| Some(texts(teams.get(id)?).difference(&texts(new)).count()));
    report
        .note_count("Members whom the table no longer lists, and who have left their team", left.sum::<usize>() as u64);
    teams.extend(loaded);
    Ok(places)
}

pub async fn report_waiting(
    lookup: &Lookup<'_>,
    teams: &Teams,
    mut places: Vec<Place>,
    report: &mut Report,
) -> Result<()> {
    places.retain(|place| teams[&place.team].members[&place.member].is_none());
    let doubts = lookup.doubts(&Vec::from_iter(places.iter().map(|place| &*place.member.text))).await?;
    for (Place { file, line, team, member }, doubt) in places.into_iter().zip(doubts) {
        let file = report.files[file].name.clone();
        report.waiting_members.push(WaitingRow { file, line, team, author: member.text, doubt });
    }
    Ok(())
}
