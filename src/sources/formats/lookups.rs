//! The tables that `enrich` reads: journal indicators, first names with their usual gender, and the d-index's divisors.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use csv::StringRecord;
use encoding_rs::Encoding;
use indicatif::ProgressBar;

use super::messages::quoted;
use super::source_file::SourceFile;
use super::table::{self, Sheet, Workbook, bare, numbers, same_name};
use crate::domain::limits::{FIELD, ID};
use crate::domain::{identifier, words};
use crate::sources::report::FileReport;

const NO_VALUE: [&str; 8] = ["", "-", "na", "n/a", "nan", "null", "none", "#n/a"];
/// No gender is inferred from a name whose probability is below this.
const LEAST_PROBABILITY: f64 = 0.9;

/// Each ISSN's latest SNIP, with its year.
pub type Indicators = BTreeMap<String, (Option<i32>, f64)>;
/// By the search keys of a first name.
pub type Genders = BTreeMap<String, &'static str>;
/// FT, CTw and MTw where they are positive, by subfield and year as `lotka.divisors` has those.
pub type Divisors = BTreeMap<(String, i32), [Option<f64>; 3]>;

/// A row's cells in the columns asked for. One with no value is `None`.
struct Cells<'a, const N: usize> {
    values: [Option<&'a str>; N],
    decimal_point: bool,
}

impl<const N: usize> Cells<'_, N> {
    fn decimal(&self, column: usize, name: &str) -> Result<Option<f64>> {
        let parse = |text| {
            numbers::decimal(text, self.decimal_point).map_err(|fault| anyhow!("{name} {} {fault}", quoted(text)))
        };
        self.values[column].map(parse).transpose()
    }

    fn year(&self, column: usize) -> Result<Option<i32>> {
        let parse =
            |text| numbers::year(text, self.decimal_point).map_err(|fault| anyhow!("Year {} {fault}", quoted(text)));
        Ok(self.values[column].map(parse).transpose()?.flatten())
    }
}

pub fn indicators(path: &Path, encoding: Option<&'static Encoding>) -> Result<(Indicators, FileReport)> {
    let columns: [&[&str]; 4] =
        [&["SNIP", "snip_latest"], &["Print ISSN", "ISSN", "journal_issn"], &["Electronic ISSN", "EISSN"], &["Year"]];
    let mut latest = Indicators::new();
    let report = read(path, encoding, "journal indicators", (columns, 2), |row| {
        let Some(snip) = row.decimal(0, "SNIP")? else { return Ok(Some("has no SNIP")) };
        let year = row.year(3)?;
        // A spreadsheet drops the leading zeros of an ISSN with no hyphen.
        let issns = row.values[1..3]
            .iter()
            .flatten()
            .filter_map(|text| identifier::issn(&format!("{:0>8}", text.replace(' ', ""))));
        let issns: Vec<String> = issns.collect();
        for issn in &issns {
            let held = latest.entry(issn.clone()).or_insert((year, snip));
            *held = if year >= held.0 { (year, snip) } else { *held };
        }
        Ok(issns.is_empty().then_some("has no valid ISSN"))
    })?;
    Ok((latest, report))
}

pub fn genders(path: &Path, encoding: Option<&'static Encoding>) -> Result<(Genders, FileReport)> {
    let columns: [&[&str]; 3] = [&["first_name", "name", "given_name"], &["gender", "sex"], &["prob", "probability"]];
    let mut found: BTreeMap<String, Option<&'static str>> = BTreeMap::new();
    let report = read(path, encoding, "first names", (columns, 2), |row| {
        let keys = words::fold(row.values[0].unwrap_or_default());
        let gender = match row.values[1].map(str::to_lowercase).as_deref() {
            _ if keys.iter().all(|key| key.len() < 2) => return Ok(Some("has no name, or only initials")),
            Some("f" | "female") => "female",
            Some("m" | "male") => "male",
            _ => return Ok(Some("gives neither female nor male")),
        };
        let probability = row.decimal(2, "the probability")?.unwrap_or(1.0);
        ensure!(probability <= 1.0, "the probability is {probability}; give it from 0 to 1");
        let sure = (probability >= LEAST_PROBABILITY).then_some(gender);
        let name = keys.join(" ");
        ID.check("the first name", name.len())?;
        let held = found.entry(name).or_insert(sure);
        *held = held.filter(|&held| Some(held) == sure);
        Ok(held.is_none().then_some("the name is less than 90% sure, or is listed with both genders"))
    })?;
    Ok((found.into_iter().filter_map(|(name, gender)| Some((name, gender?))).collect(), report))
}

