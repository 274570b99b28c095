//! Scopus's plain text. A record opens with untagged lines, which are known by their order.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex_lite::Regex;

use super::{NAMES, work};
use crate::sources::formats::record_size::RecordSize;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::{Fields, known_as};
use crate::sources::formats::text::syntax::lines::Lines;
use crate::sources::formats::text::syntax::{cut_short, opens_with};
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const CLOSER: &str = "SOURCE";
const FULL_NAMES: &str = "AUTHOR FULL NAMES:";
const EXPORT_DATE: &str = "EXPORT DATE";
const UNREAD: &str = "stands between records, so it was not read";

/// `(2020) Kelp Letters, 11 (4), art. no. 7, pp. 959 - 975, Cited 3 times.`
static CITATION: LazyLock<Regex> = LazyLock::new(|| {
    let volume = r"(?:, (\d+[A-Z]?(?:-\w+)?(?: [A-Z]+)?|Part F\d+)? ?(?:\(([^()]*)\))?)?";
    let place = r"(?:, art\. no\. [^,]*?)?(?:, (?:pp?\. ([^,]*?)|\d+ p))?";
    Regex::new(&format!(r"^\((\d{{4}})\) (.*?){volume}{place}[,. ]*(?:Cited (\d+) times?\.?)?$"))
        .expect("the pattern is valid")
});

pub fn recognises(head: &str) -> bool {
    opens_with(head, |line| line.starts_with(EXPORT_DATE) || line.starts_with(FULL_NAMES) || is_link(line))
        && head.split(['\n', '\r']).any(|line| CITATION.is_match(line.trim()))
}

fn is_link(line: &str) -> bool {
    line.starts_with("http") && line.contains("scopus") && !line.contains(' ')
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let (mut lines, mut size) = (Lines::new(text), RecordSize::starting_at(1));
    // The lines above a citation, and the record that the citation opened.
    let (mut above, mut open) = (Vec::<(i64, String)>::new(), None::<Fields>);
    while let Some((number, line)) = lines.read()? {
        let line = line.trim();
        if line.is_empty() {
            continue;
        }
        if open.is_none() && above.is_empty() {
            size = RecordSize::starting_at(number);
        }
        size.add(line)?;
        match &mut open {
            Some(record) => {
                if add_line(record, number, line)? {
                    let fields = std::mem::take(record).renamed(NAMES);
                    sink.work(fields.line, work(&fields)?)?;
                    open = None;
                }
            }
            None if line.starts_with(EXPORT_DATE) => {
                above.pop_if(|(_, line)| line == "Scopus");
                pass_over(std::mem::take(&mut above), sink)?;
            }
            None if tag_of(line).is_some_and(|(tag, _)| tag == CLOSER) && !above.is_empty() => {
                bail!("line {}: the record has no line with its year and source; export it with both", above[0].0)
            }
            None => match citation(number, line) {
                Some(record) => open = Some(with_heading(record, std::mem::take(&mut above), &mut sink.report)),
                None => above.push((number, line.to_owned())),
            },
        }
    }
    open.map_or_else(|| pass_over(above, sink), |record| Err(cut_short(record.line)))
}

/// The lines at the end of an export, which no citation follows.
fn pass_over(lines: Vec<(i64, String)>, sink: &mut Sink) -> Result<()> {
    if lines.iter().any(|(_, line)| is_about_authors(line)) {
        return Err(cut_short(lines[0].0));
    }
    if sink.report.read > 0 {
        lines.iter().for_each(|&(line, _)| sink.report.note(UNREAD, Some(line)));
    }
    Ok(())
}

fn citation(number: i64, line: &str) -> Option<Fields> {
    let (found, mut record) = (CITATION.captures(line)?, Fields::at(number));
    for (at, name) in (1..).zip(["Year", "Source title", "Volume", "Issue", "Page start", "Cited by"]) {
        record.entries.extend(found.get(at).map(|part| (name.into(), part.as_str().to_owned())));
    }
    // Until 2023 the line ended with a full stop, and said nothing if the count was 0.
    if line.ends_with('.') {
        record.push("Cited by", "");
    }
    Some(record)
}

fn is_about_authors(line: &str) -> bool {
    let is_ids = line.len() > 6 && line.bytes().all(|byte| byte.is_ascii_digit() || b"; ".contains(&byte));
    is_ids || line.starts_with(FULL_NAMES) || line.starts_with("[No author id")
}

/// The lines are the authors, their full names, their ids and the title. Any but the last may be missing.
fn with_heading(mut record: Fields, above: Vec<(i64, String)>, report: &mut FileReport) -> Fields {
    let last = above.len().saturating_sub(1);
    let names_end = above[..last].iter().position(|(_, line)| is_about_authors(line)).unwrap_or(last);
    let start = names_end.saturating_sub(1);
    record.line = above.get(start).map_or(record.line, |&(line, _)| line);
    let mut title = String::new();
    for (at, (number, line)) in above.into_iter().enumerate() {
        match line.strip_prefix(FULL_NAMES) {
            _ if at < start => report.note(UNREAD, Some(number)),
            _ if at < names_end => record.push("Authors", line),
            Some(names) => record.push("Author full names", names),
            None if at < last && is_about_authors(&line) => record.push("Author(s) ID", line),
            None => title.extend([&line, " "]),
        }
    }
    record.push("Title", title);
    record
}

fn tag_of(line: &str) -> Option<(&str, &str)> {
    let is_tag = |tag: &str| tag.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b' ' | b'/'));
    line.split_once(':').filter(|(tag, _)| tag.len() > 2 && is_tag(tag))
}

/// Says whether the line closed the record.
fn add_line(record: &mut Fields, number: i64, line: &str) -> Result<bool> {
    // A reference may start like a tag.
    let is_in_list = record.entries.last().is_some_and(|(_, value)| value.ends_with(';'));
    let follows_citation = record.entries.last().is_some_and(|(name, _)| name == "Title" || name == "DOI");
    match tag_of(line).filter(|(tag, _)| !is_in_list || *tag == CLOSER || known_as(NAMES, tag).is_some()) {
        Some((CLOSER, _)) => return Ok(true),
        Some(("AUTHOR FULL NAMES", _)) => bail!(unclosed(record, number)),
        Some((tag @ ("DOI" | "DOCUMENT TYPE"), _)) if record.has(tag) => bail!(unclosed(record, number)),
        Some((tag, value)) => record.push(tag.to_owned(), value.trim()),
        None if is_link(line) && line.contains("eid=") && record.has("Link") => bail!(unclosed(record, number)),
        None if is_link(line) && follows_citation => record.push("Link", line),
        None => record.entries.last_mut().into_iter().for_each(|(_, value)| value.extend(["\n", line])),
    }
    Ok(false)
}

fn unclosed(record: &Fields, before: i64) -> String {
    let start = record.line;
    format!(
        "line {start}: the record has no SOURCE line before line {before}; export it with its source and document type"
    )
}
