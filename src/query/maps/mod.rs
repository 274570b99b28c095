//! Science maps. Every kind is made in the same steps:
//!
//! the `Units` on each article ▶ those that are `Shown` ▶ `rows`, each a reason for links ▶ `Clustered` ▶ a `Network`

pub mod behind;
mod cluster_names;
pub mod clustered;
pub mod drawing;
mod rows;
mod shown;
mod units;
