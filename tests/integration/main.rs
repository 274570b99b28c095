//! Drives the real binary against real servers. `tests/run` provides them.

mod api;
mod commands;
mod support;
