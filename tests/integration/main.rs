//! Drives the real binary against real servers. `tests/run` provides them.

mod api;
mod databases;
mod explorer;
mod graph;
mod load;
mod support;
