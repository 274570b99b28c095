//! A table of teams, with a row for each member.

use anyhow::{Context, Result, anyhow, bail};
use csv::StringRecord;

use super::classic::Table;
use super::export::{Reader, Shape};
use super::messages::quoted;
use super::table::{Sheet, bare, is_filler, numbers, same_name};
use crate::domain::record::Record;
use crate::domain::spreadsheet::unguarded;
use crate::domain::team::{Membership, tidy_name};
use crate::sources::input::Sink;

pub const READER: Reader = Reader { name: "teams", title: "table of teams", shape: Shape::Table { is_header, read } };

const TEAM: &[&str] = &["team", "team name", "teams", "research team", "group", "group name", "research group"];
/// The columns that may say who a member is, the best first, each with the prefix of its ids.
const MEMBER: [(&[&str], &str); 8] = [
    (&["author id", "lotka id", "member id"], ""),
    (&["author", "authors"], ""),
    (&["orcid", "orcid id"], ""),
    (&["scopus", "scopus id", "scopus author id"], "scopus:"),
    (&["openalex", "openalex id", "openalex author id"], "openalex:"),
    (&["researcherid", "web of science researcherid"], "researcherid:"),
    (&["member", "members", "team member", "person", "researcher"], ""),
    (&["name", "full name", "author name", "member name"], ""),
];
const FROM: &[&str] = &["from year", "from", "start year", "start", "start date", "first year", "since", "joined"];
const TO: &[&str] = &["to year", "to", "end year", "end", "end date", "last year", "until", "left"];
/// How people, R, pandas, PostgreSQL and Excel write "no value".
const NO_VALUE: [&str; 10] = ["", "-", "–", "—", "NA", "N/A", "n/a", "NaN", "NULL", "#N/A"];
const NO_END: [&str; 5] = ["present", "now", "current", "ongoing", "today"];

fn column(header: &StringRecord, names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| header.iter().position(|cell| same_name(cell, name)))
}

/// A list of articles, or a classic author table, may have a column of teams too.
fn is_header(header: &StringRecord) -> bool {
    let has = |names: &[&str]| column(header, names).is_some();
    let is_of_articles = || has(&["doi", "article id", "journal"]) || has(&["title"]) && has(&["year"]);
    let is_classic = || has(Table::Author.keys()) && has(Table::Author.other_columns());
    has(TEAM) && MEMBER.iter().any(|(names, _)| has(names)) && !is_of_articles() && !is_classic()
}

struct Columns {
    team: Option<usize>,
    members: Vec<(usize, &'static str)>,
    from: Option<usize>,
    to: Option<usize>,
    decimal_point: bool,
}

/// A row left out would take its member off the team, so a damaged one fails the load.
fn read(mut sheet: Sheet, sink: &mut Sink) -> Result<()> {
    let (columns, mut cells) = (Columns::of(&sheet, sink)?, StringRecord::new());
    while let Some(line) = sheet.rows.next(&mut cells)? {
        if is_filler(&sheet.header, &cells, line)? {
            continue;
        }
        let membership = columns.membership(&cells).with_context(|| format!("line {line}"))?;
        sink.record(line, Record::Membership(Box::new(membership)))?;
    }
    Ok(())
}

impl Columns {
    fn of(Sheet { header, header_line, decimal_point, .. }: &Sheet, sink: &mut Sink) -> Result<Self> {
        let members = MEMBER.iter().filter_map(|&(names, prefix)| Some((column(header, names)?, prefix))).collect();
        let [team, from, to] = [TEAM, FROM, TO].map(|names| column(header, names));
        let columns = Self { team, members, from, to, decimal_point: *decimal_point };
        let used: Vec<usize> =
            [team, from, to].into_iter().flatten().chain(columns.members.iter().map(|one| one.0)).collect();
        let others = header.iter().enumerate().filter(|(at, cell)| !used.contains(at) && !bare(cell).is_empty());
        let others: Vec<&str> = others.map(|(_, cell)| bare(cell)).collect();
        if let Some(twice) = others.iter().find(|cell| used.iter().any(|&at| same_name(&header[at], cell))) {
            bail!("line {header_line}: the header names {twice} twice; remove one of the columns");
        }
        if !others.is_empty() {
            sink.report.note(&format!("ignored the unknown columns {}", others.join(", ")), None);
        }
        Ok(columns)
    }

