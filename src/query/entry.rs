//! Reads a row of definitions/entries.sql.

/// A macro, since loads and requests have drivers that share no trait. `$row.get(column)` is all that it needs.
macro_rules! entry_of {
    ($row:expr) => {
        $crate::figures::Entry {
            key: $row.get(0),
            year: $row.get(1),
            journal: $row.get(2),
            citations: $row.get(3),
            links: $row.get(4),
            self_cited: $row.get(5),
            stated_authors: $row.get(6),
            listed_authors: $row.get(7),
            d_index: $row.get(8),
            authorships: $crate::figures::Authorship::all($row.get(9), $row.get(10), $row.get(11)),
        }
    };
}

pub(crate) use entry_of;
