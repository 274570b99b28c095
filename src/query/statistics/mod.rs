//! Statistics of the articles in a scope. Each list has, beside its items, a summary of the whole of it.

pub mod countries;
pub mod journals;
pub mod keyword_trends;
pub mod keywords;
pub mod lotka;
pub mod main_path;
pub mod overview;
pub mod references;
pub mod themes;
pub mod years;
