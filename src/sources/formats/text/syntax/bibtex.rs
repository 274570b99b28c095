//! BibTeX entries as databases write them. Their keys repeat and hold spaces, their field names hold spaces, and
//! their braces need not balance, all of which makes a strict parser drop entries.

use std::collections::HashMap;

use anyhow::{Result, anyhow};

use super::lines::Lines;
use super::{cut_short, opens_with};
use crate::domain::limits::{RECORD, check_growth};
use crate::sources::formats::record_size::RecordSize;
use crate::sources::formats::source_file::Text;
use crate::sources::formats::text::fields::Fields;

/// The field that holds the entry's type.
pub const KIND: &str = "entrytype";
const MAX_NAME_BYTES: usize = 100;
/// Each costs a scan to the next line that opens an entry, which is nearly always the very next entry.
const MAX_UNBALANCED_IN_BLOCK: usize = 20;

pub fn recognises(head: &str) -> bool {
    opens_with(head, |line| opening(line).is_some()) && head.contains('=')
}

/// Names are in lower case, and values are still TeX. An entry that lacks its `@` is given with no fields.
pub fn read(text: Text, mut each: impl FnMut(Fields) -> Result<()>) -> Result<()> {
    let (mut lines, mut strings) = (Lines::new(text), Strings::default());
    // From one line that opens an entry to the next.
    let (mut block, mut start, mut size) = (String::new(), 1, RecordSize::starting_at(1));
    while let Some((number, line)) = lines.read()? {
        if opening(line.trim_start()).is_some() {
            read_block(&block, start, false, &mut strings, &mut each)?;
            block.clear();
            (start, size) = (number, RecordSize::starting_at(number));
        }
        size.add(&line)?;
        strings.read += line.len() + 1;
        // Where a file with no final line break was joined to another, that one's byte-order mark is within a line.
        block.extend(line.trim_end().split('\u{feff}').chain(["\n"]));
    }
    read_block(&block, start, true, &mut strings, &mut each)
}

/// The type of the entry that the text opens, the mark that will close it, and what follows.
pub fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('@')?.trim_start();
    let (kind, rest) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let rest = rest.trim_start();
    // A line of an abstract may start `@someone (`.
    let is_round = rest.starts_with('(') && (text[kind.len()..].starts_with('(') || rest.trim_end().ends_with(','));
    let closer = if is_round { ')' } else { rest.starts_with('{').then_some('}')? };
    (!kind.is_empty()).then(|| (kind, closer, &rest[1..]))
}

/// What `@string` has defined.
#[derive(Default)]
struct Strings {
    values: HashMap<String, String>,
    bytes: usize,
    /// The bytes of the file so far, and those of its values once these are put in.
    read: usize,
    expanded: usize,
}

