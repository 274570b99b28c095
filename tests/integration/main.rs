//! Drives the real binary against real servers. `tests/run` provides them.

mod api;
mod databases;
mod datasets;
mod explorer;
mod exporting;
mod faults;
mod graph;
mod json_readers;
mod limits;
mod links;
mod load;
mod manual;
mod merging;
mod people;
mod services;
mod statistics;
mod support;
mod text_readers;