    fn membership(&self, cells: &StringRecord) -> Result<Membership> {
        let cell = |at: Option<usize>| at.and_then(|at| cells.get(at)).map_or("", |cell| unguarded(bare(cell)));
        let value = |at| Some(cell(at)).filter(|cell| !NO_VALUE.contains(cell));
        let year = |text: Option<&str>, name: &str| {
            let Some(text) = text else { return Ok(None) };
            numbers::year(text, self.decimal_point)
                .map_err(|fault| anyhow!("{name} {} {fault}. Correct the cell, or empty it", quoted(text)))
        };
        let said = self.members.iter().filter_map(|&(at, prefix)| {
            let text = value(Some(at))?;
            let is_prefixed = text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
            Some(if is_prefixed { text.to_owned() } else { format!("{prefix}{text}") })
        });
        // An id goes before a name, whichever column each is in.
        let is_name = |text: &String| text.contains([' ', ',']) && !text.contains(|sign: char| sign.is_ascii_digit());
        let has_end = |text: &&str| !NO_END.iter().any(|word| same_name(text, word));
        let membership = Membership {
            team: tidy_name(cell(self.team)),
            author: said.min_by_key(is_name).unwrap_or_default(),
            from_year: year(value(self.from), "from_year")?,
            to_year: year(value(self.to).filter(has_end), "to_year")?,
        };
        membership.check().map_err(anyhow::Error::msg)?;
        Ok(membership)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sources::testing::read::{read, refuses};

    fn rows(text: &str) -> Vec<String> {
        let describe = |record: &Record| match record {
            Record::Membership(one) => format!("{}|{}|{}", one.team, one.author, one.period()),
            other => panic!("{other:?}"),
        };
        read(text).records.iter().map(describe).collect()
    }

    #[test]
    fn a_table_is_read_as_people_type_it() {
        let expected = ["Kelp Lab|VennO|2015 to 2019", "Kelp Lab|HoltI|from 2018", "=Reef|VennO|all years"];
        for text in [
            "team,author,from_year,to_year\nKelp Lab,VennO,2015,2019\nKelp Lab,HoltI,2018,\n'=Reef,VennO\n",
            "Our staff\n\nMember;End year;TEAM;Start year;Room\n VennO ;31.12.2019;Kelp  Lab;2015,0;7\n;;;;\n\
             HoltI;Present;Kelp Lab;2018\nMember;End year;TEAM;Start year;Room\nVennO;-;=Reef;NA\n",
        ] {
            assert_eq!(rows(text), expected, "{text}");
        }
        read("team,author,Room\nKelp,VennO,7\n").assert_noted("ignored the unknown columns Room");
    }

    #[test]
    fn each_row_gives_its_best_id() {
        let text = "Team,Author,ORCID,Scopus ID\nK,Orla Venn,0000 0000 0000 001X,7\nK,Ida Holt,,8\nK,Tam Okoro,,\n\
                    K,MarskP,,9\nK,,,Scopus:6\n";
        let authors = ["0000 0000 0000 001X", "scopus:8", "Tam Okoro", "MarskP", "Scopus:6"];
        assert_eq!(rows(text), authors.map(|author| format!("K|{author}|all years")));
    }

    #[test]
    fn a_damaged_row_is_refused_with_its_line() {
        for (row, words) in [
            (",HoltI", "no team is named"),
            ("Kelp,,2015", "no author is named"),
            ("Kelp,HoltI,spring", "from_year \"spring\" is not a year"),
            ("Kelp,HoltI,2015,19", "to_year \"19\" is not a year"),
            ("Kelp,HoltI,2019,2015", "the first year, 2019, is after the last, 2015"),
            ("?!,HoltI", "needs a letter or a digit"),
            ("Kelp,Holt, Ida,2015,2019", "has more cells than the header"),
            ("Kelp,\"HoltI\nMarskP\"", "control character"),
        ] {
            refuses(format!("team,author,from_year,to_year\nKelp,VennO\n{row}\n"), &["line 3", words]);
        }
        refuses("team,author,Author\nKelp,VennO,HoltI\n", &["line 1", "names Author twice"]);
    }

    #[test]
    fn other_tables_with_a_column_of_teams_are_not_taken() {
        assert_eq!(read("author_id,last_name,team\nVennO,Venn,Kelp\n").report["format"], "classic author table");
        refuses("Team,Author,Title,Year\nKelp,Venn O,Tides,2020\n", &["in no format"]);
    }
}
