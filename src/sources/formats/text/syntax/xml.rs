//! The records of an XML file, each as a small tree. No DTD or external entity is read.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow, bail};
use quick_xml::events::{BytesStart, Event};

use super::cut_short;
use crate::domain::limits::{ITEMS, NESTING, RECORD};
use crate::sources::formats::messages::{FAULT_SHOWN_CHARS, not_utf8, shortened, unreadable};
use crate::sources::formats::source_file::Text;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// Includes the text of inline markup.
    text: String,
}

impl Element {
    fn of(tag: &BytesStart) -> Self {
        let mut attributes = tag.attributes();
        let attributes = attributes
            .with_checks(false)
            .flatten()
            .map(|one| (one.key.into_inner().to_owned(), html_escape::decode_html_entities(&one.value).into_owned()));
        Self { name: tag.name().into_inner().to_owned(), attributes: attributes.collect(), ..Self::default() }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// Empty if there is none.
    pub fn attribute(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    /// Those at a path such as `AuthorList/Author`.
    pub fn all(&self, path: &str) -> Vec<&Self> {
        path.split('/').fold(vec![self], |found, name| {
            found.into_iter().flat_map(|parent| &parent.children).filter(|child| child.name == name).collect()
        })
    }

    pub fn texts(&self, path: &str) -> Vec<String> {
        self.all(path).into_iter().map(|element| element.text().to_owned()).collect()
    }

    /// The first text at any of these paths. Empty if there is none.
    pub fn first(&self, paths: &[&str]) -> &str {
        paths.iter().flat_map(|path| self.all(path)).map(Self::text).find(|text| !text.is_empty()).unwrap_or_default()
    }
}

/// Gives each element that has one of these names, with the line on which it starts. The text of an element whose
/// name `is_markup` becomes part of its parent's.
pub fn read(
    text: Text,
    names: &[&str],
    is_markup: fn(&str) -> bool,
    mut each: impl FnMut(i64, Element) -> Result<()>,
) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(Counted { text, line: 1, bytes: 0 });
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut open, mut depth, mut start) = (Vec::new(), Vec::<Element>::new(), 0, 1);
    let mut elements = 0;
    loop {
        buffer.clear();
        if open.is_empty() {
            (reader.get_mut().bytes, elements) = (0, 0);
            start = reader.get_ref().line;
        }
        let event = reader.read_event_into(&mut buffer);
        let Counted { line, bytes, ref mut text } = *reader.get_mut();
        RECORD.check("the record", bytes).map_err(|excess| excess.at(start))?;
        let event = event.map_err(|error| match error {
            quick_xml::Error::Encoding(_) => not_utf8(line),
            quick_xml::Error::Io(error) => unreadable(line, &error),
            _ if !open.is_empty() && text.fill_buf().is_ok_and(<[u8]>::is_empty) => cut_short(start),
            _ => {
                let fault = shortened(&error.to_string(), FAULT_SHOWN_CHARS);
                anyhow!("line {line}: the XML is damaged ({fault}); correct it, or download it again")
            }
        })?;
        match (event, open.last_mut()) {
            (Event::Start(tag), parent) => {
                (depth, elements) = (depth + 1, elements + 1);
                NESTING.check("the nesting", depth).map_err(|excess| excess.at(line))?;
                ITEMS.check("the record", elements).map_err(|excess| excess.at(start))?;
                if parent.is_some() || names.contains(&tag.name().into_inner()) {
                    open.push(Element::of(&tag));
                }
            }
            (Event::End(_), _) => {
                depth -= 1;
                match (open.pop(), open.last_mut()) {
                    (Some(markup), Some(parent)) if is_markup(&markup.name) => parent.text.push_str(&markup.text),
                    (Some(child), Some(parent)) => parent.children.push(child),
                    (Some(record), None) => each(start, record)?,
                    (None, _) => {}
                }
            }
            (Event::Text(text), Some(element)) => element.text.push_str(&text),
            (Event::CData(text), Some(element)) => element.text.push_str(&text),
            (Event::GeneralRef(name), Some(element)) => {
                element.text.push_str(&html_escape::decode_html_entities(&format!("&{};", &*name)));
            }
            (Event::Eof, Some(_)) => return Err(cut_short(start)),
            (Event::Eof, None) if depth > 0 => {
                bail!("line {line}: the file ends before its closing tag, so records may be missing; download it again")
            }
            (Event::Eof, None) => return Ok(()),
            _ => {}
        }
    }
}

/// Counts lines, and stops a record without end before it fills memory.
struct Counted {
    text: Text,
    line: i64,
    bytes: usize,
}

impl BufRead for Counted {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes > RECORD.most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.text.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        if length > 0 {
            let taken = self.text.fill_buf().map_or(&[][..], |buffer| &buffer[..length]);
            self.line += taken.iter().filter(|&&byte| byte == b'\n').count() as i64;
            self.bytes += length;
            self.text.consume(length);
        }
    }
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