fn read_block(
    mut block: &str,
    mut line: i64,
    is_last: bool,
    strings: &mut Strings,
    each: &mut impl FnMut(Fields) -> Result<()>,
) -> Result<()> {
    let mut unbalanced = 0;
    while let Some((kind, closer, body)) = opening(block.trim_start()) {
        let kind = kind.to_ascii_lowercase();
        if kind == "comment" || kind == "preamble" {
            let after = end_by_depth(body, b'}').map(|end| &body[end + 1..]);
            let Some(rest) = after.filter(|rest| closer == '}' && opening(rest).is_some()) else {
                return check_end(block, line, is_last);
            };
            line += block[..block.len() - rest.len()].matches('\n').count() as i64;
            block = rest;
            continue;
        }
        let scan = |by_lines| Scanner { rest: body, closer, by_lines, strings, bytes: 0 }.entry(line, kind != "string");
        let scanned = scan(false).or_else(|fault| {
            unbalanced += 1;
            if unbalanced > MAX_UNBALANCED_IN_BLOCK { Err(Fault::Malformed) } else { scan(true).or(Err(fault)) }
        });
        let (mut fields, rest) = match scanned {
            Ok(found) => found,
            Err(Fault::TooLong) => return Err(RECORD.excess("the entry, with its @string text,").at(line).into()),
            Err(Fault::Unclosed) if is_last => return Err(cut_short(line)),
            Err(_) => {
                return Err(anyhow!("line {line}: the entry lacks a brace, quotation mark, comma or =; correct it"));
            }
        };
        strings.expanded += fields.entries.iter().map(|(_, value)| value.len()).sum::<usize>();
        check_growth("the file, with its @string text,", strings.read, strings.expanded)
            .map_err(|excess| excess.at(line))?;
        if kind == "string" {
            for (name, value) in fields.entries {
                strings.bytes += name.len() + value.len();
                strings.values.insert(name.into_owned(), value);
            }
            RECORD.check("the text of @string", strings.bytes).map_err(|excess| excess.at(line))?;
        } else {
            let mut size = RecordSize::starting_at(line);
            fields.entries.iter().try_for_each(|(_, value)| size.add(value))?;
            fields.push(KIND, kind);
            each(fields)?;
        }
        let rest = rest.trim_start_matches([',', ' ', '\t']);
        line += block[..block.len() - rest.len()].matches('\n').count() as i64;
        block = rest;
    }
    let lacks_mark = |text: &str| opening(&format!("@{text}")).is_some_and(|(_, _, rest)| rest.contains(','));
    for (number, _) in (line..).zip(block.lines()).filter(|(_, text)| lacks_mark(text)) {
        each(Fields::at(number))?;
    }
    check_end(block, line, is_last)
}

/// Detects a file that was cut within the first line of an entry.
fn check_end(block: &str, line: i64, is_last: bool) -> Result<()> {
    match block.trim_end().rsplit('\n').next() {
        Some(last) if is_last && last.starts_with('@') && last[1..].chars().all(char::is_alphabetic) => {
            Err(cut_short(line + block.trim_end().matches('\n').count() as i64))
        }
        _ => Ok(()),
    }
}

enum Fault {
    Unclosed,
    Malformed,
    TooLong,
}

struct Scanner<'a, 's> {
    rest: &'a str,
    closer: char,
    /// Finds the end of a value by the layout of lines, and not by counting braces.
    by_lines: bool,
    strings: &'s Strings,
    bytes: usize,
}

impl<'a> Scanner<'a, '_> {
    fn entry(mut self, line: i64, has_key: bool) -> Result<(Fields, &'a str), Fault> {
        let key_end = self.rest.find([',', '\n', '=', self.closer]).ok_or(Fault::Unclosed)?;
        if has_key && !self.rest[key_end..].starts_with('=') {
            self.rest = &self.rest[key_end..];
            // The key may be on a line of its own.
            if self.rest.starts_with('\n') && field_start(self.rest.trim_start()).is_none() {
                self.rest = &self.rest[self.rest.find([',', self.closer]).ok_or(Fault::Unclosed)?..];
            }
        }
        let mut fields = Fields::at(line);
        loop {
            let before = self.rest;
            self.skip_gaps();
            if let Some(after) = self.rest.strip_prefix(self.closer) {
                // More text on the line means that a stray brace closed the entry early. After a brace that starts its
                // line, it is the heading of a file that was joined on.
                let starts_line = before[..before.len() - self.rest.len()].ends_with('\n');
                let ends = starts_line && after.starts_with(char::is_uppercase)
                    || after.trim_start_matches([' ', '\t', ',', ';', '}']).starts_with(['\n', '@', '%']);
                let next = field_start(after.trim_start_matches([' ', '\t', '\n', ',', '}']));
                let goes_on = next.is_some_and(|(_, value)| value.trim_start().starts_with(['{', '"']));
                return if ends && !goes_on { Ok((fields, after)) } else { Err(Fault::Malformed) };
            }
            let fault = if self.rest.contains(['=', self.closer]) { Fault::Malformed } else { Fault::Unclosed };
            let (name, rest) = field_start(self.rest).ok_or(fault)?;
            self.rest = rest;
            fields.push(name.to_lowercase(), self.value()?);
        }
    }

    fn skip_gaps(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
            match self.rest.strip_prefix('%') {
                Some(comment) => self.rest = comment.split_once('\n').map_or("", |(_, after)| after),
                None => return,
            }
        }
    }

    fn value(&mut self) -> Result<String, Fault> {
        let mut value = String::new();
        loop {
            let text = self.rest.trim_start();
            let piece = if let Some(inner) = text.strip_prefix(['{', '"']) {
                let mark = if text.starts_with('{') { b'}' } else { b'"' };
                let end = if self.by_lines { end_by_lines(inner, mark) } else { end_by_depth(inner, mark) };
                let end = end.ok_or(Fault::Unclosed)?;
                if holds_fields(&inner[..end]) {
                    return Err(Fault::Malformed);
                }
                self.rest = &inner[end + 1..];
                &inner[..end]
            } else {
                let (word, rest) = text.split_at(text.find([',', '#', '\n', self.closer]).ok_or(Fault::Unclosed)?);
                self.rest = rest;
                self.strings.values.get(&word.trim().to_lowercase()).map_or(word.trim(), String::as_str)
            };
            self.bytes += piece.len();
            if self.bytes > RECORD.most {
                return Err(Fault::TooLong);
            }
            value.push_str(piece);
            match self.rest.trim_start().strip_prefix('#') {
                Some(rest) => self.rest = rest,
                None => return Ok(value),
            }
        }
    }
}

