//! Drives the real binary against real servers. `tests/run` provides them.

mod api;
mod databases;
mod explorer;
mod exporting;
mod graph;
mod json_readers;
mod load;
mod merging;
mod services;
mod statistics;
mod support;
mod text_readers;
