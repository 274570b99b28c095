//! Lotka, a self-hosted bibliometrics API. Its interfaces are the command line and HTTP.

// The fuzzer reaches only the readers, which spares it compiling the rest.
#![cfg_attr(fuzzing, allow(unused))]

mod api;
mod cli;
mod columns;
mod derive;
mod domain;
mod export;
mod figures;
mod generate;
mod graph;
mod identity;
#[cfg(test)]
mod layering;
mod load;
mod network;
mod organizations;
mod query;
mod sources;
mod store;
mod workbench;

#[cfg(not(fuzzing))]
pub use cli::run;
#[cfg(fuzzing)]
pub use sources::testing::fuzz::check as fuzz;
