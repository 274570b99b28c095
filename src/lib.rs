//! Lotka, a self-hosted bibliometrics API. Its interfaces are the command line and HTTP.

// The fuzzer reaches only the readers, which spares it compiling the rest.
#![cfg_attr(fuzzing, allow(unused))]

mod api;
mod cli;
mod export;
mod figures;
mod generate;
mod graph;
mod identity;
mod ingest;
mod model;
mod network;
mod warehouse;

#[cfg(not(fuzzing))]
pub use cli::run;
#[cfg(fuzzing)]
pub use ingest::trial::check as fuzz;
