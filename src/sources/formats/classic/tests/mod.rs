//! The reader of classic tables in files.

mod rows;
mod text;
mod workbooks;

use crate::sources::testing::invented::{ARTICLE, CLEAN};
use crate::sources::testing::read::File;

/// The file gives the records that these clean tables do, and no row of it is skipped.
#[track_caller]
fn assert_same(file: (&str, &[u8]), clean: &[(&str, &str)], case: &str) {
    let found = File::named(file.0).read(file.1);
    let expected: Vec<_> = clean.iter().flat_map(|(name, text)| File::named(name).read(text).records).collect();
    assert_eq!(expected.len(), clean.iter().map(|(_, text)| text.lines().count() - 1).sum::<usize>());
    assert_eq!((found.records, found.skipped), (expected, 0), "{}: {case}", file.0);
}
