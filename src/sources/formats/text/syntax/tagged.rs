//! Records whose lines each start with a tag, or else continue the line before.

use anyhow::{Result, bail};

use super::cut_short;
use super::lines::Lines;
use crate::sources::formats::messages::shortened;
use crate::sources::formats::record_size::RecordSize;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::Fields;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

/// Enough to tell who wrote the file, since every record gets a copy.
const HEADER_CHARS: usize = 40;
/// Of a line that opens a record, such as `PMID- 101`.
const MAX_OPENER_BYTES: usize = 30;

pub struct Dialect {
    /// A line's tag and value.
    pub split: fn(&str) -> Option<(&str, &str)>,
    pub opener: &'static str,
    /// With none, a record ends where the next opens.
    pub closer: Option<&'static str>,
    /// Tags of the file's header and footer, which stand between records.
    pub frame: &'static [&'static str],
}

impl Dialect {
    /// A record also gets the file's first header line, as a field. Returns the last header or footer tag that it met.
    pub fn read(
        &self,
        text: Text,
        sink: &mut Sink,
        mut each: impl FnMut(Fields, &mut Sink) -> Result<()>,
    ) -> Result<Option<&'static str>> {
        let mut lines = Lines::new(text);
        let mut state = State { open: None, size: RecordSize::starting_at(1), header: None, last_of_frame: None };
        while let Some((number, line)) = lines.read()? {
            let (before, after) = line.split_at(self.seam(&line).unwrap_or(line.len()));
            for part in [Some(before.trim_end_matches('\u{feff}')), Some(after).filter(|after| !after.is_empty())]
                .into_iter()
                .flatten()
            {
                if let Some(record) = self.take(&mut state, number, part, &mut sink.report)? {
                    each(record, sink)?;
                }
            }
        }
        match state.open {
            Some(record) if self.closer.is_some() => return Err(cut_short(record.line)),
            Some(record) => each(record, sink)?,
            None => {}
        }
        Ok(state.last_of_frame)
    }

    /// Where another file starts within the line, because it was joined to one with no final line break.
    fn seam(&self, line: &str) -> Option<usize> {
        let split_at = |at: usize| (self.split)(line[at..].trim_end());
        if let Some(closer) = self.closer {
            let starts = |tag: &&&str| line.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag));
            let last = self.frame.iter().chain([&closer]).find(starts)?;
            let at = line.len() - line[last.len()..].trim_start_matches([' ', '\t', '-', '–', '\u{feff}']).len();
            let (tag, _) = split_at(at)?;
            return (tag.eq_ignore_ascii_case(self.opener) || self.frame.contains(&tag)).then_some(at);
        }
        // The opener is followed by a number. After a space, it is more likely running text.
        let end = line.trim_end().strip_suffix(|last: char| last.is_ascii_digit())?.len();
        (end.saturating_sub(MAX_OPENER_BYTES).max(1)..end).find(|&at| {
            line.as_bytes()[at].is_ascii_uppercase()
                && !line[..at].ends_with(char::is_whitespace)
                && split_at(at).is_some_and(|(tag, _)| tag == self.opener)
        })
    }

    /// Gives the record that this line ends.
    fn take(&self, state: &mut State, number: i64, line: &str, report: &mut FileReport) -> Result<Option<Fields>> {
        let framing = |tag: &str| self.frame.iter().copied().find(|known| *known == tag);
        let tagged = (self.split)(line.trim_end()).map(|(tag, value)| (tag.to_ascii_uppercase(), value));
        let mut ended = None;
        match (tagged, &mut state.open) {
            (Some((tag, value)), None) if framing(&tag).is_some() => {
                state.last_of_frame = framing(&tag);
                if tag == self.frame[0] {
                    state.header = Some(shortened(value.trim(), HEADER_CHARS));
                }
            }
            (Some((tag, _)), open) if Some(&*tag) == self.closer => ended = open.take(),
            (Some((tag, value)), open) => {
                ended = open.take_if(|record| tag == self.opener && record.has(&tag));
                if let (Some(Fields { line: start, .. }), Some(closer)) = (&ended, self.closer) {
                    bail!("line {start}: the record has no {closer} line before line {number}; add one");
                }
                let record = open.get_or_insert_with(|| {
                    state.size = RecordSize::starting_at(number);
                    let mut record = Fields::at(number);
                    state.header.iter().for_each(|header| record.push(self.frame[0], header));
                    record
                });
                record.push(tag, value.trim());
            }
            (None, Some(record)) => {
                if let Some((_, value)) = record.entries.last_mut() {
                    value.extend(["\n", line.trim()]);
                }
            }
            (None, None) if report.read > 0 && line.contains(char::is_alphabetic) => {
                report.note("stands between records and has no tag, so it was not read", Some(number));
            }
            (None, None) => {}
        }
        if state.open.is_some() {
            state.size.add(line)?;
        }
        Ok(ended)
    }
}

struct State {
    open: Option<Fields>,
    size: RecordSize,
    header: Option<String>,
    last_of_frame: Option<&'static str>,
}

pub fn is_tag(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_uppercase())
        && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}