pub fn divisors(path: &Path, encoding: Option<&'static Encoding>) -> Result<(Divisors, FileReport)> {
    let columns: [&[&str]; 5] = [&["subfield_id", "subfield"], &["FT"], &["CTw"], &["MTw"], &["year"]];
    let mut found = Divisors::new();
    let report = read(path, encoding, "d-index divisors", (columns, 5), |row| {
        // OpenAlex gives a subfield as a URL, and pandas as a float.
        let subfield = match row.values[0].and_then(|id| id.trim_end_matches(".0").rsplit('/').next()) {
            Some(id) if id.eq_ignore_ascii_case("DEFAULT") => "",
            None | Some("") => return Ok(Some("has no subfield_id; that of the fallback row is DEFAULT")),
            Some(id) if id.contains(char::is_control) => bail!("subfield_id is not an id"),
            Some(_) if row.values[1..].iter().all(Option::is_none) => return Ok(Some("has no divisors")),
            Some(id) => id,
        };
        ID.check("subfield_id", subfield.len())?;
        let values = [row.decimal(1, "FT")?, row.decimal(2, "CTw")?, row.decimal(3, "MTw")?];
        let values = values.map(|value| value.filter(|&value| value > 0.0));
        let is_any_year = row.values[4].is_some_and(|year| year.eq_ignore_ascii_case("DEFAULT"));
        let year = if is_any_year { 0 } else { row.year(4)?.unwrap_or(0) };
        match found.insert((subfield.to_owned(), year), values) {
            Some(earlier) if earlier != values => bail!("an earlier row gives other values for this subfield and year"),
            earlier => Ok(earlier.map(|_| "repeats an earlier row")),
        }
    })?;
    Ok((found, report))
}

/// Each column has its possible names, and the first few are required. `take` gives the reason if it skips a row.
fn read<const N: usize>(
    path: &Path,
    encoding: Option<&'static Encoding>,
    format: &str,
    (columns, required): ([&[&str]; N], usize),
    mut take: impl FnMut(Cells<N>) -> Result<Option<&'static str>>,
) -> Result<FileReport> {
    let positions = |header: &StringRecord| {
        columns.map(|names| header.iter().position(|cell| names.iter().any(|name| same_name(cell, name))))
    };
    let mut report =
        FileReport { name: path.display().to_string(), format: format.to_owned(), ..FileReport::default() };
    let mut read_all = || {
        let found = first_table(path, encoding, &|header| positions(header)[..required].iter().all(Option::is_some))?;
        let Some(mut sheet) = found else {
            let names = columns.map(|names| names[0]);
            bail!("no header names the columns {} and {}", names[..required - 1].join(", "), names[required - 1])
        };
        let (positions, mut cells) = (positions(&sheet.header), StringRecord::new());
        while let Some(line) = sheet.rows.next(&mut cells)? {
            if cells.iter().all(|cell| bare(cell).is_empty()) {
                continue;
            }
            let shifted = cells.iter().skip(sheet.header.len()).any(|cell| !bare(cell).is_empty());
            ensure!(!shifted, "line {line}: has more cells than the header; quote the cell that holds the separator");
            let given = |cell: &&str| !NO_VALUE.iter().any(|none| cell.eq_ignore_ascii_case(none));
            let values = positions.map(|position| cells.get(position?).map(bare).filter(given));
            let longest = values.iter().flatten().map(|cell| cell.len()).max();
            FIELD.check("a cell", longest.unwrap_or(0)).map_err(|excess| excess.at(line))?;
            report.read += 1;
            match take(Cells { values, decimal_point: sheet.decimal_point }).with_context(|| format!("line {line}"))? {
                Some(reason) => report.skip(reason, 1, &[line]),
                None => report.added += 1,
            }
        }
        Ok(())
    };
    read_all().with_context(|| path.display().to_string())?;
    Ok(report)
}

fn first_table(path: &Path, encoding: Option<&'static Encoding>, is_header: table::IsHeader) -> Result<Option<Sheet>> {
    let source = SourceFile::at(path)?;
    if !source.is_workbook() {
        return table::open(&source, None, encoding, &ProgressBar::hidden(), is_header);
    }
    let mut workbook = Workbook::open(&source)?;
    workbook.sheet_names().iter().find_map(|sheet| workbook.table(sheet, is_header).transpose()).transpose()
}