/// A field's name, and what follows its `=`.
fn field_start(text: &str) -> Option<(&str, &str)> {
    let in_name = |symbol: char| !"={}\",@%#\n".contains(symbol);
    let (end, _) = text.char_indices().take(MAX_NAME_BYTES).find(|&(_, symbol)| !in_name(symbol))?;
    let name = text[..end].trim();
    Some((name, text[end..].trim_start().strip_prefix('=')?)).filter(|_| !name.is_empty())
}

fn end_by_depth(text: &str, mark: u8) -> Option<usize> {
    let (mut depth, mut escaped) = (0, false);
    text.bytes().position(|byte| {
        // `\"` is an umlaut.
        let ends = depth == 0 && byte == mark && !(escaped && mark == b'"');
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        escaped = byte == b'\\';
        ends
    })
}

/// The mark that ends a line, where a comma follows or the next line closes the entry.
fn end_by_lines(text: &str, mark: u8) -> Option<usize> {
    text.match_indices(char::from(mark)).map(|(at, _)| at).find(|&at| {
        let after = text[at + 1..].trim_start_matches([' ', '\t']);
        after.starts_with(",\n") || after.strip_prefix('\n').is_some_and(|next| next.trim_start().starts_with("}\n"))
    })
}

/// Detects a value that a stray `{` has extended up to a stray `}` in a later field.
fn holds_fields(value: &str) -> bool {
    value.split("},\n").skip(1).filter_map(|next| field_start(next.trim_start())).any(|(name, rest)| {
        name.starts_with(char::is_alphabetic) && !name.contains(['$', '\\']) && rest.trim_start().starts_with('{')
    })
}

/// The pieces between separators that are outside braces.
pub fn split_outside_braces<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, byte) in text.bytes().enumerate() {
        depth = (depth + i32::from(byte == b'{') - i32::from(byte == b'}')).max(0);
        let here = text.get(at..at + separator.len());
        if depth == 0 && at >= start && here.is_some_and(|here| here.eq_ignore_ascii_case(separator)) {
            pieces.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Whether one pair of braces holds the whole text.
pub fn is_braced(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|inner| end_by_depth(inner, b'}').is_some_and(|end| end + 1 == inner.len()))
}

/// For what is plain text apart from its escapes, such as a DOI or all that a database writes. In these `~`, `--`
/// and `$` are themselves.
pub fn unescaped(text: &str) -> String {
    let text = text.replace("\\textunderscore ", "_").replace("\\textunderscore", "_");
    let text = text.replace("\\textless", "<").replace("\\textgreater", ">");
    let (mut plain, mut symbols) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '{' | '}' => {}
            '\\' => plain.push(symbols.next_if(|next| "&%$#_{}<>".contains(*next)).unwrap_or(symbol)),
            _ => plain.push(symbol),
        }
    }
    plain
}
