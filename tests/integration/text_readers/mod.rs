//! The formats that are tagged lines, BibTeX, XML or tables.
