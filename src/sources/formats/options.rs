//! The flags that bear on reading.

use std::path::{Component, Path};

use encoding_rs::Encoding;
use regex_lite::Regex;

use super::field::{FIELDS, Field};

#[derive(Debug, Clone, Copy, Default)]
pub struct ReadOptions {
    /// For text with no byte-order mark. The default is UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// These go before `encoding`, and the last that fits a file counts.
    pub path_encodings: &'static [PathEncoding],
    /// One of `format_names`. Every file must be in it.
    pub format: Option<&'static str>,
    /// Those of the user's own table.
    pub columns: &'static [NamedColumn],
    pub stored_figures: bool,
    /// Leaves out the works of a result of `lotka world`.
    pub baseline_only: bool,
}

impl ReadOptions {
    pub fn encoding_given_for(&self, file: &Path) -> Option<&'static Encoding> {
        self.path_encodings.iter().rfind(|given| given.covers(file)).map(|given| given.encoding)
    }
}

pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    // Python's spellings, such as latin-1 and utf_8, are not among the standard labels.
    let labels = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
    let known = labels.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    known.ok_or("unknown; try utf-8, utf-16le, windows-1252, macintosh, shift_jis or gbk")
}

/// The encoding of some of a load's files.
#[derive(Debug, Clone)]
pub struct PathEncoding {
    pub path: String,
    pattern: Regex,
    encoding: &'static Encoding,
}

impl PathEncoding {
    /// The path is the end of that of a file, or of a folder or archive that holds it. A `*` stands for any part of a name.
    pub fn new(path: &str, encoding: &'static Encoding) -> Result<Self, &'static str> {
        let pattern = regex_lite::escape(&between_slashes(Path::new(path))).replace(r"\*", "[^/]*");
        Ok(Self { path: path.to_owned(), pattern: Regex::new(&pattern).or(Err("the path is too long"))?, encoding })
    }

    pub fn covers(&self, file: &Path) -> bool {
        self.pattern.is_match(&between_slashes(file))
    }
}

fn between_slashes(path: &Path) -> String {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.fold("/".to_owned(), |joined, name| joined + &name.as_os_str().to_string_lossy() + "/")
}

#[derive(Debug, Clone)]
pub struct NamedColumn {
    pub field: Field,
    pub header: String,
}

impl std::str::FromStr for NamedColumn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = text.split_once('=').filter(|(_, header)| header.contains(char::is_alphanumeric));
        let (field, header) = named.ok_or("write FIELD=HEADER, as in title=Titel, and leave out a header's commas")?;
        let unknown = || format!("the fields are {}", FIELDS.map(|(_, name)| name).join(", "));
        Ok(Self { field: Field::named(field).ok_or_else(unknown)?, header: header.trim().to_owned() })
    }
}
