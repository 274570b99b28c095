//! The formats that are tagged lines, BibTeX, XML or tables.

use super::Reader;

pub const READERS: &[Reader] = &[];
