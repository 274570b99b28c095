//! The statistics that are lists: each one's item, and its summary of the whole list.

pub mod countries;
pub mod journals;
pub mod keyword_trends;
pub mod keywords;
pub mod lotka;
pub mod references;
pub mod themes;
pub mod years;
