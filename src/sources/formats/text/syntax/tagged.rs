//! Records whose lines each start with a tag, or else continue the line before.

use anyhow::{Result, bail};

use super::cut_short;
use super::lines::Lines;
use crate::sources::formats::record_size::RecordSize;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::Fields;
use crate::sources::input::Sink;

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
    /// Returns the last header or footer tag that it met.
    pub fn read(
        &self,
        text: Text,
        sink: &mut Sink,
        mut each: impl FnMut(Fields, &mut Sink) -> Result<()>,
    ) -> Result<Option<&'static str>> {
        let mut lines = Lines::new(text);
        let (mut open, mut size, mut last_of_frame) = (None::<Fields>, RecordSize::starting_at(1), None);
        while let Some((number, line)) = lines.read()? {
            let framing = |tag: &str| self.frame.iter().copied().find(|known| *known == tag);
            let tagged = (self.split)(line.trim_end()).map(|(tag, value)| (tag.to_ascii_uppercase(), value));
            match (tagged, &mut open) {
                (Some((tag, _)), None) if framing(&tag).is_some() => last_of_frame = framing(&tag),
                (Some((tag, _)), _) if Some(&*tag) == self.closer => {
                    open.take().map_or(Ok(()), |record| each(record, sink))?;
                }
                (Some((tag, value)), _) => {
                    if let Some(ended) = open.take_if(|record| tag == self.opener && record.has(&tag)) {
                        if let Some(closer) = self.closer {
                            let start = ended.line;
                            bail!("line {start}: the record has no {closer} line before line {number}; add one");
                        }
                        each(ended, sink)?;
                    }
                    if open.is_none() {
                        size = RecordSize::starting_at(number);
                    }
                    open.get_or_insert_with(|| Fields::at(number)).push(tag, value.trim());
                }
                (None, Some(record)) => {
                    if let Some((_, value)) = record.entries.last_mut() {
                        value.extend(["\n", line.trim()]);
                    }
                }
                (None, None) if sink.report.read > 0 && line.contains(char::is_alphabetic) => {
                    sink.report.note("stands between records and has no tag, so it was not read", Some(number));
                }
                (None, None) => {}
            }
            if open.is_some() {
                size.add(&line)?;
            }
        }
        match open {
            Some(record) if self.closer.is_some() => return Err(cut_short(record.line)),
            Some(record) => each(record, sink)?,
            None => {}
        }
        Ok(last_of_frame)
    }
}

pub fn is_tag(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_uppercase())
        && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}
